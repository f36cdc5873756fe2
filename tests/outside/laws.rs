//! The laws of the moves, the notation and the history, as seeded properties.

use std::collections::HashSet;

use cubeterm::history::History;
use cubeterm::notation;
use cubeterm::puzzle::{
    Cube, FlatCube, FlatMove, Move, Puzzle, PuzzleMove, invert, mirror, order, simplify,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn moves(text: &str) -> Vec<Move> {
    notation::read::<Cube>(text).unwrap().moves().to_vec()
}

fn after<P: Puzzle>(moves: &[P::Move]) -> P {
    P::SOLVED.after(moves.iter().copied())
}

fn cube_moves() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(select(Move::all().collect::<Vec<_>>()), 0..40)
}

fn flat_moves() -> impl Strategy<Value = Vec<FlatMove>> {
    prop::collection::vec(select(FlatMove::all().collect::<Vec<_>>()), 0..40)
}

fn obeys_the_laws<P: Puzzle>(moves: &[P::Move]) {
    assert_eq!(after::<P>(moves).after(invert(moves)), P::SOLVED);
    assert_eq!(after::<P>(&moves.repeat(order::<P>(moves))), P::SOLVED);
    assert_eq!(mirror(&mirror(moves)), moves);
    let simple = simplify(moves);
    assert_eq!(after::<P>(&simple), after::<P>(moves));
    assert_eq!(simplify(&simple), simple);
    assert_eq!(
        notation::read::<P>(&notation::write(moves))
            .unwrap()
            .moves(),
        moves
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5373),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_cube_obeys_the_laws(moves in cube_moves()) {
        obeys_the_laws::<Cube>(&moves);
        prop_assert_eq!(order::<Cube>(&mirror(&moves)), order::<Cube>(&moves));
    }

    #[test]
    fn the_flat_cube_obeys_the_laws(moves in flat_moves()) {
        obeys_the_laws::<FlatCube>(&moves);
    }

    #[test]
    fn undo_and_redo_restore_every_position(entries in prop::collection::vec(cube_moves(), 0..12)) {
        let mut history = History::new(Cube::SOLVED);
        let mut positions = vec![Cube::SOLVED];
        for entry in entries.iter().filter(|entry| !entry.is_empty()) {
            history.push(entry);
            positions.push(positions[positions.len() - 1].after(entry.iter().copied()));
        }
        for position in positions.iter().rev().skip(1) {
            prop_assert!(history.undo());
            prop_assert_eq!(history.position(), position);
        }
        prop_assert!(!history.undo());
        for position in &positions[1..] {
            prop_assert!(history.redo());
            prop_assert_eq!(history.position(), position);
        }
        prop_assert!(!history.redo());
    }

    #[test]
    fn undoing_a_detour_brings_back_the_moves_ahead(line in cube_moves(), detour in cube_moves(), place in 0..40usize) {
        prop_assume!(!detour.is_empty() && !line.is_empty());
        let mut history = History::new(Cube::SOLVED);
        history.push(&line);
        history.go_to(place % line.len());
        history.push(&detour);
        history.undo();
        history.go_to(usize::MAX);
        prop_assert_eq!(history.moves(), line);
    }

    #[test]
    fn any_text_is_read_or_refused_in_printable_words(
        text in r"([RUFrxMwi0-9'’+\-()\[\],:*×/#@. \r\n\x1b]|\PC|/\*|\*/|Cross:){0,40}"
    ) {
        match notation::read::<Cube>(&text) {
            Ok(read) => prop_assert_eq!(moves(&notation::write(read.moves())), read.moves()),
            Err(error) => {
                let words = format!("{error}{}", error.excerpt().replacen('\n', "", 1));
                prop_assert!(!words.contains(char::is_control), "{:?}", words);
            }
        }
    }
}

#[test]
fn known_algorithms_have_their_orders() {
    for (text, expected) in [
        ("", 1),
        ("R2", 2),
        ("x", 4),
        ("[R, U]", 6),
        ("R U'", 63),
        ("R U", 105),
        ("R U2 D' B D'", 1260),
    ] {
        assert_eq!(order::<Cube>(&moves(text)), expected, "{text}");
    }
}

#[test]
fn a_turn_moves_the_stickers_as_on_a_real_cube() {
    assert_eq!(
        after::<Cube>(&moves("R")).facelets(),
        "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
    );
    assert_eq!(
        after::<Cube>(&moves("U")).facelets(),
        "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB"
    );
}

#[test]
fn wide_moves_and_rotations_are_made_of_layers() {
    for (whole, parts) in [
        ("x", "R M' L'"),
        ("y", "U E' D'"),
        ("z", "F S B'"),
        ("Rw", "R M'"),
        ("Dw", "D E"),
        ("F", "y' R y"),
    ] {
        assert_eq!(
            after::<Cube>(&moves(whole)),
            after::<Cube>(&moves(parts)),
            "{whole}"
        );
    }
    assert!(after::<Cube>(&moves("x y2 z'")).is_solved());
    assert_eq!(
        moves("x M R Rw2")
            .iter()
            .map(|mv| mv.quarter_turns())
            .collect::<Vec<_>>(),
        [0, 2, 1, 2]
    );
}

#[test]
fn the_flat_cube_has_2520_positions() {
    let mut seen = HashSet::from([FlatCube::SOLVED]);
    let (mut frontier, mut counts) = (vec![FlatCube::SOLVED], Vec::new());
    while !frontier.is_empty() {
        counts.push(frontier.len());
        let next = frontier
            .iter()
            .flat_map(|flat| FlatMove::all().map(|mv| flat.after([mv])));
        frontier = next.filter(|&flat| seen.insert(flat)).collect();
    }
    assert_eq!(counts, [1, 8, 40, 167, 497, 957, 761, 88, 1]);
}
