//! Translation, in gettext's way: the English sentence is the key, and the `tr` crate looks it up.
//!
//! Everything that a person reads goes through [`tr!`], or through [`Message`] where it has to be
//! a constant. A message is a whole sentence with named places, since another language may need
//! its parts in another order.

#[cfg(test)]
pub mod made_up;

use std::fmt;

/// Translates a message, and fills its places.
///
/// ```text
/// tr!("The cube is solved")
/// tr!("face" => "back")   // a context, for a word that means something else in other places
/// tr!("{key} lists the keys", key = keys.label(action))
/// tr!("{name} has {n} solve" | "{name} has {n} solves" % count, name)
/// ```
///
/// `{n}` is the count, with commas between its thousands. A place without a value, or a value
/// without a place, does not compile.
macro_rules! tr {
    ($one:literal | $many:literal % $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = format_args!(concat!($one, $many, "{n}"), n = 0 $(, $name = 0)*);
        #[cfg(test)]
        $crate::language::made_up::install();
        let count: usize = $count;
        match ($crate::text::grouped(count), $(&$crate::language::tr!(@value $name $($value)?),)*) {
            (n, $($name,)*) => ::tr::tr!($one | $many % count, n $(, $name)*),
        }
    }};
    ($context:literal => $text:literal) => { ::tr::tr!($context => $text) };
    ($text:literal $(,)?) => {{
        let _ = format_args!(concat!($text));
        $crate::language::translate($text)
    }};
    ($text:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        let _ = format_args!(concat!($text) $(, $name = 0)+);
        #[cfg(test)]
        $crate::language::made_up::install();
        match ($(&$crate::language::tr!(@value $name $($value)?),)+) {
            ($($name,)+) => ::tr::tr!($text $(, $name)+),
        }
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

/// Translates text that is not in the code, such as a line of `assets/lessons.toml`.
pub fn translate(english: &str) -> String {
    ::tr::tr!(english)
}

/// A message in a constant table, which is translated when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

pub const fn message(english: &'static str) -> Message {
    Message(english)
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&translate(self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_english() {
        let name = "OH";
        let solves = |count| {
            tr!(
                "{name} has {n} solve" | "{name} has {n} solves" % count,
                name
            )
        };
        assert_eq!(solves(1), "OH has 1 solve");
        assert_eq!(solves(1_000_020), "OH has 1,000,020 solves");
    }

    #[test]
    fn a_value_is_neither_translated_nor_searched_for_places() {
        let text = made_up::with(|| tr!("Go to {name}", name = "{name} OH"));
        assert_eq!(text, "⟦고 토 {name} OH⟧");
        assert_eq!(made_up::with(|| message("Go").to_string()), "⟦고⟧");
        assert_eq!(message("Go").to_string(), "Go");
    }
}
