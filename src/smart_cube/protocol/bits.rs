//! Numbers that do not begin or end with a byte.

/// The `width` bits from bit `start` on, highest first. Bits beyond the message count as zero.
pub fn read(message: &[u8], start: usize, width: usize) -> usize {
    let bit = |at: usize| message.get(at / 8).map_or(0, |it| it >> (7 - at % 8) & 1);
    (start..start + width).fold(0, |number, at| number << 1 | usize::from(bit(at)))
}

/// So many numbers of `width` bits that follow each other from bit `start` on.
pub fn read_each(message: &[u8], start: usize, width: usize, count: usize) -> Vec<usize> {
    (0..count)
        .map(|index| read(message, start + index * width, width))
        .collect()
}

/// The bytes of these numbers, each with its width, filled up with zeros to `length`.
pub fn write(numbers: impl IntoIterator<Item = (usize, usize)>, length: usize) -> Vec<u8> {
    let bits = numbers
        .into_iter()
        .flat_map(|(number, width)| (0..width).rev().map(move |at| number >> at & 1));
    let mut message = vec![0; length];
    for (at, bit) in bits.enumerate() {
        message[at / 8] |= (bit as u8) << (7 - at % 8);
    }
    message
}
