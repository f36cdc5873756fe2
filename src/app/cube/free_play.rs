//! Turning the cube with no clock, and its hints and solutions, which a job searches for.

use super::activity::{ActivityState, Transition};
use super::state::CubeState;
use crate::app::action::GameAction;
use crate::app::context::Context;
use crate::app::game::{Change, Game, Plan, PlanStatus};
use crate::app::task::Task;
use crate::puzzle::{Size, SizedCube, SizedMove};
use crate::solve::refine_sized;

#[derive(Default)]
pub struct FreePlay {
    plan: Option<Plan<SizedCube>>,
    /// The last solution that was found. After a wrong move, the hint leads back to it.
    known: Option<Plan<SizedCube>>,
    /// Gives ever shorter solutions.
    search: Option<(Goal, Task<Vec<SizedMove>>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Hint,
    /// A shorter solution that begins with the hint that is shown, since that must not change.
    AfterHint(SizedMove),
    Solution {
        then_play: bool,
    },
    /// A shorter solution than the one that is queued.
    ShorterSolution,
}

impl FreePlay {
    pub const fn hint(&self) -> Option<&Plan<SizedCube>> {
        self.plan.as_ref()
    }

    /// Asks for a whole solution, or else for the next move of one.
    pub(super) fn help(
        &mut self,
        is_whole: bool,
        game: &mut Game<SizedCube>,
        context: &mut Context,
    ) {
        game.pause();
        match is_whole {
            true => self.ask_for_solution(game, context),
            false => self.ask_for_hint(game, context),
        }
    }

    fn ask_for_hint(&mut self, game: &Game<SizedCube>, context: &mut Context) {
        if self.plan.as_ref().and_then(Plan::next).is_some() {
            return;
        }
        let cube = game.position().clone();
        self.plan = self
            .way_back(game)
            .map(|moves| Plan::new(cube.clone(), moves));
        match self.plan {
            Some(_) => self.shorten(game, context),
            None => self.search(Goal::Hint, cube, context),
        }
    }

    fn ask_for_solution(&mut self, game: &mut Game<SizedCube>, context: &mut Context) {
        let hinted = self
            .plan
            .take()
            .filter(|it| it.status() == PlanStatus::Following);
        let known = hinted
            .map(|it| it.remaining().to_vec())
            .or_else(|| self.way_back(game));
        let goal = match known {
            Some(moves) => {
                self.queue(moves, game, context);
                Goal::ShorterSolution
            }
            None => Goal::Solution { then_play: false },
        };
        self.search(goal, game.position().clone(), context);
    }

    /// Whether a hint or a solution has been asked for and has not come.
    pub fn is_searching(&self) -> bool {
        matches!(self.search, Some((Goal::Hint | Goal::Solution { .. }, _)))
    }

    fn receive(
        &mut self,
        moves: Vec<SizedMove>,
        game: &mut Game<SizedCube>,
        context: &mut Context,
    ) {
        let Some((goal, _)) = &mut self.search else {
            return;
        };
        let (cube, history) = (game.position().clone(), game.history());
        match *goal {
            Goal::Hint => {
                self.plan = Some(Plan::new(cube, moves));
                self.known.clone_from(&self.plan);
                self.search = None;
                self.shorten(game, context);
            }
            Goal::AfterHint(first) => {
                let known = self.plan.as_ref().map_or(0, |plan| plan.remaining().len());
                let repeats_layer = moves
                    .first()
                    .is_some_and(|mv| mv.with_amount(first.amount()) == first);
                if moves.len() + 1 < known && !repeats_layer {
                    self.plan = Some(Plan::new(cube, [vec![first], moves].concat()));
                }
            }
            Goal::Solution { then_play } => {
                *goal = Goal::ShorterSolution;
                self.queue(moves, game, context);
                if then_play && game.play(context.now.instant) {
                    self.search = None;
                }
            }
            Goal::ShorterSolution if moves.len() < history.len() - history.cursor() => {
                game.replace_queued(&moves);
                self.known = Some(Plan::new(cube, moves));
                game.announce_solution(context);
            }
            Goal::ShorterSolution => {}
        }
    }

    fn queue(&mut self, moves: Vec<SizedMove>, game: &mut Game<SizedCube>, context: &mut Context) {
        game.queue(&moves.clone().into());
        game.announce_solution(context);
        self.known = Some(Plan::new(game.position().clone(), moves));
    }

    /// A solution that undoes the last moves and goes on with a known one. A big cube may also
    /// be undone until it is solved, since its solver would find no such short way.
    fn way_back(&self, game: &Game<SizedCube>) -> Option<Vec<SizedMove>> {
        game.way_back(|cube| match cube.size() > Size::THREE && cube.is_solved() {
            true => Some(Vec::new()),
            false => Some(self.known.as_ref()?.rest_from(cube)?.to_vec()),
        })
    }

    /// Looks for a shorter solution that begins with the hint that is shown.
    fn shorten(&mut self, game: &Game<SizedCube>, context: &mut Context) {
        let plan = self
            .plan
            .as_ref()
            .filter(|it| it.status() == PlanStatus::Following);
        // A big cube's solver starts anew each time, and seldom does better.
        if let Some(next) = plan
            .and_then(Plan::next)
            .filter(|it| it.size() <= Size::THREE)
        {
            self.search(
                Goal::AfterHint(next),
                game.position().clone().after([next]),
                context,
            );
        }
    }

    fn search(&mut self, goal: Goal, cube: SizedCube, context: &mut Context) {
        let task = context.spawn(move |reporter| {
            // The app lets no impossible cube in, and there is no other way to fail.
            let _ = refine_sized(&cube, reporter.is_cancelled, |moves| {
                reporter.send(moves.to_vec())
            });
        });
        self.search = Some((goal, task));
    }
}

impl ActivityState for FreePlay {
    fn play(
        &mut self,
        action: GameAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        if let (GameAction::Play, Some((Goal::Solution { then_play }, _))) =
            (action, &mut self.search)
        {
            *then_play = true;
            return Transition::Stay;
        }
        cube.play(action, context)
    }

    fn follow(
        &mut self,
        change: &Change<SizedMove>,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        cube.announce_victory(change, context);
        self.search = None;
        if *change != Change::None {
            cube.game.follow_hint(&mut self.plan, change, &context.keys);
            self.shorten(&cube.game, context);
        }
        Transition::Stay
    }

    fn advance(&mut self, cube: &mut CubeState, context: &mut Context) {
        while let Some(moves) = self.search.as_ref().and_then(|(_, task)| task.answer()) {
            self.receive(moves, &mut cube.game, context);
        }
    }
}
