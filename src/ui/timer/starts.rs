//! The best ways to begin a solve, below a cube that plays the chosen one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use crate::app::timer::panels::starts::{StartsPanel, label};
use crate::language::tr;
use crate::puzzle::Hold;
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words;
use crate::ui::train::drill::draw_puzzle;

const WIDEST: u16 = 76;

pub fn draw(screen: &mut Screen, area: Rect, panel: &StartsPanel) {
    let Some(demo) = panel.demo() else {
        screen.centre(
            area.middle(area.width, 1),
            tr!("Looking for the best starts").dim(),
        );
        return;
    };
    let starts = panel.starts();
    let rows = [Fill(1), Length(1), Length(starts.len() as u16)];
    let [above, rule, below] = Layout::vertical(rows).areas(area);
    draw_puzzle(screen, above, demo.game(), demo.hold, &[]);
    let note = tr!("from white up and green in front");
    screen.rule(rule.middle(WIDEST, 1), tr!("Best starts").dim(), &note);
    let name_width = words::widest(starts.iter().map(|start| label(start).into()));
    let table = list::columns(
        [Length(2), Length(name_width), Length(3), Length(1), Fill(1)],
        1,
    );
    let (theme, made) = (screen.theme, demo.game().history().cursor());
    list::draw(
        screen,
        below.middle(WIDEST, u16::MAX),
        table,
        (panel.selected(), starts.len()),
        |index| {
            let start = &starts[index];
            let moves = start.moves.iter().zip(1..).flat_map(|(mv, count)| {
                let name = Span::raw(mv.to_string());
                let is_last = index == panel.selected() && count == made;
                [
                    if is_last {
                        name.bold().underlined()
                    } else {
                        name
                    },
                    " ".into(),
                ]
            });
            let color = theme.on_sticker(Some(Hold::COMPETITION.color(start.base)));
            Row::new([
                Span::styled("  ", color).into(),
                label(start).into(),
                right(start.turns().to_string()),
                Line::default(),
                Line::from_iter(moves),
            ])
        },
    );
}
