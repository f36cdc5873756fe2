//! Moves and grips in plain words, for someone who holds a cube.

use crate::puzzle::{Amount, Axis, Cube, Face, Hold, Layer, Move, Puzzle, PuzzleMove};

/// The only way to hold a cube with the centres of `cube`, as in "yellow on top, red in front".
pub fn grip_in_words(cube: &Cube, hold: Hold) -> String {
    let [top, front] = [Face::U, Face::F].map(|face| hold.color(cube.centre(face)));
    format!("{top} on top, {front} in front")
}

/// What to do for `mv` on `cube`, as in "R': right side down, towards you".
pub fn move_in_words(mv: Move, cube: &Cube, hold: Hold) -> String {
    let face = mv.layer().follows();
    let what = match mv.layer() {
        Layer::Face(_) => side(face).to_owned(),
        Layer::Wide(_) => format!("{} and the layer next to it", side(face)),
        Layer::Slice(Axis::X) => "middle layer between left and right".to_owned(),
        Layer::Slice(Axis::Y) => "middle layer between top and bottom".to_owned(),
        Layer::Slice(Axis::Z) => "middle layer between front and back".to_owned(),
        Layer::Whole(_) => {
            return format!(
                "{mv}: whole cube, to {}",
                grip_in_words(&cube.after([mv]), hold)
            );
        }
    };
    // The way is told by what the learner can see: the front of a layer, or the top of one behind.
    let seen = if face == face.axis().face() {
        mv
    } else {
        mv.inverse()
    };
    let way = match (face.axis(), seen.amount()) {
        (_, Amount::Half) => " half way round",
        (Axis::X, Amount::Clockwise) => " up, away from you",
        (Axis::X, Amount::Anticlockwise) => " down, towards you",
        (Axis::Y, Amount::Clockwise) => ", its front to the left",
        (Axis::Y, Amount::Anticlockwise) => ", its front to the right",
        (Axis::Z, Amount::Clockwise) => ", its top to the right",
        (Axis::Z, Amount::Anticlockwise) => ", its top to the left",
    };
    format!("{mv}: {what}{way}")
}

const fn side(face: Face) -> &'static str {
    match face {
        Face::U => "top layer",
        Face::R => "right side",
        Face::F => "front side",
        Face::D => "bottom layer",
        Face::L => "left side",
        Face::B => "back side",
    }
}
