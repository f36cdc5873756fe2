//! The sets of cases: the built-in ones, and the user's own.

use std::sync::LazyLock;

use self::SetKind::{Advanced, Cfop, Fixed, Own, Pairs};
use super::case::{self, BadAlgorithm, Case};
use super::entries::{AlgorithmLine, FileFormat};
use super::goal::AnyGoal;
use super::names::{self, loose};
use super::own_sets::read_cases;
use super::pattern::Goal;
use super::three_style;
use crate::blindfold::{Pieces, Scheme};
use crate::language::translate;
use crate::notation::Notation;
use crate::puzzle::{Cube, Move, PuzzleId, Size};
use crate::text::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseSet {
    /// Its name in commands, in drills and as a file, such as `two-look-oll`.
    pub id: String,
    /// Its English name, such as `Two-look OLL`. [`label`](Self::label) is the one to show.
    pub title: String,
    pub cases: Vec<Case>,
    pub kind: SetKind,
}

/// A case with its set. The cases of one drill may come from several sets.
pub type SetCase<'a> = (&'a CaseSet, &'a Case);

/// Where a set comes from, and so what a file of its name does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetKind {
    /// F2L, OLL, PLL and the two-look sets, which share cases. A file gives algorithms by name.
    Cfop,
    /// COLL, ZBLL and CMLL, whose cases go by many names. A file brings its own names and cases.
    Advanced,
    /// A line of a file gives its algorithm to whichever case that solves.
    Fixed,
    /// The same for the pairs of 3-style.
    Pairs,
    Own,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Library {
    sets: Vec<CaseSet>,
    /// What names the pairs of 3-style.
    pub(super) scheme: Scheme,
}

/// The cases of a file in `assets/algorithms`.
macro_rules! asset {
    ($name:literal, $goal:expr) => {
        cases_of(
            include_str!(concat!("../../assets/algorithms/", $name)),
            $goal,
        )
    };
}

fn cases_of(text: &str, goal: Goal) -> Vec<Case> {
    let case = |entry: &AlgorithmLine| Case::new(&entry.name, &entry.algorithm, goal).ok();
    FileFormat::Text
        .entries(text)
        .iter()
        .filter_map(case)
        .collect()
}

/// A name tells the groups: `ZBLL T1-7` is in `T` and in `T1`.
fn grouped_by_name(mut cases: Vec<Case>) -> Vec<Case> {
    for case in &mut cases {
        let short = case.name.split_once(' ').map_or("", |it| it.1);
        let wide = short.split(|it: char| it.is_ascii_digit()).next();
        let narrow = short.split_once('-').map(|it| it.0);
        case.groups = wide.into_iter().chain(narrow).map(str::to_owned).collect();
        case.built_in_name = Some(case.name.clone());
    }
    cases
}

static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    let f2l = asset!("f2l.txt", Goal::Pair);
    let oll = asset!("oll.txt", Goal::Oriented);
    let pll = asset!("pll.txt", Goal::Solved);
    let edges = asset!("edges.txt", Goal::EdgesOriented);
    let corners = asset!("corners.txt", Goal::CornersPermuted);
    let coll = grouped_by_name(asset!("coll.txt", Goal::CornersSolved));
    let zbll = grouped_by_name(asset!("zbll.txt", Goal::Solved));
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
    let set = |kind, id: &str, title: &str, cases| CaseSet {
        id: id.into(),
        title: title.into(),
        cases,
        kind,
    };
    let sets = vec![
        set(Cfop, "two-look-oll", "Two-look OLL", two_looks(edges, &oll)),
        set(
            Cfop,
            "two-look-pll",
            "Two-look PLL",
            two_looks(corners, &pll),
        ),
        set(Cfop, "f2l", "F2L", f2l),
        set(Cfop, "oll", "OLL", oll),
        set(Cfop, "pll", "PLL", pll),
        set(Advanced, "coll", "COLL", coll),
        set(Advanced, "zbll", "ZBLL", zbll),
        set(
            Advanced,
            "cmll",
            "CMLL",
            asset!("cmll.txt", Goal::CornersAndBlocks),
        ),
    ];
    Library {
        sets,
        scheme: Scheme::default(),
    }
});

