//! A blindfold solve's memo, beside the cube as it ended.

use crate::app::action::{ListAction, PaintAction, TabAction};
use crate::app::context::Context;
use crate::app::cube::Painter;
use crate::app::footer::{FooterItem, group, item};
use crate::blindfold::{Memo, Scheme, Verdict};
use crate::language::tr;
use crate::notation;
use crate::puzzle::{AnyPuzzle, Color, Cube, Orientation, Puzzle, SizedCube};

pub struct MemoPanel {
    memo: Memo,
    /// It starts from a solved cube, since a DNF is seldom far from one.
    painter: Painter,
    /// There is none while the colours are no real cube.
    verdict: Option<Verdict>,
}

/// The memo of a scramble, if that is moves of the 3x3x3.
pub fn memo_of(scramble: &str, scheme: &Scheme) -> Option<Memo> {
    let scramble = notation::read::<Cube>(scramble).ok();
    let moves = scramble
        .as_ref()
        .map(|it| it.moves())
        .filter(|it| !it.is_empty())?;
    Some(Memo::new(
        &Cube::SOLVED.after(moves.iter().copied()),
        scheme,
    ))
}

impl MemoPanel {
    pub(super) fn new(memo: Memo) -> Self {
        Self {
            painter: Painter::showing(&AnyPuzzle::default(), memo.scheme.hold),
            verdict: Some(memo.explain(&Cube::SOLVED)),
            memo,
        }
    }

    pub const fn memo(&self) -> &Memo {
        &self.memo
    }

    pub const fn painter(&self) -> &Painter {
        &self.painter
    }

    pub const fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub(super) fn paint(&mut self, action: PaintAction, context: &mut Context) {
        match action {
            PaintAction::EraseAll => self.painter.fill(&AnyPuzzle::default()),
            _ => self.painter.update(action, context),
        }
        self.explain();
    }

    /// Takes the cube as facelets.
    pub(super) fn paste(&mut self, text: &str, context: &mut Context) {
        match Cube::from_facelets(text, self.memo.scheme.hold) {
            Ok(cube) => {
                let held = Orientation::with_centres_home(&cube).rotated(&cube);
                self.painter.fill(&SizedCube::from(held).into());
                self.explain();
            }
            Err(error) => context.refuse(error.to_string()),
        }
    }

    pub(super) fn navigate(&mut self, action: ListAction) {
        match action {
            ListAction::Cursor(direction) => self.painter.step(direction),
            ListAction::Accept => self.painter.go_to_suspect(),
            ListAction::Click(_) => {}
        }
    }

    fn explain(&mut self) {
        let position = self
            .painter
            .grid()
            .position()
            .filter(|_| self.painter.fault().is_none());
        let cube = position.and_then(|it| it.as_cube());
        self.verdict = cube.map(|it| self.memo.explain(&it.named_by_centres()));
    }

    pub(super) fn footer() -> Vec<FooterItem> {
        use crate::app::action::Direction::{Down, Left, Right, Up};
        vec![
            group([Left, Up, Down, Right], tr!("move")),
            group(Color::OF_CUBE.map(PaintAction::Color), tr!("paint")),
            item(TabAction::Cancel, tr!("close")),
            item(PaintAction::Undo, tr!("undo")),
            item(PaintAction::EraseAll, tr!("start over")),
        ]
    }
}
