//! Whether the stickers of a Pyraminx, a Skewb or a Megaminx make up its pieces, and where each is.

use super::Impossible;
use crate::language::tr;
use crate::puzzle::{LayerKind, Polyhedron, PolyhedronMove, PuzzleId, Shape};
use crate::solve::space::Coordinate;

/// For each sticker of the solved puzzle, where it is now.
pub struct Placement(Vec<u8>);

impl Placement {
    /// The solved puzzle is held so that the pieces which no turn moves are in their places.
    pub fn of(puzzle: &Polyhedron) -> Result<Self, Impossible> {
        let shape = puzzle.shape();
        let pieces = shape.geometry().pieces();
        let turns =
            || PolyhedronMove::clockwise(shape).filter(|it| it.layer().kind != LayerKind::Rotation);
        let never_moves = |piece: &&Vec<usize>| {
            turns().all(|mv| piece.contains(&mv.destinations()[piece[0]].into()))
        };
        let fixed: Vec<&Vec<usize>> = pieces.iter().filter(never_moves).collect();
        // A turn can twist such a piece only if it carries it.
        let is_home = |placement: &Self, piece: &[usize]| {
            let place = usize::from(placement.0[piece[0]]);
            place == piece[0] || piece.contains(&place) && turns().any(|mv| mv.carries(place))
        };
        let mut candidates = Vec::new();
        for solved in orientations(shape) {
            let placement = Self::against(puzzle, &solved, &pieces)?;
            let astray = fixed.iter().filter(|piece| !is_home(&placement, piece));
            let astray: Vec<usize> = astray.flat_map(|piece| piece.iter().copied()).collect();
            if astray.is_empty() {
                return Ok(placement);
            }
            candidates.push(astray);
        }
        // Only a Pyraminx has several such pieces, which can disagree.
        let cause = tr!("some tips or centres are at the wrong corner, and no turns can move them");
        Err(Impossible::described(
            cause,
            candidates
                .into_iter()
                .min_by_key(Vec::len)
                .unwrap_or_default(),
        ))
    }

    pub fn places_of<const N: usize>(&self, stickers: [u8; N]) -> [u8; N] {
        stickers.map(|it| self.0[usize::from(it)])
    }

    /// Finds each piece of `solved` in `puzzle`.
    fn against(
        puzzle: &Polyhedron,
        solved: &Polyhedron,
        pieces: &[Vec<usize>],
    ) -> Result<Self, Impossible> {
        let shape = puzzle.shape();
        // A Pyraminx's tip has the same colours as the centre under it.
        let is_tip = |piece: &[usize]| {
            PolyhedronMove::clockwise(shape)
                .any(|mv| mv.layer().kind == LayerKind::Tip && mv.carries(piece[0]))
        };
        let find_home = |place: &[usize]| {
            let shows = |home: &[usize], twist: usize| {
                let shown = place.iter().cycle().skip(twist);
                home.iter()
                    .zip(shown)
                    .all(|(&it, &at)| solved.stickers()[it] == puzzle.stickers()[at])
            };
            pieces.iter().enumerate().find_map(|(index, home)| {
                let twist =
                    (0..home.len()).find(|&it| home.len() == place.len() && shows(home, it))?;
                (is_tip(home) == is_tip(place)).then_some((index, twist))
            })
        };
        let mut places = vec![0; puzzle.stickers().len()];
        let mut found_at: Vec<Option<&[usize]>> = vec![None; pieces.len()];
        let (mut causes, mut suspects) = (Vec::new(), Vec::new());
        for place in pieces {
            let Some((home, twist)) = find_home(place) else {
                causes.push(tr!(
                    "the {piece} at {place} does not exist on this puzzle",
                    piece = piece_label(puzzle, place),
                    place = place_label(shape, place)
                ));
                suspects.extend(place);
                continue;
            };
            if let Some(first) = found_at[home].replace(place) {
                causes.push(tr!(
                    "the {piece} appears twice, at {first} and at {second}",
                    piece = piece_label(puzzle, place),
                    first = place_label(shape, first),
                    second = place_label(shape, place)
                ));
                suspects.extend(first.iter().chain(place));
            }
            for (&sticker, &at) in pieces[home].iter().zip(place.iter().cycle().skip(twist)) {
                places[sticker] = at as u8;
            }
        }
        match causes.into_iter().next() {
            Some(cause) => Err(Impossible::described(
                wrong_count(puzzle).unwrap_or(cause),
                suspects,
            )),
            None => Ok(Self(places)),
        }
    }
}

/// The solved puzzle, held in every way.
fn orientations(shape: Shape) -> Vec<Polyhedron> {
    let rotations =
        PolyhedronMove::clockwise(shape).filter(|it| it.layer().kind == LayerKind::Rotation);
    let (mut all, mut done) = (vec![Polyhedron::solved(shape)], 0);
    while let Some(held) = all.get(done).cloned() {
        for rotation in rotations.clone() {
            let mut next = held.clone();
            next.apply(rotation);
            if !all.contains(&next) {
                all.push(next);
            }
        }
        done += 1;
    }
    all
}

fn wrong_count(puzzle: &Polyhedron) -> Option<String> {
    let (shape, colors) = (puzzle.shape(), puzzle.colors());
    let each = shape.geometry().stickers_per_face();
    let counted = shape
        .colors()
        .into_iter()
        .map(|color| (color, colors.iter().filter(|&&it| it == color).count()));
    let (color, count) = counted.max_by_key(|it| it.1).filter(|it| it.1 > each)?;
    Some(tr!(
        "there are {count} {color} stickers, but the {puzzle} has {each} of each colour",
        count,
        color = color.label(),
        puzzle = PuzzleId::from(shape).label(),
        each
    ))
}

fn piece_label(puzzle: &Polyhedron, place: &[usize]) -> String {
    let colors = puzzle.colors();
    let colors = Vec::from_iter(place.iter().map(|&it| colors[it].label())).join("-");
    match place.len() {
        1 => tr!("{colors} centre", colors),
        2 => tr!("{colors} edge", colors),
        _ => tr!("{colors} corner", colors),
    }
}

/// A place by the faces that meet there, as in "F-L".
fn place_label(shape: Shape, place: &[usize]) -> String {
    let geometry = shape.geometry();
    Vec::from_iter(
        place
            .iter()
            .map(|&it| geometry.faces[geometry.face_of(it)].name),
    )
    .join("-")
}

/// Why `places` is no state of `coordinate`. Either its pieces are swapped, or one is turned in its
/// place, which is suspected if it is the only one.
pub fn swapped_or_turned<const N: usize>(
    shape: Shape,
    coordinate: &Coordinate<[u8; N]>,
    places: [u8; N],
    [swapped, turned]: [String; 2],
) -> Impossible {
    let pieces = shape.geometry().pieces();
    let piece_at = |place: u8| pieces.iter().find(|it| it.contains(&place.into()));
    let (homes, wanted) = (coordinate.states()[0], places.map(piece_at));
    if !coordinate
        .states()
        .iter()
        .any(|it| it.map(piece_at) == wanted)
    {
        return Impossible::described(swapped, []);
    }
    let mut wrong = (0..N).filter(|&it| places[it] != homes[it]);
    let lone = wrong.next().filter(|_| wrong.next().is_none());
    let suspects = lone.and_then(|it| wanted[it]).cloned().unwrap_or_default();
    Impossible::described(turned, suspects)
}
