//! The actions of the Cube and Flat tabs, and what follows from a change of position.

use std::time::Duration;

use super::game::{Change, Pace};
use super::playback::SPEEDS;
use super::timer::ABANDONED;
use super::{Action, Amendment, App, Game, Mode, Overlay, Playable, Tab, Tone, Viewpoint};
use crate::config::View;
use crate::notation::{self, NotationError};
use crate::puzzle::{Cube, FlatCube, FlatMove, Move};
use crate::text::counted;

impl App {
    pub(super) fn pace(&self) -> Pace {
        Pace {
            now: self.now.instant,
            turn: self.settings.animation.turn(),
            beat: Duration::from_secs_f32(1.0 / self.speed()),
        }
    }

    pub(super) fn act_on_puzzle(&mut self, action: Action) {
        use Action as A;
        let is_flat = self.tab == Tab::Flat;
        if matches!(
            action,
            A::Turn(_)
                | A::Scramble
                | A::Reset
                | A::Hint
                | A::Solve
                | A::Tutor
                | A::Basics
                | A::Colors
                | A::Rewrite(_)
                | A::Branch
                | A::Clear
                | A::Copy(_)
        ) {
            self.land();
        }
        match action {
            A::Faster | A::Slower => self.change_speed(action == A::Faster),
            A::Letters => self.settings.letters ^= true,
            A::Hint => self.hint(),
            A::Solve => self.solve(),
            A::Clear => self.overlay = Some(Overlay::ConfirmClear),
            A::Copy(what) => self.copy(what),
            A::Cancel => self.cancel(),
            A::View if is_flat => self.shows_distance ^= true,
            A::Scramble if is_flat => {
                let change = self.flat.scramble(self.flat_scrambler.flat());
                self.after_flat(&change);
            }
            A::Tutor | A::Basics | A::HideMoves | A::Colors | A::Orbit(..) | A::OrbitHome
                if is_flat =>
            {
                self.say(Tone::Quiet, "That is for the Cube tab");
            }
            _ if is_flat => match self.flat.act(action, self.pace()) {
                Ok(change) => self.after_flat(&change),
                Err(refusal) => self.say(Tone::Quiet, refusal),
            },
            A::View => self.next_view(),
            A::OrbitHome => self.swing_to(Viewpoint::HOME),
            A::Scramble => self.scramble_cube(),
            A::Tutor if self.has_read_basics => self.start_lesson(),
            A::Tutor | A::Basics => self.open_basics(0),
            A::Colors => self.open_painter(),
            A::Play if self.search.play_when_laid() => {}
            _ => match self.cube.act(action, self.pace()) {
                Ok(change) => self.after_cube(&change),
                Err(refusal) => self.say(Tone::Quiet, refusal),
            },
        }
    }

    /// Reads an algorithm for the puzzle in front, and plays it.
    pub(super) fn enter_algorithm(&mut self, text: &str) -> Result<(), NotationError> {
        let pace = self.pace();
        if self.tab == Tab::Flat {
            let algorithm = notation::read::<FlatCube>(text)?;
            if self.make_way_for(algorithm.moves().len()) {
                let change = self.flat.enter(&algorithm, pace);
                self.after_flat(&change);
            }
        } else {
            let algorithm = notation::read::<Cube>(text)?;
            if self.make_way_for(algorithm.moves().len()) {
                self.accept_help();
                let change = self.cube.enter(&algorithm, pace);
                self.after_cube(&change);
            }
        }
        Ok(())
    }

    /// Says whether so many moves can be played now.
    fn make_way_for(&mut self, moves: usize) -> bool {
        let refusal = match (self.tab, &self.mode) {
            _ if moves == 0 => "There are no moves in that",
            (Tab::Timer, _) => "Moves are for the Cube and Flat tabs",
            (Tab::Cube, Mode::Paint | Mode::Basics(_)) => "Moves cannot be played here",
            _ => {
                self.land();
                return true;
            }
        };
        self.say(Tone::Quiet, refusal);
        false
    }

