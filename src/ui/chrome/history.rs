//! The history strip. It looks only at the steps that it shows, so its length costs nothing.

use std::collections::VecDeque;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::game::{Game, Playable};
use crate::history::{History, Jump, JumpKind, Step};
use crate::notation;
use crate::text::grouped;
use crate::ui::draw::screen::{Screen, Slices};
use crate::ui::draw::words;

pub fn draw<P: Playable>(screen: &mut Screen, mut area: Rect, game: &Game<P>) {
    let history = game.history();
    if screen.app.is_loading() {
        return screen.rule(area.take_top(1), "History".dim(), "loading");
    }
    let cursor = history.cursor();
    let mut note = format!("{}/{}", grouped(cursor), grouped(history.len()));
    match game.playback() {
        Some(playback) if playback.is_replay() => note.insert_str(0, "replaying  "),
        Some(_) => note.insert_str(0, &format!("playing {}/s  ", screen.context.speed())),
        None => {}
    }
    let mut title = Line::from("History".dim());
    let is_between_entries = history.opens_entry(cursor + 1);
    let comment = history
        .comment(cursor)
        .or_else(|| history.comment(cursor + 1).filter(|_| is_between_entries));
    if let Some(comment) = comment {
        let room = area.width.saturating_sub(note.len() as u16 + 17);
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
            Some(Action::GoTo(index)),
        );
    }
    if let Some(jump) = spelled(history) {
        let moves = notation::write(&jump.moves[..jump.moves.len().min(100)]);
        screen.put(
            strip,
            words::shortened(&format!(" {moves}"), strip.width + 1),
        );
    }
}

/// The scramble that was just made, unless its moves would give the answer away.
fn spelled<P: Playable>(history: &History<P>) -> Option<&Jump<P>> {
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
                format!("scramble ({})", notation::write(&jump.moves))
            }
            Step::Jump(jump) if jump.kind == JumpKind::Rewrite => "rewritten".to_owned(),
            Step::Jump(jump) => <&str>::from(jump.kind).to_owned(),
        };
        Some((index, text))
    };
    // A new scramble is spelled out, and needs the whole row.
    let cursor = history.cursor();
    let width = if spelled(history).is_some() {
        width.saturating_sub(62).max(9)
    } else {
        width
    };

    let mut ahead = (cursor..).map_while(text_at).peekable();
    let mut behind = (0..cursor).rev().map_while(text_at);
    let (mut steps, mut used) = (VecDeque::new(), 0);
    let mut fits = |(_, text): &(usize, String), limit: usize| {
        let is_room = used + text.len() < limit;
        used += if is_room { text.len() + 1 } else { 0 };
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
