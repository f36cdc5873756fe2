//! The bottom row: the keys that matter now, as the key map has them.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::footer::{FooterItem, FooterKeys};
use crate::app::keys::{Key, Named, Scope};
use crate::app::{Action, Context};
use crate::ui::draw::screen::Screen;
use crate::ui::draw::words;

/// The last of `items` are dropped until they fit beside those that are `kept`.
pub fn draw(
    screen: &mut Screen,
    mut area: Rect,
    [items, kept]: [Vec<FooterItem>; 2],
    scope: Scope,
) {
    let button = |item: FooterItem| {
        let keys = match item.keys {
            FooterKeys::Of(actions) => key_names(screen.context, &actions, scope),
            FooterKeys::Fixed(keys) => keys.to_owned(),
        };
        let keys = Span::styled(keys, screen.theme.accent());
        (
            keys + format!(" {}", item.label).dim() + Span::raw("  "),
            item.click,
        )
    };
    let [mut items, kept] = [items, kept].map(|it| Vec::from_iter(it.into_iter().map(button)));
    let width = |items: &[(Line, _)]| items.iter().map(|it| words::width(&it.0)).sum::<u16>();
    while !items.is_empty() && width(&items) + width(&kept) > area.width + 2 {
        items.pop();
    }
    for (line, click) in items.into_iter().chain(kept) {
        screen.append(&mut area, line, click);
    }
}

/// The first key of each action. They are run together if each is one character.
fn key_names(context: &Context, actions: &[Action], scope: Scope) -> String {
    let arrow = |key| match key {
        _ if context.settings.ascii => None,
        Named::Left => Some("←"),
        Named::Right => Some("→"),
        Named::Up => Some("↑"),
        Named::Down => Some("↓"),
        _ => None,
    };
    let name = |&action: &Action| match context.keys.key(scope.keys_of(action)) {
        Some(Key::Named(Named::Backspace)) => "Bksp".to_owned(),
        Some(Key::Named(key)) if let Some(arrow) = arrow(key) => arrow.to_owned(),
        Some(Key::Shift(key)) if let Some(arrow) = arrow(key) => match actions[0] == action {
            true => format!("Shift-{arrow}"),
            false => arrow.to_owned(),
        },
        _ => context.keys.label(scope.keys_of(action)),
    };
    words::join_keys(actions.iter().map(name))
}
