//! The subcommands.

mod analyze;
mod bench;
mod engine;
mod games;
mod r#match;
mod merge;
mod perft;
pub mod play;
mod rules;
mod show;
mod tournament;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    Play(play::Play),
    Games(games::Games),
    Rules(rules::Rules),
    Show(show::Show),
    Perft(perft::Perft),
    Analyze(analyze::Analyze),
    Match(r#match::Match),
    Tournament(tournament::Tournament),
    Merge(merge::Merge),
    Engine(engine::Engine),
    Bench(bench::Bench),
}

impl Command {
    /// Runs it. `line` is the whole command line, for reports.
    pub fn run(self, line: &str) -> anyhow::Result<()> {
        match self {
            Command::Play(command) => command.run(),
            Command::Games(command) => command.run(),
            Command::Rules(command) => command.run(),
            Command::Show(command) => command.run(),
            Command::Perft(command) => command.run(),
            Command::Analyze(command) => command.run(),
            Command::Match(command) => command.run(line),
            Command::Tournament(command) => command.run(line),
            Command::Merge(command) => command.run(),
            Command::Engine(command) => command.run(),
            Command::Bench(command) => command.run(),
        }
    }
}
