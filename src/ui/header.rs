//! The top row: the tabs, and how the game stands.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::screen::Screen;
use super::words;
use crate::app::{Action, App, Attempt, Game, Mode, Playable, Tab, Tone};
use crate::text::counted;
use crate::timing::{INSPECTION, Penalty, inspection_penalty};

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
    if app.trouble.is_some() {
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
        (Tab::Flat, _) => standing(screen, &app.flat).into(),
        (Tab::Cube, Mode::Play) => clock(screen)
            .into_iter()
            .chain(standing(screen, &app.cube))
            .collect(),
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
            vec![words::shortened(&session.name, 24).bold(), solves.dim()]
        }
    }
}

fn standing<P: Playable>(screen: &Screen, game: &Game<P>) -> [Span<'static>; 2] {
    let state = match game.position().is_solved() {
        true => Span::styled("solved", screen.theme.tone(Tone::Good)),
        false if game.history.is_scrambled_at(game.history.cursor()) => "scrambled".dim(),
        false => "mixed".dim(),
    };
    [counted(game.history.turns(), "move").into(), state]
}

fn clock(screen: &Screen) -> Option<Span<'static>> {
    let app = screen.app;
    let Some(attempt) = &app.attempt else {
        let key = app.result?;
        let mark = if app.logbook.is_unsaved(key) { "*" } else { "" };
        return Some(format!("{}{mark}", app.logbook.solve(key)?.show()).bold());
    };
    Some(Span::styled(reading(attempt, app), screen.theme.accent()))
}

fn reading(attempt: &Attempt, app: &App) -> String {
    let now = app.now.instant;
    match attempt.started_at.map(|start| (now - start).as_secs()) {
        Some(seconds) => format!("{}:{:02}", seconds / 60, seconds % 60),
        None if app.settings.inspection_penalties => {
            format!("inspecting {}", countdown(now - attempt.scrambled_at))
        }
        None => "inspecting".to_owned(),
    }
}

/// The seconds of inspection that are left, and then the penalty.
pub fn countdown(inspected: std::time::Duration) -> String {
    match inspection_penalty(inspected) {
        Penalty::None => (INSPECTION.as_secs() - inspected.as_secs()).to_string(),
        Penalty::PlusTwo => "+2".to_owned(),
        Penalty::Dnf => "DNF".to_owned(),
    }
}
