//! Why and where an algorithm cannot be read.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::scanner::{is_line_end, plain};
use crate::puzzle::{Amount, Face, NoSuchMove, Size, SizedMove};
use crate::text::{excerpt, printable};

/// How many characters of the line an excerpt shows on each side of the place.
const EXCERPT_REACH: usize = 32;

/// Why and where an algorithm cannot be read. It displays as one line, free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    mistake: Mistake,
    line: usize,
    column: usize,
    before: String,
    after: String,
    /// Whether the place is in text that a link held.
    is_in_link: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub offset: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Unknown {
        symbol: char,
        choices: &'static str,
    },
    NumberAlone,
    TwoDirections,
    NoSuchMove(Box<(String, Size, NoSuchMove)>),
    AmountTooLarge,
    TimeMissing,
    NeverClosed {
        closing: char,
    },
    ClosesNothing(char),
    WrongBracket {
        found: char,
        closing: char,
    },
    BareSeparator(char),
    SeparatorInParentheses,
    OldRotation {
        face: Face,
        amount: Amount,
        rotation: SizedMove,
    },
    Word(Box<str>),
    OtherPuzzle {
        named: Box<str>,
        size: Option<Size>,
    },
    ThirdPart,
    RepeatOrRotation,
    TimesOrRotation,
    LabelOrConjugate(Box<str>),
    CommentNeverClosed,
    TooManyMoves,
    TooDeep,
    TooMuchText,
}

impl Mistake {
    pub const fn new(offset: usize, cause: Cause) -> Self {
        Self { offset, cause }
    }
}

impl Cause {
    pub const fn unknown(symbol: char, choices: &'static str) -> Self {
        Self::Unknown { symbol, choices }
    }

    pub const fn stray(symbol: char) -> Self {
        match symbol {
            ',' | ':' => Self::BareSeparator(symbol),
            _ => Self::ClosesNothing(symbol),
        }
    }

    pub fn no_such_move(written: &str, size: Size, fault: NoSuchMove) -> Self {
        Self::NoSuchMove(Box::new((excerpt(written), size, fault)))
    }

    pub fn label_or_conjugate(label: &str, rest: &str) -> Self {
        Self::LabelOrConjugate(format!("[{}: {}]", excerpt(label), excerpt(rest)).into())
    }

