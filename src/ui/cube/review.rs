//! The review of a solve: a line for each step, and what to change.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Widget};

use super::views;
use crate::app::action::ListAction;
use crate::app::cube::{CubeState, Reviewing};
use crate::language::tr;
use crate::method::{Advice, Review, ReviewStep, WrittenMove};
use crate::puzzle::count_turns;
use crate::timing::format_ms;
use crate::ui::chrome::history;
use crate::ui::draw::list::{self, right};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words;
use crate::ui::picture::Picture;

const WIDEST: u16 = 120;
const ADVICE_ROWS: usize = 4;
const WAY_ROWS: u16 = 3;

pub fn draw(screen: &mut Screen, mut area: Rect, reviewing: &Reviewing, cube: &CubeState) {
    let picture = Picture::of_game(&cube.game, cube, None, screen.context);
    let why_empty = reviewing.findings().and_then(|it| it.0.why_empty());
    let Some((review, advice)) = reviewing.findings().filter(|_| why_empty.is_none()) else {
        let [above, strip] = history::split(area);
        screen.put(area.row_below(), why_empty.unwrap_or_default());
        history::draw(screen, strip, &cube.game);
        return views::draw(screen, above, &picture);
    };
    let made = reviewing.moves_made(cube);
    if let Some((comparison, step)) = reviewing.comparison().zip(reviewing.step()) {
        let better = (0..)
            .zip(&comparison.moves)
            .map(|(first, &mv)| WrittenMove { mv, first });
        let [left, right] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(area);
        let title = tr!("Yours: {n} turn" | "Yours: {n} turns" % step.turns());
        let last = made.checked_sub(1).filter(|it| step.moves.contains(it));
        draw_way(screen, left, &picture, title.bold(), &step.written, last);
        let turns = count_turns(comparison.moves.iter().copied());
        let title = tr!("Better: {n} turn" | "Better: {n} turns" % turns);
        let title = Span::styled(title, screen.theme.accent().bold());
        let picture = Picture::of_game(&comparison.game, cube, None, screen.context);
        let last = comparison.game.history().cursor().checked_sub(1);
        return draw_way(
            screen,
            right,
            &picture,
            title,
            &Vec::from_iter(better),
            last,
        );
    }
    // The last line of advice uses the row for messages, until a message covers it.
    area.height += 1;
    let lines = advice_lines(screen, advice, reviewing.selected(), area.width.min(WIDEST));
    let rows = [
        Fill(1),
        Length(review.steps.iter().flat_map(ReviewStep::rows).count() as u16 + 1),
        Length(u16::from(area.height > 30)),
        Length(lines.len().max(1) as u16),
    ];
    let [above, steps, _, below] = Layout::vertical(rows).areas(area);
    draw_steps(
        screen,
        steps.middle(WIDEST, u16::MAX),
        reviewing,
        review,
        cube,
    );
    for (row, line) in below.middle(WIDEST, u16::MAX).rows().zip(lines) {
        screen.put(row, line);
    }
    views::draw(screen, above, &picture);
}

/// One side of a comparison: a cube, and below it a title and the moves, of which `last` was made.
fn draw_way(
    screen: &mut Screen,
    area: Rect,
    picture: &Picture,
    title: Span,
    moves: &[WrittenMove],
    last: Option<usize>,
) {
    let [above, heading, below] =
        Layout::vertical([Fill(1), Length(1), Length(WAY_ROWS)]).areas(area);
    views::draw(screen, above, picture);
    screen.centre(heading, title);
    let current = current(moves, last);
    let mut lines = vec![Line::default()];
    for (index, written) in moves.iter().enumerate() {
        let name = name_of(written, current == Some(index));
        match lines.last_mut() {
            Some(line) if line.width() + name.width() < below.width.into() => {
                line.spans.extend([" ".into(), name])
            }
            _ => lines.push(Span::raw(" ") + name),
        }
    }
    for (row, line) in below.rows().zip(lines) {
        screen.centre(row, line);
    }
}

/// The index of the written move that the solve's move at `last` is part of.
fn current(moves: &[WrittenMove], last: Option<usize>) -> Option<usize> {
    moves.iter().rposition(|it| Some(it.first) <= last)
}

fn name_of(written: &WrittenMove, is_current: bool) -> Span<'static> {
    let name = Span::raw(written.mv.to_string());
    if is_current {
        name.bold().reversed()
    } else {
        name
    }
}

