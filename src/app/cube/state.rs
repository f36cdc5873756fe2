//! The cube itself, which every activity of the Cube tab works on.

use std::collections::BTreeMap;

use super::activity::Transition;
use super::camera::Camera;
use super::hands::Hands;
use super::tutor::Tutor;
use crate::app::action::{Amendment, AppAction, CubeAction, GameAction, Hand, TabAction};
use crate::app::context::{Context, Tone};
use crate::app::footer::{FooterItem, group, item};
use crate::app::game::{Change, Game};
use crate::history::History;
use crate::language::tr;
use crate::puzzle::{Hold, Orientation, Size, SizedCube, SizedMove};
use crate::timing::Replay;

pub type Games = BTreeMap<Size, Game<SizedCube>>;

pub struct CubeState {
    pub game: Game<SizedCube>,
    /// The games of the other sizes that have been played.
    pub(super) other_games: Games,
    pub hold: Hold,
    pub camera: Camera,
    pub(super) hands: Hands,
    pub tutor: Tutor,
}

impl CubeState {
    pub(super) fn new(hold: Hold, tutor: Tutor) -> Self {
        Self {
            game: solved_game(Size::THREE),
            other_games: Games::new(),
            hold,
            camera: Camera::HOME,
            hands: Hands::default(),
            tutor,
        }
    }

    pub const fn size(&self) -> Size {
        self.game.position().size()
    }

    /// Where the hands are, if keys can move them on this cube.
    pub fn hands(&self, context: &Context) -> Option<Hands> {
        let has_keys = context
            .keys
            .key(CubeAction::ShiftHand(Hand::Left, 1))
            .is_some();
        (self.size() > Size::THREE && (has_keys || self.hands != Hands::default()))
            .then_some(self.hands)
    }

    /// Each size keeps its own game.
    pub(super) fn set_size(&mut self, size: Size) {
        let game = self.other_games.remove(&size);
        let old = std::mem::replace(&mut self.game, game.unwrap_or_else(|| solved_game(size)));
        self.other_games.insert(old.position().size(), old);
        self.hands = Hands::default();
    }

    pub(super) fn play(&mut self, action: GameAction, context: &mut Context) -> Transition {
        self.game
            .update(action, context)
            .map_or(Transition::Stay, Transition::Changed)
    }

    /// Scrambles the cube so that it has the colours of one that was scrambled in `hold`.
    pub(super) fn scramble_in(&mut self, hold: Hold, scramble: &[SizedMove]) {
        let rotation = Orientation::between(self.hold, hold).rotations_on(self.size());
        self.game.scramble([&rotation, scramble].concat());
    }

    /// Scrambles the cube for a solve that was made in `hold`, and queues the solve's moves.
    pub(super) fn set_up_solve(&mut self, solve: &Replay, hold: Hold) {
        self.scramble_in(hold, &solve.scramble);
        self.game
            .queue(&Vec::from_iter(solve.log.iter().map(|it| it.mv)).into());
    }

    /// Says so if the change solved the cube.
    pub(super) fn announce_victory(&self, change: &Change<SizedMove>, context: &mut Context) {
        if self.game.is_victory(change) {
            let moves = self.game.history().turns();
            context.say(
                Tone::Good,
                tr!("Solved in {n} move!" | "Solved in {n} moves!" % moves),
            );
            context.celebrate_first();
        }
    }

    /// The footer of the activities in which the cube is simply turned.
    pub(super) fn footer(&self, early: Option<FooterItem>, context: &Context) -> Vec<FooterItem> {
        let late = vec![
            item(CubeAction::OpenTutor, tr!("tutor")),
            item(CubeAction::EnterColors, tr!("real cube")),
            item(AppAction::NextView, tr!("view")),
        ];
        let mut items = self.game.footer(&context.keys, early, late);
        let hand = |hand, ways: [isize; 2]| ways.map(|it| CubeAction::ShiftHand(hand, it));
        let inner_layers = match self.hands(context) {
            Some(_) => vec![
                group(hand(Hand::Left, [-1, 1]), tr!("left hand")),
                group(hand(Hand::Right, [1, -1]), tr!("right hand")),
            ],
            None if self.size() > Size::THREE => vec![
                item(Amendment::Wide, tr!("wider")),
                item(Amendment::Innermost, tr!("inner")),
            ],
            None => Vec::new(),
        };
        let is_scramble = |it: &FooterItem| it.click == Some(TabAction::Scramble.into());
        let place = items.iter().position(is_scramble).map_or(0, |it| it + 1);
        items.splice(place..place, inner_layers);
        items.push(group(
            [CubeAction::Smaller, CubeAction::Larger],
            tr!("size"),
        ));
        items
    }
}

pub fn solved_game(size: Size) -> Game<SizedCube> {
    Game::new(History::new(SizedCube::solved(size)))
}
