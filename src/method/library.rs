//! The sets of cases: those of CFOP, and the user's own.

use std::sync::LazyLock;

use super::case::{self, BadAlgorithm, Case};
use super::pattern::Goal;
use crate::language::{tr, translate};
use crate::puzzle::{Cube, Move};
use crate::text::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseSet {
    /// Its name in commands, in drills and as a file, such as `two-look-oll`.
    pub id: String,
    /// Its English name, such as `Two-look OLL`. [`label`](Self::label) is the one to show.
    pub title: String,
    pub cases: Vec<Case>,
    /// Whether it comes from a file of the user's.
    pub is_own: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Library {
    sets: Vec<CaseSet>,
}

static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    let cases = |text: &str, goal: Goal| -> Vec<Case> {
        let case = |(name, algorithm)| Case::new(name, algorithm, goal).ok();
        text.lines().filter_map(entry).filter_map(case).collect()
    };
    let f2l = cases(include_str!("../../assets/algorithms/f2l.txt"), Goal::Pair);
    let oll = cases(
        include_str!("../../assets/algorithms/oll.txt"),
        Goal::Oriented,
    );
    let pll = cases(
        include_str!("../../assets/algorithms/pll.txt"),
        Goal::Solved,
    );
    let edges = cases(
        include_str!("../../assets/algorithms/edges.txt"),
        Goal::EdgesOriented,
    );
    let corners = cases(
        include_str!("../../assets/algorithms/corners.txt"),
        Goal::CornersPermuted,
    );
    // The second look is at the cases in which the first look's goal is already reached.
    let two_looks = |first: Vec<Case>, all: &[Case]| {
        let goal = first[0].goal;
        let mut second: Vec<Case> = all
            .iter()
            .filter(|it| goal.is_reached(&it.position))
            .cloned()
            .collect();
        second.sort_by_key(Case::turns);
        [first, second].concat()
    };
    let sets = [
        ("two-look-oll", "Two-look OLL", two_looks(edges, &oll)),
        ("two-look-pll", "Two-look PLL", two_looks(corners, &pll)),
        ("f2l", "F2L", f2l),
        ("oll", "OLL", oll),
        ("pll", "PLL", pll),
    ];
    let set = |(id, title, cases): (&str, &str, _)| CaseSet {
        id: id.into(),
        title: title.into(),
        cases,
        is_own: false,
    };
    Library {
        sets: sets.map(set).into(),
    }
});

/// The name and the algorithm on a line, unless it is blank or a comment. A line with no name
/// gives an empty one.
pub(super) fn entry(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_matches(crate::text::is_blank);
    let (name, algorithm) = line
        .split_once([':', '：'])
        .filter(|it| !it.0.contains('['))
        .unwrap_or(("", line));
    let is_entry = !line.is_empty() && !line.starts_with('#') && !line.starts_with("//");
    is_entry.then(|| (name.trim(), algorithm))
}

/// Names are the same whatever their case, spaces and hyphens.
fn bare(name: &str) -> String {
    name.chars()
        .filter(|it| !" -_".contains(*it))
        .flat_map(char::to_lowercase)
        .collect()
}

impl CaseSet {
    /// The title in the user's language.
    pub fn label(&self) -> String {
        self.translated(&self.title)
    }

    /// The note of one of the set's cases in the user's language.
    pub fn note_label(&self, case: &Case) -> String {
        self.translated(&case.note)
    }

    /// What the user wrote is shown as it is.
    fn translated(&self, text: &str) -> String {
        match self.is_own || text.is_empty() {
            true => text.to_owned(),
            false => translate(text),
        }
    }

    /// The case called `name`, with or without the set's name before it or `perm` after it.
    pub fn case(&self, name: &str) -> Option<&Case> {
        let name = bare(name);
        let short = name.strip_suffix("perm").unwrap_or(&name);
        let is_short = |case: &&Case| {
            !self.is_own
                && case
                    .name
                    .split_once(' ')
                    .is_some_and(|(_, rest)| bare(rest) == short)
        };
        let whole = self.cases.iter().find(|case| bare(&case.name) == name);
        whole.or_else(|| self.cases.iter().find(is_short))
    }

