//! Minesweeper's moves and positions as text.

use ludoteca_core::grid::{self, Grid};
use ludoteca_core::{Arg, Diagram, Game, Message, Notation, Seed, Size, Square, msg};

use crate::formats::tatham::{self, Board};
use crate::solver::{NoLayout, Solver, WorkLimit, why_impossible};
use crate::{Cell, Mines, Move, Scene, State, View, explain, scene};

/// Reads what a player sees: the rows, and the number of mines.
fn parse_seen(text: &str) -> Result<(Grid, usize), Message> {
    let (grid, count) = Grid::parse(text, "?f012345678", msg!("mines-position-shape"))?;
    let mines: usize = count.parse().map_err(|_| msg!("mines-position-shape"))?;
    let closed = grid.cells().filter(|(_, symbol)| !symbol.is_ascii_digit()).count();
    if mines > closed {
        return Err(msg!("mines-position-count", mines = mines, closed = closed));
    }
    Ok((grid, mines))
}

/// The size and the count of mines that a position sets.
pub fn measure(position: &str) -> Result<(Size, usize), Message> {
    if tatham::is_id(position) {
        return tatham::parse(position).map(|board| (board.size, board.count()));
    }
    parse_seen(position).map(|(grid, mines)| (grid.size, mines))
}

impl Notation for Mines {
    type Scene = Scene;

    fn parse_move(&self, view: &View, text: &str) -> Result<Move, Message> {
        let text = text.trim();
        // A word before a space is an action, unless it is a column letter followed by its row.
        let is_action = |&(_, rest): &(&str, &str)| rest.contains(char::is_alphabetic);
        let (action, square) =
            text.split_once([':', ' ']).filter(is_action).unwrap_or(("open", text));
        let action = match action.to_lowercase().as_str() {
            "open" | "o" => Move::Open,
            "flag" | "f" => Move::Flag,
            "chord" | "c" => Move::Chord,
            _ => return Err(msg!("mines-not-a-move", text = Arg::typed(text))),
        };
        let mv = action(Square::parse(square.trim_start_matches([':', ' ']), view.size())?);
        explain::refusal(view, mv).map_or(Ok(mv), |why| Err(why.into()))
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Open(square) => square.to_string(),
            Move::Flag(square) => format!("flag:{square}"),
            Move::Chord(square) => format!("chord:{square}"),
        }
    }

    /// A wrong flag near the mine is named too, since a chord on a number between them opens the mine.
    fn end_reason(&self, view: &View) -> Option<Message> {
        let showing = |cell| view.size().squares().filter(move |&it| view.cell(it) == cell);
        let square = showing(Cell::Hit).next()?;
        let is_near = |flag: &Square| {
            flag.column.abs_diff(square.column) <= 2 && flag.row.abs_diff(square.row) <= 2
        };
        Some(match showing(Cell::WrongFlag).find(is_near) {
            Some(flag) => msg!("mines-ended-wrong-flag", square = square, flag = flag),
            None => msg!("mines-ended-hit", square = square),
        })
    }

    /// A position is a Tatham ID, or what a player sees. In the second case `seed` picks one of the
    /// layouts that fit.
    fn parse_position(&self, text: &str, seed: Seed) -> Result<State, Message> {
        let (size, mines) = measure(text)?;
        if size != self.field.size {
            return Err(msg!("position-other-size", found = size, size = self.field.size));
        }
        if mines != self.mines {
            return Err(msg!("mines-position-other-count", found = mines, mines = self.mines));
        }
        let mut state = self.start(seed);
        if tatham::is_id(text) {
            let Board { first, mines, .. } = tatham::parse(text)?;
            state.layout = vec![false; self.field.len()];
            self.field
                .indices()
                .zip(mines)
                .for_each(|(index, is_mine)| state.layout[index] = is_mine);
            first.into_iter().for_each(|square| state.open(self.field.index(square)));
        } else {
            for (square, symbol) in parse_seen(text)?.0.cells() {
                match symbol {
                    '?' => {}
                    'f' => state.view.cells[self.field.index(square)] = Cell::Flag,
                    digit => state.view.show(self.field.index(square), digit as u8 - b'0'),
                }
            }
            match Solver::counted(&state.view, mines, WorkLimit::BRIEF) {
                Ok(solver) => state.layout = solver.draw(&mut seed.rng()),
                // The position can be shown and solved without a layout, so laying waits for the
                // first move.
                Err(NoLayout::TooHard) => {}
                Err(_) => return Err(why_impossible(&state.view, mines)),
            }
        }
        state.finish_if_over();
        Ok(state)
    }

    fn position_text(&self, view: &View) -> Option<String> {
        let symbol = |square| match view.cell(square) {
            Cell::Mine | Cell::Hit => '?',
            Cell::WrongFlag => 'F',
            cell => scene::symbol(cell),
        };
        Some(format!("{} {}", grid::rows(view.size(), symbol).join("/"), self.mines))
    }

    fn scene(&self, view: &View) -> Scene {
        Scene::new(self, view)
    }

    fn diagram(&self, view: &View) -> Diagram {
        scene::diagram(self, view)
    }

    /// The rows from the top, with `*` for a mine and `.` for a safe square.
    fn layout(&self, state: &State) -> Option<String> {
        let symbol = |square| if state.layout[self.field.index(square)] { '*' } else { '.' };
        (!state.layout.is_empty()).then(|| grid::rows(self.field.size, symbol).join("/"))
    }
}

