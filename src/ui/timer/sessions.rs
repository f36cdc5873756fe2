//! The list of sessions, and the choices that are made for one.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use super::solves::figure;
use crate::app::Action;
use crate::app::timer::Cargo;
use crate::scramble::Event;
use crate::text::{counted, grouped};
use crate::timing::{Kind, Session};
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::{list, panel, words};

const WIDTH: u16 = 74;

pub fn draw_list(screen: &mut Screen, room: Rect, selected: usize) {
    let count = screen.context.logbook.sessions().len();
    draw_sessions(
        screen,
        room,
        selected,
        &format!("Session {} of {count}", selected + 1),
    );
}

pub fn draw_destinations(screen: &mut Screen, room: Rect, cargo: Cargo, selected: usize) {
    let title = match cargo {
        Cargo::Solve(_) => "Move the solve into".to_owned(),
        Cargo::Session(key) => {
            let name = screen
                .context
                .logbook
                .session(key)
                .map_or("", |it| &it.name);
            format!("Merge {} into", words::shortened(name, 20))
        }
    };
    draw_sessions(screen, room, selected, &title);
}

pub fn draw_question(screen: &mut Screen, room: Rect, selected: usize) {
    let Some(session) = screen.context.logbook.sessions().get(selected) else {
        return;
    };
    let (name, solves) = (
        words::shortened(&session.name, 24),
        counted(session.solves, "solve"),
    );
    let undo = screen.context.keys.label(Action::Undo);
    let text = format!("Delete {name} with its {solves}? Until you quit, {undo} brings it back.");
    let width = (room.width - 4).min(50);
    let mut area = panel::open(
        screen,
        room,
        width,
        words::wrap(&text, width).len(),
        "Delete",
    );
    screen.paragraph(&mut area, &text, Style::new());
}

pub fn draw_events(screen: &mut Screen, room: Rect, selected: usize) {
    let area = panel::open(screen, room, 24, Event::ALL.len(), "Which event?");
    list::draw(
        screen,
        area,
        Event::ALL.len(),
        selected,
        |screen, row, index| {
            screen.put(row, Event::ALL[index].name());
        },
    );
}

fn draw_sessions(screen: &mut Screen, room: Rect, selected: usize, title: &str) {
    let logbook = &screen.context.logbook;
    let sessions = logbook.sessions();
    let mut area = panel::open(screen, room, WIDTH, sessions.len() + 1, title);
    let is_wide = area.width >= 70;
    let columns = |event: &str, solves: &str, single: &str, ao5: &str| match is_wide {
        true => format!("{event:<21} {solves:>7} {single:>8} {ao5:>8}"),
        false => format!("{:<8} {solves:>7}", words::shortened(event, 8)),
    };
    let heads = area.take_top(1);
    screen.put(heads, "• in use".dim());
    screen.put_right(heads, columns("Event", "Solves", "Best", "ao5").dim());
    list::draw(
        screen,
        area,
        sessions.len(),
        selected,
        |screen, row, index| {
            let session = &sessions[index];
            let bests = logbook.bests(session.key);
            let [single, ao5] = [bests.single, bests.ao5].map(|it| figure(screen, it));
            let facts = columns(&event_of(session), &grouped(session.solves), &single, &ao5);
            let taken = screen.put_right(row, facts);
            let mark = if logbook.in_use(session.kind).key == session.key {
                "•"
            } else {
                " "
            };
            let name = words::shortened(&session.name, row.width.saturating_sub(taken.width + 3));
            screen.put(row, format!("{mark} {name}"));
        },
    );
}

fn event_of(session: &Session) -> String {
    let kind = if session.kind == Kind::Virtual {
        " virtual"
    } else {
        ""
    };
    words::shortened(&format!("{}{kind}", session.event_name()), 21)
}
