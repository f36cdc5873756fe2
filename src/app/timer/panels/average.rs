//! One average, opened as the list of its solves.

use super::*;
use crate::app::timer::solves::PromptPurpose;
use crate::timing::{Measure, Stretch, Table};

const SHORTER: Action = Action::Tab(TabAction::List(ListAction::Cursor(Direction::Left)));
const LONGER: Action = Action::Tab(TabAction::List(ListAction::Cursor(Direction::Right)));
const TOGGLE_BEST: Action = Action::Timer(TimerAction::OpenAverage);
const COPY: Action = Action::Timer(TimerAction::Scramble(ScrambleAction::Copy));

static KEYS: PanelKeys = PanelKeys {
    takes: |action| matches!(action, Action::Timer(TimerAction::OpenFigure(..))),
    own: || {
        vec![
            reword(SHORTER, message("show a shorter average")),
            reword(LONGER, message("show a longer average")),
            reword(TOGGLE_BEST, message("show the best or this")),
            reword(COPY, message("copy the average")),
            alias(ListAction::Accept, TabAction::Cancel),
        ]
    },
};

pub struct Average {
    pub measure: Measure,
    /// The place of its last solve, unless it is the session's best.
    end: Option<usize>,
    pub scroll: Selection,
    /// The logbook's revision when its solves were last asked for.
    fetched_at: Option<u64>,
}

impl Average {
    pub fn new(measure: Measure, end: Option<usize>) -> Self {
        Self {
            measure,
            end,
            scroll: Selection::default(),
            fetched_at: None,
        }
    }

    pub const fn is_best(&self) -> bool {
        self.end.is_none()
    }

    pub fn window(&self, table: &Table) -> Option<Stretch> {
        match self.end {
            Some(index) => table.window(self.measure, index),
            None => table.best_window(self.measure),
        }
    }
}

impl PanelState for Average {
    fn scope(&self) -> Scope {
        Scope::Panel(&KEYS)
    }

    fn footer(&self, _: &SolveList, _: &Context) -> Vec<FooterItem> {
        vec![
            group([SHORTER, LONGER], tr!("average")),
            match self.is_best() {
                true => item(TOGGLE_BEST, tr!("the chosen solve's")),
                false => item(TOGGLE_BEST, tr!("the best")),
            },
            item(COPY, tr!("copy")),
            close(),
            up_down(tr!("scroll")),
        ]
    }

    fn update(&mut self, action: Action, solves: &mut SolveList, context: &mut Context) -> Next {
        let (logbook, measure) = (&context.logbook, self.measure);
        let neighbour = |step| {
            let place = (measure as usize).saturating_add_signed(step);
            *logbook.rules().measures().get(place).unwrap_or(&measure)
        };
        match action {
            SHORTER => *self = Self::new(neighbour(-1), self.end),
            LONGER => *self = Self::new(neighbour(1), self.end),
            Action::Timer(TimerAction::OpenFigure(other, _)) => *self = Self::new(other, self.end),
            TOGGLE_BEST => {
                *self = Self::new(measure, solves.selected(logbook).filter(|_| self.is_best()))
            }
            COPY => match self.window(logbook.table()) {
                Some(window) => solves.wait_for(PromptPurpose::Copy(window), context),
                None => context.refuse(tr!("There are too few solves for that")),
            },
            _ => _ = self.scroll.choose(action, measure.span()),
        }
        Next::Stay
    }

    fn advance(&mut self, _: &SolveList, context: &mut Context) -> bool {
        if self.fetched_at.replace(context.logbook.revision()) != self.fetched_at
            && let Some(window) = self.window(context.logbook.table())
        {
            context.logbook.fetch_window(&window);
        }
        true
    }
}
