//! A drill, and an algorithm being played.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::app::Tone;
use crate::app::game::Game;
use crate::app::train::{Demo, DrillMode, Drilling, Subject};
use crate::language::tr;
use crate::method::case_hold;
use crate::notation;
use crate::puzzle::{AnyPuzzle, Face, Hold};
use crate::timing::{Drill, format_ms};
use crate::ui::chrome::history;
use crate::ui::cube::views;
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words::{self, SPAN};
use crate::ui::draw::{clock, scramble};
use crate::ui::picture::Picture;

pub fn draw_demo(screen: &mut Screen, area: Rect, demo: &Demo) {
    let [picture, strip] = history::split(area);
    let name = words::shortened(&demo.case().name, 20).bold();
    let algorithm = words::shortened(&demo.case().algorithm, area.width);
    screen.put(area.row_below(), name + format!("  {algorithm}").into());
    history::draw(screen, strip, demo.game());
    draw_cube(screen, picture, demo.game(), case_hold());
}

pub fn draw(screen: &mut Screen, mut area: Rect, drilling: &Drilling) {
    let hold = drilling.hold();
    match drilling.mode() {
        DrillMode::Real(clock) if clock.is_busy() => {
            draw_answer(screen, area.row_below(), drilling);
            clock::draw(
                screen,
                area.middle(area.width, area.height / 2 + 6),
                clock,
                "",
                None,
            );
        }
        DrillMode::Real(clock) => {
            area.take_top(u16::from(area.height > 16));
            draw_scramble(screen, &mut area, drilling);
            let [middle, answer, last] =
                Layout::vertical([Fill(1), Length(2), Length(3)]).areas(area);
            draw_answer(screen, answer, drilling);
            draw_last(screen, last, drilling);
            // The clock ran from the first turn, and so shows the execution.
            let drill = drilling.last().map(|(_, drill)| drill);
            let time = format_ms(drill.map_or(0, execution_ms));
            clock::draw(
                screen,
                middle.middle(area.width, 16),
                clock,
                &time,
                drill.and_then(parts),
            );
        }
        DrillMode::Screen(game, _) => {
            let [picture, last] = Layout::vertical([Fill(1), Length(2)]).areas(area);
            draw_last(screen, last, drilling);
            draw_answer(screen, area.row_below(), drilling);
            draw_cube(screen, picture, game, hold);
        }
    }
}

/// Draws from the top of `area`, and moves that edge past what it drew.
fn draw_scramble(screen: &mut Screen, area: &mut Rect, drilling: &Drilling) {
    if let Some(timer) = drilling.smart_timer() {
        return scramble::draw_guided(screen, area, timer, 3);
    }
    let moves = drilling.round().map(|it| notation::write(&it.scramble));
    scramble::draw(screen, area, moves.as_deref().unwrap_or(" "), 3);
    let [up, front] = [Face::U, Face::F].map(|it| drilling.hold().color(it).label());
    let grip = tr!("From solved, with {up} up and {front} in front", up, front);
    screen.centre(area.take_top(1), grip.dim());
}

fn draw_cube(screen: &mut Screen, area: Rect, game: &Game<AnyPuzzle>, hold: Hold) {
    views::draw(
        screen,
        area,
        &Picture::of_moving(game, hold, screen.context.now.instant),
    );
}

fn draw_answer(screen: &mut Screen, area: Rect, drilling: &Drilling) {
    match drilling.round() {
        Some(round) if round.is_revealed => {
            screen.paragraph(
                area,
                &format!("{}: {}", round.label(), round.answer),
                screen.theme.accent(),
            );
        }
        Some(round) => _ = screen.centre(area, round.instruction().bold()),
        None => {}
    }
}

/// The round before, whose case can now be named.
fn draw_last(screen: &mut Screen, mut area: Rect, drilling: &Drilling) {
    let rule = area.take_top(1);
    let Some((round, drill)) = drilling.last() else {
        screen.rule(rule, tr!("Drill").dim(), "");
        let text = match drilling.mode() {
            _ if drilling.smart_timer().is_some() => {
                tr!(
                    "Your first turn starts the clock, and the time before it counts as recognition"
                )
            }
            DrillMode::Real(_) => tr!("Scramble your cube, then start the clock"),
            DrillMode::Screen(..) => tr!("The clock runs from when the case appears"),
        };
        screen.paragraph(area, &text, Style::new().dim());
        return;
    };
    let (result, tone) = match drill.is_failed {
        true => (tr!("missed"), Tone::Bad),
        false if drill.recognition_ms.is_some() => (
            tr!("{time} s in all", time = format_ms(drill.ms)),
            Tone::Good,
        ),
        false => (tr!("{time} s", time = format_ms(drill.ms)), Tone::Good),
    };
    let name = words::shortened(&round.label(), 20).bold();
    let title = words::with_span(&tr!("Last: {case}", case = SPAN), Style::new().dim(), name);
    let title = title + Span::raw("  ") + Span::styled(result, screen.theme.tone(tone));
    let is_on_screen = matches!(drilling.mode(), DrillMode::Screen(..));
    let note = parts(drill).filter(|_| is_on_screen && area.width >= 70);
    screen.rule(rule, title, &note.unwrap_or_default());
    let text = match round.subject {
        Subject::Case(_) => round.answer.clone(),
        Subject::Cross(_) => tr!("A shortest solution was {moves}", moves = round.answer),
    };
    screen.paragraph(area, &text, Style::new().dim());
}

fn execution_ms(drill: &Drill) -> u32 {
    drill.ms.saturating_sub(drill.recognition_ms.unwrap_or(0))
}

fn parts(drill: &Drill) -> Option<String> {
    let [recognition, execution] = [drill.recognition_ms?, execution_ms(drill)].map(format_ms);
    Some(tr!(
        "recognition {recognition}  execution {execution}",
        recognition,
        execution
    ))
}
