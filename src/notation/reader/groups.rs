//! Brackets and their repeats. They are expanded in place as they close, so there is no tree.

use super::{Reader, Repeat};
use crate::notation::{Cause, MAX_DEPTH, ParseError, skipped, words};
use crate::puzzle::{Amount, Face, PuzzleMove, Size, SizedMove};

/// Whether two runs of moves with a comma between them are more likely a list than a commutator,
/// of which one half is a turn or two.
fn is_list<M: PuzzleMove>(first: &[M], second: &[M]) -> bool {
    let turns_nothing = |moves: &[M]| moves.iter().all(|mv| mv.is_rotation());
    first.len().min(second.len()) > 2 || turns_nothing(first) || turns_nothing(second)
}

impl<M: PuzzleMove> Reader<'_, M> {
    pub(super) fn group(&mut self, bracket: char) -> Result<(), ParseError> {
        let (opening, first) = (self.scanner.offset(), self.moves.len());
        if bracket == '(' {
            let stop = self.nested_sequence()?;
            self.close(stop, ')', opening)?;
        } else {
            self.open_squares += 1;
            self.refuse_old_rotation()?;
            self.square_brackets(opening)?;
            self.open_squares -= 1;
        }
        self.repeat_as_written(first)
    }

    /// Reads the amount of a group that began at the move `first`, and repeats the group.
    pub(super) fn repeat_as_written(&mut self, first: usize) -> Result<(), ParseError> {
        let offset = self.scanner.offset();
        let repeat = self.group_amount()?;
        self.repeat_from(first, repeat, offset)
    }

    /// `[r]` once meant the rotation `x`, and would now be a wide move in a plain group.
    fn refuse_old_rotation(&self) -> Result<(), ParseError> {
        let mut ahead = self.scanner;
        ahead.advance();
        ahead.take_spaces();
        let letter = ahead
            .advance()
            .filter(|it| self.has_layers() && it.is_ascii_lowercase());
        let face = letter.and_then(|it| Face::from_letter(it.to_ascii_uppercase()));
        let suffix = ahead.take_while(|it| "2' ".contains(it));
        let (Some(face), Some(']')) = (face, ahead.peek()) else {
            return Ok(());
        };
        let amount = match suffix.trim() {
            "" => Amount::Clockwise,
            _ if suffix.contains('2') => Amount::Half,
            _ => Amount::Anticlockwise,
        };
        let rotation = SizedMove::new(Size::THREE, face, 1..=3, amount);
        Err(self.error(Cause::OldRotation {
            face,
            amount,
            rotation,
        }))
    }

    /// Skips the bracket or separator that opens a level, and reads the moves after it.
    fn nested_sequence(&mut self) -> Result<Option<char>, ParseError> {
        if self.depth == MAX_DEPTH {
            return Err(self.error(Cause::TooDeep));
        }
        self.scanner.advance();
        self.depth += 1;
        let stop = self.sequence()?;
        self.depth -= 1;
        Ok(stop)
    }

    fn close(
        &mut self,
        stop: Option<char>,
        closing: char,
        opening: usize,
    ) -> Result<(), ParseError> {
        match stop {
            Some(stop) if stop == closing => {
                self.scanner.advance();
                Ok(())
            }
            Some(',' | ':' | '/') if closing == ']' => Err(self.error(Cause::ThirdPart)),
            Some(',' | ':' | '/') => Err(self.error(Cause::SeparatorInParentheses)),
            Some(found) => Err(self.error(Cause::WrongBracket { found, closing })),
            None => Err(ParseError::new(opening, Cause::NeverClosed { closing })),
        }
    }

    /// Reads `[A: B: C, D]` and its shorter forms, down to the plain group `[A]`.
    fn square_brackets(&mut self, opening: usize) -> Result<(), ParseError> {
        let first = self.moves.len();
        let stop = self.nested_sequence()?;
        let stop = self.later_parts(first, stop)?;
        self.close(stop, ']', opening)
    }

    /// A comma of the Square-1 is part of a turn, and the flat cube's prompt knows only moves.
    pub(super) fn takes_bare_groups(&self) -> bool {
        self.has_layers() || self.puzzle.shape().is_some()
    }

    /// Reads the rest of a line that is a commutator or a conjugate without its outer brackets.
    pub(super) fn bare_group(&mut self, separator: char) -> Result<(), ParseError> {
        let (stray, first) = (self.error(Cause::stray(separator)), self.row_start);
        // A comma also parts the triggers of an algorithm, and the pieces of a step.
        let is_step = self.scanner.since(0).trim_end().ends_with([')', ']'])
            || self
                .label
                .is_some_and(|label| label.chars().count() > 2 || skipped::is_step_name(label));
        let mut rest = self.scanner;
        rest.advance();
        let is_group = (separator == ':' || separator == ',' && !is_step)
            && self.takes_bare_groups()
            && self.moves.len() > first
            && !words::is_line_over(rest);
        if !is_group {
            return Err(stray);
        }
        self.bare_depth = Some(self.depth + 1);
        let stop = self.later_parts(first, Some(separator))?;
        self.bare_depth = None;
        match stop {
            Some(closing @ (')' | ']')) => Err(self.error(Cause::stray(closing))),
            None => Ok(()),
            _ => Err(stray),
        }
    }

    /// Reads and expands a group whose first part began at the move `first` and ended at `stop`.
    fn later_parts(
        &mut self,
        first: usize,
        mut stop: Option<char>,
    ) -> Result<Option<char>, ParseError> {
        let mut part = first;
        // `[A: B: C]` is `[A B: C]`, so the set-up moves are all those before the last colon.
        while stop == Some(':') {
            part = self.moves.len();
            stop = self.nested_sequence()?;
        }
        if let Some(separator @ (',' | '/')) = stop {
            let second = self.moves.len();
            stop = self.nested_sequence()?;
            let end = self.moves.len();
            let is_bare = self.bare_depth == Some(self.depth + 1);
            if is_bare && is_list(&self.moves[part..second], &self.moves[second..end]) {
                return Ok(Some(separator));
            } else if separator == ',' {
                self.append_inverse(part..second)?;
                self.append_inverse(second..end)?;
            } else {
                self.append_repeated(part..second, 2)?;
                self.append_inverse(second..end)?;
                self.append_repeated(part..second, 1)?;
            }
        }
        self.append_inverse(first..part)?;
        Ok(stop)
    }

    fn append_repeated(
        &mut self,
        range: std::ops::Range<usize>,
        times: u32,
    ) -> Result<(), ParseError> {
        let offset = self.scanner.offset();
        if let [only] = self.moves[range.clone()] {
            return self.push(only, times, offset);
        }
        self.make_room(range.len() * times as usize, offset)?;
        (0..times).for_each(|_| self.moves.extend_from_within(range.clone()));
        Ok(())
    }

    fn append_inverse(&mut self, range: std::ops::Range<usize>) -> Result<(), ParseError> {
        self.make_room(range.len(), self.scanner.offset())?;
        let start = self.moves.len();
        self.mark_place(start, self.scanner.offset());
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
    fn group_amount(&mut self) -> Result<Repeat, ParseError> {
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
            return Err(ParseError::new(sign_offset, Cause::TimesOrRotation));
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
                    return Err(ParseError::new(sign_offset, Cause::RepeatOrRotation));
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

    fn repeat_from(
        &mut self,
        first: usize,
        repeat: Repeat,
        offset: usize,
    ) -> Result<(), ParseError> {
        self.mark_place(self.moves.len(), offset);
        if repeat.inverted {
            self.mark_place(first, offset);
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
