//! The Timer tab: timing a real puzzle, and the sessions that keep the times.

mod attempt;
mod average;
mod footer;
mod memo;
mod panel;
mod recording;
mod report;
mod routine;
mod scrambles;
mod session_list;
mod sessions;
mod smart_cube;
mod solve_list;
mod solves;
mod text_area;
mod word;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::action::*;
use super::clock::{KeyTimer, SmartTimer};
use super::context::{Context, Tone};
use super::effect::{Input, Prompt, TimerPrompt};
use super::footer::FooterItem;
use super::keys::{Key, Scope};
use super::selection::Selection;
use super::tab::TabState;
use crate::language::tr;
use crate::notation::NotationError;
use crate::scramble::ScrambleGenerator;
use crate::smart_cube::CubeEvent;
use crate::timing::{Kind, Loading, Measure, Preferences, Progress, Request, SolveKey};
pub use attempt::{Attempt, Ending, WARNING};
pub use average::Average;
pub use memo::{MemoPanel, memo_of};
pub use panel::{Moving, Panel};
pub use report::Report;
pub use scrambles::Scrambles;
pub use session_list::SessionList;
pub use sessions::event_choices;
pub use solve_list::SolveList;
use solves::{LONGEST_FETCH, PendingAction};
use word::Word;

/// The chart has about so many dots across the widest window.
const CHART_COLUMNS: usize = 300;

pub struct TimerTab {
    clock: KeyTimer,
    smart_timer: Option<SmartTimer>,
    scrambles: Scrambles,
    preferences: Preferences,
    list: SolveList,
    attempt: Option<Attempt>,
    attempt_saved_at: Option<Instant>,
    has_looked_for_attempt: bool,
    /// The newest solve when the tab was left, so that one made since gets chosen.
    newest: Option<SolveKey>,
    panel: Option<Panel>,
    pending: Option<PendingAction>,
    /// Since when the sessions or their solves have been on their way from the store.
    loading_since: Option<Instant>,
    has_timed_out: bool,
    word: Option<Word>,
    /// The points of the chart, and the logbook's revision that they are of.
    chart: Option<(u64, Option<Progress>)>,
    is_open: bool,
}

impl TimerTab {
    pub fn new(generator: ScrambleGenerator) -> Self {
        Self {
            clock: KeyTimer::default(),
            smart_timer: None,
            scrambles: Scrambles::new(generator),
            preferences: Preferences::default(),
            list: SolveList::default(),
            attempt: None,
            attempt_saved_at: None,
            has_looked_for_attempt: false,
            newest: None,
            panel: None,
            pending: None,
            loading_since: None,
            has_timed_out: false,
            word: None,
            chart: None,
            is_open: false,
        }
    }

    pub const fn clock(&self) -> &KeyTimer {
        &self.clock
    }

    pub const fn scrambles(&self) -> &Scrambles {
        &self.scrambles
    }

    pub const fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    pub const fn list(&self) -> &SolveList {
        &self.list
    }

    pub const fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn chart(&self) -> Option<&Progress> {
        self.chart.as_ref()?.1.as_ref()
    }

    pub(super) fn receive_preferences(&mut self, stored: HashMap<String, String>) {
        self.preferences.receive(stored);
    }

    fn update_shared(&mut self, action: TabAction, context: &mut Context) {
        match action {
            TabAction::Cancel => self.panel = self.panel.take().and_then(Panel::parent),
            TabAction::Undo => self.undo(true, context),
            TabAction::Redo => self.undo(false, context),
            TabAction::List(action) => self.navigate(action, context),
            TabAction::Stopwatch if recording::is_fewest_moves(context) => {
                self.start_attempt(context)
            }
            TabAction::Stopwatch => self.clock.click(context),
            TabAction::Game(_) | TabAction::Scramble | TabAction::Hint | TabAction::Solve => {}
        }
    }

