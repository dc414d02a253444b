//! Lasca's motifs: what each side gains along a line, and who runs short of moves.

use ludoteca_core::{Habit, Message, Motif, MoveAnalysis, Seat, Verdict, msg};

use crate::board::Board;
use crate::geometry::{indices, square};
use crate::{Column, Lasca, Move};

/// The most plies of a line whose gains are told. Beyond that the search is guessing.
const HORIZON: usize = 12;
/// A side with at most so many moves that offer no capture is running out of them.
const FEW_SAFE_MOVES: usize = 1;

/// What a review may tell a player to work on.
pub const HABITS: &[Habit] = &[
    Habit {
        advice: "lasca-habit-captures",
        motifs: "loses-exchange allows-shot loses-column captures escapes covers prevents-shot",
    },
    Habit {
        advice: "lasca-habit-shots",
        motifs: "shot wins-column traps frees buries-officer prepares-shot attacks",
    },
    Habit {
        advice: "lasca-habit-guards",
        motifs: "thin-guard loses-prisoners loses-officer weaker-columns stronger-columns",
    },
    Habit {
        advice: "lasca-habit-moves",
        motifs: "gets-blocked gets-trapped few-safe-moves blocks squeezes safe-move",
    },
    Habit { advice: "lasca-habit-officers", motifs: "allows-promotion promotes forces-promotion" },
];

/// What a side has on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Forces {
    columns: i32,
    /// Its pieces that are not prisoners.
    guards: i32,
    officers: i32,
    /// The pieces of the guards, without the top one of each.
    reserves: i32,
}

impl Forces {
    fn of(board: &Board, seat: Seat) -> Forces {
        let add = |sum: Forces, column: Column| Forces {
            columns: sum.columns + 1,
            guards: sum.guards + column.guard() as i32,
            officers: sum.officers + i32::from(column.is_officer()),
            reserves: sum.reserves + column.guard() as i32 - 1,
        };
        indices(board.owned_by(seat)).map(|it| board.column(it)).fold(Forces::default(), add)
    }
}

/// What one side's own moves did in part of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Gains {
    freed: i32,
    /// The most prisoners freed by one move.
    most_freed: i32,
    buried_officers: i32,
    promotions: i32,
}

/// A line, with the board before each of its moves and after the last. Side 0 makes the first move.
pub struct Sequence<'a> {
    game: &'a Lasca,
    analysis: &'a MoveAnalysis<Move>,
    boards: Vec<Board>,
}

fn is_quiet(board: &Board) -> bool {
    board.jumpers(board.to_move) == 0
}

fn after(board: &Board, mv: Move) -> Board {
    let mut next = *board;
    next.play(mv);
    next
}

