//! The methods of speedcubers: their cases and the review of a solve.
//!
//! All of it is about the 3x3x3. Only [`files`] does any I/O.

#[cfg(feature = "bench")]
pub mod bench;
mod case;
mod coach;
mod cross;
mod diagram;
mod effort;
mod entries;
pub mod files;
#[cfg(test)]
mod files_tests;
mod library;
mod names;
mod other_sizes;
mod own_sets;
#[cfg(test)]
mod own_sets_tests;
mod pair;
mod pattern;
mod practice;
mod report;
mod review;
mod sheet;
mod starts;
mod step;
#[cfg(test)]
mod tests;

pub use crate::engine::{Effort, Method};
pub use case::Case;
pub use coach::{Finding, Practice};
pub use cross::{CROSS_LENGTHS, easiest_cross, shortest_cross, shortest_xcross};
pub use diagram::{Arrow, Cell, Diagram, case_hold};
pub use effort::{EASY_TURN, effort};
pub use library::{CaseSet, Library, SetCase, SetKind};
pub use pair::easiest_pair;
pub use pattern::{Goal, is_done_on, top_turns};
pub use practice::{case_scramble, cross_scramble, random_turns, scramble_to, xcross_scramble};
pub use report::{CasesInSolves, ReportBuilder, SessionReport, StepSummary};
pub use review::{Advice, Comment, LONGEST_SOLVE, Review, ReviewStep, Solution, WrittenMove};
pub use sheet::{Adoption, CaseSummary};
pub use starts::{Start, StartKind, best_faces, best_starts, shortest_first_block};
pub use step::{Step, bad_edges};
#[cfg(test)]
pub use tests::{is_cross_solved, solved_pairs};
