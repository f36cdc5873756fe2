//! Which colour belongs on which face. An odd cube's centres say so, and an even cube's corners.

use super::geometry;
use super::{Face, Size, SizedCube};

/// For each face, the colour that belongs on it. A colour is known by the face where it began.
pub type ColorScheme = [Face; 6];

/// The faces round each corner, clockwise. The first is the one that an even cube is held by.
const CORNERS: [[Face; 3]; 8] = {
    use Face::{B, D, F, L, R, U};
    [
        [D, B, L],
        [D, L, F],
        [D, F, R],
        [D, R, B],
        [U, R, F],
        [U, F, L],
        [U, L, B],
        [U, B, R],
    ]
};

impl SizedCube {
    /// Where the colours belong. On an odd cube these are the centres, which need not differ. On
    /// an even cube it is the arrangement that the most corners fit, held so that the corner at
    /// down-back-left is in place if it can be.
    pub fn scheme(&self) -> ColorScheme {
        let size = self.size();
        let color = |sticker| self.stickers()[size.sticker_from_3x3x3(sticker)];
        if size.has_centres() {
            return Face::ALL.map(|face| color(geometry::centre(face)));
        }
        let shown = CORNERS.map(|faces| {
            let cubie = geometry::cubie_between(&faces);
            faces.map(|face| color(geometry::sticker_on(cubie, face)))
        });
        let fitting = |scheme: &ColorScheme| {
            let real = CORNERS.map(|faces| faces.map(|face| scheme[face as usize]));
            let is_real = |&&[a, b, c]: &&[Face; 3]| {
                [[a, b, c], [b, c, a], [c, a, b]]
                    .iter()
                    .any(|it| real.contains(it))
            };
            shown.iter().filter(is_real).count()
        };
        let is_held =
            |scheme: &ColorScheme| CORNERS[0].map(|face| scheme[face as usize]) == shown[0];
        let is_perfect = |scheme: &ColorScheme| is_held(scheme) && fitting(scheme) == CORNERS.len();
        arrangements().find(is_perfect).unwrap_or_else(|| {
            let merit = |scheme: &ColorScheme| (fitting(scheme), is_usual(scheme), is_held(scheme));
            arrangements().max_by_key(merit).unwrap_or(Face::ALL)
        })
    }

    /// The same cube with each sticker named after the face that `scheme` gives its colour.
    pub fn named_by(&self, scheme: &ColorScheme) -> Self {
        let names = Face::inverse(|face| scheme[face as usize]);
        Self::from_fn(self.size(), |at| names[self.stickers()[at] as usize])
    }

    /// The corners, middle edges and centres as a 3x3x3. An even cube has solved edges there.
    pub fn skeleton(&self, scheme: &ColorScheme) -> super::Cube {
        let size = self.size();
        super::Cube::from_stickers(std::array::from_fn(|sticker| {
            let (row, column) = Size::THREE.row_and_column(sticker);
            match size.has_centres() || (row != 1 && column != 1) {
                true => self.stickers()[size.sticker_from_3x3x3(sticker)],
                false => scheme[geometry::face_of(sticker) as usize],
            }
        }))
    }
}

/// Whether the colours lie as on a solved cube, held in some way.
fn is_usual(scheme: &ColorScheme) -> bool {
    let [up, right, front, ..] = scheme.map(geometry::normal);
    (0..3).all(|face| scheme[face + 3] == scheme[face].opposite())
        && geometry::cross(right, up) == front
}

/// All 720 ways to give the six faces the six colours.
fn arrangements() -> impl Iterator<Item = ColorScheme> {
    (0..720).map(|mut number| {
        let mut scheme = Face::ALL;
        for face in 0..5 {
            scheme.swap(face, face + number % (6 - face));
            number /= 6 - face;
        }
        scheme
    })
}
