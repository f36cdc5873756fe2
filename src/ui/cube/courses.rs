//! The tutor's list of courses.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::app::Tone;
use crate::app::action::CubeAction;
use crate::app::cube::CubeState;
use crate::app::cube::tutor::CourseList;
use crate::language::tr;
use crate::puzzle::PuzzleId;
use crate::tutor::Course;
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::{list, words};

const WIDEST: u16 = 78;

/// A line of the list.
enum Row {
    Heading(String),
    Gap,
    Course(usize),
}

pub fn draw(screen: &mut Screen, area: Rect, list: &CourseList, cube: &CubeState) {
    let (courses, puzzle) = (list.courses(), cube.puzzle());
    let own = Course::for_puzzle(puzzle).count();
    let mut rows = Vec::new();
    if own > 0 {
        rows.push(Row::Heading(tr!(
            "Learn the {puzzle}",
            puzzle = puzzle.label()
        )));
        rows.extend((0..own).map(Row::Course).chain([Row::Gap]));
    }
    rows.push(Row::Heading(tr!("Other puzzles")));
    rows.extend((own..courses.len()).map(Row::Course));

    let mut area = area.middle(WIDEST, rows.len() as u16 + 3);
    if own == 0 {
        let text = tr!(
            "The {puzzle} has no course. To be led through a solution of it, close this list and press {key}.",
            puzzle = puzzle.label(),
            key = screen.context.keys.label(CubeAction::FollowSolution)
        );
        area.take_top(screen.paragraph(area, &text, Style::new()) + 1);
    }
    let is_chosen = |row: &Row| matches!(*row, Row::Course(index) if index == list.selected());
    let chosen = rows.iter().position(is_chosen).unwrap_or(0);
    let name_width = words::widest(courses.iter().map(|course| course.name().into())) + 3;
    for row in &rows[(chosen + 1).saturating_sub(area.height.into())..] {
        let line = area.take_top(1);
        match *row {
            Row::Heading(ref heading) => screen.rule(line, heading.clone().bold(), ""),
            Row::Gap => {}
            Row::Course(index) => {
                draw_course(screen, line, courses[index], name_width, cube);
                list::make_selectable(screen, line, index, list.selected());
            }
        }
    }
    area.take_top(1);
    if own > 0 {
        screen.paragraph(area, &advice(courses[list.selected()]), Style::new().dim());
    }
}

fn draw_course(screen: &mut Screen, row: Rect, course: Course, name_width: u16, cube: &CubeState) {
    let [name, summary, known] =
        Layout::horizontal([Length(name_width), Fill(1), Length(8)]).areas(row);
    screen.put(name, format!(" {}", course.name()).bold());
    // Only the courses of the 3x3x3 are not named after their puzzle.
    let text = match course.puzzle() == PuzzleId::default() && course.puzzle() != cube.puzzle() {
        true => format!("{}: {}", course.puzzle().label(), course.summary()),
        false => course.summary(),
    };
    screen.put(summary, words::shortened(&text, summary.width));
    let stages = course.method().stages();
    let count = stages
        .clone()
        .filter(|&stage| cube.tutor.passes.knows(stage))
        .count();
    if count > 0 {
        let style = screen.theme.tone(Tone::Good).not_bold();
        screen.put_right(
            known,
            Span::styled(format!("✓ {count}/{} ", stages.len()), style),
        );
    }
}

/// What comes before a course, and what after it.
fn advice(course: Course) -> String {
    let before = match course {
        Course::TwoLook | Course::Roux | Course::Four | Course::Megaminx => Some(Course::Beginner),
        Course::Cfop => Some(Course::TwoLook),
        Course::Five => Some(Course::Four),
        _ => None,
    };
    let first = match before {
        Some(before) => tr!(
            "It is easiest after the {course} course.",
            course = before.name()
        ),
        None => tr!("You need to know nothing yet."),
    };
    words::join_sentences([Some(first), Some(course.sequel_in_words())])
}
