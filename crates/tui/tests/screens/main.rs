//! Every screen as a snapshot, and the app under random keys, clicks and window sizes.

mod coach;
mod rig;

use ludoteca_core::Seed;
use ludoteca_store::{Filter, Snapshot};
use ludoteca_table::read_records;
use ludoteca_tui::{Event, Theme};
use ratatui::crossterm::event::{KeyCode, MouseButton};
use ratatui::style::Color;

use crate::rig::Rig;

macro_rules! snapshot {
    ($name:literal, $rig:expr) => {
        insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!($name, $rig.screen()) })
    };
}

const MINEFIELD: &str = "game: mines:size=5,mines=3\nlayout: *...*/...../...../...../....*";
const TWO_JUMPS: &str =
    "game: lasca\nposition: b,-,-,BwwwWww/-,-,-/-,-,-,-/-,bb,Bw/-,Wb,-,-/-,-,-/w,-,-,- w";

#[test]
fn the_menus_and_the_pages_of_text() {
    let mut rig = Rig::new();
    snapshot!("menu", rig);
    snapshot!("games", rig.keys("\n"));
    snapshot!("setup", rig.keys("5jj\nAna\njljjjjl"));
    snapshot!("rules", rig.keys("qq42"));
    assert!(rig.keys("qq6").screen().contains("http://127.0.0.1:5836/#owner=key"));
    snapshot!("about", rig.keys("q8"));
    assert!(rig.keys("q9").app.is_done());
}

#[test]
fn the_form_refuses_what_does_not_fit_and_remembers_what_was_started() {
    let mut rig = Rig::new();
    assert!(rig.keys("14jjjj4\ns").screen().contains("takes from 0 to 7 mines, not 10"));
    assert!(rig.keys("j3\ns").screen().contains("Mines left: 3"));
    let mut again = Rig::with(Theme::default(), rig.folder);
    assert!(again.keys("14").screen().contains("4x4"));
}

#[test]
fn snort_shows_territory_and_says_why_a_move_is_refused() {
    let mut rig = Rig::playing("game: snort:cats-and-dogs");
    snapshot!("cats_and_dogs", rig);
    snapshot!("snort", rig.keys("\nb2\nh7\nh6\n"));
    snapshot!("keys", rig.keys("?"));
    snapshot!("resign", rig.keys("\x1bR"));
    assert!(rig.keys("y").screen().contains("X wins: O resigned"));
    assert!(rig.keys("uu").screen().contains("X to move") && rig.stored_moves() == "e5 b2");
    assert_eq!(rig.keys("r").stored_moves(), "e5 b2 h7");
}

#[test]
fn a_lasca_capture_is_pointed_out_and_shown_jump_by_jump() {
    let mut rig = Rig::playing(TWO_JUMPS);
    snapshot!("lasca_forced", rig.keys("\n"));
    snapshot!("lasca_midway", rig.click_square('e', 5, MouseButton::Left));
    snapshot!("lasca_after", rig.pass(1000));
    assert_eq!(rig.stored_moves(), "c3xe5xg3");
    assert_eq!(rig.keys("\t\t\n").stored_moves(), "c3xe5xg3 d4-c3");
}

#[test]
fn minesweeper_opens_flags_and_chords_by_mouse_against_a_timer() {
    let mut rig = Rig::playing(MINEFIELD);
    rig.click_square('c', 3, MouseButton::Left).click_square('e', 1, MouseButton::Left);
    snapshot!("mines_lost", rig);
    let mut rig = Rig::playing(MINEFIELD);
    rig.click_square('b', 4, MouseButton::Left)
        .click_square('a', 5, MouseButton::Right)
        .pass(61_000);
    snapshot!("mines", rig.click_square('a', 5, MouseButton::Left));
    snapshot!("mines_won", rig.click_square('b', 4, MouseButton::Left));
    assert_eq!(rig.stored_moves(), "b4 flag:a5 chord:b4");
    snapshot!("best_times", rig.keys("nq3\t\t"));
}

#[test]
fn a_typed_square_is_the_one_played_whatever_its_letter_does_alone() {
    let mut rig = Rig::playing("game: gomoku:size=21");
    assert_eq!(rig.keys("C3\nr5\nj1\nu2\n ").stored_moves(), "c3 r5 j1 u2");
    let mut rig = Rig::playing("game: mines:size=6x1,mines=2\nlayout: .*..*.");
    assert_eq!(rig.keys("a1\nf1\n").stored_moves(), "a1 flag:d1 flag:d1 f1");
}

