//! `times add` and `times set`.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::choice::SessionChoice;
use crate::cli::{usage_error, warn};
use crate::language::{for_stdout, tr};
use crate::scramble::Event;
use crate::store::{self, StoredSession};
use crate::text::{excerpt, printable};
use crate::timing::{
    Edit, Kind, Precision, Rules, Session, SessionKey, Solve, SolveKey, SolveResult, event_code,
};

#[derive(clap::Args)]
pub struct AddArgs {
    /// 1234 or 12.34, 10234 or 1:02.34, 14.34+ for 12.34 with +2, 16.34++ with two, or DNF(12.34).
    /// Fewest moves takes 28, and multi-blind 9/10 54:12
    #[arg(required = true, num_args = 1..=2)]
    time: Vec<String>,
    /// The WCA's id of the session's event, such as 333oh
    #[arg(
        long,
        value_name = "EVENT",
        hide_possible_values = true,
        ignore_case = true
    )]
    event: Option<Event>,
    /// The scramble, which is kept as it is written
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true
    )]
    scramble: String,
}

#[derive(clap::Args)]
#[group(required = true)]
pub struct SetArgs {
    /// What its solves were made on
    #[arg(long)]
    kind: Option<Kind>,
    /// The WCA's id of its event, such as 333oh
    #[arg(
        long,
        value_name = "EVENT",
        hide_possible_values = true,
        ignore_case = true
    )]
    event: Option<Event>,
    /// Its new name
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
}

pub fn add(
    args: &AddArgs,
    choice: &SessionChoice,
    path: &Path,
    out: &mut impl Write,
) -> Result<()> {
    let (typed, now) = (args.time.join(" "), jiff::Timestamp::now().as_second());
    let (mut name, mut rules, mut result) =
        (String::new(), Rules::default(), SolveResult::default());
    store::edit(path, |stored| -> Result<_> {
        let session = destination(args.event, choice, stored)?;
        (name, rules) = (session.name.clone(), session.rules(Precision::Hundredths));
        result = rules.read(&typed).map_err(|error| anyhow!(error))?;
        let add = Edit::AddSolve {
            session: session.key,
            key: SolveKey(random_key()),
            solve: Box::new(Solve::typed(result, now, &args.scramble)),
        };
        Ok(vec![Edit::CreateSession(session), add])
    })?;
    if rules.is_unranked(result) {
        let reason = rules.not_a_result(&typed);
        warn(tr!("{reason}, so it counts in no best or mean", reason));
    }
    rules.precision = Precision::new(result.ms % 10 != 0);
    let name = printable(&name);
    let added = for_stdout(|| tr!("Added {time} to {name}.", time = rules.result(result), name));
    Ok(writeln!(out, "{added}")?)
}

/// The session that was named, or else the real one of that event that was used last.
fn destination(
    event: Option<Event>,
    choice: &SessionChoice,
    stored: &[StoredSession],
) -> Result<Session> {
    let is_of_event = |session: &Session| event.is_none_or(|it| session.wca_event() == Some(it));
    if let Some(StoredSession { session, .. }) = choice.find(stored)? {
        ensure!(
            is_of_event(session),
            tr!(
                "the session \"{name}\" is for {its_event}, and not {event}",
                name = excerpt(&session.name),
                its_event = excerpt(&session.event_name()),
                event = event.unwrap_or_default().label()
            )
        );
        return Ok(session.clone());
    }
    let latest = (stored.iter().rev())
        .filter(|it| it.session.kind == Kind::Real && is_of_event(&it.session))
        .filter(|it| event.is_some() || it.last_use > 0 || it.session.event.is_none())
        .max_by_key(|it| it.last_use);
    let name = match (&choice.session, latest) {
        (Some(name), _) => valid_name(name)?,
        (None, Some(latest)) => return Ok(latest.session.clone()),
        // A stored name is not translated, as scripts find the session by it.
        (None, None) => event.map_or("Real cube", Event::name),
    };
    let key = SessionKey(random_key());
    Ok(Session::new(
        key,
        name,
        Kind::Real,
        event.and_then(event_code),
    ))
}

pub fn set(args: &SetArgs, choice: &SessionChoice, path: &Path) -> Result<()> {
    if choice.session.is_none() && choice.session_id.is_none() {
        return Err(usage_error(tr!(
            "say which session to change with --session NAME"
        )));
    }
    let name = args.name.as_deref().map(valid_name).transpose()?;
    store::edit(path, |stored| -> Result<_> {
        let edits = |stored: &StoredSession| {
            let key = stored.session.key;
            [
                args.kind.map(|kind| Edit::SetKind(key, kind)),
                args.event
                    .map(|event| Edit::SetEvent(key, event_code(event))),
                name.map(|name| Edit::RenameSession(key, name.to_owned())),
            ]
        };
        Ok(choice
            .among(stored)?
            .into_iter()
            .flat_map(edits)
            .flatten()
            .collect())
    })
}

fn valid_name(name: &str) -> Result<&str> {
    match name.trim() {
        "" => Err(usage_error(tr!("a session's name cannot be empty"))),
        _ => Ok(name),
    }
}

/// Like the app's keys, it is far below zero, where imports and default sessions have none.
fn random_key() -> i64 {
    rand::random_range(i64::MIN / 2..i64::from(i32::MIN))
}
