//! `ludoteca import`.

use std::path::PathBuf;

use clap::Args;
use ludoteca_core::{Message, msg};
use ludoteca_store::{History, Snapshot};
use ludoteca_table::{Error, GameFile, Language, ReadOptions};

/// Add the games in some files to the history: all of them or, if one is bad, none
#[derive(Args)]
#[command(after_help = "Examples:
  ludoteca import backup.txt match.sgf
  ludoteca import --game gomoku:rule=renju --encoding gbk club.sgf")]
pub struct Import {
    /// Our records; Gomoku in SGF, .psq or RenLib; lists of moves; Minesweeper's boards and replays
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read the files under these rules, whatever they say
    #[arg(long)]
    game: Option<String>,
    /// The files' encoding, such as windows-1250 [default: the one each declares, or UTF-8]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    /// Store the good games, and name the others
    #[arg(long)]
    skip_bad: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The warnings, with each that several files share told only of the first.
fn folded(warnings: &[Message]) -> Vec<Message> {
    let mut kinds: Vec<(&Message, usize)> = Vec::new();
    for warning in warnings {
        match kinds.iter_mut().find(|it| it.0.cause() == warning.cause()) {
            Some((_, more)) => *more += 1,
            None => kinds.push((warning, 0)),
        }
    }
    let told = |(first, count): (&Message, usize)| match count {
        0 => first.clone(),
        _ => msg!("import-warning-shared", why = first.clone(), count = count),
    };
    kinds.into_iter().map(told).collect()
}

impl Import {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let options = ReadOptions::new(self.game.as_deref(), self.encoding.as_deref())?;
        let (mut games, mut skipped, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
        let mut attempts = Vec::new();
        for path in &self.files {
            match GameFile::open(path, &options) {
                Ok(mut file) => {
                    for game in file.games() {
                        match game {
                            Ok(table) => games.push(Snapshot::new(&table)),
                            Err(error) => skipped.push(error.0),
                        }
                    }
                    warnings.extend(file.warnings());
                    attempts.extend(file.attempts);
                }
                Err(error) => skipped.push(error.0),
            }
        }
        folded(&warnings).iter().map(|it| language.say(it)).for_each(crate::warn);
        let label = if self.skip_bad { "skipped" } else { "error" };
        skipped.iter().for_each(|why| crate::note(format_args!("{label}: {}", language.say(why))));
        if !skipped.is_empty() && (!self.skip_bad || games.is_empty() && attempts.is_empty()) {
            Err(Error(msg!("import-refused", good = games.len())))?;
        }
        let imported = History::usual().import_backup(None, &games, &attempts)?;
        if self.json {
            return crate::print_json(&imported.report(&skipped, &warnings, language));
        }
        crate::print(language.say(&imported.summary(skipped.len())))
    }
}
