//! Proofs of forced wins.
//!
//! The engine prunes, so it only suggests the winner's moves. Every reply of the loser is then
//! either tried, or shown to leave a VCF in place.

use std::collections::HashMap;

use ludoteca_core::{Budget, Game, Limits, Message, Seat, Solution, Turn, msg};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{INFINITE, NodeCounter, TranspositionTable, WIN_THRESHOLD};

use crate::engine::tuning::TUNING;
use crate::engine::{Board, Evaluator, ForcedPlay, Geometry, MovePicker, Point, PointSet, Search};
use crate::{Gomoku, Position};

/// The most positions that a proof may hold, at 17 bytes each.
const MAX_PROOF_SIZE: usize = 1_800_000;
/// The most memory, in bytes, to assume for the whole program when sizing the transposition table.
const MEMORY: u64 = 64 << 20;
/// The nodes for a search when there is no other limit.
const DEFAULT_NODES: u64 = 10_000_000;
/// Inside a proof, the engine may search this many plies deeper than the depth at which it found
/// the win.
const EXTRA_DEPTH: u32 = 4;

/// A proven win, with one line of play.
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
        let (geometry, mut tt) = (Geometry::new(self), TranspositionTable::default());
        let timer = Timer::start(Limits::default(), budget).or_nodes(DEFAULT_NODES);
        tt.prepare(&timer, Some(budget.memory.unwrap_or(MEMORY).min(MEMORY)));
        let board = Board::new(&geometry, Evaluator::built_in(true), position);
        let proof = match position.fives[0] {
            true => board.last_turn_proof(),
            false => {
                NodeCounter::single_threaded(&timer, |counter| prove(board, &tt, &timer, counter)).0
            }
        };
        let Some(Proof { winner, line }) = proof else {
            return Ok(Solution::Unproven(msg!("gomoku-unproven")));
        };
        let line = line.into_iter().map(|point| geometry.square(point).to_string()).collect();
        Ok(Solution::by_line(winner, position.to_move, line))
    }
}

impl Board<'_> {
    /// Black has made five under `last-turn`. Returns Black's win, unless White can also make five.
    fn last_turn_proof(&self) -> Option<Proof> {
        let line = self.vacant.iter(self.geometry).take(1).collect();
        (!matches!(self.forced_play(), ForcedPlay::Win(_)))
            .then_some(Proof { winner: Seat::FIRST, line })
    }
}

