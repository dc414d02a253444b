use std::time::Duration;

use jiff::Timestamp;
use ludoteca_core::{Seed, Square};
use ludoteca_protocol::RacePhase;
use ludoteca_store::Visitor;
use ludoteca_table::Record;

use super::*;
use crate::limits::RACE_IDLE_MS;
use crate::{Connection, ConnectionId, Sender};

fn at(ms: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + Duration::from_millis(ms as u64)
}

fn started(spec: &str, racers: u128) -> Race {
    let mut race = Race::new(Table::open(Record::new(spec)).unwrap(), Visitor(10));
    (10..10 + racers).for_each(|it| race.join(Visitor(it), String::new()).unwrap());
    race.start(None, at(0)).unwrap();
    race
}

/// The squares that the state for a visitor shows anything but a flag on.
fn shown(race: &Race, visitor: u128, now: Timestamp) -> usize {
    let sender = Some(Sender::new(Visitor(visitor), ""));
    let viewer = Connection { id: ConnectionId(0), sender, language: Language::ENGLISH };
    let state = race.state(viewer, race.standings(viewer, &[], now), now);
    state.step.view["rows"]
        .to_string()
        .matches(|c: char| c.is_ascii_digit() || "*!X".contains(c))
        .count()
}

#[test]
fn nobody_is_shown_a_square_that_they_have_not_opened_until_the_race_is_over() {
    for seed in 0..20 {
        let (mut race, mut rng) = (started("mines:mines=20,start=any", 3), Seed(seed).rng());
        assert_eq!([10, 99].map(|it| shown(&race, it, at(2_999))), [0, 0]);
        let mut opened = [shown(&race, 10, at(3_000)); 3];
        for ms in 3_000.. {
            let (racer, square) =
                (rng.below(3), Square::new(rng.below(9) as u8, rng.below(9) as u8));
            let text = format!("{}{square}", ["", "", "flag:", "chord:"][rng.below(4)]);
            let _ = race.play(Visitor(10 + racer as u128), &text, at(ms));
            if race.is_over() {
                assert!(shown(&race, 99, at(ms)) > opened[0].min(opened[1]).min(opened[2]));
                break;
            }
            // A racer's own position, as text, has no mines. It is out of date only after a loss.
            let own = &race.racers[racer];
            if own.is_racing() || own.has_won() {
                let position = own.table.position().seen().unwrap();
                let numbers = position.split(' ').next().unwrap().matches(char::is_numeric).count();
                opened[racer] =
                    if own.has_won() { shown(&race, 10 + racer as u128, at(ms)) } else { numbers };
            }
            assert_eq!([10, 11, 12].map(|it| shown(&race, it, at(ms))), opened);
            assert_eq!((shown(&race, 99, at(ms)), race.unstored().count()), (0, 0));
        }
    }
}

#[test]
fn a_race_takes_clicks_only_after_its_countdown_and_nobody_can_hold_it_up() {
    let mut race = started("mines:expert", 2);
    assert_eq!(race.play(Visitor(10), "a1", at(2_999)).unwrap_err().id(), "race-not-begun");
    assert_eq!(race.join(Visitor(12), String::new()).unwrap_err().id(), "race-has-begun");
    race.resign(Visitor(10), at(3_000)).unwrap();
    assert_eq!(race.again(Visitor(10)).unwrap_err().id(), "web-not-now");
    assert_eq!(race.deadline(), Some(at(3_000 + RACE_IDLE_MS)));
    assert!(!race.drop_idle(at(2_999 + RACE_IDLE_MS)) && race.drop_idle(at(3_000 + RACE_IDLE_MS)));
    assert_eq!(
        (race.phase(at(3_000 + RACE_IDLE_MS)), race.unstored().count()),
        (RacePhase::Over, 2)
    );
}
