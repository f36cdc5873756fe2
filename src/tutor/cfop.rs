//! The second course: a shortest cross, four pairs, and the last layer in two algorithms.

use super::builder::StepBuilder;
use super::piece::{self, BOTTOM_EDGES, Piece, Place, TOP_CORNERS, TOP_EDGES};
use super::texts::Situation;
use super::{Course, LessonStep, Stage};
use crate::language::message;
use crate::method::{self, CaseSet, Library};
use crate::puzzle::Face::{D, F, R, U};
use crate::puzzle::{
    Amount, Axis, Cube, Hold, Layer, Move, Orientation, Puzzle, PuzzleMove, simplify,
};

const SLOT: [Place; 2] = [&[D, F, R], &[F, R]];

pub fn next_step(cube: Cube, hold: Hold, library: &Library) -> Option<LessonStep> {
    let builder = |stage| StepBuilder::new(cube, hold, stage);
    let is_up = |place: &Place| piece::matches(&cube, place, U);
    match method::solved_pairs(&cube) {
        _ if piece::count_solved(&cube, BOTTOM_EDGES) < 4 => cross(builder(Stage::Cross)),
        pairs @ 0..4 => pair(&builder(Course::Cfop.stages()[1 + pairs]), library.f2l()),
        _ if !TOP_EDGES.iter().chain(&TOP_CORNERS).all(is_up) => {
            last_layer(builder(Stage::Oll), library.oll(), Situation::Orient)
        }
        _ if cube.is_solved() => None,
        _ => last_layer(builder(Stage::Pll), library.pll(), Situation::Permute)
            .or_else(|| last_turn(builder(Stage::Pll))),
    }
}

fn cross(mut builder: StepBuilder) -> Option<LessonStep> {
    let edges: Vec<Piece> = piece::unsolved(&builder.cube, BOTTOM_EDGES).collect();
    builder.make(message("cross"), &method::shortest_cross(&builder.cube));
    Some(builder.finish_with(Situation::ShortestCross, *edges.first()?, &edges))
}

/// The step with the cube held with each unsolved slot at front right.
fn open_slots(builder: &StepBuilder) -> impl Iterator<Item = StepBuilder> {
    let held = Layer::Whole(Axis::Y).turns().map(|rotation| {
        let mut builder = builder.clone();
        builder.hold(rotation.as_slice());
        builder
    });
    held.into_iter()
        .filter(|it| !SLOT.iter().all(|place| piece::is_solved(&it.cube, place)))
}

fn pair(builder: &StepBuilder, set: &CaseSet) -> Option<LessonStep> {
    if let Some((builder, pieces)) = quickest_pair(builder, set) {
        return Some(builder.finish_with(Situation::Pair, pieces[0], &pieces));
    }
    // Each pair has a piece in another's slot. Two lifts free the pieces of any one.
    let turns_after = |lifted: &StepBuilder| quickest_pair(lifted, set).map(|(it, _)| it.turns());
    let turns_after_another =
        |lifted: &StepBuilder| lifts(lifted).filter_map(|(it, _)| turns_after(&it)).min();
    let best = |turns: &dyn Fn(&StepBuilder) -> Option<usize>| {
        let rated = lifts(builder).filter_map(|lift| Some((turns(&lift.0)?, lift)));
        rated.min_by_key(|&(turns, _)| turns).map(|(_, lift)| lift)
    };
    let (builder, pieces) = best(&turns_after).or_else(|| best(&turns_after_another))?;
    Some(builder.finish_with(Situation::FreePieces, pieces[0], &pieces))
}

fn quickest_pair(builder: &StepBuilder, set: &CaseSet) -> Option<(StepBuilder, [Piece; 2])> {
    let solved = open_slots(builder).filter_map(|mut builder| {
        let pieces = SLOT.map(|place| Piece::belonging(&builder.cube, place));
        play(&mut builder, set)?;
        Some((builder, pieces))
    });
    solved.min_by_key(|(builder, _)| builder.turns())
}

/// Each sequence that takes the pieces out of an unsolved slot, and those pieces.
fn lifts(builder: &StepBuilder) -> impl Iterator<Item = (StepBuilder, [Piece; 2])> {
    let right = Move::face(R, Amount::Clockwise);
    open_slots(builder).flat_map(move |held| {
        let choices = Layer::Face(U)
            .turns()
            .into_iter()
            .flat_map(|turn| Amount::ALL.map(|it| (turn, it)));
        choices.map(move |(turn, amount)| {
            let mut builder = held.clone();
            builder.line_up_with(turn.as_slice());
            builder.make(
                message("lift them"),
                &[right, Move::face(U, amount), right.inverse()],
            );
            (builder, SLOT.map(|place| Piece::at(&held.cube, place)))
        })
    })
}

/// Turns the top as the case of `set` needs, and makes its algorithm.
fn play(builder: &mut StepBuilder, set: &CaseSet) -> Option<()> {
    let (case, turn) = set.recognise(&builder.cube)?;
    let leading = case
        .moves
        .iter()
        .take_while(|it| it.layer() == Layer::Face(U))
        .count();
    let (lead, rest) = case.moves.split_at(leading);
    let white = builder.cube.centre(D);
    builder.line_up_with(&simplify(&[turn.as_slice(), lead].concat()));
    builder.play_case(set, case, rest);
    // An algorithm of the user's may end with the cube tilted.
    builder.hold(&Orientation::with_bottom(&builder.cube, white).rotations);
    Some(())
}

fn top_pieces(cube: &Cube, is_marked: impl Fn(Place) -> bool) -> Vec<Piece> {
    let places = TOP_EDGES
        .into_iter()
        .chain(TOP_CORNERS)
        .filter(|&it| is_marked(it));
    places.map(|place| Piece::at(cube, place)).collect()
}

fn last_layer(mut builder: StepBuilder, set: &CaseSet, situation: Situation) -> Option<LessonStep> {
    let cube = builder.cube;
    play(&mut builder, set)?;
    let pieces = match situation {
        Situation::Orient => top_pieces(&cube, |place| !piece::matches(&cube, place, U)),
        _ => {
            builder.line_up(U, Cube::is_solved)?;
            top_pieces(&cube, |place| !piece::is_solved(&cube, place))
        }
    };
    let mut step = builder.finish_with(situation, *pieces.first()?, &pieces);
    if situation == Situation::Orient {
        // Only the top face is marked, since the pieces just have to face up. PLL places them.
        step.destination = (0..9)
            .filter(|&at| cube.stickers()[at] != cube.centre(U))
            .collect();
    }
    Some(step)
}

fn last_turn(mut builder: StepBuilder) -> Option<LessonStep> {
    let edge = Piece::at(&builder.cube, &[U, F]);
    builder.line_up(U, Cube::is_solved)?;
    Some(builder.finish(Situation::LastTurn, edge))
}
