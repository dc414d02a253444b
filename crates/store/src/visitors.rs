//! Which games each of the server's visitors may see, and how much room they take.

use rusqlite::Connection;

use crate::{ATTEMPT_BYTES, Error, History, Visitor};

/// What a game or a table takes in the file besides its text: its other rows, and their indexes.
pub const ROW_BYTES: u64 = 300;

/// Lets a visitor see a game.
pub(crate) fn admit(db: &Connection, visitor: Visitor, game: u64) -> rusqlite::Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO visitors VALUES (?1, ?2)")?
        .execute((visitor.to_string(), game as i64))
        .map(drop)
}

/// Takes a game out of a visitor's sight.
pub(crate) fn remove_from_game(
    db: &Connection,
    visitor: Visitor,
    game: u64,
) -> rusqlite::Result<()> {
    db.prepare_cached("DELETE FROM visitors WHERE visitor = ?1 AND game = ?2")?
        .execute((visitor.to_string(), game as i64))
        .map(drop)
}

/// Whether another visitor sees this game too.
pub(crate) fn is_shared(db: &Connection, visitor: Visitor, game: u64) -> rusqlite::Result<bool> {
    db.prepare_cached("SELECT 1 FROM visitors WHERE visitor != ?1 AND game = ?2")?
        .exists((visitor.to_string(), game as i64))
}

impl History {
    /// The bytes that a visitor's games, tables and attempts take.
    pub fn usage(&mut self, visitor: Visitor) -> Result<u64, Error> {
        let query = "SELECT \
            (SELECT total(octet_length(text) + ?2 + coalesce(octet_length(state) + ?2, 0)) FROM visitors \
                JOIN records USING (game) LEFT JOIN tables USING (game) WHERE visitor = ?1) + \
            (SELECT total(octet_length(state) + ?2) FROM table_visitors JOIN tables USING (code) \
                WHERE visitor = ?1) + \
            (SELECT count(*) * ?3 FROM attempts WHERE visitor = ?1)";
        let values = (visitor.to_string(), ROW_BYTES as i64, ATTEMPT_BYTES as i64);
        self.with(|db| db.prepare_cached(query)?.query_row(values, |row| row.get::<_, f64>(0)))
            .map(|bytes| bytes as u64)
    }

    /// The bytes that the whole history takes.
    pub fn size(&mut self) -> Result<u64, Error> {
        let query = "SELECT (page_count - freelist_count) * page_size \
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.with(|db| db.prepare_cached(query)?.query_row([], |row| row.get::<_, i64>(0)))
            .map(|bytes| bytes as u64)
    }

    /// Gives one visitor's games and attempts to another. Returns how many games there were.
    pub fn hand_over(&mut self, from: Visitor, to: Visitor) -> Result<usize, Error> {
        self.write(|db| {
            let give = |rows| {
                let moved = format!("UPDATE OR REPLACE {rows} SET visitor = ?2 WHERE visitor = ?1");
                db.execute(&moved, [from.to_string(), to.to_string()])
            };
            give("attempts").and_then(|_| give("visitors"))
        })
    }
}
