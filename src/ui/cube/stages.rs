//! The page of a stage, and the last page on where to go next.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::illustration;
use crate::app::cube::tutor::{NextStep, Passes, StagePages};
use crate::app::{Tab, Tone};
use crate::language::tr;
use crate::tutor::{Course, Stage, StageCase, StagePage};
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::{list, words};

const WIDEST_TEXT: u16 = 100;

pub fn draw(screen: &mut Screen, mut area: Rect, pages: &StagePages, passes: &Passes) {
    // These pages leave the row for messages to the text, until there is a message.
    area.height += 1;
    match pages.stage() {
        Some(stage) => draw_stage(screen, area, stage, pages.selected(), passes),
        None => draw_next_steps(screen, area, pages, passes),
    }
}

/// A window that cannot hold it all shows the page from the `first` picture and its text on.
fn draw_stage(screen: &mut Screen, whole: Rect, stage: Stage, first: usize, passes: &Passes) {
    let (page, width) = (stage.page(), whole.width.min(WIDEST_TEXT));
    let texts = texts(screen, stage, &page, width);
    let text_rows = texts.iter().map(Vec::len).sum::<usize>() as u16;
    let count = page.cases.len() as u16 + 1;
    let fits = |scale: &u16| {
        (illustration::SIZE.width * scale + 1) * count <= whole.width + 3
            && illustration::SIZE.height * scale + text_rows + 2 <= whole.height
    };
    let scale = [3, 2, 1].into_iter().find(fits);
    let picture_rows = match scale {
        Some(scale) => illustration::SIZE.height * scale + 1,
        None if whole.height >= 16 => illustration::SIZE.height + 1,
        None => 0,
    };
    let gap = u16::from(picture_rows + text_rows + 3 <= whole.height);
    let mut area = whole.middle(u16::MAX, picture_rows + text_rows + 1 + 2 * gap);
    let title = area.take_top(1 + gap).middle(width, 1 + gap);
    draw_title(screen, title, stage, passes);

    let first = if scale.is_some() { 0 } else { first };
    let mut row = area.take_top(picture_rows + gap);
    (row.x, row.width, row.height) = (0, screen.buffer.area.width, picture_rows);
    draw_pictures(screen, row, &page, first, scale.unwrap_or(1));
    let (area, lines) = (area.middle(width, area.height), texts[first..].concat());
    let is_cut = lines.len() > area.height.into();
    for (row, line) in area.rows().zip(lines) {
        let is_last = row.bottom() == area.bottom();
        match is_cut && is_last {
            true => screen.put_right(row, format!("{} ↓", tr!("more")).dim()),
            false => screen.put(row, line),
        };
    }
}

fn draw_title(screen: &mut Screen, row: Rect, stage: Stage, passes: &Passes) {
    let mark = |other: Stage| match other {
        _ if other == stage => '●',
        _ if passes.knows(other) => '✓',
        _ => '○',
    };
    let marks = String::from_iter(stage.method().stages().map(mark));
    let mut title = Line::from(format!("{}. {}", stage.number(), stage.name()).bold());
    if passes.knows(stage) {
        let text = format!("  ✓ {}", tr!("you know it"));
        title += Span::styled(text, screen.theme.tone(Tone::Good).not_bold());
    }
    screen.rule(row, title, &marks);
}

fn draw_pictures(screen: &mut Screen, row: Rect, page: &StagePage, first: usize, scale: u16) {
    let width = illustration::SIZE.width * scale;
    let pictures = [&page.goal]
        .into_iter()
        .chain(page.cases.iter().map(|it| &it.picture));
    let pictures = pictures.enumerate().skip(first);
    let pictures = Vec::from_iter(pictures.take(((row.width + 1) / (width + 1)).into()));
    let spare = row.width.saturating_sub(width * pictures.len() as u16);
    let layout = Layout::horizontal(vec![Length(width); pictures.len()])
        .spacing((spare / (pictures.len() as u16 + 1)).clamp(1, 3 * scale))
        .flex(Flex::Center);
    for ((number, picture), &room) in pictures.into_iter().zip(&*layout.split(row)) {
        let [room, caption] = Layout::vertical([Fill(1), Length(1)]).areas(room);
        if !room.is_empty() {
            illustration::draw(screen, room, picture, scale);
            let name = if number == 0 {
                tr!("Goal")
            } else {
                number.to_string()
            };
            screen.centre(caption, Span::styled(name, screen.theme.accent()));
        }
    }
}

/// The lines that go with each picture.
fn texts(screen: &Screen, stage: Stage, page: &StagePage, width: u16) -> Vec<Vec<Line<'static>>> {
    let lines = |text: &str, style| {
        let lines = words::wrap(text, width).into_iter();
        lines.map(move |it| Line::styled(it, style))
    };
    let opening =
        lines(&stage.goal(), Style::new().bold()).chain(lines(&page.method, Style::new()));
    let moves_width = page
        .cases
        .iter()
        .map(|it| it.moves.width())
        .max()
        .unwrap_or(0) as u16;
    let case = |(number, case): (usize, &StageCase)| {
        let beside = width.checked_sub(moves_width + 5).filter(|&it| it >= 36);
        let number = Span::styled(format!("{number}  "), screen.theme.accent());
        let mut starts = [number].into_iter().chain(std::iter::repeat("   ".into()));
        let mut moves = Some(case.moves.bold());
        let mut lines = Vec::new();
        for text in words::wrap(&case.text, beside.unwrap_or(width - 3)) {
            let text = words::pad_right(&text, beside.map_or(0, |it| usize::from(it) + 2));
            let spans = starts.next().into_iter().chain([text.into()]);
            lines.push(spans.chain(moves.take_if(|_| beside.is_some())).collect());
        }
        lines.extend(moves.map(|it| Span::raw("   ") + it));
        lines
    };
    let cases = (1..).zip(&page.cases).map(case);
    [opening.collect()].into_iter().chain(cases).collect()
}

fn draw_next_steps(screen: &mut Screen, area: Rect, pages: &StagePages, passes: &Passes) {
    let mut area = area.middle(78, 14);
    screen.rule(area.take_top(2), tr!("What next?").bold(), "");
    let stages = pages.course().method().stages();
    let text = tr!(
        "You know {known} of the seven stages. A stage counts as known once you have practised it \
         without seeing its moves.",
        known = stages.filter(|&it| passes.knows(it)).count()
    );
    area.take_top(screen.paragraph(area, &text, Style::new()) + 1);
    let rows = pages.next_steps().map(describe);
    let name_width = words::widest(rows.iter().map(|it| it.0.as_str().into())) + 3;
    for (index, (name, text)) in rows.into_iter().enumerate() {
        let [left, right] = Layout::horizontal([Length(name_width), Fill(1)]).areas(area);
        screen.put(left, format!(" {name}").bold());
        let row = area.take_top(screen.paragraph(right, &text, Style::new()));
        list::make_selectable(screen, row, index, pages.selected());
    }
}

fn describe(step: NextStep) -> (String, String) {
    match step {
        NextStep::Tab(tab @ Tab::Timer) => (
            tab.title(),
            tr!("Time your solves, and watch the times fall"),
        ),
        NextStep::Tab(tab) => (
            tab.title(),
            tr!("Learn faster ways to finish the top, one case at a time"),
        ),
        NextStep::Course(Course::Cfop) => (
            "CFOP".to_owned(),
            tr!("Take a lesson in the method of speedcubers"),
        ),
        NextStep::Course(Course::Beginner) => (
            tr!("Beginner"),
            tr!("Take a lesson in the beginner's method"),
        ),
    }
}
