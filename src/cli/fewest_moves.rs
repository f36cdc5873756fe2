//! `cubeterm review --event 333fm`.

use std::io::{self, Write};

use anyhow::{Result, anyhow, ensure};

use super::input::Source;
use crate::fewest_moves::{Fault, FewestMovesSolution};
use crate::language::{for_stdout, tr};
use crate::notation;
use crate::puzzle::Cube;

pub fn review(source: &Source, setup: Option<&str>, is_json: bool) -> Result<()> {
    let setup = setup.map(notation::read::<Cube>).transpose();
    let setup = setup.map_err(|error| anyhow!("--setup: {}", error.report()))?;
    let solution =
        FewestMovesSolution::read(&source.text()?, setup.as_ref().map(|read| read.moves()));
    let solution = solution.map_err(|error| source.refusal(&error))?;
    ensure!(
        setup.is_some() || solution.has_scramble(),
        tr!("there is no scramble: give --setup, or begin with a \"Scramble:\" line")
    );
    let (turns, moves) = (solution.moves().len(), notation::write(&solution.moves()));
    let report = for_stdout(|| match (solution.fault(), solution.cancelled()) {
        (fault, _) if is_json => serde_json::json!({
            "solved": solution.is_solved(),
            "turns": turns,
            "moves": moves,
            "fault": fault.map(Fault::name),
        })
        .to_string(),
        (Some(fault), _) => format!("{moves} ({turns})\nDNF: {}", fault.sentence()),
        (None, 0) => format!(
            "{moves}\n{}",
            tr!("Solved in {n} move." | "Solved in {n} moves." % turns)
        ),
        (None, cancelled) => {
            let verdict = tr!(
                "Solved in {n} move, with {cancelled} cancelled."
                    | "Solved in {n} moves, with {cancelled} cancelled." % turns,
                cancelled
            );
            format!("{moves}\n{verdict}")
        }
    });
    Ok(writeln!(io::stdout(), "{report}")?)
}
