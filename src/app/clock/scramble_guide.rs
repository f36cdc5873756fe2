//! Leading a smart cube to a scrambled position, from wherever it is.

use crate::app::context::Context;
use crate::app::game::{Plan, PlanStatus};
use crate::app::task::Task;
use crate::method::scramble_to;
use crate::puzzle::{AnyPuzzle, Cube, Hold, Move, Puzzle, SizedCube, invert, simplify};
use crate::smart_cube::grip;
use crate::solve::rng::SeededRng;
use crate::solve::{Options, solve};

/// After more wrong turns than this, new moves are easier to follow than the way back.
const LONGEST_DETOUR: usize = 6;

/// What a smart cube is to be led to.
#[derive(Clone, PartialEq, Eq)]
pub struct Scramble {
    /// Face turns from solved to where the cube is expected to be already.
    pub lead: Vec<Move>,
    pub moves: Vec<Move>,
    /// How the cube is held for them.
    pub hold: Hold,
}

pub struct ScrambleGuide {
    /// From solved. The first `lead` moves need not be made by a cube that has had them.
    scramble: Vec<Move>,
    lead: usize,
    /// The moves that the user is to make: the scramble, unless the cube was not solved.
    moves: Vec<Move>,
    /// The turns that the cube will report for them.
    plan: Plan<AnyPuzzle>,
    /// The turns since the cube left the plan.
    detour: Vec<Move>,
    /// For moves from this position.
    search: Option<Task<(Cube, Vec<Move>)>>,
}

impl ScrambleGuide {
    pub fn new(wanted: &Scramble, cube: &Cube, context: &mut Context) -> Self {
        let scramble = [&wanted.lead[..], &wanted.moves].concat();
        let mut guide = Self {
            plan: plan_of(
                &Cube::SOLVED.after(wanted.lead.iter().copied()),
                &wanted.moves,
            ),
            moves: wanted.moves.clone(),
            lead: wanted.lead.len(),
            scramble,
            detour: Vec::new(),
            search: None,
        };
        guide.follow(cube, None, context);
        guide
    }

    pub fn scramble(&self) -> &[Move] {
        &self.scramble
    }

    /// There are none while they are being looked for.
    pub fn moves(&self) -> Option<&[Move]> {
        self.search.is_none().then_some(&self.moves)
    }

    pub fn starts_from_solved(&self) -> bool {
        self.moves() == Some(&self.scramble)
    }

    /// How many of the moves have been made.
    pub fn made(&self) -> usize {
        let ends = grip::reported_for_each(&self.moves)
            .into_iter()
            .scan(0, |end, turns| {
                *end += turns.len();
                Some(*end)
            });
        ends.take_while(|&end| end <= self.plan.done()).count()
    }

    pub const fn status(&self) -> PlanStatus {
        self.plan.status()
    }

    /// The moves that take back the wrong turns.
    pub fn way_back(&self) -> Vec<Move> {
        let held = Cube::SOLVED.after(self.moves[..self.made()].iter().copied());
        let back = invert(&self.detour).into_iter();
        back.map(|it| grip::as_held(&held, it)).collect()
    }

    pub fn is_done(&self) -> bool {
        self.search.is_none()
            && self.status() == PlanStatus::Following
            && self.plan.remaining().is_empty()
    }

    /// `turn` is the one that led to `cube`, if that is known.
    pub fn follow(&mut self, cube: &Cube, turn: Option<Move>, context: &mut Context) {
        let was_searching = self.search.take().is_some();
        let (lead, rest) = self.scramble.split_at(self.lead);
        if *cube == Cube::SOLVED.after(lead.iter().copied()) {
            self.set_moves(cube, rest.to_vec());
        }
        let position = SizedCube::from(*cube).into();
        self.plan.follow(&position, None, &context.keys);
        self.detour = match self.status() {
            PlanStatus::Strayed => simplify(&[&self.detour[..], turn.as_slice()].concat()),
            PlanStatus::Following | PlanStatus::Pending(_) => return self.detour.clear(),
        };
        if was_searching || turn.is_none() || self.detour.len() > LONGEST_DETOUR {
            let (cube, turns) = (*cube, grip::reported_for_each(&self.scramble).concat());
            let mut rng = SeededRng::new(context.now.date as u64);
            self.search = Some(context.compute(move || {
                let solution = solve(&cube, &Options::default().shortest_within(0));
                let difference = Cube::SOLVED.after([solution.unwrap_or_default(), turns].concat());
                (cube, scramble_to(&difference, &mut rng))
            }));
        }
    }

    pub fn advance(&mut self) {
        if let Some((cube, moves)) = Task::finish(&mut self.search) {
            self.set_moves(&cube, moves);
        }
    }

    fn set_moves(&mut self, start: &Cube, moves: Vec<Move>) {
        (self.plan, self.moves, self.detour) = (plan_of(start, &moves), moves, Vec::new());
    }
}

fn plan_of(start: &Cube, moves: &[Move]) -> Plan<AnyPuzzle> {
    let turns = grip::reported_for_each(moves).into_iter().flatten();
    Plan::new(
        SizedCube::from(*start).into(),
        turns.map(Into::into).collect(),
    )
}
