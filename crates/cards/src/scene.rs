//! What a seat sees of the table, as plain data and in words.

use ludoteca_core::{Game, Message, Seat, Seed, Turn, msg};
use serde::{Deserialize, Serialize};

use crate::view::{DealEnd, FinishedTrick, NOBODY};
use crate::{Brisca, Card, CardSet, View};

/// A finished trick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trick {
    /// Who led.
    pub leader: Seat,
    /// The cards in the order played.
    pub cards: Vec<String>,
    /// Who took it.
    pub winner: Seat,
    /// What it was worth.
    pub points: u8,
}

/// What a table shows to one seat. Cards are written as moves are, and lists by seat start with seat 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    /// `spanish`, `italian` or `french`.
    pub pack: String,
    /// The number of sides. Seat `n` plays for side `n % sides`.
    pub sides: usize,
    /// The cards in a hand as it is dealt.
    pub dealt: u8,
    /// Whose view this is, or `None` for a spectator's.
    pub seat: Option<Seat>,
    /// That seat's cards, oldest first.
    pub hand: Vec<String>,
    /// The number of cards that each seat holds.
    pub cards_held: Vec<usize>,
    /// The card that names trumps. It lies face up while there is a stock.
    pub trump: String,
    /// The cards left to draw, the face-up one included.
    pub stock: u8,
    /// Who took which face-up card in exchange, in this deal.
    pub swaps: Vec<(Seat, String)>,
    /// Who leads the trick in progress.
    pub leader: Seat,
    /// The cards on the table, in the order played.
    pub trick: Vec<String>,
    /// The last finished trick.
    pub last_trick: Option<Trick>,
    /// Who led the first trick of this deal.
    pub opener: Seat,
    /// Every card played in this deal, in order.
    pub played: Vec<String>,
    /// The points of each seat's own tricks in this deal.
    pub points: Vec<u8>,
    /// The same in the last finished deal.
    pub last_deal: Option<Vec<u8>>,
    /// The deals that each seat's side has won.
    pub deals: Vec<u8>,
    /// The deals that win the match, or `None` in a single deal.
    pub deals_to_win: Option<u8>,
}

/// The items, padded with `blank` to a length of four.
fn padded<T: Copy>(items: &[T], blank: T) -> [T; 4] {
    std::array::from_fn(|place| items.get(place).copied().unwrap_or(blank))
}

impl Scene {
    pub(crate) fn new(game: &Brisca, view: &View) -> Scene {
        let (pack, seats) = (game.variant.pack, game.seats());
        let trick = |FinishedTrick { leader, cards, winner }| {
            let points = cards.iter().map(|&card| game.worth(card)).sum();
            Trick { leader, cards: pack.texts(cards.into_iter().take(seats)), winner, points }
        };
        Scene {
            pack: pack.name.to_owned(),
            sides: game.sides(),
            dealt: game.dealt,
            seat: view.seat(),
            hand: pack.texts(view.hand.iter()),
            cards_held: Seat::all(seats).map(|seat| view.cards_held(seat)).collect(),
            trump: pack.text(view.trump),
            stock: view.stock(),
            swaps: view.swaps().map(|(seat, card)| (seat, pack.text(card))).collect(),
            leader: view.leader(view.tricks()),
            trick: pack.texts(view.trick().iter().copied()),
            last_trick: view.last_trick().map(trick),
            opener: view.leader(0),
            played: pack.texts(view.plays().iter().copied()),
            points: view.points[..seats].to_vec(),
            last_deal: view.last_deal.map(|deal| deal.points[..seats].to_vec()),
            deals: view.deals[..seats].to_vec(),
            deals_to_win: game.deals_to_win,
        }
    }

