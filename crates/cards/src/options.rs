//! Brisca's entry in the catalog: its options, presets and bots.

use ludoteca_core::{
    BotListing, Declaration, Figure, Kind, Listed, Message, Preset, Setting, Settings,
    Translations, Value, msg,
};
use ludoteca_search::Mcts;

use crate::bots::baralla;
use crate::ranking::{THREE_HIGH, THREE_LOW};
use crate::{Brisca, Card, Scene, View};

/// The pack of the figures.
const SHOWN_PACK: &str = "12c 1o 11e 3b 10o 5c 7e 2b 1e 2o 3o 4o 5o 6o 7o 11o 12o 1c 2c 3c 4c 6c 7c 10\
    c 11c 2e 3e 4e 5e 6e 10e 12e 1b 4b 5b 6b 7b 10b 11b 12b";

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
    const FIGURES: &'static [Figure] = &[
        Figure::new(0, "brisca:match=off", "", "brisca-figure-deal").at(SHOWN_PACK),
        Figure::new(1, "brisca:match=off", "12c 5c 11e 3b 10o", "brisca-figure-trick")
            .at(SHOWN_PACK),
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

    fn worths(&self) -> Vec<(String, u32)> {
        let mut suit = Card::PACK[..10].to_vec();
        suit.sort_by_key(|&card| std::cmp::Reverse(self.ranking.strength(card)));
        suit.into_iter().map(|card| (card.to_string(), card.points().into())).collect()
    }

    fn read_scene(&self, scene: Scene) -> Result<View, Message> {
        scene.view(self).ok_or_else(|| msg!("scene-unfit"))
    }
}
