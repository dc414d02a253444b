//! The rules of Brisca and its relatives: the deal, the trick, the exchange and the match.

use std::borrow::Cow;
use std::hint::select_unpredictable;

use ludoteca_core::{Game, Outcome, Rng, Seat, Seed, Turn};

use crate::family::Variant;
use crate::ranking::Ranking;
use crate::view::{DealEnd, NOBODY};
use crate::{Card, CardSet, Hand, Suit, View};

/// Brisca or one of its relatives, under one set of rules.
#[derive(Clone, Debug)]
pub struct Brisca {
    pub(crate) variant: &'static Variant,
    pub(crate) ranking: &'static Ranking,
    pub(crate) seats: u8,
    /// The cards in a hand as it is dealt.
    pub(crate) dealt: u8,
    /// The cards in play, which are the first `cards` of this array. `all` has them as a set.
    pub(crate) pack: [Card; 40],
    pub(crate) cards: u8,
    pub(crate) all: CardSet,
    /// The total points of the cards in play.
    pub(crate) total: u8,
    /// Whether suit must be followed once the stock is gone.
    pub(crate) follows: bool,
    pub(crate) exchange: bool,
    /// The deals that win the match, or `None` for a single deal.
    pub(crate) deals_to_win: Option<u8>,
    /// The points from which a deal counts as two.
    pub(crate) double: Option<u8>,
    pub(crate) tie_goes_to_first_seat: bool,
    pub(crate) last_trick_leads: bool,
}

/// What a player does on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Plays a card.
    Play(Card),
    /// Gives a low trump for the face-up card. The same seat then moves again.
    Swap,
}

/// A match in progress, secrets included.
#[derive(Clone, Debug)]
pub struct State {
    /// The view of the seat to move, kept ready so that showing it to a bot copies nothing.
    pub(crate) view: View,
    /// The hands of the other seats, in their order after it.
    pub(crate) other_hands: [Hand; 3],
    /// This deal's pack in order. Its last `view.stock()` cards are the stock.
    pub(crate) pack: [Card; 40],
    /// Shuffles the later deals.
    pub(crate) rng: Rng,
}

impl State {
    /// Each seat's hand.
    #[inline]
    pub(crate) fn hands(&self) -> [Hand; 4] {
        let (view, mut hands) = (&self.view, [Hand::default(); 4]);
        hands[view.seat.index()] = view.hand;
        for place in 1..view.seats {
            hands[view.after(view.seat, place).index()] = self.other_hands[usize::from(place - 1)];
        }
        hands
    }

    /// The view of a seat that is not to move, or of a spectator.
    #[inline(never)]
    fn view_of(&self, seat: Option<Seat>) -> View {
        let hand = seat.map(|seat| self.hands()[seat.index()]).unwrap_or_default();
        View { seat: seat.unwrap_or(NOBODY), hand, ..self.view.clone() }
    }

    #[inline]
    pub(crate) fn set_hands(&mut self, hands: [Hand; 4]) {
        let view = &mut self.view;
        view.hand = hands[view.seat.index()];
        for place in 1..view.seats {
            self.other_hands[usize::from(place - 1)] = hands[view.after(view.seat, place).index()];
        }
    }
}

impl Brisca {
    /// How strong `card` is within its suit, from 0 to 9.
    #[inline]
    pub fn strength(&self, card: Card) -> u8 {
        self.ranking.strength(card)
    }

    /// What `card` scores.
    #[inline]
    pub fn worth(&self, card: Card) -> u8 {
        self.ranking.points(card)
    }

    /// Whether `reply` takes a trick that `best` is winning.
    #[inline]
    pub fn beats(&self, reply: Card, best: Card, trumps: Suit) -> bool {
        self.ranking.takers(best, trumps).contains(reply)
    }

    /// What this game's pack calls `card`.
    pub fn card_text(&self, card: Card) -> String {
        self.variant.pack.text(card)
    }

    pub(crate) fn pack(&self) -> &[Card] {
        &self.pack[..self.cards.into()]
    }

