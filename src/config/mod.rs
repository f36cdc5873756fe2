//! Settings, colours, and where the settings and the data live.

mod depth;
mod display;
mod folders;
mod palette;
mod reader;
mod settings;
mod term_color;

pub use depth::{Depth, When};
pub use display::{Display, Graphics};
pub use folders::{data_file, make_settings_folder, settings_file};
pub use palette::Palette;
pub use reader::{Binding, SettingsError, default_bindings};
#[cfg(test)]
pub use settings::Animation;
pub use settings::{DEFAULTS, KeyMapName, Settings, View};
pub use term_color::{Rgb, TermColor};
