//! Giiker's and Xiaomi's cubes. They send their position after each turn, from which the turn follows.

use super::pieces::{ReportedPieces, cube_of};
use super::{CubeFamily, CubeReport, CubeRequest, Protocol, battery, bits, short_uuid};
use crate::puzzle::Cube;

pub const CORNERS: &str = "FRD FUR FLU FDL BDR BRU BUL BLD";
pub const EDGES: &str = "FD FR FU FL DR UR UL DL BD BR BU BL";

/// At these corners the cube counts a twist the other way round.
pub const MIRRORED_CORNERS: [usize; 4] = [0, 2, 5, 7];

/// Newer cubes take two runs of these bytes away from the bytes of a message.
pub const MASKS: [u8; 36] = [
    176, 81, 104, 224, 86, 137, 237, 119, 38, 26, 193, 161, 210, 126, 150, 81, 93, 13, 236, 249,
    89, 235, 88, 24, 113, 81, 214, 131, 130, 199, 2, 169, 39, 165, 171, 41,
];

pub const MODEL: CubeFamily = CubeFamily {
    service: short_uuid(0xAADB),
    sources: &[short_uuid(0xAADC), short_uuid(0xAAAB)],
    sink: short_uuid(0xAAAC),
    is_read: true,
    protocol: |_, _| Some(Box::new(Giiker)),
};

/// Many other devices have names that begin with `Gi`.
pub fn is_name(name: &str) -> bool {
    let is_model = |it: char| it.is_ascii_digit() || it.is_ascii_uppercase();
    let starts = ["Giiker", "Mi Smart Magic Cube", "Hi-"];
    starts.iter().any(|it| name.starts_with(it))
        || name
            .strip_prefix("Gi")
            .is_some_and(|it| it.starts_with(is_model))
}

struct Giiker;

impl Protocol for Giiker {
    fn read(&self, message: &[u8]) -> Vec<CubeReport> {
        Vec::from_iter(match (message, message.try_into()) {
            (_, Ok(whole)) => position(whole).map(|cube| CubeReport::TurnsTo(Vec::new(), cube)),
            (&[0xB5, percent, ..], _) => battery(percent),
            _ => None,
        })
    }

    fn write(&self, request: CubeRequest) -> Option<Vec<u8>> {
        match request {
            CubeRequest::Greeting | CubeRequest::Position => None,
            CubeRequest::Battery => Some(vec![0xB5]),
            CubeRequest::Reset => Some(vec![0xA1]),
        }
    }

    fn needs_polling(&self) -> bool {
        false
    }
}

fn position(mut message: [u8; 20]) -> Option<Cube> {
    if let [ref mut masked @ .., 0xA7, runs] = message {
        let starts = [runs >> 4, runs & 0xF].map(usize::from);
        for (at, byte) in masked.iter_mut().enumerate() {
            *byte = (starts.iter()).fold(*byte, |it, start| it.wrapping_add(MASKS[start + at]));
        }
    }
    let numbers = |start, count| {
        let from_one = bits::read_each(&message, start, 4, count).into_iter();
        from_one.map(|it| it.wrapping_sub(1)).collect()
    };
    let twist = |(place, twist): (usize, usize)| match MIRRORED_CORNERS.contains(&place) {
        true => (3 - twist % 3) % 3,
        false => twist % 3,
    };
    let twists = bits::read_each(&message, 32, 4, 8).into_iter().enumerate();
    cube_of([
        ReportedPieces {
            places: CORNERS,
            numbers: numbers(0, 8),
            twists: twists.map(twist).collect(),
        },
        ReportedPieces {
            places: EDGES,
            numbers: numbers(64, 12),
            twists: bits::read_each(&message, 112, 1, 12),
        },
    ])
}
