//! A step of a lesson, a checkpoint between its stages, and its end.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::card::{Card, ROOMY, WIDEST_TEXT};
use super::marked::Highlights;
use super::moves::MoveRow;
use crate::app::action::{CubeAction, LessonAction, TabAction};
use crate::app::cube::CubeState;
use crate::app::cube::tutor::{CurrentStep, Help, Lesson, Practice};
use crate::app::game::PlanStatus;
use crate::app::keys::Scope;
use crate::app::{Action, Tone};
use crate::language::tr;
use crate::notation;
use crate::puzzle::{Position, PuzzleId, PuzzleMove};
use crate::tutor::{Course, Stage, any_move_in_words, grip_by_centres, hold_in_words};
use crate::ui::chrome::status;
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words::{self, SPAN};
use crate::ui::picture::Mark;

pub fn draw(screen: &mut Screen, whole: Rect, lesson: &Lesson, cube: &CubeState) {
    let mut highlights = Highlights {
        shown: lesson.shared_stickers(),
        needs_solid: true,
        ..Highlights::default()
    };
    let (status, help) = (lesson.plan().status(), lesson.help(&cube.tutor));
    let progress = lesson.progress();
    let (stage, (title, text)) = match (lesson.finished_stage(), lesson.stage_on_own(), &progress) {
        (Some(stage), ..) if lesson.passed_stage().is_some() => (stage, pass(screen, lesson)),
        (Some(stage), _, Some(next)) => (
            stage,
            checkpoint(screen, lesson, cube, stage, next.step.stage),
        ),
        (_, Some(stage), _) => (stage, on_own(screen, lesson, stage)),
        (.., Some(next)) if lesson.is_checking_set_up() => {
            (next.step.stage, check_set_up(screen, next.step.stage))
        }
        (.., Some(CurrentStep { step, .. })) => (
            step.stage,
            match help {
                Help::Moves => (step.title.clone(), step.text.clone()),
                Help::Marks => (step.title.clone(), step.stage.goal()),
                Help::Goal => on_own(screen, lesson, step.stage),
            },
        ),
        (.., None) => {
            let (title, text) = ending(screen, lesson);
            let card = Card::fitting(whole, &text);
            screen.rule(card.title, title.bold(), "");
            screen.paragraph(card.text, &text, Style::new());
            return highlights.draw(screen, card.picture, &cube.game, cube.hold, &cube.camera);
        }
    };
    let is_led = lesson.finished_stage().or(lesson.stage_on_own()).is_none()
        && help != Help::Goal
        && !lesson.is_checking_set_up();

    let [top, area] = Layout::vertical([Length((whole.height > 13).into()), Fill(1)]).areas(whole);
    let card = Card::fitting(area, &text);
    let stage_rows = if whole.height >= ROOMY { 3 } else { 0 };
    let [area, stages] = Layout::vertical([Fill(1), Length(stage_rows)]).areas(card.picture);
    let has_marks = is_led
        && progress
            .as_ref()
            .is_some_and(|current| !current.step.piece.is_empty());
    // A corner moves with every turn, so naming it each time would read as an order to change grip.
    let is_start = lesson.plan().done() == 0 || lesson.finished_stage().is_some();
    let grip = match is_start && highlights.shown.is_none() {
        true => Some(hold_in_words(cube.game.position(), cube.hold)),
        false => grip_by_centres(cube.game.position(), cube.hold),
    };
    draw_grip(screen, top.middle(WIDEST_TEXT, 1), cube, grip, has_marks);
    draw_title(screen, card.title, title, stage);
    draw_stages(screen, stages.middle(card.title.width, 3), stage);
    screen.paragraph(card.text, &text, Style::new());
    if lesson.finished_stage().is_some() {
        let built = Course::built(stage, cube.game.position(), cube.hold);
        highlights.marks.push((built, Mark::Touched));
    } else if is_led && status != PlanStatus::Strayed {
        let pending = cube
            .game
            .last_move()
            .filter(|_| status != PlanStatus::Following);
        let marked = lesson.marked(pending).into_iter();
        highlights
            .marks
            .extend(marked.zip([Mark::Piece, Mark::Destination]));
        // Several rotations are made at once, so an arrow for the first would mislead.
        let is_hinted = status == PlanStatus::Following
            && help == Help::Moves
            && lesson.next_moves().len() == 1;
        highlights.hint = lesson.plan().next().filter(|_| is_hinted);
    }
    highlights.draw(screen, area, &cube.game, cube.hold, &cube.camera);
    if let Some(progress) = progress.filter(|_| is_led) {
        let is_hidden = help != Help::Moves;
        draw_moves(screen, card.moves, lesson, &progress, cube, is_hidden);
        let is_beside = card.title.x >= area.right();
        let row = if is_beside { whole } else { card.moves }.row_below();
        draw_advice(screen, row, lesson, &progress, cube, is_hidden);
    }
}

