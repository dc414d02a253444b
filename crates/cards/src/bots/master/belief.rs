//! Worlds drawn by how well they explain what the other seats played.
//!
//! A seat that let an ace go by has probably no trump. So a world is taken back, card by card, and the
//! network is asked how likely each of the others' plays was with the hand that it had there.

use ludoteca_core::{Rng, Seat, Turn};

use crate::engine::Thinker;
use crate::sample::Hidden;
use crate::{Brisca, Card, Hand, State, View};

/// The plays of other seats that are weighed, from the latest back. Older ones tell little of a hand
/// that keeps changing.
const PLAYS_WEIGHED: usize = 3;
/// A card's likelihood, beside that of the best, falls by e for each so much of the network's output.
const TEMPERATURE: f32 = 0.15;
/// The least likelihood of any card, since players err and have their own ways.
const SURPRISE: f32 = 0.05;
/// The worlds offered for each one that is drawn.
const OFFERS: usize = 3;

/// A Markov chain over worlds: each offer replaces the present world by the ratio of their likelihoods.
pub struct Belief<'a> {
    view: &'a View,
    hidden: &'a Hidden,
    present: Option<(State, f32)>,
}

impl<'a> Belief<'a> {
    pub fn new(view: &'a View, hidden: &'a Hidden) -> Belief<'a> {
        Belief { view, hidden, present: None }
    }

    /// The next world. Without a network, every one that fits is as likely as the next.
    pub fn draw(&mut self, thinker: Option<&mut Thinker>, rng: &mut Rng) -> State {
        let Some(thinker) = thinker else { return self.hidden.deal(self.view, rng) };
        for _ in 0..OFFERS {
            let offer = self.hidden.deal(self.view, rng);
            let needed = self.present.as_ref().map_or(0.0, |it| it.1 * rng.fraction() as f32);
            if let Some(likelihood) = likelihood(&offer, needed, thinker, rng) {
                self.present = Some((offer, likelihood));
            }
        }
        let mut world = self.present.as_ref().expect("the first offer is taken").0.clone();
        let last = usize::from(self.view.cards) - 1;
        rng.shuffle(&mut world.pack[last - usize::from(self.view.stock().saturating_sub(1))..last]);
        world
    }
}

/// How likely the others' last plays were in `world`, unless that is less than `needed`.
fn likelihood(world: &State, needed: f32, thinker: &mut Thinker, rng: &mut Rng) -> Option<f32> {
    let (game, own) = (thinker.game, world.view.seat);
    let (mut view, mut hands) = (world.view.clone(), world.hands());
    let (mut likelihood, mut weighed) = (1.0, 0);
    while view.played > 0 && weighed < PLAYS_WEIGHED {
        let card = game.take_back(&mut view, &mut hands, rng);
        if view.seat == own {
            continue;
        }
        weighed += 1;
        if game.playable(&view).nth(1).is_some() {
            let advice = thinker.advise(&view);
            let Some(&(_, output)) = advice.cards.iter().find(|it| it.0 == card) else { break };
            let ratio = libm::expf((output - advice.best().1) / TEMPERATURE);
            likelihood *= SURPRISE + (1.0 - SURPRISE) * ratio;
            if likelihood < needed {
                return None;
            }
        }
    }
    Some(likelihood)
}

impl Brisca {
    /// Undoes the last card played, and gives it. `view` becomes that of the seat that played it. Any
    /// card in a hand may be the one that was drawn last, but for the face-up one. Exchanges stay made.
    fn take_back(&self, view: &mut View, hands: &mut [Hand; 4], rng: &mut Rng) -> Card {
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
    fn taking_back_a_deal_passes_through_every_view_that_it_had() {
        let mut rng = Seed(1).rng();
        for (row, players) in [(0, "2"), (0, "3"), (1, "4"), (3, "")].repeat(10) {
            let mut settings = Settings::new(FAMILY[row].listing.declaration);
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
                let card = game.take_back(&mut view, &mut hands, &mut rng);
                assert!(view.hand.iter().any(|held| held == card));
                assert_eq!(view.hand.len(), then.hand.len());
                assert_eq!(View { hand: then.hand, plays: then.plays, ..view.clone() }, then);
            }
        }
    }
}
