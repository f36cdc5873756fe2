//! The tutor's screens: a page on notation, and a step of the lesson.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::moves::{draw_moves, draw_step_moves};
use super::stage;
use crate::app::cube::{Basics, Lesson, Progress};
use crate::app::game::Standing;
use crate::app::{Action, Tone};
use crate::ui::picture::{Mark, Picture};

use crate::notation;
use crate::puzzle::{Move, SizedMove};
use crate::tutor::{Stage, grip_in_words, move_in_words, notation_pages};

use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::words;

/// With a column to spare.
const SMALLEST_NET: Size = Size::new(31, 11);

/// Text is hard to read in longer lines.
const WIDEST_TEXT: u16 = 110;

pub fn draw_basics(screen: &mut Screen, mut area: Rect, basics: &Basics) {
    screen.centre(
        area.take_top(1),
        "This cube is only for practice: yours stays as it is".dim(),
    );
    let mut card = take_card(&mut area, &basics.page.text);
    let note = format!("{}/{}", basics.index + 1, notation_pages().len());
    screen.rule(card.take_top(1), "Before you start".bold(), &note);
    let history = basics.demo().history();
    let moves: Vec<Move> = (history.len().saturating_sub(200)..=history.len())
        .filter_map(|at| history.step(at)?.as_move()?.as_move())
        .collect();
    let shown = (history.cursor() + moves.len()).checked_sub(history.len() + 1);
    let look = |index: usize| match shown {
        Some(shown) if index == shown => Style::new().bold().reversed(),
        Some(shown) if index < shown => Style::new(),
        _ => Style::new().dim(),
    };
    draw_moves(
        screen,
        card.take_bottom(2),
        &moves,
        &[],
        shown.unwrap_or(0),
        |index| (look(index), false),
    );
    screen.paragraph(&mut card, &basics.page.text, Style::new());
    stage::draw(screen, area, &Picture::of_game(basics.demo(), screen.app));
}

pub fn draw_lesson(screen: &mut Screen, mut area: Rect, lesson: &Lesson) {
    let (tab, whole) = (screen.app.cube(), area);
    let mut picture = Picture::of_moving(tab.game(), tab.hold(), screen.context);
    let Some(progress) = lesson.progress() else {
        draw_ending(screen, &mut area, lesson);
        return stage::draw(screen, area, &picture);
    };
    let (step, standing) = (progress.step, lesson.plan().standing());
    let is_hidden = tab.hides_moves() && !lesson.is_revealed();
    let finished = lesson.finished_stage();
    let (title, text) = match finished {
        Some(stage) => (
            format!("{} done: yours should look like this", stage.name()),
            checkpoint(screen, lesson, step.stage),
        ),
        None if is_hidden => (step.title.clone(), step.stage.goal().to_owned()),
        None => (step.title.clone(), step.text.clone()),
    };

    let is_roomy = area.height >= 27;
    let top = area.take_top(u16::from(area.height > 13));
    let mut card = take_card(&mut area, &text);
    draw_grip(screen, top.middle(WIDEST_TEXT, 1), finished.is_none());
    draw_title(
        screen,
        card.take_top(1),
        title,
        finished.unwrap_or(step.stage),
    );
    if is_roomy {
        let mut rows = area.take_bottom(3).middle(card.width, 3);
        draw_stages(screen, rows.take_top(1), step.stage);
        screen.put(rows, step.stage.goal().dim());
    }
    if finished.is_none() {
        draw_step_moves(screen, card.take_bottom(2), &progress, standing, is_hidden);
        let across = if card.x > area.x + area.width / 2 {
            whole
        } else {
            card
        };
        draw_advice(
            screen,
            Rect {
                y: whole.bottom(),
                height: 1,
                ..across
            },
            lesson,
            &progress,
            is_hidden,
        );
    }
    screen.paragraph(&mut card, &text, Style::new());

    if standing != Standing::Astray && finished.is_none() {
        let pending = tab.game().last_move().and_then(SizedMove::as_move);
        let [piece, destination] =
            lesson.marked(pending.filter(|_| standing != Standing::Following));
        picture.mark(&piece, Mark::Piece);
        picture.mark(&destination, Mark::Destination);
        picture.hint = lesson
            .plan()
            .next()
            .filter(|_| standing == Standing::Following && !is_hidden);
    }
    stage::draw(screen, area, &picture);
}

/// The standing line: how to hold the cube, and what the picture shows.
fn draw_grip(screen: &mut Screen, row: Rect, has_marks: bool) {
    let tab = screen.app.cube();
    let grip = tab
        .game()
        .position()
        .as_cube()
        .map(|cube| grip_in_words(&cube, tab.hold()));
    let mut line = Line::from(vec!["Hold ".dim(), grip.unwrap_or_default().bold()]);
    if tab.camera().viewpoint().pitch < 0 && screen.context.can_draw_solid() {
        line.push_span(Span::styled("  seen from below", screen.theme.accent()));
    }
    let room = row.width.saturating_sub(screen.put(row, line).width);
    let legend = Line::from(vec![
        screen.theme.legend(Mark::Piece),
        " piece  ".dim(),
        screen.theme.legend(Mark::Destination),
        " its place".dim(),
    ]);
    if has_marks && words::columns(&legend) < room {
        screen.put_right(row, legend);
    }
}

fn checkpoint(screen: &Screen, lesson: &Lesson, next: Stage) -> String {
    let [onward, differs] = screen.context.labels([Action::Forward, Action::Colors]);
    format!(
        "If your cube matches, press {onward}. If it does not, press {differs} and correct the colours. {}Next is {}. {}",
        skipped(lesson),
        next.name(),
        next.goal()
    )
}

