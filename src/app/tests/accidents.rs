//! Slips, bursts of keys and a data file that changes: none may alter a solve or hang the app.

use super::*;
use crate::app::Tab;
use crate::app::cube::StoredSolve;
use crate::config::KeyMapName;
use crate::puzzle::{Color, Face, Size};
use crate::store::StoreNews;
use crate::timing::{
    Kind, Listing, Penalty, Reply, Request, Session, SessionKey, Solve, SolveKey, Table, TimedMove,
};

const STORED: SessionKey = SessionKey(7);

fn with_a_nine() -> Player {
    let mut player = Player::new();
    player
        .press("tab tab")
        .type_in("900")
        .press("enter")
        .wait(2000);
    player
}

/// A player whose Timer has a store to wait for.
fn with_store() -> Player {
    let mut player = Player::new();
    player.use_data_file("cubeterm.db");
    player
}

impl Player {
    fn reply(&mut self, reply: Reply) -> &mut Self {
        self.send(Input::Store(StoreNews::Reply(reply)))
    }

    /// The store answers with one session, whose solves have these times and are keyed by them.
    fn receive_file(&mut self, times: &[u32]) -> &mut Self {
        let session = Session {
            solves: times.len(),
            ..Session::new(STORED, "A", Kind::Real, None)
        };
        let row = |&ms: &u32| Solve::timed(ms, Penalty::None, 1, "").summary(SolveKey(ms.into()));
        let table = Table::new(times.iter().map(row).collect(), Default::default());
        self.reply(Reply::Sessions(Listing {
            sessions: vec![session],
            ..Listing::default()
        }))
        .reply(Reply::Session(STORED, Some(Box::new(table))))
    }

    fn alt(&mut self, key: &str) -> &mut Self {
        self.send(Input::AfterEscape(Key::parse(key).unwrap()))
    }
}

#[test]
fn a_typed_dnf_is_a_new_solve_however_it_is_typed() {
    for (word, gap) in [("DNF", 0), ("dnf", 150), ("Dnf", 350), ("ㅇㅜㄹ", 150)] {
        let mut player = with_a_nine();
        let scramble = player.press("+").scramble();
        word.chars()
            .for_each(|it| _ = player.wait(gap).type_in(&it.to_string()));
        player.type_in("(1234)").press("enter");
        assert_eq!(player.times(), ["11.00+", "DNF(12.34)"], "{word}");
        let last = player.logbook().table().rows()[1].key;
        assert_eq!(player.logbook().solve(last).unwrap().scramble, scramble);
    }
}

#[test]
fn the_letters_of_a_word_do_not_act_as_keys() {
    for (keys, word) in [
        ("", "hx q"),
        ("", "xlsx"),
        ("", "dull x"),
        ("s", "oh x"),
        ("enter", "lucky x"),
    ] {
        let mut player = with_a_nine();
        player
            .press(keys)
            .wait(2000)
            .type_in(word)
            .press("backspace enter");
        assert_eq!(player.times(), ["9.00"], "{word}");
        assert!(player.said().contains(word), "{word}");
        assert!(
            !player.has_quit && !player.timer().clock().is_busy() && player.overlay().is_none()
        );
        assert!(player.press("q").has_quit);
    }
}

#[test]
fn no_word_sends_an_edit_to_the_store_or_changes_the_scramble() {
    let words = [
        "delete",
        "date",
        "reset",
        "save",
        "clear",
        "edit",
        "time",
        "no",
        "x-cross",
        "x cross",
        "e perm",
        "y perm",
        "r u r u",
        "D2 R",
        "테스트",
        "что",
    ];
    for (word, gap) in words.into_iter().flat_map(|word| [(word, 0), (word, 350)]) {
        let mut player = with_a_nine();
        let scramble = player.scramble();
        player.take_requests();
        word.chars()
            .for_each(|symbol| _ = player.type_in(&symbol.to_string()).wait(gap));
        let requests = player.press("enter").wait(5000).take_requests();
        assert!(
            !requests
                .iter()
                .any(|request| matches!(request, Request::Edit(..))),
            "{word}"
        );
        assert!(
            player.overlay().is_none() && player.timer().panel().is_none(),
            "{word}"
        );
        assert_eq!(
            (player.tab(), player.scramble()),
            (Tab::Timer, scramble),
            "{word}"
        );
    }
}

