//! From keys to actions. One table and the key map drive dispatch, the `:` commands, the footer,
//! the help screen, `cubeterm config` and the key page of the docs.

#[cfg(test)]
mod documented;
mod key;
mod keymap;
mod layouts;
mod offer;
mod scope;
mod table;

pub use key::{Key, Named};
pub use keymap::KeyMap;
pub use layouts::{as_capitals, as_keys, as_qwerty};
pub use offer::Offer;
pub use scope::{PanelKeys, Scope, alias, redefine, reword};
pub use table::{ENTRIES, Entry, Group, KeySet};
