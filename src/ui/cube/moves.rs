//! The tutor's row of moves, with their keys below.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::app::Tone;
use crate::app::cube::Progress;
use crate::app::game::Standing;
use crate::puzzle::Move;
use crate::ui::draw::screen::{Screen, Slices};

pub fn draw_step_moves(
    screen: &mut Screen,
    area: Rect,
    progress: &Progress,
    standing: Standing,
    is_hidden: bool,
) {
    let (theme, done) = (screen.theme, progress.done);
    let moves: Vec<Move> = progress
        .step
        .moves()
        .take(if is_hidden { done } else { usize::MAX })
        .collect();
    let lengths = progress.step.parts.iter().map(|part| part.moves.len());
    let part_ends: Vec<usize> = lengths
        .scan(0, |end, length| {
            *end += length;
            Some(*end)
        })
        .collect();
    let look = |index: usize| match standing {
        _ if index < done => (theme.tone(Tone::Good), true),
        _ if index > done => (Style::new().bold(), false),
        Standing::Astray => (theme.tone(Tone::Bad).reversed(), false),
        _ => (Style::new().bold().reversed(), false),
    };
    let rest = draw_moves(screen, area, &moves, &part_ends, done, look);
    if is_hidden {
        screen.put(
            rest,
            "? ".repeat(progress.step.moves().count() - done).dim(),
        );
    }
}

/// Moves on one row with their keys below, or a tick for those that `look` says are made.
/// Gives the room that is left.
pub fn draw_moves(
    screen: &mut Screen,
    mut area: Rect,
    moves: &[Move],
    part_ends: &[usize],
    current: usize,
    look: impl Fn(usize) -> (Style, bool),
) -> Rect {
    let keys: Vec<String> = moves
        .iter()
        .map(|&mv| screen.app.cube().keys_for(mv.into(), "", screen.context))
        .collect();
    let width_of = |index: usize| {
        let gap = if part_ends.contains(&(index + 1)) {
            3
        } else {
            1
        };
        keys[index].len().max(moves[index].to_string().len()).max(2) as u16 + gap
    };
    if !moves.is_empty() {
        let mut heads = area.take_left(6);
        screen.put(heads.take_top(1), "Move".dim());
        screen.put(heads, "Keys".dim());
    }
    let last_needed = moves.len().min(current + 3);
    let fits_from = |&first: &usize| (first..last_needed).map(width_of).sum::<u16>() <= area.width;
    for index in (0..moves.len()).find(fits_from).unwrap_or(0)..moves.len() {
        let (mut column, (style, is_made)) = (area.take_left(width_of(index)), look(index));
        screen.put(
            column.take_top(1),
            Span::styled(moves[index].to_string(), style),
        );
        let below = if is_made {
            Span::styled("✓", style)
        } else {
            Span::styled(&keys[index], screen.theme.accent())
        };
        screen.put(column, below);
    }
    area
}
