//! The players' clocks, and Minesweeper's timer.

use std::time::Duration;

use ludoteca_core::{Seat, Seed};
use ludoteca_session::{Command, Event, FrontEnd, GameSession, OfferKind, Report};
use ludoteca_table::Ending;

use crate::{ANA, BO, Host, SERVER};

fn started(front_end: FrontEnd) -> Host {
    let mut host = Host::new("game: gomoku\nclock: 10+2", &[Some(ANA), Some(BO)], front_end);
    host.pass(60_000);
    host.play(ANA, "h8");
    host
}

fn seconds_left(host: &Host) -> [u64; 2] {
    [0, 1].map(|seat| host.session.time_left(Seat(seat), host.now).unwrap().as_secs())
}

/// The same game in a new session an hour later, through its record alone.
fn put_away_and_resumed(mut host: Host) -> Host {
    host.report(Report::Closing);
    let holders = host.session.state().holders.clone();
    Host::new(&host.table().record().to_string(), &holders, FrontEnd::App)
}

#[test]
fn clocks_start_with_the_first_move_and_gain_their_increment() {
    let mut host = started(SERVER);
    host.pass(3_000);
    assert_eq!(seconds_left(&host), [10, 7]);
    host.play(BO, "h9");
    host.pass(4_000);
    assert_eq!(seconds_left(&host), [6, 9]);
    // A take-back gives no time back.
    host.does(BO, Command::Offer(OfferKind::Takeback));
    host.does(ANA, Command::Accept(OfferKind::Takeback));
    assert_eq!(seconds_left(&host), [6, 9]);
}

#[test]
fn a_clock_runs_out_at_a_table_that_everyone_has_left() {
    let mut host = started(SERVER);
    [ANA, BO].into_iter().for_each(|visitor| host.report(Report::Left(Some(visitor))));
    host.pass(9_999);
    assert_eq!(host.table().record().ending, None);
    host.pass(1);
    assert_eq!(host.table().record().ending, Some(Ending::Time(Seat(1))));
}

#[test]
fn a_move_that_comes_too_late_loses_on_time_though_the_host_overslept() {
    let mut host = started(FrontEnd::App);
    host.now += Duration::from_secs(11);
    host.play(BO, "h9");
    assert_eq!(host.table().record().ending, Some(Ending::Time(Seat(1))));
    assert!(matches!(host.events.last(), Some(Event::Refused(_))));
    assert_eq!(host.ask(ANA, Command::Undo), "undo-after-time");
}

#[test]
fn a_restart_gives_back_only_the_time_for_which_the_host_was_down() {
    let mut host = started(SERVER);
    let (last_up, now) = (host.now + Duration::from_secs(6), host.now + Duration::from_secs(600));
    let state =
        serde_json::from_str(&serde_json::to_string(host.session.state()).unwrap()).unwrap();
    let front_end = (SERVER, Box::new(|| Seed(0)) as _);
    (host.session, host.now) =
        (GameSession::restore(host.table().clone(), state, front_end, now), now);
    host.session.skip_downtime(Some(last_up), now);
    assert_eq!(seconds_left(&host), [10, 4]);
}

#[test]
fn a_record_keeps_the_time_control_and_what_is_left() {
    let mut host = started(FrontEnd::App);
    host.pass(3_000);
    let mut host = put_away_and_resumed(host);
    assert_eq!(seconds_left(&host), [10, 7]);
    host.does(ANA, Command::Restart);
    assert!(host.table().record().to_string().contains("clock: 10+2\ntime-left: 10000 10000\n"));
}

const FIELD: &str = "game: mines:size=5x1,mines=1\nlayout: ..*..";

#[test]
fn a_flag_does_not_start_the_timer() {
    let mut host = Host::new(FIELD, &[Some(ANA)], FrontEnd::App);
    for text in ["flag:c1", "a1", "e1"] {
        assert_eq!(host.session.timer(host.now).as_secs(), 0);
        host.pass(if text == "e1" { 2_000 } else { 30_000 });
        host.play(ANA, text);
    }
    let pace = host.table().pace().unwrap();
    assert_eq!((pace.ms, pace.assisted), (2_000, false));
}

#[test]
fn the_timer_goes_on_from_where_it_was_put_away_and_the_win_is_assisted() {
    let mut host = Host::new(FIELD, &[Some(ANA)], FrontEnd::App);
    host.play(ANA, "a1");
    host.pass(20_000);
    let mut host = put_away_and_resumed(host);
    assert_eq!(host.session.timer(host.now).as_secs(), 20);
    host.pass(1_000);
    host.play(ANA, "e1");
    let pace = host.table().pace().unwrap();
    assert_eq!((pace.ms, pace.assisted), (21_000, true));
}
