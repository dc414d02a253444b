//! Minesweeper's replays and saved games. Its seeds steer it there.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ludoteca_fuzz::file(bytes));
