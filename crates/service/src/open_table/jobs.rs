//! A session's jobs, made ready to run on any thread.

use ludoteca_core::{Budget, Limits, Stop};
use ludoteca_session::{Answer, GameSession, Job, JobId};
use ludoteca_store::Visitor;
use ludoteca_table::Seating;

use crate::limits::{self, LAYING_MS};

type Work = Box<dyn FnOnce(u64, &Stop) -> Answer + Send>;

/// Slow work for a table.
pub struct TableJob {
    /// What to report its answer under.
    pub id: JobId,
    /// Whose share of the threads it takes.
    pub visitor: Visitor,
    /// Whether it is the coach's. Otherwise the game waits for it.
    pub is_help: bool,
    work: Work,
}

impl TableJob {
    /// `requester` sent the table's last command.
    pub(super) fn new(
        id: JobId,
        job: Job,
        session: &GameSession,
        requester: Option<Visitor>,
    ) -> TableJob {
        let is_help = matches!(job, Job::Hint(_) | Job::Overlay(_));
        let state = session.state();
        let players = state.host.into_iter().chain(state.holders.iter().flatten().copied());
        let visitor = requester.filter(|_| is_help).into_iter().chain(players).next();
        let work: Work = match job {
            // A bot is made for each move, so that a table that waits holds no memory for it.
            Job::Think(think) => {
                let table = session.table();
                let bot = limits::check_bot(table, &think.bot)
                    .and_then(|()| table.bot(&think.bot).map_err(|error| error.0));
                let seed = think.seating.seed.derive("event", state.seq);
                Box::new(move |_, stop| {
                    bot.map_or_else(Answer::Failed, |mut bot| {
                        match bot.begin(&Seating { seed, ..think.seating }) {
                            Ok(()) => think.run(&mut *bot, stop),
                            Err(fault) => Answer::Move(Err(fault)),
                        }
                    })
                })
            }
            Job::Lay(laying) => Box::new(|ms, _| {
                let laid = laying(&Budget::from(Limits::ms(ms.min(LAYING_MS))));
                laid.map_or_else(Answer::Failed, Answer::Layout)
            }),
            Job::Hint(advisor) => Box::new(move |_, stop| Answer::Hint(advisor.hint(stop))),
            Job::Overlay(advisor) => {
                Box::new(move |_, stop| Answer::Overlay(advisor.overlay(stop)))
            }
        };
        TableJob { id, visitor: visitor.unwrap_or(Visitor::LOCAL), is_help, work }
    }

    /// Does the work. The host raises `stop` after so many milliseconds.
    pub fn run(self, ms: u64, stop: &Stop) -> Answer {
        let (is_help, answer) = (self.is_help, (self.work)(ms, stop));
        // A bot that is stopped still has a move, but the coach's answer then means nothing.
        match is_help && stop.is_raised() {
            true => Answer::Failed(ludoteca_core::msg!("web-coach-busy")),
            false => answer,
        }
    }
}
