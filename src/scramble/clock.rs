//! Rubik's Clock. Its 12^14 states and the amounts of these fourteen turns match one to one.

use crate::solve::rng::SeededRng;

const FRONT: [&str; 9] = ["UR", "DR", "DL", "UL", "U", "R", "D", "L", "ALL"];
const BACK: [&str; 5] = ["U", "R", "D", "L", "ALL"];

pub fn scramble(rng: &mut SeededRng) -> String {
    let mut side = |pins: &[&str]| {
        let turn = |pins: &&str| match rng.below(12) {
            hours @ 0..=6 => format!("{pins}{hours}+"),
            hours => format!("{pins}{}-", 12 - hours),
        };
        pins.iter().map(turn).collect::<Vec<_>>().join(" ")
    };
    format!("{} y2 {}", side(&FRONT), side(&BACK))
}