    /// What is wrong, and the likely fix.
    fn explained(&self) -> (String, String) {
        let both = |cause: &str, fix: &str| (cause.to_owned(), fix.to_owned());
        match self {
            &Self::Unknown { symbol, choices } => explain_unknown(symbol, choices),
            Self::NumberAlone => both(
                "a number with no move before it",
                "put it straight after its move or bracket, as in R2",
            ),
            Self::TwoDirections => both(
                "a move has one direction, and this is a second",
                "write R' for anticlockwise, or R2 for a half turn",
            ),
            Self::NoSuchMove(it) => explain_missing_move(&it.0, it.1, it.2),
            Self::AmountTooLarge => both("the amount is too large", "write a smaller number"),
            Self::TimeMissing => both("@ has no time after it", "write it as in R@152"),
            Self::NeverClosed { closing } => (
                format!("{} is never closed", opening_of(*closing)),
                format!("add {closing} after its moves"),
            ),
            Self::ClosesNothing(closing) => (
                format!("{closing} closes nothing"),
                format!(
                    "remove it, or add {} before its moves",
                    opening_of(*closing)
                ),
            ),
            Self::WrongBracket { found, closing } => (
                format!("{found} cannot close {}", opening_of(*closing)),
                format!("write {closing}"),
            ),
            Self::BareSeparator(',') => both(
                "a comma outside square brackets",
                "write a commutator as [R, U], and plain moves with spaces between them",
            ),
            Self::BareSeparator(_) => both(
                "a colon outside square brackets",
                "write a conjugate as [R: U], and a label at the start of its line",
            ),
            Self::SeparatorInParentheses => both(
                "parentheses take no , or :",
                "use square brackets, as in [R, U] and [R: U]",
            ),
            Self::OldRotation {
                face,
                amount,
                rotation,
            } => {
                let wide = format!("{}{}", face.letter().to_ascii_lowercase(), amount.suffix());
                (
                    format!("[{wide}] is ambiguous: it was once a rotation"),
                    format!("write {rotation}, or ({wide}) for the wide move"),
                )
            }
            Self::Word(word) => (
                format!("{word} is a word, not moves"),
                "put it in a comment after //, or put spaces between its moves".into(),
            ),
            Self::OtherPuzzle { named, size: None } => (
                format!("the link is for another puzzle ({named})"),
                "only cubes from 2x2x2 to 11x11x11 can be shown".into(),
            ),
            Self::OtherPuzzle {
                size: Some(size), ..
            } => (
                format!("the link is for {}", size.with_article()),
                format!("try --size {}", size.get()),
            ),
            Self::ThirdPart => both(
                "a commutator has only two parts",
                "add brackets, as in [R, [U: F]]",
            ),
            Self::RepeatOrRotation => both(
                "x2 here is ambiguous: a repeat or the rotation x2",
                "write (R U)2 to repeat, or (R U) x2 to rotate",
            ),
            Self::TimesOrRotation => both(
                "x here is ambiguous: the word times or the rotation x",
                "write (R U)3 to repeat, or (R U)3 x to rotate as well",
            ),
            Self::LabelOrConjugate(conjugate) => (
                "this is ambiguous: a label or a conjugate".into(),
                format!("write {conjugate}, or put the label in a // comment"),
            ),
            Self::CommentNeverClosed => both("the comment is never closed", "end it with */"),
            Self::TooManyMoves => both(
                "this goes over the limit of 1,000,000 moves",
                "split it, or repeat less",
            ),
            Self::TooDeep => both(
                "brackets are nested deeper than 64 levels",
                "remove some of them",
            ),
            Self::TooMuchText => both("the text is over the limit of 16 MiB", "split it"),
        }
    }
}

const fn opening_of(closing: char) -> char {
    if closing == ')' { '(' } else { '[' }
}

fn explain_missing_move(written: &str, size: Size, fault: NoSuchMove) -> (String, String) {
    let cube = size.with_article();
    let or_larger = |fix: String, needed: Option<Size>| match needed {
        Some(needed) => format!("{fix}, or try --size {}", needed.get()),
        None => fix,
    };
    let no_wide_move = format!("{cube} has no such wide move as {written}");
    match fault {
        NoSuchMove::WholeCube(rotation) => (
            no_wide_move,
            or_larger(
                format!("that turns the whole cube: write {rotation}"),
                size.larger(),
            ),
        ),
        NoSuchMove::NoSuchLayer(layer) => (
            format!("{cube} has no layer {layer}, so no such wide move or layer as {written}"),
            or_larger(
                format!("its layers count from 1 to {}", size.get()),
                Size::new(layer as usize).map(|least| least.larger().unwrap_or(least)),
            ),
        ),
        NoSuchMove::NoInnerLayers => (
            format!("{cube} has no inner layer for {written} to turn"),
            or_larger("turn a face".into(), size.larger()),
        ),
        NoSuchMove::Backwards(meant) => (
            format!("the layers of {written} run backwards"),
            format!("write {meant}"),
        ),
        NoSuchMove::NotWide | NoSuchMove::TakesNoNumber => {
            (no_wide_move, "leave out the number".into())
        }
    }
}

