//! The moves of the puzzles that are no cubes.

use super::Reader;
use crate::notation::scanner::{Scanner, plain};
use crate::notation::{Cause, ParseError, dialect};
use crate::puzzle::{
    AnyMove, ClockMove, LayerKind, Pins, PolyhedronMove, PuzzleId, PuzzleMove, Shape, Square1Move,
    count_turns, invert,
};
use crate::text::{excerpt, is_blank};

/// No move's name has more letters.
const LONGEST_NAME: usize = 3;

/// The Megaminx faces that some programs put at the front, and others at the back.
const AMBIGUOUS_FACES: [&str; 2] = ["DR", "DL"];

/// What word processors make of `--`.
const LONG_DASHES: [char; 3] = ['–', '—', '―'];

/// The `R` and `D` of a Megaminx that a word such as `+-` means in Carrot's notation, and what
/// follows it.
fn carrot_pair(mut ahead: Scanner) -> Option<([AnyMove; 2], Scanner)> {
    let is_long_dash = ahead.rest().starts_with(LONG_DASHES);
    let first = ahead.take(&['+', '-'])?;
    let second = ahead.take(&['+', '-']).or(is_long_dash.then_some('-'))?;
    let wide = |name, sign| {
        AnyMove::from(PolyhedronMove::named(
            Shape::Megaminx,
            name,
            LayerKind::Wide,
        )?)
        .times(signed(2, sign))
    };
    let is_whole = matches!(ahead.peek(), None | Some(' ' | '\n' | 'U'));
    is_whole.then_some(([wide("R", first)?, wide("D", second)?], ahead))
}

/// Before anything but such a word, a long dash is a bullet.
pub(super) fn is_carrot_row(scanner: Scanner) -> bool {
    carrot_pair(scanner)
        .is_some_and(|(_, mut next)| next.take_spaces() && carrot_pair(next).is_some())
}

