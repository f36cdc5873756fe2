//! Random numbers that stay the same for a seed in every release. They use only the raw output of
//! ChaCha8, because the `rand` crate may change how it seeds, picks and shuffles.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// The rarest thing that is sampled for is a flat cube at its greatest distance. Even if only one
/// of the 2,520 positions were so far, this many draws would miss it once in 10^17 times.
const MOST_DRAWS: usize = 100_000;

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

    /// Rejection sampling: draws until a value `is_wanted`. So that it cannot hang, it gives up
    /// after [`MOST_DRAWS`] and returns the last value.
    pub fn sample_until<T>(
        &mut self,
        mut draw: impl FnMut(&mut Self) -> T,
        is_wanted: impl Fn(&T) -> bool,
    ) -> T {
        let wanted = (1..MOST_DRAWS).map(|_| draw(self)).find(is_wanted);
        wanted.unwrap_or_else(|| draw(self))
    }

    /// One of `0..count`, each equally likely. `count` must be from 1 to `u32::MAX`.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u32;
        // The words above the last multiple of `count` would favour the small results.
        let limit = u32::MAX - u32::MAX % count;
        (self.sample_until(|rng| rng.0.next_u32(), |&word| word < limit) % count) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sampling_for_what_never_comes_ends() {
        let mut draws = 0;
        SeededRng::new(1).sample_until(|_| draws += 1, |()| false);
        assert_eq!(draws, MOST_DRAWS);
    }
}
