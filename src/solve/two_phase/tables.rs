//! The tables that `build.rs` computed. They are read in place, so a page of them takes memory
//! only once a search has touched it.

use std::array;
use std::sync::LazyLock;

use bytemuck::Pod;

use super::coordinate::{self, PhaseRules};
use super::filter::Filter;
use super::permutation::{FaceTurn, Permutation, TURN_COUNT};
use super::phase::{Phase, State};
use super::turns::{TurnSet, followers};

#[repr(C, align(64))]
struct CacheAligned<Bytes: ?Sized>(Bytes);

static ORIENT_BYTES: &CacheAligned<[u8]> =
    &CacheAligned(*include_bytes!(concat!(env!("OUT_DIR"), "/orient.bin")));
static FINISH_BYTES: &CacheAligned<[u8]> =
    &CacheAligned(*include_bytes!(concat!(env!("OUT_DIR"), "/finish.bin")));

pub static ORIENT: LazyLock<Tables<18, 2>> =
    LazyLock::new(|| Tables::read(&coordinate::ORIENT, &ORIENT_BYTES.0));
pub static FINISH: LazyLock<Tables<10, 3>> =
    LazyLock::new(|| Tables::read(&coordinate::FINISH, &FINISH_BYTES.0));

/// All that the search knows about one phase.
pub struct Tables<const TURNS: usize, const PARTS: usize> {
    pub phase: Phase<'static, TURNS, PARTS>,
    pub turns: [FaceTurn; TURNS],
    /// For each turn, those worth making next.
    pub followers: [TurnSet; TURN_COUNT + 1],
    pub goal: State<PARTS>,
    /// For 0, 1, 2... turns, the keys of the states that are no further from the goal.
    pub filters: Vec<Filter<'static>>,
}

impl<const TURNS: usize, const PARTS: usize> Tables<TURNS, PARTS> {
    fn read(rules: &PhaseRules<TURNS, PARTS>, bytes: &'static [u8]) -> Self
    where
        [u16; TURNS]: Pod,
    {
        let mut reader = TableReader { bytes, at: 0 };
        let phase = Phase {
            lead_numbers: reader.table(),
            class_turns: reader.table(),
            turn_images: reader.table(),
            products: reader.table(),
            part_turns: array::from_fn(|_| reader.table()),
            part_keys: array::from_fn(|_| reader.table()),
        };
        let mut filters = Vec::new();
        while reader.at < bytes.len() {
            filters.push(Filter {
                patterns: bytemuck::from_bytes(reader.table()),
                words: reader.table(),
            });
        }
        let goal = phase.state(rules, &Permutation::IDENTITY);
        Self {
            phase,
            turns: rules.turns,
            followers: followers(&rules.turns),
            goal,
            filters,
        }
    }
}

struct TableReader {
    bytes: &'static [u8],
    at: usize,
}

impl TableReader {
    fn table<T: Pod>(&mut self) -> &'static [T] {
        let length: u32 = bytemuck::pod_read_unaligned(&self.bytes[self.at..][..4]);
        let start = (self.at + 4).next_multiple_of(64);
        self.at = start + length as usize;
        bytemuck::cast_slice(&self.bytes[start..self.at])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::rng::SeededRng;

    /// A filter that denied a near state would hide solutions and make false proofs.
    fn admits_all_that_is_near<const TURNS: usize, const PARTS: usize>(
        tables: &Tables<TURNS, PARTS>,
        rules: &PhaseRules<TURNS, PARTS>,
    ) {
        let (phase, mut rng) = (&tables.phase, SeededRng::new(1));
        for _ in 0..5000 {
            let (mut position, mut state) = (Permutation::IDENTITY, tables.goal);
            for filter in &tables.filters {
                assert!(filter.may_contain(phase.key(state)));
                assert!(filter.may_contain(phase.key(phase.state(rules, &position))));
                let index = rng.below(TURNS);
                position.turn(&[rules.turns[index]]);
                state = phase.neighbours(state)(index);
            }
        }
    }

    #[test]
    fn no_filter_denies_a_state_within_its_distance() {
        admits_all_that_is_near(&ORIENT, &coordinate::ORIENT);
        admits_all_that_is_near(&FINISH, &coordinate::FINISH);
    }
}
