//! Bringing pieces somewhere by turns that disturb nothing, which a learner does by eye.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::pattern::Pattern;
use crate::engine::{Model, Placement};
use crate::puzzle::AnyMove;

/// A piece that is further away than this goes by another case.
const LONGEST_CARRY: usize = 4;

/// The turns that a case may carry its pieces by.
#[derive(Clone)]
pub struct Carry {
    /// Each with what takes it back.
    turns: Vec<(AnyMove, Placement)>,
    /// The routes when all of those turns are free, as outer turns are on a big cube.
    all_routes: OnceLock<Vec<Route>>,
}

/// Where the pieces may be, and the fewest turns that bring them from there.
type Route = (Pattern, Vec<AnyMove>);

impl Carry {
    pub fn new(model: &Model, turns: impl Iterator<Item = AnyMove>) -> Self {
        Self {
            turns: turns.map(|mv| (mv, model.after(&[mv]).inverse())).collect(),
            all_routes: OnceLock::new(),
        }
    }

    pub const fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    /// For each turn, whether `is_harmless` holds of its layer.
    pub fn free_turns(&self, is_harmless: impl Fn(&Placement) -> bool) -> Vec<bool> {
        self.turns
            .iter()
            .map(|(_, turn)| is_harmless(turn))
            .collect()
    }

    /// The fewest free turns after which one of the case's `goals` is seen, up to `limit`.
    pub fn shortest(
        &self,
        free: &[bool],
        goals: &[Pattern],
        colors: &[u8],
        limit: usize,
    ) -> Option<Vec<AnyMove>> {
        let own;
        let routes = match free.contains(&false) {
            false => self
                .all_routes
                .get_or_init(|| self.routes(free, goals, LONGEST_CARRY)),
            true => {
                own = self.routes(free, goals, limit.min(LONGEST_CARRY));
                &own
            }
        };
        let mut short = routes.iter().take_while(|(_, moves)| moves.len() <= limit);
        Some(
            short
                .find(|(pattern, _)| pattern.matches(colors))?
                .1
                .clone(),
        )
    }

    /// Breadth first from the goals, so the shortest come first.
    fn routes(&self, free: &[bool], goals: &[Pattern], limit: usize) -> Vec<Route> {
        let mut routes = Vec::from_iter(goals.iter().map(|goal| (goal.clone(), Vec::new())));
        let (mut known, mut done) = (
            HashSet::<_, foldhash::fast::RandomState>::from_iter(goals.to_vec()),
            0,
        );
        while let Some((pattern, moves)) = routes.get(done).cloned()
            && moves.len() < limit
        {
            for ((mv, undoing), _) in self.turns.iter().zip(free).filter(|&(_, &is_free)| is_free) {
                let before = pattern.moved(undoing);
                if !known.contains(&before) {
                    known.insert(before.clone());
                    routes.push((before, [&[*mv], &moves[..]].concat()));
                }
            }
            done += 1;
        }
        routes
    }
}
