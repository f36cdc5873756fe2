//! Reconstructions and links. `tests/outside/notation.rs` has the forms that the public reader takes.

use proptest::prelude::*;

use super::*;
use crate::language::made_up;
use crate::puzzle::{FlatCube, SizedCube};

/// The first word of Latin letters in `text` that is not a single move, such as `R`, `Rw` or `Rv`.
pub fn english_word_in(text: &str) -> Option<&str> {
    let is_move = |word: &str| word.len() == 2 && word.ends_with(['w', 'v']);
    text.split(|it: char| !it.is_ascii_alphabetic())
        .find(|word| word.len() > 1 && !is_move(word))
}

fn cube(size: usize) -> SizedCube {
    SizedCube::solved(Size::new(size).unwrap())
}

fn commented(read: &Reconstruction) -> impl Iterator<Item = (SizedMove, Option<&str>)> {
    let moves = read.solve.moves().iter().enumerate();
    moves.map(|(index, &mv)| (mv, read.solve.comment_at(index)))
}

fn parts(text: &str) -> (String, String) {
    let solve = read_reconstruction(text, Size::THREE).unwrap();
    (
        write(&solve.setup),
        commented(&solve)
            .map(|(mv, comment)| format!("{mv} {}", comment.unwrap_or("-")))
            .collect::<Vec<_>>()
            .join(", "),
    )
}

#[test]
fn a_scramble_line_is_kept_apart_from_the_solve() {
    for text in [
        "Scramble: F D\nCross: D' F'",
        "scramble:\nF D\n\nD' F' // Cross",
        "F D // set-up\nD' F' // Cross",
        "Time: 0.52\nScramble: F D // official\nCross: D' F'",
    ] {
        assert_eq!(
            parts(text),
            ("F D".into(), "D' Cross, F' Cross".into()),
            "{text}"
        );
    }
    assert_eq!(parts("F\nScramble: D").0, "");
}

#[test]
fn regrips_remarks_and_headings_are_passed_over() {
    for text in [
        "Scramble: F D\n↓D'↑F'",
        "time: 21.40 | best this week\nScramble: F D\nD' F'",
        "Time: 21.40 (PB, 큐브), 3.1 tps\nScramble: F D\nCross: 0.8 | D' F'",
        "Scramble: F D\nCross: 1.20 - a bit slow // so\nD' F'",
        "Scramble\nF D\nSolution\nD'\nFirst two layers\n\nF2L\nOLL skip\nF'",
    ] {
        let solve =
            read_reconstruction(text, Size::THREE).unwrap_or_else(|it| panic!("{text}: {it}"));
        assert_eq!(
            [write(&solve.setup), write(solve.solve.moves())],
            ["F D", "D' F'"],
            "{text}"
        );
    }
    assert_eq!(parts("F\nlast layer\nD").1, "F -, D last layer");
}

#[test]
fn words_that_may_hide_moves_are_still_refused() {
    for text in [
        "F\nsledgehamer\nD",
        "F\npairs R U\nD",
        "F\noll sune\nD",
        "F\npairs",
        "Cross: 1.20 then R U",
    ] {
        assert!(read_reconstruction(text, Size::THREE).is_err(), "{text}");
    }
}

#[test]
fn times_are_kept_only_if_every_move_has_one() {
    let times = |text| read_reconstruction(text, Size::THREE).unwrap().times;
    assert_eq!(times("Scramble: F D\nD'@0 F'@1.25"), Some(vec![0, 1250]));
    assert_eq!(times("D'@0 F' L@300"), None);
    assert_eq!(times("D @2024-01-31 10:00:00"), None);
}

#[test]
fn a_link_is_read_back_with_its_size_set_up_and_comments() {
    let text = "Scramble: 3Rw 2-3Uw'\nU' F // a & b = 100%\nD\n2L2 // 큐브";
    let solve = read_reconstruction(text, Size::new(5).unwrap()).unwrap();
    let link = link::viewer_link(solve.size, &solve.setup, commented(&solve));
    assert!(
        link.starts_with(
            "https://alpha.twizzle.net/edit/?puzzle=5x5x5&setup-alg=3Rw+2-3Uw%27&alg="
        )
    );
    assert_eq!(read_reconstruction(&link, Size::THREE), Ok(solve));
}

#[test]
fn cubes_that_twizzle_lacks_are_linked_to_alg_cubing_net() {
    let text = "Scramble: 3Rw 2-3Uw'\nU' F // x-cross_1 + 큐브";
    for size in Size::all().skip(3) {
        let solve = read_reconstruction(text, size).unwrap();
        let link = link::viewer_link(size, &solve.setup, commented(&solve));
        let start = match size.get() {
            ..=7 => format!("https://alpha.twizzle.net/edit/?puzzle={size}&"),
            _ => format!(
                "https://alg.cubing.net/?puzzle={size}&setup=3Rw_2%26%2345%3B3Uw-&alg=U-_F_"
            ),
        };
        assert!(link.starts_with(&start), "{link}");
        assert_eq!(read_reconstruction(&link, Size::THREE), Ok(solve));
    }
}

#[test]
fn both_spellings_of_a_wide_move_on_a_big_cube_get_a_warning() {
    let read = |size, text| read_for(&cube(size), text).unwrap();
    let parity = read(4, "r2 U2 r2 Uw2 r2 u2");
    assert_eq!(write(parity.moves()), "Rw2 U2 Rw2 Uw2 Rw2 Uw2");
    assert_eq!(
        parity.warning().unwrap(),
        "r was read as Rw. If it means only the inner slice, write 2R"
    );
    let in_link = read(5, "twizzle.net/?puzzle=5x5x5&setup-alg=3Fw&alg=l");
    assert!(in_link.warning().unwrap().ends_with("2L"));
    for (size, text) in [
        (3, "r Uw"),
        (4, "r u"),
        (4, "Rw 2R x m"),
        (5, "3r Uw"),
        (4, "rw Uw"),
    ] {
        assert_eq!(read(size, text).warning(), None, "{text}");
    }
}

