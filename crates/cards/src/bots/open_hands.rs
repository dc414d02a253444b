//! Exact play between two sides when every hand is known and the stock is gone: what bridge calls a
//! double-dummy solver.

use arrayvec::ArrayVec;

use crate::{Brisca, Card, CardSet, Suit, View};

/// Some cards, with ten bits for each suit, the weakest card first.
type Cards = u64;

const SUIT: Cards = 0x3ff;
const TABLE_BITS: u32 = 14;
/// With fewer tricks left, a search is quicker than a look in the table.
const MIN_TABLE_TRICKS: u32 = 3;

/// The trick in progress. A card is the index of its bit.
#[derive(Clone, Copy)]
struct Trick {
    mover: usize,
    played: usize,
    led_suit: Cards,
    best: u32,
    winner: usize,
    points: i32,
}

impl Trick {
    fn led_by(mover: usize) -> Trick {
        Trick { mover, played: 0, led_suit: 0, best: 0, winner: mover, points: 0 }
    }
}

/// Bounds on the first side's points from the start of a trick, and the lead that last decided them.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// Every hand and the leader, so no two positions share a key.
    key: [u64; 2],
    bounds: [u8; 2],
    lead: u8,
}

/// An alpha-beta search of the rest of a deal. Its table serves any number of deals with the same trumps.
pub struct OpenHands<'a> {
    game: &'a Brisca,
    trumps: Cards,
    worth: [i32; 40],
    hands: [Cards; 4],
    table: Vec<Entry>,
    pub nodes: u64,
}

fn suit_of(card: u32) -> Cards {
    SUIT << (card / 10 * 10)
}

