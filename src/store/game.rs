//! The game in progress: both puzzles with their histories.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, params};

use super::database;
use super::error::{Fault, StoreError};
use crate::history::{Changes, History, Place, Record, Saved};
use crate::puzzle::{Cube, FlatCube, Hold};

const PUZZLES: [&str; 2] = ["cube", "flat"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub cube: Saved,
    pub flat: Saved,
    pub hold: Option<Hold>,
    pub tab: String,
}

/// What has happened to the game since it was loaded or last handed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameChanges {
    pub cube: Option<Changes>,
    pub flat: Option<Changes>,
    pub hold: Hold,
    pub tab: &'static str,
}

/// The game that was saved last, if any was.
pub fn load_game(path: &Path) -> Result<Option<Game>, StoreError> {
    let load = || {
        // A reader meets a lock only while another window opens or closes the file.
        let Some(connection) = database::open_to_read(path, Duration::from_millis(250))? else {
            return Ok(None);
        };
        let snapshot = connection.unchecked_transaction()?;
        read(&snapshot)
    };
    load().map_err(|fault: Fault| fault.at(path))
}

/// This window's game, and how much of it the file holds. All of it is kept, because another
/// window may replace the stored game at any time.
pub struct Mirror {
    game: Game,
    /// The stored game's revision when it was last this window's.
    revision: Option<i64>,
    /// How many records of each history that revision shares with `game`.
    shared: [usize; 2],
    is_changed: bool,
    /// Whether a history has changed since the last write. Only that may replace a stored game.
    is_played: bool,
}

impl Mirror {
    pub fn new(loaded: Option<Game>) -> Self {
        Self {
            game: loaded.unwrap_or_default(),
            revision: None,
            shared: [0; 2],
            is_changed: false,
            is_played: false,
        }
    }

    pub const fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub fn apply(&mut self, changes: GameChanges) {
        let game = &mut self.game;
        let histories = [
            (&mut game.cube, changes.cube),
            (&mut game.flat, changes.flat),
        ];
        for ((saved, changes), shared) in histories.into_iter().zip(&mut self.shared) {
            if let Some(changes) = changes {
                self.is_played |= !saved.records.is_empty() || changes.records.len() > 1;
                *shared = changes.keep.min(*shared);
                saved.records.truncate(changes.keep);
                saved.records.extend(changes.records);
                saved.place = changes.place;
                self.is_changed = true;
            }
        }
        self.is_changed |= game.hold != Some(changes.hold) || game.tab != changes.tab;
        game.hold = Some(changes.hold);
        changes.tab.clone_into(&mut game.tab);
    }

    /// Makes the stored game this one, and gives the revision for [`written`](Self::written).
    pub fn write(&self, connection: &Connection) -> Result<i64, Fault> {
        let stored: Option<i64> = connection
            .query_one("SELECT revision FROM game", [], |row| row.get(0))
            .optional()?;
        let shared = match stored {
            None => [0; 2],
            Some(_) if stored == self.revision => self.shared,
            Some(revision) if !self.is_played => {
                connection.execute("UPDATE game SET tab = ?", [&self.game.tab])?;
                // No stored game has this revision, so the next write compares the records.
                return Ok(!revision);
            }
            Some(revision) => self.take_over(connection, revision)?,
        };
        for ((puzzle, saved), shared) in PUZZLES.into_iter().zip(self.game.histories()).zip(shared)
        {
            write_history(connection, puzzle, saved, shared)?;
        }
        let hold = self.game.hold.map(|hold| hold.to_string());
        Ok(connection.query_one(
            "REPLACE INTO game VALUES (1, random(), ?, ?) RETURNING revision",
            params![hold, self.game.tab],
            |row| row.get(0),
        )?)
    }

    /// Notes that the write has been committed.
    pub fn written(&mut self, revision: i64) {
        self.revision = Some(revision);
        self.shared = self.game.histories().map(|saved| saved.records.len());
        (self.is_changed, self.is_played) = (false, false);
    }

    /// How many records of each history can stay of a game that another run stored. A history
    /// that makes no sense is kept under another name, so that it is not overwritten.
    fn take_over(&self, connection: &Connection, revision: i64) -> Result<[usize; 2], Fault> {
        let makes_sense: [fn(&Saved) -> bool; 2] = [
            |saved| History::<Cube>::from_saved(saved).is_ok(),
            |saved| History::<FlatCube>::from_saved(saved).is_ok(),
        ];
        let mut shared = [0; 2];
        for (index, puzzle) in PUZZLES.into_iter().enumerate() {
            let stored = read_history(connection, puzzle)?;
            let pairs = stored
                .records
                .iter()
                .zip(&self.game.histories()[index].records);
            let common = pairs.take_while(|(stored, own)| stored == own).count();
            if common == stored.records.len() || makes_sense[index](&stored) {
                shared[index] = common;
                continue;
            }
            for table in ["histories", "records"] {
                connection.execute(
                    &format!("UPDATE {table} SET puzzle = ? WHERE puzzle = ?"),
                    [&format!("{puzzle}, unreadable, {revision:x}"), puzzle],
                )?;
            }
        }
        Ok(shared)
    }
}

impl Game {
    const fn histories(&self) -> [&Saved; 2] {
        [&self.cube, &self.flat]
    }
}

fn read(connection: &Connection) -> Result<Option<Game>, Fault> {
    let settings: Option<(Option<String>, String)> = connection
        .query_one("SELECT hold, tab FROM game", [], |row| row.try_into())
        .optional()?;
    let Some((hold, tab)) = settings else {
        return Ok(None);
    };
    Ok(Some(Game {
        cube: read_history(connection, PUZZLES[0])?,
        flat: read_history(connection, PUZZLES[1])?,
        hold: hold.and_then(|hold| hold.parse().ok()),
        tab,
    }))
}

fn read_history(connection: &Connection, puzzle: &str) -> rusqlite::Result<Saved> {
    let place = connection
        .prepare_cached("SELECT tip, cursor, aside FROM histories WHERE puzzle = ?")?
        .query_one([puzzle], |row| {
            let (tip, cursor, aside) = row.try_into()?;
            Ok(Place { tip, cursor, aside })
        })
        .optional()?;
    let records = connection
        .prepare_cached(
            "SELECT kind, parent, opens_entry, aside, position, moves, comment
             FROM records WHERE puzzle = ? ORDER BY number",
        )?
        .query_map([puzzle], |row| {
            Ok(Record {
                kind: row.get(0)?,
                parent: row.get(1)?,
                opens_entry: row.get(2)?,
                aside: row.get(3)?,
                position: row.get(4)?,
                moves: row.get(5)?,
                comment: row.get(6)?,
            })
        })?
        .collect::<Result<_, _>>()?;
    Ok(Saved {
        records,
        place: place.unwrap_or_default(),
    })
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
    for (number, record) in (shared as i64..).zip(&saved.records[shared..]) {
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
