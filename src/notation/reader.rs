//! The grammar. Brackets are expanded in place as they close, so there is no tree to build.

use super::scanner::Scanner;
use super::{Algorithm, Cause, Comments, MAX_DEPTH, MAX_MOVES, Mistake, skipped};
use crate::puzzle::{Face, NoSuchMove, PuzzleMove, Size, Token};

pub fn read<M: PuzzleMove>(text: &str, size: Size) -> Result<Algorithm<M>, Mistake> {
    let inside = skipped::unquoted(text);
    let mut reader = Reader::new(&text[inside.clone()], size);
    match reader.read_all() {
        Ok(()) => Ok(Algorithm {
            moves: reader.moves,
            comments: reader.comments,
        }),
        Err(mistake) => Err(Mistake::new(inside.start + mistake.offset, mistake.cause)),
    }
}

struct Reader<'a, M> {
    scanner: Scanner<'a>,
    size: Size,
    moves: Vec<M>,
    /// Moves dropped by a repeat of zero. They count towards the limit, which so bounds the work.
    dropped: usize,
    depth: usize,
    open_squares: usize,
    at_line_start: bool,
    comments: Comments,
    /// The first move of this line.
    line_start: usize,
    /// A label, or a comment on a line of its own, that waits for its moves.
    heading: &'a str,
}

/// How often something is made, and which way.
#[derive(Clone, Copy, Default)]
struct Repeat {
    times: Option<u32>,
    inverted: bool,
}

impl<'a, M: PuzzleMove> Reader<'a, M> {
    fn new(text: &'a str, size: Size) -> Self {
        Self {
            size,
            scanner: Scanner::new(text),
            moves: Vec::new(),
            dropped: 0,
            depth: 0,
            open_squares: 0,
            at_line_start: true,
            comments: Comments::default(),
            line_start: 0,
            heading: "",
        }
    }

    fn read_all(&mut self) -> Result<(), Mistake> {
        if let Some(stop) = self.sequence()? {
            return Err(self.mistake(Cause::stray(stop)));
        }
        self.end_line("");
        Ok(())
    }

    fn mistake(&self, cause: Cause) -> Mistake {
        Mistake::new(self.scanner.offset(), cause)
    }

    /// Reads moves and groups up to the end, or to a `)`, `]`, `,` or `:`, which it returns unread.
    fn sequence(&mut self) -> Result<Option<char>, Mistake> {
        loop {
            let Some(symbol) = self.scanner.peek() else {
                return Ok(None);
            };
            match symbol {
                ' ' | '.' => drop(self.scanner.advance()),
                '\n' => {
                    self.scanner.advance();
                    self.end_line("");
                    self.at_line_start = true;
                }
                '#' | '/' => match skipped::comment(&mut self.scanner)? {
                    Some(comment) => self.end_line(comment),
                    None => return Err(self.unknown()),
                },
                _ if self.at_line_start => self.label()?,
                ')' | ']' | ',' | ':' => return Ok(Some(symbol)),
                '(' | '[' if skipped::count(&mut self.scanner) => {}
                '(' | '[' => self.group(symbol)?,
                '@' => self.timestamp()?,
                _ => self.single_move()?,
            }
        }
    }

    fn end_line(&mut self, comment: &'a str) {
        let line = self.line_start..self.moves.len();
        if !comment.is_empty() {
            self.heading = comment;
        }
        if !line.is_empty() {
            self.comments.add(line, std::mem::take(&mut self.heading));
        }
        self.line_start = self.moves.len();
    }

    fn label(&mut self) -> Result<(), Mistake> {
        self.at_line_start = false;
        let start = self.scanner.offset();
        if self.open_squares > 0 {
            return Ok(());
        }
        let mut ahead = self.scanner;
        let Some(label) = skipped::label(&mut ahead) else {
            skipped::list_number(&mut self.scanner, self.depth > 0);
            return Ok(());
        };
        let lead = label.split(['(', '#']).next().unwrap_or(label).trim_end();
        let is_algorithm = skipped::looks_like_algorithm(lead) && self.is_moves(lead);
        if is_algorithm && label.contains('#') {
            return Ok(());
        }
        let rest = match skipped::commutator_ahead(ahead) {
            Some(rest) if self.is_moves(label) => Some(rest),
            _ => is_algorithm.then_some("..."),
        };
        if let Some(rest) = rest.filter(|_| !skipped::is_step_name(label)) {
            return Err(Mistake::new(start, Cause::label_or_conjugate(label, rest)));
        }
        (self.scanner, self.heading) = (ahead, label);
        Ok(())
    }