#[test]
fn every_kind_of_error_has_no_english_left_in_another_language() {
    let (deep, long) = ("(".repeat(65), " ".repeat(MAX_BYTES + 1));
    let on_3x3x3 = [
        "K",
        "R\nK",
        "'",
        "+",
        "\"R",
        "*",
        "/",
        "{",
        "Ú",
        "В",
        "\u{1}",
        "큐",
        "2",
        "R''",
        "1Rw",
        "3Rw",
        "5R",
        "99R",
        "3-2Rw",
        "R99999999999",
        "R@",
        "(R",
        "R)",
        "(R]",
        "R, U, F",
        "[R] :",
        "(R, U)",
        "[r]",
        "[R, U, F]",
        "(R U)x2",
        "(R U)3x",
        "U2R: [F]",
        "/*",
        "((R U)1000)1000",
        &deep,
        &long,
        "alg.cubing.net/?alg=K",
        "alg.cubing.net/?alg=R%0AK",
        "alg.cubing.net/?puzzle=8",
        "alg.cubing.net/?puzzle=1",
    ];
    let on_others = [(2, "M"), (11, "11Rw")];
    made_up::with(|| {
        let errors = (on_3x3x3.map(|text| (3, text)).into_iter().chain(on_others))
            .map(|(size, text)| read_for(&cube(size), text).unwrap_err())
            .chain(read::<FlatCube>("F").err());
        for error in errors {
            let report = error.report();
            let text = format!("{error} {}", report.lines().last().unwrap());
            let text = text.replace("U+00DA", "");
            assert_eq!(english_word_in(&text), None, "{text}");
        }
        let about_word = read_for(&cube(3), "R hello").unwrap_err().to_string();
        assert_eq!(english_word_in(&about_word.replace("hello", "")), None);
    });
}

#[test]
fn a_mistake_in_a_link_is_placed_at_its_query() {
    let text = "풀이: https://alg.cubing.net/?alg=R_K";
    let error = read_for(&cube(3), text).unwrap_err();
    assert_eq!(&text[error.offset()..], "alg=R_K");
    assert_eq!(error.excerpt(), "R K\n  ^");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_error_is_placed_on_a_character_of_the_text_that_was_passed(
        before in "[ \u{FEFF}\u{3000}“\"]{0,2}(풀이: |é: <|\\[링크\\]\\()?",
        address in "(https://alg.cubing.net/\\?alg=|twizzle.net/\\?setup-alg=|cubedb.net/\\?puzzle=)?",
        moves in "([RUK_+’큐（(\\[:, 2-]|%ED%81%90|%0A|%FF|&alg=|&#45;|sune|//){0,12}[”\">)]?",
    ) {
        let text = before + &address + &moves;
        let errors = [
            read_for(&cube(3), &text).err(),
            read::<FlatCube>(&text).err(),
            read_reconstruction(&text, Size::FOUR).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!(text.is_char_boundary(error.offset()), "{error}");
        }
    }
}

#[test]
fn dialects_and_triggers_are_read_as_sheets_write_them() {
    use crate::puzzle::{AnyPuzzle, PuzzleId::*};
    use Notation::*;
    let after = |notation, puzzle, text| {
        let moves = read_moves(notation, puzzle, text).unwrap();
        Position::after(AnyPuzzle::solved(puzzle), moves)
    };
    for (notation, puzzle, text, same) in [
        (Wca, Pyraminx, "S U' H2", "R' L R L' U' L R' L' R L R' L' R"),
        (Wca, Megaminx, "R Dfr' U", "R FR' U"),
        (Rubikskewb, Skewb, "r b' l2 B r/r2'", "R B' L' U R"),
        (Rubikskewb, Skewb, "R' F R F' y F R' F' R", "S y H"),
        // A rotation brings each top corner to where the WCA has a name for it.
        (Rubikskewb, Skewb, "R", "y' U y"),
        (Rubikskewb, Skewb, "F", "y2 U y2"),
        (Rubikskewb, Skewb, "L", "y U y'"),
        (Rubikskewb, Skewb, "f", "y L y'"),
        (
            Karnaukh,
            Square1,
            "[B L] 10\\W u2 -10",
            "1,0 / 3,0 / -3,0 / 5,-1 / -1,0",
        ),
        (Karnaukh, Square1, "bJj", "/ -3,0 / 3,3 / 0,-3 /"),
        (
            Karnaukh,
            Square1,
            "10 (e' D)2 U2D' 0-1",
            "1,0 / -3,-3 / 0,3 / -3,-3 / 0,3 / 6,-3 / 0,-1",
        ),
        (Karnaukh, Square1, "/ (3, 0) / U/", "/ 3,0 / 3,0 /"),
    ] {
        assert_eq!(
            after(notation, puzzle, text),
            after(Wca, puzzle, same),
            "{text}"
        );
    }
    for (puzzle, text, flag) in [
        (Skewb, "R' F R F'", "--notation rubikskewb"),
        (Square1, "10 U' 01", "--notation karnaukh"),
    ] {
        assert!(
            read_moves(Wca, puzzle, text)
                .unwrap_err()
                .to_string()
                .contains(flag)
        );
        let typo =
            read_moves(Notation::dialect_of(puzzle), puzzle, &format!("{text} Q")).unwrap_err();
        assert_eq!((typo.column(), typo.dialect()), (text.len() + 2, None));
    }
}
