//! The sets of cases: those of CFOP, and the user's own.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::case::{self, BadAlgorithm, Case};
use super::names::{self, loose};
use super::other_sizes;
use super::pattern::Goal;
use crate::language::{tr, translate};
use crate::puzzle::{Cube, Move};
use crate::text::{excerpt, printable};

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
        let wanted = loose(name);
        let short = wanted.strip_suffix("perm").unwrap_or(&wanted);
        let is_short = |case: &&Case| {
            !self.is_own
                && case
                    .name
                    .split_once(' ')
                    .is_some_and(|(_, rest)| loose(rest) == short)
        };
        let whole = names::find(self.cases.iter(), name, |case| case.name.clone());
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
        names::find(self.sets.iter(), id, |set| set.id.clone())
    }

    /// The case called `name` and its set: `OLL 27`, `oll27`, `Sune`, `T perm` or `zbll T1`. A case
    /// that is also in a two-look set is given with its full set.
    pub fn case(&self, name: &str) -> Option<(&CaseSet, &Case)> {
        let wanted = loose(name);
        let sets = || self.sets[2..].iter().chain(&self.sets[..2]);
        let all = || sets().flat_map(|set| set.cases.iter().map(move |case| (set, case)));
        let mut noted = all().filter(|(set, it)| set.id == "oll" && loose(&it.note) == wanted);
        names::find(all(), name, |(_, it)| it.name.clone())
            .or_else(|| names::find(all(), name, |(set, it)| format!("{} {}", set.id, it.name)))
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

    /// Takes in a file of `name: algorithm` lines, and gives the number and the problem of each
    /// line that needs a look. A file named after a built-in set replaces algorithms of that set,
    /// and any other is a new set.
    pub fn add_file(&mut self, id: &str, text: &str) -> Vec<(usize, String)> {
        let replaces = Self::built_in().set(id).is_some();
        let mut own = CaseSet {
            id: id.to_owned(),
            title: printable(id).into_owned(),
            cases: Vec::new(),
            is_own: true,
        };
        let mut taken = HashSet::new();
        let mut add_line = |(name, algorithm): (&str, &str)| {
            if name.is_empty() {
                Err(tr!(
                    "write a name, a colon and an algorithm, as in Sune: R U R' U R U2 R'"
                ))
            } else if replaces {
                self.replace_from_file(id, name, algorithm)
            } else if taken.contains(&names::exact(name)) {
                Err(tr!("{case} is already in this set", case = excerpt(name)))
            } else {
                own.cases.push(own_case(name, algorithm)?);
                taken.insert(names::exact(name));
                Ok(())
            }
        };
        let numbered = (1..).zip(lines(text));
        let problems = numbered
            .filter_map(|(number, line)| Some((number, add_line(entry(line)?).err()?)))
            .collect();
        if !own.cases.is_empty() {
            self.sets.push(own);
        }
        problems
    }

    /// The last line for a case wins. If an earlier one had other moves, the error says so.
    fn replace_from_file(&mut self, id: &str, name: &str, algorithm: &str) -> Result<(), String> {
        let old = self.set(id).and_then(|set| set.case(name));
        let earlier = old.filter(|it| it.is_own).cloned();
        let new = self.replace(id, name, algorithm).map_err(describe)?;
        match earlier.filter(|it| it.moves != new.moves) {
            Some(earlier) => Err(tr!(
                "this line overrules your other algorithm for {case}, {algorithm}: delete one of the two",
                case = earlier.name,
                algorithm = earlier.algorithm
            )),
            None => Ok(()),
        }
    }
}

/// The lines of a file, whichever system wrote their ends.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

fn own_case(name: &str, algorithm: &str) -> Result<Case, String> {
    let case = Case::new(name, algorithm, Goal::Solved).map_err(describe)?;
    match other_sizes::suggested_by(algorithm, &case).filter(|_| !case.note.contains("3x3")) {
        Some(size) => Err(tr!(
            "{case} looks like an algorithm for {cube}, and only the 3x3x3 has cases: if it is for the 3x3x3, add the comment // 3x3",
            case = excerpt(name),
            cube = size.with_article()
        )),
        None => Ok(case),
    }
}

/// A notation error counts its column from the algorithm and not from the start of the line, so
/// the column is left out.
fn describe(error: BadAlgorithm) -> String {
    match error {
        BadAlgorithm::Unreadable(error) => format!("{}: {}", error.cause(), error.fix()),
        other => other.to_string(),
    }
}
