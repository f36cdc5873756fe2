//! JSON files as streams: each solve is read by itself and handed to its timer's reader.

use std::fmt;
use std::io::{self, BufRead};

use anyhow::{Result, anyhow, bail, ensure};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Deserializer, Value};

use super::sink::ImportSink;
use super::{cstimer, cubedesk, is_padding};
use crate::store::Incoming;
use crate::text::excerpt;

pub fn read(mut input: impl BufRead, sink: &mut ImportSink) -> Result<Vec<Incoming>> {
    let mut file = File {
        sink,
        cstimer: cstimer::Export::default(),
        cubedesk: cubedesk::Export::new(),
    };
    let outcome =
        de::Deserializer::deserialize_map(&mut Deserializer::from_reader(&mut input), &mut file);
    outcome.map_err(|error| match error {
        _ if error.is_io() => io::Error::from(error).into(),
        _ if error.is_eof() => {
            anyhow!(
                "the file is cut short at line {} column {}",
                error.line(),
                error.column()
            )
        }
        _ => anyhow!("this is not valid JSON: {error}"),
    })?;
    let mut rest = String::new();
    input.read_to_string(&mut rest)?;
    let rest = rest.trim_matches(is_padding);
    ensure!(
        rest.is_empty(),
        "this is not valid JSON: {} follows its end",
        excerpt(rest)
    );
    match file.cubedesk.is_found() {
        true => file.cubedesk.finish(),
        false => file.cstimer.finish(),
    }
}

struct File<'a, 'b> {
    sink: &'a mut ImportSink<'b>,
    cstimer: cstimer::Export,
    cubedesk: cubedesk::Export,
}

impl<'de> Visitor<'de> for &mut File<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        while let Some(key) = members.next_key::<String>()? {
            let number = key.strip_prefix("session").and_then(|it| it.parse().ok());
            match (&*key, number) {
                (_, Some(number)) => {
                    let mut solves = Vec::new();
                    let outcome = members.next_value_seed(EachSolve(&mut |item| {
                        solves.push(self.sink.add(&cstimer::solve(item)?)?);
                        Ok(())
                    }))?;
                    self.cstimer.lists.push((number, outcome.map(|()| solves)));
                }
                ("properties", _) => self.cstimer.properties = members.next_value()?,
                ("sessions", _) => self.cubedesk.sessions = members.next_value()?,
                ("solves", _) => {
                    let mut add = |item| self.cubedesk.add(&item, self.sink);
                    let outcome = members.next_value_seed(EachSolve(&mut add))?;
                    self.cubedesk.outcomes.push(outcome);
                }
                _ => _ = members.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

/// Visits the items of a list. The first fault is kept while the file is read on, since the name
/// of the session that it is in comes last.
struct EachSolve<'a>(&'a mut dyn FnMut(Value) -> Result<()>);

impl<'de> DeserializeSeed<'de> for EachSolve<'_> {
    type Value = Result<()>;

    fn deserialize<D: de::Deserializer<'de>>(self, from: D) -> Result<Result<()>, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for EachSolve<'_> {
    type Value = Result<()>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of solves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Result<()>, A::Error> {
        let (mut outcome, mut number) = (Ok(()), 0);
        while let Some(item) = items.next_element()? {
            number += 1;
            outcome = outcome
                .and_then(|()| self.0(item).map_err(|it| it.context(format!("solve {number}"))));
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
        Value::deserialize(MapAccessDeserializer::new(members)).map(not_a_list)
    }
}

fn not_a_list(found: impl ToString) -> Result<()> {
    bail!("{} is not a list of solves", excerpt(&found.to_string()))
}
