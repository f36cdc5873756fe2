//! The methods that finish two layers first: CFOP, and ZZ, which orients the edges at the start.

use super::{Fit, Method, Milestone, Trace};
use crate::method::pattern::{Patterns, are_edges_oriented, standing_on};
use crate::method::{CaseSet, Library};
use crate::puzzle::{Cube, Face};
use crate::solve::DEFAULT_MAX_MOVES;

const PAIRS: [&str; 4] = ["Pair 1", "Pair 2", "Pair 3", "Pair 4"];

/// A cross that follows a line within so many turns was planned with it.
const LINE_TO_CROSS: usize = 5;

/// Edges that are oriented within so many turns of the cross were planned with it.
const CROSS_TO_ORIENTED: usize = 4;

/// A move that completes more pairs is the end of some other plan.
const MOST_PAIRS_AT_ONCE: usize = 2;

/// A solve, seen as built on one colour.
struct Layers<'a> {
    trace: &'a Trace,
    /// The patterns with each of the four slots at front right.
    slots: Vec<&'static Patterns>,
    cross: usize,
    two_layers: usize,
    oriented: usize,
}

pub fn fit(trace: &Trace) -> Option<Fit> {
    let (base, layers) = Layers::likeliest(trace)?;
    let (method, mut milestones) = match layers.zz() {
        Some(milestones) => (Method::Zz, milestones),
        None => (Method::Cfop, layers.cfop()?),
    };
    let library = Library::built_in();
    let oriented = layers.milestone("OLL", layers.two_layers, layers.oriented, library.oll());
    let permuted = layers.milestone("PLL", layers.oriented, trace.end(), library.pll());
    milestones.extend(match method {
        // With the edges oriented, one algorithm often does it all, and that is no case of OLL.
        Method::Zz if permuted.case.is_none() => vec![Milestone {
            name: "LL",
            end: trace.end(),
            case: None,
        }],
        Method::Zz => vec![
            Milestone {
                name: "OCLL",
                ..oriented
            },
            permuted,
        ],
        _ => vec![oriented, permuted],
    });
    Some(Fit {
        method,
        base,
        milestones,
    })
}

/// How many moves complete the cross, the first two layers and OLL, whether or not the solve looks
/// like CFOP.
pub fn phase_ends(trace: &Trace) -> Option<[usize; 3]> {
    let (_, layers) = Layers::likeliest(trace)?;
    Some([layers.cross, layers.two_layers, layers.oriented])
}

