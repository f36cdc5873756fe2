//! The bottom row: the keys that matter now, as the key map has them.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::keys::{Key, Named};
use crate::app::{Action, Context, FooterItem, FooterKeys};
use crate::ui::draw::screen::Screen;
use crate::ui::draw::words;

pub fn draw(screen: &mut Screen, mut area: Rect) {
    let (app, accent) = (screen.app, screen.theme.accent());
    let line = |item: &FooterItem| {
        let keys = match &item.keys {
            FooterKeys::Of(actions) => together(app.context(), actions),
            FooterKeys::Fixed(keys) => (*keys).to_owned(),
        };
        Line::from(vec![
            Span::styled(keys, accent),
            format!(" {}", item.label).dim(),
            "  ".into(),
        ])
    };
    let mut items = app.footer();
    let is_covered = app.overlay().is_some() || app.front().is_modal();
    let mut kept = match is_covered {
        true => Vec::new(),
        false => FooterItem::list(&[(Action::Help, "help"), (Action::Quit, "quit")]),
    };
    let width = |items: &[FooterItem]| {
        items
            .iter()
            .map(|it| words::columns(&line(it)))
            .sum::<u16>()
    };
    while !items.is_empty() && width(&items) + width(&kept) > area.width + 2 {
        items.pop();
    }
    items.append(&mut kept);
    for item in items {
        screen.append(&mut area, line(&item), item.click);
    }
}

/// The first key of each action, run together where each is one character.
fn together(context: &Context, actions: &[Action]) -> String {
    let label = |&action: &Action| match context.keys.key(action) {
        Some(Key::Named(Named::Backspace)) => "Bksp".to_owned(),
        Some(Key::Named(named))
            if !context.settings.ascii
                && let Some(arrow) = arrow(named) =>
        {
            arrow.to_owned()
        }
        Some(Key::Shift(named))
            if !context.settings.ascii
                && let Some(arrow) = arrow(named) =>
        {
            let is_first = actions.first() == Some(&action);
            format!("{}{arrow}", if is_first { "Shift-" } else { "" })
        }
        _ => context.keys.label(action),
    };
    let labels: Vec<String> = actions.iter().map(label).collect();
    labels.join(if labels.iter().all(|it| it.chars().count() == 1) {
        ""
    } else {
        "/"
    })
}

const fn arrow(key: Named) -> Option<&'static str> {
    match key {
        Named::Left => Some("←"),
        Named::Right => Some("→"),
        Named::Up => Some("↑"),
        Named::Down => Some("↓"),
        _ => None,
    }
}
