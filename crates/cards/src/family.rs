//! The games of the family, as a table of variants. No other part of the rules names a game.

use ludoteca_core::{Declaration, Figure, Kind, Preset, Relative, Setting, Value};

use crate::pack::{FRENCH, ITALIAN, Pack, SPANISH};
use crate::ranking::{Ranking, SEVEN_HIGH, THREE_HIGH};
use crate::{Card, Suit};

/// What sets one game apart. An option that it does not declare takes its default value.
#[derive(Debug)]
pub struct Variant {
    /// Its name, options and figures.
    pub listing: Relative,
    pub pack: &'static Pack,
    pub ranking: &'static Ranking,
    /// The number of seats, unless an option sets it. Four play in pairs.
    pub seats: u8,
    /// The number of cards in a hand, unless an option sets it.
    pub hand: u8,
    /// With hands of at least this many cards, players must follow suit once the stock is empty.
    pub follows_from: u8,
    /// The cards left out when three play.
    pub dropped_for_three: &'static [Card],
    /// Pairs of points and deals, highest first: a win with at least those points counts as that
    /// many deals.
    pub win_multipliers: &'static [(u8, u8)],
}

const NEVER: u8 = u8::MAX;
const TWOS: &[Card] = &[two(0), two(1), two(2), two(3)];

const fn two(suit: u8) -> Card {
    Card::new(2, Suit(suit))
}

pub const FAMILY: [Variant; 4] = [
    Variant {
        listing: Relative {
            declaration: &Declaration {
                name: "brisca",
                help: "brisca-summary",
                options: &[deals(4), PLAYERS, EXCHANGE, DOUBLE, SUITS, THREE, TIE, LEAD],
                presets: &[FULL, BARALLA],
            },
            figures: &[
                Figure::new(0, "brisca:match=off", "", "brisca-figure-deal").at(SHOWN_PACK),
                Figure::new(1, "brisca:match=off", "12c 5c 11e 3b 10o", "brisca-figure-trick")
                    .at(SHOWN_PACK),
            ],
        },
        pack: &SPANISH,
        ranking: &THREE_HIGH,
        seats: 2,
        hand: 3,
        follows_from: NEVER,
        dropped_for_three: TWOS,
        win_multipliers: &[],
    },
    Variant {
        listing: Relative {
            declaration: &Declaration {
                name: "briscola",
                help: "briscola-summary",
                options: &[deals(2), PLAYERS, EXCHANGE, DOUBLE],
                presets: &[],
            },
            figures: &[Figure::new(0, "briscola", "", "briscola-figure-deal")],
        },
        pack: &ITALIAN,
        ranking: &THREE_HIGH,
        seats: 2,
        hand: 3,
        follows_from: NEVER,
        dropped_for_three: &[two(1)],
        win_multipliers: &[],
    },
    Variant {
        listing: Relative {
            declaration: &Declaration {
                name: "bisca",
                help: "bisca-summary",
                options: &[deals(4), PLAYERS, one_of("hand", &["3", "9"], "bisca-option-hand")],
                presets: &[],
            },
            figures: &[Figure::new(0, "bisca", "", "bisca-figure-deal")],
        },
        pack: &FRENCH,
        ranking: &SEVEN_HIGH,
        seats: 2,
        hand: 3,
        follows_from: 9,
        dropped_for_three: TWOS,
        win_multipliers: &[(120, 4), (91, 2)],
    },
    Variant {
        listing: Relative {
            declaration: &Declaration {
                name: "sueca",
                help: "sueca-summary",
                options: &[deals(4)],
                presets: &[],
            },
            figures: &[Figure::new(0, "sueca", "", "sueca-figure-deal")],
        },
        pack: &FRENCH,
        ranking: &SEVEN_HIGH,
        seats: 4,
        hand: 10,
        follows_from: 0,
        dropped_for_three: &[],
        win_multipliers: &[(120, 4), (91, 2)],
    },
];

/// The pack of Brisca's figures.
const SHOWN_PACK: &str = "12c 1o 11e 3b 10o 5c 7e 2b 1e 2o 3o 4o 5o 6o 7o 11o 12o 1c 2c 3c 4c 6c 7c 10\
    c 11c 2e 3e 4e 5e 6e 10e 12e 1b 4b 5b 6b 7b 10b 11b 12b";

/// An option that is one of `words`, by default the first.
const fn one_of(name: &'static str, words: &'static [&'static str], help: &'static str) -> Setting {
    Setting { name, kind: Kind::Word(words), default: Value::Word(words[0]), help }
}

const fn deals(usual: u64) -> Setting {
    let kind = Kind::NumberOrOff(1, 100);
    Setting { name: "match", kind, default: Value::Number(usual), help: "brisca-option-match" }
}

const PLAYERS: Setting = one_of("players", &["2", "3", "4"], "brisca-option-players");
const SUITS: Setting = one_of("suits", &["4", "2"], "brisca-option-suits");
const THREE: Setting = one_of("three", &["high", "low"], "brisca-option-three");
const TIE: Setting = one_of("tie", &["nobody", "seat0"], "brisca-option-tie");
const LEAD: Setting = one_of("lead", &["next", "last-trick"], "brisca-option-lead");
const EXCHANGE: Setting = Setting {
    name: "exchange",
    kind: Kind::Switch,
    default: Value::Switch(false),
    help: "brisca-option-exchange",
};
const DOUBLE: Setting = Setting {
    name: "double",
    kind: Kind::NumberOrOff(1, 120),
    default: Value::Off,
    help: "brisca-option-double",
};

const FULL: Preset = Preset {
    name: "full",
    values: &[("exchange", Value::Switch(true)), ("double", Value::Number(100))],
    help: "brisca-preset-full",
    is_alias: false,
};
const BARALLA: Preset = Preset {
    name: "baralla",
    values: &[
        ("three", Value::Word("low")),
        ("tie", Value::Word("seat0")),
        ("lead", Value::Word("last-trick")),
    ],
    help: "brisca-preset-baralla",
    is_alias: false,
};
