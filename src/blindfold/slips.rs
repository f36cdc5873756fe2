//! Explains a DNF: makes each single mistake in the memo, and keeps those that leave the same cube.

use super::memo::{Memo, Trace};
use super::pieces::{Arrangement, LetterTarget, Pieces, TARGETS};
use crate::language::tr;
use crate::puzzle::Cube;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub kind: SlipKind,
    /// Parity is a matter of both kinds.
    pub pieces: Option<Pieces>,
    /// As the memo has them.
    pub letters: String,
    /// What was made in their place, or else the name of the piece that was to be turned.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SlipKind {
    Reversed,
    LeftOut,
    WrongLetter,
    MissedFlip,
    MissedTwist,
    WrongTwist,
    MissedParity,
}

/// What a cube that ended so says about its solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The unsolved edges and corners, each with its letters.
    unsolved: [Vec<String>; 2],
    pub slips: Vec<Slip>,
}

impl Memo {
    /// `ended` must be possible, and be named by its centres as the solver holds them.
    pub fn explain(&self, ended: &Cube) -> Verdict {
        let ended = Pieces::ALL.map(|it| Arrangement::of(ended, it));
        let unsolved = ended.map(|it| it.unsolved());
        let mut slips = match unsolved.each_ref().map(Vec::is_empty) {
            [true, true] => Vec::new(),
            [false, true] => {
                // The parity algorithm has swapped two edges since the memo's were solved.
                let before = |swap: [LetterTarget; 2]| {
                    ended[0].after(swap[0], &swap[1..]).with_homes_swapped(swap)
                };
                self.slips(&self.edges, self.swapped_edges().map_or(ended[0], before))
            }
            [true, false] => self.slips(&self.corners, ended[1]),
            [false, false] => Vec::from_iter(self.missed_parity(ended)),
        };
        slips.dedup();
        let named = |pieces: Pieces| {
            let with_letters = |&target: &LetterTarget| {
                let letters = self.scheme.spell(pieces, pieces.piece(target));
                format!("{} ({letters})", pieces.name_of(target))
            };
            unsolved[pieces as usize].iter().map(with_letters).collect()
        };
        let unsolved = Pieces::ALL.map(named);
        Verdict { unsolved, slips }
    }

    /// What is left when `targets` are solved, and then the flips or twists of `turned`.
    fn executed(
        &self,
        trace: &Trace,
        targets: &[LetterTarget],
        turned: &[[LetterTarget; 2]],
    ) -> Arrangement {
        let buffer = self.scheme.buffer(trace.pieces);
        trace
            .start
            .after(buffer, targets)
            .after(buffer, turned.as_flattened())
    }

    fn slips(&self, trace: &Trace, ended: Arrangement) -> Vec<Slip> {
        let (pieces, mut slips) = (trace.pieces, Vec::new());
        let spell = |targets: &[LetterTarget]| self.scheme.spell(pieces, targets);
        let mut add = |kind, letters: &[LetterTarget], detail| {
            slips.push(Slip {
                kind,
                pieces: Some(pieces),
                letters: spell(letters),
                detail,
            });
        };
        let fits = |at: usize, count: usize, made: &[LetterTarget]| {
            let targets = [&trace.targets[..at], made, &trace.targets[at + count..]].concat();
            self.executed(trace, &targets, &trace.turned) == ended
        };
        for (index, pair @ &[first, second]) in trace.targets.as_chunks().0.iter().enumerate() {
            if fits(2 * index, 2, &[second, first]) {
                add(SlipKind::Reversed, pair, spell(&[second, first]));
            }
            if fits(2 * index, 2, &[]) {
                add(SlipKind::LeftOut, pair, String::new());
            }
        }
        let buffer = pieces.piece(self.scheme.buffer(pieces));
        for (at, &target) in trace.targets.iter().enumerate() {
            for other in (0..TARGETS).filter(|it| !buffer.contains(it) && fits(at, 1, &[*it])) {
                add(SlipKind::WrongLetter, &[target], spell(&[other]));
            }
        }
        for (at, &[place, home]) in trace.turned.iter().enumerate() {
            let fits = |made: &[[LetterTarget; 2]]| {
                let turned = [&trace.turned[..at], made, &trace.turned[at + 1..]].concat();
                self.executed(trace, &trace.targets, &turned) == ended
            };
            let kind = match pieces {
                Pieces::Edges => fits(&[]).then_some(SlipKind::MissedFlip),
                Pieces::Corners if fits(&[]) => Some(SlipKind::MissedTwist),
                Pieces::Corners => fits(&[[home, place]]).then_some(SlipKind::WrongTwist),
            };
            kind.into_iter()
                .for_each(|kind| add(kind, &[place], pieces.name_of(home)));
        }
        slips
    }

