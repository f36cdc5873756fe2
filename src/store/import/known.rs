//! Which solves of a file are already stored.
//!
//! A solve is known by its date and its raw time. Without a date its scramble takes the date's
//! place, and without either it is known only within its own session.

use std::ops::Range;

use rusqlite::Connection;

use super::{Staged, fingerprint};

/// The [`id`] of a solve that has neither a date nor a scramble.
const NO_ID: i64 = 0;
/// A solve that so many sessions hold says nothing about which of them a file continues.
const MAX_SESSIONS_WITH_SOLVE: usize = 16;

/// The stored solves, deleted ones too, in order of id and time.
pub struct Known(Vec<KnownSolve>);

/// The solves of one session that have the same id and time.
struct KnownSolve {
    id: i64,
    ms: u32,
    session: i64,
    /// How many have yet to be paired with a solve of the file.
    unpaired: u32,
}

/// What two solves must share, beside their id, to count as one. The strictest rule is tried first.
#[derive(Clone, Copy)]
pub enum MatchRule {
    Session,
    Time,
    /// One of the two came by a CSV, which cuts times to hundredths and has only local dates.
    Csv,
}

impl MatchRule {
    pub const ALL: [Self; 3] = [Self::Session, Self::Time, Self::Csv];
}

impl Known {
    pub fn load(connection: &Connection) -> rusqlite::Result<Self> {
        let mut query = connection.prepare(
            "SELECT date, iif(date = 0, scramble, ''), session, ms, original_ms FROM solves",
        )?;
        let (mut rows, mut all) = (query.query([])?, Vec::new());
        while let Some(row) = rows.next()? {
            let id = id(row.get(0)?, fingerprint(row.get_ref(1)?.as_str()?));
            let session = row.get(2)?;
            for ms in [row.get(3)?, row.get::<_, Option<u32>>(4)?]
                .into_iter()
                .flatten()
            {
                all.push(KnownSolve {
                    id,
                    ms,
                    session,
                    unpaired: 1,
                });
            }
        }
        let key = |known: &KnownSolve| (known.id, known.ms, known.session);
        all.sort_unstable_by_key(key);
        all.dedup_by(|next, kept| {
            let is_duplicate = key(next) == key(kept);
            kept.unpaired += u32::from(is_duplicate);
            is_duplicate
        });
        Ok(Self(all))
    }

    /// The sessions that hold this solve.
    pub fn sessions_with(&self, solve: &Staged) -> impl Iterator<Item = i64> {
        ids(solve)
            .filter(|&id| id != NO_ID)
            .map(|id| &self.0[self.near(id, solve.ms)])
            .filter(|near| near.len() <= MAX_SESSIONS_WITH_SOLVE)
            .flatten()
            .filter(|it| could_be_cut(it.ms, solve.ms))
            .map(|it| it.session)
    }

    /// Pairs a solve with a stored one, if one is left. `destinations` are the stored sessions that
    /// the solve's own session continues.
    pub fn pair(
        &mut self,
        solve: &Staged,
        destinations: [Option<i64>; 2],
        rule: MatchRule,
    ) -> bool {
        let rounded = Staged {
            ms: solve.ms + 1,
            ..*solve
        };
        self.pair_exactly(solve, destinations, rule)
            || solve.is_cut && self.pair_exactly(&rounded, destinations, rule)
    }

    fn pair_exactly(
        &mut self,
        solve: &Staged,
        destinations: [Option<i64>; 2],
        rule: MatchRule,
    ) -> bool {
        let is_match = |known: &KnownSolve| {
            let is_in_destination = destinations.contains(&Some(known.session));
            (is_in_destination || known.id != NO_ID)
                && match rule {
                    MatchRule::Session => known.ms == solve.ms && is_in_destination,
                    MatchRule::Time => known.ms == solve.ms,
                    MatchRule::Csv => could_be_cut(known.ms, solve.ms),
                }
        };
        let readings = if matches!(rule, MatchRule::Csv) { 2 } else { 1 };
        ids(solve).take(readings).any(|id| {
            let near = self.near(id, solve.ms);
            let found = self.0[near]
                .iter_mut()
                .find(|it| it.unpaired > 0 && is_match(it));
            found.map(|known| known.unpaired -= 1).is_some()
        })
    }

    /// The indices of the solves that have this id, and a time in the same hundredth.
    fn near(&self, id: i64, ms: u32) -> Range<usize> {
        let key = |known: &KnownSolve| (known.id, known.ms / 10);
        let start = self.0.partition_point(|known| key(known) < (id, ms / 10));
        start..self.0.partition_point(|known| key(known) <= (id, ms / 10))
    }
}

/// Identifies a solve by its date. Without one, the scramble's hash is used, made negative so that
/// it cannot equal a date.
fn id(date: i64, scramble: u32) -> i64 {
    if date == 0 {
        -i64::from(scramble)
    } else {
        date
    }
}

/// The solve's id, and a second one if its date is in the hour that daylight saving repeats.
fn ids(solve: &Staged) -> impl Iterator<Item = i64> + use<> {
    let other = (solve.other_offset != 0).then(|| solve.date + i64::from(solve.other_offset));
    [id(solve.date, solve.scramble)].into_iter().chain(other)
}

/// Whether two times in the same hundredth are equal, or could be once a CSV has cut one of them.
const fn could_be_cut(one: u32, other: u32) -> bool {
    one == other || one.is_multiple_of(10) || other.is_multiple_of(10)
}
