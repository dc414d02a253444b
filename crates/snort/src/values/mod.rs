//! Combinatorial game values, in canonical form. X is Left, and positive.

mod forms;
mod text;
mod thermograph;

use ludoteca_search::Timer;

use self::forms::Forms;
pub use self::forms::{ONE, Value};
pub use self::text::number;
use crate::board::{Board, indices};
use crate::field::{Field, KeyMap};

/// The values of regions, each kept once for all its turns, mirror images and its opposite.
pub struct Values {
    pub forms: Forms,
    regions: KeyMap<Value>,
}

impl Values {
    /// Values that may take about so many bytes.
    pub fn new(memory: usize) -> Values {
        Values { forms: Forms::new(memory), regions: KeyMap::default() }
    }

    /// The value of a field, unless time or memory runs out.
    pub fn of(&mut self, board: &Board, field: Field, timer: Option<&Timer>) -> Option<Value> {
        let (field, saved) = field.contested(board);
        let mut sum = Value::number(saved * ONE);
        for region in field.regions(board) {
            let value = self.of_region(board, region, timer)?;
            sum = self.forms.add(sum, value, timer)?;
        }
        Some(sum)
    }

    pub fn of_region(
        &mut self,
        board: &Board,
        region: Field,
        timer: Option<&Timer>,
    ) -> Option<Value> {
        let (key, is_opposite) = region.shape(board);
        let value = match self.regions.get(&key) {
            Some(&value) => value,
            None => {
                let (sides, mut options) =
                    (if is_opposite { region.turned() } else { region }, [Vec::new(), Vec::new()]);
                for square in indices(sides.best_squares(board)) {
                    options[0].push(self.of(board, sides.after(board, square), timer)?);
                }
                for square in indices(sides.turned().best_squares(board)) {
                    options[1].push(self.of(
                        board,
                        sides.turned().after(board, square).turned(),
                        timer,
                    )?);
                }
                let value = self.forms.game(options, timer)?;
                self.forms.spend(forms::ENTRY);
                *self.regions.entry(key).or_insert(value)
            }
        };
        Some(if is_opposite { self.forms.opposite(value) } else { value })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{plainly_wins, random_position};

    #[test]
    fn a_value_tells_who_wins_with_any_number_of_moves_in_hand() {
        let mut values = Values::new(1 << 26);
        for seed in 0..300 {
            let (game, position) = random_position(seed, 13);
            let field = Field(position.open);
            let value = values.of(&game.board, field, None).unwrap();
            for spare in -3..=3 {
                let debt = Value::number(-spare * ONE);
                assert_eq!(
                    !values.forms.is_at_most(value, debt),
                    plainly_wins(&game.board, field, spare),
                    "{seed}"
                );
                assert_eq!(
                    !values.forms.is_at_most(debt, value),
                    plainly_wins(&game.board, field.turned(), -spare),
                    "{seed}"
                );
            }
            let opposite = values.of(&game.board, field.turned(), None).unwrap();
            assert_eq!(values.forms.add(value, opposite, None), Some(Value::number(0)));
        }
    }
}
