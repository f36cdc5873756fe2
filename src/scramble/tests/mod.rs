//! What each event asks of its scrambles.

mod models;

use std::collections::HashMap;

use clap::ValueEnum;

use super::*;
use crate::notation::read_for;
use crate::puzzle::{Axis, Face, FlatCube, Puzzle, SizedCube, simplify};
use crate::solve::{check_sized, solve_flat};

fn dealt(event: Event, count: usize) -> Vec<String> {
    let mut generator = ScrambleGenerator::new(1);
    (0..count).map(|_| generator.event(event)).collect()
}

/// Pearson's test that `kinds` outcomes are equally likely, at five standard deviations.
fn assert_even<T: Hash + Eq>(outcomes: impl IntoIterator<Item = T>, kinds: usize) {
    let mut counts: HashMap<T, f64> = HashMap::new();
    outcomes
        .into_iter()
        .for_each(|it| *counts.entry(it).or_default() += 1.0);
    assert_eq!(counts.len(), kinds);
    let mean = counts.values().sum::<f64>() / kinds as f64;
    let misfit: f64 = counts.values().map(|it| (it - mean).powi(2) / mean).sum();
    let freedom = kinds as f64 - 1.0;
    assert!(
        misfit < freedom + 5.0 * (2.0 * freedom).sqrt(),
        "{misfit} for {kinds}"
    );
}

fn moves_of(event: Event, text: &str) -> (SizedCube, Vec<SizedMove>) {
    let solved = SizedCube::solved(event.size().unwrap());
    let moves = read_for(&solved, text).unwrap().moves().to_vec();
    (solved.after(moves.clone()), moves)
}

#[test]
fn a_random_4x4x4_is_possible_and_evenly_spread() {
    let mut rng = SeededRng::new(1);
    let cubes: Vec<SizedCube> = (0..300).map(|_| cubes::random_four(&mut rng)).collect();
    assert!(cubes.iter().all(|it| check_sized(it).is_ok()));
    assert_even(cubes.iter().map(|it| it.stickers()[5]), 6);
    assert_even(
        cubes
            .iter()
            .map(|it| [it.stickers()[13], it.stickers()[33]]),
        24,
    );
    let (_, moves) = moves_of(Event::Cube4, &dealt(Event::Cube4, 1)[0]);
    assert!(
        moves.len() > 35
            && moves
                .iter()
                .all(|it| matches!(it.layers().into_inner(), (1, 1 | 2)))
    );
}

#[test]
fn big_cubes_get_their_number_of_moves_and_none_merge() {
    let mut generator = ScrambleGenerator::new(1);
    for (size, length) in Size::all().skip(3).zip([60, 80, 100, 120, 140, 160, 180]) {
        let moves = generator.cube(size);
        assert_eq!((moves.len(), simplify(&moves).len()), (length, length));
        assert!(
            moves
                .iter()
                .all(|it| it.layers().contains(&1) && it.layers().count() * 2 <= size.get())
        );
    }
}

#[test]
fn a_blindfold_scramble_ends_in_any_orientation() {
    for size in [3, 4, 5].into_iter().filter_map(Size::new) {
        let held = |way| SizedCube::solved(size).after(cubes::orientation(size, way));
        let middle = |face| size.sticker(face, size.get() / 2, size.get() / 2);
        assert_even(
            (0..24)
                .map(held)
                .map(|it| Face::ALL.map(|face| it.stickers()[middle(face)])),
            24,
        );
    }
    let centres = |text: &String| moves_of(Event::Blindfold5, text).0.scheme();
    assert_even(dealt(Event::Blindfold5, 400).iter().map(centres), 24);
}

#[test]
fn a_fewest_moves_scramble_pads_the_same_position_and_nothing_cancels() {
    for (padded, plain) in dealt(Event::FewestMoves, 20)
        .iter()
        .zip(dealt(Event::Cube3, 20))
    {
        let (cube, moves) = moves_of(Event::FewestMoves, padded);
        assert!(padded.starts_with("R' U' F ") && padded.ends_with(" R' U' F"));
        assert_ne!(moves[3].face().axis(), Axis::Z);
        assert_ne!(moves[moves.len() - 4].face().axis(), Axis::X);
        assert_eq!(simplify(&moves), moves);
        assert_eq!(
            cube,
            moves_of(Event::Cube3, &format!("R' U' F {plain} R' U' F")).0
        );
    }
}

#[test]
fn the_flat_cube_starts_as_far_away_as_was_asked() {
    for distance in FLAT_DISTANCES {
        let flat = FlatCube::SOLVED.after(ScrambleGenerator::new(1).flat_at(distance));
        assert_eq!(solve_flat(&flat).len(), distance);
    }
}

#[test]
fn an_event_is_found_again_by_each_of_its_codes() {
    assert_eq!(Event::ALL.len(), 17);
    for &event in Event::ALL {
        assert_eq!(Event::from_id(event.id()), Some(event));
        assert_eq!(Event::from_str(event.id(), false), Ok(event));
        assert_eq!(Event::from_cstimer_code(event.cstimer_code()), Some(event));
    }
}

/// If a solver changes these moves, the new ones must lead to the same positions.
#[test]
fn a_seed_keeps_its_scrambles() {
    for (event, start) in [
        (Event::Cube2, "U R' F2 U F' U R F' R F' U2"),
        (Event::Cube5, "Uw2 Lw2 F2 Lw B F2 Uw2 B2 U2 Dw' Lw Rw'"),
        (Event::Pyraminx, "U L U R' U R U L' R' U' B' u"),
        (Event::Skewb, "U L R B L R' U' L R U L'"),
        (
            Event::Clock,
            "UR5- DR5+ DL2- UL6+ U2+ R2- D2+ L4- ALL4+ y2 U0+ R2+",
        ),
        (
            Event::Megaminx,
            "R-- D-- R++ D++ R++ D++ R++ D++ R++ D++ U R++",
        ),
    ] {
        assert!(dealt(event, 1)[0].starts_with(start), "{event}");
    }
}
