//! The puzzles as lines of text, for the commands.

use std::io::{self, IsTerminal};

use crate::config::{Depth, Palette, Settings, When, settings_file};
use crate::puzzle::{Color, FlatCube, Hold, SizedCube, geometry};

#[derive(clap::Args)]
pub struct ColorArg {
    /// When to use colour [default: auto]
    #[arg(long, value_name = "WHEN")]
    pub color: Option<When>,
}

/// Whether letters get their colours, and which.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Plain,
    Colored(Palette, Depth),
}

impl ColorArg {
    /// Settings are read only for their colours, so what a script sees never depends on them.
    pub fn paint(&self) -> Paint {
        if self.color != Some(When::Always) && !io::stdout().is_terminal() {
            return Paint::Plain;
        }
        let settings = settings_file().and_then(|path| Settings::load(&path));
        let settings = settings.unwrap_or_else(|error| {
            super::report(&error);
            Settings::default()
        });
        match Depth::detect(self.color.unwrap_or(settings.color), settings.color_depth) {
            Depth::None => Paint::Plain,
            depth => Paint::Colored(settings.palette, depth),
        }
    }
}

impl Paint {
    pub fn for_stdout() -> Self {
        ColorArg { color: None }.paint()
    }

    pub fn sticker(self, color: Color) -> String {
        let Self::Colored(palette, depth) = self else {
            return format!("{} ", color.initial());
        };
        let letter = palette.lettering(color, depth).foreground();
        let fill = palette.sticker(color, depth).background();
        format!("\x1b[{letter};{fill}m{} \x1b[0m", color.initial())
    }
}

/// A line for each row of stickers: U over F, then L F R B, then D under F.
pub fn net(cube: &SizedCube, hold: Hold, paint: Paint) -> String {
    let size = cube.size();
    let mut text = String::new();
    for faces in geometry::NET {
        for row in 0..size.get() {
            let mut line = String::new();
            for face in faces {
                line.extend((0..size.get()).map(|column| match face {
                    Some(face) => {
                        paint.sticker(hold.color(cube.stickers()[size.sticker(face, row, column)]))
                    }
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

/// Three lines, each ending in a space as the classic exercise prints them.
pub fn grid(flat: &FlatCube, paint: Paint) -> String {
    let line = |row: &[Color]| -> String { row.iter().map(|&it| paint.sticker(it)).collect() };
    flat.cells().chunks(3).map(|row| line(row) + "\n").collect()
}