    /// The view that this scene describes, if some deal can reach it.
    pub(crate) fn view(&self, game: &Brisca) -> Option<View> {
        let card = |text: &String| {
            game.variant.pack.parse(text).ok().filter(|&card| game.all.contains(card))
        };
        let cards = |texts: &[String]| texts.iter().map(card).collect::<Option<Vec<Card>>>();
        let (played, hand) = (cards(&self.played)?, cards(&self.hand)?);
        let distinct: CardSet = played.iter().chain(&hand).copied().collect();
        let is_over = played.len() == game.pack().len();
        let is_in_range = distinct.len() == played.len() + hand.len()
            && self.opener.index() < game.seats()
            && self.seat.is_none_or(|seat| seat.index() < game.seats())
            && (is_over || self.deals.iter().all(|&deals| deals < game.deals_to_win.unwrap_or(1)));
        let mut pack = game.pack;
        pack[game.pack().len() - 1] = card(&self.trump).filter(|_| is_in_range)?;

        let mut view = game.deal(pack, self.opener, Seed(0).rng()).view;
        played.iter().for_each(|&card| game.play_to_trick(&mut view, card));
        let held = self.seat.map_or(0, |seat| view.cards_held(seat));
        view.seat = self.seat.unwrap_or(NOBODY);
        view.hand = hand.iter().copied().take(held).collect();
        if is_over {
            view.turn = Turn::Over(game.deal_outcome(view.points));
        }
        view.deals = padded(&self.deals, 0);
        let mut given = view.trump;
        for (swap, (seat, taken)) in view.swaps.iter_mut().zip(&self.swaps).rev() {
            let taken = card(taken)
                .filter(|&taken| game.exchange && game.exchange_card_for(taken) == Some(given))?;
            (*swap, given) = ((*seat, taken), taken);
        }
        if let (Some(points), Some(trick)) = (&self.last_deal, &self.last_trick) {
            let cards = padded(&cards(&trick.cards)?, Card::BLANK);
            let trick = FinishedTrick { leader: trick.leader, cards, winner: trick.winner };
            view.last_deal = Some(DealEnd { points: padded(points, 0), trick });
        }
        // If the unseen cards exactly fill the other hands and the stock, no card is in two places.
        let own = view.shown(view.seat) - hand.iter().copied().collect();
        let is_whole = held == hand.len() && own.is_empty() && game.hidden_cards(&view).is_some();
        (is_whole && Scene::new(game, &view) == *self).then_some(view)
    }

    /// What people call `seat`.
    #[doc(hidden)]
    pub fn seat_name(&self, seat: Seat) -> Message {
        Message::seat_among("brisca", seat, self.points.len())
    }

    /// Turns a number for each seat into a score for each side. The points of partners are added,
    /// and their deals are not.
    #[doc(hidden)]
    pub fn score(&self, by_seat: &[u8], are_points: bool) -> Vec<Message> {
        let side = |seat: Seat| {
            let (name, partner) = (self.seat_name(seat), Seat(seat.0 + self.sides as u8));
            let number = by_seat[seat.index()];
            let Some(&theirs) = by_seat.get(partner.index()) else {
                return msg!("brisca-score", side = name, number = number);
            };
            let side = msg!("brisca-pair", first = name, second = self.seat_name(partner));
            msg!("brisca-score", side = side, number = number + if are_points { theirs } else { 0 })
        };
        Seat::all(self.sides).map(side).collect()
    }
}

/// The table in words, one line for each thing on it.
pub fn notes(game: &Brisca, view: &View) -> Vec<Message> {
    let (scene, mut notes) = (Scene::new(game, view), Vec::new());
    if let Some(Trick { cards, winner, points, .. }) = scene.last_trick.clone() {
        let winner = scene.seat_name(winner);
        notes.push(msg!("brisca-last-trick", winner = winner, cards = cards, points = points));
    }
    if let Some(points) = scene.last_deal.as_ref().filter(|_| view.tricks() == 0) {
        notes.push(msg!("brisca-last-deal", score = scene.score(points, true)));
    }
    if let Some(goal) = game.deals_to_win {
        notes.push(msg!("brisca-deals", score = scene.score(&scene.deals, false), goal = goal));
    }
    notes.push(msg!("brisca-points", score = scene.score(&scene.points, true)));
    if view.turn.seat().is_none() {
        return notes;
    }
    let suit = game.variant.pack.suit_name(view.trumps());
    let trumps = msg!("brisca-trumps", suit = suit, card = &*scene.trump);
    notes.push(match view.first_without_stock() {
        0 => trumps.with("stock", "none"),
        _ => trumps.with("stock", view.stock()),
    });
    for seat in Seat::all(game.seats()).filter(|&seat| seat != view.seat) {
        let cards = game.variant.pack.texts(view.shown(seat).iter());
        notes.extend(
            (!cards.is_empty())
                .then(|| msg!("brisca-shown", seat = scene.seat_name(seat), cards = cards)),
        );
    }
    for (place, card) in (0..).zip(&scene.trick) {
        let said = if place == 0 { msg!("brisca-led") } else { msg!("brisca-followed") };
        notes.push(
            said.with("seat", scene.seat_name(view.after(scene.leader, place)))
                .with("card", &**card),
        );
    }
    if let Some(seat) = view.seat() {
        notes.push(msg!("brisca-hand", seat = scene.seat_name(seat), hand = scene.hand.clone()));
    }
    notes
}
