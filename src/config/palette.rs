//! The colours of the stickers, at each depth.

use std::collections::HashMap;

use ratatui::style::Color as Shade;

use super::{Depth, Rgb};
use crate::puzzle::{Color, StickerColor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette([(Rgb, u8); 7]);

/// The 16 colours have no orange, so magenta stands in for it and stickers get their letters.
/// White is the duller one, which shows on a light background.
const AMONG_SIXTEEN: [u8; 7] = [7, 11, 1, 13, 2, 4, 6];

type Palettes = HashMap<String, HashMap<String, (String, u8)>>;

impl Palette {
    pub const NAMES: [&str; 2] = ["classic", "colorblind"];

    pub fn named(name: &str) -> Option<Self> {
        let palettes: Palettes = toml::from_str(include_str!("../../assets/palettes.toml")).ok()?;
        let mut colors = [(Rgb::BLACK, 0); 7];
        for color in Color::ALL {
            let (hex, index) = palettes.get(name)?.get(color.name())?;
            colors[color as usize] = (Rgb::parse(hex)?, *index);
        }
        Some(Self(colors))
    }

    pub fn set(&mut self, color: Color, rgb: Rgb) {
        self.0[color as usize] = (rgb, rgb.nearest_index());
    }

    /// The colour as it looks at `depth`, for shading.
    pub fn rgb(&self, color: Color, depth: Depth) -> Rgb {
        match (self.0[color as usize], depth) {
            ((_, index), Depth::Indexed) => Rgb::of_index(index),
            ((rgb, _), _) => rgb,
        }
    }

    pub fn any_rgb(&self, color: StickerColor) -> Rgb {
        self.definition(color).0
    }

    /// A sticker's colour, unless there are no colours.
    pub fn sticker(&self, color: StickerColor, depth: Depth) -> Option<Shade> {
        let (Rgb([red, green, blue]), index, among_sixteen) = self.definition(color);
        match depth {
            Depth::None => None,
            Depth::Sixteen => Some(Shade::Indexed(among_sixteen)),
            Depth::Indexed => Some(Shade::Indexed(index)),
            Depth::True => Some(Shade::Rgb(red, green, blue)),
        }
    }

    /// Black or white, whichever reads better on the sticker.
    pub fn lettering(&self, color: StickerColor, depth: Depth) -> Option<Shade> {
        let is_light = match color {
            StickerColor::Cube(color) if depth > Depth::Sixteen => {
                self.rgb(color, depth).is_light()
            }
            _ => ![StickerColor::RED, StickerColor::BLUE, StickerColor::Purple].contains(&color),
        };
        let [black, white] = match depth {
            Depth::None => return None,
            Depth::Sixteen => [0, 15],
            Depth::Indexed | Depth::True => [16, 231],
        };
        Some(Shade::Indexed(if is_light { black } else { white }))
    }

    /// In true colour, among the 256 and among the 16. Those that only the Megaminx has are alike in
    /// all palettes.
    const fn definition(&self, color: StickerColor) -> (Rgb, u8, u8) {
        match color {
            StickerColor::Cube(color) => {
                let (rgb, index) = self.0[color as usize];
                (rgb, index, AMONG_SIXTEEN[color as usize])
            }
            StickerColor::Purple => (Rgb([140, 56, 220]), 92, 5),
            StickerColor::Grey => (Rgb([152, 156, 164]), 247, 8),
            StickerColor::LightGreen => (Rgb([156, 232, 72]), 155, 10),
            StickerColor::LightBlue => (Rgb([128, 212, 255]), 117, 14),
            StickerColor::Cream => (Rgb([244, 226, 164]), 223, 3),
            StickerColor::Pink => (Rgb([255, 148, 212]), 212, 9),
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::named(Self::NAMES[0]).expect("the built-in palettes are whole")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // Viénot, Brettel and Mollon's projections of linear RGB, as the shares of red and green.
    const NORMAL: [[f64; 2]; 3] = [[1.0, 0.0], [0.0, 1.0], [0.0, 0.0]];
    const PROTANOPIA: [[f64; 2]; 3] = [[0.112, 0.888], [0.112, 0.888], [0.004, -0.004]];
    const DEUTERANOPIA: [[f64; 2]; 3] = [[0.293, 0.707], [0.293, 0.707], [-0.022, 0.022]];

    /// The CIELAB coordinates of a colour as these eyes see it.
    fn seen(rgb: Rgb, eyes: [[f64; 2]; 3]) -> [f64; 3] {
        let [r, g, b] = rgb.0.map(|it| (f64::from(it) / 255.0).powf(2.2));
        let [r, g, blue_shift] = eyes.map(|[of_red, of_green]| of_red * r + of_green * g);
        let b = (b + blue_shift).max(0.0);
        let x = ((0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505).cbrt();
        let y = (0.2126 * r + 0.7152 * g + 0.0722 * b).cbrt();
        let z = ((0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089).cbrt();
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    /// The least difference between two colours that share a puzzle.
    fn least_contrast(name: &str, depth: Depth, eyes: [[f64; 2]; 3]) -> f64 {
        use Color::{Blue, Cyan, Green, Red, White};
        let palette = Palette::named(name).unwrap();
        let mut least = f64::MAX;
        for colors in [&Color::OF_CUBE[..], &[Red, White, Green, Cyan, Blue]] {
            for (index, &one) in colors.iter().enumerate() {
                for &other in &colors[..index] {
                    let [a, b] = [one, other].map(|it| seen(palette.rgb(it, depth), eyes));
                    least = least.min((0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f64>().sqrt());
                }
            }
        }
        least
    }

    #[test]
    fn the_colorblind_palette_keeps_its_contrast_without_red_or_green() {
        for depth in [Depth::True, Depth::Indexed] {
            for eyes in [NORMAL, PROTANOPIA, DEUTERANOPIA] {
                let contrast = least_contrast("colorblind", depth, eyes);
                assert!(contrast > 25.0, "{contrast} at {depth:?} for {eyes:?}");
            }
        }
    }

    #[test]
    fn the_classic_palette_is_clear_to_other_eyes_only() {
        for depth in [Depth::True, Depth::Indexed] {
            assert!(least_contrast("classic", depth, NORMAL) > 35.0);
        }
        assert!(least_contrast("classic", Depth::True, DEUTERANOPIA) < 25.0);
    }
}
