//! The history strip. It looks only at the steps that it shows, so its length costs nothing.

use std::collections::VecDeque;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::action::GameAction;
use crate::app::game::{Game, Playable};
use crate::history::{History, Jump, JumpKind, Step};
use crate::language::tr;
use crate::notation;
use crate::text::grouped;
use crate::ui::draw::screen::{RectExt, Screen};
use crate::ui::draw::words;

/// Gives the room above the strip, and the strip's.
pub fn split(area: Rect) -> [Rect; 2] {
    Layout::vertical([Fill(1), Length(2)]).areas(area)
}

pub fn draw_loading(screen: &mut Screen, area: Rect) {
    screen.clear(area);
    screen.rule(area, tr!("History").dim(), &tr!("loading"));
}

pub fn draw<P: Playable>(screen: &mut Screen, mut area: Rect, game: &Game<P>) {
    let (history, cursor) = (game.history(), game.history().cursor());
    let place = format!("{}/{}", grouped(cursor), grouped(history.len()));
    let note = match game.playback() {
        Some(playback) if playback.is_replay() => tr!("replaying  {place}", place),
        Some(_) => tr!(
            "playing {speed}/s  {place}",
            speed = screen.context.speed(),
            place
        ),
        None => place,
    };
    let mut title = Line::from(tr!("History").dim());
    let is_between_entries = history.opens_entry(cursor + 1);
    let comment = history
        .comment(cursor)
        .or_else(|| history.comment(cursor + 1).filter(|_| is_between_entries));
    if let Some(comment) = comment {
        let room = area
            .width
            .saturating_sub(note.width() as u16 + words::width(&title) + 10);
        title.extend([" · ".dim(), words::shortened(comment, room).into()]);
    }
    screen.rule(area.take_top(1), title, &note);

    let mut strip = area.inset(1);
    let steps = visible(history, strip.width.into());
    if steps.front().is_some_and(|&(index, _)| index > 0) {
        screen.put(area, "‹".dim());
    }
    if steps
        .back()
        .is_some_and(|&(index, _)| index < history.len())
    {
        screen.put_right(area, "›".dim());
    }
    for (index, text) in steps {
        let is_move = history
            .step(index)
            .is_some_and(|step| step.as_move().is_some());
        let text = match Span::raw(text) {
            text if index == cursor => text.bold().reversed(),
            text if index > cursor || !is_move => text.dim(),
            text => text,
        };
        screen.append(
            &mut strip,
            Line::from(vec![" ".into(), text]),
            Some(GameAction::GoTo(index).into()),
        );
    }
    if let Some(jump) = new_scramble(history) {
        let moves = notation::write(&jump.moves[..jump.moves.len().min(100)]);
        screen.put(
            strip,
            words::shortened(&format!(" {moves}"), strip.width + 1),
        );
    }
}

/// The scramble that was just made, unless its moves would give the answer away.
fn new_scramble<P: Playable>(history: &History<P>) -> Option<&Jump<P>> {
    match history.step(history.cursor())? {
        Step::Jump(jump) if history.cursor() == history.len() && !P::HIDES_SCRAMBLE => {
            Some(jump).filter(|it| !it.moves.is_empty())
        }
        _ => None,
    }
}

/// The steps round the cursor that fit in `width`, with their text.
fn visible<P: Playable>(history: &History<P>, width: usize) -> VecDeque<(usize, String)> {
    let text_at = |index: usize| {
        let text = match history.step(index)? {
            Step::Move(mv) => mv.to_string(),
            Step::Jump(jump)
                if P::HIDES_SCRAMBLE
                    && jump.kind == JumpKind::Scramble
                    && history.position().is_solved()
                    && std::ptr::eq(jump, history.anchor()) =>
            {
                tr!("scramble ({moves})", moves = notation::write(&jump.moves))
            }
            Step::Jump(jump) => match jump.kind {
                JumpKind::Start => tr!("history" => "start"),
                JumpKind::Scramble => tr!("history" => "scramble"),
                JumpKind::Reset => tr!("history" => "reset"),
                JumpKind::Entered => tr!("history" => "entered"),
                JumpKind::Rewrite => tr!("history" => "rewritten"),
            },
        };
        Some((index, text))
    };
    // A new scramble is spelled out, and needs the whole row.
    let cursor = history.cursor();
    let width = if new_scramble(history).is_some() {
        width
            .saturating_sub(62)
            .max(text_at(cursor).map_or(0, |it| it.1.width()) + 1)
    } else {
        width
    };

    let mut ahead = (cursor..).map_while(text_at).peekable();
    let mut behind = (0..cursor).rev().map_while(text_at);
    let (mut steps, mut used) = (VecDeque::new(), 0);
    let mut fits = |(_, text): &(usize, String), limit: usize| {
        let is_room = used + text.width() < limit;
        used += if is_room { text.width() + 1 } else { 0 };
        is_room
    };
    steps.extend(ahead.next_if(|step| fits(step, width)));
    steps.extend(std::iter::from_fn(|| {
        ahead.next_if(|step| fits(step, width / 2))
    }));
    while let Some(step) = behind.next().filter(|step| fits(step, width)) {
        steps.push_front(step);
    }
    steps.extend(ahead.take_while(|step| fits(step, width)));
    steps
}
