//! Computes the solver's tables, which `src/solve/two_phase/tables.rs` embeds and reads in the same order.

use std::collections::HashSet;
use std::path::PathBuf;
use std::{array, env, fs, io, thread};

use bytemuck::Pod;

#[path = "src/puzzle"]
#[expect(dead_code, reason = "the tables need only part of the geometry")]
mod puzzle {
    mod face;
    pub mod geometry;
    mod size;
    pub use face::Face;
    pub use size::Size;
}

#[path = "src/solve/two_phase"]
#[expect(dead_code, reason = "the rest of these modules serves the search")]
mod solve {
    pub mod coordinate;
    #[path = "../filter.rs"]
    pub mod filter;
    pub mod permutation;
    pub mod phase;
}

use solve::coordinate::{self, FINISH, Numbering, ORIENT, PhaseRules};
use solve::filter::FilterBuilder;
use solve::permutation::{EDGES, FaceTurn, Permutation, SYMMETRIES, SYMMETRY_COUNT, TURNS};
use solve::phase::{Phase, State, split};

/// The size in KiB, and the bits that a key sets, of the filter for 0, 1, 2... turns from the goal.
type FilterShapes = [(usize, u32)];

const ORIENT_FILTERS: &FilterShapes = &[
    (1, 6),
    (1, 6),
    (1, 6),
    (1, 6),
    (4, 6),
    (24, 6),
    (160, 6),
    (1200, 5),
    (1500, 1),
];
const FINISH_FILTERS: &FilterShapes = &[
    (1, 6),
    (1, 6),
    (1, 6),
    (1, 6),
    (2, 6),
    (8, 6),
    (24, 6),
    (96, 5),
    (400, 5),
    (1400, 4),
];

/// What each value of one part gives to a key, as seen through each symmetry.
type PartKeys = Vec<[u32; SYMMETRY_COUNT]>;

/// Every part of a state fits in this many bits of its key.
const PART_BITS: usize = 11;

fn main() -> io::Result<()> {
    // Cargo also runs this again when a module above changes, as that makes it a new program.
    println!("cargo::rerun-if-changed=build.rs");
    let target_is_big = env::var("CARGO_CFG_TARGET_ENDIAN").is_ok_and(|order| order == "big");
    if target_is_big != cfg!(target_endian = "big") {
        return Err(io::Error::other(
            "build on a machine with the target's byte order",
        ));
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);

    let finish = thread::spawn(|| tables(&FINISH, finish_keys(), FINISH_FILTERS));
    fs::write(
        folder.join("orient.bin"),
        tables(&ORIENT, orient_keys(), ORIENT_FILTERS),
    )?;
    fs::write(
        folder.join("finish.bin"),
        finish.join().expect("the other phase's tables"),
    )
}

/// All tables of one phase, as the bytes to embed.
fn tables<const N: usize, const PARTS: usize>(
    rules: &PhaseRules<N, PARTS>,
    part_keys: [PartKeys; PARTS],
    shapes: &FilterShapes,
) -> Vec<u8>
where
    [u16; N]: Pod,
{
    let lead = Lead::new(rules.lead, &rules.turns);
    let part_turns = rules.parts.map(|part| turn_table(part, &rules.turns));
    let turns = rules.turns.map(|turn| TURNS[usize::from(turn)]);
    let turn_images =
        SYMMETRIES.map(|symmetry| turns.map(|turn| index_in(&turns, turn.seen_through(&symmetry))));
    let products = SYMMETRIES
        .map(|first| SYMMETRIES.map(|second| index_in(&*SYMMETRIES, first.then(&second))));
    let phase = Phase {
        lead_numbers: &lead.numbers,
        class_turns: &lead.class_turns,
        turn_images: &turn_images,
        products: &products,
        part_turns: array::from_fn(|part| &part_turns[part][..]),
        part_keys: array::from_fn(|part| &part_keys[part][..]),
    };

    let mut bytes = Vec::new();
    append(&mut bytes, phase.lead_numbers);
    append(&mut bytes, phase.class_turns);
    append(&mut bytes, phase.turn_images);
    append(&mut bytes, phase.products);
    for table in phase.part_turns {
        append(&mut bytes, table);
    }
    for table in phase.part_keys {
        append(&mut bytes, table);
    }
    let goal = phase.state(rules, &Permutation::IDENTITY);
    for built in filters(&phase, &lead.stabilisers, goal, shapes) {
        append(&mut bytes, built.filter().patterns);
        append(&mut bytes, built.filter().words);
    }
    bytes
}

fn index_in(list: &[Permutation], wanted: Permutation) -> u16 {
    let index = list.iter().position(|&it| it == wanted);
    index.expect("symmetries keep a phase's turns, and each other") as u16
}

/// Adds the table's length in bytes, and then the table from the start of a cache line.
fn append<T: Pod>(bytes: &mut Vec<u8>, table: &[T]) {
    bytes.extend((size_of_val(table) as u32).to_ne_bytes());
    bytes.resize(bytes.len().next_multiple_of(64), 0);
    bytes.extend_from_slice(bytemuck::cast_slice(table));
}

/// For each value of `coordinate`, a position that has it and that `turns` reach.
fn examples(coordinate: Numbering, turns: &[FaceTurn]) -> Vec<Permutation> {
    let mut found = vec![Permutation::IDENTITY];
    let mut seen = HashSet::from([coordinate(&Permutation::IDENTITY)]);
    let mut expanded = 0;
    while let Some(&position) = found.get(expanded) {
        let next = turns
            .iter()
            .map(|&turn| position.then(&TURNS[usize::from(turn)]));
        found.extend(next.filter(|next| seen.insert(coordinate(next))));
        expanded += 1;
    }
    found.sort_by_cached_key(coordinate);
    assert_eq!(
        usize::from(coordinate(&found[found.len() - 1])),
        found.len() - 1
    );
    found
}

