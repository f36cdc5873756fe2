//! The last word on `--ascii`: whatever was drawn, nothing else leaves.

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

const STAND_INS: [(&str, char); 12] = [
    ("─–", '-'),
    ("│", '|'),
    ("╭╮╰╯└", '+'),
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
        let stand_in = STAND_INS
            .iter()
            .find(|(symbols, _)| symbols.contains(cell.symbol()));
        cell.set_char(stand_in.map_or('?', |&(_, plain)| plain));
    }
}
