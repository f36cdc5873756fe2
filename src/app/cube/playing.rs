//! Turning the cube, and what follows from a change of its position.

use std::time::Duration;

use super::attempt::{self, Attempt};
use super::camera::Viewpoint;
use super::hints::Hints;
use super::{Activity, CubeTab, link};
use crate::app::action::{Action, Copied};
use crate::app::clock::ABANDONED;
use crate::app::context::{Context, Tone};
use crate::app::game::{self, Change, Game, Playback};
use crate::app::task::Task;
use crate::config::View;
use crate::history::{Changes, JumpKind};
use crate::notation::{self, NotationError};
use crate::puzzle::{Color, Cube, Face, Hold, Move, Puzzle, looks_like_facelets};
use crate::text::counted;
use crate::timing::{Kind, Solve};

const PAUSE_BEFORE_REPLAY: Duration = Duration::from_millis(700);

impl CubeTab {
    /// Takes up a game. `hold` is the one with which it was saved, unless the user has set one.
    pub(in crate::app) fn resume(&mut self, game: Game<Cube>, hold: Option<Hold>) {
        let cube = *game.position();
        // A cube left half solved with white down is most likely in the middle of a lesson.
        let is_white_down = self.hold.color(cube.centre(Face::D)) == Color::White;
        self.has_read_basics = is_white_down && !cube.is_solved() && game.last_move().is_some();
        // Another hold would recolour a real cube that is still being solved.
        if game.history().anchor().kind == JumpKind::Entered && !cube.is_solved() {
            self.hold = hold.unwrap_or(self.hold);
        }
        self.game = game;
    }

    pub(in crate::app) fn take_changes(&mut self) -> Option<Changes> {
        self.game.take_changes()
    }

    pub(in crate::app) fn replay(&mut self, solve: &Solve, context: &mut Context) {
        let Some((scramble, log)) = solve.replay() else {
            return;
        };
        let start = context.now.instant + PAUSE_BEFORE_REPLAY;
        self.game.scramble(scramble);
        self.game
            .lay(&Vec::from_iter(log.iter().map(|timed| timed.mv)).into());
        self.game.replay(
            log.iter().map(|it| Duration::from_millis(it.ms.into())),
            start,
        );
        let (time, undo) = (solve.show(), context.keys.label(Action::Undo));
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
            A::Hint | A::Solve => self.help(action, context),
            A::Copy(Copied::Link) => {
                self.link = Some(context.compute(link::maker(self.game.history(), self.hold)));
            }
            A::Cancel => self.cancel(context),
            A::View => next_view(context),
            A::OrbitHome => self.swing_to(Viewpoint::HOME, context),
            A::Scramble => self.awaits_scramble = true,
            A::Tutor if self.has_read_basics => self.start_lesson(context),
            A::Tutor | A::Basics => self.open_basics(0, context),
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
        if matches!(self.activity, Activity::Paint) || looks_like_facelets(text) {
            self.enter_facelets(text, context);
            return Ok(());
        }
        let algorithm = notation::read::<Cube>(text)?;
        if algorithm.moves().is_empty() {
            context.refuse(game::NO_MOVES);
        } else if matches!(self.activity, Activity::Basics(_)) {
            context.refuse("Moves cannot be played here");
        } else {
            self.finish_playback(context);
            self.stop_timing();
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
        self.dealer.prepare((), context);
        if self.awaits_scramble
            && let Some(scramble) = self.dealer.take((), context)
        {
            self.awaits_scramble = false;
            let change = self.game.scramble(scramble.clone());
            self.follow(&change, context);
            if self.is_playing() {
                context.open_logbook();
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
    pub(super) fn follow(&mut self, change: &Change<Move>, context: &mut Context) {
        if self.game.is_victory(change) {
            let moves = counted(self.game.history().turns(), "move");
            context.say(Tone::Good, format!("Solved in {moves}!"));
            context.celebrate();
        }
        let is_solved = self.game.position().is_solved();
        match &mut self.activity {
            Activity::Free(hints) => hints.follow(&self.game, change, context),
            Activity::Replay { .. } if self.game.playback().is_some_and(Playback::is_replay) => {}
            Activity::Replay { solve, .. } => {
                if is_solved {
                    context.say(Tone::Good, attempt::summary(solve));
                }
                self.free();
            }
            _ if *change == Change::None => {}
            Activity::Timed(attempt) if *change != Change::Jumped => {
                attempt.follow(change, is_solved, context.now.instant);
                if is_solved {
                    let solve = attempt.finish(context);
                    self.record(solve, context);
                }
            }
            Activity::Timed(_) | Activity::Finished(_) => self.free(),
            Activity::Lesson(_) => self.follow_lesson(change, context),
            Activity::Paint | Activity::Basics(_) => {}
        }
    }

    fn record(&mut self, solve: Solve, context: &mut Context) {
        let summary = attempt::summary(&solve);
        let (key, bests) = context.keep_solve(Kind::Virtual, solve);
        self.activity = Activity::Finished(key);
        let lines: Vec<String> = [summary].into_iter().chain(bests).collect();
        context.say(Tone::Good, lines.join("\n"));
    }

    /// A solve that was helped is not recorded.
    fn stop_timing(&mut self) {
        if matches!(self.activity, Activity::Timed(_)) {
            self.free();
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
