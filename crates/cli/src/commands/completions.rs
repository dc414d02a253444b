//! `ludoteca completions`.

use std::collections::BTreeSet;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, CommandFactory};
use clap_complete::Shell;
use ludoteca_core::Grade;
use ludoteca_table::Language;
use ludoteca_table::catalog;

/// Print a script with which your shell completes commands, flags, games and presets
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

/// Bash ends a word at a colon, so the script that clap writes cannot complete a preset.
const BASH_PRESETS: &str = r#"
_ludoteca_presets() {
    local word=${COMP_LINE:0:COMP_POINT}
    word=${word##* }
    if [[ $word != *:* ]]; then
        _ludoteca "$@"
        [[ ${#COMPREPLY[@]} == 0 ]] || COMPREPLY=($(printf '%s\n' "${COMPREPLY[@]}" | grep -v :))
    else
        COMPREPLY=($(compgen -W "SPECS" -- "$word"))
        [[ $COMP_WORDBREAKS != *:* ]] || COMPREPLY=("${COMPREPLY[@]#*:}")
    fi
}
complete -F _ludoteca_presets -o bashdefault -o default ludoteca
"#;

/// Each game's name, alone and with each preset, and the presets that are names of games.
fn specs() -> Vec<String> {
    let mut specs = Vec::new();
    for game in catalog::games() {
        specs.push(game.name().to_owned());
        specs.extend(game.featured.iter().map(|&it| it.to_owned()));
        specs.extend(
            game.declaration.presets.iter().map(|it| format!("{}:{}", game.name(), it.name)),
        );
    }
    specs
}

/// An argument with the words to offer for it. It takes others too, so the parser itself cannot list them.
fn offer(arg: Arg) -> Arg {
    let games = catalog::games().iter();
    let words: Vec<_> = match arg.get_id().as_str() {
        "game" => {
            return arg.value_parser(PossibleValuesParser::new(
                specs().into_iter().map(|it| &*it.leak()),
            ));
        }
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
        if self.shell == Shell::Bash {
            script.extend(BASH_PRESETS.replace("SPECS", &specs().join(" ")).bytes());
        }
        crate::print(String::from_utf8(script)?)
    }
}
