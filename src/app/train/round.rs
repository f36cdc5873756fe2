//! One scramble of a drill, and which case comes next.

use super::cases::CaseBrowser;
use super::crosses::CrossDrill;
use crate::app::context::Context;
use crate::app::task::Task;
use crate::language::tr;
use crate::method::{self, Case, CasesInSolves, Goal, case_hold};
use crate::notation;
use crate::puzzle::{Cube, Face, Hold, Move, Puzzle};
use crate::solve::rng::SeededRng;
use crate::timing::Drill;
use crate::timing::next_case;

pub struct Round {
    pub(super) set: String,
    pub subject: Subject,
    /// How the solved cube is held for the scramble.
    pub hold: Hold,
    pub scramble: Vec<Move>,
    /// The algorithm with the turn of the top that it needs, or a shortest cross.
    pub answer: String,
    pub is_revealed: bool,
}

pub enum Subject {
    Case(Box<Case>),
    Cross(CrossDrill),
}

/// Starts the job that makes the next round of what the browser has chosen.
pub fn next(
    browser: &CaseBrowser,
    drills: &[Drill],
    solves: &CasesInSolves,
    rng: &mut SeededRng,
    context: &mut Context,
) -> Option<Task<Round>> {
    let mut job_rng = rng.fork();
    let (set, subject, hold) = if let Some(cross) = browser.cross() {
        let hold = browser.cross_color().hold(rng);
        ("cross".to_owned(), Subject::Cross(cross), hold)
    } else {
        let (set, case) = next_case(&browser.drilled(), drills, solves, context.now.date, rng)?;
        let subject = Subject::Case(Box::new(case.clone()));
        (set.id.clone(), subject, case_hold())
    };
    Some(context.compute(move || Round::new(set, subject, hold, &mut job_rng)))
}

impl Round {
    fn new(set: String, subject: Subject, hold: Hold, rng: &mut SeededRng) -> Self {
        let scramble = match &subject {
            Subject::Case(case) => method::case_scramble(case, rng),
            Subject::Cross(cross) => cross.scramble(rng),
        };
        let cube = Cube::SOLVED.after(scramble.iter().copied());
        let answer = match &subject {
            Subject::Case(case) => match case.turn_before(&cube).flatten() {
                Some(turn) => format!("{turn}  {}", case.algorithm),
                None => case.algorithm.clone(),
            },
            Subject::Cross(cross) => notation::write(&cross.shortest(&cube)),
        };
        Self {
            set,
            subject,
            hold,
            scramble,
            answer,
            is_revealed: false,
        }
    }

    /// The name under which its drills are stored.
    pub fn key(&self) -> String {
        match &self.subject {
            Subject::Case(case) => case.name.clone(),
            Subject::Cross(cross) => cross.key(),
        }
    }

    pub fn label(&self) -> String {
        match &self.subject {
            Subject::Case(case) => case.name.clone(),
            Subject::Cross(cross) => cross.label(),
        }
    }

    /// What is to be solved, in words that do not give the case away.
    pub fn instruction(&self) -> String {
        let color = self.hold.color(Face::D).label();
        let case = match &self.subject {
            Subject::Case(case) => case,
            Subject::Cross(cross) if cross.has_pair => {
                return tr!("Solve the {color} cross and one pair, on the bottom", color);
            }
            Subject::Cross(_) => return tr!("Solve the {color} cross, on the bottom", color),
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
            Subject::Cross(cross) => cross.is_done(cube),
        }
    }
}
