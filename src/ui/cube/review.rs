//! The review of a solve: a line for each step, and what to change.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::stage;
use crate::app::Action;
use crate::app::cube::Reviewing;
use crate::method::{Review, ReviewStep};
use crate::timing::format_ms;
use crate::ui::chrome::history;
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::words;
use crate::ui::picture::Picture;

const WIDEST: u16 = 120;

pub fn draw(screen: &mut Screen, mut area: Rect, reviewing: &Reviewing) {
    let game = screen.app.cube().game();
    match reviewing.findings() {
        Some((review, _)) if let Some(why) = review.why_empty() => {
            screen.put(
                Rect {
                    y: area.bottom(),
                    height: 1,
                    ..area
                },
                why,
            );
            history::draw(screen, area.take_bottom(2), game);
        }
        Some((review, advice)) => {
            // The last line of advice has the row for messages, until one covers it.
            area.height += 1;
            let gap = u16::from(area.height > 30);
            let card = area.take_bottom(review.steps.len() as u16 + 4 + gap);
            let mut card = card.middle(WIDEST, card.height);
            draw_steps(screen, &mut card, reviewing, review);
            card.take_top(gap);
            for advice in advice {
                let style = if advice.step == reviewing.selected() {
                    screen.theme.accent()
                } else {
                    Style::new().dim()
                };
                let line = vec![
                    Span::styled("› ", style),
                    words::shortened(&advice.text, card.width - 2).into(),
                ];
                screen.put(card.take_top(1), Line::from(line));
            }
        }
        None => history::draw(screen, area.take_bottom(2), game),
    }
    stage::draw(screen, area, &Picture::of_game(game, screen.app));
}

fn draw_steps(screen: &mut Screen, area: &mut Rect, reviewing: &Reviewing, review: &Review) {
    let has_times = review.steps.iter().any(|it| it.timing.is_some());
    let name_width = review
        .steps
        .iter()
        .map(|it| it.name.len())
        .max()
        .unwrap_or(0)
        .max(4);
    let columns = |name: &str, case: &str, turns: &str, times: [&str; 2]| {
        let times = if has_times {
            format!(" {:>5} {:>5}", times[0], times[1])
        } else {
            String::new()
        };
        format!("{name:name_width$}  {case:7}{turns:>5}{times}  ")
    };
    let heads = area.take_top(1);
    screen.put(
        heads,
        (columns("Step", "Case", "Turns", ["Look", "Turn"]) + "Moves")
            .dim()
            .underlined(),
    );
    for (index, step) in review.steps.iter().enumerate() {
        let mut row = area.take_top(1);
        screen.targets.add_button(row, Action::Select(index));
        let times = step
            .timing
            .filter(|_| !step.moves.is_empty())
            .map(|it| [it.look_ms, it.turning_ms].map(format_ms))
            .unwrap_or_default();
        let facts = columns(
            step.name,
            step.case.unwrap_or_default(),
            &step.turns.to_string(),
            [&times[0], &times[1]],
        );
        let taken = screen.put(row, facts);
        if index == reviewing.selected() {
            screen.highlight(Rect {
                width: taken.width.saturating_sub(1),
                ..taken
            });
        }
        row.take_left(taken.width);
        draw_moves(screen, row, reviewing, step);
    }
}

/// The step's moves with the last one made standing out, and then its writer's comment.
fn draw_moves(screen: &mut Screen, mut row: Rect, reviewing: &Reviewing, step: &ReviewStep) {
    if step.moves.is_empty() {
        screen.put(row, "skip".dim());
        return;
    }
    let history = screen.app.cube().game().history();
    let places = reviewing.place_of(step.moves.start)..reviewing.place_of(step.moves.end);
    let comment = history
        .comment(places.end - 1)
        .map(|it| format!(" // {it}"));
    // A long step scrolls, so that the move being played stays in sight.
    let in_sight = usize::from(row.width / 4);
    let first = match places.contains(&history.cursor()) {
        true => places.start.max(history.cursor().saturating_sub(in_sight)),
        false => places.start,
    };
    for place in first..places.end {
        let name = history
            .step(place)
            .and_then(|it| it.as_move())
            .map(|mv| mv.to_string())
            .unwrap_or_default();
        if usize::from(row.width) < name.len() + 2 * usize::from(place + 1 < places.end) {
            screen.put(row, "…".dim());
            return;
        }
        let name = if place == history.cursor() {
            name.bold().reversed()
        } else {
            name.into()
        };
        screen.append(&mut row, Line::from(vec![name, " ".into()]), None);
    }
    screen.put(
        row,
        words::shortened(&comment.unwrap_or_default(), row.width).dim(),
    );
}
