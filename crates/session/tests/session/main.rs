//! The rules of a game session, driven as a host would, with a clock of the tests' own.

mod clocks;
mod offers;
mod random;
mod seats;
mod secrets;
mod turns;

use std::time::Duration;

use jiff::Timestamp;
use ludoteca_core::{Seat, Seed, Stop};
use ludoteca_session::{
    Command, Effect, Event, FrontEnd, GameSession, Job, JobId, MoveRequest, Report, Visitor,
};
use ludoteca_table::{Table, read_records};

const ANA: Visitor = Visitor(1);
const BO: Visitor = Visitor(2);
const CY: Visitor = Visitor(3);
const SERVER: FrontEnd = FrontEnd::Server { max_moves: 1000 };

struct Host {
    session: GameSession,
    now: Timestamp,
    /// The jobs that have been asked for, and neither run nor cancelled.
    jobs: Vec<(JobId, Job)>,
    events: Vec<Event>,
    /// The games that a rematch has replaced.
    past_games: Vec<Table>,
}

impl Host {
    /// A table that Ana made for this record's game. Each of `holders` is present.
    fn new(record: &str, holders: &[Option<Visitor>], front_end: FrontEnd) -> Host {
        Host::at(read_records(record).next().unwrap().unwrap(), holders, front_end)
    }

    fn at(table: Table, holders: &[Option<Visitor>], front_end: FrontEnd) -> Host {
        let now = Timestamp::from_second(1_800_000_000).unwrap();
        let session = GameSession::new(
            table,
            (ANA, holders.to_vec()),
            (front_end, Box::new(|| Seed(7))),
            now,
        );
        let mut host = Host { session, now, jobs: vec![], events: vec![], past_games: vec![] };
        for visitor in [ANA, BO, CY].map(Some).into_iter().filter(|it| holders.contains(it)) {
            host.report(Report::Arrived(visitor));
        }
        host
    }

    fn table(&self) -> &Table {
        self.session.table()
    }

    fn take(&mut self, effects: Vec<Effect>) {
        let mut is_saved = false;
        for effect in effects {
            match effect {
                Effect::Run(id, job) => self.jobs.push((id, job)),
                Effect::Cancel(id) => self.jobs.retain(|job| job.0 != id),
                Effect::Save => is_saved = true,
                Effect::Notify(event) => {
                    assert!(is_saved || !matches!(event, Event::Changed(_)), "told before saved");
                    self.events.push(event);
                }
                Effect::NewGame { last, .. } => self.past_games.push(*last),
                Effect::Hurry(_) | Effect::Finished(_) => {}
            }
        }
    }

    fn report(&mut self, report: Report) {
        let effects = self.session.report(report, self.now);
        self.take(effects);
    }

    /// Gives "ok", or the name of the refusal.
    fn ask(&mut self, visitor: Visitor, command: Command) -> String {
        match self.session.handle(visitor, command, self.now) {
            Ok(effects) => self.take(effects),
            Err(why) => return why.id().to_owned(),
        }
        "ok".to_owned()
    }

    #[track_caller]
    fn does(&mut self, visitor: Visitor, command: Command) {
        assert_eq!(self.ask(visitor, command), "ok");
    }

    #[track_caller]
    fn play(&mut self, visitor: Visitor, text: &str) {
        self.does(visitor, mv(text));
    }

    /// Lifts any curtain, and plays the first legal move of the seat to move.
    fn play_any(&mut self) {
        let seat = self.session.to_move().unwrap();
        let visitor = self.session.state().holders[seat.index()].unwrap();
        if self.session.curtain(Some(visitor)).is_some() {
            self.does(visitor, Command::Reveal(seat));
        }
        let text = self.table().sight(Some(seat)).legal().remove(0);
        self.play(visitor, &text);
    }

    fn pass(&mut self, ms: u64) {
        self.now += Duration::from_millis(ms);
        if self.session.wake_at().is_some_and(|at| at <= self.now) {
            self.report(Report::Wake);
        }
    }

    /// Runs the oldest job. Every bot plays at random, to be quick.
    fn run_job(&mut self) {
        let ((id, job), stop) = (self.jobs.remove(0), Stop::default());
        let answer = match job {
            Job::Think(think) => think.run(&mut *self.table().bot("random").unwrap(), &stop),
            Job::Work(work) => work.run(self.table(), Default::default(), &stop),
        };
        self.report(Report::Done(id, answer));
    }

    fn let_bot_move(&mut self) {
        self.run_job();
        self.pass(5_000);
    }

    fn viewer(&self, visitor: Visitor) -> Option<u8> {
        self.session.viewer(Some(visitor)).map(|seat| seat.0)
    }

    fn names(&self) -> Vec<String> {
        self.session.players().iter().map(|it| it.name().to_owned()).collect()
    }
}

fn mv(text: &str) -> Command {
    Command::Move(MoveRequest { text: text.to_owned(), ..MoveRequest::default() })
}

fn sit(seat: u8, name: &str) -> Command {
    Command::Sit { seat: Seat(seat), name: name.to_owned(), also: false }
}