#[test]
fn a_win_that_was_put_away_and_continued_is_no_clean_best_time() {
    let mut rig = Rig::playing(MINEFIELD);
    assert!(rig.keys("b4\nq2\nc3\n").screen().contains("(assisted)"));
}

#[test]
fn a_large_board_scrolls_with_the_cursor() {
    let mut rig = Rig::playing("game: mines:size=100,mines=2000\nseed: 1");
    snapshot!("mines_scrolled", rig.keys("\n").key(KeyCode::End).key(KeyCode::Up));
}

#[test]
fn two_people_at_brisca_pass_the_keyboard_and_see_only_their_own_cards() {
    let mut rig = Rig::playing("game: brisca\nperson: Ana\nperson: Luis\nseed: 1");
    snapshot!("brisca_pass", rig);
    assert_eq!(rig.keys("1").history().count(&Filter::default()), Ok(0));
    snapshot!("brisca_trick", rig.keys("\n\n1\n2"));
    snapshot!("brisca", rig.pass(1000).keys("\n"));
}

#[test]
fn gomoku_lights_a_row_across_the_edge_and_offers_a_rematch_with_the_seats_turned() {
    let mut rig = Rig::playing(
        "game: gomoku:wrap=true\nperson: Ana\nperson: Luis\nmoves: n14 a9 o15 c9 a1 e9 b2 g9",
    );
    snapshot!("gomoku", rig.click_square('c', 3, MouseButton::Left));
    rig.size = (110, 36);
    snapshot!("gomoku_large", rig.keys("n\n"));
}

#[test]
fn the_spectrum_starts_and_takes_the_joystick() {
    let mut rig = Rig::new();
    snapshot!("spectrum", rig.keys("17\n").await_bot().keys("1145").await_bot());
    assert!(rig.stored_moves().starts_with("p12 n13 "));
}

#[test]
fn a_thinking_bot_leaves_the_keys_free_and_can_be_hurried_or_called_off() {
    let mut rig = Rig::playing("game: gomoku\nperson:\nbot: mcts:ms=3600000");
    assert!(rig.keys("\nk").screen().contains("White is thinking"));
    assert!(rig.keys("\n").screen().contains("not your turn"));
    assert_eq!(rig.keys("u").await_bot().stored_moves(), "");
    assert_eq!(rig.keys("\n ").await_bot().stored_moves().split(' ').count(), 2);
    assert_eq!(rig.app.alarm(), None);
}

#[test]
fn two_bots_can_be_watched_and_paused_and_are_not_stored() {
    let mut rig = Rig::playing("game: snort:size=4\nbot: random\nbot: random");
    snapshot!("watching", rig.await_bot().await_bot().keys("p"));
    assert_eq!(rig.history().count(&Filter::default()), Ok(0));
}

fn import(rig: &Rig, records: &str) {
    let games: Vec<_> = read_records(records).map(|game| Snapshot::new(&game.unwrap())).collect();
    rig.history().import(None, &games).unwrap();
}

#[test]
fn a_game_is_deleted_only_after_a_yes() {
    let mut rig = Rig::new();
    import(&rig, "game: snort\nmoves: a1\ngame: lasca\nmoves: c3-d4");
    assert!(rig.keys("3jd").screen().contains("Delete game 1 for good?"));
    assert!(rig.keys("\n").screen().contains("Snort"));
    let screen = rig.keys("dy").screen();
    assert!(!screen.contains("Snort") && screen.contains("Lasca"), "{screen}");
    assert!(rig.keys("dy").screen().contains("There is nothing here yet."));
    assert_eq!(rig.history().count(&Filter::default()), Ok(0));
}

#[test]
fn the_history_lists_replays_and_continues() {
    let mut rig = Rig::new();
    let games = "game: snort:size=3\nperson: Ana\nbot: mcts\nmoves: a1 c3\nending: resignation 1\n\
        game: lasca\nperson: Ana\nperson: Luis\nmoves: c3-d4 e5xc3 b2xd4\n\
        game: gomoku\nperson: Ana\nbot: json:rm -rf\nmoves: h8";
    import(&rig, games);
    snapshot!("history", rig.keys("3"));
    snapshot!("results", rig.keys("\t"));
    snapshot!("replay", rig.keys("hjj\nhh"));
    snapshot!("continue", rig.keys("qq2"));
    snapshot!("foreign_bot", rig.keys("\n"));
    let at = rig.keys("\n").find("Lasca");
    assert!(rig.click(at, MouseButton::Left).keys("1").screen().contains("2. b2xd4 a5-b4"));
    assert_eq!(rig.history().load(2).unwrap().0.record().moves.len(), 4);
}

