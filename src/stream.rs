//! Text of any length, decoded a block at a time however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::mem;
use std::path::Path;

use crate::notation::is_line_end;
use crate::text::{self, Encoding};

/// Small enough to stay in the processor's cache between being read and being used.
const BLOCK: usize = 64 << 10;

/// Reads what [`text::decode`] reads, in constant memory and as soon as it arrives.
pub struct TextStream {
    source: Box<dyn Read + Send>,
    /// Unknown until the first bytes have come.
    encoding: Option<Encoding>,
    block: String,
    used: usize,
    /// The start of a character whose end has yet to come.
    held_back: Vec<u8>,
    bytes_before_block: u64,
    bytes_read: u64,
    has_ended: bool,
    after_carriage_return: bool,
}

/// A line that was passed over for its length.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is over the limit of 16 MiB")]
pub struct LineTooLong;

impl TextStream {
    pub fn new(source: impl Read + Send + 'static) -> Self {
        Self {
            source: Box::new(source),
            encoding: None,
            block: String::new(),
            used: 0,
            held_back: Vec::new(),
            bytes_before_block: 0,
            bytes_read: 0,
            has_ended: false,
            after_carriage_return: false,
        }
    }

    /// The file at `path`, or else standard input.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        Ok(match path {
            Some(path) => Self::new(File::open(path)?),
            None => Self::new(io::stdin()),
        })
    }

    /// The text that has arrived and is not yet consumed.
    #[inline]
    pub fn at_hand(&self) -> &str {
        &self.block[self.used..]
    }

    /// Like [`at_hand`](Self::at_hand), but waits for text, so it is empty only at the end.
    #[inline]
    pub fn fill(&mut self) -> io::Result<&str> {
        while self.used == self.block.len() && !self.has_ended {
            self.read_block()?;
        }
        Ok(self.at_hand())
    }

    /// Passes over so many bytes of the text at hand.
    #[inline]
    pub fn consume(&mut self, bytes: usize) {
        self.used += bytes;
    }

    /// About how many bytes of the source are consumed.
    pub fn progress(&self) -> u64 {
        let in_block = self.bytes_read - self.bytes_before_block;
        self.bytes_before_block + in_block * self.used as u64 / self.block.len().max(1) as u64
    }

    /// The next line without its end, if it has no more than `limit` bytes.
    pub fn line(&mut self, limit: usize) -> io::Result<Option<Result<String, LineTooLong>>> {
        if mem::take(&mut self.after_carriage_return) && self.fill()?.starts_with('\n') {
            self.consume(1);
        }
        if self.fill()?.is_empty() {
            return Ok(None);
        }
        let mut line = Ok(String::new());
        loop {
            let text = self.fill()?;
            let end = text.char_indices().find(|&(_, symbol)| is_line_end(symbol));
            let length = end.map_or(text.len(), |(at, _)| at);
            match &mut line {
                Ok(line) if line.len() + length <= limit => line.push_str(&text[..length]),
                _ => line = Err(LineTooLong),
            }
            self.consume(length);
            if let Some((_, end)) = end {
                self.consume(end.len_utf8());
                self.after_carriage_return = end == '\r';
            }
            if end.is_some() || length == 0 {
                return Ok(Some(line));
            }
        }
    }

    fn read_block(&mut self) -> io::Result<()> {
        let mut bytes = mem::take(&mut self.block).into_bytes();
        self.used = 0;
        bytes.resize(BLOCK, 0);
        let kept = self.held_back.len();
        bytes[..kept].copy_from_slice(&self.held_back);
        let count = match self.source.read(&mut bytes[kept..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            outcome => outcome?,
        };
        bytes.truncate(kept + count);
        self.has_ended = count == 0;
        self.bytes_before_block = self.bytes_read;
        self.bytes_read += count as u64;

        let may_be_a_mark = matches!(bytes[..], [0xEF, 0xBB] | [_]) && bytes != b"\n";
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None if may_be_a_mark && !self.has_ended => {
                self.held_back = bytes;
                return Ok(());
            }
            None => {
                let (encoding, mark) = Encoding::detect(&bytes);
                bytes.drain(..mark);
                *self.encoding.insert(encoding)
            }
        };
        let unfinished = if self.has_ended {
            0
        } else {
            unfinished_bytes(&bytes, encoding)
        };
        self.held_back = bytes.split_off(bytes.len() - unfinished);
        self.block = text::decode_as(bytes, encoding);
        Ok(())
    }
}

/// The start of a message about what [`TextStream::open`] opens for `path`.
pub fn cannot_read(path: Option<&Path>) -> String {
    match path {
        Some(path) => format!("cannot read {}", path.display()),
        None => "cannot read standard input".to_owned(),
    }
}

/// How many of the last `bytes` begin a character without ending it.
fn unfinished_bytes(bytes: &[u8], encoding: Encoding) -> usize {
    let odd = bytes.len() % 2;
    match (encoding, bytes, &bytes[..bytes.len() - odd]) {
        (Encoding::Utf8, [.., 0xC0..=0xFF], _) => 1,
        (Encoding::Utf8, [.., 0xE0..=0xFF, 0x80..=0xBF], _) => 2,
        (Encoding::Utf8, [.., 0xF0..=0xFF, 0x80..=0xBF, 0x80..=0xBF], _) => 3,
        (Encoding::Utf8, ..) => 0,
        (Encoding::Utf16Le, _, [.., 0xD8..=0xDB]) => odd + 2,
        (Encoding::Utf16Be, _, [.., 0xD8..=0xDB, _]) => odd + 2,
        _ => odd,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives so many bytes a read, as a slow pipe does.
    struct Trickle(io::Cursor<Vec<u8>>, usize);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    fn lines(bytes: &[u8], step: usize, limit: usize) -> Vec<Option<String>> {
        let mut stream = TextStream::new(Trickle(io::Cursor::new(bytes.to_vec()), step));
        std::iter::from_fn(|| stream.line(limit).unwrap().map(Result::ok)).collect()
    }

    #[test]
    fn lines_are_the_same_in_every_encoding_and_however_they_arrive() {
        let text = "R U’\r\n\né 🧊\rlast";
        let expected = ["R U’", "", "é 🧊", "last"].map(|line| Some(line.to_owned()));
        for bytes in text::in_every_encoding(text) {
            for step in 1..=bytes.len() {
                assert_eq!(lines(&bytes, step, 99), expected, "{step} of {bytes:?}");
            }
        }
    }

    #[test]
    fn a_line_over_the_limit_costs_only_itself() {
        let expected = [Some("1234".to_owned()), None, Some("x".to_owned())];
        assert_eq!(lines(b"1234\n12345\nx\n", 3, 4), expected);
    }
}