/// A sentence that names the stages that need no moves, or nothing.
fn skipped(lesson: &Lesson) -> String {
    match Vec::from_iter(lesson.skipped().iter().map(|it| it.name())).join(", ") {
        names if names.is_empty() => names,
        names => format!("Already done, so skipped: {names}. "),
    }
}

/// Takes the rows for a rule, the text and the moves. Short texts get as many as long ones, so
/// that the cube keeps its size from step to step. In a low window, the card goes beside the cube.
fn take_card(area: &mut Rect, text: &str) -> Rect {
    let width = area.width.min(WIDEST_TEXT);
    let rows = (words::wrap(text, width).len() as u16).max(if width < 90 { 4 } else { 3 }) + 3;
    if area.height < rows + SMALLEST_NET.height && area.width >= SMALLEST_NET.width + 28 {
        return area.take_right(area.width - SMALLEST_NET.width);
    }
    let gap = u16::from(area.height >= 27);
    let card = area.take_bottom(rows + gap);
    card.middle(width, card.height)
}

fn draw_title(screen: &mut Screen, row: Rect, title: String, stage: Stage) {
    let dots: String = stage
        .course()
        .stages()
        .map(|it| if it <= stage { '●' } else { '○' })
        .into_iter()
        .collect();
    let note = match usize::from(row.width).saturating_sub(title.len()) {
        34.. => format!(
            "{} {dots} {}/{}",
            stage.name(),
            stage.number(),
            Stage::ALL.len()
        ),
        _ => format!("{}/{}", stage.number(), Stage::ALL.len()),
    };
    screen.rule(row, title.bold(), &note);
}

fn draw_stages(screen: &mut Screen, mut row: Rect, current: Stage) {
    let is_wide = row.width >= 106;
    for stage in current
        .course()
        .stages()
        .into_iter()
        .filter(|&it| is_wide || it == current)
    {
        let name = match stage {
            _ if stage < current => Span::styled(
                format!("✓ {}", stage.name()),
                screen.theme.tone(Tone::Good).not_bold(),
            ),
            _ if stage == current => format!(" {} ", stage.name()).bold().reversed(),
            _ => stage.name().dim(),
        };
        screen.append(&mut row, Line::from(vec![name, "  ".into()]), None);
    }
}

/// What to do about a wrong or unfinished move, or else what the marks and the moves are.
fn draw_advice(
    screen: &mut Screen,
    row: Rect,
    lesson: &Lesson,
    progress: &Progress,
    is_hidden: bool,
) {
    let (app, theme) = (screen.app, screen.theme);
    let Some(wanted) = progress.step.moves().nth(progress.done) else {
        return;
    };
    let advice = match lesson.plan().standing() {
        Standing::Astray => {
            let wanted = if is_hidden {
                "the move".to_owned()
            } else {
                wanted.to_string()
            };
            let [undo, afresh] = screen.context.labels([Action::Undo, Action::Solve]);
            let text = match lesson
                .way_back(app.cube().game())
                .filter(|it| (1..=8).contains(&it.len()))
            {
                Some(moves) => format!(
                    "That was not {wanted}. Undo it on your cube with {}, and here with {undo}",
                    notation::write(&moves)
                ),
                None => {
                    format!("That was not {wanted}: {undo} takes it back, {afresh} plans afresh")
                }
            };
            Line::styled(text, theme.tone(Tone::Bad))
        }
        Standing::Pending(_) if is_hidden => "The right face, so far".dim().into(),
        Standing::Pending(amendment) => Line::from(vec![
            "Now press ".into(),
            Span::styled(
                app.cube().key_to_finish(amendment, app.context()),
                theme.accent(),
            ),
            format!(" to make it {wanted}").into(),
        ]),
        Standing::Following if is_hidden => Line::default(),
        Standing::Following => {
            let cube = app.cube().game().position().as_cube().unwrap_or_default();
            let words = move_in_words(wanted, &cube, app.cube().hold());
            let mut parts = progress
                .step
                .parts
                .iter()
                .flat_map(|part| part.moves.iter().map(move |_| part));
            let aside = match skipped(lesson) {
                skipped
                    if progress.index + progress.done == 0
                        && !skipped.is_empty()
                        && lesson.mark().practised.is_none() =>
                {
                    match lesson.skipped()[..] {
                        [only] => format!("{} is already done", only.name()),
                        ref stages => format!("Stages 1 to {} are already done", stages.len()),
                    }
                }
                _ => parts
                    .nth(progress.done)
                    .map(|it| it.name.clone())
                    .unwrap_or_default(),
            };
            let line = Line::styled(words, theme.accent());
            let room = row.width.saturating_sub(words::columns(&line) + 3);
            if room > 12 {
                screen.put_right(row, words::shortened(aside.trim_end(), room).dim());
            }
            line
        }
    };
    screen.put(row, advice);
}

fn draw_ending(screen: &mut Screen, area: &mut Rect, lesson: &Lesson) {
    let [scramble, colors, stages] =
        screen
            .context
            .labels([Action::Scramble, Action::Colors, Action::Stages]);
    let (title, text) = match lesson.step_count() {
        0 => (
            "Nothing to solve yet",
            format!(
                "This cube is solved. Press {scramble} to scramble it and learn on the screen, or {colors} to enter the colours of a cube in your hands."
            ),
        ),
        _ => (
            "Solved: yours should look like this",
            format!(
                "{}The same seven stages solve any cube. Press {stages} to see them on one card, practise any one of them, and go on to the Timer and the Train tab. If your cube is not solved, {colors} enters its colours.",
                skipped(lesson)
            ),
        ),
    };
    let mut card = take_card(area, &text);
    screen.rule(card.take_top(1), title.bold(), "");
    screen.paragraph(&mut card, &text, Style::new());
}
