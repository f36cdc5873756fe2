//! Which solves of a file are already stored.
//!
//! A solve is known by its date and its raw time. Without a date its scramble takes the date's
//! place, and without either it is known only within its own session.

use std::ops::Range;

use rusqlite::Connection;

use super::{Staged, fingerprint};

/// What stands for the date of a solve that has neither a date nor a scramble.
const NO_MARK: i64 = 0;
/// A solve that so many sessions hold says nothing about which of them a file continues.
const MOST_HOLDERS: usize = 16;

/// The stored solves, deleted ones too, in order of mark and time.
pub struct Known(Vec<Twins>);

/// The solves of one session that have the same mark and time.
struct Twins {
    mark: i64,
    ms: u32,
    session: i64,
    /// How many have yet to be paired with a solve of the file.
    unpaired: u32,
}

/// What two solves must share, beside their mark, to pair up. The closest are paired first.
#[derive(Clone, Copy)]
pub enum Likeness {
    Session,
    Time,
    /// One of the two came by a CSV, which cuts times to hundredths and has only local dates.
    Csv,
}

impl Likeness {
    pub const ALL: [Self; 3] = [Self::Session, Self::Time, Self::Csv];
}

impl Known {
    pub fn load(connection: &Connection) -> rusqlite::Result<Self> {
        let mut query = connection.prepare(
            "SELECT date, iif(date = 0, scramble, ''), session, ms, original_ms FROM solves",
        )?;
        let (mut rows, mut all) = (query.query([])?, Vec::new());
        while let Some(row) = rows.next()? {
            let mark = mark(row.get(0)?, fingerprint(row.get_ref(1)?.as_str()?));
            let session = row.get(2)?;
            for ms in [row.get(3)?, row.get::<_, Option<u32>>(4)?]
                .into_iter()
                .flatten()
            {
                all.push(Twins {
                    mark,
                    ms,
                    session,
                    unpaired: 1,
                });
            }
        }
        let key = |twins: &Twins| (twins.mark, twins.ms, twins.session);
        all.sort_unstable_by_key(key);
        all.dedup_by(|next, kept| {
            let is_twin = key(next) == key(kept);
            kept.unpaired += u32::from(is_twin);
            is_twin
        });
        Ok(Self(all))
    }

    /// The sessions that hold this solve.
    pub fn sessions_with(&self, solve: &Staged) -> impl Iterator<Item = i64> {
        marks(solve)
            .filter(|&mark| mark != NO_MARK)
            .map(|mark| &self.0[self.near(mark, solve.ms)])
            .filter(|near| near.len() <= MOST_HOLDERS)
            .flatten()
            .filter(|it| could_be_cut(it.ms, solve.ms))
            .map(|it| it.session)
    }

    /// Pairs a solve with a stored one, if one is left. `homes` are the sessions that its own
    /// continues.
    pub fn pair(&mut self, solve: &Staged, homes: [Option<i64>; 2], likeness: Likeness) -> bool {
        let is_alike = |twins: &Twins| {
            let is_at_home = homes.contains(&Some(twins.session));
            (is_at_home || twins.mark != NO_MARK)
                && match likeness {
                    Likeness::Session => twins.ms == solve.ms && is_at_home,
                    Likeness::Time => twins.ms == solve.ms,
                    Likeness::Csv => could_be_cut(twins.ms, solve.ms),
                }
        };
        let readings = if matches!(likeness, Likeness::Csv) {
            2
        } else {
            1
        };
        marks(solve).take(readings).any(|mark| {
            let near = self.near(mark, solve.ms);
            let found = self.0[near]
                .iter_mut()
                .find(|it| it.unpaired > 0 && is_alike(it));
            found.map(|twins| twins.unpaired -= 1).is_some()
        })
    }

    /// Where the solves of the same mark and hundredth stand.
    fn near(&self, mark: i64, ms: u32) -> Range<usize> {
        let key = |twins: &Twins| (twins.mark, twins.ms / 10);
        let start = self.0.partition_point(|twins| key(twins) < (mark, ms / 10));
        start
            ..self
                .0
                .partition_point(|twins| key(twins) <= (mark, ms / 10))
    }
}

/// The date, or else the scramble as a number that no date can be.
fn mark(date: i64, scramble: u32) -> i64 {
    if date == 0 {
        -i64::from(scramble)
    } else {
        date
    }
}

/// The mark of each reading of the solve's date, the likelier first.
fn marks(solve: &Staged) -> impl Iterator<Item = i64> + use<> {
    let other = (solve.other_offset != 0).then(|| solve.date + i64::from(solve.other_offset));
    [mark(solve.date, solve.scramble)].into_iter().chain(other)
}

/// Whether two times within one hundredth could be the same reading.
const fn could_be_cut(one: u32, other: u32) -> bool {
    one == other || one.is_multiple_of(10) || other.is_multiple_of(10)
}
