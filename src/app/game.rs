//! One puzzle in play: its history, and what the picture and the hints make of it.

use std::time::{Duration, Instant};

use super::motion::{Motion, Turning};
use super::playback::Playback;
use super::{Action, Amendment, Plan, Playable, Rewrite};
use crate::history::{History, JumpKind};
use crate::puzzle::{self, PuzzleMove};

/// Going further than this through the history at once counts as a jump.
const LONGEST_TRAVEL: usize = 256;

/// A puzzle that was mixed by moves counts as scrambled after so many.
const MOVES_TO_MIX: usize = 8;

#[derive(Clone, Debug)]
pub struct Game<P: Playable> {
    pub history: History<P>,
    pub motion: Motion<P>,
    pub playback: Option<Playback>,
    pub hint: Option<Plan<P>>,
    /// The move that can still be amended, with the position before it.
    pub typed: Option<(P, P::Move)>,
    /// Whether the entry ahead displaced other moves, and nothing has happened since.
    pub(super) is_just_laid: bool,
}

/// The time, and how fast things move.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub now: Instant,
    /// How long a turn takes to show, which is zero with animation off.
    pub turn: Duration,
    /// The time from one move to the next in playback.
    pub beat: Duration,
}

/// What an action did to the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change<M> {
    None,
    Turned(M),
    /// The move just typed became this one.
    Amended(M),
    /// The history was stepped through, which came to making these moves.
    Travelled {
        moves: Vec<M>,
        is_forward: bool,
    },
    Jumped,
}

/// Why an action did nothing.
pub type Refusal = &'static str;

impl<P: Playable> Game<P> {
    pub const fn new(history: History<P>) -> Self {
        Self {
            history,
            motion: Motion::new(),
            playback: None,
            hint: None,
            typed: None,
            is_just_laid: false,
        }
    }

    pub const fn position(&self) -> P {
        *self.history.position()
    }

    /// The last step made, if it was a move.
    pub fn last_move(&self) -> Option<P::Move> {
        self.history.step(self.history.cursor())?.as_move()
    }

