use super::*;
use crate::app::Tab;
use crate::store::StoreNews;
use crate::timing::{Edit, Kind, Penalty, Reply, Request, Solve, SolveKey, Table, splits};

fn solves(player: &Player, kind: Kind) -> Vec<Solve> {
    let rows = player.logbook().table_of(kind).rows().iter();
    rows.map(|row| player.logbook().solve(row.key).unwrap().clone())
        .collect()
}

/// Solves the cube at ten moves a second, and gives the time from the first to the last.
fn finish(player: &mut Player) -> u32 {
    let solution = player.solution();
    solution
        .iter()
        .for_each(|&mv| _ = player.wait(100).turn(mv));
    100 * (solution.len() as u32).saturating_sub(1)
}

#[test]
fn the_first_turn_starts_the_clock_and_undo_counts_as_a_move() {
    let mut player = Player::new();
    player
        .press("n")
        .wait(20_000)
        .press("y")
        .wait(1000)
        .press("r '")
        .wait(400)
        .press("backspace");
    let ms = 500 + finish(&mut player);
    let [solve] = &solves(&player, Kind::Virtual)[..] else {
        panic!("one solve was made");
    };
    assert_eq!((solve.ms, solve.penalty), (ms, Penalty::None));
    assert!(solve.log.starts_with("y@0 R'@0 R@400 "), "{}", solve.log);
    let (scramble, log) = solve.replay().unwrap();
    assert_eq!(
        splits(&Cube::default().after(scramble), &log).unwrap().ends[3],
        ms
    );
    assert_eq!(solves(&player, Kind::Real), []);
}

#[test]
fn late_starts_are_penalised_only_on_request() {
    for (inspected, penalty) in [
        (14_899, Penalty::None),
        (14_900, Penalty::PLUS_TWO),
        (16_900, Penalty::Dnf),
    ] {
        let mut player = Player::with(|it| it.inspection_penalties = true);
        finish(player.press("n").wait(inspected));
        assert_eq!(solves(&player, Kind::Virtual)[0].penalty, penalty);
    }
}

#[test]
fn an_abandoned_or_helped_solve_is_not_recorded() {
    for keys in [
        "0 backspace",
        "home end",
        "backspace backspace ctrl-y",
        "c esc",
        "esc",
        "h",
        "enter",
        "t esc",
        ": U enter",
    ] {
        let mut player = Player::new();
        finish(player.press("n r").press(keys));
        assert!(player.position().is_solved());
        assert_eq!(solves(&player, Kind::Virtual), [], "after {keys}");
    }
    let mut player = Player::new();
    finish(player.press("n r").paste("U"));
    assert_eq!(solves(&player, Kind::Virtual), []);
}

#[test]
fn a_virtual_solve_replays_at_its_real_pace() {
    let mut player = Player::new();
    let ms = finish(player.press("n"));
    player.press("0 tab tab r").wait(700 + u64::from(ms) - 1);
    assert_eq!(
        (player.tab, player.position().is_solved()),
        (Tab::Cube, false)
    );
    assert!(player.wait(1).position().is_solved());
    assert_eq!(solves(&player, Kind::Virtual).len(), 1);
}

#[test]
fn a_real_solve_keeps_its_scramble_and_can_be_marked() {
    let mut player = Player::new();
    player.press("tab tab");
    let scramble = player.scramble();
    player
        .press("space")
        .wait(12_345)
        .press("space")
        .wait(300)
        .press("+ c")
        .type_in("lucky")
        .press("enter");
    let solve = &solves(&player, Kind::Real)[0];
    assert_eq!(
        (solve.show().as_str(), solve.comment.as_str()),
        ("14.34+", "lucky")
    );
    assert_eq!(solve.scramble, scramble);
    assert_ne!(player.scramble(), scramble);
    assert_eq!(solves(player.press("x"), Kind::Real), []);
    assert_eq!(
        solves(player.press("backspace d"), Kind::Real)[0].penalty,
        Penalty::Dnf
    );
}

#[test]
fn the_keys_that_stop_the_clock_do_nothing_else() {
    let mut player = Player::new();
    player
        .press("tab tab space")
        .wait(5000)
        .press("x d space")
        .wait(500);
    (0..30).for_each(|_| _ = player.press("x").wait(33));
    assert_eq!(solves(&player, Kind::Real)[0].show(), "5.00");
    assert!(!player.timer().clock().is_busy());
}

#[test]
fn whichever_key_stops_the_clock_those_hit_with_it_are_ignored() {
    for keys in ["space x", "v space", "space d space"] {
        let mut player = Player::new();
        player
            .press("tab tab space")
            .wait(5000)
            .press(keys)
            .wait(500);
        (0..30).for_each(|_| _ = player.press("space").wait(33));
        assert_eq!(
            solves(&player, Kind::Real)[0].show(),
            "5.00",
            "after {keys}"
        );
        assert!(!player.timer().clock().is_busy(), "after {keys}");
    }
}

