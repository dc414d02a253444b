//! A game's spec, and under it a bot's.
#![no_main]

use ludoteca_fuzz::{accepted, examine, headed, record};
use ludoteca_table::Table;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (game, bot) = headed(text);
    if let Some(table) = accepted(Table::open(record(game))) {
        examine(&table);
        accepted(table.bot(bot));
    }
});
