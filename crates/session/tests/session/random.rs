//! What holds after any commands in any order.

use ludoteca_core::{Seat, Seed};
use ludoteca_session::{Command, FrontEnd, OfferKind, Report};
use ludoteca_table::read_records;

use crate::{ANA, BO, CY, Host, SERVER, mv};

#[test]
fn a_visitor_sees_only_their_own_hand_and_on_a_shared_device_only_after_asking() {
    let (mut hands_shown, mut rounds) = (0, 0);
    for seed in 0..60 {
        let mut rng = Seed(seed).rng();
        let (record, seats) =
            rng.pick(&[("game: sueca\nclock: 20+1", 4), ("game: brisca:suits=2", 2)]);
        let mut host = Host::new(record, &vec![None; seats], rng.pick(&[SERVER, FrontEnd::App]));
        // The seat whose hand was last asked for, with the game in which that was.
        let mut asked = None;
        for _ in 0..300 {
            let (visitor, seat) = (rng.pick(&[ANA, ANA, BO, CY]), Seat(rng.below(seats) as u8));
            let what = rng.pick(&[OfferKind::Takeback, OfferKind::Rematch]);
            let legal = host.table().sight(host.session.to_move()).legal();
            let command = match rng.below(20) {
                0..3 => Command::Sit { seat, name: String::new(), also: rng.below(3) > 0 },
                3 => Command::Stand(seat),
                4 => Command::SeatBot { seat, spec: "random".into() },
                5 => Command::Cover(seat),
                6 => Command::Offer(what),
                7 | 8 => Command::Accept(what),
                9 => [Command::Resign, Command::Undo, Command::Redo, Command::Decline]
                    [rng.below(4)]
                .clone(),
                10..14 => Command::Reveal(host.session.to_move().unwrap_or(seat)),
                14 => {
                    host.report(rng.pick(&[Report::Arrived as fn(_) -> _, Report::Left])(Some(
                        visitor,
                    )));
                    continue;
                }
                15 if !host.jobs.is_empty() => {
                    host.run_job();
                    continue;
                }
                _ => mv(legal.first().map_or("", String::as_str)),
            };
            let is_reveal = matches!(command, Command::Reveal(_));
            if host.ask(visitor, command) == "ok" && is_reveal {
                asked = host.session.to_move().zip(Some(host.session.state().round));
            }
            host.pass(rng.below(1500) as u64);
            let turn = host.session.to_move().zip(Some(host.session.state().round));
            asked = asked.filter(|_| asked == turn);
            for visitor in [ANA, BO, CY].map(Some) {
                let own = host.session.seats_of(visitor);
                let Some(viewer) = host.session.viewer(visitor) else { continue };
                let is_watching_bots = host.table().people().is_empty();
                assert!(own.contains(&viewer) || is_watching_bots, "seed {seed}");
                if own.len() > 1 && turn.is_some() {
                    assert_eq!(asked.map(|it| it.0), Some(viewer), "seed {seed}");
                    hands_shown += 1;
                }
            }
        }
        let text = host.table().record().to_string();
        assert_eq!(read_records(&text).next().unwrap().unwrap().record(), host.table().record());
        rounds += host.session.state().round;
    }
    assert!(hands_shown > 100 && rounds > 10, "{hands_shown} {rounds}");
}
