//! Entering the colours of a real cube.

use super::activity::{ActivityState, Transition};
use super::camera::Viewpoint;
use super::paint_grid::{ColorFault, PaintGrid};
use super::state::CubeState;
use super::tutor::{LessonMark, LessonRequest};
use crate::app::action::{AppAction, CubeAction, ListAction, PaintAction, TabAction};
use crate::app::context::{Context, Tone};
use crate::app::footer::{FooterItem, group, item};
use crate::app::game::Change;
use crate::app::keys::Scope;
use crate::history::JumpKind;
use crate::language::tr;
use crate::puzzle::{Color, Face, Hold, Size, SizedCube, SizedMove};

pub struct Painter {
    grid: PaintGrid,
    /// The colour that the mouse paints with.
    brush: Option<Face>,
    fault: Option<ColorFault>,
    undo_stack: Vec<PaintGrid>,
    redo_stack: Vec<PaintGrid>,
    /// The face that the camera was last turned to.
    face_shown: Option<Face>,
    has_warned_of_loss: bool,
    /// The lesson to go back to, when the learner's cube looks different from it.
    lesson: Option<LessonMark>,
}

/// Colours that were being entered when the app was left.
#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct SavedColors {
    /// A colour's initial for each sticker, or a dot.
    stickers: String,
    cursor: usize,
    pub is_open: bool,
}

impl Painter {
    pub(super) fn new(size: Size) -> Self {
        Self {
            grid: PaintGrid::blank(size),
            brush: None,
            fault: None,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            face_shown: None,
            has_warned_of_loss: false,
            lesson: None,
        }
    }

    pub const fn grid(&self) -> &PaintGrid {
        &self.grid
    }

    pub const fn brush(&self) -> Option<Face> {
        self.brush
    }

    pub const fn fault(&self) -> Option<&ColorFault> {
        self.fault.as_ref()
    }

    pub const fn is_correcting(&self) -> bool {
        self.lesson.is_some()
    }

    /// In a lesson it starts from the lesson's cube, so that only the differences are typed.
    pub(super) fn open(
        &mut self,
        lesson: Option<LessonMark>,
        cube: &CubeState,
        context: &mut Context,
    ) {
        (self.face_shown, self.lesson) = (None, lesson);
        if self.is_correcting() {
            self.fill(cube.game.position(), cube.hold);
            self.grid.go_to(0);
            self.has_warned_of_loss = true;
        }
        let was_full = self.undo_stack.last().is_some_and(|it| it.cube().is_some());
        if was_full && self.grid.is_blank() {
            let undo = context.keys.label(TabAction::Undo);
            context.refuse(tr!(
                "{undo} brings back the colours that you last entered",
                undo
            ));
        }
    }

    pub(super) fn fill(&mut self, position: &SizedCube, hold: Hold) {
        let stickers = position.stickers().iter().copied().map(Some).collect();
        self.edit(|grid| grid.stickers = stickers);
        self.fault = self.grid.fault(hold);
    }

    pub(super) fn save(&self, hold: Hold, is_open: bool) -> Option<SavedColors> {
        let initial = |it: &Option<Face>| it.map_or('.', |face| hold.color(face).initial());
        (!self.grid.is_blank()).then(|| SavedColors {
            stickers: self.grid.stickers.iter().map(initial).collect(),
            cursor: self.grid.cursor,
            is_open,
        })
    }

    pub(super) fn restore(saved: &SavedColors, hold: Hold) -> Option<Self> {
        let face = |initial| {
            Face::ALL
                .into_iter()
                .find(|&it| hold.color(it).initial() == initial)
        };
        let stickers: Vec<_> = saved.stickers.chars().map(face).collect();
        let size = Size::all().find(|it| it.sticker_count() == stickers.len())?;
        let mut painter = Self::new(size);
        (painter.grid.cursor, painter.grid.stickers) =
            (saved.cursor.min(stickers.len() - 1), stickers);
        painter.fault = painter.grid.fault(hold);
        Some(painter)
    }

    pub(super) fn returning_to(self, lesson: Option<LessonMark>) -> Self {
        Self { lesson, ..self }
    }

    /// Says whether it warned. It does so once after each change.
    pub(super) fn warn_of_loss(&mut self, context: &mut Context) -> bool {
        let is_due =
            !self.grid.is_blank() && !std::mem::replace(&mut self.has_warned_of_loss, true);
        if is_due {
            let quit = context.keys.label(AppAction::Quit);
            context.say(
                Tone::Bad,
                tr!(
                    "The colours that you were entering will be lost: {quit} again quits",
                    quit
                ),
            );
        }
        is_due
    }

    pub(super) fn update(&mut self, action: PaintAction, hold: Hold, context: &mut Context) {
        let (size, cursor) = (self.grid.size(), self.grid.cursor);
        match action {
            PaintAction::Color(color) => self.type_color(color, hold, context),
            PaintAction::Erase if size.is_centre(cursor) => {
                context.refuse(tr!("The centres never move"))
            }
            PaintAction::Erase => self.edit(|grid| grid.stickers[cursor] = None),
            PaintAction::EraseAll => self.edit(PaintGrid::erase),
            PaintAction::ChooseBrush(color) => self.brush = hold.face(color),
            // The frame that was clicked may have shown another size.
            PaintAction::ClickSticker(at) if at >= size.sticker_count() => {}
            PaintAction::ClickSticker(at) => match self.brush.filter(|_| !size.is_centre(at)) {
                Some(brush) => self.edit(|it| (it.stickers[at], it.cursor) = (Some(brush), at)),
                None => self.grid.cursor = at,
            },
            PaintAction::Undo => match self.undo_stack.pop() {
                Some(grid) => self
                    .redo_stack
                    .push(std::mem::replace(&mut self.grid, grid)),
                None => context.refuse(tr!("Nothing to undo")),
            },
            PaintAction::Redo => match self.redo_stack.pop() {
                Some(grid) => self
                    .undo_stack
                    .push(std::mem::replace(&mut self.grid, grid)),
                None => context.refuse(tr!("Nothing to redo")),
            },
        }
        self.fault = self.grid.fault(hold);
    }

