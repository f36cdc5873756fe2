//! A blindfold memo, and the screen on which a DNF is explained.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::app::Tone;
use crate::app::timer::SolveList;
use crate::app::timer::panels::memo::{MemoPanel, memo_of};
use crate::blindfold::{Execution, Memo, Trace};
use crate::language::tr;
use crate::puzzle::Size;
use crate::scramble::Event;
use crate::timing::Logbook;
use crate::ui::cube::net::NetLayout;
use crate::ui::cube::paint;
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words;
use crate::ui::picture::{Mark, Picture};

/// The columns for a pair and its two times.
const ALGORITHM_WIDTH: u16 = 12;

/// The memo of the chosen solve, in a session of 3x3x3 blindfold.
pub fn of_chosen(screen: &Screen, logbook: &Logbook, solves: &SolveList) -> Option<Memo> {
    let is_blindfold = logbook.shown().wca_event() == Some(Event::Blindfold3);
    let solve = logbook.solve(solves.chosen(logbook).filter(|_| is_blindfold)?.key)?;
    memo_of(&solve.scramble, &screen.context.settings.memo)
}

pub fn draw_brief(screen: &mut Screen, mut area: Rect, memo: &Memo) {
    screen.rule(area.take_top(1), tr!("This solve's memo").dim(), "");
    draw_letters(screen, &mut area, memo, false);
}

pub fn draw(screen: &mut Screen, area: Rect, panel: &MemoPanel) {
    let (painter, grid) = (panel.painter(), panel.painter().grid());
    let [_, above, hold, counts] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(area);
    let text_width = (area.width / 2 - 3).min(60);
    let [mut left, mut right] = Layout::horizontal([Length(text_width), Fill(1)])
        .spacing(2)
        .areas(above);

    screen.rule(left.take_top(1), tr!("Memo").dim(), "");
    // In a low window, the slips need the rows that would name the cycle breaks.
    let has_slips = panel.verdict().is_some_and(|it| !it.is_solved());
    draw_letters(
        screen,
        &mut left,
        panel.memo(),
        !has_slips && panel.execution().is_none() || area.height > 26,
    );
    left.take_top(1);
    let mut sentences = explanation(panel);
    if let Some(execution) = panel.execution() {
        draw_algorithms(screen, &mut left, execution);
        // The moves tell more than the slips that the end of the solve suggests.
        sentences = execution
            .verdict()
            .map(|text| (text, Tone::Bad))
            .into_iter()
            .chain(sentences.into_iter().filter(|_| has_slips))
            .collect();
    }
    if !sentences.is_empty() {
        screen.rule(left.take_top(1), tr!("What went wrong").dim(), "");
    }
    for (left_out, (text, tone)) in (1..=sentences.len()).rev().zip(sentences) {
        let rows = words::wrap(&text, left.width).len() + usize::from(left_out > 1);
        if rows > left.height.into() {
            let more = tr!("A taller window shows {count} more.", count = left_out);
            screen.put(left, words::shortened(&more, left.width).dim());
            break;
        }
        left.take_top(screen.paragraph(left, &text, screen.theme.tone(tone)));
    }

    screen.rule(right.take_top(1), tr!("Your cube as it ended").dim(), "");
    let mut picture = Picture::plain(Size::THREE, grid.cube_colors());
    picture.named = Some(grid.face());
    picture.mark(&[grid.cursor], Mark::Cursor);
    picture.mark(painter.fault().map_or(&[], |it| &it.suspects), Mark::Piece);
    if let Some(net) = NetLayout::thumbnail(Size::THREE, right.as_size(), &screen.theme) {
        net.draw(screen, right, &picture);
    }
    screen.rule(hold, paint::how_to_hold(grid, area.width >= 70), "");
    paint::draw_counts(screen, counts, painter);
}

