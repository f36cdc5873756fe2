//! Whether turns can reach a cube of any size.

use super::{Flaw, Impossible, Permutation, first_of, or_wrong_counts, pieces_of, position_of};
use crate::puzzle::{Face, SizedCube};
use crate::solve::orbit::{Orbit, PLACES, orbits};

/// A cube that turns can solve.
pub struct Checked {
    /// With each sticker named after the face where it belongs.
    pub named: SizedCube,
    /// Its corners and middle edges.
    pub skeleton: Permutation,
}

pub fn check_pieces(cube: &SizedCube) -> Result<Checked, Impossible> {
    let (size, scheme) = (cube.size(), cube.scheme());
    let (named, small) = (cube.named_by(&scheme), cube.skeleton(&scheme));
    let skeleton = pieces_of(&small).map_err(|fault| {
        let suspects = fault.suspects.iter().map(|&it| size.sticker_from_3x3x3(it));
        Impossible::new(fault.cause, suspects)
    });
    if let Err(fault) = &skeleton
        && matches!(fault.cause, Flaw::SameCentres(..))
    {
        return Err(fault.clone());
    }

    let mut faults: Vec<Impossible> = skeleton.clone().err().into_iter().collect();
    for orbit in orbits(size) {
        match orbit.partners {
            Some(_) => faults.extend(wrong_wings(orbit, cube, &named)),
            None => faults.extend(wrong_centres(orbit, cube)),
        }
    }
    first_of(&faults).map_err(|fault| or_wrong_counts(fault, cube.stickers()))?;
    // An even cube has no middle edges, with which its corners' parity would have to agree.
    let skeleton = if size.has_centres() {
        position_of(&small)
    } else {
        skeleton
    }?;
    Ok(Checked { named, skeleton })
}

fn wrong_wings(orbit: &Orbit, cube: &SizedCube, named: &SizedCube) -> Vec<Impossible> {
    let mut found_at = [None; PLACES];
    let fault = |place: usize| {
        let (colors, at) = (
            orbit.colors(cube, place).to_vec(),
            orbit.faces(place).to_vec(),
        );
        let Some(home) = orbit.home(orbit.colors(named, place)) else {
            return Some(Impossible::new(
                Flaw::NoSuchPiece { colors, at },
                orbit.both(place),
            ));
        };
        let first = found_at[home].replace(place)?;
        let at = [orbit.faces(first).to_vec(), at];
        let suspects = [orbit.both(first), orbit.both(place)].concat();
        Some(Impossible::new(Flaw::WingTwice { colors, at }, suspects))
    };
    (0..PLACES).filter_map(fault).collect()
}

fn wrong_centres(orbit: &Orbit, cube: &SizedCube) -> Option<Impossible> {
    let showing = |color| {
        orbit
            .stickers
            .into_iter()
            .filter(move |&it| cube.stickers()[it] == color)
    };
    let color = Face::ALL.into_iter().find(|&it| showing(it).count() > 4)?;
    let (row, column) = cube.size().row_and_column(orbit.stickers[0]);
    let cause = Flaw::CentreCount {
        color,
        count: showing(color).count(),
        row,
        column,
    };
    Some(Impossible::new(cause, showing(color)))
}