#[test]
fn a_comment_that_is_still_loading_is_neither_lost_nor_doubled() {
    let solve = Solve {
        comment: "kept".into(),
        ..Solve::default()
    };
    let (key, mut player) = (SolveKey(1), Player::new());
    let table = Box::new(Table::new(vec![solve.summary(key)], Default::default()));
    let reply = |reply| Input::Store(StoreNews::Reply(reply));
    let session = player.press("tab tab").logbook().shown().key;
    player
        .send(reply(Reply::Session(session, Some(table))))
        .press("c enter c");
    (0..2).for_each(|_| _ = player.send(reply(Reply::Solve(key, Box::new(solve.clone())))));
    assert_eq!(
        solves(player.wait(400).press("! enter"), Kind::Real)[0].comment,
        "kept!"
    );
}

#[test]
fn a_double_click_stops_the_clock_once_and_a_retried_mark_is_made() {
    let mut player = Player::new();
    player.press("tab tab space").wait(5000);
    (0..2).for_each(|_| {
        _ = player
            .send(Input::Action(TabAction::Stopwatch.into()))
            .wait(90)
    });
    assert!(!player.timer().clock().is_busy());
    (0..3).for_each(|_| _ = player.press("+").wait(500));
    assert_eq!(solves(&player, Kind::Real)[0].show(), "7.00+");
}

#[test]
fn a_better_time_is_announced() {
    let mut player = Player::new();
    player.press("tab tab");
    for (ms, said) in [(9000, ""), (9500, ""), (8000, "Personal best: single 8.00")] {
        assert_eq!(
            player
                .wait(3000)
                .press("space")
                .wait(ms)
                .press("space")
                .said(),
            said
        );
    }
}

#[test]
fn a_new_session_takes_the_next_solves() {
    let mut player = Player::new();
    player
        .press("tab tab space")
        .wait(3000)
        .press("space")
        .wait(300)
        .press("a")
        .type_in("OH")
        .press("enter enter");
    assert_eq!(
        (
            player.logbook().shown().name.as_str(),
            player.logbook().table().rows().len()
        ),
        ("OH", 0)
    );
    assert_eq!(
        player
            .wait(3000)
            .press("space")
            .wait(3000)
            .press("space")
            .logbook()
            .shown()
            .solves,
        1
    );
}

#[test]
fn a_key_in_a_panel_never_falls_through_to_delete_a_solve() {
    for keys in ["s x x", "s v x", "s delete delete", "? x"] {
        let mut player = Player::new();
        player
            .press("tab tab space")
            .wait(5000)
            .press("space")
            .wait(900)
            .press(keys);
        assert_eq!(solves(&player, Kind::Real).len(), 1, "after {keys}");
    }
}

#[test]
fn a_racers_space_does_nothing_during_a_solve() {
    let mut player = Player::with(|it| it.keys = crate::config::KeyMapName::Cstimer);
    assert_eq!(player.press("space space i space j").made(), "R U");
    finish(&mut player);
    assert_eq!(solves(&player, Kind::Virtual).len(), 1);
}

#[test]
fn an_abandoned_race_is_a_dnf_and_a_finished_one_gives_the_ao5() {
    let mut player = Player::with(|it| it.keys = crate::config::KeyMapName::Cstimer);
    player.press("space esc space i").wait(4000).press("esc");
    assert_eq!(player.times(), ["DNF(4.00)"]);
    for _ in 0..4 {
        finish(player.press("space"));
    }
    assert!(player.said().contains("ao5 "), "{}", player.said());
    assert!(player.settle().context().celebrating_since().is_none());
    player.press("space i").wait(9000).press("k");
    finish(&mut player);
    assert!(
        player.context().celebrating_since().is_none(),
        "that was no best"
    );
}

#[test]
fn a_solve_replays_on_its_own_size_and_has_its_own_session() {
    let mut player = Player::new();
    player.press("< n");
    let cube = player.game().position().clone();
    for mv in crate::solve::solve_sized(cube.as_sized().unwrap(), &|| false)
        .unwrap()
        .unwrap()
    {
        player.wait(100).turn(mv);
    }
    assert_eq!(player.logbook().shown().event_name(), "2x2x2");
    assert_eq!(*player.press("> tab tab r").game().position(), cube);
    assert!(player.settle().game().position().is_solved());
}

#[test]
fn inspection_is_called_at_8_and_12_seconds() {
    let mut player = Player::new();
    player.press("tab tab i space");
    let bells = [7999, 1, 3999, 1, 2000].map(|ms| player.wait(ms).bells);
    assert_eq!(bells, [0, 1, 1, 2, 2]);
    let saved = Edit::SetPreference("inspection".into(), "on".into());
    assert!(
        player
            .take_requests()
            .iter()
            .any(|it| matches!(it, Request::Edit(_, edit) if *edit == saved))
    );
}

#[test]
fn blindfold_has_no_inspection_and_can_split_off_the_memo() {
    let mut player = Player::new();
    player
        .press("tab tab i a")
        .type_in("333bf")
        .press("enter enter i space");
    player
        .wait(20_000)
        .type_in("as")
        .wait(30_000)
        .press("space");
    let solve = &solves(&player, Kind::Real)[0];
    assert_eq!(
        (solve.ms, &*solve.phases, solve.penalty),
        (50_000, &[20_000][..], Penalty::None)
    );
}
