//! The built-in sets, their diagrams and their scrambles.

use std::collections::{BTreeSet, HashSet};

use super::cross::CROSS_LENGTHS;
use super::pattern::{upright, wrong};
use super::practice::{case_scramble, cross_scramble, xcross_scramble};
use super::*;
use crate::notation::read;
use crate::puzzle::{Cube, Face, Move, Orientation, Puzzle, invert};
use crate::solve::Scrambler;
use crate::solve::rng::SeededRng;

pub fn moves(text: &str) -> Vec<Move> {
    read::<Cube>(text).unwrap().moves().to_vec()
}

pub fn library() -> &'static Library {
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

/// Whether the cross of the colour that began on the bottom is solved, however the cube is held.
pub fn is_cross_solved(cube: &Cube) -> bool {
    is_done_on(Method::Cfop.stage("cross"), cube, Face::D)
}

/// How many pairs of the bottom two layers are solved.
pub fn solved_pairs(cube: &Cube) -> usize {
    let placement = crate::engine::Placement::of_cube(&cube.named_by_centres()).unwrap();
    let pairs = Method::Cfop.stage("first-pair").choices().iter();
    pairs.filter(|pair| pair.holds(&placement)).count()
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
fn an_xcross_scramble_needs_the_length_that_was_asked() {
    let mut rng = SeededRng::new(2);
    for length in [3, 6, 8] {
        let cube = Cube::SOLVED.after(xcross_scramble(length, &mut rng));
        assert_eq!(shortest_xcross(&cube).len(), length);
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