/// The sets that only drills need. Their files are read as a user's are.
static FIXED: LazyLock<Vec<CaseSet>> = LazyLock::new(|| {
    macro_rules! set {
        ($id:literal, $title:literal, $puzzle:expr) => {{
            let entries = FileFormat::Text.entries(include_str!(concat!(
                "../../assets/algorithms/",
                $id,
                ".txt"
            )));
            let read = read_cases(
                &Vec::from_iter(&entries),
                AnyGoal::solved($puzzle.into()),
                &mut Vec::new(),
            );
            let cases = read.into_iter().map(|(_, case)| case).collect();
            CaseSet {
                id: $id.into(),
                title: $title.into(),
                cases,
                kind: Fixed,
            }
        }};
    }
    vec![
        set!("two-look-cmll", "Two-look CMLL", Size::THREE),
        set!("lse-eo", "Edge orientation", Size::THREE),
        set!("222-ortega", "Ortega", Size::TWO),
        set!("222-cll", "CLL", Size::TWO),
        set!("222-eg1", "EG-1", Size::TWO),
        set!("222-eg2", "EG-2", Size::TWO),
        set!("444-parity", "Parity", Size::FOUR),
        set!("pyram-l4e", "L4E", PuzzleId::Pyraminx),
        set!("skewb-l2l", "L2L", PuzzleId::Skewb),
        set!("minx-last-layer", "Last layer", PuzzleId::Megaminx),
        set!("sq1-cubeshape", "Cube shape", PuzzleId::Square1),
    ]
});

/// The built-in cases of a puzzle that is not the 3x3x3.
pub(super) fn cases_for(puzzle: PuzzleId) -> impl Iterator<Item = &'static Case> {
    FIXED
        .iter()
        .filter(move |set| set.puzzle() == puzzle)
        .flat_map(|set| &set.cases)
}

impl CaseSet {
    pub fn puzzle(&self) -> PuzzleId {
        self.cases.first().map(Case::puzzle).unwrap_or_default()
    }

    /// Whether its cases are pairs of 3-style.
    pub fn has_pairs(&self) -> bool {
        self.cases.iter().all(|case| case.goal == Goal::Cycle)
    }

    /// One of its cases with another algorithm. Where the set is built in, the case tells which
    /// notation that is in.
    pub(super) fn with_algorithm(&self, case: &Case, text: &str) -> Result<Case, BadAlgorithm> {
        let others = [Notation::Wca, Notation::dialect_of(case.puzzle())].into_iter();
        let others = others.filter(|&notation| self.kind == Fixed && notation != case.notation);
        let mut others = others.map(|notation| {
            Case {
                notation,
                ..case.clone()
            }
            .with_algorithm(text)
        });
        case.with_algorithm(text)
            .or_else(|error| others.find(Result::is_ok).unwrap_or(Err(error)))
    }

    pub fn members(&self) -> Vec<SetCase<'_>> {
        self.cases.iter().map(|case| (self, case)).collect()
    }

    /// The title in the user's language.
    pub fn label(&self) -> String {
        self.translated(&self.title)
    }

    /// The note of one of the set's cases in the user's language.
    pub fn note_label(&self, case: &Case) -> String {
        self.translated(&case.note)
    }

    /// What the user wrote is shown as it is, and so are letters and places.
    pub fn translated(&self, text: &str) -> String {
        match self.kind == Own || text.is_empty() || self.kind == Pairs && text != self.title {
            true => text.to_owned(),
            false => translate(text),
        }
    }

    /// The case called `name`, with or without the set's name before it or `perm` after it.
    pub fn case(&self, name: &str) -> Option<&Case> {
        let wanted = loose(name);
        let short = wanted.strip_suffix("perm").unwrap_or(&wanted);
        let is_short = |case: &&Case| {
            self.kind != Own
                && case
                    .name
                    .split_once(' ')
                    .is_some_and(|(_, rest)| loose(rest) == short)
        };
        let whole = names::find(self.cases.iter(), name, |case| case.name.clone());
        let renamed = || self.cases.iter().find(|it| it.was_called(name));
        whole
            .or_else(renamed)
            .or_else(|| self.cases.iter().find(is_short))
    }

    /// Whether a case of this set and one of the set `id` are the same case if they have one name.
    pub fn shares_cases_with(&self, id: &str) -> bool {
        let is_cfop = || (Library::built_in().sets.iter()).any(|it| it.kind == Cfop && it.id == id);
        self.id == id || self.kind == Cfop && is_cfop()
    }

    /// The case that `cube` shows, and the turn of the top that its algorithm needs first. The
    /// cube has its cross on the bottom, in any colour, and for a pair its slot at front right.
    pub fn recognise(&self, cube: &Cube) -> Option<(&Case, Option<Move>)> {
        case::recognise(&self.cases, cube)
    }
}

impl Library {
    /// The sets that reviews and lessons use.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Every built-in set, with the pairs of 3-style for `scheme`.
    pub fn complete(scheme: &Scheme) -> Self {
        static USUAL: LazyLock<Library> =
            LazyLock::new(|| Library::with_pairs_for(&Scheme::default()));
        if *scheme == Scheme::default() {
            USUAL.clone()
        } else {
            Self::with_pairs_for(scheme)
        }
    }

