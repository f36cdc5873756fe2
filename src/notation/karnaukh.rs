//! Karnaukh's notation for the Square-1. A letter is a turn with a slice on each side, and a space
//! between two turns is a slice too.

use super::reader::Parsed;
use super::scanner::{Scanner, plain};
use super::{Cause, MAX_MOVES, ParseError, skipped};
use crate::puzzle::{AnyMove, PuzzleId, PuzzleMove, Square1Move};
use crate::text::excerpt;

/// A prime turns the other way.
#[rustfmt::skip]
const TURNS: [(&str, [i64; 2]); 20] = [
    ("U", [3, 0]), ("D", [0, 3]), ("U2", [6, 0]), ("D2", [0, 6]), ("E", [3, -3]), ("e", [3, 3]),
    ("u", [2, -1]), ("d", [-1, 2]), ("u2", [5, -1]), ("d2", [-1, 5]), ("M", [1, 1]), ("m", [2, 2]),
    ("F", [4, 1]), ("f", [1, 4]), ("T", [2, -4]), ("t", [4, -2]), ("K", [5, 2]), ("k", [2, 5]),
    ("G", [5, -4]), ("g", [4, -5]),
];

/// Names of several turns. Those of J perms and N perms come in any capitals.
#[rustfmt::skip]
const SEQUENCES: [(&str, &str); 25] = [
    ("W", "U U'"), ("B", "D D'"), ("w", "u u'"), ("b", "d d'"), ("UU", "U U"), ("DD", "D D"),
    ("F2", "F F'"), ("f2", "f f'"), ("T2", "T T'"), ("t2", "t t'"), ("E2", "E E'"),
    ("U3", "U U' U"), ("D3", "D D' D"), ("u3", "u u' u"), ("d3", "d d' d"),
    ("F3", "F F' F"), ("f3", "f f' f"),
    ("U4", "W W"), ("D4", "B B"), ("u4", "w w"), ("d4", "b b"),
    ("jj", "U e' D"), ("fjj", "U e' D"), ("bjj", "U' e D'"), ("nn", "E E'"),
];

#[derive(Clone, Copy)]
enum Word {
    Slice,
    Numbers([i64; 2]),
    Letter([i64; 2]),
}

/// The turns that `word` names.
fn turns_of(word: &str) -> Option<Vec<[i64; 2]>> {
    let (name, sign) = word.strip_suffix('\'').map_or((word, 1), |name| (name, -1));
    let is_named = |known: &str| {
        known == name || known.ends_with(['j', 'n']) && known.eq_ignore_ascii_case(name)
    };
    let turns = if let Some(&(_, turn)) = TURNS.iter().find(|(known, _)| *known == name) {
        vec![turn]
    } else if let Some((_, words)) = SEQUENCES.iter().find(|(known, _)| is_named(known)) {
        words.split(' ').filter_map(turns_of).flatten().collect()
    } else {
        // Both layers turn at once in `U2D'`.
        let (top, bottom) = word.split_at(
            word.find('D')
                .filter(|&at| at > 0 && word.starts_with('U'))?,
        );
        return match (&turns_of(top)?[..], &turns_of(bottom)?[..]) {
            (&[[top, 0]], &[[0, bottom]]) => Some(vec![[top, bottom]]),
            _ => None,
        };
    };
    Some(
        turns
            .into_iter()
            .map(|turn| turn.map(|twelfths| sign * twelfths))
            .collect(),
    )
}

/// Reads `10`, `0-1` or `1,0`. One number alone is the top's.
fn numbers_of(word: &str) -> Option<[i64; 2]> {
    let (top, bottom) = match word.split_once(',') {
        Some(both) => both,
        None => word.split_at_checked(1 + usize::from(word.starts_with('-')))?,
    };
    let bottom = if bottom.is_empty() && !word.contains(',') {
        "0"
    } else {
        bottom
    };
    let twelfths = |text: &str| {
        text.parse::<i64>()
            .ok()
            .filter(|number| (-6..=6).contains(number))
    };
    Some([twelfths(top)?, twelfths(bottom)?])
}

