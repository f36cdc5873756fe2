//! Holds the printed guide to the pages of the stages. `UPDATE_GUIDE=1 cargo test guide` writes it.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use crate::engine::Method;
use crate::language::Language;
use crate::language::made_up::{TestLanguage, with_language};
use crate::tutor::Course;
use crate::ui::cube::illustration;

/// The title, the opening, the first heading, the heads of the tables and what a picture shows.
const ENGLISH: [&str; 5] = [
    "The beginner's guide",
    "These seven stages solve any 3x3x3 cube. You can print this page, and `k` shows the same stages in the app. \
     The first picture of a stage is its goal, and the numbered ones are its cases. Grey stickers do not matter yet.",
    "Before you start",
    "Case | What you see | Moves",
    "The goal and the cases",
];

const KOREAN: [&str; 5] = [
    "초급 해법 안내",
    "어떤 3x3x3 큐브든 이 일곱 단계로 맞출 수 있습니다. 인쇄해서 보셔도 되고, 앱에서 `k` 키를 눌러도 같은 내용이 나옵니다. \
     단계마다 첫 그림은 목표이고, 번호가 붙은 그림은 케이스입니다. 회색 스티커는 아직 신경 쓰지 않아도 됩니다.",
    "시작하기 전에",
    "케이스 | 보이는 모양 | 공식",
    "목표와 케이스",
];

fn guide([title, opening, basics, heads, picture]: [&str; 5]) -> String {
    let mut text = format!("# {title}\n\n{opening}\n\n## {basics}\n\n");
    for page in Course::Beginner.basics() {
        writeln!(text, "- {}", page.text()).unwrap();
    }
    for stage in Method::Beginner.stages() {
        let (page, number) = (stage.page(), stage.number());
        writeln!(
            text,
            "\n## {number}. {}\n\n**{}** {}\n",
            stage.name(),
            stage.goal(),
            page.method
        )
        .unwrap();
        writeln!(
            text,
            "![{picture}](pictures/stage-{number}.svg)\n\n| {heads} |\n|---|---|---|"
        )
        .unwrap();
        for (number, case) in (1..).zip(&page.cases) {
            writeln!(text, "| {number} | {} | `{}` |", case.text, case.moves).unwrap();
        }
    }
    text
}

#[test]
fn the_printed_guide_has_the_pages_of_the_app() {
    let korean = with_language(TestLanguage::Real(Language::Korean), || guide(KOREAN));
    let mut files = vec![
        ("guide.md".to_owned(), guide(ENGLISH)),
        ("guide.ko.md".to_owned(), korean),
    ];
    for stage in Method::Beginner.stages() {
        let name = format!("pictures/stage-{}.svg", stage.number());
        files.push((name, illustration::row_of(&stage.page()).to_svg()));
    }
    for (name, text) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("docs")
            .join(&name);
        if env::var_os("UPDATE_GUIDE").is_some() {
            fs::write(&path, &text).unwrap();
        }
        let printed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert!(
            printed == text,
            "docs/{name} needs UPDATE_GUIDE=1 cargo test guide"
        );
    }
}
