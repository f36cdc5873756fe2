//! Which method a solve follows. Every solve passes through every pattern at its very end, so a
//! method must also fit in time.

use super::comments::Topic;
use super::layers::{Layers, SHORTEST_PAIR};
use super::replay::Timeline;
use super::roux::Blocks;
use super::{Method, Review};

/// Even a beginner's cross is shorter, so a later one came by accident.
const LONGEST_CROSS: usize = 30;

/// If one move completes more pairs than this, the solver was not working pair by pair.
const MOST_PAIRS_AT_ONCE: usize = 2;

/// With no more turns, the cube was only partly scrambled.
const SHORTEST_SOLVE: usize = 15;

pub fn detect(replay: &Timeline) -> Option<Review> {
    if replay.is_blindfold() {
        return None;
    }
    let layers = Layers::likeliest(replay)?;
    let is_cfop = layers.is_pair_by_pair();
    // Looking for blocks is slow, and a cross with four pairs after it leaves no doubt.
    let is_plain = is_cfop && layers.is_plain_cfop() && !replay.mentions(Topic::Roux);
    let blocks = (!is_plain).then(|| Blocks::find(replay)).flatten();
    let layered = layers.zz().or_else(|| is_cfop.then(|| layers.cfop()));
    let roux = blocks.filter(|it| it.is_meant(&layers, layered.is_some()));
    roux.map(|blocks| blocks.review()).or(layered)
}

/// How many moves complete the cross, the first two layers and OLL, whether or not the solve looks
/// like CFOP.
pub fn phase_ends(replay: &Timeline) -> Option<[usize; 3]> {
    let layers = Layers::likeliest(replay)?;
    let ends = [layers.cross(), layers.two_layers(), layers.oriented()];
    Some(ends.map(|it| replay.states[it.at].moves))
}

impl Layers<'_> {
    /// Whether the cross comes early and leaves pairs to solve, and those come one or two at a time.
    pub fn is_pair_by_pair(&self) -> bool {
        let cross = self.cross();
        let latest = match cross.pairs {
            0..=2 => 60,
            3 => 40,
            _ => 0,
        };
        let mut most = cross.pairs;
        !self.is_block_building()
            && self.replay.is_within(cross.at, latest)
            && self.replay.turns(cross.at) <= LONGEST_CROSS
            && self.moments.iter().all(|it| {
                let is_gradual = it.pairs <= most + MOST_PAIRS_AT_ONCE;
                most = most.max(it.pairs);
                is_gradual
            })
    }

    /// Whether the last layer fell into place with the last pair, after few steps. That is the mark
    /// of a fewest-moves solution.
    fn is_block_building(&self) -> bool {
        let (replay, end) = (self.replay, self.replay.end());
        let ends = [0, 1, 2, 3, 4].map(|count| self.moments[self.first_with_pairs(count)].at);
        let steps = ends
            .windows(2)
            .filter(|it| replay.turns_between(it[0], it[1]) >= SHORTEST_PAIR);
        replay.turns(end) > SHORTEST_SOLVE
            && replay.turns_between(self.two_layers().at, end) < SHORTEST_PAIR
            && steps.count() < 3
    }

    /// Whether the whole cross came first, and then the four pairs one by one.
    fn is_plain_cfop(&self) -> bool {
        let one_by_one =
            (1..=4).all(|count| self.moments[self.first_with_pairs(count)].pairs == count);
        !self.is_cross_late() && one_by_one
    }

    fn cfop(&self) -> Review {
        let mut steps = self.cross_and_pairs("Cross");
        steps.extend(self.last_layer());
        Review::of(Method::Cfop, self.base.color, steps)
    }
}