    fn update_own(&mut self, action: TimerAction, context: &mut Context) {
        let index = self.selected_index(context);
        match action {
            TimerAction::Scramble(action) => {
                self.scrambles
                    .update(action, &mut self.preferences, context)
            }
            TimerAction::Session(action) => self.update_session(action, context),
            TimerAction::Inspection => routine::toggle(&mut self.preferences, context),
            TimerAction::Phases => routine::add_phase(&mut self.preferences, context),
            TimerAction::OpenBests => {
                context.logbook.fetch_bests();
                self.panel = Some(Panel::Bests(Selection::default()));
            }
            TimerAction::ShowRealSession => self.show_real_session(context),
            TimerAction::OpenSessions => {
                self.panel = Some(Panel::Sessions(SessionList::open(context)))
            }
            TimerAction::Average(action) => {
                if let Some(Panel::Average(average)) = &mut self.panel {
                    self.pending = average.update(action, index, context);
                }
            }
            TimerAction::Report(action) => {
                if let Some(Panel::Report(report)) = &mut self.panel {
                    report.update(action, context);
                }
            }
            _ if index.is_none() => {
                solves::refuse_without_solves(context);
                if let TimerAction::Solve(SolveAction::Comment | SolveAction::EditTime)
                | TimerAction::GoToSolve = action
                {
                    self.ignore_typing(context.now.instant);
                }
            }
            TimerAction::Solve(action) => self.update_solve(action, context),
            TimerAction::OpenAverage => {
                let usual = context.logbook.rules().averages().first().copied();
                let measure = usual.filter(|it| index >= Some(it.span() - 1));
                let measure = measure.unwrap_or(Measure::Single);
                self.panel = Some(Panel::Average(Average::new(measure, index)));
            }
            TimerAction::SortByTime => self.list.toggle_order(&context.logbook),
            TimerAction::GoToSolve => context.prompt(Prompt::Timer(TimerPrompt::SolveNumber), ""),
            TimerAction::OpenFigure(measure, is_best) => {
                self.list = SolveList::default();
                let end = self.selected_index(context).filter(|_| !is_best);
                self.panel = Some(Panel::Average(Average::new(measure, end)));
            }
            TimerAction::OpenReport => self.panel = Some(Panel::Report(Report::start(context))),
            TimerAction::OpenProgress => self.panel = Some(Panel::Progress(Selection::default())),
        }
    }

    /// Moves through whichever list is in front, and opens its chosen row.
    fn navigate(&mut self, action: ListAction, context: &mut Context) {
        match &mut self.panel {
            None | Some(Panel::Solve) => self.navigate_solves(action, context),
            Some(Panel::Sessions(list)) => {
                if let Some(session) = list.update(action, &context.logbook) {
                    self.select_session(session.key, context);
                }
            }
            Some(Panel::Bests(selection)) => {
                let events = context.logbook.event_bests();
                if let Some(row) = selection.update(action, events.len()) {
                    self.select_session(events[row].session.key, context);
                }
            }
            Some(Panel::Memo(memo)) => memo.navigate(action),
            Some(Panel::ConfirmDelete(session, list)) => {
                if action == ListAction::Accept {
                    sessions::delete(*session, context);
                    self.panel = Some(Panel::Sessions(list.clone()));
                }
            }
            Some(Panel::Destination(moving, list)) => {
                let session = list.update(action, &context.logbook);
                if session.is_some_and(|it| moving.move_to(&it, context)) {
                    self.panel = None;
                }
            }
            Some(Panel::Events(session, selection)) => {
                if sessions::choose_event(*session, selection, action, context) {
                    self.panel = None;
                }
            }
            Some(Panel::Average(average)) => average.scroll_by(action),
            Some(Panel::Report(report)) => report.navigate(action, context),
            Some(Panel::Progress(selection)) => {
                let bests = context.logbook.table().personal_bests();
                if let Some(row) = selection.update(action, bests.len()) {
                    let average = Average::new(bests[row].measure, Some(bests[row].index));
                    self.panel = Some(Panel::Average(average.opened_from(*selection)));
                }
            }
        }
    }

    /// Keys wait for the stored sessions and solves, since they would otherwise act on a guess.
    fn watch_loading(&mut self, context: &mut Context) {
        let (logbook, now) = (&context.logbook, context.now.instant);
        let is_loading = logbook.listing() == Loading::Waiting || logbook.is_loading();
        if !is_loading || context.files.data.is_none() || self.clock.is_busy() {
            (self.loading_since, self.has_timed_out) = (None, false);
        } else if now >= *self.loading_since.get_or_insert(now) + LONGEST_FETCH
            && !std::mem::replace(&mut self.has_timed_out, true)
        {
            context.fail(tr!("Your solves are still loading"));
        }
    }

