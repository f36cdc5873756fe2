//! The current bests of every event, in one table.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Widget};

use super::sessions::event_label;
use super::solves::figure;
use crate::language::tr;
use crate::text::grouped;
use crate::timing::{Logbook, Measure};
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::{panel, words};

const WIDEST: u16 = 84;
const NAME_WIDTH: u16 = 18;
const MEASURES: [Measure; 5] = [
    Measure::Single,
    Measure::Mo3,
    Measure::Ao5,
    Measure::Ao12,
    Measure::Ao100,
];

/// The single and the average by which each event is known are bold.
pub fn draw(screen: &mut Screen, room: Rect, logbook: &Logbook, selected: usize) {
    let events = logbook.event_bests();
    let (width, height) = ((room.width - 4).min(WIDEST), events.len().max(1) + 1);
    let mut area = panel::open(
        screen,
        room,
        width,
        height,
        &tr!("Your bests in every event"),
    );
    if events.is_empty() {
        screen.put(area, tr!("There are no solves yet").dim());
        return;
    }
    let heads = Vec::from_iter(
        MEASURES
            .map(Measure::label)
            .into_iter()
            .chain([tr!("Solves")]),
    );
    let mut widths = list::widths_for(&heads, &[11, 8, 8, 8, 8, 7]);
    let taken = |widths: &[u16]| widths.iter().map(|it| it + 1).sum::<u16>();
    while widths.len() > 1 && taken(&widths) + NAME_WIDTH > area.width {
        widths.pop();
    }
    let name_width = area.width.saturating_sub(taken(&widths));
    let table = list::columns([name_width].into_iter().chain(widths), 1);
    let header = Row::new(
        [Line::from(tr!("Event"))]
            .into_iter()
            .chain(heads.into_iter().map(right)),
    );
    table
        .clone()
        .header(header.dim())
        .render(area.take_top(1), screen.buffer);
    list::draw(screen, area, table, (selected, events.len()), |index| {
        let (session, bests) = (&events[index].session, events[index].bests);
        let cell = |measure: Measure| {
            let is_official =
                measure == Measure::Single || bests.rules.averages().first() == Some(&measure);
            let style = if is_official {
                Style::new().bold()
            } else {
                Style::new()
            };
            right(figure(bests.rules, measure, bests.get(measure))).style(style)
        };
        let name = Line::from(words::shortened(&event_label(session), name_width));
        let solves = right(grouped(session.solves).dim());
        Row::new([name].into_iter().chain(MEASURES.map(cell)).chain([solves]))
    });
}
