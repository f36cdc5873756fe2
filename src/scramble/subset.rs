//! Scrambles that leave only a part of the 3x3x3 to solve, by csTimer's codes.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::language::tr;
use crate::method::{random_turns, scramble_to, top_turns};
use crate::puzzle::geometry::{self, Point, STICKERS};
use crate::puzzle::{Amount, Cube, Face, Move, Puzzle};
use crate::solve::check;
use crate::solve::rng::SeededRng;

const TWO_GEN_LENGTH: usize = 25;
const EASY_CROSS_TURNS: usize = 4;
const EASY_XCROSS_TURNS: usize = 5;

/// The last layer is on top, and the cross on the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Subset {
    #[strum(serialize = "2gen")]
    TwoGen,
    #[strum(serialize = "ll")]
    LastLayer,
    Pll,
    Oll,
    Zbll,
    #[strum(serialize = "lsll2")]
    LastSlot,
    F2l,
    #[strum(serialize = "easyc")]
    EasyCross,
    #[strum(serialize = "easyxc")]
    EasyXcross,
    Edges,
    Corners,
}

impl Subset {
    /// Whether its scrambles leave a solved cross, or more, on the bottom.
    pub const fn has_cross_on_bottom(self) -> bool {
        !matches!(self, Self::Edges | Self::Corners | Self::TwoGen)
    }

    pub const ALL: &[Self] = Self::VARIANTS;

    /// csTimer's `scrType`.
    pub fn cstimer_code(self) -> &'static str {
        self.into()
    }

    pub fn from_cstimer_code(code: &str) -> Option<Self> {
        code.parse().ok()
    }

    pub fn label(self) -> String {
        match self {
            Self::TwoGen => tr!("R and U only"),
            Self::LastLayer => tr!("Last layer"),
            Self::Pll => tr!("PLL practice"),
            Self::Oll => tr!("OLL practice"),
            Self::Zbll => tr!("ZBLL practice"),
            Self::LastSlot => tr!("Last slot and layer"),
            Self::F2l => tr!("Cross solved"),
            Self::EasyCross => tr!("Easy cross"),
            Self::EasyXcross => tr!("Easy x-cross"),
            Self::Edges => tr!("Edges only"),
            Self::Corners => tr!("Corners only"),
        }
    }

    pub fn scramble(self, rng: &mut SeededRng) -> Vec<Move> {
        let last_turns = match self {
            Self::TwoGen => return two_gen(rng),
            Self::EasyCross => EASY_CROSS_TURNS,
            Self::EasyXcross => EASY_XCROSS_TURNS,
            _ => 0,
        };
        let is_fair = |cube: &Cube| check(cube).is_ok() && self.leaves_work(cube);
        let cube = rng.sample_until(|rng| self.assemble(rng), is_fair);
        scramble_to(&cube.after(random_turns(last_turns, rng)), rng)
    }

    /// Whether the piece at `cubie` is mixed with the others.
    fn mixes(self, cubie: Point) -> bool {
        let [x, y, z] = cubie;
        let (is_corner, is_front_right) = (x * y * z != 0, [x, z] == [1, 1]);
        let is_cross = y == -1 && !is_corner;
        match self {
            Self::LastLayer | Self::Pll | Self::Oll | Self::Zbll => y == 1,
            Self::LastSlot => y == 1 || is_front_right,
            Self::F2l | Self::EasyCross | Self::TwoGen => !is_cross,
            Self::EasyXcross => !is_cross && (y == 1 || !is_front_right),
            Self::Edges => !is_corner,
            Self::Corners => is_corner,
        }
    }

    /// Whether pieces with so many stickers are turned in their places as well.
    const fn turns(self, stickers: usize) -> bool {
        !matches!((self, stickers), (Self::Pll, _) | (Self::Zbll, 2))
    }

    /// The mixed pieces put back at random, which turns may be unable to solve.
    fn assemble(self, rng: &mut SeededRng) -> Cube {
        let mut stickers = *Cube::SOLVED.stickers();
        for count in [2, 3] {
            let is_mixed =
                |&at: &usize| geometry::is_reference(at) && self.mixes(geometry::cubie_of(at));
            let places = (0..STICKERS).filter(is_mixed).map(geometry::clockwise_from);
            let places = Vec::from_iter(places.filter(|it| it.len() == count));
            let mut pieces = places.clone();
            rng.shuffle(&mut pieces);
            for (place, mut piece) in places.into_iter().zip(pieces) {
                piece.rotate_left(if self.turns(count) {
                    rng.below(count)
                } else {
                    0
                });
                for (at, home) in place.into_iter().zip(piece) {
                    stickers[at] = geometry::face_of(home);
                }
            }
        }
        Cube::from_stickers(stickers)
    }

    /// A skip is no practice.
    fn leaves_work(self, cube: &Cube) -> bool {
        let is_oriented = cube.stickers()[..9] == [Face::U; 9];
        let is_skip = top_turns(cube).iter().any(|(_, turned)| turned.is_solved());
        !(is_skip || self == Self::Oll && is_oriented)
    }
}

