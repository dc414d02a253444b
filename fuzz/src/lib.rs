//! What the fuzz targets share. Input may be refused, but whatever is accepted must be whole.

use ludoteca_core::{Seed, Stop};
use ludoteca_table::{
    Error, GameFile, Language, ReadOptions, Record, Table, catalog, export, read_records,
};

/// The input's first line, and the rest.
pub fn headed(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// A game of that spec that has not begun.
pub fn record(spec: &str) -> Record {
    Record::seeded(spec, Seed(1))
}

/// What was accepted. A refusal must be fit to print.
pub fn accepted<T>(result: Result<T, Error>) -> Option<T> {
    result.inspect_err(|error| assert!(!error.to_string().contains(char::is_control))).ok()
}

/// Shows a game, and writes it in every format. Its record must read back as the same game.
pub fn examine(table: &Table) {
    let sight = table.sight(table.turn().seat());
    let _ = (sight.scene(), sight.diagram(), sight.position(), sight.legal(), table.pace());
    let _ = (table.status(), catalog::describe(&table.record().game, Language::ENGLISH));
    let text = table.record().to_string();
    let again = read_records(&text).next().expect("it is a record");
    let again = again.unwrap_or_else(|why| panic!("{why}:\n{text}"));
    assert_eq!(again.sight(again.turn().seat()).scene(), sight.scene(), "{text}");
    assert!(again.record().tree == table.record().tree, "{text}");
    assert_eq!(again.pace(), table.pace(), "{text}");
    if table.movers().len() < 100 {
        table.review_pace(&Stop::default());
    }
    for format in table.entry().format_names() {
        accepted(export(table.record(), format));
    }
}

/// Reads a file of games, in whatever format it turns out to be.
pub fn file(bytes: &[u8]) {
    let mut file = GameFile::new(bytes, &ReadOptions::default());
    file.games().take(5).filter_map(accepted).for_each(|table| examine(&table));
    file.warnings().iter().for_each(|warning| drop(Language::ENGLISH.say(warning)));
}
