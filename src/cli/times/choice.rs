//! Which sessions a `times` command is about.

use anyhow::{Context, Result, bail};

use crate::cli::usage_error;
use crate::exchange::Contents;
use crate::language::tr;
use crate::store::{Incoming, StoredSession};
use crate::text::{self, excerpt};
use crate::timing::Kind;

/// How many sessions of one name an error lists.
const MAX_LISTED_SESSIONS: usize = 20;

#[derive(clap::Args)]
pub struct SessionChoice {
    /// The session of this name [default: every session]
    #[arg(long, global = true, value_name = "NAME")]
    pub session: Option<String>,
    /// The session with this id, which `times stats` shows
    #[arg(long, global = true, value_name = "ID")]
    pub session_id: Option<i64>,
}

impl SessionChoice {
    pub fn among<'a>(&self, all: &'a [StoredSession]) -> Result<Vec<&'a StoredSession>> {
        match (self.find(all)?, &self.session) {
            (Some(session), _) => Ok(vec![session]),
            (None, None) => Ok(all.iter().collect()),
            (None, Some(name)) => Err(unknown(name, all.iter().map(|it| &*it.session.name))),
        }
    }

    /// The session that was asked for, unless none was or no session has that name.
    pub fn find<'a>(&self, all: &'a [StoredSession]) -> Result<Option<&'a StoredSession>> {
        if let Some(id) = self.session_id {
            let found = all.iter().find(|session| session.id == id);
            return found.map(Some).with_context(|| {
                tr!(
                    "no session has the id {id}: `cubeterm times stats` shows the ids",
                    id
                )
            });
        }
        let Some(name) = &self.session else {
            return Ok(None);
        };
        let named: Vec<_> = all.iter().filter(|it| it.session.name == *name).collect();
        if named.len() > 1 {
            let option = |it: &&StoredSession| {
                let solves = tr!("{n} solve" | "{n} solves" % it.session.solves);
                format!(
                    "\n  --session-id {}  ({}, {solves})",
                    it.id,
                    kind_and_event(it)
                )
            };
            let options: String = named.iter().take(MAX_LISTED_SESSIONS).map(option).collect();
            let question = tr!(
                "{count} sessions are called \"{name}\": choose one by its id",
                count = named.len(),
                name = excerpt(name)
            );
            bail!(question + &options);
        }
        Ok(named.first().copied())
    }

    /// The sessions of a file that are to be imported, each with where it goes.
    pub fn place(&self, contents: Contents, stored: &[StoredSession]) -> Result<Vec<Incoming>> {
        match (contents, &self.session, self.session_id) {
            (Contents::Solves(events), None, None) if !events[0].name.is_empty() => Ok(events),
            (Contents::Solves(_), None, None) => Err(usage_error(tr!(
                "this file does not name its session: say where it goes with --session NAME"
            ))),
            (Contents::Solves(mut events), Some(name), None) if events.len() > 1 => {
                for session in &mut events {
                    session.name = format!("{name} ({})", session.name);
                }
                Ok(events)
            }
            (Contents::Solves(mut events), name, _) => {
                let target = self.find(stored)?;
                for solves in &mut events {
                    if let Some((target, setup)) = target.zip(solves.setup.as_ref())
                        && target.session.event != setup.event
                    {
                        bail!(tr!(
                            "the session \"{name}\" is for {its_event}, and this file has the results of another event",
                            name = excerpt(&target.session.name),
                            its_event = excerpt(&target.session.event_name())
                        ));
                    }
                    solves.name = name.clone().unwrap_or_default();
                    solves.target = target.map(|session| session.id);
                }
                Ok(events)
            }
            (Contents::Sessions(_), _, Some(_)) => Err(usage_error(tr!(
                "this file has sessions of its own, so --session-id does not apply"
            ))),
            (Contents::Sessions(sessions), None, None) => Ok(sessions),
            (Contents::Sessions(mut sessions), Some(name), None) => {
                if sessions.iter().all(|it| it.name != *name) {
                    let error = unknown(name, sessions.iter().map(|it| &*it.name));
                    return Err(error.context(tr!("the file has sessions of its own")));
                }
                sessions.retain(|it| it.name == *name);
                Ok(sessions)
            }
        }
    }
}

fn unknown<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> anyhow::Error {
    let nearest = text::nearest(name, names).map(excerpt);
    let name = excerpt(name);
    anyhow::anyhow!(match nearest {
        Some(nearest) => tr!(
            "no session is called \"{name}\"; the nearest is \"{nearest}\"",
            name,
            nearest
        ),
        None => tr!("no session is called \"{name}\"", name),
    })
}

/// What a session is solved on, with its event unless that is the plain 3x3x3.
pub fn kind_and_event(StoredSession { session, .. }: &StoredSession) -> String {
    let kind = match session.kind {
        Kind::Real => tr!("real"),
        Kind::Virtual => tr!("virtual"),
    };
    match session.event {
        Some(_) => format!("{kind}, {}", excerpt(&session.event_name())),
        None => kind,
    }
}