/// Each word with its offset, and with the groups written out.
fn words(text: &str) -> Result<Vec<(usize, Word)>, ParseError> {
    let (mut scanner, mut words, mut groups) = (Scanner::new(text), Vec::new(), Vec::new());
    while let Some(symbol) = scanner.peek() {
        let start = scanner.offset();
        let refusal = |written: &str| {
            ParseError::new(
                start,
                Cause::NotOfPuzzle(PuzzleId::Square1, excerpt(written).into()),
            )
        };
        if skipped::comment(&mut scanner)?.is_some() || words.is_empty() && skip_note(&mut scanner)
        {
            continue;
        }
        match symbol {
            ' ' | '\n' => _ = scanner.advance(),
            '/' | '\\' | '|' => words.extend(scanner.advance().map(|_| (start, Word::Slice))),
            '(' => groups.extend(scanner.advance().map(|_| (start, words.len()))),
            ')' => {
                let (_, first) = groups.pop().ok_or_else(|| refusal(")"))?;
                scanner.advance();
                let (group, times) = (words.split_off(first), scanner.take_number()?.unwrap_or(1));
                if group.len().saturating_mul(times as usize) > MAX_MOVES / 2 {
                    return Err(ParseError::new(start, Cause::TooManyMoves));
                }
                words.extend(group.repeat(times as usize));
            }
            _ => {
                let mut word = String::new();
                while word.is_empty() || word.ends_with(',') && scanner.take_spaces() {
                    let part = scanner.take_while(|symbol| !" \n/\\|()#".contains(symbol));
                    word.extend(part.chars().map(plain));
                    if part.is_empty() {
                        return Err(refusal(&symbol.to_string()));
                    }
                }
                match (numbers_of(&word), turns_of(&word)) {
                    (Some(turn), _) => words.push((start, Word::Numbers(turn))),
                    (_, Some(turns)) => {
                        words.extend(turns.into_iter().map(|turn| (start, Word::Letter(turn))))
                    }
                    _ => return Err(refusal(&word)),
                }
            }
        }
        if words.len() > MAX_MOVES / 2 {
            return Err(ParseError::new(start, Cause::TooManyMoves));
        }
    }
    match groups.pop() {
        Some((start, _)) => Err(ParseError::new(
            start,
            Cause::NotOfPuzzle(PuzzleId::Square1, "(".into()),
        )),
        None => Ok(words),
    }
}

/// Skips the `[FR B]` with which sheets say how to hold the puzzle, and says whether it is there.
pub(super) fn skip_note(scanner: &mut Scanner) -> bool {
    let mut ahead = *scanner;
    let is_note = ahead.take(&['[']).is_some() && {
        ahead.take_while(|symbol| symbol.is_ascii_alphabetic() || " '2".contains(symbol));
        ahead.take(&[']']).is_some()
    };
    if is_note {
        *scanner = ahead;
    }
    is_note
}

pub(super) fn read<M: PuzzleMove>(text: &str) -> Result<Parsed<M>, ParseError> {
    let (mut moves, mut places, mut last) = (Vec::new(), Vec::new(), None);
    let mut push = |mv: Square1Move, offset| {
        places.push((moves.len(), offset));
        moves.extend(AnyMove::from(mv).times(1).and_then(M::from_any));
    };
    for (offset, word) in words(text)? {
        // A letter has already brought the slice after it.
        match (last.replace(word), word) {
            (Some(Word::Letter(_)), _) | (None | Some(Word::Slice), Word::Numbers(_)) => {}
            (Some(Word::Slice), Word::Letter(_)) => {}
            _ => push(Square1Move::Slice, offset),
        }
        if let Word::Numbers([top, bottom]) | Word::Letter([top, bottom]) = word {
            push(Square1Move::turn(top, bottom), offset);
        }
        if let Word::Letter(_) = word {
            push(Square1Move::Slice, offset);
        }
    }
    Ok(Parsed {
        algorithm: moves.into(),
        setup: 0,
        times: Vec::new(),
        places,
    })
}
