//! Text of any length, decoded a block at a time however it was saved.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::mem;
use std::path::Path;

use encoding_rs::Decoder;

use crate::language::tr;
use crate::notation::is_line_end;
use crate::text;

/// Small enough to stay in the processor's cache between being read and being used.
const BLOCK: usize = 64 << 10;

/// Reads what [`text::decode`] reads, in constant memory and as soon as it arrives.
pub struct TextStream {
    source: Box<dyn Read + Send>,
    /// There is none while all has been ASCII, which reads the same in any encoding.
    decoder: Option<Decoder>,
    block: String,
    used: usize,
    bytes_before_block: u64,
    bytes_read: u64,
    has_ended: bool,
    /// What ended the last line.
    last_end: Option<char>,
}

/// A line that was skipped because it is too long.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("the line is over the limit of 16 MiB"))]
pub struct LineTooLong;

impl TextStream {
    pub fn new(source: impl Read + Send + 'static) -> Self {
        Self {
            source: Box::new(source),
            decoder: None,
            block: String::new(),
            used: 0,
            bytes_before_block: 0,
            bytes_read: 0,
            has_ended: false,
            last_end: None,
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

    /// Skips so many bytes of the buffered text.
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
        self.line_ending_at(is_line_end, limit)
    }

    /// Whether the last line had a line end, as that of a file which was cut short does not.
    pub const fn has_ended_line(&self) -> bool {
        self.last_end.is_some()
    }

    pub fn line_ending_at(
        &mut self,
        is_end: impl Fn(char) -> bool,
        limit: usize,
    ) -> io::Result<Option<Result<String, LineTooLong>>> {
        if self.last_end == Some('\r') && self.fill()?.starts_with('\n') {
            self.consume(1);
            self.last_end = Some('\n');
        }
        if self.fill()?.is_empty() {
            return Ok(None);
        }
        let mut line = Ok(String::new());
        loop {
            let text = self.fill()?;
            let end = text.char_indices().find(|&(_, symbol)| is_end(symbol));
            let length = end.map_or(text.len(), |(at, _)| at);
            match &mut line {
                Ok(line) if line.len() + length <= limit => line.push_str(&text[..length]),
                _ => line = Err(LineTooLong),
            }
            self.last_end = end.map(|(_, symbol)| symbol);
            self.consume(length + self.last_end.map_or(0, char::len_utf8));
            if end.is_some() || length == 0 {
                return Ok(Some(line));
            }
        }
    }

    fn read_block(&mut self) -> io::Result<()> {
        let mut bytes = mem::take(&mut self.block).into_bytes();
        (self.used, self.bytes_before_block) = (0, self.bytes_read);
        bytes.resize(BLOCK, 0);
        let count = self.read_some(&mut bytes)?;
        bytes.truncate(count);
        if self.decoder.is_none() && !bytes.is_ascii() {
            // The sample must not end inside a character.
            let mut next = [0];
            while bytes.last().is_some_and(|last| !last.is_ascii())
                && bytes.len() < 2 * BLOCK
                && self.read_some(&mut next)? > 0
            {
                bytes.extend(next);
            }
            self.decoder = Some(text::encoding_of(&bytes).new_decoder());
        }
        match &mut self.decoder {
            None => self.block = String::from_utf8(bytes).map_err(io::Error::other)?,
            Some(decoder) => {
                let buffer = decoder.max_utf8_buffer_length(bytes.len());
                self.block.reserve(buffer.unwrap_or_default());
                let _ = decoder.decode_to_string(&bytes, &mut self.block, self.has_ended);
            }
        }
        Ok(())
    }

    fn read_some(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = loop {
            match self.source.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => break outcome?,
            }
        };
        self.has_ended = count == 0;
        self.bytes_read += count as u64;
        Ok(count)
    }
}

/// The text as UTF-8, for readers of bytes. They may stop inside a character.
impl BufRead for TextStream {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.used == self.block.len() && !self.has_ended {
            self.read_block()?;
        }
        Ok(&self.block.as_bytes()[self.used..])
    }

    fn consume(&mut self, bytes: usize) {
        self.used += bytes;
    }
}

impl Read for TextStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.used += count;
        Ok(count)
    }
}

/// The start of a message about what [`TextStream::open`] opens for `path`.
pub fn cannot_read(path: Option<&Path>) -> String {
    match path {
        Some(path) => tr!("cannot read {path}", path = path.display()),
        None => tr!("cannot read standard input"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives so many bytes a read, as a slow pipe does.
    struct SlowReader(io::Cursor<Vec<u8>>, usize);

    impl Read for SlowReader {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(self.1 as u64).read(buffer)
        }
    }

    fn lines(bytes: &[u8], step: usize, limit: usize) -> Vec<Option<String>> {
        let mut stream = TextStream::new(SlowReader(io::Cursor::new(bytes.to_vec()), step));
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
    fn the_encoding_may_show_only_after_many_blocks() {
        let text = "R U\n".repeat(BLOCK) + "// 첫 번째 슬롯";
        let (bytes, ..) = encoding_rs::EUC_KR.encode(&text);
        let last = lines(&bytes, BLOCK, 99).pop().flatten();
        assert_eq!(last.as_deref(), Some("// 첫 번째 슬롯"));
    }

    #[test]
    fn a_line_over_the_limit_costs_only_itself() {
        let expected = [Some("1234".to_owned()), None, Some("x".to_owned())];
        assert_eq!(lines(b"1234\n12345\nx\n", 3, 4), expected);
    }
}
