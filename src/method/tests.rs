//! The sets, their drills and their files.

use std::collections::{BTreeSet, HashSet};
use std::fs;

use super::entries::Format;
use super::pattern::{upright, wrong};
use super::*;
use crate::notation::read;
use crate::puzzle::{Cube, Face, Move, Orientation, Puzzle, invert, simplify};
use crate::solve::Scrambler;
use crate::solve::rng::SeededRng;
use crate::timing::{Drill, Kind};

pub fn moves(text: &str) -> Vec<Move> {
    read::<Cube>(text).unwrap().moves().to_vec()
}

fn library() -> &'static Library {
    Library::built_in()
}

/// One cube for each value of `key` that `generators` can reach.
fn reachable<K: Ord>(generators: &[&str], key: impl Fn(&Cube) -> K) -> Vec<Cube> {
    let (mut cubes, mut keys) = (vec![Cube::SOLVED], BTreeSet::from([key(&Cube::SOLVED)]));
    let mut done = 0;
    while let Some(&cube) = cubes.get(done) {
        let next = generators.iter().map(|it| cube.after(moves(it)));
        cubes.extend(next.filter(|it| keys.insert(key(it))));
        done += 1;
    }
    cubes
}

#[test]
fn each_set_is_complete_and_each_algorithm_solves_its_case_and_harms_nothing() {
    let pair = |cube: &Cube| {
        [
            cube.find_piece(&[Face::D, Face::F, Face::R]),
            cube.find_piece(&[Face::F, Face::R]),
        ]
    };
    let pairs = reachable(&["U", "R U R'", "F' U' F"], pair);
    let tops = reachable(&["U", "sune", "F sexy F'"], |it| {
        it.stickers().map(|it| it == Face::U)
    });
    let orders = reachable(
        &["U", "R U R' F' sexy R' F R2 U' R'", "M2 U M U2 M' U M2"],
        Cube::facelets,
    );
    let mut twisted = reachable(&["U", "sune", "R U' L' U R' U' L"], Cube::facelets);
    assert_eq!(
        [pairs.len(), tops.len(), orders.len(), twisted.len()],
        [150, 216, 288, 7776]
    );
    twisted.retain(|it| !Goal::Oriented.is_reached(it));

    for (id, cubes, count, looks) in [
        ("f2l", &pairs, 41, 1),
        ("oll", &tops, 57, 1),
        ("pll", &orders, 21, 1),
        ("coll", &twisted, 40, 1),
        ("zbll", &twisted, 472, 1),
        ("two-look-oll", &tops, 10, 2),
        ("two-look-pll", &orders, 6, 2),
    ] {
        let (set, mut met) = (library().set(id).unwrap(), HashSet::new());
        let goal = set.cases[count - 1].goal;
        for &(mut cube) in cubes {
            for _ in 0..looks {
                if let Some((case, turn)) = set.recognise(&cube) {
                    cube = cube.after(turn).after(case.moves.clone());
                    assert_eq!(
                        cube.centre(Face::D),
                        Face::D,
                        "{} tilts the cube",
                        case.name
                    );
                    met.insert(&case.name);
                }
            }
            let ends = ["", "U", "U2", "U'"].map(|it| cube.after(moves(it)));
            assert!(ends.iter().any(|it| goal.is_reached(it)), "{id}: {cube:?}");
        }
        assert_eq!((met.len(), set.cases.len()), (count, count), "{id}");
    }
}

#[test]
fn a_case_is_recognised_on_any_colour_and_after_any_turn_of_the_top() {
    let mut rng = SeededRng::new(1);
    for set in library().sets() {
        for case in set.cases.iter().step_by(set.cases.len().div_ceil(60)) {
            let scramble = case_scramble(case, &mut rng);
            assert!(
                scramble.len() >= 15
                    && !case.goal.is_reached(&Cube::SOLVED.after(scramble.clone()))
            );
            let held = Cube::SOLVED.after(Orientation::all()[rng.below(24)].rotations.clone());
            assert_eq!(
                set.recognise(&held.after(scramble)).map(|it| &it.0.name),
                Some(&case.name)
            );
        }
    }
}

