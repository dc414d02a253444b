//! Comparing players' names, so that José and JOSÉ are one person.

use std::cmp::Ordering;

use caseless::Caseless;
use rusqlite::Connection;
use unicode_normalization::UnicodeNormalization;

/// Lets queries say `COLLATE caseless`. The schema does not, so any SQLite can still read the file.
pub fn add_collation(db: &Connection) -> rusqlite::Result<()> {
    db.create_collation("caseless", compare)
}

/// Unicode's canonical caseless match, as an order.
pub fn compare(a: &str, b: &str) -> Ordering {
    // Statistics sort every game by name, and these two cases are many times quicker.
    if a == b {
        return Ordering::Equal;
    }
    if a.is_ascii() && b.is_ascii() {
        let lower = |byte: u8| byte.to_ascii_lowercase();
        return a.bytes().map(lower).cmp(b.bytes().map(lower));
    }
    a.nfd().default_case_fold().nfd().cmp(b.nfd().default_case_fold().nfd())
}
