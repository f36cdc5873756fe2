//! What every course promises.

use std::collections::BTreeSet;

use crate::language::made_up;
use crate::method::Library;
use crate::notation::{self, english_word_in};
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, Position, PuzzleId, PuzzleMove, Size, count_turns};
use crate::solve::rng::SeededRng;
use crate::tutor::practice::{self, random_position};
use crate::tutor::{Course, LessonStep, plan_lesson, skipped_stages, slips};

fn steps(course: Course, position: &AnyPuzzle, hold: Hold) -> Vec<LessonStep> {
    let lesson = plan_lesson(course, position, hold, Library::built_in());
    lesson.unwrap().steps
}

fn all_moves(steps: &[LessonStep]) -> Vec<AnyMove> {
    steps.iter().flat_map(LessonStep::moves).collect()
}

fn is_big(course: Course) -> bool {
    course.puzzle().size() > Some(Size::THREE) || course.puzzle() == PuzzleId::Megaminx
}

#[test]
fn every_course_solves_random_positions_within_its_turns() {
    let holds = ["white-red", "yellow-green", "orange-white"].map(|hold| hold.parse().unwrap());
    for (course, most_turns) in [
        (Course::TwoLook, 100),
        (Course::Roux, 90),
        (Course::Pocket, 75),
        (Course::Four, 300),
        (Course::Five, 450),
        (Course::Pyraminx, 40),
        (Course::Skewb, 60),
        (Course::Megaminx, 520),
    ] {
        let (mut rng, mut turns) = (SeededRng::new(35), 0);
        let count = if is_big(course) { 3 } else { 18 };
        for hold in holds.into_iter().cycle().take(count) {
            let mut position = random_position(course.puzzle(), &mut rng);
            let steps = steps(course, &position, hold);
            assert!(steps.is_sorted_by_key(|step| step.stage), "{course:?}");
            for (step, next) in steps
                .iter()
                .zip(steps.iter().skip(1).map(Some).chain([None]))
            {
                assert!(
                    step.text.len() <= 330 && step.text.is_ascii(),
                    "{}",
                    step.text
                );
                assert!(step.title.len() <= 48, "{}", step.title);
                assert!(!(step.title.clone() + &step.text).contains('{'), "{step:?}");
                assert!(!step.piece.is_empty(), "{step:?}");
                position = position.after(step.moves());
                let is_last = next.is_none_or(|next| next.stage > step.stage);
                assert!(
                    !is_last || Course::has_done(step.stage, &position, hold),
                    "{step:?}"
                );
            }
            assert!(position.is_solved(), "{course:?}: {}", position.facelets());
            turns += count_turns(all_moves(&steps));
        }
        assert!(turns <= most_turns * count, "{course:?}: {}", turns / count);
    }
}

#[test]
fn a_fresh_plan_makes_the_rest_of_the_old_one() {
    let mut rng = SeededRng::new(2);
    for &course in Course::ALL {
        let mut position = random_position(course.puzzle(), &mut rng);
        let old = steps(course, &position, Hold::default());
        for (index, step) in old.iter().enumerate() {
            if !is_big(course) || index % 25 == 24 || index + 3 > old.len() {
                let fresh = steps(course, &position, Hold::default());
                assert_eq!(all_moves(&fresh), all_moves(&old[index..]), "{course:?}");
            }
            position = position.after(step.moves());
        }
    }
}

#[test]
fn a_step_marks_the_piece_that_its_title_names() {
    let mut rng = SeededRng::new(3);
    for &course in Course::ALL {
        let mut position = random_position(course.puzzle(), &mut rng);
        for step in steps(course, &position, Hold::default()) {
            let colors = position.colors(Hold::default());
            let marked = BTreeSet::from_iter(step.piece.iter().map(|&at| colors[at].label()));
            if let Some((named, _)) = step
                .text
                .strip_prefix("Find the ")
                .and_then(|rest| rest.split_once('.'))
            {
                let named = named
                    .replace(" and the ", "-")
                    .replace(" corner", "")
                    .replace(" edge", "");
                assert_eq!(
                    BTreeSet::from_iter(named.split('-').map(str::to_owned)),
                    marked,
                    "{step:?}"
                );
            }
            position = position.after(step.moves());
        }
    }
}

#[test]
fn each_stage_can_be_practised_on_the_screen_and_from_a_short_set_up() {
    let (hold, mut rng) = (Hold::default(), SeededRng::new(1));
    for &course in Course::ALL {
        let stages = Vec::from_iter(course.method().stages());
        // The big puzzles' lessons are long, and their stages much alike.
        let some = stages
            .iter()
            .enumerate()
            .step_by(if is_big(course) { 5 } else { 1 });
        for (before, &stage) in some {
            let set_up = practice::set_up(stage, hold, &mut rng);
            assert!(
                set_up.start.is_solved() && count_turns(set_up.moves.clone()) <= 64,
                "{stage:?}"
            );
            let by_hand = set_up.start.after(set_up.moves);
            for position in [practice::position_for(stage, hold, &mut rng), by_hand] {
                let steps = steps(course, &position, hold);
                assert_eq!(steps[0].stage, stage);
                let turns_over = |mv: AnyMove| mv.is_rotation() && !mv.to_string().starts_with('y');
                assert!(course != Course::Roux || before == 0 || !steps[0].moves().any(turns_over));
                assert!(!Course::has_done(stage, &position, hold), "{stage:?}");
                assert_eq!(skipped_stages(&steps, 0), stages[..before]);
            }
        }
    }
}

