//! `master`: the engine as a bot.

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Game, Kind, Rng, Score, Seed, Setting,
    Settings, Value, Verdict,
};
use ludoteca_search::alpha_beta::{
    IterativeDeepening, NodeCounter, SearchResult, TranspositionTable, WIN_THRESHOLD, to_score,
};
use ludoteca_search::options::{self, HASH, SEARCH, WEIGHTS};
use ludoteca_search::{SearchOptions, Timer};

use crate::engine::{Engine, Network, TUNING};
use crate::explain::Reason;
use crate::solver::prove;
use crate::{Lasca, Move, Position};

const EVAL: Setting = Setting {
    name: "eval",
    kind: Kind::Word(&["network", "classic"]),
    default: Value::Word("network"),
    help: "lasca-option-eval",
};

pub const LISTING: BotListing<Lasca> = BotListing {
    declaration: &Declaration {
        name: "master",
        help: "lasca-bot-master",
        options: &[SEARCH[0], SEARCH[1], SEARCH[2], SEARCH[3], EVAL, WEIGHTS, HASH],
        presets: &[],
    },
    build: |_, settings: &Settings| {
        Ok(Box::new(Master {
            options: settings.into(),
            has_network: settings.word(EVAL.name) == "network",
            network: options::weights(settings, Network::read)?,
            tt: options::transposition_table(settings),
            rng: Seed(0).rng(),
            analysis: Analysis::default(),
        }))
    },
};

/// The nodes for a move when there is no other limit.
const DEFAULT_NODES: u64 = 300_000;

struct Master {
    options: SearchOptions,
    has_network: bool,
    /// Weights from a file, which replace the built-in ones.
    network: Option<Network>,
    tt: TranspositionTable,
    rng: Rng,
    analysis: Analysis<Move>,
}

fn to_classic_score(score: i32) -> Score {
    if score.abs() < WIN_THRESHOLD { Score::Lead(score) } else { to_score(score) }
}

impl Bot<Lasca> for Master {
    fn reset(&mut self, seed: Seed) {
        self.tt.clear();
        self.rng = seed.rng();
    }

    fn choose(&mut self, game: &Lasca, position: &Position, budget: &Budget) -> Move {
        let (mut timer, mut moves) = (
            Timer::with_soft_limit(self.options.limits, budget).or_nodes(DEFAULT_NODES),
            Vec::new(),
        );
        game.legal(position, &mut moves);
        if moves.len() == 1 && !budget.analysing {
            self.analysis = Analysis::because(Reason::OnlyMove);
            return moves[0];
        }
        self.tt.prepare(&timer, budget.memory);
        let network =
            self.has_network.then(|| self.network.as_ref().unwrap_or_else(|| Network::built_in()));
        let engine =
            Engine { single_jump: game.single_jump, network, tt: &self.tt, tuning: TUNING };
        let to_score = if self.has_network { to_score } else { to_classic_score };
        let deepening = IterativeDeepening::new(&timer, self.options.threads, budget);
        let report =
            |result: &SearchResult<Move>| result.report(budget, to_score, |mv| mv.to_string());
        let result = engine.search(position, (&deepening, &mut self.rng), report);

        let mut analysis = result.analysis(to_score);
        if budget.analysing && result.is_decisive() {
            timer.nodes = timer.nodes.map(|limit| limit.saturating_sub(result.nodes));
            let (proof, nodes) = NodeCounter::single_threaded(&timer, |counter| {
                prove(engine, position, &timer, counter)
            });
            analysis.nodes += nodes;
            if let Some(proof) = proof {
                let is_won = proof.winner == position.board.to_move;
                (analysis.proven, analysis.line) =
                    (Some(if is_won { Verdict::Win } else { Verdict::Loss }), proof.line);
            }
        }
        let reason = if moves.len() == 1 {
            Reason::OnlyMove
        } else {
            Reason::Searched { depth: result.depth }
        };
        analysis.reasons.push(reason.into());
        self.analysis = analysis;
        self.analysis.line[0]
    }

    fn analysis(&self) -> Analysis<Move> {
        self.analysis.clone()
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Limits, Listed, Outcome, Seat, Turn};

    use super::*;
    use crate::testing::{GAME, after};

    fn play(game: &Lasca, mut position: Position, specs: [&str; 2]) -> (Outcome, Vec<Move>) {
        let (mut bots, mut moves, mut legal) =
            (specs.map(|it| game.bot(it).unwrap()), Vec::new(), Vec::new());
        while let Turn::Seat(seat) = game.turn(&position) {
            moves.push(bots[seat.index()].choose(game, &position, &Limits::nodes(10_000).into()));
            game.legal(&position, &mut legal);
            assert!(legal.contains(moves.last().unwrap()), "{moves:?}");
            game.play(&mut position, *moves.last().unwrap());
        }
        (game.turn(&position).outcome().unwrap(), moves)
    }

    #[test]
    fn it_beats_the_classic_bot_under_both_rules_and_on_two_threads() {
        for game in [GAME, Lasca { single_jump: true }] {
            let start = || game.start(Seed(0));
            assert!(play(&game, start(), ["master", "minimax"]).0.is_won_by(Seat::FIRST));
            assert!(
                play(&game, start(), ["minimax", "master:threads=2"]).0.is_won_by(Seat::SECOND)
            );
        }
    }

    #[test]
    fn a_node_budget_gives_the_same_game_every_time() {
        let game = || play(&GAME, GAME.start(Seed(0)), ["master", "master:eval=classic"]);
        assert_eq!(game(), game());
    }

    #[test]
    fn it_wins_a_won_ending_against_its_own_defence() {
        let ending = after("-,-,B,-/-,B,-/-,-,-,-/-,-,-/-,-,-,-/-,-,-/WWWbb,WWbbb,WWbb,Wbb w", "");
        assert!(play(&GAME, ending, ["master"; 2]).0.is_won_by(Seat::FIRST));
    }
}
