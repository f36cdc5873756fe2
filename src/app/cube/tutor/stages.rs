//! The list of the stages, from which one is practised.

use super::{LessonMark, LessonRequest};
use crate::app::action::{ListAction, Tab, TabAction};
use crate::app::context::Context;
use crate::app::cube::activity::{ActivityState, Transition};
use crate::app::cube::state::CubeState;
use crate::app::effect::AppRequest;
use crate::app::footer::{FooterItem, item, up_down};
use crate::app::keys::Scope;
use crate::app::selection::Selection;
use crate::language::tr;
use crate::puzzle::PuzzleId;
use crate::tutor::{Course, Stage};

pub struct StageList {
    rows: Vec<StageRow>,
    selection: Selection,
    /// The lesson to go back to.
    lesson: Option<LessonMark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StageRow {
    Practice(Stage),
    Tab(Tab),
    Course(Course),
}

impl StageList {
    pub(in crate::app::cube) fn new(course: Course, lesson: Option<&LessonMark>) -> Self {
        let mut rows = course.stages().map(StageRow::Practice).to_vec();
        rows.extend([Tab::Timer, Tab::Train].map(StageRow::Tab));
        rows.push(StageRow::Course(match course {
            Course::Beginner => Course::Cfop,
            Course::Cfop => Course::Beginner,
        }));
        Self {
            rows,
            selection: Selection::default(),
            lesson: lesson.cloned(),
        }
    }

    pub fn rows(&self) -> &[StageRow] {
        &self.rows
    }

    pub const fn selected(&self) -> usize {
        self.selection.row()
    }
}

impl ActivityState for StageList {
    fn scope(&self, _: PuzzleId) -> Scope {
        Scope::Stages
    }

    fn footer(&self, _: &CubeState, _: &Context) -> Vec<FooterItem> {
        vec![
            up_down(tr!("choose")),
            item(ListAction::Accept, tr!("start")),
            item(TabAction::Cancel, tr!("close")),
        ]
    }

    fn cancel(&mut self, _: &mut CubeState, _: &mut Context) -> Transition {
        match self.lesson.clone() {
            Some(mark) => Transition::PlanLesson(LessonRequest::Resume(mark)),
            None => Transition::free_play(),
        }
    }

    fn navigate(
        &mut self,
        action: ListAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        let opened = self.selection.update(action, self.rows.len());
        match opened.map(|row| self.rows[row]) {
            None => Transition::Stay,
            Some(StageRow::Practice(stage)) => {
                Transition::PlanLesson(LessonRequest::Practice(stage))
            }
            Some(StageRow::Course(course)) => {
                cube.tutor.course = course;
                Transition::PlanLesson(LessonRequest::FromHere(None))
            }
            Some(StageRow::Tab(tab)) => {
                context.request(AppRequest::ShowTab(tab));
                Transition::free_play()
            }
        }
    }

    fn lesson_mark(&self) -> Option<&LessonMark> {
        self.lesson.as_ref()
    }
}
