//! A move of any puzzle of the World Cube Association.

use std::fmt;

use super::sealed::{Merge, MoveRules};
use super::{
    ClockMove, LayerKind, Move, NoSuchMove, Pins, PolyhedronMove, PuzzleId, PuzzleMove, Size,
    SizedMove, Square1Move, Token, square_one,
};

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum AnyMove {
    #[strum(transparent)]
    Cube(SizedMove),
    #[strum(transparent)]
    Polyhedron(PolyhedronMove),
    #[strum(transparent)]
    Square1(Square1Move),
    #[strum(transparent)]
    Clock(ClockMove),
}

// A history keeps millions of these, each beside a link of four bytes.
const _: () = assert!(size_of::<Option<AnyMove>>() == 4);

impl AnyMove {
    /// Every move of a puzzle that changes something, with its rotations.
    pub fn all(id: PuzzleId) -> Vec<Self> {
        match (id, id.shape()) {
            (PuzzleId::Cube(size), _) => SizedMove::all(size).into_iter().map(Self::Cube).collect(),
            (_, Some(shape)) => PolyhedronMove::all(shape).map(Self::Polyhedron).collect(),
            (PuzzleId::Square1, _) => {
                let turns = (1..144).map(|it| Square1Move::turn(it % 12, it / 12));
                turns
                    .chain([Square1Move::Slice])
                    .map(Self::Square1)
                    .collect()
            }
            _ => {
                let turns = |pins| (1..12).map(move |hours| ClockMove::turn(pins, hours));
                let turns = Pins::ALL.into_iter().flat_map(turns);
                turns.chain([ClockMove::Flip]).map(Self::Clock).collect()
            }
        }
    }

    pub const fn as_sized(self) -> Option<SizedMove> {
        match self {
            Self::Cube(mv) => Some(mv),
            _ => None,
        }
    }

    /// The same move of the 3x3x3, if this is one.
    pub fn as_move(self) -> Option<Move> {
        self.as_sized()?.as_move()
    }

    /// The stickers that the move carries, each with where it ends. One that only turns on the
    /// spot, such as a centre or a dial, ends where it was.
    pub fn carried(self) -> Vec<(usize, usize)> {
        match self {
            Self::Cube(mv) => (0..mv.size().sticker_count())
                .filter(|&it| mv.contains(mv.size().cubie_of(it)))
                .map(|it| (it, mv.destination(it)))
                .collect(),
            Self::Polyhedron(mv) => (mv.destinations().iter().enumerate())
                .filter(|it| mv.carries(it.0))
                .map(|(from, &to)| (from, to.into()))
                .collect(),
            Self::Square1(mv) => (0..square_one::STICKERS)
                .map(|it| (it, mv.destination(it)))
                .filter(|(from, to)| from != to)
                .collect(),
            Self::Clock(mv) => mv.carried(),
        }
    }

    /// This move made so many times, backwards if that is negative, unless that changes nothing.
    pub fn times(self, times: i64) -> Option<Self> {
        let of = |amount: i8| i64::from(amount) * times;
        let mv = match self {
            Self::Cube(mv) => {
                let (mv, count) = mv.repeated(times.rem_euclid(4) as u32);
                (count > 0).then_some(Self::Cube(mv))?
            }
            Self::Polyhedron(mv) => Self::Polyhedron(mv.with_steps(of(mv.steps()))?),
            Self::Square1(Square1Move::Turn(top, bottom)) => {
                Square1Move::turn(of(top), of(bottom)).into()
            }
            Self::Clock(ClockMove::Turn(pins, hours)) => ClockMove::turn(pins, of(hours)).into(),
            Self::Square1(Square1Move::Slice) | Self::Clock(ClockMove::Flip) => {
                (times % 2 != 0).then_some(self)?
            }
        };
        (!mv.is_zero()).then_some(mv)
    }

    /// Whether this is a turn by nothing, such as the `U0+` that the Clock's scrambles have.
    const fn is_zero(self) -> bool {
        matches!(
            self,
            Self::Square1(Square1Move::Turn(0, 0)) | Self::Clock(ClockMove::Turn(_, 0))
        )
    }
}

impl PuzzleMove for AnyMove {
    fn inverse(self) -> Self {
        match self {
            Self::Cube(mv) => Self::Cube(mv.inverse()),
            Self::Polyhedron(mv) => Self::Polyhedron(mv.inverse()),
            Self::Square1(_) | Self::Clock(_) => self.times(-1).unwrap_or(self),
        }
    }

