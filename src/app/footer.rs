//! What a screen offers in the bottom row.

use super::action::{Action, Direction};

/// Some keys and what they do. A screen lists its most useful first, since the last give way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FooterItem {
    pub keys: FooterKeys,
    pub label: &'static str,
    pub click: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FooterKeys {
    /// The first key of each action, as the key map has them.
    Of(Vec<Action>),
    /// Keys that cannot be bound.
    Fixed(&'static str),
}

impl FooterItem {
    pub fn list(actions: &[(Action, &'static str)]) -> Vec<Self> {
        let item = |&(action, label)| Self {
            keys: FooterKeys::Of(vec![action]),
            label,
            click: Some(action),
        };
        actions.iter().map(item).collect()
    }

    pub fn group(actions: impl IntoIterator<Item = Action>, label: &'static str) -> Self {
        Self {
            keys: FooterKeys::Of(actions.into_iter().collect()),
            label,
            click: None,
        }
    }

    pub fn up_down(label: &'static str) -> Self {
        Self::group([Direction::Up, Direction::Down].map(Action::Cursor), label)
    }

    pub const fn fixed(keys: &'static str, label: &'static str, click: Option<Action>) -> Self {
        Self {
            keys: FooterKeys::Fixed(keys),
            label,
            click,
        }
    }

    pub fn followed_by(self, actions: &[(Action, &'static str)]) -> Vec<Self> {
        [vec![self], Self::list(actions)].concat()
    }
}
