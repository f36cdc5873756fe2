//! Tells algorithms for other cubes from those for the 3x3x3, which are written in the same
//! letters.

use super::Case;
use super::pattern::{upright, wrong};
use crate::notation::read_for;
use crate::puzzle::{Amount, Axis, Face, Layer, Move, Size, SizedCube, SizedMove, invert};

/// The size other than the 3x3x3 that a word of `name` gives, as in `2x2-cll` and `444 parity`.
pub fn named_in(name: &str) -> Option<Size> {
    let size_of = |word: &str| match word.as_bytes() {
        [a, b, c] if a == b && b == c => word.get(..1)?.parse().ok(),
        _ if word.contains(['x', 'X', '×']) => word.parse().ok(),
        _ => None,
    };
    let words = name.split(|it: char| !it.is_alphanumeric() && it != '×');
    let sizes: Vec<Size> = words.filter_map(size_of).collect();
    sizes
        .first()
        .copied()
        .filter(|_| !sizes.contains(&Size::THREE))
}

/// The other size that the algorithm `text`, which makes `case`, seems to be for.
pub fn suggested_by(text: &str, case: &Case) -> Option<Size> {
    match is_for_2x2x2(case) {
        true => Some(Size::TWO),
        false => is_for_4x4x4(text, case).then_some(Size::FOUR),
    }
}

/// Whether the moves keep the bottom face of a 2x2x2 and mix its corners, but break the cross and
/// the blocks of a 3x3x3. Algorithms for pairs keep the cross, and those of Roux keep the blocks.
fn is_for_2x2x2(case: &Case) -> bool {
    let (patterns, wrong) = (upright(), wrong(&case.position));
    let is_outer = |it: &Move| matches!(it.layer(), Layer::Face(_) | Layer::Whole(_));
    let on_2x2x2 = invert(&case.moves)
        .into_iter()
        .filter_map(|mv| SizedMove::like(mv, Size::TWO));
    let corners = SizedCube::solved(Size::TWO).after(on_2x2x2);
    let bottom = &corners.stickers()[Size::TWO.sticker(Face::D, 0, 0)..][..4];
    let turned_bottom = Amount::ALL.map(|it| SizedMove::outer(Size::TWO, Face::D, it));
    case.moves.iter().all(is_outer)
        && wrong & patterns.cross != 0
        && wrong & (patterns.blocks[0] | patterns.blocks[1]) != 0
        && bottom.iter().all(|&color| color == bottom[0])
        && !corners.is_solved()
        && !turned_bottom
            .iter()
            .any(|&turn| corners.clone().after([turn]).is_solved())
}

/// Whether the moves change only the top layer of a 4x4x4, and either break the lower layers of a
/// 3x3x3 or fix OLL parity, which takes an odd number of quarter turns of inner layers.
fn is_for_4x4x4(text: &str, on_3x3x3: &Case) -> bool {
    let (size, solved) = (Size::FOUR, SizedCube::solved(Size::FOUR));
    let Ok(algorithm) = read_for(&solved, text) else {
        return false;
    };
    let inner_quarters = |mv: &SizedMove| {
        mv.layers().filter(|layer| (2..4).contains(layer)).count() * mv.amount() as usize
    };
    let fixes_parity = algorithm.moves().iter().map(inner_quarters).sum::<usize>() % 2 == 1;
    if !fixes_parity && wrong(&on_3x3x3.position) & upright().two_layers == 0 {
        return false;
    }
    // Parity algorithms often write `r` and `l` for the inner slices, so both meanings are tried.
    let as_slice = |&mv: &SizedMove| {
        mv.innermost()
            .filter(|_| mv.face().axis() == Axis::X)
            .unwrap_or(mv)
    };
    let with_slices: Vec<SizedMove> = algorithm.moves().iter().map(as_slice).collect();
    [algorithm.moves(), &with_slices].into_iter().any(|moves| {
        let case = solved.clone().after(invert(moves));
        let is_below_top = |&at: &usize| size.depth_of(size.cubie_of(at), Face::U) > 1;
        let matches_centre =
            |at| case.stickers()[at] == case.stickers()[size.sticker(size.face_of(at), 1, 1)];
        !case.is_solved()
            && (0..size.sticker_count())
                .filter(is_below_top)
                .all(matches_centre)
    })
}
