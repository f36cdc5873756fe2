//! Undo and redo without limit, for either puzzle.
//!
//! A history is a line of steps with a cursor in it. A step is a move, or a jump to a position
//! such as a scramble. An entry is one or more steps that undo takes back together.
//!
//! ```
//! use cubeterm::history::History;
//! use cubeterm::notation;
//! use cubeterm::puzzle::{Cube, Puzzle};
//!
//! let mut history = History::new(Cube::SOLVED);
//! history.push(notation::read::<Cube>("R U R' U'")?.moves());
//! assert!(!history.position().is_solved());
//!
//! history.undo();
//! assert!(history.position().is_solved());
//! history.step_forward();
//! assert_eq!(notation::write(&history.moves()), "R");
//! # Ok::<(), notation::NotationError>(())
//! ```

mod path;
mod record;
mod saving;
mod tree;

use crate::notation::Algorithm;
use crate::puzzle::{Position, Puzzle};
use path::Path;
pub(crate) use record::{Changes, Place, Record, Saved};
use saving::SavePoint;
use tree::{EntryLink, NodeId, Tree};
pub(crate) use tree::{Jump, JumpKind, Step};

/// A puzzle's position, with every step that led to it and those that lie ahead.
#[derive(Clone, Debug)]
pub struct History<P: Position> {
    tree: Tree<P>,
    line: Path<P>,
    /// How many steps of the line have been made.
    cursor: usize,
    position: P,
    /// The end of the line that was last displaced by another.
    last_aside: Option<NodeId>,
    last_save: SavePoint,
}

impl<P: Position> History<P> {
    /// An empty history that begins at `start`.
    pub fn new(start: P) -> Self {
        Self::rooted(start, Vec::new())
    }

    /// An empty history that begins where `moves` lead from `solved`.
    pub(crate) fn set_up(solved: P, moves: Vec<P::Move>) -> Self {
        Self::rooted(solved.after(moves.iter().copied()), moves)
    }

    fn rooted(start: P, moves: Vec<P::Move>) -> Self {
        let tree = Tree::new(Jump {
            kind: JumpKind::Start,
            position: start.clone(),
            moves,
        });
        Self {
            line: Path::to(0, &tree),
            tree,
            cursor: 0,
            position: start,
            last_aside: None,
            last_save: SavePoint::default(),
        }
    }

    /// The position at the cursor.
    pub const fn position(&self) -> &P {
        &self.position
    }

    /// How many steps there are, made and ahead.
    pub fn len(&self) -> usize {
        self.line.last()
    }

    /// Whether there are no steps.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many steps have been made.
    pub const fn cursor(&self) -> usize {
        self.cursor
    }

    /// The moves made since the start or the last jump.
    pub fn moves(&self) -> Vec<P::Move> {
        (self.line.anchor(self.cursor) + 1..=self.cursor)
            .filter_map(|index| self.step(index)?.as_move())
            .collect()
    }

    /// Makes `moves` as one entry. The steps ahead are set aside until that entry is undone.
    pub fn push(&mut self, moves: &[P::Move]) {
        if !moves.is_empty() {
            self.lay(&moves.to_vec().into());
            self.go_to(self.len());
        }
    }

