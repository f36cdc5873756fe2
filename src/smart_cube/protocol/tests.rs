//! Each protocol against messages that are made here, as its cubes would make them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cipher::Cipher;
use super::*;
use crate::puzzle::{Puzzle, PuzzleMove, geometry};
use crate::smart_cube::CubeEvent;
use crate::smart_cube::tracker::Tracker;

pub const ADDRESS: Address = Address([0xCF, 0x30, 0x16, 0xFF, 0xA3, 0x88]);

/// The cube's clock gains this much from turn to turn.
pub const GAP_MS: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    Gan2,
    Gan3,
    Gan4,
    MoYu,
    GoCube,
    Giiker,
    QiYi,
}

/// In the order of [`MODELS`].
pub const MAKERS: [Maker; 7] = {
    use Maker::*;
    [Gan2, Gan3, Gan4, MoYu, GoCube, Giiker, QiYi]
};

fn code(faces: [Face; 6], mv: Move) -> usize {
    (0..12)
        .find(|&it| numbered_turn(faces, it) == Some(mv))
        .unwrap()
}

fn index(faces: [Face; 6], face: Face) -> usize {
    faces.iter().position(|&it| it == face).unwrap()
}

/// The number and the twist of the piece at each of `places`.
fn pieces(cube: &Cube, places: &str) -> Vec<(usize, usize)> {
    let faces = |it: &str| Vec::from_iter(it.chars().filter_map(Face::from_letter));
    let places = Vec::from_iter(places.split(' ').map(faces));
    let piece_at = |place: &Vec<Face>| {
        let cubie = geometry::cubie_between(place);
        let colors = place
            .iter()
            .map(|&it| cube.stickers()[geometry::sticker_on(cubie, it)]);
        let colors = Vec::from_iter(colors);
        let is_it = |piece: &Vec<Face>| piece.iter().all(|it| colors.contains(it));
        let number = places.iter().position(is_it).unwrap();
        let twist = colors.iter().position(|&it| it == places[number][0]);
        (number, twist.unwrap())
    };
    places.iter().map(piece_at).collect()
}

/// With `gap` unused bits between the corners and the edges.
fn gan_position(cube: &Cube, gap: usize) -> Vec<(usize, usize)> {
    let [corners, edges] = [gan::CORNERS, gan::EDGES].map(|it| pieces(cube, it));
    let mut fields = Vec::from_iter(corners[..7].iter().map(|it| (it.0, 3)));
    fields.extend(corners[..7].iter().map(|it| (it.1, 2)));
    fields.push((0, gap));
    fields.extend(edges[..11].iter().map(|it| (it.0, 4)));
    fields.extend(edges[..11].iter().map(|it| (it.1, 1)));
    fields
}

fn bytes(bytes: &[u8]) -> Vec<(usize, usize)> {
    bytes.iter().map(|&it| (it.into(), 8)).collect()
}

impl Maker {
    pub fn protocol(self) -> Box<dyn Protocol> {
        let models = [
            gan::SECOND,
            gan::THIRD,
            gan::FOURTH,
            moyu::MODEL,
            gocube::MODEL,
            giiker::MODEL,
            qiyi::MODEL,
        ];
        (models[self as usize].protocol)("", Some(ADDRESS)).unwrap()
    }

    pub fn has_clock(self) -> bool {
        !matches!(self, Self::GoCube | Self::Giiker)
    }

    fn encrypted(self, fields: Vec<(usize, usize)>) -> Vec<u8> {
        let plain = bits::write(fields, 20);
        let secrets = if self == Self::MoYu {
            moyu::SECRETS
        } else {
            gan::SECRETS
        };
        Cipher::new(secrets, ADDRESS).encrypt(&plain, 20)
    }

