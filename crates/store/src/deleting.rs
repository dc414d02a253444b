//! Removing games.

use rusqlite::Connection;

use crate::{Error, Filter, History, Visitor, visitors};

impl History {
    /// Removes all of these games or, if one is not there, none. Gives the codes of the server's tables
    /// that went with them.
    ///
    /// A visitor removes only their own games. One that they share stays, for the others who played it.
    pub fn delete(&mut self, visitor: Option<Visitor>, ids: &[u64]) -> Result<Vec<String>, Error> {
        let exists = format!("SELECT 1 FROM games WHERE id = ?1 AND {}", Filter::seen_by(visitor));
        let codes = self.write(|db| {
            for &id in ids {
                if !db.prepare_cached(&exists)?.exists([id as i64])? {
                    return Ok(Err(Error::NoSuchGame(id)));
                }
            }
            let mut codes = Vec::new();
            for &id in ids {
                match visitor {
                    Some(visitor) if visitors::is_shared(db, visitor, id)? => {
                        visitors::remove_from_game(db, visitor, id)?
                    }
                    _ => codes.extend(delete_game(db, id)?),
                }
            }
            Ok(Ok(codes))
        })??;
        self.wake_background();
        Ok(codes)
    }
}

fn delete_game(db: &Connection, id: u64) -> rusqlite::Result<Vec<String>> {
    let codes = db
        .prepare_cached("DELETE FROM tables WHERE game = ?1 RETURNING code")?
        .query_map([id as i64], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    for rows in
        ["visitors WHERE game", "players WHERE game", "records WHERE game", "games WHERE id"]
    {
        db.prepare_cached(&format!("DELETE FROM {rows} = ?1"))?.execute([id as i64])?;
    }
    Ok(codes)
}