/// Deepens the search, and tries to prove each win that the engine finds for either side.
pub fn prove(
    board: Board,
    tt: &TranspositionTable,
    timer: &Timer,
    counter: &mut NodeCounter,
) -> Option<Proof> {
    let mover = board.to_move;
    let search = Search::new(board, tt, &TUNING);
    let mut prover = Prover { search, counter, proven: HashMap::new(), max_depth: 0 };
    for depth in 1..=timer.depth.unwrap_or(Limits::MAX_DEPTH) {
        let score = prover.search.score(prover.counter, depth, [-INFINITE, INFINITE]);
        prover.max_depth = depth + EXTRA_DEPTH;
        let winner = match score {
            _ if prover.is_exhausted() => break,
            WIN_THRESHOLD.. => prover.prove_win(MoveSource::ENGINE).map(|_| mover),
            _ if score <= -WIN_THRESHOLD => {
                prover.prove_loss(MoveSource::ENGINE).map(|_| mover.other())
            }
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
struct MoveSource {
    /// The XOR of this position's hash with that of a proven sibling: a position that differs in
    /// one of the loser's moves. The sibling's winning move is tried first.
    sibling_delta: u64,
    /// Whether to search if that move fails.
    has_engine: bool,
}

impl MoveSource {
    const ENGINE: MoveSource = MoveSource { sibling_delta: 0, has_engine: true };
}

struct Prover<'a, 'b> {
    search: Search<'a>,
    counter: &'a mut NodeCounter<'b>,
    /// For the hash of each proven position: its winning move or its longest defence, and the plies
    /// until the five.
    proven: HashMap<u64, (Point, u16)>,
    max_depth: u32,
}

impl Prover<'_, '_> {
    fn is_exhausted(&self) -> bool {
        self.counter.is_stopped() || self.proven.len() >= MAX_PROOF_SIZE
    }

    fn with_move(
        &mut self,
        point: Point,
        work: impl FnOnce(&mut Self) -> Option<u16>,
    ) -> Option<u16> {
        self.counter.add(1);
        self.search.board.play(point);
        let plies = if self.is_exhausted() { None } else { work(self) };
        self.search.board.undo();
        Some(plies? + 1)
    }

    fn win_with(&mut self, point: Point, source: MoveSource) -> Option<u16> {
        let plies = self.with_move(point, |prover| prover.prove_loss(source))?;
        self.proven.insert(self.search.board.hash, (point, plies));
        Some(plies)
    }

    /// Proves that the side to move wins, and returns the length of the win in plies.
    fn prove_win(&mut self, source: MoveSource) -> Option<u16> {
        let (board, mut nodes) = (&mut self.search.board, 0);
        let vcf = board.find_vcf(&mut nodes).map(|win| win.plies as u16);
        self.counter.add(nodes);
        if let Some(plies) = vcf.or_else(|| Some(self.proven.get(&board.hash)?.1)) {
            return Some(plies);
        }
        match board.forced_play() {
            ForcedPlay::Win(_) => Some(1),
            ForcedPlay::Loss | ForcedPlay::Draw => None,
            ForcedPlay::Block(point) | ForcedPlay::DrawOrBlock(point) => {
                self.win_with(point, source)
            }
            ForcedPlay::EitherBlock(points) => {
                points.into_iter().find_map(|it| self.win_with(it, source))
            }
            ForcedPlay::BlockOrCounter => {
                let moves = board.blocks_and_counters();
                MovePicker::of(board, &moves).find_map(|(it, _)| self.win_with(it, source))
            }
            ForcedPlay::Unforced => {
                let sibling_move =
                    self.proven.get(&(board.hash ^ source.sibling_delta)).map(|&(point, _)| point);
                let sibling_move =
                    sibling_move.filter(|&it| board.vacant.contains(it) && !board.is_forbidden(it));
                let reused = sibling_move
                    .and_then(|it| self.win_with(it, MoveSource { has_engine: false, ..source }));
                reused.or_else(|| source.has_engine.then(|| self.ask_engine(source))?)
            }
        }
    }

    fn ask_engine(&mut self, source: MoveSource) -> Option<u16> {
        let mut best = self
            .search
            .probe()
            .filter(|it| it.is_cutoff(-INFINITE, WIN_THRESHOLD) && it.score >= WIN_THRESHOLD);
        for depth in 1..=self.max_depth {
            if let Some(point) = best.and_then(|entry| entry.best_move) {
                let plies = self.win_with(Point(point), source);
                return plies.or_else(|| self.invalidate(None));
            }
            match self.search.score(self.counter, depth, [-INFINITE, INFINITE]) {
                _ if self.is_exhausted() => return None,
                WIN_THRESHOLD.. => best = self.search.probe(),
                score if score <= -WIN_THRESHOLD => break,
                _ => {}
            }
        }
        None
    }

    /// Makes the engine search this position again, and fails the proof.
    fn invalidate(&self, best: Option<Point>) -> Option<u16> {
        self.search.invalidate(best);
        None
    }

    /// Proves that the side to move loses, and returns the length of the loss in plies.
    fn prove_loss(&mut self, mut source: MoveSource) -> Option<u16> {
        let hash = self.search.board.hash;
        let replies = match self.search.board.forced_play() {
            ForcedPlay::Loss => return Some(2),
            ForcedPlay::Win(_) | ForcedPlay::Draw | ForcedPlay::DrawOrBlock(_) => return None,
            ForcedPlay::Block(point) => {
                return self.with_move(point, |prover| prover.prove_win(source));
            }
            _ if self.proven.contains_key(&hash) => return Some(self.proven[&hash].1),
            ForcedPlay::EitherBlock(points) => points.into_iter().collect(),
            ForcedPlay::BlockOrCounter => self.search.board.blocks_and_counters(),
            ForcedPlay::Unforced => self.relevance_zone().unwrap_or(self.search.board.vacant),
        };
        let (sibling_delta, mut last, mut longest) =
            (source.sibling_delta, None, None::<(Point, u16)>);
        for (point, _) in MovePicker::of(&mut self.search.board, &replies) {
            if self.search.board.is_forbidden(point) {
                continue;
            }
            let plies = self.with_move(point, |prover| {
                let now = prover.search.board.hash;
                let has_sibling = prover.proven.contains_key(&(now ^ sibling_delta));
                source.sibling_delta =
                    last.filter(|_| !has_sibling).map_or(sibling_delta, |last| now ^ last);
                let plies = prover.prove_win(source);
                last = prover.proven.contains_key(&now).then_some(now).or(last);
                plies
            });
            match plies {
                Some(plies) if longest.is_none_or(|it| it.1 < plies) => {
                    longest = Some((point, plies))
                }
                Some(_) => {}
                None if source.has_engine => return self.invalidate(Some(point)),
                None => return None,
            }
        }
        self.proven.insert(hash, longest?);
        Some(longest?.1)
    }

    /// If the other side would have a VCF after a pass: the moves that might stop it. They are the
    /// points of that VCF, and the points that would give the side to move a four at some time
    /// during it.
    fn relevance_zone(&mut self) -> Option<PointSet> {
        let board = &mut self.search.board;
        let (loser, vacant) = (board.to_move, board.vacant);
        board.pass();
        let line = board.geometry.has_simple_rules().then(|| board.vcf_line()).flatten();
        let mut points = PointSet::default();
        for &point in line.iter().flatten() {
            points = points.or(&board.threats.fours[loser.index()]);
            points = points.or(&board.with_completions(loser.other(), point));
            board.play(point);
        }
        line.iter().flatten().for_each(|_| board.undo());
        board.pass();
        self.counter.add(line?.len() as u64);
        Some(points.and(&vacant))
    }

    /// The main line of the proof, with the longest known defence.
    fn line(&mut self) -> Vec<Point> {
        let (board, mut line) = (&mut self.search.board, Vec::new());
        loop {
            let vcf = board.find_vcf(&mut 0).map(|win| win.first);
            let known = vcf.or_else(|| Some(self.proven.get(&board.hash)?.0));
            let next = match board.forced_play() {
                ForcedPlay::Win(point) => return [line, vec![point]].concat(),
                ForcedPlay::Loss | ForcedPlay::Block(_) => board.root_moves().first().copied(),
                ForcedPlay::EitherBlock([first, _]) => known.or(Some(first)),
                _ => known,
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

    /// Checks a win using only the rules. It takes the winner's moves from the solver, and tries
    /// every reply.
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
            "size=8,rule=caro",
            "size=8,rule=freestyle-caro",
            "size=7x6,wrap=true,rule=caro",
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
