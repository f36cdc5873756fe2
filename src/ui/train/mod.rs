//! The Train tab.

mod cases;
mod diagram;
pub mod drawing;
pub mod drill;
mod pair;
mod picture;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::draw::screen::Screen;
use crate::app::train::{Exercise, Page, TrainTab};
use crate::language::tr;
use crate::timing::Mastery;

pub fn draw(screen: &mut Screen, area: Rect, tab: &TrainTab) {
    match (tab.exercise(), tab.browser()) {
        (Some(Exercise::Demo(demo)), _) => drill::draw_demo(screen, area, demo),
        (Some(Exercise::Drill(drilling)), _) => drill::draw(screen, area, drilling),
        (None, Some(browser)) => cases::draw(screen, area, browser, tab.drills()),
        (None, None) => {}
    }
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
