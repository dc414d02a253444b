//! The arena's openings. Random stones would often decide the game, above all under the `centre` rule.

use arrayvec::ArrayVec;
use ludoteca_core::{Game, Rng, Seed};
use ludoteca_search::vectorized;

use crate::engine::estimate::{MOVE, outlook};
use crate::{Move, Snort};

const PLIES: usize = 4;
/// The first of so many random openings in which the lead is at most so much is taken, or else the most level.
const TRIES: usize = 64;
const LEVEL: i32 = MOVE / 3;

impl Snort {
    /// Up to four stones, of which none mirrors another, so that nobody wins by copying; and the lead after them.
    fn random_opening(&self, rng: &mut Rng) -> (ArrayVec<Move, PLIES>, i32) {
        let (area, mut position) = (self.board.size.area(), self.start(Seed(0)));
        let (mut line, mut mirrors) = (ArrayVec::new(), 0);
        while line.len() < (area / 12 * 2).min(PLIES) {
            let square = rng.below(area);
            if (self.playable(&position) & !mirrors) >> square & 1 == 1 {
                mirrors |= 1 << (area - 1 - square);
                line.push(Move(square as u8));
                self.play(&mut position, Move(square as u8));
            }
        }
        let lead = vectorized(
            #[inline(always)]
            || outlook(&self.board, position.field()),
        );
        (line, lead.abs())
    }

    pub(crate) fn level_opening(&self, rng: &mut Rng) -> Vec<Move> {
        let mut best = self.random_opening(rng);
        for _ in 1..TRIES {
            if best.1 <= LEVEL || best.0.is_empty() {
                break;
            }
            best = std::cmp::min_by_key(best, self.random_opening(rng), |it| it.1);
        }
        best.0.to_vec()
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::Size;

    use super::*;

    #[test]
    fn the_centre_rule_leaves_most_random_openings_lopsided_and_few_chosen_ones() {
        let (game, mut rng) = (Snort::new(Size::new(8, 8), true), Seed(1).rng());
        let is_lopsided = |line: &[Move]| {
            let position = line.iter().fold(game.start(Seed(0)), |it, &mv| game.after(it, mv));
            outlook(&game.board, position.field()).abs() > MOVE
        };
        assert!((0..100).filter(|_| is_lopsided(&game.random_opening(&mut rng).0)).count() > 50);
        assert!((0..100).filter(|_| is_lopsided(&game.opening(&mut rng))).count() < 5);
    }
}
