//! The page of a stage, and the last page on where to go next.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::illustration;
use crate::app::cube::tutor::{NextStep, Passes, StagePages};
use crate::app::{Tab, Tone};
use crate::language::tr;
use crate::tutor::{Stage, StageCase, StagePage};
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
    let size = illustration::size_of(page.goal.puzzle);
    let fits = |scale: u16, count: u16, text_rows: u16| {
        (size.width * scale + 1) * count <= whole.width + 3
            && size.height * scale + text_rows + 2 <= whole.height
    };
    // A long page would have tiny pictures if all had to be in sight.
    let mut scales = [3, 2].into_iter();
    let scale = scales
        .find(|&scale| fits(scale, count.min(4), text_rows.min(14)))
        .unwrap_or(1);
    let picture_rows = match whole.height >= size.height * scale + 7 {
        true => size.height * scale + 1,
        false => 0,
    };
    let gap = u16::from(picture_rows + text_rows + 3 <= whole.height);
    let mut area = whole.middle(u16::MAX, picture_rows + text_rows + 1 + 2 * gap);
    let title = area.take_top(1 + gap).middle(width, 1 + gap);
    draw_title(screen, title, stage, passes);

    let first = if fits(scale, count, text_rows) {
        0
    } else {
        first
    };
    let mut row = area.take_top(picture_rows + gap);
    (row.x, row.width, row.height) = (0, screen.buffer.area.width, picture_rows);
    let mut area = area.middle(width, area.height);
    // A case is shown whole, with its picture, or left for later.
    let most = if row.is_empty() {
        usize::MAX
    } else {
        ((row.width + 1) / (size.width * scale + 1)).into()
    };
    let mut shown = first;
    for lines in texts[first..].iter().take(most) {
        let needed = lines.len() + usize::from(shown + 1 < texts.len());
        if shown > first && needed > area.height.into() {
            break;
        }
        for line in lines {
            screen.put(area.take_top(1), line.clone());
        }
        shown += 1;
    }
    draw_pictures(screen, row, &page, first..shown, scale);
    if shown < texts.len() {
        let more = tr!("{n} more case" | "{n} more cases" % texts.len() - shown);
        screen.put_right(area.take_top(1), format!("{more} ↓").dim());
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

fn draw_pictures(
    screen: &mut Screen,
    row: Rect,
    page: &StagePage,
    shown: Range<usize>,
    scale: u16,
) {
    let width = illustration::size_of(page.goal.puzzle).width * scale;
    let pictures = [&page.goal]
        .into_iter()
        .chain(page.cases.iter().map(|case| &case.picture));
    let pictures = Vec::from_iter(
        pictures
            .enumerate()
            .filter(|(index, _)| shown.contains(index)),
    );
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
            let angle = picture.angle.label().map(|angle| format!(" {angle}").dim());
            let angle = angle.filter(|angle| angle.width() + name.width() <= width.into());
            let name = Span::styled(name, screen.theme.accent());
            screen.centre(caption, Line::from_iter([name].into_iter().chain(angle)));
        }
    }
}

/// The lines that go with each picture.
fn texts(screen: &Screen, stage: Stage, page: &StagePage, width: u16) -> Vec<Vec<Line<'static>>> {
    let lines = |text: &str, style| {
        let lines = words::wrap(text, width).into_iter();
        lines.map(move |line| Line::styled(line, style))
    };
    let opening =
        lines(&stage.goal(), Style::new().bold()).chain(lines(&page.method, Style::new()));
    // Longer moves go below their text, and leave it the whole line.
    let widths = page.cases.iter().map(|case| case.moves.width() as u16);
    let moves_width = widths
        .filter(|&moves| moves <= width * 2 / 7)
        .max()
        .unwrap_or(0);
    let case = |(number, case): (usize, &StageCase)| {
        let is_short = case.moves.width() <= moves_width.into();
        let beside = width
            .checked_sub(moves_width + 5)
            .filter(|&room| room >= 36 && is_short);
        let number = Span::styled(format!("{number:<3}"), screen.theme.accent());
        let mut starts = [number].into_iter().chain(std::iter::repeat("   ".into()));
        let mut moves = Some(case.moves.clone().bold()).filter(|_| !case.moves.is_empty());
        let mut lines = Vec::new();
        for text in words::wrap(&case.text, beside.unwrap_or(width - 3)) {
            let text = words::pad_right(&text, beside.map_or(0, |room| usize::from(room) + 2));
            let spans = starts.next().into_iter().chain([text.into()]);
            lines.push(spans.chain(moves.take_if(|_| beside.is_some())).collect());
        }
        let below = moves.map(|moves| words::wrap(&moves.content, width - 3));
        lines.extend(
            below
                .into_iter()
                .flatten()
                .map(|moves| Span::raw("   ") + moves.bold()),
        );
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
        "You know {known} of the {count} stages. A stage counts as known once you have practised \
         it without seeing its moves.",
        count = stages.len(),
        known = stages.clone().filter(|&stage| passes.knows(stage)).count()
    );
    area.take_top(screen.paragraph(area, &text, Style::new()) + 1);
    let rows = Vec::from_iter(pages.next_steps().into_iter().map(describe));
    let name_width = words::widest(rows.iter().map(|(name, _)| name.as_str().into())) + 3;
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
            tr!("Learn faster algorithms, one case at a time"),
        ),
        NextStep::Course(course) => (course.name(), course.summary()),
    }
}
