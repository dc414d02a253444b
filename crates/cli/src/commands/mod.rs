//! The subcommands.

mod analyze;
mod bench;
mod completions;
mod delete;
mod engine;
mod export;
mod games;
mod generate;
mod hint;
mod history;
mod import;
mod lessons;
mod man;
mod r#match;
mod merge;
mod perft;
mod play;
mod puzzle;
mod resume;
mod review;
mod rules;
mod serve;
mod show;
mod solve;
mod study;
mod tournament;

use clap::Subcommand;
use ludoteca_table::Language;

use crate::front::TerminalOptions;

#[derive(Subcommand)]
pub enum Command {
    Play(play::Play),
    Serve(serve::Serve),
    Resume(resume::Resume),
    History(history::History),
    Import(import::Import),
    Export(export::Export),
    Delete(delete::Delete),
    Hint(hint::Hint),
    Review(review::Review),
    Study(study::Study),
    #[command(alias = "puzzles")]
    Puzzle(puzzle::Puzzle),
    #[command(alias = "learn")]
    Lessons(lessons::Lessons),
    Games(games::Games),
    Rules(rules::Rules),
    Show(show::Show),
    Perft(perft::Perft),
    #[command(alias = "analyse")]
    Analyze(analyze::Analyze),
    Solve(solve::Solve),
    Generate(generate::Generate),
    Match(r#match::Match),
    Tournament(tournament::Tournament),
    Merge(merge::Merge),
    Engine(engine::Engine),
    Bench(bench::Bench),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    /// Runs it. `line` is the whole command line, for reports, and `before` the flags ahead of the command.
    pub fn run(
        mut self,
        line: &str,
        before: TerminalOptions,
        language: Language,
    ) -> anyhow::Result<()> {
        if let Command::Play(play::Play { front, .. })
        | Command::Resume(resume::Resume { front, .. })
        | Command::Study(study::Study { front, .. }) = &mut self
        {
            front.add(before);
        }
        match self {
            Command::Play(command) => command.run(language),
            Command::Serve(command) => command.run(language),
            Command::Resume(command) => command.run(language),
            Command::History(command) => command.run(language),
            Command::Import(command) => command.run(language),
            Command::Export(command) => command.run(language),
            Command::Delete(command) => command.run(language),
            Command::Hint(command) => command.run(language),
            Command::Review(command) => command.run(language),
            Command::Study(command) => command.run(language),
            Command::Puzzle(command) => command.run(language),
            Command::Lessons(command) => command.run(language),
            Command::Games(command) => command.run(language),
            Command::Rules(command) => command.run(language),
            Command::Show(command) => command.run(language),
            Command::Perft(command) => command.run(language),
            Command::Analyze(command) => command.run(language),
            Command::Solve(command) => command.run(language),
            Command::Generate(command) => command.run(),
            Command::Match(command) => command.run(line),
            Command::Tournament(command) => command.run(line),
            Command::Merge(command) => command.run(),
            Command::Engine(command) => command.run(),
            Command::Bench(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
        }
    }
}
