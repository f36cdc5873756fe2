//! The 24 orientations of a cube, and the rotations that lead to each.

use std::array;
use std::sync::LazyLock;

use super::geometry::{self, STICKERS};
use super::{Amount, Axis, Cube, Face, Hold, Layer, Move, Puzzle, Size, SizedCube, SizedMove};

/// A way to hold a cube, relative to how it is held now.
pub struct Orientation {
    /// The fewest rotations that lead to it.
    pub rotations: Vec<Move>,
    /// For each sticker, the place from which those rotations bring it.
    pub sources: [u8; STICKERS],
}

static ALL: LazyLock<Vec<Orientation>> = LazyLock::new(|| {
    let rotations = [Axis::Y, Axis::X, Axis::Z]
        .map(|axis| Amount::ALL.map(|amount| Move::new(Layer::Whole(axis), amount)));
    let rotations = rotations.as_flattened();
    let singles = rotations.iter().map(|&only| vec![only]);
    let pairs = rotations
        .iter()
        .flat_map(|&last| rotations.iter().map(move |&first| vec![first, last]));

    let mut all = vec![Orientation::after(Vec::new())];
    for new in singles.chain(pairs).map(Orientation::after) {
        if all.iter().all(|known| known.sources != new.sources) {
            all.push(new);
        }
    }
    all
});

impl Orientation {
    fn after(rotations: Vec<Move>) -> Self {
        let source = |at: usize| {
            (rotations.iter().rev()).fold(at as u8, |at, mv| mv.source_table()[usize::from(at)])
        };
        Self {
            sources: array::from_fn(source),
            rotations,
        }
    }

    /// All 24, from the fewest rotations to the most. The first leaves the cube as it is.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The one that brings these faces to the top and the front, if they are neighbours.
    pub fn with_up_and_front(up: Face, front: Face) -> Option<&'static Self> {
        ALL.iter()
            .find(|it| it.brings(Face::U) == up && it.brings(Face::F) == front)
    }

    /// The nearest one that brings the centre of colour `color` to the bottom.
    pub fn with_bottom(cube: &Cube, color: Face) -> &'static Self {
        let is_it = |it: &&Self| cube.centre(it.brings(Face::D)) == color;
        ALL.iter().find(is_it).unwrap_or(&ALL[0])
    }

    /// The one that brings each centre back to the face where it began.
    pub fn with_centres_home(cube: &Cube) -> &'static Self {
        Self::with_centres_as_in(cube, &Cube::SOLVED)
    }

    /// The one after which `cube` has its centres where `other` has them.
    pub fn with_centres_as_in(cube: &Cube, other: &Cube) -> &'static Self {
        let [up, front] = [Face::U, Face::F].map(|face| cube.face_with(other.centre(face)));
        let found = up
            .zip(front)
            .and_then(|(up, front)| Self::with_up_and_front(up, front));
        found.unwrap_or(&ALL[0])
    }

    /// The one in which a solved cube in the hold `from` looks like one in the hold `to`.
    pub fn between(from: Hold, to: Hold) -> &'static Self {
        let [up, front] = [Face::U, Face::F].map(|it| from.face(to.color(it)).unwrap_or(it));
        Self::with_up_and_front(up, front).unwrap_or(&ALL[0])
    }

    /// The one that turns a new cube into `solved`, which is solved but may be held any way.
    pub fn of_solved(solved: &SizedCube) -> &'static Self {
        let color = |face| solved.stickers()[solved.size().sticker(face, 0, 0)];
        Self::with_up_and_front(color(Face::U), color(Face::F)).unwrap_or(&ALL[0])
    }

    /// The face that this orientation brings to `face`.
    pub const fn brings(&self, face: Face) -> Face {
        geometry::face_of(self.sources[geometry::centre(face)] as usize)
    }

    pub fn rotations_on(&self, size: Size) -> Vec<SizedMove> {
        (self.rotations.iter())
            .filter_map(|&mv| SizedMove::like(mv, size))
            .collect()
    }

    pub fn rotated(&self, cube: &Cube) -> Cube {
        Cube::from_stickers(self.sources.map(|at| cube.stickers()[usize::from(at)]))
    }

    /// The rotated cube, with each sticker named after the face of its centre.
    pub fn view(&self, cube: &Cube) -> Cube {
        self.rotated(cube).named_by_centres()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_orientation_is_found_again_from_a_cube_and_from_its_colours() {
        assert_eq!(Orientation::all().len(), 24);
        for orientation in Orientation::all() {
            let held = |size| SizedCube::solved(size).after(orientation.rotations_on(size));
            let from = Hold::default();
            let cube = held(Size::THREE).as_cube().unwrap();
            let [up, front] = [Face::U, Face::F].map(|it| from.color(cube.centre(it)));
            let to = Hold::new(up, front).unwrap();
            assert_eq!(
                Orientation::between(from, to).rotations,
                orientation.rotations
            );
            assert_eq!(
                Orientation::of_solved(&held(Size::FOUR)).rotations,
                orientation.rotations
            );
            assert_eq!(
                Orientation::with_centres_home(&cube).rotated(&cube),
                Cube::default()
            );
        }
    }
}
