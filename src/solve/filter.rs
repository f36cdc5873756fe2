//! A Bloom filter that reads one word of memory for each question.

/// How many bit patterns a filter has. A key picks one of them, and a rotation of it.
pub const PATTERNS: usize = 64;

/// A set of keys that may also claim keys that were never put in, but never denies one that was.
#[derive(Clone, Copy)]
pub struct Filter<'a> {
    pub patterns: &'a [u64; PATTERNS],
    pub words: &'a [u64],
}

impl Filter<'_> {
    #[inline(always)]
    pub fn may_hold(&self, key: u64) -> bool {
        let (word, bits) = locate(key, self.patterns, self.words.len());
        self.words[word] & bits == bits
    }
}

/// The word that stands for `key` in a filter of so many words, and the bits that it sets there.
#[inline(always)]
pub fn locate(key: u64, patterns: &[u64; PATTERNS], words: usize) -> (usize, u64) {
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
