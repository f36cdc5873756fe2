//! A puzzle's pieces as its geometry gives them, and where they are in a position.

use std::sync::OnceLock;

use strum::EnumCount;

use crate::puzzle::geometry;
use crate::puzzle::{
    AnyMove, AnyPuzzle, Axis, Cube, Face, LayerKind, PolyhedronMove, Position, PuzzleId,
    PuzzleMove, Shape, Size,
};

/// A larger cube has more pieces than [`Model::placement`] can keep count of.
const MODELLED_SIZES: usize = 4;

/// The stickers of a piece, clockwise round it.
pub type PieceStickers = Vec<usize>;

pub struct Model {
    pub puzzle: PuzzleId,
    pub pieces: Vec<PieceStickers>,
    /// The face of each sticker.
    faces: Vec<u8>,
    /// The facelet letter of each sticker, which is small on a tip.
    letters: Vec<char>,
    /// For each sticker, the kind of its piece when that is read from there.
    kinds: Vec<usize>,
    /// For each kind of piece, and two colours that follow each other round it, the index of the
    /// piece and of its sticker with the first colour.
    homes: Vec<Option<(usize, usize)>>,
    /// For each piece, the one before it that looks the same, as an FTO's centres do.
    twins: Vec<Option<usize>>,
    rotations: OnceLock<Vec<Rotation>>,
}

/// For each sticker of the solved puzzle, where it is now. A move is the placement that it leads to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement(Vec<u8>);

/// One way to hold a puzzle, and the fewest rotations that lead to it.
pub struct Rotation {
    pub moves: Vec<AnyMove>,
    pub placement: Placement,
}

