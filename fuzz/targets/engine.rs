//! A protocol and a spec, and under them what a referee says to our engine.
#![no_main]

use ludoteca_arena::engines::Protocol;
use ludoteca_arena::serve::serve;
use ludoteca_fuzz::headed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (head, lines) = headed(text);
    let (protocol, game) = head.split_once(' ').unwrap_or_default();
    if let Some(protocol) = Protocol::named(protocol) {
        let _ =
            serve(protocol, game, Some("random"), lines.as_bytes()).map_err(|it| it.to_string());
    }
});
