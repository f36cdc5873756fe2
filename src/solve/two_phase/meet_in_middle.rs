//! A search of up to ten turns that takes the same time for every position.
//!
//! The two phases settle most such searches in microseconds. But a cube that is nearly oriented
//! already, as after half turns alone, has millions of ways to orient it. There it is quicker to
//! make half the turns, and ask whether the cube has come within the other half of solved.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

use super::coordinate::ORIENT;
use super::filter::{FilterBuilder, mix};
use super::permutation::{FaceTurn, Permutation, TURNS};
use super::root::Root;
use super::search::{self, Outcome};
use super::tables;
use super::turns::NO_TURN;
use super::view::SearchView;
use crate::puzzle::simplify;
use crate::solve::bits::members;

const HALF: usize = 5;

/// The two phases get a few milliseconds first. They are measured in polls and not by the clock, so
/// that the result is the same on every machine.
const POLLS_BEFORE_MEETING: u32 = 24;

/// The 621,649 positions within [`HALF`] turns of solved.
static NEAR_SOLVED: LazyLock<FilterBuilder> = LazyLock::new(|| {
    fn add(filter: &mut FilterBuilder, position: Permutation, last: FaceTurn, left: usize) {
        filter.insert(key(&position));
        if left > 0 {
            for turn in members(tables::ORIENT.followers[usize::from(last)]) {
                add(
                    filter,
                    position.then(&TURNS[turn]),
                    ORIENT.turns[turn],
                    left - 1,
                );
            }
        }
    }
    let mut filter = FilterBuilder::new((2048, 6));
    add(&mut filter, Permutation::IDENTITY, NO_TURN, HALF);
    filter
});

fn key(position: &Permutation) -> u64 {
    let (words, _) = position.places().as_chunks();
    (words.iter()).fold(0, |key, &word| mix(key ^ u64::from_le_bytes(word)))
}

/// Does what [`search::search`] does, by whichever method is quicker.
pub fn search(position: Permutation, limit: usize, should_stop: &dyn Fn() -> bool) -> Outcome {
    if !(HALF..=2 * HALF).contains(&limit) {
        return search::search(position, limit, should_stop);
    }
    let polls = Cell::new(0);
    let is_slow = || polls.replace(polls.get() + 1) == POLLS_BEFORE_MEETING;
    match search::search(position, limit, &is_slow) {
        Outcome::Stopped => meet(position, limit, should_stop),
        settled => settled,
    }
}

fn meet(position: Permutation, limit: usize, should_stop: &dyn Fn() -> bool) -> Outcome {
    let near_solved = NEAR_SOLVED.filter();
    // The first view is the position itself, so the two halves name their faces alike.
    let views = SearchView::all(position);
    let outcome = Root::new(&views[0]).extend(0, limit - HALF, &mut |first_half| {
        if !near_solved.may_contain(key(&first_half.position)) {
            return Continue(());
        }
        if should_stop() {
            return Break(Outcome::Stopped);
        }
        match search::search(first_half.position, HALF, &|| false) {
            Outcome::Found(rest) => Break(Outcome::Found(simplify(
                &[first_half.solution(&[]), rest].concat(),
            ))),
            _ => Continue(()),
        }
    });
    outcome.break_value().unwrap_or(Outcome::NoneExists)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::rng::SeededRng;

    #[test]
    fn meeting_finds_a_solution_exactly_when_the_two_phases_do() {
        let mut rng = SeededRng::new(1);
        let mut found = 0;
        for length in (1..=12).cycle().take(60) {
            let mut position = Permutation::IDENTITY;
            position.turn(&Vec::from_iter(
                (0..length).map(|_| ORIENT.turns[rng.below(18)]),
            ));
            match (
                meet(position, 8, &|| false),
                search::search(position, 8, &|| false),
            ) {
                (Outcome::Found(moves), Outcome::Found(_)) if moves.len() <= 8 => found += 1,
                (Outcome::NoneExists, Outcome::NoneExists) => {}
                _ => panic!("the searches disagree on {position:?}"),
            }
        }
        assert!((40..60).contains(&found), "{found}");
    }
}
