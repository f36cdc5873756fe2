//! The Train tab.

mod cases;
mod diagram;
pub mod drawing;
pub mod drill;
mod pair;
mod picture;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::draw::screen::Screen;
use super::draw::words;
use crate::app::train::{Exercise, Page, TrainTab};
use crate::language::tr;
use crate::puzzle::{Cube, Hold, Layer, Move};
use crate::timing::Mastery;
use crate::tutor::move_in_words;

pub fn draw(screen: &mut Screen, area: Rect, tab: &TrainTab) {
    match (tab.exercise(), tab.browser()) {
        (Some(Exercise::Demo(demo)), _) => drill::draw_demo(screen, area, demo),
        (Some(Exercise::Drill(drilling)), _) => drill::draw(screen, area, drilling),
        (None, Some(browser)) => cases::draw(screen, area, browser, tab.drills()),
        (None, None) => {}
    }
}

/// Explains the first wide or slice move of the chosen case, for a learner of the first sets.
pub fn hint(screen: &Screen, tab: &TrainTab) -> Option<Line<'static>> {
    let browser = tab
        .browser()
        .filter(|browser| browser.shelf_choice().is_none())?;
    let is_for_learners =
        matches!(browser.page(), Page::Cases(set) if set.id.starts_with("two-look"));
    let case = browser
        .case()
        .filter(|_| is_for_learners && tab.exercise().is_none())?;
    let is_new = |mv: &&Move| matches!(mv.layer(), Layer::Wide(_) | Layer::Slice(_));
    let mv = *case.moves.iter().find(is_new)?;
    let words = move_in_words(mv, &Cube::default(), Hold::default());
    // The sheet writes a wide move as a small letter.
    let text = match mv.layer() {
        Layer::Wide(_) => format!(
            "{} = {words}",
            mv.to_string().replace('w', "").to_lowercase()
        ),
        _ => words,
    };
    Some(
        words::shortened(&text, screen.buffer.area.width.saturating_sub(2))
            .dim()
            .into(),
    )
}

pub fn facts(tab: &TrainTab) -> Vec<Span<'static>> {
    let mut facts = Vec::new();
    if let Some(Exercise::Drill(drilling)) = tab.exercise() {
        facts.push(tr!("{n} drill" | "{n} drills" % drilling.count()).into());
    }
    facts.extend(tab.browser().map(|browser| browser.shelf().label().dim()));
    if let Some(browser) = tab.browser()
        && let Page::Cases(set) = browser.page()
    {
        let known = browser
            .records()
            .iter()
            .filter(|it| it.mastery == Mastery::Known)
            .count();
        facts.push(tr!("{known} of {count} known", known, count = set.cases.len()).dim());
    }
    facts
}
