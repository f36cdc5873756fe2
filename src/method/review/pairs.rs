//! The cross and the four pairs as steps, with their cases.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::layers::{Layers, Moment, with_bottom_turned};
use super::{Purpose, ReviewStep, Technique};
use crate::method::Library;
use crate::method::pattern::top_turns;
use crate::puzzle::Face::{D, F, R};
use crate::puzzle::Puzzle;

const PAIRS: [&str; 4] = ["Pair 1", "Pair 2", "Pair 3", "Pair 4"];

/// The case for each place of a corner's bottom sticker and an edge's front sticker.
static CASES: LazyLock<HashMap<[usize; 2], &str>> = LazyLock::new(|| {
    let mut cases = HashMap::new();
    for case in &Library::built_in().f2l().cases {
        for (_, cube) in top_turns(&case.position) {
            let places = [cube.find_piece(&[D, F, R]), cube.find_piece(&[F, R])];
            cases.insert(places, case.name.as_str());
        }
    }
    cases
});

impl Layers<'_> {
    /// The cross under the given name, and the four pairs.
    pub fn cross_and_pairs(&self, name: &'static str) -> Vec<ReviewStep> {
        let cross = self.cross();
        let technique = if self.is_cross_late() {
            Some(Technique::UnfinishedCross)
        } else if cross.pairs > 0 {
            Some(Technique::XCross)
        } else {
            cross.to_home.map(|_| Technique::PseudoCross)
        };
        let mut steps = vec![ReviewStep {
            technique,
            purpose: Purpose::Cross,
            ..self.replay.step(name, 0, cross.at)
        }];
        let mut start = 0;
        for (count, name) in (1..).zip(PAIRS) {
            let done = self.first_with_pairs(count).max(start);
            let end = if done > start {
                self.end_of_pair(done)
            } else {
                start
            };
            steps.push(self.pair(name, &self.moments[start..=done], self.moments[end]));
            start = end;
        }
        steps
    }

    /// A pair that is in at the moment `done` ends with its line, or once the bottom is home.
    fn end_of_pair(&self, done: usize) -> usize {
        let now = self.moments[done];
        if now.pairs == PAIRS.len() {
            return self.moments.len() - 1;
        }
        let index_of = |at| self.moments.binary_search_by_key(&at, |it| it.at).ok();
        let is_as_far = |&index: &usize| self.moments[index].pairs == now.pairs;
        let commented = self
            .replay
            .line_end(now.at)
            .and_then(index_of)
            .filter(is_as_far);
        let later = (now.at + 1..).map(|at| Some(self.moments[index_of(at)?]));
        commented
            .or_else(|| index_of(with_bottom_turned(self.replay, now, later).at))
            .unwrap_or(done)
    }

    /// The step that puts a pair in by the last of `moments`, and goes on to `end`.
    fn pair(&self, name: &'static str, moments: &[Moment], end: Moment) -> ReviewStep {
        let (start, done) = (moments[0], moments[moments.len() - 1]);
        let mut step = self.replay.step(name, start.at, end.at);
        let whole = |it: Moment| it.corners & it.edges;
        let made_whole = (0..4).find(|slot| (whole(done) & !whole(start)) >> slot & 1 == 1);
        let pieces = done.inserted.or(made_whole.map(|slot| [slot; 2]));
        let Some([corner, edge]) = pieces.filter(|_| moments.len() > 1) else {
            return step;
        };
        let mut cases = moments.iter().map(|it| self.case_at(it, corner, edge));
        let first_case = cases.next().flatten();
        step.case = first_case.or_else(|| cases.flatten().next());
        step.technique = if (start.at + 1..=end.at).contains(&self.whole_cross) {
            Some(Technique::FinishesCross)
        } else if corner != edge {
            Some(Technique::PseudoSlot)
        } else if done.to_home.is_some() {
            Some(Technique::Keyhole)
        } else {
            first_case.is_none().then_some(Technique::FromAnotherSlot)
        };
        step.purpose = Purpose::Pair {
            slot: self.base.slots[edge].sides,
            extras: self.extras(start, end),
        };

        step
    }

    fn case_at(&self, moment: &Moment, corner: usize, edge: usize) -> Option<&'static str> {
        let (base, slot) = (self.base, &self.base.slots[edge]);
        let cube = moment
            .cube(self.replay)
            .after(base.turn_between(corner, edge));
        let view = slot.held.orientation.rotated(&cube);
        let [front, right] = base.slots[corner].sides;
        let places = [
            view.find_piece(&[base.color, front, right]),
            view.find_piece(&slot.sides),
        ];
        CASES.get(&places).copied()
    }

    /// How much a step did beside its pair. One more piece is often solved by luck.
    fn extras(&self, start: Moment, end: Moment) -> usize {
        let pieces = |it: Moment| (it.corners.count_ones() + it.edges.count_ones()) as usize;
        let top = self.base.patterns();
        let parts = [top.top_face & !top.top_corners, top.top_face];
        let oriented = parts
            .iter()
            .filter(|&part| end.pairs == PAIRS.len() && end.wrong & part == 0);
        pieces(end).saturating_sub(pieces(start) + 3) + oriented.count()
    }
}
