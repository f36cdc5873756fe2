//! `cubeterm completions` and `cubeterm man`, which describe the command line to other programs.

use std::io::{self, Write};

use clap::builder::StyledStr;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use strum::VariantArray;
use unicode_truncate::{Alignment, UnicodeTruncateStr};

use super::Cli;
use crate::app::keys::{ENTRIES, Group, KeyMap};
use crate::config::KeyMapName;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(cubeterm completions bash)
  cubeterm completions fish > ~/.config/fish/completions/cubeterm.fish")]
pub struct CompletionsArgs {
    /// Which shell
    shell: Shell,
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm man > cubeterm.1 && man ./cubeterm.1")]
pub struct ManArgs {}

pub fn completions(args: &CompletionsArgs) -> anyhow::Result<()> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "cubeterm", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page for everything, since there is nowhere to install a page for each command.
pub fn man() -> anyhow::Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (mut out, page) = (io::stdout().lock(), Man::new(command.clone()));
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_options_section(&mut out)?;

    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    command
        .get_subcommands()
        .for_each(|it| describe(it, &mut roff));
    describe_keys(&mut roff)?;
    roff.control("SH", ["FILES"]).text([roman(
        "The settings, config.toml, and the data, cubeterm.db, are in the platform's usual \
         folders. CUBETERM_HOME, when set, is one folder for both.",
    )]);
    roff.control("SH", ["EXIT STATUS"]);
    roff.text([roman(
        "0 for success, 1 for bad input or a failure, and 2 for a wrong call.",
    )]);
    roff.control("SH", ["EXAMPLES"]);
    examples(&command, &mut roff);
    Ok(roff.to_writer(&mut out)?)
}

fn plain(text: Option<&StyledStr>) -> String {
    text.map(ToString::to_string).unwrap_or_default()
}

fn describe(command: &Command, roff: &mut Roff) {
    let usage = command.clone().render_usage().to_string();

    roff.control("TP", [])
        .text([bold(usage.trim_start_matches("Usage: "))]);
    roff.text([roman(plain(command.get_about()))])
        .control("RS", []);
    for argument in command.get_arguments().filter(|it| it.get_id() != "help") {
        let mut help = plain(argument.get_help());
        let values = argument.get_possible_values();
        if !values.is_empty() {
            let names = Vec::from_iter(values.iter().map(|value| value.get_name()));
            help += &format!(" ({})", names.join(", "));
        }
        roff.control("TP", [])
            .text([bold(argument.to_string())])
            .text([roman(help)]);
    }
    roff.control("RE", []);
    command.get_subcommands().for_each(|it| describe(it, roff));
}

fn describe_keys(roff: &mut Roff) -> anyhow::Result<()> {
    let keys = KeyMap::new(KeyMapName::Letters, &[])?;
    roff.control("SH", ["KEYS"]).text([roman(
        "Each move is made by its letter: u d l r f b for the faces, m e s for the slices and \
         x y z for the rotations, with Shift for anticlockwise.",
    )]);
    for &group in Group::VARIANTS {
        roff.control("SS", [&*group.title().to_string()])
            .control("nf", []);
        for entry in ENTRIES.iter().filter(|entry| entry.group == group) {
            roff.text([
                bold(
                    keys.label(entry.action)
                        .unicode_pad(16, Alignment::Left, false),
                ),
                roman(entry.meaning.to_string()),
            ]);
        }
        roff.control("fi", []);
    }
    Ok(())
}

fn examples(command: &Command, roff: &mut Roff) {
    let text = plain(command.get_after_help());
    roff.control("nf", []);
    for line in text.lines().filter(|line| line.starts_with("  ")) {
        roff.text([roman(line.trim_start())]);
    }
    roff.control("fi", []);
}