#[test]
fn scrambles_of_one_case_differ_in_all_that_its_algorithm_ignores() {
    let (mut rng, (_, sune)) = (SeededRng::new(1), library().case("sune").unwrap());
    let cubes: HashSet<Cube> = (0..20)
        .map(|_| Cube::SOLVED.after(case_scramble(sune, &mut rng)))
        .collect();
    assert!(cubes.len() > 16);
}

#[test]
fn a_cross_scramble_needs_the_length_that_was_asked() {
    let mut rng = SeededRng::new(1);
    for length in CROSS_LENGTHS {
        let cube = Cube::SOLVED.after(cross_scramble(length, &mut rng));
        let cross = shortest_cross(&cube);
        assert_eq!(cross.len(), length);
        assert!(!is_cross_solved(&cube) && is_cross_solved(&cube.after(cross).after(moves("x y"))));
    }
}

#[test]
fn an_xcross_is_a_cross_with_a_pair_and_no_longer_than_a_known_one() {
    let mut scrambler = Scrambler::new(1);
    for _ in 0..10 {
        let cube = Cube::SOLVED.after(moves("z y")).after(scrambler.cube());
        let solution = shortest_xcross(&cube);
        assert!(solution.len() >= shortest_cross(&cube).len());
        let done = cube.after(solution.clone());
        assert!(solved_pairs(&done) > 0 && wrong(&done.named_by_centres()) & upright().cross == 0);
        assert_eq!(
            shortest_xcross(&cube.after([solution[0]])).len(),
            solution.len() - 1
        );
    }
}

#[test]
fn a_diagram_shows_what_tells_its_case_apart() {
    let drawn = |name: &str| {
        let diagram = library().case(name).unwrap().1.diagram();
        let letter = |cell: &Cell| match cell {
            Cell::Empty => ' ',
            Cell::Grey => '.',
            Cell::Colored(face) => face.letter(),
        };
        let rows: Vec<String> = diagram
            .rows
            .iter()
            .map(|it| it.iter().map(letter).collect())
            .collect();
        (rows.join("/"), diagram.arrows)
    };
    assert_eq!(drawn("OLL 45").0, " .U. /U..U./.UUU./U..U./ .U. ");
    assert_eq!(
        drawn("F2L 4").0,
        " .R.   /..F..../.....RR/...RD../ ..F   / .F.   / .F.   "
    );
    let swaps = [
        ((1, 0), (1, 2)),
        ((1, 2), (1, 0)),
        ((0, 2), (2, 2)),
        ((2, 2), (0, 2)),
    ];
    let arrows = drawn("T perm").1;
    assert!(
        arrows.len() == 4
            && swaps
                .iter()
                .all(|&(from, to)| arrows.contains(&Arrow { from, to }))
    );
    assert_eq!(drawn("PLL Jb").1.len(), 4);
    let corners = drawn("PLL Ga")
        .1
        .into_iter()
        .filter(|it| it.from.0 != 1 && it.from.1 != 1);
    assert_eq!(corners.count(), 3);
}

#[test]
fn a_replacement_must_solve_its_case_and_harm_nothing() {
    let mut own = library().clone();
    let mut refusal = |name, text| own.replace("oll", name, text).unwrap_err().to_string();
    assert!(refusal("27", "antisune").contains("do not solve OLL 27"));
    assert!(refusal("27", "sune D").contains("disturb"));
    assert!(refusal("27", "R R'").contains("does nothing"));
    assert!(refusal("58", "sune").contains("no case called 58"));
    assert_eq!(&own, library());

    own.replace("oll", "OLL 27", "y' (R' U2 R) U (R' U R)")
        .unwrap();
    own.replace("pll", "aa", "x R' U R' D2 R U' R' D2 R2")
        .unwrap();
    let in_two_look = own.set("two look OLL").unwrap().case("OLL 27").unwrap();
    assert_eq!(
        (&*in_two_look.algorithm, &*in_two_look.note),
        ("y' (R' U2 R) U (R' U R)", "Sune")
    );
}

