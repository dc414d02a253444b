//! Hints, reviews, puzzles and languages in the app.

use ratatui::style::Modifier;

use crate::rig::Rig;

/// Each game with a person to move, and words of its first hint.
const GAMES: [(&str, &str); 5] = [
    ("game: snort:size=5\nperson:\nbot: level1\nmoves: a1 c3", "Look among"),
    ("game: lasca\nperson:\nbot: level1\nmoves: c3-d4 e5xc3", "Look at the"),
    ("game: gomoku\nbot: level1\nperson:\nmoves: h8 a1 i8 a2 j8", "With the lit"),
    ("game: mines:size=4x3,mines=2\nlayout: *..*/..../....\nmoves: a1", "A square near"),
    ("game: brisca:match=off\nperson:\nperson:\nallow-hints: true", "Trumps ("),
];

fn marked(rig: &mut Rig) -> usize {
    rig.buffer().content.iter().filter(|cell| cell.modifier.contains(Modifier::REVERSED)).count()
}

#[test]
fn each_game_gives_a_hint_in_two_steps_and_then_a_review() {
    for (record, nudge) in GAMES {
        let mut rig = Rig::playing(record);
        if record.contains("brisca") {
            rig.keys("\n").pass(1000).keys("\n").pass(1000).keys("\n");
        }
        assert!(!rig.keys("H").await_text(nudge).screen().contains("Play "), "{record}");
        assert!(marked(rig.keys("H").await_text("Play ")) > 0, "{record}");
        assert_eq!(rig.history().load(1).unwrap().0.record().hints, 1);

        rig.keys("Ryv").await_text(" blunder").await_text("Winning chances");
        assert!(marked(rig.keys("\n").await_text(" was")) > 0, "{record}");
    }
}

#[test]
fn a_mistake_is_explained_tried_again_and_played_out() {
    let mut rig = Rig::playing(
        "game: snort:size=3\nperson:\nbot: level1\nmoves: a2 c2\nending: resignation 0",
    );
    insta::assert_snapshot!("review", rig.keys("v").await_text("1 blunder").screen());
    insta::assert_snapshot!("review_board", rig.keys("\n").screen());
    rig.keys("r")
        .await_text("a2 was played")
        .keys(":b1\n")
        .await_text("not it")
        .keys("b2\n")
        .await_text("That is right");
    insta::assert_snapshot!("solved", rig.keys("c3\n").screen());
    assert_eq!(rig.keys("nt:b2\n").stored_moves(), "b2");
}

#[test]
fn an_answer_can_be_typed_in_a_column_whose_letter_is_a_key() {
    for (moves, answer) in
        [("h1 a1 h2 a3 h3 a5 h4 a7 c9", "h5\n"), ("n1 a1 n2 a3 n3 a5 n4 a7 c9", "n5\n")]
    {
        let mut rig = Rig::playing(&format!(
            "game: gomoku\nperson:\nbot: level1\nmoves: {moves} {answer}\
             times: 0 0 0 0 0 0 0 0 9 9\nending: resignation 0"
        ));
        rig.keys("v").await_text("c9 was a").keys("r").await_text("c9 was played");
        rig.keys(answer).await_text("That is right");
    }
}

#[test]
fn people_have_no_hint_against_each_other() {
    assert!(
        Rig::playing("game: snort")
            .keys("H")
            .screen()
            .contains("no help during a game between people")
    );
}

#[test]
fn the_overlays_follow_the_game() {
    let mut rig =
        Rig::playing("game: mines:size=6x3,mines=4\nlayout: *..*../.....*/...*..\nmoves: a1");
    insta::assert_snapshot!("odds", rig.keys("O").await_text("percent:").screen());
    let mut rig = Rig::playing("game: snort:size=5x2\nallow-hints: true");
    insta::assert_snapshot!("regions", rig.keys("O:c1\n:a2\n").await_text("A = ").screen());
}

#[test]
fn three_wins_suggest_the_next_level() {
    let mut rig = Rig::new();
    for _ in 0..3 {
        assert!(!rig.screen().contains("next level"));
        rig.play("game: snort:size=1\nperson:\nbot: level1").keys("\n");
    }
    assert!(rig.screen().contains("L next level") && rig.keys("L").screen().contains("Casual"));
}

#[test]
fn a_puzzle_comes_from_the_menu_and_a_language_is_kept() {
    let mut rig = Rig::new();
    rig.keys("511").await_text("to move: find").keys("HH").await_text("It wins");
    assert!(rig.keys("qqq74").screen().contains("Jogar"));
    assert_eq!(rig.history().language().unwrap().tag(), "pt");
}

#[test]
fn the_key_for_a_hint_can_begin_a_typed_square() {
    let mut rig = Rig::playing("game: gomoku\nperson:\nperson:");
    assert_eq!(rig.keys("H8\nO3\n").stored_moves(), "h8 o3");
}
