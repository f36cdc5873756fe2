//! Holds the key page of the docs to the key maps.

use std::fmt::Write;

use strum::VariantArray;

use super::{ENTRIES, Group, KeyMap};
use crate::app::action::Action;
use crate::config::KeyMapName;
use crate::puzzle::{Amount, Move, PuzzleMove};

#[test]
fn the_key_page_has_every_key() {
    let maps = [KeyMapName::Letters, KeyMapName::Cstimer].map(|it| KeyMap::new(it, &[]).unwrap());
    let keys = |map: &KeyMap, action| {
        map.keys(action)
            .map(|key| format!("`{key}`"))
            .collect::<Vec<_>>()
            .join(" ")
    };

    let mut tables = "## Moves\n\n| Move | `letters` | `cstimer` |\n|---|---|---|\n".to_owned();
    for mv in Move::all().filter(|mv| mv.amount() == Amount::Clockwise) {
        let both_ways = |map| {
            [mv, mv.inverse()]
                .map(|it| keys(map, Action::from(it)))
                .join(", ")
        };
        let cells = maps
            .each_ref()
            .map(|map| both_ways(map).trim_start_matches(", ").to_owned());
        if cells != ["", ""] {
            writeln!(tables, "| {mv}, {} | {} |", mv.inverse(), cells.join(" | ")).unwrap();
        }
    }
    for group in Group::VARIANTS.iter().copied() {
        let heads = "| Name | `letters` | `cstimer` | Does |\n|---|---|---|---|";
        writeln!(tables, "\n## {}\n\n{heads}", group.title()).unwrap();
        for entry in ENTRIES.iter().filter(|entry| entry.group == group) {
            let cells = maps
                .each_ref()
                .map(|map| keys(map, entry.action))
                .join(" | ");
            writeln!(tables, "| `{}` | {cells} | {} |", entry.name, entry.meaning).unwrap();
        }
    }
    let page = include_str!("../../../docs/keys.md").replace("\r\n", "\n");
    assert!(
        page.contains(&(tables.clone() + "\n## ")),
        "docs/keys.md needs these tables:\n{tables}"
    );
}
