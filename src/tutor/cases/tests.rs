use std::collections::BTreeSet;

use super::way::Role;
use crate::method::Library;
use crate::notation;
use crate::tutor::Course;

#[test]
fn a_course_has_few_algorithms_and_all_its_other_moves_are_short() {
    for (course, most) in [
        (Course::Pocket, 3),
        (Course::Pyraminx, 4),
        (Course::Skewb, 2),
        (Course::Four, 4),
        (Course::Five, 4),
        (Course::Megaminx, 6),
        (Course::TwoLook, 16),
        (Course::Roux, 9),
    ] {
        let book = course.book().unwrap();
        let lessons = book.method.stages().filter_map(|stage| book.lesson(stage));
        let ways = lessons
            .flat_map(|lesson| &lesson.cases)
            .flat_map(|case| &case.ways);
        let mut algorithms = BTreeSet::new();
        for (role, moves) in ways.flat_map(|way| &way.parts) {
            match role {
                Role::Algorithm(_) => _ = algorithms.insert(notation::write(moves)),
                Role::LineUp | Role::Plain => assert!(moves.len() <= 3, "{moves:?}"),
            }
        }
        assert!((1..=most).contains(&algorithms.len()), "{algorithms:?}");
    }
}

#[test]
fn the_two_look_course_has_the_algorithms_that_are_drilled() {
    let sets = Library::built_in().sets().iter();
    let sets = sets.filter(|set| ["two-look-oll", "two-look-pll"].contains(&set.id.as_str()));
    let drilled = BTreeSet::from_iter(
        sets.flat_map(|set| &set.cases)
            .map(|case| notation::write(&case.moves)),
    );
    let book = Course::TwoLook.book().unwrap();
    let lessons = book
        .method
        .stages()
        .skip(2)
        .filter_map(|stage| book.lesson(stage));
    let taught = lessons.flat_map(|lesson| &lesson.cases).map(|case| {
        let parts = case.ways[0]
            .parts
            .iter()
            .filter(|(role, _)| matches!(role, Role::Algorithm(_)));
        notation::write(&Vec::from_iter(parts.flat_map(|(_, moves)| moves).copied()))
    });
    assert_eq!(
        BTreeSet::from_iter(taught.filter(|moves| !moves.is_empty())),
        drilled
    );
}

#[test]
fn each_case_has_a_picture_of_its_own() {
    for &course in Course::ALL {
        for stage in course.method().stages() {
            let page = stage.page();
            for (index, case) in page.cases.iter().enumerate() {
                assert_ne!(case.picture, page.goal, "{}", case.text);
                let is_alike = |other: &crate::tutor::StageCase| other.picture == case.picture;
                assert!(!page.cases[..index].iter().any(is_alike), "{}", case.text);
            }
        }
    }
}
