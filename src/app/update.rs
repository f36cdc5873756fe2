//! Inputs become actions, and each action goes to whatever is in front.

use std::time::Instant;

use strum::VariantArray;

use super::action::Copied;
use super::effect::Request;
use super::keys::{ENTRIES, Key, Named, Scope, as_qwerty};
use super::overlay::{Edited, LONGEST_LINE, command_name};
use super::{Action, App, Editor, Effect, Input, Now, Overlay, Purpose, Tab, Tone};

impl App {
    /// Applies one input. `now` is when it arrived, which may be before the last one was applied.
    pub fn update(&mut self, input: Input, now: Now) {
        self.context.advance(now);
        match input {
            Input::Store(notice) => self.hear_from_store(notice),
            Input::Tick => {}
            Input::Key(Key::INTERRUPT) if self.is_stuck() => self.context.effect(Effect::Quit),
            input => self.queue.push_back((input, now.instant)),
        }
        self.advance();
        while !self.is_waiting()
            && let Some((input, at)) = self.queue.pop_front()
        {
            self.apply(input, at);
            self.advance();
        }
    }

    /// Keeps the help from scrolling past its end, which only drawing it can find.
    pub fn limit_scroll(&mut self, last: usize) {
        if let Some(Overlay::Help { scroll }) = &mut self.overlay {
            *scroll = last.min(*scroll);
        }
    }

    fn is_waiting(&self) -> bool {
        self.is_loading() || self.front().is_waiting()
    }

    /// Ctrl-C takes its turn behind the keys that are queued, but never waits twice.
    fn is_stuck(&self) -> bool {
        let is_interrupt = |it: &(Input, Instant)| matches!(it.0, Input::Key(Key::INTERRUPT));
        self.queue.is_empty() || self.queue.iter().any(is_interrupt)
    }

    fn advance(&mut self) {
        self.finish_loading();
        loop {
            for &tab in Tab::VARIANTS {
                let (state, context) = self.lend(tab);
                state.advance(context);
            }
            let requests = self.context.take_requests();
            if requests.is_empty() {
                return;
            }
            requests.into_iter().for_each(|it| self.grant(it));
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Edit(purpose, text) => {
                self.overlay = Some(Overlay::Line(Editor::new(purpose, &text)));
            }
            Request::ShowTab(tab) => self.show_tab(tab),
            Request::ConfirmClear => self.overlay = Some(Overlay::ConfirmClear),
            Request::ShowCopied(text) => self.overlay = Some(Overlay::Copied(text)),
            Request::Replay(solve, kind) => {
                self.show_tab(Tab::Cube);
                self.cube.replay(&solve, kind, &mut self.context);
            }
            Request::Review(solve, kind) => {
                self.show_tab(Tab::Cube);
                self.cube.review_stored(solve, kind, &mut self.context);
            }
            Request::Drill(case, kind) => {
                self.show_tab(Tab::Train);
                self.train.drill(case, kind);
            }
        }
    }

    fn apply(&mut self, input: Input, at: Instant) {
        if matches!(
            input,
            Input::Key(Key::INTERRUPT) | Input::Repeat(Key::INTERRUPT)
        ) {
            return self.context.effect(Effect::Quit);
        }
        let is_open = self.overlay.is_none() || matches!(input, Input::Release(_));
        let (front, context) = self.lend(self.tab);
        if is_open && front.intercept(&input, at, context) {
            return;
        }
        match input {
            Input::Key(key) | Input::Repeat(key) => self.press(key),
            Input::AfterEscape(key) => {
                if let Some(Overlay::Line(editor)) = &mut self.overlay
                    && editor.edit_by_words(key)
                {
                    return;
                }
                self.apply(Input::Key(Key::Named(Named::Esc)), at);
                self.queue.push_front((Input::Key(key), at));
            }
            Input::Paste(text) => self.paste(&text),
            Input::Action(action) => {
                self.context.dismiss_notice();
                self.act(action);
            }
            Input::Release(_) | Input::OtherKey | Input::Store(_) | Input::Tick => {}
        }
    }

