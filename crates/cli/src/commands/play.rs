//! `ludoteca play`, and `ludoteca` with no command.

use std::io::{self, IsTerminal, StdinLock, Stdout};

use clap::Args;
use ludoteca_arena::engines;
use ludoteca_core::{Seat, Seed};
use ludoteca_table::{Occupant, Record, Table};
use ludoteca_tui::plain::Console;

use crate::setup::Setup;
use crate::{BadInput, values};

/// The word for a person where a bot's spec could stand.
const HUMAN: &str = "human";

/// Play against a bot or another person, or watch two bots
#[derive(Args)]
#[command(after_help = "Examples:
  ludoteca play lasca --vs minimax:depth=5 --seat 1
  ludoteca play gomoku --vs human
  ludoteca play brisca --players v0.11.3 mcts")]
pub struct Play {
    #[command(flatten)]
    setup: Setup,
    /// Your opponent: a bot, or `human` [default: the game's strongest bot]
    #[arg(long, value_name = "BOT")]
    vs: Option<String>,
    /// Your seat, from 0 [default: 0]
    #[arg(long, value_name = "N", value_parser = values::number(0, 3))]
    seat: Option<u64>,
    /// Who sits in each seat: bots, or `human`
    #[arg(long, value_name = "PLAYER", num_args = 1.., conflicts_with_all = ["vs", "seat"])]
    players: Vec<String>,
    /// Play line by line
    #[arg(long)]
    plain: bool,
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        let table = self.setup.table(Seed::fresh())?;
        let (name, seats) = (table.entry().name(), table.seats());
        let players = match self.players.len() {
            0 if seats == 1 && self.vs.is_some() => Err(BadInput(format!(
                "{name} has one seat and no opponent; to watch a bot, use --players"
            )))?,
            0 => against(&table, table.seat(self.seat.unwrap_or(0) as usize)?, self.vs.as_deref()),
            given if given == seats => self.players,
            given => Err(BadInput(format!(
                "--players takes one for each seat of {name}: {seats}, not {given}"
            )))?,
        };
        play(&mut console(), &table, &players)
    }
}

/// Offers the games, and plays the one picked against its strongest bot.
pub fn menu() -> anyhow::Result<()> {
    let mut console = console();
    let Some(game) = console.pick_game()? else { return Ok(()) };
    let table = Table::open(Record::new(&game))?;
    play(&mut console, &table, &against(&table, Seat::FIRST, None))
}

fn console() -> Console<StdinLock<'static>, Stdout> {
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    Console { input: io::stdin().lock(), output: io::stdout(), is_terminal }
}

/// A person in `own` seat, and `opponent` in the others.
fn against(table: &Table, own: Seat, opponent: Option<&str>) -> Vec<String> {
    let opponent = opponent.unwrap_or(table.strongest());
    Seat::all(table.seats())
        .map(|seat| if seat == own { HUMAN } else { opponent }.to_owned())
        .collect()
}

fn play(
    console: &mut Console<StdinLock, Stdout>,
    table: &Table,
    players: &[String],
) -> anyhow::Result<()> {
    let is_person = |spec: &str| spec.trim().eq_ignore_ascii_case(HUMAN);
    let occupant = |spec: &String| match is_person(spec) {
        true => Occupant::Person(String::new()),
        false => Occupant::Bot(spec.clone()),
    };
    let mut table = Table::open(Record {
        players: players.iter().map(occupant).collect(),
        ..table.record().clone()
    })?;
    let options = engines::Options::default();
    let program = |spec: &String| {
        (!is_person(spec)).then(|| engines::player(spec, &table, &options)).transpose()
    };
    let seats = players.iter().map(program).collect::<Result<_, _>>()?;
    Ok(console.play(&mut table, seats)?)
}
