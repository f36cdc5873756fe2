//! What the cube can be used for. Each activity is a type in a file of its own.

use std::time::Instant;

use super::follow_along::FollowAlong;
use super::free_play::FreePlay;
use super::paint::Painter;
use super::race::{Race, RaceResult};
use super::replay::Replaying;
use super::review::Reviewing;
use super::state::CubeState;
use super::tutor::{Basics, CourseList, Lesson, LessonMark, LessonRequest, Opening, StagePages};
use crate::app::action::{GameAction, ListAction};
use crate::app::context::Context;
use crate::app::footer::FooterItem;
use crate::app::game::Change;
use crate::app::keys::Scope;
use crate::puzzle::{AnyMove, PuzzleId};
use crate::tutor::Course;

pub enum Activity {
    Free(FreePlay),
    Race(Race),
    Result(RaceResult),
    Replay(Replaying),
    Review(Reviewing),
    Paint(Painter),
    FollowAlong(FollowAlong),
    Courses(CourseList),
    Basics(Box<Basics>),
    Lesson(Box<Lesson>),
    Stages(StagePages),
}

/// What the tab must do after an activity has had its turn.
#[must_use]
pub enum Transition {
    Stay,
    /// The position has changed, which the activity is to follow.
    Changed(Change<AnyMove>),
    To(Box<Activity>),
    /// The lesson becomes the activity once it has been planned.
    PlanLesson(LessonRequest),
    /// The course's puzzle comes to the screen first.
    OpenCourse(Course, Opening),
}

/// What every activity does. Actions that only one of them has go to its own `update`.
pub trait ActivityState {
    fn scope(&self, puzzle: PuzzleId) -> Scope {
        Scope::Cube(puzzle)
    }

    fn footer(&self, cube: &CubeState, context: &Context) -> Vec<FooterItem> {
        cube.footer(None, context)
    }

    fn cancel(&mut self, _: &mut CubeState, _: &mut Context) -> Transition {
        Transition::free_play()
    }

    fn play(
        &mut self,
        action: GameAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        cube.play(action, context)
    }

    fn navigate(&mut self, _: ListAction, _: &mut CubeState, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn follow(&mut self, _: &Change<AnyMove>, _: &mut CubeState, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn advance(&mut self, _: &mut CubeState, _: &mut Context) {}

    fn next_change(&self, _: &Context) -> Option<Instant> {
        None
    }

    fn is_waiting(&self) -> bool {
        false
    }

    /// The lesson that this is, or that it goes back to.
    fn lesson_mark(&self) -> Option<&LessonMark> {
        None
    }

    /// Where the solution begins that this follows, or that it goes back to.
    fn followed_from(&self) -> Option<usize> {
        None
    }
}

impl Transition {
    pub fn to(activity: Activity) -> Self {
        Self::To(Box::new(activity))
    }

    pub fn free_play() -> Self {
        Self::to(Activity::default())
    }
}

impl Default for Activity {
    fn default() -> Self {
        Self::Free(FreePlay::default())
    }
}

impl Activity {
    /// Whether the screen shows the cube above its history, and nothing else.
    pub const fn is_playing(&self) -> bool {
        matches!(
            self,
            Self::Free(_) | Self::Race(_) | Self::Result(_) | Self::Replay(_)
        )
    }

    pub(super) fn state(&self) -> &dyn ActivityState {
        match self {
            Self::Free(activity) => activity,
            Self::Race(activity) => activity,
            Self::Result(activity) => activity,
            Self::Replay(activity) => activity,
            Self::Review(activity) => activity,
            Self::Paint(activity) => activity,
            Self::FollowAlong(activity) => activity,
            Self::Courses(activity) => activity,
            Self::Basics(activity) => activity.as_ref(),
            Self::Lesson(activity) => activity.as_ref(),
            Self::Stages(activity) => activity,
        }
    }

    pub(super) fn state_mut(&mut self) -> &mut dyn ActivityState {
        match self {
            Self::Free(activity) => activity,
            Self::Race(activity) => activity,
            Self::Result(activity) => activity,
            Self::Replay(activity) => activity,
            Self::Review(activity) => activity,
            Self::Paint(activity) => activity,
            Self::FollowAlong(activity) => activity,
            Self::Courses(activity) => activity,
            Self::Basics(activity) => activity.as_mut(),
            Self::Lesson(activity) => activity.as_mut(),
            Self::Stages(activity) => activity,
        }
    }
}
