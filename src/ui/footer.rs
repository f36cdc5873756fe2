//! The bottom row: the keys that matter now, as the key map has them.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::screen::Screen;
use super::words;
use crate::app::keys::{Key, Named};
use crate::app::{
    Action, App, Game, Lesson, Mode, Overlay, Phase, Playable, Purpose, Standing, Step, Tab,
};
use crate::puzzle::{Amount, Color, Face, Move};

struct Item {
    keys: String,
    label: &'static str,
    click: Option<Action>,
}

pub fn draw(screen: &mut Screen, mut area: Rect) {
    let (app, accent) = (screen.app, screen.theme.accent());
    let line = |item: &Item, gap: &'static str| {
        Line::from(vec![
            Span::styled(item.keys.clone(), accent),
            format!(" {}", item.label).dim(),
            gap.into(),
        ])
    };
    let mut items = items(app);
    let mut kept = match app.overlay {
        None if !app.timer.stopwatch.is_busy() => {
            list(app, &[(Action::Help, "help"), (Action::Quit, "quit")])
        }
        _ => Vec::new(),
    };
    let width = |items: &[Item]| {
        items
            .iter()
            .map(|it| words::columns(&line(it, "  ")))
            .sum::<u16>()
    };
    while !items.is_empty() && width(&items) + width(&kept) > area.width + 2 {
        items.pop();
    }
    items.append(&mut kept);
    for item in items {
        screen.append(&mut area, line(&item, "  "), item.click);
    }
}

