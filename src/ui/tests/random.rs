//! A long seeded run of keys, clicks, pastes and resizes.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::{drag, render};
use crate::app::action::AppAction;
use crate::app::clock::{ABANDONED, ClockPhase};
use crate::app::game::Playable;
use crate::app::keys::Key;
use crate::app::tests::{Player, cube_after};
use crate::app::{Input, Tab};
use crate::config::{Depth, KeyMapName};
use crate::history::{History, Saved};
use crate::puzzle::Puzzle;
use crate::store::PuzzleName;
use crate::timing::Kind;
use crate::ui::Targets;

fn assert_history_reproduces<P: Playable>(history: &History<P>) {
    let steps = (0..=history.cursor()).map(|at| history.step(at).unwrap());
    assert_eq!(
        steps.fold(history.position().to_solved(), |position, step| step
            .made_on(position)),
        *history.position()
    );
}

fn assert_saving_keeps<P: Playable>(history: &History<P>, saved: &Saved) {
    let read = History::restore(saved, history.position().to_solved()).unwrap();
    assert_eq!(
        (read.position(), read.cursor(), read.len()),
        (history.position(), history.cursor(), history.len())
    );
}

/// The Timer before an input.
struct Timing {
    is_running: bool,
    has_just_started: bool,
    solves: usize,
}

impl Timing {
    fn of(player: &Player) -> Self {
        let (is_running, since) = match player.timer().clock().phase() {
            ClockPhase::Running { since, .. } => (true, since),
            _ => (false, player.now()),
        };
        let solves = player.logbook().in_use(Kind::Real).solves;
        Self {
            is_running,
            has_just_started: player.now() < since + Duration::from_millis(500),
            solves,
        }
    }

    /// A running clock stops with a new solve, unless Esc or typing abandoned it. Gives 1 if it stopped so.
    fn assert_no_solve_is_lost(&self, player: &Player) -> usize {
        let after = Self::of(player);
        let is_abandoned = player.has_pressed_esc
            || self.has_just_started && player.said() == ABANDONED.to_string();
        let has_stopped = self.is_running && !after.is_running && !is_abandoned;
        assert!(
            !has_stopped || after.solves > self.solves,
            "a solve was lost"
        );
        has_stopped.into()
    }
}

#[test]
fn random_inputs_keep_the_state_coherent_and_the_history_true() {
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    let named: Vec<Key> = Key::all_named()
        .filter(|key| !matches!(key, Key::Function(_) | Key::Ctrl('d'..='t')))
        .collect();
    let symbols: Vec<char> = "udlrfbmesxyzUDLRFBM'''22wwgo0htcv:?+-iajknp./19   가к\u{301}😀"
        .chars()
        .collect();
    let facelets = cube_after("x R U").facelets();
    let pastes = [
        "R U R'",
        "[R, U]3 // é\nF",
        "(",
        "\x1b[2J\0",
        "",
        "invert",
        "12.34",
        "(1,0) / (2,0) /",
        "https://alg.cubing.net/?setup=R_U&alg=U-_R-%2F%2F%ED%92%80",
        "풀이: https://alg.cubing.net/?alg=R_K",
        "é https://alpha.twizzle.net/edit/?puzzle=4x4x4&alg=Rw+r+%EA%B0",
        "Ｒ’ U² // 첫 번째\n큐브",
        &facelets,
        &"W".repeat(54),
    ];
    let commands = [
        "invert",
        "mirror",
        "simplify",
        "branch",
        "clear",
        "copy-link",
        "basics",
        "letters",
        "size 2",
        "size 3",
        "size 3",
        "size 5",
        "size 3",
        "pyraminx",
        "megaminx",
        "square-1",
        "clock",
    ];

    let (mut stops, mut checked) = (0, [0; 2]);
    for run in 0..20 {
        let mut player = Player::with(|it| {
            it.color_depth =
                Some([Depth::True, Depth::Indexed, Depth::Sixteen, Depth::None][run % 4]);
            it.keys = if run % 3 == 2 {
                KeyMapName::Cstimer
            } else {
                KeyMapName::Letters
            };
            it.ascii = run % 5 == 4;
        });
        let (mut size, mut targets) = ((80, 24), Targets::default());
        let mut saved = BTreeMap::<PuzzleName, Saved>::new();
        for turn in 0..2500 {
            let mut place = || (rng.random_range(0..=size.0), rng.random_range(0..=size.1));
            let (from, to) = (place(), place());
            // Chance alone seldom gets a clock running.
            if turn % 100 == 99 {
                player
                    .answer()
                    .press("esc esc")
                    .send(Input::Action(AppAction::ShowTab(Tab::Timer).into()));
                player
                    .wait(3000)
                    .press("space")
                    .send(Input::Release(Key::SPACE))
                    .wait(3000);
            } else if turn % 100 == 15 {
                player.send(Input::Action(
                    AppAction::ShowTab(*Tab::VARIANTS.choose(&mut rng).unwrap()).into(),
                ));
            }
            player.has_pressed_esc = false;
            let before = Timing::of(&player);
            match rng.random_range(0..100) {
                0..45 => _ = player.send(Input::Key(Key::Char(*symbols.choose(&mut rng).unwrap()))),
                45..47 => {
                    _ = player.send(Input::AfterEscape(Key::Char(
                        *symbols.choose(&mut rng).unwrap(),
                    )))
                }
                47 => _ = player.send(Input::AfterEscape(*named.choose(&mut rng).unwrap())),
                48 => _ = player.send(Input::OtherKey),
                49..72 => _ = player.send(Input::Key(*named.choose(&mut rng).unwrap())),
                72..74 => _ = player.send(Input::Release(Key::SPACE)),
                74..77 => _ = player.paste(pastes.choose(&mut rng).unwrap()),
                77 => _ = player.command(commands.choose(&mut rng).unwrap()),
                78..86 => drag(&mut player, &targets, from, to),
                86..93 => _ = player.wait(rng.random_range(0..12_u64).pow(3)),
                93..95 => size = (rng.random_range(0..130), rng.random_range(0..45)),
                _ => targets = render(&player, size.0, size.1).1,
            }
            stops += before.assert_no_solve_is_lost(&player);
            match rng.random_range(0..20) {
                0 => _ = player.stall(),
                1..5 => _ = player.answer(),
                _ => {}
            }
            for (count, was_checked) in checked.iter_mut().zip(player.assert_coherent()) {
                *count += usize::from(was_checked);
            }
            assert_history_reproduces(player.history());
            assert_history_reproduces(player.flat().game().history());
            if turn % 50 == 0 {
                for (puzzle, changes) in player.take_changes().unwrap().histories {
                    saved.entry(puzzle).or_default().apply(changes);
                }
                assert_saving_keeps(
                    player.history(),
                    &saved[&PuzzleName::Wca(player.cube().state().puzzle())],
                );
                assert_saving_keeps(player.flat().game().history(), &saved[&PuzzleName::Flat]);
            }
        }
    }
    assert!(checked.iter().all(|&count| count > 20), "{checked:?}");
    assert!(stops > 100, "the clock was stopped only {stops} times");
}
