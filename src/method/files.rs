//! The user's algorithms: text or CSV files in a folder beside the settings, one for each set.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, bail};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::entries::{AlgorithmLine, FileFormat};
use super::library::SetKind;
use super::{Case, CaseSet, Library, names};
use crate::language::tr;
use crate::notation;
use crate::stream::cannot_read;
use crate::text::{self, printable};

const LARGEST_FILE: u64 = 1 << 20;

/// The extension of a file while it is being written.
const UNFINISHED: &str = "new";

/// The folder of algorithms that goes with a settings file.
pub fn folder_beside(settings: &Path) -> PathBuf {
    settings.with_file_name("algorithms")
}

/// `library` with the user's files on top, and a warning for each thing that was left out.
pub fn load(folder: &Path, mut library: Library) -> (Library, Vec<String>) {
    let warnings = match files_in(folder) {
        Ok(paths) => (paths.iter())
            .flat_map(|path| add(&mut library, path).unwrap_or_else(|it| vec![format!("{it:#}")]))
            .collect(),
        Err(error) => vec![format!("{error:#}")],
    };
    (library, warnings)
}

/// The same for the sets of reviews and lessons, without the warnings. With no folder there are
/// just the built-in sets.
pub fn load_quietly(folder: Option<&Path>) -> Cow<'static, Library> {
    match folder.filter(|it| it.exists()) {
        Some(folder) => Cow::Owned(load(folder, Library::built_in().clone()).0),
        None => Cow::Borrowed(Library::built_in()),
    }
}

/// Adds one file to `library`, and gives the warnings about its lines.
fn add(library: &mut Library, path: &Path) -> anyhow::Result<Vec<String>> {
    let (id, file) = (id_of(path), path.display());
    let Some(format) = FileFormat::of(path) else {
        bail!(tr!(
            "{file} is left out: save it as a .csv file, or as a .txt file with lines such as Sune: R U R' U R U2 R'",
            file
        ));
    };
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
        .add_file(&id, &format.entries(&text::decode(read(path)?)))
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
    paths.sort_by_key(|path| {
        (
            path.with_extension("txt"),
            FileFormat::of(path),
            path.clone(),
        )
    });
    Ok(paths)
}

fn id_of(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let read = || {
        if fs::metadata(path)?.len() > LARGEST_FILE {
            bail!(tr!("it is over the limit of 1 MiB"));
        }
        Ok(fs::read(path)?)
    };
    read().with_context(|| cannot_read(Some(path)))
}

/// Stores the algorithm of `case`, which [`Library::replace`] gave for `set`, and gives the file's
/// path. It changes the one line that is in effect for the case, or adds one.
pub fn save(folder: &Path, set: &CaseSet, case: &Case) -> anyhow::Result<PathBuf> {
    let _lock =
        lock(folder).with_context(|| tr!("cannot write {file}", file = folder.display()))?;
    let built_in = Library::built_in();
    // A built-in case may have a line in two files, such as `pll.txt` and `two-look-pll.txt`.
    let set_of = |path: &Path| match set.kind {
        SetKind::Own => Some(set).filter(|_| id_of(path) == set.id),
        SetKind::Fixed | SetKind::Pairs => {
            Some(set).filter(|_| names::loose(&id_of(path)) == names::loose(&set.id))
        }
        _ => (built_in.set(&id_of(path))).filter(|other| other.shares_cases_with(&set.id)),
    };
    let (paths, mut lines) = (files_in(folder)?, Vec::new());
    for path in &paths {
        let Some((its_set, format)) = set_of(path).zip(FileFormat::of(path)) else {
            continue;
        };
        let has_its_name = |entry: &AlgorithmLine| match set.kind {
            SetKind::Cfop => its_set
                .case(&entry.name)
                .is_some_and(|named| named.name == case.name),
            SetKind::Fixed | SetKind::Pairs => true,
            _ if entry.column.is_some() => true,
            _ => names::exact(&printable(&entry.name)) == names::exact(&case.name),
        };
        let entries = format
            .entries(&text::decode(read(path)?))
            .into_iter()
            .filter(has_its_name);
        let usable = entries.filter(|entry| set.with_algorithm(case, &entry.algorithm).is_ok());
        lines.extend(usable.map(|entry| (path, format, entry)));
    }
    // Plain symbols can be written in any encoding.
    let algorithm =
        String::from_iter(case.algorithm.chars().map(notation::plain)).replace('×', "*");
    let in_effect = match set.kind {
        SetKind::Cfop | SetKind::Fixed | SetKind::Pairs => lines.last(),
        SetKind::Advanced | SetKind::Own => lines.first(),
    };
    if let Some((path, format, entry)) = in_effect {
        return edit(path, &read(path)?, |old| {
            Ok(format.rewritten(old, entry, &algorithm)?)
        });
    }

    let home = (built_in.case(&case.name))
        .filter(|_| set.kind == SetKind::Cfop)
        .map_or(set, |(home, _)| home);
    let existing = paths.iter().find(|path| {
        FileFormat::of(path) == Some(FileFormat::Text)
            && set_of(path).is_some_and(|set| set.id == home.id)
    });
    let bytes = existing
        .map(|path| read(path))
        .transpose()?
        .unwrap_or_default();
    let new = folder.join(format!("{}.txt", home.id));
    edit(existing.unwrap_or(&new), &bytes, |old| {
        let end = ["\r\n", "\r"]
            .into_iter()
            .find(|&end| old.contains(end))
            .unwrap_or("\n");
        let gap = if old.is_empty() || old.ends_with(['\r', '\n']) {
            ""
        } else {
            end
        };
        Ok(format!("{old}{gap}{}: {algorithm}{end}", case.name))
    })
}

/// Keeps other processes from saving until it is dropped.
fn lock(folder: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(folder)?;
    let file = fs::File::create(folder.join(".lock"))?;
    file.lock().map(|()| file)
}

/// Writes the file that has `bytes` with its text changed. The rest keeps its very bytes, even if
/// the encoding was guessed wrongly.
fn edit(
    path: &Path,
    bytes: &[u8],
    change: impl Fn(&str) -> anyhow::Result<String>,
) -> anyhow::Result<PathBuf> {
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (text::encoding_of(bytes), 0));
    let encode = |text: &str| {
        let units = text.encode_utf16();
        let (encoded, _, is_lossy) = match encoding {
            _ if encoding == UTF_16LE => {
                (units.flat_map(u16::to_le_bytes).collect(), encoding, false)
            }
            _ if encoding == UTF_16BE => {
                (units.flat_map(u16::to_be_bytes).collect(), encoding, false)
            }
            _ => encoding.encode(text),
        };
        (!is_lossy).then(|| [&bytes[..mark], &encoded].concat())
    };
    let old = encoding.decode(bytes).0;
    let new = encode(&change(&old)?).filter(|_| encode(&old).as_deref() == Some(bytes));
    let new = new.with_context(|| {
        tr!(
            "{file} cannot be changed without harm to its other lines: save it as UTF-8 first",
            file = path.display()
        )
    })?;
    write(path, &new).map(|()| path.to_owned())
}

/// Replaces the file in one step, so that a crash cannot leave half of it.
fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || {
        // A link to a file that is kept elsewhere stays a link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let unfinished = path.with_extension(UNFINISHED);
        fs::write(&unfinished, bytes)?;
        fs::OpenOptions::new()
            .write(true)
            .open(&unfinished)?
            .sync_all()?;
        fs::rename(&unfinished, &path)
    };
    write().with_context(|| tr!("cannot write {file}", file = path.display()))
}
