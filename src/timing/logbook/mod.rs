//! The sessions and solves as the app shows them.
//!
//! Every change shows at once and goes out as a [`Request`]. Until its [`Reply`](super::Reply)
//! comes it is laid over whatever is loaded, so the logbook works the same with a slow disk or
//! with none.

mod choosing;
mod replies;
mod sessions;
mod solves;
#[cfg(test)]
mod tests;
mod undo;

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem;

use super::{
    Bests, Drill, Edit, Kind, Precision, Request, Session, SessionKey, Solve, SolveKey, Table,
    Ticket,
};
use crate::puzzle::Size;
use choosing::Chosen;
pub use sessions::Mismatch;
use undo::Change;

#[derive(Clone, Debug)]
pub struct Logbook {
    /// Never without the two that are in use.
    sessions: Vec<Session>,
    real: Chosen,
    virtual_cube: Chosen,
    /// The size of the virtual cube.
    size: Size,
    shown: Kind,
    /// The sessions that have been used, with the latest last.
    recent: Vec<SessionKey>,
    deleted_sessions: HashSet<SessionKey>,
    /// The sessions that are listed only because their kind had none, and are not stored.
    stand_ins: HashSet<SessionKey>,
    precision: Precision,
    /// Those of the sessions in use.
    tables: HashMap<SessionKey, Table>,
    /// The sessions whose solves have been asked for and have not yet come.
    loading: HashSet<SessionKey>,
    whole_solves: HashMap<SolveKey, Solve>,
    bests: HashMap<SessionKey, Bests>,
    drills: Vec<Drill>,

    preferences: HashMap<String, String>,
    done: Vec<Change>,
    undone: Vec<Change>,
    unsaved: VecDeque<(Ticket, Edit)>,
    outbox: Vec<Request>,
    last_ticket: Ticket,
    last_key: i64,
    revision: u64,
}

impl Logbook {
    /// An empty logbook. `entropy` keeps its keys apart from those of every other run, so it must
    /// be truly random, and never come from `--seed`.
    pub fn new(entropy: u64) -> Self {
        let mut logbook = Self {
            sessions: Vec::new(),
            real: Chosen::NONE,
            virtual_cube: Chosen::NONE,
            size: Size::THREE,
            shown: Kind::Real,
            recent: Vec::new(),
            deleted_sessions: HashSet::new(),
            stand_ins: HashSet::new(),
            precision: Precision::default(),
            tables: HashMap::new(),
            loading: HashSet::new(),
            whole_solves: HashMap::new(),
            bests: HashMap::new(),
            drills: Vec::new(),

            preferences: HashMap::new(),
            done: Vec::new(),
            undone: Vec::new(),
            unsaved: VecDeque::new(),
            outbox: Vec::new(),
            last_ticket: Ticket::default(),
            last_key: choosing::LAST_FIXED_KEY - (entropy >> 2) as i64,
            revision: 0,
        };
        logbook.choose_where_unsettled();
        logbook
    }

    /// Sets how finely times are averaged.
    #[must_use]
    pub fn with_precision(mut self, precision: Precision) -> Self {
        self.precision = precision;
        for table in self.tables.values_mut() {
            *table = Table::new(table.rows().to_vec(), precision);
        }
        self
    }

    pub const fn precision(&self) -> Precision {
        self.precision
    }

    /// Asks for what is stored: at start-up, and again to see what other windows have added.
    pub fn refresh(&mut self) {
        self.outbox.push(Request::ListSessions);
        self.fetch_preferences();
    }

    /// What has to be sent to the store, in order.
    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.outbox)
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

    fn is_partial(&self, kind: Kind) -> bool {
        let session = self.in_use(kind);
        self.loading.contains(&session.key) && self.table_of(kind).rows().len() < session.solves
    }

    /// Asks for the bests of every session.
    pub fn fetch_bests(&mut self) {
        self.outbox.push(Request::LoadBests(self.precision));
    }

    /// A session's bests, which are empty until they have come after
    /// [`fetch_bests`](Self::fetch_bests), unless it is in use.
    pub fn bests(&self, key: SessionKey) -> Bests {
        match self.tables.get(&key) {
            Some(table) if !table.rows().is_empty() || !self.loading.contains(&key) => {
                table.stats().bests()
            }
            _ => self.bests.get(&key).copied().unwrap_or_default(),
        }
    }

    /// Asks for the stored drills.
    pub fn fetch_drills(&mut self) {
        self.outbox.push(Request::LoadDrills);
    }

    /// The drills, oldest first.
    pub fn drills(&self) -> &[Drill] {
        &self.drills
    }

    pub fn add_drill(&mut self, drill: Drill) {
        let key = self.new_key();
        self.drills.push(drill.clone());
        self.edit(Edit::AddDrill(key, Box::new(drill)));
    }

    /// Asks for the preferences alone, without any session.
    pub fn fetch_preferences(&mut self) {
        self.outbox.push(Request::LoadPreferences);
    }

    /// A choice that was made in the app, in this run or an earlier one.
    pub fn preference(&self, name: &str) -> Option<&str> {
        self.preferences.get(name).map(String::as_str)
    }

    pub fn set_preference(&mut self, name: &str, value: &str) {
        self.preferences.insert(name.to_owned(), value.to_owned());
        self.edit(Edit::SetPreference(name.to_owned(), value.to_owned()));
    }

    /// Makes an edit here, and sends it to the store.
    fn edit(&mut self, edit: Edit) {
        self.revision += 1;
        self.apply_to_list(&edit);
        self.count(&edit);
        for (&session, table) in &mut self.tables {
            table.apply(session, &edit);
        }
        if let Some(solve) = edit.solve().and_then(|it| self.whole_solves.get_mut(&it)) {
            solves::amend(solve, &edit);
        }
        self.last_ticket.0 += 1;
        self.outbox
            .push(Request::Edit(self.last_ticket, edit.clone()));
        self.unsaved.push_back((self.last_ticket, edit));
    }

    fn unsaved_edits(&self) -> impl Iterator<Item = &Edit> {
        self.unsaved.iter().map(|(_, edit)| edit)
    }

    const fn new_key(&mut self) -> i64 {
        self.last_key -= 1;
        self.last_key
    }
}
