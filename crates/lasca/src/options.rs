//! Lasca's entry in the catalog: its options, presets and bots.

use ludoteca_core::{
    BotListing, Declaration, Kind, Listed, Message, Preset, Setting, Settings, Translations, Value,
};
use ludoteca_search::Mcts;

use crate::{Lasca, bots};

impl Listed for Lasca {
    const DECLARATION: &'static Declaration = &Declaration {
        name: "lasca",
        help: "lasca-summary",
        options: &[Setting {
            name: "captures",
            kind: Kind::Word(&["multiple", "single"]),
            default: Value::Word("multiple"),
            help: "lasca-option-captures",
        }],
        presets: &[Preset {
            name: "single",
            values: &[("captures", Value::Word("single"))],
            help: "lasca-preset-single",
        }],
    };
    const MESSAGES: Translations = &[("en", include_str!("../locales/en.ftl"))];
    const BOTS: &'static [BotListing<Self>] =
        &[BotListing::RANDOM, bots::minimax::LISTING, Mcts::LISTING];
    const FEW_MOVES: bool = true;

    fn strongest(&self) -> &'static str {
        "mcts"
    }

    fn configure(settings: &Settings) -> Result<Lasca, Message> {
        Ok(Lasca { single: settings.word("captures") == "single" })
    }
}
