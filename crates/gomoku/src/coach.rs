//! What a learner is told: the threat that must be answered, or the double threat and the forced line.

use std::ops::RangeInclusive;

use ludoteca_core::{
    Appraisal, Bot, Care, Coach, Grade, Mark, Message, Remark, Score, Seat, Square, Stop, Tone,
    Verdict, msg,
};
use ludoteca_search::coaching::{self, Examined, Look};

use crate::engine::{Board, Duty, Judge, Layout, Point, Threat};
use crate::explain::{Reason, plainest};
use crate::{Gomoku, Position, bots};

/// See [`coaching::borne_out`].
const SHARPNESS: f32 = 1.0;
const UPSETS: f32 = 0.01;
/// The plies of each grade of puzzle.
const PLIES: [RangeInclusive<i32>; 3] = [5..=5, 7..=9, 11..=17];
/// So many other moves may win too, as the two ends of one row often do.
const RIVALS: usize = 2;
/// So many moves of a forced line are numbered on the board.
const NUMBERED: usize = 15;

fn name(seat: Seat) -> Message {
    Message::seat("gomoku", seat)
}

/// The same stones, with `seat` to move.
fn turned(position: &Position, seat: Seat) -> Position {
    let mut turned = position.clone();
    turned.to_move = seat;
    turned
}

impl Gomoku {
    fn examine<T>(&self, position: &Position, work: impl FnOnce(&mut Board) -> T) -> T {
        work(&mut Board::new(&Layout::new(self), Judge::built_in(false), position))
    }

    /// The stones of `seat` that share five points with `square`, where those hold so many and no other.
    fn allies(&self, position: &Position, seat: Seat, square: Square, least: usize) -> Vec<Square> {
        let step = |by| {
            if self.wrap {
                Some(self.size.step_around(square, by))
            } else {
                self.size.step(square, by)
            }
        };
        let mut allies = Vec::new();
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let line: Vec<_> = (-4..=4).map(|at| step((at * right, at * up))).collect();
            for five in line.windows(5) {
                let is_open = five
                    .iter()
                    .all(|it| it.is_some_and(|it| position.owner(it) != Some(seat.other())));
                let own: Vec<_> =
                    five.iter().flatten().filter(|&&it| position.owner(it).is_some()).collect();
                if is_open && own.len() >= least {
                    allies.extend(own);
                }
            }
        }
        allies
    }

    /// The other side's threat of a five or an open four: its point, and the stones that make it.
    fn menace(&self, position: &Position, board: &Board) -> Option<(Threat, Point, Vec<Square>)> {
        let other = board.mover.other();
        let is_allowed =
            |&point: &Point| self.foul_for(position, other, board.layout.square(point)).is_none();
        [(Threat::Five, 4), (Threat::OpenFour, 3)].into_iter().find_map(|(threat, stones)| {
            let point = board.points_of(other, threat).find(is_allowed)?;
            Some((threat, point, self.allies(position, other, board.layout.square(point), stones)))
        })
    }

    fn foul_for(&self, position: &Position, seat: Seat, square: Square) -> Option<crate::Foul> {
        self.foul(&turned(position, seat), square)
    }

    /// The stones with which a move makes its strongest threat.
    fn helpers(&self, position: &Position, board: &Board, square: Square) -> Vec<Square> {
        let makes = |threat| board.makes(board.mover, board.layout.point(square), threat);
        let ladder = [
            (Threat::Five, 4),
            (Threat::OpenFour, 3),
            (Threat::FourThree, 2),
            (Threat::Four, 3),
            (Threat::OpenThree, 2),
        ];
        let least = ladder.into_iter().find(|rung| makes(rung.0));
        least
            .map(|(_, least)| self.allies(position, board.mover, square, least))
            .unwrap_or_default()
    }
}

/// The moves after the first of a forced line, by their numbers in it.
fn numbered(look: &Look<Square>, verdict: Verdict) -> Remark {
    let line =
        (1..).zip(&look.line).take(NUMBERED).skip(1).filter(|_| look.proven == Some(verdict));
    let mark = |(number, square): (u8, &Square)| Mark {
        place: square.to_string(),
        tone: Tone::Lit,
        label: number.to_string(),
    };
    Remark { says: Vec::new(), marks: line.map(mark).collect() }
}

impl Examined for Gomoku {
    const NODES: u64 = 25_000;

    fn chance(&self, _: &Position, score: Score) -> f32 {
        coaching::borne_out(score, SHARPNESS, UPSETS)
    }

