//! The opponent that fits a player: the next level, and the strength of `adaptive`.

use ludoteca_core::{ADAPTIVE, LEVELS, Message, Strength, msg};
use ludoteca_table::{Occupant, Table};
use rusqlite::params;

use crate::{Filter, History, Visitor};

/// A player is ready after so many unassisted wins in their last so many games against one level.
const WINS: usize = 3;
const GAMES: usize = 4;

/// A level to suggest.
#[derive(Clone, Debug, PartialEq)]
pub struct NextLevel {
    /// Its bot.
    pub bot: Occupant,
    /// The suggestion in words.
    pub why: Message,
}

impl History {
    /// Gives a new `adaptive` opponent the strength that follows from the first person's last result
    /// against it in this game. Without one, or if the history cannot be read, it has its default.
    pub fn adapt(&mut self, table: &mut Table, visitor: Option<Visitor>) {
        if table.lacks_strength() {
            let strength =
                self.next_strength(table, visitor).or_else(|| Strength::of(ADAPTIVE.name));
            table.set_players(table.players_at(strength.expect("it has defaults")));
        }
    }

    fn next_strength(&mut self, table: &Table, visitor: Option<Visitor>) -> Option<Strength> {
        let query = format!(
            "SELECT id FROM games JOIN players own ON own.game = id AND own.is_person AND own.name = ?2 COLLATE caseless \
             WHERE winners IS NOT NULL AND NOT practice AND study IS NULL AND {} \
             AND EXISTS (SELECT 1 FROM players WHERE game = id AND NOT is_person AND name LIKE 'adaptive:%') \
             ORDER BY id DESC LIMIT 1",
            Filter { visitor, ..Filter::default() }.condition()
        );
        let player = table.players().into_iter().find(Occupant::is_person)?;
        let values = params![table.entry().name(), player.name()];
        let id: i64 = self.with(|db| db.query_row(&query, values, |row| row.get(0))).ok()?;
        self.load(id as u64).ok()?.0.next_strength()
    }

    /// The level to suggest to the winner of a stored game, if they are ready for it.
    pub fn next_level(&mut self, table: &Table, visitor: Option<Visitor>) -> Option<NextLevel> {
        let (seat, level) = table.level().filter(|it| it.1 + 1 < LEVELS.len())?;
        table.turn().outcome().filter(|it| it.is_won_by(seat) && !table.record().is_practice)?;
        let query = format!(
            "SELECT winners >> own.seat & 1 AND NOT assisted \
             FROM games JOIN players own ON own.game = id AND own.is_person AND own.name = ?2 COLLATE caseless \
             WHERE winners IS NOT NULL AND NOT practice AND study IS NULL AND spec = ?1 AND {} \
             AND seats = 1 + (SELECT count(*) FROM players WHERE game = id AND NOT is_person AND name = ?3) \
             ORDER BY id DESC LIMIT {GAMES}",
            Filter::seen_by(visitor)
        );
        let (game, player) = (&table.record().game, &table.players()[seat.index()]);
        let values = params![game, player.name(), LEVELS[level].name];
        let won: Vec<bool> = self
            .with(|db| db.prepare(&query)?.query_map(values, |row| row.get(0))?.collect())
            .ok()?;
        let (wins, bot) = (won.iter().filter(|&&it| it).count(), Occupant::of_level(level + 1));
        let why = msg!("coach-next-level", wins = wins, games = won.len(), level = bot.label());
        (wins >= WINS).then_some(NextLevel { bot, why })
    }
}
