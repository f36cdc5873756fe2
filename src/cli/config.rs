//! `cubeterm config`.

use std::io::{self, Write};

use crate::app::keys::KeyMap;
use crate::config::{self, DEFAULTS, KeyMapName};

/// Print the commented default settings
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm config                                  Read the defaults
  cubeterm config > \"$(cubeterm config --path)\"    Replace your settings with them")]
pub struct Args {
    /// Print where the settings file goes, and make its folder
    #[arg(long)]
    path: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    if args.path {
        return Ok(writeln!(
            out,
            "{}",
            config::make_settings_folder()?.display()
        )?);
    }
    write!(out, "{DEFAULTS}")?;
    for (action, keys) in KeyMap::new(KeyMapName::Letters, &[])?.settings() {
        let name = if action.contains('\'') {
            format!("{action:?}")
        } else {
            action
        };
        match &keys[..] {
            [only] => writeln!(out, "# {name} = {only:?}")?,
            _ => writeln!(out, "# {name} = {keys:?}")?,
        }
    }
    Ok(())
}
