//! A case of any puzzle but the 3x3x3, and the goals that it can have.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::OnceLock;

use strum::EnumCount;

use crate::notation::{self, Notation};
use crate::puzzle::{
    AnyMove, AnyPuzzle, Orientation, Position, PuzzleId, PuzzleMove, Ring, Shape, Size, Square1,
    Square1Move, invert,
};
use crate::solve::square_one::state::{is_cube_shaped, shape, unturned};

/// A later goal includes the earlier ones that its puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleGoal {
    CubeShape,
    /// All below the top layer is solved, and the top's edges face up.
    EdgesOriented,
    /// All its pieces do. A 2x2x2 needs only its top and its bottom face.
    Oriented,
    EdgesPermuted,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleCase {
    pub moves: Vec<AnyMove>,
    /// What the moves solve, with its colours as near as can be to where they begin.
    pub position: AnyPuzzle,
    pub goal: PuzzleGoal,
}

/// No turn of the layer with this name, and then each turn of it.
fn turns_of(puzzle: PuzzleId, name: &str) -> Vec<Option<AnyMove>> {
    let one = notation::read_moves(Notation::Wca, puzzle, name).unwrap_or_default();
    let repeats = one
        .into_iter()
        .flat_map(|mv| (1..).map_while(move |times| mv.times(times)));
    let mut turns = Vec::from_iter(repeats.map(Some));
    turns.sort_by_key(|turn| turn.map(PuzzleMove::quarter_turns));
    [vec![None], turns].concat()
}

/// No turn, and then each that only adjusts the last layer.
pub(super) fn top_turns(puzzle: PuzzleId) -> Vec<Option<AnyMove>> {
    match puzzle {
        PuzzleId::Square1 => {
            let mut turns = AnyMove::all(puzzle);
            turns.retain(|&mv| mv != Square1Move::Slice.into());
            turns.sort_by_key(|mv| match mv {
                AnyMove::Square1(Square1Move::Turn(top, bottom)) => top.abs() + bottom.abs(),
                _ => 0,
            });
            [None]
                .into_iter()
                .chain(turns.into_iter().map(Some))
                .collect()
        }
        PuzzleId::Skewb | PuzzleId::Clock => vec![None],
        _ => turns_of(puzzle, "U"),
    }
}

/// All that may come before an algorithm without making it another case.
pub(super) fn adjustments(puzzle: PuzzleId) -> Vec<Vec<AnyMove>> {
    let holds = match puzzle {
        PuzzleId::Skewb | PuzzleId::Cube(Size::TWO) => turns_of(puzzle, "y"),
        _ => vec![None],
    };
    let tops = top_turns(puzzle);
    let with_tops = |hold: Option<AnyMove>| {
        tops.iter()
            .map(move |&top| hold.into_iter().chain(top).collect())
    };
    holds.into_iter().flat_map(with_tops).collect()
}

/// The rotations into each way to hold `puzzle`. The first is none.
fn holds(puzzle: PuzzleId) -> Cow<'static, [Vec<AnyMove>]> {
    static OF_SHAPES: [OnceLock<Vec<Vec<AnyMove>>>; Shape::COUNT] = [const { OnceLock::new() }; _];
    let explore = || {
        let mut rotations = AnyMove::all(puzzle);
        rotations.retain(|mv| mv.is_rotation());
        let solved = AnyPuzzle::solved(puzzle);
        let (mut all, mut seen, mut done) = (vec![Vec::new()], HashSet::from([solved.clone()]), 0);
        while let Some(hold) = all.get(done).cloned() {
            let longer = rotations
                .iter()
                .map(|&rotation| [&hold[..], &[rotation]].concat());
            all.extend(
                longer.filter(|hold| seen.insert(solved.clone().after(hold.iter().copied()))),
            );
            done += 1;
        }
        all
    };
    match (puzzle.size(), puzzle.shape()) {
        (Some(size), _) => {
            let rotations = |hold: &Orientation| {
                hold.rotations_on(size)
                    .into_iter()
                    .map(AnyMove::from)
                    .collect()
            };
            Orientation::all().iter().map(rotations).collect()
        }
        (_, Some(shape)) => OF_SHAPES[shape as usize].get_or_init(explore).into(),
        _ => vec![Vec::new()].into(),
    }
}

