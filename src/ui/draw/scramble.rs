//! A scramble laid out to be read at arm's length.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::screen::{RectExt, Screen};
use super::words;
use crate::app::Tone;
use crate::app::clock::SmartTimer;
use crate::app::game::PlanStatus;
use crate::language::tr;
use crate::notation;
use crate::puzzle::Face;
use crate::text::printable;

/// Moves stand in groups of so many, which helps the reader to keep their place.
const GROUP: usize = 5;
const WIDEST: u16 = 110;
/// In more rows, columns take room that the net needs.
const MOST_ROWS_OF_COLUMNS: usize = 5;
const MOST_WORDS: usize = 2000;

/// Draws it from the top of `area` in at most so many rows, and moves that edge past it.
pub fn draw(screen: &mut Screen, area: &mut Rect, scramble: &str, most_rows: u16) {
    draw_styled(screen, area, scramble, most_rows, |_| Style::new().bold());
}

/// The same for the moves that a smart cube is to make, which are ticked off. Below them it says how
/// to hold the cube, or how to get back after a wrong turn.
pub fn draw_guided(screen: &mut Screen, area: &mut Rect, timer: &SmartTimer, most_rows: u16) {
    let (guide, theme) = (timer.guide(), screen.theme);
    let (made, status) = (guide.made(), guide.status());
    let moves = guide.moves().map_or(" ".to_owned(), notation::write);
    draw_styled(screen, area, &moves, most_rows, |index| match status {
        _ if index < made => theme.tone(Tone::Good).not_bold().dim(),
        _ if index > made => Style::new().bold(),
        PlanStatus::Following => Style::new().bold().reversed(),
        PlanStatus::Pending(_) => theme.orange().bold().reversed(),
        PlanStatus::Strayed => Style::new().bold(),
    });
    let [up, front] = [Face::U, Face::F].map(|it| timer.hold().color(it).label());
    let (text, style) = match status {
        PlanStatus::Strayed if guide.moves().is_some() => {
            let moves = notation::write(&guide.way_back());
            let text = tr!("That was a wrong turn. Make {moves} to get back", moves);
            (text, theme.tone(Tone::Bad))
        }
        _ if guide.starts_from_solved() => (
            tr!("From solved, with {up} up and {front} in front", up, front),
            Style::new().dim(),
        ),
        _ => (
            tr!(
                "From your cube as it is now, with {up} up and {front} in front",
                up,
                front
            ),
            Style::new().dim(),
        ),
    };
    for line in words::wrap(&text, area.width) {
        screen.centre(area.take_top(1), Span::styled(line, style));
    }
}

fn draw_styled(
    screen: &mut Screen,
    area: &mut Rect,
    scramble: &str,
    most_rows: u16,
    style_of_move: impl Fn(usize) -> Style,
) {
    let mut rows = rows(scramble, area.width.min(WIDEST));
    if rows.len() > most_rows.into() {
        rows.truncate(most_rows.into());
        rows.last_mut()
            .into_iter()
            .for_each(|last| last.push_str(" …"));
    }
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0) as u16;
    let mut styles = (0..).map(style_of_move);
    for row in &rows {
        let spans = row.split(' ').flat_map(|word| {
            let style = (!word.is_empty()).then(|| styles.next()).flatten();
            [Span::styled(word, style.unwrap_or_default()), " ".into()]
        });
        screen.put(area.take_top(1).middle(width, 1), Line::from_iter(spans));
    }
}

fn rows(scramble: &str, width: u16) -> Vec<String> {
    let lines = scramble.lines().take(100).map(printable);
    lines.flat_map(|line| rows_of_line(&line, width)).collect()
}

fn rows_of_line(line: &str, width: u16) -> Vec<String> {
    let moves: Vec<&str> = line.split_whitespace().take(MOST_WORDS).collect();
    if line.contains("++") || line.contains("--") {
        // A megaminx is scrambled in rows, each of which ends with a turn of the top.
        let rows = moves.split_inclusive(|it| it.starts_with('U'));
        return rows
            .flat_map(|row| words::wrap(&row.join(" "), width))
            .collect();
    }
    let groups: Vec<String> = match line.contains('/') {
        true => line
            .split_inclusive('/')
            .map(|it| it.trim().to_owned())
            .collect(),
        false => moves.chunks(GROUP).map(|group| group.join(" ")).collect(),
    };
    let whole = groups.join("   ");
    if whole.width() <= width.into() {
        return vec![whole];
    }
    // The groups stand in columns, in rows of about the same length.
    let column = groups.iter().map(|it| it.width()).max().unwrap_or(0) + 2;
    let Some(most) = Some((usize::from(width) + 2) / column).filter(|&it| it > 0) else {
        return words::wrap(line, width);
    };
    if groups.len().div_ceil(most) > MOST_ROWS_OF_COLUMNS {
        return packed(groups, width);
    }
    let row = |groups: &[String]| {
        let cells: String = groups
            .iter()
            .map(|it| words::pad_right(it, column))
            .collect();
        cells.trim_end().to_owned()
    };
    groups
        .chunks(groups.len().div_ceil(groups.len().div_ceil(most)))
        .map(row)
        .collect()
}

/// As many whole groups in each row as fit.
fn packed(groups: Vec<String>, width: u16) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for group in groups {
        match rows
            .last_mut()
            .filter(|row| row.width() + 2 + group.width() <= width.into())
        {
            Some(row) => row.extend(["  ", &group]),
            None => rows.push(group),
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_stand_in_groups_and_the_groups_in_columns() {
        let scramble = "R U2 F' L D B R2 U F L D' B2 R U F L";
        assert_eq!(
            rows(scramble, 60),
            ["R U2 F' L D   B R2 U F L   D' B2 R U F   L"]
        );
        assert_eq!(
            rows(scramble, 38),
            ["R U2 F' L D  B R2 U F L", "D' B2 R U F  L"]
        );
    }

    #[test]
    fn other_puzzles_break_where_their_scrambles_do() {
        assert_eq!(
            rows("R++ D-- U R-- D++ U'", 60),
            ["R++ D-- U", "R-- D++ U'"]
        );
        assert_eq!(
            rows("(0, 2) / (1, -2) / (3, 0)", 22),
            ["(0, 2) /   (1, -2) /", "(3, 0)"]
        );
    }
}
