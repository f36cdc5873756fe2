//! The second course: a shortest cross, four pairs, and the last layer in two algorithms.

use super::draft::Draft;
use super::piece::{self, BOTTOM_EDGES, Piece, Place, TOP_CORNERS, TOP_EDGES};
use super::wording::Case;
use super::{Course, LessonStep, Stage};
use crate::language::message;
use crate::method::{self, CaseSet, Library};
use crate::puzzle::Face::{D, F, R, U};
use crate::puzzle::{
    Amount, Axis, Cube, Hold, Layer, Move, Orientation, Puzzle, PuzzleMove, simplify,
};

const SLOT: [Place; 2] = [&[D, F, R], &[F, R]];

pub fn next_step(cube: Cube, hold: Hold, library: &Library) -> Option<LessonStep> {
    let draft = |stage| Draft::new(cube, hold, stage);
    let is_up = |place: &Place| piece::matches(&cube, place, U);
    match method::solved_pairs(&cube) {
        _ if piece::count_solved(&cube, BOTTOM_EDGES) < 4 => cross(draft(Stage::Cross)),
        pairs @ 0..4 => pair(&draft(Course::Cfop.stages()[1 + pairs]), library.f2l()),
        _ if !TOP_EDGES.iter().chain(&TOP_CORNERS).all(is_up) => {
            last_layer(draft(Stage::Oll), library.oll(), Case::Orient)
        }
        _ if cube.is_solved() => None,
        _ => last_layer(draft(Stage::Pll), library.pll(), Case::Permute)
            .or_else(|| last_turn(draft(Stage::Pll))),
    }
}

fn cross(mut draft: Draft) -> Option<LessonStep> {
    let edges: Vec<Piece> = piece::unsolved(&draft.cube, BOTTOM_EDGES).collect();
    draft.make(message("cross"), &method::shortest_cross(&draft.cube));
    Some(draft.finish_with(Case::ShortestCross, *edges.first()?, &edges))
}

/// The draft held with each unsolved slot at front right.
fn open_slots(draft: &Draft) -> impl Iterator<Item = Draft> {
    let held = Layer::Whole(Axis::Y).turns().map(|rotation| {
        let mut draft = draft.clone();
        draft.hold(rotation.as_slice());
        draft
    });
    held.into_iter()
        .filter(|it| !SLOT.iter().all(|place| piece::is_solved(&it.cube, place)))
}

fn pair(draft: &Draft, set: &CaseSet) -> Option<LessonStep> {
    if let Some((draft, pieces)) = quickest_pair(draft, set) {
        return Some(draft.finish_with(Case::Pair, pieces[0], &pieces));
    }
    // Each pair has a piece in another's slot. Two lifts free the pieces of any one.
    let turns_after = |lifted: &Draft| quickest_pair(lifted, set).map(|(it, _)| it.turns());
    let turns_after_another =
        |lifted: &Draft| lifts(lifted).filter_map(|(it, _)| turns_after(&it)).min();
    let best = |turns: &dyn Fn(&Draft) -> Option<usize>| {
        let rated = lifts(draft).filter_map(|lift| Some((turns(&lift.0)?, lift)));
        rated.min_by_key(|&(turns, _)| turns).map(|(_, lift)| lift)
    };
    let (draft, pieces) = best(&turns_after).or_else(|| best(&turns_after_another))?;
    Some(draft.finish_with(Case::FreePieces, pieces[0], &pieces))
}

fn quickest_pair(draft: &Draft, set: &CaseSet) -> Option<(Draft, [Piece; 2])> {
    let solved = open_slots(draft).filter_map(|mut draft| {
        let pieces = SLOT.map(|place| Piece::belonging(&draft.cube, place));
        play(&mut draft, set)?;
        Some((draft, pieces))
    });
    solved.min_by_key(|(draft, _)| draft.turns())
}

/// Each way to take the pieces out of an unsolved slot, and those pieces.
fn lifts(draft: &Draft) -> impl Iterator<Item = (Draft, [Piece; 2])> {
    let right = Move::face(R, Amount::Clockwise);
    open_slots(draft).flat_map(move |held| {
        let ways = Layer::Face(U)
            .turns()
            .into_iter()
            .flat_map(|turn| Amount::ALL.map(|it| (turn, it)));
        ways.map(move |(turn, amount)| {
            let mut draft = held.clone();
            draft.line_up_with(turn.as_slice());
            draft.make(
                message("lift them"),
                &[right, Move::face(U, amount), right.inverse()],
            );
            (draft, SLOT.map(|place| Piece::at(&held.cube, place)))
        })
    })
}

/// Turns the top as the case of `set` needs, and makes its algorithm.
fn play(draft: &mut Draft, set: &CaseSet) -> Option<()> {
    let (case, turn) = set.recognise(&draft.cube)?;
    let leading = case
        .moves
        .iter()
        .take_while(|it| it.layer() == Layer::Face(U))
        .count();
    let (lead, rest) = case.moves.split_at(leading);
    let white = draft.cube.centre(D);
    draft.line_up_with(&simplify(&[turn.as_slice(), lead].concat()));
    draft.play_case(set, case, rest);
    // An algorithm of the user's may end with the cube tilted.
    draft.hold(&Orientation::with_bottom(&draft.cube, white).rotations);
    Some(())
}

fn top_pieces(cube: &Cube, is_marked: impl Fn(Place) -> bool) -> Vec<Piece> {
    let places = TOP_EDGES
        .into_iter()
        .chain(TOP_CORNERS)
        .filter(|&it| is_marked(it));
    places.map(|place| Piece::at(cube, place)).collect()
}

fn last_layer(mut draft: Draft, set: &CaseSet, case: Case) -> Option<LessonStep> {
    let cube = draft.cube;
    play(&mut draft, set)?;
    let pieces = match case {
        Case::Orient => top_pieces(&cube, |place| !piece::matches(&cube, place, U)),
        _ => {
            draft.line_up(U, Cube::is_solved)?;
            top_pieces(&cube, |place| !piece::is_solved(&cube, place))
        }
    };
    let mut step = draft.finish_with(case, *pieces.first()?, &pieces);
    if case == Case::Orient {
        // Which piece goes where is the next stage's business: here they only have to face up.
        step.destination = (0..9)
            .filter(|&at| cube.stickers()[at] != cube.centre(U))
            .collect();
    }
    Some(step)
}

fn last_turn(mut draft: Draft) -> Option<LessonStep> {
    let edge = Piece::at(&draft.cube, &[U, F]);
    draft.line_up(U, Cube::is_solved)?;
    Some(draft.finish(Case::LastTurn, edge))
}
