//! Showing on the Cube tab what a smart cube does.
//!
//! Keys still turn the cube on the screen. If they have left it in another position, the next real
//! turn brings the real one back, and keeps only how the cube lies.

use super::activity::Transition;
use super::{Activity, CubeTab, FollowAlong};
use crate::app::action::GameAction;
use crate::app::context::{Context, Tone};
use crate::app::game::{Change, Plan, PlanStatus};
use crate::history::JumpKind;
use crate::language::tr;
use crate::puzzle::{AnyMove, AnyPuzzle, Cube, Layer, Move, Puzzle, PuzzleId, PuzzleMove};
use crate::smart_cube::{CubeEvent, Turn, grip};

impl CubeTab {
    pub(super) fn mirror(&mut self, event: &CubeEvent, context: &mut Context) {
        // These screens show something other than the user's cube.
        if let Activity::Review(_)
        | Activity::Paint(_)
        | Activity::Courses(_)
        | Activity::Basics(_)
        | Activity::Stages(_) = self.activity
        {
            return;
        }
        match (event, &self.activity) {
            (CubeEvent::Connected(_), _) if context.smart_cube.position.is_none() => {
                self.set_puzzle(PuzzleId::default(), context)
            }
            (CubeEvent::Turned(_) | CubeEvent::Jumped { .. }, Activity::FollowAlong(_)) => {
                self.follow_solution(context)
            }
            (CubeEvent::Turned(turn), _) => self.mirror_turn(turn, context),
            (CubeEvent::Jumped { cube, .. }, _) => self.show_position(cube, context),
            _ => {}
        }
    }

    /// Brings the screen to the smart cube's position, if one is connected.
    pub(super) fn show_smart_cube(&mut self, context: &mut Context) {
        if let Some(cube) = context.smart_cube.position {
            self.show_position(&cube, context);
        }
    }

    /// The smart cube's position as the screen would show it, if the screen has a 3x3x3.
    fn on_screen(&self, cube: &Cube) -> Option<AnyPuzzle> {
        let (held, cube) = (self.held()?, grip::position_in(self.cube.hold, cube));
        Some(grip::held_like(&held, &cube).into())
    }

    fn held(&self) -> Option<Cube> {
        self.game().position().as_cube()
    }

    fn show_position(&mut self, cube: &Cube, context: &mut Context) {
        let Some(position) = self
            .on_screen(cube)
            .filter(|it| it != self.game().position())
        else {
            return;
        };
        if self.activity.is_playing() {
            self.start_helping(Activity::default(), context);
        }
        let change = self.cube.game.jump(JumpKind::Entered, position, Vec::new());
        self.apply(Transition::Changed(change), context);
    }

    /// The move that a lesson or a hint asks for, even while the cube has left it.
    fn wanted_move(&self) -> Option<(Move, PlanStatus)> {
        let plan = match &self.activity {
            Activity::Lesson(lesson) => lesson.plan(),
            _ => self.hint()?,
        };
        Some((plan.remaining().first()?.as_move()?, plan.status()))
    }

    fn mirror_turn(&mut self, turn: &Turn, context: &mut Context) {
        let last = self.last_real_turn.take();
        // A key may have made the move on the screen first.
        let is_shown = |it: AnyPuzzle| it == *self.game().position();
        if self.on_screen(&turn.cube).is_none_or(is_shown) {
            return;
        }
        self.show_position(&turn.cube.after([turn.mv.inverse()]), context);
        // The cube cannot feel a rotation, so one that was asked for counts as made.
        while let Some((mv, PlanStatus::Following)) = self.wanted_move()
            && mv.is_rotation()
            && !self.cube.tutor.is_planning()
        {
            let change = self.cube.game.mirror(mv.into(), context.pace());
            self.apply(Transition::Changed(change), context);
        }
        if let Some(change) = self.make_turn(turn, last, context) {
            self.apply(Transition::Changed(change), context);
        }
    }

    /// `last` is the real turn before this one, with its time, if that may be half of a slice.
    fn make_turn(
        &mut self,
        turn: &Turn,
        last: Option<(Move, u64)>,
        context: &mut Context,
    ) -> Option<Change<AnyMove>> {
        let mv = grip::as_held(&self.held()?, grip::turn_in(self.cube.hold, turn.mv));
        let (wanted, pace) = (self.wanted_move().map(|it| it.0.layer()), context.pace());
        let game = &mut self.cube.game;
        let made = game.last_move().and_then(AnyMove::as_move);
        if turn.is_taking_back && made == Some(mv.inverse()) {
            return game.update(GameAction::Undo, context);
        }
        let slice = last
            .filter(|it| Some(it.0) == made)
            .and_then(|(first, ms)| {
                let is_together = u128::from(turn.ms.abs_diff(ms)) <= grip::SLICE_TIME.as_millis();
                grip::slice_of(first, mv)
                    .filter(|it| wanted.map_or(is_together, |layer| layer == it.layer()))
            });
        Some(match (slice, wanted) {
            (Some(slice), _) => game.mirror_instead(slice.into(), pace),
            // A wide move is reported as a turn of the opposite face.
            (None, Some(wide @ Layer::Wide(face)))
                if mv.layer() == Layer::Face(face.opposite()) =>
            {
                game.mirror(Move::new(wide, mv.amount()).into(), pace)
            }
            (None, _) => {
                self.last_real_turn = Some((mv, turn.ms));
                game.mirror(mv.into(), pace)
            }
        })
    }

    /// Steps through the solution that is being followed, or finds a new one after a wrong turn.
    fn follow_solution(&mut self, context: &mut Context) {
        let position = context.smart_cube.position;
        let Some(position) = position.and_then(|it| self.on_screen(&it)) else {
            return;
        };
        let history = self.game().history();
        let next = history
            .step(history.cursor() + 1)
            .and_then(|it| it.as_move());
        let mut plan = Plan::new(history.position().clone(), Vec::from_iter(next));
        plan.follow(&position, None, &context.keys);
        let next = match (plan.status(), plan.done()) {
            (PlanStatus::Strayed, _) => {
                self.cube.game.jump(JumpKind::Entered, position, Vec::new());
                let text = tr!("Here is a new solution, from your puzzle as it is");
                context.say(Tone::Plain, text);
                FollowAlong::start(&mut self.cube.game, context)
            }
            (_, 1) => self.cube.play(GameAction::Forward, context),
            _ => Transition::Stay,
        };
        self.apply(next, context);
    }
}
