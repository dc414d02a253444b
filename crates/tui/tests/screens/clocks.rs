//! The players' clocks, and Minesweeper's timer.

use std::time::Duration;

use ludoteca_core::Seat;
use ludoteca_table::Ending;
use ludoteca_tui::Event;
use ratatui::crossterm::event::KeyCode;

use crate::MINEFIELD;
use crate::harness::Harness;

const TIMED: &str = "game: snort:size=5\nperson: Ana\nperson: Luis\nclock: 60+5";

fn status(harness: &mut Harness) -> String {
    harness.screen().lines().next().unwrap().to_owned()
}

#[test]
fn clocks_start_after_the_first_move_and_gain_their_increment() {
    let mut harness = Harness::playing(TIMED);
    assert!(status(harness.pass(100_000)).contains("X to move · 1:00"));
    assert_eq!(harness.app.wake_at(), None);
    assert!(status(harness.keys("a1\n").pass(20_000)).contains("O to move · 0:40"));
    assert_eq!(harness.app.wake_at(), Some(harness.now + Duration::from_millis(900)));
    insta::assert_snapshot!("running", harness.keys("e5\n").pass(3_000).screen());
}

#[test]
fn a_player_whose_time_runs_out_loses_and_cannot_undo_that() {
    let mut harness = Harness::playing(TIMED);
    assert!(status(harness.keys("a1\n").pass(60_000)).contains("X wins: O ran out of time"));
    assert_eq!(harness.keys("u").stored().record().ending, Some(Ending::Time(Seat(1))));
    assert_eq!(harness.app.wake_at(), None);
    assert!(status(harness.keys("n")).contains("X to move · 1:00"));
}

#[test]
fn a_move_that_comes_too_late_is_not_played() {
    let mut harness = Harness::playing(TIMED);
    harness.keys("a1\ne5").now += Duration::from_secs(60);
    assert!(status(harness.keys("\n")).contains("O ran out of time"));
    assert_eq!(harness.stored_moves(), "a1");
}

#[test]
fn the_clocks_stop_when_a_game_is_left_or_the_app_ends() {
    let mut harness = Harness::playing(TIMED);
    harness.keys("a1\n").pass(20_000).keys("q").pass(500_000);
    assert!(status(harness.keys("2\n")).contains("O to move · 0:40"));
    harness.pass(10_000).send(Event::Quit);
    assert!(status(harness.another().keys("2\n")).contains("O to move · 0:30"));
}

#[test]
fn the_form_sets_a_clock_and_remembers_it() {
    let clock_row = |harness: &mut Harness| {
        harness.screen().lines().find(|line| line.contains("Clock")).map(str::to_owned)
    };
    let mut harness = Harness::new();
    assert_eq!(clock_row(harness.keys("14")), None, "Minesweeper has no opponent");
    assert!(clock_row(harness.keys("q1")).unwrap().contains("Off"));
    assert!(clock_row(harness.key(KeyCode::End).keys("ll")).unwrap().contains("3 min + 2 s"));
    assert!(harness.keys("0\n").screen().contains("such as 300+5"));
    assert!(status(harness.keys("90+5\ns")).contains("1:30"));
    assert!(clock_row(harness.another().keys("11")).unwrap().contains("90 s + 5 s"));
}

#[test]
fn a_flag_does_not_start_the_timer() {
    let mut harness = Harness::playing(MINEFIELD);
    assert!(status(harness.keys("f").pass(30_000)).contains("Mines left: 2 · 0:00"));
    assert!(status(harness.keys("b4\n").pass(7_000)).contains("0:07"));
}

#[test]
fn the_timer_goes_on_from_where_it_was_after_continue() {
    let mut harness = Harness::playing(MINEFIELD);
    harness.keys("b4\n").pass(42_000).keys("q").pass(500_000);
    assert!(status(harness.keys("2\n")).contains("0:42"));
    assert!(harness.keys("c3\n").screen().contains("42.50 s"));
}
