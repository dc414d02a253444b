//! Snort's moves and positions as text.

use ludoteca_core::grid::{self, Stones};
use ludoteca_core::{Diagram, Game, Listed, Message, Notation, Seed, Square, msg};

use crate::{Move, Position, Scene, Snort};

impl Notation for Snort {
    type Scene = Scene;

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Message> {
        let square = Square::parse(text, self.board.size)?;
        self.refusal(position, square)
            .map_or(Ok(Move(self.board.index(square))), |why| Err(why.into()))
    }

    fn move_text(&self, mv: Move) -> String {
        self.square(mv).to_string()
    }

    fn parse_position(&self, text: &str, seed: Seed) -> Result<Position, Message> {
        let given = Stones::parse(text)?;
        given.grid.expect(self.board.size)?;
        let mut position = Position { to_move: given.to_move, ..self.start(seed) };
        for (square, seat) in given.stones() {
            if let Some(why) = self.placement_error(&position, seat, square) {
                return Err(msg!("snort-position-touching", why = Message::from(why)));
            }
            self.place(&mut position, seat, self.board.index(square));
        }
        Ok(position)
    }

    fn position_text(&self, position: &Position) -> Option<String> {
        let owner = |square| self.owner(position, square);
        Some(Stones::write(self.board.size, position.to_move, owner))
    }

    fn scene(&self, position: &Position) -> Scene {
        Scene::new(self, position)
    }

    fn diagram(&self, position: &Position) -> Diagram {
        let playable = self.playable(position);
        let symbol = |square| match self.owner(position, square) {
            None if playable & self.board.bit(square) == 0 => '-',
            owner => Stones::symbol(owner).to_ascii_uppercase(),
        };
        let picture = grid::picture(self.board.size, None, symbol);
        let notes = [
            self.has_pets().then(|| msg!("snort-legend-pets")),
            (playable != 0).then(|| msg!("snort-legend")),
            self.is_opening_restricted(position).then(|| msg!("snort-opening-pets")),
        ];
        Diagram { picture, notes: notes.into_iter().flatten().collect() }
    }

    fn end_reason(&self, position: &Position) -> Option<Message> {
        Some(msg!("snort-ended-no-move", seat = self.seat_name(position.to_move)))
    }
}
