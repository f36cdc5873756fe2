//! Loading and saving the folder of the user's algorithms.

use std::fs;

use super::practice::case_scramble;
use super::tests::library;
use super::*;
use crate::puzzle::{Cube, Puzzle, simplify};
use crate::solve::rng::SeededRng;

#[test]
fn files_become_sets_and_a_bad_line_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let text = "# mine\r\nNiklas: R U' L' U R' U' L // 니클라스\r\n\r\nBad: R K\r\nR U\r\nniklas: R\r\nCycle: [R U R', D]\r\n";
    for bytes in crate::text::in_every_encoding(text) {
        fs::write(folder.path().join("Mine.txt"), bytes).unwrap();
        let (own, faults) = files::load(folder.path(), Library::built_in().clone());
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

    let (mut own, _) = files::load(folder.path(), Library::built_in().clone());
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
    let (again, faults) = files::load(folder.path(), Library::built_in().clone());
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
    let (library, warnings) = files::load(folder.path(), Library::built_in().clone());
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
        ("a b.txt", line),
        ("ab.txt", line),
        ("ab.txt~", line),
        ("zbll.xlsx", line),
    ]);
    let causes = ["the same name", "zbll.xlsx is left out"];
    assert_eq!((own.sets().len(), warnings.len()), (9, 2), "{warnings:?}");
    assert!(
        warnings
            .iter()
            .zip(causes)
            .all(|(it, cause)| it.contains(cause)),
        "{warnings:?}"
    );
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
        assert_eq!(
            files::load(folder.path(), Library::built_in().clone())
                .0
                .case("Ua")
                .unwrap()
                .1
                .algorithm,
            new
        );
        let texts = names
            .iter()
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(texts.filter(|text| *text != line).count(), 1);
    }
    let (_, _, warnings) = loaded(&[
        ("pll.txt", &format!("Ua: {new}")),
        ("two-look-pll.txt", &line),
    ]);
    assert!(warnings[0].contains("two-look-pll.txt, line 1: this line overrules"));
}

#[test]
fn saving_changes_one_algorithm_and_no_other_byte() {
    let (first, second, new) = (
        "R U' R U R U R U' R' U' R2",
        "M2 U M U2 M' U M2",
        "R2 U' S' U2 S U' R2",
    );
    let text = |used| {
        format!(
            "# 내 공식\r\nUa: {first} // 예전\r\n\r\n  Ua : {used}  // 좋음\r\nUa: R K\rT: [R, U"
        )
    };
    let table = |used| {
        format!(
            "\"Name\";\"Alg\";Note\r\n\r\nUa;{first};\"예전\"\r\nUa;\"{used}\r\n{first}\";좋음\r\n\"Ub\""
        )
    };
    let own = |used| format!("Ua: {used}\nUa: {first}\n");
    let appended = |added| format!("# 내 공식\r\nUa: R K{added}");
    for (name, old, expected) in [
        ("pll.txt", text(second), text(new)),
        ("pll.csv", table(second), table(new)),
        ("mine.txt", own(second), own(new)),
        (
            "pll.txt",
            appended(String::new()),
            appended(format!("\r\nPLL Ua: {new}\r\n")),
        ),
    ] {
        let encoded = |text: &str| {
            let korean = encoding_rs::EUC_KR.encode(text).0.into_owned();
            crate::text::in_every_encoding(text)
                .into_iter()
                .chain([korean])
        };
        for (old, expected) in encoded(&old).zip(encoded(&expected)) {
            let (folder, id) = (tempfile::tempdir().unwrap(), &name[..name.len() - 4]);
            fs::write(folder.path().join(name), old).unwrap();
            let mut own = files::load(folder.path(), Library::built_in().clone()).0;
            let case = own.replace(id, "Ua", &new.replace('\'', "’")).unwrap();
            let path = files::save(folder.path(), own.set(id).unwrap(), &case).unwrap();
            assert_eq!(fs::read(path).unwrap(), expected, "{name}");
        }
    }
}

#[test]
fn algorithms_that_are_saved_at_once_are_all_kept() {
    let (folder, pll) = (tempfile::tempdir().unwrap(), library().pll());
    std::thread::scope(|scope| {
        for case in &pll.cases {
            scope.spawn(|| files::save(folder.path(), pll, case).unwrap());
        }
    });
    assert!(
        files::load(folder.path(), Library::built_in().clone())
            .0
            .pll()
            .cases
            .iter()
            .all(|case| case.is_own)
    );
}
