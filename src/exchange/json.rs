//! JSON files as streams: each solve is read by itself and handed to its timer's reader.

use std::fmt;
use std::io::{self, BufRead};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Deserializer, Value};

use super::limited_value::LimitedValue;
use super::sink::ImportSink;
use super::{cstimer, cubedesk, is_padding, limits};
use crate::language::tr;
use crate::store::Incoming;
use crate::text::excerpt;

pub fn read(mut input: impl BufRead, sink: &mut ImportSink) -> Result<Vec<Incoming>> {
    let mut file = ExportVisitor {
        sink,
        cstimer: cstimer::CsTimerExport::default(),
        cubedesk: cubedesk::CubeDeskExport::default(),
        over_limit: None,
    };
    let outcome =
        de::Deserializer::deserialize_map(&mut Deserializer::from_reader(&mut input), &mut file);
    file.over_limit.map_or(Ok(()), Err)?;
    outcome.map_err(|error| match error {
        _ if error.is_io() => io::Error::from(error).into(),
        _ if error.is_eof() => anyhow!(tr!(
            "the file is cut short at line {line} column {column}",
            line = error.line(),
            column = error.column()
        )),
        _ => anyhow!(tr!("this is not valid JSON: {error}", error)),
    })?;
    let mut rest = String::new();
    input.read_to_string(&mut rest)?;
    let rest = rest.trim_matches(is_padding);
    ensure!(
        rest.is_empty(),
        tr!(
            "this is not valid JSON: {rest} follows its end",
            rest = excerpt(rest)
        )
    );
    match file.cubedesk.outcome.is_some() {
        true => file.cubedesk.finish(),
        false => file.cstimer.finish(),
    }
}

struct ExportVisitor<'a, 'b> {
    sink: &'a mut ImportSink<'b>,
    cstimer: cstimer::CsTimerExport,
    cubedesk: cubedesk::CubeDeskExport,
    /// Why reading was stopped early. serde's own errors can only hold text.
    over_limit: Option<anyhow::Error>,
}

impl ExportVisitor<'_, '_> {
    fn stop_unless<T, E: de::Error>(&mut self, outcome: Result<T>) -> Result<T, E> {
        outcome.map_err(|error| E::custom(self.over_limit.insert(error)))
    }
}

impl<'de> Visitor<'de> for &mut ExportVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("an object"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        while let Some(key) = members.next_key::<String>()? {
            let number = key.strip_prefix("session").and_then(|it| it.parse().ok());
            match (&*key, number) {
                (_, Some(number)) => {
                    let mut solves = Vec::new();
                    let add = &mut |item, sink: &mut ImportSink| {
                        solves.push(sink.add(&cstimer::solve(item)?)?);
                        Ok(())
                    };
                    let outcome = members.next_value_seed(SolveVisitor(self.sink, add))?;
                    self.cstimer.lists.push((number, outcome.map(|()| solves)));
                    self.stop_unless(limits::check_session_count(self.cstimer.lists.len()))?;
                }
                ("properties", _) => {
                    let LimitedValue(value) = members.next_value()?;
                    self.cstimer.properties = self.stop_unless(value.context(key))?;
                }
                ("sessions", _) => {
                    let LimitedValue(value) = members.next_value()?;
                    self.cubedesk.sessions = self.stop_unless(value.context(key))?;
                }
                ("solves", _) => {
                    let add = &mut |item, sink: &mut ImportSink| self.cubedesk.add(&item, sink);
                    let outcome = members.next_value_seed(SolveVisitor(self.sink, add))?;
                    let earlier = self.cubedesk.outcome.take().unwrap_or(Ok(()));
                    self.cubedesk.outcome = Some(earlier.and(outcome));
                }
                _ => _ = members.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

/// Visits the items of a list. After an error the rest is still read, because the message needs the
/// session's name, which comes at the end of the file.
struct SolveVisitor<'a, 'b>(
    &'a mut ImportSink<'b>,
    &'a mut dyn FnMut(Value, &mut ImportSink) -> Result<()>,
);

impl<'de> DeserializeSeed<'de> for SolveVisitor<'_, '_> {
    type Value = Result<()>;

    fn deserialize<D: de::Deserializer<'de>>(self, from: D) -> Result<Result<()>, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for SolveVisitor<'_, '_> {
    type Value = Result<()>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("a list of solves"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Result<()>, A::Error> {
        let (Self(sink, add), mut outcome, mut number) = (self, Ok(()), 0);
        while let Some(LimitedValue(item)) = items.next_element()? {
            number += 1;
            sink.note_progress();
            outcome = outcome.and_then(|()| {
                let added = item.and_then(|item| add(item, sink));
                added.with_context(|| tr!("solve {number}", number))
            });
        }
        Ok(outcome)
    }

    /// Older exports wrap the list in a string.
    fn visit_str<E>(self, wrapped: &str) -> Result<Result<()>, E> {
        let mut inner = Deserializer::from_str(wrapped);
        let outcome = self
            .deserialize(&mut inner)
            .and_then(|it| inner.end().map(|()| it));
        Ok(outcome.unwrap_or_else(|_| not_a_list(wrapped)))
    }

    fn visit_unit<E>(self) -> Result<Result<()>, E> {
        Ok(Ok(()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Result<()>, E> {
        Ok(not_a_list(number))
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Result<()>, A::Error> {
        let LimitedValue(found) = LimitedValue::deserialize(MapAccessDeserializer::new(members))?;
        Ok(found.and_then(not_a_list))
    }
}

fn not_a_list(found: impl ToString) -> Result<()> {
    bail!(tr!(
        "{value} is not a list of solves",
        value = excerpt(&found.to_string())
    ))
}
