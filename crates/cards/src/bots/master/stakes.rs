//! What the end of a deal is worth, given the score of the match.

use std::collections::HashMap;

use ludoteca_core::Game;

use crate::engine::Outlook;
use crate::{Brisca, View};

/// Scores further from the goal than this are all treated alike.
const FARTHEST: u8 = 8;

/// One side's chance of winning the match after each result of this deal, if the later deals are even.
/// It is scaled so that a plain loss to the worst rival is 0, and a plain win 1.
pub struct Stakes {
    /// By the side that wins the deal, and the deals that it counts as; 0 of them is a tie.
    worth: [[f32; 5]; 3],
    /// What each part of an [`Outlook`] adds, for a deal that has not ended.
    parts: [f32; Outlook::PARTS],
}

/// The chance of `side`, where each side needs so many more deals.
fn chance(needs: &[u8], side: usize, known: &mut HashMap<Vec<u8>, f32>) -> f32 {
    if let Some(winner) = needs.iter().position(|&need| need == 0) {
        return f32::from(winner == side);
    }
    if let Some(&chance) = known.get(needs) {
        return chance;
    }
    let after = |winner: usize| {
        let mut needs = needs.to_vec();
        needs[winner] -= 1;
        chance(&needs, side, known)
    };
    let mean = (0..needs.len()).map(after).sum::<f32>() / needs.len() as f32;
    known.insert(needs.to_vec(), mean);
    mean
}

impl Stakes {
    pub fn new(game: &Brisca, view: &View) -> Stakes {
        let (sides, side) = (game.sides(), view.seat.index() % game.sides());
        let need = |&deals: &u8| (game.deals_to_win.unwrap_or(1) - deals).min(FARTHEST);
        let (needs, mut known): (Vec<u8>, _) =
            (view.deals[..sides].iter().map(need).collect(), HashMap::new());
        let mut worth = [[0.0; 5]; 3];
        for (winner, deals) in
            (0..sides).flat_map(|winner| (0..5).map(move |deals| (winner, deals)))
        {
            let mut needs = needs.clone();
            needs[winner] = needs[winner].saturating_sub(deals);
            worth[winner][usize::from(deals)] = chance(&needs, side, &mut known);
        }
        let (loss, win) =
            (worth[..sides].iter().map(|row| row[1]).fold(1.0, f32::min), worth[side][1]);
        let worth = worth.map(|row| row.map(|chance| (chance - loss) / (win - loss)));
        let steps = |winner: usize| {
            let [plain, large, larger] = [61, Outlook::LARGE[0], Outlook::LARGE[1]]
                .map(|points| worth[winner][usize::from(game.counts_as(points))]);
            [large - plain, larger - large]
        };
        let ([a, b], [c, d]) = (steps(side), steps((side + 1) % sides));
        Stakes { worth, parts: [1.0, 0.0, a, b, c, d] }
    }

    /// The worth of a deal that ends with these points for each seat.
    #[inline]
    pub fn of_points(&self, game: &Brisca, points: [u8; 4]) -> f32 {
        let (side, deals) = game.verdict(points).unwrap_or((0, 0));
        self.worth[side][usize::from(deals)]
    }

    /// The expected worth of a deal with this outlook.
    #[inline]
    pub fn of_outlook(&self, outlook: Outlook) -> f32 {
        self.parts.iter().zip(outlook.0).map(|(worth, chance)| worth * chance).sum()
    }
}
