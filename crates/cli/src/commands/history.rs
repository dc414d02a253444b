//! `ludoteca history`.

use std::io::{self, BufWriter, Write};

use clap::Args;
use ludoteca_protocol::{Outcome, Player};
use ludoteca_store::{Filter, History as Store, Kind, StudyRow, statistics};
use ludoteca_table::{Language, Table, catalog, say};
use ludoteca_tui::{Theme, plain};
use serde_json::{Value, json};

use crate::stored::{report_faults, table};
use crate::values;

/// The games in the table, unless `--limit` says otherwise.
const USUAL_ROWS: u64 = 20;

/// List the stored games and studies, newest first, or the statistics
#[derive(Args)]
#[command(after_help = "Examples:\n  ludoteca history --player Ana\n  ludoteca history --stats")]
pub struct History {
    /// Only games of this kind, such as lasca or renju
    #[arg(long)]
    game: Option<String>,
    /// Only games with this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only studies
    #[arg(long, conflicts_with = "stats")]
    studies: bool,
    /// The most games to list [default: 20, but all in JSON]
    #[arg(long, value_name = "N", value_parser = values::id)]
    limit: Option<u64>,
    /// Show each person's results by game and opponent, and Minesweeper's best times and averages
    #[arg(long, conflicts_with = "limit")]
    stats: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl History {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let game = self.game.as_deref().map(catalog::menu_name).transpose()?;
        let (filter, mut store) = (
            Filter {
                kind: self.studies.then_some(Kind::Study),
                game,
                player: self.player,
                ..Filter::default()
            },
            Store::usual(),
        );
        let mut unreadable = Vec::new();
        if self.stats {
            let (tallies, times) = (store.tallies(&filter)?, store.best_times(&filter)?);
            let speeds = store.speeds(&filter)?;
            crate::print(if self.json {
                serde_json::to_string(&statistics(&tallies, &times, &speeds, language))?
            } else {
                let mut parts = vec![table(&tallies, language)];
                parts.extend(times.first().map(|_| table(&times, language)));
                parts.extend(speeds.first().map(|_| table(&speeds, language)));
                let plotted = speeds.iter().filter(|it| it.wins.len() > 1);
                parts
                    .extend(plotted.map(|it| plain::plot(it, Theme::from_environment(), language)));
                parts.iter().map(|it| it.trim_end()).collect::<Vec<_>>().join("\n\n")
            })?;
        } else if self.json {
            let (mut out, mut is_first) = (BufWriter::new(io::stdout().lock()), true);
            store.each_game(&filter, true, self.limit, |id, game| {
                let Ok(game) = game.map_err(|error| unreadable.push(error)) else { return Ok(()) };
                let opening = if std::mem::take(&mut is_first) { '[' } else { ',' };
                write!(out, "{opening}{}", entry(id, &game, language))
            })??;
            writeln!(out, "{}]", if is_first { "[" } else { "" }).and_then(|()| out.flush())?;
        } else {
            let games = store.list(&filter, 0, self.limit.unwrap_or(USUAL_ROWS) as usize)?;
            crate::print(match self.studies {
                true => table(&games.iter().map(StudyRow).collect::<Vec<_>>(), language),
                false => table(&games, language),
            })?;
            let count = store.count(&filter)?;
            if count > games.len() {
                crate::note(say!(language, "history-more", shown = games.len(), count = count));
            }
        }
        report_faults(&store, unreadable, language)
    }
}

fn entry(id: u64, table: &Table, language: Language) -> Value {
    let record = table.record();
    json!({
        "id": id,
        "game": record.game,
        "moves": record.moves,
        "outcome": Outcome::of(table),
        "players": record.players.iter().map(|it| Player::new(it, language)).collect::<Vec<_>>(),
        "started": record.started.map(|started| started.to_string()),
        "study": record.study,
    })
}
