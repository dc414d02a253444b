//! Each motif, checked against the board.

use std::collections::BTreeSet;

use ludoteca_core::{Arg, MoveAnalysis, Notation, Seat, Seed, Verdict};

use super::sequence::HORIZON;
use super::tactics::after;
use super::*;
use crate::board::Board;
use crate::testing::random_game;
use crate::{Lasca, Move, Position};

fn analysis(line: Vec<Move>) -> MoveAnalysis<Move> {
    MoveAnalysis { line, chance: 0.5, proven: None, reasons: vec![] }
}

/// A side's columns, free pieces and officers on top, counted on the board's text.
fn counted(game: &Lasca, position: &Position, seat: Seat) -> [i32; 3] {
    let letter = ['w', 'b'][seat.index()];
    let columns: Vec<String> = game
        .scene(position)
        .columns
        .into_values()
        .filter(|it| it.to_lowercase().starts_with(letter))
        .collect();
    let guards = columns.iter().map(|it| it.to_lowercase().matches(letter).count()).sum();
    [columns.len(), guards, columns.iter().filter(|it| it.starts_with(['W', 'B'])).count()]
        .map(|it| it as i32)
}

/// Whether the move that `motif` names gives a piece away, and can win two columns by captures alone.
fn is_shot(game: &Lasca, board: &Board, motif: &Motif) -> bool {
    fn ends(game: &Lasca, board: &Board) -> Vec<Board> {
        let next = |mv| ends(game, &after(board, mv));
        if is_quiet(board) {
            vec![*board]
        } else {
            board.moves(game.single_jump).into_iter().flat_map(next).collect()
        }
    }
    let is_named = |mv: &Move| motif.remark.says[0].args()[0].1 == Arg::from(mv.to_string());
    let next = after(board, board.moves(game.single_jump).into_iter().find(is_named).unwrap());
    let lead = |it: &Board| {
        it.owned_by(board.to_move).count_ones() as i32
            - it.owned_by(next.to_move).count_ones() as i32
    };
    !is_quiet(&next) && ends(game, &next).iter().any(|it| lead(it) >= lead(board) + 2)
}

#[test]
fn what_a_line_is_said_to_gain_shows_on_the_board_after_it() {
    let mut seen = BTreeSet::new();
    for (game, positions) in (0..40).map(random_game) {
        let between = |pair: &[Position]| {
            let moves = pair[0].board.moves(game.single_jump);
            moves.into_iter().find(|&mv| after(&pair[0].board, mv) == pair[1].board).unwrap()
        };
        let moves: Vec<Move> = positions.windows(2).map(between).collect();
        for ply in 0..moves.len() {
            let (line, now) =
                (analysis(moves[ply..].iter().take(HORIZON).copied().collect()), &positions[ply..]);
            let sequence = Sequence::new(&game, &now[0].board, &line);
            let sided = [(0, sequence.merits()), (1, sequence.faults())];
            for (side, motif) in
                sided.iter().flat_map(|(side, all)| all.iter().map(move |it| (*side, it)))
            {
                let [own, other] = [side, 1 - side].map(|it| sequence.seat(it));
                let lead = |at: usize| {
                    counted(&game, &now[at], own)[0] - counted(&game, &now[at], other)[0]
                };
                let quiet = || (1..=line.line.len()).filter(|&it| is_quiet(&now[it].board));
                let mut steps = (side..line.line.len()).step_by(2);
                let change = |at: usize, seat, what: usize| {
                    counted(&game, &now[at + 1], seat)[what] - counted(&game, &now[at], seat)[what]
                };
                let offers = || {
                    let board = &now[side + 1].board;
                    board
                        .moves(game.single_jump)
                        .into_iter()
                        .map(|mv| !is_quiet(&after(board, mv)))
                        .collect::<Vec<_>>()
                };
                let holds = match motif.name.as_str() {
                    "shot" | "exchange" | "allows-exchange" | "captures" | "allows-shot"
                    | "loses-exchange" | "wins-column" | "loses-column" => {
                        quiet().any(|it| lead(it) - lead(0) == motif.degree)
                    }
                    "frees" | "loses-prisoners" => steps.any(|it| change(it, own, 1) > 0),
                    "thin-guard" => steps.any(|it| change(it, own, 1) == motif.degree),
                    "promotes" => change(0, own, 2) > 0,
                    "forces-promotion" | "allows-promotion" => {
                        steps.any(|it| change(it, own, 2) > 0)
                    }
                    "buries-officer" | "loses-officer" => steps.any(|it| {
                        line.line[it].jumps() > 0 && counted(&game, &now[it], other)[2] > 0
                    }),
                    "traps" | "gets-trapped" => offers().iter().all(|&it| it),
                    "squeezes" | "few-safe-moves" => {
                        offers().iter().filter(|&&it| !it).count() as i32 == -motif.degree
                    }
                    "escapes" | "covers" => {
                        !is_quiet(&passed(&now[0].board)) && is_quiet(&now[1].board)
                    }
                    "safe-move" => is_quiet(&now[1].board),
                    "attacks" => !is_quiet(&passed(&now[1].board)),
                    "prevents-shot" => is_shot(&game, &passed(&now[0].board), motif),
                    "prepares-shot" => is_shot(&game, &passed(&now[1].board), motif),
                    "restricts" => {
                        let safe = |board: &Board| board.mobility(other)[1] as i32;
                        safe(&now[0].board) > safe(&now[1].board) || offers().contains(&true)
                    }
                    "shelters" => line.line[0].to_string()[3..].contains(['a', 'g', '1', '7']),
                    "centralises" => {
                        !line.line[0].to_string()[3..].contains(['a', 'g', '1', '7'])
                            && now[1].board.column(line.line[0].to()).guard() > 1
                    }
                    "hunts" => {
                        let Arg::Square(at) = motif.remark.says[0].args()[0].1 else { panic!() };
                        let prey = now[0].board.column(crate::geometry::index(at).unwrap());
                        prey.owner() == other && prey.guard() == 1 && prey.prisoners() > 0
                    }
                    "makes-room" => {
                        now[1].board.mobility(own)[0] >= motif.degree as u32
                            && is_quiet(&now[1].board)
                    }
                    "loses-piece" => line.line[1].jumps() > 0 && is_quiet(&now[2].board),
                    "stronger-columns" | "weaker-columns" => {
                        let reserves = |at: usize, seat| {
                            counted(&game, &now[at], seat)[1] - counted(&game, &now[at], seat)[0]
                        };
                        let lead = |at| reserves(at, own) - reserves(at, other);
                        quiet().any(|it| lead(it) - lead(0) == motif.degree)
                    }
                    name => panic!("{name} needs a proof"),
                };
                assert!(holds, "{motif:?} in {:?}", game.position_text(&now[0]));
                seen.insert(motif.name.clone());
            }
        }
    }
    assert_eq!(seen.len(), 34, "{seen:?}");
}

