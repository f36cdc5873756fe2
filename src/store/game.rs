//! The game in progress: each puzzle with its history.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, params};

use super::database;
use super::error::{StoreError, StoreFault};
use crate::history::{Changes, History, Place, Record, Saved};
use crate::puzzle::{AnyPuzzle, FlatCube, Hold, Puzzle, PuzzleId, Size};

/// The puzzle that a history belongs to. It displays as its key in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleName {
    Wca(PuzzleId),
    Flat,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGame {
    pub histories: BTreeMap<PuzzleName, Saved>,
    /// Whether the histories were too long to be read before the first frame.
    pub is_partial: bool,
    pub hold: Option<Hold>,
    pub tab: String,
    pub bookmark: String,
    /// The revision in the file when this game was last read or written.
    revision: Option<i64>,
    /// How many records of each history that revision shares with this game.
    shared: BTreeMap<PuzzleName, usize>,
}

/// What has happened to the game since it was loaded or last handed over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameChanges {
    /// The game that was loaded, which comes with the first changes to it.
    pub loaded: Option<Box<SavedGame>>,
    pub histories: Vec<(PuzzleName, Changes)>,
    pub hold: Hold,
    pub tab: &'static str,
    pub bookmark: String,
}

/// Writes this window's game. It keeps a full copy, because another window may replace the stored
/// game at any time, and then all of it has to be written again.
#[derive(Default)]
pub struct GameWriter {
    game: SavedGame,
    is_changed: bool,
    /// Whether a history has changed since the last write. Only that may replace a stored game.
    is_played: bool,
}

impl PuzzleName {
    fn can_restore(self, saved: &Saved) -> bool {
        match self {
            Self::Wca(puzzle) => History::restore(saved, AnyPuzzle::solved(puzzle)).is_ok(),
            Self::Flat => History::restore(saved, FlatCube::SOLVED).is_ok(),
        }
    }
}

impl fmt::Display for PuzzleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wca(PuzzleId::Cube(Size::THREE)) => write!(f, "cube"),
            Self::Wca(PuzzleId::Cube(size)) => write!(f, "cube {size}"),
            Self::Wca(puzzle) => f.write_str(&puzzle.name()),
            Self::Flat => write!(f, "flat"),
        }
    }
}

/// The whole of the game that was saved last, if any was.
#[cfg(feature = "bench")]
pub fn load_game(path: &Path) -> Result<Option<SavedGame>, StoreError> {
    load_short_game(path, u32::MAX)
}

/// The game that was saved last, without its histories if they have more than so many steps.
pub fn load_short_game(path: &Path, most_steps: u32) -> Result<Option<SavedGame>, StoreError> {
    let load = || {
        // A reader meets a lock only while another window opens or closes the file.
        let Some(connection) = database::open_to_read(path, Duration::from_millis(250))? else {
            return Ok(None);
        };
        let snapshot = connection.unchecked_transaction()?;
        read(&snapshot, most_steps)
    };
    load().map_err(|cause: StoreFault| cause.at(path))
}

impl GameWriter {
    pub const fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub fn apply(&mut self, changes: GameChanges) {
        if let Some(loaded) = changes.loaded {
            self.game = *loaded;
        }
        let game = &mut self.game;
        for (puzzle, changes) in changes.histories {
            let saved = game.histories.entry(puzzle).or_default();
            self.is_played |= !saved.records().is_empty() || changes.records.len() > 1;
            let shared = game.shared.entry(puzzle).or_default();
            *shared = saved.apply(changes).min(*shared);
            self.is_changed = true;
        }
        self.is_changed |= game.hold != Some(changes.hold)
            || game.tab != changes.tab
            || game.bookmark != changes.bookmark;
        (game.hold, game.bookmark) = (Some(changes.hold), changes.bookmark);
        changes.tab.clone_into(&mut game.tab);
    }

    /// Makes the stored game this one, and gives the revision for [`written`](Self::written).
    pub fn write(&self, connection: &Connection) -> Result<i64, StoreFault> {
        let game = &self.game;
        let stored: Option<i64> = connection
            .query_one("SELECT revision FROM game", [], |row| row.get(0))
            .optional()?;
        let foreign = stored.filter(|_| stored != game.revision);
        if let Some(revision) = foreign.filter(|_| !self.is_played) {
            connection.execute("UPDATE game SET tab = ?", [&game.tab])?;
            // No stored game has this revision, so the next write compares the records.
            return Ok(!revision);
        }
        for (&puzzle, saved) in &game.histories {
            let shared = match (stored, game.shared.get(&puzzle)) {
                (None, _) => 0,
                (_, Some(&shared)) if foreign.is_none() && shared > 0 => shared,
                (Some(revision), _) => reusable_records(connection, puzzle, saved, revision)?,
            };
            write_history(connection, &puzzle.to_string(), saved, shared)?;
        }
        let hold = game.hold.map(|hold| hold.to_string());
        Ok(connection.query_one(
            "REPLACE INTO game VALUES (1, random(), ?, ?, ?) RETURNING revision",
            params![hold, game.tab, game.bookmark],
            |row| row.get(0),
        )?)
    }

