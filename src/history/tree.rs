//! Every step ever made. Steps are only added, so saving never has to revisit one.

use crate::puzzle::Position;

/// A node's place in the tree's list. A parent's is always lower than its child's.
pub type NodeId = u32;

#[derive(Clone, Debug)]
pub enum Step<P: Position> {
    Move(P::Move),
    Jump(Box<Jump<P>>),
}

#[derive(Clone, Debug)]
pub struct Jump<P: Position> {
    pub kind: JumpKind,
    pub position: P,
    /// The moves of a scramble.
    pub moves: Vec<P::Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpKind {
    Start,
    Scramble,
    Reset,
    /// A position that was painted or pasted.
    Entered,
    /// Back to the previous jump's position, for other moves to follow.
    Rewrite,
}

#[derive(Clone, Debug)]
pub struct Node<P: Position> {
    pub step: Step<P>,
    /// The root is its own parent.
    pub parent: NodeId,
    pub opens_entry: bool,
    /// The end of the line that this step displaced.
    pub aside: Option<NodeId>,
    /// Counts from 1, with 0 for none.
    comment: u32,
}

#[derive(Clone, Debug)]
pub struct Tree<P: Position> {
    nodes: Vec<Node<P>>,
    comments: Vec<Box<str>>,
}

impl JumpKind {
    pub const ALL: [Self; 5] = [
        Self::Start,
        Self::Scramble,
        Self::Reset,
        Self::Entered,
        Self::Rewrite,
    ];

    /// The name in saved games and on screen.
    pub const fn name(self) -> &'static str {
        ["start", "scramble", "reset", "entered", "rewrite"][self as usize]
    }
}

impl<P: Position> Step<P> {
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

impl<P: Position> Node<P> {
    pub const fn shares_comment_with(&self, other: &Self) -> bool {
        self.comment == other.comment
    }
}

impl<P: Position> Tree<P> {
    pub fn add_root(&mut self, position: P, moves: Vec<P::Move>) -> NodeId {
        let start = Jump {
            kind: JumpKind::Start,
            position,
            moves,
        };
        self.add(0, Step::Jump(Box::new(start)), Some(None), None)
    }

    pub fn add(
        &mut self,
        parent: NodeId,
        step: Step<P>,
        opening: Option<Option<NodeId>>,
        comment: Option<&str>,
    ) -> NodeId {
        let comment = comment.map_or(0, |text| {
            // Long comments on many moves must be neither stored nor compared once a move.
            let text = &text[..text.floor_char_boundary(Self::LONGEST_COMMENT)];
            if self.comments.last().is_none_or(|last| **last != *text) {
                self.comments.push(text.into());
            }
            self.comments.len() as u32
        });
        self.nodes.push(Node {
            step,
            parent,
            opens_entry: opening.is_some(),
            aside: opening.flatten(),
            comment,
        });
        self.nodes.len() as NodeId - 1
    }

    const LONGEST_COMMENT: usize = 500;

    pub fn node(&self, id: NodeId) -> &Node<P> {
        &self.nodes[id as usize]
    }

    /// The position that every line begins at.
    pub fn start(&self) -> &P {
        match &self.nodes[0].step {
            Step::Jump(jump) => &jump.position,
            Step::Move(_) => unreachable!("the root is a jump"),
        }
    }

    pub fn nodes(&self) -> &[Node<P>] {
        &self.nodes
    }

    pub fn comment(&self, node: &Node<P>) -> Option<&str> {
        let index = node.comment.checked_sub(1)?;
        Some(&self.comments[index as usize])
    }
}

impl<P: Position> Default for Tree<P> {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            comments: Vec::new(),
        }
    }
}
