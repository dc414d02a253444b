//! A session's jobs, made ready to run on any thread or in a browser's worker.

use ludoteca_core::{Limits, Stop, msg};
use ludoteca_session::{Answer, GameSession, Job, JobId, Think, Work};
use ludoteca_store::Visitor;
use ludoteca_table::{Seating, Table};
use serde::{Deserialize, Serialize};

use crate::limits::{self, LAYING_MS};
use crate::{CustomBots, as_record};

/// Slow work for a table.
#[derive(Serialize, Deserialize)]
pub struct TableJob {
    /// What to report its answer under.
    pub id: JobId,
    /// Whose share of the threads it takes.
    pub visitor: Visitor,
    /// Whether it is the coach's. Otherwise the game waits for it.
    pub is_help: bool,
    #[serde(with = "as_record")]
    table: Box<Table>,
    kind: Kind,
    /// Only a browser sends its jobs as bytes, and it has none of these.
    #[serde(skip)]
    custom_bots: CustomBots,
}

#[derive(Serialize, Deserialize)]
enum Kind {
    Think { bot: String, seating: Seating },
    Work(Work),
}

impl TableJob {
    /// `requester` sent the table's last command.
    pub(super) fn new(
        id: JobId,
        job: Job,
        session: &GameSession,
        requester: Option<Visitor>,
        custom_bots: CustomBots,
    ) -> TableJob {
        let is_help = matches!(job, Job::Work(Work::Hint(_) | Work::Overlay(_)));
        let state = session.state();
        let players = state.host.into_iter().chain(state.holders.iter().flatten().copied());
        let visitor = requester.filter(|_| is_help).into_iter().chain(players).next();
        let kind = match job {
            Job::Think(Think { bot, seating, .. }) => {
                let seed = seating.seed.derive("event", state.seq);
                Kind::Think { bot, seating: Seating { seed, ..seating } }
            }
            Job::Work(work) => Kind::Work(work),
        };
        let table = Box::new(session.table().clone());
        TableJob {
            id,
            visitor: visitor.unwrap_or(Visitor::LOCAL),
            is_help,
            table,
            kind,
            custom_bots,
        }
    }

    /// The job of laying the mines of `table` for its `first` square.
    pub(crate) fn laying(visitor: Visitor, table: Table, first: String) -> TableJob {
        let kind = Kind::Work(Work::Lay(first));
        let (table, custom_bots) = (Box::new(table), CustomBots::default());
        TableJob { id: JobId(0), visitor, is_help: false, table, kind, custom_bots }
    }

    /// Does the work. The host raises `stop` after so many milliseconds.
    pub fn run(self, ms: u64, stop: &Stop) -> Answer {
        let answer = match self.kind {
            Kind::Think { bot, seating } => {
                think(&self.table, bot, seating, self.custom_bots, stop)
            }
            Kind::Work(work) => work.run(&self.table, Limits::ms(ms.min(LAYING_MS)), stop),
        };
        // A bot that is stopped still has a move, but the coach's answer then means nothing.
        match self.is_help && stop.is_raised() {
            true => Answer::Failed(msg!("web-coach-busy")),
            false => answer,
        }
    }
}

/// A bot is made for each move, so that a table that waits holds no memory for it.
fn think(table: &Table, bot: String, seating: Seating, custom: CustomBots, stop: &Stop) -> Answer {
    if table.turn().seat() != Some(seating.seat) {
        return Answer::Failed(msg!("game-over"));
    }
    let player = limits::bot(table, &bot, custom);
    player.map_or_else(Answer::Failed, |mut player| match player.begin(&seating) {
        Ok(()) => {
            Think { bot, seating, sight: table.sight(Some(seating.seat)) }.run(&mut *player, stop)
        }
        Err(fault) => Answer::Move(Err(fault)),
    })
}
