//! The moves of a case, with each choice of the turns that line it up.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::engine::{Model, Placement};
use crate::notation;
use crate::puzzle::{AnyMove, AnyPuzzle, PuzzleMove, count_turns, invert};

/// A course's algorithms, by the names that its cases use.
pub type Algorithms = BTreeMap<String, Algorithm>;

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Algorithm {
    pub name: String,
    pub moves: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// Turns that bring the pieces to where the case needs them, or the layers back into line.
    LineUp,
    /// A few turns that a learner understands, and need not learn by heart.
    Plain,
    /// With its English name.
    Algorithm(String),
}

pub type RolePart = (Role, Vec<AnyMove>);

/// It is written as parts with commas between them. A part is moves, or an algorithm's name with
/// any repeat, as in `righty x3`. `U*` is any turn of the top or none, and `U2?` is any turn of it,
/// of which a page shows `U2`.
#[derive(Clone)]
pub struct Way {
    pub parts: Vec<RolePart>,
    /// What takes back the first part, if that lines the case up.
    pub undoing_line_up: Placement,
    /// What all its moves do, as seen by someone who is rotated along with the puzzle.
    pub placement: Placement,
    pub undoing: Placement,
    pub turns: usize,
}

impl Way {
    pub fn new(model: &Model, parts: Vec<RolePart>) -> Self {
        let moves = Vec::from_iter(parts.iter().flat_map(|(_, moves)| moves).copied());
        let rotations = Vec::from_iter(moves.iter().copied().filter(|mv| mv.is_rotation()));
        let placement = model.after(&[moves.clone(), invert(&rotations)].concat());
        let line_up = parts.first().filter(|(role, _)| *role == Role::LineUp);
        Self {
            undoing_line_up: model.after(line_up.map_or(&[], |part| &part.1)).inverse(),
            undoing: placement.inverse(),
            turns: count_turns(moves),
            placement,
            parts,
        }
    }

    /// Every way that `text` stands for. The first is the one that a page shows.
    pub fn read_all(model: &Model, text: &str, algorithms: &Algorithms) -> Result<Vec<Self>> {
        let mut ways: Vec<Vec<RolePart>> = vec![Vec::new()];
        for part in text.split(',').map(str::trim) {
            let choices = read_part(model, part, algorithms)
                .with_context(|| format!("{part} is neither moves nor an algorithm"))?;
            let with_each = |way: &Vec<RolePart>| {
                Vec::from_iter(choices.iter().map(|parts| [&way[..], parts].concat()))
            };
            ways = ways.iter().flat_map(with_each).collect();
        }
        Ok(Vec::from_iter(
            ways.into_iter().map(|parts| Self::new(model, parts)),
        ))
    }

    #[must_use]
    pub fn mirrored(&self, model: &Model, images: &[(AnyMove, AnyMove)]) -> Self {
        let image = |mv: &AnyMove| {
            images
                .iter()
                .find(|(own, _)| own == mv)
                .map_or(*mv, |pair| pair.1)
        };
        let part = |(role, moves): &RolePart| (role.clone(), moves.iter().map(image).collect());
        Self::new(model, self.parts.iter().map(part).collect())
    }

    /// Its moves without the line-ups.
    pub fn own_moves(&self) -> impl Iterator<Item = AnyMove> + Clone {
        let parts = self.parts.iter().filter(|(role, _)| *role != Role::LineUp);
        parts.flat_map(|(_, moves)| moves).copied()
    }

    /// The moves as a page has them, with a repeat as in `(R U R' U')3`. A turn that goes another
    /// way in one of the `others` is written as `U*`.
    pub fn written(&self, others: &[Self]) -> String {
        let (own, mut place) = (Vec::from_iter(self.own_moves()), 0);
        let varies = |place: usize| {
            turns_like(own[place]).into_iter().skip(1).any(|turn| {
                let changed = || {
                    own[..place]
                        .iter()
                        .chain([&turn])
                        .chain(&own[place + 1..])
                        .copied()
                };
                others.iter().any(|other| other.own_moves().eq(changed()))
            })
        };
        let mut word = |mv: &AnyMove| {
            place += 1;
            match (mv.to_string(), varies(place - 1)) {
                (name, true) => format!("{}*", name.trim_end_matches(['2', '\''])),
                (name, false) => name,
            }
        };
        let parts = self.parts.iter().filter(|(_, moves)| !moves.is_empty());
        let parts = Vec::from_iter(
            parts.map(|(_, moves)| Vec::from_iter(moves.iter().map(&mut word)).join(" ")),
        );
        let write = |repeats: &[String]| match repeats.len() {
            1 => repeats[0].clone(),
            times => format!("({}){times}", repeats[0]),
        };
        Vec::from_iter(parts.chunk_by(PartialEq::eq).map(write)).join("  ")
    }
}

pub fn read_moves(model: &Model, text: &str) -> Result<Vec<AnyMove>> {
    let algorithm = notation::read_for(&AnyPuzzle::solved(model.puzzle), text)?;
    Ok(algorithm.moves().to_vec())
}

/// The move, and then the other turns of its layer.
pub fn turns_like(mv: AnyMove) -> Vec<AnyMove> {
    let clockwise = match mv {
        AnyMove::Cube(mv) => mv.with_amount(crate::puzzle::Amount::Clockwise).into(),
        _ => mv,
    };
    let mut turns = Vec::from_iter((1..).map_while(|times| clockwise.times(times)));
    turns.sort_by_key(|&turn| (turn != mv, turn.quarter_turns()));
    turns
}

/// Each choice for the part, which is several parts if an algorithm is repeated.
fn read_part(model: &Model, text: &str, algorithms: &Algorithms) -> Result<Vec<Vec<RolePart>>> {
    let (name, times) = text.split_once(" x").unwrap_or((text, "1"));
    if let Some(algorithm) = algorithms.get(name) {
        let role = Role::Algorithm(algorithm.name.clone());
        let part = (role, read_moves(model, &algorithm.moves)?);
        return Ok(vec![vec![part; times.parse()?]]);
    }
    let mut choices: Vec<Vec<AnyMove>> = vec![Vec::new()];
    for word in text.split_whitespace() {
        let written = read_moves(model, word.trim_end_matches(['*', '?']))?;
        let mut options = vec![written.clone()];
        if word.ends_with(['*', '?']) {
            let none = word.ends_with('*').then(Vec::new);
            let turns = turns_like(written[0]).into_iter().map(|turn| vec![turn]);
            options = none.into_iter().chain(turns).collect();
        }
        let with_each = |moves: &Vec<AnyMove>| {
            Vec::from_iter(options.iter().map(|next| [&moves[..], next].concat()))
        };
        choices = choices.iter().flat_map(with_each).collect();
    }
    let role = match text.split_whitespace().all(|word| word.ends_with('*')) {
        true => Role::LineUp,
        false => Role::Plain,
    };
    let part = |moves| vec![(role.clone(), moves)];
    Ok(choices.into_iter().map(part).collect())
}
