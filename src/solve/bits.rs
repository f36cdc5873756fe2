//! Two sums that every solver needs.

/// The indices of the bits that are set, from the lowest.
#[inline(always)]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Whether an odd number of swaps puts `items` in order.
pub fn is_odd<T: Ord>(items: &[T]) -> bool {
    let inversions = |at: usize| items[..at].iter().filter(|&item| *item > items[at]).count();
    (0..items.len()).map(inversions).sum::<usize>() % 2 == 1
}
