//! The grammar.

mod groups;
mod non_cubes;

use super::cause::moves_of;
use super::scanner::{Scanner, plain};
use super::{
    Algorithm, Cause, Comments, MAX_MOVES, Notation, ParseError, WideSpellings, karnaukh, skipped,
    words,
};
use crate::puzzle::{Face, NoSuchMove, PuzzleId, PuzzleMove, Size, Token};

/// The Sune has so many moves.
const SHORTEST_CASE: usize = 7;

/// All that a text says.
pub struct Parsed<M> {
    pub algorithm: Algorithm<M>,
    /// How many of its first moves are marked as the scramble.
    pub setup: usize,
    /// The times written after moves, each with the number of moves up to it.
    pub times: Vec<(u32, u32)>,
    /// For a Square-1: a move's index, and the offset of the text that gives the moves from it on.
    pub places: Vec<(usize, usize)>,
}

pub fn read<M: PuzzleMove>(
    text: &str,
    puzzle: PuzzleId,
    notation: Notation,
) -> Result<Parsed<M>, ParseError> {
    let inside = skipped::unquoted(text);
    let mut reader = Reader::new(&text[inside.clone()], puzzle);
    reader.notation = notation;
    match reader.read_all() {
        Ok(()) => Ok(Parsed {
            setup: reader.setup.min(reader.moves.len()),
            times: reader.times,
            places: reader
                .places
                .iter()
                .map(|it| (it.0, inside.start + it.1))
                .collect(),
            algorithm: Algorithm {
                moves: reader.moves,
                comments: reader.comments,
                spellings: reader.spellings,
            },
        }),
        Err(error) => Err(ParseError::new(inside.start + error.offset, error.cause)),
    }
}

struct Reader<'a, M> {
    scanner: Scanner<'a>,
    puzzle: PuzzleId,
    notation: Notation,
    size: Size,
    moves: Vec<M>,
    /// Moves dropped by a repeat of zero. They count towards the limit, so that it bounds the work
    /// too.
    dropped: usize,
    depth: usize,
    open_squares: usize,
    at_line_start: bool,
    comments: Comments,
    spellings: WideSpellings,
    /// The first move of this line.
    line_start: usize,
    /// The same, though a comment or a line end inside brackets does not move it.
    row_start: usize,
    /// While a commutator without brackets is read, the depth at which its line's end ends it.
    bare_depth: Option<usize>,
    has_had_label: bool,
    /// The offset and the number of moves after the last turn of a Square-1.
    turn_end: Option<(usize, usize)>,
    has_spaces_for_slices: bool,
    /// A label, or a comment on a line of its own, that waits for its moves.
    heading: &'a str,
    /// The label that opened this line.
    label: Option<&'a str>,
    /// Whether this reader only tests if a label could be moves. Names such as `sune` then do not
    /// count.
    is_trying_label: bool,
    /// How many moves there were after the last trigger that was named.
    trigger_end: usize,
    setup: usize,
    times: Vec<(u32, u32)>,
    places: Vec<(usize, usize)>,
}

/// How often something is made, and which way.
#[derive(Clone, Copy, Default)]
struct Repeat {
    times: Option<u32>,
    inverted: bool,
}

impl<'a, M: PuzzleMove> Reader<'a, M> {
    fn new(text: &'a str, puzzle: PuzzleId) -> Self {
        Self {
            puzzle,
            notation: Notation::Wca,
            size: puzzle.size().unwrap_or_default(),
            scanner: Scanner::new(text),
            moves: Vec::new(),
            dropped: 0,
            depth: 0,
            open_squares: 0,
            at_line_start: true,
            comments: Comments::default(),
            spellings: WideSpellings::default(),
            line_start: 0,
            row_start: 0,
            bare_depth: None,
            has_had_label: false,
            turn_end: None,
            has_spaces_for_slices: false,
            heading: "",
            label: None,
            is_trying_label: false,
            trigger_end: 0,
            setup: 0,
            times: Vec::new(),
            places: Vec::new(),
        }
    }

    /// Whether the puzzle is a cube, with its wide moves and its named triggers.
    const fn has_layers(&self) -> bool {
        M::HAS_LAYERS && self.puzzle.size().is_some()
    }