    fn loading_deadline(&self) -> Option<Instant> {
        Some(self.loading_since.filter(|_| !self.has_timed_out)? + LONGEST_FETCH)
    }

    /// Keeps the selections on their solve and their session, and asks for what a panel shows.
    fn follow_logbook(&mut self, context: &mut Context) {
        self.list.follow(&context.logbook);
        let (solve, logbook) = (self.selected_solve(context), &mut context.logbook);
        // The screen shows its phases, or its memo.
        solve.inspect(|solve| _ = logbook.fetch(solve.key));
        match &mut self.panel {
            Some(Panel::Sessions(list) | Panel::Destination(_, list)) => list.follow(logbook),
            Some(Panel::ConfirmDelete(session, _) | Panel::Events(session, _))
                if logbook.session(*session).is_none() =>
            {
                self.panel = None
            }
            Some(Panel::Solve) if solve.is_none() => self.panel = None,
            Some(Panel::Average(average)) => average.fetch(logbook),
            Some(Panel::Report(report)) => report.advance(),
            Some(Panel::Progress(_))
                if self
                    .chart
                    .as_ref()
                    .is_none_or(|it| it.0 != logbook.revision()) =>
            {
                self.chart = Some((logbook.revision(), logbook.table().progress(CHART_COLUMNS)));
            }
            Some(Panel::ConfirmDelete(..) | Panel::Events(..) | Panel::Progress(_)) => {}
            Some(Panel::Solve | Panel::Bests(_) | Panel::Memo(_)) | None => {}
        }
    }
}

impl TabState for TimerTab {
    fn scope(&self, context: &Context) -> Scope {
        match &self.panel {
            _ if let Some(attempt) = &self.attempt => attempt.scope(),
            Some(panel) => panel.scope(),
            None if context.logbook.shown().kind == Kind::Virtual && !self.clock.is_busy() => {
                Scope::VirtualSession
            }
            None => Scope::Timer,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.panel) {
            (Action::Tab(action), _) if self.attempt.is_some() => {
                self.update_attempt(action, context)
            }
            (Action::Tab(action), _) => self.update_shared(action, context),
            (Action::Timer(action), _) => self.update_own(action, context),
            (Action::Cube(CubeAction::Paint(action)), Some(Panel::Memo(memo))) => {
                memo.paint(action, context)
            }
            (Action::App(_) | Action::Cube(_) | Action::Flat(_) | Action::Train(_), _) => {}
        }
    }

    fn advance(&mut self, context: &mut Context) {
        self.advance_attempt(context);
        if !self.is_open {
            return;
        }
        if let Some(reading) = self.clock.advance(context) {
            self.record(reading, context);
        }
        // A solve that began without a scramble must not get one that nobody saw.
        if !self.clock.is_busy() {
            self.scrambles.advance(&self.preferences, context);
        }
        self.prepare_smart_timer(context);
        self.clock.set_routine(self.routine(context));
        self.finish_pending(context);
        self.watch_loading(context);
        self.follow_logbook(context);
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        let (now, attempt) = (context.now.instant, self.attempt.as_ref());
        let deadline = self.pending.as_ref().map(PendingAction::deadline);
        deadline
            .or(self.loading_deadline())
            .or(self.clock.next_change(now))
            .or(attempt.map(|it| it.next_tick(now, Duration::from_secs(1))))
    }

    fn footer(&self, context: &Context) -> Vec<FooterItem> {
        match &self.panel {
            _ if self.clock.is_busy() => self.clock.footer(),
            _ if let Some(attempt) = &self.attempt => attempt.footer(),
            Some(panel) => {
                let solve = self.selected_solve(context);
                panel.footer(solve.and_then(|it| context.logbook.solve(it.key)))
            }
            None => self.main_footer(context),
        }
    }