    /// A Square-1's moves have no mirror image, and are only reversed: see `PuzzleId::can_mirror`.
    fn mirrored(self) -> Self {
        match self {
            Self::Cube(mv) => Self::Cube(mv.mirrored()),
            Self::Polyhedron(mv) => Self::Polyhedron(mv.mirrored()),
            Self::Clock(ClockMove::Turn(pins, hours)) => {
                Self::Clock(ClockMove::Turn(pins.mirrored(), hours)).inverse()
            }
            Self::Square1(_) | Self::Clock(ClockMove::Flip) => self.inverse(),
        }
    }

    fn half_turns(self) -> usize {
        match self {
            Self::Cube(mv) => mv.half_turns(),
            _ => usize::from(!self.is_rotation() && !self.is_zero()),
        }
    }

    fn quarter_turns(self) -> usize {
        match self {
            Self::Cube(mv) => mv.quarter_turns(),
            Self::Polyhedron(mv) => self.half_turns() * usize::from(mv.steps().unsigned_abs()),
            Self::Square1(_) | Self::Clock(_) => self.half_turns(),
        }
    }

    fn is_rotation(self) -> bool {
        match self {
            Self::Cube(mv) => mv.is_rotation(),
            Self::Polyhedron(mv) => mv.layer().kind == LayerKind::Rotation,
            Self::Square1(_) => false,
            Self::Clock(mv) => mv == ClockMove::Flip,
        }
    }
}

/// Letters and tokens are a cube's. The other puzzles' moves are read whole, and come in through
/// `from_any`.
impl MoveRules for AnyMove {
    fn from_token(token: Token, size: Size) -> Result<Self, NoSuchMove> {
        SizedMove::from_token(token, size).map(Self::Cube)
    }

    fn from_any(mv: AnyMove) -> Option<Self> {
        Some(mv)
    }

    fn repeated(self, times: u32) -> (Self, u32) {
        match times {
            1 => (self, 1),
            _ => self.times(times.into()).map_or((self, 0), |mv| (mv, 1)),
        }
    }

    fn is_parallel_to(&self, other: Self) -> bool {
        match (*self, other) {
            (Self::Cube(mv), Self::Cube(other)) => mv.is_parallel_to(other),
            (Self::Polyhedron(mv), Self::Polyhedron(other)) => mv.is_parallel_to(other),
            (Self::Square1(Square1Move::Turn(..)), Self::Square1(Square1Move::Turn(..)))
            | (Self::Clock(ClockMove::Turn(..)), Self::Clock(ClockMove::Turn(..))) => true,
            _ => *self == other,
        }
    }

    fn merge(self, other: Self) -> Merge<Self> {
        let sum = |a: i8, b: i8| i64::from(a) + i64::from(b);
        let merged = match (self, other) {
            (Self::Cube(mv), Self::Cube(other)) => match mv.merge(other) {
                Merge::Apart => return Merge::Apart,
                Merge::Cancel => None,
                Merge::Into(mv) => Some(Self::Cube(mv)),
            },
            (Self::Polyhedron(mv), Self::Polyhedron(other)) if mv.has_same_layer(other) => mv
                .with_steps(sum(mv.steps(), other.steps()))
                .map(Self::Polyhedron),
            (Self::Square1(Square1Move::Turn(a, b)), Self::Square1(Square1Move::Turn(c, d))) => {
                Some(Square1Move::turn(sum(a, c), sum(b, d)).into())
            }
            (Self::Clock(ClockMove::Turn(pins, a)), Self::Clock(ClockMove::Turn(others, b)))
                if pins == others =>
            {
                Some(ClockMove::turn(pins, sum(a, b)).into())
            }
            // What is left is two slices, or two flips.
            _ if self == other => None,
            _ => return Merge::Apart,
        };
        merged
            .filter(|mv| !mv.is_zero())
            .map_or(Merge::Cancel, Merge::Into)
    }
}

impl From<SizedMove> for AnyMove {
    fn from(mv: SizedMove) -> Self {
        Self::Cube(mv)
    }
}

impl From<Move> for AnyMove {
    fn from(mv: Move) -> Self {
        Self::Cube(mv.into())
    }
}

impl From<PolyhedronMove> for AnyMove {
    fn from(mv: PolyhedronMove) -> Self {
        Self::Polyhedron(mv)
    }
}

impl From<Square1Move> for AnyMove {
    fn from(mv: Square1Move) -> Self {
        Self::Square1(mv)
    }
}

impl From<ClockMove> for AnyMove {
    fn from(mv: ClockMove) -> Self {
        Self::Clock(mv)
    }
}

impl fmt::Debug for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
