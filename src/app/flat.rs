//! The Flat tab.

use std::time::Instant;

use super::action::{Action, Amendment, Copied};
use super::context::{Context, Tone};
use super::footer::FooterItem;
use super::game::{self, Change, Game, Plan, Playable};
use super::keys::Scope;
use super::tab::{Guide, TabState};
use crate::history::{Changes, History};
use crate::notation::{self, NotationError};
use crate::puzzle::{FlatCube, FlatMove};
use crate::scramble::{FLAT_DISTANCES, ScrambleGenerator};
use crate::solve::solve_flat;
use crate::text::counted;

pub struct FlatTab {
    game: Game<FlatCube>,
    hint: Option<Plan<FlatCube>>,
    generator: ScrambleGenerator,
    /// How many moves from solved a scramble starts, unless that is left to chance.
    start_distance: Option<usize>,
    shows_distance: bool,
}

impl FlatTab {
    pub fn new(generator: ScrambleGenerator) -> Self {
        Self {
            game: Game::new(History::default()),
            hint: None,
            generator,
            start_distance: None,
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

    pub(super) fn resume(&mut self, game: Game<FlatCube>, start_distance: Option<usize>) {
        (self.game, self.start_distance) = (
            game,
            start_distance.filter(|it| FLAT_DISTANCES.contains(it)),
        );
    }

    pub const fn start_distance(&self) -> Option<usize> {
        self.start_distance
    }

    /// Leaving it to chance lies beyond both ends.
    fn change_start(&mut self, is_further: bool, context: &mut Context) {
        let wanted = match (self.start_distance, is_further) {
            (None, true) => *FLAT_DISTANCES.start(),
            (None, false) => *FLAT_DISTANCES.end(),
            (Some(distance), true) => distance + 1,
            (Some(distance), false) => distance - 1,
        };
        self.start_distance = FLAT_DISTANCES.contains(&wanted).then_some(wanted);
        let distance = self
            .start_distance
            .map_or("2 to 8".to_owned(), |it| it.to_string());
        let scramble = context.keys.label(Action::Scramble);
        context.say(
            Tone::Plain,
            format!("{scramble} now starts you {distance} moves from the goal"),
        );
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
            let history = self.game.history();
            let (moves, shortest) = (
                history.turns(),
                solve_flat(&history.anchor().position).len(),
            );
            let verdict = match shortest {
                0 => "!".to_owned(),
                _ if moves == shortest => ", and none could be shorter!".to_owned(),
                _ => format!("; {shortest} would do"),
            };
            context.say(
                Tone::Good,
                format!("Solved in {}{verdict}", counted(moves, "move")),
            );
            match moves == shortest {
                true => context.celebrate(),
                false => context.celebrate_first(),
            }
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
            A::Smaller | A::Larger => self.change_start(action == A::Larger, context),
            A::View => self.shows_distance ^= true,
            A::Scramble => {
                let scramble = match self.start_distance {
                    Some(distance) => self.generator.flat_at(distance),
                    None => self.generator.flat(),
                };
                let change = self.game.scramble(scramble);
                self.follow(&change, context);
            }
            A::Copy(Copied::Link) => context.refuse("Twizzle has no flat cube"),
            _ if !self.offers(action) && !matches!(action, A::Turn(_)) => {
                context.refuse("That is for the Cube tab")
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
        let mut items = self
            .game
            .footer(&context.keys, &[], &[(Action::View, "distance")]);
        items.insert(
            items.len() - 2,
            FooterItem::group([Action::Smaller, Action::Larger], "how far"),
        );
        items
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

    fn offers(&self, action: Action) -> bool {
        use Action as A;
        !matches!(
            action,
            A::Stages
                | A::Course(_)
                | A::Review
                | A::Tutor
                | A::Basics
                | A::HideMoves
                | A::Colors
                | A::Orbit(..)
                | A::OrbitHome
                | A::ShiftHand(..)
                | A::Amend(Amendment::Wide | Amendment::Innermost)
                | A::Copy(Copied::Link)
        ) && !matches!(action, A::Turn(mv) if self.game.position().keyed(mv).is_err())
    }

    fn guide(&self) -> Guide {
        Guide {
            title: "The flat cube",
            text: "Make the grid match the goal. A move pushes one border line along by a cell, and the cell \
                   that falls off comes back at the other end. The middle never moves, and no position is \
                   more than 8 moves from the goal.",
            meanings: &[
                (Action::Amend(Amendment::Prime), "push it the other way"),
                (Action::Amend(Amendment::Double), "push it twice"),
                (Action::View, "show the distance"),
                (Action::Smaller, "start nearer the goal"),
                (Action::Larger, "start further away"),
                (Action::Letters, "letters on the cells"),
            ],
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.finish_playback(context);
        self.game.pause();
    }
}
