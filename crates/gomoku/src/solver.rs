//! Proofs of forced wins.
//!
//! The engine prunes, so it only suggests the winner's moves. Every reply of the loser is then either
//! tried, or shown to leave a certain win by fours standing.

use std::collections::HashMap;

use ludoteca_core::{Budget, Game, Limits, Message, Seat, Solution, Turn, msg};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{INFINITE, Pace, Table, WON};

use crate::engine::{Board, Duty, Judge, Layout, Order, Point, Points, Search};
use crate::{Gomoku, Position};

/// The most positions that a proof may hold, at 17 bytes each.
const LARGEST: usize = 1_800_000;
/// What the transposition table may assume for the whole program.
const MEMORY: u64 = 64 << 20;
/// The nodes for a search that nothing else limits.
const USUAL_NODES: u64 = 10_000_000;
/// Inside a proof, the engine may search so much deeper than it did to see the win.
const LEEWAY: u32 = 4;

/// A win, and one way that it may go.
pub struct Proof {
    pub winner: Seat,
    pub line: Vec<Point>,
}

impl Gomoku {
    pub(crate) fn solution(
        &self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Solution, Message> {
        if let Turn::Over(_) = self.turn(position) {
            return Err(msg!("game-over"));
        }
        let (layout, mut table) = (Layout::new(self), Table::default());
        let timer = Timer::start(Limits::default(), budget).or_nodes(USUAL_NODES);
        table.prepare(&timer, Some(budget.memory.unwrap_or(MEMORY).min(MEMORY)));
        let board = Board::new(&layout, Judge::built_in(true), position);
        let proof = match position.fives[0] {
            true => board.last_move_loses(),
            false => Pace::alone(&timer, |pace| prove(board, &table, &timer, pace)).0,
        };
        let Some(Proof { winner, line }) = proof else {
            return Ok(Solution::Unproven(msg!("gomoku-unproven")));
        };
        let line = line.into_iter().map(|point| layout.square(point).to_string()).collect();
        Ok(Solution::by_line(winner, position.to_move, line))
    }
}

impl Board<'_> {
    /// The result where Black has made five under `last-turn`, unless White can draw.
    fn last_move_loses(&self) -> Option<Proof> {
        let line = self.vacant.iter(self.layout).take(1).collect();
        (!matches!(self.duty(), Duty::Win(_))).then_some(Proof { winner: Seat::FIRST, line })
    }
}

/// Searches deeper and deeper, and tries to prove each win that the engine sees for either side.
pub fn prove(board: Board, table: &Table, timer: &Timer, pace: &mut Pace) -> Option<Proof> {
    let mover = board.mover;
    let search = Search::new(board, table);
    let mut prover = Prover { search, pace, known: HashMap::new(), deepest: 0 };
    for depth in 1..=timer.depth.unwrap_or(Limits::MAX_DEPTH) {
        let score = prover.search.score(prover.pace, depth, [-INFINITE, INFINITE]);
        prover.deepest = depth + LEEWAY;
        let winner = match score {
            _ if prover.is_spent() => break,
            WON.. => prover.attack(Help::ENGINE).map(|_| mover),
            _ if score <= -WON => prover.defend(Help::ENGINE).map(|_| mover.other()),
            _ => None,
        };
        if let Some(winner) = winner {
            return Some(Proof { winner, line: prover.line() });
        }
    }
    None
}

/// Where the winner's moves may come from.
#[derive(Clone, Copy)]
struct Help {
    /// How the hash differs from that of a like position, whose proof may serve again.
    twin: u64,
    has_engine: bool,
}

impl Help {
    const ENGINE: Help = Help { twin: 0, has_engine: true };
}

struct Prover<'a, 'b> {
    search: Search<'a>,
    pace: &'a mut Pace<'b>,
    /// By hash, each proven position's winning or most stubborn move, and the plies from there to the five.
    known: HashMap<u64, (Point, u16)>,
    deepest: u32,
}

impl Prover<'_, '_> {
    fn is_spent(&self) -> bool {
        self.pace.is_over() || self.known.len() >= LARGEST
    }

    fn after(&mut self, point: Point, work: impl FnOnce(&mut Self) -> Option<u16>) -> Option<u16> {
        self.pace.count(1);
        self.search.board.play(point);
        let plies = if self.is_spent() { None } else { work(self) };
        self.search.board.take_back();
        Some(plies? + 1)
    }