    /// The index of the card that is winning `trick`, which must not be empty.
    #[inline]
    pub(crate) fn winning(&self, trick: &[Card], trumps: Suit) -> usize {
        (1..trick.len())
            .fold(0, |best, at| if self.beats(trick[at], trick[best], trumps) { at } else { best })
    }

    /// The suit that the seat of `view` must play, if there is one.
    #[inline]
    pub(crate) fn suit_to_follow(&self, view: &View) -> Option<Suit> {
        let led = view.led().filter(|_| self.follows && view.stock() == 0)?.suit();
        view.hand.iter().any(|card| card.suit() == led).then_some(led)
    }

    /// The cards that the seat of `view` may play on its turn.
    #[inline]
    pub(crate) fn playable(&self, view: &View) -> impl Iterator<Item = Card> + Clone + use<> {
        let required = self.suit_to_follow(view);
        view.hand.iter().filter(move |card| required.is_none_or(|suit| card.suit() == suit))
    }

    /// The trump that can be exchanged for the face-up card: the 7 for a stronger card, and the 2
    /// for a 4, 5, 6 or 7.
    pub(crate) fn exchange_card_for(&self, face_up: Card) -> Option<Card> {
        let [two, seven] = [2, 7].map(|rank| Card::new(rank, face_up.suit()));
        match face_up.rank() {
            4..=7 => Some(two),
            _ => (self.strength(face_up) > self.strength(seven)).then_some(seven),
        }
    }

    /// Whether the seat of `view` may exchange on its turn.
    #[inline]
    pub(crate) fn may_swap(&self, view: &View) -> bool {
        let holds = |needed| view.hand.iter().any(|card| card == needed);
        self.exchange
            && view.stock() > 0
            && self.exchange_card_for(view.trump).is_some_and(holds)
            && view.has_won_a_trick(view.seat)
    }

    #[inline]
    fn shuffled(&self, rng: &mut Rng) -> [Card; 40] {
        let mut pack = self.pack;
        rng.shuffle(&mut pack[..self.cards.into()]);
        pack
    }

    /// The first deal of a match, from `pack`.
    #[inline]
    pub(crate) fn deal(&self, pack: [Card; 40], leader: Seat, rng: Rng) -> State {
        let (dealt, mut other_hands) = (usize::from(self.dealt), [Hand::default(); 3]);
        let hand = |place: usize| pack[place * dealt..][..dealt].iter().copied().collect();
        (1..self.seats.into()).for_each(|place| other_hands[place - 1] = hand(place));
        let view = View {
            seat: leader,
            hand: hand(0),
            turn: Turn::Seat(leader),
            seats: self.seats,
            cards: self.cards,
            dealt: self.dealt,
            trump: pack[usize::from(self.cards) - 1],
            plays: [Card::BLANK; 40],
            played: 0,
            on_table: 0,
            leaders: leader.0.into(),
            points: [0; 4],
            swaps: [(NOBODY, Card::BLANK); 2],
            last_deal: None,
            deals: [0; 4],
        };
        State { view, other_hands, pack, rng }
    }

    /// The public part of playing a card: the trick, its points and the next turn. `view` becomes
    /// the next seat's view, except for its hand.
    #[inline]
    pub(crate) fn play_to_trick(&self, view: &mut View, card: Card) {
        view.plays[usize::from(view.played)] = card;
        (view.played, view.on_table) = (view.played + 1, view.on_table + 1);
        let mut next = view.after(view.seat, 1);
        if view.on_table == view.seats {
            next = view.after(next, self.winning(view.trick(), view.trumps()) as u8);
            view.points[next.index()] +=
                view.trick().iter().map(|&card| self.worth(card)).sum::<u8>();
            (view.leaders, view.on_table) = (view.leaders << 2 | u64::from(next.0), 0);
        }
        (view.turn, view.seat) = (Turn::Seat(next), next);
    }

