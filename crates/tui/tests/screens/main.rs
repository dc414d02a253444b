//! Every screen as a snapshot, and the app under random keys, clicks and window sizes.

mod analysis;
mod clocks;
mod coach;
mod harness;
mod ownership;
mod secrets;
mod speed;

use ludoteca_core::Seed;
use ludoteca_store::{Filter, Snapshot};
use ludoteca_table::read_records;
use ludoteca_tui::Theme;
use ratatui::crossterm::event::{KeyCode, MouseButton};
use ratatui::style::Color;

use crate::harness::Harness;

macro_rules! snapshot {
    ($name:literal, $harness:expr) => {
        insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!($name, $harness.screen()) })
    };
}

const MINEFIELD: &str = "game: mines:size=5,mines=3\nlayout: *...*/...../...../...../....*";
const TWO_JUMPS: &str =
    "game: lasca\nposition: b,-,-,BwwwWww/-,-,-/-,-,-,-/-,bb,Bw/-,Wb,-,-/-,-,-/w,-,-,- w";

#[test]
fn the_menus_and_the_pages_of_text() {
    let mut harness = Harness::new();
    snapshot!("menu", harness);
    snapshot!("games", harness.keys("\n"));
    snapshot!("setup", harness.keys("5jj\nAna\njljjjjl"));
    snapshot!("rules", harness.keys("qq42"));
    assert!(harness.keys("qq7").screen().contains("http://127.0.0.1:5836/#owner=key"));
    snapshot!("about", harness.keys("q9"));
    assert!(harness.keys("q0").app.is_done());
}

#[test]
fn the_form_refuses_what_does_not_fit_and_remembers_what_was_started() {
    let mut harness = Harness::new();
    assert!(harness.keys("14jjjj4\ns").screen().contains("takes from 0 to 7 mines, not 10"));
    assert!(harness.keys("j3\ns").screen().contains("Mines left: 3"));
    let mut again = harness.another();
    assert!(again.keys("14").screen().contains("4x4"));
}

#[test]
fn snort_shows_territory_and_says_why_a_move_is_refused() {
    let mut harness = Harness::playing("game: snort:cats-and-dogs");
    snapshot!("cats_and_dogs", harness);
    snapshot!("snort", harness.keys("\nb2\nh7\nh6\n"));
    snapshot!("keys", harness.keys("?"));
    snapshot!("resign", harness.keys("\x1bR"));
    assert!(harness.keys("y").screen().contains("Cats win: Dogs resigned"));
    assert!(
        harness.keys("uu").screen().contains("Cats to move") && harness.stored_moves() == "e5 b2"
    );
    assert_eq!(harness.keys("r").stored_moves(), "e5 b2 h7");
}

#[test]
fn a_lasca_capture_is_pointed_out_and_shown_jump_by_jump() {
    let mut harness = Harness::playing(TWO_JUMPS);
    snapshot!("lasca_forced", harness.keys("\n"));
    snapshot!("lasca_midway", harness.click_square('e', 5, MouseButton::Left));
    snapshot!("lasca_after", harness.pass(1000));
    assert_eq!(harness.stored_moves(), "c3xe5xg3");
    assert_eq!(harness.keys("\t\t\n").stored_moves(), "c3xe5xg3 d4-c3");
}

#[test]
fn minesweeper_opens_flags_and_chords_by_mouse_against_a_timer() {
    let mut harness = Harness::playing(MINEFIELD);
    harness.click_square('c', 3, MouseButton::Left).click_square('e', 1, MouseButton::Left);
    snapshot!("mines_lost", harness);
    let mut harness = Harness::playing(MINEFIELD);
    harness
        .click_square('b', 4, MouseButton::Left)
        .click_square('a', 5, MouseButton::Right)
        .pass(61_000);
    snapshot!("mines", harness.click_square('a', 5, MouseButton::Left));
    snapshot!("mines_won", harness.click_square('b', 4, MouseButton::Left));
    assert_eq!(harness.stored_moves(), "b4 flag:a5 chord:b4");
    snapshot!("best_times", harness.keys("nq3\t\t\t"));
}

#[test]
fn a_typed_square_is_the_one_played_whatever_its_letter_does_alone() {
    let mut harness = Harness::playing("game: gomoku:size=21");
    assert_eq!(harness.keys("C3\nr5\nj1\nu2\n ").stored_moves(), "c3 r5 j1 u2");
    let mut harness = Harness::playing("game: mines:size=6x1,mines=2\nlayout: .*..*.");
    assert_eq!(harness.keys("a1\nf1\n").stored_moves(), "a1 flag:d1 flag:d1 f1");
}

