//! A run's results by bot: its totals and rating, and its score against each other bot.

use crate::Results;
use crate::stats::{Rating, ratings};

/// One bot's results.
pub struct Standing {
    /// Its index among the plan's players.
    pub player: usize,
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub rating: Rating,
}

impl Standing {
    pub fn losses(&self) -> u64 {
        self.games - self.wins - self.draws
    }

    /// Its share of the points, if it has played.
    pub fn score(&self) -> Option<f64> {
        (self.games > 0).then(|| (self.wins as f64 + self.draws as f64 / 2.0) / self.games as f64)
    }
}

/// Every bot's results against the others, the highest rated first.
pub fn standings(results: &Results) -> Vec<Standing> {
    let pairings: Vec<_> =
        results.tallies.iter().map(|tally| (tally.players, tally.pairs())).collect();
    let rated = ratings(results.plan.players.len(), &pairings).into_iter().enumerate();
    let mut standings: Vec<Standing> = rated
        .map(|(player, rating)| Standing { player, games: 0, wins: 0, draws: 0, rating })
        .collect();
    for tally in results.tallies.iter().filter(|tally| tally.players[0] != tally.players[1]) {
        for (player, wins) in tally.players.into_iter().zip(tally.wins()) {
            standings[player].games += tally.games();
            standings[player].wins += wins;
            standings[player].draws += tally.draws();
        }
    }
    standings.sort_by(|a, b| b.rating.elo.total_cmp(&a.rating.elo));
    standings
}

/// A cross table: each row's share of the points against each column, in the order given.
pub struct CrossTable {
    pub title: &'static str,
    pub cells: Vec<Vec<Option<f64>>>,
}

/// The cross table or, with fixed seats, one for each seat.
pub fn cross_tables(results: &Results) -> Vec<CrossTable> {
    let count = results.plan.players.len();
    let table = |title, sides: &[usize]| {
        let mut cells = vec![vec![None; count]; count];
        for tally in results.tallies.iter().filter(|tally| tally.games() > 0) {
            let wins = tally.wins();
            let lead = (wins[0] as f64 - wins[1] as f64) / tally.games() as f64;
            for &side in sides {
                let (row, column) = (tally.players[side], tally.players[1 - side]);
                cells[row][column] = Some((1.0 + if side == 0 { lead } else { -lead }) / 2.0);
            }
        }
        CrossTable { title, cells }
    };
    if results.plan.fixed_seats {
        vec![
            table("Score in percent, with the row's bot in seat 0", &[0]),
            table("Score in percent, with the row's bot in seat 1", &[1]),
        ]
    } else if results.plan.solo {
        vec![table(
            "Score in percent on the same boards; a board that both won or both lost is shared",
            &[0, 1],
        )]
    } else {
        vec![table("Score in percent of the row's bot against the column's", &[0, 1])]
    }
}
