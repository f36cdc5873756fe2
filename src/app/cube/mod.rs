//! The Cube tab: the cube, and what it is being used for.

mod attempt;
mod basics;
mod bookmark;
mod camera;
mod course;
mod footer;
mod hands;
mod hints;
mod lesson;
mod link;
mod paint;
mod playing;
mod review;
mod sheet;
mod sizes;
mod tutoring;
mod typing;

use std::time::Instant;

use super::action::{Action, Amendment, Hand};
use super::context::Context;
use super::effect::Input;
use super::footer::FooterItem;
use super::game::{Game, Plan};
use super::keys::Scope;
use super::scramble_queue::ScrambleQueue;
use super::tab::{Guide, TabState};
use super::task::Task;

use crate::notation::NotationError;
use crate::puzzle::{Hold, Size, SizedCube, SizedMove};
use crate::scramble::ScrambleGenerator;
use crate::timing::{Solve, SolveKey};
use crate::tutor::Course;
pub use attempt::{Attempt, pace_and_splits};
pub use basics::Basics;
pub use bookmark::Bookmark;
pub use camera::{Camera, Viewpoint, direction};
use course::LessonMark;
pub use hands::Hands;
use hints::Hints;
pub use lesson::{Lesson, Progress};
pub use paint::Painter;
pub use review::Reviewing;
pub use sizes::Games;
pub use tutoring::Offer;
use tutoring::Preparation;

pub struct CubeTab {
    game: Game<SizedCube>,
    /// The games of the other sizes that have been played.
    shelf: Games,
    hands: Hands,
    activity: Activity,
    hold: Hold,
    camera: Camera,
    /// It outlasts its activity, so that leaving loses no colours.
    painter: Painter,
    scrambles: ScrambleQueue<Size, Vec<SizedMove>>,
    awaits_scramble: bool,
    /// When a size that was just chosen has been kept long enough to be worth a scramble.
    settles_at: Option<Instant>,
    link: Option<Task<Result<String, String>>>,
    preparation: Option<Preparation>,
    course: Course,
    hides_moves: bool,
    has_read_basics: bool,
}

/// What the cube is being used for.
pub enum Activity {
    Free(Hints),
    Timed(Attempt),
    /// A timed solve has ended, and the cube has not changed since.
    Finished(SolveKey),
    Replay {
        solve: Box<Solve>,
        start: Instant,
    },
    Review(Box<Reviewing>),
    /// With the lesson to go back to, when the learner's cube looks different.
    Paint {
        lesson: Option<LessonMark>,
    },
    Basics(Box<Basics>),
    Lesson(Box<Lesson>),
    /// The card of the stages, with one of its rows chosen and the lesson that it lies over.
    Stages {
        selected: usize,
        lesson: Option<LessonMark>,
    },
}

impl Default for Activity {
    fn default() -> Self {
        Self::Free(Hints::default())
    }
}

impl CubeTab {
    pub fn new(hold: Hold, generator: ScrambleGenerator) -> Self {
        Self {
            game: Game::of_size(Size::THREE),
            shelf: Games::new(),
            hands: Hands::default(),
            activity: Activity::default(),
            hold,
            camera: Camera::HOME,
            painter: Painter::new(Size::THREE),
            scrambles: ScrambleQueue::new(generator, ScrambleGenerator::cube),
            awaits_scramble: false,
            settles_at: None,
            link: None,
            preparation: None,
            course: Course::Beginner,
            hides_moves: false,
            has_read_basics: false,
        }
    }

    pub const fn game(&self) -> &Game<SizedCube> {
        &self.game
    }

    pub const fn activity(&self) -> &Activity {
        &self.activity
    }

    pub const fn hold(&self) -> Hold {
        self.hold
    }

    /// Where the hands are, if keys can move them on this cube.
    pub fn hands(&self, context: &Context) -> Option<Hands> {
        let has_keys = context.keys.key(Action::ShiftHand(Hand::Left, 1)).is_some();
        (self.size() > Size::THREE && (has_keys || self.hands != Hands::default()))
            .then_some(self.hands)
    }

    pub const fn camera(&self) -> &Camera {
        &self.camera
    }

    pub const fn painter(&self) -> &Painter {
        &self.painter
    }

    pub const fn hides_moves(&self) -> bool {
        self.hides_moves
    }

    pub const fn hint(&self) -> Option<&Plan<SizedCube>> {
        match &self.activity {
            Activity::Free(hints) => hints.plan(),
            _ => None,
        }
    }

