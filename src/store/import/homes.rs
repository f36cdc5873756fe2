//! Which stored session each session of a file continues.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use super::Incoming;
use super::known::Known;
use crate::store::StoredSession;
use crate::timing::Kind;

#[derive(Clone, Copy, Debug, Default)]
pub struct Home {
    /// The id of the stored session that it was, which may since have been deleted or merged.
    pub former: Option<i64>,
    /// The id of the session that takes its new solves, unless one has to be made.
    pub present: Option<i64>,
}

/// A name, with the event and the kind where those are known.
type Description<'a> = (&'a str, Option<Option<&'a str>>, Option<Kind>);

/// A session continues the one with most of its solves, whatever either is called now, or else one
/// of its name. No two continue the same.
pub fn homes(incoming: &[Incoming], stored: &[StoredSession], known: &Known) -> Vec<Home> {
    let by_id: HashMap<i64, &StoredSession> = stored.iter().map(|it| (it.id, it)).collect();
    let mut claims = Vec::new();
    for (index, session) in incoming.iter().enumerate() {
        let mut shared: BTreeMap<i64, usize> = BTreeMap::new();
        for id in session.solves.iter().flat_map(|it| known.sessions_with(it)) {
            *shared.entry(id).or_default() += 1;
        }
        let own = description(session);
        claims.extend(shared.into_iter().map(|(id, shared)| {
            let is_namesake = by_id
                .get(&id)
                .is_some_and(|it| descriptions(it).any(|it| it == own));
            (Reverse((shared, is_namesake)), index, id)
        }));
    }
    claims.sort_unstable();

    let mut formers: Vec<Option<i64>> = incoming.iter().map(|session| session.target).collect();
    let mut taken = HashSet::new();
    for (_, index, id) in claims {
        if formers[index].is_none() && taken.insert(id) {
            formers[index] = Some(id);
        }
    }

    let mut namesakes: HashMap<Description, VecDeque<i64>> = HashMap::new();
    let (deleted, live): (Vec<_>, Vec<_>) = stored.iter().partition(|it| it.is_deleted);
    for candidate in live.into_iter().chain(deleted) {
        for description in descriptions(candidate) {
            namesakes
                .entry(description)
                .or_default()
                .push_back(candidate.id);
        }
    }
    let mut next_namesake = |session| {
        let queue = namesakes.get_mut(&description(session))?;
        std::iter::from_fn(|| queue.pop_front()).find(|&id| taken.insert(id))
    };
    for (former, session) in formers.iter_mut().zip(incoming) {
        *former = former.or_else(|| next_namesake(session));
    }

    // What is new for a merged session follows its solves. A deleted one gets a successor.
    let surviving = |id: i64| {
        let chain = std::iter::successors(by_id.get(&id), |it| by_id.get(&it.merged_into?));
        chain
            .take(stored.len())
            .find(|it| !it.is_deleted)
            .map(|it| it.id)
    };
    let home = |(former, session): (Option<i64>, _)| Home {
        former,
        present: former.and_then(|id| surviving(id).or_else(|| surviving(next_namesake(session)?))),
    };
    formers.into_iter().zip(incoming).map(home).collect()
}

fn description(session: &Incoming) -> Description<'_> {
    let event = session.setup.as_ref().map(|setup| setup.event.as_deref());
    let has_kind = event.is_some() && !session.solves.is_empty();
    (&session.name, event, has_kind.then(|| session.kind()))
}

/// Every description that the stored session answers to.
fn descriptions(stored: &StoredSession) -> impl Iterator<Item = Description<'_>> {
    let (event, kind) = (
        Some(stored.session.event.as_deref()),
        Some(stored.session.kind),
    );
    let names = [&*stored.session.name]
        .into_iter()
        .chain(stored.imported_name.as_deref());
    names.flat_map(move |name| [(name, None, None), (name, event, None), (name, event, kind)])
}
