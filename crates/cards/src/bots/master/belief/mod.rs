//! Samples worlds in proportion to how well they explain what the other seats played.
//!
//! For example, a seat that did not take an ace probably has no trump. So a world is undone card by
//! card, and the network tells how likely each of the other seats' plays was, given the hand that
//! the seat then held.

mod all_plays;
mod recent_plays;

use ludoteca_core::{Rng, Seat, Turn};

use self::all_plays::AllPlays;
use self::recent_plays::{RECENT_PLAYS, RecentPlays};
use crate::determinize::HiddenCards;
use crate::engine::Playout;
use crate::{Brisca, Card, Hand, State, View};

pub enum Belief<'a> {
    Recent(Box<RecentPlays<'a>>),
    All(Box<AllPlays<'a>>),
}

impl<'a> Belief<'a> {
    pub fn new(game: &Brisca, view: &'a View, hidden: &'a HiddenCards) -> Belief<'a> {
        let without_stock = view.played.saturating_sub(view.first_without_stock() * view.seats);
        if view.seats == 4 && usize::from(without_stock) > RECENT_PLAYS {
            Belief::All(Box::new(AllPlays::new(game, view, hidden)))
        } else {
            Belief::Recent(Box::new(RecentPlays::new(view, hidden)))
        }
    }

    /// The next world.
    pub fn draw(&mut self, playout: &mut Playout, rng: &mut Rng) -> State {
        match self {
            Belief::Recent(it) => it.draw(playout, rng),
            Belief::All(it) => it.draw(playout, rng),
        }
    }
}

impl Brisca {
    /// Undoes the last card played, and returns it. `view` becomes the view of the seat that played
    /// it. The card that a seat drew last is picked at random from its hand, unless it was the
    /// face-up card. Exchanges are not undone.
    fn undo_card(&self, view: &mut View, hands: &mut [Hand; 4], rng: &mut Rng) -> Card {
        if view.on_table == 0 {
            let (winner, drew_trump) = (view.leader(view.tricks()), view.drew_trump());
            (view.on_table, view.leaders) = (view.seats, view.leaders >> 2);
            view.points[winner.index()] -=
                view.trick().iter().map(|&it| self.worth(it)).sum::<u8>();
            for seat in Seat::all(view.seats.into()).filter(|_| view.stock() > 0) {
                let hand = hands[seat.index()];
                let drawn = match drew_trump == Some(seat) {
                    true => view.trump,
                    false => hand.card(rng.below(hand.len())),
                };
                hands[seat.index()] = hand.without(drawn);
            }
        }
        (view.played, view.on_table) = (view.played - 1, view.on_table - 1);
        let seat = view.after(view.leader(view.tricks()), view.on_table);
        let (card, hand) = (view.plays[usize::from(view.played)], &mut hands[seat.index()]);
        *hand = hand.with(hand.len(), card);
        (view.seat, view.turn, view.hand) = (seat, Turn::Seat(seat), *hand);
        card
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Listed, Seed, Settings};

    use super::*;
    use crate::family::FAMILY;

    #[test]
    fn undoing_a_deal_passes_through_every_view_that_it_had() {
        let mut rng = Seed(1).rng();
        for (variant, players) in [(0, "2"), (0, "3"), (1, "4"), (3, "")].repeat(10) {
            let mut settings = Settings::new(FAMILY[variant].listing.declaration);
            let _ = settings.set("players", players);
            let game = Brisca::configure(&settings).unwrap();
            let (mut state, mut past) = (game.start(rng.seed()), Vec::new());
            for _ in 1..game.cards {
                past.push(state.view.clone());
                let mv = game.random_move(&state.view, &mut rng, &mut Vec::new());
                game.play(&mut state, mv);
            }
            let (mut view, mut hands) = (state.view.clone(), state.hands());
            for then in past.into_iter().rev() {
                let card = game.undo_card(&mut view, &mut hands, &mut rng);
                assert!(view.hand.iter().any(|held| held == card));
                assert_eq!(view.hand.len(), then.hand.len());
                assert_eq!(View { hand: then.hand, plays: then.plays, ..view.clone() }, then);
            }
        }
    }
}
