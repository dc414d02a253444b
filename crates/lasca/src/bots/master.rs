//! `master`: the engine as a bot.

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Game, Kind, Rng, Score, Seed, Setting,
    Settings, Value, Verdict,
};
use ludoteca_search::alpha_beta::{Deepening, Found, Pace, Table, WON, told};
use ludoteca_search::options::{self, SEARCH, WEIGHTS};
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
        options: &[SEARCH[0], SEARCH[1], SEARCH[2], SEARCH[3], EVAL, WEIGHTS],
        presets: &[],
    },
    build: |_, settings: &Settings| {
        Ok(Box::new(Master {
            options: settings.into(),
            has_network: settings.word(EVAL.name) == "network",
            network: options::weights(settings, Network::read)?,
            table: Table::default(),
            rng: Seed(0).rng(),
            analysis: Analysis::default(),
        }))
    },
};

/// The nodes for a move that nothing else limits.
const USUAL_NODES: u64 = 300_000;

struct Master {
    options: SearchOptions,
    has_network: bool,
    /// The weights of a file, in place of the built-in ones.
    network: Option<Network>,
    table: Table,
    rng: Rng,
    analysis: Analysis<Move>,
}

fn counted(score: i32) -> Score {
    if score.abs() < WON { Score::Lead(score) } else { told(score) }
}

impl Bot<Lasca> for Master {
    fn reset(&mut self, seed: Seed) {
        (self.table, self.rng) = (Table::default(), seed.rng());
    }

    fn choose(&mut self, game: &Lasca, position: &Position, budget: &Budget) -> Move {
        let (mut timer, mut moves) =
            (Timer::flexible(self.options.limits, budget).or_nodes(USUAL_NODES), Vec::new());
        game.legal(position, &mut moves);
        if moves.len() == 1 && !budget.analysing {
            self.analysis = Analysis::because(Reason::OnlyMove);
            return moves[0];
        }
        self.table.prepare(&timer, budget.memory);
        let network =
            self.has_network.then(|| self.network.as_ref().unwrap_or_else(|| Network::built_in()));
        let engine = Engine { single: game.single, network, table: &self.table, tuning: TUNING };
        let told = if self.has_network { told } else { counted };
        let how = Deepening::new(&timer, self.options.threads, budget);
        let report = |found: &Found<Move>| found.report(budget, told, |mv| mv.to_string());
        let found = engine.search(position, (&how, &mut self.rng), report);

        let mut analysis = found.analysis(told);
        if budget.analysing && found.is_decided() {
            timer.nodes = timer.nodes.map(|most| most.saturating_sub(found.nodes));
            let (proof, nodes) = Pace::alone(&timer, |pace| prove(engine, position, &timer, pace));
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
            Reason::Searched { depth: found.depth }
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
        for game in [GAME, Lasca { single: true }] {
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
