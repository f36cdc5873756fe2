//! A step while it is being put together.

use super::algorithms::NamedMoves;
use super::piece::Piece;
use super::texts::{self, Situation};
use super::{LessonStep, Part, Stage};
use crate::language::{Message, tr};
use crate::method::{self, CaseSet};
use crate::notation;
use crate::puzzle::{Axis, Cube, Face, Hold, Layer, Move, Puzzle, count_turns, piece_label};

/// What a part is for, which decides where the text mentions its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// A rotation that brings a piece into view.
    Hold,
    /// A turn that brings a piece to where an algorithm needs it.
    LineUp,
    Algorithm,
}

type PartWithRole = (Role, Part);

#[derive(Clone)]
pub struct StepBuilder {
    /// The position after the parts so far.
    pub cube: Cube,
    start: Cube,
    hold: Hold,
    stage: Stage,
    parts: Vec<PartWithRole>,
    /// The colour that is `{side}`, where the piece has two beside white and the top's.
    leading: Option<Face>,
    /// The name of the case of CFOP that the step solves.
    case_name: String,
    case_note: String,
    /// Where the slot of a pair is.
    slot: String,
}

impl StepBuilder {
    pub fn new(cube: Cube, hold: Hold, stage: Stage) -> Self {
        Self {
            cube,
            start: cube,
            hold,
            stage,
            parts: Vec::new(),
            leading: None,
            case_name: String::new(),
            case_note: String::new(),
            slot: String::new(),
        }
    }

    fn push(&mut self, role: Role, name: impl FnOnce() -> String, moves: &[Move]) {
        if !moves.is_empty() {
            self.cube = self.cube.after(moves.iter().copied());
            let (name, moves) = (name(), moves.to_vec());
            self.parts.push((role, Part { name, moves }));
        }
    }

    pub fn make(&mut self, name: Message, moves: &[Move]) {
        self.push(Role::Algorithm, || name.to_string(), moves);
    }

    pub fn play(&mut self, algorithm: &NamedMoves) {
        self.make(algorithm.name, algorithm.moves);
    }

    /// Makes `moves`, which solve `case`.
    pub fn play_case(&mut self, set: &CaseSet, case: &method::Case, moves: &[Move]) {
        self.push(Role::Algorithm, || case.name.clone(), moves);
        (self.case_name, self.case_note) = (case.name.clone(), set.note_label(case));
    }

    pub fn hold(&mut self, rotations: &[Move]) {
        self.push(Role::Hold, || tr!("turn the cube"), rotations);
    }

    pub fn line_up_with(&mut self, turns: &[Move]) {
        self.push(Role::LineUp, || tr!("line it up"), turns);
    }

    /// Turns the whole cube about the upright axis until `wanted` is true, if it can be.
    pub fn hold_until(&mut self, wanted: impl Fn(&Cube) -> bool) -> Option<()> {
        self.hold(self.first_turn(Layer::Whole(Axis::Y), wanted)?.as_slice());
        Some(())
    }

    /// Turns `face` until `wanted` is true, if it can be.
    pub fn line_up(&mut self, face: Face, wanted: impl Fn(&Cube) -> bool) -> Option<()> {
        self.line_up_with(self.first_turn(Layer::Face(face), wanted)?.as_slice());
        Some(())
    }

    /// The easiest turn of `layer`, which may be no turn, after which `wanted` is true.
    fn first_turn(&self, layer: Layer, wanted: impl Fn(&Cube) -> bool) -> Option<Option<Move>> {
        (layer.turns().into_iter()).find(|&turn| wanted(&self.cube.after(turn)))
    }

    pub fn name_first(&mut self, color: Face) {
        self.leading = Some(color);
    }

    /// Notes where the slot of `edge` is, as the cube is now held.
    pub fn name_slot(&mut self, edge: Piece) {
        self.slot = match [Face::F, Face::R].map(|it| edge.has(self.cube.centre(it))) {
            [true, true] => tr!("front right"),
            [true, false] => tr!("front left"),
            [false, true] => tr!("back right"),
            [false, false] => tr!("back left"),
        };
    }

    pub fn turns(&self) -> usize {
        count_turns(self.parts.iter().flat_map(|(_, part)| &part.moves).copied())
    }

