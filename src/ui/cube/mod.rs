//! The Cube tab.

mod moves;
pub mod net;
mod paint;
mod review;
pub mod solid;
pub mod stage;
mod stages;
mod tutor;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::chrome::{header, history};
use super::draw::clock::{countdown, tenths};
use super::draw::digits;
use super::draw::screen::{Screen, Slices};
use super::picture::Picture;
use crate::app::Context;
use crate::app::cube::{Activity, Attempt};
use crate::history::JumpKind;
use crate::puzzle::Size;
use crate::text::counted;
use crate::timing::{count_turns, whole_ms};

pub fn draw(screen: &mut Screen, mut area: Rect) {
    let tab = screen.app.cube();
    match tab.activity() {
        Activity::Review(reviewing) => review::draw(screen, area, reviewing),
        Activity::Paint { .. } => paint::draw(screen, area),
        &Activity::Stages { selected, .. } => stages::draw(screen, area, selected),
        Activity::Basics(basics) => tutor::draw_basics(screen, area, basics),
        Activity::Lesson(lesson) => tutor::draw_lesson(screen, area, lesson),
        _ => {
            let strip = area.take_bottom(2);
            match tab.activity() {
                Activity::Timed(attempt) if tab.is_race(screen.context) => {
                    draw_race_clock(screen, strip, attempt)
                }
                _ => history::draw(screen, strip, tab.game()),
            }
            stage::draw(screen, area, &Picture::of_game(tab.game(), screen.app));
        }
    }
}

/// A racer's clock stands just below the cube, in place of the history and the row for messages.
fn draw_race_clock(screen: &mut Screen, strip: Rect, attempt: &Attempt) {
    let is_free = strip.bottom() + 1 < screen.buffer.area.bottom();
    let area = Rect {
        height: strip.height + u16::from(is_free),
        ..strip
    };
    let elapsed = attempt
        .started_at()
        .map(|start| screen.context.now.instant - start);
    let time = match elapsed {
        None if screen.context.settings.inspection_penalties => {
            countdown(screen.context.now.instant - attempt.scrambled_at())
        }
        _ => tenths(elapsed.map_or(0, whole_ms)),
    };
    digits::draw(
        screen,
        area,
        &time,
        screen.theme.accent().fg.unwrap_or_default(),
    );
}

pub fn facts(screen: &Screen) -> Vec<Span<'static>> {
    let (context, game) = (screen.context, screen.app.cube().game());
    let accent = screen.theme.accent();
    let (clock, turns) = match screen.app.cube().activity() {
        Activity::Paint { lesson: Some(_) } => return vec!["Correct the colours".bold()],
        Activity::Paint { .. } => return vec!["Enter your cube".bold()],
        Activity::Review(reviewing) => {
            let mut facts = vec!["Review".bold()];
            if let Some((review, _)) = reviewing.findings()
                && let Some(method) = review.method
            {
                let hold = screen.app.cube().hold();
                facts.push(counted(review.steps.iter().map(|it| it.turns).sum(), "turn").into());
                facts.extend(
                    review
                        .base
                        .map(|base| format!("{method} on {}", hold.color(base)).dim()),
                );
            }
            return facts;
        }
        Activity::Basics(_) | Activity::Stages { .. } => return vec!["Tutor".bold()],
        Activity::Lesson(lesson) => {
            let step =
                |index: usize| format!("step {} of {}", index + 1, lesson.step_count()).dim();
            let step = lesson.progress().map(|it| step(it.index));
            return ["Tutor".bold()].into_iter().chain(step).collect();
        }
        Activity::Timed(attempt) => (
            Some(Span::styled(reading(attempt, context), accent)),
            Some(attempt.turns()),
        ),
        &Activity::Finished(key) if let Some(solve) = context.logbook.solve(key) => {
            let mark = if context.logbook.is_unsaved(key) {
                "*"
            } else {
                ""
            };
            let turns = solve.sized_replay().map(|it| count_turns(&it.log));
            (
                Some(
                    format!(
                        "{}{mark}",
                        context.logbook.precision().result(solve.ms, solve.penalty)
                    )
                    .bold(),
                ),
                turns,
            )
        }
        Activity::Replay { start, .. } => {
            let time = tenths(whole_ms(
                context.now.instant.saturating_duration_since(*start),
            ));
            (Some(Span::styled(time, accent)), None)
        }
        Activity::Free(_) | Activity::Finished(_) => (None, None),
    };
    let is_scramble = game.history().anchor().kind == JumpKind::Scramble;
    let untimed = (is_scramble && clock.is_none()).then(|| "not timed".dim());
    let standing = header::standing(screen, game, turns);
    let size = Some(screen.app.cube().size()).filter(|&it| it != Size::THREE);
    let size = size.map(|it| it.to_string().bold());
    clock
        .into_iter()
        .chain(size)
        .chain(standing)
        .chain(untimed)
        .collect()
}

fn reading(attempt: &Attempt, context: &Context) -> String {
    let now = context.now.instant;
    match attempt.started_at().map(|start| now - start) {
        Some(time) if Attempt::shows_tenths(&context.settings) => tenths(whole_ms(time)),
        Some(time) => format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60),
        None if context.settings.inspection_penalties => {
            format!("start within {}", countdown(now - attempt.scrambled_at()))
        }
        None => "a turn starts the clock".to_owned(),
    }
}
