//! The words and the marks of a step.

use super::book::StageLesson;
use super::choice::{Choice, Chooser};
use super::pattern::Pattern;
use super::way::{Role, Way};
use crate::language::{message, tr, translate};
use crate::notation;
use crate::puzzle::{Amount, AnyMove, AnyPuzzle, Axis, Face, Hold, Position, StickerColor};
use crate::tutor::any_words::grip_by_centres;
use crate::tutor::{LessonStep, Part, texts};

/// The stickers of some pieces, as the position before the step has them.
#[derive(Default)]
struct Marks {
    pieces: Vec<Vec<usize>>,
    /// Stickers that matter only by their colour.
    stickers: Vec<usize>,
    destination: Vec<usize>,
}

impl Chooser<'_> {
    pub fn step(&self, choice: &Choice, position: &AnyPuzzle, hold: Hold) -> LessonStep {
        let marks = match &choice.pattern {
            Some((before, after)) => self.marks_of_pattern(choice, before, after),
            None => self.marks_of_progress(choice),
        };
        let colors = position.colors(hold);
        let mut pieces = Vec::from_iter(
            marks
                .pieces
                .iter()
                .map(|piece| colors_of_piece(piece, &colors)),
        );
        pieces.dedup();
        let labels = Vec::from_iter(pieces.iter().map(|piece| StickerColor::piece_label(piece)));
        let fill = |template: &str| {
            texts::fill(template, |placeholder| match placeholder {
                "piece" => labels.first().cloned().unwrap_or_default(),
                "colors" => {
                    let last = pieces.last().into_iter().flatten();
                    Vec::from_iter(last.map(|color| color.label())).join("-")
                }
                _ => value_of(placeholder, self.lesson, choice.way),
            })
        };
        let (find, title) = match (&pieces[..], &labels[..]) {
            ([centre], [piece]) if centre.len() == 1 => (None, tr!("The {piece}", piece)),
            (_, [piece]) => (
                Some(tr!("Find the {piece}.", piece)),
                tr!("The {piece}", piece),
            ),
            (_, [piece, other]) if choice.pattern.is_some() => (
                Some(tr!("Find the {piece} and the {other}.", piece, other)),
                fill(message("The {colors} pair").english()),
            ),
            _ => (None, self.stage.name()),
        };
        let words = [&choice.case.rule, &choice.case.why].map(|text| Some(fill(text)));
        // A title that names no piece is one for which the pieces' names would not help.
        let find = find.filter(|_| {
            choice
                .case
                .title
                .as_ref()
                .is_none_or(|title| title.contains('{'))
        });
        let sentences = [
            find,
            self.end_color(choice, hold),
            self.holding(choice, position, hold),
        ];
        LessonStep {
            stage: self.stage,
            title: choice.case.title.as_deref().map_or(title, fill),
            text: Vec::from_iter(sentences.into_iter().chain(words).flatten()).join(" "),
            parts: parts(choice),
            piece: [marks.pieces.concat(), marks.stickers].concat(),
            destination: marks.destination,
        }
    }

    /// Where no centre shows the front colour, as in Roux, a case that goes by it must name it.
    fn end_color(&self, choice: &Choice, hold: Hold) -> Option<String> {
        let (model, end) = (self.book.model, value_of("end", self.lesson, choice.way));
        let letter = if self.lesson.mirror.contains(&Axis::Z) {
            "B"
        } else {
            "F"
        };
        let centre = model
            .piece_named(letter)
            .filter(|_| choice.case.rule.contains("{end} colour"))?;
        let color =
            AnyPuzzle::solved(model.puzzle).colors(hold)[choice.reading.frame.place_of(centre[0])];
        Some(tr!(
            "The {end} colour is {color}.",
            end,
            color = color.label()
        ))
    }

    fn holding(&self, choice: &Choice, position: &AnyPuzzle, hold: Hold) -> Option<String> {
        let (rotations, reading) = (&choice.rotation.moves, choice.reading);
        let rotation = Some(notation::write(rotations)).filter(|text| !text.is_empty())?;
        if let Some(grip) = grip_by_centres(&position.clone().after(rotations.clone()), hold) {
            return Some(tr!("Hold it with {grip} ({rotation}).", grip, rotation));
        }
        // The only piece in place is the one that shows where the others go.
        let mut choices = self
            .stage
            .choices()
            .iter()
            .filter(|_| self.lesson.beside.is_some());
        let Some(first) =
            choices.find(|piece| piece.holds(&reading.upright) && reading.progress.pieces == 1)
        else {
            return Some(tr!("First turn the whole puzzle ({rotation}).", rotation));
        };
        let piece = Vec::from_iter(
            first
                .shown
                .iter()
                .map(|&at| reading.rotation.inverse().place_of(at)),
        );
        Some(tr!(
            "First turn the whole puzzle ({rotation}), to build on the {piece}.",
            rotation,
            piece = StickerColor::piece_label(&colors_of_piece(&piece, &position.colors(hold)))
        ))
    }

    fn marks_of_pattern(&self, choice: &Choice, before: &Pattern, after: &Pattern) -> Marks {
        let (unrotating, mut marks) = (choice.rotation.placement.inverse(), Marks::default());
        let to_home = choice
            .frame
            .inverse()
            .then(&choice.reading.rotation.inverse());
        for word in before
            .stickers
            .chunk_by(|one, next| one.piece == next.piece)
        {
            let places = word.iter().map(|seen| unrotating.place_of(seen.place));
            match word[0].piece {
                Some(_) if self.is_centres(word.iter().map(|seen| seen.place)) => {
                    marks.pieces.extend(places.map(|place| vec![place]))
                }
                Some(_) => marks.pieces.push(places.collect()),
                None => marks.stickers.extend(places),
            }
        }
        let pieces = after.stickers.iter().filter(|seen| seen.piece.is_some());
        marks.destination = match self.lesson.measure {
            Some(_) if choice.case.gives.is_empty() => Vec::new(),
            Some(_) => pieces.map(|seen| unrotating.place_of(seen.place)).collect(),
            None => pieces.map(|seen| to_home.place_of(seen.example)).collect(),
        };
        marks
    }

    fn is_centres(&self, mut places: impl Iterator<Item = usize>) -> bool {
        places.all(|place| self.book.model.pieces.contains(&vec![place]))
    }

    /// The piece that the step solves, or else all that its stage has left.
    fn marks_of_progress(&self, choice: &Choice) -> Marks {
        let (start, back) = (&choice.reading.upright, choice.reading.rotation.inverse());
        let mut choices = self.stage.choices().iter();
        let solved = choices.find(|piece| piece.holds(&choice.end) && !piece.holds(start));
        let shown = &solved.unwrap_or(self.stage.added()).shown;
        let (view, parts) = (back.then(&choice.rotation.placement), &choice.way.parts);
        let line_ups = parts.iter().filter(|(role, _)| *role == Role::LineUp);
        let line_ups = Vec::from_iter(line_ups.flat_map(|(_, moves)| moves).copied());
        // What only rides along with the top is not marked, unless that is all there is.
        let unmoved = match solved.is_some() || line_ups.len() == choice.way.turns {
            true => start.clone(),
            false => start.then(&self.book.model.after(&line_ups).seen_in(&view.inverse())),
        };
        let mut marks = Marks::default();
        for piece in &self.book.model.pieces {
            let is_moved =
                |&sticker: &usize| unmoved.place_of(sticker) != choice.end.place_of(sticker);
            let own = Vec::from_iter(piece.iter().copied().filter(|at| shown.contains(at)));
            if !own.iter().any(is_moved) {
                continue;
            }
            let places = own.iter().map(|&at| back.place_of(start.place_of(at)));
            match own.len() == piece.len() && solved.is_some() {
                true => marks.pieces.push(places.collect()),
                false => marks.stickers.extend(places),
            }
            let arrives =
                |&&sticker: &&usize| solved.is_some() && choice.end.place_of(sticker) == sticker;
            marks
                .destination
                .extend(own.iter().filter(arrives).map(|&at| back.place_of(at)));
        }
        marks
    }
}

