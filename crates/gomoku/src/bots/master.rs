//! `master`: the engine as a bot.

use std::cell::OnceCell;

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Kind, Limits, Message, Rng, Seat, Seed,
    Setting, Settings, Square, Value, Verdict,
};
use ludoteca_search::alpha_beta::{
    IterativeDeepening, NodeCounter, SearchResult, TranspositionTable, to_score,
};
use ludoteca_search::options::{self, HASH, SEARCH, WEIGHTS};
use ludoteca_search::{SearchOptions, Timer};

use crate::engine::{Board, Evaluator, Geometry, Threat, search};
use crate::explain::{Reason, simplest_reason};
use crate::solver::prove;
use crate::{Gomoku, Position};

const EVAL: Setting = Setting {
    name: "eval",
    kind: Kind::Word(&["network", "tables"]),
    default: Value::Word("network"),
    help: "gomoku-option-eval",
};

pub const LISTING: BotListing<Gomoku> = BotListing {
    declaration: &Declaration {
        name: "master",
        help: "gomoku-bot-master",
        options: &[SEARCH[0], SEARCH[1], SEARCH[2], SEARCH[3], EVAL, WEIGHTS, HASH],
        presets: &[],
    },
    build: |_, settings| Ok(Box::new(Master::new(settings)?)),
};

/// The nodes for a move when there is no other limit.
pub const DEFAULT_NODES: u64 = 100_000;

pub struct Master {
    options: SearchOptions,
    has_network: bool,
    /// Weights from a file, which replace the built-in ones.
    evaluator: Option<Evaluator>,
    geometry: OnceCell<Geometry>,
    tt: TranspositionTable,
    rng: Rng,
    analysis: Analysis<Square>,
}

/// What a search needs of `master`.
pub struct Engine<'a> {
    pub geometry: &'a Geometry,
    pub evaluator: &'a Evaluator,
    pub tt: &'a TranspositionTable,
}

impl Master {
    pub fn new(settings: &Settings) -> Result<Master, Message> {
        Ok(Master {
            options: settings.into(),
            has_network: settings.word(EVAL.name) == "network",
            evaluator: options::weights(settings, Evaluator::read)?,
            tt: options::transposition_table(settings),
            ..Master::on_tables(Limits::default())
        })
    }

    /// One that has no network.
    pub fn on_tables(limits: Limits) -> Master {
        Master {
            options: SearchOptions { limits, threads: 1 },
            has_network: false,
            evaluator: None,
            geometry: OnceCell::new(),
            tt: TranspositionTable::default(),
            rng: Seed(0).rng(),
            analysis: Analysis::default(),
        }
    }

    pub fn limits(&self) -> Limits {
        self.options.limits
    }

    /// Its engine, made ready for searches that `timer` limits.
    pub fn engine(&mut self, game: &Gomoku, timer: &Timer, budget: &Budget) -> Engine<'_> {
        self.tt.prepare(timer, budget.memory);
        Engine {
            geometry: self.geometry.get_or_init(|| Geometry::new(game)),
            evaluator: self
                .evaluator
                .as_ref()
                .unwrap_or_else(|| Evaluator::built_in(self.has_network)),
            tt: &self.tt,
        }
    }
}

impl Bot<Gomoku> for Master {
    fn reset(&mut self, seed: Seed) {
        self.tt.clear();
        self.rng = seed.rng();
    }

