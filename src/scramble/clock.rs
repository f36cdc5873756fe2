//! Rubik's Clock. Its 12^14 states and the amounts of these fourteen turns match one to one.

use crate::solve::dice::Dice;

const FRONT: [&str; 9] = ["UR", "DR", "DL", "UL", "U", "R", "D", "L", "ALL"];
const BACK: [&str; 5] = ["U", "R", "D", "L", "ALL"];

pub fn scramble(dice: &mut Dice) -> String {
    let mut side = |pins: &[&str]| {
        let turn = |pins: &&str| match dice.below(12) {
            hours @ 0..=6 => format!("{pins}{hours}+"),
            hours => format!("{pins}{}-", 12 - hours),
        };
        pins.iter().map(turn).collect::<Vec<_>>().join(" ")
    };
    format!("{} y2 {}", side(&FRONT), side(&BACK))
}
