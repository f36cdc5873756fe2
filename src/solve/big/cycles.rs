//! Moves that cycle any three pieces of an orbit, and disturb nothing else on the cube.
//!
//! An inner slice shares exactly one piece with `A B A'`, where `B` is a parallel layer and `A` a
//! quarter turn of a face across them. So their commutator is a three-cycle. A search finds the
//! shortest set-up that brings any three places to one of those.

use std::collections::VecDeque;
use std::sync::OnceLock;

use crate::puzzle::{Amount, Axis, PuzzleMove, Size, SizedMove, invert};
use crate::solve::orbit::{Labels, Orbit, PLACES, orbits};

/// The piece at each of these places goes to the next, and the last to the first.
type ThreeCycle = [u8; 3];

/// How a cycle is made. The moves are indices into [`Cycles::moves`].
#[derive(Clone, Copy)]
enum Construction {
    /// Of this slice, face and layer.
    Commutator([u8; 3]),
    /// The inverse of that.
    Reversed([u8; 3]),
    /// This move, the cycle of the places where it takes the pieces, and the move back.
    SetUp(u8),
}

pub struct Cycles {
    /// Each with where it takes each place.
    moves: Vec<(SizedMove, Labels)>,
    constructions: Vec<Option<Construction>>,
    /// Every cycle, from the cheapest.
    by_length: Vec<ThreeCycle>,
}

/// The same number from whichever place the cycle is read.
fn number(mut cycle: ThreeCycle) -> usize {
    while cycle[0] > cycle[1].min(cycle[2]) {
        cycle.rotate_left(1);
    }
    cycle
        .iter()
        .fold(0, |number, &it| number * PLACES + usize::from(it))
}

impl Cycles {
    /// The cycles of the orbit at `index` among those of `size`.
    pub fn of(size: Size, index: usize) -> &'static Self {
        static ALL: [OnceLock<Vec<OnceLock<Cycles>>>; Size::COUNT] =
            [const { OnceLock::new() }; Size::COUNT];
        let orbits = orbits(size);
        let cells =
            ALL[size.index()].get_or_init(|| orbits.iter().map(|_| OnceLock::new()).collect());
        cells[index].get_or_init(|| Self::new(&orbits[index], size))
    }

    fn new(orbit: &Orbit, size: Size) -> Self {
        let layers = [vec![1, size.get()], orbit.inner_layers()].concat();
        let mut moves = Vec::new();
        for (axis, &layer) in Axis::ALL
            .iter()
            .flat_map(|it| layers.iter().map(move |l| (it, l)))
        {
            let (face, layer) = match size.get() + 1 - layer {
                other if other < layer => (axis.face().opposite(), other),
                _ => (axis.face(), layer),
            };
            let turns = Amount::ALL.map(|amount| SizedMove::new(size, face, layer..=layer, amount));
            moves.extend(turns.map(|mv| (mv, orbit.destinations(mv))));
        }
        let mut cycles = Self {
            moves,
            constructions: vec![None; PLACES.pow(3)],
            by_length: Vec::new(),
        };

        let mut queue = VecDeque::from(cycles.commutators());
        while let Some(cycle) = queue.pop_front() {
            cycles.by_length.push(cycle);
            for mv in 0..cycles.moves.len() as u8 {
                let before = cycles.moved(cycle, inverse(mv));
                if cycles.insert(before, Construction::SetUp(mv)) {
                    queue.push_back(before);
                }
            }
        }
        cycles
    }

    fn commutators(&mut self) -> Vec<ThreeCycle> {
        let about = |mv: u8| {
            let (mv, _) = self.moves[usize::from(mv)];
            (mv.face().axis(), mv.half_turns() == 1, mv.amount())
        };
        let all = 0..self.moves.len() as u8;
        let mut found = Vec::new();
        for slice in all.clone().filter(|&mv| !about(mv).1) {
            let axis = about(slice).0;
            let is_across = |&mv: &u8| matches!(about(mv), (other, true, amount) if other != axis && amount != Amount::Half);
            for face in all.clone().filter(is_across) {
                for layer in all
                    .clone()
                    .filter(|&it| about(it).0 == axis && it / 3 != slice / 3)
                {
                    let parts = [slice, face, layer];
                    let whole = commutator(parts);
                    let end = |place| whole.iter().fold([place], |at, &mv| self.moved(at, mv))[0];
                    if let Some(first) = (0..PLACES as u8).find(|&place| end(place) != place) {
                        let [a, b, c] = [first, end(first), end(end(first))];
                        found.push(([a, b, c], Construction::Commutator(parts)));
                        found.push(([c, b, a], Construction::Reversed(parts)));
                    }
                }
            }
        }
        found.retain(|&(cycle, construction)| self.insert(cycle, construction));
        found.into_iter().map(|(cycle, _)| cycle).collect()
    }

    /// Keeps `construction` if `cycle` has none yet, and says whether it did.
    fn insert(&mut self, cycle: ThreeCycle, construction: Construction) -> bool {
        let known = &mut self.constructions[number(cycle)];
        let is_new = known.is_none();
        known.get_or_insert(construction);
        is_new
    }

    fn moved<const N: usize>(&self, places: [u8; N], mv: u8) -> [u8; N] {
        let (_, destinations) = &self.moves[usize::from(mv)];
        places.map(|place| destinations[usize::from(place)])
    }

    /// Adds moves that turn `labels` into `goal`, which an even permutation must do. Each cycle is
    /// the cheapest of those that put the most pieces right.
    pub fn sort(&self, mut labels: Labels, goal: &Labels, moves: &mut Vec<SizedMove>) {
        loop {
            let gain = |cycle: &&ThreeCycle| {
                let [a, b, c] = cycle.map(usize::from);
                let right = |from: usize, to: usize| i8::from(labels[from] == goal[to]);
                right(a, b) + right(b, c) + right(c, a) - right(a, a) - right(b, b) - right(c, c)
            };
            let best = self.by_length.iter().rev().max_by_key(gain);
            let Some(&cycle) = best.filter(|it| gain(it) > 0) else {
                return;
            };
            let [a, b, c] = cycle.map(usize::from);
            (labels[b], labels[c], labels[a]) = (labels[a], labels[b], labels[c]);
            self.write(cycle, moves);
        }
    }

    fn write(&self, cycle: ThreeCycle, moves: &mut Vec<SizedMove>) {
        let real = |mv: u8| self.moves[usize::from(mv)].0;
        match self.constructions[number(cycle)] {
            Some(Construction::Commutator(parts)) => {
                moves.extend(commutator(parts).map(real));
            }
            Some(Construction::Reversed(parts)) => {
                moves.extend(invert(&commutator(parts).map(real)));
            }
            Some(Construction::SetUp(mv)) => {
                moves.push(real(mv));
                self.write(self.moved(cycle, mv), moves);
                moves.push(real(mv).inverse());
            }
            None => unreachable!("only cycles with a construction are listed"),
        }
    }
}

/// The three turns of a layer have consecutive numbers, so the inverse swaps the first and the
/// third.
const fn inverse(mv: u8) -> u8 {
    mv + 2 - 2 * (mv % 3)
}

const fn commutator([slice, face, layer]: [u8; 3]) -> [u8; 8] {
    let back = inverse(face);
    [
        slice,
        face,
        layer,
        back,
        inverse(slice),
        face,
        inverse(layer),
        back,
    ]
}
