//! A drill, and an algorithm being played.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::app::Tone;
use crate::app::train::{Bench, Demo, Drilling};
use crate::method::case_hold;
use crate::notation;
use crate::timing::format_ms;
use crate::ui::chrome::history;
use crate::ui::cube::stage;
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::{clock, scramble, words};
use crate::ui::picture::Picture;

pub fn draw_demo(screen: &mut Screen, mut area: Rect, demo: &Demo) {
    let case = demo.case();
    let caption = Rect {
        y: area.bottom(),
        height: 1,
        ..area
    };
    history::draw(screen, area.take_bottom(2), demo.game());
    let name = words::shortened(&case.name, 20).bold();
    screen.put(
        caption,
        Line::from(vec![
            name,
            "  ".into(),
            words::shortened(&case.algorithm, caption.width).into(),
        ]),
    );
    stage::draw(
        screen,
        area,
        &Picture::of_moving(demo.game(), case_hold(), screen.context),
    );
}

pub fn draw(screen: &mut Screen, mut area: Rect, drilling: &Drilling) {
    match drilling.bench() {
        Bench::Hands(clock) if clock.is_busy() => {
            clock::draw(
                screen,
                area.middle(area.width, area.height / 2 + 6),
                clock,
                "",
                None,
            );
        }
        Bench::Hands(clock) => {
            area.take_top(u16::from(area.height > 16));
            let moves = drilling.round().map(|it| notation::write(&it.scramble));
            scramble::draw(screen, &mut area, moves.as_deref().unwrap_or(" "), 3);
            screen.centre(
                area.take_top(1),
                "From solved, with yellow up and green in front".dim(),
            );
            let mut below = area.take_bottom(5);
            draw_answer(screen, below.take_top(2), drilling);
            draw_last(screen, below, drilling);
            let time = format_ms(drilling.last().map_or(0, |(_, drill)| drill.ms));
            clock::draw(screen, area.middle(area.width, 16), clock, &time, None);
        }
        Bench::Screen(on_screen) => {
            let answer = Rect {
                y: area.bottom(),
                height: 1,
                ..area
            };
            draw_last(screen, area.take_bottom(2), drilling);
            draw_answer(screen, answer, drilling);
            stage::draw(
                screen,
                area,
                &Picture::of_moving(&on_screen.game, case_hold(), screen.context),
            );
        }
    }
}

fn draw_answer(screen: &mut Screen, mut area: Rect, drilling: &Drilling) {
    if let Some(round) = drilling.round().filter(|it| it.is_revealed) {
        screen.paragraph(
            &mut area,
            &format!("{}: {}", round.name, round.answer),
            screen.theme.accent(),
        );
    } else if let Some(round) = drilling.round() {
        screen.centre(area, round.task().bold());
    }
}

/// The round before, whose case can now be told.
fn draw_last(screen: &mut Screen, mut area: Rect, drilling: &Drilling) {
    let Some((round, drill)) = drilling.last() else {
        screen.rule(area.take_top(1), "Drill".dim(), "");
        let text = match drilling.bench() {
            Bench::Hands(_) => "Scramble your cube, then start the clock",
            Bench::Screen(_) => "The clock runs from when the case appears",
        };
        return screen.paragraph(&mut area, text, Style::new().dim());
    };
    let result = match drill.is_failed {
        true => Span::styled("missed", screen.theme.tone(Tone::Bad)),
        false => Span::styled(
            format!("{} s", format_ms(drill.ms)),
            screen.theme.tone(Tone::Good),
        ),
    };
    let split = |look: u32| {
        format!(
            "recognition {}  execution {}",
            format_ms(look),
            format_ms(drill.ms.saturating_sub(look))
        )
    };
    let title = Line::from(vec![
        "Last: ".dim(),
        words::shortened(&round.name, 20).bold(),
        "  ".into(),
        result,
    ]);
    let note = drill.recognition_ms.map(split).filter(|_| area.width >= 70);
    screen.rule(area.take_top(1), title, &note.unwrap_or_default());
    let text = match &round.case {
        Some(_) => round.answer.clone(),
        None => format!("A shortest cross was {}", round.answer),
    };
    screen.paragraph(&mut area, &text, Style::new().dim());
}
