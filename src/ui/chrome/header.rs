//! The top row: the tabs, and how the game stands.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::app::game::{Game, Playable};
use crate::app::{Action, Tab, Tone};
use crate::text::counted;
use crate::ui::draw::screen::Screen;
use crate::ui::draw::words;

/// `facts` are the tab's, the most telling first.
pub fn draw(screen: &mut Screen, mut area: Rect, mut facts: Vec<Span<'static>>) {
    let app = screen.app;
    if area.width >= 70 {
        screen.append(&mut area, "cubeterm  ".bold(), None);
    }
    for &tab in Tab::VARIANTS {
        let title = format!(" {} ", tab.title());
        let title = if tab == app.tab() {
            title.bold().reversed()
        } else {
            title.dim()
        };
        screen.append(&mut area, title, Some(Action::ShowTab(tab)));
    }
    let key = Span::styled(
        screen.context.keys.label(Action::NextTab),
        screen.theme.accent().not_bold(),
    );
    let way_there = Line::from(vec![" ‹ ".dim(), key]);

    if app.is_loading() {
        facts.clear();
    }
    if app.trouble().is_some() {
        facts.insert(0, Span::styled("not saving", screen.theme.tone(Tone::Bad)));
    }
    let joined = |facts: &[Span<'static>]| -> Line {
        facts
            .iter()
            .flat_map(|fact| ["  ".into(), fact.clone()])
            .collect()
    };
    while facts.len() > 1 && words::columns(&joined(&facts)) > area.width {
        facts.pop();
    }
    let taken = screen.put_right(area, joined(&facts));
    if taken.width + words::columns(&way_there) <= area.width {
        screen.append(&mut area, way_there, Some(Action::NextTab));
    }
}

/// The count of moves, and whether the puzzle is solved.
pub fn standing<P: Playable>(
    screen: &Screen,
    game: &Game<P>,
    turns: Option<usize>,
) -> [Span<'static>; 2] {
    let state = match game.position().is_solved() {
        true => Span::styled("solved", screen.theme.tone(Tone::Good)),
        false if game.history().is_scrambled_at(game.history().cursor()) => "scrambled".dim(),
        false => "mixed".dim(),
    };
    [
        counted(turns.unwrap_or(game.history().turns()), "move").into(),
        state,
    ]
}
