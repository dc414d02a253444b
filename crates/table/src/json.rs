//! The JSON that the command line and the server both give.

use ludoteca_core::{Kind, Message, Setting};
use serde_json::{Value, json};

use crate::catalog::{Entry, label};
use crate::{Occupant, Pace, Table, say};

fn help(id: &str) -> String {
    say(&Message::new(id))
}

fn option(option: &Setting) -> Value {
    let (default, values) = (option.default.to_string(), say(&option.kind.range()));
    json!({ "name": option.name, "default": default, "values": values, "help": help(option.help) })
}

/// A game's option, with what a form needs to ask for it.
fn field(setting: &Setting) -> Value {
    let word = |word| json!({ "word": word, "label": help(&format!("{}-{word}", setting.help)) });
    let mut field = option(setting);
    field["label"] = label(setting.help).into();
    field["takes"] = match setting.kind {
        Kind::Number(min, max) => json!({ "kind": "number", "min": min, "max": max }),
        Kind::NumberOrOff(min, max) => json!({ "kind": "number-or-off", "min": min, "max": max }),
        Kind::Size(min, max) => json!({ "kind": "size", "min": min, "max": max }),
        Kind::Word(words) => {
            json!({ "kind": "word", "words": words.iter().map(word).collect::<Value>() })
        }
        Kind::Switch => json!({ "kind": "switch" }),
        Kind::File => json!({ "kind": "file" }),
    };
    field
}

/// A game with its options, presets and bots.
pub fn game(game: &Entry) -> Value {
    let presets = game.declaration.presets.iter().map(|preset| {
        let values: Value =
            preset.values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        json!({
            "name": preset.name, "values": values, "help": help(preset.help),
            "label": label(preset.help), "featured": game.featured.contains(&preset.name),
        })
    });
    let bots = game.bots.iter().map(|bot| {
        let options: Value = bot.options.iter().map(option).collect();
        json!({ "name": bot.name, "options": options, "help": help(bot.help) })
    });
    json!({
        "name": game.name(),
        "family": game.family,
        "title": say(&game.message("title")),
        "help": help(game.declaration.help),
        "options": game.declaration.options.iter().map(field).collect::<Value>(),
        "presets": presets.collect::<Value>(),
        "bots": bots.collect::<Value>(),
        "default_bot": game.strongest,
    })
}

/// How a game ended, or null.
pub fn outcome(table: &Table) -> Value {
    let Some(outcome) = table.turn().outcome() else { return Value::Null };
    let winners: Vec<_> = outcome.winners().collect();
    match table.sight(None).points() {
        Some(points) => json!({ "winners": winners, "points": points }),
        None => json!({ "winners": winners }),
    }
}

/// Who sits in a seat.
pub fn player(player: &Occupant) -> Value {
    json!({ "name": player.name(), "bot": !player.is_person() })
}

/// How quickly a game against the clock was won.
pub fn pace(pace: Pace) -> Value {
    json!({
        "ms": pace.ms, "3bv": pace.par, "3bv_per_second": pace.speed(),
        "efficiency": pace.efficiency(), "assisted": pace.assisted,
    })
}
