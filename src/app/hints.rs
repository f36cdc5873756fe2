//! Hints and whole solutions. The cube's come from a search on another thread.

use super::{Action, App, Effect, Plan, Standing, Tab, Tone};
use crate::puzzle::{Cube, Move, Puzzle};
use crate::solve::solve_flat;
use crate::text::counted;

#[derive(Default)]
pub struct Search {
    /// Answers with any other ticket are for a position that has been left.
    ticket: u64,
    goal: Option<Goal>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Hint,
    /// A shorter way on from the hint that is shown, which must not change under the user's hand.
    AfterHint(Move),
    Solution {
        then_play: bool,
    },
    /// A shorter solution than the one laid ahead.
    ShorterSolution,
}

impl Search {
    /// Has a solution that is still on its way played when it comes, if there is one.
    pub fn play_when_laid(&mut self) -> bool {
        let Some(Goal::Solution { then_play }) = &mut self.goal else {
            return false;
        };
        *then_play = true;
        true
    }
}

impl App {
    pub(super) fn hint(&mut self) {
        if self.refuse_if_solved() {
            return;
        }
        if self.tab == Tab::Flat {
            if self.flat.hint.as_ref().and_then(Plan::next).is_none() {
                let flat = self.flat.position();
                self.flat.hint = Some(Plan::new(flat, solve_flat(&flat)));
            }
            self.flat.playback = None;
            return;
        }
        self.accept_help();
        self.cube.playback = None;
        if self.cube.hint.as_ref().and_then(Plan::next).is_none() {
            self.cube.hint = None;
            self.start_search(Goal::Hint, self.cube.position());
        }
    }

    pub(super) fn solve(&mut self) {
        if self.refuse_if_solved() {
            return;
        }
        if self.tab == Tab::Flat {
            let moves = solve_flat(&self.flat.position());
            self.announce_solution(moves.len());
            self.flat.hint = None;
            return self.flat.lay(&moves.into());
        }
        self.accept_help();
        self.cube.playback = None;
        self.start_search(Goal::Solution { then_play: false }, self.cube.position());
        let hint = self.cube.hint.take();
        if let Some(hint) = hint.filter(|hint| hint.standing() == Standing::Following) {
            self.receive_solution(self.search.ticket, hint.remaining().to_vec());
        }
    }

    pub(super) fn receive_solution(&mut self, ticket: u64, moves: Vec<Move>) {
        let Some(goal) = self.search.goal.filter(|_| ticket == self.search.ticket) else {
            return;
        };
        let (cube, history) = (self.cube.position(), &mut self.cube.history);
        match goal {
            Goal::Hint => {
                self.cube.hint = Some(Plan::new(cube, moves));
                self.shorten_hint();
            }
            Goal::AfterHint(first) => {
                let known = self
                    .cube
                    .hint
                    .as_ref()
                    .map_or(0, |hint| hint.remaining().len());
                let repeats_layer = moves.first().is_some_and(|mv| mv.layer() == first.layer());
                if moves.len() + 1 < known && !repeats_layer {
                    self.cube.hint = Some(Plan::new(cube, [vec![first], moves].concat()));
                }
            }
            Goal::Solution { then_play } => {
                self.search.goal = Some(Goal::ShorterSolution);
                self.announce_solution(moves.len());
                self.cube.lay(&moves.into());
                if then_play && self.cube.act(Action::Play, self.pace()).is_ok() {
                    self.stop_search();
                }
            }
            Goal::ShorterSolution if moves.len() < history.len() - history.cursor() => {
                let cursor = history.cursor();
                history.step_forward();
                history.amend(&moves);
                history.go_to(cursor);
                self.announce_solution(moves.len());
            }
            Goal::ShorterSolution => {}
        }
    }

    /// Looks for a shorter way on from the hint that is shown.
    pub(super) fn shorten_hint(&mut self) {
        let hint = self
            .cube
            .hint
            .as_ref()
            .filter(|hint| hint.standing() == Standing::Following);
        if let Some(next) = hint.and_then(Plan::next) {
            self.start_search(Goal::AfterHint(next), self.cube.position().after([next]));
        }
    }

    pub(super) fn stop_search(&mut self) {
        if self.search.goal.take().is_some() {
            self.effects.push(Effect::StopSolving);
        }
    }

    fn start_search(&mut self, goal: Goal, cube: Cube) {
        let ticket = self.search.ticket + 1;
        self.search = Search {
            ticket,
            goal: Some(goal),
        };
        self.effects.push(Effect::Solve { ticket, cube });
    }

    fn refuse_if_solved(&mut self) -> bool {
        let is_solved = match self.tab {
            Tab::Flat => self.flat.position().is_solved(),
            _ => self.cube.position().is_solved(),
        };
        if is_solved {
            let scramble = self.keys.label(Action::Scramble);
            self.say(
                Tone::Quiet,
                format!("It is solved already: {scramble} scrambles it"),
            );
        }
        is_solved
    }

    fn announce_solution(&mut self, moves: usize) {
        let [play, step] = [Action::Play, Action::Forward].map(|it| self.keys.label(it));
        let moves = counted(moves, "move");
        self.say(
            Tone::Plain,
            format!("A solution of {moves} lies ahead: {play} plays it, {step} steps"),
        );
    }
}
