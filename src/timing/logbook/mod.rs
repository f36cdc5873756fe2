//! The sessions and solves as the app shows them.
//!
//! Every change shows at once and goes out as a [`Request`]. Until its [`Reply`] comes it is laid
//! over whatever is loaded, so the logbook works the same with a slow disk or with none.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem;
use std::sync::LazyLock;

use super::{
    Edit, Kind, Measure, Penalty, Reply, Request, Session, SessionKey, Solve, SolveKey, Summary,
    Table, Ticket,
};

#[derive(Clone, Debug)]
pub struct Logbook {
    /// Never without one of each kind.
    sessions: Vec<Session>,
    in_use: [SessionKey; 2],
    /// Whether the session in use was chosen, or given a solve, since the app started.
    is_settled: [bool; 2],
    shown: Kind,
    tables: HashMap<SessionKey, Table>,
    /// The sessions whose solves have been asked for and have not yet come.
    loading: HashSet<SessionKey>,
    whole_solves: HashMap<SolveKey, Solve>,
    deleted: Vec<(SessionKey, Summary, usize)>,
    unsaved: VecDeque<(Ticket, SessionKey, Edit)>,
    outbox: Vec<Request>,
    last_ticket: Ticket,
    last_key: i64,
}

/// The session that takes solves until there is another. Its key is fixed, so that two windows on
/// a new database share it.
fn first_session(kind: Kind) -> Session {
    Session {
        key: SessionKey(-1 - kind as i64),
        name: ["Real cube", "Virtual cube"][kind as usize].to_owned(),
        kind,
        event: None,
        solves: 0,
    }
}

impl Logbook {
    /// An empty logbook. `entropy` keeps its keys apart from those of every other run, so it must
    /// be truly random, and never come from `--seed`.
    pub fn new(entropy: u64) -> Self {
        Self {
            sessions: Kind::ALL.map(first_session).into(),
            in_use: Kind::ALL.map(|kind| first_session(kind).key),
            is_settled: [false; 2],
            shown: Kind::Real,
            tables: HashMap::new(),
            loading: HashSet::new(),
            whole_solves: HashMap::new(),
            deleted: Vec::new(),
            unsaved: VecDeque::new(),
            outbox: Vec::new(),
            last_ticket: Ticket::default(),
            last_key: -2 - (entropy >> 2) as i64,
        }
    }

    /// Asks for what is stored: at start-up, and again to see what other windows have added.
    pub fn refresh(&mut self) {
        self.outbox.push(Request::ListSessions);
    }

