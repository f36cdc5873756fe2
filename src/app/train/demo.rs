//! A case's algorithm, played on a cube of its own.

use std::time::Duration;

use crate::app::action::{GameAction, TabAction, TrainAction};
use crate::app::context::Context;
use crate::app::footer::{FooterItem, group, item};
use crate::app::game::Game;
use crate::history::History;
use crate::language::tr;
use crate::method::Case;
use crate::puzzle::{AnyMove, AnyPuzzle};

/// Time to see the case before it is solved.
const PAUSE: Duration = Duration::from_millis(900);

pub struct Demo {
    case: Case,
    game: Game<AnyPuzzle>,
}

impl Demo {
    pub(super) fn new(case: &Case, context: &Context) -> Self {
        let mut game = Game::new(History::new(AnyPuzzle::from(case.position)));
        game.queue(&Vec::from_iter(case.moves.iter().copied().map(AnyMove::from)).into());
        game.play(context.now.instant + PAUSE);
        Self {
            case: case.clone(),
            game,
        }
    }

    pub const fn case(&self) -> &Case {
        &self.case
    }

    pub const fn game(&self) -> &Game<AnyPuzzle> {
        &self.game
    }

    pub(super) fn restart(&mut self, context: &Context) {
        *self = Self::new(&self.case, context);
    }

    pub(super) fn play(&mut self, action: GameAction, context: &mut Context) {
        self.game.update(action, context);
    }

    pub(super) fn advance(&mut self, context: &Context) {
        self.game.play_due(context.pace());
    }

    pub(super) fn footer() -> Vec<FooterItem> {
        vec![
            group([GameAction::Back, GameAction::Forward], tr!("step")),
            item(GameAction::Play, tr!("play or pause")),
            item(TrainAction::RestartDemo, tr!("again")),
            item(TabAction::Cancel, tr!("back")),
        ]
    }
}