    /// Without the parity algorithm the last corner is not solved. Which two edges stay swapped
    /// depends on the method, so any two will do.
    fn missed_parity(&self, [edges, corners]: [Arrangement; 2]) -> Option<Slip> {
        let [(last_edge, left_edges), (last_corner, left_corners)] = self.traces().map(|trace| {
            let (targets, last) = trace.targets.split_at(trace.targets.len() / 2 * 2);
            let left = self.executed(trace, targets, &trace.turned);
            (self.scheme.spell(trace.pieces, last), left)
        });
        let fits = corners == left_corners && (edges == left_edges || edges.unsolved().len() == 2);
        (self.has_parity() && fits).then(|| Slip {
            kind: SlipKind::MissedParity,
            pieces: None,
            letters: last_edge + &last_corner,
            detail: String::new(),
        })
    }
}

impl Slip {
    #[rustfmt::skip]
    fn sentence(&self) -> String {
        let (letters, made, piece) = (&self.letters, &self.detail, &self.detail);
        match (self.kind, self.pieces == Some(Pieces::Edges)) {
            (SlipKind::Reversed, true) => tr!("You made the edge pair {letters} backwards, as {made}.", letters, made),
            (SlipKind::Reversed, false) => tr!("You made the corner pair {letters} backwards, as {made}.", letters, made),
            (SlipKind::LeftOut, true) => tr!("You left out the edge pair {letters}.", letters),
            (SlipKind::LeftOut, false) => tr!("You left out the corner pair {letters}.", letters),
            (SlipKind::WrongLetter, true) => tr!("You solved the edge {made} in place of {letters}.", letters, made),
            (SlipKind::WrongLetter, false) => tr!("You solved the corner {made} in place of {letters}.", letters, made),
            (SlipKind::MissedFlip, _) => tr!("You did not flip the edge {piece}.", piece),
            (SlipKind::MissedTwist, _) => tr!("You did not twist the corner {piece}.", piece),
            (SlipKind::WrongTwist, _) => tr!("You twisted the corner {piece} the wrong way.", piece),
            (SlipKind::MissedParity, _) => tr!("You left out the parity algorithm."),
        }
    }
}

impl Verdict {
    pub fn is_solved(&self) -> bool {
        self.unsolved.iter().all(Vec::is_empty)
    }

    /// A sentence for the unsolved edges and one for the corners, where there are any.
    pub fn unsolved_pieces(&self) -> Vec<String> {
        let [edges, corners] = self.unsolved.each_ref().map(|it| it.join(", "));
        let sentences = [
            (!edges.is_empty()).then(|| tr!("Unsolved edges: {edges}.", edges)),
            (!corners.is_empty()).then(|| tr!("Unsolved corners: {corners}.", corners)),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// What happened, or may have, a sentence a line.
    pub fn causes(&self) -> Vec<String> {
        let opening = match self.slips.len() {
            _ if self.is_solved() => tr!("This cube is solved."),
            0 => tr!(
                "No single slip in this memo leaves the cube so. There may have been two, or a \
                 wrong turn in an algorithm."
            ),
            1 => tr!("One slip leaves exactly this cube:"),
            _ => tr!("Each of these slips leaves exactly this cube:"),
        };
        [opening]
            .into_iter()
            .chain(self.slips.iter().map(Slip::sentence))
            .collect()
    }
}