    /// What a worker is doing that the user has asked for and is waiting to see.
    pub fn awaited(&self) -> Option<&'static str> {
        match &self.activity {
            _ if self.awaits_scramble => Some("Scrambling"),
            Activity::Free(hints) if hints.is_searching() => Some("Searching"),
            _ => None,
        }
    }

    pub const fn is_tutoring(&self) -> bool {
        matches!(self.activity, Activity::Basics(_) | Activity::Lesson(_))
    }

    /// Whether the screen shows the cube above its history, and nothing else.
    pub const fn is_playing(&self) -> bool {
        matches!(
            self.activity,
            Activity::Free(_)
                | Activity::Timed(_)
                | Activity::Finished(_)
                | Activity::Replay { .. }
        )
    }

    /// Ends a clock, a hint or a replay, and leaves a lesson or the painter as it is.
    fn free(&mut self) {
        if self.is_playing() {
            self.activity = Activity::default();
        }
    }

    fn begin(&mut self, activity: Activity, context: &Context) {
        self.activity = activity;
        self.swing_to(Viewpoint::HOME, context);
    }

    fn swing_to(&mut self, viewpoint: Viewpoint, context: &Context) {
        let pace = context.pace();
        self.camera.swing_to(viewpoint, pace.now, pace.turn * 3);
    }

    /// Points the camera at whatever the painter or the tutor has newly come to.
    fn aim_camera(&mut self, context: &Context) {
        let wanted = match &mut self.activity {
            Activity::Paint { .. } => self.painter.take_new_face().map(Viewpoint::towards),
            Activity::Lesson(lesson) => lesson.take_new_viewpoint(self.camera.viewpoint()),
            _ => None,
        };
        if let Some(viewpoint) = wanted {
            self.swing_to(viewpoint, context);
        }
    }
}

impl TabState for CubeTab {
    fn scope(&self) -> Scope {
        match self.activity {
            Activity::Paint { .. } => Scope::Paint,
            Activity::Review(_) => Scope::Review,
            Activity::Stages { .. } => Scope::Panel,
            _ => Scope::Play,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match (action, &self.activity) {
            (Action::Orbit(rightwards, downwards), _) => {
                let viewpoint = self.camera.viewpoint().orbited(rightwards, downwards);
                let pace = context.pace();
                self.camera.swing_to(viewpoint, pace.now, pace.turn / 2);
            }
            (_, Activity::Review(_)) => self.act_on_review(action, context),
            (_, Activity::Paint { .. }) => self.act_on_painter(action, context),
            (_, Activity::Stages { .. }) => self.act_on_stages(action, context),
            (_, Activity::Basics(_)) => self.act_on_basics(action, context),
            (_, Activity::Lesson(_)) => self.act_on_lesson(action, context),
            _ => self.act_on_cube(action, context),
        }
    }

    fn advance(&mut self, context: &mut Context) {
        while let Some(change) = self.game.play_due(context.pace()) {
            self.follow(&change, context);
        }
        match &mut self.activity {
            Activity::Free(hints) => hints.advance(&mut self.game, context),
            Activity::Basics(basics) => basics.advance(context.pace()),
            Activity::Review(reviewing) => reviewing.advance(),
            _ => {}
        }
        self.take_preparation(context);
        if self.preparation.is_none() {
            self.deal(context);
        }
        self.copy_link(context);
        self.aim_camera(context);
        self.camera.advance(context.now.instant);
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        let now = context.now.instant;
        let of_activity = match &self.activity {
            Activity::Timed(attempt) => attempt.next_change(now, &context.settings),
            Activity::Basics(basics) => basics.demo().next_change(now),
            _ => None,
        };
        let swinging = self.camera.is_moving().then_some(now);
        let changes = [
            swinging,
            self.settles_at,
            self.game.next_change(now),
            of_activity,
        ];
        changes.into_iter().flatten().min()
    }

    fn footer(&self, context: &Context) -> Vec<FooterItem> {
        self.footer_items(context)
    }

    fn take_text(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        self.take_moves_or_facelets(text, context)
    }

    fn leave(&mut self, context: &mut Context) {
        self.finish_playback(context);
        self.game.pause();
        if matches!(self.activity, Activity::Replay { .. }) {
            self.free();
        }
    }

    /// The two keys of a slice are one action, and on a big cube they turn different layers.
    fn intercept(&mut self, input: &Input, _: Instant, context: &mut Context) -> bool {
        if let Input::Key(key) | Input::Repeat(key) = *input
            && let Some(Action::Turn(mv)) = context.keys.action(key, self.scope())
            && let Some(mv) = self.hands.resolve(mv, Some(key), self.size(), context)
        {
            context.dismiss_notice();
            self.update(Action::TurnLayers(mv), context);
            return true;
        }
        false
    }

    fn guide(&self) -> Guide {
        let meanings: &[_] = &[
            (Action::Forward, "make the next move"),
            (Action::Solve, "play the step, or next"),
            (Action::Colors, "mine looks different"),
            (Action::HideMoves, "hide or show the moves"),
            (Action::Hint, "show this step's moves"),
            (Action::Basics, "the pages on notation"),
            (Action::Cancel, "leave the tutor"),
        ];
        match self.is_tutoring() {
            true => Guide {
                title: "In the tutor",
                text: "",
                meanings,
            },
            false => Guide::default(),
        }
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::ShiftHand(..) | Action::Amend(Amendment::Innermost) => {
                self.size() > Size::THREE
            }
            Action::Amend(Amendment::Wide) => self.size() > Size::TWO,
            Action::Tutor
            | Action::Basics
            | Action::HideMoves
            | Action::Stages
            | Action::Course(_)
            | Action::Review => self.size() == Size::THREE,
            Action::Colors => self.size() <= Size::THREE,
            _ => true,
        }
    }

    fn is_waiting(&self) -> bool {
        let is_reviewing = matches!(&self.activity, Activity::Review(it) if it.is_waiting());
        self.awaits_scramble || self.link.is_some() || self.preparation.is_some() || is_reviewing
    }
}
