//! Fewest-moves solutions, in which the moves in round brackets are made on the inverse scramble.

use crate::language::tr;
use crate::notation::{self, NotationError};
use crate::puzzle::{Cube, Layer, Move, Puzzle, PuzzleMove, Size, SizedMove, invert, simplify};

/// A longer solution is a DNF, by regulation E2d1.
pub const MOST_MOVES: usize = 80;
/// A solution that begins with so many moves of the inverse scramble was copied from it, by E2e.
const COPIED_MOVES: usize = 4;

/// All its moves are face turns, as the WCA counts them: a wide move is one, a slice two and a
/// rotation none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FewestMovesSolution {
    scramble: Vec<Move>,
    normal: Vec<Move>,
    inverse: Vec<Move>,
}

/// Why a solution is a DNF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unsolved,
    TooLong,
    Copied,
}

impl FewestMovesSolution {
    /// Without a `scramble`, the text may have its own, in a `Scramble:` line or a link.
    pub fn read(text: &str, scramble: Option<&[Move]>) -> Result<Self, NotationError> {
        let link = notation::find_link(text);
        let (sides, _) = split_sides(link.as_ref().map_or(text, |it| &it.moves));
        let [normal, inverse] =
            sides.map(|side| notation::read_reconstruction(&with_capitals(&side), Size::THREE));
        let (normal, inverse) = (normal?, inverse?);
        let scramble = match (scramble, link) {
            (Some(scramble), _) => scramble.to_vec(),
            (None, Some(link)) => notation::read::<Cube>(&link.setup)?.moves().to_vec(),
            (None, None) => on_3x3x3(&normal.setup),
        };
        Ok(Self {
            // The solution names the faces as the scramble leaves them.
            scramble: invert(&face_turns(&invert(&scramble))),
            normal: face_turns(&on_3x3x3(normal.solve.moves())),
            inverse: face_turns(&on_3x3x3(inverse.solve.moves())),
        })
    }

    /// Reads a text that is still being typed, so that its last brackets may be open.
    pub fn read_unfinished(text: &str, scramble: &[Move]) -> Result<Self, NotationError> {
        let (_, open) = split_sides(text);
        Self::read(&format!("{text}\n{}", ")".repeat(open)), Some(scramble))
    }

    pub const fn has_scramble(&self) -> bool {
        !self.scramble.is_empty()
    }

    /// The solution written out on the normal scramble, with what cancels taken out.
    pub fn moves(&self) -> Vec<Move> {
        simplify(&[self.normal.clone(), invert(&self.inverse)].concat())
    }

    /// How many turns [`moves`](Self::moves) has taken out.
    pub fn cancelled(&self) -> usize {
        self.normal.len() + self.inverse.len() - self.moves().len()
    }

    /// The cube on the normal scramble, and on the inverse. Each side's moves, inverted, go before
    /// the other side's scramble.
    pub fn cubes(&self) -> [Cube; 2] {
        let normal = [
            invert(&self.inverse),
            self.scramble.clone(),
            self.normal.clone(),
        ]
        .concat();
        [
            Cube::SOLVED.after(normal.iter().copied()),
            Cube::SOLVED.after(invert(&normal)),
        ]
    }

    pub fn is_solved(&self) -> bool {
        self.cubes()[0].is_solved()
    }

    pub fn fault(&self) -> Option<Fault> {
        let (moves, inverse) = (self.moves(), invert(&self.scramble));
        let copied = inverse
            .get(..COPIED_MOVES)
            .is_some_and(|it| moves.starts_with(it));
        match moves.len() {
            _ if !self.is_solved() => Some(Fault::Unsolved),
            count if count > MOST_MOVES => Some(Fault::TooLong),
            _ => copied.then_some(Fault::Copied),
        }
    }
}

impl Fault {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unsolved => "unsolved",
            Self::TooLong => "too-long",
            Self::Copied => "copied",
        }
    }

    pub fn sentence(self) -> String {
        match self {
            Self::Unsolved => tr!("These moves do not solve the cube."),
            Self::TooLong => tr!(
                "A solution may have at most {most} moves.",
                most = MOST_MOVES
            ),
            Self::Copied => tr!(
                "A solution may not begin with the first {count} moves of the inverse scramble.",
                count = COPIED_MOVES
            ),
        }
    }
}

/// The WCA reads a face's letter in either case as that face, so a wide move needs its `w`.
pub fn with_capitals(text: &str) -> String {
    let mut written = String::new();
    for word in text.split_inclusive(|symbol: char| !symbol.is_ascii_alphabetic()) {
        let is_move = |letter: char| "urfdlbURFDLBMESwxyz".contains(letter);
        let is_label =
            word.ends_with(':') || !word.chars().filter(char::is_ascii_alphabetic).all(is_move);
        written.extend(
            word.chars()
                .map(|letter| match "urfdlb".contains(letter) && !is_label {
                    true => letter.to_ascii_uppercase(),
                    false => letter,
                }),
        );
    }
    written
}

/// Whether the end of `text` is inside a comment.
pub fn ends_in_comment(text: &str) -> bool {
    let ([normal, inverse], _) = split_sides(&format!("{text}R"));
    !normal.ends_with('R') && !inverse.ends_with('R')
}

