//! Which comment belongs to which moves.

use std::ops::Range;

/// Comments over ranges of moves, in order and never overlapping. They share one string, so that
/// a million of them stay small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments {
    text: String,
    spans: Vec<CommentSpan>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct CommentSpan {
    moves: Range<u32>,
    text: Range<u32>,
}

impl Comments {
    /// Gives `comment` to those of `moves` that come after every commented move.
    pub fn add(&mut self, moves: Range<usize>, comment: &str) {
        let taken = self.spans.last().map_or(0, |span| span.moves.end);
        let moves = taken.max(moves.start as u32)..moves.end as u32;
        if moves.is_empty() || comment.is_empty() {
            return;
        }
        let start = self.text.len() as u32;
        self.text.push_str(comment);
        let text = start..self.text.len() as u32;
        self.spans.push(CommentSpan { moves, text });
    }

    /// The comments of the moves from `first` on.
    pub fn skipping(&self, first: usize) -> Self {
        let mut later = Self::default();
        for CommentSpan { moves, text } in &self.spans {
            let [start, end] =
                [moves.start, moves.end].map(|it| (it as usize).saturating_sub(first));
            later.add(
                start..end,
                &self.text[text.start as usize..text.end as usize],
            );
        }
        later
    }

    /// The same comments, once `count` moves are put before them.
    pub fn delayed(mut self, count: usize) -> Self {
        for span in &mut self.spans {
            span.moves = span.moves.start + count as u32..span.moves.end + count as u32;
        }
        self
    }

    pub fn at(&self, index: usize) -> Option<&str> {
        let index = u32::try_from(index).ok()?;
        let next = self.spans.partition_point(|span| span.moves.end <= index);
        let span = self.spans.get(next)?;
        let text = span.text.start as usize..span.text.end as usize;
        span.moves.contains(&index).then(|| &self.text[text])
    }
}
