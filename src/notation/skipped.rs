//! What may stand among the moves without being any: comments, labels and counts.

use super::scanner::{Scanner, plain};
use super::{Cause, ParseError};

/// Names of steps that could also be read as moves.
const STEP_NAMES: [&str; 30] = [
    "F2L", "ZBF2L", "LL", "ELL", "ZBLL", "ZZLL", "LS", "ELS", "ZBLS", "LSLL", "BLE", "FB", "SB",
    "LB", "RB", "SS", "F2B", "S2B", "LSE", "L6E", "L5E", "L4E", "L3E", "L2E", "LR", "ULUR", "DR",
    "RZ", "RED", "BLUE",
];

const COUNT_UNITS: [&str; 17] = [
    "f", "q", "h", "s", "htm", "qtm", "stm", "etm", "ftm", "obtm", "move", "moves", "turn",
    "turns", "sec", "seconds", "tps",
];

const BULLETS: [char; 10] = ['-', '*', '+', '>', '•', '◦', '‣', '▪', '●', '○'];

const LONGEST_LABEL: usize = 80;
const LONGEST_COUNT: usize = 40;

pub fn is_at_line_comment(scanner: &Scanner) -> bool {
    scanner.peek() == Some('#') || scanner.is_at(['/', '/'])
}

pub fn is_at_comment(scanner: &Scanner) -> bool {
    is_at_line_comment(scanner) || scanner.is_at(['/', '*'])
}

/// Skips a comment of any kind, and gives its text.
pub fn comment<'a>(scanner: &mut Scanner<'a>) -> Result<Option<&'a str>, ParseError> {
    if is_at_line_comment(scanner) {
        scanner.take_while(|symbol| matches!(symbol, '#' | '/'));
        return Ok(Some(scanner.take_while(|symbol| symbol != '\n').trim()));
    }
    if !scanner.is_at(['/', '*']) {
        return Ok(None);
    }
    let opening = scanner.offset();
    scanner.advance();
    scanner.advance();
    let start = scanner.offset();
    while !scanner.is_at(['*', '/']) {
        scanner
            .advance()
            .ok_or(ParseError::new(opening, Cause::CommentNeverClosed))?;
    }
    let text = scanner.since(start).trim();
    scanner.advance();
    scanner.advance();
    Ok(Some(text))
}

/// Skips a label such as `F2L 1:` at the start of a line, and gives its text.
pub fn label<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let mut ahead = *scanner;
    let mut open = 0_usize;
    for _ in 0..LONGEST_LABEL {
        let text = ahead.since(scanner.offset());
        // `#` also numbers a step, as in `Pair #2:`.
        let is_comment = ahead.is_at(['/', '/']) || ahead.is_at(['/', '*']);
        match ahead.advance()? {
            '\n' | '[' | ']' => return None,
            // A time of day may follow, as in `R U @2024-01-31 10:00`, and its colon is no label's.
            '@' if ahead.peek().is_some_and(|it| it.is_ascii_digit()) => return None,
            _ if is_comment => return None,
            '#' if text.is_empty() || !is_step_number(ahead) => return None,
            '(' => open += 1,
            ')' => open = open.checked_sub(1)?,
            // Otherwise `https://...` would be the label `https` and a comment.
            ':' if text.ends_with("http") || text.ends_with("https") => return None,
            ':' if open == 0 && !text.is_empty() => {
                *scanner = ahead;
                return Some(text.trim());
            }
            ':' => return None,
            symbol if symbol.is_control() => return None,
            _ => {}
        }
    }
    None
}

/// Whether a label that can be read as moves is too much like them to be dropped. `UL UR` names
/// two edges, but no step's name has a prime or two letters that stand alone.
pub fn looks_like_algorithm(label: &str) -> bool {
    let is_one_letter = |word: &&str| word.chars().filter(|it| it.is_alphabetic()).count() == 1;
    label.chars().any(|it| plain(it) == '\'') || label.split(' ').filter(is_one_letter).count() > 1
}

/// Skips what opens a line of a list: a bullet, `1.` or `1)`, and a result as csTimer lists it.
pub fn list_marks(scanner: &mut Scanner, is_in_brackets: bool) {
    let endings: &[char] = if is_in_brackets { &['.'] } else { &['.', ')'] };
    let bullet = |ahead: &mut Scanner| ahead.take(&BULLETS).is_some();
    let number = |ahead: &mut Scanner| {
        !ahead.take_while(|it| it.is_ascii_digit()).is_empty() && ahead.take(endings).is_some()
    };
    let marks: [&dyn Fn(&mut Scanner) -> bool; 3] = [&bullet, &number, &result];
    for mark in marks {
        let mut ahead = *scanner;
        if mark(&mut ahead) && ahead.take_spaces() {
            *scanner = ahead;
        }
    }
}

