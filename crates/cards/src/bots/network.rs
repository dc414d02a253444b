//! `network`: it plays the card that a neural network scores highest, with no search.

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Message, Score, Settings, msg,
};
use ludoteca_search::Activations;
use ludoteca_search::options::{self, WEIGHTS};

use crate::engine::{Evaluator, NetworkSource};
use crate::explain::{Reason, percent};
use crate::{Brisca, Move, View};

pub const LISTING: BotListing<Brisca> = BotListing {
    declaration: &Declaration {
        name: "network",
        help: "brisca-bot-network",
        options: &[WEIGHTS],
        presets: &[],
    },
    build: |game, settings| {
        let source = source(game, settings)?.ok_or_else(|| msg!("brisca-no-network"))?;
        Ok(Box::new(Network {
            source,
            activations: Default::default(),
            analysis: Default::default(),
        }))
    },
};

/// The network that `settings` name, or else the built-in one for these rules, if there is one.
pub fn source(game: &Brisca, settings: &Settings) -> Result<Option<NetworkSource>, Message> {
    let evaluator = options::weights(settings, |bytes| Evaluator::read(game, bytes))?;
    Ok(evaluator.map(NetworkSource::File).or_else(|| NetworkSource::built_in(game)))
}

struct Network {
    source: NetworkSource,
    activations: Activations,
    analysis: Analysis<Move>,
}

impl Bot<Brisca> for Network {
    fn choose(&mut self, game: &Brisca, view: &View, budget: &Budget) -> Move {
        if game.may_swap(view) {
            self.analysis = Analysis::because(Reason::Swap);
            return Move::Swap;
        }
        let prediction = self.source.evaluator(game).predict(game, view, &mut self.activations);
        let chance = prediction.expected_outcome(game, view).chance();
        self.analysis = Analysis::default();
        self.analysis.score = Some(Score::Chance(chance));
        if budget.analysing {
            self.analysis.reasons.push(Reason::Learned { chance: percent(chance) }.into());
        }
        let best = prediction.best().0;
        if budget.other_lines() > 0 {
            let mut others = prediction.cards;
            others.retain(|it| it.0 != best);
            others.sort_by(|a, b| b.1.total_cmp(&a.1));
            let wanted = others.iter().take(budget.other_lines());
            self.analysis.others = wanted.map(|it| (Move::Play(it.0), None)).collect();
        }
        Move::Play(best)
    }

    fn analysis(&self) -> Analysis<Move> {
        self.analysis.clone()
    }
}
