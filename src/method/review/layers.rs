//! How the first two layers came together on one colour. The bottom layer may be turned away all
//! the while, as it is for a pseudo-slot or a keyhole.

use std::array;
use std::sync::LazyLock;

use super::comments::Topic;
use super::replay::Timeline;
use crate::method::pattern::{Patterns, Stickers, patterns_with_bottom, wrong};
use crate::puzzle::Face::{self, D, F, R};
use crate::puzzle::{Cube, Layer, Move, Puzzle, PuzzleMove, geometry};

/// A cross that takes longer, with a pair on the way, was no x-cross but was finished late.
const LONGEST_XCROSS: usize = 11;

/// No pair goes in with fewer turns.
pub const SHORTEST_PAIR: usize = 3;

/// Some of the four slots, with a bit for each.
pub type Slots = u8;
const ALL: Slots = 0b1111;

/// The pieces round the face of one colour.
pub struct Base {
    pub color: Face,
    pub slots: [Slot; 4],
    /// The four stickers of the cross that have this colour.
    cross_face: Stickers,
}

pub struct Slot {
    /// The patterns with this slot at front right.
    pub held: &'static Patterns,
    /// The colours at the front and the right in that hold.
    pub sides: [Face; 2],
    /// The edge of the cross at the front in that hold.
    cross_edge: Stickers,
    corner: Stickers,
    edge: Stickers,
}

pub static BASES: LazyLock<[Base; 6]> = LazyLock::new(|| Face::ALL.map(Base::new));

/// A state in which the edges of the cross are in order.
#[derive(Clone, Copy)]
pub struct Moment {
    pub at: usize,
    /// The turn that brings the bottom layer home.
    pub to_home: Option<Move>,
    /// The wrong stickers after that turn.
    pub wrong: Stickers,
    /// The solved corners of the bottom layer, and the solved edges of the middle one.
    pub corners: Slots,
    pub edges: Slots,
    /// How many pairs are done. A corner and an edge that went into one slot together count as one.
    pub pairs: usize,
    /// The slots of such a corner and edge, if they have just gone in.
    pub inserted: Option<[usize; 2]>,
}

/// A solve, seen as built on one colour.
pub struct Layers<'a> {
    pub replay: &'a Timeline<'a>,
    pub base: &'static Base,
    /// From the end of the cross to the end of the two layers. There is at least one.
    pub moments: Vec<Moment>,
    /// The state at which all four edges of the cross are first in order.
    pub whole_cross: usize,
}

impl Base {
    fn new(color: Face) -> Self {
        let holds = Vec::from_iter(patterns_with_bottom(color));
        let slots: [Slot; 4] = array::from_fn(|index| {
            let held = holds[index];
            let piece = |faces: &[Face]| {
                let colors = Vec::from_iter(faces.iter().map(|&it| held.orientation.brings(it)));
                let stickers = geometry::stickers_of(geometry::cubie_between(&colors));
                stickers.map(|at| 1 << at).sum()
            };
            Slot {
                held,
                sides: [F, R].map(|it| held.orientation.brings(it)),
                cross_edge: piece(&[D, F]),
                corner: piece(&[D, F, R]),
                edge: piece(&[F, R]),
            }
        });
        let face: Stickers = 0b1_1111_1111 << geometry::sticker(color, 0, 0);
        Self {
            color,
            cross_face: slots.iter().map(|it| it.cross_edge & face).sum(),
            slots,
        }
    }

    pub fn patterns(&self) -> &'static Patterns {
        self.slots[0].held
    }

    fn solved(&self, wrong: Stickers, piece: fn(&Slot) -> Stickers) -> Slots {
        let bit = |index: usize| Slots::from(wrong & piece(&self.slots[index]) == 0) << index;
        (0..self.slots.len()).map(bit).sum()
    }

    /// The state `at`, if a turn of the bottom would solve the `wanted` edges of the cross.
    fn moment(&self, replay: &Timeline, at: usize, wanted: Slots) -> Option<Moment> {
        let state = &replay.states[at];
        if (state.wrong & self.cross_face).count_ones() > (ALL & !wanted).count_ones() {
            return None;
        }
        Layer::Face(self.color)
            .turns()
            .into_iter()
            .find_map(|to_home| {
                let wrong = to_home.map_or(state.wrong, |mv| wrong(&state.cube.after([mv])));
                (self.solved(wrong, |it| it.cross_edge) & wanted == wanted).then(|| Moment {
                    at,
                    to_home,
                    wrong,
                    corners: self.solved(wrong, |it| it.corner),
                    edges: self.solved(wrong, |it| it.edge),
                    pairs: 0,
                    inserted: None,
                })
            })
    }

    /// The state `at`, if it has the whole cross and all of `pattern`.
    pub fn moment_with(&self, replay: &Timeline, at: usize, pattern: Stickers) -> Option<Moment> {
        // What a turn of the bottom cannot mend is quick to check.
        let bottom: Stickers = self.slots.iter().map(|it| it.cross_edge | it.corner).sum();
        let moment = (replay.states[at].wrong & pattern & !bottom == 0)
            .then(|| self.moment(replay, at, ALL));
        moment.flatten().filter(|it| it.wrong & pattern == 0)
    }

    /// The slot in which the place of `corner` lies while the bottom is turned away.
    fn slot_of(&self, corner: usize, to_home: Option<Move>) -> usize {
        let home = self.slots[corner].corner.trailing_zeros() as usize;
        let at = to_home.map_or(home, |mv| mv.inverse().destination(home));
        let found = self.slots.iter().position(|it| it.corner >> at & 1 == 1);
        found.unwrap_or(corner)
    }

    /// The turn of the bottom that takes the place of `corner` from home to `slot`.
    pub fn turn_between(&self, corner: usize, slot: usize) -> Option<Move> {
        let mut turns = Layer::Face(self.color).turns().into_iter();
        let to_home = turns.find(|&it| self.slot_of(corner, it) == slot);
        to_home.flatten().map(PuzzleMove::inverse)
    }
}

