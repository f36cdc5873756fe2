//! Words among the moves. A trigger's name stands for its moves, a note beside a label stands for
//! nothing, and any other word is a mistake, even where each of its letters names a move.

use super::scanner::{Scanner, plain};
use super::skipped;
use crate::puzzle::Color;

/// Each trigger's moves and its names, with longer names first.
const TRIGGERS: [(&str, &[&str]); 6] = [
    ("R U R' U'", &["sexy move", "sexy"]),
    (
        "U R U' R'",
        &[
            "inverse sexy move",
            "inverse sexy",
            "reverse sexy move",
            "reverse sexy",
        ],
    ),
    ("R' F R F'", &["sledge hammer", "sledge"]),
    ("F R' F' R", &["hedge slammer", "hedge"]),
    ("R U R' U R U2 R'", &["sune"]),
    ("R U2 R' U' R U' R'", &["anti sune"]),
];

const PERMUTATIONS: [&str; 21] = [
    "Aa", "Ab", "E", "F", "Ga", "Gb", "Gc", "Gd", "H", "Ja", "Jb", "Na", "Nb", "Ra", "Rb", "T",
    "Ua", "Ub", "V", "Y", "Z",
];

const NOTES: [&str; 16] = [
    "skip",
    "skipped",
    "none",
    "perm",
    "oll",
    "pll",
    "auf",
    "zbll",
    "coll",
    "cmll",
    "ocll",
    "dot",
    "pi",
    "headlights",
    "bowtie",
    "dnf",
];

/// A line of words with one of these is a heading.
const HEADINGS: [&str; 30] = [
    "solution",
    "solve",
    "reconstruction",
    "inspection",
    "memo",
    "cross",
    "xcross",
    "eocross",
    "eoline",
    "pair",
    "pairs",
    "slot",
    "slots",
    "f2l",
    "layer",
    "layers",
    "block",
    "blocks",
    "oll",
    "pll",
    "coll",
    "zbll",
    "cmll",
    "lse",
    "auf",
    "edges",
    "corners",
    "centres",
    "centers",
    "parity",
];

/// What may stand between a figure and a remark on it.
const SEPARATORS: [char; 6] = [' ', '|', '-', ',', ';', '('];

/// Words of two letters that both name moves.
const SHORT_WORDS: [&str; 7] = ["be", "by", "me", "my", "us", "Ub", "Rb"];

/// In bytes. It keeps the reading of a long line quick.
const LONGEST_PROSE: usize = 200;

/// No word is longer, so a longer run of letters is moves.
const LONGEST_WORD: usize = 24;

fn letters(scanner: &mut Scanner) -> String {
    let mut word = String::new();
    while let Some(letter) = scanner.peek().filter(char::is_ascii_alphabetic)
        && word.len() <= LONGEST_WORD
    {
        word.push(letter);
        scanner.advance();
    }
    word
}

/// Skips the name of a trigger, and gives its moves. Its words may be joined or hyphenated.
pub fn trigger(scanner: &mut Scanner) -> Option<&'static str> {
    let passes = |name: &str| {
        let mut ahead = *scanner;
        for wanted in name.chars() {
            if wanted == ' ' {
                ahead.take(&[' ', '-']);
            } else {
                ahead.take(&[wanted, wanted.to_ascii_uppercase()])?;
            }
        }
        (!ahead.peek().is_some_and(char::is_alphabetic)).then_some(ahead)
    };
    let (moves, end) = TRIGGERS
        .iter()
        .find_map(|(moves, names)| Some((*moves, names.iter().find_map(|it| passes(it))?)))?;
    *scanner = end;
    Some(moves)
}

/// The word that begins here, unless the letters are moves without spaces between them.
pub fn word(mut ahead: Scanner) -> Option<String> {
    let word = letters(&mut ahead);
    if word.eq_ignore_ascii_case("f") && ahead.is_at(['2', 'L']) {
        ahead.advance();
        ahead.advance();
        return (is_ended(ahead) && !matches!(ahead.peek(), Some('+' | '@'))).then(|| word + "2L");
    }
    let has_amount = matches!(ahead.peek(), Some('0'..='9' | '\'' | '+' | '@'))
        || ahead.take(&['-']).is_some() && !ahead.peek().is_some_and(|it| it.is_ascii_lowercase());
    // At a prompt, Q ends a line of moves.
    let is_word = match word.len() {
        _ if has_amount || word.contains(['q', 'Q']) => false,
        2 => SHORT_WORDS.contains(&&*word),
        3..=LONGEST_WORD if word.chars().all(|it| it.is_ascii_uppercase()) => {
            skipped::is_step_name(&word)
                || word.len() > 3 && word.contains('E') && is_spoken(&word.to_lowercase())
        }
        3..=LONGEST_WORD => {
            word[1..].chars().all(|it| it.is_ascii_lowercase()) && is_spoken(&word.to_lowercase())
        }
        _ => false,
    };
    is_word.then_some(word)
}

/// Whether lower-case letters could be said aloud. `xyz`, `uur` and `rwi` could not.
fn is_spoken(word: &str) -> bool {
    let has_suffix = word.len() <= 3 && word[1..].starts_with('w') && "udlrfb".contains(&word[..1]);
    word.contains(['a', 'e', 'i', 'o', 'u', 'y'])
        && !word.contains("uu")
        && !has_suffix
        && word.contains(|it| !"xyzi".contains(it))
        && !word
            .as_bytes()
            .chunks(2)
            .all(|it| it.ends_with(b"i") && b"udlrfb".contains(&it[0]))
}

