//! Holds every catalog to the messages of the code and of the assets.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use clap::ValueEnum;

use super::catalog::Catalog;
use super::made_up::{self, TestLanguage, with_language};
use super::*;
use crate::method::Library;
use crate::puzzle::{Color, Hold, PuzzleId};
use crate::scramble::Event;
use crate::solve::rng::SeededRng;
use crate::tutor::{Course, plan_lesson, practice};

fn catalogs() -> impl Iterator<Item = (Language, &'static Catalog)> {
    let languages = Language::value_variants().iter();
    languages.filter_map(|&it| Some((it, it.catalog()?)))
}

/// The string at the start of `code`, and what follows it.
fn literal(code: &str) -> Option<(String, &str)> {
    let (mut text, mut rest) = (String::new(), code.trim_start().strip_prefix('"')?);
    loop {
        let (plain, end) = rest.split_at(rest.find(['"', '\\'])?);
        text += plain;
        match end.as_bytes() {
            [b'"', ..] => return Some((text, end[1..].trim_start())),
            [_, b'\n' | b'\r', ..] => rest = end[1..].trim_start(),
            [_, escaped, ..] => {
                text.push(if *escaped == b'n' {
                    '\n'
                } else {
                    char::from(*escaped)
                });
                rest = &end[2..];
            }
            _ => return None,
        }
    }
}

/// The keys that the calls in `code` look up.
fn messages_in(code: &str) -> impl Iterator<Item = String> {
    let calls = ["tr!(", "message("].into_iter().flat_map(move |call| {
        let is_whole_name =
            |at: usize| !code[..at].ends_with(|it: char| it.is_alphanumeric() || it == '_');
        let places = code
            .match_indices(call)
            .filter(move |it| is_whole_name(it.0));
        places.map(move |(at, _)| &code[at + call.len()..])
    });
    calls.filter_map(|call| {
        let (first, rest) = literal(call)?;
        Some(match (rest.strip_prefix('|'), rest.strip_prefix("=>")) {
            (Some(rest), _) => literal(rest)?.0,
            (_, Some(rest)) => format!("{first}|{}", literal(rest)?.0),
            _ => first,
        })
    })
}

fn add_from_code(path: &Path, messages: &mut BTreeSet<String>) {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if name == "language" || name.ends_with("tests") {
        return;
    }
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            add_from_code(&entry.unwrap().path(), messages);
        }
    } else if path.extension().is_some_and(|it| it == "rs") {
        messages.extend(messages_in(&fs::read_to_string(path).unwrap()));
    }
}

fn add_from_asset(value: &toml::Value, is_text: bool, messages: &mut BTreeSet<String>) {
    const TEXTS: [&str; 8] = [
        "name",
        "goal",
        "title",
        "text",
        "text-without-turn",
        "method",
        "rule",
        "why",
    ];
    match value {
        toml::Value::String(text) if is_text => drop(messages.insert(text.clone())),
        toml::Value::Array(items) => items
            .iter()
            .for_each(|it| add_from_asset(it, false, messages)),
        toml::Value::Table(table) => {
            for (key, value) in table {
                add_from_asset(value, TEXTS.contains(&key.as_str()), messages);
            }
        }
        _ => {}
    }
}

fn all_messages() -> BTreeSet<String> {
    let (root, mut messages) = (Path::new(env!("CARGO_MANIFEST_DIR")), BTreeSet::new());
    add_from_code(&root.join("src"), &mut messages);
    messages.extend(crate::cli::help_texts());
    let folders = ["assets/methods", "assets/courses"].into_iter();
    let methods = folders.flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let texts = ["assets/lessons.toml", "assets/guide.toml"].map(|name| root.join(name));
    for path in methods.map(|entry| entry.unwrap().path()).chain(texts) {
        let table = toml::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        add_from_asset(&toml::Value::Table(table), false, &mut messages);
    }
    messages
}

fn places(text: &str) -> BTreeSet<&str> {
    let starts = text.split('{').skip(1);
    starts
        .filter_map(|it| Some(it.split_once('}')?.0))
        .collect()
}

#[test]
fn each_kind_of_call_is_found() {
    let code = concat!(
        "tr!(\"a \\\n   \\\"b\\\"\", x); message(\n\"c\"); include_str!(\"d\");",
        "tr!(\"{n} e\" | \"{n} es\" % 2); tr!(\"f\" => \"g\"); set_message(\"h\")"
    );
    assert_eq!(
        Vec::from_iter(messages_in(code)),
        ["a \"b\"", "{n} es", "f|g", "c"]
    );
}

