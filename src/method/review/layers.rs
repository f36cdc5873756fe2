//! The methods that finish two layers first: CFOP, and ZZ, which orients the edges at the start.

use super::{Detection, Method, Replay, StepEnd};
use crate::method::pattern::{Patterns, are_edges_oriented, patterns_with_bottom};
use crate::method::{CaseSet, Library};
use crate::puzzle::{Cube, Face};
use crate::solve::DEFAULT_MAX_MOVES;

const PAIRS: [&str; 4] = ["Pair 1", "Pair 2", "Pair 3", "Pair 4"];

/// A cross that follows a line within so many turns was planned with it.
const LINE_TO_CROSS: usize = 5;

/// Edges that are oriented within so many turns of the cross were planned with it.
const CROSS_TO_ORIENTED: usize = 4;

/// If one move completes more pairs than this, the solver was not working pair by pair.
const MOST_PAIRS_AT_ONCE: usize = 2;

/// A solve, seen as built on one colour.
struct LayerSolve<'a> {
    replay: &'a Replay,
    /// The patterns with each of the four slots at front right.
    slots: Vec<&'static Patterns>,
    cross: usize,
    two_layers: usize,
    oriented: usize,
}

pub fn detect(replay: &Replay) -> Option<Detection> {
    let (base, layers) = LayerSolve::likeliest(replay)?;
    let (method, mut ends) = match layers.zz() {
        Some(ends) => (Method::Zz, ends),
        None => (Method::Cfop, layers.cfop()?),
    };
    let library = Library::built_in();
    let oriented = layers.step_end("OLL", layers.two_layers, layers.oriented, library.oll());
    let permuted = layers.step_end("PLL", layers.oriented, replay.end(), library.pll());
    ends.extend(match method {
        // With the edges oriented, one algorithm often does it all, and that is no case of OLL.
        Method::Zz if permuted.case.is_none() => vec![StepEnd {
            name: "LL",
            end: replay.end(),
            case: None,
        }],
        Method::Zz => vec![
            StepEnd {
                name: "OCLL",
                ..oriented
            },
            permuted,
        ],
        _ => vec![oriented, permuted],
    });
    Some(Detection { method, base, ends })
}

/// How many moves complete the cross, the first two layers and OLL, whether or not the solve looks
/// like CFOP.
pub fn phase_ends(replay: &Replay) -> Option<[usize; 3]> {
    let (_, layers) = LayerSolve::likeliest(replay)?;
    Some([layers.cross, layers.two_layers, layers.oriented])
}

