//! Decodes what is sent, as a terminal would.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;
use crate::app::tests::Player;
use crate::config::{Graphics, Rgb, View};
use crate::ui::solid_tests::{color_of, pictured};

const BACKGROUND: Rgb = Rgb([250, 250, 240]);

/// Rows of pixels, with `None` where the terminal's background shows.
type Decoded = Vec<Vec<Option<Rgb>>>;

fn decode_kitty(sent: &str) -> Decoded {
    let commands = sent.split("\x1b_G").skip(1);
    let chunks: Vec<_> = commands
        .filter_map(|it| it.split_once("\x1b\\")?.0.split_once(';'))
        .collect();
    assert!(chunks.iter().all(|(_, data)| data.len() <= 4096));
    assert!(chunks.iter().rposition(|it| it.0.ends_with("m=1")) == chunks.len().checked_sub(2));
    let keys: HashMap<_, _> = chunks[0]
        .0
        .split(',')
        .filter_map(|it| it.split_once('='))
        .collect();
    let data = BASE64_STANDARD
        .decode(String::from_iter(chunks.iter().map(|it| it.1)))
        .unwrap();
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&data).unwrap();
    let [width, height] = ["s", "v"].map(|key| keys[key].parse::<usize>().unwrap());
    assert_eq!(bytes.len(), 4 * width * height);
    let pixel = |it: &[u8]| (it[3] > 0).then(|| Rgb([it[0], it[1], it[2]]));
    bytes
        .chunks(4 * width)
        .map(|row| row.chunks(4).map(pixel).collect())
        .collect()
}

fn decode_sixel(sent: &str) -> Decoded {
    let mut rest = sent
        .split_once("\x1bP0;1q")
        .unwrap()
        .1
        .split_once("\x1b\\")
        .unwrap()
        .0;
    let (mut rows, mut palette): (Decoded, _) = (Vec::new(), [Rgb::BLACK; 256]);
    let (mut x, mut top, mut register, mut count) = (0, 0, 0, 1);
    while let Some(command) = rest.bytes().next() {
        let end = rest[1..]
            .find(|it: char| !it.is_ascii_digit() && it != ';')
            .map_or(rest.len(), |at| at + 1);
        let numbers: Vec<usize> = rest[1..end]
            .split(';')
            .filter_map(|it| it.parse().ok())
            .collect();
        rest = &rest[end..];
        match (command, &numbers[..]) {
            (b'"', &[1, 1, width, height]) => rows = vec![vec![None; width]; height],
            (b'#', &[at, 2, red, green, blue]) => {
                palette[at] = Rgb([red, green, blue].map(|it| (it * 255 / 100) as u8));
            }
            (b'#', &[at]) => register = at,
            (b'!', &[times]) => count = times,
            (b'$', []) => x = 0,
            (b'-', []) => (x, top) = (0, top + 6),
            (b'?'..=b'~', []) => {
                for bit in (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1) {
                    rows[top + bit][x..x + count].fill(Some(palette[register]));
                }
                (x, count) = (x + count, 1);
            }
            _ => panic!("{} {numbers:?} is no sixel", char::from(command)),
        }
    }
    rows
}

