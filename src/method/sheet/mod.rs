//! A solver's own sheet, built from their solves: for each case, the algorithm that they really
//! use and how well it goes.

mod attempts;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::review::AlgorithmKey;
use super::{Case, Library};
use crate::language::tr;
use crate::notation;
use crate::puzzle::Move;
pub(super) use attempts::Attempts;
use attempts::{CaseAttempt, SolvePart};

/// Fewer attempts say nothing of a case.
const FEWEST_ATTEMPTS: usize = 3;

/// With fewer cases, a step's pace may be that of one slow case.
const FEWEST_CASES_FOR_A_PACE: usize = 6;

/// An algorithm's usual side is judged from this many of its latest attempts.
const RECENT_ATTEMPTS: usize = 25;

/// A weak case is at least so much slower than its length explains, as a share of its time.
const LEAST_LOSS: f64 = 0.2;

/// A median of `n` attempts is off by about 1.86 times their median deviation over the root of `n`.
/// A loss must be twice that, or luck could explain it.
const DEVIATIONS_BEYOND_LUCK: f64 = 3.7;

/// An attempt that takes so many more quarter turns than the usual algorithm has gone wrong, unless
/// it is another algorithm that is often used.
const TURNS_OF_A_DETOUR: f64 = 4.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseSummary {
    pub name: &'static str,
    /// The step in which it comes, which is `F2L` for any pair.
    pub step: &'static str,
    pub seen: usize,
    /// The medians of the whole step, of the time before its algorithm began, and of the rest.
    pub median_ms: u32,
    pub recognition_ms: u32,
    pub turning_ms: u32,
    /// In how many attempts turns were taken back, or a detour was made.
    pub went_wrong: usize,
    /// The most used, with the cross on the bottom and a pair's slot at front right. There is none
    /// if the case never came by itself, as with a pair that always began in another slot.
    pub algorithm: Option<Vec<Move>>,
    pub adoption: Adoption,
    pub takes_two_looks: bool,
    /// How much longer it takes than its length explains, if that makes it weak.
    pub lost_ms: Option<u32>,
    pub is_known: bool,
}

/// Whether the most used algorithm can take the place of the library's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adoption {
    Possible,
    Done,
    /// It does not always work, as when it needs another slot to be empty.
    Impossible,
}

/// What is usual for a solver in one part of the solve. All are medians.
#[derive(Clone, Copy)]
struct UsualPace {
    recognition_ms: f64,
    ms_per_turn: f64,
    /// How long the rest of the last layer takes after it.
    rest_ms: f64,
    /// How far one attempt is from what this pace predicts, as a share of that.
    deviation: f64,
}

/// The middle one of `values`, or the mean of the two in the middle.
pub(super) fn median(values: impl IntoIterator<Item = u32>) -> Option<u32> {
    median_of(values.into_iter().map(f64::from)).map(|it| it as u32)
}

pub(super) fn median_of(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some(upper.midpoint(values[(values.len() - 1) / 2]))
}

impl CaseSummary {
    /// The most used algorithm, or why the library cannot take it.
    pub fn algorithm_to_adopt(&self) -> Result<&[Move], String> {
        match (self.adoption, &self.algorithm) {
            (_, None) => Err(tr!("You have not solved this case by itself yet")),
            (Adoption::Possible, Some(moves)) => Ok(moves),
            (Adoption::Done, _) => Err(tr!("The Train tab has this algorithm")),
            (Adoption::Impossible, _) => Err(tr!(
                "These moves do not always work, so they cannot be adopted"
            )),
        }
    }

    /// A word or two on how well it is solved, or nothing if that is not clear yet.
    pub fn status(&self) -> String {
        match self.lost_ms {
            _ if self.takes_two_looks => tr!("two looks"),
            Some(_) => tr!("weak"),
            None if self.is_known => tr!("known"),
            None => String::new(),
        }
    }
}