    /// The parts that prepare the first algorithm, and the rest.
    fn setup_and_rest(&self) -> (&[PartWithRole], &[PartWithRole]) {
        let setup = self.parts.iter().take_while(|it| it.0 != Role::Algorithm);
        self.parts.split_at(setup.count())
    }

    fn color_label(&self, color: Face) -> String {
        self.hold.color(color).label()
    }

    /// The value of a placeholder that does not depend on the step's piece.
    fn value_of(&self, placeholder: &str) -> String {
        let (setup, rest) = self.setup_and_rest();
        let turn_in = |parts| moves_of(parts, Role::LineUp).map(notation::write);
        let aside = |text: Option<String>| {
            let bracketed = text.map(|aside| tr!(" ({aside})", aside));
            bracketed.unwrap_or_default()
        };
        match (placeholder, placeholder.parse::<usize>()) {
            (_, Ok(number @ 1..)) if !rest.is_empty() => (rest[0].1.moves.get(number - 1))
                .map(Move::to_string)
                .unwrap_or_default(),
            ("hold", _) => aside(moves_of(setup, Role::Hold).map(|rotation| {
                let held = self.start.after(rotation.iter().copied());
                tr!(
                    "{rotation}: {up} up, {front} front",
                    rotation = notation::write(rotation),
                    up = self.color_label(held.centre(Face::U)),
                    front = self.color_label(held.centre(Face::F))
                )
            })),
            ("top", _) => self.color_label(self.cube.centre(Face::U)),
            ("front", _) => self.color_label(self.cube.centre(Face::F)),
            ("rotation", _) => notation::write(&self.parts[0].1.moves),
            ("slot", _) => self.slot.clone(),
            ("case", _) => self.case_name.clone(),
            ("note", _) => self.case_note.to_lowercase(),
            ("turns", _) => tr!("{n} turn" | "{n} turns" % self.turns()),
            ("turn", _) => aside(turn_in(setup)),
            ("last", _) => aside(turn_in(rest)),
            ("times", _) => match rest.iter().filter(|it| it.0 == Role::Algorithm).count() {
                2 => tr!("twice"),
                _ => tr!("four times"),
            },
            _ => format!("{{{placeholder}}}"),
        }
    }

    /// The step, about one piece.
    pub fn finish(self, situation: Situation, piece: Piece) -> LessonStep {
        self.finish_with(situation, piece, &[piece])
    }

    /// The step, whose text names one piece while others are marked.
    pub fn finish_with(self, situation: Situation, named: Piece, marked: &[Piece]) -> LessonStep {
        let (top, bottom) = (self.cube.centre(Face::U), self.cube.centre(Face::D));
        let mut colors: Vec<Face> = named.colors().collect();
        // The order does not depend on the grip, so that a piece has the same name in every step.
        colors.sort_by_key(|&color| self.hold.color(color) as u8);
        let piece = piece_label(colors.iter().map(|&color| self.hold.color(color)));
        colors.retain(|&color| color != top && color != bottom);
        colors.sort_by_key(|&color| Some(color) != self.leading);
        let side = |index: usize| colors.get(index).map(|&color| self.color_label(color));
        let fill = |template: &str| {
            texts::fill(template, |placeholder| match placeholder {
                "piece" => piece.clone(),
                "side" => side(0).unwrap_or_default(),
                "other" => side(1).unwrap_or_default(),
                _ => self.value_of(placeholder),
            })
        };

        let (start, words) = (&self.start, texts::step(situation));
        let needs_no_turn = moves_of(self.setup_and_rest().0, Role::LineUp).is_none();
        let text = words.text_without_turn.as_ref().filter(|_| needs_no_turn);
        LessonStep {
            stage: self.stage,
            title: fill(&words.title),
            text: fill(text.unwrap_or(&words.text)),
            piece: marked.iter().flat_map(|it| it.stickers(start)).collect(),
            destination: marked.iter().flat_map(|it| it.home(start)).collect(),
            parts: self.parts.into_iter().map(|(_, part)| part).collect(),
        }
    }
}

fn moves_of(parts: &[PartWithRole], role: Role) -> Option<&[Move]> {
    let (_, part) = parts.iter().find(|it| it.0 == role)?;
    Some(&part.moves)
}
