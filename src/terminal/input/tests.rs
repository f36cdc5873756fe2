use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::tokenizer::Tokenizer;
use super::unix::interpret;
use crate::app::Input;
use crate::terminal::{LoopEvent, now};

/// What reaches the app when each read comes at its millisecond.
fn received<'a>(reads: impl IntoIterator<Item = (u64, &'a [u8])>) -> String {
    let (mut tokenizer, start) = (Tokenizer::default(), Instant::now());
    let mut tokens = Vec::new();
    for (ms, bytes) in reads {
        tokens.extend(tokenizer.feed(bytes, start + Duration::from_millis(ms)));
    }
    tokens.extend(tokenizer.flush());
    let word = |token| match interpret(token, now())? {
        LoopEvent::Input(Input::Key(key), _) => Some(key.to_string()),
        LoopEvent::Input(Input::AfterEscape(key), _) => Some(format!("Alt-{key}")),
        LoopEvent::Input(Input::Release(key), _) => Some(format!("up-{key}")),
        LoopEvent::Input(Input::Paste(text), _) => Some(format!("<{text}>")),
        LoopEvent::Input(Input::OtherKey, _) => Some("other".to_owned()),
        LoopEvent::Mouse(..) => Some("mouse".to_owned()),
        _ => None,
    };
    tokens
        .into_iter()
        .filter_map(word)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_same_is_received_however_the_bytes_are_split() {
    for (bytes, expected) in [
        (
            "rㄱ\x03\r\x7f\x1b[Z",
            "r ㄱ Ctrl-C Enter Backspace Shift-Tab",
        ),
        ("\x1b\x1b[DD\x1bOP\x1b[[B\x1b", "Esc Left D F1 F2 Esc"),
        ("\x1br\x1bé\x1b_", "Alt-r Alt-é Alt-_"),
        ("\x1b[32u\x1b[32;1:3u\x1b[114:82;2u", "Space up-Space R"),
        // Shift down and up, Ctrl, Alt, Caps Lock, and Super with a letter.
        (
            "\x1b[57441;2u\x1b[57441;1:3u\x1b[57442;5u\x1b[57443;3u\x1b[57358u\x1b[114;9u",
            "other other other other other",
        ),
        ("\x1b[<0;40;12M\x1b[M ~~r", "mouse mouse r"),
        (
            "\x1b\x1b[200~R q\x03\x1b[D\x1b[201~u",
            "Esc <R q\x03\x1b[D> u",
        ),
        ("\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\r\x1b]10;fd\x07u", "r u"),
        ("\x1b_Gi=31;OK\x1b\\\x1bP>|XTerm(379)\x1b\\r", "r"),
        (
            "\x1b[?62;4c\x1b[6;20;9t\x1b[?1;0;256S\x1b[0n\x1b[?2026;2$yr",
            "r",
        ),
        (
            "\x1b[<0;4\x03\x1b]11;rg\x03\x1b_G\x1b[A",
            "Ctrl-C Ctrl-C Up",
        ),
    ] {
        for length in 1..=bytes.len() {
            let reads = (0..).step_by(5).zip(bytes.as_bytes().chunks(length));
            assert_eq!(received(reads), expected, "{bytes:?} in reads of {length}");
        }
    }
}

#[test]
fn keys_work_again_within_a_second_even_while_they_are_mashed() {
    for start in [
        &b"\x1b[<0;4"[..],
        b"\x1b]11;rg",
        b"\x1bP",
        b"\x1b[M",
        b"\xe3",
    ] {
        let mashing = (1..8).map(|count| (100 * count, &b"1"[..]));
        let reads = [(0, start)].into_iter().chain(mashing);
        assert!(received(reads.chain([(800, &b"r"[..])])).ends_with("1 r"));
    }
    let reads = [(0, &b"\x1b[200~R U"[..]), (200, b"f"), (400, b"\x03")];
    assert_eq!(received(reads), "<R U> f Ctrl-C");
}

#[test]
fn a_paste_on_a_slow_link_stays_a_paste() {
    let reads = [
        (0, &b"\x1b[200~R "[..]),
        (500, b"U // quit "),
        (1000, b"now\x1b[201~"),
    ];
    assert_eq!(received(reads), "<R U // quit now>");
    let reads = [(0, &b"\x1b[200~R "[..]), (5000, b"x // quit\x1b[201~u")];
    assert_eq!(received(reads), "<R > <x // quit> u");
}

#[test]
fn after_any_bytes_a_later_key_works() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let parts: Vec<&[u8]> =
        (b"\x1b[|\x1b[<|\x1b[M|\x1b|\x1bO|0|1|200|99999|;|:|~|u|M|m| |\xff|\xe3|?")
            .split(|&byte| byte == b'|')
            .collect();
    for _ in 0..20_000 {
        let count = random.random_range(1..10);
        let noise: Vec<u8> = (0..count)
            .flat_map(|_| parts.choose(&mut random).unwrap().to_vec())
            .collect();
        assert!(
            received([(0, &noise[..]), (999, b"r")]).ends_with('r'),
            "{noise:?}"
        );
    }
    for report in [&b"\x1b[<0;0;0M"[..], b"\x1b[M   ", b"\x1b[32;0;0M"] {
        assert!(received([(0, report), (1, b"r")]).ends_with('r'));
    }
}
