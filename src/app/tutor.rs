//! The tutor: its pages on notation, and following a lesson.

use std::time::Duration;

use super::game::{Change, Pace};
use super::{Action, Amendment, App, Game, Mode, Plan, Standing, Tab, Tone, Viewpoint, direction};
use crate::history::History;
use crate::notation::Algorithm;
use crate::puzzle::geometry::face_of;
use crate::puzzle::{Cube, Move, Puzzle, PuzzleMove};
use crate::tutor::{self, Page, Step, notation_pages};

/// Slow enough to read each move's name while it turns.
const DEMO_BEAT: Duration = Duration::from_millis(1100);

/// A page on notation, with a cube of its own so that the user's stays as it is.
pub struct Basics {
    pub index: usize,
    pub page: &'static Page,
    pub demo: Game<Cube>,
}

pub struct Lesson {
    steps: Vec<Step>,
    /// The moves of all the steps.
    pub plan: Plan<Cube>,
    /// The history's cursor when the lesson was planned.
    began_at: usize,
    /// The step whose hidden moves were asked for.
    revealed: Option<usize>,
    /// The step, and the rotations made in it, when the camera was last aimed.
    aimed_at: Option<(usize, usize)>,
}

/// The step in hand.
pub struct Progress<'a> {
    pub index: usize,
    pub step: &'a Step,
    /// How many of its moves have been made.
    pub done: usize,
    /// Whether it is the first step of its stage, leaving aside one that only turns the cube.
    pub opens_stage: bool,
}

impl Basics {
    pub fn advance(&mut self, pace: Pace) {
        self.demo.play_due(Pace {
            beat: DEMO_BEAT,
            ..pace
        });
        self.demo.motion.advance(pace.now);
    }
}

impl Lesson {
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Where the learner is, unless the lesson is over.
    pub fn progress(&self) -> Option<Progress<'_>> {
        let mut done = self.plan.done();
        for (index, step) in self.steps.iter().enumerate() {
            match done.checked_sub(step.moves().count()) {
                Some(rest) => done = rest,
                None => {
                    let is_work =
                        |it: &Step| it.stage == step.stage && !it.moves().all(Move::is_rotation);
                    let opens_stage = self.steps.iter().position(is_work) == Some(index);
                    return Some(Progress {
                        index,
                        step,
                        done,
                        opens_stage,
                    });
                }
            }
        }
        None
    }

    /// A step that only turns the whole cube has nothing to work out.
    pub fn is_revealed(&self) -> bool {
        let is_shown = |it: Progress| {
            Some(it.index) == self.revealed || it.step.moves().all(Move::is_rotation)
        };
        self.progress().is_none_or(is_shown)
    }

    /// The stickers of the step's piece, and of its destination, as the cube lies now.
    /// `pending` is a move that was typed and awaits its amendment.
    pub fn marked(&self, pending: Option<Move>) -> [Vec<usize>; 2] {
        let Some(Progress { step, done, .. }) = self.progress() else {
            return Default::default();
        };
        let made = || step.moves().take(done).chain(pending);
        let carried = |&at: &usize| made().fold(at, |at, mv| mv.destination(at));
        let turned = |&at: &usize| {
            made()
                .filter(|mv| mv.is_rotation())
                .fold(at, |at, mv| mv.destination(at))
        };
        [
            step.piece.iter().map(carried).collect(),
            step.destination.iter().map(turned).collect(),
        ]
    }

    /// At a new step and after a rotation, a view of the front that also shows the marked pieces.
    pub fn take_new_viewpoint(&mut self, current: Viewpoint) -> Option<Viewpoint> {
        let moment = self.progress().map_or((self.steps.len(), 0), |it| {
            (
                it.index,
                it.step
                    .moves()
                    .take(it.done)
                    .filter(|mv| mv.is_rotation())
                    .count(),
            )
        });
        if self.aimed_at.replace(moment) == Some(moment) {
            return None;
        }
        let marked = self.marked(None);
        let pieces_hidden = |view: &Viewpoint| {
            let faces_us = |&at: &usize| (view.rotation() * direction(face_of(at))).z > 0.3;
            marked
                .each_ref()
                .map(|it| !it.is_empty() && !it.iter().any(faces_us))
        };
        let Viewpoint { facing, yaw, pitch } = Viewpoint::HOME;
        let others = [(-yaw, pitch), (yaw, -pitch), (-yaw, -pitch)];
        let others = others.map(|(yaw, pitch)| Viewpoint { facing, yaw, pitch });
        [Viewpoint::HOME, current]
            .into_iter()
            .chain(others)
            .min_by_key(pieces_hidden)
    }
}

impl App {
    pub fn is_tutoring(&self) -> bool {
        self.tab == Tab::Cube && matches!(self.mode, Mode::Basics(_) | Mode::Lesson(_))
    }

