//! `ludoteca games`.

use std::fmt::Write;

use clap::Args;
use ludoteca_core::{Message, Setting};
use ludoteca_protocol::Game;
use ludoteca_table::Language;
use ludoteca_table::catalog::{self, Entry};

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
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let games: Vec<&Entry> = match self.game {
            Some(game) => vec![catalog::resolve(&game)?.0],
            None => catalog::games().iter().collect(),
        };
        if self.json {
            return crate::print_json(
                &games.iter().map(|it| Game::new(it, language)).collect::<Vec<_>>(),
            );
        }
        crate::print(
            games.into_iter().map(|game| text(game, language)).collect::<Vec<_>>().join("\n"),
        )
    }
}

fn text(game: &Entry, language: Language) -> String {
    let help = |id| language.say(&Message::new(id));
    let declared = game.declaration;
    let mut text = format!(
        "{}: {}. {}\n",
        game.name(),
        language.say(&game.message("title")),
        help(declared.help)
    );
    let mut list = |title: &str, rows: Vec<(String, String)>| {
        if !rows.is_empty() {
            let _ = writeln!(text, "  {title}");
        }
        for (name, about) in rows {
            let _ =
                writeln!(text, "    {name:<18} {}", about.replace('\n', &format!("\n{:23}", "")));
        }
    };
    let option = |option: &Setting| {
        let about = format!("{}\n({})", help(option.help), language.say(&option.kind.range()));
        (format!("{}={}", option.name, option.default), about)
    };
    list("Options, with their defaults", declared.options.iter().map(option).collect());
    list(
        "Presets",
        game.presets().map(|preset| (preset.name.to_owned(), help(preset.help))).collect(),
    );
    let bot = |bot: &&ludoteca_core::Declaration| {
        let options: Vec<&str> = bot.options.iter().map(|option| option.name).collect();
        let takes = if options.is_empty() {
            String::new()
        } else {
            format!("\n(takes {})", options.join(", "))
        };
        let default = if bot.name == game.usual_bot { " (default)" } else { "" };
        (format!("{}{default}", bot.name), language.say(&game.about(bot)) + &takes)
    };
    list("Bots", game.bots.iter().map(bot).collect());
    text
}
