//! The seats before a game begins, and a bot that covers for someone who is away.

use ludoteca_core::Seat;
use ludoteca_session::{Command, OfferKind, Report};
use ludoteca_table::Occupant;

use crate::{ANA, BO, CY, Host, SERVER, sit};

fn lobby() -> Host {
    Host::new("game: sueca", &[Some(ANA), None, None, None], SERVER)
}

fn bot(seat: u8) -> Command {
    Command::SeatBot { seat: Seat(seat), spec: "random".into() }
}

#[test]
fn a_guest_who_taps_two_seats_has_the_second_alone() {
    let mut host = lobby();
    host.does(BO, sit(1, "Bo"));
    host.does(BO, sit(2, "Bo"));
    assert_eq!(host.session.seats_of(Some(BO)), [Seat(2)]);
    assert_eq!(host.names(), ["", "", "Bo", ""]);
    host.does(BO, Command::Sit { seat: Seat(3), name: "Di".into(), also: true });
    assert_eq!(host.ask(BO, sit(1, "Bo")), "web-which-seat");
}

#[test]
fn until_the_start_one_may_rename_stand_up_and_remove_a_bot() {
    let mut host = lobby();
    host.does(BO, sit(1, "Bo"));
    host.does(BO, sit(1, "Boris"));
    host.does(ANA, bot(2));
    assert_eq!(host.names(), ["", "Boris", "random", ""]);
    assert_eq!(host.ask(ANA, Command::Stand(Seat(1))), "web-seat-taken");
    assert_eq!(host.ask(CY, Command::Stand(Seat(2))), "web-not-seated");
    host.does(BO, Command::Stand(Seat(2)));
    host.does(BO, Command::Stand(Seat(1)));
    host.does(ANA, Command::Stand(Seat(0)));
    assert!(Seat::all(4).all(|seat| host.session.is_open(seat)));
    // Whoever made the table may still fill it.
    host.does(ANA, bot(2));
}

#[test]
fn no_hand_is_shown_before_the_start_and_no_seat_opens_after_it() {
    let mut host = lobby();
    [1, 2].into_iter().for_each(|seat| host.does(ANA, bot(seat)));
    assert_eq!(host.viewer(ANA), None);
    host.does(ANA, bot(3));
    assert_eq!(host.viewer(ANA), Some(0));
    assert_eq!([0, 1].map(|seat| host.ask(ANA, Command::Stand(Seat(seat)))), ["web-has-begun"; 2]);
}

/// A finished game of three visitors and a bot, from which Cy has gone.
fn deserted() -> Host {
    let record = "game: sueca\nperson: Ana\nperson: Bo\nperson: Cy\nbot: random";
    let mut host = Host::new(record, &[Some(ANA), Some(BO), Some(CY), None], SERVER);
    assert_eq!(host.ask(ANA, Command::Cover(Seat(2))), "web-not-away");
    host.does(ANA, Command::Resign);
    host.report(Report::Left(Some(CY)));
    host
}

#[test]
fn a_cover_completes_a_rematch_that_waited_only_for_the_absent_player() {
    let mut host = deserted();
    host.does(ANA, Command::Offer(OfferKind::Rematch));
    host.does(BO, Command::Accept(OfferKind::Rematch));
    assert_eq!(host.session.awaited_by(host.session.state().offer.as_ref().unwrap()), [Seat(2)]);
    host.does(ANA, Command::Cover(Seat(2)));
    assert_eq!((host.session.state().round, host.past_games.len()), (1, 1));
    assert_eq!(host.past_games[0].players()[2], Occupant::Person("Cy".into()));
}

#[test]
fn a_take_back_outlasts_the_move_of_a_bot_that_covers() {
    let record = "game: brisca:players=3\nperson: Ana\nperson: Bo\nperson: Cy";
    let mut host = Host::new(record, &[Some(ANA), Some(BO), Some(CY)], SERVER);
    while host.session.to_move() != Some(Seat(2)) || !host.table().movers().contains(&Seat(1)) {
        host.play_any();
    }
    let played = host.table().movers().len();
    host.report(Report::Left(Some(CY)));
    host.does(BO, Command::Offer(OfferKind::Takeback));
    host.does(ANA, Command::Cover(Seat(2)));
    host.let_bot_move();
    assert_eq!(host.table().movers().len(), played + 1);
    host.does(ANA, Command::Accept(OfferKind::Takeback));
    assert!(host.table().movers().len() < played && host.session.to_move() == Some(Seat(1)));
}

#[test]
fn a_game_that_a_bot_played_is_not_credited_to_the_absent_player() {
    let mut host = deserted();
    host.does(ANA, Command::Cover(Seat(2)));
    let rematch = |host: &mut Host| {
        [ANA, BO].into_iter().for_each(|it| host.does(it, Command::Offer(OfferKind::Rematch)));
    };
    rematch(&mut host);
    while host.table().movers().len() < 4 {
        if host.jobs.is_empty() { host.play_any() } else { host.let_bot_move() }
    }
    host.does(ANA, Command::Resign);
    assert_eq!(host.table().players()[1], Occupant::Bot("master".into()));
    assert_eq!(host.names(), ["Bo", "Cy", "random", "Ana"]);

    rematch(&mut host);
    host.report(Report::Arrived(Some(CY)));
    assert_eq!(host.table().players()[0], Occupant::Person("Cy".into()));
    assert!(!host.session.is_covered(Seat(0)));
}
