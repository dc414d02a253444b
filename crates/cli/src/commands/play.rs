//! `ludoteca play`, and `ludoteca` with no command.

use std::time::Duration;

use clap::Args;
use ludoteca_core::Seed;
use ludoteca_store::History;
use ludoteca_table::{Clocks, Language, TimeControl};

use crate::front::{TerminalOptions, against, occupants, seated};
use crate::setup::Setup;
use crate::{BadInput, values};

/// Play against a bot or another person, or watch two bots
#[derive(Args)]
#[command(after_help = "Examples:
  ludoteca play lasca --vs level4 --seat 1
  ludoteca play gomoku --vs human --clock 300+5
  ludoteca play brisca --players v0.11.3 mcts")]
pub struct Play {
    #[command(flatten)]
    setup: Setup,
    /// Your opponent: a bot, or `human` [default: level2, but spectrum on its own board]
    #[arg(long, value_name = "BOT")]
    vs: Option<String>,
    /// Your seat, from 0 [default: 0, but 1 on the Spectrum's board]
    #[arg(long, value_name = "N", value_parser = values::number(0, 3))]
    seat: Option<u64>,
    /// Who sits in each seat: bots, or `human`
    #[arg(long, value_name = "PLAYER", num_args = 1.., conflicts_with_all = ["vs", "seat"])]
    players: Vec<String>,
    /// The name under which a person's results are kept; give it once for each person
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
    /// Give each player so many seconds, and so many more after each move
    #[arg(long, value_name = "SECONDS[+INCREMENT]", value_parser = time_control)]
    clock: Option<TimeControl>,
    /// Let people have hints against each other
    #[arg(long)]
    allow_hints: bool,
    #[command(flatten)]
    pub front: TerminalOptions,
}

fn time_control(text: &str) -> Result<TimeControl, &'static str> {
    text.parse().map_err(|()| "write seconds, or seconds+increment, such as 300+5, up to 86400")
}

/// Refuses to copy a game with secrets that is being played: the end of the copy would give them away.
fn require_no_live_secrets(id: u64) -> anyhow::Result<()> {
    let mut history = History::usual();
    let (stored, _) = history.load(id)?;
    if stored.turn().seat().is_some() && !stored.entry().perfect_information {
        history.require_unowned(id)?;
    }
    Ok(())
}

impl Play {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        self.setup.id().map(require_no_live_secrets).transpose()?;
        let mut table = self.setup.table(Seed::fresh(), language)?.without_tree();
        if table.record().study.is_some() {
            table = table.practice();
        }
        if self.allow_hints {
            table.allow_hints();
        }
        let (name, seats) = (table.entry().name(), table.seats());
        if seats > 1 {
            // This is a new game, so it does not inherit the clocks of a stored one.
            *table.clocks_mut() = self.clock.map(|control| Clocks::new(control, seats));
            table.set_turn_time(Duration::ZERO);
        } else if self.clock.is_some() {
            Err(BadInput(format!(
                "{name} has one seat and its own timer, so it takes no --clock"
            )))?;
        }
        let specs = match self.players.len() {
            0 if seats == 1 && self.vs.is_some() => Err(BadInput(format!(
                "{name} has one seat and no opponent; to watch a bot, use --players"
            )))?,
            0 => {
                let own =
                    self.seat.map_or(Ok(table.usual_seat()), |seat| table.seat(seat as usize))?;
                against(&table, own, self.vs.as_deref())
            }
            given if given == seats => self.players,
            given => Err(BadInput(format!(
                "--players takes one for each seat of {name}: {seats}, not {given}"
            )))?,
        };
        let players = occupants(&specs, self.names)?;
        self.front.play(seated(table, players)?, language)
    }
}