#[test]
fn a_win_that_was_put_away_and_continued_is_no_clean_best_time() {
    let mut harness = Harness::playing(MINEFIELD);
    assert!(harness.keys("b4\nq2\nc3\n").screen().contains("(assisted)"));
}

#[test]
fn a_large_board_scrolls_with_the_cursor() {
    let mut harness = Harness::playing("game: mines:size=100,mines=2000\nseed: 1");
    snapshot!("mines_scrolled", harness.keys("\n").key(KeyCode::End).key(KeyCode::Up));
}

#[test]
fn two_people_at_brisca_pass_the_keyboard_and_see_only_their_own_cards() {
    let mut harness = Harness::playing("game: brisca\nperson: Ana\nperson: Luis\nseed: 1");
    snapshot!("brisca_pass", harness);
    assert_eq!(harness.keys("1").history().count(&Filter::default()), Ok(0));
    snapshot!("brisca_trick", harness.keys("\n\n1\n2"));
    snapshot!("brisca", harness.pass(1000).keys("\n"));
}

#[test]
fn gomoku_lights_a_row_across_the_edge_and_offers_a_rematch_with_the_seats_turned() {
    let mut harness = Harness::playing(
        "game: gomoku:wrap=true\nperson: Ana\nperson: Luis\nmoves: n14 a9 o15 c9 a1 e9 b2 g9",
    );
    snapshot!("gomoku", harness.click_square('c', 3, MouseButton::Left));
    harness.size = (110, 36);
    snapshot!("gomoku_large", harness.keys("n\n"));
}

#[test]
fn the_spectrum_starts_and_takes_the_joystick() {
    let mut harness = Harness::new();
    snapshot!("spectrum", harness.keys("10\n").await_bot().keys("1145").await_bot());
    assert!(harness.stored_moves().starts_with("p12 n13 "));
}

#[test]
fn a_thinking_bot_leaves_the_keys_free_and_can_be_hurried_or_called_off() {
    let mut harness = Harness::playing("game: gomoku\nperson:\nbot: mcts:ms=3600000");
    assert!(harness.keys("\nk").screen().contains("White is thinking"));
    assert!(harness.keys("\n").screen().contains("not your turn"));
    assert_eq!(harness.keys("u").await_bot().stored_moves(), "");
    assert_eq!(harness.keys("\n ").await_bot().stored_moves().split(' ').count(), 2);
    assert_eq!(harness.app.wake_at(), None);
}

#[test]
fn a_game_in_which_only_the_bot_has_moved_is_not_kept() {
    let mut harness = Harness::playing("game: gomoku\nbot: level1\nperson:");
    harness.await_text("White to move").keys("q");
    assert_eq!(harness.history().list(&Default::default(), 0, 1).unwrap(), []);
}

#[test]
fn two_bots_can_be_watched_and_paused_and_are_not_stored() {
    let mut harness = Harness::playing("game: snort:size=4\nbot: random\nbot: random");
    snapshot!("watching", harness.await_bot().await_bot().keys("p"));
    assert_eq!(harness.history().count(&Filter::default()), Ok(0));
}

fn import(harness: &Harness, records: &str) {
    let games: Vec<_> = read_records(records).map(|game| Snapshot::new(&game.unwrap())).collect();
    harness.history().import(None, &games).unwrap();
}

#[test]
fn a_game_is_deleted_only_after_a_yes() {
    let mut harness = Harness::new();
    import(&harness, "game: snort\nmoves: a1\ngame: lasca\nmoves: c3-d4");
    assert!(harness.keys("3jd").screen().contains("Delete game 1 for good?"));
    assert!(harness.keys("\n").screen().contains("Snort"));
    let screen = harness.keys("dy").screen();
    assert!(!screen.contains("Snort") && screen.contains("Lasca"), "{screen}");
    assert!(harness.keys("dy").screen().contains("There is nothing here yet."));
    assert_eq!(harness.history().count(&Filter::default()), Ok(0));
}

