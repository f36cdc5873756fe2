//! The puzzles as lines of text, for the commands.

use std::io::{self, IsTerminal};

use crate::puzzle::{Color, Cube, Face, FlatCube, Hold, geometry};

/// Whether letters get their colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Plain,
    Colored,
}

impl Paint {
    pub fn for_stdout() -> Self {
        if io::stdout().is_terminal() {
            Self::Colored
        } else {
            Self::Plain
        }
    }

    fn sticker(self, color: Color) -> String {
        format!("{} ", color.initial())
    }
}

/// Nine lines: U over F, then L F R B, then D under F.
pub fn net(cube: &Cube, hold: Hold, paint: Paint) -> String {
    let mut text = String::new();
    for faces in geometry::NET {
        for row in 0..3 {
            let mut line = String::new();
            for face in faces {
                line.extend((0..3).map(|column| match face {
                    Some(face) => paint.sticker(color_at(cube, hold, face, row, column)),
                    None => "  ".to_owned(),
                }));
                line.push(' ');
            }
            text.push_str(line.trim_end());
            text.push('\n');
        }
    }
    text
}

fn color_at(cube: &Cube, hold: Hold, face: Face, row: usize, column: usize) -> Color {
    hold.color(cube.stickers()[geometry::sticker(face, row, column)])
}

/// Three lines, each ending in a space as the classic exercise prints them.
pub fn grid(flat: &FlatCube, paint: Paint) -> String {
    let line = |row: &[Color]| -> String { row.iter().map(|&it| paint.sticker(it)).collect() };
    flat.cells().chunks(3).map(|row| line(row) + "\n").collect()
}