/// The same for all positions whose layers have the same shapes.
pub(super) fn shape_of(square: Square1) -> u64 {
    let edges = |ring: Ring| Ring(ring.0 & 0x1111_1111_1111);
    shape(unturned(Square1 {
        layers: square.layers.map(edges),
        ..square
    }))
}

impl PuzzleGoal {
    /// For each sticker of the solved puzzle, the letter of its face if the goal is about it.
    pub(super) fn pattern(self, puzzle: PuzzleId) -> Vec<Option<u8>> {
        let letters = AnyPuzzle::solved(puzzle).facelets().into_bytes();
        let mut is_on_top = vec![false; letters.len()];
        if self != Self::Solved {
            let carried = top_turns(puzzle)
                .into_iter()
                .flatten()
                .take(1)
                .flat_map(AnyMove::carried);
            carried.for_each(|(sticker, _)| is_on_top[sticker] = true);
        }
        let is_corner = |sticker: usize| match puzzle.size() {
            Some(size) => size.stickers_of(size.cubie_of(sticker)).count() == 3,
            // Round each face of a Megaminx, corners and edges take turns before its centre.
            None => (sticker % 11).is_multiple_of(2) && sticker % 11 < 10,
        };
        let matters = |(sticker, &letter): (usize, &u8)| {
            let is_needed = match self {
                Self::Oriented if puzzle == Size::TWO.into() => b"UD".contains(&letter),
                Self::CubeShape => false,
                _ if !is_on_top[sticker] => true,
                Self::EdgesOriented => letter == b'U' && !is_corner(sticker),
                Self::Oriented => letter == b'U',
                Self::EdgesPermuted | Self::Solved => letter == b'U' || !is_corner(sticker),
            };
            is_needed.then_some(letter)
        };
        letters.iter().enumerate().map(matters).collect()
    }

    /// The moves after which `position` shows the goal's pattern in some colours: rotations, and a
    /// turn of the top where that matters. There are none unless it is at the goal.
    fn finish(self, position: &AnyPuzzle) -> Option<Vec<AnyMove>> {
        let (puzzle, colors) = (position.id(), position.facelets().into_bytes());
        let pattern = self.pattern(puzzle);
        let shows_pattern = |moves: &Vec<AnyMove>| {
            let (mut colors, mut color_of) = (colors.clone(), [None; 256]);
            moves
                .iter()
                .for_each(|&mv| AnyPuzzle::permute(mv, &mut colors));
            // The sides may have any colours, but the top must have its own.
            color_of[usize::from(b'U')] = Some(b'U');
            let mut needed = pattern
                .iter()
                .zip(colors)
                .filter_map(|(face, color)| Some(((*face)?, color)));
            needed.all(|(face, color)| *color_of[usize::from(face)].get_or_insert(color) == color)
        };
        let tops = if self == Self::EdgesPermuted {
            top_turns(puzzle)
        } else {
            vec![None]
        };
        let holds = holds(puzzle);
        let with_tops = |hold| tops.iter().map(move |top| [hold, top.as_slice()].concat());
        holds
            .iter()
            .map(Vec::as_slice)
            .flat_map(with_tops)
            .find(shows_pattern)
    }

    pub fn is_reached(self, position: &AnyPuzzle) -> bool {
        match (self, position) {
            (Self::CubeShape, AnyPuzzle::Square1(square)) => is_cube_shaped(*square),
            (Self::Solved | Self::CubeShape, _) => position.is_solved(),
            _ => self.finish(position).is_some(),
        }
    }
}

