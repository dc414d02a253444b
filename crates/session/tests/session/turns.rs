//! Bots' turns, and games that begin from somewhere else.

use ludoteca_coach::{Exercise, Review};
use ludoteca_core::Seat;
use ludoteca_session::{Answer, Command, FrontEnd, Report};
use ludoteca_table::{Ending, Fault, read_records};

use crate::{ANA, Host, SERVER, mv};

fn against_bot(front_end: FrontEnd) -> Host {
    let mut host =
        Host::new("game: gomoku\nperson: Ana\nbot: random", &[Some(ANA), None], front_end);
    host.play(ANA, "h8");
    host
}

#[test]
fn a_bots_move_waits_for_the_eye_except_line_by_line() {
    for (front_end, moves) in [(SERVER, 1), (FrontEnd::App, 1), (FrontEnd::Plain, 2)] {
        let mut host = against_bot(front_end);
        host.run_job();
        assert_eq!(host.table().movers().len(), moves);
        host.pass(400);
        assert_eq!(host.table().movers().len(), 2);
    }
}

#[test]
fn the_answer_of_a_cancelled_search_is_ignored() {
    let mut host = against_bot(FrontEnd::App);
    let stale = host.jobs.remove(0);
    host.does(ANA, Command::Undo);
    host.play(ANA, "a1");
    host.jobs.insert(0, stale);
    host.let_bot_move();
    assert_eq!(host.table().record().moves, ["a1"]);
    host.let_bot_move();
    assert_eq!(host.table().movers().len(), 2);
}

#[test]
fn a_bot_that_fails_forfeits_unless_it_never_started() {
    for (never_started, ending) in [(false, Some(Ending::Forfeit(Seat(1)))), (true, None)] {
        let mut host = against_bot(FrontEnd::App);
        let (job, fault) =
            (host.jobs.remove(0).0, Fault { never_started, ..Fault::new("quit".into()) });
        host.report(Report::Done(job, Answer::Move(Err(fault))));
        assert_eq!(host.table().record().ending, ending);
        assert!(host.jobs.is_empty());
    }
}

#[test]
fn bots_among_themselves_play_only_while_they_are_watched() {
    let mut host = Host::new("game: gomoku\nbot: random\nbot: random", &[None; 2], SERVER);
    host.report(Report::Wake);
    assert!(host.jobs.is_empty());
    host.report(Report::Arrived(None));
    host.report(Report::Left(None));
    host.let_bot_move();
    assert!(host.jobs.is_empty() && host.table().movers().len() == 1);
}

#[test]
fn no_move_is_taken_while_the_mines_are_laid() {
    let mut host = Host::new("game: mines:guess=never", &[Some(ANA)], SERVER);
    host.play(ANA, "e5");
    assert_eq!(host.ask(ANA, mv("a1")), "web-not-now");
    host.run_job();
    assert_eq!(host.table().record().moves, ["e5"]);
}

const IMPORTED: &str = "game: gomoku\nperson: Kasparov\nperson: Karpov\nmoves: h8 h9 i9\n\
    uuid: 00000000-0000-8000-8000-000000000000";

#[test]
fn to_go_on_with_an_imported_game_does_not_lock_its_review() {
    let host = Host::new(IMPORTED, &[Some(ANA); 2], SERVER);
    assert!(host.table().record().started.is_some() && Review::new(host.table(), 0, false).is_ok());
}

#[test]
fn to_play_from_a_position_is_practice_under_ones_own_name() {
    let game = read_records(IMPORTED).next().unwrap().unwrap();
    let host = Host::at(Exercise::retry(&game, 2).unwrap().game("Ana"), &[Some(ANA), None], SERVER);
    assert_eq!(host.names(), ["Ana", "level5"]);
    assert!(host.table().record().is_practice);
}
