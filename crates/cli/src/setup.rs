//! The flags that name a game and a position in it.

use std::path::PathBuf;

use clap::Args;
use ludoteca_core::{Seed, split_moves};
use ludoteca_store::History;
use ludoteca_table::{GameFile, Language, ReadOptions, Record, Table};

use crate::values;

#[derive(Args)]
pub struct Setup {
    /// The game and its options, such as snort:size=9 (see `ludoteca games`); with --file, its rules
    #[arg(required_unless_present_any = ["file", "id"])]
    game: Option<String>,
    /// Start from this position, in the game's notation
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
    /// Play these moves first; with --file or --id, after that game's own
    #[arg(long, value_name = "\"M M ...\"", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Decides the deal, the mines and a bot's random choices [default: 0, but a new one to play]
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,
    /// Take the first game in this file, in any format that `import` reads
    #[arg(long, value_name = "PATH", conflicts_with_all = ["position", "seed"])]
    file: Option<PathBuf>,
    /// The file's encoding, such as windows-1250 [default: the one it declares, or UTF-8]
    #[arg(long, value_name = "LABEL", requires = "file")]
    encoding: Option<String>,
    /// Take the game with this number in the history
    #[arg(long, value_name = "N", value_parser = values::id, conflicts_with_all = ["game", "position", "seed", "file"])]
    id: Option<u64>,
    /// Stop after so many moves of the file's game, the stored game or --moves
    #[arg(long, value_name = "N", value_parser = values::number(0, Record::MAX_MOVES as u64))]
    ply: Option<u64>,
}

impl Setup {
    /// The same, where a number in place of the game is one in the history.
    pub fn or_id(self) -> Setup {
        let number = self.game.as_deref().filter(|_| self.file.is_none());
        Setup { id: number.and_then(|it| values::id(it).ok()).or(self.id), ..self }
    }

    /// The number of the stored game that it names, if it names one.
    pub fn id(&self) -> Option<u64> {
        self.id
    }

    /// The game, with `usual_seed` unless one was given.
    pub fn table(&self, usual_seed: Seed, language: Language) -> anyhow::Result<Table> {
        self.position_in(self.existing_game(language)?, usual_seed)
    }

    /// The position that the flags name, in the game of [`Setup::existing_game`] or else in a new one.
    pub fn position_in(&self, existing: Option<Table>, usual_seed: Seed) -> anyhow::Result<Table> {
        let moves = split_moves(self.moves.as_deref().unwrap_or_default());
        let rewind = |table: Table| match self.ply {
            Some(ply) => table.rewound(ply as usize),
            None => Ok(table),
        };
        let Some(table) = existing else {
            let game = self.game.as_deref().unwrap_or_default();
            return Ok(rewind(Table::open(Record {
                position: self.position.clone(),
                moves: moves.into_iter().map(str::to_owned).collect(),
                ..Record::seeded(game, self.seed.unwrap_or(usual_seed))
            })?)?);
        };
        let table = rewind(table)?;
        if moves.is_empty() {
            return Ok(table);
        }
        let mut record = table.record().clone();
        record.moves.extend(moves.into_iter().map(str::to_owned));
        Ok(Table::open(Record { ending: None, ..record })?)
    }

    /// The game of `--id` or `--file`.
    pub fn existing_game(&self, language: Language) -> anyhow::Result<Option<Table>> {
        if let Some(id) = self.id {
            let mut history = History::usual();
            let (table, _) = history.load(id)?;
            history.damage().iter().for_each(|it| crate::warn(language.say(&it.message())));
            return Ok(Some(table));
        }
        let Some(path) = &self.file else { return Ok(None) };
        let options = ReadOptions::new(self.game.as_deref(), self.encoding.as_deref())?;
        let mut file = GameFile::open(path, &options)?;
        let game = file.first_game();
        file.warnings().iter().map(|it| language.say(it)).for_each(crate::warn);
        Ok(Some(game?))
    }

    /// Whether it names a position in its game, and not just the game.
    pub fn names_position(&self) -> bool {
        self.ply.is_some() || self.moves.is_some()
    }

    /// Marks a stored game that is not over as assisted. Call it before the help is shown.
    pub fn count_hint(&self) -> anyhow::Result<()> {
        Ok(self.id.map_or(Ok(()), |id| History::usual().count_hint(id))?)
    }
}
