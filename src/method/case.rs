//! A case, which is derived from its algorithm: it is the position that the algorithm solves.

use super::entries::comment_of;
use super::goal::AnyGoal;
use super::names;
use super::pattern::{Goal, top_turns, wrong};
use super::puzzle_case::{PuzzleCase, PuzzleGoal, without_rotations};
use crate::language::tr;
use crate::notation::{self, Notation, NotationError};
use crate::puzzle::{
    AnyMove, AnyPuzzle, Axis, Cube, Face, Layer, Move, Orientation, Puzzle, PuzzleId, count_turns,
    invert, simplify,
};
use crate::text::printable;

const LONGEST_ALGORITHM: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Such as `OLL 27`.
    pub name: String,
    /// Its shape or its own name, such as `Sune`, or nothing.
    pub note: String,
    /// The algorithm as it was written, with its triggers in brackets.
    pub algorithm: String,
    pub notation: Notation,
    /// The moves on the 3x3x3, what they solve with the centres where they begin, and their goal.
    /// A case of another puzzle leaves the 3x3x3 solved, and has its own three in `other`.
    pub moves: Vec<Move>,
    pub position: Cube,
    pub goal: Goal,
    pub other: Option<Box<PuzzleCase>>,
    /// Whether the user chose the algorithm.
    pub is_own: bool,
    /// The groups that it is in, the widest first, such as `T` and `T1`.
    pub groups: Vec<String>,
    /// For a case of COLL or ZBLL, which a file of the user's may call otherwise.
    pub built_in_name: Option<String>,
    pub(super) signature: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAlgorithm {
    #[error(transparent)]
    Unreadable(#[from] NotationError),
    #[error("{}", tr!("the algorithm does nothing"))]
    DoesNothing,
    #[error("{}", tr!("an algorithm has at most {limit} moves", limit = LONGEST_ALGORITHM))]
    TooLong,
    #[error("{}", tr!("these moves disturb pieces that are solved before {case}", case = .0))]
    Harms(String),
    #[error("{}", tr!("these moves do not solve {case}", case = .0))]
    OtherCase(String),
    #[error("{}", tr!("there is no case called {case}", case = .0))]
    NoSuchCase(String),
    #[error("{0}")]
    Blocked(String),
}

impl Case {
    /// The case that `text` solves. A comment after the moves becomes its note.
    pub(super) fn new(name: &str, text: &str, goal: Goal) -> Result<Self, BadAlgorithm> {
        let read = notation::read::<Cube>(text)?;
        let moves = read.moves().to_vec();
        let position = position_for(&moves, goal);
        if moves.len() > LONGEST_ALGORITHM {
            return Err(BadAlgorithm::TooLong);
        } else if position.is_solved() {
            return Err(BadAlgorithm::DoesNothing);
        }
        // Text that is more than moves and brackets, such as a link, is shown as its moves.
        let written = &text[..text.len() - comment_of(text).len()];
        let written = printable(written.trim()).into_owned();
        let is_whole = notation::read::<Cube>(&written).is_ok_and(|it| it.moves() == moves);
        let note = printable(read.comment_at(0).unwrap_or_default()).into_owned();
        Ok(Self {
            name: printable(name).into_owned(),
            groups: Vec::from_iter((!note.is_empty()).then(|| note.clone())),
            built_in_name: None,
            notation: Notation::Wca,
            other: None,
            note,
            algorithm: if is_whole {
                written
            } else {
                notation::write(&moves)
            },
            signature: goal.signature(&position),
            is_own: false,
            moves,
            position,
            goal,
        })
    }

    /// The same for any puzzle.
    pub(super) fn read(
        name: &str,
        text: &str,
        goal: AnyGoal,
        notation: Notation,
    ) -> Result<Self, BadAlgorithm> {
        let (puzzle, goal) = match goal {
            AnyGoal::Cube(goal) => return Self::new(name, text, goal),
            AnyGoal::Other(puzzle, goal) => (puzzle, goal),
        };
        let (written, comment) = text.split_at(text.len() - comment_of(text).len());
        let moves = notation::read_moves(notation, puzzle, written)?;
        if count_turns(moves.iter().copied()) > LONGEST_ALGORITHM {
            return Err(BadAlgorithm::TooLong);
        }
        let case = PuzzleCase::new(puzzle, moves, goal).map_err(BadAlgorithm::Blocked)?;
        if PuzzleGoal::Solved.is_reached(&case.position) {
            return Err(BadAlgorithm::DoesNothing);
        }
        let note = printable(comment.trim().trim_start_matches(['/', '#']).trim()).into_owned();
        Ok(Self {
            name: printable(name).into_owned(),
            groups: Vec::from_iter((!note.is_empty()).then(|| note.clone())),
            note,
            algorithm: printable(written.trim()).into_owned(),
            notation,
            moves: Vec::new(),
            position: Cube::SOLVED,
            goal: Goal::Solved,
            other: Some(Box::new(case)),
            is_own: false,
            built_in_name: None,
            signature: 0,
        })
    }

    pub fn any_goal(&self) -> AnyGoal {
        match &self.other {
            Some(other) => AnyGoal::Other(other.position.id(), other.goal),
            None => AnyGoal::Cube(self.goal),
        }
    }

    pub fn puzzle(&self) -> PuzzleId {
        self.any_goal().puzzle()
    }

    pub fn any_moves(&self) -> Vec<AnyMove> {
        let on_3x3x3 = || self.moves.iter().copied().map(AnyMove::from).collect();
        self.other
            .as_ref()
            .map_or_else(on_3x3x3, |other| other.moves.clone())
    }

    pub fn any_position(&self) -> AnyPuzzle {
        self.other
            .as_ref()
            .map_or_else(|| self.position.into(), |other| other.position.clone())
    }

    /// What must come before the algorithm for it to take `position` to the goal, if anything does.
    pub fn moves_before(&self, position: &AnyPuzzle) -> Option<Vec<AnyMove>> {
        match &self.other {
            Some(other) => other.moves_before(position),
            None => Some(Vec::from_iter(
                self.turn_before(&position.as_cube()?)?.map(AnyMove::from),
            )),
        }
    }

    /// The moves of [`standard_algorithm`](Self::standard_algorithm), after those that come `before`.
    pub fn standard_moves(&self, before: &[AnyMove]) -> Vec<AnyMove> {
        let moves = [before, &self.any_moves()].concat();
        if self.puzzle() == PuzzleId::Skewb && self.has_names() {
            simplify(&without_rotations(&moves))
        } else {
            moves
        }
    }

    fn has_names(&self) -> bool {
        self.puzzle().size().is_none()
            && (self.notation != Notation::Wca || self.algorithm.contains(['S', 'H', '[']))
    }

    /// The algorithm in the WCA's notation, where it was written in another or with its triggers
    /// by name.
    pub fn standard_algorithm(&self) -> String {
        match self.has_names() {
            true => notation::write(&self.standard_moves(&[])),
            false => self.algorithm.clone(),
        }
    }

    /// The same case with another algorithm, which may begin and end with the top turned any way.
    pub(super) fn with_algorithm(&self, text: &str) -> Result<Self, BadAlgorithm> {
        self.solved_by(&Self::read(
            &self.name,
            text,
            self.any_goal(),
            self.notation,
        )?)
    }

    /// The same case with the algorithm of `new`, which has the same goal.
    pub(super) fn solved_by(&self, new: &Self) -> Result<Self, BadAlgorithm> {
        let is_solved = || match &self.other {
            Some(own) => new.moves_before(&own.position).is_some(),
            None if self.goal == Goal::Cycle => new.position == self.position,
            None => new.turn_before(&self.position).is_some(),
        };
        if wrong(&new.position) & self.prerequisites() != 0 {
            Err(BadAlgorithm::Harms(self.name.clone()))
        } else if is_solved() {
            Ok(Self {
                name: self.name.clone(),
                note: self.note.clone(),
                groups: self.groups.clone(),
                built_in_name: self.built_in_name.clone(),
                is_own: true,
                ..new.clone()
            })
        } else {
            Err(BadAlgorithm::OtherCase(self.name.clone()))
        }
    }

    /// The turn of the top, which may be no turn, after which the algorithm takes `cube` to the goal.
    pub fn turn_before(&self, cube: &Cube) -> Option<Option<Move>> {
        let is_solved = |(_, cube): &(_, Cube)| {
            let after = cube.after(self.moves.iter().copied());
            let upright = Orientation::with_bottom(&after, Face::D).rotated(&after);
            top_turns(&upright)
                .iter()
                .any(|(_, it)| self.goal.is_reached(it))
        };
        top_turns(cube).into_iter().find(is_solved).map(|it| it.0)
    }

    pub(super) fn was_called(&self, name: &str) -> bool {
        let old = self.built_in_name.as_ref().filter(|&it| *it != self.name);
        old.is_some_and(|it| names::exact(it) == names::exact(name))
    }

    /// The stickers that an algorithm for this case must leave solved. There are none for a case of
    /// the user's that reaches into the lower layers.
    fn prerequisites(&self) -> u64 {
        let usual = self.goal.prerequisites();
        if wrong(&self.position) & usual == 0 {
            usual
        } else {
            0
        }
    }

    /// The algorithm's moves without its rotations.
    pub fn turns(&self) -> usize {
        count_turns(self.any_moves())
    }
}

/// What `moves` solve. An algorithm of Roux may end with the middle slice turned.
fn position_for(moves: &[Move], goal: Goal) -> Cube {
    let before = |end: Option<Move>| {
        Cube::SOLVED
            .after(end)
            .after(invert(moves))
            .named_by_centres()
    };
    let turns = Layer::Slice(Axis::X).turns().into_iter();
    let mut positions = turns.filter(|_| goal.is_of_roux()).map(before);
    positions
        .find(|it| wrong(it) & goal.prerequisites() == 0)
        .unwrap_or_else(|| before(None))
}

/// The one of `cases` that `cube` shows, and the turn of the top that its algorithm needs first.
/// The cube has its cross on the bottom, in any colour, and for a pair its slot at front right.
pub fn recognise<'a>(cases: &'a [Case], cube: &Cube) -> Option<(&'a Case, Option<Move>)> {
    let turned = top_turns(&cube.named_by_centres());
    cases.chunk_by(|a, b| a.goal == b.goal).find_map(|alike| {
        turned.iter().find_map(|(turn, view)| {
            let signature = alike[0].goal.signature(view);
            Some((alike.iter().find(|it| it.signature == signature)?, *turn))
        })
    })
}
