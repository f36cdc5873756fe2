mod courses;
mod every_course;

use std::collections::{BTreeSet, HashSet};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::layers::beginners_step;
use super::texts::{self, Situation};
use super::{Color, Face, Hold, Library, Move, Stage};
use super::{move_in_words, plan, plan_cfop};
use crate::engine::Method;
use crate::puzzle::{Amount, Cube, Orientation, Puzzle, PuzzleMove, count_turns, geometry};

fn named(id: &str) -> Stage {
    Method::Beginner.stage(id)
}

fn moves(text: &str) -> Vec<Move> {
    crate::notation::read::<Cube>(text)
        .unwrap()
        .moves()
        .to_vec()
}

/// Cubes mixed with every kind of move, so that they are held in every way.
fn random_cubes(count: usize) -> impl Iterator<Item = Cube> {
    let all: Vec<Move> = Move::all().collect();
    let mut random = ChaCha8Rng::seed_from_u64(6);
    (0..count).map(move |_| Cube::SOLVED.after((0..150).map(|_| *all.choose(&mut random).unwrap())))
}

/// Whether the goals up to `stage` are met, judged sticker by sticker with white down.
fn goals_are_met(cube: &Cube, stage: Stage) -> bool {
    let view = cube.named_by_centres();
    (0..54).all(|at| {
        let (cubie, face) = (geometry::cubie_of(at), geometry::face_of(at));
        let color = view.stickers()[at];
        let is_corner = geometry::stickers_of(cubie).count() == 3;
        let due = match (cubie[1], is_corner) {
            (-1, false) => named("white-cross"),
            (-1, true) => named("white-corners"),
            (0, _) => named("middle-edges"),
            (_, false) if face == Face::U => named("yellow-cross"),
            (_, false) => named("yellow-edges"),
            (_, true) if stage == named("place-corners") => {
                return geometry::dot(cubie, geometry::normal(color)) == 1;
            }
            (_, true) => named("twist-corners"),
        };
        stage < due || color == face
    })
}

/// Follows the lesson for `cube`, checks all that a lesson promises, and counts its turns.
fn follow(cube: Cube, hold: Hold) -> usize {
    follow_from(cube, hold, false)
}

fn follow_from(mut cube: Cube, hold: Hold, has_slipped: bool) -> usize {
    let lesson = plan(&cube, hold).unwrap();
    for (index, step) in lesson.steps.iter().enumerate() {
        assert!(
            step.text.len() <= 280 && step.text.is_ascii(),
            "{}",
            step.text
        );
        assert!(step.title.len() <= 40 && !(step.title.clone() + &step.text).contains('{'));
        assert!((1..=24).contains(&step.moves().count()), "{step:?}");
        assert!(!step.piece.is_empty() && !step.destination.is_empty());

        cube = cube.after(step.moves());
        assert_eq!(hold.color(cube.centre(Face::D)), Color::White);
        let next = lesson.steps.get(index + 1).map(|next| next.stage);
        assert!(next.is_none_or(|next| next >= step.stage), "{lesson:?}");
        let finished = match next {
            // Part-way through twisting, or back there after a slip, the lower layers are mixed.
            Some(next) if next == named("twist-corners") && (step.stage == next || has_slipped) => {
                None
            }
            Some(next) => next.previous(),
            None => Some(named("twist-corners")),
        };
        assert!(
            finished.is_none_or(|stage| goals_are_met(&cube, stage)),
            "{step:?}"
        );
    }
    assert!(cube.is_solved());
    count_turns(lesson.moves())
}

#[test]
fn random_cubes_are_solved_within_the_turn_limits() {
    follow_random_cubes(600);
}

#[test]
#[ignore = "slow"]
fn ten_thousand_cubes_are_solved_within_the_turn_limits() {
    follow_random_cubes(10_000);
}

fn follow_random_cubes(count: usize) {
    let holds = ["white-red", "yellow-green", "orange-white"].map(|it| it.parse().unwrap());
    let turns: Vec<usize> = random_cubes(count)
        .zip(holds.into_iter().cycle())
        .map(|(cube, hold)| follow(cube, hold))
        .collect();
    assert!(turns.iter().sum::<usize>() <= 175 * turns.len());
    assert!(turns.iter().all(|&count| count <= 280));
}

#[test]
fn every_last_layer_is_solved_without_going_back() {
    let generators = [
        "U",
        "F R U R' U' F'",
        "R U R' U R U2 R'",
        "U R U' L' U R' U' L",
    ]
    .map(moves);
    let mut cases = vec![Cube::SOLVED];
    let mut seen = HashSet::from([Cube::SOLVED]);
    let mut next = 0;
    while let Some(&cube) = cases.get(next) {
        let reached = generators
            .iter()
            .map(|moves| cube.after(moves.iter().copied()));
        cases.extend(reached.filter(|&cube| seen.insert(cube)));
        next += 1;
    }
    assert_eq!(cases.len(), 62_208);

    // A plan is one step and then the plan from there, so each step is followed only once.
    let hold = "yellow-green".parse().unwrap();
    let mut arrives = HashSet::new();
    for mut cube in cases {
        let (mut path, mut stage) = (Vec::new(), named("yellow-cross"));
        while !cube.is_solved() && !arrives.contains(&cube) {
            let step = beginners_step(cube, hold).unwrap();
            assert!(step.stage >= stage && path.len() < 16, "{cube:?}");
            stage = step.stage;
            if stage != named("twist-corners") {
                assert!(goals_are_met(&cube, stage.previous().unwrap()));
            }
            path.push(cube);
            cube = cube.after(step.moves());
        }
        arrives.extend(path);
    }
}

