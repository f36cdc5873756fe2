//! What the app needs of a tab in order to route to it.

use std::time::Instant;

use super::action::Action;
use super::context::Context;
use super::effect::{Input, Prompt};
use super::footer::FooterItem;
use super::keys::Scope;
use crate::notation::NotationError;
use crate::smart_cube::CubeEvent;

pub trait TabState {
    /// Which of the tab's screens is showing.
    fn scope(&self, context: &Context) -> Scope;

    /// Gets only the actions that its scope offers.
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

    /// Asks the store again for what the tab shows, since the data file has changed.
    fn reload(&mut self, _: &mut Context) {}

    /// Sees an input before the key map does, and says whether it used it.
    fn intercept(&mut self, _: &Input, _arrived_at: Instant, _: &mut Context) -> bool {
        false
    }

    /// Sees what the smart cube does while the tab is in front. The context has its new position.
    fn follow_smart_cube(&mut self, _: &CubeEvent, _arrived_at: Instant, _: &mut Context) {}

    /// Takes the answer to a prompt that the tab opened, or says what is wrong with it.
    fn submit(&mut self, _: Prompt, _text: &str, _: &mut Context) -> Result<(), String> {
        Ok(())
    }

    /// Whether the last key still needs a job or the disk, so that later keys must wait.
    fn is_waiting(&self, _: &Context) -> bool {
        false
    }

    /// Warns the user if quitting now, with the game not saved, would lose their work.
    fn warn_of_loss(&mut self, _: &mut Context) -> bool {
        false
    }

    /// Whether a clock or a panel has all the keys, so that the footer shows no help and no quit.
    fn is_modal(&self) -> bool {
        false
    }

    /// Whether key releases are wanted. Asking for them can break the typing of Korean.
    fn wants_releases(&self) -> bool {
        false
    }
}