#[test]
fn files_become_sets_and_a_bad_line_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let text = "# mine\r\nNiklas: R U' L' U R' U' L // 니클라스\r\n\r\nBad: R K\r\nR U\r\nniklas: R\r\nCycle: [R U R', D]\r\n";
    for bytes in crate::text::in_every_encoding(text) {
        fs::write(folder.path().join("Mine.txt"), bytes).unwrap();
        let (own, faults) = files::load(folder.path());
        let names: Vec<_> = own
            .set("mine")
            .unwrap()
            .cases
            .iter()
            .map(|it| &it.name)
            .collect();
        assert_eq!(names, ["Niklas", "Cycle"]);
        assert_eq!(faults.len(), 3);
        assert!(
            faults[0].contains("Mine.txt, line 4: unknown move K"),
            "{faults:?}"
        );
    }

    let (mut own, _) = files::load(folder.path());
    let cycle = own.case("mine cycle").unwrap().1;
    assert_eq!(
        Cube::SOLVED.after(case_scramble(cycle, &mut SeededRng::new(1))),
        cycle.position
    );
    for (id, name, text) in [
        ("two-look-pll", "Ua", "R U' R U R U R U' R' U' R2"),
        ("pll", "Ua", "R2 U' S' U2 S U' R2"),
        ("mine", "Niklas", "U R U' L' U R' U' L"),
    ] {
        let case = own.replace(id, name, text).unwrap();
        files::save(folder.path(), own.set(id).unwrap(), &case).unwrap();
    }
    let (again, faults) = files::load(folder.path());
    assert_eq!((again.pll(), faults.len()), (own.pll(), 3));
    assert_eq!(again.case("Niklas").unwrap().1.note, "니클라스");
    assert_eq!(
        fs::read_to_string(folder.path().join("pll.txt"))
            .unwrap()
            .lines()
            .count(),
        1
    );
}

pub fn loaded(files: &[(&str, &str)]) -> (tempfile::TempDir, Library, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let (library, warnings) = files::load(folder.path());
    (folder, library, warnings)
}

#[test]
fn a_case_close_to_solved_gets_a_long_scramble() {
    let (_, own, _) = loaded(&[(
        "mine.txt",
        "Checker: M2 E2 S2\nOne: R\nTop: U\nDots: M E M' E'",
    )]);
    let (cases, mut rng) = (&own.set("mine").unwrap().cases, SeededRng::new(1));
    assert_eq!(cases.len(), 4);
    for case in cases {
        let scramble = case_scramble(case, &mut rng);
        assert!(
            scramble.len() >= 15 && simplify(&scramble) == scramble,
            "{scramble:?}"
        );
        assert!(case.name == "Top" || Cube::SOLVED.after(scramble) == case.position);
    }
}

#[test]
fn a_file_that_is_left_out_is_named() {
    let line = "Sune: sune";
    let (_, own, warnings) = loaded(&[
        ("2x2-cll.txt", line),
        ("444 parity.txt", line),
        ("a b.txt", line),
        ("ab.txt", line),
        ("ab.txt~", line),
        ("zbll.xlsx", line),
    ]);
    let causes = [
        "for a 2x2x2",
        "for a 4x4x4",
        "the same name",
        "zbll.xlsx is left out",
    ];
    assert_eq!((own.sets().len(), warnings.len()), (8, 4), "{warnings:?}");
    assert!(
        warnings
            .iter()
            .zip(causes)
            .all(|(it, cause)| it.contains(cause)),
        "{warnings:?}"
    );
}

#[test]
fn algorithms_for_other_sizes_are_left_out_and_odd_ones_for_the_3x3x3_stay() {
    let problem = |algorithm: &str| {
        let problems = library()
            .clone()
            .add_file("mine", &Format::Text.entries(&format!("It: {algorithm}")));
        problems.into_iter().next().map(|(_, problem)| problem)
    };
    for (algorithm, size) in [
        ("R2 F2 R2", "2x2x2"),
        ("R2 U' B2 U2 R2 U' R2", "2x2x2"),
        ("R U' R F2 R' U R'", "2x2x2"),
        ("r2 U2 r2 Uw2 r2 Uw2", "4x4x4"),
        ("2R2 U2 2R2 Uw2 2R2 Uw2", "4x4x4"),
        ("r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2", "4x4x4"),
        (
            "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'",
            "4x4x4",
        ),
    ] {
        assert!(
            problem(algorithm).is_some_and(|it| it.contains(size)),
            "{algorithm}"
        );
    }
    let odd = [
        "R2 F2 R2 // 3x3",
        "M2 E2 S2",
        "[R U R', D]",
        "[R2 U2]3",
        "M' U2 M",
        "r U r'",
        "D",
    ];
    let built_in = library().sets().iter().flat_map(|set| &set.cases);
    for algorithm in built_in.map(|it| it.algorithm.as_str()).chain(odd) {
        assert_eq!(problem(algorithm), None);
    }
}

