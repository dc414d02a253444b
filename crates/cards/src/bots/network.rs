//! `network`: it plays the card that a neural network likes best, with no search.

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Message, Score, Settings, msg,
};
use ludoteca_search::Activations;
use ludoteca_search::options::{self, WEIGHTS};

use crate::engine::{Judge, Source};
use crate::explain::{Plan, percent};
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
        Ok(Box::new(Network { source, memory: Default::default(), analysis: Default::default() }))
    },
};

/// The network that `settings` name, or else the built-in one, if these rules have one.
pub fn source(game: &Brisca, settings: &Settings) -> Result<Option<Source>, Message> {
    let judge = options::weights(settings, |bytes| Judge::read(game, bytes))?;
    Ok(judge.map(Source::File).or_else(|| Source::built_in(game)))
}

struct Network {
    source: Source,
    memory: Activations,
    analysis: Analysis<Move>,
}

impl Bot<Brisca> for Network {
    fn choose(&mut self, game: &Brisca, view: &View, budget: &Budget) -> Move {
        if game.may_swap(view) {
            self.analysis = Analysis::because(Plan::Swap);
            return Move::Swap;
        }
        let advice = self.source.judge(game).advise(game, view, &mut self.memory);
        let chance = advice.outlook(game, view).chance();
        self.analysis = Analysis::default();
        self.analysis.score = Some(Score::Chance(chance));
        if budget.analysing {
            self.analysis.reasons.push(Plan::Learned { chance: percent(chance) }.into());
        }
        Move::Play(advice.best().0)
    }

    fn analysis(&self) -> Analysis<Move> {
        self.analysis.clone()
    }
}
