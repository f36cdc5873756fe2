//! Following a solution with the puzzle in hand, one move at a time.
//!
//! The solution is simply the moves ahead in the history, so it is saved with the game.

use std::ops::Range;

use super::activity::{Activity, ActivityState, Transition};
use super::free_play::{NO_SOLVER, known_solution};
use super::state::CubeState;
use crate::app::action::{CubeAction, GameAction, TabAction};
use crate::app::context::Context;
use crate::app::footer::{FooterItem, item};
use crate::app::game::Game;
use crate::app::keys::Scope;
use crate::app::task::Task;
use crate::language::tr;
use crate::puzzle::{AnyMove, AnyPuzzle, Position, PuzzleId};
use crate::solve::{has_solver, refine_any};

pub struct FollowAlong {
    /// The history's cursor before the solution's first move.
    start: usize,
    search: Option<Task<Vec<AnyMove>>>,
}

impl FollowAlong {
    /// Follows the moves ahead if they solve the puzzle, and otherwise a new solution.
    pub(super) fn start(game: &mut Game<AnyPuzzle>, context: &mut Context) -> Transition {
        if game.refuse_if_solved(context) {
            return Transition::free_play();
        }
        let (start, puzzle) = (game.history().cursor(), game.position().clone());
        let search = match known_solution(game) {
            _ if is_solution_ahead(game, start) => None,
            Some(moves) => {
                game.queue(&moves.into());
                None
            }
            None if !has_solver(puzzle.id()) => {
                context.refuse(NO_SOLVER.to_string());
                return Transition::free_play();
            }
            None => Some(context.spawn(move |reporter| {
                let mut shortest = Vec::new();
                // The app lets no impossible puzzle in, and there is no other way to fail.
                let _ = refine_any(&puzzle, reporter.is_cancelled, |it| shortest = it.to_vec());
                reporter.send(shortest);
            })),
        };
        Transition::to(Activity::FollowAlong(Self { start, search }))
    }

    /// Goes on with the solution that began at `start`, if it is still there.
    pub(super) fn resume(start: usize, game: &Game<AnyPuzzle>) -> Transition {
        match start <= game.history().cursor() && is_solution_ahead(game, start) {
            true => Transition::to(Activity::FollowAlong(Self {
                start,
                search: None,
            })),
            false => Transition::free_play(),
        }
    }

    pub const fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// The places of the solution's moves in the history.
    pub fn places(&self, game: &Game<AnyPuzzle>) -> Range<usize> {
        self.start + 1..game.history().len() + 1
    }
}

fn is_solution_ahead(game: &Game<AnyPuzzle>, start: usize) -> bool {
    let history = game.history();
    let is_move = |at| history.step(at).is_some_and(|it| it.as_move().is_some());
    start < history.len()
        && history.position_at(history.len()).is_solved()
        && (start + 1..=history.len()).all(is_move)
}

impl ActivityState for FollowAlong {
    fn scope(&self, puzzle: PuzzleId) -> Scope {
        Scope::FollowAlong(puzzle)
    }

    fn footer(&self, cube: &CubeState, _: &Context) -> Vec<FooterItem> {
        let history = cube.game.history();
        let is_over = history.cursor() == history.len();
        let mut items =
            Vec::from_iter((!is_over).then(|| item(GameAction::Forward, tr!("next move"))));
        items.extend([
            item(GameAction::Back, tr!("back")),
            item(CubeAction::EnterColors, tr!("mine looks different")),
            item(TabAction::Cancel, tr!("leave")),
        ]);
        items
    }

    fn play(
        &mut self,
        action: GameAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        if action == GameAction::Back && cube.game.history().cursor() <= self.start {
            context.refuse(tr!("This is the first move"));
            return Transition::Stay;
        }
        cube.play(action, context)
    }

    fn advance(&mut self, cube: &mut CubeState, _: &mut Context) {
        if let Some(moves) = Task::finish(&mut self.search) {
            cube.game.queue(&moves.into());
        }
    }

    fn is_waiting(&self) -> bool {
        self.is_searching()
    }

    fn followed_from(&self) -> Option<usize> {
        Some(self.start)
    }
}
