//! Entering the colours of a real cube.

use super::course::LessonMark;
use super::sheet::Sheet;
use super::{Activity, CubeTab};
use crate::app::action::Action;
use crate::app::context::{Context, Tone};
use crate::history::JumpKind;
use crate::puzzle::geometry;
use crate::puzzle::{Amount, Face, Hold, Size, SizedCube, SizedMove};
use crate::solve::check_sized;
use crate::text::counted;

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

/// The face that was read with the cube held the wrong way up, if that would explain everything.
fn face_turned_round(cube: &SizedCube) -> Option<Face> {
    let size = cube.size();
    let mends = |face: Face, amount: Amount| {
        let turned = cube.clone().after([SizedMove::outer(size, face, amount)]);
        let sticker = |at: usize| {
            if size.face_of(at) == face {
                &turned
            } else {
                cube
            }
            .stickers()[at]
        };
        check_sized(&SizedCube::from_fn(size, sticker)).is_ok()
    };
    let is_turned = |&face: &Face| Amount::ALL.into_iter().any(|amount| mends(face, amount));
    Face::ALL.into_iter().find(is_turned)
}

/// Why a full sheet is no cube, with the stickers to look at again.
fn fault_of(sheet: &Sheet, hold: Hold) -> Option<(String, Vec<usize>)> {
    let cube = sheet.cube()?;
    let impossible = check_sized(&cube).err()?;
    let cause = impossible.describe(hold);
    let Some(face) = face_turned_round(&cube) else {
        return Some((cause, impossible.suspects().to_vec()));
    };
    let question = match [face, geometry::above(face)].map(|it| sheet.centre(it)) {
        [Some(facing), Some(top)] => {
            format!(
                "Was the {} face read with {} on top?",
                hold.color(facing),
                hold.color(top)
            )
        }
        _ => format!("Was the {} face read the right way up?", face.name()),
    };
    let is_suspect = |&at: &usize| sheet.size().face_of(at) == face && !sheet.size().is_centre(at);
    let suspects = (0..sheet.stickers.len()).filter(is_suspect);
    Some((format!("{cause}. {question}"), suspects.collect()))
}

