//! The user's algorithms: text files in a folder beside the settings, one for each set.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, bail};

use super::library::entry;
use super::{Case, CaseSet, Library};
use crate::language::tr;
use crate::stream::cannot_read;
use crate::text;

const LARGEST_FILE: u64 = 1 << 20;

/// The folder of algorithms that goes with a settings file.
pub fn folder_beside(settings: &Path) -> PathBuf {
    settings.with_file_name("algorithms")
}

/// The built-in sets with the user's files on top, and a line for each thing that was left out.
pub fn load(folder: &Path) -> (Library, Vec<String>) {
    let mut library = Library::built_in().clone();
    let mut faults = Vec::new();
    let mut paths = match text_files(folder) {
        Ok(paths) => paths,
        Err(error) => {
            return (
                library,
                vec![format!("{}: {error}", cannot_read(Some(folder)))],
            );
        }
    };
    paths.sort();
    for path in paths {
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        match read(&path) {
            Ok(text) => {
                let named = |(line, fault)| {
                    tr!(
                        "{file}, line {line}: {problem}",
                        file = path.display(),
                        line,
                        problem = fault
                    )
                };
                faults.extend(library.add_file(&id, &text).into_iter().map(named));
            }
            Err(error) => faults.push(format!("{error:#}")),
        }
    }
    (library, faults)
}

fn text_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries
        .map(|it| Ok(it?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    let is_hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
    };
    paths.retain(|it| {
        it.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("txt"))
            && it.is_file()
            && !is_hidden(it)
    });
    Ok(paths)
}

fn read(path: &Path) -> anyhow::Result<String> {
    let read = || {
        if fs::metadata(path)?.len() > LARGEST_FILE {
            bail!(tr!("it is over the limit of 1 MiB"));
        }
        Ok(text::decode(fs::read(path)?))
    };
    read().with_context(|| cannot_read(Some(path)))
}

/// Stores the algorithm of `case`, which [`Library::replace`] gave for `set`, and gives the file's
/// path. The file's other lines stay as they are.
pub fn save(folder: &Path, set: &CaseSet, case: &Case) -> anyhow::Result<PathBuf> {
    // A case of two sets has one line, so that no older one can overrule it.
    let built_in = Library::built_in().case(&case.name).filter(|_| !set.is_own);
    let set = built_in.map_or(set, |(home, _)| home);
    let is_it = |path: &PathBuf| {
        path.file_stem()
            .is_some_and(|it| it.eq_ignore_ascii_case(&set.id))
    };
    let existing = text_files(folder)
        .with_context(|| cannot_read(Some(folder)))?
        .into_iter()
        .find(is_it);
    let old = existing
        .as_deref()
        .map(read)
        .transpose()?
        .unwrap_or_default();
    let path = existing.unwrap_or_else(|| folder.join(format!("{}.txt", set.id)));

    let note = if set.is_own && !case.note.is_empty() {
        format!(" // {}", case.note)
    } else {
        String::new()
    };
    let new = format!("{}: {}{note}", case.name, case.algorithm);
    let is_its_line = |line: &str| {
        entry(line)
            .and_then(|(name, _)| set.case(name))
            .is_some_and(|it| it.name == case.name)
    };
    let old_lines = old.lines().flat_map(|line| line.split('\r'));
    let mut lines: Vec<&str> = old_lines
        .map(|line| if is_its_line(line) { &new } else { line })
        .collect();
    if !lines.contains(&new.as_str()) {
        lines.push(&new);
    }

    let write = || {
        fs::create_dir_all(folder)?;
        // A link to a file that is kept elsewhere stays a link.
        let path = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        let unfinished = path.with_extension("new");
        fs::write(&unfinished, lines.join("\n") + "\n")?;
        fs::OpenOptions::new()
            .write(true)
            .open(&unfinished)?
            .sync_all()?;
        fs::rename(&unfinished, &path)
    };
    write().with_context(|| tr!("cannot write {file}", file = path.display()))?;
    Ok(path)
}
