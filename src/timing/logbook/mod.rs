//! The sessions and solves as the app shows them.
//!
//! Every change shows at once and goes out as a [`Request`]. Until the store has saved it, it is
//! applied again to whatever is loaded, so the logbook works the same with a slow disk or with none.

mod bests;
mod choosing;
mod replies;
mod sessions;
mod solves;
#[cfg(test)]
mod tests;
mod undo;

use std::collections::{HashMap, HashSet, VecDeque};

use super::{
    Bests, Edit, Kind, Outbox, Precision, Request, Rules, Session, SessionKey, Solve, SolveKey,
    Table, Ticket,
};
use crate::puzzle::PuzzleId;
use choosing::InUse;
pub(super) use choosing::LAST_FIXED_KEY;
pub use sessions::Mismatch;
pub use solves::Loading;
use undo::UndoStep;

#[derive(Debug)]
pub struct Logbook {
    /// It always has the real session and the virtual session that are in use.
    sessions: Vec<Session>,
    real: InUse,
    virtual_cube: InUse,
    /// The puzzle that is raced on the screen.
    puzzle: PuzzleId,
    shown: Kind,
    /// The sessions that have been used, with the latest last.
    recent: Vec<SessionKey>,
    deleted_sessions: HashSet<SessionKey>,
    /// The sessions that are listed only because their kind had none, and are not stored.
    placeholders: HashSet<SessionKey>,
    precision: Precision,
    /// The solves of the sessions in use.
    tables: HashMap<SessionKey, Table>,
    /// The sessions whose solves have been asked for and have not yet come.
    loading: HashSet<SessionKey>,
    listing: Loading,
    whole_solves: HashMap<SolveKey, Solve>,
    /// A solve that is not in here has to be read, or read again.
    solve_states: HashMap<SolveKey, Loading>,
    bests: HashMap<SessionKey, Bests>,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
    unsaved: VecDeque<(Ticket, Edit)>,
    outbox: Outbox,
    revision: u64,
}

impl Logbook {
    /// An empty logbook. `entropy` keeps its keys apart from those of every other run, so it must
    /// be truly random, and never come from `--seed`.
    pub fn new(entropy: u64) -> Self {
        let mut logbook = Self {
            sessions: Vec::new(),
            real: InUse::NONE,
            virtual_cube: InUse::NONE,
            puzzle: PuzzleId::default(),
            shown: Kind::Real,
            recent: Vec::new(),
            deleted_sessions: HashSet::new(),
            placeholders: HashSet::new(),
            precision: Precision::default(),
            tables: HashMap::new(),
            loading: HashSet::new(),
            listing: Loading::Waiting,
            whole_solves: HashMap::new(),
            solve_states: HashMap::new(),
            bests: HashMap::new(),
            done: Vec::new(),
            undone: Vec::new(),
            unsaved: VecDeque::new(),
            outbox: Outbox::new(entropy),
            revision: 0,
        };
        logbook.choose_where_unsettled();
        logbook
    }

    /// Sets how finely times are averaged.
    #[must_use]
    pub fn with_precision(mut self, precision: Precision) -> Self {
        self.precision = precision;
        self.choose_where_unsettled();
        self
    }

    /// The rules of the session that is shown.
    pub fn rules(&self) -> Rules {
        self.table().rules()
    }

    fn rules_of(&self, key: SessionKey) -> Rules {
        let event = self.session(key).and_then(Session::wca_event);
        Rules::new(event, self.precision)
    }

    pub const fn precision(&self) -> Precision {
        self.precision
    }

    /// Asks for what is stored: at start-up, and again to see what other windows have added.
    pub fn refresh(&mut self) {
        self.outbox.ask(Request::ListSessions);
        self.solve_states
            .retain(|_, state| *state == Loading::Waiting);
    }

    /// Whether the list of the stored sessions has come. Until then, the list is only a guess.
    pub const fn listing(&self) -> Loading {
        self.listing
    }

    pub const fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    /// What has to be sent to the store, in order.
    pub fn take_requests(&mut self) -> Vec<Request> {
        self.outbox.take()
    }

    /// Rises whenever anything may have changed, so that what is derived can be kept until then.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub fn sessions(&self) -> &[Session] {
        &self.sessions
    }

    pub fn session(&self, key: SessionKey) -> Option<&Session> {
        self.sessions.iter().find(|session| session.key == key)
    }

    /// The solves and statistics of the session that is shown.
    pub fn table(&self) -> &Table {
        self.table_of(self.shown)
    }

    /// The solves and statistics of the session in use for `kind`.
    pub fn table_of(&self, kind: Kind) -> &Table {
        &self.tables[&self.chosen(kind).key]
    }

    /// Whether the shown session's stored solves are still on their way.
    pub fn is_loading(&self) -> bool {
        self.is_partial(self.shown)
    }

    /// How many of the shown session's older solves have yet to come.
    pub fn missing_solves(&self) -> usize {
        match self.is_loading() {
            true => self.shown().solves - self.table().rows().len(),
            false => 0,
        }
    }

    fn is_partial(&self, kind: Kind) -> bool {
        self.lacks_solves(self.chosen(kind).key)
    }

    fn lacks_solves(&self, key: SessionKey) -> bool {
        let loaded = self.tables.get(&key).map_or(0, |table| table.rows().len());
        self.loading.contains(&key) && self.session(key).is_some_and(|it| loaded < it.solves)
    }

    /// Asks for the bests of every session.
    pub fn fetch_bests(&self) {
        self.outbox.ask(Request::LoadBests(self.precision));
    }

    /// A session's bests. For one that is not in use, call [`fetch_bests`](Self::fetch_bests) first.
    pub fn bests(&self, key: SessionKey) -> Bests {
        match self.tables.get(&key) {
            Some(table) if !self.lacks_solves(key) => table.stats().bests(),
            _ => self.bests.get(&key).copied().unwrap_or_default(),
        }
    }

    /// Makes an edit here, and sends it to the store.
    fn edit(&mut self, edit: Edit) {
        self.revision += 1;
        self.apply_to_list(&edit);
        self.update_counts(&edit);
        for (&session, table) in &mut self.tables {
            table.apply(session, &edit);
        }
        if let Some(solve) = edit.solve().and_then(|it| self.whole_solves.get_mut(&it)) {
            solves::amend(solve, &edit);
        }
        self.unsaved
            .push_back((self.outbox.save(edit.clone()), edit));
    }

    fn unsaved_edits(&self) -> impl Iterator<Item = &Edit> {
        self.unsaved.iter().map(|(_, edit)| edit)
    }
}
