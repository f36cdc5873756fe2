//! The best ways to begin the chosen solve's scramble, each of which can be played.

use std::time::Instant;

use super::*;
use crate::app::task::Task;
use crate::app::train::Demo;
use crate::method::{Start, StartKind, best_faces, best_starts};
use crate::notation;
use crate::puzzle::{AnyMove, AnyPuzzle, Face, Hold, Move, Position, PuzzleId, Size, SizedMove};
use crate::timing::Solve;

static KEYS: PanelKeys = PanelKeys {
    takes: |_| false,
    own: || vec![reword(ListAction::Accept, message("play the moves again"))],
};

pub struct StartsPanel {
    size: Size,
    scrambled: AnyPuzzle,
    task: Option<Task<Vec<Start>>>,
    starts: Vec<Start>,
    selection: Selection,
    demo: Option<Demo>,
}

impl StartsPanel {
    /// There is none unless the solve has a scramble of the 2x2x2 or the 3x3x3.
    pub fn start(solve: &Solve, puzzle: Option<PuzzleId>, context: &mut Context) -> Option<Self> {
        let size = solve
            .logged_puzzle()
            .or(puzzle)?
            .size()
            .filter(|&size| size <= Size::THREE)?;
        let solved = AnyPuzzle::solved(size.into());
        let scramble = notation::read_for(&solved, &solve.scramble).ok()?;
        let scrambled = solved.after(scramble.moves().iter().copied());
        let sized = scrambled.as_sized().filter(|cube| !cube.is_solved())?;
        let cube = sized
            .as_cube()
            .unwrap_or_else(|| sized.skeleton(&Face::ALL));
        let search = if size == Size::TWO {
            best_faces
        } else {
            best_starts
        };
        Some(Self {
            size,
            scrambled,
            task: Some(context.compute(move || search(&cube))),
            starts: Vec::new(),
            selection: Selection::default(),
            demo: None,
        })
    }

    pub fn starts(&self) -> &[Start] {
        &self.starts
    }

    pub const fn selected(&self) -> usize {
        self.selection.row()
    }

    pub const fn demo(&self) -> Option<&Demo> {
        self.demo.as_ref()
    }

    fn play(&mut self, context: &Context) {
        self.demo = self.starts.get(self.selected()).map(|start| {
            let on_size = |&mv: &Move| SizedMove::like(mv, self.size).map(AnyMove::from);
            let moves = start.moves.iter().filter_map(on_size).collect();
            Demo::new(
                label(start),
                self.scrambled.clone(),
                moves,
                Hold::COMPETITION,
                context,
            )
        });
    }
}

pub fn label(start: &Start) -> String {
    let color = Hold::COMPETITION.color(start.base).label();
    match start.kind {
        StartKind::Cross => tr!("Cross on {color}", color),
        StartKind::Face => tr!("Face of {color}", color),
        StartKind::FirstBlock(left) => tr!(
            "Block of {side} on {color}",
            side = Hold::COMPETITION.color(left).label(),
            color
        ),
    }
}

impl PanelState for StartsPanel {
    fn scope(&self) -> Scope {
        Scope::Panel(&KEYS)
    }

    fn update(&mut self, action: Action, _: &mut SolveList, context: &mut Context) -> Next {
        let Action::Tab(TabAction::List(action)) = action else {
            return Next::Stay;
        };
        match (action, &mut self.demo) {
            (ListAction::Cursor(Direction::Left), Some(demo)) => {
                demo.play(GameAction::Back, context)
            }
            (ListAction::Cursor(Direction::Right), Some(demo)) => {
                demo.play(GameAction::Forward, context)
            }
            _ => {
                self.selection.update(action, self.starts.len());
                self.play(context);
            }
        }
        Next::Stay
    }

    fn advance(&mut self, _: &SolveList, context: &mut Context) -> bool {
        if let Some(starts) = Task::finish(&mut self.task) {
            self.starts = starts;
            self.play(context);
        }
        self.demo.iter_mut().for_each(|demo| demo.advance(context));
        true
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.demo.as_ref()?.game().next_change(now)
    }

    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        vec![
            up_down(tr!("choose")),
            item(ListAction::Accept, tr!("again")),
            group([Direction::Left, Direction::Right], tr!("move by move")),
            close(),
        ]
    }
}
