//! Lasca's entry in the catalog: its options, presets and bots.

use ludoteca_core::{
    BotListing, Budget, Declaration, Figure, FileFormat, Kind, Listed, Message, Preset, Setting,
    Settings, Solution, SolveOptions, Translations, Value,
};
use ludoteca_search::Mcts;

use crate::{Lasca, Move, Position, Scene, bots, move_list};

static BOTS: [BotListing<Lasca>; 4] =
    [BotListing::RANDOM, bots::minimax::LISTING, Mcts::LISTING, bots::master::LISTING];

impl Listed for Lasca {
    const DECLARATION: &'static Declaration = &Declaration {
        name: "lasca",
        help: "lasca-summary",
        options: &[Setting {
            name: "captures",
            kind: Kind::Word(&["multiple", "single"]),
            default: Value::Word("multiple"),
            help: "lasca-option-captures",
        }],
        presets: &[Preset {
            name: "single",
            values: &[("captures", Value::Word("single"))],
            help: "lasca-preset-single",
            is_alias: false,
        }],
    };
    const MESSAGES: Translations =
        ludoteca_core::translations!("", "-boards", "-lessons", "-motifs");
    const BOTS: &'static [BotListing<Self>] = &BOTS;
    const FEW_MOVES: bool = true;
    const FIGURES: &'static [Figure] = &[
        Figure::new(
            1,
            "lasca",
            "c3-d4 e5xc3 b2xd4 f6-e5 d4xf6 g7xe5 e3-d4 c5xe3 f2xd4 b6-c5 d4xb6 a7xc5 a1-b2 a5-b4 c3xa5 c5-d4 e3xc5xa7 e5xc3xa1",
            "lasca-figure-columns",
        ),
        Figure::new(0, "lasca", "", "lasca-figure-start"),
        Figure::new(2, "lasca", "c3-d4 e5xc3", "lasca-figure-capture"),
        Figure::new(2, "lasca", "c3-d4 e5xc3 b2xd4", "lasca-figure-freed"),
    ];
    const WEIGHTS: &'static [ludoteca_core::WeightsFile] = &crate::engine::WEIGHTS;
    const FORMATS: &'static [FileFormat] = &[move_list::FORMAT];

    /// The board after each jump except the last.
    fn frames(&self, position: &Position, mv: Move) -> Vec<Scene> {
        let after = |jumps| {
            let mut board = position.board;
            board.play(mv.first_jumps(jumps));
            Scene::new(&Position::new(board))
        };
        (1..mv.jumps()).map(after).collect()
    }

    fn solve(
        &self,
        position: &Position,
        _: SolveOptions,
        budget: &Budget,
    ) -> Result<Solution, Message> {
        self.solution(position, budget)
    }

    fn configure(settings: &Settings) -> Result<Lasca, Message> {
        Ok(Lasca { single_jump: settings.word("captures") == "single" })
    }
}