impl Moment {
    /// The cube with its bottom layer turned home.
    pub fn cube(&self, replay: &Timeline) -> Cube {
        replay.states[self.at].cube.after(self.to_home)
    }
}

impl<'a> Layers<'a> {
    /// The colour whose cross and pairs come earliest, and the solve as built on it.
    pub fn likeliest(replay: &'a Timeline<'a>) -> Option<Self> {
        let all = BASES.iter().filter_map(|base| Self::on(replay, base));
        all.min_by_key(|it| (it.lateness(), it.two_layers().at, it.oriented().at))
    }

    fn on(replay: &'a Timeline<'a>, base: &'static Base) -> Option<Self> {
        let first_with = |edges| replay.first(0, |at| base.moment(replay, at, edges).is_some());
        let whole_cross = first_with(ALL);
        let starting = |start, edges| Self::starting(replay, base, start, edges, whole_cross);
        let late = || {
            let three_edges = (0..4).map(|missing| ALL & !(1 << missing));
            let early = three_edges.map(|edges| (first_with(edges), edges));
            let early =
                early.filter(|it| it.0 < whole_cross && replay.turns(it.0) <= LONGEST_XCROSS);
            let readings = early.filter_map(|(start, edges)| starting(start, edges));
            readings
                .filter(Self::has_pair_before_cross)
                .min_by_key(Self::lateness)
        };
        Self::commented_cross(replay, base, whole_cross)
            .and_then(|(end, edges)| starting(end, edges))
            .or_else(|| (replay.turns(whole_cross) > LONGEST_XCROSS).then(late)?)
            .or_else(|| starting(whole_cross, ALL))
    }

    /// Where the comments say that the cross ends, with the edges of it that are in order there.
    fn commented_cross(
        replay: &Timeline,
        base: &Base,
        whole_cross: usize,
    ) -> Option<(usize, Slots)> {
        let comments = replay.solution.comments.iter();
        let early = comments.take_while(|it| it.topic != Some(Topic::Pair));
        let last = early.filter(|it| it.topic == Some(Topic::Cross)).last()?;
        let end = replay.after_moves(last.moves.end);
        let is_before_pair = || {
            let mut later = replay
                .solution
                .comments
                .iter()
                .filter(|it| it.moves.start >= last.moves.end);
            later.next().is_some_and(|it| it.topic == Some(Topic::Pair))
        };
        let fewest_edges = if end < whole_cross && is_before_pair() {
            2
        } else {
            4
        };
        let choices = (0..=ALL).filter(|it| it.count_ones() >= fewest_edges);
        let in_order = choices.filter_map(|edges| Some((base.moment(replay, end, edges)?, edges)));
        let (moment, edges) =
            in_order.max_by_key(|(it, edges)| (edges.count_ones(), it.to_home.is_none()))?;
        // A comment may also stand after a line that holds the whole solve.
        (moment.corners & moment.edges != ALL).then_some((end, edges))
    }

