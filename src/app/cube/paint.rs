//! Entering the colours of a real puzzle.

use super::activity::{ActivityState, Transition};
use super::follow_along::FollowAlong;
use super::paint_grid::{ColorFault, Paint, PaintGrid};
use super::state::CubeState;
use super::tutor::{LessonMark, LessonRequest};
use crate::app::action::{AppAction, CubeAction, Direction, ListAction, PaintAction, TabAction};
use crate::app::context::{Context, Tone};
use crate::app::footer::{FooterItem, group, item};
use crate::app::game::Change;
use crate::app::keys::Scope;
use crate::history::JumpKind;
use crate::language::tr;
use crate::puzzle::{AnyMove, AnyPuzzle, Face, Hold, PuzzleId};
use crate::tutor::{Course, hold_in_words};

pub struct Painter {
    grid: PaintGrid,
    /// The colour that the mouse paints with.
    brush: Option<Paint>,
    /// The hour that was typed last, if nothing has been done since.
    last_hour: Option<u8>,
    fault: Option<ColorFault>,
    /// While colours are being corrected, the cube is impossible until the last has been typed.
    is_verdict_due: bool,
    undo_stack: Vec<PaintGrid>,
    redo_stack: Vec<PaintGrid>,
    /// The side that the camera was last turned to.
    side_shown: Option<usize>,
    has_warned_of_loss: bool,
    correcting: Option<Correcting>,
}

/// What the painter goes back to, when the user's puzzle looks different from the screen's.
#[derive(Clone)]
pub enum Correcting {
    Lesson(LessonMark),
    /// With the history's cursor before the solution that is being followed.
    Solution(usize),
}

/// Colours that were being entered when the app was left.
#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct SavedColors {
    puzzle: String,
    /// A colour's initial for each sticker, or a dot.
    stickers: String,
    cursor: usize,
    pub is_open: bool,
}

impl Painter {
    pub(super) fn new(puzzle: PuzzleId, hold: Hold) -> Self {
        Self {
            grid: PaintGrid::blank(puzzle, hold),
            brush: None,
            last_hour: None,
            fault: None,
            is_verdict_due: true,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            side_shown: None,
            has_warned_of_loss: false,
            correcting: None,
        }
    }

    pub const fn grid(&self) -> &PaintGrid {
        &self.grid
    }

    pub const fn brush(&self) -> Option<Paint> {
        self.brush
    }

    pub fn fault(&self) -> Option<&ColorFault> {
        self.fault.as_ref().filter(|_| self.is_verdict_due)
    }

    pub const fn is_verdict_due(&self) -> bool {
        self.is_verdict_due
    }

    pub const fn is_correcting(&self) -> bool {
        self.correcting.is_some()
    }

    /// To correct a position it starts from that position, so that only the differences are typed.
    pub(super) fn open(
        &mut self,
        correcting: Option<Correcting>,
        position: &AnyPuzzle,
        context: &mut Context,
    ) {
        (self.side_shown, self.correcting) = (None, correcting);
        if self.is_correcting() {
            self.fill(position);
            self.grid.go_to(0);
            self.has_warned_of_loss = true;
        }
        self.is_verdict_due = !self.is_correcting();
        let was_full = self
            .undo_stack
            .last()
            .is_some_and(|grid| grid.position().is_some());
        if was_full && self.grid.is_blank() {
            let undo = context.keys.label(TabAction::Undo);
            context.refuse(tr!(
                "Press {undo} to bring back the colours that you entered last time",
                undo
            ));
        }
    }

    pub fn fill(&mut self, position: &AnyPuzzle) {
        self.edit(|grid| grid.fill(position));
        (self.fault, self.is_verdict_due) = (self.grid.fault(), true);
    }

    pub(super) fn save(&self, is_open: bool) -> Option<SavedColors> {
        let initials = self
            .grid
            .paints
            .iter()
            .map(|paint| paint.map_or('.', Paint::initial));
        (!self.grid.is_blank()).then(|| SavedColors {
            puzzle: self.grid.puzzle().name(),
            stickers: initials.collect(),
            cursor: self.grid.cursor,
            is_open,
        })
    }