fn two_gen(rng: &mut SeededRng) -> Vec<Move> {
    let faces = [Face::R, Face::U].into_iter().cycle().skip(rng.below(2));
    let turns = faces.map(|face| Move::face(face, Amount::ALL[rng.below(3)]));
    turns.take(TWO_GEN_LENGTH).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::{shortest_cross, shortest_xcross};

    /// Which stickers are ever wrong, face by face.
    fn footprint(subset: Subset) -> String {
        let mut rng = SeededRng::new(3);
        let cubes = [(); 12].map(|()| Cube::SOLVED.after(subset.scramble(&mut rng)));
        let is_wrong = |at: usize| {
            cubes
                .iter()
                .any(|it| it.stickers()[at] != geometry::face_of(at))
        };
        let marks = Vec::from_iter((0..STICKERS).map(|at| if is_wrong(at) { 'x' } else { '.' }));
        Vec::from_iter(marks.chunks(9).map(String::from_iter)).join(" ")
    }

    #[test]
    fn each_subset_mixes_its_own_pieces_and_no_others() {
        for (code, expected) in [
            (
                "pll",
                "......... xxx...... xxx...... ......... xxx...... xxx......",
            ),
            (
                "zbll",
                "x.x...x.x xxx...... xxx...... ......... xxx...... xxx......",
            ),
            (
                "oll",
                "xxxx.xxxx xxx...... xxx...... ......... xxx...... xxx......",
            ),
            (
                "ll",
                "xxxx.xxxx xxx...... xxx...... ......... xxx...... xxx......",
            ),
            (
                "lsll2",
                "xxxx.xxxx xxxx..x.. xxx..x..x ..x...... xxx...... xxx......",
            ),
            (
                "f2l",
                "xxxx.xxxx xxxx.xx.x xxxx.xx.x x.x...x.x xxxx.xx.x xxxx.xx.x",
            ),
            (
                "2gen",
                "xxxx.xxxx xxxx.xxxx xxx..x..x ..x..x..x xxx...... xxxx..x..",
            ),
            ("edges", &[".x.x.x.x."; 6].join(" ")),
            ("corners", &["x.x...x.x"; 6].join(" ")),
        ] {
            assert_eq!(
                footprint(Subset::from_cstimer_code(code).unwrap()),
                expected,
                "{code}"
            );
        }
    }

    #[test]
    fn easy_crosses_are_short() {
        let mut rng = SeededRng::new(4);
        for _ in 0..5 {
            let [cross, xcross] = [Subset::EasyCross, Subset::EasyXcross]
                .map(|it| Cube::SOLVED.after(it.scramble(&mut rng)));
            assert!(shortest_cross(&cross).len() <= EASY_CROSS_TURNS);
            assert!(shortest_xcross(&xcross).len() <= EASY_XCROSS_TURNS);
        }
    }
}
