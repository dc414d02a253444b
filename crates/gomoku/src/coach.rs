//! Gomoku's coach: the threat that must be answered, or the double threat and the forced line.

use std::ops::RangeInclusive;

use ludoteca_core::{
    Appraiser, Bot, Coach, ExplainMoves, ForcedWin, Grade, Mark, Message, MoveAnalysis, Remark,
    Score, Seat, Square, Stop, Tone, Verdict, msg,
};
use ludoteca_search::calibration::calibrate;

use crate::engine::{Board, Evaluator, ForcedPlay, Geometry, Point, Threat};
use crate::explain::{Reason, simplest_reason};
use crate::{Gomoku, Position, bots};

/// With `UPSET_RATE`, the arguments of [`calibrate`].
const LOGIT_SCALE: f32 = 1.0;
const UPSET_RATE: f32 = 0.01;
/// The length of the win in a puzzle of each grade.
const PUZZLE_PLIES: [RangeInclusive<i32>; 3] = [5..=5, 7..=9, 11..=17];
/// In a puzzle, this many other moves may also win, as the two ends of one row often do.
const MAX_ALTERNATIVES: usize = 2;
/// The most moves of a forced line that are numbered on the board.
const MAX_NUMBERED: usize = 15;

fn name(seat: Seat) -> Message {
    Message::seat("gomoku", seat)
}

/// The same stones, with `seat` to move.
fn with_turn(position: &Position, seat: Seat) -> Position {
    let mut position = position.clone();
    position.to_move = seat;
    position
}

impl Gomoku {
    fn with_board<T>(&self, position: &Position, work: impl FnOnce(&mut Board) -> T) -> T {
        work(&mut Board::new(&Geometry::new(self), Evaluator::built_in(false), position))
    }

    /// The stones of `seat` in each window of five points through `square` that holds at least
    /// `min_stones` of them and no enemy stone.
    fn stones_in_line(
        &self,
        position: &Position,
        seat: Seat,
        square: Square,
        min_stones: usize,
    ) -> Vec<Square> {
        let step = |by| self.step(square, by);
        let mut stones = Vec::new();
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let line: Vec<_> = (-4..=4).map(|at| step((at * right, at * up))).collect();
            for five in line.windows(5) {
                let is_open = five
                    .iter()
                    .all(|it| it.is_some_and(|it| position.owner(it) != Some(seat.other())));
                let own: Vec<_> =
                    five.iter().flatten().filter(|&&it| position.owner(it).is_some()).collect();
                if is_open && own.len() >= min_stones {
                    stones.extend(own);
                }
            }
        }
        stones
    }

    /// The other side's threat to make a five or an open four: its kind, its point, and the stones
    /// that make it.
    fn enemy_threat(
        &self,
        position: &Position,
        board: &Board,
    ) -> Option<(Threat, Point, Vec<Square>)> {
        let other = board.to_move.other();
        let is_allowed =
            |&point: &Point| self.foul_for(position, other, board.geometry.square(point)).is_none();
        [(Threat::Five, 4), (Threat::OpenFour, 3)].into_iter().find_map(|(threat, stones)| {
            let point = board.points_of(other, threat).find(is_allowed)?;
            Some((
                threat,
                point,
                self.stones_in_line(position, other, board.geometry.square(point), stones),
            ))
        })
    }

    fn foul_for(&self, position: &Position, seat: Seat, square: Square) -> Option<crate::Foul> {
        self.foul(&with_turn(position, seat), square)
    }

    /// The stones with which a move makes its strongest threat.
    fn supporting_stones(&self, position: &Position, board: &Board, square: Square) -> Vec<Square> {
        let makes = |threat| board.makes(board.to_move, board.geometry.point(square), threat);
        let stones_needed = [
            (Threat::Five, 4),
            (Threat::OpenFour, 3),
            (Threat::FourThree, 2),
            (Threat::Four, 3),
            (Threat::OpenThree, 2),
        ];
        let min_stones = stones_needed.into_iter().find(|entry| makes(entry.0));
        min_stones
            .map(|(_, min_stones)| self.stones_in_line(position, board.to_move, square, min_stones))
            .unwrap_or_default()
    }
}

