//! A step while it is being put together.

use super::algorithms::{Algorithm, HOLD, LINE_UP};
use super::piece::Piece;
use super::wording::{self, Case};
use super::{LessonStep, Part, Stage};
use crate::puzzle::{Amount, Axis, Cube, Face, Hold, Layer, Move, Puzzle, PuzzleMove};
use crate::{method, notation};

#[derive(Clone)]
pub struct Draft {
    /// The position after the parts so far.
    pub cube: Cube,
    start: Cube,
    hold: Hold,
    stage: Stage,
    parts: Vec<Part>,
    /// The colour to name first, where it is not white or the top's.
    leading: Option<Face>,
    /// The name of the case that the step solves, and its note.
    case: [String; 2],
}

/// No turn of `layer`, then each turn of it, the easiest first.
pub fn turns_of(layer: Layer) -> [Option<Move>; 4] {
    let turn = |amount| Some(Move::new(layer, amount));
    [
        None,
        turn(Amount::Clockwise),
        turn(Amount::Anticlockwise),
        turn(Amount::Half),
    ]
}

impl Draft {
    pub fn new(cube: Cube, hold: Hold, stage: Stage) -> Self {
        Self {
            cube,
            start: cube,
            hold,
            stage,
            parts: Vec::new(),
            leading: None,
            case: Default::default(),
        }
    }

    pub fn make(&mut self, name: &str, moves: &[Move]) {
        if !moves.is_empty() {
            self.cube = self.cube.after(moves.iter().copied());
            self.parts.push(Part {
                name: name.to_owned(),
                moves: moves.to_vec(),
            });
        }
    }

    pub fn play(&mut self, algorithm: &Algorithm) {
        self.make(algorithm.name, algorithm.moves);
    }

    /// Turns the whole cube about the upright axis until `wanted` is true, if it can be.
    pub fn hold_until(&mut self, wanted: impl Fn(&Cube) -> bool) -> Option<()> {
        self.turn_until(HOLD, Layer::Whole(Axis::Y), wanted)
    }

    /// Turns `face` until `wanted` is true, if it can be.
    pub fn line_up(&mut self, face: Face, wanted: impl Fn(&Cube) -> bool) -> Option<()> {
        self.turn_until(LINE_UP, Layer::Face(face), wanted)
    }

    fn turn_until(
        &mut self,
        name: &str,
        layer: Layer,
        wanted: impl Fn(&Cube) -> bool,
    ) -> Option<()> {
        let turn = (turns_of(layer).into_iter()).find(|&turn| wanted(&self.cube.after(turn)))?;
        self.make(name, turn.as_slice());
        Some(())
    }

    pub fn name_first(&mut self, color: Face) {
        self.leading = Some(color);
    }

    pub fn name_case(&mut self, case: &method::Case) {
        self.case = [case.name.clone(), case.note.clone()];
    }

    pub fn turns(&self) -> usize {
        self.parts
            .iter()
            .flat_map(|part| &part.moves)
            .filter(|mv| !mv.is_rotation())
            .count()
    }

    /// What a text says in a blank that stands for some of the step's moves.
    fn moves_for(&self, blank: &str) -> String {
        let is_algorithm = |part: &&Part| part.name != HOLD && part.name != LINE_UP;
        let setup = self.parts.iter().take_while(|part| !is_algorithm(part));
        let (before, rest) = self.parts.split_at(setup.count());
        let aside = |parts: &[Part], name: &str| {
            let part = parts.iter().find(|part| part.name == name);
            part.map_or_else(String::new, |part| {
                format!(" ({})", notation::write(&part.moves))
            })
        };
        match (blank, blank.parse::<usize>()) {
            (_, Ok(number)) => rest[0].moves[number - 1].to_string(),
            ("hold", _) => {
                before
                    .iter()
                    .find(|part| part.name == HOLD)
                    .map_or_else(String::new, |part| {
                        let held = self.start.after(part.moves.iter().copied());
                        let [up, front] =
                            [Face::U, Face::F].map(|face| self.hold.color(held.centre(face)));
                        format!(
                            " ({}: {up} up, {front} front)",
                            notation::write(&part.moves)
                        )
                    })
            }
            ("case", _) => self.case[0].clone(),
            ("note", _) => self.case[1].to_lowercase(),
            ("turns", _) => crate::text::counted(self.turns(), "turn"),
            ("turn", _) => aside(before, LINE_UP),
            ("Until" | "until", _) => {
                let words = match aside(before, LINE_UP).as_str() {
                    "" => "Check that".to_owned(),
                    turn => format!("Turn the top{turn} until"),
                };
                match blank {
                    "until" => words[..1].to_lowercase() + &words[1..],
                    _ => words,
                }
            }
            ("last", _) => aside(rest, LINE_UP),
            ("times", _) => match rest.iter().filter(is_algorithm).count() {
                2 => "twice".to_owned(),
                _ => "four times".to_owned(),
            },
            _ => format!("{{{blank}}}"),
        }
    }

    /// The step, about one piece.
    pub fn finish(self, case: Case, piece: Piece) -> LessonStep {
        self.finish_with(case, piece, &[piece])
    }

    /// The step, whose text names one piece while others are marked.
    pub fn finish_with(self, case: Case, named: Piece, marked: &[Piece]) -> LessonStep {
        let (top, bottom) = (self.cube.centre(Face::U), self.cube.centre(Face::D));
        let name = |color| self.hold.color(color).name();
        let mut colors: Vec<Face> = named.colors().collect();
        colors.sort_by_key(|&color| (color != top && color != bottom, Some(color) != self.leading));
        let kind = if colors.len() == 3 { "corner" } else { "edge" };
        let names: Vec<&str> = colors.iter().map(|&color| name(color)).collect();
        let piece = format!("{} {kind}", names.join("-"));
        colors.retain(|&color| color != top && color != bottom);
        let side = |index: usize| colors.get(index).map_or("", |&color| name(color));
        let fill = |text: &str| {
            wording::fill(text, |blank| match blank {
                "piece" => piece.clone(),
                "side" => side(0).to_owned(),
                "other" => side(1).to_owned(),
                "top" => name(top).to_owned(),
                "front" => name(self.cube.centre(Face::F)).to_owned(),
                "rotation" => notation::write(&self.parts[0].moves),
                _ => self.moves_for(blank),
            })
        };

        let start = &self.start;
        let words = wording::step(case);
        LessonStep {
            stage: self.stage,
            title: fill(&words.title),
            text: fill(&words.text),
            piece: marked.iter().flat_map(|it| it.stickers(start)).collect(),
            destination: marked.iter().flat_map(|it| it.home(start)).collect(),
            parts: self.parts,
        }
    }
}
