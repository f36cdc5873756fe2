//! Moves and holds of every puzzle in plain words, for someone who has it in hand.

use super::move_in_words;
use super::move_words::{outer_layer, turn_in_words};
use crate::language::tr;
use crate::puzzle::{
    AnyMove, AnyPuzzle, ClockMove, Face, Hold, LayerKind, Pins, PolyhedronMove, PuzzleId,
    PuzzleMove, Shape, SizedMove, Square1Move, StickerColor,
};

/// The only way to hold `puzzle` as it is shown, if its centres say so.
pub fn grip_by_centres(puzzle: &AnyPuzzle, hold: Hold) -> Option<String> {
    if puzzle.id() == PuzzleId::Megaminx {
        return Some(hold_in_words(puzzle, hold));
    }
    let cube = puzzle.as_sized()?;
    let (size, middle) = (cube.size(), cube.size().get() / 2);
    let centre = |face: Face| {
        let color = |row, column| cube.stickers()[size.sticker(face, row, column)];
        let inner = 1..size.get() - 1;
        let is_whole = |row| {
            inner
                .clone()
                .all(|column| color(row, column) == color(1, 1))
        };
        let is_known = size.has_centres() || !inner.is_empty() && inner.clone().all(is_whole);
        is_known.then(|| hold.color(color(middle, middle)).label())
    };
    let (top, front) = (centre(Face::U)?, centre(Face::F)?);
    Some(tr!("{top} on top, {front} in front", top, front))
}

/// The only way to hold `puzzle` as it is shown. One without centres to go by is held by a corner.
pub fn hold_in_words(puzzle: &AnyPuzzle, hold: Hold) -> String {
    let colors = puzzle.colors(hold);
    let color = |sticker: usize| colors[sticker].label();
    match puzzle {
        AnyPuzzle::Cube(cube) => grip_by_centres(puzzle, hold).unwrap_or_else(|| {
            let (size, last) = (cube.size(), cube.size().get() - 1);
            tr!(
                "the {top}, {front} and {right} corner at top front right, and {top} up",
                top = color(size.sticker(Face::U, last, last)),
                front = color(size.sticker(Face::F, 0, last)),
                right = color(size.sticker(Face::R, 0, 0))
            )
        }),
        AnyPuzzle::Polyhedron(polyhedron) => (polyhedron.shape().profile().hold_in_words)(&color),
        AnyPuzzle::Square1(_) => tr!("the short red side of the middle layer at the front left"),
        AnyPuzzle::Clock(clock) => {
            let hour = |dial: usize| (clock.hours()[dial] + 11) % 12 + 1;
            // Enough of them to tell the two sides apart.
            let last = (0..9)
                .find(|&dial| hour(dial) != hour(dial + 9))
                .unwrap_or(0);
            let hours = Vec::from_iter((0..=last.max(2)).map(|dial| hour(dial).to_string()));
            tr!(
                "12 o'clock up, and in front the side whose dials begin {hours}",
                hours = hours.join(", ")
            )
        }
    }
}

/// What to do for `mv` on `puzzle`, which is the position before it.
pub fn any_move_in_words(mv: AnyMove, puzzle: &AnyPuzzle, hold: Hold) -> String {
    match mv {
        AnyMove::Cube(mv) => match mv.as_move().zip(puzzle.as_cube()) {
            Some((mv, cube)) => move_in_words(mv, &cube, hold),
            None => sized_move(mv),
        },
        AnyMove::Polyhedron(turn) if turn.shape() == Shape::Fto => fto_move(turn),
        AnyMove::Polyhedron(turn) => polyhedron_move(turn, centre_turned_by(mv, puzzle)),
        AnyMove::Square1(mv) => square_one_move(mv),
        AnyMove::Clock(mv) => clock_move(mv),
    }
}

fn sized_move(mv: SizedMove) -> String {
    let side = match mv.face() {
        Face::U => tr!("face" => "top"),
        Face::D => tr!("face" => "bottom"),
        face => face.label(),
    };
    let layer = match mv.layers().into_inner() {
        _ if mv.is_rotation() => tr!(
            "the whole cube, like {layer},",
            layer = outer_layer(mv.face())
        ),
        (1, 1) => outer_layer(mv.face()),
        (1, count) => tr!("the block of {count} layers at the {side}", count, side),
        (first, last) if first == last => tr!("layer {first} from the {side}", first, side),
        (first, last) => tr!(
            "the block of layers {first}-{last} from the {side}",
            first,
            last,
            side
        ),
    };
    turn_in_words(&mv.to_string(), &layer, mv.face(), mv.amount())
}

