//! The classic bot: minimax over a count of columns.

use ludoteca_core::{BotListing, Declaration, Seat};
use ludoteca_search::{Minimax, options};

use crate::{Lasca, Position};

pub const LISTING: BotListing<Lasca> = BotListing {
    declaration: &Declaration {
        name: "minimax",
        help: "lasca-bot-minimax",
        options: options::SEARCH,
        presets: &[],
    },
    build: |_, settings| Ok(Box::new(Minimax::new(settings.into(), lead))),
};

fn lead(position: &Position, seat: Seat) -> i32 {
    position.board.lead(seat)
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Budget, Game, Listed, Score, Seed, Turn, Verdict};

    use super::*;

    const GAME: Lasca = Lasca { single_jump: false };
    const WIN: i32 = 100_000;

    fn plain_minimax(position: &Position, depth: u32) -> i32 {
        let (seat, mut moves) = (position.board.to_move, Vec::new());
        GAME.legal(position, &mut moves);
        match GAME.turn(position) {
            Turn::Over(outcome) if outcome.verdict(seat, 2) == Verdict::Draw => 0,
            Turn::Over(_) => -WIN,
            Turn::Seat(_) if depth == 0 => lead(position, seat),
            Turn::Seat(_) => moves.iter().map(|&mv| plain_move(position, mv, depth)).max().unwrap(),
        }
    }

    fn plain_move(position: &Position, mv: crate::Move, depth: u32) -> i32 {
        let mut next = position.clone();
        GAME.play(&mut next, mv);
        -plain_minimax(&next, depth - 1)
    }

    #[test]
    fn alpha_beta_has_the_value_of_plain_minimax_on_any_number_of_threads() {
        for seed in 0..12 {
            let (mut position, mut rng, mut moves) =
                (GAME.start(Seed(0)), Seed(seed).rng(), vec![]);
            let depth = 1 + seed as u32 % 5;
            let mut bot =
                GAME.bot(&format!("minimax:depth={depth},threads={}", 1 + seed % 3)).unwrap();
            while GAME.turn(&position).seat().is_some() {
                let best = bot.choose(&GAME, &position, &Budget::default());
                let value = match (bot.analysis().proven, bot.analysis().score) {
                    (Some(Verdict::Win), _) => WIN,
                    (Some(Verdict::Loss), _) => -WIN,
                    (_, Some(Score::Lead(lead))) => lead,
                    other => panic!("{other:?}"),
                };
                assert_eq!(value, plain_minimax(&position, depth));
                assert_eq!(value, plain_move(&position, best, depth));
                GAME.legal(&position, &mut moves);
                GAME.play(&mut position, rng.pick(&moves));
            }
        }
    }
}
