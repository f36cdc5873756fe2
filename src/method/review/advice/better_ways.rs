//! Advice that comes with moves: an easier cross, a shorter pair, or one algorithm in place of two.

use super::{Advice, AdviceKind};
use crate::language::tr;
use crate::method::review::written::merged;
use crate::method::review::{
    AlgorithmKey, Footing, Purpose, Review, ReviewStep, Solution, strokes,
};
use crate::method::{
    EASY_TURN, Effort, Library, Method, easiest_cross, easiest_pair, effort, shortest_first_block,
};
use crate::notation::write;
use crate::puzzle::{Cube, Face, Layer, Move, Puzzle, count_turns};

/// How much a better way must save to be worth a word. Fast solvers often miss the best by less.
struct Margin {
    turns: usize,
    effort: Effort,
}

const FOR_CROSS: Margin = Margin {
    turns: 2,
    effort: 3 * EASY_TURN,
};

const FOR_PAIR: Margin = Margin {
    turns: 4,
    effort: 4 * EASY_TURN,
};

/// Few solvers find a shortest block in inspection, so it takes a wider margin than a cross.
const TURNS_FOR_BLOCK: usize = 4;

/// A pair may take so many more turns for each other thing that it does.
const TURNS_FOR_AN_EXTRA: usize = 6;

/// A look takes about as long as so many turns.
const TURNS_IN_A_LOOK: usize = 4;

/// A pair of at most so many turns may have been set up by the step before it.
const PREPARED_PAIR: usize = 4;

impl Solution<'_> {
    pub(super) fn better_way(
        &self,
        review: &Review,
        index: usize,
        footing: Footing,
        library: &Library,
    ) -> Option<Advice> {
        let step = &review.steps[index];
        // The other methods keep more than the search does, such as oriented edges.
        let is_cfop = review.method == Some(Method::Cfop);
        let saving = |margin: Margin, search: &dyn Fn(&Cube, Effort) -> Option<Vec<Move>>| {
            let next = review
                .steps
                .get(index + 1)
                .filter(|step| matches!(step.purpose, Purpose::Pair { .. }));
            let spare = usize::from(next.is_some_and(|it| it.turns() <= PREPARED_PAIR));
            let (rotations, upright) = self.upright_at(step.moves.start, footing);
            let made = self.moves_of(step, footing).as_turned();
            let found = search(&upright, (effort(&made) + 1).checked_sub(margin.effort)?)?;
            let gain = count_turns(made).checked_sub(count_turns(found.iter().copied()))?;
            (gain >= margin.turns + spare).then(|| (gain, merged(&[rotations, &found].concat())))
        };
        let (kind, (gain, moves)) = match step.purpose {
            Purpose::Cross if is_cfop && step.technique.is_none() => {
                (AdviceKind::Cross, saving(FOR_CROSS, &easiest_cross)?)
            }
            Purpose::FirstBlock => (AdviceKind::Block, self.shorter_block(step, footing)?),
            Purpose::Pair { slot, extras } if is_cfop && step.turns() > FOR_PAIR.turns + 2 => {
                let search = |cube: &Cube, limit| easiest_pair(cube, Some(slot), limit);
                let turns = FOR_PAIR.turns + TURNS_FOR_AN_EXTRA * extras;
                (
                    AdviceKind::Pair,
                    saving(Margin { turns, ..FOR_PAIR }, &search)?,
                )
            }
            Purpose::LastLayer {
                has_two_looks: true,
                ..
            } if !step.shares_a_turn => {
                return self.one_look(step, index, footing, library);
            }
            _ => return None,
        };
        let (best, way) = (count_turns(moves.iter().copied()), write(&moves));
        let made = best + gain;
        let text = match kind {
            AdviceKind::Cross => tr!(
                "Your cross took {n} turn. This one is easier and takes {best}: {way}"
                    | "Your cross took {n} turns. This one is easier and takes {best}: {way}"
                        % step.turns(),
                best,
                way
            ),
            AdviceKind::Block => tr!(
                "Your first block took {n} turn, and {best} would do: {way}"
                    | "Your first block took {n} turns, and {best} would do: {way}" % made,
                best,
                way
            ),
            _ => tr!(
                "{step} took {n} turn, and {best} would do: {way}"
                    | "{step} took {n} turns, and {best} would do: {way}" % step.turns(),
                step = step.label(),
                best,
                way
            ),
        };
        Some(Advice {
            kind,
            step: index,
            text,
            moves: Some(moves),
            gain,
        })
    }

    /// The same block in clearly fewer turns, and how many that saves.
    fn shorter_block(&self, step: &ReviewStep, footing: Footing) -> Option<(usize, Vec<Move>)> {
        let strokes = strokes(&self.scrambled, self.moves, step.moves.clone());
        let made: usize = strokes.iter().map(|stroke| stroke.turns()).sum();
        let way = shortest_first_block(&self.scrambled, footing.left?, footing.base);
        let gain = made.checked_sub(count_turns(way.iter().copied()))?;
        (gain >= TURNS_FOR_BLOCK).then_some((gain, way))
    }

    fn one_look(
        &self,
        step: &ReviewStep,
        index: usize,
        footing: Footing,
        library: &Library,
    ) -> Option<Advice> {
        let (set, case) = library.case(step.case?)?;
        if self.moves_of(step, footing).key() == AlgorithmKey::of_algorithm(&case.moves) {
            return None;
        }
        let (rotations, upright) = self.upright_at(step.moves.start, footing);
        let (_, first_turn) = set.recognise(&footing.with_centres_aligned(&upright))?;
        let mut moves = [rotations, first_turn.as_slice(), &case.moves].concat();
        let done = self.position(step.moves.start).after(moves.iter().copied());
        let last_turns = Face::ALL.into_iter().flat_map(|it| Layer::Face(it).turns());
        moves.extend(
            last_turns
                .flatten()
                .find(|&mv| done.after([mv]).is_solved()),
        );
        let moves = merged(&moves);
        Some(Advice {
            kind: AdviceKind::Looks,
            step: index,
            text: tr!(
                "{case} took two looks. This does it in one: {way}",
                case = case.name,
                way = write(&moves)
            ),
            gain: TURNS_IN_A_LOOK + step.turns().saturating_sub(case.turns()),
            moves: Some(moves),
        })
    }
}