    /// What has to be sent to the store, in order.
    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.outbox)
    }

    pub fn sessions(&self) -> &[Session] {
        &self.sessions
    }

    /// The session that takes new solves of this kind.
    pub fn in_use(&self, kind: Kind) -> &Session {
        let session = self.session(self.in_use[kind as usize]);
        session.expect("a session in use stays listed")
    }

    /// The session that was last selected. It is one of the two in use.
    pub fn shown(&self) -> &Session {
        self.in_use(self.shown)
    }

    /// The solves and statistics of the session that is shown.
    pub fn table(&self) -> &Table {
        self.table_of(self.shown)
    }

    /// The solves and statistics of the session in use for `kind`.
    pub fn table_of(&self, kind: Kind) -> &Table {
        static EMPTY: LazyLock<Table> = LazyLock::new(Table::default);
        self.tables
            .get(&self.in_use[kind as usize])
            .unwrap_or(&EMPTY)
    }

    /// Whether the shown session's stored solves are still on their way.
    pub fn is_loading(&self) -> bool {
        self.is_partial(self.shown())
    }

    fn is_partial(&self, session: &Session) -> bool {
        let rows = self
            .tables
            .get(&session.key)
            .map_or(0, |table| table.rows().len());
        self.loading.contains(&session.key) && rows < session.solves
    }

    /// Whether the solve, or a change to it, is not yet on disk.
    pub fn is_unsaved(&self, key: SolveKey) -> bool {
        self.unsaved
            .iter()
            .any(|(.., edit)| edit.solve() == Some(key))
    }

    /// The whole solve, if it was made in this run or has come after [`fetch`](Self::fetch).
    pub fn solve(&self, key: SolveKey) -> Option<&Solve> {
        self.whole_solves.get(&key)
    }

    /// Asks for the whole of a solve, unless it is here.
    pub fn fetch(&mut self, key: SolveKey) {
        if self.solve(key).is_none() {
            self.outbox.push(Request::LoadSolve(key));
        }
    }

    /// Shows the session in use for `kind`.
    pub fn show(&mut self, kind: Kind) {
        self.shown = kind;
    }

    /// Shows a session, and has it take the new solves of its kind.
    pub fn select(&mut self, key: SessionKey) {
        let Some(kind) = self.session(key).map(|session| session.kind) else {
            return;
        };
        self.shown = kind;
        self.in_use[kind as usize] = key;
        self.tables.retain(|key, _| self.in_use.contains(key));
        if !self.tables.contains_key(&key) {
            self.install(key, Table::default());
        }
        self.settle(kind);
        self.load(key);
    }

    /// Makes a session and selects it.
    pub fn create_session(&mut self, name: &str, kind: Kind) -> SessionKey {
        let key = SessionKey(self.new_key());
        let name = name.to_owned();
        self.sessions.push(Session {
            key,
            name,
            ..first_session(kind)
        });
        self.select(key);
        key
    }

    pub fn rename_session(&mut self, key: SessionKey, name: &str) {
        if let Some(session) = self.session(key).cloned() {
            self.edit(key, Edit::CreateSession(session));
            self.edit(key, Edit::RenameSession(key, name.to_owned()));
        }
    }

    /// Adds a solve to the session in use for `kind`. Gives its key and the bests that it set.
    pub fn add(&mut self, kind: Kind, solve: Solve) -> (SolveKey, Vec<Measure>) {
        if !self.is_settled[kind as usize] {
            self.settle(kind);
        }
        let (session, key) = (self.in_use[kind as usize], SolveKey(self.new_key()));
        self.whole_solves.insert(key, solve.clone());
        let solve = Box::new(solve);
        self.edit(
            session,
            Edit::AddSolve {
                session,
                key,
                solve,
            },
        );
        if self.is_partial(self.in_use(kind)) {
            return (key, Vec::new());
        }
        (key, self.table_of(kind).stats().personal_bests())
    }

    pub fn set_penalty(&mut self, key: SolveKey, penalty: Penalty) {
        if let Some((session, ..)) = self.find(key) {
            self.edit(session, Edit::SetPenalty(key, penalty));
        }
    }

    pub fn set_comment(&mut self, key: SolveKey, comment: &str) {
        if let Some((session, ..)) = self.find(key) {
            self.edit(session, Edit::SetComment(key, comment.to_owned()));
        }
    }

    pub fn delete(&mut self, key: SolveKey) {
        if let Some(found) = self.find(key) {
            self.deleted.push(found);
            self.edit(found.0, Edit::Delete(key));
        }
    }

    /// Brings back the solve that was last deleted from the shown session.
    pub fn undo_delete(&mut self) -> Option<Summary> {
        let shown = self.shown().key;
        let last = self
            .deleted
            .iter()
            .rposition(|&(session, ..)| session == shown)?;
        let (session, row, index) = self.deleted.remove(last);
        self.edit(session, Edit::Restore { row, index });
        Some(row)
    }

    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Saved(through) => self.unsaved.retain(|&(ticket, ..)| ticket > through),
            Reply::Sessions { sessions, in_use } => self.receive_sessions(sessions, &in_use),
            Reply::Session(key, table) => {
                self.loading.remove(&key);
                if let Some(table) = table.filter(|_| self.in_use.contains(&key)) {
                    self.install(key, *table);
                    if let Some(session) = self.sessions.iter_mut().find(|it| it.key == key) {
                        session.solves = self.tables[&key].rows().len();
                    }
                }
            }
            Reply::Solve(key, mut solve) => {
                let edits = self.unsaved.iter().map(|(.., edit)| edit);
                for edit in edits.filter(|edit| edit.solve() == Some(key)) {
                    amend(&mut solve, edit);
                }
                self.whole_solves.insert(key, *solve);
            }
        }
    }

    fn receive_sessions(&mut self, stored: Vec<Session>, remembered: &[SessionKey]) {
        for known in mem::replace(&mut self.sessions, stored) {
            let is_chosen =
                self.is_settled[known.kind as usize] && self.in_use.contains(&known.key);
            let has_changes = self.unsaved.iter().any(|&(_, key, _)| key == known.key);
            match self.sessions.iter_mut().find(|it| it.key == known.key) {
                Some(listed) if has_changes => listed.name = known.name,
                None if has_changes || is_chosen => self.sessions.push(known),
                _ => {}
            }
        }
        for kind in Kind::ALL {
            if !self.is_settled[kind as usize] {
                let of_kind = || self.sessions.iter().filter(|it| it.kind == kind);
                let chosen = (of_kind().find(|it| remembered.contains(&it.key)))
                    .or_else(|| of_kind().find(|it| it.event.is_none()))
                    .map(|it| it.key);
                self.in_use[kind as usize] = chosen.unwrap_or_else(|| {
                    self.sessions.push(first_session(kind));
                    first_session(kind).key
                });
            }
            self.load(self.in_use[kind as usize]);
        }
    }

    /// Keeps the session in use for `kind`, here and on disk.
    fn settle(&mut self, kind: Kind) {
        self.is_settled[kind as usize] = true;
        let session = self.in_use(kind).clone();
        let key = session.key;
        self.edit(key, Edit::CreateSession(session));
        self.edit(key, Edit::UseSession(key));
    }

    fn load(&mut self, key: SessionKey) {
        if self.loading.insert(key) {
            self.outbox.push(Request::LoadSession(key));
        }
    }

    /// Takes `table` as what is stored of a session, and lays the unsaved edits over it.
    fn install(&mut self, key: SessionKey, mut table: Table) {
        for (.., edit) in self
            .unsaved
            .iter()
            .filter(|&&(_, session, _)| session == key)
        {
            table.apply(edit);
        }
        self.tables.insert(key, table);
    }

    fn edit(&mut self, key: SessionKey, edit: Edit) {
        if let Some(session) = self.sessions.iter_mut().find(|it| it.key == key) {
            match &edit {
                Edit::RenameSession(_, name) => session.name.clone_from(name),
                Edit::AddSolve { .. } | Edit::Restore { .. } => session.solves += 1,
                Edit::Delete(_) => session.solves = session.solves.saturating_sub(1),
                _ => {}
            }
        }
        if let Some(solve_key) = edit.solve() {
            self.tables.entry(key).or_default().apply(&edit);
            if let Some(solve) = self.whole_solves.get_mut(&solve_key) {
                amend(solve, &edit);
            }
        }
        self.last_ticket.0 += 1;
        self.outbox
            .push(Request::Edit(self.last_ticket, edit.clone()));
        self.unsaved.push_back((self.last_ticket, key, edit));
    }

    fn session(&self, key: SessionKey) -> Option<&Session> {
        self.sessions.iter().find(|session| session.key == key)
    }

    fn find(&self, key: SolveKey) -> Option<(SessionKey, Summary, usize)> {
        self.tables.iter().find_map(|(&session, table)| {
            let index = table.position(key)?;
            Some((session, table.rows()[index], index))
        })
    }

    fn new_key(&mut self) -> i64 {
        self.last_key -= 1;
        self.last_key
    }
}

fn amend(solve: &mut Solve, edit: &Edit) {
    match edit {
        Edit::SetPenalty(_, penalty) => solve.penalty = *penalty,
        Edit::SetComment(_, comment) => solve.comment.clone_from(comment),
        _ => {}
    }
}

#[cfg(test)]
mod tests;
