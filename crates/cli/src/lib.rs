//! The command line: one small module for each subcommand.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod commands;
mod contest;
mod custom_bots;
mod front;
mod setup;
mod stored;
mod values;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use clap::{CommandFactory, FromArgMatches, Parser};
use ludoteca_store::Error::{AtTable, Empty, InUse, NoSuchGame, Refused};
use ludoteca_table::Language;

use crate::commands::Command;

/// Five classic games: Snort, Lasca, Minesweeper, Brisca and Gomoku.
///
/// With no command, it opens the app.
#[derive(Parser)]
#[command(name = "ludoteca", bin_name = "ludoteca", version, max_term_width = 100)]
#[command(after_help = "Examples:\n  ludoteca play lasca\n  ludoteca match brisca v0.11.3 random")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    front: front::TerminalOptions,
    /// The language of the games: en, es, it or pt (also: LUDOTECA_LANG) [default: your system's]
    #[arg(long, global = true, value_name = "TAG", value_parser = values::language)]
    lang: Option<Language>,
}

/// The language of the environment, of the choice in the app, or of the system.
fn usual_language() -> Language {
    let named = std::env::var("LUDOTECA_LANG").ok().and_then(|tag| Language::among(&tag));
    let system = || Language::among(&sys_locale::get_locale()?);
    named
        .or_else(|| ludoteca_store::History::usual().language())
        .or_else(system)
        .unwrap_or_default()
}

/// Runs the program with `args`, of which the first is its own name, and returns its exit code:
/// 0 on success, 2 on bad input and 1 on any other failure.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let mut args: Vec<OsString> = args.into_iter().collect();
    if is_gomocup_brain(&args) {
        args.extend(["engine", "gomoku", "--protocol", "gomocup"].map(OsString::from));
    }
    // A negative number is then refused for its value, with the valid range, and not as a strange flag.
    let parser = Cli::command().mut_subcommands(|command| command.allow_negative_numbers(true));
    let cli =
        match parser.try_get_matches_from(&args).and_then(|found| Cli::from_arg_matches(&found)) {
            Ok(cli) => cli,
            Err(error) => {
                let _ = error.print();
                return error.exit_code() as u8;
            }
        };
    let language = cli.lang.unwrap_or_else(usual_language);
    let done = match cli.command {
        None => cli.front.menu(language),
        Some(command) => command.run(&command_line(&args), cli.front, language),
    };
    let Err(error) = done else { return 0 };
    let io_kind = match error.downcast_ref() {
        Some(ludoteca_tui::plain::Error::Io(error)) => Some(error.kind()),
        _ => error.downcast_ref().map(io::Error::kind),
    };
    if io_kind == Some(io::ErrorKind::BrokenPipe) {
        return 0;
    }
    note(format_args!("error: {}", describe(&error, language)));
    let is_bad_input = error.is::<ludoteca_table::Error>()
        || error.is::<BadInput>()
        || matches!(
            error.downcast_ref(),
            Some(NoSuchGame(_) | Refused(_) | InUse(_) | AtTable(_) | Empty { .. })
        )
        || io_kind == Some(io::ErrorKind::InvalidData)
        || matches!(error.downcast_ref(), Some(ludoteca_tui::plain::Error::Engine(_)))
        || error.downcast_ref().is_some_and(ludoteca_arena::Error::is_bad_input);
    if is_bad_input { 2 } else { 1 }
}

/// An error in words: in `language` if it has a message, and otherwise in English.
fn describe(error: &anyhow::Error, language: Language) -> String {
    use ludoteca_arena::Error::{Game, Opening};

    let of_game = match error.downcast_ref() {
        Some(Game(error) | Opening(error)) => Some(error),
        _ => error.downcast_ref(),
    };
    let of_history = match error.downcast_ref() {
        Some(ludoteca_server::Error::History(error)) => Some(error),
        _ => error.downcast_ref(),
    };
    let message = of_game.map(|it| it.0.clone()).or(of_history.map(ludoteca_store::Error::message));
    message.map_or_else(|| error.to_string(), |message| language.say(&message))
}

/// Piskvork starts only programs whose name begins with `pbrain-`, and gives them no arguments.
fn is_gomocup_brain(args: &[OsString]) -> bool {
    let [program] = args else { return false };
    let name = Path::new(program).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    // Yixin-Board starts the program `engine`.
    name.starts_with("pbrain-") || name == "engine"
}

/// The command as it could be typed again.
fn command_line(args: &[OsString]) -> String {
    let word = |arg: &OsString| {
        let arg = arg.to_string_lossy();
        let is_plain =
            !arg.is_empty() && arg.chars().all(|c| c.is_alphanumeric() || "-_.,:=/+".contains(c));
        if is_plain {
            arg.to_string()
        } else {
            shlex::try_quote(&arg).unwrap_or_default().into_owned()
        }
    };
    args.iter().skip(1).map(word).fold("ludoteca".to_owned(), |line, word| line + " " + &word)
}

/// Flags that do not go together, or with the game.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadInput(String);

/// Writes a result to standard output, with a newline unless it ends in one.
fn print(result: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout().lock(), "{}", result.to_string().trim_end_matches('\n'))?)
}

/// Writes a result to standard output, as one line of JSON.
fn print_json(result: &impl serde::Serialize) -> anyhow::Result<()> {
    print(serde_json::to_string(result)?)
}

/// Writes a message to standard error, if that is still open.
fn note(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr().lock(), "{message}");
}

/// Writes a warning to standard error.
fn warn(message: impl std::fmt::Display) {
    note(format_args!("warning: {message}"));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_has_an_example_and_every_example_parses() {
        let program = Cli::command();
        for command in program.get_subcommands().chain([&program]) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<_> = help.lines().filter(|it| it.starts_with("  ludoteca")).collect();
            assert!(examples.iter().any(|it| it.contains(command.get_name())), "{command}");
            for example in examples {
                let words = shlex::split(example.split(['>', '|']).next().unwrap()).unwrap();
                Cli::try_parse_from(words)
                    .map(drop)
                    .unwrap_or_else(|why| panic!("{example}: {why}"));
            }
        }
    }
}
