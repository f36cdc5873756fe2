//! A failure in words and pictures.

use std::io::{self, Write};
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::program::{MAX_OUTPUT, RunResult};
use super::{Failure, lines};
use crate::judge::DrawNet;
use crate::language::tr;
use crate::puzzle::{Cube, Hold, Puzzle};
use crate::text::{excerpt, pad_right, printable};

const MOST_LINES: usize = 12;
const MOST_NETS: usize = 12;

impl Failure {
    /// What happened, as one line.
    pub fn headline(&self, time: Duration) -> String {
        let moves = tr!("{n} move" | "{n} moves" % self.input.0.iter().map(Vec::len).sum());
        let cases = tr!("{n} case" | "{n} cases" % self.input.0.len());
        match self.result {
            RunResult::Finished => tr!(
                "the program gives a wrong answer on {cases} with {moves}",
                cases,
                moves
            ),
            RunResult::Crashed(status) => tr!(
                "the program crashes ({status}) on {cases} with {moves}",
                status,
                cases,
                moves
            ),
            RunResult::TimedOut => tr!(
                "the program hangs, or needs over {seconds} s (see --time), on {cases} with {moves}",
                seconds = time.as_secs_f64(),
                cases,
                moves
            ),
            RunResult::TooMuchOutput => tr!(
                "the program prints without end (over {limit} MiB) on {cases} with {moves}",
                limit = MAX_OUTPUT >> 20,
                cases,
                moves
            ),
        }
    }

    /// The cube after each move, what the program printed, and the answers side by side. What matters
    /// most comes last, where it stays on the screen.
    pub fn explain(&self, out: &mut impl Write, net: DrawNet) -> io::Result<()> {
        let has_answer = self.result == RunResult::Finished;
        match has_answer {
            true => self.trace(out, net)?,
            false => quote(out, &tr!("Its output began:"), self.output.lines())?,
        }
        let errors: Vec<&str> = self.errors.lines().collect();
        let last = errors[errors.len().saturating_sub(MOST_LINES)..]
            .iter()
            .copied();
        quote(out, &tr!("Its standard error ended:"), last)?;
        if has_answer {
            self.compare(out)?;
        }
        if let Some(turn) = &self.suspect {
            let hint = tr!(
                "Every case without {turn} that was tried passes, so check how your program makes {turn}.",
                turn
            );
            writeln!(out, "\n{hint}")?;
        }
        Ok(())
    }

    fn compare(&self, out: &mut impl Write) -> io::Result<()> {
        let answer = self.input.answer();
        let (yours, right): (Vec<&str>, Vec<&str>) =
            (lines(&self.output).collect(), lines(&answer).collect());
        let first_wrong = yours.iter().zip(&right).take_while(|(a, b)| a == b).count();
        let first = (first_wrong / 3).saturating_sub(1) * 3;
        let shown = first..yours.len().max(right.len()).min(first + MOST_LINES);

        let line_of = |all: &[&str], at: usize| excerpt(all.get(at).unwrap_or(&""));
        let mut rows = vec![[
            String::new(),
            tr!("yours"),
            tr!("right"),
            tr!("wrong stickers"),
        ]];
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
                (_, 0) => tr!("this line is extra"),
                (0, _) => tr!("this line is missing"),
                (3, _) => (0..3).map(mark).collect(),
                _ => tr!("a line is three letters, with nothing between"),
            };
            let case = if at % 3 == 0 && at < right.len() {
                tr!("case {case}", case = at / 3 + 1)
            } else {
                String::new()
            };
            rows.push([case, your_line, right_line, marks]);
        }
        let widths = [0, 1, 2].map(|column| rows.iter().map(|row| row[column].width()).max());
        writeln!(out)?;
        for row in &rows {
            let pad = |column: usize, least| {
                pad_right(&row[column], widths[column].unwrap_or_default().max(least))
            };
            let cells = [pad(0, 8), pad(1, 0), pad(2, 0)].join("  ");
            writeln!(out, "{cells}  {}", row[3])?;
        }
        if self.input.0.len() > 1 {
            let hint =
                tr!("It takes more than one case to go wrong. Does each begin with a solved cube?");
            writeln!(out, "\n{hint}")?;
        }
        Ok(())
    }

    fn trace(&self, out: &mut impl Write, net: DrawNet) -> io::Result<()> {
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
                return writeln!(out, "\n{}", tr!("`cubeterm judge --trace` shows the rest."));
            }
            let title = tr!("case {case}, move {number}: {turn}", case, number, turn);
            write!(out, "\n{title}\n{}", net(&cube, Hold::default()))?;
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
