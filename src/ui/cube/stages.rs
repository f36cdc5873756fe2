//! The card of the seven stages, and where to go from it.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::app::Tab;
use crate::app::cube::Offer;
use crate::language::tr;
use crate::tutor::Course;
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::{list, words};

const WIDTH: u16 = 84;

pub fn draw(screen: &mut Screen, area: Rect, selected: usize) {
    let offers = Offer::all(screen.app.cube().course());
    let stages = offers
        .iter()
        .filter(|it| matches!(it, Offer::Practice(_)))
        .count();
    let pitch = if area.height >= 21 { 2 } else { 1 };
    let height = stages as u16 * pitch + (offers.len() - stages) as u16 + 1 + pitch;
    let mut area = area.middle(WIDTH, height);
    screen.rule(
        area.take_top(pitch),
        "The seven stages".bold(),
        "practise any one",
    );
    for (index, &offer) in offers.iter().enumerate() {
        if index == stages {
            screen.rule(area.take_top(1), "Then".bold(), "");
        }
        let (name, text) = match offer {
            Offer::Practice(stage) => (
                format!("{} {}", stage.number(), stage.name()),
                stage.reminder(),
            ),
            Offer::Tab(Tab::Timer) => (
                "  Timer".to_owned(),
                tr!("Time your solves, and watch the times fall"),
            ),
            Offer::Tab(tab) => (
                format!("  {}", tab.title()),
                tr!("Learn faster ways to finish the top, a case at a time"),
            ),
            Offer::Course(Course::Cfop) => (
                "  CFOP".to_owned(),
                tr!("A lesson in the method of speedcubers"),
            ),
            Offer::Course(Course::Beginner) => (
                "  Beginner".to_owned(),
                tr!("A lesson in the beginner's method"),
            ),
        };
        let row = area.take_top(if index < stages { pitch } else { 1 });
        let text = words::shortened(&text, row.width.saturating_sub(16));
        screen.put(
            row,
            Line::from(vec![format!("{name:16}").bold(), text.into()]),
        );
        list::finish_row(
            screen,
            Rect {
                height: row.height.min(1),
                ..row
            },
            index,
            selected,
        );
    }
}