    pub(super) fn restore(saved: &SavedColors, hold: Hold) -> Option<Self> {
        let mut painter = Self::new(saved.puzzle.parse().ok()?, hold);
        let (palette, grid) = (painter.grid.palette(), &mut painter.grid);
        for (paint, initial) in grid.paints.iter_mut().zip(saved.stickers.chars()) {
            *paint = palette
                .iter()
                .copied()
                .find(|paint| paint.initial() == initial)
                .or(*paint);
        }
        grid.point_at(saved.cursor);
        painter.fault = grid.fault();
        Some(painter)
    }

    pub(super) fn returning_to(self, correcting: Option<Correcting>) -> Self {
        Self {
            is_verdict_due: correcting.is_none(),
            correcting,
            ..self
        }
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
                    "The colours that you were entering will be lost. Press {quit} again to quit",
                    quit
                ),
            );
        }
        is_due
    }

    pub fn update(&mut self, action: PaintAction, context: &mut Context) {
        let (grid, cursor, last_hour) = (&self.grid, self.grid.cursor, self.last_hour.take());
        let is_at_end = grid.order().last() == Some(&cursor);
        self.is_verdict_due |= is_at_end
            && matches!(
                action,
                PaintAction::Color(_) | PaintAction::Digit(_) | PaintAction::Keep
            );
        match action {
            PaintAction::Color(color) => self.type_paint(Paint::Color(color), context),
            PaintAction::Digit(digit) => self.type_digit(digit, last_hour, context),
            // An hour may be followed by a space, which a 1 needs before a 1 or a 2.
            PaintAction::Keep if last_hour.is_some() => {}
            PaintAction::Keep => self.grid.go_to(grid.place() + 1),
            PaintAction::Erase if grid.is_fixed(cursor) => {
                context.refuse(tr!("The centres never move"))
            }
            PaintAction::Erase => self.edit(|grid| grid.paints[cursor] = None),
            PaintAction::EraseAll => self.edit(PaintGrid::erase),
            PaintAction::ChooseBrush(paint) => {
                self.brush = grid.palette().contains(&paint).then_some(paint)
            }
            // The frame that was clicked may have shown another puzzle.
            PaintAction::ClickSticker(at) => {
                if self.grid.point_at(at)
                    && let Some(brush) = self.brush.filter(|_| !self.grid.is_fixed(at))
                {
                    self.type_paint(brush, context);
                    self.grid.point_at(at);
                }
            }
            PaintAction::Undo => match self.undo_stack.pop() {
                Some(grid) => self
                    .redo_stack
                    .push(std::mem::replace(&mut self.grid, grid)),
                None => context.refuse(tr!("There is nothing to undo")),
            },
            PaintAction::Redo => match self.redo_stack.pop() {
                Some(grid) => self
                    .undo_stack
                    .push(std::mem::replace(&mut self.grid, grid)),
                None => context.refuse(tr!("There is nothing to redo")),
            },
        }
        self.fault = self.grid.fault();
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
    fn type_paint(&mut self, paint: Paint, context: &mut Context) {
        let grid = &self.grid;
        let fixed = grid
            .color(grid.cursor)
            .filter(|_| grid.is_fixed(grid.cursor));
        match fixed
            .filter(|&centre| Paint::Color(centre) != paint && grid.palette().contains(&paint))
        {
            Some(centre) => {
                let (color, key) = (
                    centre.label(),
                    context.keys.label(PaintAction::Color(centre)),
                );
                context.say(
                    Tone::Bad,
                    tr!("This is the {color} centre, so type {key} here", color, key),
                );
            }
            None => self.edit(|grid| {
                grid.put(paint)
                    .unwrap_or_else(|reason| context.refuse(reason))
            }),
        }
    }

    /// After a 1, the digits 0 to 2 make the same dial's hour 10 to 12.
    fn type_digit(&mut self, digit: u8, last_hour: Option<u8>, context: &mut Context) {
        let hour = match (last_hour, digit) {
            (Some(1), 0..=2) => {
                self.grid = self.undo_stack.pop().unwrap_or_else(|| self.grid.clone());
                10 + digit
            }
            (_, 0) => 12,
            _ => digit,
        };
        let before = self.grid.clone();
        self.type_paint(Paint::Hour(hour), context);
        // A second digit takes this one back, even if it changed nothing.
        if self.grid == before {
            self.undo_stack.push(before);
        }
        self.last_hour = Some(hour);
    }

    /// After a comma the next digit begins a new hour, and a space still skips no dial.
    pub(super) fn end_hour(&mut self) {
        self.last_hour = self.last_hour.and(Some(12));
    }

    /// A painter that starts from `position`, so that only the differences are typed.
    pub fn showing(position: &AnyPuzzle, hold: Hold) -> Self {
        Self {
            grid: PaintGrid::showing(position, hold),
            ..Self::new(position.id(), hold)
        }
    }

    pub fn step(&mut self, direction: Direction) {
        self.last_hour = None;
        self.grid.step(direction);
    }

    /// Goes to the next sticker that may be wrong, if there is one.
    pub fn go_to_suspect(&mut self) {
        let suspects = self.fault.as_ref().map_or(&[][..], |fault| &fault.suspects);
        let mut order = self.grid.order();
        order.rotate_left(self.grid.place() + 1);
        let next = order.into_iter().find(|sticker| suspects.contains(sticker));
        self.grid.cursor = next.unwrap_or(self.grid.cursor);
    }

    /// Takes the position if it is a real one, and otherwise goes to a sticker that needs work.
    fn accept(&mut self, cube: &mut CubeState, context: &mut Context) -> Transition {
        if self.fault.is_some() {
            self.is_verdict_due = true;
            self.go_to_suspect();
            return Transition::Stay;
        }
        let Some(position) = self.grid.position() else {
            let empty = self.grid.unpainted();
            self.grid.cursor = empty.first().copied().unwrap_or_default();
            let text = match self.grid.puzzle() {
                PuzzleId::Clock => {
                    tr!("{n} dial has no hour yet" | "{n} dials have no hour yet" % empty.len())
                }
                // How many it has depends on the shape that is still to be typed.
                PuzzleId::Square1 => tr!("Some stickers have no colour yet"),
                _ => tr!("{n} sticker has no colour yet"
                    | "{n} stickers have no colour yet" % empty.len()),
            };
            context.say(Tone::Bad, text);
            return Transition::Stay;
        };
        if self.is_correcting() && position == *cube.game.position() {
            return self.cancel(cube, context);
        }
        self.clear();
        let Some(correcting) = self.correcting.take() else {
            enter_position(position, false, cube, context);
            return Transition::free_play();
        };
        cube.game.jump(JumpKind::Entered, position, Vec::new());
        match correcting {
            Correcting::Lesson(mark) => Transition::PlanLesson(LessonRequest::AfterSlip(mark)),
            Correcting::Solution(_) => {
                context.say(
                    Tone::Plain,
                    tr!("Here is a new solution, from your puzzle as it is"),
                );
                FollowAlong::start(&mut cube.game, context)
            }
        }
    }

    /// Undo still brings the colours back, the next time that the painter is opened.
    fn clear(&mut self) {
        self.edit(PaintGrid::reset);
        self.fault = None;
    }
}

