//! The user's algorithms: text or CSV files in a folder beside the settings, one for each set.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, bail};

use super::entries::{Entry, Format, lines};
use super::library::SetKind;
use super::{Case, CaseSet, Library, names, other_sizes};
use crate::language::tr;
use crate::stream::cannot_read;
use crate::text::{self, printable};

const LARGEST_FILE: u64 = 1 << 20;

/// The extension of a file while it is being written.
const UNFINISHED: &str = "new";

/// The folder of algorithms that goes with a settings file.
pub fn folder_beside(settings: &Path) -> PathBuf {
    settings.with_file_name("algorithms")
}

/// The built-in sets with the user's files on top, and a warning for each thing that was left out.
pub fn load(folder: &Path) -> (Library, Vec<String>) {
    let mut library = Library::built_in().clone();
    let warnings = match files_in(folder) {
        Ok(paths) => (paths.iter())
            .flat_map(|path| add(&mut library, path).unwrap_or_else(|it| vec![format!("{it:#}")]))
            .collect(),
        Err(error) => vec![format!("{error:#}")],
    };
    (library, warnings)
}

/// The same without the warnings, for work that only looks algorithms up. With no folder there are
/// just the built-in sets.
pub fn load_quietly(folder: Option<&Path>) -> Cow<'static, Library> {
    match folder.filter(|it| it.exists()) {
        Some(folder) => Cow::Owned(load(folder).0),
        None => Cow::Borrowed(Library::built_in()),
    }
}

/// Adds one file to `library`, and gives the warnings about its lines.
fn add(library: &mut Library, path: &Path) -> anyhow::Result<Vec<String>> {
    let (id, file) = (id_of(path), path.display());
    let Some(format) = Format::of(path) else {
        bail!(tr!(
            "{file} is left out: save it as a .csv file, or as a .txt file with lines such as Sune: R U R' U R U2 R'",
            file
        ));
    };
    if let Some(size) = other_sizes::named_in(&id) {
        bail!(tr!(
            "{file} is left out: its name says that it is for {cube}, and only the 3x3x3 has cases",
            file,
            cube = size.with_article()
        ));
    }
    let is_namesake =
        |set: &CaseSet| set.kind == SetKind::Own && names::exact(&set.id) == names::exact(&id);
    if library.sets().iter().any(is_namesake) {
        bail!(tr!(
            "{file} is left out: another file has the same name, so rename one",
            file
        ));
    }
    let placed = |(line, problem)| tr!("{file}, line {line}: {problem}", file, line, problem);
    Ok(library
        .add_file(&id, &format.entries(&read(path)?))
        .into_iter()
        .map(placed)
        .collect())
}

/// The files in the order in which they are loaded, without hidden ones and editors' backups.
fn files_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<PathBuf> = match paths {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        paths => paths.with_context(|| cannot_read(Some(folder)))?,
    };
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_backup = name.ends_with(['~', '#'])
            || path
                .extension()
                .is_some_and(|it| it == "bak" || it == UNFINISHED);
        path.is_file() && !name.starts_with('.') && !is_backup
    });
    // Of two files with one name, the text file comes first.
    paths.sort_by_key(|path| (path.with_extension("txt"), Format::of(path), path.clone()));
    Ok(paths)
}

fn id_of(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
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
/// path. Lines for other cases stay as they are.
pub fn save(folder: &Path, set: &CaseSet, case: &Case) -> anyhow::Result<PathBuf> {
    let built_in = Library::built_in();
    // A built-in case may have a line in two files, such as `pll.txt` and `two-look-pll.txt`. Each
    // is rewritten, so that no old line overrules the new one.
    let set_of = |path: &Path| match set.kind {
        SetKind::Own => Some(set).filter(|_| id_of(path) == set.id),
        _ => (built_in.set(&id_of(path))).filter(|it| it.shares_cases_with(&set.id)),
    };
    let paths = files_in(folder)?;
    let mut saved_in = None;
    for path in &paths {
        let Some((its_set, format)) = set_of(path).zip(Format::of(path)) else {
            continue;
        };
        let is_its_line = |entry: &Entry| match set.kind {
            SetKind::Cfop => its_set
                .case(&entry.name)
                .is_some_and(|it| it.name == case.name),
            _ => names::exact(&printable(&entry.name)) == names::exact(&case.name),
        };
        let old = read(path)?;
        let entries = format.entries(&old).into_iter().filter(is_its_line);
        let places = Vec::from_iter(entries.map(|it| it.line));
        if !places.is_empty() {
            write(path, &format.rewritten(&old, &places, &case.algorithm)?)?;
            saved_in = Some(path.clone());
        }
    }
    if let Some(path) = saved_in {
        return Ok(path);
    }

    let home = (built_in.case(&case.name))
        .filter(|_| set.kind == SetKind::Cfop)
        .map_or(set, |(home, _)| home);
    let existing = paths.into_iter().find(|it| {
        Format::of(it) == Some(Format::Text) && set_of(it).is_some_and(|set| set.id == home.id)
    });
    let old = existing
        .as_deref()
        .map(read)
        .transpose()?
        .unwrap_or_default();
    let path = existing.unwrap_or_else(|| folder.join(format!("{}.txt", home.id)));
    let old: String = lines(&old).flat_map(|line| [line, "\n"]).collect();
    write(&path, &format!("{old}{}: {}\n", case.name, case.algorithm))?;
    Ok(path)
}

/// Replaces the file in one step, so that a crash cannot leave half of it.
fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        // A link to a file that is kept elsewhere stays a link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let unfinished = path.with_extension(UNFINISHED);
        fs::write(&unfinished, text)?;
        fs::OpenOptions::new()
            .write(true)
            .open(&unfinished)?
            .sync_all()?;
        fs::rename(&unfinished, &path)
    };
    write().with_context(|| tr!("cannot write {file}", file = path.display()))
}