fn pass(screen: &Screen, lesson: &Lesson) -> (String, String) {
    let (again, next) = (
        key(screen, TabAction::Scramble),
        key(screen, LessonAction::NextMove),
    );
    let text = match lesson.mark().practice {
        _ if lesson.awaits_word() => {
            let text = tr!(
                "If yours looks like this too, press {key} to say that you did it.",
                key = key(screen, LessonAction::Continue)
            );
            return (tr!("Yours should look like this"), text);
        }
        Practice::ByHand => tr!("Press {again} for another set-up.", again),
        Practice::Screen | Practice::SmartCube => tr!(
            "You have reached the goal of this stage. Press {again} to practise it again, or {next} \
             to go on from here.",
            again,
            next
        ),
    };
    (tr!("This stage is done"), text)
}

fn check_set_up(screen: &Screen, stage: Stage) -> (String, String) {
    let how = tr!(
        "If yours matches, press {next} and do the stage. When you have done it, press {done}.",
        next = key(screen, LessonAction::NextMove),
        done = key(screen, LessonAction::Continue)
    );
    (
        tr!("Yours should look like this"),
        format!("{how} {}", stage.goal()),
    )
}

fn on_own(screen: &Screen, lesson: &Lesson, stage: Stage) -> (String, String) {
    let how = tr!(
        "Any moves that get there are right. Press {help} if you need help, or {page} to see the \
         cases.",
        help = key(screen, LessonAction::ShowMoves),
        page = key(screen, CubeAction::OpenStages),
    );
    let done = key(screen, LessonAction::Continue);
    let word = lesson
        .awaits_word()
        .then(|| tr!("When you have done it, press {done}.", done));
    (
        tr!("Your own way"),
        words::join_sentences([Some(stage.goal()), Some(how), word]),
    )
}

fn key(screen: &Screen, action: impl Into<Action>) -> String {
    screen
        .context
        .keys
        .label(Scope::Lesson(PuzzleId::default()).keys_of(action.into()))
}

/// How to hold the puzzle, from where it is seen, and what the picture's marks mean.
fn draw_grip(
    screen: &mut Screen,
    row: Rect,
    cube: &CubeState,
    grip: Option<String>,
    has_marks: bool,
) {
    let view = cube.camera.viewpoint();
    let side = match view.yaw.abs() > 90 {
        true => Some(tr!("seen from behind")),
        false => (view.pitch < 0).then(|| tr!("seen from below")),
    };
    let side = side.filter(|_| screen.context.can_draw_solid());
    let sentence = tr!("Hold {grip}", grip = grip.clone().unwrap_or_default());
    let mut line = match grip {
        Some(_) if sentence.width() > row.width.into() => {
            words::shortened(&sentence, row.width).into()
        }
        Some(grip) => words::with_span(
            &tr!("Hold {grip}", grip = SPAN),
            Style::new().dim(),
            grip.bold(),
        ),
        None if side.is_some() => Line::default(),
        None => tr!("Hold it as you see it here").dim().into(),
    };
    let gap = if line.width() > 0 { "  " } else { "" };
    let note = side.map(|side| Span::styled(format!("{gap}{side}"), screen.theme.accent()));
    let note = note.filter(|note| line.width() + note.width() <= row.width.into());
    line.extend(note);
    let room = row.width.saturating_sub(screen.put(row, line).width);
    let legend = screen.theme.legend(Mark::Piece)
        + format!(" {}  ", tr!("piece")).dim()
        + screen.theme.legend(Mark::Destination)
        + format!(" {}", tr!("its place")).dim();
    if has_marks && words::width(&legend) < room {
        screen.put_right(row, legend);
    }
}

