//! Results by player, game and opponent, and the best times.

use ludoteca_table::{Occupant, Pace};
use rusqlite::{Row, params};

use crate::games::occupant;
use crate::{Error, Filter, History, speed};

/// The times kept for each player and set of options: so many with flags and without, unassisted and assisted.
const BEST: i64 = 3;
/// The name of the player in the next seat. `adaptive` is one opponent, whatever its strength.
const OPPONENT: &str =
    "iif(NOT next.is_person AND next.name LIKE 'adaptive:%', 'adaptive', next.name)";

/// One person's finished games of one kind against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The person.
    pub player: Occupant,
    /// The game's spec.
    pub game: String,
    /// Who sat in the next seat, unless the game is for one.
    pub opponent: Option<Occupant>,
    /// The games won, drawn and lost.
    pub results: [u32; 3],
    /// How many of them had an undo or a hint.
    pub assisted: u32,
}

/// One of a person's quickest wins with a set of options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestTime {
    /// The game's number.
    pub id: u64,
    /// Its spec.
    pub game: String,
    /// The person.
    pub player: Occupant,
    /// How quick it was.
    pub pace: Pace,
}

impl History {
    /// Each person's results, by game and opponent.
    pub fn tallies(&mut self, filter: &Filter) -> Result<Vec<Tally>, Error> {
        let query = format!(
            "SELECT own.is_person, own.name, spec, next.is_person, {OPPONENT}, count(*), \
                sum(winners >> own.seat & 1), sum(winners = 0 AND seats > 1), sum(assisted) \
             FROM games JOIN players own ON own.game = id AND own.is_person \
             LEFT JOIN players next ON next.game = id AND seats > 1 AND next.seat = (own.seat + 1) % seats \
             WHERE winners IS NOT NULL AND NOT practice AND study IS NULL AND (?2 IS NULL OR own.name = ?2 COLLATE caseless) AND {} \
             GROUP BY own.name COLLATE caseless, spec, next.is_person, {OPPONENT} COLLATE caseless \
             ORDER BY own.name COLLATE caseless, spec, count(*) DESC",
            filter.condition()
        );
        let tally = |row: &Row| {
            let (games, won, drawn): (u32, u32, u32) = (row.get(5)?, row.get(6)?, row.get(7)?);
            Ok(Tally {
                player: occupant(row, 0)?,
                game: row.get(2)?,
                opponent: row.get::<_, Option<bool>>(3)?.map(|_| occupant(row, 3)).transpose()?,
                results: [won, drawn, games - won - drawn],
                assisted: row.get(8)?,
            })
        };
        self.read(|db| {
            db.prepare(&query)?.query_map(params![filter.game, filter.player], tally)?.collect()
        })
    }

    /// The best times with each set of options, the unassisted first and then the quickest.
    pub fn best_times(&mut self, filter: &Filter) -> Result<Vec<BestTime>, Error> {
        let query = format!(
            "SELECT * FROM (SELECT id, spec, own.is_person, own.name, ms, par, clicks, flags, assisted, \
                row_number() OVER (PARTITION BY spec, own.name COLLATE caseless, flags, assisted ORDER BY ms, id) AS place \
                FROM games JOIN players own ON own.game = id AND own.is_person WHERE ms IS NOT NULL AND NOT practice AND {}) \
             WHERE place <= {BEST} ORDER BY spec, assisted, ms, id",
            filter.condition()
        );
        let best = |row: &Row| {
            Ok(BestTime {
                id: row.get::<_, i64>(0)? as u64,
                game: row.get(1)?,
                player: occupant(row, 2)?,
                pace: speed::pace(row, 4)?,
            })
        };
        self.read(|db| {
            db.prepare(&query)?.query_map(params![filter.game, filter.player], best)?.collect()
        })
    }
}
