//! From the face turns that a cube reports to the moves of the person who holds it, and back.

use std::time::Duration;

use crate::puzzle::{Cube, Face, Hold, Layer, Move, Orientation, Puzzle};

/// Opposite faces that are reported within this time have been turned together.
pub const SLICE_TIME: Duration = Duration::from_millis(80);

/// A smart cube's position, as it is written for a cube in `hold`.
pub fn position_in(hold: Hold, cube: &Cube) -> Cube {
    Orientation::between(Hold::COMPETITION, hold).view(cube)
}

/// A smart cube's turn, as it is written for a cube in `hold`.
pub fn turn_in(hold: Hold, turn: Move) -> Move {
    let face = turn.layer().follows();
    let face = hold.face(Hold::COMPETITION.color(face)).unwrap_or(face);
    Move::face(face, turn.amount())
}

/// The position with its centres at home, which is all that a smart cube knows of it.
pub fn centred(held: &Cube) -> Cube {
    Orientation::with_centres_home(held).rotated(held)
}

/// The position `cube`, whose centres are at home, rotated to lie as `held` does.
pub fn held_like(held: &Cube, cube: &Cube) -> Cube {
    Orientation::with_up_and_front(held.centre(Face::U), held.centre(Face::F))
        .map_or(*cube, |it| it.rotated(cube))
}

/// The move that turns the same centre as `turn` does, on a cube that lies as `held` does.
pub fn as_held(held: &Cube, turn: Move) -> Move {
    let centre = turn.layer().follows();
    let face = Face::ALL.into_iter().find(|&it| held.centre(it) == centre);
    Move::face(face.unwrap_or(centre), turn.amount())
}

/// The slice move that a cube reports as these two turns, if there is one.
pub fn slice_of(first: Move, second: Move) -> Option<Move> {
    let Layer::Face(face) = first.layer() else {
        return None;
    };
    let slice = Layer::Slice(face.axis());
    let mv = Move::new(slice, first.amount());
    (second == Move::face(face.opposite(), first.amount().reversed())).then(|| {
        match slice.follows() == face {
            true => Move::new(slice, mv.amount().reversed()),
            false => mv,
        }
    })
}

/// The turns that a cube reports for `mv`, when it lies as `held` does.
pub fn reported_for(held: &Cube, mv: Move) -> Vec<Move> {
    let (face, amount) = (mv.layer().follows(), mv.amount());
    let turn = |face, amount| Move::face(held.centre(face), amount);
    match mv.layer() {
        Layer::Face(_) => vec![turn(face, amount)],
        Layer::Wide(_) => vec![turn(face.opposite(), amount)],
        Layer::Slice(_) => vec![turn(face, amount.reversed()), turn(face.opposite(), amount)],
        Layer::Whole(_) => Vec::new(),
    }
}

/// The turns that a cube reports for each of `moves`, which begin with its centres at home.
pub fn reported_for_each(moves: &[Move]) -> Vec<Vec<Move>> {
    let mut held = Cube::SOLVED;
    let reported = |&mv: &Move| {
        let turns = reported_for(&held, mv);
        held.apply(mv);
        turns
    };
    moves.iter().map(reported).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::{cube_after, moves};
    use crate::puzzle::Color;

    #[test]
    fn what_is_reported_for_a_move_leads_to_its_position() {
        let held = cube_after("R U x F' y2 D");
        for mv in Move::all() {
            let turns = reported_for(&held, mv);
            assert_eq!(
                centred(&held).after(turns.clone()),
                centred(&held.after([mv])),
                "{mv}"
            );
            if let [first, second] = turns[..] {
                let [first, second] = [first, second].map(|it| as_held(&held, it));
                assert_eq!(slice_of(first, second), Some(mv));
                assert_eq!(slice_of(second, first), Some(mv));
            }
        }
        assert_eq!(slice_of(moves("R")[0], moves("L")[0]), None);
        assert_eq!(held_like(&held, &centred(&held)), held);
    }

    #[test]
    fn another_hold_renames_the_faces() {
        let hold = Hold::new(Color::Yellow, Color::Red).unwrap();
        let turns = moves("R U F'").into_iter().map(|it| turn_in(hold, it));
        assert_eq!(Vec::from_iter(turns), moves("F D R'"));
        assert_eq!(
            position_in(hold, &cube_after("R U F'")),
            cube_after("F D R'")
        );
    }
}
