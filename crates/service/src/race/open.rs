//! A race with connections: it turns their messages into changes, and tells everyone of those.

use std::collections::VecDeque;

use jiff::Timestamp;
use ludoteca_core::msg;
use ludoteca_protocol::{ClientMessage, OfferKind, RacePhase, ServerMessage, State};
use ludoteca_session::{Answer, JobId};
use ludoteca_store::Visitor;

use super::StoredRace;
use crate::hosting::{Requester, check_room};
use crate::{Action, Connection, ConnectionId, Handover, Hosted, Refusal, Saved, TableJob, limits};

/// What the race has yet to do, in order. Each message is made only when its turn comes.
enum Queued {
    Save,
    /// Tells this connection its board and the standings.
    State(ConnectionId),
    Standings(ConnectionId),
    Action(Action),
}

pub struct OpenRace {
    stored: StoredRace,
    connections: Vec<Connection>,
    queue: VecDeque<Queued>,
    /// The messages that wait for the steps before them, and for any mines to be laid.
    inbox: VecDeque<(ConnectionId, String)>,
    /// Who asked for the start, while the mines are being laid.
    laying_for: Option<Requester>,
    /// The phase that the connections were last told of.
    phase: RacePhase,
    is_saved: bool,
    /// Why there may not be another race here, if a racer is over their quota.
    no_room: Option<Refusal>,
}

impl OpenRace {
    pub fn new(stored: StoredRace, now: Timestamp) -> OpenRace {
        let mut open = OpenRace {
            phase: stored.race.phase(now),
            queue: stored.race.is_over().then_some(Queued::Save).into_iter().collect(),
            stored,
            connections: Vec::new(),
            inbox: VecDeque::new(),
            laying_for: None,
            is_saved: true,
            no_room: None,
        };
        open.wake(now);
        open
    }

    fn connection(&self, id: ConnectionId) -> Option<Connection> {
        self.connections.iter().copied().find(|it| it.id == id)
    }

    /// Stores a change and tells of it. After a click by `mover`, the others need only the standings.
    fn announce(&mut self, mover: Option<Visitor>, now: Timestamp) {
        let phase = std::mem::replace(&mut self.phase, self.stored.race.phase(now));
        let mover = mover.filter(|_| phase == RacePhase::Running && self.phase == phase);
        self.stored.race.seq += 1;
        self.queue.push_back(Queued::Save);
        self.queue.extend(self.connections.iter().map(|it| {
            match mover.is_none() || it.visitor() == mover {
                true => Queued::State(it.id),
                false => Queued::Standings(it.id),
            }
        }));
    }

    fn tell_standings(&mut self) {
        self.queue.extend(self.connections.iter().map(|it| Queued::Standings(it.id)));
    }

    fn handle(
        &mut self,
        requester: Requester,
        message: ClientMessage,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let visitor = requester.connection.visitor().ok_or_else(|| msg!("web-no-token"))?;
        let race = &mut self.stored.race;
        match message {
            ClientMessage::Sit { name, .. } => race.join(visitor, limits::name(&name)?)?,
            ClientMessage::Stand { .. } => race.leave(visitor)?,
            ClientMessage::Move { text, .. } => race.play(visitor, &text, now)?,
            ClientMessage::Resign => race.resign(visitor, now)?,
            ClientMessage::Offer { what: OfferKind::Rematch } => match self.no_room.clone() {
                Some(refusal) => {
                    // They may have deleted some games since, so the next try may succeed.
                    self.queue.push_back(Queued::Save);
                    return Err(refusal);
                }
                None => race.again(visitor)?,
            },
            ClientMessage::Start => {
                race.may_start(Some(visitor))?;
                if race.board.laying(&race.first_square()).is_some() {
                    let job = TableJob::laying(
                        visitor,
                        race.blank(ludoteca_core::Seed::fresh()),
                        race.first_square(),
                    );
                    self.queue.push_back(Queued::Action(Action::Run(job)));
                    self.laying_for = Some(requester);
                    return Ok(());
                }
                race.start(None, now)?;
            }
            _ => return Err(msg!("web-not-now").into()),
        }
        self.announce(Some(visitor), now);
        Ok(())
    }