    /// Notes that the write has been committed.
    pub fn written(&mut self, revision: i64) {
        let game = &mut self.game;
        game.revision = Some(revision);
        let lengths = game
            .histories
            .iter()
            .map(|(&puzzle, saved)| (puzzle, saved.records().len()));
        game.shared = lengths.collect();
        (self.is_changed, self.is_played) = (false, false);
    }
}

/// How many stored records are the same as the first of `own`, and need not be written again. A
/// stored history that cannot be restored is renamed, so that it is not overwritten.
fn reusable_records(
    connection: &Connection,
    puzzle: PuzzleName,
    own: &Saved,
    revision: i64,
) -> Result<usize, StoreFault> {
    let name = puzzle.to_string();
    let stored = read_history(connection, &name)?;
    let pairs = stored.records().iter().zip(own.records());
    let common = pairs.take_while(|(stored, own)| stored == own).count();
    if common == stored.records().len() || puzzle.can_restore(&stored) {
        return Ok(common);
    }
    for table in ["histories", "records"] {
        connection.execute(
            &format!("UPDATE {table} SET puzzle = ? WHERE puzzle = ?"),
            [&format!("{name}, unreadable, {revision:x}"), &name],
        )?;
    }
    Ok(0)
}

fn read(connection: &Connection, most_steps: u32) -> Result<Option<SavedGame>, StoreFault> {
    let row: Option<(i64, Option<String>, String, String, f64)> = connection
        .query_one(
            "SELECT revision, hold, tab, bookmark, (SELECT total(tip) FROM histories) FROM game",
            [],
            |row| row.try_into(),
        )
        .optional()?;
    let Some((revision, hold, tab, bookmark, steps)) = row else {
        return Ok(None);
    };
    let mut game = SavedGame {
        is_partial: steps > most_steps.into(),
        hold: hold.and_then(|hold| hold.parse().ok()),
        tab,
        bookmark,
        revision: Some(revision),
        ..SavedGame::default()
    };
    if !game.is_partial {
        for puzzle in PuzzleId::all()
            .map(PuzzleName::Wca)
            .chain([PuzzleName::Flat])
        {
            let saved = read_history(connection, &puzzle.to_string())?;
            if !saved.records().is_empty() {
                game.shared.insert(puzzle, saved.records().len());
                game.histories.insert(puzzle, saved);
            }
        }
    }
    Ok(Some(game))
}

fn read_history(connection: &Connection, puzzle: &str) -> rusqlite::Result<Saved> {
    let place = connection
        .prepare_cached("SELECT tip, cursor, aside FROM histories WHERE puzzle = ?")?
        .query_one([puzzle], |row| {
            let (tip, cursor, aside) = row.try_into()?;
            Ok(Place { tip, cursor, aside })
        })
        .optional()?;
    let mut query = connection.prepare_cached(
        "SELECT kind, parent, opens_entry, aside, position, moves, comment
         FROM records WHERE puzzle = ? ORDER BY number",
    )?;
    let records = query.query_map([puzzle], |row| {
        let (kind, parent, opens_entry, aside, position, moves, comment) = row.try_into()?;
        Ok(Record {
            kind,
            parent,
            opens_entry,
            aside,
            position,
            moves,
            comment,
        })
    })?;
    let mut saved = Saved::default();
    for record in records {
        saved.add_stored(record?);
    }
    saved.place = place.unwrap_or_default();
    Ok(saved)
}

/// Writes a history whose first `shared` records are already stored.
fn write_history(
    connection: &Connection,
    puzzle: &str,
    saved: &Saved,
    shared: usize,
) -> rusqlite::Result<()> {
    connection
        .prepare_cached("DELETE FROM records WHERE puzzle = ? AND number >= ?")?
        .execute(params![puzzle, shared as i64])?;
    let mut insert =
        connection.prepare_cached("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    for (number, record) in (shared as i64..).zip(&saved.records()[shared..]) {
        insert.execute(params![
            puzzle,
            number,
            record.kind,
            record.parent,
            record.opens_entry,
            record.aside,
            record.position,
            record.moves,
            record.comment,
        ])?;
    }
    let Place { tip, cursor, aside } = saved.place;
    connection
        .prepare_cached("REPLACE INTO histories VALUES (?, ?, ?, ?)")?
        .execute(params![puzzle, tip, cursor, aside])?;
    Ok(())
}
