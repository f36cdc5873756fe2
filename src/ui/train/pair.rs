//! The letters of a pair of 3-style, large enough to read at arm's length.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::ui::draw::canvas::Canvas;
use crate::ui::draw::screen::{RectExt, Screen};

/// From A to Z, each as five rows of five.
#[rustfmt::skip]
const LETTERS: [&str; 26] = [
    ".###. #...# ##### #...# #...#", "####. #...# ####. #...# ####.", ".#### #.... #.... #.... .####",
    "####. #...# #...# #...# ####.", "##### #.... ####. #.... #####", "##### #.... ####. #.... #....",
    ".#### #.... #..## #...# .####", "#...# #...# ##### #...# #...#", "##### ..#.. ..#.. ..#.. #####",
    "....# ....# ....# #...# .###.", "#...# #..#. ###.. #..#. #...#", "#.... #.... #.... #.... #####",
    "#...# ##.## #.#.# #...# #...#", "#...# ##..# #.#.# #..## #...#", ".###. #...# #...# #...# .###.",
    "####. #...# ####. #.... #....", ".###. #...# #.#.# #..#. .##.#", "####. #...# ####. #..#. #...#",
    ".#### #.... .###. ....# ####.", "##### ..#.. ..#.. ..#.. ..#..", "#...# #...# #...# #...# .###.",
    "#...# #...# #...# .#.#. ..#..", "#...# #...# #.#.# ##.## #...#", "#...# .#.#. ..#.. .#.#. #...#",
    "#...# .#.#. ..#.. ..#.. ..#..", "##### ...#. ..#.. .#... #####",
];

/// Draws from the top of `area`, and moves that edge past the letters.
pub fn draw(screen: &mut Screen, area: &mut Rect, pair: &str) {
    let shape = |letter: u8| LETTERS.get(usize::from(letter.checked_sub(b'A')?));
    let scale = (area.height / 9 * 2).min(4);
    let shapes = pair.bytes().map(shape).collect::<Option<Vec<_>>>();
    let Some(shapes) = shapes.filter(|_| scale > 0 && screen.theme.has_half_blocks()) else {
        screen.centre(
            area.take_top(2),
            Span::styled(pair, screen.theme.accent().bold()),
        );
        return;
    };
    let (width, rows) = ((7 * shapes.len() as u16 - 2) * scale, 5 * scale / 2);
    let mut canvas = Canvas::new(area.take_top(rows + 1).middle(width, rows));
    for (place, shape) in (0..).zip(shapes) {
        for (y, row) in (0..).zip(shape.split(' ')) {
            for (x, _) in (7 * place..)
                .zip(row.chars())
                .filter(|&(_, dot)| dot == '#')
            {
                canvas.fill(
                    Rect::new(x * scale, y * scale, scale, scale),
                    screen.theme.accent().fg,
                );
            }
        }
    }
    canvas.show(screen.buffer);
}
