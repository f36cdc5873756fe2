//! Short set-ups for drills by hand. Each works from any position that is at its case's goal, and
//! so from where the last drill ended. None reads as the algorithm backwards, if that can be helped.

use std::collections::{HashMap, HashSet};

use super::library::cases_for;
use super::practice::{case_position, case_scramble, face_turns_to, random_turns};
use super::puzzle_case::{PuzzleCase, PuzzleGoal, adjustments, shape_of, top_turns};
use super::{Case, Goal, Library};
use crate::engine::Watch;
use crate::notation::{self, Notation};
use crate::puzzle::{
    Amount, AnyMove, AnyPuzzle, Axis, Face, Layer, Move, Position, PuzzleId, PuzzleMove, Size,
    SizedMove, Square1, Square1Move, invert, simplify,
};
use crate::solve::rng::SeededRng;
use crate::solve::square_one::state::successors;
use crate::solve::{solve_any, solve_briefly};

/// A set-up gives its algorithm away if so many of that's first turns only take it back.
const TELLING_TURNS: usize = 3;

/// So many set-ups are tried, and the shortest wins.
const TRIES: usize = 16;

/// How long the 3x3x3's solver gets for each.
const POLLS: u32 = 6;

/// Its tries are dear, so after so many any set-up will do.
const ENOUGH_TRIES: usize = 12;
const HOPED_FOR_3X3X3: usize = 17;
const LONGEST_SHORT_ALGORITHM: usize = 8;

/// What a 2x2x2 gets, to mix its layers and keep its faces.
const POCKET_MIXERS: [&str; 3] = ["R2 U' B2 U2 R2 U' R2", "R U' R F2 R' U R'", "R2 F2 R2"];

/// Another way to flip one edge of a 4x4x4, so that its own algorithm need not set that up.
const PURE_FLIP: &str = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";

fn pick<'a, T>(items: &'a [T], rng: &mut SeededRng) -> &'a T {
    &items[rng.below(items.len())]
}

fn as_any(moves: Vec<Move>) -> Vec<AnyMove> {
    moves.into_iter().map(AnyMove::from).collect()
}

/// A scramble from solved that leads to `case`, with all that its algorithm ignores mixed.
pub fn any_scramble(case: &Case, rng: &mut SeededRng) -> Vec<AnyMove> {
    match case.other {
        Some(_) => set_up(case, rng),
        None => as_any(case_scramble(case, rng)),
    }
}

/// Moves that lead to `case`. A pair of 3-style needs none.
pub fn set_up(case: &Case, rng: &mut SeededRng) -> Vec<AnyMove> {
    let Some(other) = &case.other else {
        return match case.goal {
            Goal::Cycle => Vec::new(),
            Goal::SixEdgesOriented => with_slice(case, rng).unwrap_or_else(|| on_3x3x3(case, rng)),
            _ => on_3x3x3(case, rng),
        };
    };
    let puzzle = case.puzzle();
    let mut candidates = match (puzzle, &other.position) {
        (_, AnyPuzzle::Square1(square)) if other.goal == PuzzleGoal::CubeShape => {
            to_shape(*square, other, rng)
        }
        (PuzzleId::Cube(Size::TWO) | PuzzleId::Pyraminx | PuzzleId::Skewb, _) => (0..TRIES)
            .filter_map(|round| by_solver(other, round / 4, rng))
            .collect(),
        (PuzzleId::Square1 | PuzzleId::Clock, _) => (1..3)
            .filter_map(|turns| by_solver(other, turns, rng))
            .collect(),
        _ => by_other_algorithms(other, rng),
    };
    candidates.sort_by_key(Vec::len);
    let found = candidates
        .into_iter()
        .find(|moves| is_discreet(case, moves));
    found.unwrap_or_else(|| backwards(other))
}

/// The algorithm backwards, after any turn that a Square-1 needs first.
fn backwards(case: &PuzzleCase) -> Vec<AnyMove> {
    let (puzzle, back) = (case.position.id(), invert(&case.moves));
    let ways = top_turns(puzzle)
        .into_iter()
        .map(|turn| [turn.as_slice(), &back].concat());
    let mut possible = ways.filter(|way| AnyPuzzle::solved(puzzle).first_blocked(way).is_none());
    possible.next().unwrap_or_default()
}

