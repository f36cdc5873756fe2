//! The solves behind one figure, and the text in which cubers post them.

use std::fmt::Write;

use super::{Measure, Rules, Summary, Table, Time};

/// One single, mean or average, with its solves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub measure: Measure,
    pub figure: Time,
    /// The place of its first solve in the session, from 0.
    pub start: usize,
    /// Oldest first.
    pub entries: Vec<StretchEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StretchEntry {
    pub row: Summary,
    pub is_dropped: bool,
    /// The time with its penalty, in brackets if it is dropped.
    pub shown: String,
}

impl Table {
    /// The figure that ends with the solve at `index`, if there are enough solves.
    pub fn window(&self, measure: Measure, index: usize) -> Option<Stretch> {
        let figure = self.stats().at(measure, index)?;
        let start = index + 1 - measure.span();
        let mut ranking: Vec<usize> = (start..=index).collect();
        ranking.sort_by_key(|&at| self.stats().times[at]);
        let mut is_dropped = vec![true; measure.span()];
        for at in &ranking[measure.dropped()..measure.span() - measure.dropped()] {
            is_dropped[at - start] = false;
        }
        let entry = |(&row, is_dropped): (&Summary, bool)| {
            let shown = self.rules().result(row.result());
            StretchEntry {
                row,
                is_dropped,
                shown: if is_dropped {
                    format!("({shown})")
                } else {
                    shown
                },
            }
        };
        Some(Stretch {
            measure,
            figure,
            start,
            entries: self.rows()[start..]
                .iter()
                .zip(is_dropped)
                .map(entry)
                .collect(),
        })
    }

    pub fn best_window(&self, measure: Measure) -> Option<Stretch> {
        self.stats().best(measure)?;
        self.window(measure, self.stats().records(measure).last()?.0)
    }
}

impl Stretch {
    /// The figure and a numbered line for each solve, with the `scrambles` in the same order.
    pub(super) fn post(&self, rules: Rules, scrambles: &[&str]) -> String {
        let title = match self.measure {
            Measure::Single => "single".to_owned(),
            Measure::Mo3 => "mean of 3".to_owned(),
            average => format!("avg of {}", average.span()),
        };
        let mut post = format!(
            "{title}: {}\n\nTime List:\n",
            rules.show(self.measure, self.figure)
        );
        for ((entry, scramble), number) in self.entries.iter().zip(scrambles).zip(1..) {
            let words: Vec<&str> = scramble.split_whitespace().collect();
            let line = format!("{number}. {}   {}", entry.shown, words.join(" "));
            let _ = writeln!(post, "{}", crate::text::printable(line.trim_end()));
        }
        post
    }
}
