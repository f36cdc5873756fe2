//! One of the tutor's pages on notation.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};

use super::card::Card;
use super::moves::MoveRow;
use super::views;
use crate::app::cube::CubeState;
use crate::app::cube::tutor::Basics;
use crate::language::tr;
use crate::tutor::notation_pages;
use crate::ui::draw::screen::Screen;
use crate::ui::picture::Picture;

pub fn draw(screen: &mut Screen, area: Rect, basics: &Basics, cube: &CubeState) {
    let [top, area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    screen.centre(
        top,
        tr!("This cube is only for practice. Yours stays as it is").dim(),
    );
    let text = notation_pages()[basics.index()].text();
    let card = Card::fitting(area, &text);
    let note = format!("{}/{}", basics.index() + 1, notation_pages().len());
    screen.rule(card.title, tr!("Before you start").bold(), &note);
    screen.paragraph(card.text, &text, Style::new());

    let history = basics.demo().history();
    let recent = history.len().saturating_sub(200)..=history.len();
    let moves = Vec::from_iter(recent.filter_map(|at| history.step(at)?.as_move()?.as_move()));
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
    row.draw(screen, card.moves, cube, style);
    views::draw(
        screen,
        card.picture,
        &Picture::of_game(basics.demo(), cube, None, screen.context),
    );
}
