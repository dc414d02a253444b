//! The JSON that the command line and the server both give.

use ludoteca_core::{Kind, Mark, Message, Odds, Remark, Setting, Solution, Square, Tone};
use serde_json::{Map, Value, json};

use crate::catalog::{Entry, label};
use crate::{Hint, Judged, Occupant, Pace, Table, paragraph, say, turning_points};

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
        let label = Occupant::Bot(bot.name.to_owned()).label();
 json!({ "name": bot.name, "options": options, "help": help(bot.help), "label": label, "rating": game.rating(bot.name) })
    });
    json!({
        "name": game.name(),
        "family": game.family,
        "title": say(&game.message("title")),
        "help": help(game.declaration.help),
        "options": game.declaration.options.iter().map(field).collect::<Value>(),
        "presets": presets.collect::<Value>(),
        "bots": bots.collect::<Value>(),
        "default_bot": game.usual_bot,
        "overlay": game.overlay.map(help),
        "puzzles": game.puzzles.is_some(),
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
    json!({ "name": player.name(), "bot": !player.is_person(), "label": player.label() })
}

/// How quickly a game against the clock was won.
pub fn pace(pace: Pace) -> Value {
    json!({
        "ms": pace.ms, "3bv": pace.par, "3bv_per_second": pace.speed(),
        "efficiency": pace.efficiency(), "assisted": pace.assisted,
    })
}

/// What the coach says, and its marks on the board.
pub fn remark(remark: &Remark) -> Value {
    let mark = |Mark { place, tone, label }: &Mark| {
        let (tone, number) = match *tone {
            Tone::Lit => ("lit", None),
            Tone::Best => ("best", None),
            Tone::Worse => ("worse", None),
            Tone::Region(number) => ("region", Some(number)),
            Tone::Risk(percent) => ("risk", Some(percent)),
        };
        json!({ "place": place, "tone": tone, "number": number, "label": label })
    };
    let says: Value = remark.says.iter().map(crate::sentence).collect();
    json!({ "says": says, "marks": remark.marks.iter().map(mark).collect::<Value>() })
}

/// A chance, without the digits that mean nothing.
fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e4).round() / 1e4
}

/// Both steps of a hint.
pub fn hint(hint: &Hint) -> Value {
    json!({ "best": hint.best, "chance": rounded(hint.chance), "nudge": remark(&hint.nudge), "answer": remark(&hint.answer) })
}

/// A move of a review.
pub fn judged(judged: &Judged) -> Value {
    json!({
        "ply": judged.ply, "seat": judged.seat, "move": judged.played, "best": judged.best,
        "chance": rounded(judged.chance), "loss": rounded(judged.loss()), "standing": judged.standing.map(rounded),
        "verdict": judged.verdict.name(), "sign": judged.verdict.sign(), "reason": paragraph(&judged.remark), "marks": remark(&judged.remark)["marks"],
    })
}

/// A whole review.
pub fn review(table: &Table, moves: &[Judged]) -> Value {
    json!({
        "moves": moves.iter().map(judged).collect::<Value>(),
        "seat": table.reviewed_seat(),
        "turning_points": turning_points(moves).iter().map(|it| it.ply).collect::<Value>(),
    })
}

/// What a solver found.
pub fn solution(solution: &Solution) -> Value {
    match solution {
        Solution::Unproven(why) => json!({ "proven": false, "reason": say(why) }),
        Solution::Odds(found) => odds(found),
        Solution::Won { winner, moves, line, worth } => {
            let mut fields =
                json!({ "proven": true, "winner": winner, "winning_moves": moves, "line": line });
            if let Some(worth) = worth {
                (fields["value"], fields["mean"]) = (json!(worth.value), json!(worth.mean));
                fields["temperature"] = json!(worth.temperature);
            }
            fields
        }
    }
}

fn odds(Odds { chances, log_layouts, certainties, .. }: &Odds) -> Value {
    let names = |squares: &[Square]| squares.iter().map(Square::to_string).collect::<Vec<_>>();
    let chances: Map<_, _> =
        chances.iter().map(|(square, chance)| (square.to_string(), json!(chance))).collect();
    let steps = certainties.iter().map(|step| {
        json!({
            "rule": step.rule, "numbers": names(&step.numbers), "safe": names(&step.safe),
            "mines": names(&step.mines), "reason": say(&step.reason),
        })
    });
    let steps: Vec<Value> = steps.collect();
    json!({ "proven": true, "probabilities": chances, "log10_layouts": log_layouts, "deductions": steps })
}
