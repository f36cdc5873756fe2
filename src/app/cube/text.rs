//! What can be pasted on the Cube tab, or typed after `:`: moves, a whole solve, facelets or a size.

use super::activity::Transition;
use super::review::Reviewing;
use super::{Activity, CubeTab, paint};
use crate::app::context::{Context, Tone};
use crate::language::tr;
use crate::notation::{self, NotationError, Reconstruction};
use crate::puzzle::{Hold, Size, SizedCube, looks_like_facelets_of, size_of_facelets};
use crate::solve::check_sized;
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
        let size = self.cube.size();
        let is_facelets =
            matches!(self.activity, Activity::Paint(_)) || looks_like_facelets_of(text, size);
        if let Some(size) = size_of_facelets(text).or(is_facelets.then_some(size)) {
            self.take_facelets(text, size, context);
            return Ok(());
        }
        let solve = notation::read_reconstruction(text, size)?;
        let warning = solve.solve.warning();
        if !solve.setup.is_empty() || solve.size != size {
            self.take_reconstruction(solve, context);
        } else if solve.solve.moves().is_empty() {
            context.refuse(tr!("There are no moves in that"));
        } else if let Activity::Basics(_) = self.activity {
            context.refuse(tr!("Moves cannot be played here"));
        } else {
            self.prepare_for_moves(context);
            let change = self.cube.game.enter(&solve.solve, context.pace());
            self.apply(Transition::Changed(change), context);
        }
        if let Some(warning) = warning {
            context.say(Tone::Plain, warning);
        }
        Ok(())
    }

    /// Ends the activities that pasted moves would spoil.
    fn prepare_for_moves(&mut self, context: &mut Context) {
        self.finish_playback(context);
        if let Activity::Race(_) | Activity::Review(_) | Activity::Stages(_) = self.activity {
            self.start_helping(Activity::default(), context);
        }
    }

    /// Sets a pasted solve up with the colours that it was written for, and plays it.
    fn take_reconstruction(&mut self, solve: Reconstruction, context: &mut Context) {
        self.finish_playback(context);
        self.set_activity(Activity::default(), context);
        self.set_size(solve.size, context);
        self.cube.scramble_in(Hold::COMPETITION, &solve.setup);
        let start = self.game().history().cursor();
        if !solve.solve.moves().is_empty() {
            self.cube.game.enter(&solve.solve, context.pace());
            if solve.size == Size::THREE {
                let next = Reviewing::start(start, solve.times, Kind::Virtual, &self.cube, context);
                self.apply(next, context);
            }
        }
    }

    /// Takes facelets as the cube's position, or into the painter if they need correcting.
    fn take_facelets(&mut self, text: &str, size: Size, context: &mut Context) {
        let hold = self.cube.hold;
        let position = match SizedCube::from_facelets(text, size, hold) {
            Ok(position) => position,
            Err(error) => {
                return context.say(
                    Tone::Bad,
                    tr!("Those are not a cube's colours: {error}", error),
                );
            }
        };
        let verdict = check_sized(&position);
        if let (Err(impossible), true) = (&verdict, size > Size::THREE) {
            let cause = impossible.describe(hold);
            return context.say(
                Tone::Bad,
                tr!("No {size} looks like this: {cause}", size, cause),
            );
        }
        self.finish_playback(context);
        if let Activity::Race(_) = self.activity {
            self.set_activity(Activity::default(), context);
        }
        self.set_size(size, context);
        if verdict.is_ok() && !matches!(self.activity, Activity::Paint(_) | Activity::Basics(_)) {
            self.prepare_for_moves(context);
            let is_in_lesson = !self.activity.is_playing();
            let change = paint::enter_position(position, is_in_lesson, &mut self.cube, context);
            return self.apply(Transition::Changed(change), context);
        }
        self.open_painter(context);
        context.dismiss_notice();
        if let Activity::Paint(painter) = &mut self.activity {
            painter.fill(&position, hold);
        }
    }
}