#[test]
fn the_history_lists_replays_and_continues() {
    let mut harness = Harness::new();
    let games = "game: snort:size=3\nperson: Ana\nbot: mcts\nmoves: a1 c3\nending: resignation 1\n\
        game: lasca\nperson: Ana\nperson: Luis\nmoves: c3-d4 e5xc3 b2xd4\n\
        game: gomoku\nperson: Ana\nbot: json:rm -rf\nmoves: h8";
    import(&harness, games);
    snapshot!("history", harness.keys("3"));
    assert!(harness.keys("\t").screen().contains("No study yet"));
    snapshot!("results", harness.keys("\t"));
    snapshot!("replay", harness.keys("hhjj\nhh"));
    snapshot!("continue", harness.keys("qq2"));
    snapshot!("foreign_bot", harness.keys("\n"));
    let at = harness.keys("\n").find("Lasca");
    assert!(harness.click(at, MouseButton::Left).keys("1").screen().contains("2. b2xd4 a5-b4"));
    assert_eq!(harness.history().load(2).unwrap().0.record().moves.len(), 4);
}

#[test]
fn a_damaged_history_is_named_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("history.sqlite"), "not a database, but somebody's notes")
        .unwrap();
    let mut harness = Harness::with(Theme::default(), folder);
    assert!(harness.keys("11jjjhhs\n").screen().contains("history.sqlite"));
    let screen = harness.keys("\na1\n").screen();
    assert!(screen.contains("Not saved!") && screen.contains("1. d4 a1"), "{screen}");
}

#[test]
fn a_small_window_says_what_it_needs() {
    let mut harness = Harness::playing("game: brisca\nperson:\nperson:\nseed: 3");
    harness.keys("\n").size = (50, 20);
    assert!(harness.pass(1000).keys("1").screen().contains("at least 53x24"));
    harness.size = (30, 8);
    snapshot!("too_small", harness);
    assert!(harness.keys("1\n").history().count(&Filter::default()) == Ok(0));
}

#[test]
fn the_smallest_window_has_the_whole_menu_and_a_readable_history() {
    let mut harness = Harness::new();
    harness.size = (40, 14);
    snapshot!("smallest_menu", harness);
    import(
        &harness,
        "game: snort:size=3\nperson: Ana\nbot: mcts\nmoves: a1 c3\nending: resignation 1\n\
        game: lasca\nstudy: Lasker's opening\nmoves: c3-d4 e5xc3",
    );
    snapshot!("smallest_history", harness.keys("3"));
    snapshot!("smallest_studies", harness.keys("\t"));
    snapshot!("smallest_results", harness.keys("\t"));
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
        let mut harness =
            Harness::with(Theme { monochrome: true, ascii: true }, tempfile::tempdir().unwrap());
        let mut rng = Seed(seed).rng();
        harness.keys(&format!(
            "1{}{}",
            seed % 7 + 1,
            ["s", "jjjls", "", "jjjls"][seed as usize / 7]
        ));
        for _ in 0..500 {
            match rng.below(40) {
                0 => harness.size = (1 + rng.below(150) as u16, 1 + rng.below(50) as u16),
                1 => harness.size = (38 + rng.below(20) as u16, 13 + rng.below(5) as u16),
                2 => harness.size = (80, 24),
                3 if rng.below(3) == 0 => _ = harness.key(Esc),
                3..12 => {
                    let at = (
                        rng.below(harness.size.0.into()) as u16,
                        rng.below(harness.size.1.into()) as u16,
                    );
                    harness.click(
                        at,
                        rng.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]),
                    );
                }
                12..26 => _ = harness.key(rng.pick(&keys)),
                _ => _ = harness.key(Char(rng.pick(&letters))),
            }
            let buffer = harness.buffer();
            assert!(buffer.content.iter().all(|cell| cell.symbol().is_ascii()
                && (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        }
    }
}

#[test]
fn every_symbol_that_the_app_draws_has_an_ascii_fallback() {
    let mut harness = Harness::new();
    for key in
        "11jjjls\n?\x1bq13jjjls3 1 q14s\nhhhfq15jjjls\n1\n1 \nq16jjjls\nl\nq3\t\tq4\n".chars()
    {
        let screen = harness.keys(&key.to_string()).screen();
        assert!(
            screen
                .chars()
                .all(|it| it.is_ascii() || ludoteca_tui::ascii_fallback(&it.to_string()) != '?'),
            "{screen}"
        );
    }
}

#[test]
fn the_laying_of_a_board_can_be_called_off() {
    let mut harness = Harness::playing("game: mines:size=2,mines=1,start=safe,guess=never");
    assert!(harness.key(KeyCode::Enter).screen().contains("Laying the mines"));
    let screen = harness.key(KeyCode::Esc).screen();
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
            Harness::playing(&table.record().to_string()).keys("\n").screen()
        );
    }
}
