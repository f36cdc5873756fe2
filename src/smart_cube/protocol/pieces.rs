//! Positions from what cubes send. Only a position that turns can reach is taken, which is how most
//! garbled messages are noticed.

use crate::puzzle::{Cube, Face, Puzzle, geometry};
use crate::solve;

/// The corners or the edges of a position.
pub struct ReportedPieces {
    /// Each place by its faces, in the maker's order. A piece has the number of its own place.
    pub places: &'static str,
    /// The piece at each place.
    pub numbers: Vec<usize>,
    /// For each place, which of its faces shows the first colour of its piece.
    pub twists: Vec<usize>,
}

pub fn cube_of(kinds: [ReportedPieces; 2]) -> Option<Cube> {
    let mut stickers = *Cube::SOLVED.stickers();
    for kind in kinds {
        let faces = |place: &str| Vec::from_iter(place.chars().filter_map(Face::from_letter));
        let places = Vec::from_iter(kind.places.split(' ').map(faces));
        for ((place, number), twist) in places.iter().zip(kind.numbers).zip(kind.twists) {
            let cubie = geometry::cubie_between(place);
            for (index, &color) in places.get(number)?.iter().enumerate() {
                let face = *place.iter().cycle().nth(index + twist)?;
                stickers[geometry::sticker_on(cubie, face)] = color;
            }
        }
    }
    cube_with(|at| Some(stickers[at]))
}

/// The cube that has `color` at each sticker.
pub fn cube_with(color: impl Fn(usize) -> Option<Face>) -> Option<Cube> {
    let stickers: Option<Vec<Face>> = (0..geometry::STICKERS).map(color).collect();
    let cube = Cube::from_stickers(stickers?.try_into().ok()?);
    let has_centres_home = Face::ALL.into_iter().all(|it| cube.centre(it) == it);
    (has_centres_home && solve::check(&cube).is_ok()).then_some(cube)
}