#[test]
fn a_fresh_plan_is_the_rest_of_the_old_one() {
    for mut cube in random_cubes(10) {
        let steps = plan(&cube, Hold::default()).unwrap().steps;
        for (index, step) in steps.iter().enumerate() {
            assert_eq!(plan(&cube, Hold::default()).unwrap().steps, steps[index..]);
            cube = cube.after(step.moves());
        }
    }
}

#[test]
fn twisting_is_taken_up_again_after_any_move_however_the_cube_is_turned() {
    let hold = Hold::default();
    let turns = ["", "y", "y2", "x", "z' y"].map(moves);
    for mut cube in random_cubes(12) {
        for step in plan(&cube, hold).unwrap().steps {
            for mv in step.moves() {
                cube.apply(mv);
                if step.stage != named("twist-corners") {
                    continue;
                }
                for turn in &turns {
                    let turned = cube.after(turn.iter().copied());
                    follow(turned, hold);
                    let steps = plan(&turned, hold).unwrap().steps;
                    assert!(steps.iter().all(|step| step.stage >= named("yellow-edges")));
                }
            }
        }
    }
}

#[test]
fn a_plan_arrives_from_any_wrong_move() {
    let wrong: Vec<Move> = Move::all().collect();
    for mut cube in random_cubes(4) {
        let lesson = plan(&cube, Hold::default()).unwrap();
        let staged = lesson
            .steps
            .iter()
            .flat_map(|it| it.moves().map(|mv| (it.stage, mv)));
        for ((stage, mv), &slip) in staged.zip(wrong.iter().cycle()) {
            follow_from(
                cube.after([slip]),
                Hold::default(),
                stage == named("twist-corners"),
            );
            cube.apply(mv);
        }
    }
}

#[test]
fn one_turn_from_solved_takes_one_turn() {
    for hold in ["white-red", "yellow-green"] {
        for mv in Move::all().take(18) {
            assert_eq!(
                follow(Cube::SOLVED.after([mv]), hold.parse().unwrap()),
                1,
                "{mv}"
            );
        }
    }
}

#[test]
fn a_solved_cube_needs_no_step_however_it_is_held() {
    for held in Orientation::all() {
        assert_eq!(
            plan(&held.rotated(&Cube::SOLVED), Hold::default())
                .unwrap()
                .steps,
            []
        );
    }
}

#[test]
fn a_step_names_and_marks_its_piece() {
    let cube = Cube::SOLVED.after(moves("R U' R'"));
    let step = &plan(&cube, "yellow-green".parse().unwrap()).unwrap().steps[0];
    assert_eq!(step.stage, named("white-corners"));
    assert_eq!(step.title, "The white-orange-green corner");
    assert_eq!(step.moves().collect::<Vec<_>>(), moves("R U R'"));
    assert_eq!(step.piece, [8, 9, 20]);
    assert_eq!(step.destination, [15, 26, 29]);
}

#[test]
fn a_text_accounts_for_each_move_that_sets_its_algorithm_up() {
    let mut checked = 0;
    for cube in random_cubes(100) {
        for step in plan(&cube, Hold::default()).unwrap().steps {
            let setups = ["turn the cube", "line it up"];
            for part in step.parts.iter().filter(|it| setups.contains(&&*it.name)) {
                let mv = part.moves[0];
                let mentions = [
                    format!("({mv})"),
                    format!("({mv}: yellow up, "),
                    format!("one more {mv} "),
                ];
                assert!(mentions.iter().any(|it| step.text.contains(it)), "{step:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn only_the_last_twist_promises_a_solved_cube() {
    let four_twisted = moves("(R' D' R D)2 U (R' D' R D)4 U (R' D' R D)2 U (R' D' R D)4 U");
    let cube = Cube::SOLVED.after(four_twisted);
    let steps = plan(&cube, "yellow-green".parse().unwrap()).unwrap().steps;
    let promises: Vec<bool> = steps
        .iter()
        .map(|it| it.text.ends_with("solved!"))
        .collect();
    assert_eq!(promises, [false, false, false, true]);
    assert!(steps[1].text.ends_with("more corners to twist."));
}

#[test]
fn an_impossible_cube_is_refused() {
    let mut stickers = *Cube::SOLVED.stickers();
    stickers.swap(7, 19);
    assert!(plan(&Cube::from_stickers(stickers), Hold::default()).is_err());
}

#[test]
fn every_text_fits_with_the_longest_colours() {
    for (case, words) in &texts::TEXTS.steps {
        let is_corner = (Situation::CornerWhiteRight..=Situation::CornerStuck).contains(case)
            || *case >= Situation::NoCornerPlaced;
        let text = texts::fill(&words.text, |blank| {
            String::from(match blank {
                "piece" if is_corner => "white-yellow-orange corner",
                "piece" => "yellow-orange edge",
                "side" | "other" | "top" | "front" => "orange",
                "hold" => " (y2: orange up, yellow front)",
                "slot" => "front right",
                "case" => "PLL Aa",
                "note" => "three corners, three edges",
                "turns" => "8 turns",
                "rotation" | "turn" | "last" => " (U2)",
                "1" | "2" | "3" => "R'",
                "times" => "four times",
                _ => panic!("{blank} is no blank"),
            })
        });
        assert!(text.len() <= 280, "{} characters: {text}", text.len());
    }
    let names: BTreeSet<_> = Method::Beginner.stages().map(Stage::name).collect();
    assert_eq!(names.len(), 7);
}
