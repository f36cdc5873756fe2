//! The Timer tab: timing a real puzzle, and the sessions that keep the times.

mod average;
mod panel;
mod report;
mod routine;
mod scrambles;
mod sessions;
mod solves;
mod word;

use std::collections::HashMap;
use std::time::Instant;

use super::action::*;
use super::clock::{Clock, Reading, Routine};
use super::context::{Context, Tone};
use super::effect::{Input, Prompt, TimerPrompt};
use super::footer::{FooterItem, fixed, group, item};
use super::keys::{Key, Scope};
use super::selection::Selection;
use super::tab::TabState;
use crate::language::tr;
use crate::notation::NotationError;
use crate::scramble::ScrambleGenerator;
use crate::timing::{
    Kind, Loading, Measure, Penalty, Preferences, Progress, Request, Solve, SolveKey, read_typed,
};
pub use average::Average;
pub use panel::{Moving, Panel};
pub use report::Report;
pub use scrambles::Scrambles;
use solves::{LONGEST_FETCH, PendingAction};
use word::Word;

/// The chart has about so many dots across the widest window.
const CHART_COLUMNS: usize = 300;

pub struct TimerTab {
    clock: Clock,
    scrambles: Scrambles,
    preferences: Preferences,
    /// The chosen solve, counted from the newest.
    selection: Selection,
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
            clock: Clock::default(),
            scrambles: Scrambles::new(generator),
            preferences: Preferences::default(),
            selection: Selection::default(),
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

    pub const fn clock(&self) -> &Clock {
        &self.clock
    }

    pub const fn scrambles(&self) -> &Scrambles {
        &self.scrambles
    }

    pub const fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    pub const fn selected(&self) -> usize {
        self.selection.row()
    }

    pub fn chart(&self) -> Option<&Progress> {
        self.chart.as_ref()?.1.as_ref()
    }

    pub(super) fn receive_preferences(&mut self, stored: HashMap<String, String>) {
        self.preferences.receive(stored);
    }

    fn scramble(&self) -> &str {
        self.scrambles.current().unwrap_or_default()
    }

    fn record(&mut self, reading: Reading, context: &mut Context) {
        let mut solve = Solve::timed(
            reading.ms,
            reading.penalty,
            context.now.date,
            self.scramble(),
        );
        if let Some(memo_ms) = reading.memo_ms {
            solve = solve.with_memo(memo_ms);
        }
        let (_, bests) = context.logbook.add(Kind::Real, solve);
        self.show_new_solve(&bests, context);
    }

    fn record_typed(&mut self, (ms, penalty): (u32, Penalty), context: &mut Context) {
        let solve = Solve::typed(ms, penalty, context.now.date, self.scramble());
        let (_, bests) = context.logbook.add_typed(Kind::Real, solve);
        self.show_new_solve(&bests, context);
    }

    fn show_new_solve(&mut self, bests: &[Measure], context: &mut Context) {
        context.logbook.show(Kind::Real);
        self.selection = Selection::default();
        self.scrambles.go_to_new();
        if let Some(bests) = context.name_bests(bests) {
            context.say(Tone::Good, bests);
        }
    }

