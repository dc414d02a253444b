//! Match equity: what the result of a deal is worth, given the score of the match.

use std::collections::HashMap;

use ludoteca_core::Game;

use crate::engine::ExpectedOutcome;
use crate::{Brisca, View};

/// A side that needs more deals than this is treated as needing this many.
const MAX_DEALS_NEEDED: u8 = 8;

/// One side's chance of winning the match after each result of this deal, assuming that later deals
/// are even. It is scaled so that an ordinary win is 1, and an ordinary loss to the most dangerous
/// opponent is 0.
pub struct MatchEquity {
    /// Indexed by the side that wins the deal, and by the number of deals that the win counts as. A
    /// count of 0 is a tie.
    equity: [[f32; 5]; 3],
    /// The weight of each part of an [`ExpectedOutcome`], for a deal that has not ended.
    coefficients: [f32; ExpectedOutcome::PARTS],
}

/// The chance that `side` wins the match, given the deals that each side still needs.
fn match_win_chance(needs: &[u8], side: usize, memo: &mut HashMap<Vec<u8>, f32>) -> f32 {
    if let Some(winner) = needs.iter().position(|&need| need == 0) {
        return f32::from(winner == side);
    }
    if let Some(&chance) = memo.get(needs) {
        return chance;
    }
    let after = |winner: usize| {
        let mut needs = needs.to_vec();
        needs[winner] -= 1;
        match_win_chance(&needs, side, memo)
    };
    let mean = (0..needs.len()).map(after).sum::<f32>() / needs.len() as f32;
    memo.insert(needs.to_vec(), mean);
    mean
}

impl MatchEquity {
    pub fn new(game: &Brisca, view: &View) -> MatchEquity {
        let (sides, side) = (game.sides(), view.seat.index() % game.sides());
        let need = |&deals: &u8| (game.deals_to_win.unwrap_or(1) - deals).min(MAX_DEALS_NEEDED);
        let (needs, mut memo): (Vec<u8>, _) =
            (view.deals[..sides].iter().map(need).collect(), HashMap::new());
        let mut equity = [[0.0; 5]; 3];
        for (winner, deals) in
            (0..sides).flat_map(|winner| (0..5).map(move |deals| (winner, deals)))
        {
            let mut needs = needs.clone();
            needs[winner] = needs[winner].saturating_sub(deals);
            equity[winner][usize::from(deals)] = match_win_chance(&needs, side, &mut memo);
        }
        let (loss, win) =
            (equity[..sides].iter().map(|row| row[1]).fold(1.0, f32::min), equity[side][1]);
        let equity = equity.map(|row| row.map(|chance| (chance - loss) / (win - loss)));
        let steps = |winner: usize| {
            let [plain, large, larger] = [61, ExpectedOutcome::LARGE[0], ExpectedOutcome::LARGE[1]]
                .map(|points| equity[winner][usize::from(game.deals_for(points))]);
            [large - plain, larger - large]
        };
        let ([a, b], [c, d]) = (steps(side), steps((side + 1) % sides));
        MatchEquity { equity, coefficients: [1.0, 0.0, a, b, c, d] }
    }

    /// The equity of a deal that ends with these points for each seat.
    #[inline]
    pub fn of_points(&self, game: &Brisca, points: [u8; 4]) -> f32 {
        let (side, deals) = game.deal_result(points).unwrap_or((0, 0));
        self.equity[side][usize::from(deals)]
    }

    /// The expected equity of a deal that has not ended.
    #[inline]
    pub fn of_expected(&self, expected: ExpectedOutcome) -> f32 {
        self.coefficients.iter().zip(expected.0).map(|(equity, chance)| equity * chance).sum()
    }
}
