//! A Bloom filter that reads one word of memory for each lookup.

use std::array;

/// How many bit patterns a filter has. A key picks one of them, and a rotation of it.
const PATTERNS: usize = 64;

/// A set of keys that has false positives, but no false negatives.
#[derive(Clone, Copy)]
pub struct Filter<'a> {
    pub patterns: &'a [u64; PATTERNS],
    pub words: &'a [u64],
}

/// A key that has been hashed but not yet checked, so that many can be checked together.
#[derive(Clone, Copy, Default)]
pub struct Lookup<Label> {
    pub label: Label,
    word: u32,
    bits: u64,
}

impl Filter<'_> {
    pub const EVERYTHING: Self = Self {
        patterns: &[0; PATTERNS],
        words: &[0],
    };

    #[inline(always)]
    pub fn may_contain(&self, key: u64) -> bool {
        let (word, bits) = locate(key, self.patterns, self.words.len());
        self.words[word] & bits == bits
    }

    #[inline(always)]
    pub fn prepare<Label>(&self, key: u64, label: Label) -> Lookup<Label> {
        let (word, bits) = locate(key, self.patterns, self.words.len());
        let word = word as u32;
        Lookup { label, word, bits }
    }

    /// Those of the `lookups` whose key may be in the filter, in order.
    #[inline(never)]
    pub fn keep_matches<'q, Label: Copy>(
        &self,
        lookups: &'q mut [Lookup<Label>],
    ) -> &'q [Lookup<Label>] {
        // This loop only reads, so that the processor can wait for many cache misses at once.
        for lookup in lookups.iter_mut() {
            lookup.bits &= !self.words[lookup.word as usize];
        }
        // This loop has no branch, since the processor could not predict the results.
        let mut kept = 0;
        for index in 0..lookups.len() {
            let Lookup { label, bits, .. } = lookups[index];
            lookups[kept].label = label;
            kept += usize::from(bits == 0);
        }
        &lookups[..kept]
    }
}

/// A filter that owns its memory, and takes keys.
pub struct FilterBuilder {
    patterns: [u64; PATTERNS],
    words: Vec<u64>,
}

impl FilterBuilder {
    /// An empty filter of so many KiB, in which a key sets so many bits.
    pub fn new((kibibytes, bits): (usize, u32)) -> Self {
        let mut noise = (1..).map(|count| mix(mix(count)));
        let patterns = array::from_fn(|_| {
            let mut pattern: u64 = 0;
            while pattern.count_ones() < bits {
                pattern |= 1 << (noise.next().unwrap_or_default() % 64);
            }
            pattern
        });
        Self {
            patterns,
            words: vec![0; kibibytes * 1024 / 8],
        }
    }

    pub fn filter(&self) -> Filter<'_> {
        Filter {
            patterns: &self.patterns,
            words: &self.words,
        }
    }

    pub fn insert(&mut self, key: u64) {
        let (word, bits) = locate(key, &self.patterns, self.words.len());
        self.words[word] |= bits;
    }
}

/// The word that stands for `key` in a filter of so many words, and the bits that it sets there.
#[inline(always)]
fn locate(key: u64, patterns: &[u64; PATTERNS], words: usize) -> (usize, u64) {
    let hash = mix(key);
    let word = ((hash >> 32) * words as u64) >> 32;
    let pattern = patterns[(hash >> 6) as usize % PATTERNS];
    (word as usize, pattern.rotate_left(hash as u32))
}

/// Spreads every bit of `key` over the result, by folding its product with the golden ratio.
#[inline(always)]
pub fn mix(key: u64) -> u64 {
    let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}