    /// The solve from the state `start`, at which the given `edges` of the cross are in order.
    fn starting(
        replay: &'a Timeline<'a>,
        base: &'static Base,
        start: usize,
        edges: Slots,
        whole_cross: usize,
    ) -> Option<Self> {
        let moment = |at| base.moment(replay, at, if at < whole_cross { edges } else { ALL });
        let later = (start + 1..=replay.end()).map(moment);
        let start = match replay.line_end(start) == Some(start) {
            true => moment(start)?,
            false => with_bottom_turned(replay, moment(start)?, later),
        };
        let mut moments: Vec<Moment> = Vec::new();
        // A corner or an edge that is solved by luck counts only once its slot is full.
        let (mut corners, mut edges) = (0, 0);
        for mut now in (start.at..=replay.end()).filter_map(moment) {
            let is_new = |[corner, edge]: [usize; 2]| {
                let has_both = |it: &Moment| it.corners >> corner & it.edges >> edge & 1 == 1;
                has_both(&now) && !moments.last().is_some_and(has_both)
            };
            let mut together = (0..4).map(|corner| [corner, base.slot_of(corner, now.to_home)]);
            now.inserted = together.find(|&it| is_new(it));
            let [corner, edge] = now.inserted.map_or([0; 2], |it| it.map(|slot| 1 << slot));
            corners = now.corners & (corners | corner | now.edges);
            edges = now.edges & (edges | edge | now.corners);
            now.pairs = corners.count_ones().min(edges.count_ones()) as usize;
            let is_done = now.wrong & base.patterns().two_layers == 0;
            now.pairs = now.pairs.min(3) + usize::from(is_done);
            moments.push(now);
            if is_done {
                break;
            }
        }
        let mut layers = Self {
            replay,
            base,
            moments,
            whole_cross,
        };
        layers.extend_last_pair();
        Some(layers)
    }

    /// The same solve with its cross ending at the state `at`, or with that state's line.
    pub fn with_cross_at(&self, at: usize) -> Option<Self> {
        let starting = |at| Self::starting(self.replay, self.base, at, ALL, at);
        let topic = self.replay.comment_at(at).and_then(|it| it.topic);
        let is_its_line = matches!(topic, Some(Topic::Cross | Topic::EdgeOrientation));
        let commented = self
            .replay
            .line_end(at)
            .filter(|_| is_its_line)
            .and_then(starting);
        commented
            .filter(|it| it.cross().pairs < 4)
            .or_else(|| starting(at))
    }

    /// Lets the last pair end where its line does, or else once the bottom is turned home.
    fn extend_last_pair(&mut self) {
        let (replay, done) = (self.replay, self.two_layers());
        let moment = |at| {
            self.base
                .moment_with(replay, at, self.base.patterns().two_layers)
        };
        let is_its_line = replay
            .comment_at(done.at)
            .is_some_and(|it| it.topic == Some(Topic::Pair));
        let commented = replay
            .line_end(done.at)
            .filter(|_| is_its_line)
            .and_then(moment);
        let later = (done.at + 1..=replay.end()).map(moment);
        let end = commented.unwrap_or_else(|| with_bottom_turned(replay, done, later));
        if end.at > done.at {
            self.moments.push(Moment { pairs: 4, ..end });
        }
    }

    pub fn cross(&self) -> Moment {
        self.moments[0]
    }

    pub fn two_layers(&self) -> Moment {
        self.moments[self.moments.len() - 1]
    }

    /// The first moment with the two layers and the top face.
    pub fn oriented(&self) -> Moment {
        let patterns = self.base.patterns();
        let wanted = patterns.two_layers | patterns.top_face;
        let mut later = self.two_layers().at..=self.replay.end();
        let found = later.find_map(|at| self.base.moment_with(self.replay, at, wanted));
        found.unwrap_or(self.two_layers())
    }

    pub fn is_cross_late(&self) -> bool {
        self.cross().at < self.whole_cross
    }

    /// The index of the first moment with at least so many pairs.
    pub fn first_with_pairs(&self, count: usize) -> usize {
        let found = self.moments.iter().position(|it| it.pairs >= count);
        found.unwrap_or(self.moments.len() - 1)
    }

    fn has_pair_before_cross(&self) -> bool {
        let next = self.moments[self.first_with_pairs(1)].at;
        self.cross().pairs == 0
            && next < self.whole_cross
            && self.replay.turns_between(self.cross().at, next) >= SHORTEST_PAIR
    }

    /// The sum of the moments at which the cross and each pair are done. It is least for the colour
    /// that the solver built on. The end of the two layers alone would mislead, since those of a
    /// side colour may by chance be whole one move before the last pair goes in.
    fn lateness(&self) -> usize {
        let done = (0..=4).map(|count| self.moments[self.first_with_pairs(count)].at);
        done.sum()
    }
}

/// The end of a step that is `done`, with the turns of the bottom that belong to it: up to the one
/// that brings it home, if only the top is turned in between, or else those that follow at once.
/// `later` has each following state, or `None` where the cross is apart.
pub fn with_bottom_turned(
    replay: &Timeline,
    done: Moment,
    later: impl Iterator<Item = Option<Moment>>,
) -> Moment {
    if done.to_home.is_none() {
        return done;
    }
    let unbroken = later
        .map_while(|it| it)
        .filter(|it| !replay.states[it.at].is_halfway);
    let unbroken = Vec::from_iter(unbroken);
    let home = unbroken.iter().find(|it| it.to_home.is_none());
    let cube = done.cube(replay);
    let turned = unbroken.iter().take_while(|it| it.cube(replay) == cube);
    *home
        .or(turned.filter(|it| it.to_home != done.to_home).last())
        .unwrap_or(&done)
}
