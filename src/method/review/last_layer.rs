//! The steps of the last layer: which cases they solved, and in how many looks.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::algorithm::{AlgorithmKey, AxialTurns};
use super::comments::Topic;
use super::layers::{Layers, Moment};
use super::replay::Timeline;
use super::{Purpose, ReviewStep};
use crate::method::pattern::{Goal, Stickers};
use crate::method::sheet::median;
use crate::method::{Case, CaseSet, Library};
use crate::puzzle::{Cube, invert, mirror};

/// No algorithm is shorter.
const SHORTEST_ALGORITHM: usize = 5;

/// A second look takes at least so long, and at least as long as two turns. A regrip is quicker.
const SHORTEST_LOOK_MS: u32 = 400;

/// The algorithms that everyone uses for OLL, which solve more only by luck.
static USUAL_OLL: LazyLock<HashSet<AlgorithmKey>> = LazyLock::new(|| {
    let cases = Library::built_in().oll().cases.iter();
    let both_ways = cases.flat_map(|it| [invert(&it.moves), it.moves.clone()]);
    let both_hands = both_ways.flat_map(|it| [mirror(&it), it]);
    both_hands
        .map(|it| AlgorithmKey::of_algorithm(&it))
        .collect()
});

pub fn case_of(set: &'static CaseSet, view: &Cube) -> Option<&'static str> {
    set.recognise(view).map(|(case, _)| case.name.as_str())
}

impl Layers<'_> {
    /// OLL and PLL. An algorithm of COLL or ZBLL is the first of them.
    pub fn last_layer(&self) -> [ReviewStep; 2] {
        let (start, oriented) = (self.two_layers(), self.end_of_orientation());
        let patterns = self.base.patterns();
        let mut first = self.last_layer_step("OLL", start, oriented.at, patterns.two_layers);
        let kept = patterns.two_layers | patterns.top_face;
        let mut second = self.last_layer_step("PLL", oriented, self.replay.end(), kept);
        let library = Library::built_in();
        if let Purpose::LastLayer { solved, .. } = &mut second.purpose {
            second.case = case_of(library.pll(), &self.view(oriented));
            solved.extend(second.case);
        }
        if let Purpose::LastLayer {
            solved,
            has_two_looks,
        } = &mut first.purpose
        {
            let (before, after) = (self.view(start), self.view(oriented));
            solved.extend(case_of(library.oll(), &before));
            if !*has_two_looks && !solved.is_empty() && Goal::EdgesOriented.is_reached(&before) {
                let reached = [
                    (library.coll(), Goal::CornersPermuted.is_reached(&after)),
                    (library.zbll(), second.case.is_none()),
                ];
                let reached = reached.into_iter().take_while(|it| it.1);
                solved.extend(reached.map_while(|it| case_of(it.0, &before)));
            }
            first.case = self.meant(solved, start.at, oriented.at);
        }
        [first, second]
    }

    /// The top is oriented by the end of the line that names that step, if there is one.
    fn end_of_orientation(&self) -> Moment {
        let (replay, first) = (self.replay, self.oriented());
        let names_step = |topic| matches!(topic, Topic::Oll | Topic::Coll | Topic::Zbll);
        let topic = replay.comment_at(first.at).and_then(|it| it.topic);
        let patterns = self.base.patterns();
        let at_line_end = |at| {
            self.base
                .moment_with(replay, at, patterns.two_layers | patterns.top_face)
        };
        let is_believed = |end: &Moment| {
            // A line such as `OLL and PLL` holds both steps.
            topic == Some(Topic::Zbll)
                || replay.turns_between(first.at, end.at) < SHORTEST_ALGORITHM
                || end.at < replay.end() && topic == Some(Topic::Coll)
        };
        let commented = replay
            .line_end(first.at)
            .filter(|_| topic.is_some_and(names_step));
        commented
            .and_then(at_line_end)
            .filter(is_believed)
            .unwrap_or(first)
    }

    fn view(&self, moment: Moment) -> Cube {
        self.base
            .patterns()
            .orientation
            .view(&moment.cube(self.replay))
    }

    /// Which of the cases that a step `solved` the solver had in mind.
    fn meant(&self, solved: &[&'static str], start: usize, end: usize) -> Option<&'static str> {
        let shares_a_turn =
            self.replay.states[start].is_halfway || self.replay.states[end].is_halfway;
        let level = match self.replay.comment_at(end).and_then(|it| it.topic) {
            _ if solved.len() <= 1 => 0,
            Some(Topic::Oll) => 0,
            Some(Topic::Coll) => 1,
            Some(Topic::Zbll) => 2,
            // Without a turn that another step has, the algorithm cannot be told.
            _ if shares_a_turn => 0,
            _ => {
                let (solution, moves) =
                    (self.replay.solution, self.replay.moves_between(start, end));
                let turns = AxialTurns::of(solution.position(moves.start), &solution.moves[moves]);
                let key = AlgorithmKey::from_any_side(&turns, self.base.color);
                let mut coll = Library::built_in().coll().cases.iter();
                let is_for_coll = |case: &Case| {
                    case.name == solved[1] && AlgorithmKey::of_algorithm(&case.moves) == key
                };
                match USUAL_OLL.contains(&key) {
                    true => 0,
                    false if coll.any(is_for_coll) => 1,
                    false => 2,
                }
            }
        };
        solved.get(level).or(solved.last()).copied()
    }

    /// A step whose algorithms begin and end with all of `kept` solved.
    fn last_layer_step(
        &self,
        name: &'static str,
        start: Moment,
        end: usize,
        kept: Stickers,
    ) -> ReviewStep {
        let replay = self.replay;
        let is_whole = |at| self.base.moment_with(replay, at, kept).is_some();
        ReviewStep {
            purpose: Purpose::LastLayer {
                solved: Vec::new(),
                has_two_looks: replay.has_two_looks(start.at, end, is_whole),
            },
            ..replay.step(name, start.at, end)
        }
    }
}

impl Timeline<'_> {
    /// Whether the solver looked again between two algorithms, which begin and end at states that
    /// `is_whole`.
    pub fn has_two_looks(
        &self,
        start: usize,
        end: usize,
        is_whole: impl Fn(usize) -> bool,
    ) -> bool {
        let is_between_algorithms = |&at: &usize| {
            !self.states[at].is_halfway
                && self.turns_between(start, at) >= SHORTEST_ALGORITHM
                && self.turns_between(at, end) >= SHORTEST_ALGORITHM
                && is_whole(at)
        };
        let between = (start..end).filter(is_between_algorithms);
        let counts = Vec::from_iter(between.map(|at| self.states[at].moves));
        let mut breaks = counts
            .chunk_by(|a, b| a + 1 == *b)
            .map(|it| it[0]..=it[it.len() - 1]);
        let moves = self.moves_between(start, end);
        breaks.any(|counts| self.is_look(&counts, moves.start, moves.end))
    }

    /// Whether a comment or a pause shows that the solver looked again, after one of so many moves.
    fn is_look(&self, counts: &RangeInclusive<usize>, start: usize, end: usize) -> bool {
        let (solution, (&first, &last)) = (self.solution, (counts.start(), counts.end()));
        match (solution.comment_on(first - 1), solution.comment_on(last)) {
            (Some(before), Some(after)) if before != after || before.says_two_looks => return true,
            (Some(line), _) if matches!(line.topic, Some(Topic::Coll | Topic::Zbll)) => {
                return false;
            }
            _ => {}
        }
        solution.times.is_some_and(|times| {
            let gaps = times[start..end]
                .windows(2)
                .map(|it| it[1].saturating_sub(it[0]));
            let turn_ms = median(gaps).unwrap_or(0);
            let turning_ms = turn_ms.saturating_mul((last + 1 - first) as u32);
            let pause_ms = times[last]
                .saturating_sub(times[first - 1])
                .saturating_sub(turning_ms);
            pause_ms >= SHORTEST_LOOK_MS.max(turn_ms.saturating_mul(2))
        })
    }
}