/// A long piece of advice takes a second line, as long as there are rows to spare.
fn advice_lines(
    screen: &Screen,
    advice: &[Advice],
    selected: usize,
    width: u16,
) -> Vec<Line<'static>> {
    let mut spare_rows = ADVICE_ROWS.saturating_sub(advice.len());
    let (mut lines, width) = (Vec::new(), width.saturating_sub(2));
    for advice in advice {
        let style = match advice.step == selected {
            true => screen.theme.accent(),
            false => Style::new().dim(),
        };
        let mut parts = words::wrap(&advice.text, width);
        match spare_rows.checked_sub(parts.len().saturating_sub(1)) {
            Some(left) => spare_rows = left,
            None => parts = vec![words::shortened(&advice.text, width)],
        }
        let marks = ["› "].into_iter().chain(std::iter::repeat("  "));
        lines.extend(
            marks
                .zip(parts)
                .map(|(mark, text)| Span::styled(mark, style) + text.into()),
        );
    }
    lines
}

fn draw_steps(
    screen: &mut Screen,
    area: Rect,
    reviewing: &Reviewing,
    review: &Review,
    cube: &CubeState,
) {
    let heads = [
        tr!("Step").into(),
        tr!("Case").into(),
        right(tr!("Turns")),
        right(tr!("Look")),
        right(tr!("Turn")),
    ];
    let rows = || review.steps.iter().flat_map(ReviewStep::rows);
    let names = rows()
        .map(|(_, label)| label.into())
        .chain([heads[0].clone()]);
    let cases = review.steps.iter().filter_map(|it| Some(it.case?.into()));
    let case_width = words::widest(cases.chain([heads[1].clone()])).max(6) + 1;
    let mut widths = vec![
        words::widest(names) + 2,
        case_width,
        words::width(&heads[2]),
    ];
    if review.steps.iter().any(|it| it.timing.is_some()) {
        widths.extend(heads[3..].iter().map(|it| words::width(it).max(5) + 1));
    }
    let row = |(step, label): (&ReviewStep, String)| {
        let timing = step.timing.filter(|_| !step.moves.is_empty());
        let [look, turning] = timing
            .map(|it| [it.look_ms, it.turning_ms].map(format_ms))
            .unwrap_or_default();
        Row::new([
            label.into(),
            step.case.unwrap_or_default().into(),
            right(step.turns().to_string()),
            right(look),
            right(turning),
        ])
    };
    let columns = [Length(widths.iter().sum::<u16>() + 1), Length(1), Fill(1)];
    let [facts, _, moves] = Layout::horizontal(columns).areas(area);
    let table = list::columns(widths, 0).header(Row::new(heads));
    table.rows(rows().map(row)).render(facts, screen.buffer);
    let heads = facts.first_row().union(screen.put(moves, tr!("Moves")));
    screen
        .buffer
        .set_style(heads, Style::new().dim().underlined());
    let mut lines = area.rows().skip(1);
    for (index, whole) in review.steps.iter().enumerate() {
        for ((step, _), row) in whole.rows().zip(&mut lines) {
            screen.targets.add_button(row, ListAction::Click(index));
            if index == reviewing.selected() && step == whole {
                screen.highlight(row.intersection(facts));
            }
            // The moves of a step that has parts stand beside those.
            if step.parts.is_empty() {
                draw_moves(screen, row.intersection(moves), reviewing, step, cube);
            }
        }
    }
}

/// The step's moves with the last one made standing out, and then a comment on them.
fn draw_moves(
    screen: &mut Screen,
    mut row: Rect,
    reviewing: &Reviewing,
    step: &ReviewStep,
    cube: &CubeState,
) {
    if step.written.is_empty() {
        screen.put(row, tr!("step" => "skip").dim());
        return;
    }
    let last = reviewing.moves_made(cube).checked_sub(1);
    let current = current(&step.written, last.filter(|it| step.moves.contains(it)));
    // A long step scrolls, so that the move being played stays in sight.
    let first = current.map_or(0, |it| it.saturating_sub(usize::from(row.width / 4)));
    for (index, written) in step.written.iter().enumerate().skip(first) {
        let name = name_of(written, current == Some(index));
        if usize::from(row.width) < name.width() + 2 * usize::from(index + 1 < step.written.len()) {
            screen.put(row, "…".dim());
            return;
        }
        screen.append(&mut row, Line::from(name) + Span::raw(" "), None);
    }
    let own = cube
        .game
        .history()
        .comment(reviewing.place_of(step.moves.end - 1));
    if let Some(comment) = own
        .map(str::to_owned)
        .or(step.technique.map(|it| it.label()))
    {
        screen.put(
            row,
            words::shortened(&format!(" // {comment}"), row.width).dim(),
        );
    }
}