#[test]
fn a_damaged_history_is_named_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("history.sqlite"), "not a database, but somebody's notes")
        .unwrap();
    let mut rig = Rig::with(Theme::default(), folder);
    assert!(rig.keys("11jjjhhs\n").screen().contains("history.sqlite"));
    let screen = rig.keys("\na1\n").screen();
    assert!(screen.contains("Not saved!") && screen.contains("1. d4 a1"), "{screen}");
}

#[test]
fn a_small_window_says_what_it_needs() {
    let mut rig = Rig::playing("game: brisca\nperson:\nperson:\nseed: 3");
    rig.keys("\n").size = (50, 20);
    assert!(rig.pass(1000).keys("1").screen().contains("at least 53x24"));
    rig.size = (30, 8);
    snapshot!("too_small", rig);
    assert!(rig.keys("1\n").history().count(&Filter::default()) == Ok(0));
}

#[test]
fn random_input_at_any_size_never_panics_and_the_plain_theme_stays_plain() {
    use KeyCode::*;
    let keys = [
        Enter, Enter, Enter, Enter, Left, Right, Up, Down, Down, Tab, BackTab, PageUp, PageDown,
        Home, End, Backspace,
    ];
    let letters: Vec<char> = "1234567 fcurnNRyps?:hjkld".chars().collect();
    for seed in 0..28 {
        let mut rig =
            Rig::with(Theme { monochrome: true, ascii: true }, tempfile::tempdir().unwrap());
        let mut rng = Seed(seed).rng();
        rig.keys(&format!("1{}{}", seed % 7 + 1, ["s", "jjjls", "", "jjjls"][seed as usize / 7]));
        for _ in 0..500 {
            match rng.below(40) {
                0 => rig.size = (1 + rng.below(150) as u16, 1 + rng.below(50) as u16),
                1 => rig.size = (38 + rng.below(20) as u16, 13 + rng.below(5) as u16),
                2 => rig.size = (80, 24),
                3 if rng.below(3) == 0 => _ = rig.key(Esc),
                3..12 => {
                    let at =
                        (rng.below(rig.size.0.into()) as u16, rng.below(rig.size.1.into()) as u16);
                    rig.click(
                        at,
                        rng.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]),
                    );
                }
                12..26 => _ = rig.key(rng.pick(&keys)),
                _ => _ = rig.key(Char(rng.pick(&letters))),
            }
            let buffer = rig.buffer();
            assert!(buffer.content.iter().all(|cell| cell.symbol().is_ascii()
                && (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        }
    }
}

#[test]
fn every_symbol_that_the_app_draws_has_an_ascii_stand_in() {
    let mut rig = Rig::new();
    for key in
        "11jjjls\n?\x1bq13jjjls3 1 q14s\nhhhfq15jjjls\n1\n1 \nq16jjjls\nl\nq3\t\tq4\n".chars()
    {
        let screen = rig.keys(&key.to_string()).screen();
        assert!(
            screen
                .chars()
                .all(|it| it.is_ascii() || ludoteca_tui::stand_in(&it.to_string()) != '?'),
            "{screen}"
        );
    }
}

#[test]
fn the_laying_of_a_board_can_be_called_off() {
    let mut rig = Rig::playing("game: mines:size=2,mines=1,start=safe,guess=never");
    assert!(rig.key(KeyCode::Enter).screen().contains("Laying the mines"));
    let screen = rig.key(KeyCode::Esc).screen();
    assert!(!screen.contains("Laying") && screen.contains("new board"), "{screen}");
}

#[test]
fn the_card_table_seats_three_and_four_and_holds_large_hands() {
    for (name, record) in [
        ("sueca", "game: sueca\nseed: 3"),
        ("bisca_of_nine", "game: bisca:hand=9"),
        ("briscola_of_three", "game: briscola:players=3"),
    ] {
        let mut table = read_records(record).next().unwrap().unwrap();
        for _ in 0..2 * table.seats() - 1 {
            table.play(&table.sight(table.turn().seat()).legal()[0]).unwrap();
        }
        insta::assert_snapshot!(
            name,
            Rig::playing(&table.record().to_string()).keys("\n").screen()
        );
    }
}
