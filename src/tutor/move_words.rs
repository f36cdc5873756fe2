//! Moves and grips in plain words, for someone who holds a cube.

use crate::language::tr;
use crate::puzzle::{Amount, Axis, Cube, Face, Hold, Layer, Move, Puzzle};

/// The only way to hold a cube with the centres of `cube`, as in "yellow on top, red in front".
fn grip_in_words(cube: &Cube, hold: Hold) -> String {
    let [top, front] = [Face::U, Face::F].map(|face| hold.color(cube.centre(face)).label());
    tr!("{top} on top, {front} in front", top, front)
}

/// What to do for `mv` on `cube`, as in "R': turn the right side so that its front goes down".
pub fn move_in_words(mv: Move, cube: &Cube, hold: Hold) -> String {
    let face = mv.layer().follows();
    let layer = match mv.layer() {
        Layer::Face(_) => outer_layer(face),
        Layer::Wide(_) => tr!("{layer}, two layers deep,", layer = outer_layer(face)),
        Layer::Slice(Axis::X) => tr!("the slice between left and right"),
        Layer::Slice(Axis::Y) => tr!("the slice between top and bottom"),
        Layer::Slice(Axis::Z) => tr!("the slice between front and back"),
        Layer::Whole(_) => {
            let grip = grip_in_words(&cube.after([mv]), hold);
            return tr!("{mv}: turn the whole cube, to have {grip}", mv, grip);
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
        (_, Amount::Half) => tr!("{mv}: turn {layer} half way round", mv, layer),
        (Axis::X, Amount::Clockwise) => {
            tr!("{mv}: turn {layer} so that its front goes up", mv, layer)
        }
        (Axis::X, Amount::Anticlockwise) => {
            tr!("{mv}: turn {layer} so that its front goes down", mv, layer)
        }
        (Axis::Y, Amount::Clockwise) => {
            tr!("{mv}: turn {layer} so that its front goes left", mv, layer)
        }
        (Axis::Y, Amount::Anticlockwise) => {
            tr!("{mv}: turn {layer} so that its front goes right", mv, layer)
        }
        (Axis::Z, Amount::Clockwise) => {
            tr!("{mv}: turn {layer} so that its top goes right", mv, layer)
        }
        (Axis::Z, Amount::Anticlockwise) => {
            tr!("{mv}: turn {layer} so that its top goes left", mv, layer)
        }
    }
}

pub(super) fn outer_layer(face: Face) -> String {
    match face {
        Face::U => tr!("the top layer"),
        Face::R => tr!("the right side"),
        Face::F => tr!("the front side"),
        Face::D => tr!("the bottom layer"),
        Face::L => tr!("the left side"),
        Face::B => tr!("the back side"),
    }
}
