//! GAN's second, third and fourth protocols. The third has not been tried on a cube's messages.

use super::cipher::{Cipher, Secrets};
use super::pieces::{ReportedPieces, cube_of};
use super::{
    CubeFamily, CubeReport, CubeRequest, CubeTime, Protocol, ReportedTurn, battery, bits,
    numbered_turn, short_uuid,
};
use crate::puzzle::{Cube, Face};

pub const NAMES: &[&str] = &["GAN", "MG", "AiCube"];

pub const SECRETS: Secrets = [
    0x0102_4228_3191_1607_2005_1854_4211_1253,
    0x1103_3228_2101_7627_2095_7814_3212_0243,
];

/// MoYu's AiCube speaks the second protocol with these.
const AI_CUBE_SECRETS: Secrets = [
    0x0512_0245_0201_2956_1278_1276_8101_0803,
    0x0144_2806_8621_2228_5105_0831_8202_2106,
];

pub const CORNERS: &str = "URF UFL ULB UBR DFR DLF DBL DRB";
pub const EDGES: &str = "UR UF UL UB DR DF DL DB FR FL BL BR";

/// The solved position, as a reset carries it.
const SOLVED: [u8; 11] = [0x05, 0x39, 0x77, 0, 0, 0x01, 0x23, 0x45, 0x67, 0x89, 0xAB];

pub const SECOND: CubeFamily = CubeFamily {
    service: 0x6E40_0001_B5A3_F393_E0A9_E50E_24DC_4179,
    sources: &[0x28BE_4CB6_CD67_11E9_A32F_2A2A_E2DB_CCE4],
    sink: 0x28BE_4A4A_CD67_11E9_A32F_2A2A_E2DB_CCE4,
    is_read: false,
    protocol: |name, address| {
        let secrets = match name.starts_with("AiCube") {
            true => AI_CUBE_SECRETS,
            false => SECRETS,
        };
        Some(Box::new(Second(Cipher::new(secrets, address?))))
    },
};

pub const THIRD: CubeFamily = CubeFamily {
    service: 0x8653_000A_43E6_47B7_9CB0_5FC2_1D4A_E340,
    sources: &[0x8653_000B_43E6_47B7_9CB0_5FC2_1D4A_E340],
    sink: 0x8653_000C_43E6_47B7_9CB0_5FC2_1D4A_E340,
    is_read: false,
    protocol: |_, address| Some(Box::new(Third(Cipher::new(SECRETS, address?)))),
};

pub const FOURTH: CubeFamily = CubeFamily {
    service: 0x0000_0010_0000_FFF7_FFF6_FFF5_FFF4_FFF0,
    sources: &[short_uuid(0xFFF6)],
    sink: short_uuid(0xFFF5),
    is_read: false,
    protocol: |_, address| Some(Box::new(Fourth(Cipher::new(SECRETS, address?)))),
};

struct Second(Cipher);
struct Third(Cipher);
struct Fourth(Cipher);

impl Protocol for Second {
    fn read(&self, message: &[u8]) -> Vec<CubeReport> {
        let report = |plain: Vec<u8>| {
            let count = bits::read(&plain, 4, 8) as u8;
            // There is no checksum, but the bytes that a message leaves unused are zero.
            let ends_at = |length: usize| plain[length..].iter().all(|&it| it == 0);
            match plain[0] >> 4 {
                _ if plain.len() != 20 => None,
                2 => Some(CubeReport::CountedTurns(last_seven_turns(&plain)?, count)),
                4 => Some(CubeReport::Position(
                    position(&plain, [12, 47])?,
                    Some(count),
                )),
                9 if ends_at(4) => battery(plain[1]),
                _ => None,
            }
        };
        Vec::from_iter(self.0.decrypt(message).and_then(report))
    }

    fn write(&self, request: CubeRequest) -> Option<Vec<u8>> {
        let plain = match request {
            CubeRequest::Greeting => return None,
            CubeRequest::Position => vec![0x04],
            CubeRequest::Battery => vec![0x09],
            CubeRequest::Reset => [&[0x0A][..], &SOLVED].concat(),
        };
        Some(self.0.encrypt(&plain, 20))
    }
}

