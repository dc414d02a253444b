//! A hand of cards in the order they were drawn, packed in a `u64`.

use std::fmt;

use crate::Card;

const BITS: u32 = 6;
/// The lowest bit of each of the ten slots.
const ONES: u64 = ((1 << (10 * BITS)) - 1) / 63;

/// Up to ten cards of six bits each, with the oldest in the lowest bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand(u64);

impl Hand {
    /// The number of cards.
    #[inline]
    pub fn len(self) -> usize {
        (u64::BITS - self.0.leading_zeros()).div_ceil(BITS) as usize
    }

    /// Whether it holds no card.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cards, oldest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest >> BITS));
        rests.take_while(|&rest| rest != 0).map(|rest| Card(rest as u8 & 63))
    }

    /// The card in `place`, counted from the oldest.
    #[inline]
    pub(crate) fn card(self, place: usize) -> Card {
        Card((self.0 >> (BITS * place as u32)) as u8 & 63)
    }

    /// This hand, which has `len` cards, with `card` added as the newest.
    #[inline]
    pub(crate) fn with(self, len: usize, card: Card) -> Hand {
        debug_assert_eq!(len, self.len());
        Hand(self.0 | u64::from(card.0) << (BITS * len as u32))
    }

    /// This hand without `card`, which it holds.
    #[inline]
    pub(crate) fn without(self, card: Card) -> Hand {
        // The XOR makes the card's slot zero. Subtracting 1 from each slot then sets the top bit of
        // that slot, and of no lower one.
        let differences = self.0 ^ (u64::from(card.0) * ONES);
        let zeros = differences.wrapping_sub(ONES) & !differences & ONES << (BITS - 1);
        let older = (zeros ^ zeros.wrapping_sub(1)) >> BITS;
        Hand(self.0 & older | self.0 >> BITS & !older)
    }
}

impl FromIterator<Card> for Hand {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Hand {
        cards.into_iter().enumerate().fold(Hand(0), |hand, (len, card)| hand.with(len, card))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::Seed;

    use super::*;

    #[test]
    fn a_packed_hand_loses_a_card_as_a_plain_list_does() {
        let (mut rng, mut pack) = (Seed(1).rng(), Card::PACK);
        for _ in 0..2_000 {
            rng.shuffle(&mut pack);
            let mut plain = pack[..10].to_vec();
            let mut hand: Hand = plain.iter().copied().collect();
            while !plain.is_empty() {
                hand = hand.without(plain.remove(rng.below(plain.len())));
                assert_eq!(
                    (hand.iter().collect::<Vec<_>>(), hand.len()),
                    (plain.clone(), plain.len())
                );
            }
        }
    }
}