    pub(super) fn open_basics(&mut self, index: usize) {
        let mut pages = notation_pages().iter();
        let earlier = pages
            .by_ref()
            .take(index)
            .flat_map(|page| page.moves.iter().copied())
            .collect();
        let Some(page) = pages.next() else {
            return self.start_lesson();
        };
        self.make_way_for_tutor();
        let mut demo = Game::new(History::set_up(earlier));
        demo.lay(&page.moves.clone().into());
        let soon = Pace {
            now: self.now.instant + DEMO_BEAT / 2,
            ..self.pace()
        };
        // A page without moves has nothing to play.
        let _ = demo.act(Action::Play, soon);
        self.set_mode(Mode::Basics(Box::new(Basics { index, page, demo })));
    }

    pub(super) fn act_on_basics(&mut self, action: Action) {
        let pace = self.pace();
        let Mode::Basics(basics) = &mut self.mode else {
            return;
        };
        let index = basics.index;
        match action {
            Action::Solve | Action::Forward => self.open_basics(index + 1),
            Action::Back => self.open_basics(index.saturating_sub(1)),
            Action::Start | Action::Basics => self.open_basics(0),
            Action::Play | Action::Reset => self.open_basics(index),
            Action::End | Action::Tutor => self.start_lesson(),
            Action::Cancel => self.set_mode(Mode::Play),
            Action::View | Action::Letters | Action::OrbitHome | Action::Colors => {
                self.act_on_puzzle(action)
            }
            Action::Scramble => {
                self.start_lesson();
                self.scramble_cube();
            }
            _ => {
                if let Err(refusal) = basics.demo.act(action, pace) {
                    self.say(Tone::Quiet, refusal);
                }
            }
        }
    }

    /// Plans a lesson from the cube as it is.
    pub(super) fn start_lesson(&mut self) {
        self.make_way_for_tutor();
        self.has_read_basics = true;
        let cube = self.cube.position();
        let lesson = match tutor::plan(&cube, self.hold) {
            Ok(lesson) => lesson,
            Err(impossible) => {
                self.set_mode(Mode::Play);
                return self.say(Tone::Bad, impossible.describe(self.hold));
            }
        };
        self.mode = Mode::Lesson(Box::new(Lesson {
            plan: Plan::new(cube, lesson.moves().collect()),
            steps: lesson.steps,
            began_at: self.cube.history.cursor(),
            revealed: None,
            aimed_at: None,
        }));
    }

    fn make_way_for_tutor(&mut self) {
        self.accept_help();
        self.stop_search();
        self.cube.hint = None;
        if !matches!(self.mode, Mode::Lesson(_)) {
            self.cube.playback = None;
        }
    }

    pub(super) fn act_on_lesson(&mut self, action: Action) {
        let Mode::Lesson(lesson) = &mut self.mode else {
            return;
        };
        let is_playing = self.cube.playback.is_some();
        match action {
            Action::Tutor | Action::Cancel => {
                self.land();
                self.set_mode(Mode::Play);
            }
            Action::HideMoves => {
                self.hides_moves ^= true;
                lesson.revealed = None;
            }
            Action::Hint => lesson.revealed = lesson.progress().map(|it| it.index),
            Action::Solve if is_playing => {
                self.land();
                self.cube.playback = None;
            }
            Action::Solve if lesson.plan.standing() == Standing::Astray => self.start_lesson(),
            Action::Solve | Action::Play if !is_playing => self.play_step(),
            _ => self.act_on_puzzle(action),
        }
    }

    fn play_step(&mut self) {
        let Mode::Lesson(lesson) = &self.mode else {
            return;
        };
        let (Some(progress), standing) = (lesson.progress(), lesson.plan.standing()) else {
            return self.act_on_puzzle(Action::Hint);
        };
        let moves: Vec<Move> = progress.step.moves().skip(progress.done).collect();
        let algorithm = Algorithm::commented(moves, &progress.step.title);
        match standing {
            Standing::Astray => return,
            Standing::Pending(_) => self.act_on_puzzle(Action::Undo),
            Standing::Following => {}
        }
        let change = self.cube.enter(&algorithm, self.pace());
        self.after_cube(&change);
    }

    pub(super) fn follow_lesson(&mut self, change: &Change<Move>, amendments: &[Amendment]) {
        let Mode::Lesson(lesson) = &mut self.mode else {
            return;
        };
        let cube = self.cube.position();
        lesson.plan.follow(cube, self.cube.typed, amendments);
        // None of these is a wrong move, so the tutor takes up the new position unasked.
        let is_new_start = *change == Change::Jumped
            || self.cube.history.cursor() < lesson.began_at
            || lesson.progress().is_none()
            || cube.is_solved()
            || self.hides_moves && self.cube.typed.is_some_and(|(_, mv)| mv.is_rotation());
        if is_new_start && lesson.plan.standing() == Standing::Astray {
            self.start_lesson();
        }
    }
}