    fn read_all(&mut self) -> Result<(), ParseError> {
        while let Some(stop) = self.sequence()? {
            self.bare_group(stop)?;
        }
        self.end_line("");
        Ok(())
    }

    fn error(&self, cause: Cause) -> ParseError {
        ParseError::new(self.scanner.offset(), cause)
    }

    /// Reads moves and groups up to the end, or to a `)`, `]`, `,`, `:` or `/`, which it returns
    /// unread.
    fn sequence(&mut self) -> Result<Option<char>, ParseError> {
        loop {
            let Some(symbol) = self.scanner.peek() else {
                return Ok(None);
            };
            let is_line_over = || symbol == '\n' || skipped::is_at_line_comment(&self.scanner);
            match symbol {
                _ if self.bare_depth == Some(self.depth) && is_line_over() => return Ok(None),
                ' ' | '.' => drop(self.scanner.advance()),
                '\n' => {
                    self.scanner.advance();
                    self.end_line("");
                    (self.at_line_start, self.label) = (true, None);
                    if self.depth == 0 {
                        self.row_start = self.moves.len();
                    }
                }
                '#' | '/' => match skipped::comment(&mut self.scanner)? {
                    Some(comment) => self.end_line(comment),
                    None if self.puzzle == PuzzleId::Square1 => {
                        self.at_line_start = false;
                        self.non_cube_move()?;
                    }
                    None if self.open_squares > 0 => return Ok(Some('/')),
                    None => return Err(self.unknown()),
                },
                '[' if self.puzzle == PuzzleId::Square1
                    && self.moves.is_empty()
                    && karnaukh::skip_note(&mut self.scanner) => {}
                _ if self.at_line_start => self.label()?,
                ')' | ']' | ',' | ':' => return Ok(Some(symbol)),
                // A Square-1's turn looks like a count of moves.
                '(' | '['
                    if self.puzzle != PuzzleId::Square1 && skipped::count(&mut self.scanner) => {}
                '[' if self.bracketed_rotation()? => {}
                '(' if self.skip_name_of_last_moves() => {}
                '(' | '[' => self.group(symbol)?,
                '@' => self.timestamp()?,
                _ if self.puzzle.size().is_none() => self.non_cube_move()?,
                _ if M::HAS_LAYERS && self.word()? => {}
                _ => self.single_move()?,
            }
        }
    }

    fn end_line(&mut self, comment: &'a str) {
        let line = self.line_start..self.moves.len();
        if self.setup == self.line_start
            && [self.heading, comment].into_iter().any(words::names_setup)
        {
            self.setup = self.moves.len();
        }
        if !comment.is_empty() {
            self.heading = comment;
        }
        if !line.is_empty() {
            self.comments.add(line, std::mem::take(&mut self.heading));
        }
        self.line_start = self.moves.len();
    }

    fn label(&mut self) -> Result<(), ParseError> {
        self.at_line_start = false;
        if self.open_squares > 0 {
            return Ok(());
        }
        if self.puzzle != PuzzleId::Megaminx || !non_cubes::is_carrot_row(self.scanner) {
            skipped::list_marks(&mut self.scanner, self.depth > 0);
        }
        let start = self.scanner.offset();
        let mut ahead = self.scanner;
        let Some(label) = skipped::label(&mut ahead) else {
            if self.has_layers()
                && let Some(heading) = words::heading(&mut self.scanner)
            {
                self.heading = heading;
            }
            return Ok(());
        };
        let lead = label.split(['(', '#']).next().unwrap_or(label).trim_end();
        let is_algorithm = skipped::looks_like_algorithm(lead) && self.is_moves(lead);
        let is_set_up = self.is_set_up(label, ahead);
        let is_doubtful = is_set_up && self.may_be_initial(label, ahead);
        if is_algorithm && label.contains('#') || is_set_up && !is_doubtful {
            return Ok(());
        }
        let rest = match skipped::commutator_ahead(ahead) {
            Some(rest) if self.is_moves(label) => Some(rest),
            _ => (is_algorithm || is_doubtful).then_some("..."),
        };
        if let Some(rest) = rest.filter(|_| !skipped::is_step_name(label)) {
            return Err(ParseError::new(
                start,
                Cause::label_or_conjugate(label, rest),
            ));
        }
        (self.scanner, self.heading, self.label) = (ahead, label, Some(label));
        self.has_had_label = true;
        Ok(())
    }

