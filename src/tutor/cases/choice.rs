//! Finding the case that a position shows, as a learner would: by trying each in turn.

use super::book::{Book, Case, StageLesson};
use super::measure::Measure;
use super::pattern::{Colors, Pattern, colors_of};
use super::reading::Reading;
use super::way::Way;
use crate::engine::{Placement, Rotation, Stage};
use crate::puzzle::AnyMove;

/// What a turn and a rotation cost when two ways to make a case are compared.
const TURN_COST: usize = 2;
const ROTATION_COST: usize = 3;
/// Whoever has found a piece turns the puzzle to it, before carrying another there.
const ROTATION_COST_BEFORE_CARRY: usize = 1;
/// What each step down the list of a case's results costs.
const RANK_COST: usize = 100;

pub struct Choice<'a> {
    pub reading: &'a Reading,
    pub case: &'a Case,
    /// The view from which the case names the pieces.
    pub frame: Placement,
    /// What leads to the view in which its moves are made.
    pub rotation: &'static Rotation,
    pub carry: Vec<AnyMove>,
    pub way: &'a Way,
    /// The pieces that it is about, where they are in that view, and where its moves take them.
    pub pattern: Option<(Pattern, Pattern)>,
    /// The upright position afterwards.
    pub end: Placement,
    cost: usize,
}

/// One way to hold the puzzle for a case.
struct Grip<'a> {
    view: &'a Placement,
    rotation: &'static Rotation,
    cost: usize,
    held: Placement,
    colors: Colors,
    free_turns: Vec<bool>,
}

/// The search for one step.
pub struct Chooser<'a> {
    pub book: &'a Book,
    pub stage: Stage,
    pub lesson: &'a StageLesson,
}

