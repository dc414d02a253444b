//! Minesweeper against the clock.

use crate::harness::Harness;

/// Its first click shows 1 2 1 under the third row.
const GAME: &str = "game: mines:size=3x4,mines=3,start=safe\nperson:\nlayout: .*./*.*/.../...";

#[test]
fn a_game_is_raced_and_then_replayed_in_real_time_with_its_stall() {
    let mut harness = Harness::playing(GAME);
    let screen = harness.keys("V:a1\n").pass(5_000).screen();
    assert!(
        screen.contains("3BV 1 of 4")
            && screen.contains("Beginner")
            && screen.contains("██████······"),
        "{screen}"
    );
    harness.keys(":b3\n").pass(200).keys(":a4\n").pass(200).keys(":c4\n");
    assert!(harness.screen().contains("You won the race"), "{}", harness.screen());
    assert!(harness.keys("P").await_text("One stall").keys("n").screen().contains("1-2-1"));
    assert!(
        harness.keys(" +").pass(2_400).screen().contains("Move 1 of 4"),
        "{}",
        harness.screen()
    );
    assert!(harness.pass(150).screen().contains("Move 2 of 4"), "{}", harness.screen());
}
