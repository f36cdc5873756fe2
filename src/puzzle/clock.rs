//! Rubik's Clock: nine dials on each side, and four pins that choose which of them a wheel turns.

use std::fmt;

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::net::bearing;
use super::{Net, NetSticker, StickerColor};

pub const DIALS: usize = 18;
const DIALS_A_SIDE: usize = 9;

/// Follows the facelets in a saved game when the dark side is in front.
const FLIPPED_MARK: char = '*';

/// A position. The pins are no part of it, since every move sets them anew.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clock {
    /// The hours from 0 to 11 of the front row by row, then of the back as it is seen after `y2`.
    hours: [u8; DIALS],
    is_flipped: bool,
}

/// The pins that are pushed up, towards whoever holds the Clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Pins {
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
    Up,
    Right,
    Down,
    Left,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClockMove {
    /// Turns a wheel beside a raised pin clockwise by so many hours, from -5 to 6.
    Turn(Pins, i8),
    /// `y2`, which brings the other side to the front.
    Flip,
}

/// A number of twelfths by the shorter way round, from -5 to 6.
pub fn shortest_twelfths(twelfths: i64) -> i8 {
    ((twelfths + 5).rem_euclid(12) - 5) as i8
}

impl Pins {
    /// In the order of a scramble.
    pub const ALL: [Self; 9] = *Self::VARIANTS.as_array().expect("there are nine");

    pub const fn name(self) -> &'static str {
        ["UR", "DR", "DL", "UL", "U", "R", "D", "L", "ALL"][self as usize]
    }

    /// Whether each pin of the front is up, row by row.
    pub fn raised(self) -> [bool; 4] {
        ["UL", "UR", "DL", "DR"].map(|pin| self == Self::All || pin.contains(self.name()))
    }

    /// What one hour clockwise adds to each dial. A corner's dial shares its wheel with the dial
    /// behind it, which is seen to go the other way.
    pub fn effect(self) -> [i8; DIALS] {
        let mut effect = [0; DIALS];
        for (pin, _) in self.raised().iter().enumerate().filter(|it| *it.1) {
            let (row, column) = (pin / 2, pin % 2);
            for offset in [0, 1, 3, 4] {
                effect[3 * row + column + offset] = 1;
            }
            effect[DIALS_A_SIDE + 6 * row + 2 * (1 - column)] = -1;
        }
        effect
    }

    #[must_use]
    pub const fn mirrored(self) -> Self {
        match self {
            Self::UpRight => Self::UpLeft,
            Self::UpLeft => Self::UpRight,
            Self::DownRight => Self::DownLeft,
            Self::DownLeft => Self::DownRight,
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            Self::Up | Self::Down | Self::All => self,
        }
    }
}

impl ClockMove {
    pub fn turn(pins: Pins, hours: i64) -> Self {
        Self::Turn(pins, shortest_twelfths(hours))
    }

    /// The dials that the move turns or carries, each with where it ends.
    pub fn carried(self) -> Vec<(usize, usize)> {
        let dials = 0..DIALS;
        match self {
            Self::Flip => dials.map(|it| (it, (it + DIALS_A_SIDE) % DIALS)).collect(),
            Self::Turn(pins, _) => {
                let effect = pins.effect();
                dials
                    .filter(|&it| effect[it] != 0)
                    .map(|it| (it, it))
                    .collect()
            }
        }
    }
}

impl fmt::Display for ClockMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Turn(pins, hours @ 0..) => write!(f, "{}{hours}+", pins.name()),
            Self::Turn(pins, hours) => write!(f, "{}{}-", pins.name(), hours.unsigned_abs()),
            Self::Flip => f.write_str("y2"),
        }
    }
}

impl Clock {
    pub const NET_SIZE: Vec2 = vec2(375.0, 180.0);
    pub const DIAL_RADIUS: f32 = 27.0;
    pub const PIN_RADIUS: f32 = 9.0;

    /// Reads what [`facelets`](Self::facelets) or [`to_saved`](Self::to_saved) writes. Moves need
    /// not be able to reach the position.
    pub fn from_exact_facelets(text: &str) -> Option<Self> {
        let digits = text.strip_suffix(FLIPPED_MARK).unwrap_or(text);
        let hours = digits.chars().map(|it| Some(it.to_digit(12)? as u8));
        Some(Self {
            hours: hours.collect::<Option<Vec<u8>>>()?.try_into().ok()?,
            is_flipped: digits.len() < text.len(),
        })
    }

    pub const fn hours(&self) -> [u8; DIALS] {
        self.hours
    }

    #[must_use]
    pub const fn with_hours(self, hours: [u8; DIALS]) -> Self {
        Self { hours, ..self }
    }

    pub fn apply(&mut self, mv: ClockMove) {
        match mv {
            ClockMove::Turn(pins, hours) => {
                for (dial, effect) in self.hours.iter_mut().zip(pins.effect()) {
                    *dial = (i16::from(*dial) + i16::from(effect) * i16::from(hours)).rem_euclid(12)
                        as u8;
                }
            }
            ClockMove::Flip => {
                self.hours.rotate_left(DIALS_A_SIDE);
                self.is_flipped = !self.is_flipped;
            }
        }
    }

    pub fn is_solved(&self) -> bool {
        self.hours == [0; DIALS]
    }

    pub fn facelets(&self) -> String {
        self.hours
            .iter()
            .map(|&it| char::from(b"0123456789AB"[usize::from(it)]))
            .collect()
    }

    /// The facelets, and which side is in front.
    pub fn to_saved(self) -> String {
        let mut text = self.facelets();
        text.extend(self.is_flipped.then_some(FLIPPED_MARK));
        text
    }

    /// The colour of each dial. The light side is in front at first.
    pub fn colors(&self) -> Vec<StickerColor> {
        let color = |dial: usize| match (dial < DIALS_A_SIDE) == self.is_flipped {
            true => StickerColor::BLUE,
            false => StickerColor::LightBlue,
        };
        (0..DIALS).map(color).collect()
    }

    /// Where a dial is in the net, which has the front on the left.
    pub fn dial_centre(dial: usize) -> Vec2 {
        let (side, row, column) = (dial / DIALS_A_SIDE, dial / 3 % 3, dial % 3);
        vec2(195.0 * side as f32, 0.0) + 30.0 + 60.0 * vec2(column as f32, row as f32)
    }

    /// Where a pin is in the net: the four of the front row by row, then those of the back.
    pub fn pin_centre(pin: usize) -> Vec2 {
        let first_dial = pin / 4 * DIALS_A_SIDE + pin / 2 % 2 * 3 + pin % 2;
        Self::dial_centre(first_dial).midpoint(Self::dial_centre(first_dial + 4))
    }

    /// The dials, as polygons with enough sides to look round.
    pub fn net() -> Net {
        let dial = |index: usize| {
            let on_rim = |step: u8| bearing(7.5 * f32::from(step)) * Self::DIAL_RADIUS;
            NetSticker {
                index,
                face: index / DIALS_A_SIDE,
                polygon: (0..48)
                    .map(|it| Self::dial_centre(index) + on_rim(it))
                    .collect(),
            }
        };
        Net {
            size: Self::NET_SIZE,
            stickers: (0..DIALS).map(dial).collect(),
        }
    }
}
