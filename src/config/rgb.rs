//! True colours, and the nearest of the 256 that older terminals have.

use std::array;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

/// The levels of each channel in the 6x6x6 block of the indexed colours.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);

    /// Reads `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars();
        let digits: Option<Vec<u8>> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect();
        match digits?[..] {
            [r, g, b] => Some(Self([r * 17, g * 17, b * 17])),
            [r, r2, g, g2, b, b2] => Some(Self([r * 16 + r2, g * 16 + g2, b * 16 + b2])),
            _ => None,
        }
    }

    /// The colour that lies `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// Whether black reads better on this colour than white does.
    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue > 1150
    }

    /// The square of the distance to `other`.
    pub fn distance(self, other: Self) -> u32 {
        let gap = |channel: usize| u32::from(self.0[channel].abs_diff(other.0[channel])).pow(2);
        gap(0) + gap(1) + gap(2)
    }

    /// The nearest indexed colour, leaving out the first 16, which differ between terminals.
    pub fn nearest_index(self) -> u8 {
        let [red, green, blue] = self.0.map(|value| match value {
            0..48 => 0,
            48..115 => 1,
            _ => (value - 35) / 40,
        });
        let in_block = 16 + 36 * red + 6 * green + blue;
        let mean = self.0.into_iter().map(u16::from).sum::<u16>() / 3;
        let grey = 232 + (mean.saturating_sub(3) / 10).min(23) as u8;
        std::cmp::min_by_key(in_block, grey, |&index| {
            self.distance(Self::of_index(index))
        })
    }

    /// The indexed colour at `index`, which is 16 or more.
    pub fn of_index(index: u8) -> Self {
        match (
            index.checked_sub(232),
            usize::from(index.saturating_sub(16)),
        ) {
            (Some(grey), _) => Self([8 + 10 * grey; 3]),
            (None, place) => Self([place / 36, place / 6 % 6, place % 6].map(|it| LEVELS[it])),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_indexed_colour_is_its_own_nearest() {
        for index in 16..=255 {
            assert_eq!(Rgb::of_index(index).nearest_index(), index);
        }
    }

    #[test]
    fn only_hexadecimal_colours_are_read() {
        assert_eq!(Rgb::parse("#Ff8001"), Some(Rgb([255, 128, 1])));
        assert_eq!(Rgb::parse("#f80"), Some(Rgb([255, 136, 0])));
        for text in ["ff8001", "#ff80", "#gg0000", "#ééé", ""] {
            assert_eq!(Rgb::parse(text), None, "{text}");
        }
    }
}
