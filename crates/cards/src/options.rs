//! Brisca's entry in the catalog: its options, presets and bots.

use ludoteca_core::{
    BotListing, Declaration, Kind, Listed, Message, Preset, Setting, Settings, Translations, Value,
    msg,
};
use ludoteca_search::Mcts;

use crate::bots::baralla;
use crate::ranking::{THREE_HIGH, THREE_LOW};
use crate::{Brisca, Card, Scene, View};

/// An option that is one of `words`, by default the first.
const fn one_of(name: &'static str, words: &'static [&'static str], help: &'static str) -> Setting {
    Setting { name, kind: Kind::Word(words), default: Value::Word(words[0]), help }
}

impl Listed for Brisca {
    const DECLARATION: &'static Declaration = &Declaration {
        name: "brisca",
        help: "brisca-summary",
        options: &[
            Setting {
                name: "match",
                kind: Kind::NumberOrOff(1, 100),
                default: Value::Number(4),
                help: "brisca-option-match",
            },
            one_of("suits", &["4", "2"], "brisca-option-suits"),
            Setting {
                name: "double",
                kind: Kind::NumberOrOff(1, 120),
                default: Value::Off,
                help: "brisca-option-double",
            },
            one_of("three", &["high", "low"], "brisca-option-three"),
            one_of("tie", &["nobody", "seat0"], "brisca-option-tie"),
            one_of("lead", &["next", "last-trick"], "brisca-option-lead"),
        ],
        presets: &[Preset {
            name: "baralla",
            values: &[
                ("three", Value::Word("low")),
                ("tie", Value::Word("seat0")),
                ("lead", Value::Word("last-trick")),
            ],
            help: "brisca-preset-baralla",
        }],
    };
    const MESSAGES: Translations = &[("en", include_str!("../locales/en.ftl"))];
    const BOTS: &'static [BotListing<Self>] = &[
        BotListing::RANDOM,
        baralla::V0_10_0,
        baralla::V0_10_1,
        baralla::V0_11_0,
        baralla::V0_11_1,
        baralla::V0_11_2,
        baralla::V0_11_3,
        Mcts::LISTING,
    ];
    const FEW_MOVES: bool = true;

    fn strongest(&self) -> &'static str {
        "mcts"
    }

    fn configure(settings: &Settings) -> Result<Brisca, Message> {
        Ok(Brisca {
            deals_to_win: settings.number_or_off("match").map(|deals| deals as u8),
            cards: if settings.word("suits") == "2" { 20 } else { 40 },
            double: settings.number_or_off("double").map(|points| points as u8),
            ranking: if settings.word("three") == "low" { &THREE_LOW } else { &THREE_HIGH },
            tie_goes_to_first_seat: settings.word("tie") == "seat0",
            last_trick_leads: settings.word("lead") == "last-trick",
        })
    }

    /// The whole trick on the table, before it is taken.
    fn frames(&self, view: &View, card: Card) -> Vec<Scene> {
        let Some(seat) = view.turn.seat().filter(|_| view.led().is_some()) else {
            return Vec::new();
        };
        let mut scene = Scene::new(self, view);
        scene.trick.push(card);
        scene.hand.retain(|&held| held != card);
        scene.cards_held[seat.index()] -= 1;
        vec![scene]
    }

    fn read_scene(&self, scene: Scene) -> Result<View, Message> {
        scene.view(self).ok_or_else(|| msg!("scene-unfit"))
    }
}
