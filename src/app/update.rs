//! Inputs become actions, and each action goes to whatever is in front.

use std::time::Instant;

use super::keys::{Context, Entry, Key, Named, as_qwerty};
use super::{
    Action, App, CELEBRATION, Effect, Input, Line, Mode, Now, Overlay, Purpose, Tab, Tone,
    Viewpoint,
};
use crate::store;

impl App {
    /// Applies one input. `now` is when it arrived, which may be before the last one was applied.
    pub fn update(&mut self, input: Input, now: Now) {
        self.advance(Now {
            instant: now.instant.max(self.now.instant),
            ..now
        });
        match input {
            Input::Key(key) | Input::Repeat(key) if key == Key::INTERRUPT => self.quit(),
            Input::Key(key) if self.press_on_timer(key, now.instant) => {}
            Input::Repeat(key) if self.is_timer_key(key) => {}
            Input::Key(key) | Input::Repeat(key) => self.press(key),
            Input::AfterEscape(key) if self.edit_line_by_words(key) => {}
            Input::AfterEscape(key) => {
                self.update(Input::Key(Key::Named(Named::Esc)), now);
                self.update(Input::Key(key), now);
            }
            Input::Release(key) => self.release_on_timer(key, now.instant),
            Input::Paste(text) => self.paste(text),
            Input::Action(action) => {
                if !self.timer.stopwatch.is_busy()
                    || matches!(action, Action::Cancel | Action::Timer)
                {
                    self.notice = None;
                    self.act(action);
                }
            }
            Input::Solution { ticket, moves } => self.receive_solution(ticket, moves),
            Input::Store(store::Notice::Reply(reply)) => self.receive_reply(reply),
            Input::Store(store::Notice::Trouble(trouble)) => self.trouble = Some(trouble),
            Input::Store(store::Notice::Recovered) => {
                self.trouble = None;
                self.logbook.refresh();
            }
            Input::Tick => {}
        }
        self.aim_camera();
    }

    /// When the screen next changes by itself. While something moves, that is at once.
    pub fn next_change(&self) -> Option<Instant> {
        let now = self.now.instant;
        let is_moving = self.camera.is_moving()
            || self.celebrating_since.is_some()
            || self.cube.motion.is_moving()
            || self.flat.motion.is_moving()
            || matches!(&self.mode, Mode::Basics(basics) if basics.demo.motion.is_moving());
        let demo = match &self.mode {
            Mode::Basics(basics) => &basics.demo.playback,
            _ => &None,
        };
        let playbacks = [&self.cube.playback, &self.flat.playback, demo];
        let attempt = self.attempt.as_ref().filter(|_| self.tab == Tab::Cube);
        let clocks = [
            is_moving.then_some(now),
            attempt.and_then(|it| it.next_change(now, &self.settings)),
            self.timer.stopwatch.next_change(now),
        ];
        let dues = playbacks.into_iter().flatten().map(|playback| playback.due);
        clocks.into_iter().flatten().chain(dues).min()
    }

    /// Whose keys are in force.
    pub fn context(&self) -> Context {
        match self.overlay {
            Some(Overlay::Help { .. } | Overlay::ConfirmClear | Overlay::Copied(_)) => {
                Context::Panel
            }
            _ => self.tab_context(),
        }
    }

    /// Whose keys are in force with no overlay.
    pub fn tab_context(&self) -> Context {
        match (self.tab, &self.mode) {
            (Tab::Timer, _) => Context::Timer,
            (Tab::Cube, Mode::Paint) => Context::Paint,
            _ => Context::Play,
        }
    }

    /// Keeps the help from scrolling past its end, which only drawing it can find.
    pub fn limit_scroll(&mut self, last: usize) {
        if let Some(Overlay::Help { scroll }) = &mut self.overlay {
            *scroll = last.min(*scroll);
        }
    }

    fn advance(&mut self, now: Now) {
        self.now = now;
        let now = now.instant;
        self.play_due_moves();
        self.cube.motion.advance(now);
        self.flat.motion.advance(now);
        self.camera.advance(now);
        self.celebrating_since
            .take_if(|since| now >= *since + CELEBRATION);
        self.settle_tap();
    }