    /// Whether what looks like a label is the set-up of the moves after it, as in `L: M U M' U2`.
    fn is_set_up(&self, label: &'a str, rest: Scanner) -> bool {
        let label_is = |test: fn(&str) -> bool| test(&String::from_iter(label.chars().map(plain)));
        // Letters that are glued together name a piece or a step, unless they have a prime.
        let is_spelled_out = label_is(|label| {
            let is_one_move = |word: &str| {
                word.matches(|symbol: char| symbol.is_alphabetic() && symbol != 'w')
                    .count()
                    == 1
            };
            label.contains('\'') || label.split_whitespace().all(is_one_move)
        });
        // No set-up is spelled `F1` or `Y`, and among other labels `F2` numbers a step too.
        let is_name =
            label_is(|label| matches!(label.as_bytes(), [b'X'..=b'Z'] | [_, b'1' | b'3'..=b'9']))
                || label_is(|label| matches!(label.as_bytes(), [_, b'2']))
                    && self.has_had_label
                    && skipped::commutator_ahead(rest).is_none();
        self.takes_bare_groups()
            && self.depth == 0
            && is_spelled_out
            && !is_name
            && !skipped::is_step_name(label)
            && !words::is_line_over(rest)
            && self.is_moves(label)
    }

    /// Whether a set-up of one letter could as well name a step among other labels, or before a
    /// whole algorithm its case: the E perm, the F perm or the Sune.
    fn may_be_initial(&self, label: &str, mut rest: Scanner) -> bool {
        let is_plain = skipped::commutator_ahead(rest).is_none();
        let moves = rest.take_while(|symbol| !"\n/#".contains(symbol));
        let is_case =
            ["E", "F", "S"].contains(&label) && moves.split_whitespace().count() >= SHORTEST_CASE;
        is_plain && (is_case || self.has_had_label && matches!(label.as_bytes(), [b'A'..=b'Z']))
    }

    fn is_moves(&self, label: &'a str) -> bool {
        // The limit is lowered to 100 moves, so that a label with a huge repeat is not expanded.
        let mut reader = Self::new(label, self.puzzle);
        reader.dropped = MAX_MOVES - 100;
        (reader.at_line_start, reader.is_trying_label) = (false, true);
        match reader.sequence() {
            Ok(stop) => stop.is_none() && !reader.moves.is_empty(),
            Err(error) => error.cause == Cause::TooManyMoves,
        }
    }

    fn timestamp(&mut self) -> Result<(), ParseError> {
        let error = self.error(Cause::TimeMissing);
        self.scanner.advance();
        let time = self
            .scanner
            .take_while(|it| it.is_ascii_digit() || it == '.');
        if time.is_empty() {
            return Err(error);
        }
        // A time with a point is in seconds.
        let from_seconds = || {
            time.parse()
                .ok()
                .map(|seconds: f64| (seconds * 1e3).round() as u32)
        };
        if !skipped::rest_of_date(&mut self.scanner) && self.times.len() < self.moves.len() {
            let ms = time.parse().ok().or_else(from_seconds);
            self.times
                .extend(ms.map(|ms| (self.moves.len() as u32, ms)));
        }
        Ok(())
    }

    /// Skips a trigger's name or a note and says so, or refuses any other word.
    fn word(&mut self) -> Result<bool, ParseError> {
        if !self.scanner.is_at_word_start() {
            return Ok(false);
        }
        let (start, first) = (self.scanner.offset(), self.moves.len());
        if let Some(label) = self.label
            && self.open_squares == 0
            && words::note(&mut self.scanner, label, first > self.line_start)
        {
            return Ok(true);
        }
        // A quick way out: most moves have no letter as their second symbol, and every word has.
        let mut rest = self.scanner;
        rest.advance();
        if !rest.peek().is_some_and(|it| it.is_ascii_alphabetic()) && !rest.is_at(['2', 'L']) {
            return Ok(false);
        }
        if !self.is_trying_label
            && let Some(moves) = words::trigger(&mut self.scanner)
        {
            let moves = self.trigger_moves(moves);
            self.make_room(moves.len(), start)?;
            self.moves.extend(moves);
            self.repeat_as_written(first)?;
            self.trigger_end = self.moves.len();
            return Ok(true);
        }
        match words::word(self.scanner) {
            Some(word) => Err(self.error(Cause::Word(word.into()))),
            None => Ok(false),
        }
    }