impl<M: PuzzleMove> Reader<'_, M> {
    pub(super) fn non_cube_move(&mut self) -> Result<(), ParseError> {
        let start = self.scanner.offset();
        if self.puzzle == PuzzleId::Megaminx
            && !self
                .scanner
                .since(0)
                .ends_with(|last: char| !is_blank(last))
            && let Some((pair, after)) = carrot_pair(self.scanner)
        {
            self.scanner = after;
            return (pair.into_iter().filter_map(M::from_any))
                .try_for_each(|mv| self.push(mv, 1, start));
        }
        if self.named_moves()? {
            return Ok(());
        }
        if let Some(moves) = self.slice()? {
            let mut moves = moves.into_iter().flatten().filter_map(M::from_any);
            return moves.try_for_each(|mv| self.push(mv, 1, start));
        }
        let mv = match (self.puzzle, self.puzzle.shape()) {
            (_, Some(shape)) => self.polyhedron_move(shape)?,
            (PuzzleId::Square1, _) => Some(self.square_one_move()?.into()),
            _ => self.clock_move()?,
        };
        self.mark_place(self.moves.len(), start);
        mv.and_then(M::from_any)
            .map_or(Ok(()), |mv| self.push(mv, 1, start))
    }

    /// Reads a trigger such as `S`, or a move of Rubikskewb's notation, and says whether it is there.
    fn named_moves(&mut self) -> Result<bool, ParseError> {
        let (start, first, mut ahead) = (self.scanner.offset(), self.moves.len(), self.scanner);
        let name = ahead
            .advance()
            .and_then(|name| dialect::moves_named(name, self.puzzle, self.notation));
        // A word such as `Sune` is no trigger.
        let is_word = ahead.peek().is_some_and(|next| "aeiou".contains(next));
        let Some(moves) = name
            .filter(|_| !is_word)
            .map(|text| self.trigger_moves(text))
        else {
            return Ok(false);
        };
        self.scanner = ahead;
        let repeat = self.amount()?;
        let is_one_turn = count_turns(moves.iter().copied()) == 1;
        let (times, is_inverted) = match repeat.times.unwrap_or(1) {
            times if !is_one_turn => (times, repeat.inverted),
            times if times % 3 == 2 => (1, !repeat.inverted),
            times => (times % 3, repeat.inverted),
        };
        self.make_room(moves.len().saturating_mul(times as usize), start)?;
        let moves = if is_inverted { invert(&moves) } else { moves };
        self.moves.extend(moves.repeat(times as usize));
        self.skip_other_spelling(first);
        Ok(true)
    }

    /// Skips the rest of `r/r2'`, which offers two ways to make the moves from `first` on.
    fn skip_other_spelling(&mut self, first: usize) {
        let mut ahead = self.scanner;
        if ahead.take(&['/']).is_some() && self.open_squares == 0 {
            let other = ahead.take_while(|symbol| symbol.is_ascii_alphanumeric() || symbol == '\'');
            let read = super::read::<M>(other, self.puzzle, self.notation);
            if !other.is_empty()
                && read.is_ok_and(|read| read.algorithm.moves == self.moves[first..])
            {
                self.scanner = ahead;
            }
        }
    }

    /// Notes that the moves from `first` on come from the text at `offset`, so that a blocked slice
    /// can be refused at its place.
    pub(super) fn mark_place(&mut self, first: usize, offset: usize) {
        if self.puzzle == PuzzleId::Square1 {
            self.places
                .truncate(self.places.partition_point(|it| it.0 < first));
            self.places.push((first, offset));
        }
    }

    /// Takes the longest name at the cursor to which `meaning` gives one.
    fn take_name<T>(&mut self, meaning: impl Fn(&str) -> Option<T>) -> Result<T, ParseError> {
        let (mut ahead, mut name, mut longest) = (self.scanner, String::new(), None);
        while name.len() < LONGEST_NAME
            && let Some(letter) = ahead.advance().filter(char::is_ascii_alphabetic)
        {
            name.push(letter);
            longest = meaning(&name).map(|it| (it, ahead)).or(longest);
        }
        let (found, after) = longest.ok_or_else(|| self.no_such_move())?;
        self.scanner = after;
        Ok(found)
    }

    fn no_such_move(&self) -> ParseError {
        let mut ahead = self.scanner;
        match ahead.take_while(|it| it.is_ascii_alphabetic()) {
            "" if ahead.peek().is_some_and(|it| it.is_ascii_digit()) => {
                self.error(Cause::NumberAlone)
            }
            "" => self.unknown(),
            word => self.error(Cause::NotOfPuzzle(self.puzzle, excerpt(word).into())),
        }
    }

    /// Reads the `Rs` of an FTO's algorithms, which is two layers forwards and the face back.
    fn slice(&mut self) -> Result<Option<[Option<AnyMove>; 2]>, ParseError> {
        let mut ahead = self.scanner;
        let face = ahead.take_while(|letter| letter.is_ascii_uppercase());
        let named = |name: &str, kind| PolyhedronMove::named(self.puzzle.shape()?, name, kind);
        let both = named(&format!("{face}w"), LayerKind::Double).zip(named(face, LayerKind::Plain));
        let Some((wide, outer)) = both.filter(|_| ahead.advance() == Some('s')) else {
            return Ok(None);
        };
        self.scanner = ahead;
        let forwards = self.with_amount(wide)?;
        self.scanner = ahead;
        Ok(Some([forwards, self.with_amount(outer.inverse())?]))
    }

    fn polyhedron_move(&mut self, shape: Shape) -> Result<Option<AnyMove>, ParseError> {
        let mut ahead = self.scanner;
        let letters = [ahead.advance(), ahead.advance()];
        let letters = letters.map(|letter| Some(letter?.to_ascii_uppercase()));
        let is_at = |name: &&str| name.chars().map(Some).eq(letters);
        if let Some(name) = AMBIGUOUS_FACES
            .into_iter()
            .find(is_at)
            .filter(|_| shape == Shape::Megaminx)
        {
            return Err(self.error(Cause::AmbiguousFace(name)));
        }
        let mv = self.take_name(|name| {
            let name = match (shape, name.strip_suffix('o')) {
                (Shape::Pyraminx, _) if name == "y" => "Uv",
                // Sheets count the two lower faces at the front among those round the bottom.
                (Shape::Megaminx, _)
                    if name.eq_ignore_ascii_case("DFR") || name.eq_ignore_ascii_case("DFL") =>
                {
                    &name[1..]
                }
                // The FTO's tutorials write `Ro` where Twizzle has `Rv`.
                (Shape::Fto, Some(face)) => &format!("{face}v"),
                _ => name,
            };
            // Sheets also write `BR` as `Br` or `bR`.
            let is_any_case = matches!(shape, Shape::Megaminx | Shape::Fto) && name.len() > 1;
            PolyhedronMove::clockwise(shape).find(|mv| {
                mv.layer().name == name || is_any_case && mv.layer().name.eq_ignore_ascii_case(name)
            })
        })?;
        let is_long_dash = self.scanner.rest().starts_with(LONG_DASHES);
        if let Some(wide) = PolyhedronMove::named(shape, mv.layer().name, LayerKind::Wide)
            && let Some(sign) = self.scanner.take(&['+', '-'])
        {
            let steps = 1 + i64::from(self.scanner.take(&[sign]).is_some() || is_long_dash);
            if matches!(self.scanner.peek(), Some('\'' | '+' | '-')) {
                return Err(self.error(Cause::WideAmount));
            }
            return Ok(AnyMove::from(wide).times(signed(steps, sign)));
        }
        self.with_amount(mv)
    }

    /// Reads csTimer's `[U]` or `[U']`, which on an FTO is a rotation, and says whether it is there.
    pub(super) fn bracketed_rotation(&mut self) -> Result<bool, ParseError> {
        if self.puzzle != PuzzleId::Fto {
            return Ok(false);
        }
        let (start, mut ahead) = (self.scanner.offset(), self.scanner);
        ahead.advance();
        let face = ahead.take_while(|letter| letter.is_ascii_alphabetic());
        let name = String::from_iter(face.chars().map(plain)).to_ascii_uppercase() + "v";
        let suffix = ahead;
        ahead.take_while(|symbol| symbol == '\'' || symbol.is_ascii_digit());
        let rotation = PolyhedronMove::named(Shape::Fto, &name, LayerKind::Rotation);
        let (Some(rotation), Some(']')) = (rotation, ahead.advance()) else {
            return Ok(false);
        };
        self.scanner = suffix;
        let (mv, first) = (self.with_amount(rotation)?, self.moves.len());
        self.scanner = ahead;
        mv.and_then(M::from_any)
            .map_or(Ok(()), |mv| self.push(mv, 1, start))?;
        self.repeat_as_written(first).map(|()| true)
    }

    /// Reads how far `mv` goes, which may be a whole turn.
    fn with_amount(&mut self, mv: PolyhedronMove) -> Result<Option<AnyMove>, ParseError> {
        let repeat = self.amount()?;
        let steps = i64::from(repeat.times.unwrap_or(1));
        Ok(AnyMove::from(mv).times(if repeat.inverted { -steps } else { steps }))
    }

    /// Reads `/` or `1,0`. The parentheses round a turn are an ordinary group.
    fn square_one_move(&mut self) -> Result<Square1Move, ParseError> {
        if self.scanner.take(&['/']).is_some() {
            return Ok(Square1Move::Slice);
        }
        let start = self.scanner.offset();
        if !matches!(self.scanner.peek(), Some('0'..='9' | '-' | '+')) {
            return Err(self.no_such_move());
        }
        let top = self.twelfths()?;
        self.scanner.take_spaces();
        let has_comma = self.scanner.take(&[',']).is_some();
        self.scanner.take_spaces();
        let (Some(top), true, Some(bottom)) = (top, has_comma, self.twelfths()?) else {
            return Err(ParseError::new(start, Cause::TwoNumbersNeeded));
        };
        // Sheets that leave out the parentheses write a space for a slice.
        let last = self
            .turn_end
            .filter(|&(_, count)| count == self.moves.len());
        match last.map(|(end, _)| &self.scanner.since(0)[end..start]) {
            Some(gap) if gap.chars().all(|symbol| plain(symbol) == ' ') => {
                self.has_spaces_for_slices = true;
                self.mark_place(self.moves.len(), start);
                M::from_any(Square1Move::Slice.into())
                    .map_or(Ok(()), |slice| self.push(slice, 1, start))?;
            }
            Some(_) if self.has_spaces_for_slices && self.depth == 0 => {
                return Err(ParseError::new(start, Cause::SliceOrNot));
            }
            _ => {}
        }
        self.turn_end = Some((self.scanner.offset(), self.moves.len() + 1));
        Ok(Square1Move::turn(top, bottom))
    }

    fn twelfths(&mut self) -> Result<Option<i64>, ParseError> {
        let sign = self.scanner.take(&['-', '+']).unwrap_or('+');
        Ok(self
            .scanner
            .take_number()?
            .map(|it| signed(it.into(), sign)))
    }

    fn clock_move(&mut self) -> Result<Option<AnyMove>, ParseError> {
        let start = self.scanner.offset();
        if self.scanner.take(&['y']).is_some() {
            return match self.amount()?.times {
                Some(2) => Ok(Some(ClockMove::Flip.into())),
                _ => Err(ParseError::new(start, Cause::FlipAmount)),
            };
        }
        if self.skip_final_pins() {
            return Ok(None);
        }
        let pins = self.take_name(|name| {
            Pins::ALL
                .into_iter()
                .find(|it| it.name().eq_ignore_ascii_case(name))
        })?;
        match (self.scanner.take_number()?, self.scanner.take(&['+', '-'])) {
            (Some(hours), Some(sign)) => Ok(Some(
                ClockMove::turn(pins, signed(hours.into(), sign)).into(),
            )),
            (Some(_), None) => Err(ParseError::new(start, Cause::SignMissing)),
            (None, _) => Err(ParseError::new(start, Cause::HoursMissing)),
        }
    }

    /// Skips the `UR DL` with which older scrambles end. It only says which pins to leave up.
    fn skip_final_pins(&mut self) -> bool {
        let is_pin = |ahead: &mut Scanner| {
            let word = ahead.take_while(|it| it.is_ascii_alphanumeric());
            let is_it = |pins: &Pins| word.chars().map(plain).eq(pins.name().chars());
            Pins::ALL[..4].iter().any(is_it)
        };
        let mut ahead = self.scanner;
        for _ in 0..4 {
            if self.moves.is_empty() || !is_pin(&mut ahead) {
                break;
            }
            ahead.take_spaces();
            if matches!(ahead.peek(), None | Some('\n' | '/' | '#' | '@')) {
                self.scanner = ahead;
                return true;
            }
        }
        false
    }
}

const fn signed(amount: i64, sign: char) -> i64 {
    if sign == '-' { -amount } else { amount }
}
