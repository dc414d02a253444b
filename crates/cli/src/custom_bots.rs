//! The bots of `serve --bot`. An outside engine's process is kept from one move of a game to the next.

use std::collections::VecDeque;
use std::str::FromStr;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;

use ludoteca_arena::engines::{self, Protocol};
use ludoteca_core::{Budget, Seed, Stop};
use ludoteca_server::{BOT_MS, CustomBot, CustomBots};
use ludoteca_table::{ChosenMove, Fault, Player, Record, Seating, Sight, Table, catalog};

use crate::BadInput;

const USUAL_NAME: &str = "custom";
const MAX_NAME_CHARS: usize = 30;
/// The most processes that wait for their next move. The one that has waited longest gives way.
const MAX_IDLE: usize = 8;

/// `NAME=BOT`, or `BOT` alone.
#[derive(Clone)]
pub struct NamedBot {
    name: String,
    spec: String,
}

impl FromStr for NamedBot {
    type Err = String;

    fn from_str(text: &str) -> Result<NamedBot, String> {
        let named = text.split_once('=').filter(|(name, _)| !name.contains(':'));
        let (name, spec) = named.unwrap_or((USUAL_NAME, text));
        let (name, spec) = (name.trim().to_lowercase(), spec.trim().to_owned());
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        if !is_plain || !(1..=MAX_NAME_CHARS).contains(&name.len()) {
            return Err(format!(
                "a name is 1 to {MAX_NAME_CHARS} of a to z, 0 to 9, '-', '_' and '.'"
            ));
        }
        if catalog::games().iter().flat_map(|game| &game.bots).any(|bot| bot.name == name) {
            return Err(format!("{name} is the name of a built-in bot"));
        }
        Ok(NamedBot { name, spec })
    }
}

/// Tells one seat of one game from every other: the bot's name, the rules, and the seat's own seed.
type SeatKey = (String, String, Seed);

/// The players that are between two moves. Dropping it ends their processes.
#[derive(Default)]
pub struct IdlePlayers(Mutex<VecDeque<(SeatKey, Box<dyn Player>)>>);

impl IdlePlayers {
    fn lock(&self) -> MutexGuard<'_, VecDeque<(SeatKey, Box<dyn Player>)>> {
        self.0.lock().expect("no holder panics")
    }

    fn take(&self, key: &SeatKey) -> Option<Box<dyn Player>> {
        let mut idle = self.lock();
        let at = idle.iter().position(|it| it.0 == *key)?;
        idle.remove(at).map(|it| it.1)
    }

    fn put(&self, key: SeatKey, player: Box<dyn Player>) {
        let mut idle = self.lock();
        let oldest = if idle.len() == MAX_IDLE { idle.pop_front() } else { None };
        idle.push_back((key, player));
        // Ending a process takes a moment, for which no other game should wait.
        drop(idle);
        drop(oldest);
    }
}

impl NamedBot {
    fn player(&self, table: &Table) -> Result<Box<dyn Player>, ludoteca_arena::Error> {
        let margin = Duration::from_millis(BOT_MS);
        engines::player(&self.spec, table, &engines::Options { margin, ..Default::default() })
    }

    /// Refuses a bot that plays no game, or whose program is not there.
    fn check(&self) -> anyhow::Result<()> {
        let bots = catalog::games().iter().flat_map(|game| &game.bots);
        let word = self.spec.split(':').next().unwrap_or_default().to_lowercase();
        if Protocol::of(&self.spec).is_none() && !bots.map(|bot| bot.name).any(|it| it == word) {
            let spec = ludoteca_table::printable(&self.spec);
            let why = format!("no bot is called '{spec}'; name a program as json:COMMAND");
            return Err(BadInput(why).into());
        }
        let mut refusal = None;
        for game in catalog::games() {
            let table = Table::open(Record::new(game.name()))?;
            match self.player(&table) {
                Ok(mut player) => {
                    let began = player.begin(&table.seating(table.usual_seat()));
                    return Ok(began.map_err(|fault| BadInput(format!("{} {fault}", self.name)))?);
                }
                // A game that has a bot of this name knows best what is wrong with the rest.
                Err(why) if game.bots.iter().any(|bot| bot.name == word) => refusal = Some(why),
                Err(why) => refusal = refusal.or(Some(why)),
            }
        }
        Err(refusal.expect("there are games").into())
    }
}

/// Checks the bots, and makes them ready for a server.
pub fn prepare(bots: Vec<NamedBot>, idle: &Arc<IdlePlayers>) -> anyhow::Result<CustomBots> {
    let mut ready: Vec<CustomBot> = Vec::new();
    for bot in bots {
        let (name, idle) = (bot.name.clone(), Arc::downgrade(idle));
        if ready.iter().any(|it| it.name == name) {
            let why = format!("two bots are called {name}: give each a name, as in --bot NAME=BOT");
            return Err(BadInput(why).into());
        }
        bot.check()?;
        let player = move |table: &Table| -> Option<Box<dyn Player>> {
            let (bot, table, idle) = (bot.clone(), table.clone(), idle.clone());
            Some(Box::new(OneMove { fresh: Some(bot.player(&table).ok()?), bot, table, idle }))
        };
        ready.push(CustomBot { name, player: Box::new(player) });
    }
    Ok(CustomBots(ready.leak()))
}

/// Makes one move at `table`, with the player that made this seat's last if that is still there.
struct OneMove {
    bot: NamedBot,
    table: Table,
    fresh: Option<Box<dyn Player>>,
    idle: Weak<IdlePlayers>,
}

impl OneMove {
    fn ask(&mut self, sight: &Sight, budget: &Budget) -> Result<ChosenMove, Fault> {
        let seating = self.table.seating(sight.seat.expect("a bot has a seat"));
        let key = (self.bot.name.clone(), sight.game.clone(), seating.seed);
        let mut player = match self.idle.upgrade().and_then(|idle| idle.take(&key)) {
            Some(player) => player,
            None => {
                let mut fresh = self.fresh.take().expect("it makes one move");
                fresh.begin(&seating).map(|()| fresh)?
            }
        };
        let mut budget = budget.clone();
        // A busy server hurries its bots, but an engine can only be ended. It has its own deadline.
        if Protocol::of(&self.bot.spec).is_some() {
            budget.stop = Stop::default();
        }
        let chosen = player.choose(sight, &budget)?;
        if let Err(why) = self.table.read_move(&chosen.best) {
            return Err(player.reject_move(format!("played an illegal move: {why}")));
        }
        if let Some(idle) = self.idle.upgrade() {
            idle.put(key, player);
        }
        Ok(chosen)
    }
}

impl Player for OneMove {
    fn begin(&mut self, _: &Seating) -> Result<(), Fault> {
        Ok(())
    }

    /// What went wrong is for the owner's eyes alone. The bot forfeits, so that no table waits for it.
    fn choose(&mut self, sight: &Sight, budget: &Budget) -> Result<ChosenMove, Fault> {
        self.ask(sight, budget).map_err(|fault| {
            crate::warn(format_args!(
                "{} forfeits a game of {}: it {fault}",
                self.bot.name, sight.game
            ));
            Fault::new("failed".into())
        })
    }
}
