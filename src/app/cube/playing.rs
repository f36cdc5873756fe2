//! Turning the cube, and what follows from a change of its position.

use std::time::Duration;

use super::attempt::{self, Attempt};
use super::camera::Viewpoint;
use super::hands::Hands;
use super::hints::Hints;
use super::{Activity, CubeTab, link};
use crate::app::action::{Action, Copied};
use crate::app::clock::ABANDONED;
use crate::app::context::{Context, Tone};
use crate::app::game::{self, Change, Playback};
use crate::app::task::Task;
use crate::config::{KeyMapName, View};

use crate::notation::{self, NotationError};
use crate::puzzle::{Size, SizedMove, looks_like_facelets_of, size_of_facelets};
use crate::text::counted;
use crate::timing::{Kind, Measure, Replay, Solve};

const PAUSE_BEFORE_REPLAY: Duration = Duration::from_millis(700);

impl CubeTab {
    pub(in crate::app) fn replay(&mut self, solve: &Solve, kind: Kind, context: &mut Context) {
        let Some(Replay {
            size,
            scramble,
            log,
        }) = solve.sized_replay()
        else {
            return;
        };
        let start = context.now.instant + PAUSE_BEFORE_REPLAY;
        self.show_size(size, context);
        self.game.scramble(self.as_scrambled(scramble, kind));
        self.game
            .lay(&Vec::from_iter(log.iter().map(|timed| timed.mv)).into());
        self.game.replay(
            log.iter().map(|it| Duration::from_millis(it.ms.into())),
            start,
        );
        let (time, undo) = (
            context.logbook.precision().result(solve.ms, solve.penalty),
            context.keys.label(Action::Undo),
        );
        let solve = Box::new(solve.clone());
        self.begin(Activity::Replay { solve, start }, context);
        let text = format!("Replaying {time} at its real pace: {undo} twice brings your game back");
        context.say(Tone::Plain, text);
    }

    pub(super) fn act_on_cube(&mut self, action: Action, context: &mut Context) {
        use Action as A;
        if game::comes_after_playback(action) {
            self.finish_playback(context);
        }
        if let (A::Play, Activity::Free(hints)) = (action, &mut self.activity)
            && hints.play_when_laid()
        {
            return;
        }

        match action {
            A::TurnLayers(mv) if mv.size() == self.size() => {
                let change = self.game.turn(mv, context.pace());
                self.follow(&change, context);
            }
            A::Smaller => self.resize(self.size().smaller(), context),
            A::Larger => self.resize(self.size().larger(), context),
            A::ShiftHand(..) if self.size() <= Size::THREE => {
                context.refuse("The hands move on the 4x4x4 and larger cubes")
            }
            A::ShiftHand(hand, layers) => self.hands.shift(hand, layers, self.size()),
            A::Tutor | A::Basics | A::Stages | A::Course(_)
                if self.refuse_unless_three("The tutor", context) => {}
            // A racer's thumb rests on the key, and must not throw a solve away.
            A::Scramble if self.is_racing(context) => {}
            A::Hint | A::Solve => self.help(action, context),
            A::Copy(Copied::Link) => {
                self.link = Some(context.compute(link::maker(self.game.history(), self.hold)));
            }
            A::Cancel if self.give_up_race(context) => {}
            A::Cancel => self.cancel(context),
            A::View => next_view(context),
            A::OrbitHome => self.swing_to(Viewpoint::HOME, context),
            A::Scramble => self.awaits_scramble = true,
            A::Tutor if self.has_read_basics => self.start_lesson(context),
            A::Tutor | A::Basics => self.open_basics(0, context),
            A::Review if self.refuse_unless_three("A review", context) => {}
            A::Review => self.review_last(context),
            A::Stages => {
                self.game.pause();
                let lesson = match &self.activity {
                    Activity::Lesson(lesson) => Some(lesson.mark().clone()),
                    _ => None,
                };
                self.begin(
                    Activity::Stages {
                        selected: 0,
                        lesson,
                    },
                    context,
                );
            }
            A::Course(course) => self.start_course(course, context),
            A::Colors => self.open_painter(context),
            _ => {
                if let Some(change) = self.game.act(action, context) {
                    self.follow(&change, context);
                }
            }
        }
    }

