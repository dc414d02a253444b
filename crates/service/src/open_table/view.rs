//! What a connection is told of a table. All that it holds of the game comes from its viewer's sight.

use jiff::Timestamp;
use ludoteca_core::Seat;
use ludoteca_protocol::{
    Clocks, Offer, OfferKind, SeatInfo, ServerMessage, State, Step, TableSeat, seat_numbers,
};
use ludoteca_session::{GameSession, Played};
use ludoteca_table::catalog;

use super::OpenTable;
use crate::{Action, Connection, links, transfer};

/// What is new since a connection's last message.
#[derive(Clone, Copy)]
pub enum Update<'a> {
    Move(&'a Played),
    /// Something else, or the connection may know nothing: it gets every move.
    All,
}

fn clocks(session: &GameSession, now: Timestamp) -> Option<Clocks> {
    let control = session.table().record().clocks.as_ref()?.control();
    let left = |seat| Some(session.time_left(seat, now)?.as_millis() as u64);
    Some(Clocks {
        ms: Seat::all(session.table().seats()).filter_map(left).collect(),
        increment_ms: control.increment_ms,
        running: session.running_clock().map(|seat| seat.0),
    })
}

fn offer(session: &GameSession) -> Option<Offer> {
    let offer = session.state().offer.as_ref()?;
    Some(Offer {
        what: offer.what,
        by: offer.by.0,
        agreed: seat_numbers(&offer.agreed),
        waiting: seat_numbers(&session.awaited_by(offer)),
        moves: session.moves_taken_back_by(offer),
    })
}

impl OpenTable {
    /// Sends the message `state`.
    pub(super) fn state_for(
        &self,
        connection: Connection,
        update: Update,
        now: Timestamp,
    ) -> Action {
        let (session, visitor, language) =
            (self.session(), connection.visitor(), connection.language);
        let (table, own, viewer) =
            (session.table(), session.seats_of(visitor), session.viewer(visitor));
        let (known, frames) = match update {
            Update::All => (0, None),
            Update::Move(played) => {
                (table.movers().len() - 1, Some(played.frames(viewer).to_vec()))
            }
        };
        let seats =
            Seat::all(table.seats()).zip(SeatInfo::all(table, &session.players(), language));
        let seat = |(seat, info)| TableSeat {
            info,
            open: session.is_open(seat),
            covered: session.is_covered(seat),
        };
        let has_list = session.can_move(visitor) && table.seats() > 1;
        let to_move = session.to_move().map(|seat| seat.0);
        let state = State {
            step: Step { to_move, frames, ..Step::new(table, viewer, language) },
            seq: session.state().seq,
            round: session.state().round,
            id: self.table.slot.id(),
            done: self.table.extras.receipts.of(connection),
            game: table.record().game.clone(),
            title: catalog::describe(&table.record().game, language),
            worths: table.worths(),
            seats: seats.map(seat).collect(),
            you: seat_numbers(&own),
            is_host: visitor.is_some_and(|visitor| session.is_host(visitor)),
            curtain: session.curtain(visitor).map(|seat| seat.0),
            moves: table.record().moves[known..].to_vec(),
            movers: seat_numbers(&table.movers()[known..]),
            legal: if has_list { table.position().sight(viewer).legal() } else { Vec::new() },
            turn_ms: session.turn_time(now).as_millis() as u64,
            timer_running: table.is_timer_running(),
            clocks: clocks(session, now),
            offer: offer(session),
            can_take_back: session.may_offer(OfferKind::Takeback, &own),
            can_rematch: session.may_offer(OfferKind::Rematch, &own),
            can_be_coached: session.can_be_coached(visitor),
            saved: self.is_saved,
            can_export: self.table.slot.id().is_some() && transfer::is_public(table),
            is_by_link: session.link_seat().is_some(),
            to_send: links::record_to_send(session, &self.table.slot),
            race: None,
        };
        connection.send(&ServerMessage::State(Box::new(state)))
    }
}
