//! The pairs of 3-style. `examples/commutators.rs` has found a commutator for every cycle of three
//! corners or edges, and a solver's buffers and letters choose and name them.

use super::{Case, Goal};
use crate::blindfold::{LetterTarget, Pieces, Scheme};
use crate::notation;
use crate::puzzle::Cube;

/// The commutator that takes `[A, B]` or `[S: [A, B]]` back.
fn inverse(commutator: &str) -> Option<String> {
    let (setup, rest) = commutator.split_at(commutator.rfind('[')? + 1);
    let (parts, end) = rest.split_at(rest.find(']')?);
    let (first, second) = parts.split_once(", ")?;
    Some(format!("{setup}{second}, {first}{end}"))
}

/// `case` as the pair of letters that it solves.
pub(super) fn as_pair(
    case: Case,
    scheme: &Scheme,
    pieces: Pieces,
    pair: [LetterTarget; 2],
) -> Case {
    let places = [scheme.buffer(pieces), pair[0], pair[1]].map(|target| pieces.name_of(target));
    Case {
        name: scheme.spell(pieces, &pair),
        note: if case.note.is_empty() {
            places.join(" ")
        } else {
            case.note.clone()
        },
        groups: vec![scheme.spell(pieces, &pair[..1])],
        goal: Goal::Cycle,
        ..case
    }
}

/// Every pair of one kind of pieces, in the order of their places.
pub(super) fn pairs(scheme: &Scheme, pieces: Pieces) -> Vec<Case> {
    let commutators = match pieces {
        Pieces::Edges => include_str!("../../assets/algorithms/edge-cycles.txt"),
        Pieces::Corners => include_str!("../../assets/algorithms/corner-cycles.txt"),
    };
    let buffer = pieces.sticker(scheme.buffer(pieces));
    let both_ways = |text: &str| {
        let read = notation::read::<Cube>(text).ok()?;
        let after = |sticker| {
            read.moves()
                .iter()
                .fold(sticker, |at, mv| mv.destination(at))
        };
        let first = Some(after(buffer)).filter(|&first| first != buffer)?;
        let [first, second] = [first, after(first)].map(|sticker| pieces.target_on(sticker));
        Some([
            ([first, second], text.to_owned()),
            ([second, first], inverse(text)?),
        ])
    };
    let mut all = Vec::from_iter(commutators.lines().filter_map(both_ways).flatten());
    all.sort();
    let case = |(pair, text): (_, String)| {
        Some(as_pair(
            Case::new("", &text, Goal::Cycle).ok()?,
            scheme,
            pieces,
            pair,
        ))
    };
    all.into_iter().filter_map(case).collect()
}
