//! Self-play games, and the training samples made from them. This is for `ludoteca-train`.

use arrayvec::ArrayVec;
use ludoteca_core::{Budget, Game, Limits, Outcome, Rng, Seat, Seed, Square, Turn};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{self, IterativeDeepening, RootMove, TranspositionTable};

use super::features;
pub use super::features::{
    COLUMN_FEATURES, GUARD_KINDS, KINDS, MOBILITY_FEATURES, MOBILITY_VALUES, PRISONER_KINDS,
};
pub use super::network::{CHANNELS, HIDDEN, Network, WIDTH};
use super::tuning::TUNING;
use super::{Engine, Node};
use crate::board::Board;
use crate::geometry::{self, indices};
use crate::{Lasca, Move, Position, openings};

/// A game starts with up to this many random plies.
const MAX_RANDOM_PLIES: usize = 20;
/// The fraction of later moves that are random.
const EXPLORATION_RATE: f64 = 0.04;
/// A game is cut off after this many plies, or this many quiet plies in a row, because later
/// positions would be very similar.
const MAX_PLIES: usize = 260;
const MAX_QUIET_PLIES: usize = 30;
/// The lambda of TD(lambda): the weight of later results against a position's own search score.
const TD_LAMBDA: f32 = 0.75;
/// A result is multiplied by this for each ply that it lies ahead. So among won positions, those
/// nearer to the win score higher.
const DISCOUNT: f32 = 0.9985;
/// Marks a position that has no training target.
const NONE: u16 = u16::MAX;
/// The fewest and the most random plies in an opening, before any pending captures.
const OPENING_PLIES: [usize; 2] = [8, 22];
/// How far from one half the chance of winning may be in a balanced opening.
const MAX_IMBALANCE: f32 = 0.1;
/// The nodes of a quick search that rejects an opening before the full search.
const SCREENING_NODES: u64 = 1_500;

/// One move of a game: its index among the legal moves, and the target for the mover's chance of
/// winning, scaled to 65,534. The target is `u16::MAX` if the position is not used for training.
pub type PackedMove = [u16; 2];

/// A position with its training target.
pub struct Sample {
    /// Its column features, each from the point of view of the side to move and of the other side.
    pub features: ArrayVec<[usize; 2], 44>,
    /// Its mobility features.
    pub mobility: [usize; MOBILITY_FEATURES],
    /// The mover's chance of winning.
    pub chance: f32,
}

fn best_root_move(
    game: &Lasca,
    position: &Position,
    network: Option<&Network>,
    (tt, nodes): (&mut TranspositionTable, u64),
) -> RootMove<Move> {
    let timer = Timer::start(Limits::nodes(nodes), &Budget::default());
    tt.prepare(&timer, None);
    let deepening =
        IterativeDeepening { timer: &timer, threads: 1, multi_pv: 1, is_analysis: true };
    let engine = Engine { single_jump: game.single_jump, network, tt, tuning: TUNING };
    engine.search(position, (&deepening, &mut Seed(0).rng()), |_| ()).root_moves.swap_remove(0)
}

/// Plays one self-play game. Without a network it uses the classic evaluation.
pub fn play(
    single_jump: bool,
    network: Option<&Network>,
    nodes: u64,
    seed: Seed,
) -> Vec<PackedMove> {
    let (game, mut tt, mut rng) =
        (Lasca { single_jump }, TranspositionTable::default(), seed.rng());
    let (mut position, mut plies, random_plies) =
        (game.start(seed), Vec::new(), 4 + rng.below(MAX_RANDOM_PLIES - 3));
    // Values run from -1 to 1, for the side to move.
    let mut value = loop {
        match game.turn(&position) {
            Turn::Over(outcome) => {
                break Some(if outcome == Outcome::NO_WINNER { 0.0 } else { -1.0 });
            }
            _ if plies.len() >= MAX_PLIES || position.quiet_plies() >= MAX_QUIET_PLIES => {
                break None;
            }
            _ => {}
        }
        let moves = position.board.moves(single_jump);
        let (mut index, mut searched) = (rng.below(moves.len()), None);
        if moves.len() > 1 && plies.len() >= random_plies {
            let best = best_root_move(&game, &position, network, (&mut tt, nodes));
            let search_value = (2.0 * alpha_beta::win_chance(best.score) - 1.0)
                * libm::powf(DISCOUNT, best.pv.len() as f32);
            if rng.fraction() >= EXPLORATION_RATE {
                index = moves.iter().position(|&mv| mv == best.pv[0]).unwrap_or(index);
            }
            searched = Some((search_value, moves[index] == best.pv[0]));
        }
        plies.push((index, moves[index].jumps() == 0, searched));
        game.play(&mut position, moves[index]);
    };

    let finish = |(index, is_quiet, searched): (usize, bool, Option<(f32, bool)>)| {
        value = value.map(|next: f32| -DISCOUNT * next);
        let Some((search_value, is_best)) = searched else { return [index as u16, NONE] };
        let target = *value.insert(
            search_value
                + TD_LAMBDA * (value.filter(|_| is_best).unwrap_or(search_value) - search_value),
        );
        [
            index as u16,
            if is_quiet { ((target + 1.0) / 2.0 * f32::from(NONE - 1)) as u16 } else { NONE },
        ]
    };
    let mut packed_moves: Vec<PackedMove> = plies.into_iter().rev().map(finish).collect();
    packed_moves.reverse();
    packed_moves
}

