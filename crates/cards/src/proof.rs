//! Proving, from what a player has seen, that a card wins the deal.
//!
//! The player's later cards may depend only on what they see by then. Everyone else, a partner too, is
//! taken to play against them, so a proof holds however the others play.

use ludoteca_core::{Game, Seat};

use crate::{Brisca, Move, State, View};

/// A position with more deals that fit it is not tried.
const MAX_WORLDS: usize = 2_000;
/// Nor is one with more tricks left.
const MAX_TRICKS: u8 = 4;

impl Brisca {
    pub(crate) fn tricks_left(&self, view: &View) -> u8 {
        self.cards / self.seats - view.tricks()
    }

    /// Whether the side of `seat` has more than half of the points, once that can no longer change.
    pub(crate) fn settled(&self, view: &View, seat: Seat) -> Option<bool> {
        let points =
            view.last_deal.filter(|_| view.played == 0).map_or(view.points, |it| it.points);
        let sides = self.by_side(points);
        let own = sides[seat.index() % self.sides()];
        let most = self.total - (sides.iter().sum::<u8>() - own);
        (own > self.total / 2 || most <= self.total / 2).then_some(own > self.total / 2)
    }

    /// The moves that are proven to win the deal.
    pub(crate) fn winning_moves(&self, view: &View) -> Vec<Move> {
        let hidden = self.hidden_cards(view).filter(|_| self.tricks_left(view) <= MAX_TRICKS);
        let Some(worlds) = hidden.and_then(|it| it.every_deal(view, MAX_WORLDS)) else {
            return Vec::new();
        };
        let mut moves = self.moves_in(&worlds[0]);
        // Most cards fail in the first world already.
        moves.retain(|&mv| {
            [&worlds[..1], &worlds].iter().all(|it| self.wins_after(view.seat, it, mv))
        });
        moves
    }

    fn moves_in(&self, world: &State) -> Vec<Move> {
        let mut moves = Vec::new();
        self.legal(&world.view, &mut moves);
        moves
    }

    /// Whether `seat`, which cannot tell these worlds apart, wins in all of them.
    fn wins(&self, seat: Seat, worlds: &[State]) -> bool {
        let view = &worlds[0].view;
        self.settled(view, seat).unwrap_or_else(|| {
            let mut moves = Vec::new();
            for mv in worlds.iter().flat_map(|it| self.moves_in(it)) {
                moves.extend((!moves.contains(&mv)).then_some(mv));
            }
            let wins = |mv| self.wins_after(seat, worlds, mv);
            if view.seat == seat {
                moves.into_iter().any(wins)
            } else {
                moves.into_iter().all(wins)
            }
        })
    }

    /// The same after `mv`, in the worlds where it is legal. A card that `seat` draws tells them apart.
    fn wins_after(&self, seat: Seat, worlds: &[State], mv: Move) -> bool {
        let mut next: Vec<State> =
            worlds.iter().filter(|it| self.moves_in(it).contains(&mv)).cloned().collect();
        next.iter_mut().for_each(|it| self.play(it, mv));
        let drawn = |it: &State| it.hands()[seat.index()].iter().last().map(|card| card.0);
        next.sort_by_key(drawn);
        next.chunk_by(|a, b| drawn(a) == drawn(b)).all(|it| self.wins(seat, it))
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Listed, Seed, Settings, Spec};

    use super::*;

    /// Whether `seat` wins this one deal with all the hands in sight, against everyone.
    fn wins_openly(game: &Brisca, state: &State, seat: Seat, mv: Move) -> bool {
        let mut next = state.clone();
        game.play(&mut next, mv);
        if game.turn(&next).seat().is_none() {
            return game.by_side(next.view.points)[seat.index() % 2] > 60;
        }
        let mut results =
            game.moves_in(&next).into_iter().map(|it| wins_openly(game, &next, seat, it));
        if next.view.seat == seat { results.any(|it| it) } else { results.all(|it| it) }
    }

    #[test]
    fn a_card_is_proven_just_where_it_wins_in_every_deal_that_fits() {
        // After the next trick of these endings, the player has no hidden card left to choose by.
        for (spec, played) in
            [("brisca:match=off", 32), ("brisca:match=off", 35), ("brisca:match=off,players=4", 33)]
        {
            let settings = Settings::resolve(Brisca::DECLARATION, &Spec::parse(spec).unwrap());
            let (game, mut counts) = (Brisca::configure(&settings.unwrap()).unwrap(), [0; 2]);
            for seed in (0..40).map(Seed) {
                let (mut state, rng) = (game.start(seed), &mut seed.rng());
                while state.view.played < played {
                    let mv = game.random_move(&state.view, rng, &mut Vec::new());
                    game.play(&mut state, mv);
                }
                let (view, proven) = (&state.view, game.winning_moves(&state.view));
                let worlds: Vec<_> = (0..200).map(|_| game.sample(view, rng).unwrap()).collect();
                for mv in game.moves_in(&state) {
                    let wins = worlds.iter().all(|it| wins_openly(&game, it, view.seat, mv));
                    assert_eq!(proven.contains(&mv), wins, "{mv:?} in {view:?}");
                    counts[usize::from(wins)] += 1;
                }
            }
            assert!(counts.iter().all(|&it| it > 10), "{counts:?}");
        }
    }
}
