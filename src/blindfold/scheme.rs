//! What differs from one blindfold solver to the next: the buffers, the hold and the letters.

use std::array;
use std::str::FromStr;

use super::pieces::{Arrangement, LetterTarget, Pieces, TARGETS};
use crate::language::tr;
use crate::puzzle::{Cube, Hold, Orientation};
use crate::text::{excerpt, is_blank, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheme {
    pub buffers: Buffers,
    pub hold: Hold,
    pub letters: Letters,
    pub parity_swap: ParitySwap,
}

/// The two edges that are solved into each other's places when the corners have parity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ParitySwap(pub(super) Option<[LetterTarget; 2]>);

/// For the edges, and for the corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buffers([LetterTarget; 2]);

/// For the edges, and for the corners, each in Speffz order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters([[char; TARGETS]; 2]);

impl Scheme {
    pub const fn buffer(&self, pieces: Pieces) -> LetterTarget {
        self.buffers.0[pieces as usize]
    }

    pub fn spell(&self, pieces: Pieces, targets: &[LetterTarget]) -> String {
        targets
            .iter()
            .map(|&it| self.letters.0[pieces as usize][it])
            .collect()
    }

    /// The pair of letters that is all the memo of `cube`, which is named by its centres.
    pub fn pair_in(&self, cube: &Cube) -> Option<(Pieces, [LetterTarget; 2])> {
        let arrangement = Arrangement::of_three_cycle(cube)?;
        let (pieces, buffer) = (arrangement.pieces, self.buffer(arrangement.pieces));
        let first = arrangement.home(buffer);
        (first != buffer).then(|| (pieces, [first, arrangement.home(first)]))
    }

    /// A cube whose colours began as in a competition, as this solver holds it.
    pub fn held(&self, cube: &Cube) -> Cube {
        let upright = Orientation::with_centres_home(cube).rotated(cube);
        Orientation::between(Hold::COMPETITION, self.hold).view(&upright)
    }
}

impl Default for Scheme {
    fn default() -> Self {
        let speffz = array::from_fn(|target| char::from(b'A' + target as u8));
        Self {
            // UF and UFR.
            buffers: Buffers([2, 2]),
            hold: Hold::COMPETITION,
            letters: Letters([speffz; 2]),
            parity_swap: ParitySwap::default(),
        }
    }
}

impl FromStr for Buffers {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = text
            .split(|it| it == ',' || is_blank(it))
            .filter(|it| !it.is_empty());
        let names = Vec::from_iter(names);
        let find = |pieces: Pieces| names.iter().find_map(|it| pieces.named(it));
        match Pieces::ALL.map(find) {
            [Some(edge), Some(corner)] if names.len() == 2 => Ok(Self([edge, corner])),
            _ => Err(tr!(
                "\"{text}\" is not an edge and a corner, such as UF,UFR",
                text = excerpt(text)
            )),
        }
    }
}

impl FromStr for ParitySwap {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = text.split(|symbol| symbol == ',' || is_blank(symbol));
        let edges = names
            .filter(|name| !name.is_empty())
            .map(|name| Pieces::Edges.named(name));
        match edges.collect::<Vec<_>>()[..] {
            _ if text.trim().eq_ignore_ascii_case("none") => Ok(Self(None)),
            [Some(first), Some(second)] if !Pieces::Edges.piece(first).contains(&second) => {
                Ok(Self(Some([first, second])))
            }
            _ => Err(tr!(
                "\"{text}\" is not two edges, such as UF,UR, or none",
                text = excerpt(text)
            )),
        }
    }
}

impl FromStr for Letters {
    type Err = String;

    /// 24 letters serve both kinds of pieces. Of 48, the edges' come first.
    fn from_str(text: &str) -> Result<Self, String> {
        let letters = Vec::from_iter(printable(text).chars().filter(|&it| !is_blank(it)));
        let ([both] | [both, _], []) = letters.as_chunks::<TARGETS>() else {
            return Err(tr!(
                "give 24 letters, or 24 for the edges and then 24 for the corners, but there are {count}",
                count = letters.len()
            ));
        };
        Ok(Self([*both, *letters.last_chunk().unwrap_or(both)]))
    }
}
