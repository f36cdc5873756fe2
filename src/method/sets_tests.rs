//! The sets of Roux, 3-style and the other puzzles, their set-ups, and the user's files for them.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::files_tests::loaded;
use super::set_up::is_discreet;
use super::*;
use crate::blindfold::Scheme;
use crate::notation::{self, Notation};
use crate::puzzle::{AnyPuzzle, Position, PuzzleId, PuzzleMove, Size};
use crate::solve::rng::SeededRng;

static COMPLETE: LazyLock<Library> = LazyLock::new(|| Library::complete(&Scheme::default()));

fn set(id: &str) -> &'static CaseSet {
    COMPLETE.set(id).unwrap()
}

/// As many cases as there are, none of which another's algorithm solves, are all the cases.
#[test]
fn each_set_has_all_its_cases_once() {
    for (id, count) in [
        ("cmll", 42),
        ("two-look-cmll", 9),
        ("lse-eo", 11),
        ("222-ortega", 13),
        ("222-cll", 42),
        ("222-eg1", 43),
        ("222-eg2", 43),
        ("444-parity", 23),
        ("pyram-l4e", 35),
        ("skewb-l2l", 136),
        ("minx-last-layer", 37),
        ("sq1-cubeshape", 169),
    ] {
        let cases = &set(id).cases;
        assert_eq!(cases.len(), count, "{id}");
        for (index, case) in cases.iter().enumerate() {
            let position = case.any_position();
            assert!(!case.any_goal().is_reached(&position), "{}", case.name);
            assert_eq!(
                case.moves_before(&position),
                Some(Vec::new()),
                "{}",
                case.name
            );
            for other in cases[..index]
                .iter()
                .filter(|other| other.any_goal() == case.any_goal())
            {
                assert_eq!(
                    other.moves_before(&position),
                    None,
                    "{} {}",
                    other.name,
                    case.name
                );
            }
        }
    }
}

/// Whether the bottom face is solved, and every other sticker that `lower_rows` takes.
fn is_bottom_whole(position: &AnyPuzzle, lower_rows: impl Fn(usize) -> bool) -> bool {
    let (letters, home) = (
        position.facelets().into_bytes(),
        position.to_solved().facelets().into_bytes(),
    );
    (0..home.len()).all(|at| letters[at] == home[at] || home[at] != b'D' && !lower_rows(at))
}

#[test]
fn each_algorithm_keeps_what_is_solved_before_it() {
    let below_top = |puzzle: PuzzleId| {
        let turn = notation::read_moves(Notation::Wca, puzzle, "U").unwrap()[0].carried();
        move |at: usize| turn.iter().all(|&(from, _)| from != at)
    };
    for id in ["222-cll", "444-parity", "minx-last-layer"] {
        let is_lower = below_top(set(id).puzzle());
        for case in &set(id).cases {
            assert!(
                is_bottom_whole(&case.any_position(), &is_lower),
                "{}",
                case.name
            );
        }
    }
    for case in &set("skewb-l2l").cases {
        let is_lower = |at: usize| at >= 5 && at % 5 >= 3;
        assert!(
            is_bottom_whole(&case.any_position(), is_lower),
            "{}",
            case.name
        );
    }
    // The bottom layer of EG-1 has one bar, and that of EG-2 has none.
    for (id, bars) in [("222-eg1", 1), ("222-eg2", 0)] {
        for case in &set(id).cases {
            let letters = case.any_position().facelets().into_bytes();
            let is_bar = |face: &&usize| letters[4 * *face + 2] == letters[4 * *face + 3];
            assert!(
                is_bottom_whole(&case.any_position(), |_| false),
                "{}",
                case.name
            );
            assert_eq!(
                [1, 2, 4, 5].iter().filter(is_bar).count(),
                bars,
                "{}",
                case.name
            );
        }
    }
    for case in ["cmll", "two-look-cmll", "lse-eo"]
        .iter()
        .flat_map(|id| &set(id).cases)
    {
        assert!(Step::SecondBlock.is_done(&case.position), "{}", case.name);
    }
    for case in &set("pyram-l4e").cases {
        let letters = case.any_position().facelets().into_bytes();
        assert!(
            letters[27..]
                .iter()
                .filter(|&&letter| letter != b'D')
                .count()
                <= 1,
            "{}",
            case.name
        );
    }
}

#[test]
fn every_pair_is_a_short_commutator_that_solves_its_letters() {
    let other = Scheme {
        buffers: "DF,UBL".parse().unwrap(),
        ..Scheme::default()
    };
    for (library, scheme) in [
        (&*COMPLETE, Scheme::default()),
        (&Library::complete(&other), other),
    ] {
        for (id, count) in [("3style-corners", 378), ("3style-edges", 440)] {
            let cases = &library.set(id).unwrap().cases;
            assert_eq!(
                HashSet::<_>::from_iter(cases.iter().map(|case| &case.name)).len(),
                count
            );
            for case in cases {
                let (pieces, pair) = scheme.pair_in(&case.position).unwrap();
                assert_eq!(scheme.spell(pieces, &pair), case.name);
                assert!(
                    crate::puzzle::simplify(&case.moves).len() <= 16,
                    "{}",
                    case.algorithm
                );
            }
        }
    }
    assert_eq!(COMPLETE.case("Ua").unwrap().1.name, "PLL Ua");
    assert_eq!(COMPLETE.case("3style-edges UA").unwrap().1.note, "UF DF UB");
}

