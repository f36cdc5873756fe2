//! One of the tutor's pages on notation.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::card::Card;
use super::marked::{Highlights, touched_by};
use super::moves::MoveRow;
use crate::app::cube::tutor::Basics;
use crate::app::cube::{CubeState, Typing};
use crate::language::tr;
use crate::puzzle::Hold;
use crate::ui::draw::screen::Screen;
use crate::ui::picture::Mark;

/// For the kinds of piece that a page names, in its order.
const MARKS: [Mark; 3] = [Mark::Destination, Mark::Piece, Mark::Hand];

pub fn draw(screen: &mut Screen, area: Rect, basics: &Basics, cube: &CubeState) {
    let [top, area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    screen.centre(
        top,
        tr!("This one is only for practice. Yours stays as it is").dim(),
    );
    let (pages, demo) = (basics.course().basics(), basics.demo());
    let page = &pages[basics.index()];
    let card = Card::fitting(area, &page.text());
    let note = format!("{}/{}", basics.index() + 1, pages.len());
    screen.rule(card.title, tr!("Before you start").bold(), &note);
    screen.paragraph(card.text, &page.text(), Style::new());

    let (mut legend, mut highlights) = (Line::default(), Highlights::default());
    for ((name, stickers), mark) in page.marks(basics.course().puzzle()).into_iter().zip(MARKS) {
        legend.extend([screen.theme.legend(mark), format!(" {name}   ").into()]);
        highlights.marks.push((stickers, mark));
    }
    if highlights.marks.is_empty() {
        draw_moves(screen, card.moves, basics);
        highlights
            .marks
            .push((touched_by(demo.last_move()), Mark::Touched));
    }
    screen.put(card.moves, legend);
    highlights.needs_solid = true;
    // The pages name the colours that this hold has on top and in front.
    highlights.draw(screen, card.picture, demo, Hold::default(), &cube.camera);
}

fn draw_moves(screen: &mut Screen, area: Rect, basics: &Basics) {
    let history = basics.demo().history();
    let recent = history.len().saturating_sub(200)..=history.len();
    let moves = Vec::from_iter(recent.filter_map(|at| history.step(at)?.as_move()));
    let shown = (history.cursor() + moves.len()).checked_sub(history.len() + 1);
    let style = |index: usize| match shown {
        Some(shown) if index == shown => Style::new().bold().reversed(),
        Some(shown) if index < shown => Style::new(),
        _ => Style::new().dim(),
    };
    let row = MoveRow {
        moves,
        part_ends: Vec::new(),
        current: shown.unwrap_or(0),
        ticked: 0,
    };
    row.draw(screen, area, Typing::on(basics.demo()), style);
}
