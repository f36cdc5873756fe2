//! The Flat tab.

use std::time::Instant;

use super::action::{Action, Copied};
use super::context::{Context, Tone};
use super::footer::FooterItem;
use super::game::{self, Change, Game, Plan};
use super::keys::Scope;
use super::tab::TabState;
use crate::history::{Changes, History};
use crate::notation::{self, NotationError};
use crate::puzzle::{FlatCube, FlatMove};
use crate::solve::{Scrambler, solve_flat};
use crate::text::counted;

pub struct FlatTab {
    game: Game<FlatCube>,
    hint: Option<Plan<FlatCube>>,
    scrambler: Scrambler,
    shows_distance: bool,
}

impl FlatTab {
    pub fn new(scrambler: Scrambler) -> Self {
        Self {
            game: Game::new(History::default()),
            hint: None,
            scrambler,
            shows_distance: false,
        }
    }

    pub const fn game(&self) -> &Game<FlatCube> {
        &self.game
    }

    pub const fn hint(&self) -> Option<&Plan<FlatCube>> {
        self.hint.as_ref()
    }

    /// How many moves away the goal is, if the player has asked to know.
    pub fn distance(&self) -> Option<usize> {
        let distance = || solve_flat(self.game.position()).len();
        self.shows_distance.then(distance)
    }

    pub(super) fn resume(&mut self, game: Game<FlatCube>) {
        self.game = game;
    }

    pub(super) fn take_changes(&mut self) -> Option<Changes> {
        self.game.take_changes()
    }

    fn finish_playback(&mut self, context: &mut Context) {
        let change = self.game.finish_playback(context.pace());
        self.follow(&change, context);
    }

    fn follow(&mut self, change: &Change<FlatMove>, context: &mut Context) {
        if self.game.is_victory(change) {
            let moves = counted(self.game.history().turns(), "move");
            context.say(Tone::Good, format!("Solved in {moves}!"));
            context.celebrate();
        }
        self.game.follow_hint(&mut self.hint, change, &context.keys);
    }
}

impl TabState for FlatTab {
    fn scope(&self) -> Scope {
        Scope::Play
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        use Action as A;
        if game::comes_after_playback(action) {
            self.finish_playback(context);
        }
        let flat = *self.game.position();
        match action {
            A::Hint | A::Solve if self.game.refuse_if_solved(context) => {}
            A::Hint => {
                self.hint.take_if(|hint| hint.next().is_none());
                self.hint
                    .get_or_insert_with(|| Plan::new(flat, solve_flat(&flat)));
                self.game.pause();
            }
            A::Solve => {
                self.hint = None;
                self.game.lay(&solve_flat(&flat).into());
                self.game.announce_solution(context);
            }
            A::Cancel => {
                self.hint = None;
                self.game.pause();
            }
            A::View => self.shows_distance ^= true,
            A::Scramble => {
                let change = self.game.scramble(self.scrambler.flat());
                self.follow(&change, context);
            }
            A::Copy(Copied::Link) => context.refuse("Twizzle has no flat cube"),
            A::Tutor | A::Basics | A::HideMoves | A::Colors | A::Orbit(..) | A::OrbitHome => {
                context.refuse("That is for the Cube tab");
            }
            _ => {
                if let Some(change) = self.game.act(action, context) {
                    self.follow(&change, context);
                }
            }
        }
    }

    fn advance(&mut self, context: &mut Context) {
        while let Some(change) = self.game.play_due(context.pace()) {
            self.follow(&change, context);
        }
    }

    fn next_change(&self, context: &Context) -> Option<Instant> {
        self.game.next_change(context.now.instant)
    }

    fn footer(&self, context: &Context) -> Vec<FooterItem> {
        self.game
            .footer(&context.keys, &[], &[(Action::View, "distance")])
    }

    fn take_text(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError> {
        let algorithm = notation::read::<FlatCube>(text)?;
        if algorithm.moves().is_empty() {
            context.refuse(game::NO_MOVES);
        } else {
            self.finish_playback(context);
            let change = self.game.enter(&algorithm, context.pace());
            self.follow(&change, context);
        }
        Ok(())
    }

    fn leave(&mut self, context: &mut Context) {
        self.finish_playback(context);
        self.game.pause();
    }
}