    /// The message that gives the position after `turns`.
    pub fn position(self, turns: &[Move]) -> Vec<u8> {
        let (cube, count) = (Cube::SOLVED.after(turns.iter().copied()), turns.len() as u8);
        let gan = |head, gap| self.encrypted([head, gan_position(&cube, gap)].concat());
        match self {
            Self::Gan2 => gan(vec![(4, 4), (count.into(), 8)], 0),
            Self::Gan3 => gan(bytes(&[0x55, 2, 14, count, 0]), 2),
            Self::Gan4 => gan(bytes(&[0xED, 14, count, 0]), 2),
            Self::MoYu => {
                let places = moyu::FACES
                    .into_iter()
                    .flat_map(|face| [0, 1, 2, 3, 5, 6, 7, 8].map(|it| face as usize * 9 + it));
                let stickers = places.map(|at| (index(moyu::FACES, cube.stickers()[at]), 3));
                self.encrypted([bytes(&[0xA3]), stickers.collect(), bytes(&[count])].concat())
            }
            Self::GoCube => {
                let mut body = [0; 60];
                for (at, &color) in cube.stickers().iter().enumerate() {
                    body[gocube::place_of(at)] = index(gocube::FACES, color) as u8;
                }
                gocube::pack(2, &body)
            }
            Self::Giiker => {
                let [corners, edges] = [giiker::CORNERS, giiker::EDGES].map(|it| pieces(&cube, it));
                let twist = |(at, &(_, twist)): (usize, &(usize, usize))| {
                    let is_mirrored = giiker::MIRRORED_CORNERS.contains(&at);
                    (if is_mirrored { 3 - twist } else { twist }, 4)
                };
                let mut fields = Vec::from_iter(corners.iter().map(|it| (it.0 + 1, 4)));
                fields.extend(corners.iter().enumerate().map(twist));
                fields.extend(edges.iter().map(|it| (it.0 + 1, 4)));
                fields.extend(edges.iter().map(|it| (it.1, 1)));
                let mut message = bits::write(fields, 18);
                for (at, byte) in message.iter_mut().enumerate() {
                    *byte = byte
                        .wrapping_sub(giiker::MASKS[at + 3].wrapping_add(giiker::MASKS[at + 15]));
                }
                [message, vec![0xA7, 0x3F]].concat()
            }
            Self::QiYi => {
                let body = [&[2, 0, 0, 0, 0][..], &qiyi::stickers_of(&cube), &[0, 80]];
                qiyi::QiYi::new(ADDRESS).pack(&body.concat())
            }
        }
    }

    /// The message that the last of `turns` causes.
    pub fn turn(self, turns: &[Move]) -> Vec<u8> {
        let (count, last) = (turns.len(), turns[turns.len() - 1]);
        let recent = |faces, length| {
            let codes = turns.iter().rev().map(|&mv| code(faces, mv));
            Vec::from_iter(codes.chain([0; 7]).take(length).map(|it| (it, 5)))
        };
        let record = || {
            use Face::*;
            let code = code([D, U, B, F, L, R], last) as u8;
            let ms = ((count * GAP_MS) as u32).to_le_bytes();
            bytes(
                &[
                    &ms[..],
                    &[count as u8, 0, (code % 2) << 6 | 1 << (code / 2)],
                ]
                .concat(),
            )
        };
        match self {
            Self::Gan2 => {
                let head = vec![(2, 4), (count % 256, 8)];
                self.encrypted([head, recent(Face::ALL, 7), vec![(GAP_MS, 16); 7]].concat())
            }
            Self::Gan3 => self.encrypted([bytes(&[0x55, 1, 7]), record()].concat()),
            Self::Gan4 => self.encrypted([bytes(&[1, 7]), record()].concat()),
            Self::MoYu => {
                let head = [bytes(&[0xA5]), vec![(GAP_MS, 16); 5], bytes(&[count as u8])];
                self.encrypted([head.concat(), recent(moyu::FACES, 5)].concat())
            }
            Self::GoCube => gocube::pack(1, &[code(gocube::FACES, last) as u8, 3]),
            Self::Giiker => self.position(turns),
            Self::QiYi => {
                let ticks = |at: usize| (((at + 1) * GAP_MS * 8 / 5) as u32).to_be_bytes();
                let code = |at: usize| code(qiyi::FACES, turns[at].inverse()) as u8 + 1;
                let cube = Cube::SOLVED.after(turns.iter().copied());
                let mut body = [&[3][..], &ticks(count - 1), &qiyi::stickers_of(&cube)].concat();
                body.extend([code(count - 1), 80]);
                for back in (2..=12).rev() {
                    let earlier = count.checked_sub(back);
                    body.extend(
                        earlier.map_or(vec![0xFF; 5], |at| [&ticks(at)[..], &[code(at)]].concat()),
                    );
                }
                body.push(cube.is_solved().into());
                qiyi::QiYi::new(ADDRESS).pack(&body)
            }
        }
    }