    fn take_text(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        if self.attempt.is_some() {
            return Ok(());
        } else if let Some(Panel::Memo(memo)) = &mut self.panel {
            memo.paste(text, context);
            return Ok(());
        }
        (self.panel, self.word) = (None, None);
        if sessions::require_real(context).is_ok() && context.logbook.rules().read(text).is_err() {
            return self.scrambles.paste(text, context);
        }
        if let Err(reason) = self.record_typed(text, context) {
            context.say(Tone::Bad, reason);
        }
        Ok(())
    }

    fn enter(&mut self, context: &mut Context) {
        self.is_open = true;
        self.reload(context);
        context.refresh_logbook();
        if newest(context) != self.newest {
            self.list = SolveList::default();
        }
    }

    fn reload(&mut self, context: &mut Context) {
        context.logbook.outbox().ask(Request::LoadPreferences);
        if let Some(Panel::Sessions(_) | Panel::Destination(..) | Panel::Bests(_)) = self.panel {
            context.logbook.fetch_bests();
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.clock.cancel();
        (self.word, self.smart_timer) = (None, None);
        (self.is_open, self.panel, self.newest) = (false, None, newest(context));
    }

    fn intercept(&mut self, input: &Input, at: Instant, context: &mut Context) -> bool {
        if let Some(attempt) = &mut self.attempt {
            let is_typed = attempt.type_in(input, context);
            if is_typed {
                self.save_attempt(context);
            }
            return is_typed;
        }
        match &mut self.panel {
            Some(Panel::Sessions(list) | Panel::Destination(_, list)) if list.query().is_some() => {
                return list.type_in(input);
            }
            Some(Panel::Memo(_)) => return false,
            _ => {}
        }
        let scope = self.scope(context);
        let has_clock =
            self.panel.is_none() && (self.clock.is_busy() || !recording::is_fewest_moves(context));
        let key = match *input {
            Input::Key(key) | Input::Repeat(key) => key,
            Input::Release(_) => return self.clock.intercept(input, at, Scope::Timer, context),
            _ => {
                self.word.take_if(|_| matches!(input, Input::Action(_)));
                return has_clock && self.clock.intercept(input, at, scope, context);
            }
        };
        if self.is_ignored(key, at, context) {
            return true;
        }
        if has_clock && self.clock.intercept(input, at, scope, context) {
            self.word = None;
            return true;
        }
        if let (Key::Char(digit @ '0'..='9'), None) = (key, &self.panel)
            && context.keys.action(key, scope).is_none()
        {
            context.prompt(Prompt::Timer(TimerPrompt::NewTime), &digit.to_string());
            return true;
        }
        self.is_word(key, at, scope, context)
    }

    fn follow_smart_cube(&mut self, event: &CubeEvent, at: Instant, context: &mut Context) {
        self.time_by_turns(event, at, context);
    }

    fn submit(&mut self, prompt: Prompt, text: &str, context: &mut Context) -> Result<(), String> {
        let Prompt::Timer(prompt) = prompt else {
            return Ok(());
        };
        self.word = None;
        match prompt {
            TimerPrompt::Comment(key) | TimerPrompt::Time(key) | TimerPrompt::Score(key, _)
                if !context.logbook.contains(key) =>
            {
                return Err(tr!("That solve is no longer in this session"));
            }
            TimerPrompt::Comment(key) => solves::set_note(key, text, context),
            TimerPrompt::Score(key, cubes) => recording::set_score(key, cubes, text, context)?,
            _ if text.is_empty() => {}
            TimerPrompt::NewTime => self.record_typed(text, context)?,
            TimerPrompt::Time(key) => {
                let result = context.logbook.rules().read(text)?;
                context.logbook.set_result(key, result);
            }
            TimerPrompt::SolveNumber => self.go_to_solve(text, context)?,
            TimerPrompt::NewSession(kind) => self.panel = sessions::create(text, kind, context)?,
            TimerPrompt::Rename(key) => sessions::rename(key, text, context)?,
        }
        Ok(())
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.pending.is_some() || self.loading_deadline().is_some()
    }

    fn is_modal(&self) -> bool {
        self.clock.is_busy() || self.panel.is_some() || self.attempt.is_some()
    }

    fn wants_releases(&self) -> bool {
        self.attempt.is_none() && !self.panel.as_ref().is_some_and(Panel::is_searching)
    }
}

fn newest(context: &Context) -> Option<SolveKey> {
    Some(context.logbook.table().rows().last()?.key)
}
