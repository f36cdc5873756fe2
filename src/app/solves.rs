//! Opening, marking, deleting and replaying the solves of a session.

use std::time::Duration;

use super::{Action, App, Line, Mode, Overlay, Purpose, Tab, Tone};
use crate::timing::{Penalty, Reply, Summary};

const PAUSE_BEFORE_REPLAY: Duration = Duration::from_millis(700);

impl App {
    /// Says whether the panel of one solve used the action.
    pub(super) fn act_on_solve(&mut self, action: Action) -> bool {
        match action {
            Action::Accept => {}
            Action::PlusTwo | Action::Dnf | Action::Cursor(_) => {
                self.act_on_timer(action);
                self.act_on_timer(Action::Accept);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn act_on_selected(&mut self, solve: Summary, action: Action) {
        let toggled = |penalty: Penalty| {
            if solve.penalty == penalty {
                Penalty::None
            } else {
                penalty
            }
        };
        match action {
            Action::PlusTwo => self
                .logbook
                .set_penalty(solve.key, toggled(Penalty::PlusTwo)),
            Action::Dnf => self.logbook.set_penalty(solve.key, toggled(Penalty::Dnf)),
            Action::Accept | Action::Select(_) => {
                self.logbook.fetch(solve.key);
                self.overlay = Some(Overlay::Solve(solve.key));
            }
            Action::Comment => {
                self.logbook.fetch(solve.key);
                let comment = self.logbook.solve(solve.key).map(|it| it.comment.as_str());
                let mut line = Line::new(Purpose::Comment(solve.key), comment.unwrap_or_default());
                line.awaits_comment = comment.is_none();
                self.overlay = Some(Overlay::Line(line));
            }
            Action::Delete => {
                self.logbook.delete(solve.key);
                self.keep_selection_in_list();
                let undo = self.keys.label(Action::Undo);
                self.say(
                    Tone::Plain,
                    format!("Deleted {}: {undo} brings it back", solve.show()),
                );
            }
            Action::Replay => {
                self.logbook.fetch(solve.key);
                self.timer.awaited_replay = Some(solve.key);
                self.start_replay();
            }
            _ => self.say(Tone::Quiet, "That does nothing here"),
        }
    }

    pub(super) fn undo_delete(&mut self) {
        let Some(solve) = self.logbook.undo_delete() else {
            return self.say(
                Tone::Quiet,
                "Undo brings back a deleted solve. A mark goes with its own key",
            );
        };
        let rows = self.logbook.table().rows();
        self.timer.selected = rows
            .iter()
            .rev()
            .position(|row| row.key == solve.key)
            .unwrap_or(0);
        self.say(Tone::Plain, format!("Brought back {}", solve.show()));
    }

    pub(super) fn receive_reply(&mut self, reply: Reply) {
        if let (Reply::Solve(key, solve), Some(Overlay::Line(line))) = (&reply, &mut self.overlay)
            && line.purpose == Purpose::Comment(*key)
            && line.awaits_comment
        {
            *line = Line::new(line.purpose, &(solve.comment.clone() + line.input.value()));
        }
        self.logbook.receive(reply);
        self.keep_selection_in_list();
        self.start_replay();
    }

    fn keep_selection_in_list(&mut self) {
        let last = self.logbook.table().rows().len().saturating_sub(1);
        self.timer.selected = self.timer.selected.min(last);
    }

    /// Starts the replay that was asked for, once its solve is at hand.
    fn start_replay(&mut self) {
        let Some(solve) = self
            .timer
            .awaited_replay
            .and_then(|key| self.logbook.solve(key))
        else {
            return;
        };
        let awaited = self.timer.awaited_replay.take();
        let (time, Some((scramble, log))) = (solve.show(), solve.replay()) else {
            return self.say(
                Tone::Quiet,
                "Only a solve of the virtual cube has moves to replay",
            );
        };
        self.show_tab(Tab::Cube);
        self.set_mode(Mode::Play);
        let change = self.cube.scramble(scramble);
        self.after_cube(&change);
        self.cube
            .lay(&log.iter().map(|timed| timed.mv).collect::<Vec<_>>().into());
        let start = self.now.instant + PAUSE_BEFORE_REPLAY;
        self.cube.replay(&log, start);
        self.replay = awaited.map(|key| (key, start));
        let undo = self.keys.label(Action::Undo);
        self.say(
            Tone::Plain,
            format!("Replaying {time} at its real pace: {undo} twice brings your game back"),
        );
    }
}
