//! What can open over the Timer.

use super::average::Average;
use super::memo::MemoPanel;
use super::report::Report;
use super::session_list::SessionList;
use crate::app::action::*;
use crate::app::footer::{FooterItem, group, item, up_down};
use crate::app::keys::Scope;
use crate::app::selection::Selection;
use crate::language::tr;
use crate::timing::{SessionKey, Solve, SolveKey};

pub enum Panel {
    Sessions(SessionList),
    /// With the list that it goes back to.
    ConfirmDelete(SessionKey, SessionList),
    /// The list of sessions, in which one is chosen to take some solves.
    Destination(Moving, SessionList),
    Events(SessionKey, Selection),
    /// All that is known of the chosen solve.
    Solve,
    Average(Average),
    Report(Report),
    /// The chart, with one of the personal bests chosen.
    Progress(Selection),
    /// The bests of every event.
    Bests(Selection),
    Memo(Box<MemoPanel>),
}

/// What is to go into another session.
#[derive(Clone, Copy)]
pub enum Moving {
    Solve(SolveKey),
    Session(SessionKey),
}

impl Panel {
    pub(super) fn is_searching(&self) -> bool {
        matches!(self, Self::Sessions(list) | Self::Destination(_, list) if list.query().is_some())
    }

    pub(super) fn scope(&self) -> Scope {
        match self {
            _ if self.is_searching() => Scope::Dialog,
            Self::Sessions(_) => Scope::SessionList,
            Self::ConfirmDelete(..) | Self::Bests(_) => Scope::Dialog,
            Self::Destination(..) => Scope::Destination,
            Self::Memo(_) => Scope::Paint,
            Self::Events(..) => Scope::EventList,
            Self::Solve => Scope::SolveDetails,
            Self::Average(_) => Scope::Average,
            Self::Report(_) => Scope::Report,
            Self::Progress(_) => Scope::Progress,
        }
    }

    /// The panel that shows again when this one is closed.
    pub(super) fn parent(mut self) -> Option<Self> {
        if let Self::Sessions(list) | Self::Destination(_, list) = &mut self
            && list.end_search()
        {
            return Some(self);
        }
        match self {
            Self::ConfirmDelete(_, list) => Some(Self::Sessions(list)),
            Self::Average(average) => average.opened_from.map(Self::Progress),
            _ => None,
        }
    }

    pub(super) fn footer(&self, chosen: Option<&Solve>) -> Vec<FooterItem> {
        let close = item(TabAction::Cancel, tr!("close"));
        let search = item(SessionAction::Search, tr!("search"));
        let accept = |label| item(ListAction::Accept, label);
        match self {
            _ if self.is_searching() => vec![
                up_down(tr!("choose")),
                accept(tr!("accept")),
                item(TabAction::Cancel, tr!("show them all")),
            ],
            Self::Sessions(_) => vec![
                accept(tr!("open")),
                search,
                item(SessionAction::New, tr!("add")),
                item(SessionAction::Rename, tr!("rename")),
                item(SessionAction::ChooseEvent, tr!("event")),
                item(SessionAction::Merge, tr!("merge")),
                item(SessionAction::Delete, tr!("delete")),
                item(SessionAction::SwitchKind, tr!("real/virtual")),
                group([-1, 1].map(SessionAction::Reorder), tr!("order")),
                item(TabAction::Undo, tr!("undo")),
                close,
            ],
            Self::ConfirmDelete(..) => vec![
                accept(tr!("delete it")),
                item(TabAction::Cancel, tr!("keep it")),
            ],
            Self::Destination(..) => {
                vec![up_down(tr!("choose")), accept(tr!("accept")), search, close]
            }
            Self::Events(..) => vec![up_down(tr!("choose")), accept(tr!("accept")), close],
            Self::Bests(_) => vec![
                up_down(tr!("choose")),
                accept(tr!("the session with the best single")),
                close,
            ],
            Self::Memo(_) => MemoPanel::footer(),
            Self::Solve => {
                let mut items = vec![close];
                if chosen.is_some_and(|it| !it.log.is_empty()) {
                    items.push(item(SolveAction::Replay, tr!("replay")));
                    items.push(item(SolveAction::Review, tr!("review")));
                }
                items.extend([
                    item(SolveAction::PlusTwo, "+2".to_owned()),
                    item(SolveAction::Dnf, "DNF".to_owned()),
                    item(SolveAction::EditTime, tr!("time")),
                    item(SolveAction::Comment, tr!("comment")),
                    item(SolveAction::Delete, tr!("delete")),
                    item(SolveAction::Move, tr!("move")),
                    item(TimerAction::OpenAverage, tr!("averages")),
                ]);
                items
            }
            Self::Average(average) => vec![
                group(
                    [AverageAction::Shorter, AverageAction::Longer],
                    tr!("average"),
                ),
                match average.is_best() {
                    true => item(AverageAction::ToggleBest, tr!("the chosen solve's")),
                    false => item(AverageAction::ToggleBest, tr!("the best")),
                },
                item(AverageAction::Copy, tr!("copy")),
                close,
                up_down(tr!("scroll")),
            ],
            Self::Report(report) => report.footer(),
            Self::Progress(_) => vec![
                up_down(tr!("personal best")),
                accept(tr!("its solves")),
                close,
            ],
        }
    }
}