    fn edit(&mut self, edit: impl FnOnce(&mut PaintGrid)) {
        let before = self.grid.clone();
        edit(&mut self.grid);
        if self.grid != before {
            self.undo_stack.push(before);
            self.redo_stack.clear();
            self.has_warned_of_loss = false;
        }
    }

    /// A centre must be typed as it is, which shows at once when the wrong face is being read.
    fn type_color(&mut self, color: Color, hold: Hold, context: &mut Context) {
        let grid = &self.grid;
        let centre = grid.centre(grid.face()).map(|it| hold.color(it));
        match centre.filter(|&it| it != color && grid.size().is_centre(grid.cursor)) {
            Some(centre) => {
                let (color, key) = (
                    centre.label(),
                    context.keys.label(PaintAction::Color(centre)),
                );
                context.say(
                    Tone::Bad,
                    tr!(
                        "This is the {color} centre: type {key} for it too",
                        color,
                        key
                    ),
                );
            }
            None => self.edit(|grid| {
                grid.stickers[grid.cursor] = hold.face(color);
                grid.go_to(grid.place() + 1);
            }),
        }
    }

    /// Takes the cube if it is a real one, and otherwise goes to a sticker that needs work.
    fn accept(&mut self, cube: &mut CubeState, context: &mut Context) -> Transition {
        let Some(position) = self.grid.cube() else {
            let empty = self.grid.unpainted();
            self.grid.cursor = empty.first().copied().unwrap_or_default();
            context.say(
                Tone::Bad,
                tr!("{n} sticker still to paint" | "{n} stickers still to paint" % empty.len()),
            );
            return Transition::Stay;
        };
        if let Some(ColorFault { suspects, .. }) = &self.fault {
            let next = suspects.iter().find(|&&at| at > self.grid.cursor);
            self.grid.cursor = *next.or(suspects.first()).unwrap_or(&self.grid.cursor);
            return Transition::Stay;
        }
        self.clear();
        let expected = cube.game.position().clone();
        Transition::PlanLesson(match self.lesson.take() {
            Some(mark) if position == expected => LessonRequest::Resume(mark),
            Some(mark) => {
                cube.game.jump(JumpKind::Entered, position, Vec::new());
                LessonRequest::AfterSlip {
                    expected: expected.as_cube(),
                    practised: mark.practised,
                }
            }
            None => {
                enter_position(position, false, cube, context);
                return Transition::free_play();
            }
        })
    }

    /// Undo still brings the colours back, the next time that the painter is opened.
    fn clear(&mut self) {
        self.edit(|grid| *grid = PaintGrid::blank(grid.size()));
        self.fault = None;
    }
}

impl ActivityState for Painter {
    fn scope(&self, _: Size) -> Scope {
        Scope::Paint
    }

    fn footer(&self, _: &CubeState, _: &Context) -> Vec<FooterItem> {
        let accept = match self.fault {
            Some(_) => tr!("next marked sticker"),
            None => tr!("accept"),
        };
        vec![
            group(Color::OF_CUBE.map(PaintAction::Color), tr!("paint")),
            item(ListAction::Accept, accept),
            item(PaintAction::Undo, tr!("undo")),
            item(TabAction::Cancel, tr!("leave")),
            item(PaintAction::Erase, tr!("erase")),
            item(PaintAction::EraseAll, tr!("start over")),
        ]
    }

    fn cancel(&mut self, _: &mut CubeState, _: &mut Context) -> Transition {
        let Some(mark) = self.lesson.take() else {
            return Transition::free_play();
        };
        self.clear();
        Transition::PlanLesson(LessonRequest::Resume(mark))
    }

    fn navigate(
        &mut self,
        action: ListAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        match action {
            ListAction::Accept => return self.accept(cube, context),
            ListAction::Cursor(direction) => self.grid.step(direction),
            ListAction::Click(_) => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, cube: &mut CubeState, context: &mut Context) {
        let face = self.grid.face();
        if self.face_shown.replace(face) != Some(face) {
            cube.camera
                .swing_to(Viewpoint::towards(face), context.pace());
        }
    }

    fn lesson_mark(&self) -> Option<&LessonMark> {
        self.lesson.as_ref()
    }
}

/// Makes a real cube's position the game's, and says how to hold that cube.
pub fn enter_position(
    position: SizedCube,
    is_in_lesson: bool,
    cube: &mut CubeState,
    context: &mut Context,
) -> Change<SizedMove> {
    let color = |face| Some(cube.hold.color(position.as_cube()?.centre(face)).label());
    let (tutor, solve) = (
        context.keys.label(CubeAction::OpenTutor),
        context.keys.label(TabAction::Solve),
    );
    let text = match color(Face::U).zip(color(Face::F)) {
        Some((up, front)) if is_in_lesson => {
            tr!("Hold your cube {up} on top and {front} in front", up, front)
        }
        Some((up, front)) => tr!(
            "Hold your cube {up} on top and {front} in front: {tutor} teaches you, {solve} solves it",
            up,
            front,
            tutor,
            solve
        ),
        None => tr!(
            "Hold your cube as the screen shows it: {solve} solves it",
            solve
        ),
    };
    context.say(Tone::Plain, text);
    cube.game.jump(JumpKind::Entered, position, Vec::new())
}
