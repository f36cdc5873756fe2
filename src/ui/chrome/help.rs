//! The `?` screen, made from the key map in use.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::app::keys::{ENTRIES, Entry, Group, Scope};
use crate::app::{Action, Direction};
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::{panel, words};

const COLUMN_WIDTH: u16 = 37;
const KEY_WIDTH: usize = 15;
const MOVE_WIDTH: u16 = 6;

pub fn draw(screen: &mut Screen, room: Rect, scroll: usize) {
    let scope = screen.app.front().scope();
    let count = ((room.width - 3) / (COLUMN_WIDTH + 1)).clamp(1, 3);
    let width = (count * (COLUMN_WIDTH + 1) - 1).min(room.width - 4);

    let mut columns = vec![Vec::new(); count.into()];
    let mut groups: Vec<_> = Group::VARIANTS
        .iter()
        .copied()
        .filter(|group| group.works_in(scope))
        .collect();
    groups.sort_by_key(|&group| scope == Scope::Play && group != Group::General);
    let guide = screen.app.front().guide();
    let special = guide.meanings;
    let mut opening = Vec::new();
    if guide.text.is_empty() {
        columns[0] = section(screen, guide.title, special);
    } else {
        opening.push(guide.title.bold().into());
        opening.extend(words::wrap(guide.text, width).into_iter().map(Line::from));
        opening.push(Line::default());
        columns[0] = section(screen, "Here", special);
    }
    for group in groups {
        // An amendment or a hand has no use without a key of its own.
        let is_listed = |entry: &&Entry| {
            entry.group == group
                && screen.app.front().offers(entry.action)
                && (!matches!(entry.action, Action::Amend(_) | Action::ShiftHand(..))
                    || screen.context.keys.key(entry.action).is_some())
                && special.iter().all(|it| it.0 != entry.action)
        };
        let actions: Vec<_> = ENTRIES
            .iter()
            .filter(is_listed)
            .map(|it| (it.action, it.meaning))
            .collect();
        if let Some(shortest) = columns.iter_mut().min_by_key(|column| column.len()) {
            shortest.extend(section(screen, group.title(), &actions));
        }
    }
    if scope == Scope::Play {
        opening.extend(moves_and_keys(screen, width));
    }
    let height = opening.len() + columns.iter().map(Vec::len).max().unwrap_or(1) - 1;

    let mut area = panel::open(screen, room, width, height, "Keys");
    let last_scroll = height - usize::from(area.height).min(height);
    let scroll = scroll.min(last_scroll);
    if scroll < last_scroll {
        let border = Rect {
            y: area.bottom(),
            height: 1,
            ..area
        };
        let more = screen.put_right(border, " more ↓ ".dim());
        screen
            .targets
            .add_button(more, Action::Cursor(Direction::PageDown));
    }
    screen.targets.last_scroll = Some(last_scroll);
    for index in scroll..height {
        let mut row = area.take_top(1);
        let Some(index) = index.checked_sub(opening.len()) else {
            screen.put(row, opening[index].clone());
            continue;
        };
        for column in &columns {
            screen.put(
                row.take_left(COLUMN_WIDTH + 1),
                column.get(index).cloned().unwrap_or_default(),
            );
        }
    }
}

/// Each move's key and name, a move above its reverse.
fn moves_and_keys(screen: &Screen, width: u16) -> Vec<Line<'static>> {
    let keys = &screen.context.keys;
    let moves: Vec<_> = keys
        .moves()
        .filter(|&mv| screen.app.front().offers(Action::Turn(mv)))
        .collect();
    let layers: Vec<_> = moves.chunk_by(|a, b| a.layer() == b.layer()).collect();
    let mut lines = vec![Line::from(vec![
        "Moves".bold(),
        "  by key, or drag a sticker".dim(),
    ])];
    for layers in layers.chunks((width / MOVE_WIDTH).into()) {
        for row in 0..layers.iter().map(|moves| moves.len()).max().unwrap_or(0) {
            let cell = |moves: &&[_]| {
                let (key, name) = moves.get(row).map_or_else(Default::default, |&mv| {
                    let all: Vec<_> = keys
                        .keys(Action::Turn(mv))
                        .map(|key| key.to_string())
                        .collect();
                    (
                        all.join(if all.iter().all(|key| key.len() == 1) {
                            ""
                        } else {
                            "/"
                        }),
                        mv.to_string(),
                    )
                });
                let room = usize::from(MOVE_WIDTH).saturating_sub(key.len() + 2);
                [
                    Span::styled(key, screen.theme.accent()),
                    format!(" {name:room$} ").into(),
                ]
            };
            lines.push(layers.iter().flat_map(cell).collect());
        }
    }
    lines.push(Line::default());
    lines
}

/// A heading, the actions, and an empty line. It is nothing without actions.
fn section(
    screen: &Screen,
    title: &'static str,
    actions: &[(Action, &'static str)],
) -> Vec<Line<'static>> {
    let keys = &screen.context.keys;
    let line = |&(action, meaning): &(Action, &'static str)| {
        let all: Vec<_> = keys.keys(action).map(|key| key.to_string()).collect();
        let label = Some(all.join(" ")).filter(|it| (1..KEY_WIDTH).contains(&it.len()));
        let label = label.unwrap_or_else(|| keys.label(action));
        let label = format!("{label:width$} ", width = KEY_WIDTH - 1);
        Line::from(vec![
            Span::styled(label, screen.theme.accent()),
            meaning.into(),
        ])
    };
    if actions.is_empty() {
        return Vec::new();
    }
    [
        vec![title.bold().into()],
        actions.iter().map(line).collect(),
        vec![Line::default()],
    ]
    .concat()
}
