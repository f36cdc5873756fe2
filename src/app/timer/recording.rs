//! Putting a result into the session: from the clock, typed, or from a fewest-moves attempt.

use std::time::{Duration, Instant};

use super::attempt::{Attempt, Ending};
use super::solve_list::SolveList;
use super::{TimerTab, sessions};
use crate::app::action::{SolveAction, TabAction};
use crate::app::clock::Reading;
use crate::app::context::{Context, Tone};
use crate::app::effect::{Effect, Prompt, TimerPrompt};
use crate::language::tr;
use crate::text::{excerpt, narrow};
use crate::timing::{Kind, Loading, Measure, Score, Scoring, Solve, SolveKey, SolveResult};

const ATTEMPT_KEY: &str = "fewest-moves attempt";
/// A crash gives at most so much of the hour back.
const BETWEEN_SAVES: Duration = Duration::from_secs(60);

impl TimerTab {
    fn scramble(&self) -> &str {
        self.scrambles.current().unwrap_or_default()
    }

    /// A multi-blind attempt is recorded before its score is asked for, so that nothing can lose it.
    pub(super) fn record(&mut self, reading: Reading, context: &mut Context) {
        let solve = Solve {
            phases: reading.phases,
            ..Solve::timed(
                reading.ms,
                reading.penalty,
                context.now.date,
                self.scramble(),
            )
        };
        let (key, bests) = context.logbook.add(Kind::Real, solve);
        if let Some(cubes) = self.scrambles.cubes() {
            context.prompt(Prompt::Timer(TimerPrompt::Score(key, cubes as u8)), "");
            if reading.ms >= Score::time_limit_ms(cubes) {
                context.effect(Effect::Bell);
            }
        }
        self.show_new_solve(&bests, context);
    }

    pub(super) fn record_typed(&mut self, text: &str, context: &mut Context) -> Result<(), String> {
        sessions::require_real(context)?;
        let rules = context.logbook.rules();
        let result = rules.read(text)?;
        if rules.is_unranked(result) {
            return Err(rules.not_a_result(text));
        }
        let solve = Solve::typed(result, context.now.date, self.scramble());
        let (_, bests) = context.logbook.add_typed(Kind::Real, solve);
        self.show_new_solve(&bests, context);
        Ok(())
    }

    pub(super) fn show_new_solve(&mut self, bests: &[Measure], context: &mut Context) {
        context.logbook.show(Kind::Real);
        self.list = SolveList::default();
        self.scrambles.go_to_new();
        announce(bests, context);
    }

    pub(super) fn start_attempt(&mut self, context: &mut Context) {
        let Some(scramble) = self.scrambles.current() else {
            return context.refuse(tr!("The scramble is not ready yet"));
        };
        self.attempt = Attempt::start(context.logbook.shown().key, scramble, context);
        // The session has to be stored, for the attempt to come back to it.
        context.logbook.select(context.logbook.shown().key);
        self.save_attempt(context);
    }

    pub(super) fn update_attempt(&mut self, action: TabAction, context: &mut Context) {
        match self.attempt.as_mut().and_then(|it| it.update(action)) {
            Some(Ending::HandIn) => self.hand_in(None, context),
            Some(Ending::Discard) => {
                self.take_attempt(context);
                self.scrambles.go_to_new();
                context.say(Tone::Plain, tr!("The attempt is not recorded"));
            }
            Some(Ending::GoOn) | None => self.save_attempt(context),
        }
    }

    /// Resumes the attempt of an earlier run once the store has answered, and lets its hour pass.
    pub(super) fn advance_attempt(&mut self, context: &mut Context) {
        let now = context.now.instant;
        if self.preferences.have_come()
            && context.logbook.listing() == Loading::Done
            && !std::mem::replace(&mut self.has_looked_for_attempt, true)
            && self.attempt.is_none()
            && let Some(attempt) =
                Attempt::resume(self.preferences.get(ATTEMPT_KEY).unwrap_or(""), now)
        {
            context.logbook.select(attempt.session);
            context.say(Tone::Plain, tr!("Your attempt goes on where you left it"));
            self.attempt = Some(attempt);
        }
        if self.attempt.as_mut().is_some_and(|it| it.advance(context)) {
            self.hand_in(Some(tr!("The hour is over.")), context);
        }
        if self
            .attempt_saved_at
            .is_none_or(|at| now >= at + BETWEEN_SAVES)
        {
            self.save_attempt(context);
        }
    }

    /// An attempt's warning and its end come on whichever tab is in front.
    pub fn next_alarm(&self, now: Instant) -> Option<Instant> {
        Some(self.attempt.as_ref()?.next_tick(now, BETWEEN_SAVES))
    }

    pub fn save_attempt(&mut self, context: &Context) {
        if let Some(attempt) = &self.attempt {
            let saved = attempt.save(context.now.instant);
            self.preferences
                .set(ATTEMPT_KEY, &saved, context.logbook.outbox());
            self.attempt_saved_at = Some(context.now.instant);
        }
    }

    fn take_attempt(&mut self, context: &Context) -> Option<Attempt> {
        self.preferences
            .set(ATTEMPT_KEY, "", context.logbook.outbox());
        self.attempt.take()
    }

    fn hand_in(&mut self, opening: Option<String>, context: &mut Context) {
        let Some(attempt) = self.take_attempt(context) else {
            return;
        };
        context.logbook.select(attempt.session);
        let (_, bests) = context.logbook.add(Kind::Real, attempt.solve());
        self.show_new_solve(&[], context);
        let count = attempt.solution().moves().len();
        let (tone, verdict) = match attempt.fault() {
            Some(fault) => (Tone::Bad, tr!("Your attempt is a DNF. {fault}", fault)),
            None => (
                Tone::Good,
                tr!("Solved in {n} move." | "Solved in {n} moves." % count),
            ),
        };
        let sentences = [opening, Some(verdict), context.name_bests(&bests)];
        context.say(
            tone,
            Vec::from_iter(sentences.into_iter().flatten()).join(" "),
        );
    }
}

/// Whether Space begins a fewest-moves attempt, and not the clock.
pub fn is_fewest_moves(context: &Context) -> bool {
    context.logbook.shown().kind == Kind::Real
        && context.logbook.rules().scoring() == Scoring::Moves
}

/// Takes `4` or `4/5` as the score of an attempt with so many `cubes`.
pub fn set_score(
    key: SolveKey,
    cubes: u8,
    text: &str,
    context: &mut Context,
) -> Result<(), String> {
    if text.is_empty() {
        let key = context.keys.label(SolveAction::EditTime);
        context.say(
            Tone::Plain,
            tr!("The attempt has no score yet. Press {key} to add it", key),
        );
        return Ok(());
    }
    let plain = String::from_iter(text.chars().map(narrow));
    let score = match plain.parse() {
        Ok(solved) => Score::new(solved, cubes),
        Err(_) => Score::split(&plain).0,
    };
    let (Some(_), Some(solve)) = (score, context.logbook.solve(key)) else {
        let text = excerpt(text);
        return Err(tr!(
            "\"{text}\" is not a number of cubes from 0 to {cubes}",
            text,
            cubes
        ));
    };
    let result = SolveResult {
        score,
        ..solve.result()
    };
    context.logbook.set_result(key, result);
    announce(&context.logbook.table().stats().personal_bests(), context);
    Ok(())
}

fn announce(bests: &[Measure], context: &mut Context) {
    if let Some(bests) = context.name_bests(bests) {
        context.say(Tone::Good, bests);
    }
}
