//! Minesweeper's entry in the catalog: its options, presets and bots.

use ludoteca_core::{
    BotListing, Budget, Cleared, Declaration, Figure, FileFormat, Kind, Listed, Message, Outcome,
    PaceReview, Preset, Puzzle, Seed, Setting, Settings, Size, Solution, SolveOptions, Stop,
    TimedGame, Translations, Value, msg,
};

use crate::field::Minefield;
use crate::formats::replay::{avf, evf, mvf, rawvf, rmv};
use crate::formats::{mbf, mine, tatham, tatham_save};
use crate::rules::Start;
use crate::{Mines, Move, Scene, State, View, bots, notation, solution};

const fn board(width: u8, height: u8, mines: u64) -> [(&'static str, Value); 2] {
    [("size", Value::Size(Size::new(width, height))), ("mines", Value::Number(mines))]
}

static BOTS: [BotListing<Mines>; 3] = [BotListing::RANDOM, bots::QUICK, bots::MASTER];

impl Listed for Mines {
    const DECLARATION: &'static Declaration = &Declaration {
        name: "mines",
        help: "mines-summary",
        options: &[
            Setting {
                name: "size",
                kind: Kind::Size(1, u8::MAX),
                default: Value::Size(Size::new(9, 9)),
                help: "mines-option-size",
            },
            Setting {
                name: "mines",
                kind: Kind::Number(0, 255 * 255),
                default: Value::Number(10),
                help: "mines-option-mines",
            },
            Setting {
                name: "start",
                kind: Kind::Word(&["zero", "safe", "any"]),
                default: Value::Word("zero"),
                help: "mines-option-start",
            },
            Setting {
                name: "guess",
                kind: Kind::Word(&["allowed", "never"]),
                default: Value::Word("allowed"),
                help: "mines-option-guess",
            },
        ],
        presets: &[
            Preset {
                name: "beginner",
                values: &board(9, 9, 10),
                help: "mines-preset-beginner",
                is_alias: false,
            },
            Preset {
                name: "intermediate",
                values: &board(16, 16, 40),
                help: "mines-preset-intermediate",
                is_alias: false,
            },
            Preset {
                name: "expert",
                values: &board(30, 16, 99),
                help: "mines-preset-expert",
                is_alias: false,
            },
        ],
    };
    const MESSAGES: Translations =
        ludoteca_core::translations!("", "-boards", "-lessons", "-motifs", "-pace");
    const FIGURES: &'static [Figure] = &[
        Figure::new(2, "mines", "", "mines-figure-flags")
            .at("001F???/0012F??/00012??/11001??/F1001??/?2111??/??????? 8"),
        Figure::new(1, "mines", "", "mines-figure-number").at("0000/0111/01??/01?? 1"),
        Figure::new(3, "mines", "flag:c2 chord:c3", "mines-figure-chord")
            .at("0000/0111/01??/01?? 1"),
    ];
    const BOTS: &'static [BotListing<Self>] = &BOTS;
    /// Of the binary ones, those with the surest marks come first.
    const FORMATS: &'static [FileFormat] = &[
        tatham::FORMAT,
        rmv::FORMAT,
        mvf::FORMAT,
        avf::FORMAT,
        mbf::FORMAT,
        evf::FORMAT,
        rawvf::FORMAT,
        tatham_save::FORMAT,
        mine::FORMAT,
    ];

    fn leaves_secrets_open(position: &str) -> bool {
        !crate::formats::tatham::is_id(position)
    }

    fn configure(settings: &Settings) -> Result<Mines, Message> {
        let (size, mines) = (settings.size("size"), settings.number("mines") as usize);
        let (start, kept_free) = match settings.word("start") {
            "zero" => (Start::Zero, usize::from(size.width.min(3) * size.height.min(3))),
            "safe" => (Start::Safe, 1),
            _ => (Start::Any, 1),
        };
        let max = size.area() - kept_free;
        if mines > max {
            let start = settings.word("start");
            return Err(msg!(
                "mines-too-many",
                mines = mines,
                size = size,
                start = start,
                max = max
            ));
        }
        Ok(Mines {
            field: Minefield { size },
            mines,
            start,
            never_guess: settings.word("guess") == "never",
        })
    }

    /// The position already has its mines, so no square needs to be kept free.
    fn configure_for(settings: &mut Settings, position: &str) -> Result<Mines, Message> {
        let (size, mines) = notation::measure(position)?;
        settings.set("size", &size.to_string())?;
        settings.set("mines", &mines.to_string())?;
        Ok(Mines { field: Minefield { size }, mines, start: Start::Any, never_guess: false })
    }

    fn needs_preparing(&self, state: &State, mv: Move) -> bool {
        let is_slow = self.never_guess || !state.view.is_blank(self.mines);
        is_slow && state.layout.is_empty() && !matches!(mv, Move::Flag(_))
    }

    fn shows_layout(&self, view: &View) -> bool {
        !view.is_blank(self.mines)
    }

    fn solve(&self, view: &View, _: SolveOptions, budget: &Budget) -> Result<Solution, Message> {
        if view.outcome == Some(Outcome::NO_WINNER) {
            return Err(msg!("game-over"));
        }
        let mut solution = solution::solve(view, self.mines, budget)?;
        let is_spared = view.is_blank(self.mines) && (self.start != Start::Any || self.never_guess);
        if let (Solution::Odds(odds), true) = (&mut solution, is_spared) {
            odds.safest = Some(msg!("mines-first-is-safe"));
        }
        Ok(solution)
    }

    fn generate(&self, seed: Seed, budget: &Budget) -> Result<Puzzle, Message> {
        self.puzzle(seed, budget)
    }

    fn lay(&self, state: &mut State, layout: &str) -> Result<(), Message> {
        self.parse_layout(&state.view, layout).map(|layout| state.layout = layout)
    }

    fn cleared(&self, state: &State) -> Option<Cleared> {
        state.cleared()
    }

    fn review_pace(&self, start: &State, game: TimedGame, stop: &Stop) -> PaceReview {
        self.pace_review(start.clone(), game, stop)
    }

    fn read_scene(&self, scene: Scene) -> Result<View, Message> {
        scene.view(self)
    }
}
