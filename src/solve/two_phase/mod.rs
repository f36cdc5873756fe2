//! The solver of the 3x3x3: a two-phase search over tables that `build.rs` computes.

mod coordinate;
pub mod meet;
mod opening;
pub mod permutation;
mod phase;
pub mod search;
mod tables;
mod turns;
mod view;
mod walk;

use super::filter;
