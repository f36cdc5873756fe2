//! Translation, in gettext's way: the English sentence is the key, and the `tr` crate looks it up.
//!
//! Everything that a person reads goes through [`tr!`], or through [`Message`] where it has to be
//! a constant. A message is a whole sentence with named places, since another language may need
//! its parts in another order.

mod catalog;
mod korean;
#[cfg(test)]
pub mod made_up;
#[cfg(test)]
mod tests;

use std::fmt;

pub use catalog::{Language, choose, for_stderr, for_stdout, is_english};
pub use korean::choose_particles;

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
            (n, $($name,)*) => $crate::language::choose_particles(::tr::tr!($one | $many % count, n $(, $name)*)),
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
            ($($name,)+) => $crate::language::choose_particles(::tr::tr!($text $(, $name)+)),
        }
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

/// Translates text that is not in the code, such as a line of `assets/lessons.toml`. Whoever fills
/// its places must then call [`choose_particles`].
pub fn translate(english: &str) -> String {
    ::tr::tr!(english)
}

/// A message in a constant table, which is translated when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

pub const fn message(english: &'static str) -> Message {
    Message(english)
}

impl Message {
    /// For a message whose places are filled by name.
    pub const fn english(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&translate(self.0))
    }
}
