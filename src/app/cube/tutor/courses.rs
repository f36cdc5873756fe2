//! The list of courses, with those of the puzzle in hand first.

use super::{Opening, Tutor};
use crate::app::action::{ListAction, TabAction, TutorAction};
use crate::app::context::Context;
use crate::app::cube::activity::{ActivityState, Transition};
use crate::app::cube::state::CubeState;
use crate::app::footer::{FooterItem, item, up_down};
use crate::app::keys::Scope;
use crate::app::selection::Selection;
use crate::language::tr;
use crate::puzzle::PuzzleId;
use crate::tutor::Course;

pub struct CourseList {
    courses: Vec<Course>,
    selection: Selection,
}

impl CourseList {
    pub(in crate::app::cube) fn new(puzzle: PuzzleId, tutor: &Tutor) -> Self {
        let mut courses = Course::ALL.to_vec();
        courses.sort_by_key(|course| course.puzzle() != puzzle);
        let last = tutor.course_for(puzzle);
        let row = courses.iter().position(|&course| Some(course) == last);
        Self {
            selection: Selection::at(row.unwrap_or(0)),
            courses,
        }
    }

    pub fn courses(&self) -> &[Course] {
        &self.courses
    }

    pub const fn selected(&self) -> usize {
        self.selection.row()
    }

    pub(in crate::app::cube) fn update(&self, action: TutorAction) -> Transition {
        let opening = match action {
            TutorAction::StartLesson => Opening::Lesson,
            TutorAction::ReadBasics => Opening::Basics,
            TutorAction::ShowStages => Opening::Stages,
            TutorAction::PractiseOnRealPuzzle => return Transition::Stay,
        };
        Transition::OpenCourse(self.courses[self.selected()], opening)
    }
}

impl ActivityState for CourseList {
    fn scope(&self, _: PuzzleId) -> Scope {
        Scope::Courses
    }

    fn footer(&self, _: &CubeState, _: &Context) -> Vec<FooterItem> {
        vec![
            up_down(tr!("choose")),
            item(ListAction::Accept, tr!("start")),
            item(TutorAction::ShowStages, tr!("stages")),
            item(TabAction::Cancel, tr!("close")),
            item(TutorAction::ReadBasics, tr!("notation")),
            item(TutorAction::StartLesson, tr!("lesson")),
        ]
    }

    fn navigate(&mut self, action: ListAction, _: &mut CubeState, _: &mut Context) -> Transition {
        match self.selection.update(action, self.courses.len()) {
            Some(row) => Transition::OpenCourse(self.courses[row], Opening::Usual),
            None => Transition::Stay,
        }
    }
}
