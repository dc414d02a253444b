//! `snort-check`: proves the book of Cats and Dogs again.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use ludoteca_core::{Limits, Notation, Seat, Seed, Symmetry};
use ludoteca_snort::book::Book;
use ludoteca_snort::{Move, Prover, Snort};

use super::book::LEAF_NODES;
use super::checkpoints::Checkpoints;
use super::{after, distinct_moves, legal_moves, position_after};

/// Check that the book of Cats and Dogs answers every move, and prove each of its leaves again, with
/// other hash keys and on the mirrored board
#[derive(Args)]
#[command(
    after_help = "Example:\n  ludoteca-train snort-check crates/snort/book.txt --folder checked"
)]
pub struct CheckBook {
    /// The book
    file: PathBuf,
    #[command(flatten)]
    checkpoints: Checkpoints,
}

/// Follows the book from `moves`, after which X is to move. Adds the moves to each position in which it ends.
fn find_leaves(
    game: &Snort,
    book: &Book,
    moves: &[Move],
    leaves: &mut Vec<Vec<Move>>,
) -> anyhow::Result<()> {
    let before = position_after(game, moves);
    let answer = book.answer(&before).filter(|it| legal_moves(game, &before).contains(it));
    let answer =
        answer.with_context(|| format!("there is no legal answer to {}", text(game, moves)))?;
    let (moves, position) = ([moves, &[answer]].concat(), after(game, before, answer));
    if !book.has_line(&position) {
        leaves.push(moves);
        return Ok(());
    }
    distinct_moves(game, &position)
        .into_iter()
        .try_for_each(|reply| find_leaves(game, book, &[&moves[..], &[reply]].concat(), leaves))
}

fn text(game: &Snort, moves: &[Move]) -> String {
    moves.iter().map(|&it| game.move_text(it)).collect::<Vec<_>>().join(" ")
}

impl CheckBook {
    pub fn run(self) -> anyhow::Result<()> {
        let (game, path) = (Snort::cats_and_dogs(), self.file.display());
        let written =
            std::fs::read_to_string(&self.file).with_context(|| format!("cannot read {path}"))?;
        let book = Book::read(&written)
            .map_err(|line| anyhow!("line {line} of {path} is no line of a book"))?;
        let first = book.answer(&position_after(&game, &[])).context("there is no first move")?;
        let (mut names, mut parts, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for reply in distinct_moves(&game, &position_after(&game, &[first])) {
            let mut leaves = Vec::new();
            find_leaves(&game, &book, &[first, reply], &mut leaves)?;
            leaves.retain(|it| seen.insert(game.position_text(&position_after(&game, it))));
            // The name depends on the leaves, so that the check of another book is never taken for this one's.
            let hash = leaves.iter().fold(Seed(0), |hash, it| hash.derive(&text(&game, it), 0));
            names.push(format!("{}-{:016x}", game.move_text(reply), hash.0));
            parts.push(leaves);
        }
        let mirror = Symmetry::all(game.size()).nth(1).expect("a square has eight");
        let prover = || Prover::new(&game, LEAF_NODES, true);
        self.checkpoints.run(&names, prover, |prover, at| {
            let prove = |moves: &Vec<Move>| {
                let position = game.mirrored(&position_after(&game, moves), mirror);
                let proof = prover.prove(&position, 0, Limits::MAX_NODES);
                ensure!(proof.winner == Some(Seat::FIRST), "X loses after {}", text(&game, moves));
                Ok(format!("{}: {} nodes\n", text(&game, moves), proof.nodes))
            };
            parts[at].iter().map(prove).collect()
        })?;
        Ok(writeln!(
            std::io::stdout(),
            "X wins Cats and Dogs: all {} leaves are proven.",
            seen.len()
        )?)
    }
}
