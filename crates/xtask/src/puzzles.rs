//! Adding puzzles to a game's stock.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use ludoteca_coach::stock_line;
use ludoteca_core::{Grade, Seed};

/// The seeds that are tried for each puzzle that is wanted.
const TRIES: u64 = 50;

#[derive(clap::Args)]
pub struct Puzzles {
    /// The stock, such as crates/lasca/puzzles.tsv
    file: PathBuf,
    /// The usual game for which the puzzles are offered
    offered_for: String,
    /// The game in which they are found, which may have a smaller board
    game: String,
    /// easy, medium or hard
    grade: String,
    /// How many to add
    count: u64,
}

impl Puzzles {
    /// The file is written after each puzzle, so a run may be stopped at any time.
    pub fn run(self) -> anyhow::Result<()> {
        let grade = Grade::named(&self.grade).context("a grade is easy, medium or hard")?;
        let mut lines: Vec<String> =
            fs::read_to_string(&self.file)?.lines().map(str::to_owned).collect();
        let field = |line: &str, at| line.split('\t').nth(at).unwrap_or_default().to_owned();
        let mut positions: HashSet<String> = lines.iter().map(|it| field(it, 5)).collect();
        let (first, wanted) = (Seed(lines.len() as u64), lines.len() + self.count as usize);
        for seed in (0..self.count * TRIES).map(|number| first.derive("stock", number)) {
            let found = stock_line(&self.offered_for, &self.game, grade, seed)?;
            if let Some(line) = found.filter(|it| positions.insert(field(it, 5))) {
                // A game's puzzles stay together, and in their order: stored progress names them by their places.
                let last = lines.iter().rposition(|it| field(it, 0) == field(&line, 0));
                lines.insert(last.map_or(lines.len(), |it| it + 1), line);
                fs::write(&self.file, lines.join("\n") + "\n")?;
            }
            if lines.len() == wanted {
                return Ok(());
            }
        }
        anyhow::bail!("{} of the puzzles were not found", wanted - lines.len())
    }
}
