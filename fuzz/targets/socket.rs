//! A spec, and under it the messages of four visitors to a table, each after a byte that names its sender.

#![no_main]

use jiff::{SignedDuration, Timestamp};
use ludoteca_core::{Seat, Seed, Stop};
use ludoteca_fuzz::{accepted, examine, headed, record};
use ludoteca_service::{
    Action, Connection, ConnectionId, Hosted, OpenTable, Saved, Sender, StoredTable,
};
use ludoteca_session::{FrontEnd, GameSession, Visitor};
use ludoteca_table::{Language, Table};

/// Hosts the table as the server does, but stores nothing and gives each job no time.
fn carry_out_actions(table: &mut OpenTable, now: Timestamp) {
    let stop = Stop::default();
    stop.raise();
    while let Some(action) = table.next_action(now) {
        match action {
            Action::Save(_) => table.saved(Saved::SKIPPED),
            Action::Run(job) => table.finish_job(job.id, job.run(10, &stop), now),
            Action::Send(..) | Action::Cancel(_) | Action::Close => {}
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (game, lines) = headed(text);
    let Some(game) = accepted(Table::open(record(game))) else { return };
    let holders = Seat::all(game.seats()).map(|seat| (seat.0 == 0).then_some(Visitor(0))).collect();
    let (front_end, mut now) = (FrontEnd::Server { max_moves: 20_000 }, Timestamp::UNIX_EPOCH);
    let session =
        GameSession::new(game, (Visitor(0), holders), (front_end, Box::new(|| Seed(1))), now);
    let mut table = OpenTable::new(
        StoredTable::new(String::new(), session, Default::default(), false),
        Default::default(),
        now,
    );
    for visitor in 0..4 {
        let sender = Some(Sender::new(Visitor(visitor.into()), ""));
        table
            .connect(
                Connection { id: ConnectionId(visitor), sender, language: Language::ENGLISH },
                now,
            )
            .expect("there is room");
    }
    for (sender, text) in lines.lines().filter_map(|line| line.split_at_checked(1)) {
        now += SignedDuration::from_secs(1);
        table.wake(now);
        table.receive(ConnectionId((sender.as_bytes()[0] % 4).into()), text.to_owned());
        carry_out_actions(&mut table, now);
    }
    examine(table.session().table());
});
