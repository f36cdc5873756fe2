//! Where the settings and the data live.

use std::path::PathBuf;

use anyhow::Context;
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use crate::language::tr;

pub fn settings_file() -> anyhow::Result<PathBuf> {
    file("config.toml", |folders| folders.config_dir())
}

/// Gives the settings file's path, once there is a folder to write it in.
pub fn make_settings_folder() -> anyhow::Result<PathBuf> {
    let path = settings_file()?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)
            .with_context(|| tr!("cannot make {folder}", folder = folder.display()))?;
    }
    Ok(path)
}

pub fn data_file() -> anyhow::Result<PathBuf> {
    file("cubeterm.db", |folders| folders.data_dir())
}

fn file(name: &str, usual: fn(&dyn BaseStrategy) -> PathBuf) -> anyhow::Result<PathBuf> {
    if let Some(home) = std::env::var_os("CUBETERM_HOME").filter(|home| !home.is_empty()) {
        return Ok(PathBuf::from(home).join(name));
    }
    let folders = choose_native_strategy().with_context(|| {
        tr!("cannot find your home folder: set CUBETERM_HOME to a folder for cubeterm")
    })?;
    Ok(usual(&folders).join("cubeterm").join(name))
}
