//! What the commands that read the history share.

use ludoteca_store::{Error, History, Listing};
use ludoteca_table::say;

/// The rows under their headings, in columns.
pub fn table<T: Listing>(rows: &[T]) -> String {
    if rows.is_empty() {
        return say!("history-empty");
    }
    let rows: Vec<_> = [T::headings()].into_iter().chain(rows.iter().map(T::cells)).collect();
    ludoteca_table::aligned(&rows, |column| T::NUMBERS[column])
}

/// Ends a command that has printed all that could be read: names the `unreadable` games and any damage
/// to the file, and fails if there is either.
pub fn report_faults(history: &History, mut unreadable: Vec<Error>) -> anyhow::Result<()> {
    let last = history.damage().or_else(|| unreadable.pop());
    unreadable.iter().for_each(|error| crate::note(format_args!("error: {error}")));
    Ok(last.map_or(Ok(()), Err)?)
}