/// The names of the merits and faults of a line.
fn names(position: &str, moves: &str, proven: Option<Verdict>) -> Vec<String> {
    let game = Lasca { single_jump: false };
    let start = game.parse_position(position, Seed(0)).unwrap().board;
    let mut board = start;
    let find = |text: &str| {
        let mv = board.moves(false).into_iter().find(|it| it.to_string() == text).expect(text);
        board.play(mv);
        mv
    };
    let line = MoveAnalysis { proven, ..analysis(moves.split(' ').map(find).collect()) };
    let sequence = Sequence::new(&game, &start, &line);
    sequence.merits().into_iter().chain(sequence.faults()).map(|it| it.name).collect()
}

#[test]
fn each_motif_fires_in_its_example_and_not_in_one_like_it() {
    let start = "b,b,b,b/b,b,b/b,b,b,b/-,-,-/w,w,w,w/w,w,w/w,w,w,w w";
    let attacked = "-,-,-,b/-,-,-/-,-,b,-/-,b,-/-,w,-,-/-,-,-/w,-,-,w w";
    let columns = "b,-,-,-/-,-,-/-,-,-,-/-,-,-/-,-,-,-/Wbb,-,WW/-,-,-,- w";
    let thin = "-,-,-,-/-,-,-/-,b,-,-/-,-,-/wbb,-,-,-/-,-,-/-,-,-,w w";
    for (motif, position, line, near_miss) in [
        ("loses-exchange", start, "a3-b4 c5xa3", "c3-d4 e5xc3"),
        ("exchange", start, "c3-d4 e5xc3 b2xd4", "a3-b4 c5xa3"),
        ("covers", attacked, "a1-b2", "g1-f2"),
        ("shelters", columns, "b2-a3", "f2-g3"),
        ("centralises", columns, "f2-e3", "b2-c3"),
        ("thin-guard", thin, "a3-b4 c5xa3", "g1-f2 c5-d4"),
    ] {
        let has = |line| names(position, line, None).iter().any(|it| it == motif);
        assert!(has(line) && !has(near_miss), "{motif}: {:?}", names(position, line, None));
    }
}

#[test]
fn a_block_is_told_only_where_it_is_proven() {
    let position = "-,-,-,-/-,-,-/-,-,-,-/-,-,-/b,-,-,-/w,W,-/-,-,-,- w";
    let has = |proven| names(position, "d2-c1", proven).contains(&"blocks".to_owned());
    assert!(has(Some(Verdict::Win)) && !has(None));
}
