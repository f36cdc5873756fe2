//! From where a lesson shows the puzzle, so that what it speaks of can be seen.

use glam::Vec3;

use crate::app::cube::camera::{Viewpoint, direction};
use crate::puzzle::{AnyMove, PuzzleId};

/// A face that is turned further away than this cannot be read.
const LEAST_FACING: f32 = 0.3;

fn outwards(puzzle: PuzzleId, sticker: usize) -> Vec3 {
    match puzzle.shape().map(|shape| shape.geometry()) {
        Some(geometry) => geometry.normal(geometry.face_of(sticker)),
        None => direction(puzzle.size().unwrap_or_default().face_of(sticker)),
    }
}

/// The directions of the faces that a step is about, the most needed first. It is enough to see
/// one of each list.
pub struct Sights([Vec<Vec3>; 3]);

impl Sights {
    /// `face` is the next move, if it goes by the colour of its face.
    pub fn new(puzzle: PuzzleId, face: Option<AnyMove>, marked: &[Vec<usize>; 2]) -> Self {
        let faces =
            |stickers: &Vec<usize>| stickers.iter().map(|&at| outwards(puzzle, at)).collect();
        let turned = match face {
            Some(AnyMove::Polyhedron(mv)) => vec![mv.layer().axis],
            _ => Vec::new(),
        };
        Self([turned, faces(&marked[0]), faces(&marked[1])])
    }

    fn hidden(&self, view: &Viewpoint) -> [bool; 3] {
        let is_seen = |&face: &Vec3| (view.rotation() * face).z > LEAST_FACING;
        (self.0.each_ref()).map(|faces| !faces.is_empty() && !faces.iter().any(is_seen))
    }

    /// Whether the face to turn and the piece are in sight.
    pub fn are_in(&self, view: &Viewpoint) -> bool {
        matches!(self.hidden(view), [false, false, _])
    }

    /// The view that hides least, and of those the nearest to the usual one.
    pub fn best_view(&self, puzzle: PuzzleId, current: Viewpoint) -> Viewpoint {
        let home = Viewpoint::home(puzzle);
        let Viewpoint { facing, yaw, pitch } = home;
        let others = [(-yaw, pitch), (yaw, -pitch), (-yaw, -pitch)];
        let others = others.map(|(yaw, pitch)| Viewpoint { facing, yaw, pitch });
        // A Megaminx has too many faces for those, and may have to be seen from behind.
        let faces = self
            .0
            .iter()
            .flatten()
            .filter(|_| puzzle == PuzzleId::Megaminx);
        let views = [home, current].into_iter().chain(others);
        let views = views.chain(faces.map(|&face| home.showing(face)));
        views.min_by_key(|view| self.hidden(view)).unwrap_or(home)
    }
}

/// The view of what has been built, which is from below until the top is begun.
pub fn view_of_built(puzzle: PuzzleId, built: &[usize]) -> Viewpoint {
    let home = Viewpoint::home(puzzle);
    let count_towards = |way: Vec3| {
        let is_there = |&&at: &&usize| outwards(puzzle, at).dot(way) > 0.9;
        built.iter().filter(is_there).count()
    };
    let is_below = count_towards(Vec3::NEG_Y) > 1 && count_towards(Vec3::Y) <= 1;
    Viewpoint {
        pitch: if is_below { -home.pitch } else { home.pitch },
        ..home
    }
}
