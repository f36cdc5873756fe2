//! Which stored session each session of a file continues.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use super::Incoming;
use super::known::Known;
use crate::store::StoredSession;
use crate::timing::Kind;

#[derive(Clone, Copy, Debug, Default)]
pub struct Destination {
    /// The id of the session that takes its new solves, unless one has to be made.
    pub present: Option<i64>,
    /// The id of the session that has its old solves, to which a merge may have moved them.
    pub holder: Option<i64>,
}

/// A name, with the event and the kind where those are known.
type Description<'a> = (&'a str, Option<Option<&'a str>>, Option<Kind>);

/// A session of the file continues a stored one that has some of its solves: the one of its name if
/// there is one, and otherwise the one with the most. If no solve is shared, the name decides. No two
/// sessions of the file continue the same stored one.
pub fn destinations(
    incoming: &[Incoming],
    stored: &[StoredSession],
    known: &Known,
) -> Vec<Destination> {
    let by_id: HashMap<i64, &StoredSession> = stored.iter().map(|it| (it.id, it)).collect();
    let mut merged_from: HashMap<i64, Vec<i64>> = HashMap::new();
    for source in stored {
        for target in merge_chain(&by_id, source.id).skip(1) {
            merged_from.entry(target.id).or_default().push(source.id);
        }
    }
    let mut claims = Vec::new();
    for (index, session) in incoming.iter().enumerate() {
        let mut shared: BTreeMap<i64, usize> = BTreeMap::new();
        for id in session.solves.iter().flat_map(|it| known.sessions_with(it)) {
            *shared.entry(id).or_default() += 1;
        }
        let own = description(session);
        for (holder, shared) in shared {
            // The solves may have come to their present session by a merge.
            let sources = merged_from.get(&holder).into_iter().flatten();
            claims.extend(sources.chain([&holder]).map(|&id| {
                let has_same_name = by_id
                    .get(&id)
                    .is_some_and(|it| descriptions(it).any(|it| it == own));
                (Reverse((has_same_name, shared, id == holder)), index, id)
            }));
        }
    }
    claims.sort_unstable();

    let mut formers: Vec<Option<i64>> = incoming.iter().map(|session| session.target).collect();
    let mut taken = HashSet::new();
    for (_, index, id) in claims {
        if formers[index].is_none() && taken.insert(id) {
            formers[index] = Some(id);
        }
    }

    let mut by_name: HashMap<Description, VecDeque<i64>> = HashMap::new();
    let (deleted, live): (Vec<_>, Vec<_>) = stored.iter().partition(|it| it.is_deleted);
    for candidate in live.into_iter().chain(deleted) {
        for description in descriptions(candidate) {
            by_name
                .entry(description)
                .or_default()
                .push_back(candidate.id);
        }
    }
    let mut next_of_same_name = |session| {
        let queue = by_name.get_mut(&description(session))?;
        std::iter::from_fn(|| queue.pop_front()).find(|&id| taken.insert(id))
    };
    for (former, session) in formers.iter_mut().zip(incoming) {
        *former = former.or_else(|| next_of_same_name(session));
    }

    // New solves of a merged session go where its old ones went. A deleted one is made again.
    let surviving = |id| {
        merge_chain(&by_id, id)
            .find(|it| !it.is_deleted)
            .map(|it| it.id)
    };
    let destination = |(former, session): (Option<i64>, _)| Destination {
        holder: former.and_then(|id| Some(merge_chain(&by_id, id).last()?.id)),
        present: former
            .and_then(|id| surviving(id).or_else(|| surviving(next_of_same_name(session)?))),
    };
    formers.into_iter().zip(incoming).map(destination).collect()
}

/// The session `id`, the one that it was merged into, and so on.
fn merge_chain<'a>(
    by_id: &'a HashMap<i64, &StoredSession>,
    id: i64,
) -> impl Iterator<Item = &'a StoredSession> {
    let merged_into = |it: &&&StoredSession| it.merged_into.filter(|_| it.is_deleted);
    let chain = std::iter::successors(by_id.get(&id), move |it| by_id.get(&merged_into(it)?));
    // A damaged file could hold a cycle.
    chain.take(by_id.len()).copied()
}

fn description(session: &Incoming) -> Description<'_> {
    let event = session.setup.as_ref().map(|setup| setup.event.as_deref());
    let has_kind = event.is_some() && !session.solves.is_empty();
    (&session.name, event, has_kind.then(|| session.kind()))
}

/// Every description that matches the stored session, by its present name or its imported one.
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
