//! A spec, and under it socket messages, each after its sender's digit.
#![no_main]

use ludoteca_fuzz::{accepted, examine, headed, record};
use ludoteca_table::Table;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (game, lines) = headed(text);
    let Some(mut table) = accepted(Table::open(record(game))) else { return };
    table.begin(table.players());
    let messages = lines.lines().filter_map(|line| line.split_at_checked(1));
    let messages = messages.map(|(sender, text)| (sender.as_bytes()[0] % 4, text));
    examine(&ludoteca_server::rehearse(table, messages));
});
