//! The task of one open table: it feeds the table its events, and carries out the table's actions.

use std::future::{pending, poll_fn};
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use jiff::Timestamp;
use ludoteca_core::msg;
use ludoteca_service::{
    Action, Connection, ConnectionId, Handover, Hosted, Refusal, TableJob, open_table,
};
use ludoteca_session::{Answer, JobId};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::pools::JobHandle;
use crate::{AppState, log};

/// How long a table stays open with nobody at it, so that a reload finds it as it was.
const LINGER: Duration = Duration::from_secs(30);

pub enum Event {
    Join(Box<Joining>),
    Message(ConnectionId, String),
    Leave(ConnectionId),
    HandOver(Handover),
    /// The table has been deleted with its game.
    Close,
}

pub struct Joining {
    pub connection: Connection,
    pub outbox: mpsc::Sender<String>,
    pub reply: oneshot::Sender<Result<(), Refusal>>,
}

type Inbox = mpsc::UnboundedReceiver<Event>;

struct Host {
    state: Arc<AppState>,
    table: Box<dyn Hosted>,
    outboxes: Vec<(ConnectionId, mpsc::Sender<String>)>,
    jobs: Vec<(JobId, JobHandle<Answer>)>,
}

pub async fn run(state: Arc<AppState>, code: String, mut inbox: Inbox) {
    let (name, bots) = (code.clone(), state.custom_bots);
    match state.writer.run(move |history| open_table(history, &name, bots, Timestamp::now())).await
    {
        Ok(table) => {
            Host { state, table, outboxes: Vec::new(), jobs: Vec::new() }.run(&code, inbox).await;
        }
        Err(refusal) => {
            refusal.cause.iter().for_each(|cause| log::history_failure(cause));
            while !state.tables.release(&code, &inbox) {
                // A connection may still hold the mailbox for a moment after it has left.
                match timeout(Duration::from_millis(10), inbox.recv()).await {
                    Ok(Some(Event::Join(joining))) => _ = joining.reply.send(Err(refusal.clone())),
                    Ok(Some(Event::Close) | None) => return,
                    _ => {}
                }
            }
        }
    }
}

async fn until(time: Option<Timestamp>) {
    match time {
        Some(time) => {
            sleep(Timestamp::now().duration_until(time).try_into().unwrap_or_default()).await
        }
        None => pending().await,
    }
}

/// Waits for one of `jobs` to end, and takes it out of the list.
async fn first_answer(jobs: &mut Vec<(JobId, JobHandle<Answer>)>) -> (JobId, Answer) {
    poll_fn(|context| {
        for at in 0..jobs.len() {
            if let Poll::Ready(answer) = Pin::new(&mut jobs[at].1).poll(context) {
                let failed = || Answer::Failed(msg!("web-failed"));
                return Poll::Ready((jobs.swap_remove(at).0, answer.unwrap_or_else(failed)));
            }
        }
        Poll::Pending
    })
    .await
}

impl Host {
    async fn run(mut self, code: &str, mut inbox: Inbox) {
        let mut closing = Instant::now() + LINGER;
        while self.carry_out_actions().await {
            tokio::select! {
                biased;
                () = until(self.table.wake_at()) => self.table.wake(Timestamp::now()),
                (job, answer) = first_answer(&mut self.jobs) => {
                    self.table.finish_job(job, answer, Timestamp::now());
                }
                Some(event) = inbox.recv() => match event {
                    Event::Join(joining) => self.join(*joining),
                    Event::Message(id, text) => self.table.receive(id, text),
                    Event::Leave(id) => {
                        self.drop_connection(id);
                        closing = Instant::now() + LINGER;
                    }
                    Event::HandOver(handover) => self.table.hand_over(handover),
                    Event::Close => return,
                },
                () = sleep_until(closing), if self.outboxes.is_empty() => {
                    if self.table.is_idle() && self.state.tables.release(code, &inbox) {
                        return;
                    }
                    self.table.retry_save();
                    closing = Instant::now() + LINGER;
                }
            }
        }
        self.state.tables.close(code);
    }

    fn join(&mut self, Joining { connection, outbox, reply }: Joining) {
        let joined = self.table.connect(connection, Timestamp::now());
        self.outboxes.extend(joined.is_ok().then_some((connection.id, outbox)));
        let _ = reply.send(joined);
    }

    fn drop_connection(&mut self, id: ConnectionId) {
        self.outboxes.retain(|(other, _)| *other != id);
        self.table.disconnect(id, Timestamp::now());
    }

    /// Returns whether the table stays open.
    async fn carry_out_actions(&mut self) -> bool {
        while let Some(action) = self.table.next_action(Timestamp::now()) {
            match action {
                Action::Save(save) => {
                    let saved = self.state.writer.save(save).await;
                    saved.result.as_ref().err().into_iter().for_each(log::history_failure);
                    self.table.saved(saved);
                }
                Action::Send(id, text) => {
                    let outbox = self.outboxes.iter().find(|(other, _)| *other == id);
                    // One that has fallen too far behind is dropped, and starts afresh when it comes back.
                    if outbox.is_some_and(|(_, outbox)| outbox.try_send(text).is_err()) {
                        self.drop_connection(id);
                    }
                }
                Action::Run(job) => self.start(job),
                Action::Cancel(job) => self.jobs.retain(|(id, _)| *id != job),
                Action::Close => return false,
            }
        }
        true
    }

    fn start(&mut self, job: TableJob) {
        let (id, visitor, pools) = (job.id, job.visitor, &self.state.pools);
        let handle = match job.is_help {
            true => pools.coach(visitor, |ms, stop| job.run(ms, stop)),
            false => Ok(pools.for_move(visitor, |ms, stop| job.run(ms, stop))),
        };
        match handle {
            Ok(handle) => self.jobs.push((id, handle)),
            Err(refusal) => {
                self.table.finish_job(id, Answer::Failed(refusal.why), Timestamp::now())
            }
        }
    }
}
