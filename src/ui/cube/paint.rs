//! The screen for entering a real cube.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::stage;
use crate::app::cube::Activity;
use crate::app::{Action, Tone};
use crate::puzzle::{Color, Face, geometry};
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::words;
use crate::ui::picture::{Mark, Picture};

pub fn draw(screen: &mut Screen, mut area: Rect) {
    let app = screen.app;
    let (painter, sheet) = (app.cube().painter(), app.cube().painter().sheet());
    let face = sheet.face();
    let (hold, per_face) = (app.cube().hold(), sheet.size().stickers_per_face());
    let holding = match [face, geometry::above(face)].map(|it| sheet.centre(it)) {
        [Some(facing), Some(top)] => format!(
            "{} centre facing you, {} on top",
            hold.color(facing),
            hold.color(top)
        ),
        _ => grip_without_centres(face).to_owned(),
    };

    let is_correcting = matches!(app.cube().activity(), Activity::Paint { lesson: Some(_) });
    let (text, style) = match painter.fault() {
        Some((cause, _)) => (
            format!("No cube looks like this: {cause}"),
            screen.theme.tone(Tone::Bad),
        ),
        None if sheet.cube().as_ref() == Some(app.cube().game().position()) && is_correcting => (
            "Type over each colour that differs from your cube's, face by face".to_owned(),
            Style::new(),
        ),
        None if sheet.cube().is_some() => {
            let accept = app.context().keys.label(Action::Accept);
            (
                format!("That is a real cube: {accept} accepts it"),
                screen.theme.tone(Tone::Good),
            )
        }
        None if per_face == 4 => (
            "Type its four colours as you would read a page".to_owned(),
            Style::new(),
        ),
        None => (
            "Type its nine colours as you would read a page, centre too".to_owned(),
            Style::new(),
        ),
    };
    // The cube keeps its size whatever is said, so a long cause goes on in the row for messages
    // and then over the foot of the cube.
    let rows = words::wrap(&text, area.width).len().clamp(1, 4) as u16;
    let mut below = Rect {
        height: area.height + u16::from(rows > 1),
        ..area
    };
    let is_roomy = area.height >= 17;
    area.take_bottom(if is_roomy { 3 } else { 2 });
    let mut words = below.take_bottom(if is_roomy || sheet.cube().is_some() {
        rows + 2
    } else {
        2
    });
    let title = match area.width {
        70.. => Line::from(vec![
            format!("Face {} of 6: ", sheet.place() / per_face + 1).dim(),
            holding.bold(),
        ]),
        _ => Line::from(holding.replace(" centre", "").bold()),
    };
    let colors = sheet
        .stickers
        .iter()
        .map(|it| it.map(|origin| hold.color(origin)));
    let mut picture = Picture::plain(sheet.size(), colors.collect());
    picture.named = Some(face);
    picture.mark(&[sheet.cursor], Mark::Cursor);
    if let Some((_, suspects)) = painter.fault() {
        picture.mark(suspects, Mark::Piece);
    }
    stage::draw(screen, area, &picture);

    screen.clear(words);
    screen.rule(words.take_top(1), title, "");
    draw_counts(screen, words.take_bottom(1));
    screen.paragraph(&mut words, &text, style);
}

const fn grip_without_centres(face: Face) -> &'static str {
    match face {
        Face::F => "any face towards you: that is the front",
        Face::R | Face::B | Face::L => "turn the whole cube: right side to you",
        Face::U => "front to you again, then tip the top to you",
        Face::D => "front to you again, then tip the bottom to you",
    }
}

/// Each colour's key and count. A click picks that colour for the mouse.
fn draw_counts(screen: &mut Screen, mut row: Rect) {
    let (app, is_wide) = (screen.app, row.width >= 76);
    for color in Color::OF_CUBE {
        let origin = app.cube().hold().face(color);
        let count = origin.map_or(0, |origin| app.cube().painter().sheet().count(origin));
        let full = app.cube().painter().sheet().size().stickers_per_face();
        let tone = match count.cmp(&full) {
            Ordering::Equal => Tone::Good,
            Ordering::Greater => Tone::Bad,
            Ordering::Less => Tone::Plain,
        };
        let key = app.context().keys.label(Action::Paint(color));
        let [open, close] = if app.cube().painter().brush() == origin {
            ["[", "]"]
        } else {
            [" ", " "]
        };
        let swatch = format!("{open}{key}{close}");
        let count = if is_wide {
            format!(" {count}/{full} ")
        } else {
            format!("{count} ")
        };
        let line = Line::from(vec![
            Span::styled(swatch, screen.theme.on_sticker(Some(color)).bold()),
            Span::styled(count, screen.theme.tone(tone)),
            if is_wide { "  " } else { " " }.into(),
        ]);
        screen.append(&mut row, line, Some(Action::Brush(color)));
    }
    if app.context().settings.mouse && row.width >= 17 {
        screen.put_right(row, "click for a brush".dim());
    }
}
