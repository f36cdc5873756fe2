//! Settings, colours, and where the settings and the data live.

mod depth;
mod display;
mod folders;
mod palette;
mod reader;
mod rgb;
mod settings;

pub use depth::{Depth, When};
pub use display::{Display, Graphics};
pub use folders::{data_file, make_settings_folder, settings_file};
pub use palette::Palette;
pub use reader::{Binding, SettingsError, default_bindings};
pub use rgb::Rgb;
#[cfg(test)]
pub use settings::Animation;
pub use settings::{DEFAULTS, KeyMapName, Settings, View};
