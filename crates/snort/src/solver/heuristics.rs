//! The learned guesses that steer the solver. They decide how long a proof takes, and never its result.

use crate::bitboard::Bitboard;
use crate::board::Board;
use crate::engine::eval::MOVE_VALUE;
use crate::territory::Territory;

const SIDE_FEATURES: usize = 12;

/// All are in hundredths of a move. `ludoteca-train snort-tune` tunes them for the smallest proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights {
    /// The weights of `side_features` in an estimate: the mover's, and the other side's.
    pub(super) sides: [[i32; SIDE_FEATURES]; 2],
    /// What the move is worth beyond those.
    pub(super) tempo: i32,
    /// The weights of the features in `move_priority`.
    pub(super) order: [i32; 12],
    /// With a worse estimate than this, even the first move is merged with others.
    pub(super) hopeless: i32,
    /// Moves are merged while the other side is estimated to win by this much, in a territory of 20 squares.
    pub(super) margin: i32,
    /// What ten more squares add to that.
    pub(super) margin_growth: i32,
}

impl Weights {
    /// The built-in ones.
    pub const TUNED: Weights = Weights {
        sides: [
            [37, 28, 4, 5, -10, 47, 25, 21, 18, 40, -9, 13],
            [-50, -15, -2, -5, 6, 2, 12, 9, 8, -26, 9, -3],
        ],
        tempo: 12,
        order: [66, -69, -12, 28, -40, -28, -19, -6, -18, -17, -4, -14],
        hopeless: -112,
        margin: 156,
        margin_growth: 7,
    };

    /// Every one of them.
    pub fn values(&mut self) -> impl Iterator<Item = &mut i32> {
        let Weights { sides, tempo, order, hopeless, margin, margin_growth } = self;
        sides.iter_mut().flatten().chain(order).chain([tempo, hopeless, margin, margin_growth])
    }

    /// By how much the first side, which is to move, is expected to win.
    #[inline(always)]
    pub(super) fn estimate<B: Bitboard>(&self, board: &Board<B>, territory: Territory<B>) -> i32 {
        let (contested, saved) = territory.contested(board);
        if contested.live().is_empty() {
            return MOVE_VALUE * saved - MOVE_VALUE / 2;
        }
        MOVE_VALUE * saved
            + self.tempo
            + dot(side_features(board, contested), &self.sides[0])
            + dot(side_features(board, contested.negated()), &self.sides[1])
    }

    /// The first side's moves are tried in the order of this, from the highest.
    #[inline(always)]
    pub(super) fn move_priority<B: Bitboard>(
        &self,
        board: &Board<B>,
        territory: Territory<B>,
        square: u8,
    ) -> i32 {
        let [own, other] = territory.after(board, square).0;
        let (by_own, by_other) = (board.by_neighbours(own), board.by_neighbours(other));
        let (own_only, other_only, shared) = (own & !other, other & !own, own & other);
        let features = [
            own_only.count(),
            other_only.count(),
            shared.count(),
            (own_only & !by_other[0]).count(),
            (other_only & !by_own[0]).count(),
            (own_only & by_other[1]).count(),
            (other_only & by_own[1]).count(),
            (shared & by_other[1]).count(),
            (shared & by_own[1]).count(),
            (shared & by_own[2] | other_only & by_own[3]).count(),
            (shared & by_other[2] | own_only & by_other[3]).count(),
            (shared & by_own[3]).count(),
        ];
        dot(features, &self.order)
    }
}

#[inline(always)]
fn dot<const N: usize>(features: [i32; N], weights: &[i32; N]) -> i32 {
    let mut sum = 0;
    for at in 0..N {
        sum += features[at] * weights[at];
    }
    sum
}

/// The squares on which a stone would close at least five, four, three and two squares of `other`.
#[inline(always)]
pub fn by_squares_closed<B: Bitboard>(board: &Board<B>, other: B) -> [B; 4] {
    let [one, two, three, four] = board.by_neighbours(other);
    [other & four, other & three | four, other & two | three, other & one | two]
}

/// Counts of the first side's squares by how they touch the second's, and how hot its best move is.
#[inline(always)]
fn side_features<B: Bitboard>(
    board: &Board<B>,
    Territory([own, other]): Territory<B>,
) -> [i32; SIDE_FEATURES] {
    let (by_other, closing) = (board.by_neighbours(other), by_squares_closed(board, other));
    let (own_only, shared) = (own & !other, own & other);
    // The other side spoils these from just one square each.
    let by_nearly_saved = board.by_neighbours(own_only & !by_other[1]);
    [
        own_only.count(),
        (own_only & by_other[1]).count(),
        (shared & by_other[1]).count(),
        (shared & by_other[2]).count(),
        (shared & by_other[3]).count(),
        (!(own & closing[3]).is_empty()).into(),
        (!(own & closing[2]).is_empty()).into(),
        (!(own & closing[1]).is_empty()).into(),
        (!(own & closing[0]).is_empty()).into(),
        (other & by_nearly_saved[0]).count(),
        (shared & by_nearly_saved[0]).count(),
        (other & by_nearly_saved[1]).count(),
    ]
}