impl PuzzleCase {
    /// Fails with the reason if the puzzle's shape blocks the moves.
    pub(super) fn new(
        puzzle: PuzzleId,
        moves: Vec<AnyMove>,
        goal: PuzzleGoal,
    ) -> Result<Self, String> {
        let (solved, back) = (AnyPuzzle::solved(puzzle), invert(&moves));
        let home = solved.facelets().into_bytes();
        let nearness = |position: &AnyPuzzle| {
            let letters = position.facelets().into_bytes();
            let at_home = home
                .iter()
                .zip(letters)
                .filter(|(home, letter)| *home == letter);
            at_home
                .map(|(&home, _)| if home == b'D' { 10 } else { 1 })
                .sum::<usize>()
        };
        let position = if puzzle == PuzzleId::Square1 {
            // Sheets leave out the last turn, which only squares the layers up.
            let ends = [(0, 0), (1, 0), (0, -1), (1, -1)];
            let ends = ends.map(|(top, bottom)| {
                solved
                    .clone()
                    .after([Square1Move::turn(top, bottom).into()])
            });
            let end = ends
                .into_iter()
                .find(|end| end.first_blocked(&back).is_none());
            let blocked = || {
                solved
                    .first_blocked(&back)
                    .map(|(_, reason)| reason)
                    .unwrap_or_default()
            };
            end.ok_or_else(blocked)?.after(back)
        } else {
            let has_rotations = puzzle.size().is_some() || moves.iter().any(|mv| mv.is_rotation());
            let holds = holds(puzzle);
            let holds = &holds[..if has_rotations { holds.len() } else { 1 }];
            let before =
                |hold: &Vec<AnyMove>| solved.clone().after(hold.iter().chain(&back).copied());
            holds
                .iter()
                .rev()
                .map(before)
                .max_by_key(nearness)
                .unwrap_or(solved)
        };
        Ok(Self {
            moves,
            position,
            goal,
        })
    }

    /// What must come before the algorithm for it to take `position` to the goal, apart from a last
    /// turn of the top.
    pub fn moves_before(&self, position: &AnyPuzzle) -> Option<Vec<AnyMove>> {
        if let (AnyPuzzle::Square1(own), AnyPuzzle::Square1(other)) = (&self.position, position)
            && shape_of(*own) != shape_of(*other)
        {
            return None;
        }
        let (puzzle, mut last_turns) = (position.id(), Vec::new());
        if self.goal == PuzzleGoal::Solved {
            // An algorithm may end with a cube tilted.
            let faces = if puzzle.size().is_some() { "RFDLB" } else { "" };
            let others = faces
                .matches(char::is_alphabetic)
                .flat_map(|face| turns_of(puzzle, face));
            last_turns.extend(top_turns(puzzle).into_iter().chain(others).flatten());
        }
        adjustments(puzzle).into_iter().find(|before| {
            let start = position.clone().after(before.iter().copied());
            let is_blocked =
                puzzle == PuzzleId::Square1 && start.first_blocked(&self.moves).is_some();
            let end = start.after(self.moves.iter().copied());
            let is_solved_after = |&turn: &AnyMove| end.clone().after([turn]).is_solved();
            !is_blocked && (self.goal.is_reached(&end) || last_turns.iter().any(is_solved_after))
        })
    }

    /// Whether the goal is about the sticker at each place of `position`, which is of this case.
    pub(super) fn relevant_stickers(&self, position: &AnyPuzzle) -> Vec<bool> {
        let mut stickers =
            Vec::from_iter(self.goal.pattern(position.id()).iter().map(Option::is_some));
        if !matches!(self.goal, PuzzleGoal::Solved | PuzzleGoal::CubeShape) {
            let mut moves = [
                self.moves_before(position).unwrap_or_default(),
                self.moves.clone(),
            ]
            .concat();
            moves.extend(
                self.goal
                    .finish(&position.clone().after(moves.clone()))
                    .unwrap_or_default(),
            );
            invert(&moves)
                .into_iter()
                .for_each(|mv| AnyPuzzle::permute(mv, &mut stickers));
        }
        stickers
    }
}

/// The same turns of a Skewb without rotations, which the WCA's four moves can always make.
pub fn without_rotations(moves: &[AnyMove]) -> Vec<AnyMove> {
    let solved = AnyPuzzle::solved(PuzzleId::Skewb);
    let mut turns = AnyMove::all(PuzzleId::Skewb);
    turns.retain(|mv| !mv.is_rotation());
    // What was written differs from what is made only by a rotation, which `ahead` holds.
    let (mut made, mut ahead) = (Vec::new(), Vec::new());
    for &mv in moves {
        ahead.push(mv);
        let is_same = |turn: &&AnyMove| {
            solved
                .clone()
                .after([turn.inverse()])
                .after(ahead.iter().copied())
                .is_solved()
        };
        if let Some(&turn) = turns.iter().filter(|_| !mv.is_rotation()).find(is_same) {
            made.push(turn);
            ahead.insert(0, turn.inverse());
        }
    }
    made
}
