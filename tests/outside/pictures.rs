//! The pictures that `show` and `cases` print.

use crate::common::{output, run};

const GREEN: &str = "fill=\"#14b856\"";

#[test]
fn an_svg_has_each_green_sticker_of_each_puzzle() {
    for (puzzle, count) in [
        ("cube", 9),
        ("pyram", 9),
        ("skewb", 5),
        ("minx", 11),
        ("sq1", 6),
    ] {
        let svg = output(&["show", "--puzzle", puzzle, "--format", "svg", ""], "");
        assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n") && !svg.contains("NaN"));
        assert_eq!(svg.matches(GREEN).count(), count, "{puzzle}");
    }
}

#[test]
fn a_printed_net_shows_the_move() {
    let lines = |puzzle, moves| {
        let net = output(&["show", "--puzzle", puzzle, moves], "");
        Vec::from_iter(
            net.lines()
                .map(|it| Vec::from_iter(it.split_whitespace()).join(" ")),
        )
    };
    assert_eq!(lines("pyram", "u")[..2], ["L F R", "R R R R G B R B B B B"]);
    assert_eq!(
        lines("clock", "UR2+")[..2],
        ["front back", "12 2 2 10 12 12"]
    );
}

#[test]
fn only_one_case_makes_an_svg_and_only_its_arrows_are_lines() {
    assert!(output(&["cases", "PLL T", "--format", "svg"], "").contains("<polyline"));
    assert!(!output(&["cases", "OLL 27", "--format", "svg"], "").contains("<polyline"));
    for args in [&["cases", "pll"][..], &["show", "--puzzle", "flat", "U"]] {
        let (status, out, _) = run(&[args, &["--format", "svg"]].concat(), "");
        assert_eq!((status, out.as_str()), (2, ""));
    }
}
