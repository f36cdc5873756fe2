//! The puzzles as lines of text, for the commands. Write them to [`stdout`].

use std::io::{self, IsTerminal};

use anstream::AutoStream;
use clap::builder::styling::{Ansi256Color, RgbColor, Style};

use ratatui::buffer::Cell;
use ratatui::style::Color as Shade;

use crate::config::{Depth, Palette, Settings, When, settings_file};
use crate::puzzle::{AnyPuzzle, Color, FlatCube, Hold, SizedCube, StickerColor, geometry};
use crate::ui;

#[derive(clap::Args)]
pub struct ColorArg {
    /// When to use colour [default: auto]
    #[arg(long, value_name = "WHEN")]
    pub color: Option<When>,
}

/// Whether letters get their colours, and which.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coloring {
    Plain,
    Colored(Palette, Depth),
}

impl ColorArg {
    /// Settings are read only for their colours, so what a script sees never depends on them.
    pub fn coloring(&self) -> Coloring {
        if self.color != Some(When::Always) && !io::stdout().is_terminal() {
            return Coloring::Plain;
        }
        let settings = settings_file().and_then(|path| Settings::load(&path));
        let settings = settings.unwrap_or_else(|error| {
            super::report(&error);
            Settings::default()
        });
        match Depth::detect(self.color.unwrap_or(settings.color), settings.color_depth) {
            Depth::None => Coloring::Plain,
            depth => Coloring::Colored(settings.palette, depth),
        }
    }
}

impl Coloring {
    pub fn for_stdout() -> Self {
        ColorArg { color: None }.coloring()
    }

    pub fn sticker(self, color: Color) -> String {
        self.letter(StickerColor::Cube(color), " ")
    }

    /// The colour's initial with `padding` after it, on that colour.
    pub fn letter(self, color: StickerColor, padding: &str) -> String {
        let text = format!("{}{padding}", color.initial());
        let Self::Colored(palette, depth) = self else {
            return text;
        };
        let shades = [
            palette.lettering(color, depth),
            palette.sticker(color, depth),
        ];
        painted(&text, shades.map(Option::unwrap_or_default))
    }
}

fn painted(text: &str, [fg, bg]: [Shade; 2]) -> String {
    let color = |shade: Shade| match shade {
        // The first 16 have codes of their own, which are all that some terminals know.
        Shade::Indexed(index) => {
            let color = Ansi256Color(index);
            Some(color.into_ansi().map_or(color.into(), Into::into))
        }
        Shade::Rgb(red, green, blue) => Some(RgbColor(red, green, blue).into()),
        _ => None,
    };
    let style = Style::new().fg_color(color(fg)).bg_color(color(bg));
    format!("{style}{text}{style:#}")
}

/// Standard output, set up to show colours even on the classic Windows console. It passes on all
/// that it is given, because [`ColorArg::coloring`] has already decided whether there is any colour.
pub fn stdout() -> AutoStream<io::StdoutLock<'static>> {
    AutoStream::always(io::stdout().lock())
}

/// A line for each row of stickers: U over F, then L F R B, then D under F.
pub fn net(cube: &SizedCube, hold: Hold, coloring: Coloring) -> String {
    let size = cube.size();
    let mut text = String::new();
    for faces in geometry::NET {
        for row in 0..size.get() {
            let mut line = String::new();
            for face in faces {
                line.extend((0..size.get()).map(|column| {
                    match face {
                        Some(face) => coloring
                            .sticker(hold.color(cube.stickers()[size.sticker(face, row, column)])),
                        None => "  ".to_owned(),
                    }
                }));
                line.push(' ');
            }
            text.push_str(line.trim_end());
            text.push('\n');
        }
    }
    text
}

/// The net of any puzzle. Only a cube heeds `hold`.
pub fn any_net(puzzle: &AnyPuzzle, hold: Hold, coloring: Coloring) -> String {
    let cells = match (puzzle.as_sized(), coloring) {
        (Some(cube), _) => return net(cube, hold, coloring),
        (None, Coloring::Plain) => ui::printed_net(puzzle, Palette::default(), Depth::None),
        (None, Coloring::Colored(palette, depth)) => ui::printed_net(puzzle, palette, depth),
    };
    let line = |row: &[Cell]| {
        let text = String::from_iter(
            row.iter()
                .map(|cell| painted(cell.symbol(), [cell.fg, cell.bg])),
        );
        format!("{}\n", text.trim_end())
    };
    let rows = cells.content.chunks(cells.area.width.max(1).into());
    rows.map(line).collect()
}

/// The net as an SVG document. Like all that a script may read, it does not depend on the settings.
pub fn svg(puzzle: &AnyPuzzle, hold: Hold) -> String {
    ui::net_drawing(puzzle, hold, ui::Purpose::Print).to_svg()
}

/// Three lines, each ending in a space as the classic exercise prints them.
pub fn grid(flat: &FlatCube, coloring: Coloring) -> String {
    let line = |row: &[Color]| -> String { row.iter().map(|&it| coloring.sticker(it)).collect() };
    flat.cells().chunks(3).map(|row| line(row) + "\n").collect()
}
