//! `gomoku-openings`: the books of balanced openings.

use std::collections::HashSet;
use std::io::Write;

use clap::Args;
use ludoteca_core::Seed;
use ludoteca_gomoku::self_play::{BOOK_SIDES, Evaluator, Opening, reflect};

use super::shards::board;
use crate::work::{parallel_map, progress};

const RULES: [&str; 4] = ["freestyle", "exact", "renju", "caro"];
/// The random openings to try for each that is wanted.
const TRIES: u64 = 2_000;

/// Print the books of Gomoku openings that the built-in network finds balanced
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train gomoku-openings > crates/gomoku/openings.txt")]
pub struct Openings {
    /// The openings for a board of 15 or 20. The default game gets four times as many, and small
    /// boards a third
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u64).range(3..=100_000))]
    count: u64,
    /// The nodes that judge each
    #[arg(long, default_value_t = 50_000, value_parser = clap::value_parser!(u64).range(3_000..=100_000_000))]
    nodes: u64,
    /// The threads to work on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

/// The same for all openings that differ only by a symmetry, or by the order of a side's stones.
fn canonical(opening: Opening, side: u8) -> Option<[[(u8, u8); 2]; 2]> {
    let form = |symmetry| {
        let points = opening.map(|it| reflect(it, side, symmetry)).map(|it| (it.column, it.row));
        [0, 1].map(|first| {
            [points[first].min(points[first + 2]), points[first].max(points[first + 2])]
        })
    };
    (0..8).map(form).min()
}

impl Openings {
    pub fn run(self) -> anyhow::Result<()> {
        let mut books = Vec::new();
        for (rule, side) in RULES.into_iter().flat_map(|rule| BOOK_SIDES.map(|side| (rule, side))) {
            let count = match (rule, side) {
                ("freestyle", 15) => 4 * self.count,
                (_, 15..) => self.count,
                _ => self.count / 3,
            };
            let (board, title) =
                (board(&format!("gomoku:size={side},rule={rule}"))?, format!("{rule} {side}"));
            let find = |(): &mut (), number| {
                let rng = &mut Seed(0).derive(&title, number).rng();
                board.balanced_opening(Evaluator::built_in(true), [self.nodes, TRIES], rng)
            };
            let found =
                parallel_map((&progress(&title, count), count, self.threads.into()), || (), find);
            let mut seen = HashSet::new();
            let distinct =
                found.into_iter().flatten().filter(|&it| seen.insert(canonical(it, side)));
            let lines: String = distinct.map(|[a, b, c, d]| format!("{a} {b} {c} {d}\n")).collect();
            anyhow::ensure!(!lines.is_empty(), "no opening for {title} is balanced");
            books.push(format!("{title}\n{lines}"));
        }
        Ok(write!(std::io::stdout(), "{}", books.join("\n"))?)
    }
}
