//! QiYi's smart cube and the X-Man Tornado.

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};
use crc::{CRC_16_MODBUS, Crc};

use super::pieces::cube_with;
use super::{
    CubeFamily, CubeReport, CubeRequest, CubeTime, Protocol, ReportedTurn, battery, numbered_turn,
    short_uuid,
};
use crate::puzzle::Face::{self, B, D, F, L, R, U};
use crate::puzzle::{Cube, Puzzle, PuzzleMove};
use crate::smart_cube::Address;

pub const NAMES: &[&str] = &["QY-QYSC", "XMD-TornadoV4-i"];

const KEY: u128 = 0x57B1_F9AB_CD5A_E8A7_9CB9_8CE7_578C_5108;
const CHECKSUM: Crc<u16> = Crc::<u16>::new(&CRC_16_MODBUS);
pub const FACES: [Face; 6] = [L, R, D, U, F, B];

const HELLO: u8 = 2;
const TURN: u8 = 3;
const RESET: u8 = 4;
const STATE: u8 = 5;

pub const MODEL: CubeFamily = CubeFamily {
    service: short_uuid(0xFFF0),
    sources: &[short_uuid(0xFFF6)],
    sink: short_uuid(0xFFF6),
    is_read: false,
    protocol: |_, address| Some(Box::new(QiYi::new(address?))),
};

pub struct QiYi {
    aes: Aes128,
    /// The cube answers only a greeting that has its address.
    address: Address,
}

impl QiYi {
    pub fn new(address: Address) -> Self {
        let aes = Aes128::new(&KEY.to_be_bytes().into());
        Self { aes, address }
    }

    /// The message for `body`, with its start, its length and its checksum.
    pub fn pack(&self, body: &[u8]) -> Vec<u8> {
        let mut message = [&[0xFE, body.len() as u8 + 4], body].concat();
        message.extend(CHECKSUM.checksum(&message).to_le_bytes());
        message.resize(message.len().next_multiple_of(16), 0);
        for block in message.as_chunks_mut::<16>().0 {
            self.aes.encrypt_block(block.into());
        }
        message
    }

    fn unpack(&self, message: &[u8]) -> Option<Vec<u8>> {
        let mut plain = message.to_vec();
        for block in plain.as_chunks_mut::<16>().0 {
            self.aes.decrypt_block(block.into());
        }
        match plain.get(..usize::from(*plain.get(1)?))? {
            whole @ [0xFE, _, body @ .., _, _] if CHECKSUM.checksum(whole) == 0 => {
                Some(body.to_vec())
            }
            _ => None,
        }
    }

    fn reports(&self, body: &[u8]) -> Option<Vec<CubeReport>> {
        let (head @ [kind, ticks @ ..], rest) = body.split_first_chunk::<5>()?;
        let (stickers, rest) = rest.split_first_chunk()?;
        let (cube, reply) = (position(stickers)?, CubeReport::Reply(self.pack(head)));
        let reports = match (*kind, rest) {
            (HELLO, &[_, percent, ..]) => [
                Some(CubeReport::Position(cube, None)),
                battery(percent),
                Some(reply),
            ],
            (TURN, &[code, percent, ref earlier @ .., needs_reply]) => {
                let earlier = earlier.as_chunks::<5>().0.iter();
                let earlier = earlier.filter_map(|&[ticks @ .., code]| turn(code, ticks));
                let turns = earlier.chain([turn(code, *ticks)?]).collect();
                [
                    // Only a solved cube asks for a reply. After fast slices it may send the state
                    // before the last turn, and never the solved one.
                    Some(CubeReport::TurnsTo(
                        turns,
                        if needs_reply == 0 { cube } else { Cube::SOLVED },
                    )),
                    battery(percent),
                    (needs_reply != 0).then_some(reply),
                ]
            }
            (RESET | STATE, _) => [Some(CubeReport::Position(cube, None)), None, None],
            _ => return None,
        };
        Some(reports.into_iter().flatten().collect())
    }
}

impl Protocol for QiYi {
    fn read(&self, message: &[u8]) -> Vec<CubeReport> {
        let reports = self.unpack(message).and_then(|it| self.reports(&it));
        reports.unwrap_or_default()
    }

    fn write(&self, request: CubeRequest) -> Option<Vec<u8>> {
        const GREETING: [u8; 11] = [0, 0x6B, 1, 0, 0, 0x22, 6, 0, 2, 8, 0];
        Some(self.pack(&match request {
            // Its battery comes with every turn, and with the answer to the greeting.
            CubeRequest::Battery => return None,
            CubeRequest::Greeting => [&GREETING[..], &self.address.reversed()].concat(),
            CubeRequest::Position => vec![STATE; 5],
            CubeRequest::Reset => {
                let head = [RESET, 0x17, 0x88, 0x8B, 0x31];
                [&head[..], &stickers_of(&Cube::SOLVED), &[0, 0]].concat()
            }
        }))
    }

    fn first_request(&self) -> CubeRequest {
        CubeRequest::Greeting
    }
}

/// The codes begin at 1, with the anticlockwise turn of each face first. The clock ticks 1,600 times
/// in a second.
fn turn(code: u8, ticks: [u8; 4]) -> Option<ReportedTurn> {
    Some(ReportedTurn {
        mv: numbered_turn(FACES, usize::from(code).checked_sub(1)?)?.inverse(),
        time: CubeTime::SinceWaking((u64::from(u32::from_be_bytes(ticks)) * 5 / 8) as u32),
    })
}

/// A byte has two stickers, with the first in its lower half.
fn position(stickers: &[u8; 27]) -> Option<Cube> {
    cube_with(|at| {
        let number = stickers[at / 2] >> (at % 2 * 4) & 0xF;
        FACES.get(usize::from(number)).copied()
    })
}

pub fn stickers_of(cube: &Cube) -> [u8; 27] {
    let number = |at: usize| {
        FACES
            .iter()
            .take_while(|&&it| it != cube.stickers()[at])
            .count()
    };
    std::array::from_fn(|at| (number(2 * at) | number(2 * at + 1) << 4) as u8)
}
