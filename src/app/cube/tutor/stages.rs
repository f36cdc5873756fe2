//! A page for each stage, from which it can be practised, and a last page on where to go next.

use super::{LessonMark, LessonRequest, Opening, Practice};
use crate::app::action::{Direction, ListAction, Tab, TabAction, TutorAction};
use crate::app::context::Context;
use crate::app::cube::activity::{ActivityState, Transition};
use crate::app::cube::state::CubeState;
use crate::app::effect::AppRequest;
use crate::app::footer::{FooterItem, group, item, up_down};
use crate::app::keys::Scope;
use crate::app::selection::Selection;
use crate::language::tr;
use crate::puzzle::PuzzleId;
use crate::tutor::{Course, Stage};

pub struct StagePages {
    course: Course,
    page: usize,
    /// The case that a small window must show, or on the last page the chosen row.
    selection: Selection,
    /// The lesson to go back to.
    lesson: Option<LessonMark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NextStep {
    Tab(Tab),
    Course(Course),
}

impl StagePages {
    /// Opens on the page of `stage`, or else on the first.
    pub(in crate::app::cube) fn new(
        course: Course,
        stage: Option<Stage>,
        lesson: Option<&LessonMark>,
    ) -> Self {
        Self {
            course,
            page: stage.map_or(0, |stage| stage.number() - 1),
            selection: Selection::default(),
            lesson: lesson.cloned(),
        }
    }

    pub const fn course(&self) -> Course {
        self.course
    }

    /// The last page has none.
    pub fn stage(&self) -> Option<Stage> {
        self.course.method().stages().nth(self.page)
    }

    pub fn next_steps(&self) -> Vec<NextStep> {
        let courses = self.course.sequels().iter().copied().map(NextStep::Course);
        courses
            .chain([Tab::Timer, Tab::Train].map(NextStep::Tab))
            .collect()
    }

    /// A smart cube counts the pass by itself.
    pub(in crate::app::cube) fn practise_on_real_puzzle(&self, context: &Context) -> Transition {
        let is_smart =
            context.smart_cube.position.is_some() && self.course.puzzle() == PuzzleId::default();
        let practice = if is_smart {
            Practice::SmartCube
        } else {
            Practice::ByHand
        };
        self.stage().map_or(Transition::Stay, |stage| {
            Transition::PlanLesson(LessonRequest::Practice(stage, practice))
        })
    }

    pub const fn selected(&self) -> usize {
        self.selection.row()
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.selection) = (
            page.min(self.course.method().stages().len()),
            Selection::default(),
        );
    }
}

impl ActivityState for StagePages {
    fn scope(&self, _: PuzzleId) -> Scope {
        Scope::Stages
    }

    fn footer(&self, _: &CubeState, _: &Context) -> Vec<FooterItem> {
        let pages = group([Direction::Left, Direction::Right], tr!("stages"));
        let close = item(TabAction::Cancel, tr!("close"));
        match self.stage() {
            Some(_) => vec![
                pages,
                item(ListAction::Accept, tr!("practise")),
                item(TutorAction::PractiseOnRealPuzzle, tr!("on a real one")),
                close,
            ],
            None => vec![
                up_down(tr!("choose")),
                item(ListAction::Accept, tr!("open")),
                pages,
                close,
            ],
        }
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
        _: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        use Direction::{First, Last, Left, PageDown, PageUp, Right};
        match (action, self.stage()) {
            (ListAction::Cursor(Left | PageUp), _) => self.turn_to(self.page.saturating_sub(1)),
            (ListAction::Cursor(Right | PageDown), _) => self.turn_to(self.page + 1),
            (ListAction::Cursor(First), _) => self.turn_to(0),
            (ListAction::Cursor(Last), _) => self.turn_to(usize::MAX),
            (ListAction::Accept, Some(stage)) => {
                return Transition::PlanLesson(LessonRequest::Practice(stage, Practice::Screen));
            }
            (_, Some(stage)) => _ = self.selection.update(action, stage.page().cases.len() + 1),
            (_, None) => {
                let steps = self.next_steps();
                match self
                    .selection
                    .update(action, steps.len())
                    .map(|row| steps[row])
                {
                    None => {}
                    Some(NextStep::Course(course)) => {
                        return Transition::OpenCourse(course, Opening::Usual);
                    }
                    Some(NextStep::Tab(tab)) => {
                        context.request(AppRequest::ShowTab(tab));
                        return Transition::free_play();
                    }
                }
            }
        }
        Transition::Stay
    }

    fn lesson_mark(&self) -> Option<&LessonMark> {
        self.lesson.as_ref()
    }
}
