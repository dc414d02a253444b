//! A game being played: its seats, clocks, offers, bots and secrets, under every front end.
//!
//! A [`GameSession`] does no input or output, starts no thread and reads no clock. Its host gives it
//! what players [ask](Command) and what has [happened](Report), and carries out the [`Effect`]s that it
//! returns. The host also reports [`Report::Wake`] at the time that [`GameSession::wake_at`] gives.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod clocks;
mod command;
mod effect;
mod help;
mod offers;
mod seats;
mod secrets;
mod state;
mod turns;

use std::mem::take;

pub use command::{Command, MoveRequest, Report};
pub use effect::{Answer, Effect, Event, Job, JobId, Played, Think, Work};
use help::HelpJob;
use jiff::Timestamp;
use ludoteca_core::{Message, Seat, Seed, msg};
pub use ludoteca_protocol::{OfferKind, Visitor};
use ludoteca_table::Table;
pub use secrets::replay_viewer;
pub use state::{Offer, SessionState};
use turns::Pending;
pub use turns::{BOT_DELAY, FRAME_TIME};

/// Gives the seed of each new game.
pub type Seeds = Box<dyn FnMut() -> Seed + Send>;

/// The kind of front end that a game is played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// Players may be strangers, and a finished game's secrets are given out. So nothing is undone
    /// without consent or after the end, and a game has at most so many moves.
    Server {
        /// The limit.
        max_moves: usize,
    },
    /// The full-screen app, with everyone at one keyboard.
    App,
    /// Plain mode, which prints line by line. Bots answer with no pause.
    Plain,
}

/// A game with its players.
pub struct GameSession {
    table: Table,
    state: SessionState,
    front_end: FrontEnd,
    seeds: Seeds,
    /// Who is at the table: an entry for each connection, with `None` for one that has no visitor.
    present: Vec<Option<Visitor>>,
    /// The seat whose holder has asked to see its hand, on a shared device.
    revealed: Option<Seat>,
    /// The move that is being worked on.
    pending: Option<Pending>,
    /// The earliest time for a bot's move.
    bot_not_before: Timestamp,
    is_paused: bool,
    help: Vec<HelpJob>,
    last_job: u64,
    effects: Vec<Effect>,
}

fn require(holds: bool, why: Message) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(why) }
}

impl GameSession {
    /// A session for a game that has its players. `holders` has the visitor in each seat: a person's seat
    /// without one is open. `host` may change who sits where until the game begins.
    ///
    /// Nothing happens until somebody is reported to have [arrived](Report::Arrived).
    pub fn new(
        mut table: Table,
        (host, holders): (Visitor, Vec<Option<Visitor>>),
        (front_end, seeds): (FrontEnd, Seeds),
        now: Timestamp,
    ) -> GameSession {
        assert_eq!(holders.len(), table.seats(), "a holder, or none, for each seat");
        // A game from a file could be reviewed before it went on, so its players hide nothing by this.
        if table.record().started.is_none() && table.record().uuid.is_some() {
            table.allow_hints();
        }
        if table.seats() == 1 && table.is_timer_running() && !table.record().times.is_empty() {
            table.count_pause();
        }
        table.set_players(table.players());
        table.start(now);
        let turn_began = now.as_millisecond() - i64::from(table.record().turn_ms);
        let state = SessionState { host: Some(host), holders, turn_began, ..Default::default() };
        GameSession::restore(table, state, (front_end, seeds), now)
    }

    /// A session in which one visitor holds every person's seat.
    pub fn for_one_device(
        table: Table,
        visitor: Visitor,
        front_end: (FrontEnd, Seeds),
        now: Timestamp,
    ) -> GameSession {
        let holders = table.players().iter().map(|it| it.is_person().then_some(visitor)).collect();
        GameSession::new(table, (visitor, holders), front_end, now)
    }

    /// Takes up a session from its game and its [`GameSession::state`]. Its clock has run on meanwhile.
    pub fn restore(
        mut table: Table,
        mut state: SessionState,
        (front_end, seeds): (FrontEnd, Seeds),
        now: Timestamp,
    ) -> GameSession {
        if let Some(clocks) = state.clocks.take() {
            table.clocks_mut().get_or_insert(clocks);
        }
        state.covered_moves.resize(table.seats(), 0);
        let mut session = GameSession {
            table,
            state,
            front_end,
            seeds,
            present: Vec::new(),
            revealed: None,
            pending: None,
            bot_not_before: now,
            is_paused: false,
            help: Vec::new(),
            last_job: 0,
            effects: Vec::new(),
        };
        // An import may have seated a bot in this game since.
        let players = session.players();
        for (holder, player) in session.state.holders.iter_mut().zip(players) {
            *holder = holder.filter(|_| player.is_person());
        }
        session.delay_bot(0, now);
        session
    }