    fn is_moves(&self, label: &'a str) -> bool {
        // With hardly any moves to spare, a label cannot ask for much work.
        let mut reader = Self::new(label, self.size);
        reader.dropped = MAX_MOVES - 100;
        reader.at_line_start = false;
        match reader.sequence() {
            Ok(stop) => stop.is_none() && !reader.moves.is_empty(),
            Err(mistake) => mistake.cause == Cause::TooManyMoves,
        }
    }

    fn timestamp(&mut self) -> Result<(), Mistake> {
        let mistake = self.mistake(Cause::TimeMissing);
        self.scanner.advance();
        match self
            .scanner
            .take_while(|it| it.is_ascii_digit() || it == '.')
        {
            "" => Err(mistake),
            _ => Ok(()),
        }
    }

    fn unknown(&self) -> Mistake {
        let symbol = self.scanner.rest().chars().next().unwrap_or(' ');
        self.mistake(Cause::unknown(symbol, M::CHOICES))
    }

    fn single_move(&mut self) -> Result<(), Mistake> {
        let start = self.scanner.offset();
        let (mut from, mut depth) = (None, self.scanner.take_number()?);
        if depth.is_some() && self.scanner.take(&['-']).is_some() {
            (from, depth) = (depth, self.scanner.take_number()?);
        }
        let letter = self.scanner.peek().filter(|&it| M::is_letter(it));
        let Some(letter) = letter.filter(|_| from.is_none() || depth.is_some()) else {
            return Err(match from.or(depth) {
                Some(_) => Mistake::new(start, Cause::NumberAlone),
                None => self.unknown(),
            });
        };
        self.scanner.advance();
        let is_face = M::HAS_LAYERS && Face::from_letter(letter.to_ascii_uppercase()).is_some();
        let has_w = is_face && self.scanner.take(&['w', 'W']).is_some();
        let token = Token {
            from,
            depth,
            letter,
            has_w,
        };
        let mv = M::from_token(token, self.size).map_err(|fault| {
            let cause = match fault {
                NoSuchMove::TakesNoNumber => Cause::NumberAlone,
                _ => Cause::no_such_move(self.scanner.since(start), self.size, fault),
            };
            Mistake::new(start, cause)
        })?;

        let repeat = self.amount()?;
        let mv = if repeat.inverted { mv.inverse() } else { mv };
        let (mv, times) = mv.repeated(repeat.times.unwrap_or(1));
        self.make_room(times as usize, start)?;
        self.moves.extend(std::iter::repeat_n(mv, times as usize));
        Ok(())
    }

    /// Reads a number and a direction, in either order.
    fn amount(&mut self) -> Result<Repeat, Mistake> {
        self.scanner.take_invisible();
        let mut times = self.scanner.take_number()?;
        let direction = self.scanner.take(&['\'', '-', '+', 'i', 'I']);
        if direction.is_some() && times.is_none() {
            times = self.scanner.take_number()?;
        }
        if direction.is_some() && matches!(self.scanner.peek(), Some('\'' | '-' | '+')) {
            return Err(self.mistake(Cause::TwoDirections));
        }
        Ok(Repeat {
            times,
            inverted: direction.is_some_and(|sign| sign != '+'),
        })
    }

    fn make_room(&self, more: usize, offset: usize) -> Result<(), Mistake> {
        if more > MAX_MOVES - self.moves.len() - self.dropped {
            return Err(Mistake::new(offset, Cause::TooManyMoves));
        }
        Ok(())
    }

    fn group(&mut self, bracket: char) -> Result<(), Mistake> {
        let (opening, first) = (self.scanner.offset(), self.moves.len());
        if bracket == '(' {
            let stop = self.nested_sequence()?;
            self.close(stop, ')', opening)?;
        } else {
            self.open_squares += 1;
            if !self.commutator_or_conjugate(opening)? {
                return Err(Mistake::new(opening, Cause::BracketWithoutSeparator));
            }
            self.open_squares -= 1;
        }
        let offset = self.scanner.offset();
        let repeat = self.group_amount()?;
        self.repeat_from(first, repeat, offset)
    }

    /// Passes the bracket or separator that opens a level, and reads the moves after it.
    fn nested_sequence(&mut self) -> Result<Option<char>, Mistake> {
        if self.depth == MAX_DEPTH {
            return Err(self.mistake(Cause::TooDeep));
        }
        self.scanner.advance();
        self.depth += 1;
        let stop = self.sequence()?;
        self.depth -= 1;
        Ok(stop)
    }

