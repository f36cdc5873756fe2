//! Moves that are played on a puzzle of their own.

use std::time::Duration;

use crate::app::action::{GameAction, TabAction, TrainAction};
use crate::app::context::Context;
use crate::app::footer::{FooterItem, group, item};
use crate::app::game::Game;
use crate::history::History;
use crate::language::tr;
use crate::method::Case;
use crate::notation;
use crate::puzzle::{AnyMove, AnyPuzzle, Hold};

/// Time to see the case before it is solved.
const PAUSE: Duration = Duration::from_millis(900);

pub struct Demo {
    pub title: String,
    /// The moves as they are written.
    pub text: String,
    pub hold: Hold,
    game: Game<AnyPuzzle>,
}

impl Demo {
    pub fn new(
        title: String,
        start: AnyPuzzle,
        moves: Vec<AnyMove>,
        hold: Hold,
        context: &Context,
    ) -> Self {
        let (mut game, text) = (Game::new(History::new(start)), notation::write(&moves));
        game.queue(&moves.into());
        game.play(context.now.instant + PAUSE);
        Self {
            title,
            text,
            hold,
            game,
        }
    }

    pub(super) fn of_case(case: &Case, hold: Hold, context: &Context) -> Self {
        Self {
            text: case.algorithm.clone(),
            ..Self::new(
                case.name.clone(),
                case.any_position(),
                case.standard_moves(&[]),
                hold,
                context,
            )
        }
    }

    pub const fn game(&self) -> &Game<AnyPuzzle> {
        &self.game
    }

    pub(super) fn restart(&mut self, context: &Context) {
        self.game.seek(0);
        self.game.play(context.now.instant + PAUSE);
    }

    pub fn play(&mut self, action: GameAction, context: &mut Context) {
        self.game.update(action, context);
    }

    pub fn advance(&mut self, context: &Context) {
        while self.game.play_due(context.pace()).is_some() {}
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