fn case_of(set: &'static CaseSet, view: &Cube) -> Option<&'static str> {
    set.recognise(view).map(|(case, _)| case.name.as_str())
}

impl<'a> Layers<'a> {
    /// The colour whose cross and pairs come earliest, and the solve as built on it.
    fn likeliest(trace: &'a Trace) -> Option<(Face, Self)> {
        let all = Face::ALL.map(|base| (base, Self::new(trace, base)));
        all.into_iter()
            .min_by_key(|(_, it)| (it.lateness(), it.oriented))
    }

    fn new(trace: &'a Trace, base: Face) -> Self {
        let slots: Vec<_> = standing_on(base).collect();
        let cross = trace.first_with(0, slots[0].cross);
        let two_layers = trace.first_with(cross, slots[0].two_layers);
        let oriented = trace.first_with(two_layers, slots[0].two_layers | slots[0].top_face);
        Self {
            trace,
            slots,
            cross,
            two_layers,
            oriented,
        }
    }

    fn milestone(
        &self,
        name: &'static str,
        start: usize,
        end: usize,
        set: &'static CaseSet,
    ) -> Milestone {
        Milestone {
            name,
            end,
            case: case_of(
                set,
                &self.slots[0].orientation.rotated(&self.trace.cubes[start]),
            ),
        }
    }

    /// The slots whose pair is solved at the position `at`, along with the cross.
    fn pairs_at(&self, at: usize) -> impl Iterator<Item = &'static Patterns> {
        let wrong = self.trace.wrong[at];
        self.slots
            .iter()
            .copied()
            .filter(move |it| wrong & (it.cross | it.pair) == 0)
    }

    /// How late the cross and each pair come. The two layers alone would mislead, since those of
    /// a side colour may by chance be whole one move before the last pair goes in.
    fn lateness(&self) -> usize {
        let with_pairs = |count| {
            self.trace
                .first(self.cross, |at| self.pairs_at(at).count() >= count)
        };
        (0..=PAIRS.len()).map(with_pairs).sum()
    }

    /// The cross, which is complete at `cross`, and the four pairs. In any solve a cross appears
    /// near the end, so it counts only if it comes early and leaves pairs to solve.
    fn cross_and_pairs(&self, name: &'static str, cross: usize) -> Option<Vec<Milestone>> {
        let latest = match self.pairs_at(cross).count() {
            0..=2 => 60,
            3 => 40,
            _ => 0,
        };
        if !self.trace.is_within(cross, latest) {
            return None;
        }
        let mut milestones = vec![Milestone {
            name,
            end: cross,
            case: None,
        }];
        let mut start = cross;
        for (before, name) in PAIRS.into_iter().enumerate() {
            let end = self
                .trace
                .first(start, |at| self.pairs_at(at).count() > before);
            if self.pairs_at(end).count() > self.pairs_at(start).count() + MOST_PAIRS_AT_ONCE {
                return None;
            }
            let slot = self
                .pairs_at(end)
                .find(|it| self.trace.wrong[start] & it.pair != 0);
            let view = slot.map(|it| it.orientation.rotated(&self.trace.cubes[start]));
            let case = view.and_then(|it| case_of(Library::built_in().f2l(), &it));
            milestones.push(Milestone { name, end, case });
            start = end;
        }
        Some(milestones)
    }

    fn cfop(&self) -> Option<Vec<Milestone>> {
        self.cross_and_pairs("Cross", self.cross)
    }

    fn zz(&self) -> Option<Vec<Milestone>> {
        let trace = self.trace;
        // A computer orients the edges first too, and its line and blocks come by chance.
        if trace.turns[trace.end()] <= DEFAULT_MAX_MOVES {
            return None;
        }
        self.slots.iter().find_map(|held| {
            let is_oriented = |at: usize| are_edges_oriented(&trace.cubes[at], held.orientation);
            if is_oriented(0) || !is_oriented(self.two_layers) {
                return None;
            }
            let first_with = |start, pattern| {
                trace.first(start, |at| {
                    trace.wrong[at] & pattern == 0 && is_oriented(at)
                })
            };
            let line = first_with(0, held.line);
            let cross = first_with(line, held.cross);
            // Edges that come right by themselves, as pairs go in, were not a step.
            if !trace.is_within(line, 40) || line > self.two_layers || !self.is_planned(line) {
                return None;
            }
            // ZZ never turns the cube round, so whoever does has not counted on the edges.
            if trace
                .spins
                .iter()
                .any(|at| (line..self.two_layers).contains(at))
            {
                return None;
            }
            let milestones = if trace.turns[cross] - trace.turns[line] <= LINE_TO_CROSS {
                self.cross_and_pairs("EOCross", cross)?
            } else {
                let block = held
                    .blocks
                    .map(|it| trace.first_with(line, held.line | it))
                    .into_iter()
                    .min()?;
                if block == self.two_layers || !trace.is_within(block, 70) {
                    return None;
                }
                let steps = [
                    ("EOLine", line),
                    ("Block 1", block),
                    ("Block 2", self.two_layers),
                ];
                steps
                    .map(|(name, end)| Milestone {
                        name,
                        end,
                        case: None,
                    })
                    .into()
            };
            milestones
                .iter()
                .all(|it| it.end <= self.two_layers && is_oriented(it.end))
                .then_some(milestones)
        })
    }

    /// Whether edges that are oriented at `line` came with the cross, and not after it.
    fn is_planned(&self, line: usize) -> bool {
        line <= self.cross
            || self.pairs_at(line).count() == 0
                && self.trace.turns[line] - self.trace.turns[self.cross] <= CROSS_TO_ORIENTED
    }
}
