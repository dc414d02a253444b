//! What can be played, and what the pages need before they can show anything.

use std::collections::BTreeMap;

use ludoteca_core::{Kind, Message, Setting};
use ludoteca_table::catalog::{Entry, label, off_label};
use ludoteca_table::{Language, Occupant};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{CardPoints, SeatNumber};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ServerInfo {
    pub version: &'static str,
    pub shared_address: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    pub name: &'static str,
    pub family: &'static str,
    pub title: String,
    pub help: String,
    pub options: Vec<GameOption>,
    pub presets: Vec<Preset>,
    pub bots: Vec<Bot>,
    pub default_bot: &'static str,
    pub overlay: Option<String>,
    pub puzzles: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotOption {
    pub name: &'static str,
    pub default: String,
    pub values: String,
    pub help: String,
}

/// An option with what a form needs to ask for it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameOption {
    #[serde(flatten)]
    pub option: BotOption,
    pub label: String,
    pub takes: Takes,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Takes {
    Number { min: u64, max: u64 },
    NumberOrOff { min: u64, max: u64, off_label: String },
    Size { min: u8, max: u8 },
    Word { words: Vec<Word> },
    Switch,
    File,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Word {
    pub word: &'static str,
    pub label: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preset {
    pub name: &'static str,
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub values: Map<String, Value>,
    pub help: String,
    pub label: String,
    pub featured: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bot {
    pub name: &'static str,
    pub options: Vec<BotOption>,
    pub help: String,
    pub label: String,
    pub rating: Option<u16>,
}

impl BotOption {
    fn new(option: &Setting, language: Language) -> BotOption {
        BotOption {
            name: option.name,
            default: option.default.to_string(),
            values: language.say(&option.kind.range()),
            help: language.say(&Message::new(option.help)),
        }
    }
}

impl GameOption {
    fn new(option: &Setting, language: Language) -> GameOption {
        let word = |&word: &&'static str| Word {
            word,
            label: language.say(&Message::new(format!("{}-{word}", option.help))),
        };
        let takes = match option.kind {
            Kind::Number(min, max) => Takes::Number { min, max },
            Kind::NumberOrOff(min, max) => {
                Takes::NumberOrOff { min, max, off_label: language.say(&off_label(option)) }
            }
            Kind::Size(min, max) => Takes::Size { min, max },
            Kind::Word(words) => Takes::Word { words: words.iter().map(word).collect() },
            Kind::Switch => Takes::Switch,
            Kind::File => Takes::File,
        };
        let label = language.say(&label(option.help));
        GameOption { option: BotOption::new(option, language), label, takes }
    }
}

impl Game {
    pub fn new(game: &Entry, language: Language) -> Game {
        let help = |id: &'static str| language.say(&Message::new(id));
        let presets = game.presets().map(|preset| Preset {
            name: preset.name,
            values: (preset.values.iter())
                .map(|(name, value)| (name.to_string(), value.to_string().into()))
                .collect(),
            help: help(preset.help),
            label: language.say(&label(preset.help)),
            featured: game.featured.contains(&preset.name),
        });
        let bots = game.bots.iter().map(|bot| Bot {
            name: bot.name,
            options: bot.options.iter().map(|it| BotOption::new(it, language)).collect(),
            help: help(bot.help),
            label: language.say(&Occupant::Bot(bot.name.to_owned()).label()),
            rating: game.rating(bot.name),
        });
        let options = game.declaration.options.iter().map(|it| GameOption::new(it, language));
        Game {
            name: game.name(),
            family: game.family,
            title: language.say(&game.message("title")),
            help: help(game.declaration.help),
            options: options.collect(),
            presets: presets.collect(),
            bots: bots.collect(),
            default_bot: game.usual_bot,
            overlay: game.overlay.map(help),
            puzzles: game.puzzles.is_some(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setup {
    pub game: String,
    pub title: String,
    pub seats: Vec<String>,
    pub usual_seat: SeatNumber,
    pub bots: Vec<&'static str>,
    pub default_bot: &'static str,
}

/// All that the pages need before they can show anything. It is no part of the stable interface.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contents {
    #[serde(flatten)]
    pub server: ServerInfo,
    pub language: &'static str,
    /// The locale that decides the plurals.
    pub locale: &'static str,
    /// Each language's tag, and its name for itself.
    pub languages: Vec<(&'static str, &'static str)>,
    #[cfg_attr(test, ts(type = "Record<string, Pattern>"))]
    pub words: BTreeMap<&'static str, Pattern>,
    pub games: Vec<GameContents>,
    pub courses: Vec<crate::Course>,
    pub puzzles: Vec<crate::PuzzleGame>,
    pub name_length: usize,
    pub import_bytes: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameContents {
    #[serde(flatten)]
    pub game: Game,
    pub seats: usize,
    /// The rules that are offered first.
    pub spec: String,
    /// Whether other programs' files of it can be read.
    pub has_formats: bool,
    pub figures: Vec<Figure>,
}

/// A diagram of the rules, shown after a paragraph of them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    pub paragraph: usize,
    pub caption: String,
    pub game: String,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub view: Value,
    #[serde(rename = "move")]
    pub last_move: Option<String>,
    pub worths: CardPoints,
}

/// A Fluent message, parsed, for a page to fill in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Pattern {
    /// Text, with `{$name}` where a value belongs.
    Text(String),
    Sequence(Vec<Pattern>),
    /// A choice by the value named `selector`: the first variant whose key is that value or its plural
    /// category, or else the one at the index `default`.
    Select {
        selector: String,
        variants: Vec<(String, Pattern)>,
        default: usize,
    },
}