    fn update_shared(&mut self, action: TabAction, context: &mut Context) {
        match action {
            TabAction::Cancel => self.panel = self.panel.take().and_then(Panel::parent),
            TabAction::Undo => self.undo(true, context),
            TabAction::Redo => self.undo(false, context),
            TabAction::List(action) => self.navigate(action, context),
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
            TimerAction::ShowRealSession => self.show_real_session(context),
            TimerAction::OpenSessions => {
                self.panel = Some(Panel::Sessions(sessions::list(context)))
            }
            TimerAction::Average(action) => {
                if let Some(Panel::Average(average)) = &mut self.panel {
                    self.pending = average.update(action, index, context);
                }
            }
            _ if index.is_none() => {
                solves::refuse_without_solves(context);
                if let TimerAction::Solve(SolveAction::Comment | SolveAction::EditTime) = action {
                    self.ignore_typing(context.now.instant);
                }
            }
            TimerAction::Solve(action) => self.update_solve(action, context),
            TimerAction::OpenAverage => {
                let has_five = index >= Some(Measure::Ao5.span() - 1);
                let measure = if has_five {
                    Measure::Ao5
                } else {
                    Measure::Single
                };
                self.panel = Some(Panel::Average(Average::new(measure, index)));
            }
            TimerAction::OpenFigure(measure, is_best) => {
                self.selection = Selection::default();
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
            Some(Panel::Sessions(selection)) => {
                if let Some(row) = selection.update(action, context.logbook.sessions().len()) {
                    self.select_session(row, context);
                }
            }
            Some(Panel::ConfirmDelete(session, selection)) => {
                if action == ListAction::Accept {
                    sessions::delete(*session, context);
                    self.panel = Some(Panel::Sessions(*selection));
                }
            }
            Some(Panel::Destination(moving, selection)) => {
                let row = selection.update(action, context.logbook.sessions().len());
                if row.is_some_and(|row| moving.move_to(row, context)) {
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
        let rows = context.logbook.table().rows();
        self.selection
            .follow(rows.len(), |row| rows[rows.len() - 1 - row].key.0);
        let (solve, logbook) = (self.selected_solve(context), &mut context.logbook);
        match &mut self.panel {
            Some(Panel::Sessions(selection) | Panel::Destination(_, selection)) => {
                selection.follow(logbook.sessions().len(), |row| {
                    logbook.sessions()[row].key.0
                });
            }
            Some(Panel::ConfirmDelete(session, _) | Panel::Events(session, _))
                if logbook.session(*session).is_none() =>
            {
                self.panel = None
            }
            Some(Panel::Solve) => match solve {
                Some(solve) => _ = logbook.fetch(solve.key),
                None => self.panel = None,
            },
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
            None => {}
        }
    }

    fn main_footer(&self, context: &Context) -> Vec<FooterItem> {
        let is_virtual = context.logbook.shown().kind == Kind::Virtual;
        let mut items = vec![match self.clock.routine() {
            _ if is_virtual => item(TimerAction::ShowRealSession, tr!("real cube")),
            Routine::Inspection => item(TabAction::Stopwatch, tr!("inspect")),
            Routine::Plain | Routine::Memo => item(TabAction::Stopwatch, tr!("start")),
        }];
        if self.scrambles.is_multi_blind() && !is_virtual {
            items.push(group(
                [-1, 1].map(ScrambleAction::ChangeCubes),
                tr!("cubes"),
            ));
        }
        let sessions = item(TimerAction::OpenSessions, tr!("sessions"));
        let inspection = match routine::is_blindfold(context) {
            true => item(TimerAction::Inspection, tr!("memo")),
            false => item(TimerAction::Inspection, tr!("inspection")),
        };
        if self.selected_solve(context).is_none() {
            items.extend((!is_virtual).then(|| fixed("0-9", tr!("type a time"), None)));
            items.extend([sessions, inspection]);
            items.extend((!is_virtual).then(|| item(SessionAction::ChooseEvent, tr!("event"))));
            items.push(item(ScrambleAction::Next, tr!("next scramble")));
            return items;
        }
        if is_virtual {
            items.push(item(SolveAction::Review, tr!("review")));
            items.push(item(TimerAction::OpenReport, tr!("report")));
        }
        items.extend([
            item(SolveAction::PlusTwo, "+2".to_owned()),
            item(SolveAction::Dnf, "DNF".to_owned()),
            sessions,
            item(TimerAction::OpenAverage, tr!("averages")),
            item(TimerAction::OpenProgress, tr!("progress")),
            item(ListAction::Accept, tr!("open")),
            item(TabAction::Undo, tr!("undo")),
            inspection,
            item(ScrambleAction::Previous, tr!("last scramble")),
            item(SolveAction::Delete, tr!("delete")),
            item(SolveAction::Comment, tr!("comment")),
        ]);
        items
    }
}

impl TabState for TimerTab {
    fn scope(&self, context: &Context) -> Scope {
        match &self.panel {
            Some(panel) => panel.scope(),
            None if context.logbook.shown().kind == Kind::Virtual && !self.clock.is_busy() => {
                Scope::VirtualSession
            }
            None => Scope::Timer,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Tab(action) => self.update_shared(action, context),
            Action::Timer(action) => self.update_own(action, context),
            Action::App(_) | Action::Cube(_) | Action::Flat(_) | Action::Train(_) => {}
        }
    }

    fn advance(&mut self, context: &mut Context) {
        if !self.is_open {
            return;
        }
        let routine = routine::current(&self.preferences, context);
        if let Some(reading) = self.clock.advance(routine, context) {
            self.record(reading, context);
        }
        // A solve that began without a scramble must not get one that nobody saw.
        if !self.clock.is_busy() {
            self.scrambles.advance(&self.preferences, context);
        }
        self.finish_pending(context);
        self.watch_loading(context);
        self.follow_logbook(context);
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        let deadline = self.pending.as_ref().map(PendingAction::deadline);
        deadline
            .or(self.loading_deadline())
            .or(self.clock.next_change(context.now.instant))
    }

    fn footer(&self, context: &Context) -> Vec<FooterItem> {
        match &self.panel {
            _ if self.clock.is_busy() => self.clock.footer(),
            Some(panel) => {
                let solve = self.selected_solve(context);
                panel.footer(solve.and_then(|it| context.logbook.solve(it.key)))
            }
            None => self.main_footer(context),
        }
    }

    fn take_text(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        (self.panel, self.word) = (None, None);
        match (sessions::require_real(context), read_typed(text)) {
            (Err(reason), _) => context.say(Tone::Bad, reason),
            (Ok(()), Ok(time)) => self.record_typed(time, context),
            (Ok(()), Err(_)) => self.scrambles.paste(text, context)?,
        }
        Ok(())
    }

    fn enter(&mut self, context: &mut Context) {
        self.is_open = true;
        self.reload(context);
        context.refresh_logbook();
        if newest(context) != self.newest {
            self.selection = Selection::default();
        }
    }

    fn reload(&mut self, context: &mut Context) {
        context.logbook.outbox().ask(Request::LoadPreferences);
        if let Some(Panel::Sessions(_) | Panel::Destination(..)) = self.panel {
            context.logbook.fetch_bests();
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.clock.cancel();
        self.word = None;
        (self.is_open, self.panel, self.newest) = (false, None, newest(context));
    }

    fn intercept(&mut self, input: &Input, at: Instant, context: &mut Context) -> bool {
        let scope = self.scope(context);
        let key = match *input {
            Input::Key(key) | Input::Repeat(key) => key,
            Input::Release(_) => return self.clock.intercept(input, at, Scope::Timer, context),
            _ => {
                self.word.take_if(|_| matches!(input, Input::Action(_)));
                return self.panel.is_none() && self.clock.intercept(input, at, scope, context);
            }
        };
        if self.is_ignored(key, at, context) {
            return true;
        }
        if self.panel.is_none() && self.clock.intercept(input, at, scope, context) {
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

    fn submit(&mut self, prompt: Prompt, text: &str, context: &mut Context) -> Result<(), String> {
        let Prompt::Timer(prompt) = prompt else {
            return Ok(());
        };
        self.word = None;
        let time = || read_typed(text).map_err(|error| error.to_string());
        match prompt {
            TimerPrompt::Comment(key) | TimerPrompt::Time(key)
                if !context.logbook.contains(key) =>
            {
                return Err(tr!("That solve is no longer in this session"));
            }
            TimerPrompt::Comment(key) => context.logbook.set_comment(key, text),
            _ if text.is_empty() => {}
            TimerPrompt::NewTime => {
                sessions::require_real(context)?;
                self.record_typed(time()?, context);
            }
            TimerPrompt::Time(key) => {
                let (ms, penalty) = time()?;
                context.logbook.set_time(key, ms, penalty);
            }
            TimerPrompt::NewSession(kind) => self.panel = sessions::create(text, kind, context)?,
            TimerPrompt::Rename(key) => sessions::rename(key, text, context)?,
        }
        Ok(())
    }

    fn is_waiting(&self, _: &Context) -> bool {
        self.pending.is_some() || self.loading_deadline().is_some()
    }

    fn is_modal(&self) -> bool {
        self.clock.is_busy() || self.panel.is_some()
    }

    fn wants_releases(&self) -> bool {
        true
    }
}

fn newest(context: &Context) -> Option<SolveKey> {
    Some(context.logbook.table().rows().last()?.key)
}
