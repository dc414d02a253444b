//! The analysis board in the app.

use ratatui::crossterm::event::KeyCode;

use crate::harness::Harness;

fn analysing_a_game_of_snort() -> Harness {
    let mut harness = Harness::playing(
        "game: snort:size=3\nperson:\nbot: level1\nmoves: a2 c2\nending: resignation 0",
    );
    harness.keys("A").key(KeyCode::Home);
    harness
}

fn study(harness: &Harness) -> String {
    let record = harness.history().load(2).unwrap().0.record().to_string();
    record
        .lines()
        .filter(|it| it.starts_with("study") || it.starts_with("moves"))
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn the_engine_shows_its_lines_and_plays_the_best() {
    let mut harness = analysing_a_game_of_snort();
    let screen = harness.await_text("3 wins").screen();
    assert!(screen.lines().any(|line| line.contains("wins") && line.contains("b2")), "{screen}");
    assert_eq!(study(harness.keys(" ")), "study:\nmoves: a2 (b2) c2");
    assert!(!harness.keys("e").screen().contains("Chances"));
}

#[test]
fn each_edit_is_saved_in_a_study_and_leaves_the_game_alone() {
    let mut harness = analysing_a_game_of_snort();
    harness.keys("e:b2\n:a1\n").key(KeyCode::Left).keys("cthe centre\nTMine\n");
    insta::assert_snapshot!("analysis", harness.screen());
    assert_eq!(study(harness.keys("p")), "study: Mine\nmoves: b2 {the centre} (a2 c2) a1");
    assert!(
        harness.key(KeyCode::Down).keys("d").screen().contains("Delete a2 and the move after it?")
    );
    assert_eq!(study(harness.keys("y")), "study: Mine\nmoves: b2 {the centre} a1");
    assert!(harness.keys(":z9\n").screen().contains("z9"));
    assert_eq!(harness.history().load(1).unwrap().0.record().moves, ["a2", "c2"]);
}
