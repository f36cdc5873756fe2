//! Moves and grips in plain words, for someone who holds a cube.

use crate::language::tr;
use crate::puzzle::{Amount, Axis, Cube, Face, Hold, Layer, Move, Puzzle};

/// The only way to hold a cube with the centres of `cube`, as in "yellow on top, red in front".
pub fn grip_in_words(cube: &Cube, hold: Hold) -> String {
    let [top, front] = [Face::U, Face::F].map(|face| hold.color(cube.centre(face)).label());
    tr!("{top} on top, {front} in front", top, front)
}

/// What to do for `mv` on `cube`, as in "R': right side down, towards you".
pub fn move_in_words(mv: Move, cube: &Cube, hold: Hold) -> String {
    let face = mv.layer().follows();
    let layer = match mv.layer() {
        Layer::Face(_) => outer_layer(face),
        Layer::Wide(_) => tr!(
            "{layer} and the layer next to it",
            layer = outer_layer(face)
        ),
        Layer::Slice(Axis::X) => tr!("middle layer between left and right"),
        Layer::Slice(Axis::Y) => tr!("middle layer between top and bottom"),
        Layer::Slice(Axis::Z) => tr!("middle layer between front and back"),
        Layer::Whole(_) => {
            let grip = grip_in_words(&cube.after([mv]), hold);
            return tr!("{mv}: whole cube, to {grip}", mv, grip);
        }
    };
    turn_in_words(&mv.to_string(), &layer, face, mv.amount())
}

/// The words for the move `mv`, which turns `layer` by `amount` as seen from `face`.
pub(super) fn turn_in_words(mv: &str, layer: &str, face: Face, amount: Amount) -> String {
    // "Clockwise" is hard to judge for a face that looks away, so the words say where the visible
    // stickers go. Those of L, D and B go the opposite way to those of R, U and F.
    let seen = if face == face.axis().face() {
        amount
    } else {
        amount.reversed()
    };
    match (face.axis(), seen) {
        (_, Amount::Half) => tr!("{mv}: {layer} half way round", mv, layer),
        (Axis::X, Amount::Clockwise) => tr!("{mv}: {layer} up, away from you", mv, layer),
        (Axis::X, Amount::Anticlockwise) => tr!("{mv}: {layer} down, towards you", mv, layer),
        (Axis::Y, Amount::Clockwise) => tr!("{mv}: {layer}, its front to the left", mv, layer),
        (Axis::Y, Amount::Anticlockwise) => tr!("{mv}: {layer}, its front to the right", mv, layer),
        (Axis::Z, Amount::Clockwise) => tr!("{mv}: {layer}, its top to the right", mv, layer),
        (Axis::Z, Amount::Anticlockwise) => tr!("{mv}: {layer}, its top to the left", mv, layer),
    }
}

pub(super) fn outer_layer(face: Face) -> String {
    match face {
        Face::U => tr!("top layer"),
        Face::R => tr!("right side"),
        Face::F => tr!("front side"),
        Face::D => tr!("bottom layer"),
        Face::L => tr!("left side"),
        Face::B => tr!("back side"),
    }
}
