//! Reads the problem's input: the number of cases, and for each a count and that many moves.

use super::error::{InputError, JudgeError};
use super::turn::QuarterTurn;
use crate::notation::plain;
use crate::stream::TextStream;
use crate::text::printable;

/// No number or move is this long, so a word is read no further.
const LONGEST_WORD: usize = 32;

pub struct Cases {
    input: TextStream,
    line: u64,
    after_carriage_return: bool,
    /// The last word read, with full-width forms and dashes as ASCII, and its line.
    word: String,
    word_line: u64,
    cases: usize,
    case: usize,
    moves: usize,
    moves_read: usize,
}

impl Cases {
    pub fn new(input: TextStream) -> Result<Self, JudgeError> {
        let mut this = Self {
            input,
            line: 1,
            after_carriage_return: false,
            word: String::new(),
            word_line: 1,
            cases: 0,
            case: 0,
            moves: 0,
            moves_read: 0,
        };
        if !this.next_word()? {
            return Err(this.error(InputError::Empty));
        }
        let cases = this.word_as_count();
        this.cases = cases.ok_or_else(|| this.error(InputError::NoCaseCount(this.word_shown())))?;
        Ok(this)
    }

    /// The case being read, from 1.
    pub fn number(&self) -> usize {
        self.case
    }

    pub fn is_case_done(&self) -> bool {
        self.moves_read == self.moves
    }

    /// Whether all the input so far is used up, so that whoever writes it may be waiting for us.
    pub fn may_wait(&self) -> bool {
        self.input.at_hand().trim_ascii_start().is_empty()
    }

    /// Reads the next case's count, or makes sure that nothing follows the last case.
    pub fn start_next(&mut self) -> Result<bool, JudgeError> {
        let (expected, found) = (self.cases, self.case);
        let has_word = self.next_word()?;
        if has_word && found > 0 && self.word_as_turn().is_some() {
            let expected = self.moves;
            return Err(self.error(InputError::TooManyMoves { expected }));
        }
        self.case += 1;
        let error = match (has_word, found == expected, self.word_as_count()) {
            (false, true, _) => return Ok(false),
            (true, false, Some(moves)) => {
                (self.moves, self.moves_read) = (moves, 0);
                return Ok(true);
            }
            (true, false, None) => InputError::NoMoveCount(self.word_shown()),
            (false, false, _) => InputError::TooFewCases { expected, found },
            (true, true, _) => InputError::TooManyCases {
                expected,
                next: self.word_shown(),
            },
        };
        Err(self.error(error))
    }

    /// Reads as many of the case's turns as fit in `buffer`.
    pub fn read_turns<'a>(
        &mut self,
        buffer: &'a mut [QuarterTurn],
    ) -> Result<&'a [QuarterTurn], JudgeError> {
        let wanted = buffer.len().min(self.moves - self.moves_read);
        let turns = &mut buffer[..wanted];
        let mut filled = 0;
        while filled < wanted {
            // The last move takes the slow path, which keeps track of its line for errors.
            let text = self.input.at_hand().as_bytes();
            let count = read_spaced_turns(text, &mut turns[filled..wanted - 1]);
            self.input.consume(3 * count);
            if count > 0 {
                (self.word_line, self.after_carriage_return) = (self.line, false);
            }
            filled += count;
            turns[filled] = self.next_turn(self.moves_read + filled)?;
            filled += 1;
        }
        self.moves_read += wanted;
        if self.is_case_done() && self.is_turn_next_on_line()? {
            let expected = self.moves;
            return Err(self.error(InputError::TooManyMoves { expected }));
        }
        Ok(turns)
    }

    fn next_turn(&mut self, found: usize) -> Result<QuarterTurn, JudgeError> {
        let expected = self.moves;
        if !self.next_word()? {
            return Err(self.error(InputError::MovesCutOff { expected, found }));
        }
        self.word_as_turn().ok_or_else(|| {
            self.error(match self.word_as_count() {
                Some(next) => InputError::TooFewMoves {
                    expected,
                    found,
                    next,
                },
                None => InputError::NoMove(self.word_shown()),
            })
        })
    }

    /// Looks no further than the line's end, as the next line may not be typed yet.
    fn is_turn_next_on_line(&mut self) -> Result<bool, JudgeError> {
        while self.line == self.word_line
            && let Some(symbol) = self.peek()?
        {
            if !matches!(plain(symbol), ' ' | '\n') {
                return Ok("UDFBLR".contains(plain(symbol).to_ascii_uppercase()));
            }
            self.pass(symbol);
        }
        Ok(false)
    }

    /// Reads a word and the one blank that ends it. False at the end of the input.
    fn next_word(&mut self) -> Result<bool, JudgeError> {
        self.word.clear();
        while self.word.len() < LONGEST_WORD
            && let Some(symbol) = self.peek()?
        {
            match self.pass(symbol) {
                ' ' | '\n' if self.word.is_empty() => {}
                ' ' | '\n' => break,
                symbol => {
                    self.word.push(symbol);
                    self.word_line = self.line;
                }
            }
        }
        Ok(!self.word.is_empty())
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<char>, JudgeError> {
        Ok(self.input.fill().map_err(JudgeError::Read)?.chars().next())
    }

    /// Consumes `symbol`, and returns its plain ASCII form.
    #[inline]
    fn pass(&mut self, symbol: char) -> char {
        let meaning = plain(symbol);
        let ends_crlf = symbol == '\n' && self.after_carriage_return;
        self.line += u64::from(meaning == '\n' && !ends_crlf);
        self.after_carriage_return = symbol == '\r';
        self.input.consume(symbol.len_utf8());
        meaning
    }

    fn word_as_turn(&self) -> Option<QuarterTurn> {
        Some(QuarterTurn::spelled(self.word.as_bytes().try_into().ok()?))
            .filter(|&it| it != QuarterTurn::NONE)
    }

    fn word_as_count(&self) -> Option<usize> {
        self.word
            .parse()
            .ok()
            .filter(|_| self.word.len() < LONGEST_WORD)
    }

    fn word_shown(&self) -> String {
        let is_cut = self.word.len() >= LONGEST_WORD;
        printable(&self.word).into_owned() + if is_cut { "..." } else { "" }
    }

    fn error(&self, error: InputError) -> JudgeError {
        JudgeError::Input {
            case: self.case,
            line: self.word_line,
            error,
        }
    }
}

/// Reads moves for as long as each has one space after it, as nearly all do, and counts them.
#[inline(never)]
fn read_spaced_turns(text: &[u8], turns: &mut [QuarterTurn]) -> usize {
    const GROUP: usize = 16;
    let (words, _) = text.as_chunks::<3>();
    let read = |words: &[[u8; 3]], turns: &mut [QuarterTurn]| {
        for (count, (word, turn)) in words.iter().zip(&mut *turns).enumerate() {
            *turn = QuarterTurn::spelled([word[0], word[1]]);
            if *turn == QuarterTurn::NONE || word[2] != b' ' {
                return count;
            }
        }
        words.len().min(turns.len())
    };
    // Groups of a known size let the compiler unroll the loop.
    let groups = (words.as_chunks::<GROUP>().0.iter()).zip(turns.as_chunks_mut::<GROUP>().0);
    let mut count = 0;
    for (words, turns) in groups {
        if read(words, turns) < GROUP {
            break;
        }
        count += GROUP;
    }
    count + read(&words[count..], &mut turns[count..])
}
