//! A scramble laid out to be read at arm's length.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use unicode_width::UnicodeWidthStr;

use super::screen::{RectExt, Screen};
use super::words;
use crate::text::printable;

/// Moves stand in groups of so many, which helps the reader to keep their place.
const GROUP: usize = 5;
const WIDEST: u16 = 110;
/// In more rows, columns take room that the net needs.
const MOST_ROWS_OF_COLUMNS: usize = 5;
const MOST_WORDS: usize = 2000;

/// Draws it from the top of `area` in at most so many rows, and moves that edge past it.
pub fn draw(screen: &mut Screen, area: &mut Rect, scramble: &str, most_rows: u16) {
    let mut rows = rows(scramble, area.width.min(WIDEST));
    if rows.len() > most_rows.into() {
        rows.truncate(most_rows.into());
        rows.last_mut()
            .into_iter()
            .for_each(|last| last.push_str(" …"));
    }
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0) as u16;
    for row in rows {
        screen.put(area.take_top(1).middle(width, 1), row.bold());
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