/// Skips a colour, a case's name or a figure on the line of `label`, and says whether there was
/// one. Once the line has moves, a bare number is more likely an amount that lost its move.
pub fn note(scanner: &mut Scanner, label: &str, line_has_moves: bool) -> bool {
    let mut ahead = *scanner;
    let is_figure = ahead.peek().is_some_and(|it| it.is_ascii_digit());
    let is_note = if is_figure {
        let figure = ahead.take_while(|it| it.is_ascii_digit() || ".:".contains(it));
        let is_time = figure.trim_end_matches('.').contains('.');
        let mut unit = ahead;
        let is_spaced = unit.take_spaces();
        let name = letters(&mut unit);
        if skipped::is_unit(&name) && (name.len() > 1 || is_time && !is_spaced) {
            ahead = unit;
            true
        } else {
            ahead.take(&['+']);
            is_time || !line_has_moves
        }
    } else {
        let word = letters(&mut ahead);
        let mut next = ahead;
        next.take(&[' ', '-']);
        let is_perm = letters(&mut next).eq_ignore_ascii_case("perm");
        let is_one_of = |list: &[&str]| list.iter().any(|it| it.eq_ignore_ascii_case(&word));
        if is_perm && (1..=2).contains(&word.len()) {
            ahead = next;
            true
        } else if is_one_of(&NOTES) || is_one_of(&Color::OF_CUBE.map(Color::name)) {
            let mut numbered = ahead;
            numbered.take_spaces();
            if !numbered.take_while(|it| it.is_ascii_digit()).is_empty() && is_ended(numbered) {
                ahead = numbered;
            }
            true
        } else {
            // `E`, `F`, `Y` and `Z` are moves too, and name a case only where nothing else can.
            let is_alone = !line_has_moves && is_pll(label) && is_line_over(ahead);
            PERMUTATIONS.contains(&&*word) && (is_alone || !["E", "F", "Y", "Z"].contains(&&*word))
        }
    };
    let is_joined = ahead.take(&['-', ',']).is_some()
        || ahead.peek() == Some('/')
            && !skipped::is_at_comment(&ahead)
            && ahead.advance().is_some();
    let is_note = is_note && (is_joined || is_ended(ahead));
    if is_note {
        *scanner = ahead;
        if is_figure {
            remark_after_figure(scanner);
        }
    }
    is_note
}

/// The rest of the line up to any comment, if it is prose: its first word cannot be a move, and no
/// word in it is a trigger's name or a move that could be nothing else.
fn prose<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let mut ahead = *scanner;
    while !is_line_over(ahead) {
        ahead.take_spaces();
        ahead.advance();
        if ahead.offset() - scanner.offset() > LONGEST_PROSE {
            return None;
        }
    }
    let text = ahead.since(scanner.offset());
    let is_move = |word: &str| {
        let word: String = word.chars().map(plain).collect();
        let layer = word.trim_end_matches(['\'', '2', 'w']);
        layer.len() == 1 && layer.contains(['U', 'D', 'L', 'R', 'F', 'B', 'M'])
            || word.ends_with('\'')
            || trigger(&mut Scanner::new(&word)).is_some()
    };
    let words = text.split(|it: char| !it.is_alphanumeric() && plain(it) != '\'');
    let mut lettered = words.filter(|it| it.contains(char::is_alphabetic));
    let is_no_move = |first: &str| {
        word(Scanner::new(first)).is_some()
            || first.contains(|it| !"UDLRFBMESudlrfbmesxyzXYZwWiI23'".contains(plain(it)))
    };
    let is_prose = lettered.clone().next().is_some_and(is_no_move) && !lettered.any(is_move);
    if is_prose {
        *scanner = ahead;
    }
    is_prose.then_some(text)
}

/// Skips a line such as `pairs` or `Last layer` that has more lines after it, and gives its text.
pub fn heading<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let mut ahead = *scanner;
    ahead.peek().filter(|it| it.is_alphanumeric())?;
    let text = prose(&mut ahead)?;
    let is_known =
        |word: &str| HEADINGS.iter().any(|it| it.eq_ignore_ascii_case(word)) || names_setup(word);
    let is_heading = text.split(|it: char| !it.is_alphanumeric()).any(is_known)
        && !ahead.rest().trim().is_empty();
    if is_heading {
        *scanner = ahead;
    }
    is_heading.then_some(text)
}

/// Skips the `| best this week` of `time: 21.40 | best this week`, or only the bar if moves follow.
fn remark_after_figure(scanner: &mut Scanner) {
    let mut ahead = *scanner;
    ahead.take_while(|it| SEPARATORS.contains(&it));
    if prose(&mut ahead).is_some() {
        *scanner = ahead;
    } else {
        scanner.take_while(|it| it == ' ' || it == '|');
    }
}

fn is_ended(ahead: Scanner) -> bool {
    !ahead
        .peek()
        .is_some_and(|it| it.is_alphanumeric() || "'-".contains(it))
}

pub fn is_line_over(mut ahead: Scanner) -> bool {
    ahead.take_spaces();
    matches!(ahead.peek(), None | Some('\n')) || skipped::is_at_comment(&ahead)
}

fn is_pll(label: &str) -> bool {
    label
        .chars()
        .map(plain)
        .collect::<String>()
        .to_lowercase()
        .contains("pll")
}

/// Whether a label or a comment says that its line is the scramble.
pub fn names_setup(heading: &str) -> bool {
    let names = ["scramble", "setup", "set-up", "set up"];
    names.iter().any(|name| heading.eq_ignore_ascii_case(name))
}
