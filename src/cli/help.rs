//! `--help` in the user's language.

use clap::builder::{PossibleValue, PossibleValuesParser, StyledStr};
use clap::{Arg, Command};

use crate::language::{Message, message, translate};

/// The words that clap puts in by itself.
const CLAPS_OWN: [Message; 8] = [
    message("Usage:"),
    message("Commands:"),
    message("Arguments:"),
    message("Options:"),
    message("Possible values:"),
    message("[possible values:"),
    message("[default:"),
    message("[alias:"),
];

/// A paragraph of nothing but commands is the same in every language, apart from this heading.
const EXAMPLES: Message = message("Examples:");

/// The same command with each of its texts passed through `translate`. It is only for printing the
/// help, since it no longer knows the types of its values.
pub fn translated(mut command: Command, translate: &dyn Fn(&str) -> String) -> Command {
    let text = |text: Option<&StyledStr>| text.map(|text| paragraphs(&text.to_string(), translate));
    if let Some(about) = text(command.get_about()) {
        command = command.about(about);
    }
    if let Some(about) = text(command.get_long_about()) {
        command = command.long_about(about);
    }
    if let Some(rest) = text(command.get_after_help()) {
        command = command.after_help(rest);
    }
    let value = |value: PossibleValue| match text(value.get_help()) {
        Some(help) => value.help(help),
        None => value,
    };
    let argument = |mut argument: Arg| {
        if let Some(help) = text(argument.get_help()) {
            argument = argument.help(help);
        }
        if let Some(help) = text(argument.get_long_help()) {
            argument = argument.long_help(help);
        }
        let values = argument.get_possible_values();
        match values.iter().any(|value| value.get_help().is_some()) {
            true => argument.value_parser(PossibleValuesParser::new(values.into_iter().map(value))),
            false => argument,
        }
    };
    let command = command.mut_args(argument);
    command.mut_subcommands(|subcommand| translated(subcommand, translate))
}

fn paragraphs(text: &str, translate: &dyn Fn(&str) -> String) -> String {
    let has_words = |line: &str| line.trim_start().contains("  ");
    let paragraph = |text: &str| match text.strip_prefix(EXAMPLES.english()) {
        Some(commands) if !commands.lines().any(has_words) => format!("{EXAMPLES}{commands}"),
        _ => translate(text),
    };
    Vec::from_iter(text.split("\n\n").map(paragraph)).join("\n\n")
}

/// The help that `arguments` ask for, with its styles.
pub fn in_users_language(
    mut command: Command,
    arguments: Vec<std::ffi::OsString>,
) -> Option<String> {
    command.build();
    let error = translated(command, &translate)
        .try_get_matches_from(arguments)
        .err()?;
    let replace = |help: String, words: &Message| help.replace(words.english(), &words.to_string());
    Some(
        CLAPS_OWN
            .iter()
            .fold(error.render().ansi().to_string(), replace),
    )
}