#[test]
fn every_message_has_a_translation_with_the_same_places() {
    let messages = all_messages();
    for (language, catalog) in catalogs() {
        let missing = messages.iter().filter(|it| !catalog.contains_key(*it));
        let missing = String::from_iter(missing.map(|it| format!("{it:?} = \"\"\n")));
        assert!(
            missing.is_empty(),
            "{language:?} needs these lines:\n{missing}"
        );
        for (english, translated) in catalog {
            assert_eq!(
                places(english),
                places(translated),
                "{language:?}: {english}"
            );
            assert!(!translated.is_empty(), "{language:?}: {english}");
            // What is left are short names, which the tests below and those of the screens ask for.
            let is_name = english.len() < 30 && places(english).is_empty();
            assert!(
                is_name || messages.contains(english),
                "no code has {english:?}"
            );
        }
    }
}

#[test]
fn no_korean_particle_is_fixed_after_a_place() {
    let particles = [
        "이",
        "가",
        "은",
        "는",
        "을",
        "를",
        "과",
        "와",
        "로",
        "으로",
        "이라는",
        "라는",
    ];
    for translated in Language::Korean.catalog().unwrap().values() {
        for after_place in translated.split('}').skip(1) {
            let word = after_place.split([' ', '.', ',']).next().unwrap();
            assert!(
                !particles.contains(&word) && !word.starts_with('['),
                "{translated}"
            );
        }
    }
}

#[test]
fn every_name_and_every_lesson_is_translated() {
    for (language, _) in catalogs() {
        // A missing translation panics.
        let texts = with_language(TestLanguage::Real(language), || {
            let mut texts = Vec::from_iter(Color::ALL.map(Color::label));
            texts.extend(PuzzleId::all().map(|it| it.label()));
            texts.extend(Event::ALL.iter().map(|it| it.label()));
            let steps = ["Roux", "Block 1", "Block 2", "EOCross", "EOLine"];
            let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(' ');
            texts.extend(steps.into_iter().chain(months).map(translate));
            for set in Library::built_in().sets() {
                texts.push(set.label());
                texts.extend(set.cases.iter().map(|it| set.note_label(it)));
                texts.extend(
                    set.cases
                        .iter()
                        .flat_map(|it| &it.groups)
                        .map(|it| set.translated(it)),
                );
            }
            let mut rng = SeededRng::new(27);
            for course in [&[Course::Beginner, Course::Cfop].repeat(9), Course::ALL].concat() {
                let position = practice::random_position(course.puzzle(), &mut rng);
                let lesson = plan_lesson(course, &position, Hold::default(), Library::built_in());
                texts.extend(
                    lesson
                        .unwrap()
                        .steps
                        .into_iter()
                        .flat_map(|it| [it.title, it.text]),
                );
            }
            texts
        });
        let is_unfilled = |it: char| it == '{' || ('\u{FDD0}'..='\u{FDEF}').contains(&it);
        assert_eq!(texts.iter().find(|it| it.contains(is_unfilled)), None);
    }
}

#[test]
fn a_locale_gives_its_language_or_english() {
    for (locale, language) in [
        ("ko-KR", Language::Korean),
        ("ko_KR", Language::Korean),
        ("kok-IN", Language::English),
        ("C", Language::English),
    ] {
        assert_eq!(Language::of_locale(locale), language, "{locale}");
    }
}

#[test]
fn counts_and_particles_read_right() {
    let solves = |count| tr!("{n} solve" | "{n} solves" % count);
    assert_eq!(
        [solves(1), solves(1_000_020)],
        ["1 solve", "1,000,020 solves"]
    );
    with_language(TestLanguage::Real(Language::Korean), || {
        assert_eq!(solves(1), "기록 1개");
        let connected = |name| tr!("{name} is already connected", name);
        assert!(connected("GAN").starts_with("GAN은 ") && connected("큐브").starts_with("큐브는 "));
    });
}

#[test]
fn a_value_is_neither_translated_nor_searched_for_places() {
    let text = made_up::with(|| tr!("Go to {name}", name = "{name} OH"));
    assert_eq!(text, "⟦고 토 {name} OH⟧");
    assert_eq!(made_up::with(|| message("Go").to_string()), "⟦고⟧");
    assert_eq!(message("Go").to_string(), "Go");
}
