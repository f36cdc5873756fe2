//! Every position of a solve, held with the centres at home so that neither rotations nor wide
//! moves disturb a pattern.

use std::ops::Range;

use super::algorithm::AxialTurns;
use super::comments::Topic;
use super::{Comment, ReviewStep, Solution};
use crate::engine::Model;
use crate::method::pattern::{Stickers, wrong};

use crate::puzzle::{Amount, Cube, Move, Orientation, Puzzle, PuzzleMove};

/// No commutator is shorter, with the moves that set it up.
const SHORTEST_BLIND_ALGORITHM: usize = 8;

/// With no more wrong corners or edges, only the last layer may have been scrambled.
const PIECES_IN_A_LAYER: usize = 4;

pub struct Timeline<'a> {
    pub solution: &'a Solution<'a>,
    /// The first is the scramble, and the last is solved.
    pub states: Vec<Frame>,
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub cube: Cube,
    pub wrong: Stickers,
    /// How many moves have been made or begun.
    pub moves: usize,
    /// How many turns lead to it, however they were spelled, and without those that cancel.
    pub turns: usize,
    /// Whether it lies in the middle of a half turn, where one step may end and the next begin.
    pub is_halfway: bool,
}

impl<'a> Timeline<'a> {
    pub fn new(solution: &'a Solution<'a>) -> Self {
        let state = |held: &Cube, moves, turns, is_halfway| {
            let cube = Orientation::with_centres_home(held).rotated(held);
            Frame {
                wrong: wrong(&cube),
                cube,
                moves,
                turns,
                is_halfway,
            }
        };
        let (mut held, mut turns) = (solution.scrambled, AxialTurns::default());
        let mut states = vec![state(&held, 0, 0, false)];
        for (count, &mv) in (1..).zip(solution.moves) {
            turns.push(&held, mv);
            if mv.amount() == Amount::Half && !mv.is_rotation() {
                let halves = [Amount::Clockwise, Amount::Anticlockwise];
                let halves = halves.map(|it| held.after([Move::new(mv.layer(), it)]));
                states.extend(halves.map(|it| state(&it, count, turns.len(), true)));
            }
            held.apply(mv);
            states.push(state(&held, count, turns.len(), false));
        }
        Self { solution, states }
    }

    pub const fn end(&self) -> usize {
        self.states.len() - 1
    }

    /// The first state from `start` on that passes `test`, or else the solved one.
    pub fn first(&self, start: usize, test: impl Fn(usize) -> bool) -> usize {
        (start..self.end())
            .find(|&at| test(at))
            .unwrap_or(self.end())
    }

    pub fn turns(&self, at: usize) -> usize {
        self.states[at].turns
    }

    pub fn turns_between(&self, start: usize, end: usize) -> usize {
        self.turns(end).saturating_sub(self.turns(start))
    }

    pub fn moves_between(&self, start: usize, end: usize) -> Range<usize> {
        self.states[start].moves..self.states[end].moves
    }

    /// The step that leads from the state `start` to the state `end`.
    pub fn step(&self, name: &'static str, start: usize, end: usize) -> ReviewStep {
        ReviewStep {
            name,
            moves: self.moves_between(start, end),
            shares_a_turn: self.states[start].is_halfway || self.states[end].is_halfway,
            ..ReviewStep::default()
        }
    }

    /// Whether the state `at` comes within the first so many hundredths of the turns.
    pub fn is_within(&self, at: usize, percent: usize) -> bool {
        self.turns(at) * 100 <= self.turns(self.end()) * percent
    }

    /// The state after `count` moves.
    pub fn after_moves(&self, count: usize) -> usize {
        self.states.partition_point(|it| it.moves <= count) - 1
    }

    /// The comment on the move that leads to the state `at`.
    pub fn comment_at(&self, at: usize) -> Option<&'a Comment> {
        self.solution
            .comment_on(self.states[at].moves.checked_sub(1)?)
    }

    /// The state at the end of that comment's line.
    pub fn line_end(&self, at: usize) -> Option<usize> {
        Some(self.after_moves(self.comment_at(at)?.moves.end))
    }

    pub fn mentions(&self, topic: Topic) -> bool {
        let mut comments = self.solution.comments.iter();
        comments.any(|it| it.topic == Some(topic))
    }

    /// Whether a whole algorithm left all the corners or all the edges as they were scrambled. Only
    /// a blindfold method does that.
    pub fn is_blindfold(&self) -> bool {
        let scrambled = &self.states[0];
        // The edges have two stickers, and the corners three.
        let kind = |size: usize| {
            Model::of_cube()
                .pieces
                .iter()
                .filter(move |piece| piece.len() == size)
        };
        let wrong_pieces = |size| {
            let is_wrong = |at: &usize| scrambled.wrong >> at & 1 == 1;
            kind(size)
                .filter(|piece| piece.iter().any(is_wrong))
                .count()
        };
        let is_left_alone = |size| {
            let is_untouched = |state: &Frame| {
                let is_same =
                    |&at: &usize| state.cube.stickers()[at] == scrambled.cube.stickers()[at];
                state.turns >= SHORTEST_BLIND_ALGORITHM && kind(size).flatten().all(is_same)
            };
            wrong_pieces(size) > 0 && self.states.iter().any(is_untouched)
        };
        wrong_pieces(2).max(wrong_pieces(3)) > PIECES_IN_A_LAYER && (2..=3).any(is_left_alone)
    }
}
