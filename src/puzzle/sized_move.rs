//! Moves of a cube of any size: a run of parallel layers, and how far it turns.

use std::fmt;
use std::ops::RangeInclusive;

use super::geometry::Point;
use super::sealed::{Merge, MoveRules};
use super::token::{self, NoSuchMove, Token};
use super::{Amount, Axis, Face, Layer, Move, PuzzleMove, Size};

/// A move of a cube of any size. On a 3x3x3 it displays as the same [`Move`] does.
///
/// Moves that do the same are equal. Inner layers of a big cube keep the face that they were
/// counted from, so on a 4x4x4 `3R` equals `2L'` and still displays as `3R`.
#[derive(Clone, Copy)]
pub struct SizedMove {
    size: Size,
    face: Face,
    /// The first layer in the high four bits, and the last in the low four.
    layers: u8,
    amount: Amount,
}

impl SizedMove {
    /// Turns `layers`, counted from 1 at `face` and cut to those that the cube has.
    pub fn new(size: Size, face: Face, layers: RangeInclusive<usize>, amount: Amount) -> Self {
        let last = (*layers.end()).clamp(1, size.get());
        let first = (*layers.start()).clamp(1, last);
        let mv = Self {
            size,
            face,
            layers: (first << 4 | last) as u8,
            amount,
        };
        let usual_face = match (first == 1, last == size.get()) {
            (true, true) => face.axis().face(),
            (false, true) => face.opposite(),
            (false, false) if size == Size::THREE => Layer::Slice(face.axis()).follows(),
            _ => face,
        };
        mv.seen_from(usual_face)
    }

    /// Turns the outer layer at `face`.
    pub fn outer(size: Size, face: Face, amount: Amount) -> Self {
        Self::new(size, face, 1..=1, amount)
    }

    pub fn rotation(size: Size, axis: Axis, amount: Amount) -> Self {
        Self::new(size, axis.face(), 1..=size.get(), amount)
    }

    /// What the 3x3x3's `mv` is written as on a cube of `size`, if that has such a move.
    pub fn like(mv: Move, size: Size) -> Option<Self> {
        let layers = match mv.layer() {
            Layer::Face(_) => 1..=1,
            Layer::Whole(_) => 1..=size.get(),
            _ if size == Size::TWO => return None,
            Layer::Wide(_) => 1..=2,
            Layer::Slice(_) => token::middle_layers(size),
        };
        Some(Self::new(size, mv.layer().follows(), layers, mv.amount()))
    }

    /// Every move that turns one layer, a block from a face inwards, or the whole cube.
    pub fn all(size: Size) -> Vec<Self> {
        let mut all = Vec::new();
        for depth in 1..=size.get() {
            for layers in [1..=depth, depth..=depth] {
                for face in Face::ALL {
                    let moves = Amount::ALL.map(|it| Self::new(size, face, layers.clone(), it));
                    if !all.contains(&moves[0]) {
                        all.extend(moves);
                    }
                }
            }
        }
        all
    }

    pub const fn size(self) -> Size {
        self.size
    }

    /// The face that the layers are counted from, and from which a clockwise turn looks so.
    pub const fn face(self) -> Face {
        self.face
    }

    pub const fn layers(self) -> RangeInclusive<usize> {
        self.first()..=self.last()
    }

    pub const fn amount(self) -> Amount {
        self.amount
    }

    #[must_use]
    pub const fn with_amount(self, amount: Amount) -> Self {
        Self { amount, ..self }
    }

    /// The same move of the 3x3x3, if this is a move of that size.
    pub fn as_move(self) -> Option<Move> {
        (self.size == Size::THREE).then(|| self.to_move())
    }

    /// What [`as_move`](Self::as_move) gives, where the size is known to be 3.
    pub(super) const fn to_move(self) -> Move {
        let layer = match (self.first(), self.last()) {
            (1, 1) => Layer::Face(self.face),
            (1, 2) => Layer::Wide(self.face),
            (1, _) => Layer::Whole(self.face.axis()),
            _ => Layer::Slice(self.face.axis()),
        };
        Move::new(layer, self.amount)
    }

    /// The move one layer deeper, unless it is of inner layers or would turn the whole cube.
    pub fn widened(self) -> Option<Self> {
        (self.first() == 1 && self.last() + 1 < self.size.get())
            .then(|| Self::new(self.size, self.face, 1..=self.last() + 1, self.amount))
    }

