//! What a run plays: all that its result depends on.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use ludoteca_core::{Game, Limits, Seed, Spec};
use serde::{Deserialize, Serialize};

use crate::stats::Sprt;
use crate::{Error, Openings, engines};

/// Who meets whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// One bot a side.
    Match,
    /// Everyone against everyone.
    RoundRobin,
    /// The first bot against each of the others.
    Gauntlet,
}

/// What each move or game may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// Milliseconds a move, for bots that name no limit.
    pub ms: Option<u64>,
    /// Nodes a move, for bots that name no limit.
    pub nodes: Option<u64>,
    /// Plies a move, for bots that name no limit.
    pub depth: Option<u32>,
    /// Milliseconds on each clock at the start, and added after each move.
    pub clock: Option<[u64; 2]>,
}

impl TimeControl {
    pub(crate) fn limits(self) -> Limits {
        Limits::new(self.ms, self.nodes, self.depth)
    }
}

/// A match or a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The game's spec.
    pub game: String,
    /// Whether the game has one seat. Its bots then play the same boards, each alone.
    pub solo: bool,
    /// The sides of the game. Among three, each of two bots in turn plays alone against two of the
    /// other, and three bots go round the seats.
    pub sides: usize,
    /// The bots' specs, or their names.
    pub players: Vec<String>,
    /// Who meets whom.
    pub format: Format,
    /// The games in each pairing; for a game of one seat, the boards.
    pub games: u64,
    /// Decides the deals, the openings and the bots' random choices.
    pub seed: Seed,
    /// Whether the first bot of a pairing always has the first seat.
    pub fixed_seats: bool,
    /// What each move may take.
    pub time: TimeControl,
    /// Where games start.
    pub openings: Openings,
    /// The test that may stop a match early.
    pub sprt: Option<Sprt>,
}

impl Plan {
    /// The most games in a pairing.
    pub const MAX_GAMES: u64 = 1_000_000_000;
    /// The most bots in a tournament.
    pub const MAX_PLAYERS: usize = 64;

    /// A match of `games` games with the usual settings.
    pub fn new(game: &str, players: Vec<String>, games: u64, seed: Seed) -> Plan {
        Plan {
            game: game.to_owned(),
            solo: false,
            sides: 2,
            players,
            format: Format::Match,
            games,
            seed,
            fixed_seats: false,
            time: TimeControl::default(),
            openings: Openings::Seeded,
            sprt: None,
        }
    }

    /// Notes what kind of game this is, and checks the plan against it.
    pub(crate) fn fit<G: Game>(&mut self, game: &G) -> Result<(), Error> {
        self.solo = game.seats() == 1;
        self.fixed_seats &= !self.solo;
        self.sides = game.sides();
        if self.sides > 3 {
            return Err(Error::Input("the arena plays games of up to three sides".into()));
        }
        self.check()
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let (players, game) = (self.players.len(), ludoteca_table::printable(&self.game));
        let why = match self.format {
            _ if !(1..=Plan::MAX_GAMES).contains(&self.games) => {
                format!("the games must be from 1 to {}, not {}", Plan::MAX_GAMES, self.games)
            }
            Format::Match if self.solo && !(1..=2).contains(&players) => {
                format!("a match of {game} takes one bot, or two to compare, not {players}")
            }
            Format::Match if self.sides == 3 && !(2..=3).contains(&players) => {
                format!(
                    "a match of {game} takes three bots, one a side, or two to compare, not {players}"
                )
            }
            Format::Match if self.sides == 2 && players != 2 => {
                format!("a match of {game} takes two bots, one a side, not {players}")
            }
            Format::RoundRobin | Format::Gauntlet
                if !(2..=Plan::MAX_PLAYERS).contains(&players) =>
            {
                format!("a tournament takes from 2 to {} bots, not {players}", Plan::MAX_PLAYERS)
            }
            _ if self.sprt.is_some() && players != 2 => "an SPRT compares two bots".into(),
            _ => return self.sprt.map_or(Ok(()), |sprt| sprt.check().map_err(Error::Input)),
        };
        Err(Error::Input(why))
    }

    /// The files that the players' specs name: a bot's weights, and each word of an engine's command
    /// that looks like a path. They need not exist.
    pub fn player_files(&self) -> impl Iterator<Item = PathBuf> {
        let files_of = |spec: &String| -> Vec<String> {
            if engines::Protocol::of(spec).is_some() {
                let words = engines::command_of(spec).into_iter().flatten();
                return words.filter(|word| word.contains(['.', '/'])).collect();
            }
            let items = Spec::parse(spec).into_iter().flat_map(|spec| spec.items);
            items.filter(|(key, _)| key == "weights").filter_map(|(_, path)| path).collect()
        };
        self.players.iter().flat_map(files_of).map(PathBuf::from)
    }

    /// Whether three bots share one table. A unit is then one game, and there are no pairs.
    pub fn is_three_way(&self) -> bool {
        self.format == Format::Match && self.players.len() == 3
    }

    /// Each pairing, as indices of `players`. With fixed seats a tournament has both orders of
    /// each, and a round robin also has every bot against itself.
    pub fn pairings(&self) -> Vec<[usize; 2]> {
        let count = self.players.len();
        let meets = |&[a, b]: &[usize; 2]| match self.format {
            Format::Match => [a, b] == [0, count - 1],
            Format::RoundRobin => a < b || self.fixed_seats,
            Format::Gauntlet => (a == 0) != (b == 0) && (a < b || self.fixed_seats),
        };
        (0..count).flat_map(|a| (0..count).map(move |b| [a, b])).filter(meets).collect()
    }

    /// The units in the whole run. They go round the pairings in turn.
    pub(crate) fn units(&self) -> u64 {
        let rounds =
            if self.solo || self.is_three_way() { self.games } else { self.games.div_ceil(2) };
        rounds * self.pairings().len() as u64
    }

    /// The games in a unit of `round`: two, but for one bot alone and for the last of an odd number.
    pub(crate) fn games_in(&self, round: u64) -> usize {
        match self.players.len() {
            _ if self.is_three_way() => 1,
            players if self.solo => players.min(2),
            _ => (self.games - 2 * round).min(2) as usize,
        }
    }
}

/// The part of a run that one machine plays: every `count`th unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// From 1 to `count`.
    pub number: u64,
    /// The number of shards.
    pub count: u64,
}

impl Shard {
    /// The whole run.
    pub const WHOLE: Shard = Shard { number: 1, count: 1 };
    /// The most shards.
    pub const MAX: u64 = 500;

    pub(crate) fn is_valid(self) -> bool {
        (1..=self.count).contains(&self.number) && self.count <= Shard::MAX
    }

    /// The unit of the whole run that is this shard's `ordinal`th.
    pub(crate) fn unit(self, ordinal: u64) -> u64 {
        ordinal * self.count + self.number - 1
    }

    /// This shard's part of `units`.
    pub(crate) fn share(self, units: u64) -> u64 {
        (units + self.count - self.number) / self.count
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Shard, String> {
        let read = |(number, count): (&str, &str)| {
            Some(Shard { number: number.trim().parse().ok()?, count: count.trim().parse().ok()? })
        };
        let shard = text.split_once('/').and_then(read).filter(|shard| shard.is_valid());
        shard.ok_or_else(|| format!("write K/N, with K from 1 to N and N at most {}", Shard::MAX))
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}
