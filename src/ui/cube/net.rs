//! The cube unfolded.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::marks::{Mark, Picture, arrow_symbol};
use crate::config::Depth;
use crate::puzzle::{self, Face, geometry};
use crate::ui::draw::canvas::Canvas;
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::theme::Theme;

/// The measures of a net, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Net {
    cube: puzzle::Size,
    sticker: Size,
    gap: u16,
    /// The edge of the plate round a face. Without one, marks are symbols and not frames.
    border: u16,
    face_gap: u16,
}

impl Net {
    /// The largest net that fits.
    pub fn fitting(cube: puzzle::Size, room: Size, theme: &Theme) -> Option<Self> {
        let net = |width: u16, height: u16, gap: u16, border: u16, face_gap: u16| Self {
            cube,
            sticker: Size::new(width, height),
            gap,
            border,
            face_gap,
        };
        let mut nets = Vec::new();
        if theme.has_half_blocks() {
            // A letter needs a whole cell, at the same height on each row of stickers.
            let sides = (2..=24)
                .rev()
                .filter(|side| !theme.letters || side % 2 == 1);
            nets.extend(sides.map(|side| net(side, side, 1, 1, 1 + u16::from(side > 2))));
            nets.extend(theme.letters.then(|| net(3, 3, 1, 0, 3)));
        } else if theme.depth > Depth::None {
            nets.extend((2..=12).rev().map(|rows| net(2 * rows, 2 * rows, 2, 0, 4)));
            nets.push(net(4, 4, 0, 0, 2));
        }
        nets.extend(theme.letters.then(|| net(3, 2, 0, 0, 2)));
        nets.push(net(2, 2, 0, 0, 2));
        nets.extend((cube > puzzle::Size::THREE).then(|| net(1, 1, 0, 0, 2)));
        nets.into_iter().find(|net| {
            let size = net.size();
            size.width <= room.width && size.height <= room.height
        })
    }

    /// In cells, with a row between the faces for their names. The name of the top face takes a row more, where there is one.
    pub fn size(&self) -> Size {
        let face = self.face();
        let rows = 3 * face.height.div_ceil(2) + 2;
        Size::new(4 * face.width + 3 * self.face_gap, rows)
    }

    pub fn draw(&self, screen: &mut Screen, room: Rect, picture: &Picture) {
        let size = self.size();
        let mut area = room.middle(size.width, size.height + 1);
        let area = area.take_bottom(size.height);
        let theme = if self.border == 0 {
            screen.theme.with_dull_white()
        } else {
            screen.theme
        };

        let mut canvas = Canvas::new(area);
        for face in Face::ALL {
            canvas.fill(self.plate(face), theme.plate());
        }
        let mut marked: Vec<usize> = (0..picture.stickers.len())
            .filter(|&at| picture.marks[at] != Mark::None)
            .collect();
        marked.sort_by_key(|&at| picture.marks[at]);
        for &at in marked.iter().filter(|_| self.border > 0) {
            canvas.fill(
                self.sticker(at).outer(Margin::new(1, 1)),
                theme.ring(picture.marks[at]),
            );
        }
        for at in 0..picture.stickers.len() {
            canvas.fill(self.sticker(at), theme.sticker(picture.stickers[at]));
        }
        canvas.show(screen.buffer);

        for at in 0..picture.stickers.len() {
            let pixels = self.sticker(at);
            screen.targets.add_net_sticker(canvas.cells(pixels), at);
            if let Some(cell) = canvas.middle_cell(pixels) {
                let style = theme.on_sticker(picture.stickers[at]);
                let style = match picture.marks[at] {
                    Mark::Cursor | Mark::Piece if theme.depth == Depth::None => style.reversed(),
                    _ => style,
                };
                let text = Span::styled(self.inscription(picture, at, &theme), style);
                screen.put(Rect { width: 2, ..cell }, text);
            }
        }
        for face in Face::ALL {
            let is_named = picture.named == Some(face);
            draw_name(screen, canvas.cells(self.plate(face)), room, face, is_named);
        }
    }

    /// What is written on a sticker.
    fn inscription(&self, picture: &Picture, at: usize, theme: &Theme) -> String {
        let letter = match picture.stickers[at] {
            Some(color) if theme.letters => Some(color.initial()),
            None if theme.depth == Depth::None => Some('_'),

            _ => None,
        };
        let symbol = match (picture.arrow(at), picture.marks[at]) {
            (_, mark) if mark > Mark::Hint && self.border == 0 => mark.symbol(),
            (Some(heading), _) => arrow_symbol(heading),
            (None, mark) if self.border == 0 => mark.symbol(),
            (None, _) => "",
        };
        letter.into_iter().chain(symbol.chars()).collect()
    }

    fn face(&self) -> Size {
        let across =
            |side: u16| self.cube.get() as u16 * (side + self.gap) - self.gap + 2 * self.border;
        Size::new(across(self.sticker.width), across(self.sticker.height))
    }

    fn plate(&self, face: Face) -> Rect {
        let (row, column) = geometry::place_in_net(face);
        let Size { width, height } = self.face();
        let rows = height.div_ceil(2) + 1;
        Rect::new(
            column as u16 * (width + self.face_gap),
            row as u16 * rows * 2,
            width,
            height,
        )
    }

    fn sticker(&self, at: usize) -> Rect {
        let (plate, Size { width, height }) = (self.plate(self.cube.face_of(at)), self.sticker);
        let (row, column) = self.cube.row_and_column(at);
        let (row, column) = (row as u16, column as u16);
        let x = plate.x + self.border + column * (width + self.gap);
        Rect::new(
            x,
            plate.y + self.border + row * (height + self.gap),
            width,
            height,
        )
    }
}

fn draw_name(screen: &mut Screen, plate: Rect, room: Rect, face: Face, is_named: bool) {
    let style = if is_named {
        screen.theme.accent()
    } else {
        Style::new().bold()
    };
    let mut name = Line::from(Span::styled(face.letter().to_string(), style));
    if plate.width >= 8 {
        name.push_span(format!(" {}", face.name()).dim());
    }
    if plate.y > room.y {
        screen.centre(
            Rect {
                y: plate.y - 1,
                height: 1,
                ..plate
            },
            name,
        );
    } else {
        screen.put_right(
            Rect {
                x: room.x,
                width: plate.x - room.x - 1,
                ..plate
            },
            name,
        );
    }
}
