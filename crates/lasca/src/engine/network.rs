//! The learned evaluation: the rows of all columns are added for each side and clipped, and a hidden
//! layer, which also hears the signs, turns those sums into the logit of winning.

use std::array::from_fn;
use std::sync::LazyLock;

use ludoteca_core::Message;
use ludoteca_search::alpha_beta::LOGIT;
use ludoteca_search::{Weights, dots, vectorized};

use super::features::{self, ROWS, SIGN_VALUES, SIGNS};
use crate::Column;
use crate::board::Board;
use crate::geometry::{SQUARES, indices};

/// The sums of one side.
pub const CHANNELS: usize = 64;
/// Those of both.
pub const WIDTH: usize = 2 * CHANNELS;
/// The units of the hidden layer.
pub const HIDDEN: usize = 16;
/// A sum of 1, which is where it is clipped, as a whole number; and the same for a hidden weight.
const ONE: i16 = 255;
const HIDDEN_ONE: f32 = 1024.0;
const MOST: f32 = 6_000.0;

/// White's numbers, and then Black's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Sums([i16; WIDTH]);

#[repr(align(64))]
struct Units([[i16; WIDTH]; HIDDEN]);

/// The weights of Lasca's evaluation.
pub struct Network {
    /// The rows of the columns, and then the biases.
    rows: Vec<Sums>,
    /// By the side to move, the weights of each hidden unit.
    hidden: Box<[Units; 2]>,
    signs: [[f32; HIDDEN]; SIGNS * SIGN_VALUES],
    value: [f32; HIDDEN],
}

impl Network {
    /// What its weights say that they are for.
    pub const KIND: &str = "lasca-1";

    /// The weights in a file. There, the sums of the side to move come first.
    pub fn read(bytes: &[u8]) -> Result<Network, Message> {
        let weights = Weights::read(bytes, Network::KIND)?;
        let rows = weights.rows::<CHANNELS>("columns", ROWS + 1)?;
        let hidden = weights.rows::<WIDTH>("hidden", HIDDEN)?;
        let signs = weights.rows::<HIDDEN>("signs", SIGNS * SIGN_VALUES)?;
        let whole = |weight: f32, one: f32| (weight * one + 0.5f32.copysign(weight)) as i16;
        let rows: Vec<_> = rows.iter().map(|row| row.map(|it| whole(it, ONE.into()))).collect();
        let both = |row: usize| {
            let sides = [rows[row], rows[if row < ROWS { features::turned(row) } else { row }]];
            Sums(sides.as_flattened().try_into().expect("two halves"))
        };
        let unit = |side: usize, unit: usize| {
            from_fn(|at| whole(hidden[unit][(at + side * CHANNELS) % WIDTH], HIDDEN_ONE))
        };
        Ok(Network {
            rows: (0..=ROWS).map(both).collect(),
            hidden: Box::new(from_fn(|side| Units(from_fn(|at| unit(side, at))))),
            signs: from_fn(|row| signs[row]),
            value: weights.rows::<HIDDEN>("value", 1)?[0],
        })
    }

    /// The built-in weights.
    pub fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::read(include_bytes!("../../weights/network.safetensors"))
                .expect("the built-in weights fit")
        });
        &NETWORK
    }
}

/// A network with the sums of the last board that it judged. The next is much like that one, and
/// most nodes of a search are never judged, so this is cheaper than following each move.
pub struct Eye<'a> {
    network: &'a Network,
    columns: [Column; SQUARES],
    sums: Sums,
}

impl<'a> Eye<'a> {
    pub fn new(network: &'a Network) -> Eye<'a> {
        Eye { network, columns: [Column::NONE; SQUARES], sums: network.rows[ROWS] }
    }

    /// The score for the side to move, who has no capture.
    pub fn judge(&mut self, board: &Board) -> i32 {
        vectorized(
            #[inline(always)]
            || self.score(board),
        )
    }

    #[inline(always)]
    fn apply(
        &self,
        sums: &mut [i16; WIDTH],
        (column, square): (Column, u8),
        join: impl Fn(i16, i16) -> i16,
    ) {
        if column != Column::NONE {
            let (guard, prisoners) = features::rows(column, square);
            join_row(sums, &self.network.rows[guard], &join);
            if let Some(prisoners) = prisoners {
                join_row(sums, &self.network.rows[prisoners], &join);
            }
        }
    }

    #[inline(always)]
    fn score(&mut self, board: &Board) -> i32 {
        let (mut sums, mut changed) = (self.sums.0, 0);
        for square in 0..SQUARES {
            changed |= u32::from(self.columns[square] != board.column(square as u8)) << square;
        }
        for square in indices(changed) {
            let old =
                std::mem::replace(&mut self.columns[usize::from(square)], board.column(square));
            self.apply(&mut sums, (old, square), i16::wrapping_sub);
            self.apply(&mut sums, (board.column(square), square), i16::wrapping_add);
        }
        self.sums.0 = sums;
        for sum in &mut sums {
            *sum = (*sum).clamp(0, ONE);
        }

        let (mut hidden, units) = ([0.0; HIDDEN], &self.network.hidden[board.to_move.index() & 1]);
        for (unit, total) in hidden.iter_mut().zip(dots(&sums, &units.0)) {
            *unit = total as f32 * (1.0 / (f32::from(ONE) * HIDDEN_ONE));
        }
        for sign in features::signs(board) {
            hidden
                .iter_mut()
                .zip(&self.network.signs[sign])
                .for_each(|(unit, weight)| *unit += weight);
        }
        let mut parts = [0.0; 4];
        for unit in 0..HIDDEN {
            parts[unit % 4] +=
                self.network.value[unit] * if hidden[unit] > 0.0 { hidden[unit] } else { 0.0 };
        }
        (parts.iter().sum::<f32>() * LOGIT).clamp(-MOST, MOST) as i32
    }
}

#[inline(always)]
fn join_row(sums: &mut [i16; WIDTH], row: &Sums, join: impl Fn(i16, i16) -> i16) {
    for (sum, &weight) in sums.iter_mut().zip(&row.0) {
        *sum = join(*sum, weight);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{after, random_game};

    #[test]
    fn sums_that_are_kept_up_score_as_fresh_ones_do_without_vector_instructions() {
        let mut eye = Eye::new(Network::built_in());
        for position in (0..10).flat_map(|seed| random_game(seed).1) {
            assert_eq!(
                eye.judge(&position.board),
                Eye::new(Network::built_in()).score(&position.board)
            );
        }
    }

    #[test]
    fn it_knows_what_the_count_of_columns_misses() {
        let score = |white: &str, black: &str| {
            let text = format!("-,b,b,-/-,{black},-/-,-,-,-/-,-,-/-,-,-,-/-,{white},-/-,w,w,- w");
            Eye::new(Network::built_in()).judge(&after(&text, "").board)
        };
        assert!(score("WWW", "B") > score("W", "B") + 100, "a deep guard");
        assert!(score("W", "BWWW") > score("W", "B"), "officers that one capture frees");
    }
}
