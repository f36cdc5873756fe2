//! A JSON value with a limit on its size, since a few bytes of a file can take 300 in memory.

use std::fmt;

use anyhow::{Result, anyhow};
use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::limits::MAX_JSON_VALUES;
use crate::language::tr;
use crate::text::grouped;

/// A value that is over the limit is read to its end, so that the error can say where it is.
pub struct LimitedValue(pub Result<Value>);

impl<'de> Deserialize<'de> for LimitedValue {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut counter = ValueCounter(0);
        let value = counter.deserialize(from)?;
        Ok(Self(if counter.has_room() {
            Ok(value)
        } else {
            let limit = grouped(MAX_JSON_VALUES);
            Err(anyhow!(tr!(
                "this is over the limit of {limit} JSON values",
                limit
            )))
        }))
    }
}

/// Builds a value, and leaves out whatever comes after the limit.
struct ValueCounter(usize);

impl ValueCounter {
    const fn has_room(&self) -> bool {
        self.0 <= MAX_JSON_VALUES
    }
}

impl<'de> DeserializeSeed<'de> for &mut ValueCounter {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        self.0 += 1;
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut ValueCounter {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        // By default even a list of one would get room for four.
        let mut list = Vec::with_capacity(1);
        while let Some(item) = items.next_element_seed(&mut *self)? {
            list.extend(self.has_room().then_some(item));
        }
        Ok(list.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut object = Map::with_capacity(1);
        while let Some(key) = members.next_key()? {
            let value = members.next_value_seed(&mut *self)?;
            if self.has_room() {
                object.insert(key, value);
            }
        }
        Ok(object.into())
    }
}
