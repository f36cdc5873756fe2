//! Entering the colours of a real cube.

use std::array;

use super::{Activity, CubeTab};
use crate::app::action::{Action, Direction};
use crate::app::context::{Context, Tone};
use crate::history::JumpKind;
use crate::puzzle::geometry::{self, STICKERS, is_centre};
use crate::puzzle::{Amount, Cube, Face, Move, Puzzle};
use crate::solve;
use crate::text::counted;

/// The order in which the hands come to the faces: round the sides, then the top and the bottom.
const FACES: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

pub struct Painter {
    sheet: Sheet,
    /// The colour that the mouse paints with.
    brush: Option<Face>,
    /// Why the finished sheet is no cube, with the stickers to look at again.
    fault: Option<(String, Vec<usize>)>,
    undone: Vec<Sheet>,
    earlier: Vec<Sheet>,
    face_shown: Option<Face>,
    has_warned: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sheet {
    /// As in a [`Cube`]. The centres are never empty.
    pub stickers: [Option<Face>; STICKERS],
    pub cursor: usize,
}

impl Sheet {
    fn blank() -> Self {
        Self {
            stickers: array::from_fn(|at| is_centre(at).then(|| geometry::face_of(at))),
            cursor: in_order(0),
        }
    }

    pub fn count(&self, origin: Face) -> usize {
        self.stickers
            .iter()
            .filter(|&&it| it == Some(origin))
            .count()
    }

    pub fn centre(&self, face: Face) -> Face {
        self.stickers[geometry::centre(face)].unwrap_or(face)
    }

    pub fn cube(&self) -> Option<Cube> {
        let stickers: Option<Vec<Face>> = self.stickers.into_iter().collect();
        Some(Cube::from_stickers(stickers?.try_into().ok()?))
    }

    /// How many stickers come before the cursor in the order of painting.
    pub fn place(&self) -> usize {
        (0..STICKERS)
            .position(|place| in_order(place) == self.cursor)
            .unwrap_or(0)
    }

    fn step(&mut self, step: Direction) {
        let place = self.place();
        let (down, right) = match step {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
            Direction::PageUp => return self.cursor = in_order((place / 9 + 5) % 6 * 9),
            Direction::PageDown => return self.cursor = in_order((place / 9 + 1) % 6 * 9),
            Direction::First => return self.cursor = in_order(0),
            Direction::Last => return self.cursor = in_order(STICKERS - 1),
        };
        let (row, column) = in_net(self.cursor);
        let wanted = (row + down, (column + right).rem_euclid(12));
        self.cursor = (0..STICKERS)
            .find(|&at| in_net(at) == wanted)
            .unwrap_or(self.cursor);
    }
}

const fn in_order(place: usize) -> usize {
    geometry::sticker(FACES[place / 9], 0, 0) + place % 9
}

/// The face that was read with the cube held the wrong way up, if that would explain everything.
fn face_turned_round(cube: &Cube) -> Option<Face> {
    let mends = |face: Face, amount: Amount| {
        let turned = cube.after([Move::face(face, amount)]);
        let sticker = |at: usize| {
            if geometry::face_of(at) == face {
                &turned
            } else {
                cube
            }
            .stickers()[at]
        };
        solve::check(&Cube::from_stickers(array::from_fn(sticker))).is_ok()
    };
    Face::ALL
        .into_iter()
        .find(|&face| Amount::ALL.into_iter().any(|amount| mends(face, amount)))
}

/// A sticker's row and column in the whole net.
fn in_net(sticker: usize) -> (isize, isize) {
    let (row, column) = geometry::place_in_net(geometry::face_of(sticker));
    (
        (row * 3 + sticker % 9 / 3) as isize,
        (column * 3 + sticker % 3) as isize,
    )
}

impl Painter {
    pub fn new() -> Self {
        Self {
            sheet: Sheet::blank(),
            brush: None,
            fault: None,
            undone: Vec::new(),
            earlier: Vec::new(),
            face_shown: None,
            has_warned: false,
        }
    }

