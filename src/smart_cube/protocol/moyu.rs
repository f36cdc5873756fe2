//! MoYu's cubes whose names begin with `WCU_MY3`.

use super::cipher::{Cipher, Secrets};
use super::pieces::cube_with;
use super::{
    CubeFamily, CubeReport, CubeRequest, CubeTime, Protocol, ReportedTurn, battery, bits,
    numbered_turn,
};
use crate::puzzle::Face::{self, B, D, F, L, R, U};
use crate::puzzle::{Cube, geometry};

pub const NAMES: &[&str] = &["WCU_MY3"];

pub const SECRETS: Secrets = [
    0x1577_3A5C_670E_2D1F_1767_2A13_9B67_5257,
    0x1123_2625_862A_2C3B_5506_7F31_7E67_2157,
];

pub const FACES: [Face; 6] = [F, B, U, D, L, R];

pub const MODEL: CubeFamily = CubeFamily {
    service: 0x0783_B03E_7735_B5A0_1760_A305_D279_5CB0,
    sources: &[0x0783_B03E_7735_B5A0_1760_A305_D279_5CB1],
    sink: 0x0783_B03E_7735_B5A0_1760_A305_D279_5CB2,
    is_read: false,
    protocol: |_, address| Some(Box::new(MoYu(Cipher::new(SECRETS, address?)))),
};

struct MoYu(Cipher);

impl Protocol for MoYu {
    fn read(&self, message: &[u8]) -> Vec<CubeReport> {
        let report = |plain: Vec<u8>| match plain[..] {
            _ if plain.len() != 20 => None,
            [0xA3, ref stickers @ .., count] => {
                Some(CubeReport::Position(position(stickers)?, Some(count)))
            }
            // There is no checksum, but the bytes that a message leaves unused are zero.
            [0xA4, percent, .., 0, 0, 0] => battery(percent),
            [0xA5, .., 0, 0, 0] => Some(CubeReport::CountedTurns(
                last_five_turns(&plain)?,
                plain[11],
            )),
            _ => None,
        };
        Vec::from_iter(self.0.decrypt(message).and_then(report))
    }

    fn write(&self, request: CubeRequest) -> Option<Vec<u8>> {
        let plain = match request {
            CubeRequest::Greeting => vec![0xA1],
            CubeRequest::Position => vec![0xA3],
            CubeRequest::Battery => vec![0xA4],
            CubeRequest::Reset => {
                let solved = (0..48).map(|sticker| (sticker / 8, 3));
                bits::write([(0xA2, 8)].into_iter().chain(solved), 20)
            }
        };
        Some(self.0.encrypt(&plain, 20))
    }
}

fn last_five_turns(plain: &[u8]) -> Option<Vec<ReportedTurn>> {
    let codes = bits::read_each(plain, 96, 5, 5).into_iter();
    let turn = |(code, gap): (usize, usize)| {
        Some(ReportedTurn {
            mv: numbered_turn(FACES, code)?,
            time: CubeTime::SinceLastTurn(gap as u16),
        })
    };
    // A cube that has just woken has fewer than five turns to tell of.
    let newest_first = codes.zip(bits::read_each(plain, 8, 16, 5)).map_while(turn);
    let mut turns = Vec::from_iter(newest_first);
    turns.reverse();
    (!turns.is_empty()).then_some(turns)
}

/// Each face has three bits for each sticker but its centre.
fn position(stickers: &[u8]) -> Option<Cube> {
    cube_with(|at| {
        let face = geometry::face_of(at);
        let place = match at % 9 {
            4 => return Some(face),
            before @ ..4 => before,
            after => after - 1,
        };
        let index = FACES.iter().position(|&it| it == face)? * 8 + place;
        FACES.get(bits::read(stickers, index * 3, 3)).copied()
    })
}
