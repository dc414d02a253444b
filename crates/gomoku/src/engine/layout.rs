//! The matrices of a weights file.
//!
//! A row for a point has the channels of one side and then those of the other. In the hidden layer
//! and the policy, the first side is the one to move.

use ludoteca_core::{Message, Seat, msg};
use ludoteca_search::{Matrix, Weights};

use super::shapes::{KEYS, SHAPES, Shape};
use super::threats::{CODES, Threat};
use crate::rules::Rule;

/// The kind of weights file that is written.
pub const KIND: &str = "gomoku-2";
/// The first kind. Its network is the present one, with some of the weights zero.
const FIRST_KIND: &str = "gomoku-1";

/// The number of threat flags. Each says that one side has one kind of threat.
pub const THREAT_FLAGS: usize = 11;
/// The number of threat levels. The other side threatens nothing (0), a four-three (1) or an open
/// four (2).
pub const THREAT_LEVELS: usize = 3;
/// The number of weights for one pattern code. The first two are its value when its side is to
/// move, and when it is not. Each threat level then has two policy logits: for a point that makes
/// this code for the mover, and for one that makes it for the other side.
pub const CODE_WEIGHTS: usize = 2 + 2 * THREAT_LEVELS;
/// The number of values of [`role`].
pub const ROLES: usize = 5;
/// The number of values of [`shape_pair`].
pub const SHAPE_PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
/// The rows of `follow_ups`: one for the forcing point itself, and one for each shape from a three
/// up that it can make with a second stone.
pub const FOLLOW_UP_ROWS: usize = 1 + SHAPES - Shape::Three as usize;
/// The number of threats that make a point forcing: those from an open three up.
pub const FORCING_THREATS: usize = Threat::Five as usize + 1 - Threat::OpenThree as usize;
/// Activations are clipped to the range from 0 to this.
pub const MAX_ACTIVATION: f32 = 2.0;
/// The factor on the activations in the pool of all points, and in that of the forcing points.
pub const POOL_SCALES: [f32; 2] = [0.125, 0.5];

/// Numbers the rules as one side meets them. They differ between the sides only in renju.
pub fn role(rule: Rule, seat: Seat) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Exact => 1,
        Rule::Caro | Rule::FreestyleCaro => 2,
        Rule::Renju => 3 + seat.index(),
    }
}

/// Numbers the two strongest shapes of a pattern code.
pub fn shape_pair([first, second, ..]: [u8; 4]) -> usize {
    usize::from(first) * (usize::from(first) + 1) / 2 + usize::from(second)
}

/// The row of `follow_ups` for two stones that make this shape.
#[inline(always)]
pub fn follow_up_row(shape: u8) -> usize {
    1 + usize::from(shape - Shape::Three as u8)
}

/// The size of a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Widths {
    /// The number of a point's activations for one side.
    pub channels: usize,
    /// The units of each hidden layer.
    pub hidden: usize,
}

impl Widths {
    /// The numbers of channels that the engine is compiled for.
    pub const CHANNELS: [usize; 3] = [16, 32, 64];
    /// The numbers of hidden units that it can play.
    pub const HIDDEN: [usize; 3] = [32, 64, 128];

    /// The widths of the network in `weights`, if there is one.
    pub fn of(weights: &Weights) -> Result<Option<Widths>, Message> {
        let columns = |name| weights.matrices.get(name).map(|matrix| matrix.columns);
        let Some(channels) = columns("lines") else { return Ok(None) };
        let hidden = columns("hidden").unwrap_or(0);
        match Widths::CHANNELS.contains(&channels) && Widths::HIDDEN.contains(&hidden) {
            true => Ok(Some(Widths { channels, hidden })),
            false => Err(msg!("gomoku-weights-widths", channels = channels, hidden = hidden)),
        }
    }

    /// The activations in both pools, which are the first inputs of the hidden layer.
    pub fn pooled(self) -> usize {
        4 * self.channels
    }
}

/// The name and the shape of one matrix.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs)]
pub struct MatrixShape {
    pub name: &'static str,
    pub rows: usize,
    pub columns: usize,
}

/// The matrices of the tables, and of a network of these widths.
pub fn matrices(widths: Option<Widths>) -> Vec<MatrixShape> {
    let mut all = vec![("codes", CODES, CODE_WEIGHTS), ("threat_biases", 1 << THREAT_FLAGS, 1)];
    if let Some(widths @ Widths { channels, hidden }) = widths {
        all.extend([
            // For Black. White's row is that of the key with the colours exchanged.
            ("lines", KEYS, channels),
            // The first side is the one that makes the code.
            ("points", CODES, 2 * channels),
            ("role_points", ROLES * SHAPE_PAIRS, 2 * channels),
            // The first side is the one for which the point is forcing.
            ("follow_ups", FOLLOW_UP_ROWS, 2 * channels),
            ("forcing_biases", FORCING_THREATS, channels),
            // The mover's role picks one of the last rows, which are the biases.
            ("hidden", widths.pooled() + THREAT_FLAGS + ROLES, hidden),
            // In these two, the last row holds the biases.
            ("second", hidden + 1, hidden),
            ("policy", hidden + 1, widths.pooled()),
            // A row for each hidden layer.
            ("value", 2, hidden),
        ]);
    }
    all.into_iter().map(|(name, rows, columns)| MatrixShape { name, rows, columns }).collect()
}

