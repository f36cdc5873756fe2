//! Whether turns can reach a cube, and if not, why not.

mod cause;
pub(super) mod polyhedron;
mod sized;

use super::two_phase::permutation::{CORNERS, EDGES, FACELETS, Permutation, PieceKind};
use crate::puzzle::geometry;
use crate::puzzle::{Cube, Face, Hold};
use cause::Flaw;
pub(super) use sized::{Checked, check_pieces};

/// Why no turns can solve a cube.
///
/// It displays as [`describe`](Self::describe) does for the default [`Hold`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Hold::default()))]
pub struct Impossible {
    cause: Flaw,
    suspects: Vec<usize>,
}

/// Checks that turns can solve `cube`. It may be held any way, and its centres say which colours
/// belong together.
///
/// ```
/// use cubeterm::puzzle::{Cube, Puzzle};
/// use cubeterm::solve::check;
///
/// assert!(check(&Cube::SOLVED).is_ok());
///
/// let mut stickers = *Cube::SOLVED.stickers();
/// stickers.swap(7, 19);
/// let refusal = check(&Cube::from_stickers(stickers)).unwrap_err();
/// assert!(refusal.to_string().contains("flipped"));
/// ```
pub fn check(cube: &Cube) -> Result<(), Impossible> {
    position_of(cube).map(drop)
}

/// The cube's stickers as a permutation, relative to its centres.
pub(super) fn position_of(cube: &Cube) -> Result<Permutation, Impossible> {
    match pieces_of(cube) {
        Ok(position) if position.is_odd() => Err(Impossible::new(Flaw::Swapped, [])),
        outcome => outcome.map_err(|fault| or_wrong_counts(fault, cube.stickers())),
    }
}

/// Does what [`position_of`] does, but lets two pieces be swapped, and counts no colours.
pub(super) fn pieces_of(cube: &Cube) -> Result<Permutation, Impossible> {
    check_centres(cube)?;
    let named = cube.named_by_centres();
    let mut position = Permutation::IDENTITY;
    let faults = [CORNERS, EDGES].map(|kind| place_pieces(cube, &named, kind, &mut position));
    first_of(&faults.concat())?;

    for (kind, cause) in [(CORNERS, Flaw::Twisted), (EDGES, Flaw::Flipped)] {
        if position.total_twist(kind) != 0 {
            return Err(Impossible::new(cause, lone_twisted_piece(&position, kind)));
        }
    }
    Ok(position)
}

/// Fails with the first of `faults`, and the suspects of them all.
fn first_of(faults: &[Impossible]) -> Result<(), Impossible> {
    let suspects = faults.iter().flat_map(|fault| fault.suspects.clone());
    faults.first().map_or(Ok(()), |first| {
        Err(Impossible::new(first.cause.clone(), suspects))
    })
}

fn check_centres(cube: &Cube) -> Result<(), Impossible> {
    for later in Face::ALL {
        let color = cube.centre(later);
        if let Some(first) = cube.face_with(color).filter(|&first| first != later) {
            let (faces, centres) = ([first, later], [first, later].map(geometry::centre));
            return Err(Impossible::new(Flaw::SameCentres(color, faces), centres));
        }
    }
    Ok(())
}

/// Puts the corners or the edges of `named` in `position`, and lists those that cannot be right.
fn place_pieces(
    cube: &Cube,
    named: &Cube,
    kind: PieceKind,
    position: &mut Permutation,
) -> Vec<Impossible> {
    let facelets = |slot: usize| &FACELETS[kind.places(slot)];
    let faces = |slot: usize| facelets(slot).iter().map(|&at| geometry::face_of(at));
    let colors = |slot: usize| Vec::from_iter(facelets(slot).iter().map(|&at| cube.stickers()[at]));
    // The piece whose colours `slot` shows when read in steps of `step`, and its twist.
    let identify = |slot: usize, step: usize| {
        let shown = |at: usize| named.stickers()[facelets(slot)[at % kind.stickers]];
        (0..kind.count)
            .flat_map(|piece| (0..kind.stickers).map(move |twist| (piece, twist)))
            .find(|&(piece, twist)| {
                (0..)
                    .zip(faces(piece))
                    .all(|(at, face)| shown(twist + at * step) == face)
            })
    };

    let mut faults = Vec::new();
    let mut found_in = [None; EDGES.count];
    for slot in 0..kind.count {
        let Some((piece, twist)) = identify(slot, 1) else {
            let (colors, at) = (colors(slot), faces(slot).collect());
            let cause = match identify(slot, kind.stickers - 1) {
                Some(_) => Flaw::Mirrored { colors, at },
                None => Flaw::NoSuchPiece { colors, at },
            };
            faults.push(Impossible::new(cause, facelets(slot).to_vec()));
            continue;
        };
        if let Some(first) = found_in[piece].replace(slot) {
            let slots = [first, slot];
            let cause = Flaw::Twice {
                colors: colors(first),
                at: slots.map(|slot| faces(slot).collect()),
            };
            faults.push(Impossible::new(cause, slots.map(facelets).concat()));
        }
        position.put(kind, piece, slot, twist);
    }
    faults
}

/// The same refusal, or a plainer one for a cube without as much of each colour. A misread sticker
/// shows a colour of which there is too much, on a piece that is wrong.
fn or_wrong_counts(fault: Impossible, stickers: &[Face]) -> Impossible {
    let each = stickers.len() / 6;
    let counts = Face::ALL.map(|color| stickers.iter().filter(|&&shown| shown == color).count());
    if counts == [each; 6] || matches!(fault.cause, Flaw::SameCentres(..)) {
        return fault;
    }
    let is_surplus = |&sticker: &usize| counts[stickers[sticker] as usize] > each;
    Impossible::new(
        Flaw::Counts(counts),
        fault.suspects.into_iter().filter(is_surplus),
    )
}

/// A twist cannot be blamed on one piece, unless all the others are solved. This gives its
/// stickers.
fn lone_twisted_piece(position: &Permutation, kind: PieceKind) -> Vec<usize> {
    let mut unsolved = (0..kind.count).filter(|&piece| position.find(kind, piece) != (piece, 0));
    match (unsolved.next(), unsolved.next()) {
        (Some(slot), None) => FACELETS[kind.places(slot)].to_vec(),
        _ => Vec::new(),
    }
}

impl Impossible {
    /// The refusal of a puzzle that is no cube, whose colours do not depend on a [`Hold`].
    pub(super) fn described(cause: String, suspects: impl IntoIterator<Item = usize>) -> Self {
        Self::new(Flaw::Described(cause), suspects)
    }

    fn new(cause: Flaw, suspects: impl IntoIterator<Item = usize>) -> Self {
        let mut suspects: Vec<usize> = suspects.into_iter().collect();
        suspects.sort_unstable();
        suspects.dedup();
        Self { cause, suspects }
    }

    /// The cause in one line of plain words, with the colours that `hold` gives the stickers.
    pub fn describe(&self, hold: Hold) -> String {
        self.cause.describe(hold)
    }

    /// The stickers worth a second look, as ascending indices into [`Cube::stickers`]. There are
    /// none when any piece could be the wrong one.
    pub fn suspects(&self) -> &[usize] {
        &self.suspects
    }
}
