//! The Train tab.

mod diagram;
mod drill;
mod sheet;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::draw::screen::Screen;
use crate::app::train::{Exercise, Page};
use crate::method::Mastery;
use crate::text::counted;

pub fn draw(screen: &mut Screen, area: Rect) {
    let tab = screen.app.train();
    match (tab.exercise(), tab.sheet()) {
        (Some(Exercise::Demo(demo)), _) => drill::draw_demo(screen, area, demo),
        (Some(Exercise::Drill(drilling)), _) => drill::draw(screen, area, drilling),
        (None, Some(sheet)) => sheet::draw(screen, area, sheet),
        (None, None) => {}
    }
}

pub fn facts(screen: &Screen) -> Vec<Span<'static>> {
    let tab = screen.app.train();
    let Some(sheet) = tab.sheet() else {
        return Vec::new();
    };
    let mut facts = Vec::new();
    if let Some(Exercise::Drill(drilling)) = tab.exercise() {
        facts.push(counted(drilling.count(), "drill").into());
    }
    if let Page::Cases(set) = sheet.page() {
        let known = sheet
            .records()
            .iter()
            .filter(|it| it.mastery == Mastery::Known);
        facts.push(format!("{} of {} known", known.count(), set.cases.len()).dim());
    }
    facts
}
