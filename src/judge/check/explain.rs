//! A failure in words and pictures.

use std::io::{self, Write};
use std::time::Duration;

use super::program::{Ending, MOST_OUTPUT};
use super::{Failure, lines};
use crate::judge::Net;
use crate::puzzle::{Cube, Hold, Puzzle};
use crate::text::{counted, excerpt, printable};

const MOST_LINES: usize = 12;
const MOST_NETS: usize = 12;

impl Failure {
    /// What happened, as one line.
    pub fn headline(&self, time: Duration) -> String {
        let what = match self.ending {
            Ending::Finished => "gives a wrong answer".to_owned(),
            Ending::Crashed(status) => format!("crashes ({status})"),
            Ending::Hung => format!(
                "hangs, or needs over {} s (see --time),",
                time.as_secs_f64()
            ),
            Ending::Flooded => format!("prints without end (over {} MiB)", MOST_OUTPUT >> 20),
        };
        let moves = counted(self.input.0.iter().map(Vec::len).sum(), "move");
        format!(
            "the program {what} on {} with {moves}",
            counted(self.input.0.len(), "case")
        )
    }

    /// The answers side by side and the cube after each move, or else what the program printed.
    pub fn explain(&self, out: &mut impl Write, net: Net) -> io::Result<()> {
        if self.ending == Ending::Finished {
            self.compare(out)?;
            self.trace(out, net)?;
        } else {
            quote(out, "Its output began:", self.output.lines())?;
        }
        let errors: Vec<&str> = self.errors.lines().collect();
        let last = errors[errors.len().saturating_sub(MOST_LINES)..]
            .iter()
            .copied();
        quote(out, "Its standard error ended:", last)
    }

    fn compare(&self, out: &mut impl Write) -> io::Result<()> {
        let answer = self.input.answer();
        let (yours, right): (Vec<&str>, Vec<&str>) =
            (lines(&self.output).collect(), lines(&answer).collect());
        let first_wrong = yours.iter().zip(&right).take_while(|(a, b)| a == b).count();
        let first = (first_wrong / 3).saturating_sub(1) * 3;
        let shown = first..yours.len().max(right.len()).min(first + MOST_LINES);

        let line_of = |all: &[&str], at: usize| excerpt(all.get(at).unwrap_or(&""));
        let width = shown
            .clone()
            .map(|at| line_of(&yours, at).chars().count())
            .fold(5, usize::max);
        writeln!(out, "\n          {:width$}  right  wrong stickers", "yours")?;
        for at in shown {
            let (your_line, right_line) = (line_of(&yours, at), line_of(&right, at));
            let mark = |column| {
                if your_line.chars().nth(column) == right_line.chars().nth(column) {
                    '.'
                } else {
                    'X'
                }
            };
            let marks = match (your_line.chars().count(), right_line.len()) {
                (_, 0) => "this line is extra".to_owned(),
                (0, _) => "this line is missing".to_owned(),
                (3, _) => (0..3).map(mark).collect(),
                _ => "a line is three letters, with nothing between".to_owned(),
            };
            let case = if at % 3 == 0 && at < right.len() {
                format!("case {}", at / 3 + 1)
            } else {
                String::new()
            };
            writeln!(out, "{case:10}{your_line:width$}  {right_line:5}  {marks}")?;
        }
        if self.input.0.len() > 1 {
            writeln!(
                out,
                "\nIt takes more than one case to go wrong. Does each begin with a solved cube?"
            )?;
        }
        Ok(())
    }

    fn trace(&self, out: &mut impl Write, net: Net) -> io::Result<()> {
        let steps = (1..).zip(&self.input.0).flat_map(|(case, turns)| {
            (1..)
                .zip(turns)
                .scan(Cube::SOLVED, move |cube, (number, turn)| {
                    *cube = cube.after(turn.to_move());
                    Some((case, number, turn, *cube))
                })
        });
        for (shown, (case, number, turn, cube)) in steps.enumerate() {
            if shown == MOST_NETS {
                return writeln!(out, "\n`cubeterm judge --trace` shows the rest.");
            }
            write!(
                out,
                "\ncase {case}, move {number}: {turn}\n{}",
                net(&cube, Hold::default())
            )?;
        }
        Ok(())
    }
}

fn quote<'a>(
    out: &mut impl Write,
    title: &str,
    lines: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    for (index, line) in lines.take(MOST_LINES).enumerate() {
        if index == 0 {
            writeln!(out, "\n{title}")?;
        }
        writeln!(
            out,
            "  {}",
            printable(&line[..line.floor_char_boundary(200)])
        )?;
    }
    Ok(())
}
