//! A finding in words, with what it rests on.

use super::{Figures, Finding, FindingKind, Practice};
use crate::language::{tr, translate};

/// No more cases are named in a sentence.
const MOST_NAMED: usize = 4;

fn seconds(ms: f64) -> String {
    format!("{:.2}", ms / 1e3)
}

impl Finding {
    pub fn cost(&self) -> String {
        tr!(
            "{seconds} s a solve.",
            seconds = seconds(self.cost_ms.into())
        )
    }

    /// What the fault is, and what it is compared with.
    pub fn text(&self) -> String {
        let step = translate(self.step);
        let Figures {
            measured,
            elsewhere,
            usual,
        } = self.figures;
        let figure = |value: f64| match self.kind {
            FindingKind::Turning => format!("{:.1}", 1e3 / value.max(1.0)),
            FindingKind::Length => format!("{value:.0}"),
            FindingKind::Look | FindingKind::Case => seconds(value),
        };
        let (measured, elsewhere, usual) = (figure(measured), elsewhere.map(figure), figure(usual));
        let is_each_pair = self.step == "F2L";
        let step = if is_each_pair { tr!("each pair") } else { step };
        match (self.kind, elsewhere) {
            (FindingKind::Look, Some(elsewhere)) => tr!(
                "You pause for {measured} s before {step}. Your other steps suggest {elsewhere} s, and about {usual} s is usual at your speed.",
                measured,
                step,
                elsewhere,
                usual
            ),
            (FindingKind::Look, None) => tr!(
                "You pause for {measured} s before {step}. About {usual} s is usual at your speed.",
                measured,
                step,
                usual
            ),
            (FindingKind::Turning, elsewhere) => tr!(
                "Your hands are slow in {step}, at {measured} turns a second. Your other steps suggest {elsewhere}.",
                step,
                measured,
                elsewhere = elsewhere.unwrap_or(usual)
            ),
            (FindingKind::Length, Some(elsewhere)) => tr!(
                "You take {measured} turns for {step}. Your other pairs take {elsewhere}, and about {usual} are usual at your speed.",
                measured,
                step,
                elsewhere,
                usual
            ),
            (FindingKind::Length, None) => tr!(
                "You take {measured} turns for {step}. About {usual} are usual at your speed.",
                measured,
                step,
                usual
            ),
            (FindingKind::Case, _) => self.text_of_cases(),
        }
    }

    fn text_of_cases(&self) -> String {
        let names = match &self.practice {
            Practice::Cases(names) => &names[..],
            Practice::Set(_) | Practice::Step(_) => &[],
        };
        let (named, others) = names.split_at(names.len().min(MOST_NAMED));
        let cases = match (named, others.len()) {
            ([first @ .., last], 0) if !first.is_empty() => {
                tr!("{cases} and {last}", cases = first.join(", "), last)
            }
            (_, 0) => named.concat(),
            (_, count) => tr!("{cases} and {count} more", cases = named.join(", "), count),
        };
        tr!(
            "{cases} takes you clearly longer than your other cases of that length."
                | "{cases} take you clearly longer than your other cases of that length."
                    % names.len(),
            cases
        )
    }
}
