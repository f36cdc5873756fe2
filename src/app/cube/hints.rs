//! Hints and whole solutions, which come from a search on another thread.

use crate::app::context::Context;
use crate::app::game::{Change, Game, Plan, Standing};
use crate::app::task::Task;
use crate::puzzle::{Size, SizedCube, SizedMove};
use crate::solve::refine_sized;

#[derive(Default)]
pub struct Hints {
    plan: Option<Plan<SizedCube>>,
    /// The last solution that was found, to which a slip can go back.
    known: Option<Plan<SizedCube>>,
    /// Gives ever shorter solutions.
    search: Option<(Goal, Task<Vec<SizedMove>>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Hint,
    /// A shorter way on from the hint that is shown, which must not change under the user's hand.
    AfterHint(SizedMove),
    Solution {
        then_play: bool,
    },
    /// A shorter solution than the one laid ahead.
    ShorterSolution,
}

impl Hints {
    pub const fn plan(&self) -> Option<&Plan<SizedCube>> {
        self.plan.as_ref()
    }

    pub(super) fn ask_for_hint(&mut self, game: &Game<SizedCube>, context: &mut Context) {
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

    pub(super) fn ask_for_solution(&mut self, game: &mut Game<SizedCube>, context: &mut Context) {
        let hinted = self
            .plan
            .take()
            .filter(|it| it.standing() == Standing::Following);
        let at_hand = hinted
            .map(|it| it.remaining().to_vec())
            .or_else(|| self.way_back(game));
        let goal = match at_hand {
            Some(moves) => {
                self.lay(moves, game, context);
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

    /// Has a solution that is still on its way played when it comes, if there is one.
    pub(super) const fn play_when_laid(&mut self) -> bool {
        let Some((Goal::Solution { then_play }, _)) = &mut self.search else {
            return false;
        };
        *then_play = true;
        true
    }

    pub(super) fn advance(&mut self, game: &mut Game<SizedCube>, context: &mut Context) {
        while let Some(moves) = self.search.as_ref().and_then(|(_, task)| task.answer()) {
            self.receive(moves, game, context);
        }
    }

    pub(super) fn follow(
        &mut self,
        game: &Game<SizedCube>,
        change: &Change<SizedMove>,
        context: &mut Context,
    ) {
        self.search = None;
        if *change != Change::None {
            game.follow_hint(&mut self.plan, change, &context.keys);
            self.shorten(game, context);
        }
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
                self.lay(moves, game, context);
                if then_play && game.play(context.now.instant) {
                    self.search = None;
                }
            }
            Goal::ShorterSolution if moves.len() < history.len() - history.cursor() => {
                game.replace_laid(&moves);
                self.known = Some(Plan::new(cube, moves));
                game.announce_solution(context);
            }
            Goal::ShorterSolution => {}
        }
    }

    fn lay(&mut self, moves: Vec<SizedMove>, game: &mut Game<SizedCube>, context: &mut Context) {
        game.lay(&moves.clone().into());
        game.announce_solution(context);
        self.known = Some(Plan::new(game.position().clone(), moves));
    }

    /// Goes back to a known solution. A big cube also goes back to where it was solved, which a
    /// small one's solver finds by itself.
    fn way_back(&self, game: &Game<SizedCube>) -> Option<Vec<SizedMove>> {
        game.way_back(|cube| match cube.size() > Size::THREE && cube.is_solved() {
            true => Some(Vec::new()),
            false => Some(self.known.as_ref()?.rest_from(cube)?.to_vec()),
        })
    }

    /// Looks for a shorter way on from the hint that is shown.
    fn shorten(&mut self, game: &Game<SizedCube>, context: &mut Context) {
        let plan = self
            .plan
            .as_ref()
            .filter(|it| it.standing() == Standing::Following);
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
