//! Tracing a scramble.

use super::pieces::{Arrangement, LetterTarget, Pieces, TARGETS};
use super::scheme::Scheme;
use crate::language::tr;
use crate::puzzle::Cube;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memo {
    pub scheme: Scheme,
    pub edges: Trace,
    pub corners: Trace,
}

/// The memo for one kind of pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub pieces: Pieces,
    /// Swapping the buffer with each in turn puts every piece in its place.
    pub targets: Vec<LetterTarget>,
    /// Which of the targets begin a new cycle.
    pub breaks: Vec<usize>,
    /// The pieces but the buffer that are then still flipped or twisted: where the reference sticker
    /// is, and where it belongs. Swapping with the two in turn puts the piece right.
    pub turned: Vec<[LetterTarget; 2]>,
    pub(super) start: Arrangement,
}

impl Memo {
    /// `scrambled` was scrambled with white up and green in front.
    pub fn new(scrambled: &Cube, scheme: &Scheme) -> Self {
        let cube = scheme.held(scrambled);
        let [edges, corners] = Pieces::ALL.map(|pieces| Arrangement::of(&cube, pieces));
        let corners = Trace::new(corners, scheme);
        let swap = scheme
            .parity_swap
            .0
            .filter(|_| corners.targets.len() % 2 == 1);
        let edges = Trace::new(
            swap.map_or(edges, |swap| edges.with_homes_swapped(swap)),
            scheme,
        );
        Self {
            scheme: scheme.clone(),
            edges,
            corners,
        }
    }

    pub const fn traces(&self) -> [&Trace; 2] {
        [&self.edges, &self.corners]
    }

    pub const fn has_parity(&self) -> bool {
        self.corners.targets.len() % 2 == 1
    }

    /// The two edges that this memo solves into each other's places.
    pub(super) fn swapped_edges(&self) -> Option<[LetterTarget; 2]> {
        self.scheme.parity_swap.0.filter(|_| self.has_parity())
    }

    /// Each flipped or twisted piece, with the letter on which its top or bottom colour lies.
    pub fn turned_pieces(&self, trace: &Trace) -> Vec<String> {
        let named = |&[place, home]: &[LetterTarget; 2]| {
            let letter = self.scheme.spell(trace.pieces, &[place]);
            format!("{} ({letter})", trace.pieces.name_of(home))
        };
        trace.turned.iter().map(named).collect()
    }

    /// Whatever there is to remember beside the pairs, each with its heading.
    pub fn notes(&self) -> Vec<(String, String)> {
        let [flips, twists] = self.traces().map(|it| self.turned_pieces(it).join(", "));
        let parity = match self
            .swapped_edges()
            .map(|swap| swap.map(|edge| Pieces::Edges.name_of(edge)))
        {
            Some([first, second]) => tr!("yes, with {first} and {second} swapped", first, second),
            None if self.has_parity() => tr!("yes"),
            None => tr!("no"),
        };
        let notes = [
            (tr!("Flipped"), flips),
            (tr!("Twisted"), twists),
            (tr!("Parity"), parity),
        ];
        notes.into_iter().filter(|it| !it.1.is_empty()).collect()
    }

    /// Says which letters begin a new cycle, if any do.
    pub fn breaks(&self, trace: &Trace) -> Option<String> {
        let letter = |&at: &usize| self.scheme.spell(trace.pieces, &[trace.targets[at]]);
        let letters = Vec::from_iter(trace.breaks.iter().map(letter));
        (!letters.is_empty()).then(|| {
            tr!(
                "a new cycle begins at {letters}" | "new cycles begin at {letters}" % letters.len(),
                letters = letters.join(", ")
            )
        })
    }
}

impl Trace {
    pub(super) fn new(start: Arrangement, scheme: &Scheme) -> Self {
        let (pieces, buffer) = (start.pieces, scheme.buffer(start.pieces));
        let (mut now, mut targets, mut breaks) = (start, Vec::new(), Vec::new());
        // A new cycle begins at the first letter whose piece is out of place.
        while let Some(first) = (0..TARGETS).find(|&it| !now.is_placed(it)) {
            let is_break = now.is_placed(buffer);
            breaks.extend(is_break.then_some(targets.len()));
            let target = if is_break { first } else { now.home(buffer) };
            now = now.after(buffer, &[target]);
            targets.push(target);
        }
        let turned = now.unsolved().into_iter().filter_map(|home| {
            let place = pieces
                .piece(home)
                .iter()
                .find(|&&it| now.home(it) == home)?;
            (!pieces.piece(buffer).contains(&home)).then_some([*place, home])
        });
        Self {
            pieces,
            targets,
            breaks,
            turned: turned.collect(),
            start,
        }
    }

    pub fn heading(&self) -> String {
        match self.pieces {
            Pieces::Edges => tr!("Edges"),
            Pieces::Corners => tr!("Corners"),
        }
    }
}
