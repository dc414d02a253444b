//! The arena's balanced openings, which `ludoteca-train lasca-openings` finds.

use std::sync::LazyLock;

use ludoteca_core::Rng;

use crate::Move;
use crate::board::Board;

/// One opening on each line, with a digit for each ply: the index of its move among the legal
/// moves.
static LINES: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../openings.txt").lines().collect());
pub const RADIX: u32 = 36;

/// An opening that is legal under both rules for captures.
pub fn pick(rng: &mut Rng) -> Vec<Move> {
    moves(rng.pick(&LINES))
}

pub fn moves(line: &str) -> Vec<Move> {
    let mut board = Board::start();
    let play = |digit: char| {
        let mv = board.moves(true)[digit.to_digit(RADIX).expect("a digit") as usize];
        board.play(mv);
        mv
    };
    line.chars().map(play).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opening_is_legal_under_both_rules_and_ends_in_a_quiet_position_of_its_own() {
        let mut seen = std::collections::HashSet::new();
        for line in LINES.iter() {
            let mut board = Board::start();
            for mv in moves(line) {
                assert!(board.moves(false).contains(&mv), "{line}");
                board.play(mv);
            }
            assert!(board.has_move() && board.jumpers(board.to_move) == 0, "{line}");
            assert!(seen.insert(format!("{board:?}")), "{line}");
        }
    }
}
