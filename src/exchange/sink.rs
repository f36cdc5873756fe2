//! Where the readers of every format put their solves.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Read};
use std::rc::Rc;

use anyhow::Result;

use super::limits;
use crate::scramble::Event;
use crate::store::{Incoming, Setup, Staged, Staging};
use crate::timing::{Solve, event_code};

pub struct ImportSink<'a> {
    staging: &'a mut Staging,
    solves: usize,
    bytes_since_solve: Rc<Cell<usize>>,
    /// What the format lacks, if the user may not know.
    pub warning: Option<String>,
}

/// A reader that fails once too much has been read without a solve.
pub struct LimitedReader<R> {
    source: R,
    bytes_since_solve: Rc<Cell<usize>>,
}

/// The sessions of a file whose rows name them, in order of first appearance.
#[derive(Default)]
pub struct SessionGroups {
    places: HashMap<[String; 2], usize>,
    pub sessions: Vec<Incoming>,
}

impl<'a> ImportSink<'a> {
    pub fn new(staging: &'a mut Staging) -> Self {
        Self {
            staging,
            solves: 0,
            bytes_since_solve: Rc::default(),
            warning: None,
        }
    }

    pub fn limited<R>(&self, source: R) -> LimitedReader<R> {
        LimitedReader {
            source,
            bytes_since_solve: Rc::clone(&self.bytes_since_solve),
        }
    }

    pub fn add(&mut self, solve: &Solve) -> Result<Staged> {
        self.note_progress();
        self.solves += 1;
        limits::check_solve(solve, self.solves)?;
        Ok(self.staging.add(solve)?)
    }

    /// Notes that the end of a solve has been reached, even if it is not added.
    pub fn note_progress(&self) {
        self.bytes_since_solve.set(0);
    }
}

impl<R: Read> Read for LimitedReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.bytes_since_solve.update(|bytes| bytes + count);
        limits::check_bytes_without_solve(self.bytes_since_solve.get())
            .map_err(io::Error::other)?;
        Ok(count)
    }
}

impl SessionGroups {
    /// The index of the session for `key`, which `make` makes if it is new.
    pub fn index(&mut self, key: [String; 2], make: impl FnOnce() -> Incoming) -> Result<usize> {
        limits::check_name(key[0].len() + key[1].len())?;
        let index = *self.places.entry(key).or_insert_with(|| {
            self.sessions.push(make());
            self.sessions.len() - 1
        });
        limits::check_session_count(self.sessions.len())?;
        Ok(index)
    }
}

/// The event that a timer other than csTimer means by its name for a puzzle.
pub fn event_of(puzzle: &str) -> Option<Event> {
    Event::from_id(match puzzle {
        "pyra" => "pyram",
        "mega" => "minx",
        "333bld" | "333bl" => "333bf",
        "444bld" => "444bf",
        "555bld" => "555bf",
        "333fmc" => "333fm",
        "333mbld" => "333mbf",
        id => id,
    })
}

/// A session of that puzzle. One that the WCA does not hold keeps its name as its code.
pub fn session_of(name: String, puzzle: &str) -> Incoming {
    let event = event_of(puzzle).map_or_else(|| Some(puzzle.to_owned()), event_code);
    Incoming {
        name,
        setup: Some(Setup {
            event,
            options: None,
        }),
        ..Incoming::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_on_one_solve_and_not_on_the_file() {
        let mut staging = Staging::new().unwrap();
        let mut sink = ImportSink::new(&mut staging);
        let mut endless = sink.limited(io::repeat(b' '));
        let mut block = vec![0; limits::MAX_BYTES_WITHOUT_SOLVE / 256];
        let mut read = |blocks| (0..blocks).try_for_each(|_| endless.read_exact(&mut block));
        assert!(read(200).is_ok());
        sink.add(&Solve::default()).unwrap();
        assert!(read(200).is_ok());
        assert!(read(200).is_err());
    }
}
