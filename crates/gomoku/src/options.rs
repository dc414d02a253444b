//! Gomoku's entry in the catalog: its options, presets and bots.

use ludoteca_core::grid::Stones;
use ludoteca_core::{
    BotListing, Budget, Declaration, Figure, FileFormat, Kind, LEVELS, Listed, Message, Preset,
    Seat, Setting, Settings, Size, Solution, SolveOptions, Translations, Value, msg,
};
use ludoteca_search::Mcts;

use crate::lines::MAX_SIDE;
use crate::rules::Rule;
use crate::{Gomoku, Position, bots, formats};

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
                kind: Kind::Word(&["freestyle", "exact", "renju", "caro"]),
                default: Value::Word("freestyle"),
                help: "gomoku-option-rule",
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
        ],
        presets: &[Preset {
            name: "spectrum",
            values: &[
                ("size", Value::Size(Size::new(32, 24))),
                ("wrap", Value::Switch(true)),
                ("last-turn", Value::Switch(true)),
            ],
            help: "gomoku-preset-spectrum",
        }],
    };
    const MESSAGES: Translations =
        ludoteca_core::translations!("", "-boards", "-lessons", "-motifs");
    const BOTS: &'static [BotListing<Self>] =
        &[BotListing::RANDOM, bots::spectrum::LISTING, Mcts::LISTING, bots::master::LISTING];
    const FEATURED: &'static [&'static str] = &["spectrum"];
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
        let rule = Rule::named(settings.word("rule"));
        if rule == Rule::Renju && settings.is_on("wrap") {
            return Err(msg!("gomoku-renju-wraps"));
        }
        // White's last stone could close the five that Black has already made.
        if rule == Rule::Caro && settings.is_on("last-turn") {
            return Err(msg!("gomoku-caro-last-turn"));
        }
        Ok(Gomoku {
            size: settings.size("size"),
            rule,
            wrap: settings.is_on("wrap"),
            last_turn: settings.is_on("last-turn"),
        })
    }

    fn configure_for(settings: &mut Settings, position: &str) -> Result<Gomoku, Message> {
        settings.set("size", &Stones::parse(position)?.grid.size.to_string())?;
        Gomoku::configure(settings)
    }
}
