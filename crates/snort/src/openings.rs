//! The arena's openings. Random stones would often decide the game, above all under the `centre` rule.

use arrayvec::ArrayVec;
use ludoteca_core::{Game, Rng, Seed};
use ludoteca_search::vectorized;

use crate::engine::eval::{MOVE_VALUE, evaluate};
use crate::{Move, Snort};

const PLIES: usize = 4;
/// The most random openings to try. If none is balanced, the one with the smallest lead is used.
const TRIES: usize = 64;
/// An opening is balanced if neither side leads by more than this.
const MAX_LEAD: i32 = MOVE_VALUE / 3;

impl Snort {
    /// Up to four random moves, and the size of the lead after them. No move mirrors another, so
    /// that neither side can win by copying.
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
            || evaluate(&self.board, position.territory()),
        );
        (line, lead.abs())
    }

    pub(crate) fn balanced_opening(&self, rng: &mut Rng) -> Vec<Move> {
        let mut best = self.random_opening(rng);
        for _ in 1..TRIES {
            if best.1 <= MAX_LEAD || best.0.is_empty() {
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
            evaluate(&game.board, position.territory()).abs() > MOVE_VALUE
        };
        assert!((0..100).filter(|_| is_lopsided(&game.random_opening(&mut rng).0)).count() > 50);
        assert!((0..100).filter(|_| is_lopsided(&game.opening(&mut rng))).count() < 5);
    }
}
