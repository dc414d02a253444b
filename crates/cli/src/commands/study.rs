//! `ludoteca study`.

use clap::Args;
use ludoteca_core::Seed;
use ludoteca_store::History;
use ludoteca_table::Language;
use ludoteca_tui::OpenedStudy;

use crate::front::TerminalOptions;
use crate::setup::Setup;

/// Open the analysis board: try any line, and see what the engine thinks
#[derive(Args)]
#[command(after_help = "Examples:
  ludoteca study gomoku --moves \"h8 i9\"
  ludoteca study 12 --ply 20
  ludoteca study --file openings.lib")]
#[command(mut_arg("game", |game| game.help("A number in the history, or a game's spec")))]
pub struct Study {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    pub front: TerminalOptions,
}

impl Study {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let setup = self.setup.or_id();
        let open = || {
            let whole = setup.existing_game(language)?;
            let position = setup.position_in(whole.clone(), Seed::fresh())?;
            let is_study = position.record().study.is_some();
            let line = if is_study && !setup.names_position() {
                &[]
            } else {
                &position.record().moves[..]
            };
            Ok(match setup.id() {
                Some(id) => OpenedStudy::stored(&mut History::usual(), id, line)?,
                None => OpenedStudy::new(whole.as_ref().unwrap_or(&position), line)?,
            })
        };
        self.front.study(open, language)
    }
}
