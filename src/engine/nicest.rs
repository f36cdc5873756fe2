//! The way to a stage's goal that is nicest to turn, by a best-first search.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::Hash;

use super::Space;

/// How hard something is to turn, in a unit that the hands choose.
pub type Effort = u32;

struct Reached<G> {
    grip: G,
    effort: Effort,
    /// What was reached before it, and the step from there.
    previous: Option<(usize, usize)>,
}

impl Space {
    /// The steps from `start` to the goal that take the least effort, if that is under `limit`.
    ///
    /// `turn` gives a step's effort from a grip with the grip that it leaves, or `None` if the step
    /// may not be made. `estimate` guesses the effort that is left from the steps that are needed
    /// at least. If it is ever too high, the search is quicker but may miss the nicest way.
    pub fn nicest<G: Copy + Eq + Hash>(
        &self,
        (start, grip): (&[u32], G),
        mut limit: Effort,
        turn: impl Fn(G, usize) -> Option<(Effort, G)>,
        estimate: impl Fn(usize) -> Effort,
    ) -> Option<Vec<usize>> {
        let count = self
            .sizes()
            .try_fold(1_u64, |count, size| count.checked_mul(size as u64));
        assert!(
            count.is_some(),
            "a stage has too many states to keep them all"
        );
        let key = |state: &[u32]| {
            let digits = self.sizes().zip(state);
            digits.fold(0, |key, (size, &number)| {
                key * size as u64 + u64::from(number)
            })
        };
        let mut all = vec![Reached {
            grip,
            effort: 0,
            previous: None,
        }];
        let mut states = start.to_vec();
        let mut least_efforts = HashMap::from([((key(start), grip), 0)]);
        let mut queue = BinaryHeap::from([Reverse((estimate(self.distance(start)), 0))]);
        queue.retain(|Reverse((total, _))| *total < limit);
        let (mut state, mut next) = (start.to_vec(), Vec::new());
        while let Some(Reverse((_, index))) = queue.pop() {
            let Reached {
                grip,
                effort,
                previous,
            } = all[index];
            state.copy_from_slice(&states[index * start.len()..][..start.len()]);
            if key(&state) == 0 {
                let steps = std::iter::successors(previous, |&(before, _)| all[before].previous);
                let mut steps = Vec::from_iter(steps.map(|(_, step)| step));
                steps.reverse();
                return Some(steps);
            } else if least_efforts[&(key(&state), grip)] < effort {
                continue;
            }
            // The order of steps that commute matters to the hands.
            let merging = previous.map_or(0, |(_, step)| self.steps[step].merging);
            for step in (0..self.steps.len()).filter(|step| merging >> step & 1 == 0) {
                next.clear();
                next.extend(self.after(&state, step));
                let Some((added, grip)) = (next != state).then(|| turn(grip, step)).flatten()
                else {
                    continue;
                };
                let (effort, distance) = (effort + added, self.distance(&next));
                let total = effort + estimate(distance);
                if total >= limit {
                    continue;
                }
                let least = least_efforts
                    .entry((key(&next), grip))
                    .or_insert(Effort::MAX);
                if effort < *least {
                    *least = effort;
                    queue.push(Reverse((total, all.len())));
                    all.push(Reached {
                        grip,
                        effort,
                        previous: Some((index, step)),
                    });
                    states.extend(&next);
                    limit = if distance == 0 { total } else { limit };
                }
            }
        }
        None
    }
}