    /// Applies one of the actions that both puzzles share.
    pub fn act(&mut self, action: Action, pace: Pace) -> Result<Change<P::Move>, Refusal> {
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
            Action::Turn(mv) => {
                let mv = P::keyed(mv).ok_or("The flat cube has only U, R, L and B")?;
                Ok(self.turn(mv, pace))
            }
            Action::Amend(amendment) => self.amend(amendment, pace),
            Action::Play => self.toggle_playback(pace).map(|()| Change::None),
            Action::Reset if self.position() == P::SOLVED && self.last_move().is_none() => {
                Err("Nothing to reset")
            }
            Action::Reset => Ok(self.jump(JumpKind::Reset, P::SOLVED, Vec::new())),
            Action::Rewrite(rewrite) => self.rewrite(rewrite),
            Action::Branch if self.history.swap_branch() => Ok(self.jumped()),
            Action::Branch => Err("No moves have been set aside"),
            _ => Err("That does nothing here"),
        }
    }

    pub fn jump(&mut self, kind: JumpKind, position: P, moves: Vec<P::Move>) -> Change<P::Move> {
        self.history.jump(kind, position, moves);
        self.jumped()
    }

    pub fn scramble(&mut self, moves: Vec<P::Move>) -> Change<P::Move> {
        self.jump(
            JumpKind::Scramble,
            P::SOLVED.after(moves.iter().copied()),
            moves,
        )
    }

    pub fn clear(&mut self) -> Change<P::Move> {
        self.history.clear();
        self.jumped()
    }

    /// Whether `change` was a turn that solved a scrambled puzzle.
    pub fn is_victory(&self, change: &Change<P::Move>) -> bool {
        let is_turn = match change {
            Change::Turned(_) | Change::Amended(_) => true,
            Change::Travelled { is_forward, .. } => *is_forward,
            Change::None | Change::Jumped => false,
        };
        let (history, cursor) = (&self.history, self.history.cursor());
        let was_mixed = || {
            history.turns() > MOVES_TO_MIX
                && (cursor - MOVES_TO_MIX..cursor).all(|at| !history.position_at(at).is_solved())
        };
        is_turn
            && self.position().is_solved()
            && (history.is_scrambled_at(cursor - 1) || was_mixed())
    }

    /// Takes away a solution that was just laid, and says whether that brought back other moves.
    pub(super) fn withdraw(&mut self) -> bool {
        std::mem::take(&mut self.is_just_laid) && self.history.step_forward() && self.history.undo()
    }

    fn jumped(&mut self) -> Change<P::Move> {
        self.is_just_laid = false;
        self.motion.stop();
        (self.playback, self.hint, self.typed) = (None, None, None);
        Change::Jumped
    }

    fn turn(&mut self, mv: P::Move, pace: Pace) -> Change<P::Move> {
        let base = self.position();
        self.withdraw();
        self.history.push(&[mv]);
        (self.playback, self.typed) = (None, Some((base, mv)));
        let turning = Turning {
            base,
            mv,
            is_backwards: false,
        };
        self.motion.show(&[turning], pace.now, pace.turn);
        Change::Turned(mv)
    }

    fn amend(&mut self, amendment: Amendment, pace: Pace) -> Result<Change<P::Move>, Refusal> {
        let (before, typed) = self
            .typed
            .ok_or("That changes the move just typed: type one first")?;
        let mut moves =
            P::amended(typed, amendment).ok_or("Only a face of the cube can be wide")?;
        let (old, mv) = (self.position(), moves[0]);
        // The flat cube's half turn is two pushes, which a later prime must not halve.
        if old != before.after([typed]) {
            moves = vec![mv, mv];
        }
        self.history.amend(&moves);
        self.typed = Some((before, mv));

        let base = self.position();
        if let Some(mv) = P::all_moves().find(|&mv| base.after([mv]) == old && base != old) {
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

    /// Moves the cursor with `go` and shows the way, unless the cursor stays where it was.
    pub(super) fn travel(
        &mut self,
        go: &dyn Fn(&mut History<P>),
        pace: Pace,
    ) -> Option<Change<P::Move>> {
        let (from, mut position) = (self.history.cursor(), self.position());
        // Undo may swap the steps just left for others, so they are noted first.
        let behind = self.moves_at((1..=from).rev().take(LONGEST_TRAVEL));
        go(&mut self.history);
        let to = self.history.cursor();
        let (is_forward, distance) = (to > from, to.abs_diff(from));
        if distance == 0 {
            return None;
        }
        (self.typed, self.is_just_laid) = (None, false);
        let mut passed = match is_forward {
            true => self.moves_at((from + 1..=to).take(LONGEST_TRAVEL)),
            false => behind,
        };
        if passed.len() < distance {
            self.motion.stop();
            self.hint = None;
            return Some(Change::Jumped);
        }
        passed.truncate(distance);

        let made = |mv: &P::Move| if is_forward { *mv } else { mv.inverse() };
        let turning = |mv: &P::Move| {
            let before = position;
            position.apply(made(mv));
            let base = if is_forward { before } else { position };
            Turning {
                base,
                mv: *mv,
                is_backwards: !is_forward,
            }
        };
        let turnings: Vec<_> = passed.iter().map(turning).collect();
        self.motion
            .show(&turnings, pace.now, pace.turn * distance.min(5) as u32);
        let moves = passed.iter().map(made).collect();
        Some(Change::Travelled { moves, is_forward })
    }

    /// The moves at these steps, up to the first jump.
    fn moves_at(&self, steps: impl Iterator<Item = usize>) -> Vec<P::Move> {
        steps
            .map_while(|at| self.history.step(at)?.as_move())
            .collect()
    }
}
