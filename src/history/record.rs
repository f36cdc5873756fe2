//! A history as plain records, for saving. Records are only added, so a save costs what changed.

use std::collections::HashMap;

use super::History;
use super::line::Line;
use super::tree::{Jump, JumpKind, Node, Step, Tree};
use crate::notation;
use crate::puzzle::Position;

const MOVES: &str = "moves";
const MOST_MOVES_A_RECORD: usize = 10_000;

/// One jump, or a run of moves. Steps are numbered from 0 through all the records in order: a jump
/// is one step, and each move of a run is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// `moves`, or a jump: `start`, `scramble`, `reset`, `entered` or `rewrite`.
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
    pub records: Vec<Record>,
    pub place: Place,
}

/// What has happened since the last save: keep the first `keep` records, and add these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changes {
    pub keep: usize,
    pub records: Vec<Record>,
    pub place: Place,
}

/// How much of a history has been handed over for saving.
#[derive(Clone, Copy, Debug, Default)]
pub struct Journal {
    nodes: usize,
    records: usize,
    place: Option<Place>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("record {0} of its history makes no sense")]
pub struct BadRecord(usize);

impl<P: Position> History<P> {
    /// What changed since the last call, if anything did.
    pub(crate) fn take_changes(&mut self) -> Option<Changes> {
        let place = Place {
            tip: self.tip(),
            cursor: self.cursor as u32,
            aside: self.last_aside,
        };
        let unsaved = &self.tree.nodes()[self.journal.nodes..];
        if unsaved.is_empty() && self.journal.place == Some(place) {
            return None;
        }
        // A step that opens no entry was added straight after its parent.
        let continues = |last: &Node<P>, next: &Node<P>| {
            last.step.as_move().is_some() && !next.opens_entry && next.shares_comment_with(last)
        };
        let records: Vec<Record> = unsaved
            .chunk_by(continues)
            .flat_map(|run| run.chunks(MOST_MOVES_A_RECORD))
            .map(|run| self.record_of(run))
            .collect();

        let keep = self.journal.records;
        self.journal = Journal {
            nodes: self.tree.nodes().len(),
            records: keep + records.len(),
            place: Some(place),
        };
        Some(Changes {
            keep,
            records,
            place,
        })
    }

    fn record_of(&self, run: &[Node<P>]) -> Record {
        let first = &run[0];
        let (kind, position, moves) = match &first.step {
            Step::Jump(jump) => (
                jump.kind.name(),
                Some(jump.position.facelets()),
                notation::write(&jump.moves),
            ),
            Step::Move(_) => {
                let moves: Vec<_> = run.iter().filter_map(|it| it.step.as_move()).collect();
                (MOVES, None, notation::write(&moves))
            }
        };
        Record {
            kind: kind.to_owned(),
            parent: first.parent,
            opens_entry: first.opens_entry,
            aside: first.aside,
            position,
            moves,
            comment: self.tree.comment(first).map(str::to_owned),
        }
    }

    /// The history that was saved, which is a new one if there are no records.
    pub(crate) fn restore(saved: &Saved, solved: P) -> Result<Self, BadRecord> {
        if saved.records.is_empty() {
            return Ok(Self::new(solved));
        }
        let mut tree = Tree::default();
        // Most records are one typed move, so few texts differ, and the first frame is waiting.
        let mut read = HashMap::new();
        for (index, record) in saved.records.iter().enumerate() {
            let algorithm = read
                .entry(&record.moves)
                .or_insert_with(|| notation::read_for(&solved, &record.moves).ok());
            let added = algorithm
                .as_ref()
                .and_then(|it| add_record(&mut tree, record, it.moves(), &solved));
            added.ok_or(BadRecord(index + 1))?;
        }
        let Place { tip, cursor, aside } = saved.place;
        if tip.max(aside.unwrap_or(0)) as usize >= tree.nodes().len() {
            return Err(BadRecord(saved.records.len()));
        }
        let mut history = Self {
            line: Line::to(tip, &tree),
            journal: Journal {
                nodes: tree.nodes().len(),
                records: saved.records.len(),
                place: Some(saved.place),
            },
            tree,
            cursor: 0,
            position: solved,
            last_aside: aside,
        };
        history.go_to(cursor as usize);
        Ok(history)
    }
}

fn add_record<P: Position>(
    tree: &mut Tree<P>,
    record: &Record,
    moves: &[P::Move],
    solved: &P,
) -> Option<()> {
    let known = tree.nodes().len() as u32;
    let is_root = known == 0;
    let is_linked = record.parent < known.max(1) && record.aside.is_none_or(|aside| aside < known);
    if !is_linked || is_root != (record.kind == JumpKind::Start.name()) {
        return None;
    }
    let mut opening = record.opens_entry.then_some(record.aside);
    let mut parent = record.parent;
    let mut add = |step: Step<P>| {
        parent = tree.add(parent, step, opening.take(), record.comment.as_deref());
    };
    if record.kind == MOVES {
        moves.iter().for_each(|&mv| add(Step::Move(mv)));
    } else {
        add(Step::Jump(Box::new(Jump {
            kind: JumpKind::ALL
                .into_iter()
                .find(|it| it.name() == record.kind)?,
            position: solved.with_exact_facelets(record.position.as_deref()?)?,
            moves: moves.to_vec(),
        })));
    }
    Some(())
}
