//! Two people with one device never see each other's cards.

use ludoteca_core::Seat;
use ludoteca_session::{Command, FrontEnd, OfferKind, Report};

use crate::{ANA, BO, Host, SERVER, mv};

const PAIR: &str = "game: brisca:match=off\nallow-hints: true";

fn pair(front_end: FrontEnd) -> Host {
    Host::new(PAIR, &[Some(ANA); 2], front_end)
}

fn reveal(host: &mut Host) {
    let seat = host.session.curtain(Some(ANA)).unwrap();
    host.does(ANA, Command::Reveal(seat));
    assert_eq!(host.viewer(ANA), Some(seat.0));
}

#[test]
fn no_hand_is_shown_until_its_holder_asks_and_only_while_it_is_their_turn() {
    let mut host = pair(SERVER);
    let first = host.session.to_move().unwrap();
    assert_eq!((host.viewer(ANA), host.session.curtain(Some(ANA))), (None, Some(first)));
    assert_eq!(host.ask(ANA, Command::Reveal(first.other())), "not-your-turn");
    assert_eq!(host.ask(BO, Command::Reveal(first)), "web-not-seated");
    host.play_any();
    assert_eq!(host.viewer(ANA), None);
    // The second tap of a double tap, which arrives late.
    assert_eq!(host.ask(ANA, Command::Reveal(first)), "not-your-turn");
}

#[test]
fn neither_a_move_nor_a_hint_gets_round_the_curtain() {
    let mut host = pair(SERVER);
    let card = host.table().sight(host.session.to_move()).legal().remove(0);
    assert_eq!([mv(&card), Command::Hint].map(|it| host.ask(ANA, it)), ["web-curtain-down"; 2]);
    assert!(host.jobs.is_empty() && host.table().record().hints == 0);
}

#[test]
fn a_hint_that_comes_after_the_turn_has_passed_is_not_told() {
    let mut host = pair(SERVER);
    reveal(&mut host);
    host.does(ANA, Command::Hint);
    assert_eq!(host.jobs.len(), 1);
    host.play_any();
    assert!(host.jobs.is_empty());
}

#[test]
fn the_curtain_falls_after_a_take_back_a_rematch_and_a_reload() {
    let changes: [fn(&mut Host); 5] = [
        |host| host.does(ANA, Command::Offer(OfferKind::Takeback)),
        |host| host.does(ANA, Command::Undo),
        |host| host.does(ANA, Command::Restart),
        |host| {
            host.does(ANA, Command::Resign);
            host.does(ANA, Command::Offer(OfferKind::Rematch));
        },
        |host| host.report(Report::Arrived(Some(ANA))),
    ];
    for change in changes {
        let mut host = pair(FrontEnd::App);
        host.play_any();
        reveal(&mut host);
        change(&mut host);
        assert_eq!(host.viewer(ANA), None);
        assert_eq!(host.session.curtain(Some(ANA)), host.session.to_move());
    }
}

#[test]
fn a_game_whose_review_shows_both_hands_cannot_go_on() {
    let mut host = pair(FrontEnd::App);
    host.play_any();
    host.does(ANA, Command::Resign);
    assert_eq!(host.ask(ANA, Command::Undo), "undo-after-secrets");
}

#[test]
fn no_hand_is_shown_while_a_bot_moves_between_two_people() {
    let record = "game: sueca\nperson: A\nbot: random\nperson: B\nbot: random";
    let mut host = Host::new(record, &[Some(ANA), None, Some(ANA), None], SERVER);
    for _ in 0..12 {
        assert_eq!(host.viewer(ANA), None);
        if host.jobs.is_empty() {
            host.play_any()
        } else {
            host.let_bot_move()
        }
        // One who takes a trick and leads again keeps their hand in sight.
        if host.viewer(ANA).is_some() {
            assert_eq!(host.session.to_move(), host.table().movers().last().copied());
            host.play_any();
        }
    }
    assert!(host.table().movers().len() >= 12);
}

#[test]
fn one_seat_a_device_needs_no_curtain_and_a_watcher_sees_no_hand() {
    let host = Host::new(PAIR, &[Some(ANA), Some(BO)], SERVER);
    assert_eq!([ANA, BO, crate::CY].map(|it| host.viewer(it)), [Some(0), Some(1), None]);
    assert_eq!(host.session.curtain(Some(ANA)), None::<Seat>);
}
