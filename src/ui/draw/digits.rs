//! Large digits, built of seven segments at any size.

use ratatui::layout::Rect;
use ratatui::style::{Color as Shade, Stylize};

use super::canvas::Canvas;
use super::screen::{RectExt, Screen};

/// The segments of each digit, lettered clockwise from the top, with `g` in the middle.
const SEGMENTS: [&str; 10] = [
    "abcdef", "bc", "abged", "abgcd", "fgbc", "afgcd", "afgecd", "abc", "abcdefg", "abcdfg",
];

/// In pixels.
#[derive(Clone, Copy)]
struct Font {
    stroke: u16,
    /// The side of the hole in each half of an 8.
    counter: u16,
}

/// Draws `text` in the middle of `room`, and gives the cells that it took.
pub fn draw(screen: &mut Screen, room: Rect, text: &str, shade: Shade) -> Rect {
    let fonts = [
        (4, 8),
        (4, 6),
        (3, 5),
        (2, 4),
        (2, 3),
        (2, 2),
        (1, 2),
        (1, 1),
    ];
    let fonts = fonts
        .into_iter()
        .map(|(stroke, counter)| Font { stroke, counter });
    // Without half blocks, every edge must fall between two rows.
    let is_ascii = screen.theme.ascii;
    let mut fonts = fonts.filter(|font| !is_ascii || (font.stroke | font.counter) % 2 == 0);
    // Short times are measured as if longer, so that the size holds as the clock runs.
    let width = |font: Font, text: &str| {
        text.chars()
            .map(|it| font.width_of(it) + font.stroke)
            .sum::<u16>()
            - font.stroke
    };
    let fits = |&font: &Font| {
        width(font, text).max(width(font, "00.00")) <= room.width
            && font.height().div_ceil(2) <= room.height
    };
    let Some(font) = fonts.find(fits) else {
        return screen.centre(room.middle(room.width, 1), text.bold().fg(shade));
    };

    let area = room.middle(width(font, text), font.height().div_ceil(2));
    let mut canvas = Canvas::new(area);
    let mut left = 0;
    for symbol in text.chars() {
        for stroke in font.strokes(symbol) {
            canvas.fill(
                Rect {
                    x: stroke.x + left,
                    ..stroke
                },
                Some(shade),
            );
        }
        left += font.width_of(symbol) + font.stroke;
    }
    canvas.show(screen.buffer);
    area
}

impl Font {
    const fn height(self) -> u16 {
        3 * self.stroke + 2 * self.counter
    }

    const fn width_of(self, symbol: char) -> u16 {
        match symbol {
            '.' | ':' | ' ' => self.stroke,
            '+' => 3 * self.stroke,
            // Its diagonal needs more room than the hole of a digit.
            'N' => 3 * self.stroke + 2 * self.counter,
            _ => 2 * self.stroke + self.counter,
        }
    }

    fn strokes(self, symbol: char) -> Vec<Rect> {
        let Self { stroke, counter } = self;
        let (width, step) = (self.width_of(symbol), stroke + counter);
        let across = |y: u16| Rect::new(0, y, width, stroke);
        let upright = |x: u16, y: u16| Rect::new(x, y, stroke, step + stroke);
        let segments = |letters: &str| -> Vec<Rect> {
            let all = [
                across(0),
                upright(step, 0),
                upright(step, step),
                across(2 * step),
                upright(0, step),
                upright(0, 0),
                across(step),
            ];
            letters
                .bytes()
                .map(|letter| all[usize::from(letter - b'a')])
                .collect()
        };
        match symbol {
            '.' => vec![across(2 * step)],
            ':' => vec![across(counter), across(step + stroke)],
            '+' => vec![across(step), Rect::new(stroke, counter, stroke, 3 * stroke)],
            'D' => {
                let bowl = [
                    Rect::new(0, 0, step, stroke),
                    Rect::new(0, 2 * step, step, stroke),
                ];
                [
                    segments("ef"),
                    bowl.into(),
                    vec![Rect::new(step, stroke, stroke, 2 * step - stroke)],
                ]
                .concat()
            }
            '1' if counter >= stroke => {
                let stem = Rect::new(step.div_ceil(2), 0, stroke, self.height());
                vec![stem, Rect::new(0, 0, stem.x, stroke), across(2 * step)]
            }
            ' ' => Vec::new(),
            '/' => {
                let left = |y: u16| step * (self.height() - y) / self.height();
                (0..self.height())
                    .map(|y| Rect::new(left(y), y, stroke, 1))
                    .collect()
            }
            'N' => {
                let posts = [0, width - stroke].map(|x| Rect::new(x, 0, stroke, self.height()));
                let diagonal = (0..=width - stroke).map(|it| Rect::new(it, it, stroke, stroke));
                diagonal.chain(posts).collect()
            }
            'F' => segments("aefg"),
            _ => segments(
                symbol
                    .to_digit(10)
                    .map_or("g", |digit| SEGMENTS[digit as usize]),
            ),
        }
    }
}
