//! A blindfold solve's memo, beside the cube as it ended.

use super::*;
use crate::app::cube::Painter;
use crate::blindfold::{Execution, Memo, Scheme, Verdict};
use crate::notation;
use crate::puzzle::{AnyPuzzle, Color, Cube, Puzzle, SizedCube, StickerColor};
use crate::smart_cube::grip;
use crate::timing::Solve;

pub struct MemoPanel {
    memo: Memo,
    /// The algorithms that a smart cube saw.
    execution: Option<Execution>,
    /// It starts from where a smart cube ended, or else solved, since a DNF is seldom far from that.
    painter: Painter,
    /// There is none while the colours are no real cube.
    verdict: Option<Verdict>,
}

/// The memo of a scramble, if that is moves of the 3x3x3.
pub fn memo_of(scramble: &str, scheme: &Scheme) -> Option<Memo> {
    let scramble = notation::read::<Cube>(scramble).ok()?;
    let cube = Cube::SOLVED.after(scramble.moves().iter().copied());
    (!scramble.moves().is_empty()).then(|| Memo::new(&cube, scheme))
}

impl MemoPanel {
    pub fn new(solve: &Solve, scheme: &Scheme) -> Option<Self> {
        let ended = solve.replay().map_or(Cube::SOLVED, |(scramble, log)| {
            Cube::SOLVED
                .after(scramble)
                .after(log.iter().map(|timed| timed.mv))
        });
        let memo = memo_of(&solve.scramble, scheme)?;
        let execution = solve.replay().map(|(scramble, log)| {
            let (moves, times): (Vec<_>, Vec<_>) =
                log.iter().map(|timed| (timed.mv, timed.ms)).unzip();
            memo.execution(&Cube::SOLVED.after(scramble), &moves, Some(&times))
        });
        let mut panel = Self {
            memo,
            execution,
            painter: Painter::showing(&SizedCube::from(scheme.held(&ended)).into(), scheme.hold),
            verdict: None,
        };
        panel.explain();
        Some(panel)
    }

    pub const fn memo(&self) -> &Memo {
        &self.memo
    }

    pub const fn execution(&self) -> Option<&Execution> {
        self.execution.as_ref()
    }

    pub const fn painter(&self) -> &Painter {
        &self.painter
    }

    pub const fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    fn explain(&mut self) {
        let position = self
            .painter
            .grid()
            .position()
            .filter(|_| self.painter.fault().is_none());
        let cube = position.and_then(|position| position.as_cube());
        self.verdict = cube.map(|cube| self.memo.explain(&cube.named_by_centres()));
    }
}

impl PanelState for MemoPanel {
    fn scope(&self) -> Scope {
        Scope::Paint
    }

    fn update(&mut self, action: Action, _: &mut SolveList, context: &mut Context) -> Next {
        match action {
            Action::Cube(CubeAction::Paint(PaintAction::EraseAll)) => {
                self.painter.fill(&AnyPuzzle::default())
            }
            Action::Cube(CubeAction::Paint(action)) => self.painter.update(action, context),
            Action::Tab(TabAction::List(ListAction::Cursor(way))) => self.painter.step(way),
            Action::Tab(TabAction::List(ListAction::Accept)) => self.painter.go_to_suspect(),
            _ => {}
        }
        self.explain();
        Next::Stay
    }

    /// Takes the cube as facelets.
    fn take_text(&mut self, text: &str, context: &mut Context) -> bool {
        match Cube::from_facelets(text, self.memo.scheme.hold) {
            Ok(cube) => self
                .painter
                .fill(&SizedCube::from(grip::centred(&cube)).into()),
            Err(error) => context.refuse(error.to_string()),
        }
        self.explain();
        true
    }

    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        use Direction::{Down, Left, Right, Up};
        vec![
            group([Left, Up, Down, Right], tr!("move")),
            group(
                Color::OF_CUBE
                    .map(StickerColor::Cube)
                    .map(PaintAction::Color),
                tr!("paint"),
            ),
            close(),
            item(PaintAction::Undo, tr!("undo")),
            item(PaintAction::EraseAll, tr!("start over")),
        ]
    }
}