    /// The game. It holds every secret: show a player only the view of [`GameSession::viewer`].
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// What to store beside the game.
    pub fn state(&self) -> &SessionState {
        &self.state
    }

    /// Does what `visitor` asks, or says why not. A refusal changes nothing that needs to be shown.
    pub fn handle(
        &mut self,
        visitor: Visitor,
        command: Command,
        now: Timestamp,
    ) -> Result<Vec<Effect>, Message> {
        if self.check_flag(now) {
            self.effects.push(Effect::Notify(Event::Refused(msg!("game-over"))));
        } else {
            self.carry_out(visitor, command, now)?;
        }
        Ok(self.finish_step(now))
    }

    /// Takes in something that has happened.
    pub fn report(&mut self, report: Report, now: Timestamp) -> Vec<Effect> {
        self.check_flag(now);
        match report {
            Report::Arrived(visitor) => self.arrive(visitor, now),
            Report::Left(visitor) => self.leave(visitor),
            Report::Wake => {}
            Report::Done(job, answer) => {
                if self.is_help(job) {
                    self.take_help(job, answer);
                } else {
                    self.take_answer(job, answer, now);
                }
            }
            Report::Closing => self.put_away(now),
        }
        self.finish_step(now)
    }

    /// When to report [`Report::Wake`], if nothing else happens before.
    pub fn wake_at(&self) -> Option<Timestamp> {
        let has_move = matches!(self.pending, Some(Pending::Ready(_))) && !self.is_paused;
        self.flag_fall().into_iter().chain(has_move.then_some(self.bot_not_before)).min()
    }

    fn carry_out(
        &mut self,
        visitor: Visitor,
        command: Command,
        now: Timestamp,
    ) -> Result<(), Message> {
        let own = self.seats_of(Some(visitor));
        let is_local = !matches!(self.front_end, FrontEnd::Server { .. });
        let may_ask = match command {
            Command::Sit { .. } => true,
            Command::Stand(_) | Command::SeatBot { .. } => self.is_host(visitor) || !own.is_empty(),
            Command::Undo | Command::Redo | Command::Restart | Command::Hurry => is_local,
            Command::Pause(_) | Command::CancelLaying => is_local,
            Command::Overlay => is_local || !own.is_empty(),
            _ => !own.is_empty(),
        };
        require(may_ask, msg!("web-not-seated"))?;
        match command {
            Command::Sit { seat, name, also } => self.sit(visitor, seat, name, also, now),
            Command::Stand(seat) => self.stand(visitor, seat),
            Command::SeatBot { seat, spec } => self.seat_bot(seat, spec, now),
            Command::Cover(seat) => self.cover(seat, now),
            Command::Reveal(seat) => self.reveal(visitor, seat),
            Command::Move(request) => self.play_for(visitor, request, now),
            Command::Resign => self.resign(&own, now),
            Command::Offer(what) => self.offer(what, &own, now),
            Command::Accept(what) => self.accept(what, &own, now),
            Command::Decline => self.decline(),
            Command::Hint => self.ask_hint(visitor),
            Command::Overlay => self.ask_overlay(visitor),
            Command::Undo => self.undo(now),
            Command::Redo => self.redo(now),
            Command::Restart => {
                self.rematch(now);
                Ok(())
            }
            Command::Hurry => {
                self.hurry(now);
                Ok(())
            }
            Command::Pause(is_paused) => self.pause(is_paused),
            Command::CancelLaying => {
                self.cancel_laying();
                Ok(())
            }
        }
    }

    fn finish_step(&mut self, now: Timestamp) -> Vec<Effect> {
        self.drive_bot(now);
        take(&mut self.effects)
    }

    fn run(&mut self, job: Job) -> JobId {
        self.last_job += 1;
        self.effects.push(Effect::Run(JobId(self.last_job), job));
        JobId(self.last_job)
    }

    /// Numbers a change, and has it stored before anyone hears of it.
    fn announce(&mut self, played: Option<Played>) {
        self.cancel_help();
        self.state.seq += 1;
        self.effects.extend([Effect::Save, Effect::Notify(Event::Changed(played))]);
    }
}
