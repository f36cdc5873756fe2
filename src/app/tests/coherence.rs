//! What must hold of the app after any input.

use super::*;
use crate::app::Tab;
use crate::app::game::PlanStatus;
use crate::history::JumpKind;

impl Player {
    /// Says whether there was a plan to check, and whether the clock was in use.
    pub fn assert_coherent(&self) -> [bool; 2] {
        let (cube, is_solved) = (
            self.game().position().clone(),
            self.game().position().is_solved(),
        );
        let is_in_front = self.tab == Tab::Cube;
        match self.cube.activity() {
            Activity::Race(_) => {
                assert!(!is_solved, "a clock runs on a solved cube");
                assert_eq!(self.history().anchor().kind, JumpKind::Scramble);
            }
            Activity::Result(result) => assert!(self.logbook().solve(result.0).is_some()),
            Activity::Review(reviewing) => {
                assert!(reviewing.place_of(0) <= self.history().cursor() + 1)
            }
            Activity::Replay(_) => assert!(is_in_front && self.game().playback().is_some()),
            _ => {}
        }
        let plan = match self.cube.activity() {
            Activity::Lesson(lesson) => Some(lesson.plan()),
            _ => self.cube.hint(),
        };
        let plan = plan.filter(|plan| plan.status() == PlanStatus::Following);
        if let Some(plan) = plan {
            assert!(cube.after(plan.remaining().iter().copied()).is_solved());
        }
        assert!(is_in_front || self.game().playback().is_none());
        assert!(self.tab == Tab::Flat || self.flat.game().playback().is_none());
        if self.timer.clock().is_busy() {
            assert!(
                self.tab == Tab::Timer && self.overlay.is_none() && self.timer.panel().is_none()
            );
        }
        assert!(self.tab == Tab::Train || self.train.exercise().is_none());
        assert!(self.queue.is_empty() || self.stalled.is_some() || self.is_waiting());
        [plan.is_some(), self.timer.clock().is_busy()]
    }
}
