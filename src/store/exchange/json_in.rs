//! Reads csTimer's export.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::dates::LAST_DATE;
use super::{Incoming, PLAIN_EVENT, Setup};
use crate::text::excerpt;
use crate::timing::{MAX_MS, Penalty, Solve};

pub fn read(text: &str) -> Result<Vec<Incoming>> {
    let Members(members) = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => anyhow!(
            "the file is cut short at line {} column {}",
            error.line(),
            error.column()
        ),
        false => anyhow!("this is not valid JSON: {error}"),
    })?;
    let mut lists = BTreeMap::new();
    let mut details = BTreeMap::new();
    for (key, value) in members {
        if key == "properties" {
            details = session_data(value).context("properties")?;
        } else if let Some(number) = key.strip_prefix("session").and_then(|it| it.parse().ok()) {
            ensure!(lists.insert(number, value).is_none(), "{key} appears twice");
        }
    }
    for &number in lists.keys() {
        details.entry(number).or_default();
    }
    ensure!(
        !details.is_empty(),
        "this is not a csTimer export: it has no \"session1\""
    );

    let mut details: Vec<(u32, Value)> = details.into_iter().collect();
    details.sort_by_key(|(number, detail)| detail["rank"].as_u64().unwrap_or((*number).into()));
    let session = |(number, detail): (u32, Value)| {
        let name = match &detail["name"] {
            Value::Null => number.to_string(),
            Value::String(name) => name.clone(),
            other => other.to_string(),
        };
        let solves = lists
            .get(&number)
            .map_or(Ok(Vec::new()), |list| solves(list));
        Ok(Incoming {
            solves: solves.with_context(|| format!("session{number} (\"{}\")", excerpt(&name)))?,
            setup: Some(setup(&detail)),
            target: None,
            name,
        })
    };
    details.into_iter().map(session).collect()
}

/// The JSON of a value, which older exports wrap in a string.
fn unwrapped(value: &RawValue) -> Result<Cow<'_, str>> {
    Ok(match value.get() {
        wrapped if wrapped.starts_with('"') => Cow::Owned(serde_json::from_str(wrapped)?),
        plain => Cow::Borrowed(plain),
    })
}

/// What `properties` says of each session, by its number.
fn session_data(properties: &RawValue) -> Result<BTreeMap<u32, Value>> {
    let properties: Option<Map<String, Value>> = serde_json::from_str(&unwrapped(properties)?)?;
    match properties.and_then(|mut properties| properties.remove("sessionData")) {
        None | Some(Value::Null) => Ok(BTreeMap::new()),
        Some(Value::String(wrapped)) => serde_json::from_str(&wrapped).context("sessionData"),
        Some(plain) => serde_json::from_value(plain).context("sessionData"),
    }
}

fn setup(detail: &Value) -> Setup {
    let options = &detail["opt"];
    // Exports from before `opt` name the event in `scr`.
    let event = options["scrType"].as_str().or(detail["scr"].as_str());
    Setup {
        event: event
            .filter(|&event| event != PLAIN_EVENT)
            .map(str::to_owned),
        options: options.is_object().then(|| options.to_string()),
    }
}

fn solves(list: &RawValue) -> Result<Vec<Solve>> {
    let json = unwrapped(list)?;
    let items: Option<Vec<&RawValue>> = serde_json::from_str(&json)
        .map_err(|_| anyhow!("{} is not a list of solves", excerpt(&json)))?;
    let items = items.unwrap_or_default();
    let mut solves = Vec::new();
    for (item, number) in items.into_iter().zip(1..) {
        solves.push(solve(item).with_context(|| format!("solve {number}"))?);
    }
    Ok(solves)
}

fn solve(item: &RawValue) -> Result<Solve> {
    let misshapen = || {
        let found = excerpt(item.get());
        anyhow!("expected [[penalty, time], scramble, comment, date], but found {found}")
    };
    let mut fields = match serde_json::from_str(item.get())? {
        Value::Array(fields) if fields.len() >= 3 => fields.into_iter(),
        _ => return Err(misshapen()),
    };
    let mut next = || fields.next().unwrap_or_default();
    let times = next();
    let Some([penalty, total, earlier @ ..]) = times.as_array().map(Vec::as_slice) else {
        return Err(misshapen());
    };
    let code = penalty.as_f64().filter(|code| code.fract() == 0.0);
    let Some(penalty) = code.and_then(|code| Penalty::from_code(code as i64)) else {
        bail!(
            "the penalty is {}, and must be 0, 2000 or -1",
            shown(penalty)
        );
    };
    let (scramble, comment) = (words(next(), "scramble")?, words(next(), "comment")?);
    let date = match next() {
        // csTimer's first years kept no dates.
        Value::Null => 0,
        date => whole(&date, LAST_DATE)
            .with_context(|| format!("the date {} is not seconds since 1970", shown(&date)))?,
    };
    let mut extras: Vec<Value> = fields.collect();
    let log = take_log(&mut extras);
    Ok(Solve {
        ms: milliseconds(total)?,
        phases: earlier
            .iter()
            .rev()
            .map(milliseconds)
            .collect::<Result<_>>()?,
        extras: (!extras.is_empty()).then(|| Value::Array(extras).to_string()),
        penalty,
        date,
        scramble,
        comment,
        log,
    })
}

fn take_log(extras: &mut [Value]) -> String {
    let Some(Value::Array(extension)) = extras.first_mut() else {
        return String::new();
    };
    let log = extension
        .first()
        .and_then(Value::as_str)
        .unwrap_or_default()
        .to_owned();
    if !log.is_empty() {
        extension.remove(0);
    }
    log
}

fn words(value: Value, what: &str) -> Result<String> {
    match value {
        Value::String(text) => Ok(text),
        Value::Null => Ok(String::new()),
        Value::Number(number) => Ok(number.to_string()),
        other => bail!("the {what} is {}, and must be text", shown(&other)),
    }
}

fn milliseconds(value: &Value) -> Result<u32> {
    let ms = whole(value, MAX_MS.into()).with_context(|| {
        format!(
            "the time {} is not milliseconds from 0 to 1,000 hours",
            shown(value)
        )
    })?;
    Ok(ms as u32)
}

fn whole(value: &Value, most: i64) -> Option<i64> {
    let number = value
        .as_f64()
        .filter(|it| (0.0..=most as f64).contains(it))?;
    Some(number.round() as i64)
}

fn shown(value: &Value) -> String {
    excerpt(&value.to_string())
}

/// An object's members, still unread. A map would drop one of two with the same name unnoticed.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
