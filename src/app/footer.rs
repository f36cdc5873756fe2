//! What a screen offers in the bottom row.

use super::action::{Action, Direction};

/// Some keys and what they do. A screen lists its most useful first, since the last are dropped
/// when there is no room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FooterItem {
    pub keys: FooterKeys,
    pub label: String,
    pub click: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FooterKeys {
    /// The first key of each action, as the key map has them.
    Of(Vec<Action>),
    /// Keys that cannot be bound.
    Fixed(&'static str),
}

pub fn item(action: impl Into<Action>, label: String) -> FooterItem {
    let action = action.into();
    FooterItem {
        click: Some(action),
        ..group([action], label)
    }
}

pub fn group(actions: impl IntoIterator<Item: Into<Action>>, label: String) -> FooterItem {
    let keys = FooterKeys::Of(actions.into_iter().map(Into::into).collect());
    FooterItem {
        keys,
        label,
        click: None,
    }
}

pub fn up_down(label: String) -> FooterItem {
    group([Direction::Up, Direction::Down], label)
}

pub const fn fixed(keys: &'static str, label: String, click: Option<Action>) -> FooterItem {
    let keys = FooterKeys::Fixed(keys);
    FooterItem { keys, label, click }
}
