//! Lasca's coach: the combination, and the columns that it wins or frees.

use std::ops::RangeInclusive;

use ludoteca_core::{
    Appraiser, Bot, Coach, ExplainMoves, ForcedWin, Grade, MAX_LINE_PLIES, Message, MoveAnalysis,
    Remark, Rng, Score, Seat, Square, Stop, Tone, Verdict, line_text, msg,
};
use ludoteca_search::calibration::calibrate;

use crate::board::Board;
use crate::geometry::square;
use crate::{Lasca, Move, Position, bots};

/// With `UPSET_RATE`, the arguments of [`calibrate`].
const LOGIT_SCALE: f32 = 3.0;
const UPSET_RATE: f32 = 0.01;
/// The length of the win in a puzzle of each grade.
const PUZZLE_PLIES: [RangeInclusive<i32>; 3] = [3..=5, 7..=9, 11..=21];
/// The fewest and the most columns that each side has in a puzzle.
const PUZZLE_COLUMNS: [usize; 2] = [2, 4];

/// The start of a line, for as long as captures follow one another.
struct Exchange<'a> {
    moves: &'a [Move],
    /// The number of columns of the mover and of the other side, before the exchange and after it.
    columns: [[u32; 2]; 2],
    /// For the mover and the other side: the squares on which it frees prisoners, and the squares
    /// that it jumps.
    freed: [Vec<Square>; 2],
    jumped: [Vec<Square>; 2],
}

impl<'a> Exchange<'a> {
    /// The exchange ends when no capture is pending and the next move does not force one, or when
    /// `line` ends. A learner could not check an exchange that is too long to show, so only its
    /// first move counts.
    fn new(start: &Board, line: &'a [Move]) -> Exchange<'a> {
        let sides = [start.to_move, start.to_move.other()];
        let columns = |board: &Board| sides.map(|side| board.owned_by(side).count_ones());
        let (mut board, mut length) = (*start, 1);
        for (ply, &mv) in line.iter().enumerate() {
            board.play(mv);
            let must_capture = board.jumpers(board.to_move) != 0;
            match (mv.jumps(), must_capture) {
                (1.., false) => length = ply + 1,
                (0, false) => break,
                _ => {}
            }
        }
        let length = if length > MAX_LINE_PLIES { 1 } else { length };
        let (mut board, mut freed, mut jumped) = (*start, [vec![], vec![]], [vec![], vec![]]);
        for (ply, &mv) in line[..length].iter().enumerate() {
            for [over, _] in mv.path() {
                let victim = board.column(over);
                let is_freed = victim.guard() == 1 && victim.prisoners() > 0;
                if is_freed && !freed[ply % 2].contains(&square(over)) {
                    freed[ply % 2].push(square(over));
                }
                jumped[ply % 2].push(square(over));
            }
            board.play(mv);
        }
        let is_cut_short = board.jumpers(board.to_move) != 0;
        let after = if is_cut_short { start } else { &board };
        Exchange {
            moves: &line[..length],
            columns: [columns(start), columns(after)],
            freed,
            jumped,
        }
    }

    /// The change in the mover's lead in columns.
    fn gain(&self) -> i32 {
        let [before, after] = self.columns.map(|[own, other]| own as i32 - other as i32);
        after - before
    }

    /// `message`, followed by what the exchange does for `seat`. `side` is 0 if that is the mover,
    /// and 1 if not.
    fn remark(&self, message: Message, side: usize, seat: Seat) -> Remark {
        let [before, after] = self.columns.map(|it| format!("{}-{}", it[side], it[1 - side]));
        let (seat, freed) = (Message::seat("lasca", seat), &self.freed[side]);
        let counts =
            msg!("lasca-coach-columns", seat = seat.clone(), before = before, after = after);
        let frees = (!freed.is_empty())
            .then(|| msg!("lasca-coach-frees", seat = seat, squares = freed.clone()));
        let said =
            [Some(message), frees, (self.gain() != 0).then_some(counts)].into_iter().flatten();
        said.fold(Remark::default(), Remark::and).marking(Tone::Lit, &self.jumped[side])
    }
}

impl ExplainMoves<Lasca> for Lasca {
    fn quick_nodes(&self) -> u64 {
        100_000
    }

    fn puzzle_win(&self, grade: Grade) -> Option<ForcedWin> {
        Some(ForcedWin { plies: PUZZLE_PLIES[grade as usize].clone(), alternatives: 0 })
    }

    fn win_chance(&self, _: &Position, score: Score) -> f32 {
        calibrate(score, LOGIT_SCALE, UPSET_RATE)
    }

    fn nudge(&self, position: &Position, best: &MoveAnalysis<Move>) -> Remark {
        let (exchange, mv) = (Exchange::new(&position.board, &best.line), best.line[0]);
        let hint = match () {
            _ if best.proven == Some(Verdict::Win) => Some(msg!("lasca-coach-see-win")),
            _ if exchange.gain() > 0 && mv.jumps() == 0 => {
                Some(msg!("lasca-coach-see-combination"))
            }
            _ => None,
        };
        let column = msg!("lasca-coach-see-column", square = square(mv.from()));
        hint.into_iter().chain([column]).fold(Remark::default(), Remark::and)
    }

