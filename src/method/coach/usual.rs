//! What is usual in each step. docs/training.md says what these figures rest on.

use super::Practice;
use crate::method::{Method, Step};

/// A solve of this length, or a quicker one, has the usual numbers of turns.
const FAST_SOLVE_MS: f64 = 10_000.0;

/// A solver who takes twice as long makes this share of turns more.
const MORE_TURNS_PER_DOUBLING: f64 = 0.12;

#[derive(Clone, Copy)]
pub struct Usual {
    /// The name that a step shares with those like it, as the four pairs do.
    pub group: &'static str,
    /// The pause before it, as a share of the solve. The first step has inspection in its place.
    pub look: Option<f64>,
    /// How long a turn takes, if one of a practised algorithm takes 1.
    pub pace: f64,
    turns: f64,
    pub practice: &'static Practice,
    /// Whether it is a later part of a step, as UL/UR is of LSE.
    pub is_part: bool,
}

impl Usual {
    pub fn of(method: Method, step: &'static str) -> Self {
        let (look, pace, turns, practice) = match (method, step) {
            (_, "Cross") => (None, 1.3, 6.5, &Practice::Step(Step::Cross)),
            (_, "EOCross") => (None, 1.4, 9.5, &Practice::Step(Step::EoCross)),
            (_, "EOLine") => (None, 1.4, 7.0, &Practice::Step(Step::EoCross)),
            (Method::Roux, "Block 1") => (None, 1.55, 9.0, &Practice::Step(Step::FirstBlock)),
            (Method::Roux, "Block 2") => {
                (Some(0.06), 1.45, 17.0, &Practice::Step(Step::SecondBlock))
            }
            (_, "Block 1" | "Block 2") => (Some(0.06), 1.25, 15.0, &Practice::Set("f2l")),
            (_, "CMLL") => (Some(0.08), 1.0, 11.0, &Practice::Set("cmll")),
            (_, "LSE") => (Some(0.05), 1.15, 15.5, &Practice::Set("lse-eo")),
            (_, "UL/UR" | "Finish") => (Some(0.03), 1.15, 4.5, &Practice::Set("lse-eo")),
            (_, "OLL") => (Some(0.065), 1.0, 10.5, &Practice::Set("oll")),
            (_, "OCLL") => (Some(0.065), 1.0, 10.5, &Practice::Set("two-look-oll")),
            (_, "LL") => (Some(0.1), 1.0, 15.0, &Practice::Set("zbll")),
            (_, "PLL") => (Some(0.07), 0.95, 14.5, &Practice::Set("pll")),
            _ => (Some(0.045), 1.25, 7.5, &Practice::Set("f2l")),
        };
        Self {
            group: Self::group_of(step),
            is_part: matches!(step, "UL/UR" | "Finish"),
            look,
            pace,
            turns,
            practice,
        }
    }

    pub fn group_of(step: &'static str) -> &'static str {
        if step.starts_with("Pair") {
            "F2L"
        } else {
            step
        }
    }

    /// The turns of someone whose solves take `solve_ms`.
    pub fn turns_at(self, solve_ms: f64) -> f64 {
        self.turns * (1.0 + MORE_TURNS_PER_DOUBLING * (solve_ms / FAST_SOLVE_MS).log2().max(0.0))
    }
}
