//! What can open over the Timer. A key that a panel has no use for does nothing.

use crate::app::action::{Action as A, Direction};

use crate::app::context::Context;
use crate::app::footer::FooterItem;
use crate::timing::{Measure, SessionKey, SolveKey};

#[derive(Clone, Copy)]
pub enum Panel {
    Sessions {
        selected: usize,
    },
    ConfirmDelete {
        selected: usize,
    },
    /// The list of sessions, in which one is chosen to take some solves.
    Destination {
        cargo: Cargo,
        selected: usize,
    },
    Events {
        session: SessionKey,
        selected: usize,
    },
    Solve(SolveKey),
    Average(Average),
    /// With one of the costly cases chosen.
    Report {
        selected: usize,
    },
    /// The chart, with one of the personal bests chosen.
    Progress {
        selected: usize,
    },
}

/// What is to go into another session.
#[derive(Clone, Copy)]
pub enum Cargo {
    Solve(SolveKey),
    Session(SessionKey),
}

/// One figure as the list of its solves.
#[derive(Clone, Copy)]
pub struct Average {
    pub measure: Measure,
    /// The place of its last solve, unless it is the session's best.
    pub end: Option<usize>,
    pub scroll: usize,
    /// The personal best that it was opened from.
    pub(super) came_from: Option<usize>,
}

impl Panel {
    pub fn footer(self, context: &Context) -> Vec<FooterItem> {
        let close = (A::Cancel, "close");
        match self {
            Self::Sessions { .. } => {
                let mut items = FooterItem::list(&[
                    (A::Accept, "open"),
                    (A::NewSession, "add"),
                    (A::RenameSession, "rename"),
                    (A::ChooseEvent, "event"),
                    (A::Move, "merge"),
                    (A::Delete, "delete"),
                    (A::SwitchKind, "real/virtual"),
                ]);
                items.push(FooterItem::group([-1, 1].map(A::Reorder), "order"));
                items.extend(FooterItem::list(&[(A::Undo, "undo"), close]));
                items
            }
            Self::ConfirmDelete { .. } => {
                FooterItem::list(&[(A::Accept, "delete it"), (A::Cancel, "keep it")])
            }
            Self::Destination { .. } | Self::Events { .. } => {
                FooterItem::up_down("choose").followed_by(&[(A::Accept, "accept"), close])
            }
            Self::Solve(key) => {
                let mut actions = vec![close];
                if context
                    .logbook
                    .solve(key)
                    .is_some_and(|it| !it.log.is_empty())
                {
                    actions.extend([(A::Replay, "replay"), (A::ReviewSolve, "review")]);
                }
                actions.extend([
                    (A::PlusTwo, "+2"),
                    (A::Dnf, "DNF"),
                    (A::EditTime, "time"),
                    (A::Comment, "comment"),
                    (A::Delete, "delete"),
                    (A::Move, "move"),
                    (A::Average, "averages"),
                ]);
                FooterItem::list(&actions)
            }
            Self::Average(average) => {
                let other = if average.end.is_some() {
                    "the best"
                } else {
                    "the chosen solve's"
                };
                let sideways = [Direction::Left, Direction::Right].map(A::Cursor);
                let mut items = FooterItem::group(sideways, "average").followed_by(&[
                    (A::Average, other),
                    (A::CopyTimes, "copy"),
                    close,
                ]);
                items.push(FooterItem::up_down("scroll"));
                items
            }
            Self::Report { .. } => {
                FooterItem::up_down("case").followed_by(&[(A::Accept, "drill it"), close])
            }
            Self::Progress { .. } => FooterItem::up_down("personal best")
                .followed_by(&[(A::Accept, "its solves"), close]),
        }
    }
}