impl Model {
    /// The model of the 3x3x3.
    pub fn of_cube() -> &'static Self {
        Self::of_size(Size::THREE)
    }

    pub fn of(shape: Shape) -> &'static Self {
        fn new(shape: Shape) -> Model {
            let tips =
                PolyhedronMove::clockwise(shape).filter(|mv| mv.layer().kind == LayerKind::Tip);
            let is_on_tip = |sticker| tips.clone().any(|mv| mv.carries(sticker));
            // A Pyraminx's tip has the same colours as the centre under it.
            let kind = |piece: &[usize]| piece.len() + usize::from(is_on_tip(piece[0]));
            Model::new(shape.into(), shape.geometry().pieces(), kind, is_on_tip)
        }
        static MODELS: [OnceLock<Model>; Shape::COUNT] = [const { OnceLock::new() }; _];
        MODELS[shape as usize].get_or_init(|| new(shape))
    }

    /// The model of a cube up to the 5x5x5, or of a puzzle that keeps its shape.
    pub fn of_puzzle(puzzle: PuzzleId) -> Option<&'static Self> {
        let size = puzzle.size().filter(|size| size.index() < MODELLED_SIZES);
        size.map(Self::of_size).or(puzzle.shape().map(Self::of))
    }

    fn of_size(size: Size) -> &'static Self {
        fn new(size: Size) -> Model {
            let clockwise_from = |first: usize| {
                let cubie = size.cubie_of(first);
                let faces = Vec::from_iter(size.stickers_of(cubie).map(|at| size.face_of(at)));
                let like = geometry::sticker_on(geometry::cubie_between(&faces), faces[0]);
                let on_cubie = |like| size.sticker_on(cubie, geometry::face_of(like));
                Vec::from_iter(geometry::clockwise_from(like).into_iter().map(on_cubie))
            };
            let pieces = (0..size.sticker_count()).map(|at| (at, clockwise_from(at)));
            let pieces = pieces.filter_map(|(at, piece)| (piece[0] == at).then_some(piece));
            // Moves take a sticker only to places that a turn of its face would, on any face.
            let kind = |piece: &[usize]| {
                let ((row, column), last) = (size.row_and_column(piece[0]), size.get() - 1);
                let turned = |&(row, column): &(usize, usize)| Some((column, last - row));
                let places = std::iter::successors(Some((row, column)), turned).take(4);
                let first = places.min().unwrap_or_default();
                size.sticker(Face::U, first.0, first.1)
            };
            Model::new(size.into(), pieces.collect(), kind, |_| false)
        }
        static MODELS: [OnceLock<Model>; MODELLED_SIZES] = [const { OnceLock::new() }; _];
        MODELS[size.index()].get_or_init(|| new(size))
    }

    /// `kind` tells apart pieces that have the same colours and cannot take each other's places. It
    /// is given a piece from each of its stickers in turn.
    fn new(
        puzzle: PuzzleId,
        pieces: Vec<PieceStickers>,
        kind: impl Fn(&[usize]) -> usize,
        is_on_tip: impl Fn(usize) -> bool,
    ) -> Self {
        let facelets = Vec::from_iter(AnyPuzzle::solved(puzzle).facelets().chars());
        let faces = (0..).zip(facelets.chunk_by(char::eq));
        let letter = |(sticker, letter): (usize, &char)| match is_on_tip(sticker) {
            true => letter.to_ascii_lowercase(),
            false => *letter,
        };
        let mut model = Self {
            puzzle,
            faces: faces
                .flat_map(|(face, run)| vec![face; run.len()])
                .collect(),
            letters: facelets.iter().enumerate().map(letter).collect(),
            kinds: vec![0; facelets.len()],
            homes: Vec::new(),
            twins: vec![None; pieces.len()],
            rotations: OnceLock::new(),
            pieces,
        };
        for (index, piece) in model.pieces.iter().enumerate() {
            for first in 0..piece.len() {
                let turned = [&piece[first..], &piece[..first]].concat();
                model.kinds[turned[0]] = kind(&turned);
                let key = model.key(&turned, |at| model.faces[turned[at]]);
                model.homes.resize(model.homes.len().max(key + 1), None);
                let twin = model.homes[key].replace((index, first));
                model.twins[index] = twin.map(|(twin, _)| twin);
            }
        }
        model
    }

    /// The index in `homes` for a piece like the one at `place`, whose sticker `at` has `color(at)`.
    fn key(&self, place: &[usize], color: impl Fn(usize) -> u8) -> usize {
        let (kind, faces) = (
            self.kinds[place[0]],
            usize::from(self.faces[self.faces.len() - 1]) + 1,
        );
        (kind * faces + usize::from(color(0))) * faces + usize::from(color(place.len().min(2) - 1))
    }

    pub const fn sticker_count(&self) -> usize {
        self.faces.len()
    }

    /// The face of a sticker in the solved puzzle, which is also its colour.
    pub fn face_of(&self, sticker: usize) -> u8 {
        self.faces[sticker]
    }

    /// The face that has this facelet letter.
    pub fn face_named(&self, letter: char) -> Option<u8> {
        let sticker = self.letters.iter().position(|&known| known == letter)?;
        Some(self.faces[sticker])
    }

    /// The small letters of the sides towards which an inner piece of a big cube lies, or else `m`.
    fn sides_of(&self, piece: &[usize]) -> String {
        let lies_towards = |face: &Face| {
            self.puzzle.size().is_some_and(|size| {
                (2..=size.get() / 2).contains(&size.depth_of(size.cubie_of(piece[0]), *face))
            })
        };
        let sides = Face::ALL.into_iter().filter(lies_towards);
        match String::from_iter(sides.map(|face| face.letter().to_ascii_lowercase())) {
            sides if sides.is_empty() => "m".to_owned(),
            sides => sides,
        }
    }

    /// The pieces with the faces that `name` lists, each from its sticker on the first of them. On
    /// a big cube, small letters after those choose one: `UFr`, `Fur`, or `UFm` in the middle.
    pub fn pieces_named(&self, name: &str) -> Vec<PieceStickers> {
        let (name, sides) = match name.trim_end_matches(char::is_lowercase) {
            "" => (name, ""),
            faces => name.split_at(faces.len()),
        };
        let has_sides =
            |own: String| own.len() == sides.len() && own.chars().all(|side| sides.contains(side));
        let has_name = |piece: &&PieceStickers| {
            piece.len() == name.len()
                && piece.iter().all(|&at| name.contains(self.letters[at]))
                && (sides.is_empty() || has_sides(self.sides_of(piece)))
        };
        let from_first = |piece: &PieceStickers| {
            let first = piece
                .iter()
                .position(|&at| name.starts_with(self.letters[at]))?;
            Some([&piece[first..], &piece[..first]].concat())
        };
        let pieces = self.pieces.iter().filter(has_name);
        pieces.filter_map(from_first).collect()
    }

    /// The piece of that name, or the first of those that look the same.
    pub fn piece_named(&self, name: &str) -> Option<PieceStickers> {
        self.pieces_named(name).into_iter().next()
    }

    /// The piece that `place` shows, if there is one, and which of its stickers comes first there.
    /// A colour is the face on which it belongs.
    pub fn identify(&self, place: &[usize], color: impl Fn(usize) -> u8) -> Option<(usize, usize)> {
        let (index, first) = (*self.homes.get(self.key(place, |at| color(place[at])))?)?;
        let home = &self.pieces[index];
        let is_right = |at: usize| self.faces[home[(first + at) % home.len()]] == color(place[at]);
        (2..place.len()).all(is_right).then_some((index, first))
    }

    /// Whether several pieces look like the one that [`identify`](Self::identify) gave.
    pub fn has_twins(&self, piece: usize) -> bool {
        self.twins[piece].is_some()
    }

    /// Where the pieces are, if each place shows one. Those that look the same come in any order.
    pub fn placement(&self, color: impl Fn(usize) -> u8) -> Option<Placement> {
        let mut places = vec![0; self.faces.len()];
        let mut found = 0_u128;
        for place in &self.pieces {
            let (mut index, first) = self.identify(place, &color)?;
            while let Some(twin) = self.twins[index].filter(|_| found >> index & 1 == 1) {
                index = twin;
            }
            found |= 1 << index;
            let home = &self.pieces[index];
            for (next, &at) in (first..).zip(place) {
                places[home[next.checked_sub(home.len()).unwrap_or(next)]] = at as u8;
            }
        }
        Some(Placement(places))
    }

    /// The placement that `moves` lead to from solved.
    pub fn after(&self, moves: &[AnyMove]) -> Placement {
        let mut origins = Vec::from_iter((0..self.faces.len()).map(|sticker| sticker as u8));
        moves
            .iter()
            .for_each(|&mv| AnyPuzzle::permute(mv, &mut origins));
        Placement(origins).inverse()
    }

    /// Every way to hold the puzzle that `rotations` lead to, the way that it is held now first.
    pub fn holds(&self, rotations: &[Placement]) -> Vec<Placement> {
        let rotated = |hold: &Placement, index: usize| hold.then(&rotations[index]);
        super::explore(self.after(&[]), rotations.len(), rotated).into_states()
    }

    /// Every way to hold the puzzle, those that take fewer rotations first.
    pub fn rotations(&self) -> &[Rotation] {
        self.rotations.get_or_init(|| {
            let mut turns = AnyMove::all(self.puzzle);
            turns.retain(|mv| mv.is_rotation());
            turns.sort_by_key(|mv| mv.to_string().len());
            let (mut found, mut done) = (vec![Vec::new()], 0);
            let mut placements = vec![self.after(&[])];
            while let Some(moves) = found.get(done).cloned() {
                for &turn in &turns {
                    let placement = placements[done].then(&self.after(&[turn]));
                    if !placements.contains(&placement) {
                        found.push([&moves[..], &[turn]].concat());
                        placements.push(placement);
                    }
                }
                done += 1;
            }
            let rotation = |(moves, placement)| Rotation { moves, placement };
            found.into_iter().zip(placements).map(rotation).collect()
        })
    }
}

