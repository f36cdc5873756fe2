//! Finding the way back to a lesson, for a real puzzle that has left it.

use std::collections::HashMap;
use std::time::Duration;

use crate::engine::Model;
use crate::puzzle::{AnyMove, AnyPuzzle, Cube, Position, PuzzleMove, invert, simplify};
use crate::solve::{self, Options};

/// A 3x3x3 further than this from the lesson's has not slipped, and gets a lesson of its own.
const LONGEST_REPAIR: usize = 10;
const REPAIR_SEARCH: Duration = Duration::from_secs(2);

/// Any other puzzle is searched from both ends, until one of them has so many positions.
const MOST_POSITIONS: usize = 500;

/// A slip is looked for among so many of the last moves.
const MOVES_LOOKED_BACK: usize = 16;

pub struct Repair {
    pub moves: Vec<AnyMove>,
    /// How many of the lesson's moves count as made after them.
    pub made: usize,
}

/// The way from `actual` back to the lesson that began at `origin`, of which `made` has been made.
pub fn repair(origin: &AnyPuzzle, made: &[AnyMove], actual: &AnyPuzzle) -> Option<Repair> {
    let expected = origin.clone().after(made.iter().copied());
    let direct = match actual.as_cube().zip(expected.as_cube()) {
        Some((actual, expected)) => on_3x3x3(&actual, &expected),
        None => nearby(actual, &expected),
    };
    let direct = direct.map(|moves| Repair {
        moves,
        made: made.len(),
    });
    direct.or_else(|| one_wrong_move(origin, made, actual))
}

/// The fewest face turns from `actual` to `expected`, which is held alike, if they are few.
fn on_3x3x3(actual: &Cube, expected: &Cube) -> Option<Vec<AnyMove>> {
    let options = Options::default().max_moves(LONGEST_REPAIR);
    let moves = between(actual, expected, &options.time(REPAIR_SEARCH))?;
    Some(moves.into_iter().map(AnyMove::from).collect())
}

/// Face turns from one 3x3x3 to another that has the same centres.
pub(super) fn between(
    start: &Cube,
    end: &Cube,
    options: &Options,
) -> Option<Vec<crate::puzzle::Move>> {
    let solution = |cube: &Cube| solve::solve(cube, &Options::default().shortest_within(0)).ok();
    // What separates the two is a position like any other.
    let difference = Cube::default()
        .after(solution(end)?)
        .after(invert(&solution(start)?));
    let moves = solve::solve(&difference, options).ok()?;
    (start.after(moves.iter().copied()) == *end).then_some(moves)
}

/// Each way to hold `position`, with the rotations that lead to it.
fn holds(position: &AnyPuzzle) -> Vec<(AnyPuzzle, &'static [AnyMove])> {
    let rotations = Model::of_puzzle(position.id()).map_or(&[][..], Model::rotations);
    let held = |moves: &'static [AnyMove]| (position.clone().after(moves.iter().copied()), moves);
    rotations
        .iter()
        .map(|rotation| held(&rotation.moves))
        .collect()
}

fn turns_of(position: &AnyPuzzle) -> Vec<AnyMove> {
    let mut turns = AnyMove::all(position.id());
    turns.retain(|mv| !mv.is_rotation());
    turns
}

/// The positions within a few turns of `start`, each with the fewest that lead to it.
fn surroundings(start: &AnyPuzzle) -> Vec<(AnyPuzzle, Vec<AnyMove>)> {
    let (turns, mut found) = (turns_of(start), vec![(start.clone(), Vec::new())]);
    let (mut known, mut level) = (std::collections::HashSet::from([start.clone()]), 0..1);
    while found.len() < MOST_POSITIONS && !level.is_empty() {
        for index in level.clone() {
            for &turn in &turns {
                let next = found[index].0.clone().after([turn]);
                if known.insert(next.clone()) {
                    found.push((next, [&found[index].1[..], &[turn]].concat()));
                }
            }
        }
        level = level.end..found.len();
    }
    found
}

/// The fewest turns, with the rotation after them, if the two positions are close.
fn nearby(actual: &AnyPuzzle, expected: &AnyPuzzle) -> Option<Vec<AnyMove>> {
    let behind: HashMap<_, _> = surroundings(expected).into_iter().collect();
    let mut ways = Vec::new();
    for (position, first) in surroundings(actual) {
        for (held, rotation) in holds(&position) {
            let rest = behind.get(&held);
            ways.extend(rest.map(|rest| [&first[..], rotation, &invert(rest)].concat()));
        }
    }
    let turns = |moves: &Vec<AnyMove>| moves.iter().filter(|mv| !mv.is_rotation()).count();
    ways.into_iter()
        .min_by_key(|moves| (turns(moves), moves.len()))
}

/// Takes the last moves back, as far as one that was wrong, left out or put in.
fn one_wrong_move(origin: &AnyPuzzle, made: &[AnyMove], actual: &AnyPuzzle) -> Option<Repair> {
    let held: HashMap<_, _> = holds(actual).into_iter().collect();
    let slips = Vec::from_iter(
        AnyMove::all(origin.id())
            .into_iter()
            .map(Some)
            .chain([None]),
    );
    let mut places = (made.len().saturating_sub(MOVES_LOOKED_BACK)..made.len()).rev();
    places.find_map(|place| {
        let before = origin.clone().after(made[..place].iter().copied());
        let rests = [&made[place + 1..], &made[place..]];
        let mut guesses = slips
            .iter()
            .flat_map(|slip| rests.map(|rest| [slip.as_slice(), rest].concat()));
        guesses.find_map(|guess| {
            let rotation = held.get(&before.clone().after(guess.iter().copied()))?;
            let moves = simplify(&[rotation, &invert(&guess)[..]].concat());
            Some(Repair { moves, made: place })
        })
    })
}