/// The colour by which a person finds the face that `mv` turns, if it is a face turn of a Megaminx.
pub fn centre_turned_by(mv: AnyMove, puzzle: &AnyPuzzle) -> Option<StickerColor> {
    let (AnyMove::Polyhedron(mv), AnyPuzzle::Polyhedron(puzzle)) = (mv, puzzle) else {
        return None;
    };
    let face = mv
        .shape()
        .geometry()
        .faces
        .iter()
        .position(|face| face.name == mv.layer().name)?;
    (mv.shape() == Shape::Megaminx && mv.layer().kind == LayerKind::Plain)
        .then(|| puzzle.centre(face))
}

fn polyhedron_move(mv: PolyhedronMove, centre: Option<StickerColor>) -> String {
    let (name, is_clockwise) = (mv.layer().name, mv.steps() > 0);
    let steps = usize::from(mv.steps().unsigned_abs());
    let amount = steps_in_words(mv);
    // Where the stickers that can be seen go, since "clockwise" is hard to judge from the front.
    let letter = name.chars().next().map(|it| it.to_ascii_uppercase());
    let motion = match (letter, is_clockwise) {
        (Some('U'), true) if mv.shape() == Shape::Skewb => tr!("its top goes left"),
        (Some('U'), false) if mv.shape() == Shape::Skewb => tr!("its top goes right"),
        (Some('U'), true) | (Some('D'), false) => tr!("its front goes left"),
        (Some('U'), false) | (Some('D'), true) => tr!("its front goes right"),
        (Some('R'), true) | (Some('L'), false) => tr!("its front goes up"),
        (Some('R'), false) | (Some('L'), true) => tr!("its front goes down"),
        (_, true) => tr!("its top goes left"),
        (_, false) => tr!("its top goes right"),
    };
    let corner = match (mv.shape(), letter) {
        (Shape::Skewb, Some('U')) => tr!("corner" => "top back"),
        (Shape::Skewb, Some('L')) => tr!("corner" => "bottom left"),
        (Shape::Skewb, Some('R')) => tr!("corner" => "bottom right"),
        (Shape::Skewb, _) => tr!("corner" => "bottom back"),
        (_, Some('U')) => tr!("corner" => "top"),
        (_, Some('L')) => tr!("corner" => "left"),
        (_, Some('R')) => tr!("corner" => "right"),
        _ => tr!("corner" => "back"),
    };
    match (mv.shape(), mv.layer().kind) {
        (Shape::Pyraminx, LayerKind::Tip) => tr!(
            "{mv}: turn only the {corner} tip, so that {motion}",
            mv,
            corner,
            motion
        ),
        (Shape::Pyraminx, LayerKind::Rotation) => tr!(
            "{mv}: turn the whole puzzle round its {corner} tip, so that {motion}",
            mv,
            corner,
            motion
        ),
        (Shape::Pyraminx, _) => tr!(
            "{mv}: turn two layers at the {corner} corner, so that {motion}",
            mv,
            corner,
            motion
        ),
        (_, LayerKind::Rotation) => tr!(
            "{mv}: turn the whole puzzle {amount} round its {face} face",
            mv,
            amount,
            face = face_label(mv)
        ),
        (Shape::Skewb, _) => tr!(
            "{mv}: turn the half at the {corner} corner, so that {motion}",
            mv,
            corner,
            motion
        ),
        (_, LayerKind::Wide) => tr!(
            "{mv}: turn all but the {face} face {n} step, so that {motion}"
                | "{mv}: turn all but the {face} face {n} steps, so that {motion}" % steps,
            mv,
            face = face_label(mv),
            motion
        ),
        _ => tr!(
            "{mv}: look at the {face} face and turn it {amount}",
            mv,
            face = centre.map(StickerColor::label).unwrap_or_default(),
            amount
        ),
    }
}

/// The faces go by where they are for someone at whom a corner points.
fn fto_move(mv: PolyhedronMove) -> String {
    let name = mv.layer().name;
    let face = match name.trim_end_matches(['w', 'v']) {
        "U" => tr!("the upper front face"),
        "F" => tr!("the lower front face"),
        "R" => tr!("the front right face"),
        "L" => tr!("the front left face"),
        "B" => tr!("the upper back face"),
        "D" => tr!("the lower back face"),
        "BR" => tr!("the back right face"),
        "BL" => tr!("the back left face"),
        _ => tr!("the nearest corner"),
    };
    let amount = steps_in_words(mv);
    match mv.layer().kind {
        LayerKind::Rotation => tr!(
            "{mv}: look at {face} and turn it all {amount}",
            mv,
            face,
            amount
        ),
        LayerKind::Double => tr!(
            "{mv}: look at {face} and turn two layers {amount}",
            mv,
            face,
            amount
        ),
        _ => tr!(
            "{mv}: look at {face} and turn it {amount}",
            mv,
            face,
            amount
        ),
    }
}

fn steps_in_words(mv: PolyhedronMove) -> String {
    let steps = usize::from(mv.steps().unsigned_abs());
    match mv.steps() > 0 {
        true => tr!("{n} step clockwise" | "{n} steps clockwise" % steps),
        false => tr!("{n} step anticlockwise" | "{n} steps anticlockwise" % steps),
    }
}