#[test]
fn a_set_up_works_from_where_the_last_try_ended() {
    let (hold, mut rng) = (Hold::default(), SeededRng::new(4));
    for &course in Course::ALL {
        let stage = course.method().stages().nth(2).unwrap();
        let mut real = None;
        for _ in 0..3 {
            let set_up = practice::set_up(stage, hold, &mut rng);
            let Some(shared) = practice::stickers_that_matter(stage, &set_up.start, hold) else {
                continue;
            };
            // The learner may turn the whole puzzle, and in Roux the slice, to match the picture.
            let looks_alike = |other: &AnyPuzzle| {
                let [own, other] = [&set_up.start, other].map(|position| position.colors(hold));
                shared.iter().all(|&at| own[at] == other[at])
            };
            let last: AnyPuzzle = real.unwrap_or(set_up.start.clone());
            let slices = ["", "M", "M2", "M'"]
                .into_iter()
                .take(if course == Course::Roux { 4 } else { 1 });
            let turned = slices.map(|slice| {
                last.clone()
                    .after(notation::read_for(&last, slice).unwrap().moves().to_vec())
            });
            let rotations = course.method().model().rotations();
            let mut holds = turned.flat_map(|turned| {
                rotations
                    .iter()
                    .map(move |hold| turned.clone().after(hold.moves.clone()))
            });
            let position = holds
                .find(looks_alike)
                .unwrap_or_else(|| panic!("{stage:?}"))
                .after(set_up.moves.clone());
            // The moves that the screen shows must do the stage on the real puzzle too.
            let mut steps = steps(course, &set_up.start.after(set_up.moves), hold);
            steps.retain(|step| step.stage == stage);
            let end = position.after(all_moves(&steps));
            assert!(
                !steps.is_empty() && Course::has_done(stage, &end, hold),
                "{stage:?}"
            );
            real = Some(end);
        }
    }
}

#[test]
fn one_wrong_move_is_found_even_after_more_were_made() {
    let mut rng = SeededRng::new(5);
    for course in [
        Course::Pocket,
        Course::Four,
        Course::Skewb,
        Course::Megaminx,
    ] {
        let origin = random_position(course.puzzle(), &mut rng);
        let moves = all_moves(&steps(course, &origin, Hold::default()));
        let made = &moves[..moves.len().min(40)];
        for back in [1, 9] {
            let mut wrong = made.to_vec();
            let place = made[..=made.len() - back]
                .iter()
                .rposition(|mv| !mv.is_rotation())
                .unwrap();
            wrong.insert(place, made[place]);
            let actual = origin.clone().after(wrong);
            let repair = slips::repair(&origin, made, &actual).unwrap();
            let expected = origin.clone().after(made[..repair.made].to_vec());
            assert_eq!(actual.after(repair.moves), expected, "{course:?}");
        }
        let far = random_position(PuzzleId::Megaminx, &mut rng);
        assert!(course != Course::Megaminx || slips::repair(&origin, made, &far).is_none());
    }
}

#[test]
fn no_course_has_english_left_in_another_language() {
    let (library, mut rng) = (Library::built_in(), SeededRng::new(6));
    let assert_translated = |text: &str, step: Option<&LessonStep>| {
        let in_cfop = step.filter(|step| Course::of(step.stage) == Course::Cfop);
        let cases = in_cfop
            .iter()
            .flat_map(|step| &step.parts)
            .map(|part| &part.name);
        let cases = cases.filter(|name| library.case(name).is_some());
        let text = cases.fold(text.to_owned(), |text, case| text.replace(case, ""));
        // A Megaminx's faces look like words.
        let text = ["DBR", "DBL", "FR", "FL", "BR", "BL"]
            .iter()
            .fold(text, |text, mv| text.replace(mv, ""));
        assert_eq!(english_word_in(&text), None, "{text}");
    };
    made_up::with(|| {
        for &course in Course::ALL {
            for _ in 0..if is_big(course) { 1 } else { 6 } {
                let position = random_position(course.puzzle(), &mut rng);
                for step in steps(course, &position, Hold::default()) {
                    let names = step.parts.iter().map(|part| &part.name);
                    for text in names.chain([&step.title, &step.text]) {
                        assert_translated(text, Some(&step));
                    }
                }
            }
            for stage in course.method().stages() {
                let page = stage.page();
                let cases = page
                    .cases
                    .into_iter()
                    .flat_map(|case| [case.text, case.why]);
                for text in cases.chain([stage.name(), stage.goal(), page.method]) {
                    assert_translated(&text, None);
                    assert!(!text.contains('{'), "{text}");
                }
            }
            for page in course.basics() {
                assert_translated(&page.text(), None);
            }
        }
    });
}

#[test]
fn the_pages_on_notation_fit_and_leave_the_puzzle_as_it_was() {
    for &course in Course::ALL {
        let (pages, puzzle) = (course.basics(), course.puzzle());
        assert!(
            pages
                .iter()
                .all(|page| page.text.is_ascii() && page.text.len() <= 240),
            "{course:?}"
        );
        let shown = Vec::from_iter(pages.iter().flat_map(|page| page.moves(puzzle)));
        assert!(!shown.is_empty());
        assert_eq!(
            AnyPuzzle::solved(puzzle).after(shown),
            AnyPuzzle::solved(puzzle),
            "{course:?}"
        );
    }
    let marks = Course::Beginner.basics()[2].marks(PuzzleId::default());
    let sizes = marks
        .iter()
        .map(|(name, stickers)| (name.as_str(), stickers.len()));
    assert_eq!(
        Vec::from_iter(sizes),
        [("centre", 2), ("edge", 2), ("corner", 3)]
    );
}
