//! The Megaminx, in random moves.

use crate::solve::rng::SeededRng;

const ROWS: usize = 7;
const TURNS_IN_A_ROW: usize = 10;

pub fn scramble(rng: &mut SeededRng) -> String {
    let mut moves = Vec::new();
    for _ in 0..ROWS {
        let mut is_clockwise = false;
        for letter in ['R', 'D'].into_iter().cycle().take(TURNS_IN_A_ROW) {
            is_clockwise = rng.below(2) == 0;
            moves.push(format!(
                "{letter}{}",
                if is_clockwise { "++" } else { "--" }
            ));
        }
        moves.push(if is_clockwise { "U" } else { "U'" }.to_owned());
    }
    moves.join(" ")
}