/// The face that a rotation turns about, or that a wide move leaves.
fn face_label(mv: PolyhedronMove) -> String {
    match mv.layer().name {
        "z" if mv.shape() == Shape::Megaminx => Face::F.label(),
        "R" | "z" => Face::L.label(),
        "L" | "x" => Face::R.label(),
        _ => tr!("face" => "top"),
    }
}

fn square_one_move(mv: Square1Move) -> String {
    // The way that the front of the layer goes.
    let way = |leftwards: i8| {
        let degrees = 30 * u32::from(leftwards.unsigned_abs());
        match leftwards > 0 {
            true => tr!("{degrees} degrees left", degrees),
            false => tr!("{degrees} degrees right", degrees),
        }
    };
    match mv {
        Square1Move::Slice => tr!(
            "{mv}: hold the left half still and turn the right half upside down",
            mv
        ),
        Square1Move::Turn(0, 0) => tr!("{mv}: turn nothing", mv),
        Square1Move::Turn(top, 0) => tr!(
            "{mv}: turn the top layer so that its front goes {way}",
            mv,
            way = way(top)
        ),
        Square1Move::Turn(0, bottom) => tr!(
            "{mv}: turn the bottom layer so that its front goes {way}",
            mv,
            way = way(-bottom)
        ),
        Square1Move::Turn(top, bottom) => tr!(
            "{mv}: turn the top {top} and the bottom {bottom}",
            mv,
            top = way(top),
            bottom = way(-bottom)
        ),
    }
}

fn clock_move(mv: ClockMove) -> String {
    let ClockMove::Turn(pins, hours) = mv else {
        return tr!(
            "{mv}: turn the Clock over from left to right, and keep 12 o'clock up",
            mv
        );
    };
    let count = usize::from(hours.unsigned_abs());
    let amount = match hours {
        0 => return tr!("{mv}: turn nothing", mv),
        1.. => tr!("{n} hour forwards" | "{n} hours forwards" % count),
        _ => tr!("{n} hour backwards" | "{n} hours backwards" % count),
    };
    let one = |place| {
        tr!(
            "{mv}: raise only the {place} pin and turn its wheel {amount}",
            mv,
            place,
            amount
        )
    };
    let two = |place| {
        tr!(
            "{mv}: raise only the {place} pins and turn a wheel there {amount}",
            mv,
            place,
            amount
        )
    };
    match pins {
        Pins::UpRight => one(tr!("pin" => "top right")),
        Pins::DownRight => one(tr!("pin" => "bottom right")),
        Pins::DownLeft => one(tr!("pin" => "bottom left")),
        Pins::UpLeft => one(tr!("pin" => "top left")),
        Pins::Up => two(tr!("pin" => "top")),
        Pins::Right => two(tr!("pin" => "right")),
        Pins::Down => two(tr!("pin" => "bottom")),
        Pins::Left => two(tr!("pin" => "left")),
        Pins::All => tr!(
            "{mv}: raise all four pins and turn any wheel {amount}",
            mv,
            amount
        ),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::puzzle::any_tests::random_moves;
    use crate::puzzle::{Position, Size};
    use crate::solve::rng::SeededRng;

    #[test]
    fn every_move_has_words_of_its_own_that_fit_a_line() {
        let mut rng = SeededRng::new(1);
        for id in PuzzleId::all() {
            let (mut position, mut seen) = (AnyPuzzle::solved(id), HashSet::new());
            for mv in AnyMove::all(id) {
                let words = any_move_in_words(mv, &position, Hold::default());
                assert!(words.len() <= 76, "{words}");
                assert!(
                    seen.insert(words.split_once(": ").unwrap().1.to_owned()),
                    "{words}"
                );
            }
            for mv in random_moves(id, 100, &mut rng) {
                position.apply(mv);
                let words = hold_in_words(&position, Hold::default());
                assert!(words.len() <= 120, "it must fit two lines: {words}");
            }
        }
    }

    #[test]
    fn a_puzzle_without_centres_is_held_by_a_corner() {
        for (id, words) in [
            (
                PuzzleId::Cube(Size::TWO),
                "the white, green and red corner at top front right, and white up",
            ),
            (
                PuzzleId::Pyraminx,
                "green in front, red on the left and blue on the right",
            ),
            (
                PuzzleId::Skewb,
                "the white, green and red corner towards you, and white up",
            ),
        ] {
            // Turns that leave the named corner alone change nothing.
            let is_far = |mv: &AnyMove| ["L", "B", "u"].contains(&mv.to_string().as_str());
            let position = AnyPuzzle::solved(id).after(AnyMove::all(id).into_iter().filter(is_far));
            assert!(
                hold_in_words(&position, Hold::COMPETITION).contains(words),
                "{id}"
            );
        }
    }
}