impl Protocol for Third {
    fn read(&self, message: &[u8]) -> Vec<CubeReport> {
        let report = |plain: Vec<u8>| match plain[..] {
            [0x55, 0x01, _, ref body @ ..] => counted_turn(body),
            [0x55, 0x02, _, count, ..] => Some(CubeReport::Position(
                position(&plain, [40, 77])?,
                Some(count),
            )),
            [0x55, 0x10, _, percent, ..] => battery(percent),
            _ => None,
        };
        Vec::from_iter(self.0.decrypt(message).and_then(report))
    }

    fn write(&self, request: CubeRequest) -> Option<Vec<u8>> {
        let plain = match request {
            CubeRequest::Greeting => return None,
            CubeRequest::Position => vec![0x68, 0x01],
            CubeRequest::Battery => vec![0x68, 0x07],
            CubeRequest::Reset => [&[0x68, 0x05][..], &SOLVED].concat(),
        };
        Some(self.0.encrypt(&plain, 16))
    }
}

impl Protocol for Fourth {
    /// A message is a list of records, each with its kind and its length. It ends in a checksum that
    /// is known for one model only. Damage to any byte garbles a whole block, so none is needed.
    fn read(&self, message: &[u8]) -> Vec<CubeReport> {
        let plain = self.0.decrypt(message).unwrap_or_default();
        let (mut rest, mut reports) = (&plain[..plain.len().saturating_sub(2)], Vec::new());
        while let [kind, length, after @ ..] = rest
            && let Some((body, next)) = after.split_at_checked((*length).into())
        {
            reports.extend(match (kind, body) {
                (0x01, _) => counted_turn(body),
                (0xED, &[count, ..]) => {
                    position(body, [16, 53]).map(|cube| CubeReport::Position(cube, Some(count)))
                }
                (0xEF, &[percent] | &[_, percent]) => battery(percent),
                _ => None,
            });
            rest = next;
        }
        reports
    }

    fn write(&self, request: CubeRequest) -> Option<Vec<u8>> {
        let plain = match request {
            CubeRequest::Greeting => return None,
            CubeRequest::Position => vec![0xDD, 0x04, 0, 0xED],
            CubeRequest::Battery => vec![0xDD, 0x04, 0, 0xEF],
            CubeRequest::Reset => [&[0xD2, 0x0D][..], &SOLVED].concat(),
        };
        Some(self.0.encrypt(&plain, 20))
    }
}

fn last_seven_turns(plain: &[u8]) -> Option<Vec<ReportedTurn>> {
    let codes = bits::read_each(plain, 12, 5, 7).into_iter();
    let turn = |(code, gap): (usize, usize)| {
        Some(ReportedTurn {
            mv: numbered_turn(Face::ALL, code)?,
            time: CubeTime::SinceLastTurn(gap as u16),
        })
    };
    let newest_first = codes.zip(bits::read_each(plain, 47, 16, 7));
    newest_first.rev().map(turn).collect()
}

/// A turn of the third or the fourth protocol, in which each face has a bit of its own.
fn counted_turn(body: &[u8]) -> Option<CubeReport> {
    use Face::{B, D, F, L, R, U};
    let (ms, &[count, _, code, ..]) = body.split_first_chunk()? else {
        return None;
    };
    let (face_bit, direction) = (code & 0x3F, usize::from(code >> 6));
    if face_bit.count_ones() != 1 || direction > 1 {
        return None;
    }
    let code = face_bit.trailing_zeros() as usize * 2 + direction;
    let turn = ReportedTurn {
        mv: numbered_turn([D, U, B, F, L, R], code)?,
        time: CubeTime::SinceWaking(u32::from_le_bytes(*ms)),
    };
    Some(CubeReport::CountedTurns(vec![turn], count))
}

/// The position whose corners and edges begin at these bits.
fn position(plain: &[u8], [corners, edges]: [usize; 2]) -> Option<Cube> {
    let read = |start, width, count| bits::read_each(plain, start, width, count);
    cube_of([
        with_last(CORNERS, read(corners, 3, 7), read(corners + 21, 2, 7), 3),
        with_last(EDGES, read(edges, 4, 11), read(edges + 44, 1, 11), 2),
    ])
}

/// The last corner and the last edge are not sent, since they follow from the others.
fn with_last(
    places: &'static str,
    mut numbers: Vec<usize>,
    mut twists: Vec<usize>,
    sides: usize,
) -> ReportedPieces {
    numbers.extend((0..).find(|it| !numbers.contains(it)));
    twists.push((sides - twists.iter().sum::<usize>() % sides) % sides);
    ReportedPieces {
        places,
        numbers,
        twists,
    }
}