fn case_of(set: &'static CaseSet, view: &Cube) -> Option<&'static str> {
    set.recognise(view).map(|(case, _)| case.name.as_str())
}

impl<'a> LayerSolve<'a> {
    /// The colour whose cross and pairs come earliest, and the solve as built on it.
    fn likeliest(replay: &'a Replay) -> Option<(Face, Self)> {
        let all = Face::ALL.map(|base| (base, Self::new(replay, base)));
        all.into_iter()
            .min_by_key(|(_, it)| (it.lateness(), it.oriented))
    }

    fn new(replay: &'a Replay, base: Face) -> Self {
        let slots: Vec<_> = patterns_with_bottom(base).collect();
        let cross = replay.first_with(0, slots[0].cross);
        let two_layers = replay.first_with(cross, slots[0].two_layers);
        let oriented = replay.first_with(two_layers, slots[0].two_layers | slots[0].top_face);
        Self {
            replay,
            slots,
            cross,
            two_layers,
            oriented,
        }
    }

    fn step_end(
        &self,
        name: &'static str,
        start: usize,
        end: usize,
        set: &'static CaseSet,
    ) -> StepEnd {
        StepEnd {
            name,
            end,
            case: case_of(
                set,
                &self.slots[0].orientation.rotated(&self.replay.cubes[start]),
            ),
        }
    }

    /// The slots whose pair is solved at the position `at`, along with the cross.
    fn pairs_at(&self, at: usize) -> impl Iterator<Item = &'static Patterns> {
        let wrong = self.replay.wrong[at];
        self.slots
            .iter()
            .copied()
            .filter(move |it| wrong & (it.cross | it.pair) == 0)
    }

    /// The sum of the moments at which the cross and each pair are done. It is least for the colour
    /// that the solver built on. The end of the two layers alone would mislead, since those of a
    /// side colour may by chance be whole one move before the last pair goes in.
    fn lateness(&self) -> usize {
        let with_pairs = |count| {
            self.replay
                .first(self.cross, |at| self.pairs_at(at).count() >= count)
        };
        (0..=PAIRS.len()).map(with_pairs).sum()
    }

    /// The cross, which is complete at `cross`, and the four pairs. In any solve a cross appears
    /// near the end, so it counts only if it comes early and leaves pairs to solve.
    fn cross_and_pairs(&self, name: &'static str, cross: usize) -> Option<Vec<StepEnd>> {
        let latest = match self.pairs_at(cross).count() {
            0..=2 => 60,
            3 => 40,
            _ => 0,
        };
        if !self.replay.is_within(cross, latest) {
            return None;
        }
        let mut ends = vec![StepEnd {
            name,
            end: cross,
            case: None,
        }];
        let mut start = cross;
        for (before, name) in PAIRS.into_iter().enumerate() {
            let end = self
                .replay
                .first(start, |at| self.pairs_at(at).count() > before);
            if self.pairs_at(end).count() > self.pairs_at(start).count() + MOST_PAIRS_AT_ONCE {
                return None;
            }
            let slot = self
                .pairs_at(end)
                .find(|it| self.replay.wrong[start] & it.pair != 0);
            let view = slot.map(|it| it.orientation.rotated(&self.replay.cubes[start]));
            let case = view.and_then(|it| case_of(Library::built_in().f2l(), &it));
            ends.push(StepEnd { name, end, case });
            start = end;
        }
        Some(ends)
    }

    fn cfop(&self) -> Option<Vec<StepEnd>> {
        self.cross_and_pairs("Cross", self.cross)
    }

    fn zz(&self) -> Option<Vec<StepEnd>> {
        let replay = self.replay;
        // A computer's short solution also orients the edges first, and could pass for ZZ.
        if replay.turns[replay.end()] <= DEFAULT_MAX_MOVES {
            return None;
        }
        self.slots.iter().find_map(|held| {
            let is_oriented = |at: usize| are_edges_oriented(&replay.cubes[at], held.orientation);
            if is_oriented(0) || !is_oriented(self.two_layers) {
                return None;
            }
            let first_with = |start, pattern| {
                replay.first(start, |at| {
                    replay.wrong[at] & pattern == 0 && is_oriented(at)
                })
            };
            let line = first_with(0, held.line);
            let cross = first_with(line, held.cross);
            // Edges that come right by themselves, as pairs go in, were not a step.
            if !replay.is_within(line, 40) || line > self.two_layers || !self.is_planned(line) {
                return None;
            }
            // A `y` rotation spoils the edge orientation, so a solver who makes one is not using
            // ZZ.
            if replay
                .y_rotations
                .iter()
                .any(|at| (line..self.two_layers).contains(at))
            {
                return None;
            }
            let ends = if replay.turns[cross] - replay.turns[line] <= LINE_TO_CROSS {
                self.cross_and_pairs("EOCross", cross)?
            } else {
                let block = held
                    .blocks
                    .map(|it| replay.first_with(line, held.line | it))
                    .into_iter()
                    .min()?;
                if block == self.two_layers || !replay.is_within(block, 70) {
                    return None;
                }
                let steps = [
                    ("EOLine", line),
                    ("Block 1", block),
                    ("Block 2", self.two_layers),
                ];
                steps
                    .map(|(name, end)| StepEnd {
                        name,
                        end,
                        case: None,
                    })
                    .into()
            };
            ends.iter()
                .all(|it| it.end <= self.two_layers && is_oriented(it.end))
                .then_some(ends)
        })
    }

    /// Whether edges that are oriented at `line` came with the cross, and not after it.
    fn is_planned(&self, line: usize) -> bool {
        line <= self.cross
            || self.pairs_at(line).count() == 0
                && self.replay.turns[line] - self.replay.turns[self.cross] <= CROSS_TO_ORIENTED
    }
}
