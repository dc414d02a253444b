//! The arena's openings. Random stones would often decide the game, above all under the `centre` rule.

use ludoteca_core::{Game, Rng, Seed};

use crate::estimate::{MOVE, outlook};
use crate::{Move, Snort};

/// The first of so many random openings in which the lead is at most so much is taken, or else the most level.
const TRIES: usize = 64;
const LEVEL: i32 = MOVE / 3;

impl Snort {
    /// Up to four stones, of which O's do not mirror X's, so that nobody wins by copying; and the lead after them.
    fn random_opening(&self, rng: &mut Rng, moves: &mut Vec<Move>) -> (Vec<Move>, i32) {
        let (area, mut position, mut line) =
            (self.board.size.area(), self.start(Seed(0)), Vec::new());
        while line.len() < (area / 12 * 2).min(4) {
            self.legal(&position, moves);
            moves.retain(|mv| !line.contains(&Move(area as u8 - 1 - mv.0)));
            line.push(rng.pick(moves));
            self.play(&mut position, line[line.len() - 1]);
        }
        (line, outlook(&self.board, position.field()).abs())
    }

    pub(crate) fn level_opening(&self, rng: &mut Rng) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut best = self.random_opening(rng, &mut moves);
        for _ in 1..TRIES {
            if best.1 <= LEVEL || best.0.is_empty() {
                break;
            }
            best = std::cmp::min_by_key(best, self.random_opening(rng, &mut moves), |it| it.1);
        }
        best.0
    }
}