    fn battery(self) -> Vec<u8> {
        match self {
            Self::Gan2 => self.encrypted(bytes(&[0x90, 80])),
            Self::Gan3 => self.encrypted(bytes(&[0x55, 0x10, 1, 80])),
            Self::Gan4 => self.encrypted(bytes(&[0xEF, 2, 0, 80])),
            Self::MoYu => self.encrypted(bytes(&[0xA4, 80])),
            Self::GoCube => gocube::pack(5, &[80]),
            Self::Giiker => vec![0xB5, 80, 3],
            Self::QiYi => self.position(&[]),
        }
    }
}

fn some_turns() -> impl Strategy<Value = Vec<Move>> {
    let turn = (0..12usize).prop_map(|it| numbered_turn(Face::ALL, it).unwrap());
    prop::collection::vec(turn, 1..30)
}

fn heard(maker: Maker, messages: &[Vec<u8>]) -> Vec<CubeEvent> {
    let mut tracker = Tracker::new(maker.protocol(), 0, 0);
    messages.iter().for_each(|it| tracker.receive(it, 0));
    tracker.take_output().events
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(26),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_cube_gives_its_position_its_turns_and_its_times(before in some_turns(), after in some_turns()) {
        let all = [before.clone(), after.clone()].concat();
        for maker in MAKERS {
            let mut messages = vec![maker.position(&before)];
            messages.extend((before.len() + 1..=all.len()).map(|it| maker.turn(&all[..it])));
            let mut events = heard(maker, &messages);
            events.retain(|it| !matches!(it, CubeEvent::Battery(_)));
            let cube = Cube::SOLVED.after(before.iter().copied());
            prop_assert_eq!(&events[0], &CubeEvent::Jumped { cube, ms: 0 }, "{:?}", maker);
            let turns = events[1..].iter().map(|it| match it {
                CubeEvent::Turned(turn) => (turn.mv, turn.ms as usize),
                other => panic!("{maker:?}: {other:?}"),
            });
            let gap = if maker.has_clock() { GAP_MS } else { 0 };
            let made = after.iter().enumerate().map(|(at, &mv)| (mv, at * gap));
            prop_assert_eq!(Vec::from_iter(turns), Vec::from_iter(made), "{:?}", maker);
        }
    }

    #[test]
    fn a_cut_or_garbled_message_is_dropped(turns in some_turns(), at in 0..200usize, noise in 1..=255u8) {
        for maker in MAKERS {
            let protocol = maker.protocol();
            for whole in [maker.turn(&turns), maker.position(&turns)] {
                let said = protocol.read(&whole);
                prop_assert!(!said.is_empty(), "{:?}", maker);
                let mut garbled = whole.clone();
                garbled[at % whole.len()] ^= noise;
                for broken in [&garbled, &whole[..at % whole.len()]] {
                    // The damage may lie in bytes that mean nothing.
                    let reports = protocol.read(broken);
                    let is_dropped = match maker {
                        // It has no checksum, so only the position before can give it away.
                        Maker::Giiker => heard(maker, &[whole.clone(), broken.to_vec()]).len() == 1,
                        _ => reports.is_empty(),
                    };
                    prop_assert!(is_dropped || reports == said, "{:?}: {:?}", maker, reports);
                }
            }
        }
    }

    #[test]
    fn noise_is_no_turn_and_no_position(noise in prop::collection::vec(any::<u8>(), 0..100)) {
        for maker in MAKERS {
            for length in [noise.len(), 16, 20] {
                let reports = maker.protocol().read(&noise[..length.min(noise.len())]);
                prop_assert!(matches!(reports[..], [] | [CubeReport::Battery(_)]), "{:?}", maker);
            }
        }
    }
}

