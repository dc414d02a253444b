//! The points of each rank, and which card beats which, precomputed for every trump suit.

use crate::{Card, CardSet, Suit};

/// The order and the points of the ranks within a suit.
#[derive(Debug)]
pub struct Ranking {
    /// The strength of each rank, from 0.
    strength: [u8; 16],
    points: [u8; 16],
    /// Indexed by the trump suit and the card that is winning: the set of cards that beat it.
    takers: [[u64; 64]; 4],
    /// Converts a suit's bits in a [`CardSet`] to a bit for each strength. One table is for the low
    /// seven bits, and one for the high ones.
    strengths: [[u16; 128]; 2],
    /// The points of each set of strengths.
    sums: [u8; 1024],
}

pub static THREE_HIGH: Ranking = Ranking::new([2, 4, 5, 6, 7, 10, 11, 12, 3, 1], 3);
pub static THREE_LOW: Ranking = Ranking::new([2, 3, 4, 5, 6, 7, 10, 11, 12, 1], 3);
pub static SEVEN_HIGH: Ranking = Ranking::new([2, 3, 4, 5, 6, 10, 11, 12, 7, 1], 7);

impl Ranking {
    /// The ace is worth 11 points, the rank `worth_ten` is worth 10, and the courts 2, 3 and 4.
    const fn new(weakest_first: [usize; 10], worth_ten: usize) -> Ranking {
        let (mut strength, mut takers) = ([0; 16], [[0; 64]; 4]);
        let mut points = [0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 4, 0, 0, 0];
        points[worth_ten] = 10;
        let mut place = 0;
        while place < weakest_first.len() {
            strength[weakest_first[place]] = place as u8;
            place += 1;
        }
        let mut case = 0;
        while case < 4 * 40 * 40 {
            let (trumps, led, reply) =
                (case / 1600, Card::PACK[case / 40 % 40], Card::PACK[case % 40]);
            let takes = if reply.suit().0 == led.suit().0 {
                strength[reply.rank() as usize] > strength[led.rank() as usize]
            } else {
                reply.suit().0 as usize == trumps
            };
            takers[trumps][led.0 as usize] |= (takes as u64) << reply.0;
            case += 1;
        }
        let (mut strengths, mut sums) = ([[0; 128]; 2], [0; 1024]);
        case = 0;
        while case < 10 * 1024 {
            let (place, set) = (case / 1024, case % 1024);
            let rank = weakest_first[place];
            strengths[rank / 7][set % 128] |= (set as u16 >> (rank % 7) & 1) << place;
            sums[set] += (set >> place & 1) as u8 * points[rank];
            case += 1;
        }
        Ranking { strength, points, takers, strengths, sums }
    }

    #[inline]
    pub fn strength(&self, card: Card) -> u8 {
        self.strength[usize::from(card.rank())]
    }

    #[inline]
    pub fn points(&self, card: Card) -> u8 {
        self.points[usize::from(card.rank())]
    }

    /// A bit for the strength of each of `cards` that is of `suit`.
    #[inline]
    pub fn strengths(&self, cards: CardSet, suit: Suit) -> u16 {
        let ranks = (cards.0 >> (16 * (suit.0 % 4))) as usize;
        self.strengths[0][ranks % 128] | self.strengths[1][(ranks >> 7) % 128]
    }

    /// The points of some cards of one suit, given as the bits that [`Ranking::strengths`] returns.
    #[inline]
    pub fn points_of(&self, strengths: u16) -> u8 {
        self.sums[usize::from(strengths % 1024)]
    }

    /// Whether the two strongest cards are the two with the most points, as in every game except
    /// Baralla's.
    pub fn is_usual(&self) -> bool {
        self.points_of(0b11 << 8) == 21
    }

    /// The cards that take a trick which `best` is winning.
    #[inline]
    pub fn takers(&self, best: Card, trumps: Suit) -> CardSet {
        CardSet(self.takers[usize::from(trumps.0 % 4)][usize::from(best.0 % 64)])
    }
}