/// Reads a weights file of either kind, and checks that it has every matrix.
pub fn read(bytes: &[u8]) -> Result<Weights, Message> {
    let mut weights = Weights::read_any(bytes, KIND, &[FIRST_KIND])?;
    if weights.kind == FIRST_KIND {
        weights = migrate(&weights)?;
    }
    for MatrixShape { name, rows, columns } in matrices(Widths::of(&weights)?) {
        weights.matrix(name, rows, columns)?;
    }
    Ok(weights)
}

/// Converts the first kind, whose network has no forcing points, no roles and one hidden layer.
fn migrate(old: &Weights) -> Result<Weights, Message> {
    let widths = Widths::of(old)?;
    let zeros = |MatrixShape { name, rows, columns }| {
        (name.to_owned(), Matrix { columns, values: vec![0.0; rows * columns] })
    };
    let matrices = matrices(widths).into_iter().map(zeros).collect();
    let mut new = Weights { kind: KIND.to_owned(), recipe: old.recipe.clone(), matrices };
    let mut copy = |name: &str, row: usize, values: &[f32]| {
        let matrix = new.matrices.get_mut(name).expect("it is one of the matrices");
        matrix.values[row * matrix.columns..][..values.len()].copy_from_slice(values);
    };
    copy("codes", 0, &old.matrix("codes", CODES, CODE_WEIGHTS)?.values);
    copy("threat_biases", 0, &old.matrix("situations", 1 << THREAT_FLAGS, 1)?.values);
    if let Some(widths @ Widths { channels, hidden }) = widths {
        copy("lines", 0, &old.matrix("lines", KEYS, channels)?.values);
        copy("value", 0, &old.matrix("value", 1, hidden)?.values);
        let layer = old.matrix("hidden", 2 * channels + THREAT_FLAGS + 1, hidden)?;
        let (pooled, rest) = layer.values.split_at(2 * channels * hidden);
        let (flags, biases) = rest.split_at(THREAT_FLAGS * hidden);
        copy("hidden", 0, pooled);
        copy("hidden", widths.pooled(), &[flags, &biases.repeat(ROLES)].concat());
        let policy = old.matrix("tastes", hidden + 1, 2 * channels)?;
        (0..=hidden).for_each(|row| copy("policy", row, policy.row(row)));
    }
    Ok(new)
}

#[cfg(test)]
mod tests {
    use super::super::{Board, Evaluator, Geometry, MovePicker};
    use super::*;
    use crate::testing::{after, game};

    const FIRST_WEIGHTS: &[u8] = include_bytes!("../../../../tests/fixtures/1/gomoku.safetensors");

    #[test]
    fn weights_of_the_first_kind_judge_as_they_did_in_their_release() {
        let evaluator = Evaluator::read(FIRST_WEIGHTS).unwrap();
        // Release 0.1's score, its two best moves by policy, and the gap between them.
        for (rules, moves, score, best, gap) in [
            ("", "h8 i9 j6", -103, ["i7", "g9"], 0.31),
            ("", "h8 h9 i9 g7 j8 i8 j7 k7 j9 j10", 299, ["k8", "k9"], 0.01),
            ("rule=renju", "h8 i9 g9 i7 i8 g8 h7 h6", 220, ["j8", "h9"], 1.71),
            ("size=20,rule=exact", "b2 c3 c2 d2 e1 b4 a5 d4 e5", 480, ["e3", "c5"], 1.24),
        ] {
            let (game, geometry) = (game(rules), Geometry::new(&game(rules)));
            let mut board = Board::new(&geometry, &evaluator, &after(&game, moves));
            let candidates = board.candidates();
            let ranked: Vec<_> = MovePicker::of(&mut board, &candidates).collect();
            assert_eq!([0, 1].map(|at| geometry.square(ranked[at].0).to_string()), best);
            let (new_score, new_gap) = (board.evaluate(), ranked[1].1);
            assert!((new_score - score).abs() <= 6, "{moves}: {new_score}");
            assert!((new_gap - gap).abs() < 0.04, "{moves}: {new_gap}");
        }
    }

    #[test]
    fn a_missing_matrix_or_an_odd_width_is_named() {
        let refusal = |change: fn(&mut Weights)| {
            let mut weights = read(FIRST_WEIGHTS).unwrap();
            change(&mut weights);
            read(&weights.write()).unwrap_err().id().to_owned()
        };
        assert_eq!(refusal(|it| drop(it.matrices.remove("second"))), "weights-other-shape");
        assert_eq!(
            refusal(|it| it.matrices.get_mut("lines").unwrap().columns = 8),
            "gomoku-weights-widths"
        );
    }
}
