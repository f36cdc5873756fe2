//! What a file of the user's does to the library.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use clap::ValueEnum;

use super::case::{BadAlgorithm, Case};
use super::entries::{AlgorithmLine, Setting};
use super::goal::AnyGoal;
use super::library::{CaseSet, Library, SetKind};
use super::names;
use super::pattern::{Goal, Stickers, TOP_EDGES, top_turns, upright, wrong};
use super::three_style::as_pair;
use crate::blindfold::{Pieces, Scheme};
use crate::language::tr;
use crate::notation::Notation;
use crate::puzzle::PuzzleId;
use crate::text::{excerpt, printable};

/// The number of a line that needs a look, and why.
type Problem = (usize, String);

/// Words a problem, given the name of its case.
type Warning = fn(String) -> String;

/// A set keeps something if so many of its lines keep it for each one that does not.
const CLEAR_MAJORITY: usize = 4;

impl Library {
    /// Takes in the entries of the file `id`, and gives its problems in the order of their lines.
    pub(super) fn add_file(&mut self, id: &str, entries: &[AlgorithmLine]) -> Vec<Problem> {
        let mut problems = Vec::new();
        let (unnamed, named): (Vec<&AlgorithmLine>, _) =
            entries.iter().partition(|entry| entry.name.is_empty());
        let built_in = self.set(id).filter(|set| set.kind != SetKind::Own);
        match built_in.map(|set| (set.kind, set.id.clone())) {
            Some((SetKind::Cfop, _)) => {
                let failure =
                    |entry: &&AlgorithmLine| Some((entry.line, self.overrule(id, entry).err()?));
                problems.extend(named.iter().filter_map(failure));
            }
            Some((SetKind::Advanced, id)) => {
                let built_in = Self::built_in().set(&id).map_or(&[][..], |set| &set.cases);
                let cases = read_cases(&named, built_in[0].any_goal(), &mut problems);
                problems.extend(odd_lines(&cases, built_in));
                if let Some(set) = self.sets_mut().find(|set| set.id == id) {
                    set.take_in(cases.into_iter().map(|(_, case)| case));
                }
            }
            Some((_, id)) => {
                if let Some(set) = self.sets_mut().find(|set| set.id == id) {
                    let lines = named.iter().filter(|entry| entry.setting().is_none());
                    problems.extend(
                        lines.filter_map(|entry| {
                            Some((entry.line, set.take_algorithm(entry).err()?))
                        }),
                    );
                }
            }
            None => {
                let cases = match named.iter().any(|entry| entry.column.is_some()) {
                    true => read_pairs(&named, &self.scheme, &mut problems),
                    false => {
                        let cases =
                            read_cases(&named, AnyGoal::solved(puzzle_named_in(id)), &mut problems);
                        problems.extend(odd_lines(&cases, &[]));
                        cases
                            .into_iter()
                            .map(|(_, case)| with_pair_goal(case, &self.scheme))
                            .collect()
                    }
                };
                let title = printable(id).into_owned();
                self.push(CaseSet {
                    id: id.to_owned(),
                    title,
                    cases,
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
    /// Gives a line's algorithm to the case that it solves, whatever the line calls that.
    fn take_algorithm(&mut self, entry: &AlgorithmLine) -> Result<(), String> {
        let mut readings = Vec::new();
        let mut unreadable = None;
        for alike in self.cases.chunk_by(|a, b| a.any_goal() == b.any_goal()) {
            let goal = alike[0].any_goal();
            for notation in BTreeSet::from([Notation::Wca, Notation::dialect_of(goal.puzzle())]) {
                match Case::read(&entry.name, &entry.algorithm, goal, notation) {
                    Ok(case) => readings.push(case),
                    Err(error) => unreadable = Some(error),
                }
            }
        }
        let namesake = self.cases.iter().position(|case| case.name == entry.name);
        let solved = namesake
            .into_iter()
            .chain(0..self.cases.len())
            .find_map(|place| {
                let old = &self.cases[place];
                let mut alike = readings
                    .iter()
                    .filter(|new| new.any_goal() == old.any_goal());
                Some((place, alike.find_map(|new| old.solved_by(new).ok())?))
            });
        let problem = match (solved, unreadable.filter(|_| readings.is_empty())) {
            (Some((place, new)), _) => {
                self.cases[place] = new;
                return Ok(());
            }
            (None, Some(error)) => describe(error),
            (None, None) => tr!("these moves solve no case of {set}", set = self.id),
        };
        Err(in_cell(entry, problem))
    }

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
            let lower = if new.goal.is_of_roux() {
                new.goal.prerequisites()
            } else {
                upright().two_layers
            };
            let is_last_layer = wrong(&new.position) & lower == 0;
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

/// The puzzle that a word of a file's name gives, as in `2x2-cll` and `skewb l2l`, or else the 3x3x3.
fn puzzle_named_in(name: &str) -> PuzzleId {
    let name = name.to_lowercase().replace("square-1", "sq1");
    let words = name.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '×');
    let named = Vec::from_iter(
        words
            .filter(|word| word.len() > 2)
            .filter_map(puzzle_called),
    );
    let other = named
        .first()
        .filter(|_| !named.contains(&PuzzleId::default()));
    other.copied().unwrap_or_default()
}

/// It also takes a cube's id at the WCA, such as `222`.
fn puzzle_called(word: &str) -> Option<PuzzleId> {
    match word.as_bytes() {
        [a, b, c] if a == b && b == c => word.get(..1)?.parse().ok(),
        _ => word.parse().ok(),
    }
}

/// The cases with their lines. A line such as `goal: COLL` holds for those below it.
pub(super) fn read_cases(
    entries: &[&AlgorithmLine],
    mut goal: AnyGoal,
    problems: &mut Vec<Problem>,
) -> Vec<(usize, Case)> {
    let (mut cases, mut taken, mut notation) = (Vec::new(), HashSet::new(), Notation::Wca);
    for entry in entries {
        let mut read = || {
            match entry.setting() {
                Some((Setting::Goal, word)) => goal = AnyGoal::called(word, goal.puzzle())?,
                Some((Setting::Notation, word)) => {
                    let unknown = |_| tr!("the notations are wca, rubikskewb and karnaukh");
                    notation = Notation::from_str(word, true).map_err(unknown)?;
                }
                Some((Setting::Puzzle, word)) => match puzzle_called(word) {
                    Some(puzzle) if puzzle == goal.puzzle() => {}
                    Some(puzzle) if cases.is_empty() => goal = AnyGoal::solved(puzzle),
                    Some(_) => {
                        return Err(tr!(
                            "a file is for one puzzle, so put this line before its first case"
                        ));
                    }
                    None => {
                        return Err(word
                            .parse::<PuzzleId>()
                            .err()
                            .map(|error| error.to_string())
                            .unwrap_or_default());
                    }
                },
                None if taken.contains(&names::exact(&entry.name)) => {
                    return Err(tr!(
                        "{case} is already in this set",
                        case = excerpt(&entry.name)
                    ));
                }
                None => {
                    cases.push((
                        entry.line,
                        own_case(entry, goal, notation.check(goal.puzzle())?)?,
                    ));
                    taken.insert(names::exact(&entry.name));
                }
            }
            Ok(())
        };
        if let Err(problem) = read() {
            problems.push((entry.line, problem));
            // The lines below would be read for the wrong puzzle, or as the wrong moves.
            if let Some((Setting::Puzzle | Setting::Notation, _)) = entry.setting() {
                break;
            }
        }
    }
    cases
}

fn own_case(entry: &AlgorithmLine, goal: AnyGoal, notation: Notation) -> Result<Case, String> {
    let with_goal =
        |goal| Case::read(&entry.name, &entry.algorithm, goal, notation).map_err(describe);
    let case = with_goal(goal)?;
    // An algorithm that only moves edges would leave nothing to drill in a set about corners.
    match goal.is_reached(&case.any_position()) {
        true => with_goal(AnyGoal::solved(goal.puzzle())),
        false => Ok(case),
    }
}

/// A case that is called by the letters that it solves is drilled as a pair of 3-style.
fn with_pair_goal(case: Case, scheme: &Scheme) -> Case {
    let pair = (case.name.chars().count() == 2)
        .then(|| scheme.pair_in(&case.position))
        .flatten();
    match pair.filter(|(pieces, pair)| scheme.spell(*pieces, pair) == case.name) {
        Some((pieces, pair)) => as_pair(case, scheme, pieces, pair),
        None => case,
    }
}

/// The cells of a grid, each named by the pair that it solves, whichever way round the grid is.
fn read_pairs(cells: &[&AlgorithmLine], scheme: &Scheme, problems: &mut Vec<Problem>) -> Vec<Case> {
    let mut pairs = BTreeMap::new();
    for cell in cells {
        let mut read = || {
            let case = Case::new("", &cell.algorithm, Goal::Cycle).map_err(describe)?;
            let (pieces, pair) = scheme.pair_in(&case.position).ok_or_else(|| {
                let [edge, corner] =
                    Pieces::ALL.map(|pieces| pieces.name_of(scheme.buffer(pieces)));
                tr!(
                    "these moves do not cycle three pieces with your buffer, {edge} or {corner}",
                    edge,
                    corner
                )
            })?;
            let case = as_pair(case, scheme, pieces, pair);
            match pairs.entry((pair, pieces == Pieces::Edges)) {
                Entry::Vacant(place) => {
                    place.insert(case);
                    Ok(())
                }
                Entry::Occupied(_) => Err(tr!(
                    "these moves solve {case}, as another cell does",
                    case = case.name
                )),
            }
        };
        problems.extend(
            read()
                .err()
                .map(|problem| (cell.line, in_cell(cell, problem))),
        );
    }
    // A grid of both kinds has each name twice.
    let corners: HashSet<_> = pairs
        .keys()
        .filter(|(_, is_edge)| !is_edge)
        .map(|&(pair, _)| pair)
        .collect();
    let named = |((pair, is_edge), mut case): (_, Case)| {
        if is_edge && corners.contains(&pair) {
            case.name += " (edges)";
        }
        case
    };
    pairs.into_iter().map(named).collect()
}

fn in_cell(entry: &AlgorithmLine, problem: String) -> String {
    match entry.column {
        Some(column) => tr!(
            "in column {column}, {problem}",
            column = column + 1,
            problem
        ),
        None => problem,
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
        BadAlgorithm::Unreadable(error) if let Some(name) = error.dialect() => tr!(
            "{cause}: if this is the notation {name}, add the line notation: {name}",
            cause = error.cause(),
            name
        ),
        BadAlgorithm::Unreadable(error) => format!("{}: {}", error.cause(), error.fix()),
        other => other.to_string(),
    }
}