fn explain_unknown(symbol: char, choices: &str) -> (String, String) {
    const LOOKALIKES: [(&str, char); 6] = [
        ("ВΒ", 'B'),
        ("МΜ", 'M'),
        ("ЕΕ", 'E'),
        ("Ѕ", 'S'),
        ("хХΧ", 'x'),
        ("уУΥ", 'y'),
    ];
    let code = format!("U+{:04X}", u32::from(symbol));
    let cause = match plain(symbol) {
        '\'' => format!("a prime ({symbol}) with no move before it"),
        '+' | '-' => format!("a sign ({symbol}) with no move before it"),
        _ if symbol.is_control() => format!("unknown control character {code}"),
        _ if symbol.is_ascii() => format!("unknown move {symbol}"),
        _ => format!("unknown move {symbol} ({code})"),
    };
    let lookalike = LOOKALIKES.iter().find(|(all, _)| all.contains(symbol));
    let fix = match (plain(symbol), lookalike) {
        ('\'' | '+' | '-', _) => "put it straight after its move, as in R'".into(),
        ('"', _) => "write ' for anticlockwise, or 2 for a half turn".into(),
        ('*' | '×' | '^', _) => "a repeat follows a bracket, as in (R U)*3".into(),
        ('/', _) => "a comment starts with //".into(),
        ('{' | '}', _) => "group moves with ( )".into(),
        ('Ú' | 'ú' | 'Ù' | 'ù' | 'É' | 'é' | 'ý', _) => {
            "the keyboard may have joined ' to the next letter: type a space after '".into()
        }
        (_, Some((_, latin))) => format!("it only looks like {latin}: type the Latin letter"),
        _ if symbol.is_control() => "remove it".into(),
        _ => choices.into(),
    };
    (cause, fix)
}

impl NotationError {
    pub(super) fn new(text: &str, mistake: Mistake) -> Self {
        let (before, after) = text.split_at(mistake.offset);
        let line_ends = before.matches(is_line_end).count() - before.matches("\r\n").count();
        let before = before.rsplit(is_line_end).next().unwrap_or_default();
        let before = before.trim_start_matches('\u{FEFF}');
        let after = after.split(is_line_end).next().unwrap_or_default();

        let shown = |part: &str| printable(part).into_owned();
        Self(Box::new(Details {
            mistake,
            is_in_link: false,
            line: line_ends + 1,
            column: before.chars().count() + 1,
            before: match before.char_indices().nth_back(EXCERPT_REACH) {
                Some((cut, _)) => format!("...{}", shown(&before[cut..])),
                None => shown(before),
            },
            after: match after.char_indices().nth(EXCERPT_REACH) {
                Some((cut, _)) => format!("{}...", shown(&after[..cut])),
                None => shown(after),
            },
        }))
    }

    pub(super) fn in_link(mut self) -> Self {
        self.0.is_in_link = true;
        self
    }

    /// The line of the mistake, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column of the mistake in characters, from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// Two lines: the text round the mistake, and a caret under the place.
    pub fn excerpt(&self) -> String {
        let Details { before, after, .. } = &*self.0;
        format!("{before}{after}\n{}^", " ".repeat(before.width()))
    }

    /// The place of the mistake in bytes.
    pub(crate) fn offset(&self) -> usize {
        self.0.mistake.offset
    }

    /// The character that names no move, if that is the mistake.
    pub(crate) fn unknown_symbol(&self) -> Option<char> {
        match self.0.mistake.cause {
            Cause::Unknown { symbol, .. } if !self.0.is_in_link => Some(plain(symbol)),
            _ => None,
        }
    }

    pub(crate) fn cause(&self) -> String {
        self.0.mistake.cause.explained().0
    }

    pub(crate) fn fix(&self) -> String {
        self.0.mistake.cause.explained().1
    }

    /// The cause and its place. The first line goes without saying.
    pub(crate) fn headline(&self) -> String {
        let (cause, column) = (self.cause(), self.column());
        let within = if self.0.is_in_link {
            " of the link's moves"
        } else {
            ""
        };
        match self.line() {
            1 => format!("{cause}, column {column}{within}"),
            line => format!("{cause}, line {line}, column {column}{within}"),
        }
    }

    /// The headline, the excerpt and the fix, on lines of their own.
    pub(crate) fn report(&self) -> String {
        let excerpt = self.excerpt().replace('\n', "\n  ");
        format!("{}\n  {excerpt}\nhelp: {}", self.headline(), self.fix())
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.headline(), self.fix())
    }
}

impl std::error::Error for NotationError {}
