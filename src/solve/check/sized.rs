//! Whether turns can reach a cube of any size.

use super::{Flaw, Impossible, Permutation, pieces_of, position_of, wrong_counts};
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
    if let Err(
        fault @ Impossible {
            cause: Flaw::SameCentres(..),
            ..
        },
    ) = skeleton
    {
        return Err(fault);
    }

    let mut faults: Vec<Impossible> = skeleton.clone().err().into_iter().collect();
    for orbit in orbits(size) {
        match orbit.partners {
            Some(_) => faults.extend(wrong_wings(orbit, cube, &named)),
            None => faults.extend(wrong_centres(orbit, cube)),
        }
    }
    if let Some(first) = faults.first() {
        let suspects = faults.iter().flat_map(|fault| fault.suspects.clone());
        return Err(wrong_counts(cube.stickers(), suspects.clone())
            .unwrap_or_else(|| Impossible::new(first.cause.clone(), suspects)));
    }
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
    let mut faults = Vec::new();
    for place in 0..PLACES {
        let (colors, at) = (
            orbit.colors(cube, place).to_vec(),
            orbit.faces(place).to_vec(),
        );
        match orbit.home(orbit.colors(named, place)) {
            None => faults.push(Impossible::new(
                Flaw::NoSuchPiece { colors, at },
                orbit.both(place),
            )),
            Some(home) => {
                if let Some(first) = found_at[home].replace(place) {
                    let cause = Flaw::WingTwice {
                        colors,
                        at: [orbit.faces(first).to_vec(), at],
                    };
                    faults.push(Impossible::new(
                        cause,
                        [orbit.both(first), orbit.both(place)].concat(),
                    ));
                }
            }
        }
    }
    faults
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
