//! The tables that `build.rs` computed. They are read in place, so a page of them takes memory
//! only once a search has touched it.

use std::array;
use std::sync::LazyLock;

use bytemuck::Pod;

use super::coordinate::{self, Rules};
use super::filter::Filter;
use super::permutation::Permutation;
use super::phase::{Phase, State};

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
    pub goal: State<PARTS>,
    /// For 0, 1, 2... turns, the keys of the states that are no further from the goal.
    filters: Vec<Filter<'static>>,
}

/// A set of a phase's turns, with a bit for each index in its rules.
pub type TurnSet = u32;

impl<const TURNS: usize, const PARTS: usize> Tables<TURNS, PARTS> {
    fn read(rules: &Rules<TURNS, PARTS>, bytes: &'static [u8]) -> Self
    where
        [u16; TURNS]: Pod,
    {
        let mut reader = Reader { bytes, at: 0 };
        let phase = Phase {
            lead_numbers: reader.table(),
            lead_turns: reader.table(),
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
            goal,
            filters,
        }
    }

    /// False only if `state` is more than `distance` turns from the goal.
    #[inline]
    pub fn may_be_within(&self, state: State<PARTS>, distance: usize) -> bool {
        (self.filters.get(distance)).is_none_or(|filter| filter.may_hold(self.phase.key(state)))
    }

    /// Those of `turns` after which `state` may be within `distance` of the goal.
    #[inline(always)]
    pub fn promising(&self, state: State<PARTS>, turns: TurnSet, distance: usize) -> TurnSet {
        let Some(filter) = self.filters.get(distance) else {
            return turns;
        };
        // No branch waits for a filter's answer, so the processor fetches all of them at once.
        let after = self.phase.neighbours(state);
        members(turns).fold(0, |kept, turn| {
            kept | TurnSet::from(filter.may_hold(self.phase.key(after(turn)))) << turn
        })
    }
}

/// The indices of the bits that are set, from the lowest.
#[inline(always)]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

struct Reader {
    bytes: &'static [u8],
    at: usize,
}

impl Reader {
    fn table<T: Pod>(&mut self) -> &'static [T] {
        let length: u32 = bytemuck::pod_read_unaligned(&self.bytes[self.at..][..4]);
        let start = (self.at + 4).next_multiple_of(64);
        self.at = start + length as usize;
        bytemuck::cast_slice(&self.bytes[start..self.at])
    }
}
