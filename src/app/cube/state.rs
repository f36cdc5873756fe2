//! The puzzle itself, which every activity of the Cube tab works on.

use std::collections::BTreeMap;

use super::activity::Transition;
use super::camera::{Camera, Viewpoint};
use super::hands::Hands;
use super::tutor::Tutor;
use crate::app::action::{Amendment, AppAction, CubeAction, GameAction, Hand};
use crate::app::context::{Context, Tone};
use crate::app::footer::{FooterItem, group, item};
use crate::app::game::{Change, FooterExtras, Game, puzzle_keys};
use crate::history::History;
use crate::language::tr;
use crate::puzzle::{
    Amount, AnyMove, AnyPuzzle, Axis, Face, Hold, Layer, Move, Orientation, Position, PuzzleId,
    Size,
};
use crate::timing::Replay;
use crate::tutor::Course;

pub type Games = BTreeMap<PuzzleId, Game<AnyPuzzle>>;

pub struct CubeState {
    pub game: Game<AnyPuzzle>,
    /// The games of the other puzzles that have been played.
    pub(super) other_games: Games,
    pub hold: Hold,
    pub camera: Camera,
    pub(super) hands: Hands,
    pub tutor: Tutor,
}

impl CubeState {
    pub(super) fn new(hold: Hold, tutor: Tutor) -> Self {
        Self {
            game: solved_game(PuzzleId::default()),
            other_games: Games::new(),
            hold,
            camera: Camera::at_home(PuzzleId::default()),
            hands: Hands::default(),
            tutor,
        }
    }

    pub fn puzzle(&self) -> PuzzleId {
        self.game.position().id()
    }

    /// The size, if the puzzle is a cube.
    pub fn size(&self) -> Option<Size> {
        self.puzzle().size()
    }

    /// Where the hands are, if keys can move them on this cube.
    pub fn hands(&self, context: &Context) -> Option<Hands> {
        let has_keys = context
            .keys
            .key(CubeAction::ShiftHand(Hand::Left, 1))
            .is_some();
        (self.size() > Some(Size::THREE) && (has_keys || self.hands != Hands::default()))
            .then_some(self.hands)
    }

    /// Each puzzle and size keeps its own game.
    pub(super) fn set_puzzle(&mut self, puzzle: PuzzleId) {
        let game = self.other_games.remove(&puzzle);
        let old = std::mem::replace(&mut self.game, game.unwrap_or_else(|| solved_game(puzzle)));
        let old_puzzle = old.position().id();
        self.other_games.insert(old_puzzle, old);
        self.hands = Hands::default();
        if Viewpoint::home(puzzle) != Viewpoint::home(old_puzzle) {
            self.camera = Camera::at_home(puzzle);
        }
    }

    pub(super) fn reset_view(&mut self, context: &Context) {
        self.camera
            .swing_to(Viewpoint::home(self.puzzle()), context.pace());
    }

    pub(super) fn play(&mut self, action: GameAction, context: &mut Context) -> Transition {
        self.game
            .update(action, context)
            .map_or(Transition::Stay, Transition::Changed)
    }

    /// Scrambles the cube so that it has the colours of one that was scrambled in `hold`.
    pub(super) fn scramble_in(&mut self, hold: Hold, scramble: &[AnyMove]) {
        let rotation = self
            .size()
            .map(|it| Orientation::between(self.hold, hold).rotations_on(it));
        let rotation = rotation.into_iter().flatten().map(AnyMove::from);
        self.game
            .scramble(rotation.chain(scramble.iter().copied()).collect());
    }

    /// Scrambles the cube for a solve that was made in `hold`, and queues the solve's moves.
    pub(super) fn set_up_solve(&mut self, solve: &Replay, hold: Hold) {
        self.scramble_in(hold, &solve.scramble);
        self.game
            .queue(&Vec::from_iter(solve.log.iter().map(|it| it.mv)).into());
    }

    /// Says so if the change solved the cube.
    pub(super) fn announce_victory(&self, change: &Change<AnyMove>, context: &mut Context) {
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
        let history = self.game.history();
        let is_solution_ahead = history.cursor() < history.len()
            && self.game.playback().is_none()
            && !self.game.position().is_solved();
        let follow = is_solution_ahead.then(|| item(CubeAction::FollowSolution, tr!("follow")));
        let mut extras = FooterExtras {
            is_busy: early.is_some(),
            early: early.or(follow),
            ..FooterExtras::default()
        };
        let has_course = Course::for_puzzle(self.puzzle()).next().is_some();
        extras
            .basics
            .extend(has_course.then(|| item(CubeAction::OpenTutor, tr!("tutor"))));
        extras
            .basics
            .push(item(AppAction::ChoosePuzzle, tr!("puzzles")));
        let real = match self.size() {
            Some(_) => item(CubeAction::EnterColors, tr!("real cube")),
            None => item(CubeAction::EnterColors, tr!("real puzzle")),
        };
        let special = self.special_moves(context);
        match self.puzzle() {
            PuzzleId::Square1 => extras.moves = special,
            _ => extras.basics.extend(special),
        }
        extras.basics.push(real);
        extras.late.push(item(AppAction::NextView, tr!("view")));
        let sizes = group([CubeAction::Smaller, CubeAction::Larger], tr!("size"));
        extras.late.extend(self.size().map(|_| sizes));
        self.game.footer(&context.keys, extras)
    }

    fn special_moves(&self, context: &Context) -> Vec<FooterItem> {
        let hand = |hand, ways: [isize; 2]| ways.map(|way| CubeAction::ShiftHand(hand, way));
        match self.hands(context) {
            Some(_) => vec![
                group(hand(Hand::Left, [-1, 1]), tr!("left hand")),
                group(hand(Hand::Right, [1, -1]), tr!("right hand")),
            ],
            None if self.size() > Some(Size::THREE) => vec![
                item(Amendment::Wide, tr!("wider")),
                item(Amendment::Innermost, tr!("inner")),
            ],
            None => special_moves(self.puzzle()),
        }
    }
}

/// The keys of the moves that are no plain turn of a face.
fn special_moves(puzzle: PuzzleId) -> Vec<FooterItem> {
    let key = |layer| Move::new(layer, Amount::Clockwise);
    match puzzle {
        PuzzleId::Square1 => vec![item(key(Layer::Face(Face::R)), tr!("slice"))],
        PuzzleId::Clock => vec![
            group(
                puzzle_keys::CLOCK_CORNERS.map(|it| key(it.0)),
                tr!("corner"),
            ),
            item(key(Layer::Face(Face::F)), tr!("all")),
            item(key(Layer::Whole(Axis::Y)), tr!("flip")),
        ],
        _ => {
            let others = puzzle.other_layers();
            Vec::from_iter(
                others.map(|others| item(Amendment::Innermost, others.label.to_string())),
            )
        }
    }
}

pub fn solved_game(puzzle: PuzzleId) -> Game<AnyPuzzle> {
    Game::new(History::new(AnyPuzzle::solved(puzzle)))
}
