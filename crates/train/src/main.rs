//! `ludoteca-train`: learns the networks of Ludoteca's bots from their own play.

mod cards;
mod curve;
mod dense;
mod folder;
mod gomoku;
mod lasca;
mod matrix;
mod mines;
mod rounds;
mod snort;
mod spsa;
mod tied;
mod work;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Learns the networks of Ludoteca's bots from their own play.
#[derive(Parser)]
#[command(name = "ludoteca-train", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    game: Game,
}

#[derive(Subcommand)]
enum Game {
    Brisca(cards::Train),
    Gomoku(gomoku::Train),
    GomokuPlay(gomoku::Play),
    GomokuFit(gomoku::Fit),
    GomokuTune(gomoku::Tune),
    GomokuOpenings(gomoku::Openings),
    GomokuSwap2(gomoku::Swap2),
    Lasca(lasca::Train),
    LascaOpenings(lasca::Openings),
    Mines(mines::Train),
    SnortBook(snort::MakeBook),
    SnortCheck(snort::CheckBook),
    SnortTune(snort::Tune),
}

fn main() -> ExitCode {
    let done = match Cli::parse().game {
        Game::Brisca(train) => train.run(),
        Game::Gomoku(train) => train.run(),
        Game::GomokuPlay(play) => play.run(),
        Game::GomokuFit(fit) => fit.run(),
        Game::GomokuTune(tune) => tune.run(),
        Game::GomokuOpenings(openings) => openings.run(),
        Game::GomokuSwap2(book) => book.run(),
        Game::Lasca(train) => train.run(),
        Game::LascaOpenings(openings) => openings.run(),
        Game::Mines(train) => train.run(),
        Game::SnortBook(book) => book.run(),
        Game::SnortCheck(check) => check.run(),
        Game::SnortTune(tune) => tune.run(),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
