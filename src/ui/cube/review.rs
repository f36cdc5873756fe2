//! The review of a solve: a line for each step, and what to change.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Widget};

use super::views;
use crate::app::action::ListAction;
use crate::app::cube::{CubeState, Reviewing};
use crate::history::History;
use crate::language::tr;
use crate::method::{Advice, Review, ReviewStep};
use crate::puzzle::AnyPuzzle;
use crate::timing::format_ms;
use crate::ui::chrome::history;
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words;
use crate::ui::picture::Picture;

const WIDEST: u16 = 120;
const ADVICE_ROWS: u16 = 3;

pub fn draw(screen: &mut Screen, mut area: Rect, reviewing: &Reviewing, cube: &CubeState) {
    let why_empty = reviewing.findings().and_then(|it| it.0.why_empty());
    let picture =
        if let Some((review, advice)) = reviewing.findings().filter(|_| why_empty.is_none()) {
            // The last line of advice uses the row for messages, until a message covers it.
            area.height += 1;
            let gap = u16::from(area.height > 30);
            let rows = [
                Fill(1),
                Length(review.steps.len() as u16 + 1),
                Length(gap),
                Length(ADVICE_ROWS),
            ];
            let [picture, steps, _, below] = Layout::vertical(rows).areas(area);
            draw_steps(
                screen,
                steps.middle(WIDEST, u16::MAX),
                reviewing,
                review,
                cube.game.history(),
            );
            draw_advice(
                screen,
                below.middle(WIDEST, u16::MAX),
                advice,
                reviewing.selected(),
            );
            picture
        } else {
            let [picture, strip] = history::split(area);
            screen.put(area.row_below(), why_empty.unwrap_or_default());
            history::draw(screen, strip, &cube.game);
            picture
        };
    views::draw(
        screen,
        picture,
        &Picture::of_game(&cube.game, cube, None, screen.context),
    );
}

fn draw_advice(screen: &mut Screen, area: Rect, advice: &[Advice], selected: usize) {
    for (row, advice) in area.rows().zip(advice) {
        let style = match advice.step == selected {
            true => screen.theme.accent(),
            false => Style::new().dim(),
        };
        screen.put(
            row,
            Span::styled("› ", style) + words::shortened(&advice.text, row.width - 2).into(),
        );
    }
}

fn draw_steps(
    screen: &mut Screen,
    area: Rect,
    reviewing: &Reviewing,
    review: &Review,
    history: &History<AnyPuzzle>,
) {
    let heads = [
        tr!("Step").into(),
        tr!("Case").into(),
        right(tr!("Turns")),
        right(tr!("Look")),
        right(tr!("Turn")),
    ];
    let names = review
        .steps
        .iter()
        .map(|it| it.label().into())
        .chain([heads[0].clone()]);
    let mut widths = vec![words::widest(names) + 2, 7, words::width(&heads[2])];
    if review.steps.iter().any(|it| it.timing.is_some()) {
        widths.extend(heads[3..].iter().map(|it| words::width(it).max(5) + 1));
    }
    let row = |step: &ReviewStep| {
        let timing = step.timing.filter(|_| !step.moves.is_empty());
        let [look, turning] = timing
            .map(|it| [it.look_ms, it.turning_ms].map(format_ms))
            .unwrap_or_default();
        Row::new([
            step.label().into(),
            step.case.unwrap_or_default().into(),
            right(step.turns.to_string()),
            right(look),
            right(turning),
        ])
    };
    let columns = [Length(widths.iter().sum::<u16>() + 1), Length(1), Fill(1)];
    let [facts, _, moves] = Layout::horizontal(columns).areas(area);
    let table = list::columns(widths, 0).header(Row::new(heads));
    table
        .rows(review.steps.iter().map(row))
        .render(facts, screen.buffer);
    let heads = facts.first_row().union(screen.put(moves, tr!("Moves")));
    screen
        .buffer
        .set_style(heads, Style::new().dim().underlined());
    for ((index, step), row) in review.steps.iter().enumerate().zip(area.rows().skip(1)) {
        screen.targets.add_button(row, ListAction::Click(index));
        if index == reviewing.selected() {
            screen.highlight(row.intersection(facts));
        }
        draw_moves(screen, row.intersection(moves), reviewing, step, history);
    }
}

/// The step's moves with the last one made standing out, and then its writer's comment.
fn draw_moves(
    screen: &mut Screen,
    mut row: Rect,
    reviewing: &Reviewing,
    step: &ReviewStep,
    history: &History<AnyPuzzle>,
) {
    if step.moves.is_empty() {
        screen.put(row, tr!("skip").dim());
        return;
    }
    let places = reviewing.place_of(step.moves.start)..reviewing.place_of(step.moves.end);
    // A long step scrolls, so that the move being played stays in sight.
    let in_sight = usize::from(row.width / 4);
    let first = match places.contains(&history.cursor()) {
        true => places.start.max(history.cursor().saturating_sub(in_sight)),
        false => places.start,
    };
    for place in first..places.end {
        let mv = history.step(place).and_then(|it| it.as_move());
        let name = Span::raw(mv.map(|it| it.to_string()).unwrap_or_default());
        if usize::from(row.width) < name.width() + 2 * usize::from(place + 1 < places.end) {
            screen.put(row, "…".dim());
            return;
        }
        let name = if place == history.cursor() {
            name.bold().reversed()
        } else {
            name
        };
        screen.append(&mut row, Line::from(name) + Span::raw(" "), None);
    }
    if let Some(comment) = history.comment(places.end - 1) {
        screen.put(
            row,
            words::shortened(&format!(" // {comment}"), row.width).dim(),
        );
    }
}
