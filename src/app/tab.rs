//! What the app needs of a tab in order to route to it.

use std::time::Instant;

use super::action::Action;
use super::context::Context;
use super::effect::{Input, Purpose};
use super::footer::FooterItem;
use super::keys::Scope;
use crate::notation::NotationError;

/// What the help says of a screen before its usual keys.
#[derive(Default)]
pub struct Guide {
    pub title: &'static str,
    pub text: &'static str,
    /// The actions that mean something else here.
    pub meanings: &'static [(Action, &'static str)],
}

pub trait TabState {
    /// Whose keys are in force.
    fn scope(&self) -> Scope;

    fn update(&mut self, action: Action, context: &mut Context);

    /// Lets time pass and takes the answers of its tasks, whether or not the tab is in front.
    fn advance(&mut self, context: &mut Context);

    /// When the screen next changes by itself. While something moves, that is at once.
    fn next_change(&self, context: &Context) -> Option<Instant>;

    fn footer(&self, context: &Context) -> Vec<FooterItem>;

    /// Takes what was pasted, or typed after `:` and is no command.
    fn take_text(&mut self, text: &str, context: &mut Context) -> Result<(), NotationError>;

    fn enter(&mut self, _: &mut Context) {}

    fn leave(&mut self, _: &mut Context) {}

    /// Sees an input that arrived at `at` before the key map does, and says whether it took it.
    fn intercept(&mut self, _: &Input, _at: Instant, _: &mut Context) -> bool {
        false
    }

    /// Takes a line that the tab asked for, or says what is wrong with it.
    fn submit(&mut self, _: Purpose, _text: &str, _: &mut Context) -> Result<(), String> {
        Ok(())
    }

    /// Whether the last key still awaits a worker or the disk, so that later ones must queue.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Whether a clock or a panel has the keys, and the footer to itself.
    fn is_modal(&self) -> bool {
        false
    }

    /// Whether key releases are wanted. Asking for them can break the typing of Korean.
    fn wants_releases(&self) -> bool {
        false
    }

    fn guide(&self) -> Guide {
        Guide::default()
    }

    /// Whether the help and the `:` line should list an action of the tab's scope.
    fn offers(&self, _: Action) -> bool {
        true
    }
}