    /// Plays a card under any rules. After a trick its winner draws first.
    #[inline(never)]
    pub(crate) fn play_card(&self, state: &mut State, card: Card) {
        let mut hands = state.hands();
        hands[state.view.seat.index()] = state.view.hand.without(card);
        let top = usize::from(self.cards - state.view.stock());
        self.play_to_trick(&mut state.view, card);
        if state.view.on_table == 0 && top < self.cards.into() {
            for place in 0..self.seats {
                let hand = &mut hands[state.view.after(state.view.seat, place).index()];
                *hand =
                    hand.with(usize::from(self.dealt) - 1, state.pack[top + usize::from(place)]);
            }
        }
        state.set_hands(hands);
    }

    /// A faster [`Brisca::play_card`] for two seats. It does not branch on the cards, because the
    /// processor cannot predict who takes a trick.
    #[inline(always)]
    fn play_card_two_seats(&self, state: &mut State, card: Card) {
        let view = &mut state.view;
        let (mover, played) = (view.seat, view.played);
        let (mut first, mut second) = (state.other_hands[0], view.hand.without(card));
        let mut next = mover.other();
        if played % 2 == 1 {
            let led = view.plays[usize::from(played) - 1];
            let has_won = self.beats(card, led, view.trumps());
            next.0 ^= u8::from(has_won);
            let points = u32::from(self.worth(led) + self.worth(card)) << (8 * next.0);
            view.points = (u32::from_le_bytes(view.points) + points).to_le_bytes();
            view.leaders = view.leaders << 2 | u64::from(next.0);
            (first, second) = (
                select_unpredictable(has_won, second, first),
                select_unpredictable(has_won, first, second),
            );
            let (top, held) =
                (usize::from(played - 1 + 2 * self.dealt), usize::from(self.dealt) - 1);
            if top < self.cards.into() {
                (first, second) =
                    (first.with(held, state.pack[top]), second.with(held, state.pack[top + 1]));
            }
        }
        view.plays[usize::from(played)] = card;
        (view.played, view.on_table) = (played + 1, 1 - played % 2);
        (view.turn, view.seat, view.hand) = (Turn::Seat(next), next, first);
        state.other_hands[0] = second;
    }

    /// A random move under any rules. It is not inlined, because its use of registers would slow
    /// the usual case.
    #[inline(never)]
    fn random_legal_move(&self, view: &View, rng: &mut Rng, scratch: &mut Vec<Move>) -> Move {
        self.legal(view, scratch);
        rng.pick(scratch)
    }

    #[cold]
    fn swap(&self, state: &mut State) {
        let view = &mut state.view;
        let (taken, given) =
            (view.trump, self.exchange_card_for(view.trump).expect("the swap is legal"));
        view.swaps[view.swaps().count()] = (view.seat, taken);
        view.hand = view.hand.without(given).with(view.hand.len() - 1, taken);
        (view.trump, state.pack[usize::from(self.cards) - 1]) = (given, given);
    }

    /// The points of each side, from those of each seat.
    #[inline]
    pub(crate) fn by_side(&self, [a, b, c, d]: [u8; 4]) -> [u8; 3] {
        if self.seats == 4 { [a + c, b + d, 0] } else { [a, b, c] }
    }

    /// For a deal that ends with these points: the side that wins, and how many deals that counts
    /// as. It is `None` for a tie.
    #[inline]
    pub(crate) fn deal_result(&self, points: [u8; 4]) -> Option<(usize, u8)> {
        let sides = self.by_side(points);
        let most = sides[0].max(sides[1]).max(sides[2]);
        let side = match sides.map(|points| points == most) {
            [true, false, false] => 0,
            [false, true, false] => 1,
            [false, false, true] => 2,
            _ => self.tie_goes_to_first_seat.then_some(0)?,
        };
        Some((side, self.deals_for(sides[side])))
    }

    /// How many deals a win with `points` counts as.
    #[inline]
    pub(crate) fn deals_for(&self, points: u8) -> u8 {
        let mut win_multipliers =
            self.variant.win_multipliers.iter().copied().chain(self.double.map(|from| (from, 2)));
        win_multipliers.find(|&(from, _)| points >= from).map_or(1, |(_, deals)| deals)
    }

