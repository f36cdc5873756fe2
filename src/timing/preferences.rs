//! Choices that were made in the app, and are remembered from run to run.

use std::collections::HashMap;

use super::{Edit, Outbox};

#[derive(Default)]
pub struct Preferences {
    stored: HashMap<String, String>,
    /// This run's choices win, since the store may not have them yet.
    changed: HashMap<String, String>,
}

impl Preferences {
    pub fn get(&self, name: &str) -> Option<&str> {
        let value = self.changed.get(name).or_else(|| self.stored.get(name));
        value.map(String::as_str)
    }

    pub fn set(&mut self, name: &str, value: &str, outbox: &Outbox) {
        self.changed.insert(name.to_owned(), value.to_owned());
        outbox.save(Edit::SetPreference(name.to_owned(), value.to_owned()));
    }

    pub fn receive(&mut self, stored: HashMap<String, String>) {
        self.stored = stored;
    }
}
