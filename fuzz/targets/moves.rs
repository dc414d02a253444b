//! A spec, and under it moves as people type them.
#![no_main]

use ludoteca_core::split_moves;
use ludoteca_fuzz::{accepted, examine, headed, record};
use ludoteca_table::Table;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (game, typed) = headed(text);
    let Some(mut table) = accepted(Table::open(record(game))) else { return };
    for text in typed.lines().chain(split_moves(typed)) {
        // Laying a board without a guess may rightly take seconds.
        if table.laying(text).is_none() {
            accepted(table.play(text));
        }
    }
    examine(&table);
});