/// Whether `moves` lead to `case`, and its algorithm does not begin by taking them back.
pub(super) fn is_discreet(case: &Case, moves: &[AnyMove]) -> bool {
    let solved = AnyPuzzle::solved(case.puzzle());
    let Some(mut answer) = case.moves_before(&solved.clone().after(moves.iter().copied())) else {
        return false;
    };
    let mut turns = 0;
    answer.extend(case.any_moves().into_iter().take_while(|mv| {
        turns += usize::from(!mv.is_rotation());
        turns <= TELLING_TURNS
    }));
    if case.puzzle() == PuzzleId::Square1 {
        let passed = solved.clone().after(moves.iter().chain(&answer).copied());
        return (0..moves.len())
            .all(|count| solved.clone().after(moves[..count].iter().copied()) != passed);
    }
    // Some of the last moves and those first turns would together be no more than a rotation.
    (0..moves.len()).all(|start| {
        !solved
            .clone()
            .after(moves[start..].iter().chain(&answer).copied())
            .is_solved()
    })
}

fn on_3x3x3(case: &Case, rng: &mut SeededRng) -> Vec<AnyMove> {
    // A set-up as short as a short algorithm is the same one from another side, or its like.
    let is_roundabout = |moves: &Vec<AnyMove>| {
        let is_side_turn = |mv: &AnyMove| {
            mv.as_move()
                .is_some_and(|mv| mv.layer() != Layer::Face(Face::U))
        };
        let ends = moves
            .iter()
            .position(is_side_turn)
            .zip(moves.iter().rposition(is_side_turn));
        ends.is_some_and(|(first, last)| last - first >= case.turns().min(LONGEST_SHORT_ALGORITHM))
    };
    let back = face_turns_to(&case.position);
    let mut best: Option<Vec<AnyMove>> = None;
    for round in 0..TRIES {
        if round >= ENOUGH_TRIES && best.is_some() {
            break;
        }
        // A last turn at random keeps the solver from finding the algorithm itself.
        let last = random_turns(round % 2, rng);
        let position = case_position(case, &back, rng.below(4), rng).after(invert(&last));
        // While none is found the limit rises, which is far quicker than falling back on a scramble.
        let limit = best
            .as_ref()
            .map_or(HOPED_FOR_3X3X3 + round / 3, |moves| moves.len() - 1);
        let solution = solve_briefly(&position, limit.saturating_sub(last.len()), POLLS);
        let found = solution.map(|solution| as_any(simplify(&[invert(&solution), last].concat())));
        best = found
            .filter(|moves| is_roundabout(moves) && is_discreet(case, moves))
            .or(best);
    }
    best.unwrap_or_else(|| as_any(case_scramble(case, rng)))
}

/// Turns of the slice and the top at random, until they happen to lead to the case.
fn with_slice(case: &Case, rng: &mut SeededRng) -> Option<Vec<AnyMove>> {
    let layers = [Layer::Slice(Axis::X), Layer::Face(Face::U)];
    let mut attempts = (0..4000).map(|attempt| {
        let turn = |at: usize| Move::new(layers[at % 2], *pick(&Amount::ALL, rng));
        as_any((0..7 + attempt / 300).map(turn).collect())
    });
    attempts.find(|moves| {
        let cube = AnyPuzzle::default().after(moves.iter().copied()).as_cube();
        cube.is_some_and(|cube| cube.centre(Face::U).axis() == Axis::Y) && is_discreet(case, moves)
    })
}

/// A solver's way to a random position of the case, which ends with so many `turns` at random.
fn by_solver(case: &PuzzleCase, turns: usize, rng: &mut SeededRng) -> Option<Vec<AnyMove>> {
    let puzzle = case.position.id();
    let (solved, read) = (AnyPuzzle::solved(puzzle), |text| {
        notation::read_moves(Notation::Wca, puzzle, text).ok()
    });
    let mut position = case.position.clone();
    if case.goal != PuzzleGoal::Solved {
        let mixer = read(*pick(&POCKET_MIXERS, rng))?;
        let mixed = [invert(&case.moves), pick(&adjustments(puzzle), rng).clone()];
        position = position
            .after(case.moves.clone())
            .after(mixer)
            .after(mixed.concat());
    } else if puzzle != PuzzleId::Square1 {
        position = position.after(pick(&adjustments(puzzle), rng).clone());
    }
    let choices = match puzzle {
        PuzzleId::Cube(_) => read("R U F")?,
        PuzzleId::Pyraminx | PuzzleId::Skewb => read("R U L B")?,
        _ => Vec::new(),
    };
    let mut turn = || pick(&choices, rng).times(*pick(&[1, -1], rng));
    let last = Vec::from_iter(
        (0..turns)
            .filter(|_| !choices.is_empty())
            .filter_map(|_| turn()),
    );
    let solution = solve_any(&position.after(invert(&last)), Watch::NONE).ok()??;
    let moves = simplify(&[invert(&solution), last].concat());
    solved.first_blocked(&moves).is_none().then_some(moves)
}