    fn close(&mut self, stop: Option<char>, closing: char, opening: usize) -> Result<(), Mistake> {
        match stop {
            Some(stop) if stop == closing => {
                self.scanner.advance();
                Ok(())
            }
            Some(',' | ':') if closing == ']' => Err(self.mistake(Cause::ThirdPart)),
            Some(',' | ':') => Err(self.mistake(Cause::SeparatorInParentheses)),
            Some(found) => Err(self.mistake(Cause::WrongBracket { found, closing })),
            None => Err(Mistake::new(opening, Cause::NeverClosed { closing })),
        }
    }

    /// Reads `[A: B: C, D]` and its shorter forms, and says whether there was a separator.
    fn commutator_or_conjugate(&mut self, opening: usize) -> Result<bool, Mistake> {
        let first = self.moves.len();
        let mut part = first;
        let mut stop = self.nested_sequence()?;
        let has_separator = matches!(stop, Some(',' | ':'));
        // `[A: B: C]` is `[A B: C]`, so the set-up moves are all those before the last colon.
        while stop == Some(':') {
            part = self.moves.len();
            stop = self.nested_sequence()?;
        }
        if stop == Some(',') {
            let second = self.moves.len();
            stop = self.nested_sequence()?;
            let end = self.moves.len();
            self.append_inverse(part..second)?;
            self.append_inverse(second..end)?;
        }
        self.append_inverse(first..part)?;
        self.close(stop, ']', opening)?;
        Ok(has_separator)
    }

    fn append_inverse(&mut self, range: std::ops::Range<usize>) -> Result<(), Mistake> {
        self.make_room(range.len(), self.scanner.offset())?;
        let start = self.moves.len();
        self.moves.extend_from_within(range);
        self.invert_from(start);
        Ok(())
    }

    fn invert_from(&mut self, start: usize) {
        let tail = &mut self.moves[start..];
        tail.reverse();
        tail.iter_mut().for_each(|mv| *mv = mv.inverse());
    }

    /// Reads what follows a closing bracket: an amount, or a repeat such as `*3` or `x 3`.
    fn group_amount(&mut self) -> Result<Repeat, Mistake> {
        let glued = self.amount()?;
        let mut ahead = self.scanner;
        let spaced_before = ahead.take_spaces();
        let sign_offset = ahead.offset();
        let is_enclosed = ahead.take(&['(']).is_some();
        let Some(sign) = ahead.take(&['*', '×', '^', 'x', 'X']) else {
            return Ok(glued);
        };
        let is_last = !ahead
            .peek()
            .is_some_and(|it| it.is_alphanumeric() || "'-+".contains(it));
        if glued.times.is_some()
            && sign.is_alphabetic()
            && is_last
            && !spaced_before
            && !is_enclosed
        {
            return Err(Mistake::new(sign_offset, Cause::TimesOrRotation));
        }
        let is_negative = sign == '^' && ahead.take(&['-']).is_some();
        let spaced_after = ahead.take_spaces();
        let (None, Some(times)) = (glued.times, ahead.take_number()?) else {
            return Ok(glued);
        };
        if is_enclosed && (ahead.take(&[')']).is_none() || sign.is_alphabetic() && times < 3) {
            return Ok(glued);
        }
        if sign.is_alphabetic() {
            // In `x 2R` the number belongs to the next move.
            let is_layer = (2..self.size.get()).contains(&(times as usize))
                && ahead.peek().is_some_and(M::is_letter);
            match (times, spaced_after) {
                (2, false) if !spaced_before => {
                    return Err(Mistake::new(sign_offset, Cause::RepeatOrRotation));
                }
                (0..=2, false) => return Ok(glued),
                _ if is_layer => return Ok(glued),
                _ => {}
            }
        }
        self.scanner = ahead;
        Ok(Repeat {
            times: Some(times),
            inverted: glued.inverted ^ is_negative ^ self.scanner.take(&['\'']).is_some(),
        })
    }

    fn repeat_from(&mut self, first: usize, repeat: Repeat, offset: usize) -> Result<(), Mistake> {
        if repeat.inverted {
            self.invert_from(first);
        }
        let length = self.moves.len() - first;
        let Some(copies) = repeat.times.unwrap_or(1).checked_sub(1) else {
            self.dropped += length;
            self.moves.truncate(first);
            self.line_start = self.line_start.min(first);
            return Ok(());
        };
        self.make_room(length.saturating_mul(copies as usize), offset)?;
        if length > 0 {
            for _ in 0..copies {
                self.moves.extend_from_within(first..first + length);
            }
        }
        Ok(())
    }
}