    /// The fewest points with which a win counts as more than one deal.
    pub(crate) fn double_from(&self) -> Option<u8> {
        self.variant.win_multipliers.iter().map(|it| it.0).chain(self.double).min()
    }

    /// The other seat of a side, or its only one.
    #[inline]
    fn partner(&self, side: usize) -> usize {
        if self.seats == 4 { side + 2 } else { side }
    }

    /// Who wins a deal that ends with these points.
    #[inline]
    pub(crate) fn deal_outcome(&self, points: [u8; 4]) -> Outcome {
        self.deal_result(points).map_or(Outcome::NO_WINNER, |(side, _)| {
            Outcome::shared([side, self.partner(side)].map(|it| Seat(it as u8)))
        })
    }

    /// Scores the deal, and ends the match or deals again.
    fn finish_deal(&self, state: &mut State) {
        let view = &mut state.view;
        view.last_deal = view.last_trick().map(|trick| DealEnd { points: view.points, trick });
        if let Some((side, deals)) = self.deal_result(view.points) {
            view.deals[side] += deals;
            view.deals[self.partner(side)] = view.deals[side];
        }
        if self.deals_to_win.is_none_or(|goal| view.deals.iter().any(|&deals| deals >= goal)) {
            view.turn = Turn::Over(self.deal_outcome(view.points));
            return;
        }
        let leader = if self.last_trick_leads { view.seat } else { view.after(view.leader(0), 1) };
        let View { last_deal, deals, .. } = *view;
        *state = self.deal(self.shuffled(&mut state.rng), leader, state.rng.clone());
        (state.view.last_deal, state.view.deals) = (last_deal, deals);
    }
}

impl Game for Brisca {
    type State = State;
    type View = View;
    type Move = Move;

    const PERFECT_INFORMATION: bool = false;

    #[inline]
    fn seats(&self) -> usize {
        self.seats.into()
    }

    #[inline]
    fn sides(&self) -> usize {
        if self.seats == 4 { 2 } else { self.seats.into() }
    }

    fn start(&self, seed: Seed) -> State {
        let mut rng = seed.rng();
        let leader = Seat(rng.below(self.seats.into()) as u8);
        self.deal(self.shuffled(&mut rng), leader, rng)
    }

    #[inline]
    fn turn(&self, state: &State) -> Turn {
        state.view.turn
    }

    #[inline(always)]
    fn play(&self, state: &mut State, mv: Move) {
        match mv {
            Move::Play(card) if self.seats == 2 => self.play_card_two_seats(state, card),
            Move::Play(card) => self.play_card(state, card),
            Move::Swap => self.swap(state),
        }
        if state.view.played == self.cards {
            self.finish_deal(state);
        }
    }

    #[inline(always)]
    fn view<'a>(&self, state: &'a State, seat: Option<Seat>) -> Cow<'a, View> {
        if seat == Some(state.view.seat) {
            return Cow::Borrowed(&state.view);
        }
        Cow::Owned(state.view_of(seat))
    }

    #[inline]
    fn legal(&self, view: &View, out: &mut Vec<Move>) {
        out.clear();
        if view.turn == Turn::Seat(view.seat) {
            out.extend(self.playable(view).map(Move::Play));
            out.extend(self.may_swap(view).then_some(Move::Swap));
        }
    }

    #[inline]
    fn random_move(&self, view: &View, rng: &mut Rng, scratch: &mut Vec<Move>) -> Move {
        if self.seats != 2 || self.follows || self.exchange {
            return self.random_legal_move(view, rng, scratch);
        }
        // Computed from the number of plays, so that the processor need not wait for the hand.
        let held = (self.cards / 2 - view.played / 2).min(self.dealt);
        Move::Play(view.hand.card(rng.below(held.into())))
    }

    fn sample(&self, view: &View, rng: &mut Rng) -> Option<State> {
        Some(self.hidden_cards(view)?.deal(view, rng))
    }

    fn one_round(&self) -> Brisca {
        Brisca { deals_to_win: None, ..self.clone() }
    }
}
