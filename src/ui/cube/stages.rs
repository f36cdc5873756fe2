//! The list of the seven stages, and where to go from it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use crate::app::Tab;
use crate::app::cube::tutor::{StageList, StageRow};
use crate::language::tr;
use crate::tutor::{Course, Stage};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::{list, words};

const WIDTH: u16 = 84;

pub fn draw(screen: &mut Screen, area: Rect, list: &StageList) {
    let (rows, stages) = (
        Vec::from_iter(list.rows().iter().map(describe)),
        Stage::ALL.len(),
    );
    let pitch = if area.height >= 21 { 2 } else { 1 };
    let height = (stages as u16 + 1) * pitch + (rows.len() - stages) as u16 + 1;
    let mut area = area.middle(WIDTH, height);
    let name_width = words::widest(rows.iter().map(|it| it.0.as_str().into())).max(15) + 1;
    screen.rule(
        area.take_top(pitch),
        tr!("The seven stages").bold(),
        &tr!("practise any one"),
    );
    for (index, (name, text)) in rows.into_iter().enumerate() {
        if index == stages {
            screen.rule(area.take_top(1), tr!("Then").bold(), "");
        }
        let row = area
            .take_top(if index < stages { pitch } else { 1 })
            .first_row();
        let [left, right] = Layout::horizontal([Length(name_width), Fill(1)]).areas(row);
        screen.put(left, name.bold());
        screen.put(right, words::shortened(&text, right.width));
        list::make_selectable(screen, row, index, list.selected());
    }
}

fn describe(row: &StageRow) -> (String, String) {
    let (name, text) = match *row {
        StageRow::Practice(stage) => {
            return (
                format!("{} {}", stage.number(), stage.name()),
                stage.reminder(),
            );
        }
        StageRow::Tab(tab @ Tab::Timer) => (
            tab.title(),
            tr!("Time your solves, and watch the times fall"),
        ),
        StageRow::Tab(tab) => (
            tab.title(),
            tr!("Learn faster ways to finish the top, a case at a time"),
        ),
        StageRow::Course(Course::Cfop) => (
            "CFOP".to_owned(),
            tr!("A lesson in the method of speedcubers"),
        ),
        StageRow::Course(Course::Beginner) => {
            (tr!("Beginner"), tr!("A lesson in the beginner's method"))
        }
    };
    (format!("  {name}"), text)
}
