//! What a seat sees of the table, as plain data and in words.

use ludoteca_core::{Message, Seat, Seed, msg};
use serde::{Deserialize, Serialize};

use crate::view::DealEnd;
use crate::{Brisca, Card, CardSet, View};

/// A finished trick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trick {
    /// Who led.
    pub leader: Seat,
    /// The cards in the order played.
    pub cards: Vec<Card>,
    /// Who took it.
    pub winner: Seat,
}

/// What a table shows to one seat. Lists by seat start with seat 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    /// Whose view this is, or `None` for a spectator's.
    pub seat: Option<Seat>,
    /// That seat's cards, oldest first.
    pub hand: Vec<Card>,
    /// The number of cards that each seat holds.
    pub cards_held: Vec<usize>,
    /// The card that names trumps. It lies face up while there is a stock.
    pub trump: Card,
    /// The cards left to draw, the face-up one included.
    pub stock: u8,
    /// The cards on the table, in the order played.
    pub trick: Vec<Card>,
    /// The last finished trick.
    pub last_trick: Option<Trick>,
    /// Who led the first trick of this deal.
    pub opener: Seat,
    /// Every card played in this deal, in order.
    pub played: Vec<Card>,
    /// Each seat's points in this deal.
    pub points: Vec<u8>,
    /// Each seat's points in the last finished deal.
    pub last_deal: Option<Vec<u8>>,
    /// The deals that each seat has won.
    pub deals: Vec<u8>,
    /// The deals that win the match, or `None` in a single deal.
    pub deals_to_win: Option<u8>,
}

impl Scene {
    pub(crate) fn new(game: &Brisca, view: &View) -> Scene {
        Scene {
            seat: view.seat(),
            hand: view.hand.iter().collect(),
            cards_held: Seat::all(2).map(|seat| view.cards_held(seat)).collect(),
            trump: view.trump,
            stock: view.stock(),
            trick: view.led().into_iter().collect(),
            last_trick: view.last_trick().map(|(leader, cards, winner)| Trick {
                leader,
                cards: cards.into(),
                winner,
            }),
            opener: view.leader(0),
            played: view.plays().to_vec(),
            points: view.points.to_vec(),
            last_deal: view.last_deal.map(|deal| deal.points.into()),
            deals: view.deals.to_vec(),
            deals_to_win: game.deals_to_win,
        }
    }

    /// The view that this describes, if a deal can lead to it with that seat to move.
    pub(crate) fn view(&self, game: &Brisca) -> Option<View> {
        let mut cards = self.played.iter().chain(&self.hand);
        let seen = cards.try_fold(CardSet::default(), |seen, card| {
            (game.pack().contains(card) && !seen.contains(*card)).then_some(seen.with(*card))
        })?;
        let is_in_range = self.opener.index() < 2
            && self.played.len() < game.pack().len()
            && self.deals.iter().all(|&deals| deals < game.deals_to_win.unwrap_or(1));
        let trump =
            game.pack().iter().position(|&card| card == self.trump).filter(|_| is_in_range)?;
        let mut pack = Card::PACK;
        pack.swap(trump, game.pack().len() - 1);

        let mut view = game.deal(pack, self.opener, Seed(0).rng()).view;
        self.played.iter().for_each(|&card| game.lay_down(&mut view, card));
        view.hand = self.hand.iter().copied().take(view.full_hand()).collect();
        view.deals = self.deals.clone().try_into().ok()?;
        if let (Some(points), Some(Trick { leader, cards, winner })) =
            (&self.last_deal, &self.last_trick)
        {
            let trick = (*leader, cards.clone().try_into().ok()?, *winner);
            view.last_deal = Some(DealEnd { points: points.clone().try_into().ok()?, trick });
        }
        let is_trump_placed = match view.drew_trump() {
            None => !seen.contains(self.trump),
            Some(seat) if seat == view.seat => seen.contains(self.trump),
            Some(_) => !self.hand.contains(&self.trump),
        };
        let is_whole = view.full_hand() == self.hand.len();
        (is_trump_placed && is_whole && Scene::new(game, &view) == *self).then_some(view)
    }
}

/// The table in words, a line for each thing on it.
pub fn notes(game: &Brisca, view: &View) -> Vec<Message> {
    let name = |seat| Message::seat("brisca", seat);
    let score = |[first, second]: [u8; 2]| msg!("brisca-score", first = first, second = second);
    let mut notes = Vec::new();
    if let Some((_, cards, winner)) = view.last_trick() {
        let points = cards[0].points() + cards[1].points();
        let cards = cards.to_vec();
        notes.push(msg!(
            "brisca-last-trick",
            winner = name(winner),
            cards = cards,
            points = points
        ));
    }
    if let Some(DealEnd { points, .. }) = view.last_deal.filter(|_| view.played < 2) {
        notes.push(msg!("brisca-last-deal", score = score(points)));
    }
    if let Some(goal) = game.deals_to_win {
        notes.push(msg!("brisca-deals", score = score(view.deals), goal = goal));
    }
    notes.push(msg!("brisca-points", score = score(view.points)));
    let Some(mover) = view.turn.seat() else { return notes };
    notes.push(msg!(
        "brisca-trumps",
        suit = view.trumps(),
        card = view.trump,
        stock = view.stock()
    ));
    if let Some(card) = view.led() {
        notes.push(msg!("brisca-led", leader = name(mover.other()), card = card));
    }
    if let Some(seat) = view.seat() {
        let hand: Vec<Card> = view.hand.iter().collect();
        notes.push(msg!("brisca-hand", seat = name(seat), hand = hand));
    }
    notes
}