fn checkpoint(
    screen: &Screen,
    lesson: &Lesson,
    cube: &CubeState,
    finished: Stage,
    next: Stage,
) -> (String, String) {
    let check = tr!(
        "If yours matches, press {next}. If it does not, press {correct} and correct the colours.",
        next = key(screen, LessonAction::NextMove),
        correct = key(screen, CubeAction::EnterColors),
    );
    let outlook = tr!("The next stage is {stage}.", stage = next.name());
    let new_move = lesson.new_kind_of_move().map(|mv| {
        let words = any_move_in_words(mv, cube.game.position(), cube.hold);
        tr!("It has a new kind of move. {words}.", words)
    });
    let sentences = [
        Some(check),
        skipped(lesson),
        Some(outlook),
        Some(next.goal()),
        new_move,
    ];
    (
        tr!(
            "{stage}: yours should look like this",
            stage = finished.name()
        ),
        words::join_sentences(sentences),
    )
}

fn ending(screen: &Screen, lesson: &Lesson) -> (String, String) {
    let colors = key(screen, CubeAction::EnterColors);
    if lesson.step_count() == 0 {
        let text = tr!(
            "This one is solved. Press {scramble} to scramble it and learn on the screen, or \
             {colors} to enter the colours of one in your hands.",
            scramble = key(screen, TabAction::Scramble),
            colors,
        );
        return (tr!("There is nothing to solve yet"), text);
    }
    let text = tr!(
        "The same stages solve any position. Press {stages} to see a page for each, and practise \
         them until you can do it alone. If yours is not solved, press {colors} to enter its \
         colours.",
        stages = key(screen, CubeAction::OpenStages),
        colors,
    );
    (
        tr!("Solved! Yours should look like this"),
        words::join_sentences([
            skipped(lesson),
            Some(text),
            Some(lesson.mark().course.sequel_in_words()),
        ]),
    )
}

/// A sentence that names the stages that needed no moves, if there are any.
fn skipped(lesson: &Lesson) -> Option<String> {
    let stages = Vec::from_iter(lesson.skipped().iter().map(|stage| stage.name())).join(", ");
    (!stages.is_empty()).then(|| tr!("You can skip what is done already: {stages}.", stages))
}

fn draw_title(screen: &mut Screen, row: Rect, title: String, stage: Stage) {
    let dots = stage
        .method()
        .stages()
        .map(|other| if other <= stage { '●' } else { '○' });
    let count = format!("{}/{}", stage.number(), dots.len());
    let long = format!("{} {} {count}", stage.name(), String::from_iter(dots));
    let fits = usize::from(row.width) >= title.width() + long.width().max(27) + 7;
    screen.rule(row, title.bold(), if fits { &long } else { &count });
}

/// The stages of the course, or only the current one if they do not all fit, and then its goal.
fn draw_stages(screen: &mut Screen, mut area: Rect, current: Stage) {
    let name = |stage: Stage| match stage {
        _ if stage < current => Span::styled(
            format!("✓ {}", stage.name()),
            screen.theme.tone(Tone::Good).not_bold(),
        ),
        _ if stage == current => format!(" {} ", stage.name()).bold().reversed(),
        _ => stage.name().dim(),
    };
    let all = current
        .method()
        .stages()
        .flat_map(|stage| [name(stage), "  ".into()]);
    let all = Some(Line::from_iter(all))
        .filter(|line| area.width >= 106 && words::width(line) <= area.width + 2);
    let line = all.unwrap_or_else(|| name(current).into());
    screen.put(area.take_top(1), line);
    screen.put(area, current.goal().dim());
}

fn draw_moves(
    screen: &mut Screen,
    area: Rect,
    lesson: &Lesson,
    progress: &CurrentStep,
    cube: &CubeState,
    is_hidden: bool,
) {
    let (theme, &CurrentStep { step, done, .. }) = (screen.theme, progress);
    let part_ends = step.parts.iter().scan(0, |end, part| {
        *end += part.moves.len();
        Some(*end)
    });
    let row = MoveRow {
        moves: step
            .moves()
            .take(if is_hidden { done } else { usize::MAX })
            .collect(),
        part_ends: part_ends.collect(),
        current: done,
        ticked: done,
    };
    let rest = row.draw(screen, area, cube.typing(), |index| {
        match lesson.plan().status() {
            _ if index < done => theme.tone(Tone::Good),
            _ if index > done => Style::new().bold(),
            PlanStatus::Strayed => theme.tone(Tone::Bad).reversed(),
            PlanStatus::Following | PlanStatus::Pending(_) => Style::new().bold().reversed(),
        }
    });
    if is_hidden {
        screen.put(rest, "? ".repeat(step.moves().count() - done).dim());
    }
}

