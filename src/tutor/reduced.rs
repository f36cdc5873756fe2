//! A big cube whose centres are built and whose edges are joined, which is solved as a 3x3x3.

use super::cases::{Book, Reading};
use super::{LessonStep, Part, Stage, layers};
use crate::engine::Method;
use crate::puzzle::{AnyPuzzle, Cube, Hold, Size, SizedMove, geometry};

/// The beginner's stage that `stage` of a big cube is, if it is one.
pub fn as_beginners(stage: Stage) -> Option<Stage> {
    let mut stages = Method::Beginner.stages();
    stages.find(|own| own.id() == stage.id() && own.method() != stage.method())
}

/// The sticker of the 3x3x3 that a sticker of a big cube is a part of.
pub fn on_3x3x3(size: Size, sticker: usize) -> usize {
    let third = |line: usize| usize::from(line > 0) + usize::from(line == size.get() - 1);
    let (row, column) = size.row_and_column(sticker);
    geometry::sticker(size.face_of(sticker), third(row), third(column))
}

fn enlarged(size: Size, stickers: &[usize]) -> Vec<usize> {
    let is_among = |&sticker: &usize| stickers.contains(&on_3x3x3(size, sticker));
    (0..size.sticker_count()).filter(is_among).collect()
}

/// What is right after one of the beginner's stages, apart from what was only joined.
pub fn built(stage: Stage) -> Option<Vec<usize>> {
    let size = stage.method().model().puzzle.size()?;
    Some(enlarged(size, &as_beginners(stage)?.built()))
}

/// The beginner's next step, unless a parity stands in its way.
pub fn next_step(
    book: &Book,
    readings: &[Reading],
    position: &AnyPuzzle,
    hold: Hold,
) -> Option<LessonStep> {
    let (big, stage) = (
        position.as_sized()?,
        book.stage_after(readings.first()?.progress)?,
    );
    let size = big.size();
    let stickers = std::array::from_fn(|sticker| big.stickers()[size.sticker_from_3x3x3(sticker)]);
    if has_parity(book, stage, &readings[0]) {
        return book.step(stage, readings, position, hold);
    }
    let step = layers::beginners_step(Cube::from_stickers(stickers), hold)?;
    let part = |part: Part<_>| Part {
        name: part.name,
        moves: Vec::from_iter(
            (part.moves.into_iter()).filter_map(|mv| Some(SizedMove::like(mv, size)?.into())),
        ),
    };
    Some(LessonStep {
        stage: book.method.stage(step.stage.id()),
        piece: enlarged(size, &step.piece),
        destination: enlarged(size, &step.destination),
        parts: step.parts.into_iter().map(part).collect(),
        title: step.title,
        text: step.text,
    })
}

/// Whether the top shows what no 3x3x3 can: an odd number of flipped edges, or two swapped corners.
fn has_parity(book: &Book, stage: Stage, reading: &Reading) -> bool {
    let (model, upright) = (book.model, &reading.upright);
    let count = |names: [&str; 4], test: &dyn Fn(&[usize]) -> bool| {
        let pieces = names.into_iter().filter_map(|name| model.piece_named(name));
        pieces.filter(|piece| test(piece)).count()
    };
    let faces_up =
        |edge: &[usize]| model.face_of(upright.place_of(edge[0])) == model.face_of(edge[0]);
    let is_placed = |corner: &[usize]| corner.contains(&upright.place_of(corner[0]));
    match stage.id() {
        "yellow-cross" => count(["UF", "UR", "UB", "UL"], &faces_up) % 2 == 1,
        "place-corners" => count(["UFR", "UFL", "UBR", "UBL"], &is_placed) == 2,
        _ => false,
    }
}
