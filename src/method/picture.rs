//! The picture of a case of any puzzle.

use glam::{Vec2, Vec3, vec2};

use super::puzzle_case::{PuzzleCase, PuzzleGoal, top_turns};
use super::{Case, Cell, Diagram};
use crate::drawing::convex;
use crate::puzzle::{AnyMove, AnyPuzzle, Hold, Position, Shape, SizedCube, StickerColor};

/// So much of a cell stays empty along the edge of a sticker that is written in letters.
const GAP: f32 = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub enum CasePicture {
    /// For a cube.
    Diagram(Diagram),
    Sketch(Sketch),
}

/// A puzzle that is no cube, from above or as its net. Its longer side is 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub size: Vec2,
    pub stickers: Vec<SketchSticker>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SketchSticker {
    /// It is convex.
    pub outline: Vec<Vec2>,
    /// `None` is grey.
    pub color: Option<StickerColor>,
    /// Whether it is shaded where there is no room for gaps. Its neighbours mostly are not.
    pub is_odd: bool,
}

impl Case {
    pub fn picture(&self) -> CasePicture {
        match &self.other {
            Some(other) => other.picture_of(&other.position),
            None => CasePicture::Diagram(self.diagram()),
        }
    }

    /// The picture of one position of this case, with only the stickers that its goal is about.
    pub fn picture_of(&self, position: &AnyPuzzle) -> CasePicture {
        match &self.other {
            Some(other) => other.picture_of(position),
            None => CasePicture::Diagram(self.diagram_of(&position.as_cube().unwrap_or_default())),
        }
    }
}

/// Whether each sticker is in the layer that a turn of the top moves.
fn top_layer(position: &AnyPuzzle) -> Vec<bool> {
    let mut stickers = vec![false; position.facelets().len()];
    let turn = top_turns(position.id()).into_iter().flatten().take(1);
    turn.flat_map(AnyMove::carried)
        .for_each(|(sticker, _)| stickers[sticker] = true);
    stickers
}

impl PuzzleCase {
    fn picture_of(&self, position: &AnyPuzzle) -> CasePicture {
        let (relevant, on_top) = (self.relevant_stickers(position), top_layer(position));
        let (letters, home) = (
            position.facelets().into_bytes(),
            position.to_solved().facelets().into_bytes(),
        );
        let lower = || (0..letters.len()).filter(|&at| !on_top[at] && relevant[at]);
        let is_even = |at: usize| {
            lower().all(|other| home[other] != home[at] || letters[other] == letters[at])
        };
        let is_shallow = lower().all(is_even);
        let colors = position.colors(Hold::COMPETITION);
        let color = |at: usize| relevant[at].then_some(colors[at]);
        let from_above = |shape: Shape, is_shown: &dyn Fn(usize) -> bool, spread: f32| {
            // Lower points are drawn further out, as if the sides were folded up.
            let outlines = &shape.geometry().outlines;
            let top = outlines
                .iter()
                .flatten()
                .map(|point| point.y)
                .fold(0.0, f32::max);
            let flat =
                |point: &Vec3| vec2(point.x, point.z) * (1.0 - spread * (top - point.y)).recip();
            let shown = (0..outlines.len()).filter(|&at| is_shown(at));
            let sticker = |at: usize| SketchSticker {
                outline: outlines[at].iter().map(flat).collect(),
                color: color(at),
                is_odd: match shape {
                    Shape::Pyraminx => [2, 5, 7].contains(&if at < 9 { at } else { 8 - at % 9 }),
                    Shape::Skewb => at % 5 == 2,
                    Shape::Megaminx | Shape::Fto => at % 11 % 2 == 1,
                },
            };
            Sketch::new(shown.map(sticker).collect())
        };
        let is_above_bottom = |at: usize| home[at] != b'D';
        CasePicture::Sketch(match (position, position.id().shape()) {
            (AnyPuzzle::Cube(cube), _) => {
                return CasePicture::Diagram(diagram(cube, &relevant, is_shallow));
            }
            (_, Some(Shape::Pyraminx)) => from_above(Shape::Pyraminx, &is_above_bottom, 0.0),
            (_, Some(Shape::Skewb)) => from_above(Shape::Skewb, &is_above_bottom, 0.27),
            (_, Some(Shape::Megaminx)) if is_shallow => {
                from_above(Shape::Megaminx, &|at| on_top[at], 0.45)
            }
            _ => {
                let net = position
                    .net()
                    .map(|net| net.stickers.clone())
                    .unwrap_or_default();
                let is_shape = self.goal == PuzzleGoal::CubeShape;
                // A shape shows by its corners. The letters of the edges are small.
                let shape_color = |at: usize| {
                    letters[at]
                        .is_ascii_uppercase()
                        .then_some(StickerColor::YELLOW)
                };
                let shown = net.into_iter().filter(|sticker| {
                    !is_shape || b"UD".contains(&home[sticker.index].to_ascii_uppercase())
                });
                let colored = shown.enumerate().map(|(count, sticker)| SketchSticker {
                    color: if is_shape {
                        shape_color(sticker.index)
                    } else {
                        color(sticker.index)
                    },
                    outline: sticker.polygon,
                    is_odd: is_shape && count % 2 == 1,
                });
                Sketch::new(colored.collect())
            }
        })
    }
}

fn diagram(cube: &SizedCube, relevant: &[bool], is_shallow: bool) -> Diagram {
    let cell = |at: usize| {
        if relevant[at] {
            Cell::Colored(cube.stickers()[at])
        } else {
            Cell::Grey
        }
    };
    Diagram::folded_out(cube.size(), is_shallow, cell)
}

impl Sketch {
    fn new(mut stickers: Vec<SketchSticker>) -> Self {
        let points = || {
            stickers
                .iter()
                .flat_map(|sticker| &sticker.outline)
                .copied()
        };
        let (least, most) = (
            points().fold(Vec2::MAX, Vec2::min),
            points().fold(Vec2::MIN, Vec2::max),
        );
        let scale = (most - least).max_element();
        for SketchSticker { outline, .. } in &mut stickers {
            outline
                .iter_mut()
                .for_each(|point| *point = (*point - least) / scale);
        }
        Self {
            size: (most - least) / scale,
            stickers,
        }
    }

    /// The colour in each cell of a grid with so many columns, where a cell is twice as high as it
    /// is wide. A sticker fills the cells that lie well inside it, and at least the one at its middle.
    pub fn on_grid(&self, columns: usize) -> Vec<Vec<Option<Option<StickerColor>>>> {
        let scale = vec2(1.0, 0.5) * columns as f32 / self.size.x;
        let mut rows = vec![vec![None; columns]; (self.size.y * scale.y).ceil() as usize];
        for SketchSticker { outline, color, .. } in &self.stickers {
            let middle = (convex::centre(outline) * scale).floor();
            for (row, cells) in (0_u16..).zip(&mut rows) {
                for (column, cell) in (0_u16..).zip(cells) {
                    let place = vec2(column.into(), row.into());
                    if place == middle
                        || convex::depth(outline, (place + 0.5) / scale) * scale.x > GAP
                    {
                        *cell = Some(*color);
                    }
                }
            }
        }
        rows.retain(|row| row.iter().any(Option::is_some));
        rows
    }
}