    fn trigger_moves(&self, text: &str) -> Vec<M> {
        read(text, self.puzzle, Notation::Wca).map_or_else(|_| Vec::new(), |it| it.algorithm.moves)
    }

    /// Skips the `(sune)` of `R U R' U R U2 R' (sune)`, which names those moves and adds none.
    fn skip_name_of_last_moves(&mut self) -> bool {
        let mut ahead = self.scanner;
        ahead.advance();
        let spelled_out = self
            .moves
            .get(self.line_start.max(self.trigger_end)..)
            .unwrap_or_default();
        let is_name = self.has_layers()
            && words::trigger(&mut ahead)
                .is_some_and(|it| spelled_out.ends_with(&self.trigger_moves(it)))
            && ahead.take(&[')']).is_some()
            && matches!(ahead.peek(), None | Some(' ' | '\n'));
        if is_name {
            self.scanner = ahead;
        }
        is_name
    }

    fn unknown(&self) -> ParseError {
        let symbol = self.scanner.rest().chars().next().unwrap_or(' ');
        self.error(Cause::Unknown {
            symbol,
            choices: moves_of(self.puzzle).unwrap_or_else(M::choices),
        })
    }

    fn single_move(&mut self) -> Result<(), ParseError> {
        let start = self.scanner.offset();
        let (mut from, mut depth) = (None, self.scanner.take_number()?);
        if depth.is_some() && self.scanner.take(&['-']).is_some() {
            (from, depth) = (depth, self.scanner.take_number()?);
        }
        let letter = self.scanner.peek().filter(|&it| M::is_letter(it));
        let Some(letter) = letter.filter(|_| from.is_none() || depth.is_some()) else {
            return Err(match from.or(depth) {
                Some(_) => ParseError::new(start, Cause::NumberAlone),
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
        let mv = M::from_token(token, self.size).map_err(|reason| {
            let cause = match reason {
                NoSuchMove::TakesNoNumber => Cause::NumberAlone,
                _ => Cause::no_such_move(self.scanner.since(start), self.size, reason),
            };
            ParseError::new(start, cause)
        })?;
        self.spellings = self.spellings.and(WideSpellings::of(token, self.size));

        let repeat = self.amount()?;
        let mv = if repeat.inverted { mv.inverse() } else { mv };
        self.push(mv, repeat.times.unwrap_or(1), start)
    }

    fn push(&mut self, mv: M, times: u32, offset: usize) -> Result<(), ParseError> {
        let (mv, times) = mv.repeated(times);
        self.make_room(times as usize, offset)?;
        self.moves.extend(std::iter::repeat_n(mv, times as usize));
        Ok(())
    }

    /// Reads a number and a direction, in either order.
    fn amount(&mut self) -> Result<Repeat, ParseError> {
        self.scanner.take_invisible();
        let mut times = self.scanner.take_number()?;
        let direction = self.scanner.take(&['\'', '-', '+', 'i', 'I']);
        if direction.is_some() && times.is_none() {
            times = self.scanner.take_number()?;
        }
        if direction.is_some() && matches!(self.scanner.peek(), Some('\'' | '-' | '+')) {
            return Err(self.error(Cause::TwoDirections));
        }
        Ok(Repeat {
            times,
            inverted: direction.is_some_and(|sign| sign != '+'),
        })
    }

    fn make_room(&self, more: usize, offset: usize) -> Result<(), ParseError> {
        if more > MAX_MOVES - self.moves.len() - self.dropped {
            return Err(ParseError::new(offset, Cause::TooManyMoves));
        }
        Ok(())
    }
}
