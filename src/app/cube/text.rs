//! What can be pasted on the Cube tab, or typed after `:`: moves, a whole solve, facelets or the
//! name of a puzzle.

use super::activity::Transition;
use super::review::Reviewing;
use super::{Activity, CubeTab, paint};
use crate::app::context::{Context, Tone};
use crate::language::tr;
use crate::notation::{self, Algorithm, NotationError, Reconstruction};
use crate::puzzle::{
    AnyMove, AnyPuzzle, Hold, Size, SizedCube, looks_like_facelets_of, size_of_facelets,
};
use crate::solve::check_any;
use crate::timing::Kind;

impl CubeTab {
    pub(super) fn take_moves_or_facelets(
        &mut self,
        text: &str,
        context: &mut Context,
    ) -> Result<(), NotationError> {
        if let Some(size) = text.strip_prefix("size").filter(|it| it.len() < 20) {
            self.resize(size.trim().parse().ok(), context);
            return Ok(());
        }
        // A bare number is more likely a slip than a size.
        if let Some(puzzle) = text.parse().ok().filter(|_| text.trim().len() > 2) {
            self.show_puzzle(puzzle, context);
            return Ok(());
        }
        if let Some(position) = self.read_facelets(text) {
            match position {
                Ok(position) => self.take_position(position, context),
                Err(message) => context.say(Tone::Bad, message),
            }
            return Ok(());
        }
        let (position, size) = (self.game().position(), self.cube.size());
        // A link says which cube it is for.
        let is_for_cube = size.is_some() || text.contains("://");
        let solve =
            is_for_cube.then(|| notation::read_reconstruction(text, size.unwrap_or_default()));
        // Any other link may be for this puzzle.
        let solve = solve.filter(|solve| solve.is_ok() || size.is_some());
        let warning = match solve.transpose()? {
            Some(solve) if !solve.setup.is_empty() || Some(solve.size) != size => {
                let warning = solve.solve.warning();
                self.take_reconstruction(solve, context);
                warning
            }
            Some(solve) => self.take_moves(&solve.solve.map(AnyMove::from), context),
            None => {
                // The moves come after those that are still being played, and must not be blocked there.
                let history = self.game().history();
                let is_playing = self.game().playback().is_some_and(|it| it.is_entered());
                let start = if is_playing {
                    &history.position_at(history.len())
                } else {
                    position
                };
                self.take_moves(
                    &notation::read_in(context.settings.notation, start, text)?,
                    context,
                )
            }
        };
        if let Some(warning) = warning {
            context.say(Tone::Plain, warning);
        }
        Ok(())
    }

    /// Gives the algorithm's warning, if it has one.
    fn take_moves(
        &mut self,
        algorithm: &Algorithm<AnyMove>,
        context: &mut Context,
    ) -> Option<String> {
        if algorithm.moves().is_empty() {
            context.refuse(tr!("That text has no moves in it"));
        } else if let Activity::Basics(_) = self.activity {
            context.refuse(tr!("Moves cannot be played here"));
        } else {
            self.prepare_for_moves(context);
            let change = self.cube.game.enter(algorithm, context.pace());
            self.apply(Transition::Changed(change), context);
        }
        algorithm.warning()
    }

    /// Ends the activities that pasted moves would spoil.
    fn prepare_for_moves(&mut self, context: &mut Context) {
        self.finish_playback(context);
        if let Activity::Race(_)
        | Activity::Review(_)
        | Activity::Courses(_)
        | Activity::Stages(_)
        | Activity::FollowAlong(_) = self.activity
        {
            self.start_helping(Activity::default(), context);
        }
    }

    /// Sets a pasted solve up with the colours that it was written for, and plays it.
    fn take_reconstruction(&mut self, solve: Reconstruction, context: &mut Context) {
        self.finish_playback(context);
        self.set_activity(Activity::default(), context);
        self.set_puzzle(solve.size.into(), context);
        let setup = Vec::from_iter(solve.setup.into_iter().map(AnyMove::from));
        self.cube.scramble_in(Hold::COMPETITION, &setup);
        let start = self.game().history().cursor();
        if !solve.solve.moves().is_empty() {
            self.cube
                .game
                .enter(&solve.solve.map(AnyMove::from), context.pace());
            if solve.size == Size::THREE {
                let next = Reviewing::start(start, solve.times, Kind::Virtual, &self.cube, context);
                self.apply(next, context);
            }
        }
    }

    /// The position, or why there is none, if `text` is meant as facelets.
    fn read_facelets(&self, text: &str) -> Option<Result<AnyPuzzle, String>> {
        let (position, is_painting) = (
            self.game().position(),
            matches!(self.activity, Activity::Paint(_)),
        );
        let size = match self.cube.size() {
            Some(size) => size_of_facelets(text)
                .or((is_painting || looks_like_facelets_of(text, size)).then_some(size))?,
            None if is_painting || position.looks_like_facelets(text) => {
                let fault = |error| tr!("Those facelets cannot be used: {error}", error);
                return Some(position.with_facelets(text).map_err(fault));
            }
            None => size_of_facelets(text)?,
        };
        let cube = SizedCube::from_facelets(text, size, self.cube.hold).map(AnyPuzzle::from);
        Some(cube.map_err(|error| tr!("Those are not a cube's colours: {error}", error)))
    }

    /// Takes a position as the puzzle's, or into the painter if it needs correcting.
    fn take_position(&mut self, position: AnyPuzzle, context: &mut Context) {
        let (puzzle, verdict) = (position.id(), check_any(&position));
        self.finish_playback(context);
        if let Activity::Race(_) = self.activity {
            self.set_activity(Activity::default(), context);
        }
        self.set_puzzle(puzzle, context);
        if verdict.is_ok() && !matches!(self.activity, Activity::Paint(_) | Activity::Basics(_)) {
            self.prepare_for_moves(context);
            let is_in_lesson = !self.activity.is_playing();
            let change = paint::enter_position(position, is_in_lesson, &mut self.cube, context);
            return self.apply(Transition::Changed(change), context);
        }
        self.open_painter(context);
        context.dismiss_notice();
        if let Activity::Paint(painter) = &mut self.activity {
            painter.fill(&position);
        }
    }
}