/// Their order does not depend on the grip, so that a piece has one name in every step.
fn colors_of_piece(stickers: &[usize], colors: &[StickerColor]) -> Vec<StickerColor> {
    let mut own = Vec::from_iter(stickers.iter().map(|&at| colors[at]));
    own.sort_by_key(|&color| StickerColor::all().position(|other| other == color));
    own
}

/// The value of a placeholder that does not depend on the pieces.
pub fn value_of(placeholder: &str, lesson: &StageLesson, way: &Way) -> String {
    let facing = |face: Face| match lesson.mirror.contains(&face.axis()) {
        true => face.opposite().label(),
        false => face.label(),
    };
    // A centre's piece comes up from the bottom by a half turn.
    let is_half = |mv: AnyMove| mv.as_sized().is_some_and(|mv| mv.amount() == Amount::Half);
    let is_from_bottom = way.own_moves().next().is_some_and(is_half);
    match (placeholder, placeholder.parse::<usize>()) {
        (_, Ok(number @ 1..)) => way
            .own_moves()
            .nth(number - 1)
            .map(|mv| mv.to_string())
            .unwrap_or_default(),
        ("column", _) if is_from_bottom => tr!("in the bottom's right column"),
        ("column", _) => tr!("in the front's right column"),
        ("upper", _) if is_from_bottom => tr!("on the bottom at front right"),
        ("upper", _) => tr!("on the front at top right"),
        ("lower", _) if is_from_bottom => tr!("on the bottom at back right"),
        ("lower", _) => tr!("on the front at bottom right"),
        ("side", _) => facing(Axis::X.face()),
        ("end", _) => facing(Axis::Z.face()),
        _ => format!("{{{placeholder}}}"),
    }
}

fn parts(choice: &Choice) -> Vec<Part> {
    let part = |name, moves: &[AnyMove]| Part {
        name,
        moves: moves.to_vec(),
    };
    let mut parts = vec![
        part(tr!("turn the puzzle"), &choice.rotation.moves),
        part(tr!("bring it over"), &choice.carry),
    ];
    parts.extend(choice.way.parts.iter().map(|(role, moves)| match role {
        Role::LineUp => part(tr!("line it up"), moves),
        Role::Plain => part(String::new(), moves),
        Role::Algorithm(name) => part(translate(name), moves),
    }));
    parts.retain(|part| !part.moves.is_empty());
    parts
}