impl ActivityState for Painter {
    fn scope(&self, _: PuzzleId) -> Scope {
        Scope::Paint
    }

    fn footer(&self, _: &CubeState, _: &Context) -> Vec<FooterItem> {
        let accept = match self.fault().filter(|fault| !fault.suspects.is_empty()) {
            Some(_) => tr!("next marked sticker"),
            None => tr!("accept"),
        };
        let mut items = vec![
            group(
                self.grid
                    .palette()
                    .into_iter()
                    .filter_map(Paint::color)
                    .map(PaintAction::Color),
                tr!("paint"),
            ),
            item(ListAction::Accept, accept),
            item(PaintAction::Undo, tr!("undo")),
            item(TabAction::Cancel, tr!("leave")),
            item(PaintAction::Erase, tr!("erase")),
            item(PaintAction::EraseAll, tr!("start over")),
        ];
        if self.is_correcting() {
            items.insert(1, item(PaintAction::Keep, tr!("keep")));
        }
        // A Clock takes digits, and a Megaminx has too many colours to list here.
        if matches!(self.grid.puzzle(), PuzzleId::Clock | PuzzleId::Megaminx) {
            items.remove(0);
        }
        items.pop_if(|_| self.grid.puzzle() == PuzzleId::Clock);
        items
    }