    /// The case that `cube` shows, and the turn of the top that its algorithm needs first. The
    /// cube has its cross on the bottom, in any colour, and for a pair its slot at front right.
    pub fn recognise(&self, cube: &Cube) -> Option<(&Case, Option<Move>)> {
        case::recognise(&self.cases, cube)
    }
}

impl Library {
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// The two-look sets, then F2L, OLL and PLL, then the user's.
    pub fn sets(&self) -> &[CaseSet] {
        &self.sets
    }

    pub fn f2l(&self) -> &CaseSet {
        &self.sets[2]
    }

    pub fn oll(&self) -> &CaseSet {
        &self.sets[3]
    }

    pub fn pll(&self) -> &CaseSet {
        &self.sets[4]
    }

    pub fn set(&self, id: &str) -> Option<&CaseSet> {
        self.sets.iter().find(|set| bare(&set.id) == bare(id))
    }

    /// The case called `name` and its set: `OLL 27`, `oll27`, `Sune`, `T perm` or `zbll T1`. A case
    /// that is also in a two-look set is given with its full set.
    pub fn case(&self, name: &str) -> Option<(&CaseSet, &Case)> {
        let wanted = bare(name);
        let sets = || self.sets[2..].iter().chain(&self.sets[..2]);
        let all = || sets().flat_map(|set| set.cases.iter().map(move |case| (set, case)));
        let mut noted = all().filter(|(set, it)| set.id == "oll" && bare(&it.note) == wanted);
        all()
            .find(|(set, it)| [bare(&it.name), bare(&set.id) + &bare(&it.name)].contains(&wanted))
            .or_else(|| Some((self.pll(), self.pll().case(name)?)))
            .or_else(|| noted.next().filter(|_| noted.next().is_none()))
    }

    /// Gives the case `name` of the set `id` another algorithm, if that solves it and harms nothing
    /// else. It changes in every built-in set that has it.
    pub fn replace(&mut self, id: &str, name: &str, algorithm: &str) -> Result<Case, BadAlgorithm> {
        let found = self.set(id).and_then(|set| Some((set, set.case(name)?)));
        let (set, old) = found.ok_or_else(|| BadAlgorithm::NoSuchCase(excerpt(name)))?;
        let (id, is_own, new) = (set.id.clone(), set.is_own, old.with_algorithm(algorithm)?);
        let sets = self
            .sets
            .iter_mut()
            .filter(|set| set.id == id || !is_own && !set.is_own);
        for case in sets
            .flat_map(|set| &mut set.cases)
            .filter(|it| it.name == new.name)
        {
            case.clone_from(&new);
        }
        Ok(new)
    }

    /// Takes in a file of `name: algorithm` lines, and gives each bad line's number and fault. A
    /// file named after a built-in set replaces algorithms of that set, and any other is a new set.
    pub fn add_file(&mut self, id: &str, text: &str) -> Vec<(usize, String)> {
        let replaces = self.set(id).is_some_and(|set| !set.is_own);
        let title = crate::text::printable(id).into_owned();
        let mut own = CaseSet {
            id: id.to_owned(),
            title,
            cases: Vec::new(),
            is_own: true,
        };
        let mut names = std::collections::HashSet::new();
        let mut take = |(name, algorithm): (&str, &str)| {
            if name.is_empty() {
                Err(tr!(
                    "write a name, a colon and an algorithm, as in Sune: R U R' U R U2 R'"
                ))
            } else if replaces {
                self.replace(id, name, algorithm).map(drop).map_err(fault)
            } else if names.contains(&bare(name)) {
                Err(tr!("{case} is already in this set", case = excerpt(name)))
            } else {
                own.cases
                    .push(Case::new(name, algorithm, Goal::Solved).map_err(fault)?);
                names.insert(bare(name));
                Ok(())
            }
        };
        let numbered = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
        let faults = numbered
            .filter_map(|(number, line)| Some((number, take(entry(line)?).err()?)))
            .collect();
        if !own.cases.is_empty() {
            self.sets.push(own);
        }
        faults
    }
}

/// An algorithm's column is not the line's, so the place is left out.
fn fault(error: BadAlgorithm) -> String {
    match error {
        BadAlgorithm::Unreadable(error) => format!("{}: {}", error.cause(), error.fix()),
        other => other.to_string(),
    }
}