impl Mines {
    /// Reads a layout, which must fit the numbers that `view` shows.
    pub(crate) fn parse_layout(&self, view: &View, text: &str) -> Result<Vec<bool>, Message> {
        let grid = Grid::parse_rows(text, ".*")?;
        grid.expect(self.field.size)?;
        let mut layout = vec![false; self.field.len()];
        grid.cells().for_each(|(square, symbol)| layout[self.field.index(square)] = symbol == '*');
        let found = layout.iter().filter(|&&is_mine| is_mine).count();
        if found != self.mines {
            return Err(msg!("mines-position-other-count", found = found, mines = self.mines));
        }
        let fits = |index: usize| match view.cells[index] {
            Cell::Number(number) => !layout[index] && self.field.count(&layout, index) == number,
            _ => true,
        };
        if self.field.indices().all(fits) { Ok(layout) } else { Err(msg!("mines-layout-unfit")) }
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Listed, Settings};

    use super::*;

    fn read(position: &str, text: &str) -> String {
        let result = Mines::configure_for(&mut Settings::new(Mines::DECLARATION), position)
            .and_then(|game| {
                let state = game.parse_position(position, Seed(0))?;
                Ok(game.move_text(game.parse_move(&state.view, text)?))
            });
        result.unwrap_or_else(|message| message.id().to_owned())
    }

    #[test]
    fn a_click_is_read_however_it_is_typed() {
        for text in ["flag:c1", "FLAG C1", "f c1", "flag: c1", "flag : c 1"] {
            assert_eq!(read("1??/??? 2", text), "flag:c1", "{text}");
        }
        assert_eq!(read("1??/??? 2", "c 1"), "c1");
    }

    #[test]
    fn each_refusal_has_its_own_reason() {
        for (position, text, reason) in [
            ("1F?/??? 2", "a2", "mines-already-open"),
            ("1F?/??? 2", "flag:a2", "mines-already-open"),
            ("1F?/??? 2", "b2", "mines-flagged"),
            ("1F?/??? 2", "chord:c1", "mines-chord-on-closed"),
            ("1F?/??? 2", "dig:c1", "mines-not-a-move"),
            ("1??/??? 2", "chord:a2", "mines-chord-flags"),
            ("1F?? 2", "chord:a1", "mines-chord-opens-nothing"),
            ("1??/???", "a1", "mines-position-shape"),
            ("1??/??? 6", "a1", "mines-position-count"),
            ("2??/??? 1", "a1", "mines-position-too-few"),
            ("1?/?? 2", "a1", "mines-position-too-many"),
            ("4??/??? 4", "a1", "mines-position-no-room"),
            ("03?/??? 3", "a1", "mines-position-contradiction"),
        ] {
            assert_eq!(read(position, text), reason, "{position}: {text}");
        }
    }
}