    /// Takes back one entry, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(first) = self.entry_start() else {
            return false;
        };
        self.go_to(first - 1);
        if let Some(aside) = self.tree.aside(self.line.node(first)) {
            self.switch_to(aside);
        }
        true
    }

    /// Makes the next entry again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let is_ahead = self.cursor < self.len();
        self.go_to(self.entry_end(self.cursor + 1));
        is_ahead
    }

    /// Takes back one step, and says whether there was one.
    pub fn step_back(&mut self) -> bool {
        let is_alone = self.opens_entry(self.cursor) && self.entry_end(self.cursor) == self.cursor;
        if is_alone || self.cursor == 0 {
            return self.undo();
        }
        self.go_to(self.cursor - 1);
        true
    }

    /// Makes the next step, and says whether there was one.
    pub fn step_forward(&mut self) -> bool {
        let is_ahead = self.cursor < self.len();
        self.go_to(self.cursor + 1);
        is_ahead
    }

    /// Moves the cursor to just after so many steps, or to the end if there are fewer.
    pub fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.len());
        self.position = self.line.position(self.cursor, &self.tree);
    }

    /// Puts an algorithm ahead of the cursor as one entry, without making it.
    pub(crate) fn lay(&mut self, algorithm: &Algorithm<P::Move>) {
        if !algorithm.moves().is_empty() {
            let link = self.set_aside();
            self.append(algorithm, link);
        }
    }

    /// Goes to a position in one step. `moves` say how a scramble got there.
    pub(crate) fn jump(&mut self, kind: JumpKind, position: P, moves: Vec<P::Move>) {
        let link = self.set_aside();
        let jump = Jump {
            kind,
            position,
            moves,
        };
        let id = self.tree.add_jump(self.tip(), jump, link);
        self.line.push(id, &self.tree);
        self.go_to(self.len());
    }

    /// Replaces [`moves`](Self::moves) with others, as one entry.
    pub(crate) fn rewrite(&mut self, moves: &[P::Move]) {
        let base = self.anchor().position.clone();
        self.jump(JumpKind::Rewrite, base, Vec::new());
        self.append(&moves.to_vec().into(), EntryLink::SameEntry);
        self.go_to(self.len());
    }

    /// Replaces the entry just made. Undoing the new entry brings back the steps that the old one
    /// had set aside.
    pub(crate) fn amend(&mut self, moves: &[P::Move]) {
        let Some(first) = self.entry_start() else {
            return;
        };
        let aside = self.tree.aside(self.line.node(first));
        self.line.truncate(first - 1);
        self.append(&moves.to_vec().into(), EntryLink::NewEntry { aside });
        self.go_to(self.len());
    }

    /// Swaps the line for the one last displaced, and says whether there was one.
    pub(crate) fn swap_branch(&mut self) -> bool {
        self.last_aside.map(|aside| self.switch_to(aside)).is_some()
    }

    /// Forgets every step and keeps the position.
    pub(crate) fn clear(&mut self) {
        *self = Self::new(self.position.clone());
    }

    /// The step that leads to `index`, where 0 is the jump to the start.
    pub(crate) fn step(&self, index: usize) -> Option<Step<'_, P>> {
        (index <= self.len()).then(|| self.tree.step(self.line.node(index)))
    }

    pub(crate) fn comment(&self, index: usize) -> Option<&str> {
        (index <= self.len()).then(|| self.tree.comment(self.line.node(index)))?
    }

    pub(crate) fn opens_entry(&self, index: usize) -> bool {
        index > self.len() || self.tree.opens_entry(self.line.node(index))
    }

    /// The start, or the last jump since.
    pub(crate) fn anchor(&self) -> &Jump<P> {
        self.tree
            .jump(self.line.node(self.line.anchor(self.cursor)))
    }

    /// The position after so many steps.
    pub(crate) fn position_at(&self, index: usize) -> P {
        self.line.position(index.min(self.len()), &self.tree)
    }

    /// How many moves other than rotations were made since the start or the last jump.
    pub(crate) fn turns(&self) -> usize {
        self.line.turns(self.cursor, &self.tree)
    }

    /// Whether the puzzle at `index` has stayed unsolved since a jump mixed it.
    pub(crate) fn is_scrambled_at(&self, index: usize) -> bool {
        self.line.is_scrambled(index)
    }

    fn tip(&self) -> NodeId {
        self.line.node(self.len())
    }

    /// The first step of the entry that the cursor is in or just after.
    fn entry_start(&self) -> Option<usize> {
        Some(self.line.entry(self.cursor).0).filter(|&first| first > 0)
    }

    /// The last step of the entry that holds the step at `index`.
    fn entry_end(&self, index: usize) -> usize {
        self.line.entry(index.min(self.len())).1
    }

    /// Cuts the line at the cursor, and gives the link for the entry that takes its place.
    fn set_aside(&mut self) -> EntryLink {
        let aside = (self.cursor < self.len()).then(|| self.tip());
        self.last_aside = aside.or(self.last_aside);
        self.line.truncate(self.cursor);
        EntryLink::NewEntry { aside }
    }

    /// The first move has `link`, and the others go on with its entry.
    fn append(&mut self, algorithm: &Algorithm<P::Move>, mut link: EntryLink) {
        for (index, &mv) in algorithm.moves().iter().enumerate() {
            let id = self
                .tree
                .add(self.tip(), Some(mv), link, algorithm.comment_at(index));
            self.line.push(id, &self.tree);
            link = EntryLink::SameEntry;
        }
    }

    fn switch_to(&mut self, tip: NodeId) {
        self.last_aside = Some(self.tip());
        let shared = self.line.switch_to(tip, &self.tree);
        self.go_to(self.cursor.min(shared));
    }
}

impl<P: Puzzle> Default for History<P> {
    fn default() -> Self {
        Self::new(P::SOLVED)
    }
}
