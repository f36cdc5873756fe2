//! The list of sessions, and the choices that are made for one.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Widget};

use super::day_label;
use super::solves::figure;
use crate::app::action::TabAction;
use crate::app::timer::panels::events::EventList;
use crate::app::timer::panels::sessions::{Moving, SessionList};
use crate::language::tr;
use crate::text::grouped;
use crate::timing::{Kind, Logbook, Measure, Session};
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::{panel, words};

const WIDEST: u16 = 96;

pub fn draw_list(screen: &mut Screen, room: Rect, logbook: &Logbook, list: &SessionList) {
    let (sessions, count) = (list.sessions(logbook), logbook.sessions().len());
    let title = match list.moving {
        None if list.query.is_some() => {
            tr!("{found} of {count} sessions", found = sessions.len(), count)
        }
        None => tr!(
            "Session {number} of {count}",
            number = list.selection.row() + 1,
            count
        ),
        Some(Moving::Solve(_)) => tr!("Move the solve into"),
        Some(Moving::Session(key)) => {
            let name = logbook.session(key).map_or("", |it| &it.name);
            tr!("Merge {name} into", name = words::shortened(name, 20))
        }
    };
    let height = count + 1 + usize::from(list.query.is_some());
    let mut area = panel::open(screen, room, (room.width - 4).min(WIDEST), height, &title);
    if let Some(query) = &list.query {
        let mut row = area.take_top(1);
        screen.append(
            &mut row,
            Span::styled(tr!("Search: "), screen.theme.accent()),
            None,
        );
        screen.put(row, words::shortened(query.value(), row.width));
        let column = query.visual_cursor().min(row.width.into()) as u16;
        screen.cursor = Some(Position::new(row.x + column, row.y));
    }
    let heads = [
        format!("• {}", tr!("in use")),
        tr!("Event"),
        tr!("Solves"),
        tr!("Last solve"),
        tr!("Best"),
        tr!("Average"),
    ];
    let least: &[u16] = match area.width {
        90.. => &[20, 7, 10, 11, 12],
        70.. => &[18, 7, 10, 11],
        _ => &[8, 7],
    };
    let facts = list::widths_for(&heads[1..], least);
    let name_width = area
        .width
        .saturating_sub(facts.iter().map(|it| it + 1).sum());
    let table = list::columns([name_width].iter().chain(&facts).copied(), 1);
    let row = |[name, event, figures @ ..]: [String; 6]| {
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
    list::draw(
        screen,
        area,
        table,
        (list.selection.row(), sessions.len()),
        |index| {
            let session = sessions[index];
            let is_in_use = logbook.in_use(session.kind).key == session.key;
            let name = format!("{} {}", if is_in_use { "•" } else { " " }, session.name);
            let bests = logbook.bests(session.key);
            let average = bests.rules.averages().first();
            let average = average
                .and_then(|&measure| Some(format!("{} {}", bests.show(measure)?, measure.label())));
            row([
                name,
                event_label(session),
                grouped(session.solves),
                day_label(session.last_date),
                figure(bests.rules, Measure::Single, bests.get(Measure::Single)),
                average.unwrap_or_default(),
            ])
        },
    );
}

pub fn event_label(session: &Session) -> String {
    match session.kind {
        Kind::Real => session.event_label(),
        Kind::Virtual => tr!("{event} virtual", event = session.event_label()),
    }
}

pub fn draw_question(screen: &mut Screen, room: Rect, session: Option<&Session>) {
    let Some(session) = session else { return };
    let text = tr!(
        "Delete {name} with its {n} solve? Until you quit, you can press {undo} to bring it back."
            | "Delete {name} with its {n} solves? Until you quit, you can press {undo} to bring \
                 it back."
                % session.solves,
        name = words::shortened(&session.name, 24),
        undo = screen.context.keys.label(TabAction::Undo),
    );
    panel::show(screen, room, &tr!("Delete"), &text);
}

pub fn draw_events(screen: &mut Screen, room: Rect, events: &EventList) {
    let (choices, selected) = (&events.choices, events.selection.row());
    let width = words::widest(choices.iter().map(|it| it.0.as_str().into())).max(24);
    let area = panel::open(screen, room, width, choices.len(), &tr!("Which event?"));
    let row = |index: usize| Row::new([choices[index].0.clone()]);
    list::draw(
        screen,
        area,
        list::columns([Fill(1)], 0),
        (selected, choices.len()),
        row,
    );
    if selected / usize::from(area.height.max(1))
        < (choices.len() - 1) / usize::from(area.height.max(1))
    {
        screen.put_right(area.row_below(), format!(" {} ↓ ", tr!("more")).dim());
    }
}