impl Placement {
    /// Of a cube whose stickers make up its pieces, with each colour at home on its own face.
    pub fn of_cube(cube: &Cube) -> Option<Self> {
        Model::of_cube().placement(|sticker| cube.stickers()[sticker] as u8)
    }

    /// The same for any puzzle that has a model.
    pub fn of(puzzle: &AnyPuzzle) -> Option<Self> {
        let model = Model::of_puzzle(puzzle.id())?;
        match puzzle {
            AnyPuzzle::Cube(cube) => model.placement(|sticker| cube.stickers()[sticker] as u8),
            AnyPuzzle::Polyhedron(puzzle) => model.placement(|sticker| puzzle.stickers()[sticker]),
            AnyPuzzle::Square1(_) | AnyPuzzle::Clock(_) => None,
        }
    }

    /// The 3x3x3 in a mirror that reverses `axis`. No moves lead there.
    pub fn of_mirror(axis: Axis) -> Self {
        let normal = geometry::normal(axis.face());
        let reflect = |point: geometry::Point| {
            std::array::from_fn(|index| point[index] * (1 - 2 * normal[index].abs()))
        };
        let stickers = 0..geometry::STICKERS;
        Self(
            stickers
                .map(|at| Size::THREE.moved(at, reflect) as u8)
                .collect(),
        )
    }

    pub fn place_of(&self, sticker: usize) -> usize {
        self.0[sticker].into()
    }

    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.iter().map(|&at| next.0[usize::from(at)]).collect())
    }

    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut origins = self.0.clone();
        for (sticker, &at) in self.0.iter().enumerate() {
            origins[usize::from(at)] = sticker as u8;
        }
        Self(origins)
    }

    /// The same position or move, as it looks to someone who has rotated the puzzle to `hold`.
    #[must_use]
    pub fn seen_in(&self, hold: &Self) -> Self {
        hold.inverse().then(self).then(hold)
    }
}
