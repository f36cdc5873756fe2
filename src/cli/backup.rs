//! `cubeterm backup` and `cubeterm restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::language::{for_stdout, tr};
use crate::{config, store};

/// Write all stored data to one file
///
/// It has your solves, sessions, drills and the game in progress. The app may be open meanwhile.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cubeterm backup cubes.db")]
pub struct BackupArgs {
    /// The file to write. Only an earlier backup is replaced
    file: PathBuf,
}

/// Make a backup the stored data
///
/// What was stored until now is kept under another name, which is printed.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cubeterm restore cubes.db")]
pub struct RestoreArgs {
    /// A backup, or any copy of cubeterm.db
    file: PathBuf,
}

pub fn back_up(BackupArgs { file }: &BackupArgs) -> anyhow::Result<()> {
    store::back_up(&config::data_file()?, file)?;
    let report = for_stdout(|| tr!("Saved a backup as {file}", file = file.display()));
    Ok(writeln!(io::stdout(), "{report}")?)
}

pub fn restore(RestoreArgs { file }: &RestoreArgs) -> anyhow::Result<()> {
    let (kept, file) = (store::restore(&config::data_file()?, file)?, file.display());
    let report = for_stdout(|| match kept {
        Some(kept) => tr!(
            "Restored {file}. The earlier data is kept as {kept}",
            file,
            kept = kept.display()
        ),
        None => tr!("Restored {file}", file),
    });
    Ok(writeln!(io::stdout(), "{report}")?)
}