/// The most useful first, since the last ones give way in a narrow window.
fn items(app: &App) -> Vec<Item> {
    use Action as A;
    let fixed = |keys: &str, label, click| Item {
        keys: keys.to_owned(),
        label,
        click,
    };
    let up_down = || together(app, &[A::Cursor(Step::Up), A::Cursor(Step::Down)]);
    let led_by = |keys: String, label, rest: &[(Action, &'static str)]| {
        [fixed(&keys, label, None)]
            .into_iter()
            .chain(list(app, rest))
            .collect()
    };
    match (&app.overlay, app.tab, &app.mode) {
        (Some(Overlay::Line(line)), ..) => {
            let mut items = vec![
                fixed("Enter", "accept", Some(A::Accept)),
                fixed("Esc", "cancel", Some(A::Cancel)),
            ];
            if line.purpose == Purpose::Command {
                items.extend([fixed("Tab", "complete", None), fixed("Up", "recall", None)]);
            }
            items
        }
        (Some(Overlay::Help { .. }), ..) => led_by(
            up_down(),
            "scroll",
            &[(A::Cancel, "close"), (A::Quit, "quit")],
        ),
        (Some(Overlay::ConfirmClear), ..) => {
            list(app, &[(A::Accept, "clear it"), (A::Cancel, "keep it")])
        }
        (Some(Overlay::Copied(_)), ..) => list(app, &[(A::Cancel, "close")]),
        (Some(Overlay::Sessions { .. }), ..) => led_by(
            up_down(),
            "choose",
            &[
                (A::Accept, "open"),
                (A::Cancel, "close"),
                (A::NewSession, "add"),
                (A::RenameSession, "rename"),
            ],
        ),
        (Some(Overlay::Solve(key)), ..) => {
            let mut actions = vec![
                (A::Cancel, "close"),
                (A::PlusTwo, "+2"),
                (A::Dnf, "DNF"),
                (A::Comment, "comment"),
                (A::Delete, "delete"),
            ];
            if app
                .logbook
                .solve(*key)
                .is_some_and(|solve| !solve.log.is_empty())
            {
                actions.insert(1, (A::Replay, "replay"));
            }
            list(app, &actions)
        }
        (None, Tab::Timer, _) => timer_items(app),
        (None, Tab::Flat, _) => play_items(
            app,
            &app.flat,
            &[Face::U, Face::R, Face::L, Face::B],
            &[(A::View, "distance")],
        ),
        (None, Tab::Cube, Mode::Play) => play_items(
            app,
            &app.cube,
            &[Face::U, Face::D, Face::L, Face::R, Face::F, Face::B],
            &[
                (A::Tutor, "tutor"),
                (A::Colors, "real cube"),
                (A::View, "view"),
            ],
        ),
        (None, Tab::Cube, Mode::Paint) => led_by(
            together(app, &Color::OF_CUBE.map(A::Paint)),
            "paint",
            &[
                (
                    A::Accept,
                    if app.painter.fault.is_some() {
                        "next marked sticker"
                    } else {
                        "accept"
                    },
                ),
                (A::Undo, "undo"),
                (A::Cancel, "leave"),
                (A::Erase, "erase"),
                (A::EraseAll, "start over"),
            ],
        ),
        (None, Tab::Cube, Mode::Basics(_)) => list(
            app,
            &[
                (A::Solve, "next"),
                (A::Tutor, "lesson"),
                (A::Back, "back"),
                (A::Play, "again"),
                (A::Cancel, "leave"),
            ],
        ),
        (None, Tab::Cube, Mode::Lesson(lesson)) => lesson_items(app, lesson),
    }
}

fn play_items<P: Playable>(
    app: &App,
    game: &Game<P>,
    faces: &[Face],
    own: &[(Action, &'static str)],
) -> Vec<Item> {
    use Action as A;
    let turns = |amount: Amount| {
        together(
            app,
            &faces
                .iter()
                .map(|&face| A::Turn(Move::face(face, amount)))
                .collect::<Vec<_>>(),
        )
    };
    let clockwise = turns(Amount::Clockwise);
    let has_shift = turns(Amount::Anticlockwise) == clockwise.to_uppercase();
    let history = &game.history;

    let mut actions = Vec::new();
    if game.playback.is_some() {
        actions.extend([
            (A::Play, "pause"),
            (A::Faster, "faster"),
            (A::Slower, "slower"),
            (A::End, "skip"),
        ]);
    } else if history.cursor() < history.len() {
        actions.extend([(A::Play, "play"), (A::Forward, "step")]);
    }
    actions.push((A::Undo, "undo"));
    if app.tab == Tab::Cube
        && app
            .attempt
            .as_ref()
            .is_some_and(|it| it.started_at.is_some())
    {
        actions.push((A::Cancel, "abandon"));
    }
    if !game.position().is_solved() {
        actions.extend([(A::Hint, "hint"), (A::Solve, "solve")]);
    }
    actions.push((A::Scramble, "scramble"));
    let mut items = vec![Item {
        keys: clockwise,
        label: "turn",
        click: None,
    }];
    items.extend(list(app, &actions));
    if has_shift {
        let reverse = Item {
            keys: "Shift".to_owned(),
            label: "reverse",
            click: None,
        };
        items.insert(
            if game.position().is_solved() {
                1
            } else {
                items.len()
            },
            reverse,
        );
    }
    items.extend(list(app, own));
    items.extend(list(
        app,
        &[
            (A::Command, "algorithm"),
            (A::Reset, "reset"),
            (A::NextTab, "next tab"),
        ],
    ));
    items
}

fn lesson_items(app: &App, lesson: &Lesson) -> Vec<Item> {
    use Action as A;
    let actions: &[_] = match lesson.plan.standing() {
        _ if lesson.progress().is_none() => &[
            (A::Scramble, "scramble"),
            (A::Colors, "real cube"),
            (A::Cancel, "leave"),
        ],
        _ if app.cube.playback.is_some() => &[
            (A::Play, "pause"),
            (A::Solve, "skip"),
            (A::Slower, "slower"),
            (A::Faster, "faster"),
        ],
        Standing::Astray => &[
            (A::Undo, "undo"),
            (A::Solve, "plan afresh"),
            (A::Cancel, "leave"),
        ],
        _ if app.hides_moves => &[
            (A::Hint, "show the moves"),
            (A::Solve, "play step"),
            (A::Cancel, "leave"),
            (A::HideMoves, "stop hiding"),
        ],
        _ => &[
            (A::Solve, "play step"),
            (A::Undo, "undo"),
            (A::Cancel, "leave"),
            (A::HideMoves, "hide moves"),
            (A::Basics, "notation"),
        ],
    };
    list(app, actions)
}

fn timer_items(app: &App) -> Vec<Item> {
    use Action as A;
    if app.timer.stopwatch.is_busy() {
        let is_running = matches!(app.timer.stopwatch.phase, Phase::Running { .. });
        return list(
            app,
            &[
                (A::Timer, if is_running { "stop" } else { "start" }),
                (A::Cancel, "abandon"),
            ],
        );
    }
    let mut actions = vec![(
        A::Timer,
        if app.settings.inspection {
            "inspect"
        } else {
            "start"
        },
    )];
    if app.selected_solve().is_some() {
        actions.extend([(A::PlusTwo, "+2"), (A::Dnf, "DNF"), (A::Accept, "open")]);
    }
    actions.extend([
        (A::Sessions, "sessions"),
        (A::Inspection, "inspection"),
        (A::SkipScramble, "next scramble"),
    ]);
    if app.selected_solve().is_some() {
        actions.extend([(A::Delete, "delete"), (A::Comment, "comment")]);
    }
    list(app, &actions)
}

fn list(app: &App, actions: &[(Action, &'static str)]) -> Vec<Item> {
    let item = |&(action, label)| Item {
        keys: together(app, &[action]),
        label,
        click: Some(action),
    };
    actions.iter().map(item).collect()
}

/// The first key of each action, run together where each is one character.
fn together(app: &App, actions: &[Action]) -> String {
    let label = |&action: &Action| match app.keys.key(action) {
        Some(Key::Named(Named::Backspace)) => "Bksp".to_owned(),
        Some(Key::Named(named))
            if !app.settings.ascii
                && let Some(arrow) = arrow(named) =>
        {
            arrow.to_owned()
        }
        _ => app.keys.label(action),
    };
    let labels: Vec<String> = actions.iter().map(label).collect();
    labels.join(if labels.iter().all(|it| it.chars().count() == 1) {
        ""
    } else {
        "/"
    })
}

const fn arrow(key: Named) -> Option<&'static str> {
    match key {
        Named::Left => Some("←"),
        Named::Right => Some("→"),
        Named::Up => Some("↑"),
        Named::Down => Some("↓"),
        _ => None,
    }
}
