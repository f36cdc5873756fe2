//! The chosen row of a list.

use super::action::{Action, Direction, ListAction, TabAction};

const PAGE: usize = 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    row: usize,
    /// What the row held when the list was last seen.
    item: Option<i64>,
}

impl Selection {
    pub const fn at(row: usize) -> Self {
        Self { row, item: None }
    }

    pub const fn row(self) -> usize {
        self.row
    }

    /// Moves through a list of `count` rows. Gives the chosen row if the action opens it, as Enter
    /// and a second click do.
    pub fn update(&mut self, action: ListAction, count: usize) -> Option<usize> {
        let row = match action {
            ListAction::Click(row) if row != self.row => row,
            ListAction::Click(_) | ListAction::Accept => {
                return (self.row < count).then_some(self.row);
            }
            ListAction::Cursor(Direction::Up) => self.row.saturating_sub(1),
            ListAction::Cursor(Direction::Down) => self.row + 1,
            ListAction::Cursor(Direction::PageUp) => self.row.saturating_sub(PAGE),
            ListAction::Cursor(Direction::PageDown) => self.row + PAGE,
            ListAction::Cursor(Direction::First) => 0,
            ListAction::Cursor(Direction::Last) => count,
            ListAction::Cursor(Direction::Left | Direction::Right) => self.row,
        };
        *self = Self::at(row.min(count.saturating_sub(1)));
        None
    }

    /// The same for an action that may be no list's.
    pub fn choose(&mut self, action: Action, count: usize) -> Option<usize> {
        match action {
            Action::Tab(TabAction::List(action)) => self.update(action, count),
            _ => None,
        }
    }

    /// Stays on the same item while rows come and go. `item_at` gives a row's key.
    pub fn follow(&mut self, count: usize, item_at: impl Fn(usize) -> i64) {
        let holds_item = |&row: &usize| row < count && Some(item_at(row)) == self.item;
        let found = self
            .item
            .and_then(|_| [self.row].into_iter().chain(0..count).find(holds_item));
        self.row = found.unwrap_or(self.row.min(count.saturating_sub(1)));
        self.item = (count > 0).then(|| item_at(self.row));
    }
}