    pub(super) fn take_moves_or_facelets(
        &mut self,
        text: &str,
        context: &mut Context,
    ) -> Result<(), NotationError> {
        if let Some(size) = text.strip_prefix("size").filter(|it| it.len() < 20) {
            self.resize(size.trim().parse().ok(), context);
            return Ok(());
        }
        let is_painting = matches!(self.activity, Activity::Paint { .. });
        let of_this_size =
            (is_painting || looks_like_facelets_of(text, self.size())).then_some(self.size());
        if let Some(size) = size_of_facelets(text).or(of_this_size) {
            self.enter_facelets(text, size, context);
            return Ok(());
        }
        let solve = notation::read_reconstruction(text, self.size())?;
        if !solve.setup.is_empty() || solve.size != self.size() {
            self.finish_playback(context);
            self.take_reconstruction(solve, context);
            return Ok(());
        }
        let algorithm = solve.solve;
        if algorithm.moves().is_empty() {
            context.refuse(game::NO_MOVES);
        } else if matches!(self.activity, Activity::Basics(_)) {
            context.refuse("Moves cannot be played here");
        } else {
            self.finish_playback(context);
            self.make_way_for_moves();
            let change = self.game.enter(&algorithm, context.pace());
            self.follow(&change, context);
        }
        Ok(())
    }

    pub(super) fn finish_playback(&mut self, context: &mut Context) {
        let change = self.game.finish_playback(context.pace());
        if change != Change::None {
            self.follow(&change, context);
        }
    }

    /// Keeps a scramble ready, and makes it if it has been asked for.
    pub(super) fn deal(&mut self, context: &mut Context) {
        self.settles_at.take_if(|at| *at <= context.now.instant);
        if self.settles_at.is_none() {
            self.scrambles.prepare(self.size(), context);
        }
        if self.awaits_scramble
            && let Some(scramble) = self.scrambles.take(self.size(), context)
        {
            (self.awaits_scramble, self.hands) = (false, Hands::default());
            let change = self.game.scramble(scramble.clone());
            self.follow(&change, context);
            if self.is_playing() {
                context.open_logbook();
                context.logbook.use_size(self.size());
                self.activity = Activity::Timed(Attempt::new(scramble, context.now.instant));
            }
        }
    }

    pub(super) fn copy_link(&mut self, context: &mut Context) {
        match Task::finish(&mut self.link) {
            Some(Ok(link)) => context.copy(link),
            Some(Err(cause)) => context.say(Tone::Bad, cause),
            None => {}
        }
    }

    /// The activity hears of each change here.
    pub(super) fn follow(&mut self, change: &Change<SizedMove>, context: &mut Context) {
        if self.game.is_victory(change) && !matches!(self.activity, Activity::Review(_)) {
            let moves = counted(self.game.history().turns(), "move");
            context.say(Tone::Good, format!("Solved in {moves}!"));
            if !matches!(self.activity, Activity::Timed(_) | Activity::Replay { .. }) {
                context.celebrate_first();
            }
        }
        let is_solved = self.game.position().is_solved();
        match &mut self.activity {
            Activity::Free(hints) => hints.follow(&self.game, change, context),
            Activity::Replay { .. } if self.game.playback().is_some_and(Playback::is_replay) => {}
            Activity::Replay { solve, .. } => {
                if is_solved {
                    context.say(Tone::Good, attempt::summary(solve, context));
                }
                self.free();
            }
            _ if *change == Change::None => {}
            Activity::Review(reviewing) => {
                if reviewing.follow(self.game.history().cursor()) {
                    self.game.pause();
                }
            }
            Activity::Timed(attempt) if *change != Change::Jumped => {
                attempt.follow(change, is_solved, context.now.instant);
                if is_solved {
                    let solve = attempt.finish(self.game.position().size(), context);
                    match (attempt.is_repeat(), solve.sized_replay()) {
                        (true, Some(replay)) => {
                            self.review_stored(replay, Kind::Virtual, context);
                            context.say(Tone::Good, attempt::summary(&solve, context));
                        }
                        _ => self.record(solve, context),
                    }
                }
            }
            Activity::Timed(_) | Activity::Finished(_) => {
                self.give_up_race(context);
                self.free();
            }
            Activity::Lesson(_) => self.follow_lesson(change, context),
            Activity::Paint { .. } | Activity::Basics(_) | Activity::Stages { .. } => {}
        }
    }

