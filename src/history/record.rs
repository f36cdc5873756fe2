//! A history as plain records, for saving. Records are only added, so a save costs what changed.

/// The kind of a run of moves that are one entry, or part of one.
pub(super) const MOVES: &str = "moves";
/// The kind of a run in which each move is an entry.
pub(super) const TYPED: &str = "typed";
/// Stands before a typed move that took the place of the one before it, as `R'` does of `R`.
pub(super) const AMENDS: char = '<';

/// Each save rewrites the last record, so that record is kept small enough for one database page.
const LONGEST_TYPED: usize = 800;

/// One jump, or a run of moves. Steps are numbered from 0 through all the records in order: a jump
/// is one step, and each move of a run is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// `moves`, `typed`, or a jump: `start`, `scramble`, `reset`, `entered` or `rewrite`.
    pub kind: String,
    /// The step that the record's first step follows.
    pub parent: u32,
    /// Whether undo stops before the record's first step.
    pub opens_entry: bool,
    /// The last of the steps that lay ahead when this record displaced them.
    pub aside: Option<u32>,
    /// The facelets that a jump leads to.
    pub position: Option<String>,
    /// The run's or the scramble's moves in standard notation.
    pub moves: String,
    pub comment: Option<String>,
}

/// Where in its records a history stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The last step of the line in use.
    pub tip: u32,
    /// How many steps of that line have been made.
    pub cursor: u32,
    /// The last step of the line that was last displaced.
    pub aside: Option<u32>,
}

/// A whole history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    records: Vec<Record>,
    pub place: Place,
    steps: u32,
    /// The step that the last one follows.
    last_parent: u32,
}

/// What has happened since the last save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changes {
    /// Whether the earlier records are forgotten.
    pub starts_afresh: bool,
    pub records: Vec<Record>,
    pub place: Place,
}

impl Record {
    fn is_typed(&self) -> bool {
        let is_one_move = self.kind == MOVES && !self.moves.is_empty() && !self.moves.contains(' ');
        (self.kind == TYPED || is_one_move) && self.opens_entry && self.comment.is_none()
    }
}

impl Saved {
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Adds a record, and says whether it stands alone. Moves that were typed one by one are
    /// joined into runs, so that a million of them are a few thousand records.
    pub fn push(&mut self, record: Record) -> bool {
        let last_step = self.steps.wrapping_sub(1);
        let is_joinable = record.kind == MOVES && record.is_typed() && record.aside.is_none();
        let is_near = record.parent == last_step || record.parent == self.last_parent;
        let run = self.records.last_mut().filter(|last| {
            is_joinable && is_near && last.is_typed() && last.moves.len() < LONGEST_TYPED
        });
        if let Some(run) = run {
            TYPED.clone_into(&mut run.kind);
            run.moves.push(' ');
            run.moves
                .extend((record.parent != last_step).then_some(AMENDS));
            run.moves.push_str(&record.moves);
            (self.steps, self.last_parent) = (self.steps + 1, record.parent);
            return false;
        }
        self.add_stored(record);
        true
    }

    /// Adds a record as it is, so that it keeps the number that it is stored under.
    pub fn add_stored(&mut self, record: Record) {
        (self.steps, self.last_parent) = (self.steps + 1, record.parent);
        let later = record.moves.split(' ').skip(1);
        for word in later.filter(|_| record.position.is_none()) {
            if !word.starts_with(AMENDS) {
                self.last_parent = self.steps - 1;
            }
            self.steps += 1;
        }
        self.records.push(record);
    }

    /// Takes `changes` in, and gives how many records are as they were.
    pub fn apply(&mut self, changes: Changes) -> usize {
        if changes.starts_afresh {
            *self = Self::default();
        }
        let mut unchanged = self.records.len();
        for record in changes.records {
            if !self.push(record) {
                unchanged = unchanged.min(self.records.len() - 1);
            }
        }
        self.place = changes.place;
        unchanged
    }
}