impl<'a> Chooser<'a> {
    /// The easiest way to make the first case that applies.
    pub fn choose<'r>(&self, readings: &'r [Reading]) -> Option<Choice<'r>>
    where
        'a: 'r,
    {
        let mut cases = self.lesson.cases.iter();
        cases.find_map(|case| self.easiest(case, readings))
    }

    fn easiest<'r>(&self, case: &'r Case, readings: &'r [Reading]) -> Option<Choice<'r>> {
        let mut best = None;
        let is_due = |reading: &&Reading| {
            case.below
                .is_none_or(|below| reading.progress.measure < below)
        };
        for reading in readings.iter().filter(is_due) {
            let mut frames = self.book.views(&self.lesson.views, reading);
            let own_views = case
                .views
                .as_ref()
                .map(|views| self.book.views(views, reading));
            let views = own_views.clone().unwrap_or_else(|| frames.clone());
            // A centre has one colour, which all its frames name alike.
            if self.lesson.measure == Some(Measure::Bars) && own_views.is_some() {
                frames.truncate(1);
            }
            let mut grips = Vec::from_iter(views.iter().map(|view| self.grip(case, reading, view)));
            grips.sort_by_key(|grip| grip.cost);
            for grip in &grips {
                let is_for_grip = |&frame: &&Placement| own_views.is_some() || frame == grip.view;
                for frame in frames.iter().filter(is_for_grip) {
                    self.try_case(case, reading, grip, frame, &mut best);
                }
            }
        }
        best
    }

    fn grip<'v>(&self, case: &Case, reading: &Reading, view: &'v Placement) -> Grip<'v> {
        let (held, back) = (reading.upright.then(view), view.inverse());
        let rotation = self.book.rotation_to(view, reading);
        let each = match case.carry.is_empty() {
            true => ROTATION_COST,
            false => ROTATION_COST_BEFORE_CARRY,
        };
        // No outer turn parts what is joined.
        let is_harmless = |turn: &Placement| {
            self.lesson.measure.is_some() || self.is_kept(reading, &held.then(turn).then(&back))
        };
        Grip {
            free_turns: case.carry.free_turns(is_harmless),
            colors: colors_of(self.book.model, &held),
            cost: each * rotation.moves.len(),
            view,
            rotation,
            held,
        }
    }

    /// Replaces `best` if the case can be made more easily in this grip, with these names.
    fn try_case<'r>(
        &self,
        case: &'r Case,
        reading: &'r Reading,
        grip: &Grip,
        frame: &Placement,
        best: &mut Option<Choice<'r>>,
    ) {
        let least =
            grip.cost + TURN_COST * case.ways.iter().map(|way| way.turns).min().unwrap_or(0);
        if best.as_ref().is_some_and(|best| best.cost <= least) {
            return;
        }
        let (model, mut colors) = (self.book.model, renamed(self.book, &grip.colors, frame));
        // A result that is there already is none.
        let is_seen = |patterns: &Vec<Pattern>| patterns.iter().any(|seen| seen.matches(&colors));
        if self.lesson.measure.is_none() && case.gives.iter().any(is_seen) {
            return;
        }
        let (mut carry, mut held) = (Vec::new(), None);
        if !case.carry.is_empty() {
            let goals = if case.see.is_empty() {
                &case.gives[0]
            } else {
                &case.see
            };
            let limit = best
                .as_ref()
                .map_or(usize::MAX, |best| (best.cost - least) / TURN_COST);
            let Some(found) = case.carry.shortest(&grip.free_turns, goals, &colors, limit) else {
                return;
            };
            let carried = grip.held.then(&model.after(&found));
            colors = renamed(self.book, &colors_of(model, &carried), frame);
            (carry, held) = (found, Some(carried));
        }
        let (held, ranks) = (held.as_ref().unwrap_or(&grip.held), &case.gives);
        let (start_cost, rotation) = (grip.cost + TURN_COST * carry.len(), grip.rotation);
        for way in &case.ways {
            let cost = start_cost + TURN_COST * way.turns;
            let is_dearer = |cost| best.as_ref().is_some_and(|best| best.cost <= cost);
            if is_dearer(cost) || way.turns + carry.len() == 0 {
                continue;
            }
            let mut seen = case.see.iter();
            let seen = seen.find(|seen| seen.matches_after(&colors, &way.undoing_line_up));
            let given = ranks.iter().enumerate().find_map(|(rank, patterns)| {
                let mut patterns = patterns.iter();
                let given = patterns.find(|given| given.matches_after(&colors, &way.undoing))?;
                Some((rank, given))
            });
            let cost = cost + RANK_COST * given.map_or(0, |(rank, _)| rank);
            if seen.is_none() != case.see.is_empty()
                || given.is_none() != ranks.is_empty()
                || is_dearer(cost)
            {
                continue;
            }
            let end = held.then(&way.placement).then(&grip.view.inverse());
            if !self.is_of_use(case, reading, &end) {
                continue;
            }
            let before = (given.map(|(_, given)| given.moved(&way.undoing)))
                .or_else(|| Some(seen?.moved(&way.undoing_line_up)));
            let undoing_carry = model.after(&carry).inverse();
            *best = Some(Choice {
                pattern: before
                    .map(|before| (before.moved(&undoing_carry), before.moved(&way.placement))),
                frame: frame.clone(),
                carry: carry.clone(),
                reading,
                case,
                rotation,
                way,
                end,
                cost,
            });
        }
    }

    /// Whether moves that lead to `end` keep what was built, and advance the stage if they must.
    fn is_of_use(&self, case: &Case, reading: &Reading, end: &Placement) -> bool {
        let is_measured = self.lesson.measure.is_some();
        let may_mix = case.undoes || !self.lesson.unmixings.is_empty();
        if !may_mix && !self.is_kept(reading, end) {
            return false;
        }
        if case.prepares {
            let after = [Reading {
                upright: end.clone(),
                progress: self.book.progress(end),
                ..reading.clone()
            }];
            let mut others = self.lesson.cases.iter().filter(|other| !other.prepares);
            return after[0].progress >= reading.progress
                && others.any(|other| self.easiest(other, &after).is_some());
        }
        let has_patterns = !case.see.is_empty() || !case.gives.is_empty();
        has_patterns && !is_measured || self.book.progress(end) > reading.progress
    }

    /// Whether what was built is whole at `end`. Where there is a measure, that judges the stage's
    /// own pieces.
    fn is_kept(&self, reading: &Reading, end: &Placement) -> bool {
        let mut choices = self
            .stage
            .choices()
            .iter()
            .filter(|_| self.lesson.measure.is_none());
        self.book.anchor.holds(end)
            && self.stage.previous().is_none_or(|stage| stage.is_done(end))
            && choices.all(|piece| piece.holds(end) || !piece.holds(&reading.upright))
    }
}

/// The colours by the faces that they have in the view `frame`.
fn renamed(book: &Book, colors: &[u8], frame: &Placement) -> Colors {
    let (model, mut names) = (book.model, [0; 12]);
    let face_count = usize::from(model.face_of(colors.len() - 1)) + 1;
    for sticker in (0..colors.len()).step_by(colors.len() / face_count) {
        names[usize::from(model.face_of(sticker))] = model.face_of(frame.place_of(sticker));
    }
    colors
        .iter()
        .map(|&color| names[usize::from(color)])
        .collect()
}
