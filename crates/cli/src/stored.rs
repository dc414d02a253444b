//! What the commands that read the history share.

use ludoteca_store::{Error, History, Listing};
use ludoteca_table::{Language, say};

/// The rows under their headings, in columns.
pub fn table<T: Listing>(rows: &[T], language: Language) -> String {
    if rows.is_empty() {
        return say!(language, "history-empty");
    }
    let rows: Vec<_> = [T::headings(language)]
        .into_iter()
        .chain(rows.iter().map(|row| row.cells(language)))
        .collect();
    ludoteca_table::aligned(&rows, |column| T::NUMBERS[column])
}

/// Ends a command that has printed all that could be read: names the `unreadable` games and any damage
/// to the file, and fails if there is either.
pub fn report_faults(
    history: &History,
    mut unreadable: Vec<Error>,
    language: Language,
) -> anyhow::Result<()> {
    let last = history.damage().or_else(|| unreadable.pop());
    unreadable
        .iter()
        .for_each(|error| crate::note(format_args!("error: {}", language.say(&error.message()))));
    Ok(last.map_or(Ok(()), Err)?)
}