/// The usual pace in each step, by its name.
struct Paces(HashMap<&'static str, UsualPace>);

impl Paces {
    /// A step that has met enough cases has a pace of its own. So a pause or slow hands that belong
    /// to it are not blamed on the cases that it happens to get.
    fn of(all: &[&CaseAttempt]) -> Self {
        let those = |is_wanted: &dyn Fn(&CaseAttempt) -> bool| {
            Vec::from_iter(all.iter().copied().filter(|attempt| is_wanted(attempt)))
        };
        let pace = |sample: &CaseAttempt| {
            let own = those(&|attempt| attempt.step == sample.step);
            let mut cases = HashSet::new();
            let is_varied = |attempt: &&CaseAttempt| {
                cases.insert(attempt.cases[0]);
                cases.len() >= FEWEST_CASES_FOR_A_PACE
            };
            if own.iter().any(is_varied) {
                return UsualPace::of(&own, &own);
            }
            // The hands are about as fast in all the steps of the last layer.
            let is_pair = |attempt: &CaseAttempt| attempt.part == SolvePart::Pair;
            let hands = those(&|attempt| is_pair(attempt) == is_pair(sample));
            UsualPace::of(&those(&|attempt| attempt.part == sample.part), &hands)
        };
        let mut paces = HashMap::new();
        for attempt in all {
            paces.entry(attempt.step).or_insert_with(|| pace(attempt));
        }
        Self(paces)
    }

    /// How much longer `attempts` take than an algorithm of this length should, if that is clear.
    /// An algorithm that leaves an easier rest of the last layer, as COLL does, has that to spare.
    fn loss(&self, attempts: &[&CaseAttempt], length: f64) -> Option<u32> {
        let median_by = |value: &dyn Fn(&CaseAttempt, UsualPace) -> f64| {
            median_of(
                attempts
                    .iter()
                    .map(|attempt| value(attempt, self.0[attempt.step])),
            )
        };
        let expected_ms = median_by(&|_, pace| pace.expected_ms(length))?;
        let late_ms =
            median_by(&|attempt, pace| f64::from(attempt.ms()) - pace.expected_ms(length))?;
        let spare_ms = median_by(&|attempt, pace| pace.rest_ms - f64::from(attempt.rest_ms))?;
        let lost_ms = late_ms - spare_ms.max(0.0);
        let deviation = median_by(&|_, pace| pace.deviation)?;
        let luck = DEVIATIONS_BEYOND_LUCK * deviation / (attempts.len() as f64).sqrt();
        (lost_ms > expected_ms * LEAST_LOSS.hypot(luck)).then_some(lost_ms as u32)
    }
}

impl UsualPace {
    /// The pace of `own`, with the time for a turn taken from `hands`.
    fn of(own: &[&CaseAttempt], hands: &[&CaseAttempt]) -> Self {
        let of_own = |value: &dyn Fn(&CaseAttempt) -> f64| {
            median_of(own.iter().map(|attempt| value(attempt))).unwrap_or(0.0)
        };
        let ms_per_turn = |attempt: &&CaseAttempt| {
            f64::from(attempt.turning_ms) / (attempt.key.length() - 1.0).max(1.0)
        };
        let pace = Self {
            recognition_ms: of_own(&|attempt| attempt.recognition_ms.into()),
            ms_per_turn: median_of(hands.iter().map(ms_per_turn)).unwrap_or(0.0),
            rest_ms: of_own(&|attempt| attempt.rest_ms.into()),
            deviation: 0.0,
        };
        Self {
            deviation: of_own(&|attempt| {
                (f64::from(attempt.ms()) / pace.expected_ms(attempt.key.length()) - 1.0).abs()
            }),
            ..pace
        }
    }

    /// The clock starts with the first turn, so that one takes no time.
    fn expected_ms(self, length: f64) -> f64 {
        (self.recognition_ms + self.ms_per_turn * (length - 1.0)).max(1.0)
    }
}

impl Attempts {
    /// Every case that was met. The weak ones come first by what they cost in all, and the others
    /// follow in the order of `library`.
    pub fn sheet(&self, library: &Library) -> Vec<CaseSummary> {
        let plain = Vec::from_iter(self.all().iter().filter(|it| it.is_plain));
        let paces = Paces::of(&plain);
        let by_case = self.by_case();
        // The user may have renamed a case, but it keeps its place in its set.
        let sets = Library::built_in().full_sets().zip(library.full_sets());
        let cases = sets.flat_map(|(built_in, own)| built_in.cases.iter().zip(&own.cases));
        let summary = |(built_in, own): (&'static Case, &Case)| {
            let attempts = by_case.get(built_in.name.as_str())?;
            Some(summarise(&built_in.name, own, attempts, &paces))
        };
        let mut sheet = Vec::from_iter(cases.filter_map(summary));
        sheet.sort_by_key(|it| Reverse(it.lost_ms.map(|ms| u64::from(ms) * it.seen as u64)));
        sheet
    }
}

/// The same turns can be made from several sides. This is how they were mostly made of late.
fn usual_spelling(attempts: &[&CaseAttempt], key: &AlgorithmKey) -> Option<Vec<Move>> {
    let recent = attempts.iter().rev().filter(|it| it.key == *key);
    let spellings = Vec::from_iter(recent.take(RECENT_ATTEMPTS).map(|it| it.moves.algorithm()));
    let uses = |moves: &Vec<Move>| spellings.iter().filter(|&it| it == moves).count();
    (spellings.iter())
        .max_by_key(|it| (uses(it), Reverse(it.len())))
        .cloned()
}

fn summarise(name: &'static str, case: &Case, all: &[&CaseAttempt], paces: &Paces) -> CaseSummary {
    let plain = Vec::from_iter(all.iter().copied().filter(|it| it.is_plain));
    let mut uses: HashMap<&AlgorithmKey, usize> = HashMap::new();
    for attempt in &plain {
        *uses.entry(&attempt.key).or_default() += 1;
    }
    // Of two that are used as often, the shorter is the one that was meant.
    let usual = plain.iter().max_by(|a, b| {
        let by_use = uses[&a.key].cmp(&uses[&b.key]);
        by_use.then(b.key.length().total_cmp(&a.key.length()))
    });
    let usual_length = usual.map_or(0.0, |it| it.key.length());
    let is_detour = |attempt: &CaseAttempt| {
        attempt.is_plain
            && attempt.key.length() >= usual_length + TURNS_OF_A_DETOUR
            && 3 * uses[&attempt.key] <= plain.len()
    };
    let went_wrong = all
        .iter()
        .filter(|it| it.is_fumbled || is_detour(it))
        .count();

    let listed = match all[0].part {
        SolvePart::Pair => AlgorithmKey::of_pair(&case.moves),
        _ => AlgorithmKey::of_algorithm(&case.moves),
    };
    let algorithm = usual.and_then(|it| usual_spelling(&plain, &it.key));
    let adoption = match algorithm
        .as_deref()
        .map(|it| case.with_algorithm(&notation::write(it)))
    {
        _ if usual.is_some_and(|it| it.key == listed) => Adoption::Done,
        Some(Ok(_)) => Adoption::Possible,
        _ => Adoption::Impossible,
    };
    let twice = plain
        .iter()
        .filter(|it| it.has_two_looks && it.key != listed);
    let takes_two_looks = 2 * twice.count() > plain.len();
    let length = if takes_two_looks {
        listed.length()
    } else {
        usual_length
    };
    let is_measured = plain.len() >= FEWEST_ATTEMPTS;
    let lost_ms = paces.loss(&plain, length).filter(|_| is_measured);

    let timed = if plain.is_empty() { all } else { &plain };
    let median_ms = |time: fn(&CaseAttempt) -> u32| {
        median(timed.iter().map(|attempt| time(attempt))).unwrap_or(0)
    };
    CaseSummary {
        name,
        step: if all[0].part == SolvePart::Pair {
            "F2L"
        } else {
            all[0].step
        },
        seen: all.len(),
        median_ms: median_ms(CaseAttempt::ms),
        recognition_ms: median_ms(|it| it.recognition_ms),
        turning_ms: median_ms(|it| it.turning_ms),
        went_wrong,
        algorithm,
        adoption,
        takes_two_looks,
        lost_ms,
        is_known: is_measured
            && lost_ms.is_none()
            && !takes_two_looks
            && 4 * went_wrong <= all.len(),
    }
}
