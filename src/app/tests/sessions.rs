use super::*;

fn with_times(times: &str) -> Player {
    let mut player = Player::new();
    player.press("tab tab");
    times
        .split(' ')
        .for_each(|time| _ = player.type_in(time).press("enter"));
    player
}

fn names(player: &Player) -> Vec<&str> {
    player
        .logbook()
        .sessions()
        .iter()
        .map(|it| it.name.as_str())
        .collect()
}

#[test]
fn a_time_is_typed_with_no_mode_and_every_edit_is_undone() {
    let mut player = with_times("1234 20234");
    assert_eq!(player.times(), ["12.34", "2:02.34"]);
    assert!(
        player
            .logbook()
            .table()
            .rows()
            .is_sorted_by_key(|row| row.date)
    );
    player
        .press("+ down t ctrl-u")
        .type_in("9x")
        .press("enter backspace")
        .type_in(".5")
        .press("enter d");
    assert_eq!(player.times(), ["DNF(9.50)", "2:04.34+"]);
    assert_eq!(
        player.press("backspace backspace backspace").times(),
        ["12.34", "2:02.34"]
    );
    assert_eq!(player.press("backspace").times(), ["12.34"]);
}

#[test]
fn the_previous_scramble_comes_back_and_a_pasted_one_is_used_as_it_is() {
    let mut player = Player::new();
    let first = player.press("tab tab").scramble();
    assert_ne!(player.type_in("900").press("enter").scramble(), first);
    assert_eq!(player.press("p").scramble(), first);
    player.paste(" r U2 F'\n").type_in("800").press("enter");
    let last = player.logbook().table().rows()[1].key;
    assert_eq!(player.logbook().solve(last).unwrap().scramble, "r U2 F'");
}

#[test]
fn a_session_has_the_scrambles_of_the_event_chosen_for_it() {
    let mut player = Player::new();
    player
        .press("tab tab a")
        .type_in("Mega")
        .press("enter enter");
    assert_eq!(player.logbook().shown().event_name(), "Megaminx");
    assert_eq!(player.scramble().split(' ').count(), 77);
    assert_eq!(
        player
            .press("w down down down down down down enter >")
            .scramble()
            .lines()
            .count(),
        3
    );
}

#[test]
fn any_average_is_copied_with_its_dropped_times_in_brackets() {
    let mut player = with_times("1000 1100 1200 1300 1400 2000 2100");
    for (keys, opening, dropped) in [
        ("b y", "avg of 5: 15.67", "(21.00)"),
        ("esc b y", "avg of 5: 12.00", "(10.00)"),
        ("esc esc down b y", "avg of 5: 13.00", "(20.00)"),
        ("esc esc g enter y", "single: 10.00", "1. 10.00"),
    ] {
        let post = player.press(keys).copied.pop().unwrap();
        assert!(
            post.starts_with(opening) && post.contains(dropped),
            "{keys}: {post}"
        );
    }
}

#[test]
fn sessions_are_reordered_merged_and_deleted_with_undo() {
    let mut player = with_times("1000 1100");
    player
        .press("a")
        .type_in("B")
        .press("enter enter")
        .type_in("1200")
        .press("enter");
    assert_eq!(
        names(player.press("s shift-up shift-up")),
        ["B", "Real cube", "Virtual cube"]
    );
    assert_eq!(player.press("m down enter").times().len(), 3);
    assert_eq!(player.press("backspace").times(), ["12.00"]);
    assert!(player.press("m end enter").said().contains("kept apart"));
    assert!(player.press("up enter").times().is_empty());
    assert_eq!(
        names(player.press("s x esc x enter")),
        ["Real cube", "Virtual cube"]
    );
    assert_eq!(names(player.press("backspace")).len(), 3);
}
