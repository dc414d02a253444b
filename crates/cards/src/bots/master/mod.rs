//! `master`: it tries each of its cards in many worlds that fit its view.
//!
//! In those worlds every seat plays from its own view, so no plan depends on a card that the seat
//! could not see, until the last few tricks, which are solved. With two seats, play is exact once the stock
//! is empty.

mod belief;
mod match_equity;
mod search;
mod stats;

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Game, Limits, Rng, Score, Seed,
};
use ludoteca_search::{SearchOptions, Timer, in_parallel, options};

use self::search::Search;
pub use self::search::is_solvable;
use super::network;
use super::open_hands::OpenHands;
use crate::engine::{ExpectedOutcome, NetworkSource};
use crate::explain::{Reason, percent};
use crate::{Brisca, Card, Move, View};

pub const LISTING: BotListing<Brisca> = BotListing {
    declaration: &Declaration {
        name: "master",
        help: "brisca-bot-master",
        options: &options::search_options_with(options::WEIGHTS),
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

/// The nodes for a move when there is no limit on time or nodes.
const DEFAULT_NODES: u64 = 20_000;

/// Each legal card with how the deal is expected to end after it, the likeliest to win first.
pub fn outcomes(game: &Brisca, view: &View, budget: &Budget) -> Vec<(Card, ExpectedOutcome)> {
    let (timer, one_deal, network) =
        (Timer::start(Limits::default(), budget), game.one_round(), NetworkSource::built_in(game));
    let evaluator = network.as_ref().map(|network| network.evaluator(game));
    let mut search = Search::new([game, &one_deal], view, evaluator, &timer);
    search.drops_cards = false;
    search.run(timer.nodes.unwrap_or(DEFAULT_NODES), Seed(0)).outcomes()
}

struct Master {
    options: SearchOptions,
    network: Option<NetworkSource>,
    rng: Rng,
    analysis: Analysis<Move>,
}

impl Master {
    /// Notes the chances of the card that it plays, and of as many others as are wanted.
    fn rank(&mut self, played: Card, outcomes: Vec<(Card, ExpectedOutcome)>, budget: &Budget) {
        for (card, outcome) in outcomes {
            let score = Some(Score::Chance(outcome.chance()));
            if card == played {
                self.analysis.score = score;
            } else if self.analysis.others.len() < budget.other_lines() {
                self.analysis.others.push((Move::Play(card), score));
            }
        }
    }
}

impl Bot<Brisca> for Master {
    fn reset(&mut self, seed: Seed) {
        self.rng = seed.rng();
    }

    fn choose(&mut self, game: &Brisca, view: &View, budget: &Budget) -> Move {
        let timer = Timer::start(self.options.limits, budget);
        if game.may_swap(view) {
            self.analysis = Analysis::because(Reason::Swap);
            return Move::Swap;
        }
        if let Some(hands) = OpenHands::known_to(game, view) {
            let mut endgame = OpenHands::new(game, view.trumps());
            let (card, points) = endgame.best(view, hands);
            self.analysis =
                Analysis::because(Reason::Exact { points: view.points(view.seat) + points });
            self.analysis.nodes = endgame.nodes;
            if budget.other_lines() > 0 {
                self.rank(card, outcomes(game, view, budget), budget);
            }
            return Move::Play(card);
        }
        if let Some(only) = game.automatic_move(view).filter(|_| !budget.analysing) {
            self.analysis = Analysis::default();
            return only;
        }

        let one_deal = game.one_round();
        let evaluator = self.network.as_ref().map(|network| network.evaluator(game));
        let mut search = Search::new([game, &one_deal], view, evaluator, &timer);
        search.drops_cards = budget.other_lines() == 0;
        let nodes =
            timer.nodes.unwrap_or(if timer.is_bounded() { u64::MAX } else { DEFAULT_NODES });
        let threads = self.options.threads as u64;
        let quotas = (0..threads).map(|_| (nodes / threads, self.rng.seed())).collect();
        let runs = in_parallel(quotas, |(nodes, seed)| search.run(nodes, seed));
        let stats = runs.into_iter().reduce(|all, one| all.merged(&one)).expect("a thread ran");
        let (card, chance, worlds) = stats.best();
        self.analysis = Analysis::because(Reason::Searched { worlds, chance: percent(chance) });
        (self.analysis.nodes, self.analysis.score) = (stats.nodes, Some(Score::Chance(chance)));
        if budget.other_lines() > 0 {
            self.rank(card, stats.outcomes(), budget);
        }
        Move::Play(card)
    }

    fn analysis(&self) -> Analysis<Move> {
        self.analysis.clone()
    }
}