/// What to do about a wrong or unfinished move, or else the next move in words.
fn draw_advice(
    screen: &mut Screen,
    row: Rect,
    lesson: &Lesson,
    progress: &CurrentStep,
    cube: &CubeState,
    is_hidden: bool,
) {
    let Some(wanted) = progress.step.moves().nth(progress.done) else {
        return;
    };
    let has_smart_cube = screen.context.smart_cube.is_connected();
    let advice = match lesson.plan().status() {
        PlanStatus::Strayed => {
            let wanted = (!is_hidden).then(|| wanted.to_string());
            let text = correction(screen, lesson, cube, wanted);
            return status::draw_message(screen, row, &text, Tone::Bad);
        }
        PlanStatus::Pending(_) if is_hidden => {
            tr!("That is the right face, but the move is not finished")
                .dim()
                .into()
        }
        PlanStatus::Pending(_) if has_smart_cube => {
            tr!("Turn it once more, to make it {wanted}", wanted).into()
        }
        PlanStatus::Pending(amendment) => {
            let keys = Span::styled(
                cube.typing()
                    .keys_to_finish(amendment, wanted, screen.context),
                screen.theme.accent(),
            );
            words::with_span(
                &tr!("Now press {keys} to make it {wanted}", keys = SPAN, wanted),
                Style::new(),
                keys,
            )
        }
        PlanStatus::Following if is_hidden => return,
        PlanStatus::Following => {
            let (position, moves) = (cube.game.position(), lesson.next_moves());
            let held = position.clone().after(moves.iter().copied());
            let mut text = match grip_by_centres(&held, cube.hold).filter(|_| wanted.is_rotation())
            {
                Some(grip) if position.as_cube().is_none() => tr!(
                    "{moves}: turn the whole puzzle, to have {grip}",
                    moves = notation::write(&moves),
                    grip
                ),
                _ => any_move_in_words(wanted, position, cube.hold),
            };
            if has_smart_cube && wanted.is_rotation() {
                let key = key(screen, LessonAction::NextMove);
                text = tr!("{instruction}. Then press {key}", instruction = text, key);
            }
            status::draw_styled(screen, row, &text, screen.theme.accent());
            let aside = aside(lesson, progress);
            if text.width() + 3 + aside.width() <= row.width.into() {
                screen.put_right(row, aside.dim());
            }
            return;
        }
    };
    screen.put(row, advice);
}

/// `wanted` is the right move, unless it is hidden.
fn correction(
    screen: &Screen,
    lesson: &Lesson,
    cube: &CubeState,
    wanted: Option<String>,
) -> String {
    let (undo, afresh) = (
        key(screen, TabAction::Undo),
        key(screen, LessonAction::Continue),
    );
    let way_back = lesson
        .way_back(&cube.game)
        .filter(|moves| (1..=8).contains(&moves.len()));
    match (wanted, way_back.map(|moves| notation::write(&moves))) {
        (_, Some(moves)) if screen.context.smart_cube.is_connected() => {
            tr!("That was a wrong turn. Make {moves} to get back", moves)
        }
        (Some(wanted), Some(moves)) => tr!(
            "That was not {wanted}. Undo it on yours with {moves}, and here with {undo}",
            wanted,
            moves,
            undo
        ),
        (None, Some(moves)) => tr!(
            "That was not the move. Undo it on yours with {moves}, and here with {undo}",
            moves,
            undo
        ),
        (Some(wanted), None) => tr!(
            "That was not {wanted}. Press {undo} to undo it, or {afresh} for a new lesson",
            wanted,
            undo,
            afresh
        ),
        (None, None) => tr!(
            "That was not the move. Press {undo} to undo it, or {afresh} for a new lesson",
            undo,
            afresh
        ),
    }
}

/// The name of the part that the next move is in. At the very start, the stages that were skipped.
fn aside(lesson: &Lesson, progress: &CurrentStep) -> String {
    let is_start = progress.index + progress.done == 0 && lesson.mark().practised.is_none();
    match lesson.skipped()[..] {
        [only] if is_start => tr!("Done already: {stage}", stage = only.name()),
        [_, ref later @ ..] if is_start => tr!(
            "Stages 1 to {last} are already done",
            last = later.len() + 1
        ),
        _ => {
            let parts = progress.step.parts.iter();
            let mut names = parts.flat_map(|part| part.moves.iter().map(|_| &part.name));
            names.nth(progress.done).cloned().unwrap_or_default()
        }
    }
}