/// Marks that number the moves of a line after the first, if the line is proven to end in
/// `verdict`.
fn numbered(analysis: &MoveAnalysis<Square>, verdict: Verdict) -> Remark {
    let line = (1..)
        .zip(&analysis.line)
        .take(MAX_NUMBERED)
        .skip(1)
        .filter(|_| analysis.proven == Some(verdict));
    let mark = |(number, square): (u8, &Square)| Mark {
        place: square.to_string(),
        tone: Tone::Lit,
        label: number.to_string(),
    };
    Remark { says: Vec::new(), marks: line.map(mark).collect() }
}

impl ExplainMoves<Gomoku> for Gomoku {
    fn quick_nodes(&self) -> u64 {
        25_000
    }

    fn puzzle_win(&self, grade: Grade) -> Option<ForcedWin> {
        Some(ForcedWin {
            plies: PUZZLE_PLIES[grade as usize].clone(),
            alternatives: MAX_ALTERNATIVES,
        })
    }

    fn win_chance(&self, _: &Position, score: Score) -> f32 {
        calibrate(score, LOGIT_SCALE, UPSET_RATE)
    }

    fn nudge(&self, position: &Position, best: &MoveAnalysis<Square>) -> Remark {
        self.with_board(position, |board| {
            let (square, other) = (best.line[0], name(board.to_move.other()));
            let supporting_stones = self.supporting_stones(position, board, square);
            let (said, lit) = match self.enemy_threat(position, board) {
                _ if board.makes(board.to_move, board.geometry.point(square), Threat::Five) => {
                    (msg!("gomoku-coach-see-five"), supporting_stones)
                }
                Some((Threat::Five, _, stones)) => {
                    (msg!("gomoku-coach-see-four", seat = other), stones)
                }
                _ if best.proven == Some(Verdict::Win) && !supporting_stones.is_empty() => {
                    (msg!("gomoku-coach-see-win"), supporting_stones)
                }
                Some((.., stones)) => (msg!("gomoku-coach-see-three", seat = other), stones),
                None => return Remark::near(square, self.size, |it| position.owner(it).is_none()),
            };
            Remark::new(said).marking(Tone::Lit, lit)
        })
    }

    fn merits(&self, position: &Position, analysis: &MoveAnalysis<Square>) -> Remark {
        let square = analysis.line[0];
        let remark = self.with_board(position, |board| {
            let Some(reason) = simplest_reason(board, board.geometry.point(square)) else {
                return Remark::default();
            };
            let lit = match reason {
                Reason::BlocksFive | Reason::ClosesFive | Reason::StopsThree => {
                    self.enemy_threat(position, board).map(|it| it.2)
                }
                _ => None,
            };
            Remark::new(reason).marking(
                Tone::Lit,
                lit.unwrap_or_else(|| self.supporting_stones(position, board, square)),
            )
        });
        numbered(analysis, Verdict::Win).then(remark)
    }

    fn faults(&self, position: &Position, analysis: &MoveAnalysis<Square>) -> Remark {
        let remark = self.with_board(position, |board| {
            let (point, other) =
                (board.geometry.point(analysis.line[0]), name(board.to_move.other()));
            if let ForcedPlay::Win(five) = board.forced_play() {
                return Remark::new(msg!(
                    "gomoku-coach-misses-five",
                    square = board.geometry.square(five)
                ));
            }
            let (enemy_threat, is_four) = (
                self.enemy_threat(position, board),
                board.makes(board.to_move, point, Threat::Four),
            );
            board.play(point);
            match enemy_threat.filter(|it| it.1 != point && board.makes(board.to_move, it.1, it.0))
            {
                Some((Threat::Five, at, stones)) => {
                    let square = board.geometry.square(at);
                    Remark::new(msg!("gomoku-coach-leaves-five", seat = other, square = square))
                        .marking(Tone::Lit, stones)
                }
                Some((_, at, stones)) if !is_four => {
                    let square = board.geometry.square(at);
                    Remark::new(msg!("gomoku-coach-leaves-three", seat = other, square = square))
                        .marking(Tone::Lit, stones)
                }
                _ => {
                    let reply = analysis.line.get(1).and_then(|&it| {
                        Some((it, simplest_reason(board, board.geometry.point(it))?))
                    });
                    match reply {
                        Some((
                            square,
                            why @ (Reason::OpenFour
                            | Reason::FourThree
                            | Reason::Fours
                            | Reason::DoubleThree),
                        )) => Remark::new(msg!(
                            "gomoku-coach-allows",
                            square = square,
                            why = Message::from(why)
                        )),
                        _ => Remark::default(),
                    }
                }
            }
        });
        numbered(analysis, Verdict::Loss).then(remark)
    }
}