impl Painter {
    pub fn new(size: Size) -> Self {
        Self {
            sheet: Sheet::blank(size),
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
        let face = self.sheet.face();
        (self.face_shown.replace(face) != Some(face)).then_some(face)
    }

    /// Whether quitting would lose colours, unless that has been said since the last was entered.
    fn warn_of_loss(&mut self) -> bool {
        !self.sheet.is_blank() && !std::mem::replace(&mut self.has_warned, true)
    }

    fn change(&mut self, edit: impl FnOnce(&mut Sheet)) {
        let before = self.sheet.clone();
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
        if self.size() > Size::THREE {
            let letters = self.size().sticker_count();
            return context.refuse(format!("Colours are typed in for the 2x2x2 and 3x3x3: for this cube, paste its {letters} facelets"));
        }
        if self.painter.sheet.size() != self.size() {
            self.painter = Painter::new(self.size());
        }
        self.game.pause();
        self.painter.face_shown = None;
        let lesson = match &self.activity {
            Activity::Paint { lesson } => lesson.clone(),
            Activity::Lesson(lesson) if lesson.progress().is_some() => {
                let stickers = self.game.position().stickers();
                self.painter.change(|sheet| {
                    sheet.stickers = stickers.iter().copied().map(Some).collect();
                    sheet.go_to(0);
                });
                (self.painter.fault, self.painter.has_warned) = (None, true);
                Some(lesson.mark().clone())
            }
            _ => None,
        };
        self.activity = Activity::Paint { lesson };
        let has_cube = self
            .painter
            .earlier
            .last()
            .is_some_and(|sheet| sheet.cube().is_some());
        if has_cube && self.painter.sheet.is_blank() {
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
            Action::Cancel => return self.leave_painter(None, context),
            Action::Accept => return self.accept_sheet(context),
            Action::Paint(color) => self.type_color(self.hold.face(color), context),
            Action::Erase if self.painter.sheet.size().is_centre(cursor) => {
                context.say(Tone::Quiet, "The centres never move")
            }
            Action::Erase => self.painter.change(|sheet| sheet.stickers[cursor] = None),
            Action::EraseAll => self.painter.change(|sheet| sheet.erase()),
            Action::Cursor(step) => self.painter.sheet.step(step),
            Action::Brush(color) => self.painter.brush = self.hold.face(color),
            Action::Dab(sticker) if sticker < self.size().sticker_count() => {
                match self.painter.brush {
                    Some(brush) if !self.painter.sheet.size().is_centre(sticker) => {
                        self.painter.change(|sheet| {
                            (sheet.stickers[sticker], sheet.cursor) = (Some(brush), sticker);
                        })
                    }
                    _ => self.painter.sheet.cursor = sticker,
                }
            }
            Action::Undo | Action::Redo if self.painter.revert(action == Action::Undo) => {}
            Action::Undo => context.say(Tone::Quiet, "Nothing to undo"),
            Action::Redo => context.say(Tone::Quiet, "Nothing to redo"),
            _ => context.say(Tone::Quiet, "That does nothing here"),
        }
        self.painter.fault = fault_of(&self.painter.sheet, self.hold);
    }

    /// Takes facelets as the cube's position, or into the painter if they need correcting.
    pub(super) fn enter_facelets(&mut self, text: &str, size: Size, context: &mut Context) {
        let cube = match SizedCube::from_facelets(text, size, self.hold) {
            Ok(cube) => cube,
            Err(error) => {
                return context.say(
                    Tone::Bad,
                    format!("Those are not a cube's colours: {error}"),
                );
            }
        };
        let verdict = check_sized(&cube);
        if let (Err(impossible), true) = (&verdict, size > Size::THREE) {
            let cause = impossible.describe(self.hold);
            return context.say(Tone::Bad, format!("No {size} looks like this: {cause}"));
        }
        self.finish_playback(context);
        self.show_size(size, context);
        if !matches!(self.activity, Activity::Paint { .. } | Activity::Basics(_)) && verdict.is_ok()
        {
            return self.enter_cube(cube, context);
        }
        self.open_painter(context);
        context.dismiss_notice();
        self.painter
            .change(|sheet| sheet.stickers = cube.stickers().iter().copied().map(Some).collect());
        self.painter.fault = fault_of(&self.painter.sheet, self.hold);
    }

    /// A centre must be typed as it is, which shows at once when the wrong face is being read.
    fn type_color(&mut self, origin: Option<Face>, context: &mut Context) {
        let sheet = &self.painter.sheet;
        let centre = sheet
            .centre(sheet.face())
            .filter(|_| sheet.size().is_centre(sheet.cursor));
        if let Some(centre) = centre.filter(|&it| origin != Some(it)) {
            let centre = self.hold.color(centre);
            let key = context.keys.label(Action::Paint(centre));
            return context.say(
                Tone::Bad,
                format!("This is the {centre} centre: type {key} for it too"),
            );
        }
        self.painter.change(|sheet| {
            sheet.stickers[sheet.cursor] = origin;
            sheet.go_to(sheet.place() + 1);
        });
    }

    fn accept_sheet(&mut self, context: &mut Context) {
        let sheet = &mut self.painter.sheet;
        let empty = sheet.unpainted();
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
                self.leave_painter(Some(cube), context);
            }
            (None, None) => {}
        }
    }

    /// Takes the `cube` that was accepted, if one was, and goes back to any lesson.
    fn leave_painter(&mut self, cube: Option<SizedCube>, context: &mut Context) {
        let lesson = match std::mem::take(&mut self.activity) {
            Activity::Paint { lesson } => lesson,
            _ => None,
        };
        self.begin(Activity::default(), context);
        if cube.is_some() || lesson.is_some() {
            // Undo in the painter still brings these colours back.
            self.painter
                .change(|sheet| *sheet = Sheet::blank(sheet.size()));
        }
        match (cube, lesson) {
            (Some(cube), Some(old)) if cube != *self.game.position() => {
                let expected = self.game.position().as_cube();
                self.game.jump(JumpKind::Entered, cube, Vec::new());
                let mark = LessonMark {
                    practised: old.practised,
                    ..self.mark_here()
                };
                self.plan_lesson(mark, expected, context);
            }
            (_, Some(mark)) => self.plan_lesson(mark, None, context),
            (Some(cube), None) => self.enter_cube(cube, context),
            (None, None) => {}
        }
    }

    fn enter_cube(&mut self, cube: SizedCube, context: &mut Context) {
        let centres = cube
            .as_cube()
            .map(|it| [Face::U, Face::F].map(|face| self.hold.color(it.centre(face))));
        self.make_way_for_moves();
        let change = self.game.jump(JumpKind::Entered, cube, Vec::new());
        self.follow(&change, context);
        let [tutor, solve] = context.labels([Action::Tutor, Action::Solve]);
        let text = match centres {
            Some([up, front]) if self.is_playing() => {
                format!(
                    "Hold your cube {up} on top and {front} in front: {tutor} teaches you, {solve} solves it"
                )
            }
            Some([up, front]) => format!("Hold your cube {up} on top and {front} in front"),
            None => format!("Hold your cube as the screen shows it: {solve} solves it"),
        };
        context.say(Tone::Plain, text);
    }
}
