//! Which solves of a file are already stored.
//!
//! A solve is known by its raw time, together with its date or its scramble. Each stored solve
//! stands for at most one of the file, so that two equal solves in a file are both kept.

use std::collections::HashSet;

use rusqlite::Connection;

use super::destinations::Destination;
use super::{Incoming, Staged, fingerprint};

/// A solve that so many sessions hold says nothing about which of them a file continues.
const MAX_SESSIONS_WITH_SOLVE: usize = 16;
/// Time zones differ by quarters of an hour, and by at most so many seconds.
const FURTHEST_ZONE: u64 = 26 * 3600;

/// The stored solves that the file may have, deleted ones too, in order of [`Facts::id`] and time.
pub struct Known(Vec<Facts>);

#[derive(Clone, Copy)]
struct Facts {
    date: i64,
    /// The id of the stored session that holds it, or that its own session continues.
    session: Option<i64>,
    ms: u32,
    scramble: u32,
}

/// What two solves must share beside their time, or `None` for a solve that lacks it.
type Fingerprint = fn(&Facts) -> Option<(i64, Option<i64>)>;

/// The surest comes first.
const MARKS: [Fingerprint; 4] = [
    |solve| Some((solve.id(), Some(solve.session?))),
    |solve| (solve.id() != 0).then(|| (solve.id(), None)),
    |solve| (solve.scramble != 0).then(|| (solve.scramble.into(), None)),
    // A spreadsheet drops the seconds.
    |solve| solve.is_only_dated().then_some((solve.date / 60, None)),
];
/// With its seconds, a date is telling enough for a solve whose session has been renamed.
const IN_ANOTHER_ZONE: [Fingerprint; 2] = [
    |solve| {
        solve
            .is_only_dated()
            .then_some((solve.date / 60 % 15, Some(solve.session?)))
    },
    |solve| (solve.is_only_dated() && solve.date % 60 != 0).then_some((solve.date % 900, None)),
];

impl Facts {
    const fn of(solve: &Staged, session: Option<i64>) -> Self {
        Self {
            date: solve.date,
            session,
            ms: solve.ms,
            scramble: solve.scramble,
        }
    }

    /// The date. Without one it is the scramble's hash, made negative so that it equals no date.
    fn id(&self) -> i64 {
        match self.date {
            0 => -i64::from(self.scramble),
            date => date,
        }
    }

    const fn is_only_dated(&self) -> bool {
        self.date != 0 && self.scramble == 0
    }
}

impl Known {
    pub fn load(connection: &Connection, incoming: &[Incoming]) -> rusqlite::Result<Self> {
        let solves = incoming.iter().flat_map(|session| &session.solves);
        let hundredths: HashSet<u32> = solves.map(|solve| solve.ms / 10).collect();
        let mut query =
            connection.prepare("SELECT date, session, scramble, ms, original_ms FROM solves")?;
        let (mut rows, mut all) = (query.query([])?, Vec::new());
        while let Some(row) = rows.next()? {
            let times: [Option<u32>; 2] = [row.get(3)?, row.get(4)?];
            for ms in times
                .into_iter()
                .flatten()
                .filter(|ms| hundredths.contains(&(ms / 10)))
            {
                let scramble = fingerprint(row.get_ref(2)?.as_str()?);
                all.push(Facts {
                    date: row.get(0)?,
                    session: row.get(1)?,
                    ms,
                    scramble,
                });
            }
        }
        all.sort_unstable_by_key(|solve| (solve.id(), solve.ms));
        Ok(Self(all))
    }

    /// The sessions that hold this solve.
    pub fn sessions_with(&self, solve: &Staged) -> impl Iterator<Item = i64> {
        let (id, ms) = (Facts::of(solve, None).id(), solve.ms);
        let key = |known: &Facts| (known.id(), known.ms / 10);
        let later = &self.0[self.0.partition_point(|known| key(known) < (id, ms / 10))..];
        let count = later.iter().take(MAX_SESSIONS_WITH_SOLVE + 1);
        let count = count
            .take_while(|known| key(known) == (id, ms / 10))
            .count();
        let is_telling = id != 0 && count <= MAX_SESSIONS_WITH_SOLVE;
        later[..if is_telling { count } else { 0 }]
            .iter()
            .filter(move |known| known.ms == ms || known.ms % 10 == 0 || ms % 10 == 0)
            .filter_map(|known| known.session)
    }

    /// For each solve of the file in turn, whether it is new.
    pub fn find_new(self, incoming: &[Incoming], destinations: &[Destination]) -> Vec<bool> {
        let mut file = Vec::new();
        for (session, destination) in incoming.iter().zip(destinations) {
            let id = destination.holder;
            file.extend(
                session
                    .solves
                    .iter()
                    .map(|solve| Some(Facts::of(solve, id))),
            );
        }
        let mut stored = Vec::from_iter(self.0.into_iter().map(Some));
        for mark in MARKS {
            take_pairs(&mut file, &mut stored, mark, u64::MAX);
        }
        // Without a scramble, one such pair may be chance. Pairs for most that are left are not.
        let left = |solves: &[Option<Facts>]| {
            solves
                .iter()
                .flatten()
                .filter(|solve| solve.is_only_dated())
                .count()
        };
        let mut shifted = file.clone();
        for mark in IN_ANOTHER_ZONE {
            take_pairs(&mut shifted, &mut stored, mark, FURTHEST_ZONE);
        }
        let file = if 2 * left(&shifted) < left(&file) {
            shifted
        } else {
            file
        };
        file.iter().map(Option::is_some).collect()
    }
}

/// Takes out of both lists the pairs with the same time and mark, and dates at most `apart`.
fn take_pairs(
    file: &mut [Option<Facts>],
    stored: &mut [Option<Facts>],
    mark: Fingerprint,
    apart: u64,
) {
    // A CSV may have cut the file's times to hundredths, or the stored ones.
    for units in [[1, 1], [1, 10], [10, 1]] {
        let sorted = |solves: &[Option<Facts>], unit: u32| {
            let keyed = solves.iter().zip(0_u32..).filter_map(|(solve, at)| {
                let solve = solve.as_ref()?;
                Some(((mark(solve)?, solve.ms - solve.ms % unit), solve.date, at))
            });
            let mut keyed = Vec::from_iter(keyed);
            keyed.sort_unstable();
            keyed.into_iter().peekable()
        };
        let mut others = sorted(stored, units[1]);
        if others.peek().is_none() || file.iter().all(Option::is_none) {
            return;
        }
        for (key, date, at) in sorted(file, units[0]) {
            let earliest = (key, date.saturating_sub_unsigned(apart));
            while others
                .next_if(|other| (other.0, other.1) < earliest)
                .is_some()
            {}
            let partner = others.next_if(|other| other.0 == key && other.1.abs_diff(date) <= apart);
            if let Some((.., other)) = partner {
                (file[at as usize], stored[other as usize]) = (None, None);
            }
        }
    }
}
