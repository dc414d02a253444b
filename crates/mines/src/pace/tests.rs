use ludoteca_core::{Budget, Listed, Seed, Settings, Square, WastedClick};

use super::*;
use crate::{Move, explain};

/// The review of `moves` on a layout. A move takes 200 ms, or if it ends in `!`, 4 s.
fn review(layout: &str, moves: &str) -> PaceReview {
    let (width, height) = (layout.find('/').unwrap(), layout.split('/').count());
    let mut settings = Settings::new(Mines::DECLARATION);
    let mines = layout.matches('*').count().to_string();
    for (key, value) in
        [("size", &*format!("{width}x{height}")), ("mines", &mines), ("start", "any")]
    {
        settings.set(key, value).unwrap();
    }
    let game = Mines::configure(&settings).unwrap();
    let mut state = game.start(Seed(0));
    game.lay(&mut state, layout).unwrap();
    let words: Vec<&str> = moves.split(' ').collect();
    let stalls: Vec<usize> = (0..words.len()).filter(|&it| words[it].ends_with('!')).collect();
    let time = |ply| if stalls.contains(&ply) { 4_000 } else { 200 * u32::from(ply > 0) };
    let timed = TimedGame {
        moves: &words.iter().map(|it| it.replace('!', "")).collect::<Vec<_>>(),
        times: &(0..words.len()).map(time).collect::<Vec<_>>(),
        stalls: &stalls,
        wasted_clicks: 1,
        wasted_at: &[WastedClick::new(1, 50, "chord:a1").unwrap()],
    };
    game.pace_review(state, timed, &Stop::default())
}

fn kinds(notes: &[PaceNote]) -> Vec<(usize, &str)> {
    notes.iter().map(|it| (it.ply, it.kind.as_str())).collect()
}

/// Its first click shows 1 2 1 under the third row.
const WALL: &str = ".*./*.*/.../...";

#[test]
fn a_stall_is_put_down_to_the_pattern_that_was_there_and_a_pattern_is_charged_once() {
    let found = review(WALL, "a1 b3! flag:a3 flag:c3");
    assert_eq!(kinds(&found.stalls), [(1, "1-2-1")]);
    let times: Vec<_> =
        found.patterns.iter().map(|it| (it.name.as_str(), it.moves, it.ms)).collect();
    assert_eq!(times, [("one-number", 2, 400), ("1-2-1", 1, 4_000)]);
    assert_eq!(kinds(&review(WALL, "a1 b3 a4!").stalls), [(2, "guess")]);
}

#[test]
fn a_loss_is_a_slip_a_needless_guess_or_a_forced_one() {
    for (moves, kind) in
        [("a1 a3", "slip"), ("a1 b4", "needless-guess"), ("a1 b3 b4", "forced-guess")]
    {
        assert_eq!(review(WALL, moves).loss.unwrap().kind, kind);
    }
    assert_eq!(review(WALL, "a1 b3 a4 c4").loss, None);
    let slip = review(WALL, "a1 a3").loss.unwrap().remark;
    assert!(slip.says.len() > 1 && slip.marks.len() > 1, "a slip comes with its proof: {slip:?}");
}

#[test]
fn a_click_is_waste_unless_it_gains_3bv_or_a_chord_uses_it() {
    let found = review(WALL, "a2 b2 a1 flag:a3 flag:b4 flag:b4 flag:c3 b3");
    let expected = [
        (1, "no-effect"),
        (1, "no-gain"),
        (3, "unused-flag"),
        (4, "unused-flag"),
        (5, "cleared-flag"),
        (6, "unused-flag"),
    ];
    assert_eq!(kinds(&found.waste), expected);
    assert_eq!(kinds(&review(WALL, "a2 b2 flag:a3 flag:c3 chord:b2").waste), [(1, "no-effect")]);
}

#[test]
fn the_short_solution_clears_the_board_in_no_more_clicks_than_its_3bv() {
    let mut settings = Settings::new(Mines::DECLARATION);
    settings.set("mines", "16").unwrap();
    let (game, mut saved) = (Mines::configure(&settings).unwrap(), 0);
    for seed in (0..100).map(Seed) {
        let mut state = game.start(seed);
        game.prepare(&mut state, Move::Open(Square::new(4, 4)), &Budget::default()).unwrap();
        let three_bv = ThreeBv::new(game.field, &state.layout);
        let moves = zini::solution(&game, &state.layout, &three_bv);
        saved += (three_bv.count as usize).checked_sub(moves.len()).unwrap();
        for mv in moves {
            assert!(state.view.outcome.is_none() && explain::refusal(&state.view, mv).is_none());
            game.play(&mut state, mv);
        }
        assert_eq!(state.view.safe_left, 0);
    }
    assert!(saved > 500, "{saved}");
}
