//! Asks the terminal what it can show, and reads its answers whenever they come.

use crate::config::{Display, Graphics, Rgb};

/// Whether it takes kitty's images, its background, its cells' size, how many colours a sixel
/// image may have, and last its attributes, which every terminal gives.
const QUESTIONS: &str =
    "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b]11;?\x1b\\\x1b[16t\x1b[?1;1;0S\x1b[c";
const CELL_QUESTION: &str = "\x1b[16t";

/// xterm cuts off what is larger.
const LARGEST_SIXEL: u16 = 1000;
const LARGEST_KITTY: u16 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

#[derive(Debug, Default)]
pub struct Probe {
    choice: Graphics,
    /// Whether the terminal is not to be asked, nor believed.
    is_doubtful: bool,
    is_awaited: bool,
    has_kitty: bool,
    has_sixel: bool,
    has_few_colors: bool,
    background: Option<Rgb>,
    told_cell: Option<(u16, u16)>,
    /// From the window's size in pixels, which most terminals give unasked.
    measured_cell: Option<(u16, u16)>,
}

impl Probe {
    pub fn new(choice: Graphics, variable: impl Fn(&str) -> Option<String>) -> Self {
        let is_set = |name: &&str| variable(name).is_some_and(|it| !it.is_empty());
        let begins = |name, starts: &[&str]| {
            variable(name).is_some_and(|it| starts.iter().any(|start| it.starts_with(start)))
        };
        // Multiplexers stand between us and the terminal. The rest print the questions, or say yes
        // and then fail to clear their images. Windows hands the answers over as keys.
        let is_doubtful = ["TMUX", "STY", "ZELLIJ", "KONSOLE_VERSION"]
            .iter()
            .any(is_set)
            || begins("TERM", &["tmux", "screen", "linux", "contour"])
            || begins(
                "TERM_PROGRAM",
                &["Apple_Terminal", "WezTerm", "Warp", "contour"],
            )
            || cfg!(not(unix));
        Self {
            choice,
            is_doubtful,
            ..Self::default()
        }
    }

    /// What to send before the first frame, which is to wipe away whatever it leaves.
    pub const fn ask(&mut self) -> &'static str {
        self.is_awaited = !self.is_doubtful && !matches!(self.choice, Graphics::Off);
        if self.is_awaited { QUESTIONS } else { "" }
    }

    pub const fn is_awaited(&self) -> bool {
        self.is_awaited
    }

    /// Takes the size of a cell as the window has it now, and gives what to ask if that is none.
    pub fn measure(&mut self, cell: Option<(u16, u16)>) -> &'static str {
        self.measured_cell = cell.filter(is_plausible);
        match (self.measured_cell, self.told_cell) {
            (None, Some(_)) => CELL_QUESTION,
            _ => "",
        }
    }

    /// Takes a reply, without its terminator if it is a string.
    pub fn hear(&mut self, reply: &[u8]) {
        let reply = str::from_utf8(reply).unwrap_or_default();
        let numbers = |start: &str, end: char| -> Option<Vec<u16>> {
            let inner = reply.strip_prefix(start)?.strip_suffix(end)?;
            Some(
                inner
                    .split(';')
                    .filter_map(|it| it.parse::<u16>().ok())
                    .collect(),
            )
        };
        if reply == "\x1b_Gi=31;OK" {
            self.has_kitty = true;
        } else if let Some(color) = reply.strip_prefix("\x1b]11;") {
            self.background = read_color(color);
        } else if let Some(&[height, width]) = numbers("\x1b[6;", 't').as_deref() {
            self.told_cell = Some((width, height)).filter(is_plausible);
        } else if let Some(&[count]) = numbers("\x1b[?1;0;", 'S').as_deref() {
            self.has_few_colors = count < 256;
        } else if let Some([_model, features @ ..]) = numbers("\x1b[?", 'c').as_deref() {
            (self.has_sixel, self.is_awaited) = (features.contains(&4), false);
        }
    }

    pub fn protocol(&self) -> Option<Protocol> {
        let has_good_sixel = self.has_sixel && !self.has_few_colors && self.cell().is_some();
        match self.choice {
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel),
            Graphics::Auto if self.is_doubtful => None,
            Graphics::Auto if self.has_kitty => Some(Protocol::Kitty),
            Graphics::Auto if has_good_sixel => Some(Protocol::Sixel),
            Graphics::Auto | Graphics::Off => None,
        }
    }

    pub fn display(&self) -> Display {
        Display {
            cell: self.cell(),
            background: self.background,
            largest_image: self.protocol().map(|protocol| match protocol {
                Protocol::Kitty => LARGEST_KITTY,
                Protocol::Sixel => LARGEST_SIXEL,
            }),
        }
    }

    fn cell(&self) -> Option<(u16, u16)> {
        self.measured_cell.or(self.told_cell)
    }
}

fn is_plausible((width, height): &(u16, u16)) -> bool {
    (3..=100).contains(width) && (6..=200).contains(height)
}

/// Reads `rgb:1e1e/1e1e/2e2e`, with one to four digits a channel.
fn read_color(text: &str) -> Option<Rgb> {
    let channel = |digits: &str| {
        let value = u16::from_str_radix(digits, 16)
            .ok()
            .filter(|_| digits.len() <= 4)?;
        Some((u32::from(value) * 255 / ((1 << (4 * digits.len())) - 1)) as u8)
    };
    let mut channels = text.split_once(':')?.1.split('/').map(channel);
    Some(Rgb([
        channels.next()??,
        channels.next()??,
        channels.next()??,
    ]))
}
