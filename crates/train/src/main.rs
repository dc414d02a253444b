//! `ludoteca-train`: learns the networks of Ludoteca's bots from their own play.

mod cards;
mod curve;
mod dense;
mod gomoku;
mod mines;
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
    Mines(mines::Train),
}

fn main() -> ExitCode {
    let done = match Cli::parse().game {
        Game::Brisca(train) => train.run(),
        Game::Gomoku(train) => train.run(),
        Game::Mines(train) => train.run(),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
//TEMP
fn knob(i: usize, d: f32) -> f32 { static K: std::sync::LazyLock<Vec<Option<f32>>> = std::sync::LazyLock::new(|| (0..10).map(|i| std::env::var(format!("K{i}")).ok().map(|v| v.parse().unwrap())).collect()); K[i].unwrap_or(d) }
