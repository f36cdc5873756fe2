//! One puzzle in play, as both puzzles share it: its history, and what the picture makes of it.

mod footer;
mod motion;
mod plan;
mod playable;
mod playback;

use std::time::{Duration, Instant};

use super::action::{Action, Amendment, Copied, Rewrite};
use super::context::{Context, Pace, Tone};
use super::effect::Request;
use super::footer::FooterItem;
use super::keys::KeyMap;
use crate::history::{Changes, History, JumpKind, Step};
use crate::notation::{self, Algorithm};
use crate::puzzle::{self, PuzzleMove};
use crate::text::counted;
use motion::Turning;
pub use motion::{Motion, ease};
pub use plan::{Plan, Standing};
use playable::Refusal;
pub use playable::{Playable, key_move};
pub use playback::Playback;

/// Going further than this through the history at once counts as a jump.
const LONGEST_TRAVEL: usize = 256;

/// An algorithm with more moves than this is applied at once, without animation.
const LONGEST_PLAYED: usize = 500;

/// So many moves from a known way home are taken back, and not solved afresh.
const LONGEST_DETOUR: usize = 40;

/// A puzzle that was mixed by moves counts as scrambled after so many.
const MOVES_TO_MIX: usize = 8;

#[derive(Clone, Debug)]
pub struct Game<P: Playable> {
    history: History<P>,
    motion: Motion<P>,
    playback: Option<Playback>,
    /// The move that can still be amended, with the position before it.
    typed: Option<(P, P::Move)>,
    /// Whether the entry ahead displaced other moves, and nothing has happened since.
    is_just_laid: bool,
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

pub const NO_MOVES: Refusal = "There are no moves in that";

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
    pub const fn new(history: History<P>) -> Self {
        Self {
            history,
            motion: Motion::new(),
            playback: None,
            typed: None,
            is_just_laid: false,
        }
    }

    pub const fn history(&self) -> &History<P> {
        &self.history
    }

    pub const fn motion(&self) -> &Motion<P> {
        &self.motion
    }

    pub const fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    pub const fn position(&self) -> &P {
        self.history.position()
    }

    /// The move that can still be amended, with the position before it.
    pub const fn typed(&self) -> Option<&(P, P::Move)> {
        self.typed.as_ref()
    }

    /// The last step made, if it was a move.
    pub fn last_move(&self) -> Option<P::Move> {
        self.history.step(self.history.cursor())?.as_move()
    }

