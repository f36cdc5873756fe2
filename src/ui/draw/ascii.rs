//! For `--ascii`: replaces every other character in a finished frame.

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

const REPLACEMENTS: [(&str, char); 12] = [
    ("─–", '-'),
    ("│", '|'),
    ("╭╮╰╯└┤┬", '+'),
    ("←‹", '<'),
    ("→›", '>'),
    ("↑▲", '^'),
    ("↓", 'v'),
    ("·▄…", '.'),
    ("▀", '\''),
    ("█●", '#'),
    ("✓•", '*'),
    ("○", 'o'),
];

pub fn restrict(buffer: &mut Buffer) {
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        if cell.symbol() == "▄" && cell.modifier.contains(Modifier::REVERSED) {
            cell.set_symbol("▀").modifier.remove(Modifier::REVERSED);
        }
        let replacement = REPLACEMENTS
            .iter()
            .find(|(symbols, _)| symbols.contains(cell.symbol()));
        cell.set_char(replacement.map_or('?', |&(_, plain)| plain));
    }
}
