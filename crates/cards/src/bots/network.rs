//! `network`: it plays the card that a neural network likes best, with no search.

use ludoteca_core::{
    Analysis, Arg, Bot, BotListing, Budget, Declaration, Kind, Message, Score, Setting, Settings,
    Value, msg,
};
use ludoteca_search::Activations;

use crate::explain::{Plan, percent};
use crate::learned::{Judge, Source};
use crate::{Brisca, Move, View};

pub const WEIGHTS: Setting =
    Setting { name: "weights", kind: Kind::File, default: Value::Off, help: "brisca-option-weights" };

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
    let Some((path, bytes)) = settings.file(WEIGHTS.name) else { return Ok(Source::built_in(game)) };
    let unfit = |why| msg!("weights-unfit", path = Arg::typed(path), why = why);
    Ok(Some(Source::File(Judge::read(game, bytes).map_err(unfit)?)))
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
