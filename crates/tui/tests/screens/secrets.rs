//! Two people at one keyboard never see each other's cards.

use ludoteca_core::Seat;
use ludoteca_table::Table;

use crate::harness::Harness;

const TWO_PEOPLE: &str = "game: brisca\nperson: Ana\nperson: Luis\nseed: 1\nallow-hints: true";
const SUITS: [(char, char); 4] = [('♣', 'b'), ('♥', 'c'), ('†', 'e'), ('◉', 'o')];

/// The face-up cards in the rows of the table that hold hands.
fn hand_on_screen(harness: &mut Harness) -> Vec<String> {
    let screen = harness.screen();
    let rows = screen.lines().enumerate().filter(|(y, _)| !(7..17).contains(y));
    let card = |word: &str| {
        SUITS.iter().find_map(|&(sign, suit)| Some(format!("{}{suit}", word.strip_suffix(sign)?)))
    };
    rows.flat_map(|(_, row)| row.split([' ', '│', '┃'])).filter_map(card).collect()
}

fn hand(table: &Table, seat: Seat) -> Vec<String> {
    serde_json::from_value(table.sight(Some(seat)).scene()["hand"].clone()).unwrap()
}

#[track_caller]
fn assert_curtain(harness: &mut Harness, name: &str) {
    let screen = harness.screen();
    assert!(screen.contains(&format!("{name}, it is your turn")), "{screen}");
    assert!(hand_on_screen(harness).is_empty(), "{screen}");
}

#[test]
fn a_rematch_begins_with_every_hand_hidden() {
    let mut harness = Harness::playing(TWO_PEOPLE);
    assert_eq!(hand_on_screen(harness.keys("\n")).len(), 3);
    for _ in 0..4 {
        assert!(harness.keys("Ny").screen().contains("Pass the keyboard"));
        assert!(hand_on_screen(&mut harness).is_empty());
        assert_eq!(hand_on_screen(harness.keys("\n")).len(), 3);
    }
}

#[test]
fn undo_and_redo_hide_the_hand_until_its_holder_asks() {
    let mut harness = Harness::playing(TWO_PEOPLE);
    let luis = hand_on_screen(harness.keys("\n"));
    assert_curtain(harness.keys("1"), "Ana");
    assert_eq!(hand_on_screen(harness.keys("\n")), hand(&harness.stored(), Seat(0)));
    assert_curtain(harness.keys("u"), "Luis");
    assert_eq!(hand_on_screen(harness.keys("\n")), luis);
    assert_curtain(harness.keys("r"), "Ana");
}

#[test]
fn a_resignation_between_two_people_cannot_be_taken_back() {
    let mut harness = Harness::playing(TWO_PEOPLE);
    assert!(harness.keys("\nRy").screen().contains("North resigned"));
    assert!(hand_on_screen(&mut harness).is_empty());
    assert!(harness.keys("u").screen().contains("its review shows everyone's cards"));
}

#[test]
fn no_hand_is_shown_while_a_bot_moves_between_two_people() {
    let mut harness =
        Harness::playing("game: brisca:players=3\nbot: random\nperson: Ana\nperson: Luis\nseed: 1");
    for _ in 0..8 {
        while !harness.screen().contains("Pass the keyboard") {
            assert!(hand_on_screen(&mut harness).is_empty(), "{}", harness.screen());
            // With no time to wake at, the app waits for the bot's search.
            if harness.app.wake_at().is_none() {
                harness.await_bot();
            }
            harness.pass(200);
        }
        assert!(hand_on_screen(&mut harness).is_empty());

        let shown = hand_on_screen(harness.keys("\n"));
        let game = harness.keys("1").stored();
        let (ply, seat) = (game.movers().len() - 1, *game.movers().last().unwrap());
        assert_eq!(shown, hand(&game.at(ply), seat));
        // One who wins a trick with its last card also leads the next, and keeps the keyboard.
        if game.turn().seat() == Some(seat) {
            harness.keys("1");
        }
    }
    assert!(harness.stored().movers().windows(3).any(|seats| seats == [Seat(2), Seat(0), Seat(1)]));
}

#[test]
fn no_hint_is_given_or_left_on_the_screen_while_the_curtain_is_down() {
    let mut harness = Harness::playing(TWO_PEOPLE);
    let curtain = harness.screen();
    assert_eq!(harness.keys("HH").pass(1000).screen(), curtain);
    harness.keys("\nHH").await_text("Play ");
    assert_curtain(harness.keys("1HH").pass(1000), "Ana");
    assert!(!harness.screen().contains("Play "));
    assert_eq!(harness.stored().record().hints, 1);
}

#[test]
fn a_double_press_of_enter_neither_plays_a_card_nor_shows_the_next_hand() {
    let mut harness = Harness::playing(TWO_PEOPLE);
    assert_eq!(hand_on_screen(harness.keys("\n\n")).len(), 3);
    assert_curtain(harness.pass(1000).keys("\n\n"), "Ana");
    assert_eq!(hand_on_screen(harness.pass(1000).keys("\n")), hand(&harness.stored(), Seat(0)));
}
