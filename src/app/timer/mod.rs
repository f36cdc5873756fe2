//! The Timer tab: timing a real puzzle, and the sessions that keep the times.

mod averages;
mod panel;
mod report;
mod routine;
mod scrambles;
mod sessions;
mod solves;

use std::time::Instant;

use super::action::{Action, Direction};
use super::clock::{Clock, Reading, Routine};
use super::context::{Context, Tone};
use super::effect::{Input, Purpose, Request};
use super::footer::FooterItem;
use super::keys::{Key, Scope};
use super::tab::{Guide, TabState};
use crate::notation::NotationError;
use crate::scramble::{Event, ScrambleGenerator};
use crate::timing::{Kind, Measure, Penalty, Progress, Solve, SolveKey, Summary, read_typed};
pub use panel::{Average, Cargo, Panel};
use report::Report;
use scrambles::Scrambles;

use solves::Errand;

/// The chart has about so many dots across the widest window.
const CHART_COLUMNS: usize = 300;

pub struct TimerTab {
    clock: Clock,
    scrambles: Scrambles,
    /// The chosen solve, counted from the newest.
    selected: usize,
    /// The newest solve when the tab was left, so that one made since gets chosen.
    newest: Option<SolveKey>,
    panel: Option<Panel>,
    /// With when to give up on it.
    errand: Option<(Errand, Instant)>,
    /// The points of the chart, and the logbook's revision that they are of.
    chart: Option<(u64, Option<Progress>)>,
    report: Report,
    is_open: bool,
}

impl TimerTab {
    pub fn new(generator: ScrambleGenerator) -> Self {
        Self {
            clock: Clock::default(),
            scrambles: Scrambles::new(generator),
            selected: 0,
            newest: None,
            panel: None,
            errand: None,
            chart: None,
            report: Report::default(),
            is_open: false,
        }
    }

    pub const fn clock(&self) -> &Clock {
        &self.clock
    }

    pub const fn scrambles(&self) -> &Scrambles {
        &self.scrambles
    }

    pub const fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub const fn selected(&self) -> usize {
        self.selected
    }

    pub fn chart(&self) -> Option<&Progress> {
        self.chart.as_ref()?.1.as_ref()
    }

    fn selected_index(&self, context: &Context) -> Option<usize> {
        context
            .logbook
            .table()
            .rows()
            .len()
            .checked_sub(self.selected + 1)
    }

    fn selected_solve(&self, context: &Context) -> Option<Summary> {
        Some(context.logbook.table().rows()[self.selected_index(context)?])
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
        self.go_on(&bests, context);
    }

    fn record_typed(&mut self, (ms, penalty): (u32, Penalty), context: &mut Context) {
        let solve = Solve::typed(ms, penalty, context.now.date, self.scramble());
        let (_, bests) = context.logbook.add_typed(Kind::Real, solve);
        self.go_on(&bests, context);
    }

    /// Shows the solve just added, and the next scramble.
    fn go_on(&mut self, bests: &[Measure], context: &mut Context) {
        context.logbook.show(Kind::Real);
        self.selected = 0;
        self.scrambles.fresh();
        if let Some(bests) = context.name_bests(bests) {
            context.say(Tone::Good, bests);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        use Action as A;
        let count = context.logbook.table().rows().len();
        match action {
            A::Cancel => {}
            A::Timer => self.clock.click(context),
            A::SkipScramble => self.scrambles.next(),
            A::PreviousScramble => self.scrambles.previous(context),
            A::CopyTimes => match self.scrambles.current() {
                Some(scramble) => context.copy(scramble.to_owned()),
                None => context.refuse("There is no scramble to copy"),
            },
            A::ChangeCubes(by) if is_multi_blind(context) => scrambles::change_cubes(by, context),
            A::Inspection => routine::toggle(context),
            A::Cursor(way @ (Direction::Left | Direction::Right)) => {
                self.step_session(way == Direction::Right, context)
            }
            A::Cursor(way) => self.selected = way.in_list(self.selected, count),
            A::Select(row) if row != self.selected => self.selected = row,
            A::Sessions => self.open_sessions(context),
            A::NewSession | A::RenameSession | A::ChooseEvent => {
                self.act_on_session(&context.logbook.shown().clone(), action, context);
            }
            A::SwitchKind | A::Reorder(_) => {
                let sessions = context.keys.label(A::Sessions);
                context.refuse(format!(
                    "That is for the list of sessions: {sessions} opens it"
                ));
            }
            A::Undo | A::Redo => self.undo(action, context),
            _ if count == 0 && context.logbook.is_loading() => {
                context.refuse("The solves are still loading")
            }
            _ if count == 0 => context.refuse("This session has no solves yet"),
            A::Average => {
                let has_five = self.selected + Measure::Ao5.span() <= count;
                self.open_average(
                    if has_five {
                        Measure::Ao5
                    } else {
                        Measure::Single
                    },
                    false,
                    context,
                );
            }
            A::OpenAverage(measure, is_best) => {
                self.selected = 0;
                self.open_average(measure, is_best, context);
            }
            A::Report => self.open_report(context),
            A::Progress => self.panel = Some(Panel::Progress { selected: 0 }),
            _ => {
                if let Some(solve) = self.selected_solve(context) {
                    self.act_on_selected(solve, action, context);
                }
            }
        }
    }
}

impl TabState for TimerTab {
    fn scope(&self) -> Scope {
        Scope::Timer
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match self.panel.take() {
            None => self.act(action, context),
            Some(Panel::Sessions { selected }) => self.act_on_sessions(selected, action, context),
            Some(Panel::ConfirmDelete { selected }) => {
                self.confirm_delete(selected, action, context)
            }
            Some(Panel::Destination { cargo, selected }) => {
                self.act_on_destination(cargo, selected, action, context)
            }
            Some(Panel::Events { session, selected }) => {
                self.act_on_events(session, selected, action, context)
            }
            Some(Panel::Report { selected }) => self.act_on_report(selected, action, context),
            Some(Panel::Solve(_)) => self.act_on_solve(action, context),
            Some(Panel::Average(average)) => self.act_on_average(average, action, context),
            Some(Panel::Progress { selected }) => self.act_on_progress(selected, action, context),
        }
    }

