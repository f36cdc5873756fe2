//! The reasons why a cube can be impossible, and their wording.

use crate::language::tr;
use crate::puzzle::{Face, Hold, Size, piece_label, place_label};

/// A colour is known by the face on which it began.
type Colors = Vec<Face>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    SameCentres(Face, [Face; 2]),
    Counts([usize; 6]),
    NoSuchPiece {
        colors: Colors,
        at: Vec<Face>,
    },
    Mirrored {
        colors: Colors,
        at: Vec<Face>,
    },
    Twice {
        colors: Colors,
        at: [Vec<Face>; 2],
    },
    WingTwice {
        colors: Colors,
        at: [Vec<Face>; 2],
    },
    CentreCount {
        color: Face,
        count: usize,
        row: usize,
        column: usize,
    },
    Twisted,
    Flipped,
    Swapped,
    /// The cause for a puzzle that is no cube, already in words.
    Described(String),
}

impl Flaw {
    pub fn describe(&self, hold: Hold) -> String {
        let piece = |colors: &[Face]| piece_label(colors.iter().map(|&it| hold.color(it)));
        match self {
            Self::SameCentres(color, [first, second]) => tr!(
                "the {first} and {second} centres are both {color}",
                first = first.label(),
                second = second.label(),
                color = hold.color(*color).label()
            ),
            Self::Counts(counts) => describe_counts(counts, hold),
            Self::NoSuchPiece { colors, at } => tr!(
                "the {piece} at {place} does not exist on this cube",
                piece = piece(colors),
                place = place_label(at)
            ),
            Self::Mirrored { colors, at } => tr!(
                "the {piece} at {place} does not exist: its colours are in mirror order",
                piece = piece(colors),
                place = place_label(at)
            ),
            Self::Twice { colors, at } => tr!(
                "the {piece} appears twice, at {first} and at {second}",
                piece = piece(colors),
                first = place_label(&at[0]),
                second = place_label(&at[1])
            ),
            Self::WingTwice { colors, at } => tr!(
                "one {edge} piece appears twice, at {first} and at {second}: it may be flipped, and no turns can flip it in place",
                edge = piece(colors),
                first = place_label(&at[0]),
                second = place_label(&at[1])
            ),
            Self::CentreCount {
                color,
                count,
                row,
                column,
            } => tr!(
                "there are {count} {color} centre pieces of the kind at row {row}, column {column}, but a cube has 4 of each kind",
                count,
                color = hold.color(*color).label(),
                row = row + 1,
                column = column + 1
            ),
            Self::Described(cause) => cause.clone(),
            Self::Twisted => tr!("a corner is twisted, and no turns can twist one corner alone"),
            Self::Flipped => tr!("an edge is flipped, and no turns can flip one edge alone"),
            Self::Swapped => tr!("two pieces are swapped, and no turns can swap two pieces alone"),
        }
    }
}

fn describe_counts(counts: &[usize; 6], hold: Hold) -> String {
    let each = counts.iter().sum::<usize>() / 6;
    let mut wrong: Vec<String> = (Face::ALL.into_iter().zip(counts))
        .filter(|&(_, &count)| count != each)
        .map(|(color, count)| tr!("{count} {color}", count, color = hold.color(color).label()))
        .collect();
    let last = wrong.pop().unwrap_or_default();
    tr!(
        "there are {others} and {last} stickers, but {cube} has {each} of each colour",
        others = wrong.join(", "),
        last,
        cube = Size::new(each.isqrt()).unwrap_or_default().cube_label(),
        each
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::made_up;
    use crate::notation::english_word_in;

    #[test]
    fn every_cause_has_no_english_left_in_another_language() {
        use Face::{B, D, F, L, R, U};
        let (edge, corner) = (|| vec![U, F], || vec![D, L, B]);
        for cause in [
            Flaw::SameCentres(U, [R, F]),
            Flaw::Counts([8, 8, 11, 9, 9, 9]),
            Flaw::Counts([15, 17, 16, 16, 16, 16]),
            Flaw::NoSuchPiece {
                colors: edge(),
                at: edge(),
            },
            Flaw::Mirrored {
                colors: corner(),
                at: corner(),
            },
            Flaw::Twice {
                colors: corner(),
                at: [corner(), corner()],
            },
            Flaw::WingTwice {
                colors: edge(),
                at: [edge(), edge()],
            },
            Flaw::CentreCount {
                color: R,
                count: 5,
                row: 1,
                column: 1,
            },
            Flaw::Twisted,
            Flaw::Flipped,
            Flaw::Swapped,
        ] {
            let text = made_up::with(|| cause.describe(Hold::default()));
            assert_eq!(english_word_in(&text), None, "{text}");
        }
    }
}
