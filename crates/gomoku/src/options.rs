//! Gomoku's options, presets and bots. The catalog lists them through `CompetitionGomoku`.

use ludoteca_core::grid::Stones;
use ludoteca_core::{
    BotListing, Budget, Declaration, Figure, FileFormat, Kind, LEVELS, Listed, Message, Preset,
    Seat, Setting, Settings, Size, Solution, SolveOptions, Translations, Value, msg,
};
use ludoteca_search::Mcts;

use crate::lines::MAX_SIDE;
use crate::rules::Rule;
use crate::{Gomoku, Position, bots, formats};

const fn alias(
    name: &'static str,
    values: &'static [(&'static str, Value)],
    help: &'static str,
) -> Preset {
    Preset { name, values, help, is_alias: true }
}

static BOTS: [BotListing<Gomoku>; 4] =
    [BotListing::RANDOM, bots::spectrum::LISTING, Mcts::LISTING, bots::master::LISTING];

impl Listed for Gomoku {
    const DECLARATION: &'static Declaration = &Declaration {
        name: "gomoku",
        help: "gomoku-summary",
        options: &[
            Setting {
                name: "size",
                kind: Kind::Size(5, MAX_SIDE),
                default: Value::Size(Size::new(15, 15)),
                help: "gomoku-option-size",
            },
            Setting {
                name: "rule",
                kind: Kind::Word(&["freestyle", "exact", "renju", "caro", "freestyle-caro"]),
                default: Value::Word("freestyle"),
                help: "gomoku-option-rule",
            },
            Setting {
                name: "opening",
                kind: Kind::Word(&["free", "swap2", "taraguchi", "soosyrv"]),
                default: Value::Word("free"),
                help: "gomoku-option-opening",
            },
            Setting {
                name: "wrap",
                kind: Kind::Switch,
                default: Value::Switch(false),
                help: "gomoku-option-wrap",
            },
            Setting {
                name: "last-turn",
                kind: Kind::Switch,
                default: Value::Switch(false),
                help: "gomoku-option-last-turn",
            },
            Setting {
                name: "free-passes",
                kind: Kind::Switch,
                default: Value::Switch(false),
                help: "gomoku-option-free-passes",
            },
        ],
        presets: &[
            alias("renju", &[("rule", Value::Word("renju"))], "gomoku-preset-renju"),
            alias(
                "swap2",
                &[("rule", Value::Word("exact")), ("opening", Value::Word("swap2"))],
                "gomoku-preset-swap2",
            ),
            alias("caro", &[("rule", Value::Word("caro"))], "gomoku-preset-caro"),
            Preset {
                name: "spectrum",
                values: &[
                    ("size", Value::Size(Size::new(32, 24))),
                    ("wrap", Value::Switch(true)),
                    ("last-turn", Value::Switch(true)),
                ],
                help: "gomoku-preset-spectrum",
                is_alias: false,
            },
            alias("standard", &[("rule", Value::Word("exact"))], "gomoku-option-rule"),
            alias(
                "taraguchi-10",
                &[("opening", Value::Word("taraguchi"))],
                "gomoku-option-opening",
            ),
            alias("soosyrv-8", &[("opening", Value::Word("soosyrv"))], "gomoku-option-opening"),
            alias("soosõrv-8", &[("opening", Value::Word("soosyrv"))], "gomoku-option-opening"),
        ],
    };
    const MESSAGES: Translations =
        ludoteca_core::translations!("", "-boards", "-openings", "-lessons", "-motifs");
    const BOTS: &'static [BotListing<Self>] = &BOTS;
    const FEATURED: &'static [&'static str] = &["renju", "swap2", "caro", "spectrum"];
    const FIGURES: &'static [Figure] = &[
        Figure::new(
            0,
            "gomoku:size=9",
            "e5 e6 d4 f6 d6 f4 d5 d7 c5 f5 f7 f3 f2 g5 b5 h4 a5",
            "gomoku-figure-five",
        ),
        Figure::new(
            2,
            "gomoku:size=9,wrap=true",
            "h5 g4 i5 h6 a5 g5 b5 b6 c5",
            "gomoku-figure-wrap",
        ),
        Figure::new(3, "gomoku:size=9", "e5 d6 d5 c3 f4 g7 f3 b7 f5", "gomoku-figure-double"),
    ];
    const WEIGHTS: &'static [ludoteca_core::WeightsFile] = &crate::engine::WEIGHTS;
    const FORMATS: &'static [FileFormat] = &[
        formats::sgf::FORMAT,
        formats::psq::FORMAT,
        formats::renlib::FORMAT,
        formats::move_list::FORMAT,
    ];

    /// On the Spectrum the computer starts, and the last turn is the player's chance to draw.
    fn usual_seat(&self) -> Seat {
        Seat((self.wrap && self.last_turn).into())
    }

    fn usual_bot(&self) -> &'static str {
        let is_spectrum = self.wrap && self.last_turn && self.bot("spectrum").is_ok();
        if is_spectrum { "spectrum" } else { LEVELS[1].name }
    }

    fn solve(
        &self,
        position: &Position,
        _: SolveOptions,
        budget: &Budget,
    ) -> Result<Solution, Message> {
        self.solution(position, budget)
    }

    fn configure(settings: &Settings) -> Result<Gomoku, Message> {
        if settings.word("opening") != "free" || settings.is_on("free-passes") {
            return Err(msg!("gomoku-only-stones"));
        }
        Gomoku::with_rules(settings)
    }

    fn configure_for(settings: &mut Settings, position: &str) -> Result<Gomoku, Message> {
        Gomoku::take_size(settings, position)?;
        Gomoku::configure(settings)
    }
}

impl Gomoku {
    /// The board and the rule of `settings`, whatever their opening.
    pub(crate) fn with_rules(settings: &Settings) -> Result<Gomoku, Message> {
        let rule = Rule::named(settings.word("rule"));
        if rule == Rule::Renju && settings.is_on("wrap") {
            return Err(msg!("gomoku-renju-wraps"));
        }
        // White's last stone could close the five that Black has already made.
        if rule.is_caro() && settings.is_on("last-turn") {
            return Err(msg!("gomoku-caro-last-turn"));
        }
        Ok(Gomoku {
            size: settings.size("size"),
            rule,
            wrap: settings.is_on("wrap"),
            last_turn: settings.is_on("last-turn"),
        })
    }

    /// Sets the size to that of a position.
    pub(crate) fn take_size(settings: &mut Settings, position: &str) -> Result<(), Message> {
        settings.set("size", &Stones::parse(position)?.grid.size.to_string())
    }
}
