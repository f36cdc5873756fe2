//! Positions on which one stage comes next, for the screen and for a real puzzle.

use super::{Course, LessonStep, Stage, plan_lesson, reduced, slips, white};
use crate::engine::{Model, Placement, Watch};
use crate::method::Library;
use crate::puzzle::{
    AnyMove, AnyPuzzle, Cube, Face, Hold, Orientation, Position, PuzzleId, PuzzleMove, Size,
    count_turns, invert, simplify,
};
use crate::solve::rng::SeededRng;
use crate::solve::{self, Options};

/// A set-up without the solver takes a stage's last steps back, until it has so many turns.
const SET_UP_TURNS: usize = 16;

const BREAKING_TURNS: usize = 3;

/// Enough to mix any puzzle that has a course.
const MIXING_TURNS: usize = 300;

/// Moves from a solved puzzle, held in some way, to a position for practice.
pub struct SetUp {
    pub start: AnyPuzzle,
    pub moves: Vec<AnyMove>,
}

pub fn random_position(puzzle: PuzzleId, rng: &mut SeededRng) -> AnyPuzzle {
    let moves = AnyMove::all(puzzle);
    AnyPuzzle::solved(puzzle).after((0..MIXING_TURNS).map(|_| moves[rng.below(moves.len())]))
}

fn steps_from(course: Course, position: &AnyPuzzle, hold: Hold) -> Vec<LessonStep> {
    let lesson = plan_lesson(course, position, hold, Library::built_in());
    lesson.map_or_else(|_| Vec::new(), |lesson| lesson.steps)
}

/// A random position in which `stage` is the next to do, and the steps from there.
fn lesson_at(stage: Stage, hold: Hold, rng: &mut SeededRng) -> (AnyPuzzle, Vec<LessonStep>) {
    let course = Course::of(stage);
    // A random puzzle may skip the stage, as one cube in 216 skips OLL.
    loop {
        let position = random_position(course.puzzle(), rng);
        let mut steps = steps_from(course, &position, hold);
        let only_holds = |step: &LessonStep| step.moves().all(AnyMove::is_rotation);
        let is_first = |step: &LessonStep| step.stage == stage && !only_holds(step);
        if let Some(first) = steps.iter().position(is_first) {
            let mut own = steps.split_off(first);
            let mut position = position.after(steps.iter().flat_map(LessonStep::moves));
            // The puzzle is handed over in the grip that its first step needs.
            if own[0].parts[0].moves.iter().all(|mv| mv.is_rotation()) {
                position = position.after(own[0].parts.remove(0).moves);
            }
            return (position, own);
        }
    }
}

pub fn position_for(stage: Stage, hold: Hold, rng: &mut SeededRng) -> AnyPuzzle {
    lesson_at(stage, hold, rng).0
}

/// A short set-up, after which `stage` is the next to do.
pub fn set_up(stage: Stage, hold: Hold, rng: &mut SeededRng) -> SetUp {
    let course = Course::of(stage);
    loop {
        let (position, steps) = lesson_at(stage, hold, rng);
        let own = &steps[..steps.partition_point(|step| step.stage == stage)];
        let turns = count_turns(own.iter().flat_map(LessonStep::moves));
        // One algorithm backwards would give itself away, and a solver's set-up does not.
        let set_up = match course.puzzle() {
            PuzzleId::Cube(Size::THREE) if own.len() > 1 && turns <= SET_UP_TURNS || turns <= 4 => {
                taken_back(stage, &position, own, hold, rng)
            }
            PuzzleId::Cube(Size::TWO | Size::THREE) | PuzzleId::Pyraminx | PuzzleId::Skewb => {
                by_solver(&position, hold)
            }
            // Where any side centre will do, the next stage's steps must mix the others.
            _ => taken_back(stage, &position, own, hold, rng).or_else(|| {
                let count = steps.partition_point(|step| step.stage.number() <= stage.number() + 1);
                taken_back(stage, &position, &steps[..count], hold, rng)
            }),
        };
        if let Some(set_up) = set_up.and_then(|set_up| in_usual_colors(course, set_up, hold))
            && leads_to(stage, &set_up, hold)
        {
            return set_up;
        }
    }
}

