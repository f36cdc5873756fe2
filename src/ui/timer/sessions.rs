//! The list of sessions, and the choices that are made for one.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Widget};

use super::solves::figure;
use crate::app::action::TabAction;
use crate::app::timer::Moving;
use crate::language::tr;
use crate::scramble::Event;
use crate::text::grouped;
use crate::timing::{Kind, Logbook, Session};
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::{panel, words};

const WIDTH: u16 = 74;

/// With `moving`, the list is for choosing where that goes.
pub fn draw_list(
    screen: &mut Screen,
    room: Rect,
    logbook: &Logbook,
    moving: Option<Moving>,
    selected: usize,
) {
    let sessions = logbook.sessions();
    let title = match moving {
        None => tr!(
            "Session {number} of {count}",
            number = selected + 1,
            count = sessions.len()
        ),
        Some(Moving::Solve(_)) => tr!("Move the solve into"),
        Some(Moving::Session(key)) => {
            let name = logbook.session(key).map_or("", |it| &it.name);
            tr!("Merge {name} into", name = words::shortened(name, 20))
        }
    };
    let mut area = panel::open(screen, room, WIDTH, sessions.len() + 1, &title);
    let heads = [
        format!("• {}", tr!("in use")),
        tr!("Event"),
        tr!("Solves"),
        tr!("Best"),
        "ao5".to_owned(),
    ];
    let least: &[u16] = if area.width >= 70 {
        &[21, 7, 8, 8]
    } else {
        &[8, 7]
    };
    let facts = list::widths_for(&heads[1..], least);
    let name_width = area
        .width
        .saturating_sub(facts.iter().map(|it| it + 1).sum());
    let table = list::columns([name_width].iter().chain(&facts).copied(), 1);
    let row = |[name, event, figures @ ..]: [String; 5]| {
        let texts = [
            words::shortened(&name, name_width),
            words::shortened(&event, facts[0]),
        ];
        Row::new(texts.map(Line::from).into_iter().chain(figures.map(right)))
    };
    table
        .clone()
        .header(row(heads).dim())
        .render(area.take_top(1), screen.buffer);
    list::draw(screen, area, table, (selected, sessions.len()), |index| {
        let session = &sessions[index];
        let is_in_use = logbook.in_use(session.kind).key == session.key;
        let name = format!("{} {}", if is_in_use { "•" } else { " " }, session.name);
        let event = match session.kind {
            Kind::Real => session.event_label(),
            Kind::Virtual => tr!("{event} virtual", event = session.event_label()),
        };
        let bests = logbook.bests(session.key);
        row([
            name,
            event,
            grouped(session.solves),
            figure(logbook, bests.single),
            figure(logbook, bests.ao5),
        ])
    });
}

pub fn draw_question(screen: &mut Screen, room: Rect, session: Option<&Session>) {
    let Some(session) = session else { return };
    let text = tr!(
        "Delete {name} with its {n} solve? Until you quit, {undo} brings it back."
            | "Delete {name} with its {n} solves? Until you quit, {undo} brings it back."
                % session.solves,
        name = words::shortened(&session.name, 24),
        undo = screen.context.keys.label(TabAction::Undo),
    );
    let width = (room.width - 4).min(50);
    let area = panel::open(
        screen,
        room,
        width,
        words::wrap(&text, width).len(),
        &tr!("Delete"),
    );
    screen.paragraph(area, &text, Style::new());
}

pub fn draw_events(screen: &mut Screen, room: Rect, selected: usize) {
    let width = words::widest(Event::ALL.iter().map(|it| it.label().into())).max(24);
    let area = panel::open(screen, room, width, Event::ALL.len(), &tr!("Which event?"));
    let row = |index: usize| Row::new([Event::ALL[index].label()]);
    list::draw(
        screen,
        area,
        list::columns([Fill(1)], 0),
        (selected, Event::ALL.len()),
        row,
    );
}
