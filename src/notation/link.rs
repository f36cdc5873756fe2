//! Links of Twizzle, alg.cubing.net and CubeDB. They carry their moves, so none is ever fetched.

use super::write;
use crate::puzzle::{PuzzleMove, Size};

const LARGEST_IN_TWIZZLE: usize = 7;

/// What a link says, with its texts decoded.
#[derive(Default)]
pub struct Link {
    pub setup: String,
    pub moves: String,
    /// The puzzle's name, which is empty for the 3x3x3.
    pub puzzle: String,
    /// Whether the moves end at the set-up, as when an algorithm is shown solving its case.
    pub ends_at_setup: bool,
    /// Where the query begins in the text that holds the link.
    pub offset: usize,
}

/// The link that `text` is, perhaps in brackets, in Markdown or after a label.
pub fn find(text: &str) -> Option<Link> {
    let offset = text.find('?')? + 1;
    let text = text.trim_matches(crate::text::is_blank);
    let (address, query) = text.split_once('?')?;
    let start = address.rfind([' ', '<', '(', '"']).map_or(0, |at| at + 1);
    let (before, address) = address.split_at(start);
    let is_introduced =
        before.trim_end().is_empty() || before.trim_end().ends_with([':', '<', '(', '"']);
    if !is_introduced
        || before.contains(['\n', '\r', '#'])
        || before.contains("//")
        || query.contains(['\n', '\r'])
    {
        return None;
    }
    let host = address.rsplit("://").next()?.split('/').next()?;
    let is_on = |site: &str| {
        host.strip_suffix(site)
            .is_some_and(|it| it.is_empty() || it.ends_with('.'))
    };
    let has_old_escapes = is_on("alg.cubing.net") || is_on("cubedb.net");
    if !has_old_escapes && !is_on("twizzle.net") {
        return None;
    }

    let closing = match before.chars().last() {
        Some('<') => ">",
        Some('(') => ")",
        Some('"') => "\"",
        _ => "",
    };
    let query = query
        .strip_suffix(closing)
        .unwrap_or(query)
        .replace("&amp;", "&");
    let mut link = Link {
        offset,
        ..Link::default()
    };
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        let moves = || {
            if has_old_escapes {
                unescaped(&value)
            } else {
                value.to_string()
            }
        };
        match &*key {
            "alg" => link.moves = moves(),
            "setup" | "setup-alg" | "scramble" => link.setup = moves(),
            "puzzle" | "puzzle-description" => link.puzzle = value.into_owned(),
            "setup-anchor" => link.ends_at_setup = value == "end",
            "type" => link.ends_at_setup = value == "alg" || value.ends_with("end-with-setup"),
            _ => {}
        }
    }
    Some(link)
}

/// How alg.cubing.net and CubeDB write some characters, in the order in which they are decoded.
const OLD_ESCAPES: [(&str, &str); 5] = [
    ("_", " "),
    ("-", "'"),
    ("&#45;", "-"),
    ("&#95;", "_"),
    ("&#2b;", "+"),
];

fn unescaped(text: &str) -> String {
    (OLD_ESCAPES.iter()).fold(text.to_owned(), |text, (code, plain)| {
        text.replace(code, plain)
    })
}

fn escaped(text: &str) -> String {
    (OLD_ESCAPES.iter().rev()).fold(text.to_owned(), |text, (code, plain)| {
        text.replace(plain, code)
    })
}

impl Link {
    pub fn size(&self) -> Option<Size> {
        match self.puzzle.as_str() {
            "" => Some(Size::THREE),
            name => name.parse().ok(),
        }
    }
}

/// The moves with a line for each run that shares a comment, and that comment after it.
fn write_commented<'a, M: PuzzleMove>(
    moves: impl IntoIterator<Item = (M, Option<&'a str>)>,
) -> String {
    let moves: Vec<_> = moves.into_iter().collect();
    let line = |run: &[(M, Option<&str>)]| {
        let moves = write(&Vec::from_iter(run.iter().map(|it| it.0)));
        match run[0].1 {
            Some(comment) => format!("{moves} // {}", crate::text::printable(comment)),
            None => moves,
        }
    };
    moves
        .chunk_by(|a, b| a.1 == b.1)
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

/// A link that plays `moves`, each with its comment, after `setup` on a cube of `size`. It goes
/// to Twizzle, or to alg.cubing.net for the sizes that Twizzle does not have.
pub fn viewer_link<'a, M: PuzzleMove>(
    size: Size,
    setup: &[M],
    moves: impl IntoIterator<Item = (M, Option<&'a str>)>,
) -> String {
    let puzzle = if size == Size::THREE {
        String::new()
    } else {
        size.to_string()
    };
    let (setup, moves) = (write(setup), write_commented(moves));
    let (address, setup, moves) = match size.get() {
        ..=LARGEST_IN_TWIZZLE => (
            "https://alpha.twizzle.net/edit/",
            ("setup-alg", setup),
            moves,
        ),
        _ => (
            "https://alg.cubing.net/",
            ("setup", escaped(&setup)),
            escaped(&moves),
        ),
    };
    let parts = [("puzzle", puzzle), setup, ("alg", moves)];
    let query = form_urlencoded::Serializer::new(String::new())
        .extend_pairs(parts.iter().filter(|(_, value)| !value.is_empty()))
        .finish();
    format!("{address}?{query}")
}