    fn record(&mut self, solve: Solve, context: &mut Context) {
        let summary = attempt::summary(&solve, context);
        let (key, bests) = context.keep_solve(Kind::Virtual, solve);
        self.activity = Activity::Finished(key);
        if bests.is_some() || context.logbook.shown().solves == 1 {
            context.celebrate();
        }
        let ao5 = context.logbook.table().stats().current(Measure::Ao5);
        let ao5 = ao5.map(|it| format!("ao5 {}", context.logbook.precision().show(it)));
        let standing = Vec::from_iter(ao5.into_iter().chain(bests)).join("   ");
        let lines = [summary, standing];
        context.say(Tone::Good, lines.join("\n"));
    }

    fn is_racing(&self, context: &Context) -> bool {
        let is_running = matches!(&self.activity, Activity::Timed(it) if it.started_at().is_some());
        is_running && self.is_race(context)
    }

    /// Whether a solve is timed with the keys of someone who races.
    pub fn is_race(&self, context: &Context) -> bool {
        matches!(self.activity, Activity::Timed(_)) && context.settings.keys == KeyMapName::Cstimer
    }

    /// As in csTimer, a race that is abandoned is a DNF. Says whether there was one.
    pub(in crate::app) fn give_up_race(&mut self, context: &mut Context) -> bool {
        if let (true, Activity::Timed(attempt)) = (self.is_racing(context), &self.activity)
            && !attempt.is_repeat()
        {
            let solve = attempt.give_up(self.size(), context);
            let (key, _) = context.keep_solve(Kind::Virtual, solve);
            self.activity = Activity::Finished(key);
            context.say(Tone::Plain, "The race is abandoned, and recorded as a DNF");
            return true;
        }
        false
    }

    /// A solve that was helped is not recorded, and a review is of other moves.
    pub(super) fn make_way_for_moves(&mut self) {
        if matches!(
            self.activity,
            Activity::Timed(_) | Activity::Review(_) | Activity::Stages { .. }
        ) {
            self.activity = Activity::default();
        }
    }

    fn help(&mut self, action: Action, context: &mut Context) {
        if self.game.refuse_if_solved(context) {
            return;
        }
        self.game.pause();
        let mut hints = match std::mem::take(&mut self.activity) {
            Activity::Free(hints) => hints,
            _ => Hints::default(),
        };
        match action {
            Action::Hint => hints.ask_for_hint(&self.game, context),
            _ => hints.ask_for_solution(&mut self.game, context),
        }
        self.activity = Activity::Free(hints);
    }

    fn cancel(&mut self, context: &mut Context) {
        self.game.pause();
        match self.activity {
            Activity::Finished(_) => return,
            Activity::Timed(_) => context.say(Tone::Plain, ABANDONED),
            _ => {}
        }
        self.free();
    }
}

fn next_view(context: &mut Context) {
    if !context.can_draw_solid() {
        return context.refuse("The 3D view needs 256 colours and block characters");
    }
    let (view, name) = match context.settings.view {
        View::Both => (View::Net, "The net alone"),
        View::Net => (View::Solid, "The 3D cube alone"),
        View::Solid => (View::Both, "The net and the 3D cube, where both fit"),
    };
    context.settings.view = view;
    context.say(Tone::Quiet, name);
}