/// The text outside the round brackets and the text inside them, with the number left open. All else
/// becomes spaces in each, so that an error keeps its line and column.
fn split_sides(text: &str) -> ([String; 2], usize) {
    let (mut sides, mut depth, mut comment_end) = ([String::new(), String::new()], 0_usize, 0);
    for (at, symbol) in text.char_indices() {
        let rest = &text[at..];
        if at >= comment_end {
            let length = match rest.as_bytes() {
                [b'/', b'/', ..] | [b'#', ..] => rest.find(notation::is_line_end),
                [b'/', b'*', ..] => rest.find("*/").map(|end| end + 2),
                _ => Some(0),
            };
            comment_end = at + length.unwrap_or(rest.len());
        }
        let bracket = Some(crate::text::narrow(symbol)).filter(|_| at >= comment_end);
        depth += usize::from(bracket == Some('('));
        for (side, is_inverse) in sides.iter_mut().zip([false, true]) {
            let is_own = at >= comment_end && is_inverse == (depth > 0);
            side.push(if is_own || notation::is_line_end(symbol) {
                symbol
            } else {
                ' '
            });
        }
        depth = depth.saturating_sub(usize::from(bracket == Some(')')));
    }
    (sides, depth)
}

pub fn on_3x3x3(moves: &[SizedMove]) -> Vec<Move> {
    moves.iter().filter_map(|mv| mv.as_move()).collect()
}

/// The face turns that do the same to a cube that is never rotated.
fn face_turns(moves: &[Move]) -> Vec<Move> {
    let (mut held, mut turns) = (Cube::SOLVED, Vec::new());
    for &mv in moves {
        let face = held.centre(mv.layer().follows());
        let [own, opposite] = [face, face.opposite()].map(|it| Move::face(it, mv.amount()));
        match mv.layer() {
            Layer::Face(_) => turns.push(own),
            Layer::Wide(_) => turns.push(opposite),
            Layer::Slice(_) => turns.extend([opposite, own.inverse()]),
            Layer::Whole(_) => {}
        }
        held.apply(mv);
    }
    turns
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(scramble: &str, text: &str) -> FewestMovesSolution {
        let scramble = notation::read::<Cube>(scramble).unwrap();
        FewestMovesSolution::read(text, Some(scramble.moves())).unwrap()
    }

    fn written(scramble: &str, text: &str) -> String {
        notation::write(&read(scramble, text).moves())
    }

    #[test]
    fn bracketed_moves_are_inverted_and_go_last() {
        let text = "D' // a square (1/1)\n(R' U') /* (2/3) */\nF' # the rest";
        let solution = read("R U F D", text);
        assert_eq!(notation::write(&solution.moves()), "D' F' U R");
        assert_eq!(solution.fault(), Some(Fault::Unsolved));
        let solution = read("R U F", "(R) F'\n(U)");
        assert_eq!(
            (solution.fault(), solution.cubes()),
            (None, [Cube::SOLVED; 2])
        );
    }

    #[test]
    fn each_side_shows_what_is_left_on_it() {
        let after =
            |text| Cube::SOLVED.after(notation::read::<Cube>(text).unwrap().moves().to_vec());
        assert_eq!(
            read("R U F D", "D' (R)").cubes(),
            [after("U F"), after("F' U'")]
        );
    }

    #[test]
    fn moves_are_counted_as_face_turns_after_cancelling() {
        assert_eq!(written("R", "R U (U') D"), "R U2 D");
        assert_eq!(read("R", "R U (U') D").cancelled(), 1);
        assert_eq!(written("R", "Rw U M y R"), "L F R L' B");
        for mv in Move::all() {
            let text = format!("{mv} R F");
            let cube = Cube::SOLVED.after(notation::read::<Cube>(&text).unwrap().moves().to_vec());
            let upright = crate::puzzle::Orientation::with_centres_home(&cube).rotated(&cube);
            assert_eq!(
                Cube::SOLVED.after(read("R", &text).moves()),
                upright,
                "{mv}"
            );
        }
        assert_eq!(read("R y U", "U' F'").fault(), None);
    }

    #[test]
    fn a_small_letter_is_its_face_and_not_a_wide_move() {
        assert_eq!(
            written("R", "dr: r u2 (f') rw"),
            written("R", "R U2 (F') Rw")
        );
        assert_eq!(read("R U", "u' r'").fault(), None);
    }

    #[test]
    fn a_solution_must_be_short_and_the_solvers_own() {
        assert_eq!(read("R U F D", "D' F' U' R'").fault(), Some(Fault::Copied));
        let round = "R2 U2 ".repeat(42);
        assert_eq!(
            read("F", &format!("F' {round}")).fault(),
            Some(Fault::TooLong)
        );
    }

    #[test]
    fn a_mistake_keeps_its_place_and_a_text_may_bring_its_scramble() {
        let error = FewestMovesSolution::read("R // é\n(U) F (R K)", None).unwrap_err();
        assert_eq!((error.line(), error.column()), (2, 10));
        assert!(FewestMovesSolution::read("(R U", None).is_err());
        assert_eq!(
            FewestMovesSolution::read_unfinished("(R U // x", &[])
                .unwrap()
                .moves()
                .len(),
            2
        );
        for text in [
            "Scramble: R U\nU' (R)",
            "https://alg.cubing.net/?setup=R_U&alg=U-_(R)",
        ] {
            assert!(
                FewestMovesSolution::read(text, None)
                    .is_ok_and(|solution| solution.has_scramble() && solution.is_solved())
            );
        }
    }
}
