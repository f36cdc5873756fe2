//! A case's algorithm, played on a cube of its own.

use std::time::Duration;

use crate::app::action::{Action, Direction};
use crate::app::context::Context;
use crate::app::footer::FooterItem;
use crate::app::game::Game;
use crate::history::History;
use crate::method::Case;
use crate::puzzle::{SizedCube, SizedMove};

/// Time to see the case before it is solved.
const PAUSE: Duration = Duration::from_millis(900);

pub struct Demo {
    case: Case,
    game: Game<SizedCube>,
}

impl Demo {
    pub(super) fn new(case: &Case, context: &Context) -> Self {
        let mut game = Game::new(History::new(SizedCube::from(case.position)));
        game.lay(&Vec::from_iter(case.moves.iter().copied().map(SizedMove::from)).into());
        game.play(context.now.instant + PAUSE);
        Self {
            case: case.clone(),
            game,
        }
    }

    pub const fn case(&self) -> &Case {
        &self.case
    }

    pub const fn game(&self) -> &Game<SizedCube> {
        &self.game
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) {
        let action = match action {
            Action::Accept => return *self = Self::new(&self.case, context),
            Action::Timer => Action::Play,
            Action::Cursor(Direction::Left | Direction::Up) => Action::Back,
            Action::Cursor(Direction::Right | Direction::Down) => Action::Forward,
            Action::GoTo(_) => action,
            _ => return context.refuse("That does nothing here"),
        };
        self.game.act(action, context);
    }

    pub(super) fn advance(&mut self, context: &Context) {
        self.game.play_due(context.pace());
    }

    pub(super) fn footer() -> Vec<FooterItem> {
        let steps = [Direction::Left, Direction::Right].map(Action::Cursor);
        FooterItem::group(steps, "step").followed_by(&[
            (Action::Timer, "play or pause"),
            (Action::Accept, "again"),
            (Action::Cancel, "back"),
        ])
    }
}
