//! The thread that stores and loads the tables. Whatever arrives during one commit shares the next.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use ludoteca_service::{Quota, Saved, TableSave, save_tables};
use ludoteca_store::History;
use tokio::sync::oneshot;

enum Job {
    Save(Box<TableSave>, oneshot::Sender<Saved>),
    Other(Box<dyn FnOnce(&mut History) + Send>),
}

pub struct DbWriter(Sender<Job>);

impl DbWriter {
    pub fn new(history: History, quota: Quota) -> DbWriter {
        let (jobs, queue) = channel();
        thread::spawn(move || run(history, quota, &queue));
        DbWriter(jobs)
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> T {
        let (reply, answer) = oneshot::channel();
        self.0.send(job(reply)).expect("the thread lasts as long as its queue");
        answer.await.expect("every job is answered")
    }

    /// Returns once the table and its game would survive the program's death.
    pub async fn save(&self, save: Box<TableSave>) -> Saved {
        self.ask(|reply| Job::Save(save, reply)).await
    }

    /// Does quick `work` between two commits.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut History) -> T + Send + 'static,
    ) -> T {
        self.ask(|reply| Job::Other(Box::new(|history| _ = reply.send(work(history))))).await
    }
}

fn run(mut history: History, quota: Quota, queue: &Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let (mut saves, mut replies) = (Vec::new(), Vec::new());
        for job in [first].into_iter().chain(queue.try_iter()).collect::<Vec<_>>() {
            match job {
                Job::Other(work) => work(&mut history),
                Job::Save(save, reply) => {
                    saves.push(*save);
                    replies.push(reply);
                }
            }
        }
        if !saves.is_empty() {
            for (reply, saved) in replies.into_iter().zip(save_tables(&mut history, saves, quota)) {
                let _ = reply.send(saved);
            }
        }
    }
}
