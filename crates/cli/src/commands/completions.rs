//! `ludoteca completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, CommandFactory};
use clap_complete::Shell;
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

impl Completions {
    pub fn run(self) -> anyhow::Result<()> {
        let games = PossibleValuesParser::new(catalog::games().iter().map(Entry::name));
        let offer =
            |arg: Arg| if arg.get_id() == "game" { arg.value_parser(games.clone()) } else { arg };
        let mut program = crate::Cli::command().mut_subcommands(|command| command.mut_args(offer));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "ludoteca", &mut script);
        crate::print(String::from_utf8(script)?)
    }
}
