//! The Square-1, in a random state.

use crate::puzzle::{AnyMove, Ring, Square1, invert};
use crate::solve::rng::SeededRng;
use crate::solve::square_one::{is_within_five_slices, solve_mixed};

pub fn scramble(rng: &mut SeededRng) -> Vec<AnyMove> {
    // A turn lies between two slices, so any other needs the 11 moves that competitions ask for.
    let position = rng.sample_until(random_position, |&it| !is_within_five_slices(it));
    invert(&solve_mixed(position))
}

/// Any position that can be sliced as it lies, each as likely as the next.
pub fn random_position(rng: &mut SeededRng) -> Square1 {
    let shuffled = |rng: &mut SeededRng| -> Vec<u8> {
        let mut pieces: Vec<u8> = (0..16).collect();
        rng.shuffle(&mut pieces);
        let slots_of = |piece: u8| std::iter::repeat_n(piece, 2 - usize::from(piece) % 2);
        pieces.into_iter().flat_map(slots_of).collect()
    };
    let slots = rng.sample_until(shuffled, |slots| {
        [6, 12, 18].iter().all(|&cut| slots[cut - 1] != slots[cut])
    });
    Square1 {
        layers: [Ring::new(&slots[..12]), Ring::new(&slots[12..])],
        is_middle_flipped: rng.below(2) == 1,
    }
}
