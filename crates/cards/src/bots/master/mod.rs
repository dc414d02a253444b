//! `master`: it tries each of its cards in many worlds that fit its view.
//!
//! In those worlds every seat plays from its own view, so no plan rests on a card that the seat could
//! not see. Two seats play exactly once the stock is gone.

mod belief;
mod search;
mod stakes;
mod tally;

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Game, Limits, Rng, Score, Seed,
};
use ludoteca_search::{SearchOptions, Timer, in_parallel, options};

use self::search::Search;
use super::endgame::Endgame;
use super::network;
use crate::engine::Source;
use crate::explain::{Plan, percent};
use crate::{Brisca, Card, Move, View};

pub const LISTING: BotListing<Brisca> = BotListing {
    declaration: &Declaration {
        name: "master",
        help: "brisca-bot-master",
        options: &options::search_and(options::WEIGHTS),
        presets: &[],
    },
    build: |game, settings| {
        Ok(Box::new(Master {
            options: settings.into(),
            network: network::source(game, settings)?,
            rng: Seed(0).rng(),
            analysis: Analysis::default(),
        }))
    },
};

/// The nodes for a move that neither time nor nodes limit.
const USUAL_NODES: u64 = 20_000;

/// Each card that may be played with its chance of winning the deal, the best first.
pub fn chances(game: &Brisca, view: &View, budget: &Budget) -> Vec<(Card, f32)> {
    let (timer, one_deal, network) =
        (Timer::start(Limits::default(), budget), game.one_round(), Source::built_in(game));
    let judge = network.as_ref().map(|network| network.judge(game));
    let mut search = Search::new([game, &one_deal], view, judge, &timer);
    search.narrows = false;
    search.run(timer.nodes.unwrap_or(USUAL_NODES), Seed(0)).chances()
}

struct Master {
    options: SearchOptions,
    network: Option<Source>,
    rng: Rng,
    analysis: Analysis<Move>,
}

impl Bot<Brisca> for Master {
    fn reset(&mut self, seed: Seed) {
        self.rng = seed.rng();
    }

    fn choose(&mut self, game: &Brisca, view: &View, budget: &Budget) -> Move {
        let timer = Timer::start(self.options.limits, budget);
        if game.may_swap(view) {
            self.analysis = Analysis::because(Plan::Swap);
            return Move::Swap;
        }
        if let Some(mut endgame) = Endgame::of(game, view) {
            let (card, points) = endgame.best(view);
            self.analysis =
                Analysis::because(Plan::Exact { points: view.points(view.seat) + points });
            self.analysis.nodes = endgame.nodes;
            return Move::Play(card);
        }
        if let Some(only) = game.obvious_move(view).filter(|_| !budget.analysing) {
            self.analysis = Analysis::default();
            return only;
        }

        let one_deal = game.one_round();
        let judge = self.network.as_ref().map(|network| network.judge(game));
        let search = Search::new([game, &one_deal], view, judge, &timer);
        let nodes = timer.nodes.unwrap_or(if timer.is_bounded() { u64::MAX } else { USUAL_NODES });
        let threads = self.options.threads as u64;
        let shares = (0..threads).map(|_| (nodes / threads, self.rng.seed())).collect();
        let runs = in_parallel(shares, |(nodes, seed)| search.run(nodes, seed));
        let tally = runs.into_iter().reduce(|all, one| all.merged(&one)).expect("a thread ran");
        let (card, chance, worlds) = tally.best();
        self.analysis = Analysis::because(Plan::Searched { worlds, chance: percent(chance) });
        (self.analysis.nodes, self.analysis.score) = (tally.nodes, Some(Score::Chance(chance)));
        Move::Play(card)
    }

    fn analysis(&self) -> Analysis<Move> {
        self.analysis.clone()
    }
}