/// Replays a game, and calls `visit` with a sample for a random one in `one_in` of its positions.
/// Half of the samples are mirrored.
#[inline(always)]
pub fn replay(
    (packed_moves, single_jump): (&[PackedMove], bool),
    (rng, one_in): (&mut Rng, usize),
    mut visit: impl FnMut(&Sample),
) {
    let mut board = Board::start();
    for &[index, chance] in packed_moves {
        if chance != NONE && rng.below(one_in) == 0 {
            let (mut features, is_mirrored) = (ArrayVec::new(), rng.below(2) == 0);
            for square in indices(board.owned_by(Seat::FIRST) | board.owned_by(Seat::SECOND)) {
                let (guard, prisoners) = features::column_features(
                    board.column(square),
                    if is_mirrored { mirrored(square) } else { square },
                );
                for feature in [guard].into_iter().chain(prisoners) {
                    let (sides, mover) =
                        ([feature, features::flipped(feature)], board.to_move.index());
                    features.push([sides[mover], sides[1 - mover]]);
                }
            }
            visit(&Sample {
                features,
                mobility: features::mobility_features(&board),
                chance: f32::from(chance) / f32::from(NONE - 1),
            });
        }
        board.play(board.moves(single_jump)[usize::from(index)]);
    }
}

fn mirrored(index: u8) -> u8 {
    let Square { column, row } = geometry::square(index);
    geometry::index(Square::new(6 - column, row)).expect("the board is symmetric")
}

/// A random opening that is legal under both capture rules and leaves no capture pending. Returns
/// the key of its position, and its line for `openings.txt`.
pub fn random_opening(seed: Seed) -> Option<(u64, String)> {
    let (mut rng, [min, max]) = (seed.rng(), OPENING_PLIES);
    let (mut board, mut line, plies) =
        (Board::start(), String::new(), min + rng.below(max - min + 1));
    while line.len() < plies || board.jumpers(board.to_move) != 0 {
        let moves = Some(board.moves(true)).filter(|it| !it.is_empty())?;
        let index = rng.below(moves.len());
        board.moves(false).contains(&moves[index]).then(|| board.play(moves[index]))?;
        line.push(char::from_digit(index as u32, openings::RADIX)?);
    }
    board.has_move().then(|| (Node::new(&Position::new(board)).key, line))
}

/// Whether a search of `nodes` nodes finds the opening about even, under both capture rules.
pub fn is_balanced(line: &str, network: &Network, nodes: u64) -> bool {
    let mut board = Board::start();
    openings::moves(line).into_iter().for_each(|mv| board.play(mv));
    [(SCREENING_NODES, false), (SCREENING_NODES, true), (nodes, false), (nodes, true)]
        .into_iter()
        .all(|(nodes, single_jump)| {
            let best = best_root_move(
                &Lasca { single_jump },
                &Position::new(board),
                Some(network),
                (&mut TranspositionTable::default(), nodes),
            );
            (alpha_beta::win_chance(best.score) - 0.5).abs()
                <= if nodes == SCREENING_NODES { 1.5 * MAX_IMBALANCE } else { MAX_IMBALANCE }
        })
}