/// Whether the lesson after `set_up` begins with `stage`, and does it in the usual colours. On a
/// puzzle that is nearly solved it might finish another block first, which a real one would not have.
fn leads_to(stage: Stage, set_up: &SetUp, hold: Hold) -> bool {
    let (course, position) = (
        Course::of(stage),
        set_up.start.clone().after(set_up.moves.iter().copied()),
    );
    let steps = steps_from(course, &position, hold);
    let own = &steps[..steps.partition_point(|step| step.stage <= stage)];
    let end = Placement::of(&position.after(own.iter().flat_map(LessonStep::moves)));
    let is_usual = course.book().zip(end).is_none_or(|(book, end)| {
        let (named, mut holds) = (book.naming(hold).then(&end), book.model.rotations().iter());
        holds.any(|rotation| stage.is_done(&named.then(&rotation.placement)))
    });
    // Roux is solved in one grip, which the set-up has given.
    let keeps_grip =
        |step: &LessonStep| course != Course::Roux || !step.moves().any(AnyMove::is_rotation);
    is_usual
        && own
            .first()
            .is_some_and(|step| step.stage == stage && keeps_grip(step))
}

/// The turns from the 3x3x3 that a smart cube has to one on which `stage` is the next to do.
pub fn set_up_from(
    start: &AnyPuzzle,
    stage: Stage,
    hold: Hold,
    rng: &mut SeededRng,
) -> Option<SetUp> {
    let end = position_for(stage, hold, rng).as_cube()?;
    let start = start.as_cube()?;
    let held = Orientation::with_centres_as_in(&start, &end).rotated(&start);
    let moves = slips::between(&held, &end, &Options::default())?;
    Some(SetUp {
        start: held.into(),
        moves: moves.into_iter().map(AnyMove::from).collect(),
    })
}

/// A solution backwards. A 3x3x3 must begin with white down, which in Roux it may not.
fn by_solver(position: &AnyPuzzle, hold: Hold) -> Option<SetUp> {
    if position
        .as_cube()
        .is_some_and(|cube| cube.centre(Face::D) != white(hold))
    {
        return None;
    }
    let solution = solve::solve_any(position, Watch::NONE).ok()??;
    Some(SetUp {
        start: position.clone().after(solution.iter().copied()),
        moves: invert(&solution),
    })
}

/// The last of `steps` backwards, from a solved puzzle that is held as they end.
fn taken_back(
    stage: Stage,
    position: &AnyPuzzle,
    steps: &[LessonStep],
    hold: Hold,
    rng: &mut SeededRng,
) -> Option<SetUp> {
    let (end, book) = (
        position
            .clone()
            .after(steps.iter().flat_map(LessonStep::moves)),
        Course::of(stage).book(),
    );
    let start = match book {
        Some(book) => {
            let reading = book.read_position(&end, hold).pop()?;
            solved_in(
                end.id(),
                &reading.frame.inverse().then(&reading.rotation.inverse()),
            )?
        }
        None => {
            let solved = Cube::default();
            let orientation = Orientation::with_centres_as_in(&solved, &end.as_cube()?);
            orientation.rotated(&solved).into()
        }
    };
    let mut moves = Vec::new();
    // Any whole block would count as Roux's first, so the others are broken up.
    if Course::of(stage) == Course::Roux {
        let built = stage.built();
        let mut free = AnyMove::all(start.id());
        free.retain(|mv| {
            mv.half_turns() == 1 && mv.carried().iter().all(|(at, _)| !built.contains(at))
        });
        moves.extend((0..free.len().min(BREAKING_TURNS)).map(|_| free[rng.below(free.len())]));
    }
    for (index, step) in steps.iter().enumerate().rev() {
        moves.extend(invert(&Vec::from_iter(step.moves())));
        let position = start.clone().after(moves.iter().copied());
        // A step may leave the earlier stages mixed, as the twists of the last corners do.
        let is_whole = |before: Stage| match book {
            Some(book) => (book.read_position(&position, hold).iter())
                .any(|reading| before.is_done(&reading.upright)),
            None => Course::has_done(before, &position, hold),
        };
        if (index == 0 || count_turns(moves.iter().copied()) >= SET_UP_TURNS)
            && !Course::has_done(stage, &position, hold)
            && stage.previous().is_none_or(is_whole)
        {
            let moves = simplify(&in_one_grip(Model::of_puzzle(end.id())?, &moves)?);
            return Some(SetUp { start, moves });
        }
    }
    None
}