impl<'a> Sequence<'a> {
    pub fn new(game: &'a Lasca, start: &Board, analysis: &'a MoveAnalysis<Move>) -> Sequence<'a> {
        let mut boards = vec![*start];
        analysis.line.iter().for_each(|&mv| boards.push(after(&boards[boards.len() - 1], mv)));
        Sequence { game, analysis, boards }
    }

    fn seat(&self, side: usize) -> Seat {
        [self.boards[0].to_move, self.boards[0].to_move.other()][side]
    }

    /// The first ply from `ply` on at which no capture is due.
    fn next_quiet(&self, ply: usize) -> Option<usize> {
        (ply..self.boards.len().min(HORIZON + 1)).find(|&it| is_quiet(&self.boards[it]))
    }

    /// The end of the captures that follow the move at `ply`, and of those that `side` then forces by
    /// a further sacrifice.
    fn end_of_exchange(&self, ply: usize, side: usize) -> Option<usize> {
        let mut end = self.next_quiet(ply + 1)?;
        while end > ply + 1 && end % 2 == side {
            match self.next_quiet(end + 1) {
                Some(next) if next > end + 1 => end = next,
                _ => break,
            }
        }
        Some(end)
    }

    /// The last quiet ply within the horizon.
    fn horizon(&self) -> usize {
        (1..self.boards.len().min(HORIZON + 1)).rfind(|&it| is_quiet(&self.boards[it])).unwrap_or(0)
    }

    /// How much a side's lead in something has grown by `ply`.
    fn lead_gained(&self, side: usize, ply: usize, count: fn(Forces) -> i32) -> i32 {
        let lead = |board: &Board| {
            count(Forces::of(board, self.seat(side)))
                - count(Forces::of(board, self.seat(1 - side)))
        };
        lead(&self.boards[ply]) - lead(&self.boards[0])
    }

    fn gains(&self, side: usize, end: usize) -> Gains {
        let mut gains = Gains::default();
        for ply in (side..end).step_by(2) {
            let (mv, [before, next]) =
                (self.analysis.line[ply], [&self.boards[ply], &self.boards[ply + 1]]);
            let [old, new] = [before, next].map(|it| Forces::of(it, self.seat(side)));
            gains.freed += new.guards - old.guards;
            gains.most_freed = gains.most_freed.max(new.guards - old.guards);
            gains.buried_officers +=
                mv.path().filter(|it| before.column(it[0]).is_officer()).count() as i32;
            gains.promotions += i32::from(
                next.column(mv.to()).is_officer() && !before.column(mv.from()).is_officer(),
            );
        }
        gains
    }

    /// The moves of the side to move at `ply` after which it cannot be captured, if none is forced.
    fn safe_moves(&self, ply: usize) -> Option<usize> {
        let board = self.boards.get(ply).filter(|it| is_quiet(it) && it.has_move())?;
        Some(
            board
                .moves(self.game.single_jump)
                .iter()
                .filter(|&&mv| is_quiet(&after(board, mv)))
                .count(),
        )
    }

    /// A column of the side to move at `ply` that is captured next, whatever that side does.
    fn trapped(&self, ply: usize) -> Option<u8> {
        let board = self.boards.get(ply).filter(|it| is_quiet(it) && it.has_move())?;
        let falls = |column: u8, mv: Move| {
            let at = if mv.from() == column { mv.to() } else { column };
            let captures = after(board, mv).moves(self.game.single_jump);
            captures.iter().flat_map(|it| it.path()).any(|[over, _]| over == at)
        };
        let moves = board.moves(self.game.single_jump);
        indices(board.owned_by(board.to_move)).find(|&it| moves.iter().all(|&mv| falls(it, mv)))
    }

    /// Whether the move takes a column out of the way of a capture.
    fn escapes(&self) -> bool {
        let (mv, mut passed) = (self.analysis.line[0], self.boards[0]);
        passed.to_move = self.seat(1);
        let threats = passed.moves(self.game.single_jump);
        let was_attacked =
            threats.iter().flat_map(|it| it.path()).any(|[over, _]| over == mv.from());
        mv.jumps() == 0 && was_attacked && is_quiet(&self.boards[1])
    }

    /// Whether the line is a proven win that leaves `side`'s opponent with columns and no move.
    fn ends_in_block(&self, side: usize) -> bool {
        let (end, loser) = (&self.boards[self.boards.len() - 1], self.seat(1 - side));
        self.analysis.proven == Some([Verdict::Win, Verdict::Loss][side])
            && end.to_move == loser
            && !end.has_move()
            && end.owned_by(loser) != 0
    }

    /// The columns that `side` wins by captures that begin with its own first move, or at once.
    fn shot(&self, side: usize) -> i32 {
        let first = if is_quiet(&self.boards[1]) { side } else { 0 };
        let ends = [self.next_quiet(first + 1), self.end_of_exchange(first, side)];
        let gains =
            ends.into_iter().flatten().map(|end| self.lead_gained(side, end, |it| it.columns));
        gains.max().unwrap_or(0)
    }

    pub fn merits(&self) -> Vec<Motif> {
        let (mv, end) = (self.analysis.line[0], self.horizon());
        let ([own, other], shot) = ([0, 1].map(|side| self.gains(side, end)), self.shot(0));
        let lead = |count| self.lead_gained(0, end, count);
        let (columns, reserves) = (lead(|it| it.columns), lead(|it| it.reserves));
        let (freed, buried) =
            (own.freed - other.freed, own.buried_officers - other.buried_officers);
        let safe = self.safe_moves(1).filter(|&it| it <= FEW_SAFE_MOVES);
        let motif =
            |message, degree: i32, idea| Motif::new(message).of_degree(degree).with_idea(idea);
        let choices = self.boards[0].moves(self.game.single_jump).len();
        let rare = self.safe_moves(0).filter(|&it| 2 * it < choices && is_quiet(&self.boards[1]));
        let (capture, later) = (|| msg!("lasca-idea-capture"), || msg!("lasca-idea-later"));
        let all = [
            self.ends_in_block(0)
                .then(|| motif(msg!("lasca-motif-blocks"), 0, msg!("lasca-idea-moves"))),
            (shot > 0 && mv.jumps() == 0).then(|| {
                motif(
                    msg!("lasca-motif-shot", count = shot as usize),
                    shot,
                    msg!("lasca-coach-see-combination"),
                )
            }),
            (shot > 0 && mv.jumps() > 0).then(|| {
                motif(msg!("lasca-motif-captures", count = shot as usize), shot, capture())
            }),
            self.trapped(1).map(|it| {
                motif(msg!("lasca-motif-traps", square = square(it)), 0, msg!("lasca-idea-trap"))
            }),
            (self.gains(0, 1).promotions > 0).then(|| {
                motif(
                    msg!("lasca-motif-promotes", square = square(mv.to())),
                    0,
                    msg!("lasca-idea-officer"),
                )
            }),
            self.escapes().then(|| {
                motif(
                    msg!("lasca-motif-escapes", square = square(mv.from())),
                    0,
                    msg!("lasca-idea-danger"),
                )
            }),
            safe.map(|it| {
                motif(
                    msg!("lasca-motif-squeezes", count = it),
                    -(it as i32),
                    msg!("lasca-idea-moves"),
                )
            }),
            (freed > 0).then(|| {
                motif(
                    msg!("lasca-motif-frees", count = own.freed as usize),
                    freed,
                    msg!("lasca-idea-prisoners"),
                )
            }),
            (buried > 0).then(|| motif(msg!("lasca-motif-buries-officer"), buried, later())),
            (columns > 0).then(|| {
                motif(msg!("lasca-motif-wins-column", count = columns as usize), columns, later())
            }),
            (own.promotions > other.promotions).then(|| {
                motif(
                    msg!("lasca-motif-forces-promotion"),
                    own.promotions - other.promotions,
                    msg!("lasca-idea-officer"),
                )
            }),
            (reserves > 0).then(|| {
                motif(msg!("lasca-motif-stronger-columns"), reserves, msg!("lasca-idea-guards"))
            }),
            rare.map(|it| {
                motif(msg!("lasca-motif-safe-move", count = it), 0, msg!("lasca-idea-safe"))
            }),
        ];
        all.into_iter().flatten().collect()
    }

    pub fn faults(&self) -> Vec<Motif> {
        let Some(&reply) = self.analysis.line.get(1) else { return Vec::new() };
        let (end, shot) = (self.horizon(), self.shot(1));
        let [own, other] = [0, 1].map(|side| self.gains(side, end));
        let lead = |count| self.lead_gained(1, end, count);
        let (columns, reserves) = (lead(|it| it.columns), lead(|it| it.reserves));
        let (freed, buried) =
            (other.freed - own.freed, other.buried_officers - own.buried_officers);
        let safe = self.safe_moves(2).filter(|&it| it <= FEW_SAFE_MOVES);
        let motif = |message: Message, degree: i32| {
            Motif::new(message.with("reply", reply.to_string())).of_degree(degree)
        };
        let all = [
            self.ends_in_block(1).then(|| motif(msg!("lasca-motif-gets-blocked"), 0)),
            (shot > 0 && reply.jumps() > 0)
                .then(|| motif(msg!("lasca-motif-loses-exchange", count = shot as usize), shot)),
            (shot > 0 && reply.jumps() == 0)
                .then(|| motif(msg!("lasca-motif-allows-shot", count = shot as usize), shot)),
            self.trapped(2).map(|_| motif(msg!("lasca-motif-gets-trapped"), 0)),
            (freed > 0 && other.most_freed > 1).then(|| {
                motif(
                    msg!("lasca-motif-thin-guard", count = other.most_freed as usize),
                    other.most_freed,
                )
            }),
            safe.map(|it| motif(msg!("lasca-motif-few-safe-moves", count = it), -(it as i32))),
            (buried > 0).then(|| motif(msg!("lasca-motif-loses-officer"), buried)),
            (columns > 0).then(|| {
                motif(msg!("lasca-motif-loses-column", count = columns as usize), columns)
            }),
            (freed > 0).then(|| {
                motif(msg!("lasca-motif-loses-prisoners", count = other.freed as usize), freed)
            }),
            (other.promotions > own.promotions).then(|| {
                motif(msg!("lasca-motif-allows-promotion"), other.promotions - own.promotions)
            }),
            (reserves > 0).then(|| motif(msg!("lasca-motif-weaker-columns"), reserves)),
        ];
        all.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ludoteca_core::Notation;

    use super::*;
    use crate::Position;
    use crate::testing::random_game;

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
                let (line, now) = (
                    analysis(moves[ply..].iter().take(HORIZON).copied().collect()),
                    &positions[ply..],
                );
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
                        counted(&game, &now[at + 1], seat)[what]
                            - counted(&game, &now[at], seat)[what]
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
                        "shot" | "captures" | "allows-shot" | "loses-exchange" | "wins-column"
                        | "loses-column" => quiet().any(|it| lead(it) - lead(0) == motif.degree),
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
                        "escapes" | "safe-move" => is_quiet(&now[1].board),
                        "stronger-columns" | "weaker-columns" => {
                            let reserves = |at: usize, seat| {
                                counted(&game, &now[at], seat)[1]
                                    - counted(&game, &now[at], seat)[0]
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
        assert_eq!(seen.len(), 22, "{seen:?}");
    }

    #[test]
    fn an_even_exchange_has_no_motif_and_a_piece_left_to_be_taken_has() {
        let (game, positions) = random_game(0);
        let faults = |moves: &str| {
            let mut board = positions[0].board;
            let find = |text: &str| {
                let mv = board
                    .moves(game.single_jump)
                    .into_iter()
                    .find(|it| it.to_string() == text)
                    .unwrap();
                board.play(mv);
                mv
            };
            let line = analysis(moves.split(' ').map(find).collect());
            Sequence::new(&game, &positions[0].board, &line)
                .faults()
                .into_iter()
                .map(|it| it.name)
                .collect::<Vec<_>>()
        };
        assert_eq!(faults("a3-b4 c5xa3")[0], "loses-exchange");
        assert!(
            !faults("c3-d4 e5xc3").contains(&"loses-exchange".to_owned()),
            "the exchange is not over"
        );
    }
}
