//! The bests of each event, over all its sessions.

use super::Logbook;
use crate::scramble::Event;
use crate::timing::{Bests, Kind, Measure, Session};

pub struct EventBests {
    /// The session with the best single, but with the solves and the last date of them all.
    pub session: Session,
    pub bests: Bests,
}

impl Logbook {
    /// In the WCA's order, with real puzzles first. Call [`fetch_bests`](Self::fetch_bests) before.
    pub fn event_bests(&self) -> Vec<EventBests> {
        let order = |it: &&Session| {
            let place = Event::ALL
                .iter()
                .position(|&event| Some(event) == it.wca_event());
            (
                it.kind == Kind::Virtual,
                place.unwrap_or(usize::MAX),
                it.event_id().to_owned(),
            )
        };
        let mut sessions = Vec::from_iter(self.sessions.iter().filter(|it| it.solves > 0));
        sessions.sort_by_cached_key(order);
        let of_event = |sessions: &[&Session]| {
            let single = |it: &&&Session| self.bests(it.key).get(Measure::Single);
            let holder = sessions
                .iter()
                .min_by_key(|it| (single(it).is_none(), single(it)))?;
            let session = Session {
                solves: sessions.iter().map(|it| it.solves).sum(),
                last_date: sessions.iter().map(|it| it.last_date).max()?,
                ..(*holder).clone()
            };
            let all = sessions.iter().map(|it| self.bests(it.key));
            let bests = Bests::best_of(all, session.rules(self.precision));
            Some(EventBests { session, bests })
        };
        sessions
            .chunk_by(|a, b| order(a) == order(b))
            .filter_map(of_event)
            .collect()
    }
}