    fn cancel(&mut self, cube: &mut CubeState, context: &mut Context) -> Transition {
        let Some(correcting) = self.correcting.take() else {
            return Transition::free_play();
        };
        self.clear();
        let grip = hold_in_words(cube.game.position(), cube.hold);
        context.say(Tone::Plain, tr!("Hold it with {grip} again", grip));
        correcting.resume(cube)
    }

    fn navigate(
        &mut self,
        action: ListAction,
        cube: &mut CubeState,
        context: &mut Context,
    ) -> Transition {
        match action {
            ListAction::Accept => return self.accept(cube, context),
            ListAction::Cursor(direction) => self.step(direction),
            ListAction::Click(_) => {}
        }
        Transition::Stay
    }

    fn advance(&mut self, cube: &mut CubeState, context: &mut Context) {
        let side = self.grid.side();
        if self.side_shown.replace(side) != Some(side) {
            cube.camera.swing_to(self.grid.viewpoint(), context.pace());
        }
    }

    fn lesson_mark(&self) -> Option<&LessonMark> {
        match self.correcting.as_ref()? {
            Correcting::Lesson(mark) => Some(mark),
            Correcting::Solution(_) => None,
        }
    }

    fn followed_from(&self) -> Option<usize> {
        match *self.correcting.as_ref()? {
            Correcting::Solution(start) => Some(start),
            Correcting::Lesson(_) => None,
        }
    }
}

impl Correcting {
    pub(super) fn resume(self, cube: &CubeState) -> Transition {
        match self {
            Self::Lesson(mark) => Transition::PlanLesson(LessonRequest::Resume(mark)),
            Self::Solution(start) => FollowAlong::resume(start, &cube.game),
        }
    }
}

/// Makes a real puzzle's position the game's, and says how to hold that puzzle.
pub fn enter_position(
    position: AnyPuzzle,
    is_in_lesson: bool,
    cube: &mut CubeState,
    context: &mut Context,
) -> Change<AnyMove> {
    let color = |face| Some(cube.hold.color(position.as_cube()?.centre(face)).label());
    let (follow, tutor, solve) = (
        context.keys.label(CubeAction::FollowSolution),
        context.keys.label(CubeAction::OpenTutor),
        context.keys.label(TabAction::Solve),
    );
    let text = match color(Face::U).zip(color(Face::F)) {
        Some((up, front)) if is_in_lesson => {
            tr!(
                "Hold your cube with {up} on top and {front} in front",
                up,
                front
            )
        }
        Some((up, front)) => tr!(
            "Hold your cube with {up} on top and {front} in front. Press {tutor} to learn to \
                 solve it, or {solve} to see a solution",
            up,
            front,
            tutor,
            solve
        ),
        None if is_in_lesson => tr!(
            "Hold it with {grip}",
            grip = hold_in_words(&position, cube.hold)
        ),
        None if Course::for_puzzle(position.id()).next().is_some() => tr!(
            "Press {tutor} to learn to solve it, or {follow} to follow a solution move by move",
            tutor,
            follow
        ),
        None => {
            tr!(
                "Press {follow} to follow a solution move by move, or {solve} to see all of it",
                follow,
                solve
            )
        }
    };
    context.say(Tone::Plain, text);
    cube.game.jump(JumpKind::Entered, position, Vec::new())
}