    fn press(&mut self, key: Key) {
        self.notice = None;
        if matches!(self.overlay, Some(Overlay::Line(_))) {
            return self.edit_line(key);
        }
        if matches!(self.overlay, Some(Overlay::ConfirmClear))
            && matches!(key, Key::Char('y' | 'Y'))
        {
            return self.act(Action::Accept);
        }
        if let Some(action) = self.keys.action(key, self.context()) {
            return self.act(action);
        }
        match key {
            Key::Char(symbol) if let Some(keys) = as_qwerty(symbol) => {
                keys.chars().for_each(|key| self.press(Key::Char(key)));
                if !std::mem::replace(&mut self.has_met_layout, true) {
                    self.say(
                        Tone::Plain,
                        "Your keys work, and work better with the keyboard set to English",
                    );
                }
            }
            _ if self.context() == Context::Panel => self.overlay = None,
            _ => {
                let help = self.keys.label(Action::Help);
                self.say(
                    Tone::Quiet,
                    format!("{key} does nothing here: {help} lists the keys"),
                );
            }
        }
    }

    /// Runs an action that was asked for by name.
    pub(super) fn command(&mut self, entry: &Entry) {
        if entry.group.works_in(self.context()) {
            self.act(entry.action);
        } else {
            self.say(Tone::Quiet, format!(":{} does nothing here", entry.name));
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        if self.act_on_overlay(action) {
            return;
        }
        let tab_after = |steps: usize| Tab::ALL[(self.tab as usize + steps) % Tab::ALL.len()];
        match action {
            Action::Quit if self.painter.warn_of_loss() => {
                let quit = self.keys.label(Action::Quit);
                self.say(
                    Tone::Bad,
                    format!("The colours that you were entering will be lost: {quit} again quits"),
                );
            }
            Action::Quit => self.quit(),
            Action::NextTab => self.show_tab(tab_after(1)),
            Action::PreviousTab => self.show_tab(tab_after(Tab::ALL.len() - 1)),
            Action::ShowTab(tab) => self.show_tab(tab),
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::Command => self.overlay = Some(Overlay::Line(Line::new(Purpose::Command, ""))),
            Action::Orbit(rightwards, downwards) if self.tab == Tab::Cube => {
                let viewpoint = self.camera.viewpoint().orbited(rightwards, downwards);
                self.camera
                    .swing_to(viewpoint, self.now.instant, self.pace().turn / 2);
            }
            _ => match (self.tab, &self.mode) {
                (Tab::Timer, _) => self.act_on_timer(action),
                (Tab::Cube, Mode::Paint) => self.act_on_painter(action),
                (Tab::Cube, Mode::Basics(_)) => self.act_on_basics(action),
                (Tab::Cube, Mode::Lesson(_)) => self.act_on_lesson(action),
                _ => self.act_on_puzzle(action),
            },
        }
    }

    /// Says whether the overlay used the action. One that it has no use for closes it.
    fn act_on_overlay(&mut self, action: Action) -> bool {
        let Some(overlay) = self.overlay.take() else {
            return false;
        };
        match (overlay, action) {
            (Overlay::Line(line), Action::Cancel) => self.remember(&line),
            (_, Action::Cancel) | (Overlay::Help { .. }, Action::Help | Action::Accept) => {}
            (Overlay::Help { scroll }, Action::Cursor(step)) => {
                let scroll = step.in_list(scroll, usize::from(u8::MAX));
                self.overlay = Some(Overlay::Help { scroll });
            }
            (Overlay::ConfirmClear, Action::Accept) => self.clear_history(),
            (Overlay::Line(line), Action::Accept) => self.submit(line),
            (Overlay::Line(line), _) => self.overlay = Some(Overlay::Line(line)),
            (Overlay::Sessions { selected }, _) => return self.act_on_sessions(selected, action),
            (Overlay::Solve(_), _) => return self.act_on_solve(action),
            (_, Action::Quit | Action::NextTab | Action::PreviousTab | Action::ShowTab(_)) => {
                return false;
            }
            (Overlay::Help { .. } | Overlay::ConfirmClear | Overlay::Copied(_), _) => {}
        }
        true
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        self.land();
        (self.cube.playback, self.flat.playback) = (None, None);
        (self.celebrating_since, self.replay) = (None, None);
        self.tab = tab;
        if tab == Tab::Timer {
            self.open_timer();
        }
    }

    fn quit(&mut self) {
        self.effects.push(Effect::Quit);
    }

    /// Points the camera at whatever the painter or the tutor has newly come to.
    fn aim_camera(&mut self) {
        let wanted = match &mut self.mode {
            Mode::Paint => self.painter.take_new_face().map(Viewpoint::towards),
            Mode::Lesson(lesson) => lesson.take_new_viewpoint(self.camera.viewpoint()),
            Mode::Play | Mode::Basics(_) => None,
        };
        if let Some(viewpoint) = wanted {
            self.swing_to(viewpoint);
        }
    }

    pub(super) fn swing_to(&mut self, viewpoint: Viewpoint) {
        self.camera
            .swing_to(viewpoint, self.now.instant, self.pace().turn * 3);
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.swing_to(Viewpoint::HOME);
    }
}
