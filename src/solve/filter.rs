//! A Bloom filter that reads one word of memory for each question.

/// How many bit patterns a filter has. A key picks one of them, and a rotation of it.
pub const PATTERNS: usize = 64;

/// A set of keys that may also claim keys that were never put in, but never denies one that was.
#[derive(Clone, Copy)]
pub struct Filter<'a> {
    pub patterns: &'a [u64; PATTERNS],
    pub words: &'a [u64],
}

/// Room for the work of [`Filter::retain`].
#[derive(Default)]
pub struct Questions(Vec<(u64, u64)>);

impl Filter<'_> {
    /// Drops those of `items`, from `first` on, whose key is certainly not in the set.
    #[inline(always)]
    pub fn retain<T: Copy>(
        &self,
        items: &mut Vec<T>,
        first: usize,
        key: impl Fn(&T) -> u64,
        Questions(questions): &mut Questions,
    ) {
        let Self { patterns, words } = *self;
        let asked = &mut items[first..];
        questions.clear();
        questions.extend(asked.iter().map(|item| {
            let (word, bits) = locate(key(item), patterns, words.len());
            (word as u64, bits)
        }));
        // The less that this loop does, the more of its reads the processor has under way at once.
        for (word, _) in questions.iter_mut() {
            *word = words[*word as usize];
        }
        // No branch depends on an answer, as none could be predicted.
        let mut kept = 0;
        for (index, &(word, bits)) in questions.iter().enumerate() {
            asked[kept] = asked[index];
            kept += usize::from(word & bits == bits);
        }
        items.truncate(first + kept);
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
