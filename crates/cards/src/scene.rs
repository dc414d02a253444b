//! What a seat sees of the table, as plain data and in words.

use ludoteca_core::{Message, Seat, Seed, msg};
use serde::{Deserialize, Serialize};

use crate::rules::HAND;
use crate::{Brisca, Card, CardSet, Trick, View};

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
            seat: view.seat,
            hand: view.hand.iter().collect(),
            cards_held: Seat::all(2).map(|seat| view.cards_held(game, seat)).collect(),
            trump: view.trump,
            stock: view.stock,
            trick: view.led().into_iter().collect(),
            last_trick: view.last_trick,
            opener: view.opener,
            played: view.plays().to_vec(),
            points: view.points.to_vec(),
            last_deal: view.last_deal.map(Vec::from),
            deals: view.deals.to_vec(),
            deals_to_win: game.deals_to_win,
        }
    }

    /// The view that this describes, if a deal can lead to it.
    pub(crate) fn view(&self, game: &Brisca) -> Option<View> {
        let mut cards = self.played.iter().chain(&self.hand);
        let seen = cards.try_fold(CardSet::default(), |seen, card| {
            (game.pack().contains(card) && !seen.contains(*card)).then_some(seen.with(*card))
        })?;
        let mut pack = Card::PACK;
        let trump = game.pack().iter().position(|&card| card == self.trump)?;
        pack.swap(trump, game.pack().len() - 1);
        if self.opener.index() > 1
            || self.played.len() >= game.pack().len()
            || self.hand.len() > HAND
        {
            return None;
        }
        if self.deals.iter().any(|&deals| deals >= game.deals_to_win.unwrap_or(1)) {
            return None;
        }
        let mut view = game.deal(pack, self.opener, Seed(0).rng()).view;
        for &card in &self.played {
            game.lay_down(&mut view, card);
        }
        (view.hand, view.last_trick) = (self.hand.iter().copied().collect(), self.last_trick);
        view.deals = self.deals.clone().try_into().ok()?;
        view.last_deal = self.last_deal.clone().map(TryInto::try_into).transpose().ok()?;
        let holder = view.drew_trump.filter(|_| !self.played.contains(&self.trump));
        let is_trump_placed = match holder {
            Some(seat) => self.hand.contains(&self.trump) == (view.seat == Some(seat)),
            None => seen.contains(self.trump) == (view.stock == 0),
        };
        let is_whole = view.cards_held(game, view.seat?) == self.hand.len();
        (is_trump_placed && is_whole && Scene::new(game, &view) == *self).then_some(view)
    }
}

/// The table in words, a line for each thing on it.
pub fn notes(game: &Brisca, view: &View) -> Vec<Message> {
    let name = |seat| Message::seat("brisca", seat);
    let score = |[first, second]: [u8; 2]| msg!("brisca-score", first = first, second = second);
    let mut notes = Vec::new();
    if let Some(Trick { cards, winner, .. }) = view.last_trick {
        let points = cards[0].points() + cards[1].points();
        let cards = cards.to_vec();
        notes.push(msg!(
            "brisca-last-trick",
            winner = name(winner),
            cards = cards,
            points = points
        ));
    }
    if let Some(points) = view.last_deal.filter(|_| view.played < 2) {
        notes.push(msg!("brisca-last-deal", score = score(points)));
    }
    if let Some(goal) = game.deals_to_win {
        notes.push(msg!("brisca-deals", score = score(view.deals), goal = goal));
    }
    notes.push(msg!("brisca-points", score = score(view.points)));
    let Some(mover) = view.turn.seat() else { return notes };
    notes.push(msg!("brisca-trumps", suit = view.trumps(), card = view.trump, stock = view.stock));
    if let Some(card) = view.led() {
        notes.push(msg!("brisca-led", leader = name(mover.other()), card = card));
    }
    if let Some(seat) = view.seat {
        let hand: Vec<Card> = view.hand.iter().collect();
        notes.push(msg!("brisca-hand", seat = name(seat), hand = hand));
    }
    notes
}
