//! Games played in order to learn from them, and what their positions teach. This is for `ludoteca-train`.

use arrayvec::ArrayVec;
use ludoteca_core::{Budget, Game, Limits, Outcome, Rng, Seat, Seed, Square, Turn};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{self, Deepening, Line, Table};

use super::features;
pub use super::features::{GUARDS, KINDS, PRISONERS, ROWS, SIGN_VALUES, SIGNS};
pub use super::network::{CHANNELS, HIDDEN, Network, WIDTH};
use super::tuning::TUNING;
use super::{Engine, Node};
use crate::board::Board;
use crate::geometry::{self, indices};
use crate::{Lasca, Move, Position, openings};

/// A game begins with up to so many random plies, and later has this share of them.
const RANDOM_PLIES: usize = 20;
const WANDERING: f64 = 0.04;
/// A game ends after so many plies, or so many quiet ones, since its later positions would be much alike.
const LONGEST: usize = 260;
const LONGEST_QUIET: usize = 30;
/// How much a later score counts beside a position's own: the lambda of TD(lambda).
const TRACE: f32 = 0.75;
/// A result counts for so much less for each ply that it lies ahead. So even among won positions, those
/// nearer the win score higher.
const DISCOUNT: f32 = 0.9985;
const NONE: u16 = u16::MAX;
/// An opening has at least and at most so many plies. Its chances lie so near to even: in a glance of so
/// many nodes, and then in the real search.
const OPENING_PLIES: [usize; 2] = [8, 22];
const EVEN: f32 = 0.1;
const GLANCE: u64 = 1_500;

/// One move of a game: its place among the legal ones; and the mover's chance of winning in 65,534ths,
/// unless the position teaches nothing.
pub type Step = [u16; 2];

/// A position, and what should be said of it.
pub struct Lesson {
    /// The rows of its columns, as the side to move sees them and as the other does.
    pub rows: ArrayVec<[usize; 2], 44>,
    /// The rows of its signs.
    pub signs: [usize; SIGNS],
    /// The mover's chance of winning.
    pub chance: f32,
}

fn best(
    game: &Lasca,
    position: &Position,
    network: Option<&Network>,
    (table, nodes): (&mut Table, u64),
) -> Line<Move> {
    let timer = Timer::start(Limits::nodes(nodes), &Budget::default());
    table.prepare(&timer, None);
    let how = Deepening { timer: &timer, threads: 1, lines: 1, is_analysis: true };
    let engine = Engine { single: game.single, network, table, tuning: TUNING };
    engine.search(position, (&how, &mut Seed(0).rng()), |_| ()).lines.swap_remove(0)
}

/// A game against itself. Without a network it counts columns.
pub fn play(single: bool, network: Option<&Network>, nodes: u64, seed: Seed) -> Vec<Step> {
    let (game, mut table, mut rng) = (Lasca { single }, Table::default(), seed.rng());
    let (mut position, mut plies, random) =
        (game.start(seed), Vec::new(), 4 + rng.below(RANDOM_PLIES - 3));
    // Values run from -1 to 1, for the side to move.
    let mut value = loop {
        match game.turn(&position) {
            Turn::Over(outcome) => {
                break Some(if outcome == Outcome::NO_WINNER { 0.0 } else { -1.0 });
            }
            _ if plies.len() >= LONGEST || position.quiet_plies() >= LONGEST_QUIET => break None,
            _ => {}
        }
        let moves = position.board.moves(single);
        let (mut at, mut found) = (rng.below(moves.len()), None);
        if moves.len() > 1 && plies.len() >= random {
            let line = best(&game, &position, network, (&mut table, nodes));
            let own = (2.0 * alpha_beta::chance(line.score) - 1.0)
                * libm::powf(DISCOUNT, line.moves.len() as f32);
            if rng.fraction() >= WANDERING {
                at = moves.iter().position(|&mv| mv == line.moves[0]).unwrap_or(at);
            }
            found = Some((own, moves[at] == line.moves[0]));
        }
        plies.push((at, moves[at].jumps() == 0, found));
        game.play(&mut position, moves[at]);
    };

    let finish = |(at, is_quiet, found): (usize, bool, Option<(f32, bool)>)| {
        value = value.map(|next: f32| -DISCOUNT * next);
        let Some((own, is_best)) = found else { return [at as u16, NONE] };
        let target = *value.insert(own + TRACE * (value.filter(|_| is_best).unwrap_or(own) - own));
        [
            at as u16,
            if is_quiet { ((target + 1.0) / 2.0 * f32::from(NONE - 1)) as u16 } else { NONE },
        ]
    };
    let mut steps: Vec<Step> = plies.into_iter().rev().map(finish).collect();
    steps.reverse();
    steps
}

/// Tells the lesson of one in so many positions of a game, half of them in a mirror.
#[inline(always)]
pub fn replay(
    (steps, single): (&[Step], bool),
    (rng, thinning): (&mut Rng, usize),
    mut tell: impl FnMut(&Lesson),
) {
    let mut board = Board::start();
    for &[at, chance] in steps {
        if chance != NONE && rng.below(thinning) == 0 {
            let (mut rows, is_mirrored) = (ArrayVec::new(), rng.below(2) == 0);
            for square in indices(board.owned_by(Seat::FIRST) | board.owned_by(Seat::SECOND)) {
                let (guard, prisoners) = features::rows(
                    board.column(square),
                    if is_mirrored { mirrored(square) } else { square },
                );
                for row in [guard].into_iter().chain(prisoners) {
                    let (sides, mover) = ([row, features::turned(row)], board.to_move.index());
                    rows.push([sides[mover], sides[1 - mover]]);
                }
            }
            tell(&Lesson {
                rows,
                signs: features::signs(&board),
                chance: f32::from(chance) / f32::from(NONE - 1),
            });
        }
        board.play(board.moves(single)[usize::from(at)]);
    }
}

fn mirrored(index: u8) -> u8 {
    let Square { column, row } = geometry::square(index);
    geometry::index(Square::new(6 - column, row)).expect("the board is symmetric")
}

/// Random plies that are legal under both rules and leave no capture due: the key of their position,
/// and their line in the file of openings.
pub fn random_opening(seed: Seed) -> Option<(u64, String)> {
    let (mut rng, [least, most]) = (seed.rng(), OPENING_PLIES);
    let (mut board, mut line, plies) =
        (Board::start(), String::new(), least + rng.below(most - least + 1));
    while line.len() < plies || board.jumpers(board.to_move) != 0 {
        let moves = Some(board.moves(true)).filter(|it| !it.is_empty())?;
        let at = rng.below(moves.len());
        board.moves(false).contains(&moves[at]).then(|| board.play(moves[at]))?;
        line.push(char::from_digit(at as u32, openings::RADIX)?);
    }
    board.has_move().then(|| (Node::new(&Position::new(board)).key, line))
}

/// Whether a search of so many nodes finds that line about even, under both rules.
pub fn is_balanced(line: &str, network: &Network, nodes: u64) -> bool {
    let mut board = Board::start();
    openings::moves(line).into_iter().for_each(|mv| board.play(mv));
    [(GLANCE, false), (GLANCE, true), (nodes, false), (nodes, true)].into_iter().all(
        |(nodes, single)| {
            let line = best(
                &Lasca { single },
                &Position::new(board),
                Some(network),
                (&mut Table::default(), nodes),
            );
            (alpha_beta::chance(line.score) - 0.5).abs()
                <= if nodes == GLANCE { 1.5 * EVEN } else { EVEN }
        },
    )
}
