//! GoCube and Rubik's Connected. They have no clock and do not count their turns.

use super::pieces::cube_with;
use super::{
    CubeFamily, CubeReport, CubeRequest, CubeTime, Protocol, ReportedTurn, battery, numbered_turn,
};
use crate::puzzle::Face::{self, B, D, F, L, R, U};
use crate::puzzle::{Cube, geometry};

pub const NAMES: &[&str] = &["GoCube", "Rubiks"];

pub const FACES: [Face; 6] = [B, F, U, D, R, L];

pub const MODEL: CubeFamily = CubeFamily {
    service: 0x6E40_0001_B5A3_F393_E0A9_E50E_24DC_CA9E,
    sources: &[0x6E40_0003_B5A3_F393_E0A9_E50E_24DC_CA9E],
    sink: 0x6E40_0002_B5A3_F393_E0A9_E50E_24DC_CA9E,
    is_read: false,
    protocol: |_, _| Some(Box::new(GoCube)),
};

struct GoCube;

impl Protocol for GoCube {
    fn read(&self, message: &[u8]) -> Vec<CubeReport> {
        let report = match *message {
            [_, _, kind, ref body @ .., _, _, _] if pack(kind, body) == message => match kind {
                1 => turns(body).map(CubeReport::Turns),
                2 => position(body).map(|cube| CubeReport::Position(cube, None)),
                5 => body.first().copied().and_then(battery),
                _ => None,
            },
            _ => None,
        };
        Vec::from_iter(report)
    }

    fn write(&self, request: CubeRequest) -> Option<Vec<u8>> {
        Some(vec![match request {
            CubeRequest::Greeting => return None,
            CubeRequest::Battery => 0x32,
            CubeRequest::Position => 0x33,
            CubeRequest::Reset => 0x35,
        }])
    }
}

/// A message as the cube sends it, with its length and its checksum.
pub fn pack(kind: u8, body: &[u8]) -> Vec<u8> {
    let mut message = [&[b'*', (body.len() + 4) as u8, kind], body].concat();
    let sum = message.iter().fold(0, |sum: u8, &it| sum.wrapping_add(it));
    message.extend([sum, b'\r', b'\n']);
    message
}

/// Each turn is followed by the angle of its centre, which is of no use here.
fn turns(body: &[u8]) -> Option<Vec<ReportedTurn>> {
    let turn = |&[code, _]: &[u8; 2]| {
        Some(ReportedTurn {
            mv: numbered_turn(FACES, code.into())?,
            time: CubeTime::Unknown,
        })
    };
    body.as_chunks().0.iter().map(turn).collect()
}

fn position(body: &[u8]) -> Option<Cube> {
    cube_with(|at| FACES.get(usize::from(*body.get(place_of(at))?)).copied())
}

/// Where a sticker stands in the message. A face has its centre first, and then goes clockwise.
pub fn place_of(sticker: usize) -> usize {
    const CLOCKWISE: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
    let face = geometry::face_of(sticker);
    let first = match face {
        U => 6,
        D => 2,
        _ => 0,
    };
    let around = CLOCKWISE.iter().position(|&it| it == sticker % 9);
    let face_start = FACES.iter().take_while(|&&it| it != face).count() * 9;
    face_start + around.map_or(0, |it| 1 + (it + 8 - first) % 8)
}