    /// The deepest layer of a wide move, alone.
    pub fn innermost(self) -> Option<Self> {
        (self.first() < self.last() && !self.is_rotation())
            .then(|| Self::new(self.size, self.face, self.last()..=self.last(), self.amount))
    }

    /// Whether the move turns the cubie at `cubie`, in the size's doubled coordinates.
    pub fn contains(self, cubie: Point) -> bool {
        self.layers()
            .contains(&self.size.depth_of(cubie, self.face))
    }

    /// Where the move's rotation takes `point`, whichever layer that lies in.
    pub const fn rotate(self, point: Point) -> Point {
        Move::face(self.face, self.amount).rotate(point)
    }

    /// Where the move takes the sticker at `sticker`.
    pub fn destination(self, sticker: usize) -> usize {
        if !self.contains(self.size.cubie_of(sticker)) {
            return sticker;
        }
        self.size.moved(sticker, |point| self.rotate(point))
    }

    /// The same move counted from `face`, which is its own or the opposite one.
    pub fn seen_from(self, face: Face) -> Self {
        if face == self.face {
            return self;
        }
        let beyond = self.size.get() + 1;
        Self {
            face,
            layers: ((beyond - self.last()) << 4 | (beyond - self.first())) as u8,
            ..self.inverse()
        }
    }

    const fn first(self) -> usize {
        self.layers as usize >> 4
    }

    const fn last(self) -> usize {
        self.layers as usize & 15
    }
}

impl From<Move> for SizedMove {
    fn from(mv: Move) -> Self {
        Self::like(mv, Size::THREE).expect("only the 2x2x2 lacks some moves")
    }
}

impl PartialEq for SizedMove {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.is_parallel_to(*other) && {
            let other = other.seen_from(self.face);
            (self.layers, self.amount) == (other.layers, other.amount)
        }
    }
}

impl Eq for SizedMove {}

impl PuzzleMove for SizedMove {
    fn inverse(self) -> Self {
        self.with_amount(self.amount.reversed())
    }

    fn mirrored(self) -> Self {
        if self.face.axis() != Axis::X {
            return self.inverse();
        }
        let amount = self.amount.reversed();
        Self::new(self.size, self.face.opposite(), self.layers(), amount)
    }

    fn half_turns(self) -> usize {
        usize::from(self.first() > 1) + usize::from(self.last() < self.size.get())
    }

    fn quarter_turns(self) -> usize {
        self.half_turns() * if self.amount == Amount::Half { 2 } else { 1 }
    }
}

impl MoveRules for SizedMove {
    fn from_token(token: Token, size: Size) -> Result<Self, NoSuchMove> {
        token.resolve(size)
    }

    fn repeated(self, times: u32) -> (Self, u32) {
        Amount::from_quarters(self.amount as i64 * i64::from(times))
            .map_or((self, 0), |amount| (self.with_amount(amount), 1))
    }

    fn is_parallel_to(&self, other: Self) -> bool {
        self.face.axis() == other.face.axis()
    }

    fn merge(self, other: Self) -> Merge<Self> {
        if !self.is_parallel_to(other) {
            return Merge::Apart;
        }
        let other = other.seen_from(self.face);
        if self.layers != other.layers {
            return Merge::Apart;
        }
        Amount::from_quarters(self.amount as i64 + other.amount as i64)
            .map_or(Merge::Cancel, |amount| {
                Merge::Into(self.with_amount(amount))
            })
    }
}

impl fmt::Display for SizedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(mv) = self.as_move() {
            return mv.fmt(f);
        }
        let (face, amount) = (self.face, self.amount.suffix());
        match (self.first(), self.last()) {
            _ if self.is_rotation() => Move::new(Layer::Whole(face.axis()), self.amount).fmt(f),
            (1, 1) => write!(f, "{face}{amount}"),
            (1, 2) => write!(f, "{face}w{amount}"),
            (1, last) => write!(f, "{last}{face}w{amount}"),
            (first, last) if first == last => write!(f, "{last}{face}{amount}"),
            (first, last) => write!(f, "{first}-{last}{face}w{amount}"),
        }
    }
}

impl fmt::Debug for SizedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
