//! The tutor's pages on notation.

use std::time::{Duration, Instant};

use super::LessonRequest;
use crate::app::action::{BasicsAction, GameAction, TabAction};
use crate::app::context::{Context, Pace};
use crate::app::cube::activity::{ActivityState, Transition};
use crate::app::cube::state::CubeState;
use crate::app::footer::{FooterItem, item};
use crate::app::game::{Change, Game};
use crate::app::keys::Scope;
use crate::history::History;
use crate::language::tr;
use crate::puzzle::{AnyMove, AnyPuzzle, PuzzleId};
use crate::tutor::{Course, NotationPage};

/// Slow enough to read each move's name while it turns.
const DEMO_BEAT: Duration = Duration::from_millis(1100);

/// A page on notation, with a puzzle of its own so that the user's stays as it is.
pub struct Basics {
    course: Course,
    index: usize,
    demo: Game<AnyPuzzle>,
}

impl Basics {
    /// The page at `index`, with its moves about to play.
    pub(in crate::app::cube) fn new(course: Course, index: usize, context: &Context) -> Self {
        let (pages, puzzle) = (course.basics(), course.puzzle());
        let moves_of = |pages: &[NotationPage]| -> Vec<AnyMove> {
            pages.iter().flat_map(|page| page.moves(puzzle)).collect()
        };
        let mut demo = Game::new(History::set_up(
            AnyPuzzle::solved(puzzle),
            moves_of(&pages[..index]),
        ));
        demo.queue(&moves_of(&pages[index..=index]).into());
        demo.play(context.now.instant + DEMO_BEAT / 2);
        Self {
            course,
            index,
            demo,
        }
    }

    pub const fn course(&self) -> Course {
        self.course
    }

    pub const fn index(&self) -> usize {
        self.index
    }

    pub const fn demo(&self) -> &Game<AnyPuzzle> {
        &self.demo
    }

    pub(in crate::app::cube) fn update(
        &mut self,
        action: BasicsAction,
        context: &Context,
    ) -> Transition {
        let index = match action {
            BasicsAction::NextPage => self.index + 1,
            BasicsAction::PreviousPage => self.index.saturating_sub(1),
            BasicsAction::PlayAgain => self.index,
            BasicsAction::StartLesson => self.course.basics().len(),
        };
        if index == self.course.basics().len() {
            return Transition::PlanLesson(LessonRequest::FromHere);
        }
        *self = Self::new(self.course, index, context);
        Transition::Stay
    }
}

impl ActivityState for Basics {
    fn scope(&self, _: PuzzleId) -> Scope {
        Scope::Basics
    }

    fn footer(&self, _: &CubeState, _: &Context) -> Vec<FooterItem> {
        vec![
            item(BasicsAction::NextPage, tr!("next")),
            item(BasicsAction::StartLesson, tr!("lesson")),
            item(BasicsAction::PreviousPage, tr!("back")),
            item(BasicsAction::PlayAgain, tr!("again")),
            item(TabAction::Cancel, tr!("leave")),
        ]
    }

    fn play(&mut self, action: GameAction, _: &mut CubeState, context: &mut Context) -> Transition {
        self.demo.update(action, context);
        Transition::Stay
    }

    /// Only a scramble changes the user's cube here, and the lesson then starts from it.
    fn follow(&mut self, _: &Change<AnyMove>, _: &mut CubeState, _: &mut Context) -> Transition {
        Transition::PlanLesson(LessonRequest::FromHere)
    }

    fn advance(&mut self, _: &mut CubeState, context: &mut Context) {
        self.demo.play_due(Pace {
            beat: DEMO_BEAT,
            ..context.pace()
        });
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        self.demo.next_change(context.now.instant)
    }
}