#[test]
fn a_set_up_is_short_and_discreet_and_works_from_where_the_last_one_ended() {
    let mut rng = SeededRng::new(2);
    for (id, longest) in [
        ("two-look-oll", 14),
        ("f2l", 14),
        ("pll", 17),
        ("two-look-cmll", 15),
        ("lse-eo", 14),
        ("222-ortega", 12),
        ("444-parity", 45),
        ("pyram-l4e", 11),
        ("skewb-l2l", 12),
        ("minx-last-layer", 32),
        ("sq1-cubeshape", 10),
    ] {
        let mut position = AnyPuzzle::solved(set(id).puzzle());
        for case in &set(id).cases[..3] {
            let moves = set_up(case, &mut rng);
            assert!(
                moves.len() <= longest && is_discreet(case, &moves),
                "{}: {moves:?}",
                case.name
            );
            position = position.after(moves);
            let before = case
                .moves_before(&position)
                .unwrap_or_else(|| panic!("{}", case.name));
            position = position.after(before).after(case.any_moves());
            // The next drill begins with the top lined up, and the puzzle held as it was.
            if !case.any_goal().is_reached(&position)
                || case.any_moves().iter().any(|mv| mv.is_rotation())
                || id == "sq1-cubeshape"
            {
                position = position.to_solved();
            }
        }
    }
    let sune = COMPLETE.case("Sune").unwrap().1;
    assert!(!is_discreet(
        sune,
        &crate::puzzle::invert(&sune.any_moves())
    ));
}

#[test]
fn a_file_says_which_puzzle_it_is_for_and_how_it_is_written() {
    let (_, library, warnings) = loaded(&[
        (
            "a.txt",
            "puzzle: skewb\nnotation: rubikskewb\nSledge: R' F R F'",
        ),
        ("b.csv", "puzzle: 2x2\nName,Algorithm\nBar,R2 F2 R2"),
        (
            "c.txt",
            "puzzle: sq1\nnotation: karnaukh\nOne: 10 U' M' U 01",
        ),
        ("d 4x4.txt", "Parity: 2R2 U2 2R2 Uw2 2R2 Uw2"),
        ("e.txt", "Bar: R2 F2 R2"),
        ("f.txt", "puzzle: skewb\nSledge: R' F R F'"),
        ("g.txt", "puzzle: skweb\nOne: R U"),
    ]);
    let puzzles = ["a", "b", "c", "d 4x4", "e"].map(|id| library.set(id).unwrap().puzzle());
    let [two, three, four] = [Size::TWO, Size::THREE, Size::FOUR].map(PuzzleId::from);
    assert_eq!(
        puzzles,
        [PuzzleId::Skewb, two, PuzzleId::Square1, four, three]
    );
    assert!(library.set("g").is_none());
    let [notation, puzzle] = &warnings[..] else {
        panic!("{warnings:?}")
    };
    assert!(
        notation.contains("notation: rubikskewb") && puzzle.contains("line 1"),
        "{warnings:?}"
    );
}

#[test]
fn a_grid_is_named_by_what_its_cells_do_whichever_way_round_it_is() {
    let (ag, ap, bg) = ("\"[R' D R, U2]\"", "\"[R' D' R, U2]\"", "\"[R' D R, U]\"");
    for text in [
        format!(",G,P\nA,{ag},{ap}\nB,{bg},-"),
        format!("UFR,A (UBL),B (UBR)\nG,{ag},{bg}\nP,{ap},"),
    ] {
        let (folder, mut library, warnings) = loaded(&[("mine.csv", &text)]);
        let mine = library.set("mine").unwrap().clone();
        assert_eq!(
            Vec::from_iter(mine.cases.iter().map(|case| &case.name)),
            ["AG", "AP", "BG"]
        );
        assert!(warnings.is_empty() && mine.has_pairs(), "{warnings:?}");

        let expanded = "R' D' R U2 R' D R U2";
        let case = library.replace("mine", "AP", expanded).unwrap();
        let saved =
            std::fs::read_to_string(files::save(folder.path(), &mine, &case).unwrap()).unwrap();
        assert_eq!(saved, text.replace(ap, expanded));
    }
    let (_, _, warnings) = loaded(&[("mine.csv", &format!(",G,P\nA,{ag},{ap}\nB,{bg},R U R' U'"))]);
    assert!(warnings[0].contains("line 3: in column 3"), "{warnings:?}");
}

#[test]
fn a_line_for_a_built_in_set_goes_to_the_case_that_it_solves() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = COMPLETE.clone();
    let saved = [
        ("222-cll", "CLL Sune 6", "L U L' U L U2 L'"),
        ("3style-corners", "AG", "R' D R U2 R' D' R U2"),
    ];
    for (id, name, algorithm) in saved {
        assert!(library.replace(id, name, "R U R' U'").is_err());
        let case = library.replace(id, name, algorithm).unwrap();
        files::save(folder.path(), set(id), &case).unwrap();
    }
    std::fs::write(
        folder.path().join("pyram-l4e.txt"),
        "Mine: S U' S\nOdd: R B",
    )
    .unwrap();
    let (library, warnings) = files::load(folder.path(), COMPLETE.clone());
    for (id, name, algorithm) in saved.into_iter().chain([("pyram-l4e", "SUS", "S U' S")]) {
        assert_eq!(
            library.set(id).unwrap().case(name).unwrap().algorithm,
            algorithm
        );
    }
    assert!(
        matches!(&warnings[..], [only] if only.contains("line 2")),
        "{warnings:?}"
    );
}