#[test]
fn a_single_letter_says_at_once_what_it_does_and_acts_before_the_next_key() {
    let mut player = with_a_nine();
    assert_eq!(player.type_in("d").said(), "d: mark or unmark DNF");
    assert_eq!(player.press("down").times(), ["DNF(9.00)"]);
    assert_eq!(player.type_in("d").wait(400).times(), ["9.00"]);
    player.type_in("x").close();
    assert!(player.times().is_empty());
}

#[test]
fn after_one_stray_key_the_clock_starts_and_after_a_pause_every_key_works() {
    assert!(with_a_nine().press("f space").timer().clock().is_busy());
    assert_eq!(
        with_a_nine().press("f f").wait(1001).press("d").times(),
        ["DNF(9.00)"]
    );
    assert_eq!(
        with_a_nine().press("d").wait(1001).press("u").times(),
        ["DNF(9.00)"]
    );
}

#[test]
fn a_slip_stores_no_time_and_deletes_none() {
    assert_eq!(
        with_a_nine().type_in("+2").press("enter").times(),
        ["11.00+"]
    );
    assert_eq!(
        with_a_nine().press("i space").wait(3000).press("x").times(),
        ["9.00"]
    );
}

#[test]
fn no_word_stores_or_marks_a_drill() {
    for text in ["delete", "hello world and more", "안녕 하세요"] {
        let mut player = Player::new();
        player
            .press("shift-tab space")
            .wait(3000)
            .press("space")
            .wait(3000)
            .press("space")
            .wait(3000);
        text.chars()
            .for_each(|symbol| _ = player.type_in(&symbol.to_string()).wait(200));
        let drills = player.press("enter").wait(3000).train().drills();
        assert!(drills.len() == 1 && !drills[0].is_failed, "{text}");
    }
}

#[test]
fn a_comment_for_no_solve_is_not_run_as_keys() {
    let mut player = Player::new();
    player
        .press("tab tab c")
        .type_in("easy quick")
        .press("enter");
    assert_eq!(player.logbook().shown().name, "Real cube");
    assert!(!player.has_quit && player.overlay().is_none());
}

#[test]
fn anything_but_esc_stops_a_running_clock_and_keeps_the_solve() {
    let stops: [fn(&mut Player) -> &mut Player; 5] = [
        |it| it.alt("space"),
        |it| it.alt("x"),
        |it| it.alt("esc"),
        |it| it.send(Input::OtherKey),
        |it| it.paste("jkl"),
    ];
    for stop in stops {
        let mut player = Player::new();
        stop(player.press("tab tab space").wait(5000))
            .wait(40)
            .alt("x");
        assert_eq!(player.times(), ["5.00"]);
        assert!(!player.timer().clock().is_busy());
    }
}

#[test]
fn alt_does_not_abandon_a_race_and_a_race_names_its_session() {
    let mut player = Player::with(|it| it.keys = KeyMapName::Cstimer);
    assert_eq!(player.press("space i").alt("j").alt("space").made(), "R U");
    assert!(matches!(player.cube().activity(), Activity::Race(_)));
    player
        .solution()
        .into_iter()
        .for_each(|mv| _ = player.wait(100).turn(mv));
    assert!(player.said().contains("Added to Virtual cube"));
}

#[test]
fn no_time_goes_into_a_session_that_is_not_shown() {
    let mut player = with_a_nine();
    player.press("right").type_in("800").press("enter");
    assert!(
        matches!(player.overlay(), Some(Overlay::Line(it)) if it.error().unwrap().contains("Virtual cube"))
    );
    player.press("esc").paste("700").command("600");
    assert_eq!(player.logbook().shown().kind, Kind::Virtual);
    assert_eq!(
        player.press("space").wait(30).press("space").times(),
        ["9.00"]
    );
    assert!(!player.timer().clock().is_busy());
}

#[test]
fn a_burst_of_keys_waits_for_the_stored_sessions() {
    let mut player = with_store();
    player
        .press("tab tab s home enter")
        .type_in("900")
        .press("enter")
        .receive_file(&[1000]);
    assert_eq!(player.logbook().shown().key, STORED);
    assert_eq!(player.times(), ["1.00", "9.00"]);
    assert!(
        player
            .logbook()
            .sessions()
            .iter()
            .all(|it| it.name != "Real cube")
    );
}

