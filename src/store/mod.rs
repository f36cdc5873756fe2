//! The database of solves and the saved game.
//!
//! The app reads its game with [`load_short_game`] and leaves the rest to a [`StoreHandle`], so that no
//! frame waits for the disk. `docs/stored-data.md` describes the file.

mod attempt;
mod backup;
#[cfg(feature = "bench")]
pub mod bench;
mod database;
mod edits;
mod error;
mod game;
mod handle;
mod import;
mod migrations;
mod reads;
mod sessions;
mod snapshot;
mod solves;
mod stale_log;
#[cfg(test)]
mod tests;
mod unsaved;
mod watch;
mod worker;

pub use backup::{back_up, restore};
pub use edits::edit;
pub use error::StoreError;
#[cfg(feature = "bench")]
use game::load_game;
pub use game::{GameChanges, PuzzleName, SavedGame, load_short_game};
pub use handle::{SHORT_SAVE_TIMEOUT, StoreHandle};
pub use import::{Incoming, Merged, SessionSetup, Staged, Staging};
pub use sessions::StoredSession;
pub use snapshot::{Snapshot, each_logged_solve};
pub use worker::StoreNews;
