//! What the keys that both puzzles share do to a game.

use super::motion::Turning;
use super::playable::{Playable, Refusal};
use super::{Change, Game};
use crate::app::action::{Action, Amendment, Copied, Rewrite};
use crate::app::context::{Context, Pace, Tone};
use crate::app::effect::Request;
use crate::history::{History, JumpKind, Step};
use crate::text::counted;
use crate::{notation, puzzle};

/// Whether an algorithm that is still playing must be finished before `action`.
pub const fn comes_after_playback(action: Action) -> bool {
    use Action as A;
    !matches!(
        action,
        A::Amend(_)
            | A::Undo
            | A::Redo
            | A::Back
            | A::Forward
            | A::Start
            | A::End
            | A::GoTo(_)
            | A::Play
            | A::Faster
            | A::Slower
            | A::HideMoves
            | A::View
            | A::Letters
            | A::HiddenFaces
            | A::Orbit(..)
            | A::OrbitHome
    )
}

impl<P: Playable> Game<P> {
    /// Applies one of the actions that both puzzles share, or says why it cannot.
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Change<P::Move>> {
        match action {
            Action::Faster => context.change_speed(1),
            Action::Slower => context.change_speed(-1),
            Action::Letters => context.settings.letters ^= true,
            Action::HiddenFaces => context.settings.hidden_faces ^= true,
            Action::Clear => context.request(Request::ConfirmClear),
            Action::Copy(Copied::Facelets) => context.copy(self.position().facelets()),
            Action::Copy(Copied::Moves) => self.copy_moves(context),
            Action::ClearConfirmed => {
                self.history.clear();
                context.say(Tone::Plain, "The history is cleared");
                return Some(self.jumped());
            }
            _ => {
                let change = self.change(action, context.pace());
                return change.map_err(|refusal| context.refuse(refusal)).ok();
            }
        }
        None
    }

    fn change(&mut self, action: Action, pace: Pace) -> Result<Change<P::Move>, Refusal> {
        const AT_START: Refusal = "Nothing to undo";
        const AT_END: Refusal = "No moves ahead";
        if action == Action::Undo && self.withdraw() {
            return Ok(Change::None);
        }
        let mut travel = |go: &dyn Fn(&mut History<P>), refusal: Refusal| {
            self.playback = None;
            self.travel(go, pace).ok_or(refusal)
        };
        match action {
            Action::Undo => travel(&|history| _ = history.undo(), AT_START),
            Action::Redo => travel(&|history| _ = history.redo(), AT_END),
            Action::Back => travel(&|history| _ = history.step_back(), AT_START),
            Action::Forward => travel(&|history| _ = history.step_forward(), AT_END),
            Action::Start => travel(&|history| history.go_to(0), "This is the start"),
            Action::End => travel(&|history| history.go_to(history.len()), AT_END),
            Action::GoTo(index) => travel(&|history| history.go_to(index), "You are there"),
            Action::Turn(key) => {
                let mv = self.position().keyed(key)?;
                Ok(self.turn(mv, pace))
            }
            Action::Amend(amendment) => self.amend(amendment, pace),
            Action::Play if self.playback.take().is_some() => Ok(Change::None),
            Action::Play if self.play(pace.now) => Ok(Change::None),
            Action::Play => Err("No moves ahead to play"),
            Action::Reset
                if *self.position() == self.position().to_solved()
                    && self.last_move().is_none() =>
            {
                Err("Nothing to reset")
            }
            Action::Reset => {
                Ok(self.jump(JumpKind::Reset, self.position().to_solved(), Vec::new()))
            }
            Action::Rewrite(rewrite) => self.rewrite(rewrite),
            Action::Branch if self.history.swap_branch() => Ok(self.jumped()),
            Action::Branch => Err("No moves have been set aside"),
            _ => Err("That does nothing here"),
        }
    }

    /// Says so if there is nothing to solve.
    pub fn refuse_if_solved(&self, context: &mut Context) -> bool {
        let is_solved = self.position().is_solved();
        if is_solved {
            let scramble = context.keys.label(Action::Scramble);
            context.refuse(format!("It is solved already: {scramble} scrambles it"));
        }
        is_solved
    }

    pub fn announce_solution(&self, context: &mut Context) {
        let [play, step] = context.labels([Action::Play, Action::Forward]);
        let moves = counted(self.history.len() - self.history.cursor(), "move");
        let text = format!("A solution of {moves} lies ahead: {play} plays it, {step} steps");
        context.say(Tone::Plain, text);
    }

    /// With no moves made since a scramble, the moves are the scramble's.
    fn copy_moves(&self, context: &mut Context) {
        let moves = match self.history.step(self.history.cursor()) {
            Some(Step::Jump(jump)) => jump.moves.clone(),
            _ => self.history.moves(),
        };
        match moves.is_empty() {
            true => context.refuse("There are no moves to copy"),
            false => context.copy(notation::write(&moves)),
        }
    }

    fn amend(&mut self, amendment: Amendment, pace: Pace) -> Result<Change<P::Move>, Refusal> {
        let typed = self.typed.clone();
        let (before, typed) = typed.ok_or("That changes the move just typed: type one first")?;
        let mut moves = before.amended(typed, amendment)?;
        let (old, mv) = (self.position().clone(), moves[0]);
        // The flat cube's half turn is two pushes, which a later prime must not halve.
        if old != before.clone().after([typed]) {
            moves = vec![mv, mv];
        }
        self.history.amend(&moves);
        self.typed = Some((before, mv));

        let base = self.position().clone();
        if let Some(mv) = base.move_to(&old, mv) {
            let turning = Turning {
                base,
                mv,
                is_backwards: true,
            };
            self.motion.show(&[turning], pace.now, pace.turn);
        }
        Ok(Change::Amended(mv))
    }

    fn rewrite(&mut self, rewrite: Rewrite) -> Result<Change<P::Move>, Refusal> {
        let old = self.history.moves();
        let new = match rewrite {
            _ if old.is_empty() => return Err("There are no moves to change"),
            Rewrite::Invert => puzzle::invert(&old),
            Rewrite::Mirror => puzzle::mirror(&old),
            Rewrite::Simplify => puzzle::simplify(&old),
        };
        if new == old {
            return Err("That leaves the moves as they are");
        }
        self.history.rewrite(&new);
        Ok(self.jumped())
    }
}
