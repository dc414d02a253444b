//! Snort's entry in the catalog: its options, presets and bots.

use std::ops::RangeInclusive;

use ludoteca_core::grid::Stones;
use ludoteca_core::{
    BotListing, Budget, Declaration, Figure, FileFormat, Kind, Listed, Message, Preset, Seat,
    Setting, Settings, Size, Solution, SolveOptions, Translations, Value, msg,
};
use ludoteca_search::Mcts;

use crate::board::MAX_SQUARES;
use crate::rules::PETS_SIZE;
use crate::{Position, Snort, bots};

static BOTS: [BotListing<Snort>; 3] = [BotListing::RANDOM, Mcts::LISTING, bots::master::LISTING];

impl Listed for Snort {
    const DECLARATION: &'static Declaration = &Declaration {
        name: "snort",
        help: "snort-summary",
        options: &[
            Setting {
                name: "size",
                kind: Kind::Size(1, 12),
                default: Value::Size(Size::new(7, 7)),
                help: "snort-option-size",
            },
            Setting {
                name: "opening",
                kind: Kind::Word(&["free", "centre"]),
                default: Value::Word("free"),
                help: "snort-option-opening",
            },
        ],
        presets: &[Preset {
            name: "cats-and-dogs",
            values: &[("size", Value::Size(PETS_SIZE)), ("opening", Value::Word("centre"))],
            help: "snort-preset-cats-and-dogs",
            is_alias: false,
        }],
    };
    const MESSAGES: Translations =
        ludoteca_core::translations!("", "-boards", "-lessons", "-motifs");
    const BOTS: &'static [BotListing<Self>] = &BOTS;
    const FIGURES: &'static [Figure] = &[
        Figure::new(2, "snort:size=5", "b4 d2 b1 e5 c3", "snort-figure-territory"),
        Figure::new(0, "snort:size=3", "b2 a1", "snort-figure-touching"),
        Figure::new(1, "snort:size=3", "a1 c3 c1 a3 b2", "snort-figure-end"),
        Figure::new(3, "snort:cats-and-dogs", "d5 f3 c3", "snort-figure-pets"),
    ];
    const SOLVES: SolveOptions = SolveOptions {
        all_moves: true,
        value: true,
        by_search_alone: true,
        helpers: 1,
        hash: Some(1),
    };
    const FEATURED: &'static [&'static str] = &["cats-and-dogs"];
    const FORMATS: &'static [FileFormat] = &[crate::move_list::FORMAT];
    const MENU_SIDES: RangeInclusive<u8> = 4..=9;

    fn seat_name(&self, colour: Seat) -> Message {
        match self.has_pets() {
            true => Message::new(format!("snort-pets-{}", colour.0)),
            false => Message::seat("snort", colour),
        }
    }

    fn solve(
        &self,
        position: &Position,
        wanted: SolveOptions,
        budget: &Budget,
    ) -> Result<Solution, Message> {
        self.solution(position, wanted, budget)
    }

    fn configure(settings: &Settings) -> Result<Snort, Message> {
        let size = settings.size("size");
        if size.area() > MAX_SQUARES {
            return Err(msg!(
                "snort-too-large",
                size = size,
                area = size.area(),
                max = MAX_SQUARES
            ));
        }
        Ok(Snort::new(size, settings.word("opening") == "centre"))
    }

    fn configure_for(settings: &mut Settings, position: &str) -> Result<Snort, Message> {
        settings.set("size", &Stones::parse(position)?.grid.size.to_string())?;
        Snort::configure(settings)
    }
}
