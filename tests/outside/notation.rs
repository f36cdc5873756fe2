//! Each form that the reader takes, and each that it refuses.

use cubeterm::notation;
use cubeterm::puzzle::{Cube, FlatCube};

fn read(text: &str) -> String {
    let algorithm =
        notation::read::<Cube>(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    notation::write(algorithm.moves())
}

#[test]
fn moves_are_read_as_people_write_them() {
    for (written, expected) in [
        ("FDF'D'", "F D F' D'"),
        ("f Fw 2Fw 2F 2L Y", "Fw Fw Fw S M y"),
        ("D2' D'2 D3 D4 D5 D+ D- Di D2i", "D2 D2 D' D D D' D' D2"),
        ("L’ L′ L` L´ Lʼ L‘ L− L–", "L' L' L' L' L' L' L' L'"),
        (
            "\u{feff}Ｌ２\u{a0}Ｄ＇\t\u{3000}B\r\n\u{200b}F",
            "L2 D' B F",
        ),
        (
            "(F D)2 (F D)' (F)*2 (D)×2 (B) x 3",
            "F D F D D' F' F F D D B B B",
        ),
        ("(F D)x3", "F D F D F D"),
        ("(F D) x2", "F D x2"),
        ("(F) (x3) (D) (x2) (L)2 x (B)2x'", "F F F D x2 L L x B B x'"),
        ("(F D)^-1 (L)^2", "D' F' L L"),
        ("1. F\n12) D@1.5 L\u{200b}'", "F D L'"),
        ("F D F' #1: red", "F D F'"),
        ("Pair #2: F\nUL UR: D\nF2: L", "F D L"),
        ("[F, D] [L: B]'", "F D F' D' L B' L'"),
        ("[L: F, D]", "L F D F' D' L'"),
        ("L: M U M' U2", "L M U M' U2 L'"),
        (
            "F2 D':[L,B] // AG\nL /* a */ F, D2\nU",
            "F2 D' L B L' B' D F2 L F D2 F' L' D2 U",
        ),
        ("AG: U: L, D\nGA: L, D", "U L D L' D' U' L D L' D'"),
        (
            "Edges: U\nD2: [L, B]\nUD': L",
            "U D2 L B L' B' D2 U D' L D U'",
        ),
        ("FB: L\nDR: F\nUF: D\nB1: U\nY: B", "L F D U B"),
        ("F // D\nL # B\n/* U\nU */ B . . D@152 (20f*)", "F L B D"),
        ("Cross: F\nF2L 1: D\nLSE: M", "F D M"),
    ] {
        assert_eq!(read(written), expected, "{written:?}");
    }
}

#[test]
fn text_is_read_as_people_copy_it() {
    for (written, expected) in [
        ("f (Sexy move)2 f'", "Fw R U R' U' R U R' U' Fw'"),
        ("hedgeslammer sledge'", "F R' F' R F R' F' R"),
        ("Anti-Sune U", "R U2 R' U' R U' R' U"),
        ("R' F R F' (sledge) U", "R' F R F' U"),
        ("(hedge) (hedge)", "F R' F' R F R' F' R"),
        ("Sune: [L, D]", "L D L' D'"),
        ("Cross: yellow\nPair 2: L (green/red) D", "L D"),
        ("OLL: 27\nPLL: Rb\nPLL: F\nPLL: Y perm U2\nAUF: F", "U2 F"),
        ("OLL: F (OLL 45) 1.20s\nTotal: 1:02.34\nMoves: 54 HTM", "F"),
        (
            "fDF'd' zy xyz Rwi LiDi uud",
            "Fw D F' Dw' z y x y z Rw' L' D' Uw Uw Dw",
        ),
        ("FUR F2L2 F2LD", "F U R F2 L2 F2 L D"),
        ("[F D]2 [l d]", "F D F D Lw Dw"),
        ("[E/R] [D: L/F]", "E R E2 R' E D L F L2 F' L D'"),
        ("12. (1:02.34+)   F D   @2024-03-09 18:20:11", "F D"),
        ("2. DNF(9.10)[popped]   L\n3. 9.10=2.00+7.10   B", "L B"),
        ("• F\n* D\n– Cross: L", "F D L"),
        (
            "<https://alpha.twizzle.net/edit/?alg=L%27+%2F%2F+a&setup-alg=D>",
            "D L'",
        ),
        (
            "[mine](https://alg.cubing.net/?alg=(L-_D)2&setup=F-)",
            "F' L' D L' D",
        ),
        ("alg.cubing.net/?alg=L_D&type=alg", "D' L' L D"),
        ("F // https://alg.cubing.net/?alg=L", "F"),
    ] {
        assert_eq!(read(written), expected, "{written:?}");
    }
}

#[test]
fn on_the_flat_cube_case_does_not_matter_and_2_is_two_pushes() {
    assert_eq!(
        notation::write(notation::read::<FlatCube>("u2 r'B").unwrap().moves()),
        "U U R' B"
    );
    assert!(notation::read::<FlatCube>("F").is_err());
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    for (written, cause, line, column) in [
        ("F D\r\n  J", "unknown move J", 2, 3),
        ("’F", "with no move before it", 1, 1),
        ("F (D [L, B]", "( is never closed", 1, 3),
        ("F]", "] closes nothing", 1, 2),
        ("(F]", "] cannot close (", 1, 3),
        ("D [f']", "write z', or (f') for the wide move", 1, 3),
        ("[F/D/L]", "only two parts", 1, 5),
        ("F D dressed", "dressed is a word", 1, 5),
        ("F (Blue)", "Blue is a word", 1, 4),
        ("F RED", "RED is a word", 1, 3),
        ("F D F2L", "F2L is a word", 1, 5),
        ("F by D", "by is a word", 1, 3),
        ("F Ub", "Ub is a word", 1, 3),
        ("Cross: F messy", "messy is a word", 1, 10),
        ("Cross: F 2", "a number with no move", 1, 10),
        (
            "https://alpha.twizzle.net/edit/?alg=F+K",
            "column 3 of the link's moves",
            1,
            3,
        ),
        (
            "https://alpha.twizzle.net/edit/?puzzle=5x5x5&alg=F",
            "--size 5",
            1,
            1,
        ),
        (
            "https://alpha.twizzle.net/edit/?puzzle=skewb&alg=F",
            "another puzzle (skewb)",
            1,
            1,
        ),
        ("4Fw", "no such wide move", 1, 1),
        ("[F, D]x2", "a repeat or the rotation", 1, 7),
        ("FD: D, M", "write [FD: D, M]", 1, 1),
        ("F D F':\nL", "a label or a conjugate", 1, 1),
        ("F, D, L", "a comma outside", 1, 2),
        ("F D,\nL", "a comma outside", 1, 4),
        ("F D, (8)", "a comma outside", 1, 4),
        ("(F D), (L B)", "a comma outside", 1, 6),
        ("sexy, sledge", "a comma outside", 1, 5),
        ("Cross: F D, L", "a comma outside", 1, 11),
        ("y, F D", "a comma outside", 1, 2),
        ("DR: F D, L", "a comma outside", 1, 8),
        ("F D L, B L U", "a comma outside", 1, 6),
        ("EO: U\nF: D2 L2", "write [F: ...]", 2, 1),
        ("S: F D F' D F D2 F'", "a label or a conjugate", 1, 1),
        ("F: D, L]", "] closes nothing", 1, 8),
        ("F D L (first pair): B", "a label or a conjugate", 1, 1),
        ("(F D)3x", "the word times or the rotation", 1, 7),
        ("F /* D", "comment is never closed", 1, 3),
        ("F В", "only looks like B", 1, 3),
        ("F\x07", "control character U+0007", 1, 2),
    ] {
        let error = notation::read::<Cube>(written).unwrap_err();
        assert!(error.to_string().contains(cause), "{written:?}: {error}");
        assert_eq!(
            (error.line(), error.column()),
            (line, column),
            "{written:?}"
        );
    }
}

#[test]
fn the_caret_stands_under_the_place_after_wide_characters() {
    let error = notation::read::<Cube>("/*큐브*/ F J").unwrap_err();
    assert_eq!(error.excerpt(), "/*큐브*/ F J\n           ^");
}

#[test]
fn the_limits_are_exact() {
    let refusal = |text: &str| notation::read::<Cube>(text).unwrap_err().to_string();
    assert_eq!(
        notation::read::<Cube>("((F D)1000)500")
            .unwrap()
            .moves()
            .len(),
        1_000_000
    );
    assert!(refusal("((F D)1000)500 L").contains("1,000,000 moves"));

    let nested = |depth| format!("{}F{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&nested(64)), "F");
    assert!(refusal(&nested(65)).contains("64 levels"));
    assert!(refusal(&"[".repeat(1_000_000)).contains("64 levels"));
    assert!(refusal(&" ".repeat((16 << 20) + 1)).contains("16 MiB"));
}
