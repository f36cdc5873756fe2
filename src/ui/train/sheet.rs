//! The sheet of cases.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::diagram;
use crate::app::train::{Page, Sheet, cross_name};
use crate::app::{Action, Tone};
use crate::method::{CROSS_LENGTHS, Case, CaseRecord, CaseSet, Mastery};
use crate::text::counted;
use crate::timing::format_ms;
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::{list, words};

/// The room beside a diagram, which holds the longest algorithm in the rows that it has.
const TEXT_WIDTH: u16 = 24;
const NARROW_TEXT_WIDTH: u16 = 18;

pub fn draw(screen: &mut Screen, mut area: Rect, sheet: &Sheet) {
    // The row for messages has the advice, until a message covers it.
    let advice = Rect {
        y: area.bottom(),
        height: 1,
        ..area
    };
    area.take_top(u16::from(area.height > 20));
    draw_titles(screen, area.take_top(2), sheet);
    match sheet.page() {
        Page::Cases(set) => draw_cases(screen, area, sheet, set),
        Page::Cross => draw_crosses(screen, area, sheet.selected()),
    }
    let [drill, watch] = screen.context.labels([Action::Timer, Action::Accept]);
    let text = match sheet.page() {
        Page::Cross => "Choose how many moves the shortest cross is to have".to_owned(),
        Page::Cases(_) if sheet.is_focused() => "Drills are on the chosen case alone".to_owned(),
        Page::Cases(_)
            if sheet.page_number() == 0 && screen.context.logbook.drills().is_empty() =>
        {
            format!(
                "Start here: these finish the yellow top. {watch} shows one, {drill} drills them"
            )
        }
        Page::Cases(_) => String::new(),
    };
    screen.put(advice, words::shortened(&text, advice.width));
}

fn draw_titles(screen: &mut Screen, mut row: Rect, sheet: &Sheet) {
    let titles = Vec::from_iter(
        sheet
            .titles()
            .map(|it| format!(" {} ", words::shortened(it, 20))),
    );
    let width_from = |first: usize| {
        titles[first..=sheet.page_number()]
            .iter()
            .map(|it| words::columns(&it.as_str().into()))
            .sum::<u16>()
    };
    let first = (0..sheet.page_number())
        .find(|&it| width_from(it) <= row.width)
        .unwrap_or(sheet.page_number());
    for (page, title) in titles.iter().enumerate().skip(first) {
        let style = if page == sheet.page_number() {
            screen.theme.accent().reversed()
        } else {
            Style::new().dim()
        };
        screen.append(
            &mut row,
            Span::styled(title.clone(), style),
            Some(Action::ShowPage(page)),
        );
    }
}

/// The cases run down each column, and on through the pages.
fn draw_cases(screen: &mut Screen, area: Rect, sheet: &Sheet, set: &CaseSet) {
    let Some(sample) = set.cases.get(sheet.selected()).map(Case::diagram) else {
        return;
    };
    let scale = if area.height >= 36 && area.width >= 110 {
        2
    } else {
        1
    };
    let picture = diagram::size(&sample, scale);
    let text_width = if picture.height > 5 && scale == 1 {
        NARROW_TEXT_WIDTH
    } else {
        TEXT_WIDTH
    };
    let columns = ((area.width + 1) / (picture.width + 2 + text_width)).max(1);
    let rows = ((area.height + 1) / (picture.height + 1)).max(1);
    let page = usize::from(columns * rows);
    let first = sheet.selected() - sheet.selected() % page;
    let pitch = (area.width + 1) / columns;
    for (index, slot) in (first..set.cases.len()).zip(0..columns * rows) {
        let (x, y) = (
            area.x + slot / rows * pitch,
            area.y + slot % rows * (picture.height + 1),
        );
        let mut card = Rect::new(x, y, pitch - 1, picture.height).intersection(area);
        screen.targets.add_button(card, Action::Select(index));
        diagram::draw(
            screen,
            card.take_left(picture.width + 1),
            &set.cases[index].diagram(),
            scale,
        );
        draw_words(
            screen,
            card,
            &set.cases[index],
            sheet.records().get(index),
            index == sheet.selected(),
        );
    }
    if set.cases.len() > page {
        let note = format!(
            "page {}/{}",
            first / page + 1,
            set.cases.len().div_ceil(page)
        );
        screen.put_right(
            Rect {
                y: area.y - 1,
                ..area
            },
            note.dim(),
        );
    }
}

fn draw_words(
    screen: &mut Screen,
    mut area: Rect,
    case: &Case,
    record: Option<&CaseRecord>,
    is_chosen: bool,
) {
    let name = format!(
        " {} ",
        words::shortened(&case.name, area.width.saturating_sub(2))
    )
    .bold();
    let name = if is_chosen { name.reversed() } else { name };
    let mut title = area.take_top(1);
    screen.append(&mut title, name, None);
    area.take_left(1);
    let lines = words::wrap(&case.algorithm, area.width);
    if case.note.len() < title.width.into() {
        screen.put(title, format!(" {}", case.note).dim());
    } else if lines.len() + 2 <= area.height.into() {
        screen.put(
            area.take_top(1),
            words::shortened(&case.note, area.width).dim(),
        );
    }
    for line in lines.into_iter().take(area.height.saturating_sub(1).into()) {
        screen.put(area.take_top(1), line);
    }
    let Some(record) = record else {
        return;
    };
    let mut line = Line::from(match record.mastery {
        Mastery::New => "new".dim(),
        Mastery::Learning => Span::styled("learning", screen.theme.accent().not_bold()),
        Mastery::Known => Span::styled("✓ known", screen.theme.tone(Tone::Good).not_bold()),
    });
    line.extend(
        record
            .recent_ms
            .map(|ms| format!("  {} s", format_ms(ms)).bold()),
    );
    line.extend(case.is_own.then(|| "  yours".dim()));
    screen.put(area, line);
}

fn draw_crosses(screen: &mut Screen, area: Rect, selected: usize) {
    let drills = screen.context.logbook.drills();
    let area = Rect {
        width: area.width.min(50),
        ..area
    };
    list::draw(
        screen,
        area,
        CROSS_LENGTHS.count(),
        selected,
        |screen, row, index| {
            let length = CROSS_LENGTHS.start() + index;
            let name = cross_name(length);
            let times = Vec::from_iter(
                drills
                    .iter()
                    .rev()
                    .filter(|it| it.case == name && !it.is_failed)
                    .take(5)
                    .map(|it| u64::from(it.ms)),
            );
            screen.put(row, format!(" {}", counted(length, "move")));
            if let Some(mean) = times.iter().sum::<u64>().checked_div(times.len() as u64) {
                screen.put_right(row, format!("lately {} s ", format_ms(mean as u32)).dim());
            }
        },
    );
}