fn each(cards: Cards) -> impl Iterator<Item = u32> {
    let rests = std::iter::successors(Some(cards), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(Cards::trailing_zeros)
}

impl<'a> OpenHands<'a> {
    /// `game` must have two sides.
    pub fn new(game: &'a Brisca, trumps: Suit) -> OpenHands<'a> {
        let worth = std::array::from_fn(|card| game.ranking.points_of(1 << (card % 10)).into());
        let trumps = SUIT << (10 * trumps.0);
        OpenHands { game, trumps, worth, hands: [0; 4], table: Vec::new(), nodes: 0 }
    }

    /// Both hands of a game for two, if the stock is gone and so each player knows the other's cards.
    pub fn known_to(game: &Brisca, view: &View) -> Option<[CardSet; 4]> {
        (game.seats == 2 && view.stock() == 0).then(|| {
            let (own, mut hands) = (view.hand.iter().collect(), [CardSet::default(); 4]);
            hands[view.seat.index()] = own;
            hands[view.seat.other().index()] =
                game.all - own - view.plays().iter().copied().collect();
            hands
        })
    }

    /// The card with which the side to move takes the most of the points that are left, against the best
    /// defence, and those points. On a tie, the weakest card.
    pub fn best(&mut self, view: &View, hands: [CardSet; 4]) -> (Card, u8) {
        let (trick, left) = self.set_up(view, hands);
        let mut cards: ArrayVec<Card, 10> = self.game.playable(view).collect();
        cards.sort_by_key(|&card| (card.suit() == view.trumps(), self.game.strength(card)));
        let mut best = (cards[0], -1);
        for card in cards {
            let points = match trick.mover % 2 {
                0 => self.play(trick, self.index(card), left, [best.1, left]),
                _ => left - self.play(trick, self.index(card), left, [0, left - best.1]),
            };
            if points > best.1 {
                best = (card, points);
            }
        }
        (best.0, best.1 as u8)
    }

    /// How many of the points that are left the first side takes, if both sides play their best.
    pub fn first_side_takes(&mut self, view: &View, hands: [CardSet; 4]) -> u8 {
        let (trick, left) = self.set_up(view, hands);
        self.search(trick, left, [0, left]) as u8
    }

    fn index(&self, card: Card) -> u32 {
        u32::from(10 * card.suit().0 + self.game.strength(card))
    }

    /// Takes the hands, and returns the trick in progress and the points that nobody has taken yet.
    fn set_up(&mut self, view: &View, hands: [CardSet; 4]) -> (Trick, i32) {
        self.hands = hands.map(|hand| hand.iter().map(|card| 1 << self.index(card)).sum());
        let start = Trick::led_by(view.leader(view.tricks()).index());
        let trick = view.trick().iter().fold(start, |it, &card| self.with(it, self.index(card)));
        let held: i32 = each(self.held()).map(|card| self.worth[card as usize]).sum();
        (trick, held + trick.points)
    }

    fn held(&self) -> Cards {
        self.hands.iter().fold(0, |all, hand| all | hand)
    }

    /// The cards that beat `best`.
    fn takers(&self, best: u32) -> Cards {
        let higher = suit_of(best) & !1 << best;
        if self.trumps >> best & 1 == 1 { higher } else { higher | self.trumps }
    }

    fn next(&self, seat: usize) -> usize {
        (seat + 1) & usize::from(self.game.seats - 1)
    }

    fn with(&self, mut trick: Trick, card: u32) -> Trick {
        if trick.played == 0 {
            (trick.led_suit, trick.best) = (suit_of(card), card);
        } else if self.takers(trick.best) >> card & 1 == 1 {
            (trick.best, trick.winner) = (card, trick.mover);
        }
        let (played, points) = (trick.played + 1, trick.points + self.worth[card as usize]);
        Trick { mover: self.next(trick.mover), played, points, ..trick }
    }

    fn playable(&self, seat: usize, led_suit: Cards) -> Cards {
        let following = self.hands[seat] & led_suit;
        if self.game.follows && following != 0 { following } else { self.hands[seat] }
    }

    /// How many of the `left` points the first side takes after `card`. A result outside the window
    /// from `alpha` to `beta` is only a bound.
    fn play(&mut self, trick: Trick, card: u32, left: i32, [alpha, beta]: [i32; 2]) -> i32 {
        let after = self.with(trick, card);
        self.hands[trick.mover] ^= 1 << card;
        let points = if after.played < usize::from(self.game.seats) {
            self.search(after, left, [alpha, beta])
        } else {
            let taken = if after.winner.is_multiple_of(2) { after.points } else { 0 };
            let next = Trick::led_by(after.winner);
            taken + self.search(next, left - after.points, [alpha - taken, beta - taken])
        };
        self.hands[trick.mover] ^= 1 << card;
        points
    }

    /// The least and the most that the first side can take. A side is sure of the highest trumps, as far
    /// down as it holds them all.
    fn bounds(&self, left: i32) -> [i32; 2] {
        let [first, second] = [0, 1].map(|it| (self.hands[it] | self.hands[it + 2]) & self.trumps);
        let sure = |own: Cards, other: Cards| -> i32 {
            let beaten = Cards::MAX.checked_shr(other.leading_zeros()).unwrap_or(0);
            each(own & !beaten).map(|card| self.worth[card as usize]).sum()
        };
        [sure(first, second), left - sure(second, first)]
    }

    fn search(&mut self, trick: Trick, left: i32, [alpha, beta]: [i32; 2]) -> i32 {
        self.nodes += 1;
        if trick.played > 0 {
            return self.try_cards(trick, None, left, [alpha, beta]).0;
        }
        let [a, b, c, d] = self.hands;
        let key =
            [(a | b) | (c | d) << 40, (a | c) | (c | d) >> 24 << 40 | (trick.mover as u64) << 62];
        let hash = (key[0] ^ key[1].rotate_left(23)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (at, uses_table) =
            ((hash >> (64 - TABLE_BITS)) as usize, a.count_ones() >= MIN_TABLE_TRICKS);
        let known = self.table.get(at).filter(|it| uses_table && it.key == key).copied();
        let mut bounds = known.map_or_else(|| self.bounds(left), |it| it.bounds.map(i32::from));
        if bounds[0] >= beta.min(bounds[1]) {
            return bounds[0];
        } else if bounds[1] <= alpha {
            return bounds[1];
        }
        let window = [alpha.max(bounds[0]), beta.min(bounds[1])];
        let (points, lead) = self.try_cards(trick, known.map(|it| it.lead.into()), left, window);
        let points = points.clamp(bounds[0], bounds[1]);
        if uses_table {
            bounds[0] = if points > window[0] { points } else { bounds[0] };
            bounds[1] = if points < window[1] { points } else { bounds[1] };
            self.table.resize(1 << TABLE_BITS, Entry::default());
            self.table[at] = Entry { key, bounds: bounds.map(|it| it as u8), lead: lead as u8 };
        }
        points
    }

    /// The first side's points after the mover's best card, and that card.
    fn try_cards(
        &mut self,
        trick: Trick,
        first: Option<u32>,
        left: i32,
        window: [i32; 2],
    ) -> (i32, u32) {
        let ([mut alpha, mut beta], is_first_side) = (window, trick.mover.is_multiple_of(2));
        let mut best = (if is_first_side { -1 } else { left + 1 }, 0);
        let mut cards: ArrayVec<(i32, u32), 10> = self
            .distinct_cards(trick)
            .map(|card| {
                (if first == Some(card) { i32::MIN } else { -self.promise(trick, card) }, card)
            })
            .collect();
        cards.sort_unstable();
        for (_, card) in cards {
            let points = self.play(trick, card, left, [alpha, beta]);
            if is_first_side && points > best.0 {
                (best, alpha) = ((points, card), alpha.max(points));
            } else if !is_first_side && points < best.0 {
                (best, beta) = ((points, card), beta.min(points));
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }

    /// The mover's cards, but only one of any that are worth the same and have no live card between them.
    fn distinct_cards(&self, trick: Trick) -> impl Iterator<Item = u32> {
        let live = self.held() | Cards::from(trick.played > 0) << trick.best;
        each(self.playable(trick.mover, trick.led_suit)).filter(move |&card| {
            let below = (live & suit_of(card) & ((1 << card) - 1)).checked_ilog2();
            !below.is_some_and(|it| {
                self.hands[trick.mover] >> it & 1 == 1
                    && self.worth[it as usize] == self.worth[card as usize]
            })
        })
    }

    /// Orders the cards: points for a trick that the mover's side keeps, and otherwise the cheapest card.
    fn promise(&self, trick: Trick, card: u32) -> i32 {
        let mut after = self.with(trick, card);
        while after.played < usize::from(self.game.seats) {
            let takers = self.playable(after.mover, after.led_suit) & self.takers(after.best);
            if takers != 0 && after.mover % 2 != after.winner % 2 {
                (after.best, after.winner) = (takers.ilog2(), after.mover);
            }
            (after.mover, after.played) = (self.next(after.mover), after.played + 1);
        }
        let (worth, trump) = (self.worth[card as usize], (self.trumps >> card & 1) as i32);
        if after.winner % 2 == trick.mover % 2 {
            30 + worth - 12 * trump
        } else {
            -worth - 4 * trump
        }
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Listed, Seed, Settings};

    use super::*;
    use crate::family::FAMILY;
    use crate::{Move, State};

    /// The first side's points at the end of the deal, by minimax over the rules themselves.
    fn minimax(game: &Brisca, state: &State) -> u8 {
        let Some(seat) = state.view.turn.seat() else { return game.by_side(state.view.points)[0] };
        let results =
            game.playable(&state.view).map(|card| minimax(game, &after(game, state, card)));
        if seat.index() % 2 == 0 { results.max().unwrap() } else { results.min().unwrap() }
    }

    fn after(game: &Brisca, state: &State, card: Card) -> State {
        let mut next = state.clone();
        game.play(&mut next, Move::Play(card));
        next
    }

    #[test]
    fn the_solver_agrees_with_minimax_and_its_card_keeps_the_result() {
        let mut rng = Seed(1).rng();
        let rules = [
            (0, vec![("three", "low")], 6),
            (0, vec![("players", "4")], 12),
            (2, vec![("hand", "9")], 12),
            (2, vec![("hand", "9"), ("players", "4")], 16),
            (3, vec![], 17),
        ];
        for (variant, options, most_left) in rules {
            let mut settings = Settings::new(FAMILY[variant].listing.declaration);
            options.iter().for_each(|(name, value)| settings.set(name, value).unwrap());
            let game = Brisca::configure(&settings).unwrap().one_round();
            let mut solvers = [0, 1, 2, 3].map(|it| OpenHands::new(&game, Suit(it)));
            for round in 0..60 {
                let mut state = game.start(rng.seed());
                while game.cards - state.view.played > most_left - round % 4 {
                    let mv = game.random_move(&state.view, &mut rng, &mut Vec::new());
                    game.play(&mut state, mv);
                }
                let (view, hands) = (&state.view, state.hands().map(|it| it.iter().collect()));
                let (solver, exact) =
                    (&mut solvers[usize::from(view.trumps().0)], minimax(&game, &state));
                let taken = game.by_side(view.points);
                assert_eq!(taken[0] + solver.first_side_takes(view, hands), exact);
                let ((card, points), side) = (solver.best(view, hands), view.seat.index() % 2);
                assert_eq!(taken[side] + points, [exact, game.total - exact][side]);
                assert_eq!(minimax(&game, &after(&game, &state, card)), exact);
            }
        }
    }
}