    fn merits(&self, position: &Position, analysis: &MoveAnalysis<Move>) -> Remark {
        let (board, mv) = (&position.board, analysis.line[0]);
        let (exchange, mut next) = (Exchange::new(board, &analysis.line), *board);
        next.play(mv);
        let (line, is_won) =
            (line_text(self, exchange.moves), analysis.proven == Some(Verdict::Win));
        let said = match (exchange.moves.len(), exchange.gain()) {
            (1, _) if mv.jumps() > 0 => Some(msg!("lasca-coach-captures", count = mv.jumps())),
            (1, _) => None,
            // The sentence about the forced win already shows this line.
            (length, _) if is_won && length == analysis.line.len().max(3) => None,
            (_, 1..) => Some(msg!("lasca-coach-combination", line = line)),
            _ => Some(msg!("lasca-coach-exchange", line = line)),
        };
        let mut remark = said.map(|it| exchange.remark(it, 0, board.to_move)).unwrap_or_default();
        let mut passed = *board;
        passed.to_move = next.to_move;
        let threatened = passed.moves(self.single_jump);
        let was_attacked =
            threatened.iter().flat_map(|it| it.path()).any(|[over, _]| over == mv.from());
        if mv.jumps() == 0 && was_attacked && next.jumpers(next.to_move) == 0 {
            remark = remark.and(msg!("lasca-coach-escapes", square = square(mv.from())));
        }
        if next.column(mv.to()).is_officer() && !board.column(mv.from()).is_officer() {
            remark = remark.and(msg!("lasca-coach-promotes", square = square(mv.to())));
        }
        let (mut end, opponent) = (*board, next.to_move);
        analysis.line.iter().for_each(|&mv| end.play(mv));
        let is_blocked = end.to_move == opponent && end.moves(self.single_jump).is_empty();
        if is_won && is_blocked && end.owned_by(opponent) != 0 {
            remark =
                remark.and(msg!("lasca-coach-blocks", seat = Message::seat("lasca", opponent)));
        }
        if remark.says.is_empty()
            || exchange.gain() > 0
            || analysis.proven.is_some()
            || analysis.reasons.is_empty()
        {
            return remark;
        }
        remark.and(msg!("lasca-coach-by-score"))
    }

    fn faults(&self, position: &Position, analysis: &MoveAnalysis<Move>) -> Remark {
        // Mention a column that is lost at once, even if the line wins one back later.
        let lines = [&analysis.line[..], &analysis.line[..analysis.line.len().min(2)]];
        let mut exchanges = lines.into_iter().map(|line| Exchange::new(&position.board, line));
        let Some(exchange) = exchanges.find(|it| it.gain() < 0) else { return Remark::default() };
        let allows = msg!("lasca-coach-allows", line = line_text(self, &exchange.moves[1..]));
        exchange.remark(allows, 1, position.board.to_move.other())
    }
}

impl Coach for Lasca {
    const RATINGS: Option<[u16; 5]> = Some([400, 730, 1070, 1360, 2300]);
    const PUZZLES: Option<(&'static str, usize)> = Some(("puzzle-win", 0));

    fn level(&self, level: usize) -> Box<dyn Bot<Lasca>> {
        bots::levels::level(level)
    }

    fn appraiser(&self) -> Appraiser<'_, Lasca> {
        Appraiser::Search(self)
    }

    fn compose(&self, rng: &mut Rng) -> Option<String> {
        let [min, max] = PUZZLE_COLUMNS;
        let (mut squares, count) = (vec!["-".to_owned(); 25], min + rng.below(max - min + 1));
        for [own, other] in [["w", "b"], ["b", "w"]].repeat(count) {
            let at = rng.below(squares.len());
            let is_officer = rng.below(2) == 0 || !(4..21).contains(&at);
            let top = if is_officer { own.to_uppercase() } else { own.to_owned() };
            squares[at] = top + &own.repeat(rng.below(3) / 2) + &other.repeat(rng.below(3));
        }
        let ranks = squares.chunks(7).flat_map(|pair| pair.chunks(4)).map(|rank| rank.join(","));
        Some(ranks.collect::<Vec<_>>().join("/") + " w")
    }

    fn is_puzzle(&self, position: &Position, _: Grade, _: &Stop) -> bool {
        position.board.moves(self.single_jump).len() > 2
    }

    fn places(&self, mv: Move) -> Vec<String> {
        mv.squares().into_iter().map(|at| square(at).to_string()).collect()
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::Notation;

    use super::*;
    use crate::testing::random_game;

    #[test]
    fn an_exchange_ends_quietly_with_the_columns_that_the_board_then_shows() {
        let mut gains = 0;
        for (game, positions) in (0..20).map(random_game) {
            let between = |pair: &[Position]| {
                let leads_there = |mv: &Move| {
                    let mut board = pair[0].board;
                    board.play(*mv);
                    board == pair[1].board
                };
                pair[0].board.moves(game.single_jump).into_iter().find(leads_there).unwrap()
            };
            let moves: Vec<Move> = positions.windows(2).map(between).collect();
            for ply in 0..moves.len() {
                let exchange = Exchange::new(&positions[ply].board, &moves[ply..]);
                if exchange.gain() != 0 {
                    let end = &positions[ply + exchange.moves.len()];
                    let tops = |side: &str| {
                        let columns = game.scene(end).columns;
                        columns.values().filter(|it| it.to_lowercase().starts_with(side)).count()
                            as u32
                    };
                    assert_eq!(exchange.columns[1], [["w", "b"], ["b", "w"]][ply % 2].map(tops));
                    assert_eq!(end.board.jumpers(end.board.to_move), 0);
                    gains += 1;
                }
            }
        }
        assert!(gains > 100);
    }
}
