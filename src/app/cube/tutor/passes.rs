//! Which stages the learner has solved alone, and how much help they still get.

use std::collections::BTreeMap;

use crate::tutor::Stage;

/// The first pass may have copied the moves, so it takes a second to know a stage.
const PASSES_TO_KNOW: usize = 2;

/// How often each stage, by its id, was solved in practice, with no move made or revealed by the tutor.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Passes(BTreeMap<String, usize>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// The piece is marked, and its moves are shown and explained.
    Moves,
    /// The piece and its place are marked.
    Marks,
    /// Only the stage's goal is stated.
    Goal,
}

impl Passes {
    pub(super) fn add(&mut self, stage: Stage) {
        *self.0.entry(stage.id().to_owned()).or_default() += 1;
    }

    fn count(&self, stage: Stage) -> usize {
        self.0.get(stage.id()).copied().unwrap_or(0)
    }

    pub fn knows(&self, stage: Stage) -> bool {
        self.count(stage) >= PASSES_TO_KNOW
    }

    /// A whole lesson keeps its marks, since it needs the learner to take the same piece as it does.
    pub fn help(&self, stage: Stage, is_practice: bool) -> Help {
        match (self.knows(stage), is_practice) {
            (true, true) => Help::Goal,
            (true, false) => Help::Marks,
            (false, true) if self.count(stage) > 0 => Help::Marks,
            (false, _) => Help::Moves,
        }
    }
}
