//! Combinatorial game values, in canonical form. X is Left, and positive.

mod forms;
mod text;
mod thermograph;

use ludoteca_search::Timer;

use self::forms::Forms;
pub use self::forms::{ONE, Value};
pub use self::text::number;
use crate::board::{Board, indices};
use crate::territory::{KeyMap, Territory};

/// A cache of region values. One entry serves a region's rotations, its reflections and its
/// negative.
pub struct Values {
    pub forms: Forms,
    regions: KeyMap<Value>,
}

impl Values {
    /// An empty cache that may use about `memory` bytes.
    pub fn new(memory: usize) -> Values {
        Values { forms: Forms::new(memory), regions: KeyMap::default() }
    }

    /// The value of a territory, or `None` if time or memory runs out.
    pub fn of(
        &mut self,
        board: &Board,
        territory: Territory,
        timer: Option<&Timer>,
    ) -> Option<Value> {
        let (territory, saved) = territory.contested(board);
        let mut sum = Value::number(saved * ONE);
        for region in territory.regions(board) {
            let value = self.of_region(board, region, timer)?;
            sum = self.forms.add(sum, value, timer)?;
        }
        Some(sum)
    }

    pub fn of_region(
        &mut self,
        board: &Board,
        region: Territory,
        timer: Option<&Timer>,
    ) -> Option<Value> {
        let (key, is_negative) = region.unsigned_key(board);
        let value = match self.regions.get(&key) {
            Some(&value) => value,
            None => {
                let (sides, mut options) =
                    (if is_negative { region.negated() } else { region }, [Vec::new(), Vec::new()]);
                for square in indices(sides.undominated_moves(board)) {
                    options[0].push(self.of(board, sides.after(board, square), timer)?);
                }
                for square in indices(sides.negated().undominated_moves(board)) {
                    options[1].push(self.of(
                        board,
                        sides.negated().after(board, square).negated(),
                        timer,
                    )?);
                }
                let value = self.forms.game(options, timer)?;
                self.forms.spend(forms::MAP_ENTRY_BYTES);
                *self.regions.entry(key).or_insert(value)
            }
        };
        Some(if is_negative { self.forms.negative(value) } else { value })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{plain_wins, random_position};

    #[test]
    fn a_value_tells_who_wins_with_any_number_of_spare_moves() {
        let mut values = Values::new(1 << 26);
        for seed in 0..300 {
            let (game, position) = random_position(seed, 13);
            let territory = Territory(position.open);
            let value = values.of(&game.board, territory, None).unwrap();
            for spare in -3..=3 {
                let threshold = Value::number(-spare * ONE);
                assert_eq!(
                    !values.forms.is_at_most(value, threshold),
                    plain_wins(&game.board, territory, spare),
                    "{seed}"
                );
                assert_eq!(
                    !values.forms.is_at_most(threshold, value),
                    plain_wins(&game.board, territory.negated(), -spare),
                    "{seed}"
                );
            }
            let negative = values.of(&game.board, territory.negated(), None).unwrap();
            assert_eq!(values.forms.add(value, negative, None), Some(Value::number(0)));
        }
    }
}