#[test]
fn keys_that_wait_for_a_store_that_never_answers_are_dropped() {
    let mut player = with_store();
    player
        .press("tab tab s home enter")
        .wait(2000)
        .receive_file(&[1000]);
    assert_eq!(player.logbook().shown().key, STORED);

    let failed = Reply::Failed(Request::LoadSolve(SolveKey(1000)));
    for (typed_before, is_answered) in [(0, true), (3, true), (6, true), (6, false)] {
        let mut player = with_store();
        let (before, after) = "easy x".split_at(typed_before);
        player
            .press("tab tab")
            .receive_file(&[1000])
            .press("c")
            .type_in(before);
        match is_answered {
            true => player.reply(failed.clone()),
            false => player.wait(2000),
        };
        assert!(player.said().contains("could not be read"));
        player.receive_file(&[1000]).type_in(after).press("enter");
        assert_eq!(
            (player.times().len(), &*player.logbook().shown().name),
            (1, "A")
        );
    }
}

#[test]
fn an_open_timer_follows_the_file_and_keeps_to_the_chosen_solve() {
    let mut player = with_store();
    player
        .press("tab tab")
        .receive_file(&[1000, 2000])
        .take_requests();
    let requests = player.reply(Reply::Changed).take_requests();
    assert!(requests.contains(&Request::ListSessions));
    player
        .receive_file(&[1000, 2000, 3000, 4000, 5000])
        .press("d");
    assert_eq!(
        player.times(),
        ["1.00", "DNF(2.00)", "3.00", "4.00", "5.00"]
    );
    assert_eq!(player.logbook().shown().solves, 5);
}

#[test]
fn a_job_that_never_ends_does_not_keep_the_user_from_leaving() {
    let mut player = Player::new();
    player.stall().press("shift-tab q esc");
    let due = player.next_change().unwrap() - player.now();
    assert!(!player.has_quit && player.wait(due.as_millis() as u64).has_quit);
}

#[test]
fn a_solve_replays_in_the_hold_that_it_was_scrambled_in() {
    let [mv] = sized("R")[..] else { unreachable!() };
    let solve = Solve::raced(
        Size::THREE.into(),
        &sized("R'"),
        &[TimedMove { mv, ms: 0 }],
        Penalty::None,
        1,
    );
    for (key, kind, front) in [
        (1, Kind::Virtual, Color::Green),
        (-9, Kind::Virtual, Color::Red),
        (-9, Kind::Real, Color::Green),
    ] {
        let (mut player, replay) = (Player::new(), solve.sized_replay().unwrap());
        let stored = StoredSolve {
            key: SolveKey(key),
            solve: Box::new(solve.clone()),
            replay,
            kind,
        };
        player.context.request(AppRequest::Replay(stored));
        assert_eq!(player.wait(1).tab(), Tab::Cube);
        assert_eq!(
            player
                .cube()
                .state()
                .hold
                .color(player.position().centre(Face::F)),
            front
        );
    }
}

#[test]
fn a_link_with_a_mistake_after_korean_text_is_refused_on_every_tab() {
    for keys in ["", "tab", "tab tab", "shift-tab"] {
        let mut player = Player::new();
        player
            .press(keys)
            .paste("풀이: https://alg.cubing.net/?alg=R_K");
        assert!(matches!(player.overlay(), Some(Overlay::Line(it)) if it.error().is_some()));
    }
}

#[test]
fn small_r_beside_rw_on_a_big_cube_gets_a_warning() {
    let mut player = Player::new();
    assert!(player.press(">").paste("Rw U r").said().contains("2R"));
    player
        .press("tab tab a")
        .type_in("4x4")
        .press("enter enter");
    assert!(player.paste("Rw U r").said().contains("2R"));
}

#[test]
fn the_seed_fixes_the_practice_of_a_stage() {
    let [first, second] = [(); 2].map(|()| Player::new().press("k down enter").position());
    assert!(first == second && !first.is_solved());
}

#[test]
fn a_late_tap_does_not_start_the_clock_behind_a_panel() {
    let mut player = Player::new();
    player
        .press("tab tab space")
        .wait(5000)
        .press("space")
        .wait(1000);
    assert!(!player.press("space s").wait(500).timer().clock().is_busy());
}
