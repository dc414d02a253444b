//! Carries out a game session's effects, for the app and for plain mode: it saves the game, runs the
//! jobs and keeps the time.

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use ludoteca_core::{Limits, Message, Outcome, Seat, Seed, msg};
use ludoteca_session::{
    Answer, Command, Effect, Event as SessionEvent, FrontEnd, GameSession, Job, JobId, Report,
    Think, Visitor, Work,
};
use ludoteca_store::{History, Slot};
use ludoteca_table::{Fault, Occupant, Player, Table};

use crate::tasks::{self, BRIEF_WAIT, Task, Worker};
use crate::{Event, SeatedGame};

/// One visitor holds the seats of all the people at a keyboard.
const LOCAL: Option<Visitor> = Some(Visitor::LOCAL);
/// How long to wait for the last output of an engine that has forfeited.
const DISMISS_TIMEOUT: Duration = Duration::from_secs(2);

/// Something for a front end to show.
pub enum Notification {
    Session(SessionEvent),
    /// The game could not be saved. This comes again only after a save has succeeded.
    NotSaved(Message),
}

/// A bot or an outside engine. It keeps its thread, and its memory, from move to move.
struct Program {
    worker: Worker<Box<dyn Player>>,
    /// Whether it has been told its seat in the current game.
    is_seated: bool,
}

impl Program {
    fn new(player: Box<dyn Player>) -> Program {
        Program { worker: Worker::new(player), is_seated: false }
    }
}

struct RunningJob {
    id: JobId,
    task: Task<Answer>,
    /// How long the first poll may block.
    first_wait: Duration,
}

/// A game session, with all that it needs to run in a terminal.
pub struct Host {
    session: GameSession,
    history: History,
    slot: Slot,
    /// The program in each seat, or `None` for a person.
    programs: Vec<Option<Program>>,
    jobs: Vec<RunningJob>,
    /// Woken when a job ends.
    events: Sender<Event>,
    notifications: VecDeque<Notification>,
    is_unsaved: bool,
    /// When the host was made, by the monotonic clock and by the calendar. The session's time is counted
    /// from here, so that setting the system's clock costs no player any time.
    start_instant: Instant,
    start_time: Timestamp,
}

impl Host {
    /// Starts `game`. `seed` decides the seeds of its rematches.
    pub fn new(
        SeatedGame { mut table, programs, slot }: SeatedGame,
        front_end: FrontEnd,
        seed: Seed,
        mut history: History,
        events: Sender<Event>,
        now: Instant,
    ) -> Host {
        if !table.people().is_empty() {
            history.warm_up();
        }
        let asked_for = table.players();
        history.adapt(&mut table, None);
        let (start_time, mut rng) = (Timestamp::now(), seed.rng());
        let seeds = Box::new(move || rng.seed());
        let mut host = Host {
            session: GameSession::for_one_device(
                table,
                Visitor::LOCAL,
                (front_end, seeds),
                start_time,
            ),
            history,
            slot,
            programs: programs.into_iter().map(|program| program.map(Program::new)).collect(),
            jobs: Vec::new(),
            events,
            notifications: VecDeque::new(),
            is_unsaved: false,
            start_instant: now,
            start_time,
        };
        host.replace_programs(&asked_for);
        host.save(None);
        host.report(Report::Arrived(LOCAL), now);
        host
    }

    pub fn session(&self) -> &GameSession {
        &self.session
    }

    /// The game. It holds every secret: draw only the view of [`Host::viewer`].
    pub fn table(&self) -> &Table {
        self.session.table()
    }

    /// The seat whose view may be drawn, or `None` for a spectator's.
    pub fn viewer(&self) -> Option<Seat> {
        self.session.viewer(LOCAL)
    }

    /// The seat to move, if its hand is hidden until its player asks to see it.
    pub fn curtain(&self) -> Option<Seat> {
        self.session.curtain(LOCAL)
    }

    pub fn can_move(&self) -> bool {
        self.session.can_move(LOCAL)
    }

    /// What is left on the clock of `seat`, in a game that has clocks.
    pub fn time_left(&self, seat: Seat, now: Instant) -> Option<Duration> {
        self.session.time_left(seat, self.timestamp(now))
    }

    /// The time on the timer of a game for one.
    pub fn timer(&self, now: Instant) -> Duration {
        self.session.timer(self.timestamp(now))
    }

    /// The game's number in the history, once it is stored.
    pub fn id(&self) -> Option<u64> {
        self.slot.id()
    }

    /// Whether the last save failed.
    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// When to call [`Host::poll`] if no job ends before.
    pub fn wake_at(&self) -> Option<Instant> {
        let since_start = self.session.wake_at()?.duration_since(self.start_time);
        Some(self.start_instant + Duration::try_from(since_start).unwrap_or_default())
    }

    /// Does what the person at the keyboard asks, or says why not.
    pub fn command(&mut self, command: Command, now: Instant) -> Result<(), Message> {
        let effects = self.session.handle(Visitor::LOCAL, command, self.timestamp(now))?;
        self.carry_out(effects);
        Ok(())
    }

