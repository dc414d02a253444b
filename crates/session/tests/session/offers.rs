//! Take-backs and rematches.

use ludoteca_core::Seat;
use ludoteca_session::{Command, FrontEnd, OfferKind};

use crate::{ANA, BO, Host, SERVER};

#[test]
fn an_offer_says_who_has_yet_to_agree_and_how_many_moves_it_takes_back() {
    let mut host = Host::new("game: gomoku\nmoves: a1 b1 c1 d1", &[Some(ANA), Some(BO)], SERVER);
    for (visitor, other, moves) in [(BO, 0, 1), (ANA, 1, 2)] {
        host.does(visitor, Command::Offer(OfferKind::Takeback));
        let offer = host.session.state().offer.as_ref().unwrap();
        assert_eq!(host.session.awaited_by(offer), [Seat(other)]);
        assert_eq!(host.session.moves_taken_back_by(offer), moves);
    }
    host.does(BO, Command::Accept(OfferKind::Takeback));
    assert_eq!(host.table().record().moves, ["a1", "b1"]);
}

#[test]
fn only_a_terminal_undoes_without_consent_or_after_the_end() {
    for (front_end, answer) in [(SERVER, "web-not-seated"), (FrontEnd::App, "ok")] {
        let mut host = Host::new("game: snort:size=3x1\nmoves: a1", &[Some(ANA); 2], front_end);
        host.play(ANA, "c1");
        assert_eq!(host.ask(ANA, Command::Offer(OfferKind::Takeback)), "web-not-now");
        assert_eq!(host.ask(ANA, Command::Undo), answer);
    }
}

#[test]
fn a_rematch_on_the_spectrums_board_turns_two_people_but_not_its_bot() {
    for (second, holder, names) in
        [("person: A", Some(ANA), ["B", "A"]), ("bot: spectrum", None, ["spectrum", "B"])]
    {
        let record = format!("game: gomoku:spectrum\n{second}\nperson: B");
        let mut host = Host::new(&record, &[holder, Some(ANA)], FrontEnd::App);
        host.does(ANA, Command::Restart);
        assert_eq!(host.names(), names);
    }
}

#[test]
fn a_minefield_that_is_left_half_played_is_lost() {
    let record = "game: mines:size=5x1,mines=1\nlayout: ..*..\nmoves: a1";
    let mut host = Host::new(record, &[Some(ANA)], SERVER);
    host.does(ANA, Command::Offer(OfferKind::Rematch));
    assert!(host.past_games[0].turn().outcome().is_some() && host.table().movers().is_empty());
}
