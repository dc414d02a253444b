//! Gomoku's moves and positions as text.

use ludoteca_core::grid::{self, Stones};
use ludoteca_core::{Diagram, Game, Message, Notation, Seat, Seed, Square, msg};

use crate::explain::Illegal;
use crate::{Gomoku, Position, Scene};

impl Gomoku {
    /// Refuses a point that is taken or forbidden.
    pub(crate) fn check_point(&self, position: &Position, square: Square) -> Result<(), Message> {
        if let Some(owner) = position.owner(square) {
            return Err(Illegal::Occupied { square, owner: Message::seat("gomoku", owner) }.into());
        }
        self.foul(position, square).map_or(Ok(()), |foul| Err(foul.at(square)))
    }

    pub(crate) fn diagram_of(&self, position: &Position, scene: &Scene) -> Diagram {
        let Scene { forbidden, overline, closed_five, opening, .. } = scene;
        let offers = opening.as_ref().map_or(&[][..], |it| &it.offers);
        let symbol = |square| match forbidden.iter().any(|point| point.point == square) {
            true => '#',
            false if offers.contains(&square) => '?',
            false => Stones::symbol(position.owner(square)).to_ascii_uppercase(),
        };
        let mut notes = vec![msg!("gomoku-legend")];
        notes.extend((!forbidden.is_empty()).then(|| msg!("gomoku-legend-forbidden")));
        notes.extend((!offers.is_empty()).then(|| msg!("gomoku-legend-offers")));
        notes.extend(overline.map(|length| msg!("gomoku-overline", length = length)));
        notes.extend(closed_five.then(|| msg!("gomoku-closed-five")));
        for seat in Seat::all(2).filter(|seat| position.fives[seat.index()]) {
            let row = self.winning_row(position, seat);
            notes.push(msg!("gomoku-row", owner = Message::seat("gomoku", seat), row = row));
        }
        if position.fives[0] && self.turn(position).seat().is_some() {
            notes.push(msg!("gomoku-last-turn"));
        }
        Diagram { picture: grid::picture(self.size, position.last_move, symbol), notes }
    }
}

impl Notation for Gomoku {
    type Scene = Scene;

    fn parse_move(&self, position: &Position, text: &str) -> Result<Square, Message> {
        let square = Square::parse(text, self.size)?;
        self.check_point(position, square).map(|()| square)
    }

    fn move_text(&self, square: Square) -> String {
        square.to_string()
    }

    fn parse_position(&self, text: &str, seed: Seed) -> Result<Position, Message> {
        let given = Stones::parse(text)?;
        given.grid.expect(self.size)?;
        let mut position = self.start(seed);
        position.to_move = given.to_move;
        for (square, seat) in given.stones() {
            position.place(seat, square);
        }
        position.fives = [0, 1].map(|seat| !self.winning_row(&position, Seat(seat)).is_empty());
        if position.fives == [true; 2] && !self.last_turn {
            return Err(msg!("gomoku-position-two-fives"));
        }
        self.update_stuck(&mut position);
        Ok(position)
    }

    fn position_text(&self, position: &Position) -> Option<String> {
        Some(Stones::write(self.size, position.to_move, |square| position.owner(square)))
    }

    fn scene(&self, position: &Position) -> Scene {
        Scene::new(self, position)
    }

    fn diagram(&self, position: &Position) -> Diagram {
        self.diagram_of(position, &self.scene(position))
    }

    fn end_reason(&self, position: &Position) -> Option<Message> {
        let row_of = |seat| {
            let (row, seat) = (self.winning_row(position, seat), Message::seat("gomoku", seat));
            let (first, last) = (*row.first()?, *row.last()?);
            Some(msg!(
                "gomoku-ended-row",
                seat = seat,
                count = row.len(),
                first = first,
                last = last
            ))
        };
        let is_full = || self.size.squares().all(|square| position.owner(square).is_some());
        match position.fives {
            [true, true] => Some(msg!("gomoku-ended-answered")),
            [true, false] if self.last_turn && position.to_move == Seat::FIRST => {
                Some(msg!("gomoku-ended-unanswered"))
            }
            [true, false] => row_of(Seat::FIRST),
            [false, true] => row_of(Seat::SECOND),
            [false, false] if is_full() => Some(msg!("gomoku-ended-full")),
            [false, false] => Some(msg!("gomoku-ended-forbidden")),
        }
    }
}
