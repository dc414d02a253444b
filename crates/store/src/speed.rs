//! A person's speed in games against the clock: averages, streaks, and rivals to race.

use ludoteca_table::{Occupant, Pace, Pacer, Table};
use rusqlite::{Row, params};

use crate::games::occupant;
use crate::{Error, Filter, History};

/// The wins in the recent average.
const RECENT: usize = 10;
/// The wins in a plot.
const PLOTTED: usize = 200;

/// One person's unassisted wins with one set of options, either with flags or without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Speed {
    /// The person.
    pub player: Occupant,
    /// The game's spec.
    pub game: String,
    /// Whether these are the wins with flags.
    pub has_flags: bool,
    /// Each win's number and pace, the oldest first. There is at least one.
    pub wins: Vec<(u64, Pace)>,
    /// The unassisted wins in a row up to the last game, with flags or without.
    pub streak: u32,
    /// The most that there have been.
    pub best_streak: u32,
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

impl Speed {
    fn mean_ms_of_last(&self, count: usize) -> u64 {
        mean(self.wins.iter().rev().take(count).map(|it| it.1.ms as f64)).unwrap_or(0.0).round()
            as u64
    }

    /// The mean time.
    pub fn mean_ms(&self) -> u64 {
        self.mean_ms_of_last(usize::MAX)
    }

    /// That of the last ten wins.
    pub fn recent_mean_ms(&self) -> u64 {
        self.mean_ms_of_last(RECENT)
    }

    /// The mean 3BV a second, of the wins that took any time.
    pub fn mean_speed(&self) -> Option<f64> {
        mean(self.wins.iter().filter_map(|it| it.1.speed()))
    }

    /// The mean efficiency.
    pub fn mean_efficiency(&self) -> f64 {
        mean(self.wins.iter().map(|it| it.1.efficiency())).unwrap_or(0.0)
    }

    /// The latest wins, for a plot: each one's number and milliseconds.
    pub fn times(&self) -> Vec<(u64, u64)> {
        let latest = &self.wins[self.wins.len().saturating_sub(PLOTTED)..];
        latest.iter().map(|(id, pace)| (*id, pace.ms)).collect()
    }
}

/// The pace of a win, from the columns `ms, par, clicks, flags, assisted`, which begin at `first`.
pub(crate) fn pace(row: &Row, first: usize) -> rusqlite::Result<Pace> {
    let (ms, par) = (row.get::<_, i64>(first)? as u64, row.get(first + 1)?);
    let (clicks, has_flags, assisted) =
        (row.get(first + 2)?, row.get(first + 3)?, row.get(first + 4)?);
    Ok(Pace { ms, par, done: par, is_won: true, clicks, has_flags, assisted })
}

/// A finished game for one.
struct Finished {
    /// The same for all of one person's games with one set of options.
    series: i64,
    player: Occupant,
    game: String,
    /// Its number and pace, if it was won unassisted.
    win: Option<(u64, Pace)>,
}

/// The wins of one series with flags, and those without.
fn speeds(games: &[Finished]) -> impl Iterator<Item = Speed> {
    let runs = || games.split(|it| it.win.is_none()).map(|run| run.len() as u32);
    let (streak, best_streak) = (runs().next_back().unwrap_or(0), runs().max().unwrap_or(0));
    [true, false].into_iter().filter_map(move |has_flags| {
        let wins = games.iter().filter_map(|it| it.win).filter(|it| it.1.has_flags == has_flags);
        let (wins, Finished { player, game, .. }) = (wins.collect::<Vec<_>>(), &games[0]);
        let (player, game) = (player.clone(), game.clone());
        (!wins.is_empty()).then_some(Speed { player, game, has_flags, wins, streak, best_streak })
    })
}

impl History {
    /// Each person's speed with each set of options.
    pub fn speeds(&mut self, filter: &Filter) -> Result<Vec<Speed>, Error> {
        let query = format!(
            "SELECT dense_rank() OVER (ORDER BY spec, own.name COLLATE caseless) AS series, own.is_person, own.name, \
                spec, ms NOTNULL AND NOT assisted, id, ms, par, clicks, flags, assisted \
             FROM games JOIN players own ON own.game = id AND own.is_person \
             WHERE seats = 1 AND winners NOTNULL AND NOT practice AND study IS NULL AND {} ORDER BY series, started, id",
            filter.condition()
        );
        let finished = |row: &Row| {
            let win = || Ok::<_, rusqlite::Error>((row.get::<_, i64>(5)? as u64, pace(row, 6)?));
            let win = row.get::<_, bool>(4)?.then(win).transpose()?;
            Ok(Finished { series: row.get(0)?, player: occupant(row, 1)?, game: row.get(3)?, win })
        };
        let games: Vec<Finished> = self.read(|db| {
            db.prepare(&query)?.query_map(params![filter.game, filter.player], finished)?.collect()
        })?;
        Ok(games.chunk_by(|a, b| a.series == b.series).flat_map(speeds).collect())
    }

    /// The games that pass a filter and an SQL `condition`, which reads `value` as ?3. One that cannot be
    /// read is left out.
    fn games_where(
        &mut self,
        filter: &Filter,
        condition: &str,
        value: &str,
    ) -> Result<Vec<Table>, Error> {
        let query = format!("SELECT id FROM games WHERE {} AND {condition}", filter.condition());
        let values = params![filter.game, filter.player, value];
        let ids: Vec<i64> =
            self.read(|db| db.prepare(&query)?.query_map(values, |row| row.get(0))?.collect())?;
        Ok(ids.into_iter().filter_map(|id| Some(self.load(id as u64).ok()?.0)).collect())
    }

    /// So many of the latest finished games for one, among those that lasted beyond a few clicks.
    pub fn latest_solo_games(
        &mut self,
        filter: &Filter,
        count: usize,
    ) -> Result<Vec<Table>, Error> {
        let condition = "seats = 1 AND winners NOTNULL AND study IS NULL AND plies > 5 ORDER BY id DESC LIMIT ?3";
        self.games_where(filter, condition, &count.to_string())
    }

    /// The rivals for a game of this spec: the best unassisted time that passes the filter, and the levels.
    pub fn pacers(&mut self, filter: &Filter, spec: &str) -> Result<Vec<Pacer>, Error> {
        let condition =
            "spec = ?3 AND ms > 0 AND NOT assisted AND NOT practice ORDER BY ms LIMIT 1";
        let best = self.games_where(filter, condition, spec)?;
        Ok(best.iter().map(Pacer::of_best).chain(Pacer::levels()).collect())
    }
}
