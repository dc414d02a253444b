//! `ludoteca completions`.

use std::collections::BTreeSet;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, CommandFactory};
use clap_complete::Shell;
use ludoteca_core::Grade;
use ludoteca_table::Language;
use ludoteca_table::catalog::{self, Entry};

/// Print a script with which your shell completes commands, flags and games
#[derive(Args)]
#[command(after_help = "Examples:
  ludoteca completions bash > ~/.local/share/bash-completion/completions/ludoteca
  ludoteca completions fish > ~/.config/fish/completions/ludoteca.fish
  ludoteca completions powershell >> $PROFILE")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// An argument with the words to offer for it. It takes others too, so the parser itself cannot list them.
fn offer(arg: Arg) -> Arg {
    let games = catalog::games().iter();
    let words: Vec<_> = match arg.get_id().as_str() {
        "game" => games.map(Entry::name).collect(),
        "bot" | "vs" | "players" => {
            let bots = games.flat_map(|game| &game.bots).map(|bot| bot.name);
            bots.collect::<BTreeSet<_>>().into_iter().collect()
        }
        "grade" => Grade::NAMES.into(),
        "lang" => Language::ALL.map(Language::tag).into(),
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(words))
}

impl Completions {
    pub fn run(self) -> anyhow::Result<()> {
        let mut program = crate::Cli::command()
            .mut_args(offer)
            .mut_subcommands(|command| command.mut_args(offer));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "ludoteca", &mut script);
        crate::print(String::from_utf8(script)?)
    }
}
