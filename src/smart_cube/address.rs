//! A cube's Bluetooth address, from which some makers derive its key.

use std::fmt;
use std::str::FromStr;

use crate::language::tr;
use crate::text::{excerpt, narrow};

/// The bytes in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address(pub [u8; 6]);

impl Address {
    /// From the order in which cubes send the bytes and use them.
    pub fn from_reversed(mut bytes: [u8; 6]) -> Self {
        bytes.reverse();
        Self(bytes)
    }

    pub fn reversed(self) -> [u8; 6] {
        Self::from_reversed(self.0).0
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let symbols = text.chars().map(narrow);
        let symbols = symbols.filter(|it| !matches!(it, ':' | '-') && !it.is_whitespace());
        let digits: Option<Vec<u32>> = symbols.map(|it| it.to_digit(16)).collect();
        match digits {
            Some(digits) if digits.len() == 12 => Ok(Self(std::array::from_fn(|at| {
                (digits[2 * at] * 16 + digits[2 * at + 1]) as u8
            }))),
            _ => Err(tr!(
                "\"{text}\" is not an address. An address looks like {example}",
                text = excerpt(text),
                example = "CF:30:16:00:A3:88"
            )),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|it| format!("{it:02X}")).join(":"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_however_it_is_divided() {
        for text in ["ab:12:34:56:78:9C", "AB-12-34-56-78-9C", " ab123456789c "] {
            let address: Address = text.parse().unwrap();
            assert_eq!(address.to_string(), "AB:12:34:56:78:9C");
        }
        for text in ["", "AB:12:34:56:78", "AB:12:34:56:78:9G"] {
            assert!(text.parse::<Address>().is_err(), "{text}");
        }
    }
}