#[test]
fn names_that_differ_by_a_hyphen_are_different_cases() {
    let text = "Pi: sune\nPi-: antisune\nPi+: F sexy F'\nPi-1: f sexy f'\nPi 1: (sune)2";
    let (folder, mut own, warnings) = loaded(&[("mine.txt", text)]);
    assert_eq!(warnings, [""; 0]);
    for name in ["Pi", "Pi-", "Pi+", "Pi-1", "Pi 1"] {
        assert_eq!(own.case(name).unwrap().1.name, name);
        assert_eq!(own.case(&format!("mine {name}")).unwrap().1.name, name);
    }
    let case = own.replace("mine", "pi-", "U antisune").unwrap();
    let path = files::save(folder.path(), own.set("mine").unwrap(), &case).unwrap();
    assert_eq!(
        fs::read_to_string(path).unwrap().trim_end(),
        text.replace("anti", "U anti")
    );
}

#[test]
fn a_saved_algorithm_is_not_overruled_by_another_file() {
    let (old, new) = ("R U' R U R U R U' R' U' R2", "R2 U' S' U2 S U' R2");
    let line = format!("Ua: {old}");
    for names in [
        &["two-look-pll.txt"][..],
        &["Two Look PLL.txt", "pll.txt", "two-look-pll.txt"],
    ] {
        let files = Vec::from_iter(names.iter().map(|&name| (name, line.as_str())));
        let (folder, mut own, _) = loaded(&files);
        let case = own.replace("pll", "Ua", new).unwrap();
        files::save(folder.path(), own.pll(), &case).unwrap();
        let (again, warnings) = files::load(folder.path());
        assert_eq!(
            (&*again.case("Ua").unwrap().1.algorithm, warnings.len()),
            (new, 0)
        );
    }
    let (_, _, warnings) = loaded(&[
        ("pll.txt", &format!("Ua: {new}")),
        ("two-look-pll.txt", &line),
    ]);
    assert!(warnings[0].contains("two-look-pll.txt, line 1: this line overrules"));
}