    /// Lets the game go on as far as its next notification, if it can without waiting. So the game that
    /// the caller then sees is the one that the notification speaks of.
    pub fn poll(&mut self, now: Instant) -> Option<Notification> {
        while self.notifications.is_empty() {
            let is_due = self.wake_at().is_some_and(|at| at <= now);
            let report = if is_due { Report::Wake } else { self.take_finished_job()? };
            self.report(report, now);
        }
        self.notifications.pop_front()
    }

    /// Stops the clocks and the jobs, and saves the time that has been used.
    pub fn close(&mut self, now: Instant) {
        self.report(Report::Closing, now);
    }

    /// Waits for the programs to end, so that an outside engine gets the result and the order to quit.
    pub fn join(self) {
        drop(self.jobs);
        self.programs.into_iter().flatten().for_each(|program| program.worker.join());
    }

    fn timestamp(&self, now: Instant) -> Timestamp {
        self.start_time + now.saturating_duration_since(self.start_instant)
    }

    fn report(&mut self, report: Report, now: Instant) {
        let effects = self.session.report(report, self.timestamp(now));
        self.carry_out(effects);
    }

    fn take_finished_job(&mut self) -> Option<Report> {
        let (id, answer) = (self.jobs.iter_mut())
            .find_map(|job| Some((job.id, job.task.poll(take(&mut job.first_wait))?)))?;
        self.jobs.retain(|job| job.id != id);
        Some(Report::Done(id, answer))
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Run(id, job) => self.start_job(id, job),
                Effect::Cancel(id) => self.jobs.retain(|job| job.id != id),
                Effect::Hurry(id) => {
                    self.jobs.iter().filter(|job| job.id == id).for_each(|job| job.task.hurry())
                }
                Effect::Save => self.save(None),
                Effect::Notify(mut event) => {
                    if let SessionEvent::Forfeited(seat, fault) = &mut event {
                        self.reject_move(*seat, fault);
                    }
                    self.notifications.push_back(Notification::Session(event));
                }
                Effect::Finished(outcome) => self.send_outcome(outcome),
                Effect::NewGame { last, turned } => {
                    self.save(Some(&last));
                    self.slot = Slot::default();
                    self.programs.rotate_left(turned);
                    self.programs.iter_mut().flatten().for_each(|it| it.is_seated = false);
                    let mut before = last.players();
                    before.rotate_left(turned);
                    self.replace_programs(&before);
                }
            }
        }
    }

    /// Makes a new program for each `adaptive` bot among the players `before` whose seat now has another spec.
    fn replace_programs(&mut self, before: &[Occupant]) {
        let table = self.session.table();
        for ((program, old), new) in self.programs.iter_mut().zip(before).zip(table.players()) {
            if old.strength().is_some() && *old != new {
                *program = Some(Program::new(table.bot(new.name()).expect("it is a built-in bot")));
            }
        }
    }

    /// Saves `table`, or else the session's game. Play goes on after a failure.
    fn save(&mut self, table: Option<&Table>) {
        let failure = self.history.save(&self.slot, table.unwrap_or(self.session.table())).err();
        let was_unsaved = replace(&mut self.is_unsaved, failure.is_some());
        if let Some(error) = failure.filter(|_| !was_unsaved) {
            let why = msg!("not-saved", why = error.message());
            self.notifications.push_back(Notification::NotSaved(why));
        }
    }

    fn start_job(&mut self, id: JobId, job: Job) {
        let is_usually_quick = matches!(job, Job::Work(Work::Lay(_) | Work::Overlay(_)));
        let events = &self.events;
        let task = match job {
            Job::Think(think) => self.start_thinking(think),
            Job::Work(work) => {
                let table = self.session.table().clone();
                tasks::spawn(events, move |stop| work.run(&table, Limits::default(), stop))
            }
        };
        let first_wait = if is_usually_quick { BRIEF_WAIT } else { Duration::ZERO };
        self.jobs.push(RunningJob { id, task, first_wait });
    }

    fn start_thinking(&mut self, think: Think) -> Task<Answer> {
        let program = self.programs[think.seating.seat.index()].as_mut();
        let program = program.expect("every bot's seat has a program");
        let was_seated = replace(&mut program.is_seated, true);
        program.worker.run(&self.events, move |player, stop| {
            match if was_seated { Ok(()) } else { player.begin(&think.seating) } {
                Ok(()) => think.run(&mut **player, stop),
                Err(fault) => Answer::Move(Err(fault)),
            }
        })
    }

    /// Stops an engine whose move was refused, and adds the last lines that it wrote to `fault`.
    fn reject_move(&self, seat: Seat, fault: &mut Fault) {
        let Some(program) = &self.programs[seat.index()] else { return };
        let reason = fault.reason.clone();
        let task = program.worker.run(&self.events, |player, _| player.reject_move(reason));
        fault
            .last_lines
            .extend(task.poll(DISMISS_TIMEOUT).into_iter().flat_map(|it| it.last_lines));
    }

    fn send_outcome(&self, outcome: Outcome) {
        for (seat, program) in Seat::all(self.programs.len()).zip(&self.programs) {
            if let Some(program) = program {
                let sight = self.table().sight(Some(seat));
                program.worker.send(move |player| player.end(&sight, outcome));
            }
        }
    }
}
