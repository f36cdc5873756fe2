//! Moves of the cube: some layers about an axis, and how far they turn.

use std::fmt;

use super::geometry::{self, Point, STICKERS};
use super::sealed::{self, Merge};
use super::{Axis, Face, NoSuchMove, PuzzleMove, Size, SizedMove, Token};

/// The part of the cube that a move turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layer {
    /// An outer layer, such as `R`.
    Face(Face),
    /// An outer layer with the slice beside it, such as `Rw`.
    Wide(Face),
    /// A middle layer: `M`, `E` or `S`, which turn like `L`, `D` and `F`.
    Slice(Axis),
    /// The whole cube: `x`, `y` or `z`, which turn like `R`, `U` and `F`.
    Whole(Axis),
}

/// How far a move turns, as seen from the face that it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount {
    /// A quarter turn clockwise.
    Clockwise = 1,
    /// A half turn.
    Half = 2,
    /// A quarter turn anticlockwise.
    Anticlockwise = 3,
}

/// A move of the cube.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    layer: Layer,
    amount: Amount,
}

impl Layer {
    const COUNT: usize = 18;

    /// The face from which a clockwise turn of this layer looks clockwise.
    pub(crate) const fn follows(self) -> Face {
        match self {
            Self::Face(face) | Self::Wide(face) => face,
            Self::Slice(Axis::X) => Face::L,
            Self::Slice(Axis::Y) => Face::D,
            Self::Slice(Axis::Z) => Face::F,
            Self::Whole(axis) => axis.face(),
        }
    }

    pub(crate) const fn contains(self, cubie: Point) -> bool {
        let depth = geometry::dot(cubie, geometry::normal(self.follows()));
        match self {
            Self::Face(_) => depth == 1,
            Self::Wide(_) => depth >= 0,
            Self::Slice(_) => depth == 0,
            Self::Whole(_) => true,
        }
    }

    /// No turn of this layer, and then each turn of it, the easiest first.
    pub(crate) fn turns(self) -> [Option<Move>; 4] {
        let [clockwise, half, anticlockwise] = Amount::ALL.map(|it| Some(Move::new(self, it)));
        [None, clockwise, anticlockwise, half]
    }

    const fn index(self) -> usize {
        match self {
            Self::Face(face) => face as usize,
            Self::Wide(face) => 6 + face as usize,
            Self::Slice(axis) => 12 + axis as usize,
            Self::Whole(axis) => 15 + axis as usize,
        }
    }

    const fn from_index(index: usize) -> Self {
        match index {
            0..6 => Self::Face(Face::ALL[index]),
            6..12 => Self::Wide(Face::ALL[index - 6]),
            12..15 => Self::Slice(Axis::ALL[index - 12]),
            _ => Self::Whole(Axis::ALL[index - 15]),
        }
    }
}

impl Amount {
    pub(crate) const ALL: [Self; 3] = [Self::Clockwise, Self::Half, Self::Anticlockwise];

    /// The amount of so many clockwise quarter turns, or `None` for a whole number of full turns.
    pub(crate) const fn from_quarters(quarters: i64) -> Option<Self> {
        match quarters.rem_euclid(4) {
            0 => None,
            rest => Some(Self::ALL[rest as usize - 1]),
        }
    }

    /// What follows the letter of a move.
    pub(crate) const fn suffix(self) -> &'static str {
        match self {
            Self::Clockwise => "",
            Self::Half => "2",
            Self::Anticlockwise => "'",
        }
    }

    pub(crate) const fn reversed(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}

impl Move {
    const COUNT: usize = Layer::COUNT * 3;

    /// The move that turns `layer` by `amount`.
    pub const fn new(layer: Layer, amount: Amount) -> Self {
        Self { layer, amount }
    }

    /// The move that turns the outer layer at `face` by `amount`.
    pub const fn face(face: Face, amount: Amount) -> Self {
        Self::new(Layer::Face(face), amount)
    }

    /// What the move turns.
    pub const fn layer(self) -> Layer {
        self.layer
    }

    /// How far it turns.
    pub const fn amount(self) -> Amount {
        self.amount
    }

    /// Every move: the 18 face turns, then wide moves, slices and rotations.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// Where the move's rotation takes `point`, whichever layer that lies in.
    pub(crate) const fn rotate(self, mut point: Point) -> Point {
        let mut quarters = 0;
        while quarters < self.amount as u8 {
            point = geometry::turn_about(self.layer.follows(), point);
            quarters += 1;
        }
        point
    }

    /// Where the move takes the sticker at `sticker`.
    pub(crate) const fn destination(self, sticker: usize) -> usize {
        let cubie = geometry::cubie_of(sticker);
        if !self.layer.contains(cubie) {
            return sticker;
        }
        let facing = self.rotate(geometry::normal(geometry::face_of(sticker)));
        geometry::sticker_on(self.rotate(cubie), geometry::face_towards(facing))
    }

    pub(crate) fn source_table(self) -> &'static [u8; STICKERS] {
        &SOURCES[self.layer.index() * 3 + self.amount as usize - 1]
    }

    const fn from_index(index: usize) -> Self {
        Self::new(Layer::from_index(index / 3), Amount::ALL[index % 3])
    }
}

static SOURCES: [[u8; STICKERS]; Move::COUNT] = {
    let mut tables = [[0; STICKERS]; Move::COUNT];
    let mut cell = 0;
    while cell < Move::COUNT * STICKERS {
        let (index, sticker) = (cell / STICKERS, cell % STICKERS);
        tables[index][Move::from_index(index).destination(sticker)] = sticker as u8;
        cell += 1;
    }
    tables
};

impl PuzzleMove for Move {
    fn inverse(self) -> Self {
        Self::new(self.layer, self.amount.reversed())
    }

    fn mirrored(self) -> Self {
        SizedMove::from(self).mirrored().to_move()
    }

    fn half_turns(self) -> usize {
        match self.layer {
            Layer::Face(_) | Layer::Wide(_) => 1,
            Layer::Slice(_) => 2,
            Layer::Whole(_) => 0,
        }
    }

    fn quarter_turns(self) -> usize {
        self.half_turns() * if self.amount == Amount::Half { 2 } else { 1 }
    }
}

impl sealed::MoveRules for Move {
    fn from_token(token: Token, _: Size) -> Result<Self, NoSuchMove> {
        Ok(token.resolve(Size::THREE)?.to_move())
    }

    fn repeated(self, times: u32) -> (Self, u32) {
        Amount::from_quarters(self.amount as i64 * i64::from(times))
            .map_or((self, 0), |amount| (Self::new(self.layer, amount), 1))
    }

    fn is_parallel_to(&self, other: Self) -> bool {
        self.layer.follows().axis() == other.layer.follows().axis()
    }

    fn merge(self, other: Self) -> Merge<Self> {
        if self.layer != other.layer {
            return Merge::Apart;
        }
        Amount::from_quarters(self.amount as i64 + other.amount as i64)
            .map_or(Merge::Cancel, |amount| {
                Merge::Into(Self::new(self.layer, amount))
            })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, wide) = match self.layer {
            Layer::Face(face) => (face.letter(), ""),
            Layer::Wide(face) => (face.letter(), "w"),
            Layer::Slice(Axis::X) => ('M', ""),
            Layer::Slice(Axis::Y) => ('E', ""),
            Layer::Slice(Axis::Z) => ('S', ""),
            Layer::Whole(Axis::X) => ('x', ""),
            Layer::Whole(Axis::Y) => ('y', ""),
            Layer::Whole(Axis::Z) => ('z', ""),
        };
        write!(f, "{letter}{wide}{}", self.amount.suffix())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