    pub const fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub const fn brush(&self) -> Option<Face> {
        self.brush
    }

    pub const fn fault(&self) -> Option<&(String, Vec<usize>)> {
        self.fault.as_ref()
    }

    /// The cursor's face, if the cursor has come to it since the last call.
    pub fn take_new_face(&mut self) -> Option<Face> {
        let face = geometry::face_of(self.sheet.cursor);
        (self.face_shown.replace(face) != Some(face)).then_some(face)
    }

    /// Whether quitting would lose colours, unless that has been said since the last was entered.
    fn warn_of_loss(&mut self) -> bool {
        self.sheet.stickers != Sheet::blank().stickers
            && !std::mem::replace(&mut self.has_warned, true)
    }

    fn change(&mut self, edit: impl FnOnce(&mut Sheet)) {
        let before = self.sheet;
        edit(&mut self.sheet);
        if self.sheet != before {
            self.earlier.push(before);
            self.undone.clear();
            self.has_warned = false;
        }
    }

    /// Says whether there was anything to undo, or to redo.
    fn revert(&mut self, is_undo: bool) -> bool {
        let (from, to) = match is_undo {
            true => (&mut self.earlier, &mut self.undone),
            false => (&mut self.undone, &mut self.earlier),
        };
        let sheet = from.pop();
        sheet
            .map(|sheet| to.push(std::mem::replace(&mut self.sheet, sheet)))
            .is_some()
    }
}

impl CubeTab {
    /// Says whether it warned that quitting would lose colours.
    pub(in crate::app) fn warn_of_loss(&mut self, context: &mut Context) -> bool {
        let is_at_risk = self.painter.warn_of_loss();
        if is_at_risk {
            let quit = context.keys.label(Action::Quit);
            context.say(
                Tone::Bad,
                format!("The colours that you were entering will be lost: {quit} again quits"),
            );
        }
        is_at_risk
    }

    /// Opens the painter, with whatever was left on it.
    pub(super) fn open_painter(&mut self, context: &mut Context) {
        self.game.pause();
        self.painter.face_shown = None;
        self.activity = Activity::Paint;
        let has_cube = self
            .painter
            .earlier
            .last()
            .is_some_and(|sheet| sheet.cube().is_some());
        if has_cube && self.painter.sheet == Sheet::blank() {
            let undo = context.keys.label(Action::Undo);
            context.say(
                Tone::Quiet,
                format!("{undo} brings back the colours that you last entered"),
            );
        }
    }

    pub(super) fn act_on_painter(&mut self, action: Action, context: &mut Context) {
        let cursor = self.painter.sheet.cursor;
        match action {
            Action::Cancel => return self.begin(Activity::default(), context),
            Action::Accept => return self.accept_sheet(context),
            Action::Paint(color) => self.type_color(self.hold.face(color), context),
            Action::Erase if is_centre(cursor) => {
                context.say(Tone::Quiet, "The centres never move")
            }
            Action::Erase => self.painter.change(|sheet| sheet.stickers[cursor] = None),
            Action::EraseAll => self.painter.change(|sheet| *sheet = Sheet::blank()),
            Action::Cursor(step) => self.painter.sheet.step(step),
            Action::Brush(color) => self.painter.brush = self.hold.face(color),
            Action::Dab(sticker) => match self.painter.brush {
                Some(brush) if !is_centre(sticker) => self.painter.change(|sheet| {
                    (sheet.stickers[sticker], sheet.cursor) = (Some(brush), sticker);
                }),
                _ => self.painter.sheet.cursor = sticker,
            },
            Action::Undo | Action::Redo if self.painter.revert(action == Action::Undo) => {}
            Action::Undo => context.say(Tone::Quiet, "Nothing to undo"),
            Action::Redo => context.say(Tone::Quiet, "Nothing to redo"),
            _ => context.say(Tone::Quiet, "That does nothing here"),
        }
        self.check_sheet();
    }

