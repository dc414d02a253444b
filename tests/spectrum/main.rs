//! The Spectrum edition, played on an emulated Z80 by its keys and its screen. The machine panics if the
//! program touches the ROM or a system variable.

mod duel;
mod machine;

use duel::{COMPUTER_WON, DRAWN, PLAYER_WON, completing, duel};
use ludoteca::gomoku::Position;
use ludoteca::{Game, Notation, Seat, Seed, Square};
use machine::{BLACK, Key, SCREEN, Spectrum, WHITE, blocks, rules, word};

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const FLASH: u8 = 0x80;

fn position(symbol: impl Fn(Square) -> char) -> Option<Position> {
    let row = |row| (0..32).map(|column| symbol(Square::new(column, row))).collect::<String>();
    let rows: Vec<_> = (0..24).rev().map(row).collect();
    rules().parse_position(&format!("{} o", rows.join("/")), Seed(0)).ok()
}

fn with_stones(black: &[Square], white: &[Square]) -> Spectrum {
    let symbol = |at| match () {
        _ if black.contains(&at) => 'x',
        _ if white.contains(&at) => 'o',
        _ => '.',
    };
    let mut spectrum = Spectrum::start();
    spectrum.set(&position(symbol).unwrap(), Seat::FIRST);
    spectrum
}

/// Five points whose middle is in the corner, so that they cross every edge that they can.
fn over_the_edge((right, up): (i32, i32)) -> [Square; 5] {
    [-2, -1, 0, 1, 2].map(|n| SCREEN.step_around(Square::new(0, 0), (n * right, n * up)))
}

fn stones(spectrum: &Spectrum) -> Vec<(Square, u8)> {
    SCREEN.squares().filter_map(|at| Some((at, spectrum.stone(at)?))).collect()
}

#[test]
fn the_tape_starts_by_itself_and_its_code_fits_in_256_bytes() {
    let [program, _, header, code] = blocks()[..] else { panic!("a loader and its code") };
    assert!(program[0] == 0 && word(program, 13) < 0x8000, "BASIC, with a line to start at");
    assert!(header[0] == 3 && usize::from(word(header, 11)) == code.len());
    assert!(code.len() <= 256, "{}", code.len());
}

#[test]
fn the_computer_starts_and_a_taken_point_is_refused() {
    let mut spectrum = Spectrum::start();
    let first = spectrum.cursor();
    spectrum.press(Key::Place);
    assert_eq!(stones(&spectrum), [(first, BLACK)]);
    let own = Square::new(3, 3);
    spectrum.place(own);
    let after = stones(&spectrum);
    assert!(after.len() == 3 && after.contains(&(own, WHITE)));
    spectrum.place(own);
    assert_eq!(stones(&spectrum), after);
}

#[test]
fn the_cursor_goes_round_each_way_and_leaves_no_trace() {
    let mut spectrum = Spectrum::start();
    let before = stones(&spectrum);
    for (key, by) in
        [(Key::Left, (-1, 0)), (Key::Right, (1, 0)), (Key::Down, (0, -1)), (Key::Up, (0, 1))]
    {
        for _ in 0..45 {
            let (from, frames) = (spectrum.cursor(), spectrum.frames);
            spectrum.press(key);
            assert_eq!(spectrum.cursor(), SCREEN.step_around(from, by));
            assert!(spectrum.frames - frames >= 5, "a key that is held repeats too fast");
        }
    }
    assert_eq!(stones(&spectrum), before);
}

#[test]
fn the_players_five_wins_across_any_edge_and_flashes_until_a_new_game() {
    for row in DIRECTIONS.map(over_the_edge) {
        let mut spectrum = with_stones(&[], &row[1..]);
        assert_eq!(spectrum.place(row[0]), Some(PLAYER_WON));
        assert!(
            SCREEN.squares().all(|at| (spectrum.attribute(at) & FLASH != 0) == row.contains(&at))
        );
        let frames = spectrum.frames;
        assert_eq!(spectrum.run(), None);
        assert!(spectrum.frames - frames >= 150);
        let fresh = Spectrum::start();
        assert!(SCREEN.squares().all(|at| spectrum.attribute(at) == fresh.attribute(at)));
    }
}

#[test]
fn after_the_computers_five_the_player_has_one_move_to_draw() {
    let own = [10, 11, 12, 13, 14].map(|column| Square::new(column, 10));
    for row in DIRECTIONS.map(over_the_edge) {
        for (last, result) in [(own[4], DRAWN), (Square::new(20, 20), COMPUTER_WON)] {
            let mut spectrum = with_stones(&[row[0], row[1], row[3], row[4]], &own[..3]);
            assert_eq!(spectrum.place(own[3]), None);
            assert_eq!(spectrum.cursor(), row[2], "its own five comes before a block");
            assert_eq!(spectrum.place(last), Some(result));
        }
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let last = Square::new(2, 0);
    let symbol = |at: Square| match (at.column + 2 * at.row) % 4 {
        _ if at == last => '.',
        0 | 1 => 'x',
        _ => 'o',
    };
    let mut spectrum = Spectrum::start();
    spectrum.set(&position(symbol).unwrap(), Seat::FIRST);
    assert_eq!(spectrum.place(last), Some(DRAWN));
}

#[test]
fn in_any_crowd_it_makes_its_five_or_else_blocks_the_players_in_under_two_seconds() {
    let (game, mut spectrum, mut met) = (rules(), Spectrum::start(), [0; 2]);
    for seed in 0..60 {
        let (mut rng, mut position) = (Seed(seed).rng(), game.start(Seed(0)));
        // Each side crowds its own corner, where its threes add up to the highest scores.
        let mut play = |position: &mut Position, seat: Seat| loop {
            let mut near = || rng.below(9) as i32 - 4 + 3 * i32::from(seat.0);
            let at = SCREEN.step_around(Square::new(0, 0), (near(), near()));
            if position.owner(at).is_none() && !completing(position, seat).contains(&at) {
                game.play(position, at);
                break at;
            }
        };
        for _ in 0..8 + seed / 3 {
            play(&mut position, Seat::FIRST);
            play(&mut position, Seat::SECOND);
        }
        play(&mut position, Seat::FIRST);
        spectrum.set(&position, Seat::FIRST);
        assert_eq!(spectrum.place(play(&mut position, Seat::SECOND)), None);
        let fives = [Seat::FIRST, Seat::SECOND].map(|seat| completing(&position, seat));
        if let Some(side) = fives.iter().position(|it| !it.is_empty()) {
            assert!(fives[side].contains(&spectrum.cursor()), "{position:?}");
            met[side] += 1;
        }
    }
    assert!(met.iter().all(|&count| count >= 5), "{met:?}");
    assert!(spectrum.slowest < 7_000_000);
}

#[test]
fn it_blocks_a_four_that_is_closed_at_both_ends() {
    let row = [0, 1, 2, 3, 4, 5, 6].map(|column| Square::new(column, 5));
    let mut spectrum = with_stones(&[row[0], row[6]], &row[1..4]);
    spectrum.place(row[4]);
    assert_eq!(spectrum.cursor(), row[5]);
}

#[test]
fn whole_games_follow_the_rules() {
    for seat in [Seat::FIRST, Seat::SECOND] {
        assert_eq!(duel("random", seat, Seed(1)).0, 1.0);
        assert_eq!(duel("master:nodes=2000", seat, Seed(1)).0, 0.0);
    }
}
