//! From a history to its records, and back.

use std::collections::HashMap;
use std::ops::Range;

use super::History;
use super::path::Path;
use super::record::{AMENDS, Changes, MOVES, Place, Record, Saved, TYPED};
use super::tree::{EntryLink, Jump, JumpKind, NodeId, Step, Tree};
use crate::language::tr;
use crate::notation;
use crate::puzzle::Position;

const MOST_MOVES_A_RECORD: NodeId = 10_000;

/// How much of a history has been handed over for saving.
#[derive(Clone, Copy, Debug, Default)]
pub struct SavePoint {
    nodes: NodeId,
    place: Option<Place>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("record {number} of its history makes no sense", number = .0))]
pub struct BadRecord(usize);

/// Reads saved moves. The same few recur, so each is parsed only once.
struct MoveCache<'a, P: Position> {
    solved: &'a P,
    known: HashMap<&'a str, Option<P::Move>>,
}

impl<P: Position> History<P> {
    /// What changed since the last call, if anything did.
    pub(crate) fn take_changes(&mut self) -> Option<Changes> {
        let (tree, saved) = (&self.tree, self.last_save.nodes);
        let place = Place {
            tip: self.tip(),
            cursor: self.cursor as u32,
            aside: self.last_aside,
        };
        if saved == tree.len() && self.last_save.place == Some(place) {
            return None;
        }
        let (mut records, mut first) = (Vec::new(), saved);
        while first < tree.len() {
            // A step that opens no entry was added straight after its parent.
            let continues = |&id: &NodeId| {
                tree.step(first).as_move().is_some()
                    && !tree.opens_entry(id)
                    && tree.comment(id) == tree.comment(first)
            };
            let limit = tree.len().min(first + MOST_MOVES_A_RECORD);
            let end = (first + 1..limit)
                .find(|id| !continues(id))
                .unwrap_or(limit);
            records.push(record_of(tree, first..end));
            first = end;
        }
        self.last_save = SavePoint {
            nodes: tree.len(),
            place: Some(place),
        };
        Some(Changes {
            starts_afresh: saved == 0,
            records,
            place,
        })
    }

    /// The history that was saved for the puzzle `solved`, which is new if there are no records.
    pub(crate) fn restore(saved: &Saved, solved: P) -> Result<Self, BadRecord> {
        let Some((root, rest)) = saved.records().split_first() else {
            return Ok(Self::new(solved));
        };
        let mut cache = MoveCache {
            solved: &solved,
            known: HashMap::new(),
        };
        let start = cache.jump(root).filter(|jump| jump.kind == JumpKind::Start);
        let mut tree = Tree::new(start.ok_or(BadRecord(1))?);
        for (record, number) in rest.iter().zip(2..) {
            add_record(&mut tree, record, &mut cache).ok_or(BadRecord(number))?;
        }
        let Place { tip, cursor, aside } = saved.place;
        if tip.max(aside.unwrap_or(0)) >= tree.len() {
            return Err(BadRecord(saved.records().len()));
        }
        let mut history = Self {
            line: Path::to(tip, &tree),
            last_save: SavePoint {
                nodes: tree.len(),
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

fn record_of<P: Position>(tree: &Tree<P>, run: Range<NodeId>) -> Record {
    let first = run.start;
    let (kind, position, moves) = match tree.step(first) {
        Step::Jump(jump) => (
            jump.kind.into(),
            Some(jump.position.to_saved()),
            notation::write(&jump.moves),
        ),
        Step::Move(_) => {
            let moves: Vec<_> = run.filter_map(|id| tree.step(id).as_move()).collect();
            (MOVES, None, notation::write(&moves))
        }
    };
    Record {
        kind: kind.to_owned(),
        parent: tree.parent(first),
        opens_entry: tree.opens_entry(first),
        aside: tree.aside(first),
        position,
        moves,
        comment: tree.comment(first).map(str::to_owned),
    }
}

fn add_record<'a, P: Position>(
    tree: &mut Tree<P>,
    record: &'a Record,
    cache: &mut MoveCache<'a, P>,
) -> Option<()> {
    if record.parent.max(record.aside.unwrap_or(0)) >= tree.len() {
        return None;
    }
    let mut link = match record.opens_entry {
        true => EntryLink::NewEntry {
            aside: record.aside,
        },
        false => EntryLink::SameEntry,
    };
    let later = match record.kind.as_str() {
        MOVES => EntryLink::SameEntry,
        TYPED => EntryLink::NewEntry { aside: None },
        _ => {
            let jump = cache
                .jump(record)
                .filter(|jump| jump.kind != JumpKind::Start)?;
            tree.add_jump(record.parent, jump, link);
            return Some(());
        }
    };
    let mut last = record.parent;
    for word in record.moves.split_ascii_whitespace() {
        let (word, parent) = match word.strip_prefix(AMENDS) {
            Some(word) => (word, tree.parent(last)),
            None => (word, last),
        };
        last = tree.add(
            parent,
            Some(cache.read(word)?),
            link,
            record.comment.as_deref(),
        );
        link = later;
    }
    Some(())
}

impl<'a, P: Position> MoveCache<'a, P> {
    fn read(&mut self, word: &'a str) -> Option<P::Move> {
        let read = || match notation::read_for(self.solved, word).ok()?.moves() {
            &[mv] => Some(mv),
            _ => None,
        };
        *self.known.entry(word).or_insert_with(read)
    }

    fn jump(&mut self, record: &'a Record) -> Option<Jump<P>> {
        let moves = record.moves.split_ascii_whitespace();
        Some(Jump {
            kind: record.kind.parse().ok()?,
            position: self
                .solved
                .with_exact_facelets(record.position.as_deref()?)?,
            moves: moves.map(|word| self.read(word)).collect::<Option<_>>()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Cube, Move, PuzzleMove};

    #[test]
    fn typed_and_amended_moves_share_records_and_come_back_as_entries() {
        let (mut history, mut saved) = (History::<Cube>::default(), Saved::default());
        for (index, mv) in Move::all().cycle().take(3000).enumerate() {
            history.push(&[mv]);
            if index % 3 == 0 {
                history.amend(&[mv.inverse()]);
            }
            saved.apply(history.take_changes().unwrap());
        }
        assert!(saved.records().len() < 20, "{}", saved.records().len());
        let mut reread = Saved::default();
        assert!(saved.records().iter().all(|it| reread.push(it.clone())));
        reread.place = saved.place;
        assert_eq!(reread, saved);

        let mut again = History::restore(&saved, Cube::default()).unwrap();
        while history.undo() {
            assert!(again.undo() && again.position() == history.position());
        }
        assert_eq!((again.cursor(), again.len()), (0, 3000));
    }
}
