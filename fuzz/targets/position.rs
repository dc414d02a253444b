//! A spec, and under it a position, which is played on from.
#![no_main]

use ludoteca_fuzz::{accepted, examine, headed, record};
use ludoteca_table::{Record, Table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (game, position) = headed(text);
    let record = Record { position: Some(position.to_owned()), ..record(game) };
    let Some(mut table) = accepted(Table::open(record)) else { return };
    examine(&table);
    for turn in 0..8 {
        let Some(seat) = table.turn().seat() else { break };
        let legal = table.sight(Some(seat)).legal();
        table.play(&legal[turn % legal.len()]).expect("it is legal");
    }
    examine(&table);
});