    fn with_pairs_for(scheme: &Scheme) -> Self {
        let pairs = |id: &str, title: &str, pieces| CaseSet {
            id: id.into(),
            title: title.into(),
            cases: three_style::pairs(scheme, pieces),
            kind: Pairs,
        };
        let pairs = [
            pairs("3style-corners", "Corners", Pieces::Corners),
            pairs("3style-edges", "Edges", Pieces::Edges),
        ];
        Self {
            sets: [&BUILT_IN.sets[..], &FIXED, &pairs].concat(),
            scheme: scheme.clone(),
        }
    }

    /// The two-look sets, then F2L, OLL, PLL, COLL, ZBLL and CMLL, then any others, then the user's.
    pub fn sets(&self) -> &[CaseSet] {
        &self.sets
    }

    /// F2L, OLL, PLL, COLL, ZBLL and CMLL.
    pub(super) fn full_sets(&self) -> impl Iterator<Item = &CaseSet> {
        self.sets[2..=7].iter()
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

    pub fn coll(&self) -> &CaseSet {
        &self.sets[5]
    }

    pub fn zbll(&self) -> &CaseSet {
        &self.sets[6]
    }

    pub fn cmll(&self) -> &CaseSet {
        &self.sets[7]
    }

    pub(super) fn sets_mut(&mut self) -> impl Iterator<Item = &mut CaseSet> {
        self.sets.iter_mut()
    }

    /// A set without cases is left out.
    pub(super) fn push(&mut self, set: CaseSet) {
        self.sets.extend((!set.cases.is_empty()).then_some(set));
    }

    pub fn set(&self, id: &str) -> Option<&CaseSet> {
        names::find(self.sets.iter(), id, |set| set.id.clone())
    }

    /// The case called `name` and its set: `OLL 27`, `oll27`, `Sune`, `T perm` or `mine T1`. A case
    /// that is also in a two-look set is given with its full set.
    pub fn case(&self, name: &str) -> Option<(&CaseSet, &Case)> {
        let wanted = loose(name);
        let sets = || self.sets[2..].iter().chain(&self.sets[..2]);
        // Letters such as `Ua` name a permutation before they name a pair.
        if let Some(case) = self.pll().case(name).filter(|_| wanted.len() == 2) {
            let is_own =
                |set: &CaseSet| set.kind == Own && !set.has_pairs() && set.case(name).is_some();
            if !sets().any(is_own) {
                return Some((self.pll(), case));
            }
        }
        let all = || sets().flat_map(|set| set.cases.iter().map(move |case| (set, case)));
        let mut noted = all().filter(|(set, it)| set.id == "oll" && loose(&it.note) == wanted);
        names::find(all(), name, |(_, it)| it.name.clone())
            .or_else(|| names::find(all(), name, |(set, it)| format!("{} {}", set.id, it.name)))
            .or_else(|| all().find(|(_, it)| it.was_called(name)))
            .or_else(|| Some((self.pll(), self.pll().case(name)?)))
            .or_else(|| {
                let (id, short) = name.trim().split_once(' ')?;
                self.set(id).and_then(|set| Some((set, set.case(short)?)))
            })
            .or_else(|| noted.next().filter(|_| noted.next().is_none()))
    }

    /// The set that has a group called `name`, such as `zbll T`, with that group's cases alone.
    pub fn group(&self, name: &str) -> Option<CaseSet> {
        let wanted = loose(name);
        self.sets.iter().find_map(|set| {
            let is_wanted = |group: &String| loose(&format!("{}{group}", set.id)) == wanted;
            let cases = set
                .cases
                .iter()
                .filter(|it| it.groups.iter().any(is_wanted));
            let cases = Vec::from_iter(cases.cloned());
            (!cases.is_empty()).then(|| CaseSet {
                cases,
                ..set.clone()
            })
        })
    }

    /// Gives the case `name` of the set `id` another algorithm, if that solves it and harms nothing
    /// else. It changes in every built-in set that has it.
    pub fn replace(&mut self, id: &str, name: &str, algorithm: &str) -> Result<Case, BadAlgorithm> {
        let found = self.set(id).and_then(|set| Some((set, set.case(name)?)));
        let (set, old) = found.ok_or_else(|| BadAlgorithm::NoSuchCase(excerpt(name)))?;
        let (id, new) = (set.id.clone(), set.with_algorithm(old, algorithm)?);
        let sets = self.sets.iter_mut().filter(|it| it.shares_cases_with(&id));
        for case in sets
            .flat_map(|set| &mut set.cases)
            .filter(|it| it.name == new.name)
        {
            case.clone_from(&new);
        }
        Ok(new)
    }
}