impl Coach for Gomoku {
    const RATINGS: Option<[u16; 5]> = Some([400, 600, 850, 1110, 1380]);
    const PUZZLES: Option<(&'static str, usize)> = Some(("puzzle-win", 1));

    fn level(&self, level: usize) -> Box<dyn Bot<Gomoku>> {
        bots::levels::level(self, level)
    }

    fn appraiser(&self) -> Appraiser<'_, Gomoku> {
        Appraiser::Search(self)
    }

    fn is_puzzle(&self, _: &Position, _: Grade, _: &Stop) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ludoteca_core::{Budget, Game, Listed, Seed};

    use super::*;
    use crate::testing::game;

    /// The points on which `seat` would make five, by the rules alone.
    fn fives(game: &Gomoku, position: &Position, seat: Seat) -> Vec<Square> {
        let wins = |&square: &Square| {
            let mut next = with_turn(position, seat);
            game.play(&mut next, square);
            next.fives[seat.index()]
        };
        game.size.squares().filter(|&it| position.owner(it).is_none()).filter(wins).collect()
    }

    #[test]
    fn each_threat_that_is_named_is_on_the_board() {
        let (game, mut seen) = (game("size=9"), HashSet::new());
        for seed in 0..12 {
            let (mut bot, mut position) = (game.bot("level1").unwrap(), game.start(Seed(0)));
            bot.reset(Seed(seed));
            while let Some(seat) = game.turn(&position).seat() {
                let square = bot.choose(&game, &position, &Budget::default());
                let analysis =
                    MoveAnalysis { line: vec![square], chance: 0.5, proven: None, reasons: vec![] };
                let mut next = position.clone();
                game.play(&mut next, square);
                let forks = |position: &Position, seat: Seat| {
                    game.size.squares().filter(|&it| position.owner(it).is_none()).any(|it| {
                        let mut next = with_turn(position, seat);
                        game.play(&mut next, it);
                        fives(&game, &next, seat).len() > 1
                    })
                };
                let remarks = [
                    game.nudge(&position, &analysis),
                    game.merits(&position, &analysis),
                    game.faults(&position, &analysis),
                ];
                for said in remarks.iter().flat_map(|it| &it.says) {
                    let holds = match said.id().trim_start_matches("gomoku-") {
                        "plan-five" | "coach-see-five" => next.fives[seat.index()],
                        "coach-misses-five" => !fives(&game, &position, seat).is_empty(),
                        "plan-blocks-five" => {
                            fives(&game, &position, seat.other()).contains(&square)
                        }
                        "coach-see-four" => !fives(&game, &position, seat.other()).is_empty(),
                        "coach-leaves-five" => !fives(&game, &next, seat.other()).is_empty(),
                        "plan-two-ways" => fives(&game, &next, seat).len() > 1,
                        "plan-four" | "plan-fours" | "plan-four-three" => {
                            !fives(&game, &next, seat).is_empty()
                        }
                        "plan-three" | "plan-double-three" => forks(&next, seat),
                        "plan-stops-three" | "coach-see-three" => forks(&position, seat.other()),
                        "coach-leaves-three" => forks(&next, seat.other()),
                        _ => true,
                    };
                    assert!(holds, "{said:?} of {square} in {position:?}");
                    seen.insert(said.id().to_owned());
                }
                position = next;
            }
        }
        assert!(seen.len() >= 12, "{seen:?}");
    }
}
