//! What a file of the user's does to the library.

use std::collections::{HashMap, HashSet};

use super::case::{BadAlgorithm, Case};
use super::entries::AlgorithmLine;
use super::library::{CaseSet, Library, SetKind};
use super::pattern::{Goal, Stickers, TOP_EDGES, top_turns, upright, wrong};
use super::{names, other_sizes};
use crate::language::tr;
use crate::notation;
use crate::puzzle::Cube;
use crate::text::{excerpt, printable};

/// The number of a line that needs a look, and why.
type Problem = (usize, String);

/// Words a problem, given the name of its case.
type Warning = fn(String) -> String;

/// What a line such as `goal: COLL` can ask for.
const GOALS: [(&str, Goal); 6] = [
    ("F2L", Goal::Pair),
    ("EO", Goal::EdgesOriented),
    ("OLL", Goal::Oriented),
    ("COLL", Goal::CornersSolved),
    ("CMLL", Goal::CornersAndBlocks),
    ("solved", Goal::Solved),
];

/// A set keeps something if so many of its lines keep it for each one that does not.
const CLEAR_MAJORITY: usize = 4;

impl Library {
    /// Takes in the entries of the file `id`, and gives its problems in the order of their lines.
    pub(super) fn add_file(&mut self, id: &str, entries: &[AlgorithmLine]) -> Vec<Problem> {
        let mut problems = Vec::new();
        let (unnamed, named): (Vec<&AlgorithmLine>, _) =
            entries.iter().partition(|entry| entry.name.is_empty());
        match Self::built_in().set(id) {
            Some(set) if set.kind == SetKind::Cfop => {
                let failure =
                    |entry: &&AlgorithmLine| Some((entry.line, self.overrule(id, entry).err()?));
                problems.extend(named.iter().filter_map(failure));
            }
            Some(built_in) => {
                let goal = built_in.cases[0].goal;
                let cases = read_cases(&named, goal, &mut problems);
                problems.extend(odd_lines(&cases, &built_in.cases));
                if let Some(set) = self.sets_mut().find(|set| set.id == built_in.id) {
                    set.take_in(cases.into_iter().map(|(_, case)| case));
                }
            }
            None => {
                let cases = read_cases(&named, Goal::Solved, &mut problems);
                problems.extend(odd_lines(&cases, &[]));
                self.push(CaseSet {
                    id: id.to_owned(),
                    title: printable(id).into_owned(),
                    cases: cases.into_iter().map(|(_, case)| case).collect(),
                    kind: SetKind::Own,
                });
            }
        }
        problems.extend(unnamed.iter().map(|it| {
            let text = tr!("write a name, a colon and an algorithm, as in Sune: R U R' U R U2 R'");
            (it.line, text)
        }));
        problems.sort();
        problems
    }