    fn press(&mut self, key: Key) {
        self.context.dismiss_notice();
        if let Some(Overlay::Line(mut editor)) = self.take_line() {
            let edited = editor.edit(key, self.front(), &self.recalled);
            self.overlay = Some(Overlay::Line(editor));
            return match edited {
                Edited::Accepted => self.act(Action::Accept),
                Edited::Cancelled => self.act(Action::Cancel),
                Edited::Open => {}
            };
        }
        if matches!(
            (&self.overlay, key),
            (Some(Overlay::ConfirmClear), Key::Char('y' | 'Y'))
        ) {
            return self.act(Action::Accept);
        }
        if let Some(action) = self.context.keys.action(key, self.scope()) {
            return self.act(action);
        }
        match key {
            Key::Char(symbol) if let Some(keys) = as_qwerty(symbol) => {
                keys.chars().for_each(|key| self.press(Key::Char(key)));
                if !std::mem::replace(&mut self.has_met_layout, true) {
                    let text = "Your keys work, and work better with the keyboard set to English";
                    self.context.say(Tone::Plain, text);
                }
            }
            _ if self.overlay.take().is_some() => {}
            _ => {
                let help = self.context.keys.label(Action::Help);
                self.context
                    .refuse(format!("{key} does nothing here: {help} lists the keys"));
            }
        }
    }

    fn take_line(&mut self) -> Option<Overlay> {
        self.overlay.take_if(|it| matches!(it, Overlay::Line(_)))
    }

    fn act(&mut self, action: Action) {
        if self.act_on_overlay(action) {
            return;
        }
        match action {
            Action::Quit if self.cube.warn_of_loss(&mut self.context) => {}
            Action::Quit => self.context.effect(Effect::Quit),
            Action::NextTab => self.show_tab(self.tab.after(1)),
            Action::PreviousTab => self.show_tab(self.tab.after(Tab::VARIANTS.len() - 1)),
            Action::ShowTab(tab) => self.show_tab(tab),
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::Command => self.grant(Request::Edit(Purpose::Command, String::new())),
            _ => {
                let (front, context) = self.lend(self.tab);
                front.update(action, context);
            }
        }
    }

    /// Says whether the overlay used the action. One that it has no use for only closes it.
    fn act_on_overlay(&mut self, action: Action) -> bool {
        let Some(overlay) = self.overlay.take() else {
            return false;
        };
        match (overlay, action) {
            (Overlay::Line(editor), Action::Cancel) => editor.remember(&mut self.recalled),
            (Overlay::Line(editor), Action::Accept) => self.submit(editor),
            (line @ Overlay::Line(_), _) => self.overlay = Some(line),
            (Overlay::Help { scroll }, Action::Cursor(direction)) => {
                let scroll = direction.in_list(scroll, usize::from(u8::MAX));
                self.overlay = Some(Overlay::Help { scroll });
            }
            (Overlay::ConfirmClear, Action::Accept) => self.act(Action::ClearConfirmed),
            (_, Action::Quit | Action::NextTab | Action::PreviousTab | Action::ShowTab(_)) => {
                return false;
            }
            (Overlay::Help { .. } | Overlay::ConfirmClear | Overlay::Copied(_), _) => {}
        }
        true
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        let (old, context) = self.lend(self.tab);
        old.leave(context);
        context.stop_celebrating();
        self.tab = tab;
        let (new, context) = self.lend(tab);
        new.enter(context);
    }

    fn paste(&mut self, text: &str) {
        self.context.dismiss_notice();
        if let Some(Overlay::Line(editor)) = &mut self.overlay {
            return editor.paste(text);
        }
        self.overlay = None;
        self.hand_text_to_tab(text);
    }

    fn submit(&mut self, editor: Editor) {
        let text = editor.text();
        let text = text.trim();
        if editor.purpose() != Purpose::Command {
            let (front, context) = self.lend(self.tab);
            if let Err(error) = front.submit(editor.purpose(), text, context) {
                self.overlay = Some(Overlay::Line(editor.refused(error)));
            }
            return;
        }
        editor.remember(&mut self.recalled);
        let name = command_name(text);
        match ENTRIES.iter().find(|entry| entry.name == name) {
            Some(entry) if entry.group.works_in(self.scope()) => self.act(entry.action),
            Some(_) => self.context.refuse(format!(":{name} does nothing here")),
            None if text.is_empty() => {}
            None if name == "q" => self.act(Action::Quit),
            None if name == "copy" && self.scope() == Scope::Play => {
                self.act(Action::Copy(Copied::Moves));
            }
            None => self.hand_text_to_tab(text),
        }
    }

    /// Text with a mistake goes back on the line, to be mended.
    fn hand_text_to_tab(&mut self, text: &str) {
        let (front, context) = self.lend(self.tab);
        match front.take_text(text, context) {
            Ok(()) => {}
            Err(error) if text.len() > LONGEST_LINE => context.say(Tone::Bad, error.to_string()),
            Err(error) => self.overlay = Some(Overlay::Line(Editor::mending(text, &error, front))),
        }
    }
}
