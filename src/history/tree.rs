//! Every step ever made. Steps are only added, so saving never has to revisit one.

use std::collections::BTreeMap;

use crate::puzzle::Position;

const LONGEST_COMMENT: usize = 500;
const OPENS_ENTRY: u32 = 1 << 31;

/// A node's place in the tree's list. A parent's is always lower than its child's.
pub type NodeId = u32;

#[derive(Debug)]
pub enum Step<'a, P: Position> {
    Move(P::Move),
    Jump(&'a Jump<P>),
}

#[derive(Clone, Debug)]
pub struct Jump<P: Position> {
    pub kind: JumpKind,
    pub position: P,
    /// The moves of a scramble.
    pub moves: Vec<P::Move>,
}

/// Saved games name a kind in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum JumpKind {
    Start,
    Scramble,
    Reset,
    /// A position that was painted or pasted.
    Entered,
    /// Back to the previous jump's position, for other moves to follow.
    Rewrite,
}

/// Whether a step continues the entry before it, or starts a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryLink {
    SameEntry,
    /// Undo stops before it. `aside` is the end of the line that it displaced.
    NewEntry {
        aside: Option<NodeId>,
    },
}

/// There may be millions of nodes, so the rare jumps, comments and displaced lines are kept in the
/// maps of [`Tree`].
#[derive(Clone, Debug)]
struct Node<M> {
    /// `None` for a jump.
    mv: Option<M>,
    /// The parent, which for the root is itself, and the bit [`OPENS_ENTRY`].
    link: u32,
}

#[derive(Clone, Debug)]
pub struct Tree<P: Position> {
    nodes: Vec<Node<P::Move>>,
    jumps: BTreeMap<NodeId, Jump<P>>,
    asides: BTreeMap<NodeId, NodeId>,
    /// A comment applies from its node up to the node of the next entry in this map.
    comments: BTreeMap<NodeId, Option<Box<str>>>,
}

impl<P: Position> Step<'_, P> {
    pub const fn as_move(&self) -> Option<P::Move> {
        match self {
            Self::Move(mv) => Some(*mv),
            Self::Jump(_) => None,
        }
    }

    pub fn made_on(&self, position: P) -> P {
        match self {
            Self::Move(mv) => position.after([*mv]),
            Self::Jump(jump) => jump.position.clone(),
        }
    }
}

impl<P: Position> Tree<P> {
    pub fn new(start: Jump<P>) -> Self {
        let mut tree = Self {
            nodes: Vec::new(),
            jumps: BTreeMap::new(),
            asides: BTreeMap::new(),
            comments: BTreeMap::new(),
        };
        tree.add_jump(0, start, EntryLink::NewEntry { aside: None });
        tree
    }

    pub fn add_jump(&mut self, parent: NodeId, jump: Jump<P>, link: EntryLink) -> NodeId {
        self.jumps.insert(self.len(), jump);
        self.add(parent, None, link, None)
    }

    /// Without a move it is a jump, which only [`add_jump`](Self::add_jump) may add.
    pub fn add(
        &mut self,
        parent: NodeId,
        mv: Option<P::Move>,
        link: EntryLink,
        comment: Option<&str>,
    ) -> NodeId {
        let id = self.len();
        // The comment is compared for every move, so a huge one on many moves would be slow.
        let comment = comment.map(|text| &text[..text.floor_char_boundary(LONGEST_COMMENT)]);
        if self
            .comments
            .last_key_value()
            .and_then(|(_, last)| last.as_deref())
            != comment
        {
            self.comments.insert(id, comment.map(Box::from));
        }
        let link = match link {
            EntryLink::SameEntry => parent,
            EntryLink::NewEntry { aside } => {
                self.asides.extend(aside.map(|aside| (id, aside)));
                parent | OPENS_ENTRY
            }
        };
        self.nodes.push(Node { mv, link });
        id
    }

    pub const fn len(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    pub fn step(&self, id: NodeId) -> Step<'_, P> {
        let mv = self.nodes[id as usize].mv;
        mv.map_or_else(|| Step::Jump(self.jump(id)), Step::Move)
    }

    /// The node must be a jump.
    pub fn jump(&self, id: NodeId) -> &Jump<P> {
        &self.jumps[&id]
    }

    pub fn parent(&self, id: NodeId) -> NodeId {
        self.nodes[id as usize].link & !OPENS_ENTRY
    }

    pub fn opens_entry(&self, id: NodeId) -> bool {
        self.nodes[id as usize].link & OPENS_ENTRY != 0
    }

    pub fn aside(&self, id: NodeId) -> Option<NodeId> {
        self.asides.get(&id).copied()
    }

    pub fn comment(&self, id: NodeId) -> Option<&str> {
        self.comments.range(..=id).next_back()?.1.as_deref()
    }
}