#[test]
fn each_visible_sticker_has_the_colour_of_the_net_in_both_protocols() {
    for (size, has_copies, stickers) in [
        (3, false, 27),
        (3, true, 54),
        (2, true, 24),
        (7, false, 147),
    ] {
        let mut player = Player::with(|it| (it.view, it.hidden_faces) = (View::Solid, has_copies));
        let (image, spots) = pictured(player.command(&format!("size {size}")).press("n").settle());
        assert_eq!(spots.len(), stickers);
        for (protocol, is_moving, background) in [
            (ImageProtocol::Kitty, false, None),
            (ImageProtocol::Kitty, true, None),
            (ImageProtocol::Sixel, false, Some(BACKGROUND)),
            (ImageProtocol::Sixel, true, None),
        ] {
            let display = Display {
                background,
                ..player.context().display
            };
            let mut image = image.clone();
            image.is_moving = is_moving;
            let placement = PlacedImage {
                image: AnyImage::Cube(image),
                protocol,
                display,
            };

            let sent = Encoder::default().encode(&placement);
            let rows = match protocol {
                ImageProtocol::Kitty => decode_kitty(&sent),
                ImageProtocol::Sixel => decode_sixel(&sent),
            };
            let is_background = |it: Rgb| it.distance(BACKGROUND) < 12;
            assert_eq!(rows[0][0].map(is_background), background.map(|_| true));
            for &(place, color) in &spots {
                let (x, y) = (place.x * rows[0].len() as f32, place.y * rows.len() as f32);
                let shown = rows[y as usize][x as usize].and_then(color_of);
                assert_eq!(
                    shown,
                    Some(color),
                    "{size} {has_copies} {protocol:?} {is_moving} at {place}"
                );
            }
        }
    }
}

#[test]
fn the_terminals_own_cell_size_wins_and_is_asked_for_again_after_a_resize() {
    let mut probe = Probe::new(Graphics::Sixel, |_| None);
    assert_eq!(probe.measure(Some((8, 20))), "");
    assert_eq!(probe.display().cell, Some((8, 20)));
    probe.read_reply(b"\x1b[6;20;10t");
    assert_eq!(probe.measure(Some((5, 16))), "\x1b[16t\x1b[c");
    assert_eq!(probe.display().cell, Some((10, 20)));
    assert!(probe.reply_deadline().is_some());
    probe.read_reply(b"\x1b[?63;4c");
    assert_eq!(probe.reply_deadline(), None);
}

#[test]
fn auto_believes_only_a_clear_yes() {
    let (kitty, sixel, cell) = ("\x1b_Gi=31;OK", "\x1b[?63;1;4;6c", "\x1b[6;20;9t");
    for (variable, replies, expected) in [
        ("", &[kitty, sixel, cell][..], Some(ImageProtocol::Kitty)),
        (
            "",
            &[cell, "\x1b[?1;0;1024S", sixel],
            Some(ImageProtocol::Sixel),
        ),
        ("", &[cell, "\x1b[?1;0;16S", sixel], None),
        ("", &[sixel], None),
        ("", &["\x1b_Gi=31;ENOTSUPPORTED", cell, "\x1b[?4;6c"], None),
        ("TMUX", &[kitty, sixel, cell], None),
        ("", &["\x1bP>|WezTerm 20240203", kitty, sixel, cell], None),
        ("", &["\x1bP>|Konsole 24.08.1", kitty, sixel, cell], None),
        (
            "",
            &["\x1bP>|kitty(0.26.5)", kitty],
            Some(ImageProtocol::Kitty),
        ),
    ] {
        let mut probe = Probe::new(Graphics::Auto, |name| {
            (name == variable).then(|| "1".into())
        });
        assert_eq!(
            probe.first_queries().is_empty(),
            variable == "TMUX" || cfg!(windows)
        );
        replies
            .iter()
            .for_each(|reply| probe.read_reply(reply.as_bytes()));
        // On Windows `auto` always keeps to half blocks.
        assert_eq!(
            probe.protocol(),
            expected.filter(|_| cfg!(unix)),
            "{replies:?}"
        );
    }
    let mut probe = Probe::new(Graphics::Sixel, |_| None);
    probe.read_reply(b"\x1b]11;rgb:1e1e/ff/2");
    assert_eq!(probe.protocol(), Some(ImageProtocol::Sixel));
    assert_eq!(probe.display().background, Some(Rgb([30, 255, 34])));
}

#[test]
fn an_image_replaces_only_the_last_in_its_own_place() {
    let mut encoder = Encoder::default();
    let [first, beside, again] = [0, 9, 0].map(|x| encoder.ids_at(Position::new(x, 3)));
    assert_eq!(again, [first[1], first[0]]);
    assert!(!beside.iter().any(|id| first.contains(id)));
}
