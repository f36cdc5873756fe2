//! Opening, marking, deleting and replaying the solves of a session.

use std::time::{Duration, Instant};

use super::{Panel, TimerTab};
use crate::app::action::Action;
use crate::app::context::{Context, Tone};
use crate::app::effect::{Purpose, Request};
use crate::app::footer::FooterItem;
use crate::timing::{Penalty, SolveKey, Summary};

const LONGEST_FETCH: Duration = Duration::from_secs(3);

/// An action that needs the whole of a solve, which is on its way from the disk.
#[derive(Clone, Copy)]
pub struct Awaited {
    key: SolveKey,
    action: Action,
    pub deadline: Instant,
}

pub fn footer(key: SolveKey, context: &Context) -> Vec<FooterItem> {
    use Action as A;
    let mut actions = vec![(A::Cancel, "close")];
    if context
        .logbook
        .solve(key)
        .is_some_and(|it| !it.log.is_empty())
    {
        actions.push((A::Replay, "replay"));
    }
    actions.extend([
        (A::PlusTwo, "+2"),
        (A::Dnf, "DNF"),
        (A::Comment, "comment"),
        (A::Delete, "delete"),
    ]);
    FooterItem::list(&actions)
}

impl TimerTab {
    /// Takes an action in the panel of one solve.
    pub(super) fn act_on_solve(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::PlusTwo | Action::Dnf | Action::Cursor(_) => {
                self.act(action, context);
                self.act(Action::Accept, context);
            }
            Action::Comment | Action::Delete | Action::Replay => self.act(action, context),
            _ => {}
        }
    }

    pub(super) fn act_on_selected(
        &mut self,
        solve: Summary,
        action: Action,
        context: &mut Context,
    ) {
        let (logbook, key) = (&mut context.logbook, solve.key);
        let toggled = |penalty: Penalty| match solve.penalty == penalty {
            true => Penalty::None,
            false => penalty,
        };
        match action {
            Action::PlusTwo => logbook.set_penalty(key, toggled(Penalty::PlusTwo)),
            Action::Dnf => logbook.set_penalty(key, toggled(Penalty::Dnf)),
            Action::Accept | Action::Select(_) => {
                logbook.fetch(key);
                self.panel = Some(Panel::Solve(key));
            }
            Action::Delete => {
                logbook.delete(key);
                let undo = context.keys.label(Action::Undo);
                context.say(
                    Tone::Plain,
                    format!("Deleted {}: {undo} brings it back", solve.show()),
                );
            }
            Action::Comment | Action::Replay => {
                logbook.fetch(key);
                let deadline = context.now.instant + LONGEST_FETCH;
                self.awaited = Some(Awaited {
                    key,
                    action,
                    deadline,
                });
            }
            _ => context.refuse("That does nothing here"),
        }
    }

    pub(super) fn take_awaited(&mut self, context: &mut Context) {
        let Some(Awaited {
            key,
            action,
            deadline,
        }) = self.awaited
        else {
            return;
        };
        match context.logbook.solve(key).cloned() {
            None if context.now.instant < deadline => return,
            None => context.say(Tone::Bad, "That solve could not be read"),
            Some(solve) if action == Action::Comment => {
                context.request(Request::Edit(Purpose::Comment(key), solve.comment));
            }
            Some(solve) if solve.sized_replay().is_none() => {
                context.refuse("Only a solve of the virtual cube has moves to replay");
            }
            Some(solve) => context.request(Request::Replay(Box::new(solve))),
        }
        self.awaited = None;
    }

    pub(super) fn undo_delete(&mut self, context: &mut Context) {
        let Some(solve) = context.logbook.undo_delete() else {
            return context
                .refuse("Undo brings back a deleted solve. A mark goes with its own key");
        };
        let mut rows = context.logbook.table().rows().iter().rev();
        self.selected = rows.position(|row| row.key == solve.key).unwrap_or(0);
        context.say(Tone::Plain, format!("Brought back {}", solve.show()));
    }
}
