//! `ludoteca games`.

use std::fmt::Write;

use clap::Args;
use ludoteca_core::{Message, Setting};
use ludoteca_table::catalog::{self, Entry};
use ludoteca_table::{json, say};
use serde_json::Value;

/// List the games with their options, presets and bots
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca games brisca")]
pub struct Games {
    /// Only this game
    game: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Games {
    pub fn run(self) -> anyhow::Result<()> {
        let games: Vec<&Entry> = match self.game {
            Some(game) => vec![catalog::resolve(&game)?.0],
            None => catalog::games().iter().collect(),
        };
        if self.json {
            return crate::print(games.into_iter().map(json::game).collect::<Value>());
        }
        crate::print(games.into_iter().map(text).collect::<Vec<_>>().join("\n"))
    }
}

fn help(id: &str) -> String {
    say(&Message::new(id))
}

fn text(game: &Entry) -> String {
    let declared = game.declaration;
    let mut text =
        format!("{}: {}. {}\n", game.name(), say(&game.message("title")), help(declared.help));
    let mut list = |title: &str, rows: Vec<(String, String)>| {
        let _ = writeln!(text, "  {title}");
        for (name, about) in rows {
            let _ =
                writeln!(text, "    {name:<18} {}", about.replace('\n', &format!("\n{:23}", "")));
        }
    };
    let option = |option: &Setting| {
        let about = format!("{}\n({})", help(option.help), say(&option.kind.range()));
        (format!("{}={}", option.name, option.default), about)
    };
    list("Options, with their defaults", declared.options.iter().map(option).collect());
    list(
        "Presets",
        declared.presets.iter().map(|preset| (preset.name.to_owned(), help(preset.help))).collect(),
    );
    let bot = |bot: &&ludoteca_core::Declaration| {
        let options: Vec<&str> = bot.options.iter().map(|option| option.name).collect();
        let takes = if options.is_empty() {
            String::new()
        } else {
            format!("\n(takes {})", options.join(", "))
        };
        let default = if bot.name == game.usual_bot { " (default)" } else { "" };
        (format!("{}{default}", bot.name), game.about(bot) + &takes)
    };
    list("Bots", game.bots.iter().map(bot).collect());
    text
}