    fn choose(&mut self, game: &Gomoku, position: &Position, budget: &Budget) -> Square {
        let mut timer = Timer::with_soft_limit(self.options.limits, budget).or_nodes(DEFAULT_NODES);
        let geometry = self.geometry.get_or_init(|| Geometry::new(game));
        let evaluator =
            self.evaluator.as_ref().unwrap_or_else(|| Evaluator::built_in(self.has_network));
        let mut board = Board::new(geometry, evaluator, position);
        if board.vacant_count == game.size.area() {
            self.analysis = Analysis::because(Reason::Centre);
            return game.size.centre();
        }
        if position.fives[0] {
            let five = board.points_of(Seat::SECOND, Threat::Five).next();
            self.analysis =
                five.map_or_else(Analysis::default, |_| Analysis::because(Reason::Five));
            self.analysis.proven = Some(if five.is_some() { Verdict::Draw } else { Verdict::Loss });
            return geometry.square(five.unwrap_or_else(|| board.root_moves()[0]));
        }

        self.tt.prepare(&timer, budget.memory);
        let deepening = IterativeDeepening::new(&timer, self.options.threads, budget);
        let report = |result: &SearchResult<_>| {
            result.report(budget, to_score, |it| geometry.square(it).to_string())
        };
        let result = search(&mut board, (&self.tt, &deepening), &mut self.rng, report);
        let mut analysis = result.analysis(to_score);
        if budget.analysing && result.is_decisive() {
            timer.nodes = timer.nodes.map(|limit| limit.saturating_sub(result.nodes));
            let (proof, nodes) = NodeCounter::single_threaded(&timer, |counter| {
                prove(board.clone(), &self.tt, &timer, counter)
            });
            analysis.nodes += nodes;
            if let Some(proof) = proof {
                let is_won = proof.winner == board.to_move;
                analysis.proven = Some(if is_won { Verdict::Win } else { Verdict::Loss });
                analysis.line = proof.line;
            }
        }
        let reason = simplest_reason(&mut board, analysis.line[0]);
        analysis.reasons.push(reason.unwrap_or(Reason::Searched { depth: result.depth }).into());
        self.analysis = analysis.map(|point| geometry.square(point));
        self.analysis.line[0]
    }

    fn analysis(&self) -> Analysis<Square> {
        self.analysis.clone()
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Listed, Outcome, Turn};

    use super::*;
    use crate::testing::{after, every_kind_of_game, game};

    /// Plays a game from the start, and checks that each move is legal.
    fn play(game: &Gomoku, specs: [&str; 2], seed: u64) -> (Outcome, Vec<Square>) {
        let (mut bots, mut position) = (specs.map(|it| game.bot(it).unwrap()), game.start(Seed(0)));
        bots.iter_mut().for_each(|bot| bot.reset(Seed(seed)));
        let (mut moves, mut legal) = (Vec::new(), Vec::new());
        while let Turn::Seat(seat) = game.turn(&position) {
            moves.push(bots[seat.index()].choose(game, &position, &Limits::nodes(1_000).into()));
            game.legal(&position, &mut legal);
            assert!(legal.contains(moves.last().unwrap()), "{game:?}: {moves:?}");
            game.play(&mut position, *moves.last().unwrap());
        }
        (game.turn(&position).outcome().unwrap(), moves)
    }

    #[test]
    fn on_every_kind_of_board_it_plays_legally_to_the_end_and_never_loses_to_random() {
        for game in every_kind_of_game() {
            let last_turn = Gomoku { last_turn: true, ..game.clone() };
            for game in [game].into_iter().chain(Some(last_turn).filter(|it| !it.rule.is_caro())) {
                play(&game, ["master:nodes=200", "master:eval=tables,threads=2,nodes=200"], 1);
                assert!(!play(&game, ["random", "master"], 1).0.is_won_by(Seat::FIRST), "{game:?}");
            }
        }
    }

    #[test]
    fn a_seed_repeats_its_game_and_other_seeds_vary_it() {
        let opening = |seed| play(&game(""), ["master"; 2], seed).1[..8].to_vec();
        assert_eq!(opening(1), opening(1));
        assert!((0..8).map(opening).collect::<std::collections::HashSet<_>>().len() >= 6);
    }

    #[test]
    fn it_beats_the_spectrum_from_either_side() {
        assert!(play(&game("spectrum"), ["master", "spectrum"], 1).0.is_won_by(Seat::FIRST));
        assert!(play(&game("spectrum"), ["spectrum", "master"], 1).0.is_won_by(Seat::SECOND));
    }

    #[test]
    fn under_last_turn_it_plays_for_the_win_and_takes_the_draw_when_it_must() {
        let game = game("last-turn=true");
        for (moves, best) in [
            ("f8 a1 g8 a2 h8 a3 i8 a4", &["a5"][..]),
            ("f8 b2 g8 c2 h8 d2 i8", &["e2"]),
            ("f8 b2 g8 c2 h8 d2 i8 e2", &["e8", "j8"]),
            ("f8 b2 g8 c2 h8 d2 i8 e2 j8", &["a2", "f2"]),
        ] {
            let chosen =
                game.bot("master").unwrap().choose(&game, &after(&game, moves), &Budget::default());
            assert!(best.contains(&&*chosen.to_string()), "{moves}: {chosen}");
        }
    }
}