    fn take_message(&mut self, connection: Connection, text: &str, now: Timestamp) {
        self.wake(now);
        let (requester, message) = Requester::read(connection, text);
        match message {
            Ok(ClientMessage::Ping) => {
                let pong = connection.send(&ServerMessage::Pong { seq: self.stored.race.seq });
                self.queue.push_back(Queued::Action(pong));
            }
            Ok(ClientMessage::Sync) => self.queue.push_back(Queued::State(connection.id)),
            _ if self.stored.receipts.has(requester) => {
                self.queue.push_back(Queued::State(connection.id))
            }
            message => {
                let done = message.and_then(|message| self.handle(requester, message, now));
                // A stranger's receipts must not crowd out those of the racers.
                if done.is_ok() || self.stored.race.racer(connection.visitor()).is_some() {
                    self.stored.receipts.give(requester);
                }
                self.queue.extend(done.err().map(|why| Queued::Action(requester.refuse(&why))));
            }
        }
    }

    fn message(&self, id: ConnectionId, has_board: bool, now: Timestamp) -> Option<Action> {
        let (connection, race) = (self.connection(id)?, &self.stored.race);
        let standings = race.standings(connection, &self.connections, now);
        Some(connection.send(&if has_board {
            let (done, saved) = (self.stored.receipts.of(connection), self.is_saved);
            ServerMessage::State(Box::new(State {
                done,
                saved,
                ..race.state(connection, standings, now)
            }))
        } else {
            ServerMessage::Race(standings)
        }))
    }
}

impl Hosted for OpenRace {
    fn connect(&mut self, connection: Connection, _: Timestamp) -> Result<(), Refusal> {
        let is_racer = self.stored.race.racer(connection.visitor()).is_some();
        check_room(self.connections.len(), is_racer)?;
        self.connections.push(connection);
        self.queue.push_back(Queued::State(connection.id));
        if is_racer {
            self.tell_standings();
        }
        Ok(())
    }

    fn disconnect(&mut self, id: ConnectionId, _: Timestamp) {
        let visitor = self.connection(id).and_then(Connection::visitor);
        self.connections.retain(|it| it.id != id);
        if self.stored.race.racer(visitor).is_some() {
            self.tell_standings();
        }
    }

    fn receive(&mut self, id: ConnectionId, text: String) {
        self.inbox.push_back((id, text));
    }

    fn finish_job(&mut self, _: JobId, answer: Answer, now: Timestamp) {
        let Some(requester) = self.laying_for.take() else { return };
        let started = match answer {
            Answer::Layout(layout) => self.stored.race.start(Some(&layout), now),
            Answer::Failed(why) => Err(why),
            _ => unreachable!("a job's answer is of its kind"),
        };
        match started {
            Ok(()) => self.announce(None, now),
            Err(why) => self.queue.push_back(Queued::Action(requester.refuse(&why.into()))),
        }
    }

    fn wake_at(&self) -> Option<Timestamp> {
        match self.phase {
            RacePhase::Countdown => Timestamp::from_millisecond(self.stored.race.starts?).ok(),
            _ => self.stored.race.deadline(),
        }
    }

    fn wake(&mut self, now: Timestamp) {
        if self.stored.race.drop_idle(now) || self.stored.race.phase(now) != self.phase {
            self.announce(None, now);
        }
    }

    fn hand_over(&mut self, Handover { from, to, .. }: Handover) {
        let race = &mut self.stored.race;
        if race.racer(Some(to)).is_none() {
            race.racers.iter_mut().filter(|it| it.visitor == from).for_each(|it| it.visitor = to);
        }
        race.host = if race.host == from { to } else { race.host };
        self.queue.extend([Queued::Save, Queued::Action(Action::Close)]);
    }

    fn retry_save(&mut self) {
        self.queue.extend((!self.is_saved).then_some(Queued::Save));
    }

    fn saved(&mut self, Saved { result, room, games }: Saved) {
        self.is_saved = result.is_ok();
        self.no_room = room.and_then(Result::err);
        for &(visitor, id) in &games {
            let racers = self.stored.race.racers.iter_mut();
            racers.filter(|it| it.visitor == visitor).for_each(|it| it.id = Some(id));
        }
        if self.is_saved && !games.is_empty() {
            self.queue.push_front(Queued::Save);
        }
    }

    fn next_action(&mut self, now: Timestamp) -> Option<Action> {
        loop {
            let action = match self.queue.pop_front() {
                Some(Queued::Action(action)) => Some(action),
                Some(Queued::Save) => Some(Action::Save(Box::new(self.stored.to_save()))),
                Some(Queued::State(id)) => self.message(id, true, now),
                Some(Queued::Standings(id)) => self.message(id, false, now),
                None if self.laying_for.is_some() => return None,
                None => {
                    let (id, text) = self.inbox.pop_front()?;
                    self.connection(id).inspect(|&it| self.take_message(it, &text, now));
                    None
                }
            };
            if action.is_some() {
                return action;
            }
        }
    }

    fn is_idle(&self) -> bool {
        self.connections.is_empty() && self.is_saved && self.laying_for.is_none()
    }
}
