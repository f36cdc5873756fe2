//! What can be practised on the page of crosses.

use std::ops::RangeInclusive;

use crate::language::tr;
use crate::method::{self, CROSS_LENGTHS, Method, case_hold};
use crate::puzzle::{Color, Cube, Face, Hold, Move};
use crate::solve::rng::SeededRng;

/// Hardly any x-cross needs more.
const XCROSS_LENGTHS: RangeInclusive<usize> = 3..=8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrossDrill {
    pub has_pair: bool,
    /// The fewest moves that solve it.
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrossColor {
    Fixed(Color),
    Random,
}

impl CrossDrill {
    pub fn all() -> Vec<Self> {
        let of = |has_pair| move |length| Self { has_pair, length };
        (CROSS_LENGTHS
            .map(of(false))
            .chain(XCROSS_LENGTHS.map(of(true))))
        .collect()
    }

    /// The name under which its drills are stored. It is never translated.
    pub fn key(self) -> String {
        let name = if self.has_pair { "X-cross" } else { "Cross" };
        format!("{name} {}", self.length)
    }

    pub fn label(self) -> String {
        match self.has_pair {
            true => tr!("X-cross in {n} move" | "X-cross in {n} moves" % self.length),
            false => tr!("Cross in {n} move" | "Cross in {n} moves" % self.length),
        }
    }

    pub(super) fn scramble(self, rng: &mut SeededRng) -> Vec<Move> {
        match self.has_pair {
            true => method::xcross_scramble(self.length, rng),
            false => method::cross_scramble(self.length, rng),
        }
    }

    pub(super) fn shortest(self, cube: &Cube) -> Vec<Move> {
        match self.has_pair {
            true => method::shortest_xcross(cube),
            false => method::shortest_cross(cube),
        }
    }

    pub(super) fn is_done(self, cube: &Cube) -> bool {
        let stage = if self.has_pair { "first-pair" } else { "cross" };
        method::is_done_on(Method::Cfop.stage(stage), cube, Face::D)
    }
}

impl Default for CrossColor {
    fn default() -> Self {
        Self::Fixed(Color::White)
    }
}

impl CrossColor {
    fn all() -> impl Iterator<Item = Self> {
        Color::OF_CUBE
            .into_iter()
            .map(Self::Fixed)
            .chain([Self::Random])
    }

    pub(super) fn next(self) -> Self {
        Self::all()
            .skip_while(|&it| it != self)
            .nth(1)
            .unwrap_or_default()
    }

    /// The name under which it is stored.
    pub(super) const fn key(self) -> &'static str {
        match self {
            Self::Fixed(color) => color.name(),
            Self::Random => "random",
        }
    }

    pub(super) fn from_key(key: &str) -> Self {
        Self::all().find(|it| it.key() == key).unwrap_or_default()
    }

    /// A hold with this colour on the bottom, and green or else white in front.
    pub(super) fn hold(self, rng: &mut SeededRng) -> Hold {
        let bottom = match self {
            Self::Fixed(color) => color,
            Self::Random => Color::OF_CUBE[rng.below(Color::OF_CUBE.len())],
        };
        let face = case_hold().face(bottom).unwrap_or(Face::D);
        let up = case_hold().color(face.opposite());
        (Hold::new(up, Color::Green).or_else(|_| Hold::new(up, Color::White))).unwrap_or_default()
    }
}
