//! Which language goes where.

use std::fs;

use crate::common::Home;

const SOLVE: &str = "Scramble: F U R U' R' F' R U R' U' F2\nF2 U R U' R' F R U R' U' F'";

fn is_korean(text: &str) -> bool {
    text.chars().any(|it| ('가'..='힣').contains(&it))
}

/// A folder whose settings ask for Korean, as a Korean locale does.
fn korean_home() -> Home {
    let home = Home::new();
    fs::write(home.path().join("config.toml"), "language = \"ko\"").unwrap();
    home
}

#[test]
fn standard_output_is_english_unless_the_flag_says_otherwise() {
    let homes = [Home::new(), korean_home(), korean_home()];
    let add = ["times", "add", "12.34", "--event", "333oh"];
    for (args, input) in [
        (&["teach", "--guide", "R U F"][..], ""),
        (&["teach", "--method", "cfop", "R U F D"], ""),
        (&["cases", "two-look-oll"], ""),
        (&["review"], SOLVE),
        (&["review", "--event", "333fm"], SOLVE),
        (&["memo", "R U F"], ""),
        (&["solve", "--batch"], "R\nK\n"),
        (&add, ""),
        (&["times", "stats"], ""),
        (&["man"], ""),
    ] {
        let english = homes[0].run(args, input).1;
        assert_eq!(homes[1].run(args, input).1, english, "{args:?}");
        let flagged = homes[2]
            .run(&[args, &["--language", "ko"]].concat(), input)
            .1;
        assert!(is_korean(&flagged) && flagged != english, "{args:?}");
    }
}

#[test]
fn the_exercises_print_the_same_in_every_language_and_explain_in_korean() {
    for (args, input) in [
        (&["prompt", "flat"][..], "uK\nuq\n"),
        (&["judge"], "2\n1\nL-\n1\nK+\n"),
    ] {
        let (_, english, errors) = Home::new().run(args, input);
        assert!(errors.starts_with("error: "), "{errors}");
        let flagged = Home::new().run(&[&["--language", "ko"], args].concat(), input);
        for (_, output, errors) in [korean_home().run(args, input), flagged] {
            assert_eq!(output, english);
            assert!(errors.starts_with("오류: "), "{errors}");
        }
    }
    let summary = |args: &[&str]| korean_home().run(args, "R U\nQ\n").1;
    assert!(summary(&["prompt", "cube"]).contains("Moves: 2\nTime: "));
    assert!(summary(&["prompt", "cube", "--language", "ko"]).contains("조작 개수: 2\n경과 시간: "));
    let (_, _, errors) = korean_home().run(&["show", "K", "--language", "en"], "");
    assert!(!is_korean(&errors), "{errors}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_of_messages() {
    let mut command = Home::new().command(&["show", "K"]);
    let output = command
        .env_remove("LANGUAGE")
        .env("LC_ALL", "ko_KR.UTF-8")
        .output();
    assert!(is_korean(
        &String::from_utf8(output.unwrap().stderr).unwrap()
    ));
}

#[test]
fn the_apps_own_flags_still_go_with_no_command() {
    let (status, _, errors) = Home::new().run(&["--size", "4", "scramble"], "");
    assert_eq!(status, 2);
    assert!(
        errors.contains("'scramble' cannot be used with '--size <N>'"),
        "{errors}"
    );
}
