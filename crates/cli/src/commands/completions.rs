//! `ludoteca completions`.

use std::collections::BTreeSet;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, CommandFactory};
use clap_complete::Shell;
use ludoteca_core::{Grade, Kind};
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

/// Bash ends a word at `:` and `=`, so the script that clap writes cannot complete a game's options.
const BASH_OPTIONS: &str = r#"
_ludoteca_options() {
    local word=${COMP_LINE:0:COMP_POINT}
    word=${word##* }
    if [[ $word != *:* ]]; then
        _ludoteca "$@"
        [[ ${#COMPREPLY[@]} == 0 ]] || COMPREPLY=($(printf '%s\n' "${COMPREPLY[@]}" | grep -v :))
        return
    fi
    # Bash replaces $2, the end of the word, and the last option is the one to complete.
    local last=${word##*[:,]} kept=${word%"$2"} found
    COMPREPLY=()
    for found in $(compgen -W "OPTIONS" -- "${word%%:*}:$last"); do
        found=${word%"$last"}${found#*:}
        COMPREPLY+=("${found#"$kept"}")
    done
    [[ $COMPREPLY != *= ]] || compopt -o nospace
}
complete -F _ludoteca_options -o bashdefault -o default ludoteca
"#;

/// Each preset and option under each name of its game, as `GAME:ITEM`. An option comes with each word that it takes.
fn options() -> Vec<String> {
    let of_game = |game: &'static catalog::Entry| {
        let presets = game.declaration.presets.iter().map(|it| it.name.to_owned());
        let options = game.declaration.options.iter().flat_map(|option| {
            let words: &[&str] = match option.kind {
                Kind::Word(words) => words,
                Kind::Switch => &["true", "false"],
                _ => &[""],
            };
            words.iter().map(|word| format!("{}={word}", option.name))
        });
        let title = Language::ENGLISH.say(&game.message("title")).to_lowercase();
        let names = BTreeSet::from_iter(
            [game.name(), &title].iter().chain(game.featured).map(|&it| it.to_owned()),
        );
        presets.chain(options).flat_map(move |item| {
            names.clone().into_iter().map(move |name| format!("{name}:{item}"))
        })
    };
    catalog::games().iter().flat_map(of_game).collect()
}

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
        "bot" | "bots" | "vs" | "players" => {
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
            script.extend(BASH_OPTIONS.replace("OPTIONS", &options().join(" ")).bytes());
        }
        crate::print(String::from_utf8(script)?)
    }
}
