//! Reading a connection's messages, each of which counts once.

use jiff::Timestamp;
use ludoteca_core::{Message, msg};
use ludoteca_protocol::{ClientMessage, OfferKind, ServerMessage};
use ludoteca_session::{Command, MoveRequest};

use super::view::Update;
use super::{OpenTable, Queued};
use crate::hosting::Requester;
use crate::{Action, ConnectionId, Refusal, Sender, TableSave, limits};

impl OpenTable {
    pub(super) fn take_message(&mut self, id: ConnectionId, text: &str, now: Timestamp) {
        let Some(&connection) = self.connections.iter().find(|it| it.id == id) else { return };
        let (requester, message) = Requester::read(connection, text);
        let is_help = matches!(message, Ok(ClientMessage::Hint | ClientMessage::Overlay));
        let is_repeat = self.table.extras.receipts.has(requester);
        let reply = match message {
            Ok(ClientMessage::Ping) => {
                Some(connection.send(&ServerMessage::Pong { seq: self.session().state().seq }))
            }
            Ok(ClientMessage::Sync) => Some(self.state_for(connection, Update::All, now)),
            _ if is_repeat && !is_help => Some(self.state_for(connection, Update::All, now)),
            message => {
                let had_a_say = self.has_a_say(connection.sender);
                let done = message.and_then(|message| self.handle(requester, message, now));
                if !is_help && (had_a_say || self.has_a_say(connection.sender)) {
                    self.table.extras.receipts.give(requester);
                }
                done.err().map(|refusal| requester.refuse(&refusal))
            }
        };
        self.queue.extend(reply.map(Queued::Action));
    }

    fn handle(
        &mut self,
        requester: Requester,
        message: ClientMessage,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let visitor = requester.connection.visitor().ok_or_else(|| msg!("web-no-token"))?;
        let command = self.command(message)?;
        if let Command::Offer(OfferKind::Rematch) | Command::Accept(OfferKind::Rematch) = command
            && let Some(refusal) = self.no_room.clone()
        {
            // They may have deleted some games since, so the next try may succeed.
            let save = TableSave::new(self.table.to_save(), true);
            self.queue.push_back(Queued::Action(Action::Save(save)));
            return Err(refusal);
        }
        let effects = self.table.session.handle(visitor, command, now)?;
        self.last_requester = Some(requester);
        self.queue.extend(effects.into_iter().map(Queued::Effect));
        Ok(())
    }

    /// The command in a message, with its seat, name or bot checked.
    fn command(&self, message: ClientMessage) -> Result<Command, Message> {
        let table = self.session().table();
        let checked = |seat| table.seat(seat).map_err(|error| error.0);
        Ok(match message {
            ClientMessage::Sit { seat, name, also } => Command::Sit {
                seat: checked(seat)?,
                name: limits::name(&name)?,
                // A second seat shows a second hand, so there it must be asked for.
                also: also.unwrap_or(table.entry().perfect_information),
            },
            ClientMessage::Bot { seat, bot } => {
                let seat = checked(seat)?;
                limits::bot(table, &bot, self.custom_bots)?;
                Command::SeatBot { seat, spec: bot.trim().to_lowercase() }
            }
            ClientMessage::Move { text, round, ply } => {
                Command::Move(MoveRequest { text, round, ply, is_typed: false })
            }
            ClientMessage::Stand { seat } => Command::Stand(checked(seat)?),
            ClientMessage::Reveal { seat } => Command::Reveal(checked(seat)?),
            ClientMessage::Cover { seat } => Command::Cover(checked(seat)?),
            ClientMessage::Resign => Command::Resign,
            ClientMessage::Offer { what } => Command::Offer(what),
            ClientMessage::Accept { what } => Command::Accept(what),
            ClientMessage::Decline => Command::Decline,
            ClientMessage::Hint => Command::Hint,
            ClientMessage::Overlay => Command::Overlay,
            ClientMessage::Start => return Err(msg!("web-not-now")),
            ClientMessage::Ping | ClientMessage::Sync => unreachable!("these are no commands"),
        })
    }

    /// Whether `sender` is seated or made the table. A stranger's receipts must not crowd theirs out.
    fn has_a_say(&self, sender: Option<Sender>) -> bool {
        let session = self.session();
        sender.is_some_and(|it| {
            session.is_host(it.visitor) || !session.seats_of(Some(it.visitor)).is_empty()
        })
    }
}