/// The same turns for someone who makes none of the rotations.
fn in_one_grip(model: &Model, moves: &[AnyMove]) -> Option<Vec<AnyMove>> {
    let (mut grip, mut turns, all) = (model.after(&[]), Vec::new(), AnyMove::all(model.puzzle));
    for &mv in moves {
        if mv.is_rotation() {
            grip = grip.then(&model.after(&[mv]));
        } else {
            let seen = model.after(&[mv]).seen_in(&grip.inverse());
            turns.push(*all.iter().find(|&&other| model.after(&[other]) == seen)?);
        }
    }
    Some(turns)
}

fn solved_in(puzzle: PuzzleId, held: &Placement) -> Option<AnyPuzzle> {
    let model = Model::of_puzzle(puzzle)?;
    // Pieces that look the same may have changed places.
    let face = |held: &Placement, sticker| model.face_of(held.place_of(sticker));
    let is_alike =
        |other: &Placement| (0..model.sticker_count()).all(|at| face(held, at) == face(other, at));
    let rotations = model.rotations();
    let rotation = rotations
        .iter()
        .find(|rotation| is_alike(&rotation.placement))?;
    Some(AnyPuzzle::solved(puzzle).after(rotation.moves.iter().copied()))
}

/// Where a course leaves a choice of colours, every set-up takes the same. One can then follow another.
fn in_usual_colors(course: Course, set_up: SetUp, hold: Hold) -> Option<SetUp> {
    let Some(book) = course.book() else {
        return Some(set_up);
    };
    let end = set_up.start.clone().after(set_up.moves.iter().copied());
    let readings = book.read_position(&end, hold);
    let renaming = book.naming(hold).inverse().then(&readings.first()?.frame);
    let start = solved_in(end.id(), &renaming.then(&Placement::of(&set_up.start)?))?;
    Some(SetUp { start, ..set_up })
}

/// The stickers of `start` that a set-up depends on, if it works from any puzzle on which `stage` is
/// done. It does not where the stage's pieces may end anywhere.
pub fn stickers_that_matter(stage: Stage, start: &AnyPuzzle, hold: Hold) -> Option<Vec<usize>> {
    let course = Course::of(stage);
    let is_placed = match course {
        Course::Cfop => !stage.id().ends_with("pair") || stage.id() == "fourth-pair",
        Course::Four | Course::Five => {
            !stage.id().ends_with("edges") || reduced::as_beginners(stage).is_some()
        }
        Course::Pyraminx => stage.number() > 1,
        _ => true,
    };
    let mut stickers = Some(Course::built(stage, start, hold)).filter(|_| is_placed)?;
    // A Pyraminx's top may be turned any way, until the edges there are placed.
    if course == Course::Pyraminx && stage < course.method().stage("pyram-place") {
        let model = course.method().model();
        let top = ["flr", "FLR"]
            .into_iter()
            .flat_map(|name| model.pieces_named(name))
            .flatten();
        let held = Placement::of(start)?;
        let top = Vec::from_iter(top.map(|sticker| held.place_of(sticker)));
        stickers.retain(|place| !top.contains(place));
    }
    // The grip goes by the centres.
    if let Some(model) = Model::of_puzzle(start.id())
        && (course.puzzle() == PuzzleId::Megaminx
            || course.puzzle().size().is_some_and(Size::has_centres))
    {
        let is_fixed = |&at: &usize| start.id().size().is_none_or(|size| size.is_centre(at));
        let centres = model.pieces.iter().filter(|piece| piece.len() == 1);
        stickers.extend(centres.map(|piece| piece[0]).filter(is_fixed));
    }
    Some(stickers)
}
