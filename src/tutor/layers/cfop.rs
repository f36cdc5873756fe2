//! The second course: a shortest cross, four pairs, and the last layer in two algorithms.

use super::builder::StepBuilder;
use super::piece::{self, BOTTOM_EDGES, CubiePlace, Piece, TOP_CORNERS, TOP_EDGES};
use super::texts::Situation;
use super::{Course, LessonStep};
use crate::language::message;
use crate::method::{self, CaseSet, Effort, Library};
use crate::puzzle::Face::{D, F, R, U};
use crate::puzzle::{Axis, Cube, Hold, Layer, Move, Orientation, Puzzle, PuzzleMove, simplify};

const SLOT: [CubiePlace; 2] = [&[D, F, R], &[F, R]];

pub fn next_step(cube: Cube, hold: Hold, library: &Library) -> Option<LessonStep> {
    let stage = Course::Cfop.next_stage(&cube)?;
    let builder = StepBuilder::new(cube, hold, stage);
    match stage.id() {
        "cross" => cross(builder),
        "oll" => last_layer(builder, library.oll(), Situation::Orient),
        "pll" => last_layer(builder.clone(), library.pll(), Situation::Permute)
            .or_else(|| last_turn(builder)),
        _ => pair(builder, library.f2l()),
    }
}

fn cross(mut builder: StepBuilder) -> Option<LessonStep> {
    let edges: Vec<Piece> = piece::unsolved(&builder.cube, BOTTOM_EDGES).collect();
    builder.make(message("cross"), &method::shortest_cross(&builder.cube));
    Some(builder.finish_with(Situation::ShortestCross, *edges.first()?, &edges))
}

/// The easiest pair, in whichever slot it belongs.
fn pair(mut builder: StepBuilder, set: &CaseSet) -> Option<LessonStep> {
    let start = builder.cube;
    let moves = method::easiest_pair(&start, None, Effort::MAX)?;
    let end = start.after(moves.iter().copied());
    let is_solved = |cube: &Cube| SLOT.iter().all(|place| piece::is_solved(cube, place));
    let holds = |cube: Cube| Layer::Whole(Axis::Y).turns().map(|it| (it, cube.after(it)));
    let is_solved_at_end = |held: &Cube| {
        let mut ends = holds(end).into_iter();
        ends.any(|(_, it)| it.centre(F) == held.centre(F) && is_solved(&it))
    };
    let (to_front_right, held) =
        (holds(start).into_iter()).find(|(_, it)| !is_solved(it) && is_solved_at_end(it))?;
    let pieces = SLOT.map(|place| Piece::belonging(&held, place));
    let case = set.recognise(&held).map(|it| it.0);
    if case.is_some_and(|it| it.is_own) {
        builder.hold(to_front_right.as_slice());
        builder.name_slot(pieces[1]);
        play(&mut builder, set)?;
    } else {
        let (rotation, turns) = split_while(&moves, PuzzleMove::is_rotation);
        let (lead, rest) = split_while(turns, is_top_turn);
        builder.hold(rotation);
        builder.name_slot(pieces[1]);
        builder.line_up_with(lead);
        match case {
            Some(case) => builder.play_case(set, case, rest),
            None => builder.make(message("pair"), rest),
        }
    }
    let situation = case.map_or(Situation::PairFromSlot, |_| Situation::Pair);
    Some(builder.finish_with(situation, pieces[0], &pieces))
}

fn is_top_turn(mv: Move) -> bool {
    mv.layer() == Layer::Face(U)
}

fn split_while(moves: &[Move], test: fn(Move) -> bool) -> (&[Move], &[Move]) {
    moves.split_at(moves.iter().take_while(|&&mv| test(mv)).count())
}

/// Turns the top as the case of `set` needs, and makes its algorithm.
fn play(builder: &mut StepBuilder, set: &CaseSet) -> Option<()> {
    let (case, turn) = set.recognise(&builder.cube)?;
    let (lead, rest) = split_while(&case.moves, is_top_turn);
    let white = builder.cube.centre(D);
    builder.line_up_with(&simplify(&[turn.as_slice(), lead].concat()));
    builder.play_case(set, case, rest);
    // An algorithm of the user's may end with the cube tilted.
    builder.hold(&Orientation::with_bottom(&builder.cube, white).rotations);
    Some(())
}

fn top_pieces(cube: &Cube, is_marked: impl Fn(CubiePlace) -> bool) -> Vec<Piece> {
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