    /// Takes 54 letters as the cube's position, or into the painter if they need correcting.
    pub(super) fn enter_facelets(&mut self, text: &str, context: &mut Context) {
        let cube = match Cube::from_facelets(text, self.hold) {
            Ok(cube) => cube,
            Err(error) => {
                return context.say(
                    Tone::Bad,
                    format!("Those are not a cube's colours: {error}"),
                );
            }
        };
        self.finish_playback(context);
        if !matches!(self.activity, Activity::Paint | Activity::Basics(_))
            && solve::check(&cube).is_ok()
        {
            return self.enter_cube(cube, context);
        }
        self.open_painter(context);
        context.dismiss_notice();
        self.painter
            .change(|sheet| sheet.stickers = cube.stickers().map(Some));
        self.check_sheet();
    }

    /// A centre must be typed as it is, which shows at once when the wrong face is being read.
    fn type_color(&mut self, origin: Option<Face>, context: &mut Context) {
        let sheet = self.painter.sheet;
        if is_centre(sheet.cursor) && origin != sheet.stickers[sheet.cursor] {
            let centre = self
                .hold
                .color(sheet.centre(geometry::face_of(sheet.cursor)));
            let key = context.keys.label(Action::Paint(centre));
            return context.say(
                Tone::Bad,
                format!("This is the {centre} centre: type {key} for it too"),
            );
        }
        self.painter.change(|sheet| {
            sheet.stickers[sheet.cursor] = origin;
            sheet.cursor = in_order((sheet.place() + 1).min(STICKERS - 1));
        });
    }

    fn check_sheet(&mut self) {
        let cube = self.painter.sheet.cube();
        self.painter.fault = cube.and_then(|cube| {
            let impossible = solve::check(&cube).err()?;
            let cause = impossible.describe(self.hold);
            let Some(face) = face_turned_round(&cube) else {
                return Some((cause, impossible.suspects().to_vec()));
            };
            let [facing, top] =
                [face, geometry::above(face)].map(|it| self.hold.color(cube.centre(it)));
            let stickers =
                (0..STICKERS).filter(|&at| geometry::face_of(at) == face && !is_centre(at));
            Some((
                format!("{cause}. Was the {facing} face read with {top} on top?"),
                stickers.collect(),
            ))
        });
    }

    fn accept_sheet(&mut self, context: &mut Context) {
        let sheet = &mut self.painter.sheet;
        let empty: Vec<usize> = (0..STICKERS)
            .map(in_order)
            .filter(|&at| sheet.stickers[at].is_none())
            .collect();
        if let Some(&first) = empty.first() {
            sheet.cursor = first;
            return context.say(
                Tone::Bad,
                format!("{} still to paint", counted(empty.len(), "sticker")),
            );
        }
        match (&self.painter.fault, sheet.cube()) {
            (Some((_, suspects)), _) => {
                let next = suspects
                    .iter()
                    .find(|&&at| at > sheet.cursor)
                    .or(suspects.first());
                sheet.cursor = next.copied().unwrap_or(sheet.cursor);
            }
            (None, Some(cube)) => {
                // Undo in the painter still brings these colours back.
                self.painter.change(|sheet| *sheet = Sheet::blank());
                self.begin(Activity::default(), context);
                self.enter_cube(cube, context);
            }
            (None, None) => {}
        }
    }

    fn enter_cube(&mut self, cube: Cube, context: &mut Context) {
        let change = self.game.jump(JumpKind::Entered, cube, Vec::new());
        self.follow(&change, context);
        let [up, front] = [Face::U, Face::F].map(|face| self.hold.color(cube.centre(face)));
        let [tutor, solve] = [Action::Tutor, Action::Solve].map(|it| context.keys.label(it));
        let next = match self.is_playing() {
            true => format!(": {tutor} teaches you, {solve} solves it"),
            _ => String::new(),
        };
        context.say(
            Tone::Plain,
            format!("Hold your cube {up} on top and {front} in front{next}"),
        );
    }
}
