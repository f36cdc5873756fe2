//! Which of the cubes in range to connect to, and what is remembered of those that were used.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Address, ConnectError};

/// Time for every cube that is awake to make itself known.
const TIME_TO_HEAR_ALL: Duration = Duration::from_secs(2);
const LONGEST_SEARCH: Duration = Duration::from_secs(15);

#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct KnownCubes {
    /// The name of the cube that was used last.
    pub last: String,
    /// By the cube's name, where the user had to give the address.
    addresses: BTreeMap<String, String>,
}

impl KnownCubes {
    /// Without the file the user is only asked again, so a fault in it is no error.
    pub fn load(data_file: Option<&Path>) -> Self {
        let bytes = data_file.and_then(|it| fs::read(file_beside(it)).ok());
        serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default()
    }

    pub fn address(&self, name: &str) -> Option<Address> {
        self.addresses.get(name)?.parse().ok()
    }

    /// Call it only once the cube has answered, so that a wrong address is not kept.
    pub fn remember(&mut self, name: &str, typed: Option<Address>, data_file: Option<&Path>) {
        name.clone_into(&mut self.last);
        self.addresses
            .extend(typed.map(|it| (name.to_owned(), it.to_string())));
        if let (Some(file), Ok(text)) = (data_file, serde_json::to_string_pretty(self)) {
            let folder = fs::create_dir_all(file.parent().unwrap_or(file));
            let _ = folder.and_then(|()| fs::write(file_beside(file), text));
        }
    }
}

fn file_beside(data_file: &Path) -> PathBuf {
    data_file.with_file_name("smart-cubes.json")
}

/// The index of the cube to connect to among `names`, after the search has gone on for `time`. With
/// none, the search goes on.
pub fn choose(
    names: &[String],
    wanted: &str,
    last: &str,
    time: Duration,
) -> Result<Option<usize>, ConnectError> {
    let start = wanted.trim().to_lowercase();
    let fits = |&at: &usize| names[at].to_lowercase().starts_with(&start);
    let fitting = Vec::from_iter((0..names.len()).filter(fits));
    let named = |name: &str| {
        let is_it = |&at: &usize| names[at].eq_ignore_ascii_case(name);
        fitting.iter().copied().find(is_it)
    };
    match (named(&start).or_else(|| named(last)), &fitting[..]) {
        (Some(at), _) => Ok(Some(at)),
        (None, []) if time >= LONGEST_SEARCH => Err(ConnectError::NoCube(wanted.to_owned())),
        (None, []) => Ok(None),
        _ if time < TIME_TO_HEAR_ALL => Ok(None),
        (None, &[only]) => Ok(Some(only)),
        (None, several) => {
            let mut names = Vec::from_iter(several.iter().map(|&at| names[at].clone()));
            names.sort();
            Err(ConnectError::Several(names))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_comes_first_then_the_last_cube_and_then_the_only_one() {
        let names = ["GAN12ui", "GANi4", "GoCube"].map(String::from);
        let after = |seconds, names: &[String], wanted, last| {
            choose(names, wanted, last, Duration::from_secs(seconds))
        };
        assert_eq!(after(0, &names, "gani4", "GoCube"), Ok(Some(1)));
        assert_eq!(after(3, &names, "go", "GANi4"), Ok(Some(2)));
        assert_eq!(after(0, &names, "", "GoCube"), Ok(Some(2)));
        assert_eq!(after(0, &names[..1], "", "GoCube"), Ok(None));
        assert_eq!(after(3, &names[..1], "", "GoCube"), Ok(Some(0)));
        let several = ConnectError::Several(names[..2].to_vec());
        assert_eq!(after(3, &names, "GAN", "GoCube"), Err(several));
        assert_eq!(after(3, &names, "QY", ""), Ok(None));
        let none = ConnectError::NoCube("QY".to_owned());
        assert_eq!(after(15, &names, "QY", ""), Err(none));
    }

    #[test]
    fn an_address_is_asked_for_only_once() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("new").join("cubeterm.db");
        let address = Address([1, 2, 3, 4, 5, 0xAB]);
        KnownCubes::load(Some(&file)).remember("GANi4", Some(address), Some(&file));
        KnownCubes::load(Some(&file)).remember("GoCube", None, Some(&file));
        let known = KnownCubes::load(Some(&file));
        assert_eq!(known.last, "GoCube");
        assert_eq!(known.address("GANi4"), Some(address));
    }
}