/// One or two other algorithms of the puzzle that lead to the case, where its solver would take
/// far more moves.
fn by_other_algorithms(case: &PuzzleCase, rng: &mut SeededRng) -> Vec<Vec<AnyMove>> {
    let puzzle = case.position.id();
    let after = |stickers: &Vec<Option<u8>>, moves: &[AnyMove]| {
        let mut stickers = stickers.clone();
        moves
            .iter()
            .for_each(|&mv| AnyPuzzle::permute(mv, &mut stickers));
        stickers
    };
    let (goal, tops) = (case.goal.pattern(puzzle), top_turns(puzzle));
    let flip = notation::read_moves(Notation::Wca, puzzle, PURE_FLIP)
        .ok()
        .filter(|_| puzzle == Size::FOUR.into());
    let known = cases_for(puzzle).map(Case::any_moves).chain(flip);
    // Two parities cancel, so a large cube also needs the algorithms of the 3x3x3 that turn only faces.
    let on_large_cube = |case: &Case| {
        let outer = |mv: &Move| match mv.layer() {
            Layer::Face(face) => Some(SizedMove::outer(puzzle.size()?, face, mv.amount()).into()),
            _ => None,
        };
        case.moves
            .iter()
            .map(outer)
            .collect::<Option<Vec<AnyMove>>>()
    };
    let plain = Library::built_in()
        .pll()
        .cases
        .iter()
        .filter_map(on_large_cube);
    let known = known
        .chain(plain)
        .filter(|moves| !moves.iter().any(|mv| mv.is_rotation()));
    let mut pool = Vec::from_iter(known.flat_map(|moves| [invert(&moves), moves]));
    pool.push(Vec::new());
    rng.shuffle(&mut pool);

    // The case as the goal's pattern shows it, with the colours where they begin.
    let mut own: Vec<Option<u8>> = case.position.facelets().bytes().map(Some).collect();
    let relevant = case.relevant_stickers(&case.position);
    own.iter_mut()
        .zip(relevant)
        .for_each(|(letter, is_relevant)| *letter = letter.filter(|_| is_relevant));
    let mut firsts = HashMap::new();
    for (top, algorithm) in tops
        .iter()
        .flat_map(|top| pool.iter().map(move |algorithm| (top, algorithm)))
    {
        let moves = [top.as_slice(), algorithm].concat();
        let reached = after(&goal, &moves);
        for next in &tops {
            let moves = [&moves, next.as_slice()].concat();
            let best = firsts
                .entry(after(&reached, next.as_slice()))
                .or_insert_with(|| moves.clone());
            if moves.len() < best.len() {
                *best = moves;
            }
        }
    }
    let last = *pick(&tops, rng);
    let mut found = Vec::new();
    for (top, second) in tops
        .iter()
        .flat_map(|top| pool.iter().map(move |second| (top, second)))
    {
        if let Some(first) = firsts.get(&after(&after(&own, top.as_slice()), &invert(second))) {
            found.push(simplify(&[first, second, last.as_slice()].concat()));
        }
    }
    found
}

/// Ways from the shape of a cube to that of `target`, a slice or two longer than the algorithm.
fn to_shape(target: Square1, case: &PuzzleCase, rng: &mut SeededRng) -> Vec<Vec<AnyMove>> {
    let slices = case
        .moves
        .iter()
        .filter(|&&mv| mv == Square1Move::Slice.into())
        .count();
    // For each number of slices, the shapes from which just so many lead to the target.
    let (mut reach, mut newest) = (vec![HashSet::from([shape_of(target)])], vec![target]);
    for _ in 0..slices + 2 {
        let mut shapes = HashSet::new();
        let next = newest
            .into_iter()
            .flat_map(successors)
            .map(|(_, next)| next);
        newest = next.filter(|&next| shapes.insert(shape_of(next))).collect();
        reach.push(shapes);
    }
    let way = |round: usize| {
        let (mut position, mut moves) = (Square1::SOLVED, Vec::new());
        for shapes in reach[..slices + 1 + round % 2].iter().rev() {
            let is_new = |turn: [u32; 2]| moves.is_empty() || turn.map(|slots| slots % 6) != [0; 2];
            let choices = successors(position)
                .filter(|&(turn, next)| is_new(turn) && shapes.contains(&shape_of(next)));
            let choices = Some(Vec::from_iter(choices)).filter(|choices| !choices.is_empty())?;
            let &([top, bottom], next) = pick(&choices, rng);
            moves.extend([
                Square1Move::turn(top.into(), bottom.into()),
                Square1Move::Slice,
            ]);
            position = next;
        }
        Some(
            moves
                .into_iter()
                .filter_map(|mv| AnyMove::from(mv).times(1))
                .collect(),
        )
    };
    (0..TRIES).filter_map(way).collect()
}
