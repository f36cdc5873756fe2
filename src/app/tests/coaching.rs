use super::*;
use crate::app::Tab;
use crate::app::cube::Reviewing;
use crate::app::train::{CrossColor, Drilling, Exercise};
use crate::method::solved_pairs;
use crate::puzzle::{Color, Face, invert};
use crate::timing::Mastery;

const SOLUTION: &str =
    "F2 // cross\nU R U' R' // pair\nR U R' U R U2 R' // sune\nR U' R U R U R U' R' U' R2";

fn reconstruction() -> String {
    format!(
        "Scramble: {}\n{SOLUTION}",
        notation::write(&invert(&moves(SOLUTION)))
    )
}

fn reviewing(player: &Player) -> &Reviewing {
    let Activity::Review(reviewing) = player.cube().activity() else {
        panic!("no review is open");
    };
    reviewing
}

fn drilling(player: &Player) -> &Drilling {
    let Some(Exercise::Drill(drilling)) = player.train().exercise() else {
        panic!("no drill is open");
    };
    drilling
}

#[test]
fn a_pasted_solve_is_set_up_white_and_green_and_counts_only_its_own_moves() {
    let mut player = Player::new();
    player.paste(&reconstruction()).settle();
    let color = |face| {
        player
            .cube()
            .state()
            .hold
            .color(player.position().centre(face))
    };
    assert_eq!([Face::U, Face::F].map(color), [Color::White, Color::Green]);
    assert_eq!(player.history().turns(), 23);
    assert_eq!(reviewing(&player).step().unwrap().case, Some("PLL Ua"));

    let link = player
        .press("esc")
        .command("copy-link")
        .copied
        .pop()
        .unwrap();
    let [copied, pasted] = [link, reconstruction()]
        .map(|it| notation::read_reconstruction(&it, crate::puzzle::Size::THREE));
    assert_eq!(copied.unwrap(), pasted.unwrap());
}

#[test]
fn keys_play_one_step_retry_the_scramble_and_drill_the_case() {
    let mut player = Player::new();
    player
        .paste(&reconstruction())
        .settle()
        .press("up enter")
        .settle();
    assert_eq!(player.history().moves().len(), 12);
    assert_eq!(player.press("d").tab(), Tab::Train);
    assert_eq!(drilling(&player).round().unwrap().key(), "OLL 27");

    player.press("tab r");
    moves(SOLUTION)
        .into_iter()
        .for_each(|mv| _ = player.wait(100).turn(mv));
    assert_eq!(
        reviewing(&player).findings().unwrap().0.steps[6]
            .timing
            .unwrap()
            .end_ms,
        2200
    );
    assert!(
        player.times().is_empty(),
        "a second try counts in no session"
    );
}

#[test]
fn a_better_way_plays_beside_the_users_and_leaves_the_history_alone() {
    let mut player = Player::new();
    let length = player.paste(&wasteful_solve()).settle().history().len();
    player.press("b").wait(20_000).settle();
    let pairs = |cube: Cube| solved_pairs(&cube);
    let better = &reviewing(&player).comparison().unwrap().game;
    let own = reviewing(&player).step().unwrap();
    assert_eq!(pairs(better.position().as_cube().unwrap()), 4);
    assert_eq!(pairs(player.position()), 4);
    assert!(better.history().turns() < own.turns());
    assert_eq!(player.history().moves().len(), own.moves.end);

    let cursors = |it: &Player| {
        [
            it.history(),
            reviewing(it).comparison().unwrap().game.history(),
        ]
        .map(|it| it.cursor())
    };
    let before = cursors(&player);
    assert_eq!(cursors(player.press("right left")), before.map(|it| it - 1));
    assert!(reviewing(player.press("esc")).comparison().is_none());
    assert_eq!(player.history().len(), length);
}

#[test]
fn a_drill_on_the_screen_times_recognition_apart_and_stays_out_of_the_sessions() {
    let mut player = Player::new();
    player.press("shift-tab right down o v");
    for _ in 0..3 {
        let answer = moves(&drilling(&player).round().unwrap().answer);
        let count = drilling(&player).count();
        player.wait(800);
        answer
            .into_iter()
            .for_each(|mv| _ = player.wait(100).turn(mv));
        assert_eq!(drilling(&player).count(), count + 1);
        assert_eq!(player.train().drills()[count].recognition_ms, Some(900));
    }
    assert_ne!(
        player.train().browser().unwrap().records()[1].mastery,
        Mastery::New
    );
    assert!(player.logbook().sessions().iter().all(|it| it.solves == 0));
}

#[test]
fn a_real_drill_is_timed_with_space_and_a_look_at_the_answer_is_a_miss() {
    let mut player = Player::new();
    player.press("shift-tab left down down space").wait(3000);
    assert_eq!(moves(&drilling(&player).round().unwrap().answer).len(), 3);
    player
        .press("space")
        .wait(2500)
        .press("space")
        .wait(3000)
        .press("h space")
        .wait(4000)
        .press("space");
    let drills = player
        .train()
        .drills()
        .iter()
        .map(|it| (it.case.as_str(), it.ms, it.is_failed));
    assert_eq!(
        Vec::from_iter(drills),
        [("Cross 3", 2500, false), ("Cross 3", 4000, true)]
    );
}

#[test]
fn an_algorithm_is_checked_before_it_replaces_one() {
    let mut player = Player::new();
    let algorithm = |player: &Player| {
        player
            .train()
            .browser()
            .unwrap()
            .case()
            .unwrap()
            .algorithm
            .clone()
    };
    let old = algorithm(player.press("shift-tab"));
    player.press("e ctrl-u").type_in("R U").press("enter");
    assert!(player.overlay().is_some() && algorithm(&player) == old);
    player
        .press("ctrl-u")
        .type_in(&format!("{old} U"))
        .press("enter");
    assert_eq!(algorithm(&player), format!("{old} U"));
}

#[test]
fn drills_keep_to_the_marked_cases_of_any_sets() {
    let mut player = Player::new();
    player.press("shift-tab m right right down m v");
    let mut met = Vec::new();
    for _ in 0..4 {
        met.push(drilling(&player).round().unwrap().key());
        player.press("d n");
    }
    assert_eq!(met[..2], ["Edges Line", "F2L 2"]);
    assert_eq!(met[2..], met[..2]);

    let marked = |player: &Player| player.train().browser().unwrap().marked().len();
    player.press("esc M left left left left");
    assert_eq!([(); 3].map(|()| marked(player.press("g"))), [12, 72, 0]);
}

#[test]
fn an_xcross_is_drilled_in_the_chosen_colour() {
    let mut player = Player::new();
    player.press("shift-tab left c c end v");
    let round = drilling(&player).round().unwrap();
    assert_eq!(round.hold.color(Face::D), Color::Red);
    let answer = moves(&round.answer);
    assert_eq!(answer.len(), 8);
    answer.into_iter().for_each(|mv| _ = player.turn(mv));
    assert_eq!(player.train().drills()[0].case, "X-cross 8");
}

#[test]
fn the_train_tab_reopens_where_it_was_left() {
    let mut player = Player::new();
    let mut player = player
        .press("r shift-tab left c left left left down m")
        .reopened();
    player.open(None);
    let browser = player.wait(0).train().browser().unwrap();
    assert_eq!(browser.case().unwrap().name, "PLL E");
    assert_eq!(
        (browser.marked().len(), browser.cross_color()),
        (1, CrossColor::Fixed(Color::Yellow))
    );
}
