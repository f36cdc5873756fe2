//! The tables that are kept between runs. A method has one file: its tables, and then a checksum of
//! them and of all that they were built from. So one check finds a cut, damaged or outdated file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;

use super::{Method, Space};
use crate::language::tr;

/// The end of the name of every file that is written here, finished or not.
const SUFFIX: &str = ".cubeterm-tables";

pub fn folder() -> anyhow::Result<PathBuf> {
    let setting = |name| {
        std::env::var_os(name)
            .filter(|value| !value.is_empty())
            .map(PathBuf::from)
    };
    if let Some(folder) =
        setting("CUBETERM_TABLES").or_else(|| Some(setting("CUBETERM_HOME")?.join("tables")))
    {
        return Ok(folder);
    }
    let folders = etcetera::base_strategy::choose_native_strategy().with_context(|| {
        tr!("cannot find your home folder: set CUBETERM_HOME to a folder for cubeterm")
    })?;
    Ok(folders.cache_dir().join("cubeterm"))
}

pub fn file_in(folder: &Path, method: Method) -> PathBuf {
    folder.join(method.to_string().to_lowercase() + SUFFIX)
}

/// Our files in `folder`, which may be one that the user keeps other things in.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut files = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.to_string_lossy().ends_with(SUFFIX));
    files.sort();
    Ok(files)
}

fn checksum(spaces: &[&mut Space]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    for space in spaces {
        for table in &space.tables {
            for axis in table.axes {
                hasher.update(bytemuck::cast_slice(
                    &space.coordinates[axis].1.transitions.next,
                ));
            }
            hasher.update(&[table.reach]);
            hasher.update(&table.distances);
        }
    }
    hasher.finalize().to_le_bytes()
}

pub(super) fn read(path: &Path, spaces: &mut [&mut Space]) -> io::Result<()> {
    let (mut file, mut stored) = (File::open(path)?, [0; 4]);
    let mut read = || {
        for space in spaces.iter_mut() {
            for index in 0..space.tables.len() {
                space.tables[index].distances = vec![0; space.entries_in(&space.tables[index])];
                file.read_exact(&mut space.tables[index].distances)?;
            }
        }
        file.read_exact(&mut stored)?;
        (stored == checksum(spaces))
            .then_some(())
            .ok_or(io::ErrorKind::InvalidData.into())
    };
    let outcome = read();
    if outcome.is_err() {
        // They would be held in memory beside those that are built instead.
        let tables = spaces.iter_mut().flat_map(|space| &mut space.tables);
        tables.for_each(|table| table.distances = Vec::new());
    }
    outcome
}

/// The file gets its name only once it is whole, so any number of processes may write it at once.
pub(super) fn write(path: &Path, spaces: &[&mut Space]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new()
        .prefix("unfinished-")
        .suffix(SUFFIX)
        .tempfile_in(folder)?;
    for table in spaces.iter().flat_map(|space| &space.tables) {
        file.write_all(&table.distances)?;
    }
    file.write_all(&checksum(spaces))?;
    Ok(file.persist(path).map(drop)?)
}
