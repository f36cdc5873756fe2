//! Reconstructions and links. `tests/notation.rs` has the forms that the public reader takes.

use super::*;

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
    let link = twizzle_link(solve.size, &solve.setup, commented(&solve));
    assert!(
        link.starts_with(
            "https://alpha.twizzle.net/edit/?puzzle=5x5x5&setup-alg=3Rw+2-3Uw%27&alg="
        )
    );
    assert_eq!(read_reconstruction(&link, Size::THREE), Ok(solve));
}
