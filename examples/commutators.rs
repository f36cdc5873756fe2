//! Finds a commutator that is good to turn for every cycle of three corners or three edges:
//! `cargo run --release --example commutators`.
//!
//! It starts from the pure commutators of a move with another, or with an insertion of three. Each
//! round then puts one more set-up move before the best few of every cycle.

use std::collections::BTreeMap;
use std::fs;

use cubeterm::internal::method::{Effort, effort, sticker_cycle};
use cubeterm::notation::write;
use cubeterm::puzzle::{Amount, Axis, Face, Layer, Move, PuzzleMove, invert, simplify};

const LONGEST_SETUP: usize = 4;
const KEPT_FOR_EACH_CYCLE: usize = 24;

#[derive(Clone, PartialEq)]
struct Commutator {
    setup: Vec<Move>,
    parts: [Vec<Move>; 2],
}

/// Blindfold solvers are used to `D` and to slices, and cannot afford to lose their grip.
fn effort_of_move(mv: Move) -> Effort {
    let layer = match mv.layer() {
        Layer::Face(Face::R | Face::U) => 10,
        Layer::Face(Face::D) => 11,
        Layer::Face(Face::L) | Layer::Slice(Axis::X) => 13,
        Layer::Slice(_) | Layer::Wide(Face::R) => 15,
        Layer::Face(Face::F) | Layer::Wide(Face::U | Face::L) => 19,
        Layer::Face(Face::B) | Layer::Wide(Face::F) => 27,
        _ => 45,
    };
    layer + 4 * Effort::from(mv.amount() == Amount::Half)
}

fn effort_of(moves: &[Move]) -> Effort {
    let apart: Effort = moves.iter().map(|&mv| effort(&[mv])).sum();
    let regrips = effort(moves).saturating_sub(apart);
    regrips + moves.iter().copied().map(effort_of_move).sum::<Effort>()
}

impl Commutator {
    fn moves(&self) -> Vec<Move> {
        let [first, second] = &self.parts;
        let parts = [
            &self.setup,
            first,
            second,
            &invert(first),
            &invert(second),
            &invert(&self.setup),
        ];
        simplify(&Vec::from_iter(parts.into_iter().flatten().copied()))
    }

    /// A line serves its cycle both ways, and a short set-up is easier to remember.
    fn effort(&self) -> Effort {
        let moves = self.moves();
        effort_of(&moves) + effort_of(&invert(&moves)) + 6 * self.setup.len() as Effort
    }

    fn text(&self) -> String {
        let pure = format!("[{}, {}]", write(&self.parts[0]), write(&self.parts[1]));
        match self.setup.is_empty() {
            true => pure,
            false => format!("[{}: {pure}]", write(&self.setup)),
        }
    }
}

type Best = BTreeMap<Vec<usize>, Vec<(Effort, Commutator)>>;

fn offer(best: &mut Best, commutator: Commutator, stickers: usize) {
    let Some(cycle) = sticker_cycle(&commutator.moves()).filter(|cycle| cycle.len() == stickers)
    else {
        return;
    };
    let (rivals, effort) = (best.entry(cycle).or_default(), commutator.effort());
    if rivals.iter().all(|(_, rival)| *rival != commutator) {
        rivals.insert(
            rivals.partition_point(|(other, _)| *other <= effort),
            (effort, commutator),
        );
        rivals.truncate(KEPT_FOR_EACH_CYCLE);
    }
}

fn search(moves: &[Move], stickers: usize) -> Best {
    let insertion = |&outer: &Move| {
        moves
            .iter()
            .map(move |&inner| vec![outer, inner, outer.inverse()])
    };
    let insertions = moves
        .iter()
        .flat_map(insertion)
        .filter(|part| simplify(part).len() == 3);
    let mut best = Best::new();
    for first in moves.iter().map(|&mv| vec![mv]).chain(insertions) {
        for &second in moves {
            let parts = [first.clone(), vec![second]];
            offer(
                &mut best,
                Commutator {
                    setup: Vec::new(),
                    parts,
                },
                stickers,
            );
        }
    }
    for length in 0..LONGEST_SETUP {
        let known = best
            .values()
            .flatten()
            .map(|(_, commutator)| commutator.clone());
        for known in Vec::from_iter(known.filter(|known| known.setup.len() == length)) {
            for &mv in moves {
                let setup = simplify(&[&[mv], &known.setup[..]].concat());
                offer(
                    &mut best,
                    Commutator {
                        setup,
                        ..known.clone()
                    },
                    stickers,
                );
            }
        }
    }
    best
}

fn main() -> std::io::Result<()> {
    let faces = Vec::from_iter(Move::all().filter(|mv| matches!(mv.layer(), Layer::Face(_))));
    let turns =
        Vec::from_iter(Move::all().filter(|&mv| !mv.is_rotation() && effort_of_move(mv) < 45));
    for (name, moves, stickers) in [("corner", faces, 9), ("edge", turns, 6)] {
        let mut text =
            "# Written by examples/commutators.rs. A line and its inverse solve two cycles.\n"
                .to_owned();
        for rivals in search(&moves, stickers).values() {
            text += &(rivals[0].1.text() + "\n");
        }
        fs::write(
            format!(
                "{}/assets/algorithms/{name}-cycles.txt",
                env!("CARGO_MANIFEST_DIR")
            ),
            text,
        )?;
    }
    Ok(())
}
