//! One scramble of a drill, and which case comes next.

use super::cases::{CaseBrowser, Page};
use crate::app::context::Context;
use crate::app::task::Task;
use crate::language::tr;
use crate::method::{self, CROSS_LENGTHS, Case, Goal};
use crate::notation;
use crate::puzzle::{Cube, Move, Puzzle};
use crate::solve::rng::SeededRng;
use crate::timing::Drill;

pub struct Round {
    pub(super) set: String,
    pub subject: Subject,
    pub scramble: Vec<Move>,
    /// The algorithm with the turn of the top that it needs, or a shortest cross.
    pub answer: String,
    pub is_revealed: bool,
}

pub enum Subject {
    Case(Box<Case>),
    Cross { length: usize },
}

/// The name under which the drills of a cross of so many moves are stored. It is never translated.
pub fn cross_key(length: usize) -> String {
    format!("Cross {length}")
}

/// Starts the job that makes the next round of what the browser has chosen.
pub fn next(
    browser: &CaseBrowser,
    drills: &[Drill],
    weak: &[&str],
    rng: &mut SeededRng,
    context: &mut Context,
) -> Option<Task<Round>> {
    let mut job_rng = rng.fork();
    let Page::Cases(set) = browser.page() else {
        let length = CROSS_LENGTHS.start() + browser.selected();
        return Some(context.compute(move || Round::of_cross(length, &mut job_rng)));
    };
    let case = match browser.is_focused() {
        true => browser.case()?,
        false => method::next_case(set, drills, weak, context.now.date, rng)?,
    };
    let (set, case) = (set.id.clone(), case.clone());
    Some(context.compute(move || Round::of_case(set, case, &mut job_rng)))
}

impl Round {
    fn of_case(set: String, case: Case, rng: &mut SeededRng) -> Self {
        let scramble = method::case_scramble(&case, rng);
        let cube = Cube::SOLVED.after(scramble.iter().copied());
        let turn = case.turn_before(&cube).flatten();
        let answer = turn.map_or(String::new(), |it| format!("{it}  ")) + &case.algorithm;
        Self {
            set,
            subject: Subject::Case(Box::new(case)),
            scramble,
            answer,
            is_revealed: false,
        }
    }

    fn of_cross(length: usize, rng: &mut SeededRng) -> Self {
        let scramble = method::cross_scramble(length, rng);
        let cube = Cube::SOLVED.after(scramble.iter().copied());
        let answer = notation::write(&method::shortest_cross(&cube));
        Self {
            set: "cross".to_owned(),
            subject: Subject::Cross { length },
            scramble,
            answer,
            is_revealed: false,
        }
    }

    /// The name under which its drills are stored.
    pub fn key(&self) -> String {
        match &self.subject {
            Subject::Case(case) => case.name.clone(),
            Subject::Cross { length } => cross_key(*length),
        }
    }

    pub fn label(&self) -> String {
        match &self.subject {
            Subject::Case(case) => case.name.clone(),
            Subject::Cross { length } => tr!("Cross {length}", length),
        }
    }

    /// What is to be solved, in words that do not give the case away.
    pub fn instruction(&self) -> String {
        let Subject::Case(case) = &self.subject else {
            return tr!("Solve the white cross, on the bottom");
        };
        match case.goal {
            Goal::Pair => tr!("Solve the pair at front right"),
            Goal::EdgesOriented => tr!("Make the yellow cross on top"),
            Goal::Oriented => tr!("Make the whole top yellow"),
            Goal::CornersPermuted => tr!("Put the top corners in order"),
            Goal::CornersSolved | Goal::CornersAndBlocks => tr!("Solve the top corners"),
            Goal::Solved => tr!("Solve the cube"),
        }
    }

    pub(super) fn is_done(&self, cube: &Cube) -> bool {
        match &self.subject {
            Subject::Case(case) => case.goal.is_reached(cube),
            Subject::Cross { .. } => method::is_cross_solved(cube),
        }
    }
}
