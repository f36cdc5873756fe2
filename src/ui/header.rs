//! The top row: the tabs, and how the game stands.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::screen::Screen;
use super::words;
use crate::app::{Action, App, Attempt, Game, Mode, Playable, Tab, Tone};
use crate::history::JumpKind;
use crate::text::counted;
use crate::timing::{INSPECTION, Penalty, count_turns, format_ms, inspection_penalty, whole_ms};

pub fn draw(screen: &mut Screen, mut area: Rect) {
    let app = screen.app;
    if area.width >= 60 {
        screen.append(&mut area, "cubeterm  ".bold(), None);
    }
    for tab in Tab::ALL {
        let title = format!(" {} ", tab.title());
        let title = if tab == app.tab {
            title.bold().reversed()
        } else {
            title.dim()
        };
        screen.append(&mut area, title, Some(Action::ShowTab(tab)));
    }

    let mut facts = facts(screen);
    if app.trouble().is_some() {
        facts.insert(0, Span::styled("not saving", screen.theme.tone(Tone::Bad)));
    }
    let joined = |facts: &[Span<'static>]| -> Line {
        facts
            .iter()
            .flat_map(|fact| ["  ".into(), fact.clone()])
            .collect()
    };
    while facts.len() > 1 && words::columns(&joined(&facts)) > area.width {
        facts.pop();
    }
    screen.put_right(area, joined(&facts));
}

/// The most telling first.
fn facts(screen: &Screen) -> Vec<Span<'static>> {
    let app = screen.app;
    match (app.tab, &app.mode) {
        (Tab::Flat, _) => standing(screen, &app.flat, None).into(),
        (Tab::Cube, Mode::Play) => cube_facts(screen),
        (Tab::Cube, Mode::Paint) => vec!["Enter your cube".bold()],
        (Tab::Cube, Mode::Basics(_)) => vec!["Tutor".bold()],
        (Tab::Cube, Mode::Lesson(lesson)) => {
            let step = lesson
                .progress()
                .map(|it| format!("step {} of {}", it.index + 1, lesson.step_count()));
            ["Tutor".bold()]
                .into_iter()
                .chain(step.map(Stylize::dim))
                .collect()
        }
        (Tab::Timer, _) => {
            let session = app.logbook.shown();
            let solves = counted(session.solves, &format!("{} solve", session.kind.name()));
            let dnfs = Some(app.logbook.table().stats().dnfs()).filter(|&count| count > 0);
            let name = words::shortened(
                &session.name,
                (screen.buffer.area.width / 2).saturating_sub(5).min(40),
            );
            [name.bold(), solves.dim()]
                .into_iter()
                .chain(dnfs.map(|it| counted(it, "DNF").dim()))
                .collect()
        }
    }
}

fn standing<P: Playable>(
    screen: &Screen,
    game: &Game<P>,
    turns: Option<usize>,
) -> [Span<'static>; 2] {
    let state = match game.position().is_solved() {
        true => Span::styled("solved", screen.theme.tone(Tone::Good)),
        false if game.history.is_scrambled_at(game.history.cursor()) => "scrambled".dim(),
        false => "mixed".dim(),
    };
    [
        counted(turns.unwrap_or(game.history.turns()), "move").into(),
        state,
    ]
}

fn cube_facts(screen: &Screen) -> Vec<Span<'static>> {
    let (app, history) = (screen.app, &screen.app.cube.history);
    let (now, accent) = (app.now.instant, screen.theme.accent());
    let result = app
        .result
        .and_then(|key| Some((key, app.logbook.solve(key)?)));
    let replay = app.replay.filter(|_| app.cube.playback.is_some());
    let is_scramble = history.anchor().kind == JumpKind::Scramble;
    let (clock, turns) = match (&app.attempt, result, replay) {
        (Some(attempt), ..) => (
            Some(Span::styled(reading(attempt, app), accent)),
            Some(attempt.turns()),
        ),
        (_, Some((key, solve)), _) => {
            let mark = if app.logbook.is_unsaved(key) { "*" } else { "" };
            let turns = solve.replay().map(|(_, log)| count_turns(&log));
            (Some(format!("{}{mark}", solve.show()).bold()), turns)
        }
        (.., Some((_, start))) => {
            let time = tenths(whole_ms(now.saturating_duration_since(start)));
            (Some(Span::styled(time, accent)), None)
        }
        _ => (None, None),
    };
    let untimed = (is_scramble && clock.is_none()).then(|| "not timed".dim());
    clock
        .into_iter()
        .chain(standing(screen, &app.cube, turns))
        .chain(untimed)
        .collect()
}

fn reading(attempt: &Attempt, app: &App) -> String {
    let now = app.now.instant;
    match attempt.started_at.map(|start| now - start) {
        Some(time) if Attempt::shows_tenths(&app.settings) => tenths(whole_ms(time)),
        Some(time) => format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60),
        None if app.settings.inspection_penalties => {
            format!("inspecting {}", countdown(now - attempt.scrambled_at))
        }
        None => "inspecting".to_owned(),
    }
}

/// A time cut to a tenth of a second.
pub fn tenths(ms: u32) -> String {
    let mut text = format_ms(ms);
    text.pop();
    text
}

/// The seconds of inspection that are left, and then the penalty.
pub fn countdown(inspected: std::time::Duration) -> String {
    match inspection_penalty(inspected) {
        Penalty::None => (INSPECTION.as_secs() - inspected.as_secs()).to_string(),
        Penalty::PlusTwo => "+2".to_owned(),
        Penalty::Dnf => "DNF".to_owned(),
    }
}