#[test]
fn every_cube_gives_its_battery() {
    for maker in MAKERS {
        let events = heard(maker, &[maker.battery()]);
        assert!(events.contains(&CubeEvent::Battery(80)), "{maker:?}");
    }
}

#[test]
fn a_qiyi_is_answered_after_its_hello_and_after_the_turn_that_solves_it() {
    let turn = Move::face(Face::R, Amount::Clockwise);
    let replies = |message: Vec<u8>| {
        let reports = Maker::QiYi.protocol().read(&message);
        reports
            .iter()
            .filter(|report| matches!(report, CubeReport::Reply(_)))
            .count()
    };
    assert_eq!(replies(Maker::QiYi.position(&[])), 1);
    assert_eq!(replies(Maker::QiYi.turn(&[turn])), 0);
    assert_eq!(replies(Maker::QiYi.turn(&[turn, turn.inverse()])), 1);
}

#[test]
fn a_qiyi_that_asks_for_a_reply_is_solved_and_one_that_pauses_is_asked() {
    let (qiyi, turn) = (
        qiyi::QiYi::new(ADDRESS),
        Move::face(Face::R, Amount::Clockwise),
    );
    let stickers = qiyi::stickers_of(&Cube::SOLVED.after([turn]));
    let message = |kind, end: &[u8]| qiyi.pack(&[&[kind, 0, 0, 0, 0][..], &stickers, end].concat());
    let mut tracker = Tracker::new(Maker::QiYi.protocol(), 0, 0);
    tracker.receive(&Maker::QiYi.position(&[turn, turn]), 0);
    tracker.receive(&message(3, &[3, 80, 1]), 0);
    assert_eq!(tracker.position(), Some(Cube::SOLVED));
    tracker.advance(300);
    assert!(tracker.take_output().messages.contains(&qiyi.pack(&[5; 5])));
    (0..2).for_each(|_| tracker.receive(&message(5, &[0, 80]), 310));
    assert_eq!(tracker.position(), Some(Cube::SOLVED.after([turn])));
}

#[test]
fn qiyis_service_counts_only_with_its_name() {
    let is_read = |name| model_of(name, |service| service == qiyi::MODEL.service).is_some();
    assert!(is_read("QY-QYSC-S-A0E6") && !is_read("GAN-ST01"));
}

#[test]
fn the_address_is_taken_from_an_advertisement() {
    let reversed = ADDRESS.reversed();
    for (name, maker, data) in [
        (
            "GAN12ui",
            0x1701,
            [&[0; 3][..], &reversed, &[9; 4]].concat(),
        ),
        ("WCU_MY32_A388", 0, [&[7; 5][..], &reversed].concat()),
        ("QY-QYSC-S-A0E6", 0x0504, [&reversed[..], &[1]].concat()),
    ] {
        assert!(is_cube_name(name));
        let address = advertised_address(name, &HashMap::from([(maker, data)]));
        assert_eq!(address, Some(ADDRESS), "{name}");
        let cut = HashMap::from([(maker, vec![1, 2])]);
        assert_eq!(advertised_address(name, &cut), None);
    }
    assert!(is_cube_name("GiC12345") && !is_cube_name("Gigabyte Mouse"));
}