    fn win_with(&mut self, point: Point, help: Help) -> Option<u16> {
        let plies = self.after(point, |prover| prover.defend(help))?;
        self.known.insert(self.search.board.hash, (point, plies));
        Some(plies)
    }

    /// The plies in which the side to move surely wins.
    fn attack(&mut self, help: Help) -> Option<u16> {
        let (board, mut nodes) = (&mut self.search.board, 0);
        let fours = board.win_by_fours(&mut nodes).map(|win| win.plies as u16);
        self.pace.count(nodes);
        if let Some(plies) = fours.or_else(|| Some(self.known.get(&board.hash)?.1)) {
            return Some(plies);
        }
        match board.duty() {
            Duty::Win(_) => Some(1),
            Duty::Lose | Duty::Draw => None,
            Duty::Block(point) | Duty::Race(point) => self.win_with(point, help),
            Duty::Flee => {
                Order::of(board, &board.escapes()).find_map(|(it, _)| self.win_with(it, help))
            }
            Duty::Free => {
                let hint = self.known.get(&(board.hash ^ help.twin)).map(|&(point, _)| point);
                let hint = hint.filter(|&it| board.vacant.contains(it) && !board.is_forbidden(it));
                let again =
                    hint.and_then(|it| self.win_with(it, Help { has_engine: false, ..help }));
                again.or_else(|| help.has_engine.then(|| self.ask_engine(help))?)
            }
        }
    }

    fn ask_engine(&mut self, help: Help) -> Option<u16> {
        let mut best =
            self.search.entry().filter(|it| it.settles(-INFINITE, WON) && it.score >= WON);
        for depth in 1..=self.deepest {
            if let Some(point) = best.and_then(|entry| entry.best) {
                let plies = self.win_with(Point(point), help);
                return plies.or_else(|| self.doubt(None));
            }
            match self.search.score(self.pace, depth, [-INFINITE, INFINITE]) {
                _ if self.is_spent() => return None,
                WON.. => best = self.search.entry(),
                score if score <= -WON => break,
                _ => {}
            }
        }
        None
    }

    /// Has the engine look at the board again.
    fn doubt(&self, best: Option<Point>) -> Option<u16> {
        self.search.doubt(best);
        None
    }

    /// The plies in which the side to move surely loses.
    fn defend(&mut self, mut help: Help) -> Option<u16> {
        let hash = self.search.board.hash;
        let replies = match self.search.board.duty() {
            Duty::Lose => return Some(2),
            Duty::Win(_) | Duty::Draw | Duty::Race(_) => return None,
            Duty::Block(point) => return self.after(point, |prover| prover.attack(help)),
            _ if self.known.contains_key(&hash) => return Some(self.known[&hash].1),
            Duty::Flee => self.search.board.escapes(),
            Duty::Free => self.relevant().unwrap_or(self.search.board.vacant),
        };
        let (twin, mut last, mut longest) = (help.twin, None, None::<(Point, u16)>);
        for (point, _) in Order::of(&self.search.board, &replies) {
            if self.search.board.is_forbidden(point) {
                continue;
            }
            let plies = self.after(point, |prover| {
                let now = prover.search.board.hash;
                let is_twinned = prover.known.contains_key(&(now ^ twin));
                help.twin = last.filter(|_| !is_twinned).map_or(twin, |last| now ^ last);
                let plies = prover.attack(help);
                last = prover.known.contains_key(&now).then_some(now).or(last);
                plies
            });
            match plies {
                Some(plies) if longest.is_none_or(|it| it.1 < plies) => {
                    longest = Some((point, plies))
                }
                Some(_) => {}
                None if help.has_engine => return self.doubt(Some(point)),
                None => return None,
            }
        }
        self.known.insert(hash, longest?);
        Some(longest?.1)
    }

    /// If the other side would win by fours after a pass: the moves that might change that. They are the
    /// points of that win, and those that would give the side to move a four at some time in it.
    fn relevant(&mut self) -> Option<Points> {
        let board = &mut self.search.board;
        let (loser, vacant) = (board.mover, board.vacant);
        board.pass();
        let line = board.layout.is_plain().then(|| board.line_of_fours()).flatten();
        let mut points = Points::default();
        for &point in line.iter().flatten() {
            points = points.or(&board.threats.fours[loser.index()]);
            points = points.or(&board.with_completions(loser.other(), point));
            board.place(point);
        }
        line.iter().flatten().for_each(|_| board.lift());
        board.pass();
        self.pace.count(line?.len() as u64);
        Some(points.and(&vacant))
    }

