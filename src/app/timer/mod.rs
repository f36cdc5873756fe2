//! The Timer tab: timing a real cube.

mod sessions;
mod solves;

use std::time::Instant;

use super::action::{Action, Direction};
use super::clock::{Clock, Reading, Routine};
use super::context::{Context, Tone};
use super::deck::Deck;
use super::effect::{Input, Purpose};
use super::footer::FooterItem;
use super::keys::Scope;
use super::tab::TabState;
use crate::notation::{self, NotationError};
use crate::puzzle::{Cube, Move};
use crate::scramble::Dealer;
use crate::timing::{Kind, Solve, SolveKey, Summary};
use solves::Awaited;

pub struct TimerTab {
    clock: Clock,
    deck: Deck<(), Vec<Move>>,
    scramble: Option<Vec<Move>>,
    /// The chosen solve, counted from the newest.
    selected: usize,
    /// The newest solve when the tab was left, so that one made since gets chosen.
    newest: Option<SolveKey>,
    panel: Option<Panel>,
    awaited: Option<Awaited>,
    is_open: bool,
}

pub enum Panel {
    Sessions { selected: usize },
    Solve(SolveKey),
}

impl TimerTab {
    pub fn new(dealer: Dealer) -> Self {
        Self {
            clock: Clock::default(),
            deck: Deck::new(dealer, |dealer, ()| {
                dealer
                    .cube(crate::puzzle::Size::THREE)
                    .iter()
                    .flat_map(|mv| mv.as_move())
                    .collect()
            }),
            scramble: None,
            selected: 0,
            newest: None,
            panel: None,
            awaited: None,
            is_open: false,
        }
    }

    pub const fn clock(&self) -> &Clock {
        &self.clock
    }

    pub const fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    pub const fn selected(&self) -> usize {
        self.selected
    }

    /// The scramble for the next real solve. A session of another puzzle has none.
    pub fn scramble(&self, context: &Context) -> &[Move] {
        let event = context.logbook.in_use(Kind::Real).event.as_deref();
        let is_cube = event.is_none_or(|it| it.starts_with("333"));
        self.scramble
            .as_deref()
            .filter(|_| is_cube)
            .unwrap_or_default()
    }

    fn selected_solve(&self, context: &Context) -> Option<Summary> {
        let rows = context.logbook.table().rows();
        rows.iter().rev().nth(self.selected).copied()
    }

    fn record(&mut self, Reading { ms, penalty }: Reading, context: &mut Context) {
        let solve = Solve::real(ms, penalty, context.now.date, self.scramble(context));
        let (_, bests) = context.keep_solve(Kind::Real, solve);
        (self.scramble, self.selected) = (None, 0);
        if let Some(bests) = bests {
            context.say(Tone::Good, bests);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let count = context.logbook.table().rows().len();
        match action {
            Action::Cancel => {}
            Action::Timer => self.clock.click(context),
            Action::SkipScramble => self.scramble = None,
            Action::Inspection => {
                context.settings.inspection ^= true;
                let state = if context.settings.inspection {
                    "on"
                } else {
                    "off"
                };
                context.say(Tone::Plain, format!("Inspection is {state}"));
            }
            Action::Cursor(way @ (Direction::Left | Direction::Right)) => {
                self.step_session(way == Direction::Right, context);
            }
            Action::Cursor(way) => self.selected = way.in_list(self.selected, count),
            Action::Select(row) if row != self.selected => self.selected = row,
            Action::Sessions | Action::NewSession | Action::RenameSession => {
                self.open_sessions(action, context);
            }
            Action::Undo => self.undo_delete(context),
            _ => match self.selected_solve(context) {
                Some(solve) => self.act_on_selected(solve, action, context),
                None if context.logbook.is_loading() => {
                    context.refuse("The solves are still loading")
                }
                None => context.refuse("This session has no solves yet"),
            },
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
            Some(Panel::Solve(_)) => self.act_on_solve(action, context),
        }
    }

    fn advance(&mut self, context: &mut Context) {
        if !self.is_open {
            return;
        }
        let routine = match context.settings.inspection {
            true => Routine::Inspection,
            false => Routine::Plain,
        };
        if let Some(reading) = self.clock.advance(routine, context) {
            self.record(reading, context);
        }
        if self.scramble.is_none() {
            self.scramble = self.deck.take((), context);
        }
        let last = context.logbook.table().rows().len().saturating_sub(1);
        self.selected = self.selected.min(last);
        self.take_awaited(context);
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        let deadline = self.awaited.map(|it| it.deadline);
        deadline.or(self.clock.next_change(context.now.instant))
    }

    fn footer(&self, context: &Context) -> Vec<FooterItem> {
        use Action as A;
        match self.panel {
            _ if self.clock.is_busy() => return self.clock.footer(),
            Some(Panel::Sessions { .. }) => return sessions::footer(),
            Some(Panel::Solve(key)) => return solves::footer(key, context),
            None => {}
        }
        let has_solve = self.selected_solve(context).is_some();
        let verb = if context.settings.inspection {
            "inspect"
        } else {
            "start"
        };
        let mut actions = vec![(A::Timer, verb)];
        if has_solve {
            actions.extend([(A::PlusTwo, "+2"), (A::Dnf, "DNF"), (A::Accept, "open")]);
        }
        actions.extend([
            (A::Sessions, "sessions"),
            (A::Inspection, "inspection"),
            (A::SkipScramble, "next scramble"),
        ]);
        if has_solve {
            actions.extend([(A::Delete, "delete"), (A::Comment, "comment")]);
        }
        FooterItem::list(&actions)
    }

    fn take_text(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        notation::read::<Cube>(text)?;
        context.refuse("Moves are for the Cube and Flat tabs");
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
        (self.panel.is_none() || matches!(input, Input::Release(_)))
            && self.clock.intercept(input, at, Scope::Timer, context)
    }

    fn submit(
        &mut self,
        purpose: Purpose,
        text: &str,
        context: &mut Context,
    ) -> Result<(), String> {
        match purpose {
            Purpose::Comment(key) => context.logbook.set_comment(key, text),
            _ => self.name_session(purpose, text, context)?,
        }
        Ok(())
    }

    fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    fn is_timing(&self) -> bool {
        self.clock.is_busy()
    }

    fn wants_releases(&self) -> bool {
        true
    }
}

fn newest(context: &Context) -> Option<SolveKey> {
    Some(context.logbook.table().rows().last()?.key)
}
