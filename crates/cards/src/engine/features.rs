//! Encodes a view as the inputs of a network.
//!
//! Suits are renumbered: trumps first, and then the plain suits in an order that depends only on
//! what is known about them. So views that differ only in the names of the suits have the same
//! inputs. Ranks are numbered by strength, and seats are counted from the seat of the view.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use ludoteca_core::Game;

use crate::{Brisca, Card, CardSet, Suit, View};

/// The points that a side still needs are interpolated between the two nearest of this many bins.
const NEED_BINS: usize = 17;
const NEED_BIN_WIDTH: u8 = 4;

/// The index at which each group of inputs starts.
const HAND: usize = 0;
const UNSEEN: usize = HAND + 40;
const WINNING: usize = UNSEEN + 40;
const FACE_UP: usize = WINNING + 40;
const FACE_UP_PLACE: usize = FACE_UP + 10;
const LED: usize = FACE_UP_PLACE + 4;
const WINNING_PLACE: usize = LED + 2;
const VOIDS: usize = WINNING_PLACE + 9;
const TRICKS_LEFT: usize = VOIDS + 12;
const NEEDS: usize = TRICKS_LEFT + 20;
const TOTALS: usize = NEEDS + 3 * NEED_BINS;
const SUITS: usize = TOTALS + 5;
const HISTORY: usize = SUITS + 4 * 4;
/// A play is told apart by its seat, its occasion and the class of its card.
const PLAY_KINDS: usize = 3 * OCCASIONS * CLASSES;
const OCCASIONS: usize = 6;
const CLASSES: usize = 5;
/// The class of each strength: the low cards, the lower courts, the king, and the two highest cards.
const CLASS: [usize; 10] = [0, 0, 0, 0, 0, 1, 1, 2, 3, 4];

/// The number of inputs of a network that sees the history of the other seats' plays, or of one that does not.
pub const fn inputs(sees_history: bool) -> usize {
    if sees_history { HISTORY + 4 * PLAY_KINDS } else { HISTORY }
}

/// The suit and the kind of each card that another seat has played. The occasions are the lead, following
/// suit or not while one's own side wins the trick, and while another side does: taking it in suit,
/// following below it, and not following.
fn history(game: &Brisca, view: &View) -> ArrayVec<(u8, u8), 30> {
    let mut plays = ArrayVec::new();
    for (number, trick) in (0..).zip(view.plays().chunks(view.seats.into())) {
        let (leader, mut best) = (view.leader(number), 0);
        for (at, &card) in trick.iter().enumerate() {
            let (takes, follows) =
                (game.beats(card, trick[best], view.trumps()), card.suit() == trick[0].suit());
            let occasion = match (at - best, follows) {
                (0, _) => 0,
                (2, _) if view.seats == 4 => 1 + usize::from(follows),
                (_, true) => 3 + usize::from(takes),
                (_, false) => 5,
            };
            best = if takes { at } else { best };
            let place = view.after(view.after(leader, at as u8), view.seats - view.seat.0).index();
            if place > 0 {
                let class = CLASS[usize::from(game.strength(card))];
                plays.push((
                    card.suit().0,
                    (((place - 1) * OCCASIONS + occasion) * CLASSES + class) as u8,
                ));
            }
        }
    }
    plays
}

/// The inputs for one view.
#[derive(Clone, Debug, PartialEq)]
pub struct Features {
    /// The index and the value of each input that can be nonzero. The others are zero. An index
    /// that is listed twice has the sum of its values.
    pub inputs: ArrayVec<(u32, f32), 96>,
    /// The new number of each suit.
    suits: [u8; 4],
}

