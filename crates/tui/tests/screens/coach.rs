//! Hints, reviews, puzzles and languages in the app.

use ludoteca_table::Occupant;
use ratatui::style::Modifier;

use crate::harness::Harness;

/// Each game with a person to move, and words of its first hint.
const GAMES: [(&str, &str); 5] = [
    ("game: snort:size=5\nperson:\nbot: level1\nmoves: a1 c3", "Look among"),
    ("game: lasca\nperson:\nbot: level1\nmoves: c3-d4 e5xc3", "Look at the"),
    ("game: gomoku\nbot: level1\nperson:\nmoves: h8 a1 i8 a2 j8", "With the lit"),
    ("game: mines:size=4x3,mines=2\nlayout: *..*/..../....\nmoves: a1", "A square near"),
    ("game: brisca:match=off\nperson:\nperson:\nallow-hints: true", "Trumps ("),
];

fn marked(harness: &mut Harness) -> usize {
    harness
        .buffer()
        .content
        .iter()
        .filter(|cell| cell.modifier.contains(Modifier::REVERSED))
        .count()
}

#[test]
fn each_game_gives_a_hint_in_two_steps_and_then_a_review() {
    for (record, nudge) in GAMES {
        let mut harness = Harness::playing(record);
        if record.contains("brisca") {
            harness.keys("\n").pass(1000).keys("\n").pass(1000).keys("\n");
        }
        assert!(!harness.keys("H").await_text(nudge).screen().contains("Play "), "{record}");
        assert!(marked(harness.keys("H").await_text("Play ")) > 0, "{record}");
        assert_eq!(harness.history().load(1).unwrap().0.record().hints, 1);

        harness.keys("Ryv").await_text(" blunder").await_text("Winning chances");
        assert!(marked(harness.keys("\n").await_text(" was")) > 0, "{record}");
    }
}

#[test]
fn a_mistake_is_explained_tried_again_and_played_out() {
    let mut harness = Harness::playing(
        "game: snort:size=3\nperson:\nbot: level1\nmoves: a2 c2\nending: resignation 0",
    );
    insta::assert_snapshot!("review", harness.keys("v").await_text("1 blunder").screen());
    insta::assert_snapshot!("review_board", harness.keys("\n").screen());
    harness
        .keys("r")
        .await_text("a2 was played")
        .keys(":b1\n")
        .await_text("not it")
        .keys("b2\n")
        .await_text("That is right");
    insta::assert_snapshot!("solved", harness.keys("c3").screen());
    assert_eq!(harness.keys("nt:b2\n").stored_moves(), "b2");
}

#[test]
fn an_answer_can_be_typed_in_a_column_whose_letter_is_a_key() {
    for (moves, answer) in
        [("h1 a1 h2 a3 h3 a5 h4 a7 c9", "h5\n"), ("n1 a1 n2 a3 n3 a5 n4 a7 c9", "n5\n")]
    {
        let mut harness = Harness::playing(&format!(
            "game: gomoku\nperson:\nbot: level1\nmoves: {moves} {answer}\
             times: 0 0 0 0 0 0 0 0 9 9\nending: resignation 0"
        ));
        harness.keys("v").await_text("c9 was a").keys("r").await_text("c9 was played");
        harness.keys(answer).await_text("That is right");
    }
}

#[test]
fn people_have_no_hint_against_each_other() {
    assert!(
        Harness::playing("game: snort")
            .keys("H")
            .screen()
            .contains("no help during a game between people")
    );
}

#[test]
fn the_overlays_follow_the_game() {
    let mut harness =
        Harness::playing("game: mines:size=6x3,mines=4\nlayout: *..*../.....*/...*..\nmoves: a1");
    insta::assert_snapshot!("odds", harness.keys("O").await_text("percent:").screen());
    let mut harness = Harness::playing("game: snort:size=5x2\nallow-hints: true");
    insta::assert_snapshot!("regions", harness.keys("O:c1\n:a2\n").await_text("A = ").screen());
}

#[test]
fn three_wins_suggest_the_next_level() {
    let mut harness = Harness::new();
    for _ in 0..3 {
        assert!(!harness.screen().contains("next level"));
        harness.play("game: snort:size=1\nperson:\nbot: level1").keys("\n");
    }
    assert!(
        harness.screen().contains("L next level") && harness.keys("L").screen().contains("Casual")
    );
}

#[test]
fn a_puzzle_comes_from_the_menu_and_a_language_is_kept() {
    let mut harness = Harness::new();
    harness.keys("511").await_text("to move: find").keys("HH").await_text("It wins");
    assert!(harness.keys("qqq84").screen().contains("Jogar"));
    assert_eq!(harness.history().language().unwrap().tag(), "pt");
}

#[test]
fn a_square_typed_in_capitals_gives_no_command() {
    let mut harness = Harness::playing("game: gomoku:size=20\nperson:\nperson:\nallow-hints: true");
    assert_eq!(harness.keys("H8\nO3\nN4\nR12\n").pass(1000).stored_moves(), "h8 o3 n4 r12");
    assert_eq!(harness.stored().record().hints, 0);
    assert_eq!(harness.keys("H").pass(1000).stored().record().hints, 1);
}

#[test]
fn play_from_here_is_practice_under_the_players_own_name() {
    let mut harness = Harness::new();
    harness.history().remember("name", "Ana");
    harness.play(
        "game: snort:size=3\nperson: Lasker\nbot: level1\nmoves: a2 c2\nending: resignation 0",
    );
    let game = harness.keys("v").await_text("1 blunder").keys("t:b2\n").stored();
    assert_eq!(game.players()[0], Occupant::Person("Ana".into()));
    assert!(game.record().is_practice && game.record().moves == ["b2"]);
}

#[test]
fn a_puzzle_played_out_is_practice_under_the_players_own_name() {
    let mut harness = Harness::new();
    harness.history().remember("name", "Ana");
    let game = harness.keys("511").await_text("to move: find").keys("tRy").stored();
    assert!(game.players().contains(&Occupant::Person("Ana".into())) && game.record().is_practice);
}

#[test]
fn a_lesson_is_taken_to_its_game_and_each_name_has_its_own_progress() {
    let mut harness = Harness::new();
    harness.keys("48Ana\n21").await_text("You are the cats").keys("\n");
    for (place, answer) in (1..).zip(["b2", "c3", "c1", "c2", "b3"]) {
        harness.await_text(&format!("{place}/5")).keys(if place == 2 { "H" } else { "" });
        harness.keys(&format!(":{answer}\n")).await_text("That is right").keys("n");
    }
    assert!(harness.await_text("a game against").keys("\n").screen().contains("Cats and Dogs"));
    assert!(harness.keys("q42").screen().contains("*+***"));
    assert!(
        harness.keys("q").screen().contains(" 5/45")
            && !harness.keys("8x\n").screen().contains(" 5/45")
    );
}

#[test]
fn a_reviewed_mistake_is_noted_to_come_back() {
    let mut harness =
        Harness::playing("game: snort:size=3\nperson: Ana\nbot: level1\nmoves: a2 c2");
    harness.keys("Ryv").await_text("1 blunder").keys("e").await_text("Equal regions");
    let attempts = harness.history().attempts(None).unwrap();
    assert!(
        attempts.len() == 1
            && attempts[0].exercise.starts_with("mistake/")
            && attempts[0].learner == "Ana"
    );
}