/// Drills `count` cases as the schedule picks them, each with the time that `outcome` gives it.
fn drill(
    drills: &mut Vec<Drill>,
    count: usize,
    weak: &[&'static str],
    outcome: impl Fn(&str) -> Option<u32>,
) {
    let mut rng = SeededRng::new(drills.len() as u64);
    let solves = CasesInSolves {
        weak: weak.into(),
        known: vec![],
    };
    for _ in 0..count {
        let case = &next_case(&library().pll().members(), drills, &solves, 0, &mut rng)
            .unwrap()
            .1
            .name;
        drills.push(Drill {
            set: "pll".into(),
            case: case.clone(),
            kind: Kind::Real,
            date: 0,
            ms: outcome(case).unwrap_or(0),
            recognition_ms: None,
            is_failed: outcome(case).is_none(),
        });
    }
}

#[test]
fn new_cases_come_a_few_at_a_time_and_weak_ones_first() {
    let mut drills = Vec::new();
    drill(&mut drills, 40, &["OLL 1", "PLL V"], |_| None);
    let met: BTreeSet<&str> = drills.iter().map(|it| it.case.as_str()).collect();
    assert_eq!((&*drills[0].case, met.len()), ("PLL V", 4));
    assert!(drills.windows(2).all(|it| it[0].case != it[1].case));

    drill(&mut drills, 300, &[], |_| Some(2000));
    let known = |it: &CaseRecord| it.mastery == Mastery::Known && it.recent_ms == Some(2000);
    let records =
        |set: &CaseSet, drills| records(&set.members(), drills, &CasesInSolves::default());
    assert!(records(library().pll(), &drills).iter().all(known));
    assert!(
        records(library().set("two-look-pll").unwrap(), &drills)[2..]
            .iter()
            .all(known)
    );
}

#[test]
fn a_case_that_goes_well_in_solves_is_known_until_a_drill_fails() {
    let solves = CasesInSolves {
        weak: vec![],
        known: vec!["PLL Aa"],
    };
    let cases = library().pll().members();
    assert_eq!(cases[0].1.name, "PLL Aa");
    let mastery = |drills: &[Drill]| records(&cases, drills, &solves)[0].mastery;
    let first = next_case(&cases, &[], &solves, 0, &mut SeededRng::new(1)).unwrap();
    assert_eq!((mastery(&[]), &*first.1.name), (Mastery::Known, "PLL Ab"));
    let mut drills = Vec::new();
    drill(&mut drills, 1, &[], |_| None);
    assert_eq!(mastery(&drills), Mastery::Learning);
}

#[test]
fn an_xcross_scramble_needs_the_length_that_was_asked() {
    let mut rng = SeededRng::new(2);
    for length in [3, 6, 8] {
        let cube = Cube::SOLVED.after(xcross_scramble(length, &mut rng));
        assert_eq!(shortest_xcross(&cube).len(), length);
    }
}

#[test]
fn slow_failed_weak_and_long_unseen_cases_come_more_often() {
    let mut drills = Vec::new();
    drill(&mut drills, 300, &[], |_| Some(2000));
    let outcome =
        |case: &str| (case != "PLL F").then_some(if case == "PLL E" { 4000 } else { 2000 });
    drill(&mut drills, 500, &["PLL V"], outcome);
    let count = |case: &str| drills[300..].iter().filter(|it| it.case == case).count();
    assert!(
        ["PLL E", "PLL F", "PLL V"]
            .iter()
            .all(|it| 2 * count(it) > 3 * count("PLL T"))
    );

    drills
        .iter_mut()
        .for_each(|it| it.date = if it.case == "PLL T" { -14 * 86_400 } else { 0 });
    while drills[drills.len() - 5].case != "PLL T" {
        drills.pop();
    }
    assert_eq!(
        next_case(
            &library().pll().members(),
            &drills,
            &CasesInSolves::default(),
            0,
            &mut SeededRng::new(1)
        )
        .unwrap()
        .1
        .name,
        "PLL T"
    );
}

#[test]
fn a_case_is_found_by_the_names_that_people_use() {
    for (name, found) in [
        ("oll27", "OLL 27"),
        ("Anti-Sune", "OLL 26"),
        ("ga", "PLL Ga"),
        ("T-perm", "PLL T"),
        ("H", "PLL H"),
    ] {
        assert_eq!(library().case(name).unwrap().1.name, found);
    }
    assert!(library().case("dot").is_none() && library().case("27").is_none());
    let sune = Cube::SOLVED.after(invert(&moves("sune")));
    assert_eq!(library().oll().recognise(&sune).unwrap().0.name, "OLL 27");
}

#[test]
fn coll_and_zbll_come_in_their_usual_groups() {
    for (group, oll, count) in [
        ("T", "OLL 24", 6),
        ("U", "OLL 23", 6),
        ("L", "OLL 25", 6),
        ("H", "OLL 21", 4),
        ("Pi", "OLL 22", 6),
        ("S", "OLL 27", 6),
        ("AS", "OLL 26", 6),
    ] {
        let cases = |set| library().group(&format!("{set} {group}")).unwrap().cases;
        assert_eq!(cases("coll").len(), count);
        assert_eq!(cases("zbll").len(), if group == "H" { 40 } else { 72 });
        for case in cases("zbll") {
            let name_in = |set: &CaseSet| set.recognise(&case.position).unwrap().0.name.clone();
            assert_eq!(name_in(library().oll()), oll);
            assert_eq!(
                name_in(library().coll()),
                format!("COLL {}", case.groups[1])
            );
        }
    }
    let flipped = Cube::SOLVED.after(moves("F sexy F'"));
    assert!(library().coll().recognise(&flipped).is_none());
}