/// Each algorithm with its time and the pause before it, in as many columns as fit. It draws from
/// the top of `area`, and moves that edge past what it drew.
fn draw_algorithms(screen: &mut Screen, area: &mut Rect, execution: &Execution) {
    screen.rule(
        area.take_top(1),
        tr!("What you made").dim(),
        &tr!("pause + turning"),
    );
    let mut row = Rect::default();
    for (index, algorithm) in execution.algorithms.iter().enumerate() {
        let [look, turning] = algorithm
            .timing
            .unwrap_or_default()
            .map(|ms| f64::from(ms) / 1e3);
        let style = match execution.first_wrong == Some(index) {
            true => screen.theme.tone(Tone::Bad).reversed(),
            false => Style::new().bold(),
        };
        let entry =
            Span::styled(&algorithm.name, style) + format!(" {look:.1}+{turning:.1} ").dim();
        let width = words::width(&entry).next_multiple_of(ALGORITHM_WIDTH);
        if row.width < words::width(&entry) {
            row = area.take_top(1);
        }
        screen.put(row.take_left(width), entry);
    }
}

fn explanation(panel: &MemoPanel) -> Vec<(String, Tone)> {
    match (panel.verdict(), panel.painter().fault()) {
        (Some(verdict), _) if verdict.is_solved() => vec![(
            tr!(
                "If your cube did not end solved, go to each sticker that differs and type its colour."
            ),
            Tone::Plain,
        )],
        (Some(verdict), _) => {
            let tone = if verdict.slips.is_empty() {
                Tone::Bad
            } else {
                Tone::Good
            };
            let pieces = verdict
                .unsolved_pieces()
                .into_iter()
                .map(|it| (it, Tone::Plain));
            pieces
                .chain(verdict.causes().into_iter().map(|it| (it, tone)))
                .collect()
        }
        (None, fault) => {
            let cause =
                fault.map(|it| tr!("So far, no cube looks like this: {cause}", cause = it.cause));
            let advice = (tr!("Go on until every sticker matches."), Tone::Plain);
            [advice]
                .into_iter()
                .chain(cause.map(|it| (it, Tone::Quiet)))
                .collect()
        }
    }
}

/// Draws from the top of `area`, and moves that edge past what it drew.
fn draw_letters(screen: &mut Screen, area: &mut Rect, memo: &Memo, names_breaks: bool) {
    let notes = memo.notes();
    let headings = memo
        .traces()
        .map(Trace::heading)
        .into_iter()
        .chain(notes.iter().map(|it| it.0.clone()));
    let indent = words::widest(headings.map(Line::from)) + 1;
    let (width, accent) = (area.width.saturating_sub(indent), screen.theme.accent());
    let plain = |text: &str, style: Style| {
        Vec::from_iter(
            words::wrap(text, width)
                .into_iter()
                .map(|it| Line::from(Span::styled(it, style))),
        )
    };
    let mut sections = Vec::new();
    for trace in memo.traces() {
        let mut lines = pairs(memo, trace, width, accent);
        let breaks = memo.breaks(trace).filter(|_| names_breaks);
        lines.extend(breaks.iter().flat_map(|it| plain(it, Style::new().dim())));
        sections.push((trace.heading(), lines));
    }
    sections.extend(
        notes
            .into_iter()
            .map(|(heading, text)| (heading, plain(&text, Style::new()))),
    );
    for (heading, lines) in sections {
        screen.put(*area, heading.dim());
        for line in lines {
            let mut row = area.take_top(1);
            row.take_left(indent);
            screen.put(row, line);
        }
    }
}

/// As many pairs in each line as fit. A letter that begins a new cycle stands out.
fn pairs(memo: &Memo, trace: &Trace, width: u16, accent: Style) -> Vec<Line<'static>> {
    let letter = |at: usize| {
        let style = if trace.breaks.contains(&at) {
            accent.underlined()
        } else {
            Style::new()
        };
        Span::styled(
            memo.scheme.spell(trace.pieces, &[trace.targets[at]]),
            style.bold(),
        )
    };
    let mut lines = vec![Line::default()];
    for first in (0..trace.targets.len()).step_by(2) {
        let pair = Line::from_iter((first..trace.targets.len()).take(2).map(letter));
        match lines
            .last_mut()
            .filter(|it| it.width() + pair.width() <= width.into())
        {
            Some(line) => line.extend(pair.into_iter().chain([" ".into()])),
            None => lines.push(pair + Span::raw(" ")),
        }
    }
    lines
}