    pub(super) fn clear_history(&mut self) {
        if self.tab == Tab::Flat {
            let change = self.flat.clear();
            self.after_flat(&change);
        } else {
            let change = self.cube.clear();
            self.after_cube(&change);
        }
        self.say(Tone::Plain, "The history is cleared");
    }

    /// Finishes any algorithm that was entered and is still playing.
    pub fn land(&mut self) {
        let (cube, flat) = (self.cube.land(self.pace()), self.flat.land(self.pace()));
        if cube != Change::None {
            self.after_cube(&cube);
        }
        self.after_flat(&flat);
    }

    pub(super) fn play_due_moves(&mut self) {
        let pace = self.pace();
        while let Some(change) = self.cube.play_due(pace) {
            self.after_cube(&change);
        }
        while let Some(change) = self.flat.play_due(pace) {
            self.after_flat(&change);
        }
        if let Mode::Basics(basics) = &mut self.mode {
            basics.advance(pace);
        }
    }

    /// Everything that watches the cube hears of a change here.
    pub(super) fn after_cube(&mut self, change: &Change<Move>) {
        self.stop_search();
        if *change == Change::None {
            return;
        }
        let amendments = self.amendments();
        if self.cube.is_victory(change) {
            self.celebrate(self.cube.history.turns());
        }
        self.time_change(change);
        self.follow_replay();
        follow_hint(&mut self.cube, &amendments);
        self.shorten_hint();
        self.follow_lesson(change, &amendments);
    }

    pub(super) fn after_flat(&mut self, change: &Change<FlatMove>) {
        if self.flat.is_victory(change) {
            self.celebrate(self.flat.history.turns());
        }
        let amendments = self.amendments();
        follow_hint(&mut self.flat, &amendments);
    }

    /// The amendments within reach. A half turn always is, as a second quarter turn.
    fn amendments(&self) -> Vec<Amendment> {
        let is_in_reach =
            |&it: &Amendment| it == Amendment::Double || self.keys.key(Action::Amend(it)).is_some();
        Amendment::ALL.into_iter().filter(is_in_reach).collect()
    }

    fn celebrate(&mut self, turns: usize) {
        self.say(Tone::Good, format!("Solved in {}!", counted(turns, "move")));
        if !self.pace().turn.is_zero() {
            self.celebrating_since = Some(self.now.instant);
        }
    }

    fn cancel(&mut self) {
        self.land();
        if self.tab == Tab::Flat {
            (self.flat.playback, self.flat.hint) = (None, None);
            return;
        }
        (self.cube.playback, self.cube.hint) = (None, None);
        self.stop_search();
        if self.attempt.take().is_some() {
            self.say(Tone::Plain, ABANDONED);
        }
    }

    fn change_speed(&mut self, is_faster: bool) {
        let wanted = if is_faster {
            self.speed + 1
        } else {
            self.speed.saturating_sub(1)
        };
        self.speed = wanted.min(SPEEDS.len() - 1);
        let noun = if self.speed() == 1.0 { "move" } else { "moves" };
        self.say(
            Tone::Plain,
            format!("Playback at {} {noun} a second", self.speed()),
        );
    }

    fn next_view(&mut self) {
        if !self.can_draw_solid() {
            return self.say(
                Tone::Quiet,
                "The 3D view needs 256 colours and block characters",
            );
        }
        let (view, name) = match self.settings.view {
            View::Both => (View::Net, "The net alone"),
            View::Net => (View::Solid, "The 3D cube alone"),
            View::Solid => (View::Both, "The net and the 3D cube, where both fit"),
        };
        self.settings.view = view;
        self.say(Tone::Quiet, name);
    }
}

fn follow_hint<P: Playable>(game: &mut Game<P>, amendments: &[Amendment]) {
    let position = game.position();
    game.hint.take_if(|_| position.is_solved());
    if let Some(hint) = &mut game.hint {
        hint.follow(position, game.typed, amendments);
    }
}
