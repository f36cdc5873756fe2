//! Arguments in, exit status out. Each command has a file of its own.

mod input;
mod judge;
mod picture;
mod scramble;
mod solve;
mod teach;
mod times;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "cubeterm", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Judge(judge::Args),
    Solve(solve::Args),
    Scramble(scramble::Args),
    Teach(teach::Args),
    Times(times::Args),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Judge(args) => judge::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Scramble(args) => scramble::run(args),
        Command::Teach(args) => teach::run(args),
        Command::Times(args) => times::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report(&error);
            ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
        }
    }
}

/// A wrong call that the argument parser cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct UsageError(String);

fn usage_error(message: impl std::fmt::Display) -> anyhow::Error {
    UsageError(message.to_string()).into()
}

/// Writes an error to standard error, with nothing in it that could steer the terminal.
fn report(error: &anyhow::Error) {
    let message = format!("error: {error:#}");
    let lines: Vec<_> = message.lines().map(crate::text::printable).collect();
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