fn turn_table<const N: usize>(coordinate: Numbering, turns: &[FaceTurn; N]) -> Vec<[u16; N]> {
    let row = |position: Permutation| {
        turns.map(|turn| coordinate(&position.then(&TURNS[usize::from(turn)])))
    };
    examples(coordinate, turns).into_iter().map(row).collect()
}

/// A lead coordinate, renumbered by class and symmetry.
struct Lead<const N: usize> {
    numbers: Vec<u16>,
    class_turns: Vec<[u16; N]>,
    /// For each class, the symmetries that leave its first member as it is.
    stabilisers: Vec<Vec<usize>>,
}

impl<const N: usize> Lead<N> {
    fn new(coordinate: Numbering, turns: &[FaceTurn; N]) -> Self {
        let examples = examples(coordinate, turns);
        let mut numbers = vec![None; examples.len()];
        let (mut firsts, mut stabilisers) = (Vec::new(), Vec::new());
        for (value, first) in examples.iter().enumerate() {
            if numbers[value].is_some() {
                continue;
            }
            let members = SYMMETRIES
                .map(|symmetry| usize::from(coordinate(&first.seen_through(&symmetry.inverse()))));
            for (symmetry, member) in members.into_iter().enumerate() {
                numbers[member].get_or_insert((firsts.len() * SYMMETRY_COUNT + symmetry) as u16);
            }
            stabilisers.push(Vec::from_iter(
                (0..SYMMETRY_COUNT).filter(|&it| members[it] == value),
            ));
            firsts.push(value);
        }

        let numbers: Vec<u16> = numbers.into_iter().flatten().collect();
        let table = turn_table(coordinate, turns);
        let row = |&first: &usize| table[first].map(|next| numbers[usize::from(next)]);
        Self {
            class_turns: firsts.iter().map(row).collect(),
            numbers,
            stabilisers,
        }
    }
}

/// A symmetry that swaps front and right also flips edges according to where the slice's edges
/// are. That adds to the flip, so the slice's share of the key carries it.
fn orient_keys() -> [PartKeys; 2] {
    use coordinate::{flip, slice_slots};
    let whole_keys = |position: &Permutation| {
        SYMMETRIES.map(|symmetry| {
            let image = position.seen_through(&symmetry);
            u32::from(slice_slots(&image)) << PART_BITS | u32::from(flip(&image))
        })
    };
    let mut never_flipping = ORIENT.turns.to_vec();
    never_flipping.retain(|&turn| flip(&TURNS[usize::from(turn)]) == 0);

    let slice_keys: PartKeys = examples(slice_slots, &never_flipping)
        .iter()
        .map(whole_keys)
        .collect();
    let flip_share = |position: &Permutation| {
        let (whole, slice) = (
            whole_keys(position),
            slice_keys[usize::from(slice_slots(position))],
        );
        array::from_fn(|symmetry| whole[symmetry] ^ slice[symmetry])
    };
    let flip_keys = examples(flip, &ORIENT.turns)
        .iter()
        .map(flip_share)
        .collect();
    [slice_keys, flip_keys]
}

/// A symmetry that turns the cube over makes the up face's edges those of the down face.
fn finish_keys() -> [PartKeys; 3] {
    array::from_fn(|part| {
        let keys = |position: &Permutation| {
            SYMMETRIES.map(|symmetry| {
                // Each part follows four edges in a row, so its first shows which part it becomes.
                let becomes = symmetry.find(EDGES, 4 * part).0 / 4;
                let value = FINISH.parts[becomes](&position.seen_through(&symmetry));
                u32::from(value) << (PART_BITS * becomes)
            })
        };
        examples(FINISH.parts[part], &FINISH.turns)
            .iter()
            .map(keys)
            .collect()
    })
}

/// Searches outwards from `goal`, and puts each state in the filters of its distance and above.
fn filters<const N: usize, const PARTS: usize>(
    phase: &Phase<N, PARTS>,
    stabilisers: &[Vec<usize>],
    goal: State<PARTS>,
    shapes: &FilterShapes,
) -> Vec<FilterBuilder> {
    let mut filters: Vec<_> = shapes.iter().copied().map(FilterBuilder::new).collect();
    let mut seen = HashSet::new();
    let mut frontier = Vec::new();
    for distance in 0..filters.len() {
        // Nothing is expanded from the last and by far the largest layer, so it is not kept.
        let is_last = distance + 1 == filters.len();
        let previous = std::mem::take(&mut frontier);
        let neighbours = previous
            .iter()
            .flat_map(|&state| (0..N).map(phase.neighbours(state)));
        for state in neighbours.chain([goal]) {
            if !is_last && seen.contains(&phase.key(state)) {
                continue;
            }
            let (class, symmetry) = split(state.lead);
            for &stabiliser in &stabilisers[class] {
                let key = phase.key_through(state, phase.products[symmetry][stabiliser].into());
                filters[distance..]
                    .iter_mut()
                    .for_each(|filter| filter.insert(key));
                if !is_last {
                    seen.insert(key);
                }
            }
            if !is_last {
                frontier.push(state);
            }
        }
    }
    filters
}
