//! What can lie over any tab and take its keys.

mod editor;

use super::action::Action;
use super::effect::Purpose;
use super::footer::FooterItem;
pub use editor::{Edited, Editor, LONGEST_LINE, command_name};

pub enum Overlay {
    Help { scroll: usize },
    Line(Editor),
    ConfirmClear,
    Copied(String),
}

impl Overlay {
    pub fn footer(&self) -> Vec<FooterItem> {
        use Action as A;
        match self {
            Self::Line(editor) => {
                let mut items = vec![
                    FooterItem::fixed("Enter", "accept", Some(A::Accept)),
                    FooterItem::fixed("Esc", "cancel", Some(A::Cancel)),
                ];
                if editor.purpose() == Purpose::Command {
                    items.push(FooterItem::fixed("Tab", "complete", None));
                    items.push(FooterItem::fixed("Up", "recall", None));
                }
                items
            }
            Self::Help { .. } => FooterItem::up_down("scroll")
                .followed_by(&[(A::Cancel, "close"), (A::Quit, "quit")]),
            Self::ConfirmClear => {
                FooterItem::list(&[(A::Accept, "clear it"), (A::Cancel, "keep it")])
            }
            Self::Copied(_) => FooterItem::list(&[(A::Cancel, "close")]),
        }
    }
}
