//! Arguments in, exit status out. Each command has a file of its own.

mod backup;
mod cases;
mod config;
mod fewest_moves;
mod guide;
mod help;
mod input;
mod judge;
mod manual;
mod memo;
mod picture;
mod play;
mod prompt;
mod review;
mod scramble;
mod show;
mod smart_cube;
mod solve;
mod tables;
mod teach;
mod times;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::config::{Settings, settings_file};
use crate::language::{self, Language, tr};

#[derive(Parser)]
#[command(name = "cubeterm", version, about)]
#[command(after_help = "\
With no command, cubeterm opens the full-screen app, where ? lists the keys.

Examples:
  cubeterm                                     play, learn or time solves
  cubeterm --keys cstimer                      turn with csTimer's keys
  cubeterm --setup \"R U\" --alg \"U' R'\"         play a reconstruction
  cubeterm solve \"R U R' U' F2\"                print a solution
  cubeterm judge input.txt                     answer Baekjoon 5373
  cubeterm times import cstimer.txt            bring in your times")]
struct Cli {
    #[command(flatten)]
    play: play::Args,

    /// The language. Without this flag, a command's standard output is in English [default: auto]
    #[arg(long, global = true, value_name = "CODE", display_order = 900)]
    language: Option<Language>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Prompt(prompt::Args),
    Judge(judge::Args),
    Show(show::Args),
    Solve(solve::Args),
    Scramble(scramble::Args),
    Teach(teach::Args),
    Guide(guide::Args),
    Cases(cases::Args),
    Review(review::Args),
    Memo(memo::Args),
    Times(times::Args),
    Backup(backup::BackupArgs),
    Restore(backup::RestoreArgs),
    SmartCube(smart_cube::Args),
    Tables(tables::Args),
    Config(config::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
    /// Print a sound input's samples, for the app to read a Stackmat from
    #[cfg(any(windows, target_os = "macos"))]
    #[command(hide = true)]
    RecordSound {
        input: String,
    },
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    #[cfg(unix)]
    crate::terminal::survive_file_size_limit();
    let cli = parse();
    choose_language(&cli);
    let outcome = match cli.command {
        None => play::run(&cli.play),
        Some(Command::Prompt(args)) => prompt::run(args),
        Some(Command::Judge(args)) => judge::run(args),
        Some(Command::Show(args)) => show::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Scramble(args)) => scramble::run(args),
        Some(Command::Teach(args)) => teach::run(args),
        Some(Command::Guide(args)) => guide::run(&args),
        Some(Command::Cases(args)) => cases::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Memo(args)) => memo::run(args),
        Some(Command::Times(args)) => times::run(args),
        Some(Command::Backup(args)) => backup::back_up(&args),
        Some(Command::Restore(args)) => backup::restore(&args),
        Some(Command::SmartCube(args)) => smart_cube::run(args),
        #[cfg(any(windows, target_os = "macos"))]
        Some(Command::RecordSound { input }) => crate::hardware_timer::recorder::record(&input),
        Some(Command::Tables(args)) => tables::run(&args),
        Some(Command::Config(args)) => config::run(&args),
        Some(Command::Completions(args)) => manual::completions(&args),
        Some(Command::Man(_)) => language::for_stdout(manual::man),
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

/// The app's own flags go with no command. clap can only say that of all flags or of none, and
/// `--language` goes with everything.
fn parse() -> Cli {
    let mut command = Cli::command();
    let matches = command.try_get_matches_from_mut(arguments());
    let matches = matches.unwrap_or_else(|error| exit_with(&error));
    let is_given = |it: &&clap::Arg| {
        !it.is_global_set()
            && matches
                .try_contains_id(it.get_id().as_str())
                .is_ok_and(|it| it)
            && matches.value_source(it.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    let flag = command.get_arguments().find(is_given);
    if let Some((name, flag)) = matches.subcommand_name().zip(flag) {
        let text = format!("the subcommand '{name}' cannot be used with '{flag}'");
        command.error(ErrorKind::ArgumentConflict, text).exit();
    }
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// Help is for people, so it is in their language although it goes to standard output.
fn exit_with(error: &clap::Error) -> ! {
    if error.kind() == ErrorKind::DisplayHelp {
        let lenient = Cli::command()
            .disable_help_flag(true)
            .disable_help_subcommand(true);
        let is_help = |word: &OsString| ["-h", "--help", "help"].iter().any(|help| word == help);
        let others = arguments().into_iter().filter(|word| !is_help(word));
        let matches = lenient.ignore_errors(true).try_get_matches_from(others);
        let flag = matches
            .ok()
            .and_then(|matches| matches.get_one("language").copied());
        language::choose(flag, load_settings().language);
        if !language::is_english()
            && let Some(help) = help::in_users_language(Cli::command(), arguments())
        {
            // If the pipe is closed, nobody wants the rest.
            let _ = write!(anstream::stdout(), "{help}");
            std::process::exit(0);
        }
    }
    error.exit()
}

/// Moves of the Square-1 and the Megaminx may begin with a minus, as in `-1,0` and `-+ U`. A space
/// before them changes nothing, and keeps them from being taken for flags.
fn arguments() -> Vec<OsString> {
    let mut arguments = Vec::from_iter(std::env::args_os());
    // These two pass their text on as it is.
    let end = arguments
        .iter()
        .position(|word| word == "times" || word == "judge");
    // Beside other words of Carrot's notation, `--` is one too.
    let count = |words: &[&str]| {
        arguments
            .iter()
            .filter(|&argument| words.iter().any(|word| argument == word))
            .count()
    };
    let has_pairs = count(&["++", "+-", "-+"]) > 0 || count(&["--"]) > 1;
    for argument in arguments.iter_mut().take(end.unwrap_or(usize::MAX)) {
        let is_moves = match argument.as_encoded_bytes() {
            text @ [b'-', b'0'..=b'9', ..] => text.contains(&b','),
            b"--" => has_pairs,
            text => matches!(text, [b'-', b'+' | b' ', ..] | [b'-', b'-', b' ', ..]),
        };
        if is_moves {
            *argument = [" ".as_ref(), argument.as_os_str()].join("".as_ref());
        }
    }
    arguments
}

/// A fault in the settings is reported by whatever needs more of them than the language.
fn load_settings() -> Settings {
    let settings = settings_file()
        .ok()
        .and_then(|path| Settings::load(&path).ok());
    settings.unwrap_or_default()
}

/// Every text of the help, for the test that each has a translation.
#[cfg(test)]
pub fn help_texts() -> Vec<String> {
    let (mut command, texts) = (Cli::command(), std::cell::RefCell::new(Vec::new()));
    command.build();
    help::translated(command, &|text| {
        texts.borrow_mut().push(text.to_owned());
        String::new()
    });
    texts.into_inner()
}

fn choose_language(cli: &Cli) {
    let settings = load_settings();
    let is_ascii_app = cli.command.is_none() && (cli.play.ascii || settings.ascii);
    let setting = match settings.language {
        Language::Auto if is_ascii_app => Language::English,
        language => language,
    };
    language::choose(cli.language, setting);
}

/// A wrong call that the argument parser cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct UsageError(String);

fn usage_error(message: impl std::fmt::Display) -> anyhow::Error {
    UsageError(message.to_string()).into()
}

fn report(error: &anyhow::Error) {
    print_to_stderr(&tr!("error: {message}", message = format!("{error:#}")));
}

fn warn(message: impl std::fmt::Display) {
    print_to_stderr(&tr!("warning: {message}", message));
}

/// Control characters are replaced, so that text from a file cannot steer the terminal.
fn print_to_stderr(text: &str) {
    let lines: Vec<_> = text.lines().map(crate::text::printable).collect();
    // If standard error is closed, there is nowhere to report that.
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
