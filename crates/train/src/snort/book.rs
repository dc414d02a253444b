//! `snort-book`: solves Cats and Dogs move by move, and prints X's opening tree.

use std::io::Write;

use anyhow::{Context, anyhow};
use clap::Args;
use ludoteca_core::{Notation, Seat};
use ludoteca_snort::book::Book;
use ludoteca_snort::{Move, Position, Prover, Snort};

use super::checkpoints::Checkpoints;
use super::{after, distinct_moves, legal_moves, position_after};

/// An answer begins a line unless it is proven to win within so many nodes. The largest part of such a
/// proof is then well within what `master` solves in a second.
pub const LEAF_NODES: u64 = 2_500_000;
/// How many of X's moves are tried before a position is given up: at its second move, and later.
const CANDIDATES: [usize; 2] = [8, 4];
/// The spare moves that X is given to rank those. Each makes a proof about half as long.
const HANDICAPS: [i32; 2] = [7, 6];

/// Solve Cats and Dogs, and print the opening tree of the winning side
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train snort-book --folder parts > book.txt")]
pub struct MakeBook {
    #[command(flatten)]
    checkpoints: Checkpoints,
}

struct Builder {
    game: Snort,
    prover: Prover,
}

impl Builder {
    /// X's most promising moves. The first is the one whose proof with a handicap is the shortest.
    fn candidates(&mut self, position: &Position, ply: usize) -> Vec<Move> {
        let (mut moves, stage) = (self.prover.ordered_moves(position), usize::from(ply > 2));
        moves.truncate(CANDIDATES[stage]);
        let mut fewest = 10 * LEAF_NODES;
        for at in 0..moves.len() {
            let next = after(&self.game, *position, moves[at]);
            let proof = self.prover.prove(&next, HANDICAPS[stage], fewest);
            if proof.winner == Some(Seat::FIRST) && proof.nodes < fewest {
                fewest = proof.nodes;
                moves[..=at].rotate_right(1);
            }
        }
        moves
    }

    /// A winning move for X after `moves`, and the lines that its proof needs.
    fn answer(&mut self, moves: &[Move]) -> Option<(Move, String)> {
        let position = position_after(&self.game, moves);
        self.candidates(&position, moves.len()).into_iter().find_map(|mv| {
            match self.prover.prove(&after(&self.game, position, mv), 0, LEAF_NODES).winner {
                Some(Seat::FIRST) => Some((mv, String::new())),
                Some(_) => None,
                None => Some((mv, self.lines(&[moves, &[mv]].concat())?)),
            }
        })
    }

    /// The line that answers each of O's moves after `moves`, and the lines below it.
    fn lines(&mut self, moves: &[Move]) -> Option<String> {
        let position = position_after(&self.game, moves);
        let (distinct, mut answers) = (distinct_moves(&self.game, &position), Vec::new());
        // The strongest come first, since one that has no answer makes the rest needless.
        for reply in self.prover.ordered_moves(&position) {
            if distinct.contains(&reply) {
                answers.push((reply, self.answer(&[moves, &[reply]].concat())?));
            }
        }
        Some(written(&self.game, moves, &answers))
    }
}

/// A line and the lines below it, from each reply with its answer and that answer's lines.
fn written(game: &Snort, moves: &[Move], answers: &[(Move, (Move, String))]) -> String {
    let legal = legal_moves(game, &position_after(game, moves));
    let found =
        || legal.iter().map(|&reply| answers.iter().find(|it| it.0 == reply).map(|it| &it.1));
    let line = Book::line(moves, &found().map(|it| Some(it?.0)).collect::<Vec<_>>());
    found().flatten().fold(line, |text, it| text + &it.1)
}

impl MakeBook {
    pub fn run(self) -> anyhow::Result<()> {
        let game = Snort::cats_and_dogs();
        let first = legal_moves(&game, &position_after(&game, &[]))[0];
        let replies = distinct_moves(&game, &position_after(&game, &[first]));
        let names: Vec<_> = replies.iter().map(|&it| game.move_text(it)).collect();
        let builder =
            || Builder { game: game.clone(), prover: Prover::new(&game, LEAF_NODES, false) };
        // A part is X's answer on a line of its own, and then the lines below it.
        let parts = self.checkpoints.run(&names, builder, |builder, at| {
            let found = builder.answer(&[first, replies[at]]);
            let (mv, lines) =
                found.with_context(|| format!("no win was found after {}", names[at]))?;
            Ok(format!("{}\n{lines}", game.move_text(mv)))
        })?;
        let read = |(&reply, part): (&Move, &String)| {
            let (text, lines) = part.split_once('\n')?;
            let mv = game.parse_move(&position_after(&game, &[first, reply]), text).ok()?;
            Some((reply, (mv, lines.to_owned())))
        };
        let answers: Option<Vec<_>> = replies.iter().zip(&parts).map(read).collect();
        let answers =
            answers.ok_or_else(|| anyhow!("the folder holds the files of another command"))?;
        Ok(write!(std::io::stdout(), "{}", written(&game, &[first], &answers))?)
    }
}