/// Skips a result such as `14.62`, `(1:02.34+)`, `DNF(9.10)` or `9.10=2.00+7.10[comment]`.
fn result(ahead: &mut Scanner) -> bool {
    let text = ahead.take_while(|it| it.is_ascii_digit() || "DNF().:+=".contains(it));
    if ahead.take(&['[']).is_some() {
        ahead.take_while(|it| it != ']' && it != '\n');
        ahead.take(&[']']);
        ahead.take(&[')']);
    }
    let time = text.trim_matches(['(', ')']);
    let has_fraction = time
        .split_once('.')
        .is_some_and(|it| it.1.starts_with(char::is_numeric));
    time.starts_with("DNF") || has_fraction && !time.contains(char::is_alphabetic)
}

/// Skips the `-01-31 12:00:00` that makes the number after an `@` a year.
pub fn rest_of_date(scanner: &mut Scanner) -> bool {
    let mut ahead = *scanner;
    let date = ahead.take_while(|it| it.is_ascii_digit() || "-: ".contains(it));
    let is_date = date.starts_with('-') && date.matches('-').count() == 2;
    if is_date {
        *scanner = ahead;
    }
    is_date
}

pub fn is_unit(word: &str) -> bool {
    // A unit of one letter must be small, since `F` is a move.
    COUNT_UNITS.iter().any(|unit| match unit.len() {
        1 => *unit == word,
        _ => unit.eq_ignore_ascii_case(word),
    })
}

fn is_step_number(mut ahead: Scanner) -> bool {
    !ahead.take_while(|it| it.is_ascii_digit()).is_empty() && ahead.peek() == Some(':')
}

pub fn is_step_name(label: &str) -> bool {
    let label: String = label.chars().map(plain).collect();
    let name = label.trim_end_matches(|it: char| it.is_ascii_digit() || " -+".contains(it));
    STEP_NAMES.iter().any(|it| it.eq_ignore_ascii_case(name))
}

/// The rest of the line up to its comment, if that has a `[` or a comma.
pub fn commutator_ahead<'a>(mut ahead: Scanner<'a>) -> Option<&'a str> {
    let start = ahead.offset();
    let mut found = false;
    while !is_at_line_comment(&ahead) && ahead.peek().is_some_and(|symbol| symbol != '\n') {
        let before = ahead;
        if comment(&mut ahead).ok()?.is_some() {
            if ahead
                .since(before.offset())
                .chars()
                .any(|it| plain(it) == '\n')
            {
                ahead = before;
                break;
            }
        } else if !count(&mut ahead) {
            found |= matches!(ahead.advance(), Some('[' | ','));
        }
    }
    found.then(|| ahead.since(start).trim())
}

/// Skips a count such as `(20)`, `(20f*)` or `(6/14)`, and says whether there was one.
pub fn count(scanner: &mut Scanner) -> bool {
    let mut ahead = *scanner;
    let closing = match ahead.advance() {
        Some('(') => ')',
        Some('[') => ']',
        _ => return false,
    };
    ahead.take_spaces();
    if !ahead.peek().is_some_and(|symbol| symbol.is_ascii_digit()) {
        return false;
    }
    while ahead.offset() - scanner.offset() < LONGEST_COUNT {
        let word = ahead.take_while(|symbol| symbol.is_ascii_alphabetic());
        if !word.is_empty() {
            let word: String = word.chars().map(plain).collect();
            // A unit never takes an amount: `(2f2)` is a move.
            let has_amount = matches!(ahead.peek(), Some('0'..='9' | '-' | '+'));
            if has_amount || !is_unit(&word) {
                return false;
            }
        }
        match ahead.advance() {
            Some('0'..='9' | ' ' | '*' | ',' | '/' | '+' | '-' | '.' | '=') => {}
            Some(symbol) if symbol == closing => {
                *scanner = ahead;
                return true;
            }
            _ => return false,
        }
    }
    false
}

/// The text inside the double quotes that a spreadsheet puts round a cell, as a range of bytes.
pub fn unquoted(text: &str) -> std::ops::Range<usize> {
    let is_filled = |(_, symbol): &(usize, char)| !crate::text::is_blank(*symbol);
    let mut filled = text.char_indices().filter(is_filled);
    match (filled.next(), filled.next_back()) {
        (Some((start, first)), Some((end, last))) if plain(first) == '"' && plain(last) == '"' => {
            start + first.len_utf8()..end
        }
        _ => 0..text.len(),
    }
}