    fn advance(&mut self, context: &mut Context) {
        if !self.is_open {
            return;
        }
        if let Some(reading) = self.clock.advance(routine::routine(context), context) {
            self.record(reading, context);
        }
        // A solve that began without a scramble must not get one that nobody saw.
        if !self.clock.is_busy() {
            self.scrambles.advance(context);
        }
        self.run_errand(context);
        self.report.advance();
        let (table, revision) = (context.logbook.table(), context.logbook.revision());
        self.selected = self.selected.min(table.rows().len().saturating_sub(1));
        let is_stale = self.chart.as_ref().is_none_or(|(of, _)| *of != revision);
        if is_stale && matches!(self.panel, Some(Panel::Progress { .. })) {
            self.chart = Some((revision, table.progress(CHART_COLUMNS)));
        }
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        let deadline = self.errand.as_ref().map(|&(_, deadline)| deadline);
        deadline.or(self.clock.next_change(context.now.instant))
    }

    fn footer(&self, context: &Context) -> Vec<FooterItem> {
        use Action as A;
        match self.panel {
            _ if self.clock.is_busy() => return self.clock.footer(),
            Some(Panel::Report { .. }) if self.costly_cases().is_empty() => {
                return FooterItem::list(&[(A::Cancel, "close")]);
            }
            Some(panel) => return panel.footer(context),
            None => {}
        }
        let inspects = self.clock.routine() == Routine::Inspection;
        let mut items = FooterItem::list(&[(A::Timer, if inspects { "inspect" } else { "start" })]);
        if is_multi_blind(context) {
            items.push(FooterItem::group([-1, 1].map(A::ChangeCubes), "cubes"));
        }
        let extra = (
            A::Inspection,
            if routine::is_blindfold(context) {
                "memo"
            } else {
                "inspection"
            },
        );
        if self.selected_solve(context).is_none() {
            items.push(FooterItem::fixed("0-9", "type a time", None));
            items.extend(FooterItem::list(&[
                (A::Sessions, "sessions"),
                extra,
                (A::ChooseEvent, "event"),
                (A::SkipScramble, "next scramble"),
            ]));
            return items;
        }
        if context.logbook.shown().kind == Kind::Virtual {
            items.extend(FooterItem::list(&[
                (A::ReviewSolve, "review"),
                (A::Report, "report"),
            ]));
        }
        items.extend(FooterItem::list(&[
            (A::PlusTwo, "+2"),
            (A::Dnf, "DNF"),
            (A::Sessions, "sessions"),
            (A::Average, "averages"),
            (A::Progress, "progress"),
            (A::Accept, "open"),
            (A::Undo, "undo"),
            extra,
            (A::PreviousScramble, "last scramble"),
            (A::Delete, "delete"),
            (A::Comment, "comment"),
        ]));
        items
    }

    fn take_text(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        self.panel = None;
        match read_typed(text) {
            Ok(time) => self.record_typed(time, context),
            Err(_) => self.scrambles.paste(text, context)?,
        }
        Ok(())
    }

    fn enter(&mut self, context: &mut Context) {
        self.is_open = true;
        context.refresh_logbook();
        if newest(context) != self.newest {
            self.selected = 0;
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.clock.cancel();
        (self.is_open, self.panel, self.newest) = (false, None, newest(context));
    }

    fn intercept(&mut self, input: &Input, at: Instant, context: &mut Context) -> bool {
        match *input {
            Input::Release(_) => self.clock.intercept(input, at, Scope::Timer, context),
            _ if self.panel.is_some() => false,
            _ if self.clock.intercept(input, at, Scope::Timer, context) => true,
            Input::Key(key @ Key::Char(digit @ '0'..='9'))
                if context.keys.action(key, Scope::Timer).is_none() =>
            {
                context.request(Request::Edit(Purpose::NewTime, digit.to_string()));
                true
            }
            _ => false,
        }
    }

    fn submit(
        &mut self,
        purpose: Purpose,
        text: &str,
        context: &mut Context,
    ) -> Result<(), String> {
        let time = || read_typed(text).map_err(|error| error.to_string());
        match purpose {
            Purpose::Comment(key) => context.logbook.set_comment(key, text),
            Purpose::NewTime | Purpose::Time(_) if text.is_empty() => {}
            Purpose::NewTime => self.record_typed(time()?, context),
            Purpose::Time(key) => {
                let (ms, penalty) = time()?;
                context.logbook.set_time(key, ms, penalty);
            }
            _ => self.name_session(purpose, text, context)?,
        }
        Ok(())
    }

    fn is_waiting(&self) -> bool {
        self.errand.is_some()
    }

    fn is_modal(&self) -> bool {
        self.clock.is_busy() || self.panel.is_some()
    }

    fn guide(&self) -> Guide {
        let text = "To add a time from another timer, type it and press Enter: 1234 is 12.34. \
                    To use your own scramble, paste it.";
        Guide {
            title: "Timing",
            text,
            meanings: &[],
        }
    }

    fn wants_releases(&self) -> bool {
        true
    }
}

fn newest(context: &Context) -> Option<SolveKey> {
    Some(context.logbook.table().rows().last()?.key)
}

fn is_multi_blind(context: &Context) -> bool {
    context.logbook.in_use(Kind::Real).wca_event() == Some(Event::MultiBlind)
}
