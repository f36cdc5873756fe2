//! Random choices that a seed fixes for ever. They rest on the raw words of ChaCha8 alone, because
//! the `rand` crate may change how it seeds, picks and shuffles.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

#[derive(Debug)]
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn random() -> Self {
        Self(ChaCha8Rng::from_seed(rand::random()))
    }

    /// A generator for another thread, which this seed still fixes.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// One of `0..sides`, each equally likely. There must be from 1 to `u32::MAX` sides.
    pub fn below(&mut self, sides: usize) -> usize {
        let sides = sides as u32;
        let fair = u32::MAX - u32::MAX % sides;
        loop {
            let word = self.0.next_u32();
            if word < fair {
                return (word % sides) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