    pub fn take_changes(&mut self) -> Option<Changes> {
        self.history.take_changes()
    }

    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let moving = self.motion.is_moving().then_some(now);
        moving.or(self.playback.as_ref().map(Playback::due))
    }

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

    pub fn turn(&mut self, mv: P::Move, pace: Pace) -> Change<P::Move> {
        let base = self.position().clone();
        self.withdraw();
        self.history.push(&[mv]);
        (self.playback, self.typed) = (None, Some((base.clone(), mv)));
        let turning = Turning {
            base,
            mv,
            is_backwards: false,
        };
        self.motion.show(&[turning], pace.now, pace.turn);
        Change::Turned(mv)
    }

    pub fn jump(&mut self, kind: JumpKind, position: P, moves: Vec<P::Move>) -> Change<P::Move> {
        self.history.jump(kind, position, moves);
        self.jumped()
    }

    pub fn scramble(&mut self, moves: Vec<P::Move>) -> Change<P::Move> {
        let scrambled = self.position().to_solved().after(moves.iter().copied());
        self.jump(JumpKind::Scramble, scrambled, moves)
    }

    /// Lays an algorithm into the history as one entry, and plays it.
    pub fn enter(&mut self, algorithm: &Algorithm<P::Move>, pace: Pace) -> Change<P::Move> {
        self.lay(algorithm);
        self.playback = Some(Playback::entered(pace.now));
        if algorithm.moves().len() > LONGEST_PLAYED {
            return self.finish_playback(pace);
        }
        self.play_due(pace).unwrap_or(Change::None)
    }

    /// Lays an algorithm ahead, and leaves it there.
    pub fn lay(&mut self, algorithm: &Algorithm<P::Move>) {
        self.withdraw();
        self.is_just_laid = self.history.cursor() < self.history.len();
        self.history.lay(algorithm);
        (self.playback, self.typed) = (None, None);
    }

    /// Puts other moves in place of those just laid.
    pub fn replace_laid(&mut self, moves: &[P::Move]) {
        let cursor = self.history.cursor();
        self.history.step_forward();
        self.history.amend(moves);
        self.history.go_to(cursor);
    }

    /// Plays the moves ahead from `start` on, and says whether there are any.
    pub fn play(&mut self, start: Instant) -> bool {
        let is_ahead = self.history.cursor() < self.history.len();
        self.playback = is_ahead.then(|| Playback::at_speed(start));
        is_ahead
    }

    /// Plays the moves ahead, each so long after `start`.
    pub fn replay(&mut self, times: impl Iterator<Item = Duration>, start: Instant) {
        self.playback = Playback::scheduled(times.map(|time| start + time).collect());
    }

    /// Puts the cursor after so many steps, without animation.
    pub fn seek(&mut self, cursor: usize) {
        self.history.go_to(cursor);
        self.jumped();
    }

    pub fn pause(&mut self) {
        self.playback = None;
    }

    /// Makes the rest of an entered algorithm at once.
    pub fn finish_playback(&mut self, pace: Pace) -> Change<P::Move> {
        let entered = self.playback.take_if(|playback| playback.is_entered());
        let pace = Pace {
            turn: Duration::ZERO,
            ..pace
        };
        let change = entered.and_then(|_| self.travel(&|it| it.go_to(it.len()), pace));
        change.unwrap_or(Change::None)
    }

    /// Lets time pass, and makes the next move of a playback if its time has come.
    pub fn play_due(&mut self, pace: Pace) -> Option<Change<P::Move>> {
        self.motion.advance(pace.now);
        let mut playback = self.playback.take_if(|it| it.due() <= pace.now)?;
        let pace = playback.step(pace);
        let change = self.travel(&|history| _ = history.step_forward(), pace);
        self.playback = (self.history.cursor() < self.history.len()).then_some(playback);
        change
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

    /// Takes back the last few moves as far as a position for which `onward` has a way on, and
    /// goes on with that.
    pub fn way_back(&self, onward: impl Fn(&P) -> Option<Vec<P::Move>>) -> Option<Vec<P::Move>> {
        let (mut position, mut back) = (self.position().clone(), Vec::new());
        for index in (0..=self.history.cursor()).rev().take(LONGEST_DETOUR + 1) {
            if let Some(onward) = onward(&position) {
                return Some([puzzle::simplify(&back), onward].concat());
            }
            let mv = self.history.step(index)?.as_move()?.inverse();
            position.apply(mv);
            back.push(mv);
        }
        None
    }

    /// Keeps a hint in step with the puzzle, and drops one that has no more use.
    pub fn follow_hint(&self, hint: &mut Option<Plan<P>>, change: &Change<P::Move>, keys: &KeyMap) {
        hint.take_if(|_| *change == Change::Jumped || self.position().is_solved());
        if let Some(hint) = hint {
            hint.follow(self.position(), self.typed(), keys);
        }
    }

    /// `urgent` are the tab's own actions that come early, and `own` those that come late.
    pub fn footer(
        &self,
        keys: &KeyMap,
        urgent: &[(Action, &'static str)],
        own: &[(Action, &'static str)],
    ) -> Vec<FooterItem> {
        footer::items(&self.history, self.playback(), keys, [urgent, own])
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

    /// Takes away a solution that was just laid, and says whether that brought back other moves.
    fn withdraw(&mut self) -> bool {
        std::mem::take(&mut self.is_just_laid) && self.history.step_forward() && self.history.undo()
    }

    fn jumped(&mut self) -> Change<P::Move> {
        self.motion.stop();
        (self.playback, self.typed, self.is_just_laid) = (None, None, false);
        Change::Jumped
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

    /// Moves the cursor with `go` and shows the way, unless the cursor stays where it was.
    fn travel(&mut self, go: &dyn Fn(&mut History<P>), pace: Pace) -> Option<Change<P::Move>> {
        let (from, mut position) = (self.history.cursor(), self.position().clone());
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
            return Some(Change::Jumped);
        }
        passed.truncate(distance);

        let made = |mv: &P::Move| if is_forward { *mv } else { mv.inverse() };
        let turning = |mv: &P::Move| {
            let before = position.clone();
            position.apply(made(mv));
            let base = if is_forward { before } else { position.clone() };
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
