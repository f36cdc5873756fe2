//! Which sessions a `times` command is about.

use anyhow::{Context, Result, bail};

use crate::cli::usage_error;
use crate::exchange::Contents;
use crate::store::{Incoming, StoredSession};
use crate::text::{self, counted, excerpt};

/// How many namesakes an error lists.
const MOST_OPTIONS: usize = 20;

#[derive(clap::Args)]
pub struct Choice {
    /// The session of this name [default: every session]
    #[arg(long, global = true, value_name = "NAME")]
    pub session: Option<String>,
    /// The session with this id, which `times stats` shows
    #[arg(long, global = true, value_name = "ID")]
    pub session_id: Option<i64>,
}

impl Choice {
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
                format!("no session has the id {id}: `cubeterm times stats` shows the ids")
            });
        }
        let Some(name) = &self.session else {
            return Ok(None);
        };
        let named: Vec<_> = all.iter().filter(|it| it.session.name == *name).collect();
        if named.len() > 1 {
            let option = |it: &&StoredSession| {
                let solves = counted(it.session.solves, "solve");
                format!("\n  --session-id {}  ({}, {solves})", it.id, sort_of(it))
            };
            let options: String = named.iter().take(MOST_OPTIONS).map(option).collect();
            bail!(
                "{} sessions are called \"{}\": choose one by its id{options}",
                named.len(),
                excerpt(name)
            );
        }
        Ok(named.first().copied())
    }

    /// The sessions of a file that are to be imported, each with where it goes.
    pub fn place(&self, contents: Contents, stored: &[StoredSession]) -> Result<Vec<Incoming>> {
        match (contents, &self.session, self.session_id) {
            (Contents::Solves(_), None, None) => Err(usage_error(
                "this file does not name its session: say where it goes with --session NAME",
            )),
            (Contents::Solves(solves), name, _) => Ok(vec![Incoming {
                name: name.clone().unwrap_or_default(),
                target: self.find(stored)?.map(|session| session.id),
                solves,
                ..Incoming::default()
            }]),
            (Contents::Sessions(_), _, Some(_)) => Err(usage_error(
                "this file has sessions of its own, so --session-id does not apply",
            )),
            (Contents::Sessions(sessions), None, None) => Ok(sessions),
            (Contents::Sessions(mut sessions), Some(name), None) => {
                if sessions.iter().all(|it| it.name != *name) {
                    let error = unknown(name, sessions.iter().map(|it| &*it.name));
                    return Err(error.context("the file has sessions of its own"));
                }
                sessions.retain(|it| it.name == *name);
                Ok(sessions)
            }
        }
    }
}

fn unknown<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> anyhow::Error {
    let hint = text::nearest(name, names).map(|it| format!("; the nearest is \"{}\"", excerpt(it)));
    anyhow::anyhow!(
        "no session is called \"{}\"{}",
        excerpt(name),
        hint.unwrap_or_default()
    )
}

/// What a session is solved on, with its event unless that is the plain 3x3x3.
pub fn sort_of(StoredSession { session, .. }: &StoredSession) -> String {
    match session.event {
        Some(_) => format!(
            "{}, {}",
            session.kind.name(),
            excerpt(&session.event_name())
        ),
        None => session.kind.name().to_owned(),
    }
}
