//! What can be copied to the clipboard.

use super::{App, Copied, Effect, Overlay, Playable, Tab, Tone};
use crate::history::{History, Step};
use crate::notation;
use crate::puzzle::{Color, Cube, Face, Hold, Move, Puzzle, invert};
use crate::solve::{Options, SolveError, solve};

impl App {
    pub(super) fn copy(&mut self, what: Copied) {
        let text = match (what, self.tab) {
            (Copied::Link, Tab::Flat) => return self.say(Tone::Quiet, "Twizzle has no flat cube"),
            (Copied::Link, _) => match twizzle_link(&self.cube.history, self.hold) {
                Ok(link) => link,
                Err(error) => return self.say(Tone::Bad, error.to_string()),
            },
            (_, Tab::Flat) => text_of(&self.flat.history, what),
            _ => text_of(&self.cube.history, what),
        };
        if text.is_empty() {
            return self.say(Tone::Quiet, "There are no moves to copy");
        }
        self.effects.push(Effect::Copy(text.clone()));
        self.overlay = Some(Overlay::Copied(text));
    }
}

/// With no moves made since a scramble, the moves are the scramble's.
fn text_of<P: Playable>(history: &History<P>, what: Copied) -> String {
    match (what, history.step(history.cursor())) {
        (Copied::Facelets, _) => history.position().facelets(),
        (_, Some(Step::Jump(jump))) => notation::write(&jump.moves),
        _ => notation::write(&history.moves()),
    }
}

fn twizzle_link(history: &History<Cube>, hold: Hold) -> Result<String, SolveError> {
    // Twizzle starts white up and green front, so it is first turned to show the same colours.
    let colors =
        |cube: &Cube, hold: Hold| -> [Color; 6] { Face::ALL.map(|it| hold.color(cube.centre(it))) };
    let turn = rotation_to(|held| colors(held, Hold::COMPETITION) == colors(&Cube::SOLVED, hold));
    let setup = [turn, moves_to_anchor(history)?].concat();
    let parameters: Vec<String> = [("setup-alg", setup), ("alg", history.moves())]
        .iter()
        .filter(|(_, moves)| !moves.is_empty())
        .map(|(name, moves)| format!("{name}={}", notation::write(moves)))
        .collect();
    let query = parameters.join("&").replace(' ', "+").replace('\'', "%27");
    Ok(format!("https://alpha.twizzle.net/edit/?{query}"))
}

/// Moves from a solved cube to the last scramble, reset or entered position.
fn moves_to_anchor(history: &History<Cube>) -> Result<Vec<Move>, SolveError> {
    let (jump, anchor) = (history.anchor(), history.anchor().position);
    if Cube::SOLVED.after(jump.moves.iter().copied()) == anchor {
        return Ok(jump.moves.clone());
    }
    let solution = solve(&anchor, &Options::default().shortest_within(6))?;
    let solved = anchor.after(solution.iter().copied());
    Ok([rotation_to(|held| *held == solved), invert(&solution)].concat())
}

fn rotation_to(is_wanted: impl Fn(&Cube) -> bool) -> Vec<Move> {
    let mut ways = Cube::orientations().into_iter();
    ways.find(|way| is_wanted(&Cube::SOLVED.after(way.iter().copied())))
        .unwrap_or_default()
}