impl Features {
    /// The inputs for the seat of `view`, whose turn it is.
    pub fn new(game: &Brisca, view: &View, sees_history: bool) -> Features {
        let hand: CardSet = view.hand.iter().collect();
        let unplayed = game.all - hand - view.plays().iter().copied().collect();
        let face_up = unplayed.contains(view.trump).then_some(view.trump);
        let unseen = if view.stock() > 0 { unplayed.without(view.trump) } else { unplayed };
        let best = view.led().map(|_| game.winning(view.trick(), view.trumps()));
        let voids = game.voids(view);

        let history = if sees_history { history(game, view) } else { ArrayVec::new() };
        // These only order suits that are otherwise alike.
        let mut checksums = [0_u64; 4];
        history
            .iter()
            .for_each(|&(suit, kind)| checksums[usize::from(suit)] += (u64::from(kind) + 1).pow(5));

        let known = [0, 1, 2, 3].map(Suit).map(|suit| {
            let void_bit = |place: u8| {
                let seat = view.after(view.seat, place);
                u8::from(!(voids[seat.index()] & CardSet::suit(suit)).is_empty()) << (place - 1)
            };
            let [hand, unseen] = [hand, unseen].map(|cards| game.ranking.strengths(cards, suit));
            let is_led = view.led().is_some_and(|led| led.suit() == suit);
            (suit == view.trumps(), is_led, hand, unseen, (1..view.seats).map(void_bit).sum::<u8>())
        });
        let mut order = [0, 1, 2, 3];
        order.sort_unstable_by_key(|&suit| Reverse((known[suit], checksums[suit])));

        let mut features = Features { inputs: ArrayVec::new(), suits: [0; 4] };
        for (number, suit) in order.into_iter().enumerate() {
            let (_, is_led, hand, unseen, void_bits) = known[suit];
            features.suits[suit] = number as u8;
            features.add_bits(HAND + 10 * number, hand);
            features.add_bits(UNSEEN + 10 * number, unseen);
            features.add_bits(VOIDS + 3 * number, void_bits.into());
            features.add_bits(LED + number, is_led.into());
            let counts = SUITS + 4 * number;
            features.add(counts, hand.count_ones() as f32 / 3.0);
            features.add(counts + 1, unseen.count_ones() as f32 / 5.0);
            features.add(counts + 2, f32::from(game.ranking.points_of(unseen)) / 20.0);
            features.add(counts + 3, f32::from(hand > unseen));
        }
        if let Some(card) = face_up {
            let holder = view.drew_trump().unwrap_or(view.seat);
            let place = (holder.0 + view.seats - view.seat.0) % view.seats;
            features.add(FACE_UP + usize::from(game.strength(card)), 1.0);
            features.add(FACE_UP_PLACE + usize::from(place), 1.0);
        }
        if let Some(place) = best {
            features.add(WINNING + features.slot(game, view.trick()[place]), 1.0);
            features.add(WINNING_PLACE + 3 * usize::from(view.on_table - 1) + place, 1.0);
        }
        features.add_score(game, view);
        for (suit, kind) in history {
            let number = usize::from(features.suits[usize::from(suit)]);
            features.add(HISTORY + PLAY_KINDS * number + usize::from(kind), 1.0);
        }
        features
    }

    fn add_score(&mut self, game: &Brisca, view: &View) {
        let (sides, points) = (game.sides(), game.by_side(view.points));
        let of = |place: usize| points[(view.seat.index() + place) % sides];
        for place in 0..sides {
            let needs = (game.total / 2 + 1).saturating_sub(of(place));
            let (bin, rest) = (
                usize::from(needs / NEED_BIN_WIDTH),
                f32::from(needs % NEED_BIN_WIDTH) / f32::from(NEED_BIN_WIDTH),
            );
            self.add(NEEDS + NEED_BINS * place + bin, 1.0 - rest);
            self.add(NEEDS + NEED_BINS * place + bin + 1, rest);
        }
        let lead = |place| (f32::from(of(0)) - f32::from(of(place))) / 30.0;
        let on_table: u8 = view.trick().iter().map(|&card| game.worth(card)).sum();
        let tricks = game.cards / game.seats - view.tricks();
        self.add(TRICKS_LEFT + usize::from(tricks - 1), 1.0);
        self.add(TOTALS, lead(1));
        self.add(TOTALS + 1, lead(sides - 1));
        self.add(TOTALS + 2, f32::from(game.total - points.iter().sum::<u8>()) / 60.0);
        self.add(TOTALS + 3, f32::from(on_table) / 10.0);
        self.add(TOTALS + 4, f32::from(tricks) / 10.0);
    }

    #[inline]
    fn add(&mut self, input: usize, value: f32) {
        self.inputs.push((input as u32, value));
    }

    #[inline]
    fn add_bits(&mut self, first: usize, mut bits: u16) {
        while bits != 0 {
            self.add(first + bits.trailing_zeros() as usize, 1.0);
            bits &= bits - 1;
        }
    }

    /// The index of `card` within a group of forty inputs or outputs.
    #[inline]
    pub fn slot(&self, game: &Brisca, card: Card) -> usize {
        usize::from(10 * self.suits[usize::from(card.suit().0 % 4)] + game.strength(card))
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Listed, Seat, Seed, Settings};

    use super::*;
    use crate::Move;
    use crate::family::FAMILY;

    #[test]
    fn renaming_the_suits_changes_no_input() {
        let mut rng = Seed(1).rng();
        for variant in FAMILY.iter().cycle().take(40) {
            let game = Brisca::configure(&Settings::new(variant.listing.declaration)).unwrap();
            let (mut pack, mut names) = (Card::PACK, [0, 1, 2, 3]);
            rng.shuffle(&mut pack);
            rng.shuffle(&mut names);
            let renamed = |card: Card| Card::new(card.rank(), Suit(names[card.suit().0 as usize]));
            let [mut state, mut other] =
                [pack, pack.map(renamed)].map(|pack| game.deal(pack, Seat(0), rng.clone()));
            for _ in 0..40 {
                let [inputs, same] = [&state, &other].map(|it| {
                    let mut inputs = Features::new(&game, &it.view, true).inputs;
                    inputs.sort_by_key(|it| it.0);
                    inputs
                });
                assert_eq!(inputs, same);
                let card = rng.pick(&game.playable(&state.view).collect::<Vec<_>>());
                game.play(&mut state, Move::Play(card));
                game.play(&mut other, Move::Play(renamed(card)));
            }
        }
    }
}
