//! Choosing games from the history.

use ludoteca_table::{Language, catalog, say};
use rusqlite::Connection;
use rusqlite::functions::FunctionFlags;

use crate::{Visitor, names};

/// What a record in the history is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Kind {
    Game,
    Study,
}

/// Which games and studies to list.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Only games, or only studies.
    pub kind: Option<Kind>,
    /// Only the games that are not over, and have a person in them.
    pub unfinished: bool,
    /// Only those that a terminal may take up unasked: not at a table of the server, unless that is
    /// the owner's alone.
    pub own: bool,
    /// Only those with this [`catalog::menu_name`]. A game's own name includes all its presets.
    pub game: Option<&'static str>,
    /// Only those with a player of this name. "You", in any language, also finds those without one.
    pub player: Option<String>,
    /// Only those that this visitor played or imported.
    pub visitor: Option<Visitor>,
    /// Only those that are this visitor's, or at no table.
    pub playable_by: Option<Visitor>,
    /// Only the one with this number.
    pub id: Option<u64>,
}

impl Filter {
    /// Gives a connection the SQL function that [`Filter::condition`] uses.
    pub(crate) fn add_function(db: &Connection) -> rusqlite::Result<()> {
        // Were it marked as deterministic, SQLite would call it for each game, and not for each spec.
        db.create_scalar_function("menu_name", 1, FunctionFlags::SQLITE_UTF8, |call| {
            Ok(call.get_raw(0).as_str().ok().and_then(|spec| catalog::menu_name(spec).ok()))
        })
    }

    /// The condition on `games` that keeps what a visitor may see.
    pub(crate) fn seen_by(visitor: Option<Visitor>) -> String {
        visitor.map_or("true".to_owned(), |visitor| {
            format!("id IN (SELECT game FROM visitors WHERE visitor = '{visitor}')")
        })
    }

    /// The condition on `games`, which reads the game's name as ?1 and the player's as ?2.
    pub(crate) fn condition(&self) -> String {
        let unfinished = "winners IS NULL AND study IS NULL AND NOT coalesce((SELECT min(NOT is_person) FROM players WHERE game = id), 0) AND";
        let own = "NOT EXISTS (SELECT 1 FROM tables WHERE game = id \
            AND (NOT is_owners OR (SELECT count(*) FROM visitors WHERE visitors.game = id) > 1)) AND";
        let playable = self.playable_by.map_or(String::new(), |visitor| {
            let is_theirs = Filter::seen_by(Some(visitor));
            format!("({is_theirs} OR NOT EXISTS (SELECT 1 FROM tables WHERE game = id)) AND")
        });
        // A game for one with a name and no date is somebody's replay that was cut short.
        let is_to_continue = self.unfinished && (self.own || self.playable_by.is_some());
        let begun_here = "(seats > 1 OR started NOTNULL OR NOT EXISTS \
            (SELECT 1 FROM players WHERE game = id AND is_person AND name <> '')) AND";
        let begun_here = if is_to_continue && self.id.is_none() { begun_here } else { "" };
        let kind =
            self.kind.map_or("", |kind| ["study IS NULL AND", "study NOTNULL AND"][kind as usize]);
        let is_game = |name| catalog::games().iter().any(|game| game.name() == name);
        let game = match self.game.is_none_or(is_game) {
            true => "(?1 IS NULL OR spec = ?1 OR spec LIKE ?1 || ':%')",
            false => "spec IN (SELECT spec FROM games GROUP BY spec HAVING menu_name(spec) = ?1)",
        };
        let is_you = |name: &String| {
            Language::ALL.iter().any(|&it| names::compare(name, &say!(it, "page-you")).is_eq())
        };
        let unnamed =
            if self.player.iter().any(is_you) { "OR is_person AND name = ''" } else { "" };
        format!(
            "{} AND {} {} {} {kind} {playable} {begun_here} {game} \
             AND (?2 IS NULL OR EXISTS (SELECT 1 FROM players WHERE game = id AND (name = ?2 COLLATE caseless {unnamed})))",
            Filter::seen_by(self.visitor),
            self.id.map_or(String::new(), |id| format!("id = {} AND", id as i64)),
            if self.unfinished { unfinished } else { "" },
            if self.own { own } else { "" }
        )
    }
}