    /// The longest line that is known.
    fn line(&mut self) -> Vec<Point> {
        let (board, mut line) = (&mut self.search.board, Vec::new());
        loop {
            let fours = board.win_by_fours(&mut 0).map(|win| win.first);
            let next = match board.duty() {
                Duty::Win(point) => return [line, vec![point]].concat(),
                Duty::Lose | Duty::Block(_) => board.root_moves().first().copied(),
                _ => fours.or_else(|| Some(self.known.get(&board.hash)?.0)),
            };
            let Some(point) = next else { return line };
            line.push(point);
            board.play(point);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ludoteca_core::{Notation, Outcome, Seed, Square};

    use super::*;
    use crate::testing::{after, game};

    /// Checks wins by the rules alone. It takes the winner's moves on trust, and tries every reply.
    struct Checker<'a> {
        game: &'a Gomoku,
        winner: Seat,
        checked: HashSet<Option<String>>,
    }

    fn solved(game: &Gomoku, position: &Position, nodes: u64) -> Option<(Seat, Vec<String>)> {
        match game.solution(position, &Limits::nodes(nodes).into()).unwrap() {
            Solution::Won { winner, line, .. } => Some((winner, line)),
            _ => None,
        }
    }

    impl Checker<'_> {
        fn check(&mut self, position: &Position) {
            let (game, won, mut moves) =
                (self.game, Turn::Over(Outcome::win(self.winner)), Vec::new());
            game.legal(position, &mut moves);
            let next = |&square: &Square| {
                let mut next = position.clone();
                game.play(&mut next, square);
                next
            };
            let is_five = |next: Position| next.fives[self.winner.index()] && !game.last_turn;
            match game.turn(position) {
                Turn::Over(_) => {
                    assert_eq!(game.turn(position), won, "{:?}", game.position_text(position))
                }
                Turn::Seat(seat) if seat != self.winner => {
                    moves.iter().for_each(|it| self.check(&next(it)))
                }
                _ if moves.iter().map(next).any(is_five) => {}
                _ if !self.checked.insert(game.position_text(position)) => {}
                _ => {
                    let proof =
                        solved(game, position, 2_000).or_else(|| solved(game, position, 500_000));
                    let (_, line) =
                        proof.unwrap_or_else(|| panic!("{:?}", game.position_text(position)));
                    self.check(&next(&game.parse_move(position, &line[0]).unwrap()));
                }
            }
        }
    }

    #[test]
    fn a_plain_checker_confirms_each_proof_under_every_rule() {
        let mut rng = Seed(1).rng();
        for rules in [
            "size=8",
            "size=8,rule=exact",
            "size=8,rule=renju",
            "size=7,last-turn=true",
            "size=6,wrap=true",
            "size=9x5,wrap=true,rule=exact",
        ] {
            let (game, mut proofs) = (game(rules), 0);
            while proofs < 5 {
                let mut position = game.start(Seed(0));
                for _ in 0..game.size.area() / 3 + rng.below(6) {
                    if game.turn(&position).seat().is_some() {
                        let square = game.random_move(&position, &mut rng, &mut Vec::new());
                        game.play(&mut position, square);
                    }
                }
                let proof =
                    game.turn(&position).seat().and_then(|_| solved(&game, &position, 1_500));
                let Some((winner, line)) = proof.filter(|it| (5..=9).contains(&it.1.len())) else {
                    continue;
                };
                Checker { game: &game, winner, checked: HashSet::new() }.check(&position);
                for text in &line {
                    let square = game.parse_move(&position, text).unwrap();
                    game.play(&mut position, square);
                }
                assert!(position.fives[winner.index()], "{rules}: {line:?}");
                proofs += 1;
            }
        }
    }

    #[test]
    fn white_wins_where_blacks_only_defence_is_forbidden() {
        let moves = "f8 d12 g8 e11 h6 f10 h7 a1 c13 g9";
        let (renju, free) = (game("rule=renju"), game(""));
        let (winner, line) = solved(&renju, &after(&renju, moves), 1_000).unwrap();
        assert_eq!((winner, line.len(), &*line[1]), (Seat::SECOND, 2, "h8"));
        assert_eq!(solved(&free, &after(&free, moves), 1_000).unwrap().0, Seat::FIRST);
    }

    #[test]
    fn an_open_four_is_no_win_where_white_can_answer_the_five() {
        let (game, moves) = (game("last-turn=true"), "f8 b2 g8 c2 h8 d2 i8");
        assert_eq!(solved(&game, &after(&game, moves), 5_000), None);
    }
}
