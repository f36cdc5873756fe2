//! Hints and whole solutions, which come from a search on another thread.

use crate::app::context::Context;
use crate::app::game::{Change, Game, Plan, Standing};
use crate::app::task::Task;
use crate::puzzle::{Cube, Move, Puzzle};
use crate::solve::refine;

#[derive(Default)]
pub struct Hints {
    plan: Option<Plan<Cube>>,
    /// Gives ever shorter solutions.
    search: Option<(Goal, Task<Vec<Move>>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Hint,
    /// A shorter way on from the hint that is shown, which must not change under the user's hand.
    AfterHint(Move),
    Solution {
        then_play: bool,
    },
    /// A shorter solution than the one laid ahead.
    ShorterSolution,
}

impl Hints {
    pub const fn plan(&self) -> Option<&Plan<Cube>> {
        self.plan.as_ref()
    }

    pub(super) fn ask_for_hint(&mut self, game: &Game<Cube>, context: &mut Context) {
        if self.plan.as_ref().and_then(Plan::next).is_none() {
            self.plan = None;
            self.search(Goal::Hint, *game.position(), context);
        }
    }

    pub(super) fn ask_for_solution(&mut self, game: &mut Game<Cube>, context: &mut Context) {
        self.search(
            Goal::Solution { then_play: false },
            *game.position(),
            context,
        );
        if let Some(plan) = self
            .plan
            .take()
            .filter(|it| it.standing() == Standing::Following)
        {
            self.receive(plan.remaining().to_vec(), game, context);
        }
    }

    /// Has a solution that is still on its way played when it comes, if there is one.
    pub(super) const fn play_when_laid(&mut self) -> bool {
        let Some((Goal::Solution { then_play }, _)) = &mut self.search else {
            return false;
        };
        *then_play = true;
        true
    }

    pub(super) fn advance(&mut self, game: &mut Game<Cube>, context: &mut Context) {
        while let Some(moves) = self.search.as_ref().and_then(|(_, task)| task.answer()) {
            self.receive(moves, game, context);
        }
    }

    pub(super) fn follow(
        &mut self,
        game: &Game<Cube>,
        change: &Change<Move>,
        context: &mut Context,
    ) {
        self.search = None;
        if *change != Change::None {
            game.follow_hint(&mut self.plan, change, &context.keys);
            self.shorten(game, context);
        }
    }

    fn receive(&mut self, moves: Vec<Move>, game: &mut Game<Cube>, context: &mut Context) {
        let Some((goal, _)) = &mut self.search else {
            return;
        };
        let (cube, history) = (*game.position(), game.history());
        match *goal {
            Goal::Hint => {
                self.plan = Some(Plan::new(cube, moves));
                self.shorten(game, context);
            }
            Goal::AfterHint(first) => {
                let known = self.plan.as_ref().map_or(0, |plan| plan.remaining().len());
                let repeats_layer = moves.first().is_some_and(|mv| mv.layer() == first.layer());
                if moves.len() + 1 < known && !repeats_layer {
                    self.plan = Some(Plan::new(cube, [vec![first], moves].concat()));
                }
            }
            Goal::Solution { then_play } => {
                *goal = Goal::ShorterSolution;
                game.lay(&moves.into());
                game.announce_solution(context);
                if then_play && game.play(context.now.instant) {
                    self.search = None;
                }
            }
            Goal::ShorterSolution if moves.len() < history.len() - history.cursor() => {
                game.replace_laid(&moves);
                game.announce_solution(context);
            }
            Goal::ShorterSolution => {}
        }
    }

    /// Looks for a shorter way on from the hint that is shown.
    fn shorten(&mut self, game: &Game<Cube>, context: &mut Context) {
        let plan = self
            .plan
            .as_ref()
            .filter(|it| it.standing() == Standing::Following);
        if let Some(next) = plan.and_then(Plan::next) {
            self.search(
                Goal::AfterHint(next),
                game.position().after([next]),
                context,
            );
        }
    }

    fn search(&mut self, goal: Goal, cube: Cube, context: &mut Context) {
        let task = context.spawn(move |reporter| {
            // The app lets no impossible cube in, and there is no other way to fail.
            let _ = refine(&cube, reporter.is_cancelled, |moves| {
                reporter.send(moves.to_vec())
            });
        });
        self.search = Some((goal, task));
    }
}
