//! The Square-1. A search brings a random state to the shape of a cube in ever more ways, until one
//! of them meets a table of the cube-shaped states near solved.

mod state;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::solve::rng::SeededRng;
pub use state::{Rotation, State};

/// The table holds the states within so many twists that never leave the shape of a cube.
const TABLE_TWISTS: u8 = 4;

/// The search's last twists keep the shape of a cube too, so that far more of its states can meet
/// the table.
const TWISTS_AS_A_CUBE: u8 = 2;

pub struct Tables {
    /// For each shape and parity, the twists that make it a cube's.
    pub shapes: HashMap<(u64, bool), u8>,
    cubes: HashMap<State, u8>,
    /// All states within three twists.
    near: HashMap<State, u8>,
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut shapes = HashMap::new();
    explore(u8::MAX, |state, twists| {
        let is_new = !shapes.contains_key(&state.shape());
        if is_new {
            shapes.extend(
                state
                    .rotations()
                    .map(|it| (state.rotated(it).shape(), twists)),
            );
        }
        is_new
    });
    let table = |twists: u8, is_wanted: &dyn Fn(State) -> bool| {
        let mut table = HashMap::new();
        explore(twists, |state, twists| {
            let known = table.len();
            if is_wanted(state) {
                table.entry(state.unrotated()).or_insert(twists);
            }
            table.len() > known
        });
        table
    };
    let cubes = table(TABLE_TWISTS, &State::is_cube_shaped);
    Tables {
        near: table(3, &|_| true),
        cubes,
        shapes,
    }
});

fn successors(state: State) -> impl Iterator<Item = (Rotation, State)> {
    state
        .rotations()
        .map(move |it| (it, state.rotated(it).twisted()))
}

/// Goes outwards from solved for up to `reach` twists, through the states that `is_new` takes.
fn explore(reach: u8, mut is_new: impl FnMut(State, u8) -> bool) {
    let mut newest = vec![State::SOLVED];
    is_new(State::SOLVED, 0);
    for twists in 1..=reach {
        let next = newest
            .into_iter()
            .flat_map(successors)
            .map(|(_, state)| state);
        newest = next.filter(|&state| is_new(state, twists)).collect();
    }
}

impl Tables {
    /// Whether five twists solve `state`. Any other needs the 11 moves that competitions ask for,
    /// since a rotation lies between two twists.
    pub fn is_too_near(&self, state: State) -> bool {
        let is_near = |state: State| self.near.contains_key(&state.unrotated());
        let or_next = |state, test: &dyn Fn(State) -> bool| {
            test(state) || successors(state).any(|it| test(it.1))
        };
        self.shapes[&state.shape()] <= 5 && or_next(state, &|state| or_next(state, &is_near))
    }

    /// Rotations that solve `state`, with a twist between each two.
    pub fn solve(&self, state: State) -> Vec<Rotation> {
        let mut path = Vec::new();
        let met = (0..).find_map(|twists| self.meet(state, twists, &mut path, &mut HashSet::new()));
        let mut state = met.unwrap_or(state);
        let twists_of = |state: State| self.cubes.get(&state.unrotated()).copied();
        while let Some(fewer) = twists_of(state).and_then(|it| it.checked_sub(1))
            && let Some((rotation, next)) =
                successors(state).find(|it| twists_of(it.1) == Some(fewer))
        {
            path.push(rotation);
            state = next;
        }
        path.extend(
            state
                .rotations()
                .find(|&it| state.rotated(it) == State::SOLVED),
        );
        path
    }

    /// A state of the table that lies exactly `twists` on from `state`, with the rotations to it
    /// added to `path`.
    fn meet(
        &self,
        state: State,
        twists: u8,
        path: &mut Vec<Rotation>,
        tried: &mut HashSet<(State, u8)>,
    ) -> Option<State> {
        if twists == 0 {
            let is_met = state.is_cube_shaped() && self.cubes.contains_key(&state.unrotated());
            return is_met.then_some(state);
        }
        if self.shapes[&state.shape()] > twists.saturating_sub(TWISTS_AS_A_CUBE)
            || !tried.insert((state.unrotated(), twists))
        {
            return None;
        }
        successors(state).find_map(|(rotation, next)| {
            path.push(rotation);
            let met = self.meet(next, twists - 1, path, tried);
            path.truncate(path.len() - usize::from(met.is_none()));
            met
        })
    }
}

pub fn scramble(rng: &mut SeededRng) -> String {
    let state = rng.sample_until(State::random, |&state| !TABLES.is_too_near(state));
    let written = |rotation: &Rotation| match rotation.map(|slots| (17 - slots as i32) % 12 - 5) {
        [0, 0] => String::new(),
        [top, bottom] => format!("({top}, {bottom})"),
    };
    let backwards: Vec<String> = TABLES.solve(state).iter().rev().map(written).collect();
    backwards.join(" / ").trim().to_owned()
}
