//! Single JSON values, read and written.

use std::io::{self, Write};

use anyhow::{Result, bail};
use serde_json::Value;

use crate::language::tr;
use crate::text::excerpt;

/// A value that should be text. `key` is the field's name in the file's format.
pub fn text_of(value: Value, key: &str) -> Result<String> {
    match value {
        Value::String(text) => Ok(text),
        Value::Null => Ok(String::new()),
        Value::Number(number) => Ok(number.to_string()),
        other => bail!(tr!(
            "the {key} is {value}, and must be text",
            key,
            value = quoted(&other)
        )),
    }
}

/// The nearest whole number, if that is from 0 to `most`.
pub fn round_within(number: Option<f64>, most: i64) -> Option<i64> {
    let number = number.filter(|it| (0.0..=most as f64).contains(it))?;
    Some(number.round() as i64)
}

pub fn quoted(value: &Value) -> String {
    excerpt(&value.to_string())
}

/// Writes JSON with every control character escaped, and not only those that JSON asks for.
pub fn write_value(value: &Value, out: &mut impl Write) -> io::Result<()> {
    let json = value.to_string();
    let mut written = 0;
    for (at, control) in json
        .char_indices()
        .filter(|(_, symbol)| symbol.is_control())
    {
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(control))?;
        written = at + control.len_utf8();
    }
    out.write_all(&json.as_bytes()[written..])
}