    fn nudge(&self, position: &Position, best: &Look<Square>) -> Remark {
        self.examine(position, |board| {
            let (square, other) = (best.line[0], name(board.mover.other()));
            let helpers = self.helpers(position, board, square);
            let (said, lit) = match self.menace(position, board) {
                _ if board.makes(board.mover, board.layout.point(square), Threat::Five) => {
                    (msg!("gomoku-coach-see-five"), helpers)
                }
                Some((Threat::Five, _, stones)) => {
                    (msg!("gomoku-coach-see-four", seat = other), stones)
                }
                _ if best.proven == Some(Verdict::Win) && !helpers.is_empty() => {
                    (msg!("gomoku-coach-see-win"), helpers)
                }
                Some((.., stones)) => (msg!("gomoku-coach-see-three", seat = other), stones),
                None => return Remark::near(square, self.size, |it| position.owner(it).is_none()),
            };
            Remark::new(said).marking(Tone::Lit, lit)
        })
    }

    fn merits(&self, position: &Position, look: &Look<Square>) -> Remark {
        let square = look.line[0];
        let remark = self.examine(position, |board| {
            let Some(reason) = plainest(board, board.layout.point(square)) else {
                return Remark::default();
            };
            let lit = match reason {
                Reason::BlocksFive | Reason::StopsThree => {
                    self.menace(position, board).map(|it| it.2)
                }
                _ => None,
            };
            Remark::new(reason)
                .marking(Tone::Lit, lit.unwrap_or_else(|| self.helpers(position, board, square)))
        });
        numbered(look, Verdict::Win).then(remark)
    }

    fn faults(&self, position: &Position, look: &Look<Square>) -> Remark {
        let remark = self.examine(position, |board| {
            let (point, other) = (board.layout.point(look.line[0]), name(board.mover.other()));
            if let Duty::Win(five) = board.duty() {
                return Remark::new(msg!(
                    "gomoku-coach-misses-five",
                    square = board.layout.square(five)
                ));
            }
            let (menace, is_four) =
                (self.menace(position, board), board.makes(board.mover, point, Threat::Four));
            board.play(point);
            match menace.filter(|it| it.1 != point && board.makes(board.mover, it.1, it.0)) {
                Some((Threat::Five, at, stones)) => {
                    let square = board.layout.square(at);
                    Remark::new(msg!("gomoku-coach-leaves-five", seat = other, square = square))
                        .marking(Tone::Lit, stones)
                }
                Some((_, at, stones)) if !is_four => {
                    let square = board.layout.square(at);
                    Remark::new(msg!("gomoku-coach-leaves-three", seat = other, square = square))
                        .marking(Tone::Lit, stones)
                }
                _ => {
                    let reply = look
                        .line
                        .get(1)
                        .and_then(|&it| Some((it, plainest(board, board.layout.point(it))?)));
                    match reply {
                        Some((
                            square,
                            why @ (Reason::TwoWays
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
        numbered(look, Verdict::Loss).then(remark)
    }
}

impl Coach for Gomoku {
    const RATINGS: Option<[u16; 5]> = Some([400, 600, 850, 1110, 1380]);
    const PUZZLES: Option<(&'static str, usize)> = Some(("puzzle-win", 1));

    fn level(&self, level: usize) -> Box<dyn Bot<Gomoku>> {
        bots::levels::level(self, level)
    }

    fn appraise(
        &self,
        position: &Position,
        played: Option<Square>,
        care: Care,
        stop: &Stop,
    ) -> Appraisal<Square> {
        coaching::appraise(self, position, played, (care, stop))
    }

    fn is_puzzle(&self, position: &Position, grade: Grade, stop: &Stop) -> bool {
        coaching::is_sharp(self, position, (PLIES[grade as usize].clone(), RIVALS), stop)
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
            let mut next = turned(position, seat);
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
                let look = Look { line: vec![square], chance: 0.5, proven: None, reasons: vec![] };
                let mut next = position.clone();
                game.play(&mut next, square);
                let forks = |position: &Position, seat: Seat| {
                    game.size.squares().filter(|&it| position.owner(it).is_none()).any(|it| {
                        let mut next = turned(position, seat);
                        game.play(&mut next, it);
                        fives(&game, &next, seat).len() > 1
                    })
                };
                let remarks = [
                    game.nudge(&position, &look),
                    game.merits(&position, &look),
                    game.faults(&position, &look),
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