    /// The last line for a case wins. If an earlier one had other moves, the error says so.
    fn overrule(&mut self, id: &str, entry: &AlgorithmLine) -> Result<(), String> {
        let old = self.set(id).and_then(|set| set.case(&entry.name));
        let earlier = old.filter(|it| it.is_own).cloned();
        let new = (self.replace(id, &entry.name, &entry.algorithm)).map_err(describe)?;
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

impl CaseSet {
    /// Puts each of the user's cases in the place of the built-in one that it solves, or else at
    /// the end.
    fn take_in(&mut self, own: impl Iterator<Item = Case>) {
        let (mut by_name, mut by_signature) = (HashMap::new(), HashMap::new());
        for (place, case) in self.cases.iter().enumerate() {
            by_name.insert(names::exact(&case.name), place);
            by_signature.extend((!case.is_own).then_some(((case.goal, case.signature), place)));
        }
        for mut new in own {
            new.is_own = true;
            let name = names::exact(&new.name);
            let namesake = by_name.get(&name).map(|&place| &mut self.cases[place]);
            match namesake.filter(|case| names::exact(&case.name) == name) {
                // Another file, such as `zbll.csv` beside `zbll.txt`, has given the name already.
                Some(other) if other.is_own => continue,
                // Sheets number their cases in different ways, so it may be another case.
                Some(other) => other.name += " (built in)",
                None => {}
            }
            let is_last_layer = wrong(&new.position) & upright().two_layers == 0;
            let turned = top_turns(&new.position)
                .into_iter()
                .filter(|_| is_last_layer);
            let mut signatures = turned.map(|(_, view)| (new.goal, new.goal.signature(&view)));
            let Some(place) = signatures.find_map(|signature| by_signature.remove(&signature))
            else {
                self.cases.push(new);
                continue;
            };
            let old = &mut self.cases[place];
            new.groups.clone_from(&old.groups);
            new.built_in_name.clone_from(&old.built_in_name);
            if new.note.is_empty() {
                new.note.clone_from(&old.note);
            }
            *old = new;
        }
    }
}

/// The cases with their lines. A line such as `goal: COLL` holds for those below it.
fn read_cases(
    entries: &[&AlgorithmLine],
    mut goal: Goal,
    problems: &mut Vec<Problem>,
) -> Vec<(usize, Case)> {
    let (mut cases, mut taken) = (Vec::new(), HashSet::new());
    let mut read = |entry: &AlgorithmLine| {
        let name = names::exact(&entry.name);
        if name == "goal" && notation::read::<Cube>(&entry.algorithm).is_err() {
            goal = goal_called(&entry.algorithm)?;
        } else if taken.contains(&name) {
            return Err(tr!(
                "{case} is already in this set",
                case = excerpt(&entry.name)
            ));
        } else {
            cases.push((entry.line, own_case(entry, goal)?));
            taken.insert(name);
        }
        Ok(())
    };
    problems.extend(
        entries
            .iter()
            .filter_map(|it| Some((it.line, read(it).err()?))),
    );
    cases
}

fn goal_called(text: &str) -> Result<Goal, String> {
    let word = text.split(['/', '#']).next().unwrap_or(text).trim();
    let found = GOALS.iter().find(|it| it.0.eq_ignore_ascii_case(word));
    found.map(|it| it.1).ok_or_else(|| {
        tr!(
            "there is no goal called {goal}: the goals are {goals}",
            goal = excerpt(word),
            goals = GOALS.map(|it| it.0).join(", ")
        )
    })
}

fn own_case(entry: &AlgorithmLine, goal: Goal) -> Result<Case, String> {
    let with_goal = |goal| Case::new(&entry.name, &entry.algorithm, goal).map_err(describe);
    let mut case = with_goal(goal)?;
    // An algorithm that only moves edges would leave nothing to drill in a set about corners.
    if goal.is_reached(&case.position) {
        case = with_goal(Goal::Solved)?;
    }
    match other_sizes::suggested_by(&entry.algorithm, &case).filter(|_| !case.note.contains("3x3"))
    {
        Some(size) => Err(tr!(
            "{case} looks like an algorithm for {cube}, and only the 3x3x3 has cases: if it is for the 3x3x3, add the comment // 3x3",
            case = excerpt(&entry.name),
            cube = size.with_article()
        )),
        None => Ok(case),
    }
}

/// The lines that break what the rest of their set keeps, as a slip in typing nearly always does.
fn odd_lines(cases: &[(usize, Case)], built_in: &[Case]) -> Vec<Problem> {
    let at = upright();
    let all = cases.iter().map(|(_, case)| case).chain(built_in);
    let broken = Vec::from_iter(all.map(|it| wrong(&it.position)));
    let is_kept = |stickers: Stickers| {
        let breaking = broken.iter().filter(|&it| it & stickers != 0).count();
        let keeping = broken.len() - breaking;
        let is_alone = breaking == 1 && keeping >= 2 && stickers != TOP_EDGES;
        is_alone || keeping >= CLEAR_MAJORITY * breaking
    };
    let warnings: [(Stickers, Warning); 5] = [
        (at.two_layers, |case| {
            tr!(
                "{case} breaks the first two layers, which the rest of this set keeps: check its moves",
                case
            )
        }),
        (at.two_layers & !at.pair, |case| {
            tr!(
                "{case} breaks the cross or another pair, which the rest of this set keeps: check its moves",
                case
            )
        }),
        (at.blocks[0] | at.blocks[1], |case| {
            tr!(
                "{case} breaks the two blocks, which the rest of this set keeps: check its moves",
                case
            )
        }),
        (at.cross, |case| {
            tr!(
                "{case} breaks the cross, which the rest of this set keeps: check its moves",
                case
            )
        }),
        (TOP_EDGES, |case| {
            tr!(
                "{case} flips edges of the top, which the rest of this set does not: check its moves",
                case
            )
        }),
    ];
    let kept = Vec::from_iter(warnings.iter().filter(|it| is_kept(it.0)));
    let problem = |((line, case), broken): (&(usize, Case), &Stickers)| {
        let (_, warning) = kept.iter().find(|it| broken & it.0 != 0)?;
        Some((*line, warning(excerpt(&case.name))))
    };
    cases.iter().zip(&broken).filter_map(problem).collect()
}

/// A notation error counts its column from the algorithm and not from the start of the line, so
/// the column is left out.
fn describe(error: BadAlgorithm) -> String {
    match error {
        BadAlgorithm::Unreadable(error) => format!("{}: {}", error.cause(), error.fix()),
        other => other.to_string(),
    }
}
