//! The options that every searching bot takes.

use ludoteca_core::{Arg, Kind, Limits, Message, Setting, Settings, Value, msg};

use crate::alpha_beta::{MAX_TABLE_SIZE, TranspositionTable};

const fn limit(name: &'static str, max: u64, help: &'static str) -> Setting {
    Setting { name, kind: Kind::NumberOrOff(1, max), default: Value::Off, help }
}

/// `ms`, `nodes`, `depth` and `threads`.
pub const SEARCH: &[Setting] = &[
    limit("ms", Limits::MAX_MS, "option-ms"),
    limit("nodes", Limits::MAX_NODES, "option-nodes"),
    limit("depth", Limits::MAX_DEPTH as u64, "option-depth"),
    Setting {
        name: "threads",
        kind: Kind::Number(1, 256),
        default: Value::Number(1),
        help: "option-threads",
    },
];

/// The size of an alpha-beta search's transposition table, in megabytes.
pub const HASH: Setting = limit("hash", MAX_TABLE_SIZE >> 20, "option-hash");

/// An empty table of the size that [`HASH`] asks for.
pub fn transposition_table(settings: &Settings) -> TranspositionTable {
    TranspositionTable::new(settings.number_or_off(HASH.name).map(|megabytes| megabytes << 20))
}

/// The option that names a file of weights.
pub const WEIGHTS: Setting =
    Setting { name: "weights", kind: Kind::File, default: Value::Off, help: "option-weights" };

/// Parses the file named by [`WEIGHTS`] with `read`. Returns `None` if no file is named.
pub fn weights<T>(
    settings: &Settings,
    read: impl Fn(&[u8]) -> Result<T, Message>,
) -> Result<Option<T>, Message> {
    let Some((path, bytes)) = settings.file(WEIGHTS.name) else { return Ok(None) };
    read(bytes).map(Some).map_err(|why| msg!("weights-unfit", path = Arg::typed(path), why = why))
}

/// [`SEARCH`], and one option more.
pub const fn search_options_with(other: Setting) -> [Setting; 5] {
    [SEARCH[0], SEARCH[1], SEARCH[2], SEARCH[3], other]
}

/// The values of [`SEARCH`].
#[derive(Clone, Copy, Debug)]
pub struct SearchOptions {
    /// The limits that the bot's spec names.
    pub limits: Limits,
    /// The threads to search on.
    pub threads: usize,
}

impl From<&Settings> for SearchOptions {
    fn from(settings: &Settings) -> SearchOptions {
        let limit = |name| settings.number_or_off(name);
        SearchOptions {
            limits: Limits::new(limit("ms"), limit("nodes"), limit("depth").map(|d| d as u32)),
            threads: settings.number("threads") as usize,
        }
    }
}

impl From<Limits> for SearchOptions {
    fn from(limits: Limits) -> SearchOptions {
        SearchOptions { limits, threads: 1 }
    }
}
