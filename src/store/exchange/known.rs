//! Which solves of a file are already stored. A solve is known by its date and its raw time.

use std::ops::Range;

use rusqlite::Connection;

use crate::timing::Solve;

/// The stored solves, deleted ones too, in order of date and time.
pub struct Known(Vec<Twins>);

/// The solves of one session that have the same date and time.
struct Twins {
    date: i64,
    ms: u32,
    session: i64,
    /// How many have yet to be paired with a solve of the file.
    unpaired: u32,
}

/// What two solves must share, beside their date, to pair up. The closest are paired first.
#[derive(Clone, Copy)]
pub enum Likeness {
    Session,
    Time,
    /// One of the two came by a CSV, which cuts times to hundredths.
    Hundredths,
}

impl Likeness {
    pub const ALL: [Self; 3] = [Self::Session, Self::Time, Self::Hundredths];
}

impl Known {
    pub fn load(connection: &Connection) -> rusqlite::Result<Self> {
        let mut all: Vec<Twins> = connection
            .prepare("SELECT date, ms, session FROM solves")?
            .query_map([], |row| {
                let (date, ms, session) = row.try_into()?;
                Ok(Twins {
                    date,
                    ms,
                    session,
                    unpaired: 1,
                })
            })?
            .collect::<Result<_, _>>()?;
        let key = |twins: &Twins| (twins.date, twins.ms, twins.session);
        all.sort_unstable_by_key(key);
        all.dedup_by(|next, kept| {
            let is_twin = key(next) == key(kept);
            kept.unpaired += u32::from(is_twin);
            is_twin
        });
        Ok(Self(all))
    }

    /// The sessions that hold this solve.
    pub fn sessions_with(&self, solve: &Solve) -> impl Iterator<Item = i64> {
        let near = self.0[self.near(solve)].iter();
        near.filter(|it| could_be_cut(it.ms, solve.ms))
            .map(|it| it.session)
    }

    /// Pairs a solve that is bound for `session` with a stored one, if one is left.
    pub fn pair(&mut self, solve: &Solve, session: Option<i64>, likeness: Likeness) -> bool {
        let is_alike = |twins: &Twins| match likeness {
            Likeness::Session => twins.ms == solve.ms && Some(twins.session) == session,
            Likeness::Time => twins.ms == solve.ms,
            Likeness::Hundredths => could_be_cut(twins.ms, solve.ms),
        };
        let near = self.near(solve);
        let found = self.0[near]
            .iter_mut()
            .find(|it| it.unpaired > 0 && is_alike(it));
        found.map(|twins| twins.unpaired -= 1).is_some()
    }

    /// Where the solves of the same date and hundredth stand.
    fn near(&self, solve: &Solve) -> Range<usize> {
        let key = |twins: &Twins| (twins.date, twins.ms / 10);
        let wanted = (solve.date, solve.ms / 10);
        let start = self.0.partition_point(|twins| key(twins) < wanted);
        start
            ..start
                + self.0[start..]
                    .iter()
                    .take_while(|it| key(it) == wanted)
                    .count()
    }
}

/// Whether two times within one hundredth could be the same reading.
const fn could_be_cut(one: u32, other: u32) -> bool {
    one == other || one.is_multiple_of(10) || other.is_multiple_of(10)
}
