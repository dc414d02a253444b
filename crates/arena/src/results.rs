//! Counting a run's units, in order and in constant memory.

use std::collections::HashSet;

use ludoteca_core::Verdict;
use serde::{Deserialize, Serialize};

use crate::stats::{Pairs, SprtState};
use crate::{Plan, Shard};

/// The forfeits that are kept in full. The rest are only counted.
const FORFEITS_KEPT: usize = 10;

/// The two games of a unit for the first bot of its pairing, two bits each: a loss, a draw, a win
/// or not played. In a game of one seat, the other bot's win is a loss. Among three bots it is the
/// winner of one game, or 3 for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code(pub u8);

impl Code {
    pub const UNPLAYED: Code = Code(0b1111);

    pub fn set(&mut self, half: usize, verdict: Verdict) {
        self.0 = self.0 & !(3 << (2 * half)) | (verdict as u8) << (2 * half);
    }
}

/// The result of one unit.
pub(crate) struct Unit {
    pub code: Code,
    pub details: Option<Box<Details>>,
}

/// The data that only some units carry.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Details {
    /// A hash of each game, to find those that were the same.
    #[serde(default, rename = "prints", skip_serializing_if = "Vec::is_empty")]
    pub game_hashes: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forfeits: Vec<Forfeit>,
    #[serde(skip)]
    pub records: String,
}

/// A game that a bot lost by failing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// The game's number in the run, from 1.
    pub game: u64,
    /// The index of the bot.
    pub player: usize,
    /// The rest of a sentence that begins with the bot's name.
    pub reason: String,
    /// The last lines that it wrote.
    pub last_lines: Vec<String>,
}

/// The results of one pairing, from the side of its first bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The two bots, as indices of the plan's players.
    pub players: [usize; 2],
    solo: bool,
    is_three_way: bool,
    /// The units with each code.
    counts: [u64; 16],
}

impl Tally {
    /// The units whose game `half` ended in `verdict`.
    fn half(&self, half: usize, verdict: Verdict) -> u64 {
        let codes = (0..16).filter(|code| code >> (2 * half) & 3 == verdict as usize);
        codes.map(|code| self.counts[code]).sum()
    }

    fn both(&self, verdict: Verdict) -> u64 {
        self.half(0, verdict) + self.half(1, verdict)
    }

    /// The games played; in a game of one seat, the boards.
    pub fn games(&self) -> u64 {
        match self.solo || self.is_three_way {
            true => self.counts.iter().sum(),
            false => self.wins().iter().sum::<u64>() + self.draws(),
        }
    }

    /// The games that each bot won: two of them, or three at one table.
    pub fn wins(&self) -> Vec<u64> {
        match self.solo {
            _ if self.is_three_way => self.counts[..3].to_vec(),
            true => vec![self.half(0, Verdict::Win), self.half(1, Verdict::Loss)],
            false => vec![self.both(Verdict::Win), self.both(Verdict::Loss)],
        }
    }

    /// The games drawn.
    pub fn draws(&self) -> u64 {
        if self.is_three_way { self.counts[3] } else { self.both(Verdict::Draw) }
    }

    /// The games won from each seat, where the seats are swapped within a pair.
    pub fn wins_by_seat(&self) -> [u64; 2] {
        let from = |first, second| self.half(0, first) + self.half(1, second);
        [from(Verdict::Win, Verdict::Loss), from(Verdict::Loss, Verdict::Win)]
    }

    /// The whole pairs, by the first bot's score in them.
    pub fn pairs(&self) -> Pairs {
        let mut pairs = [0; 5];
        if self.is_three_way {
            return Pairs(pairs);
        }
        for (first, second) in (0..3).flat_map(|first| (0..3).map(move |second| (first, second))) {
            pairs[first + second] += self.counts[first | second << 2];
        }
        Pairs(pairs)
    }
}

/// The results of a run so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// What is being played.
    pub plan: Plan,
    /// The part of it that these results are of.
    pub shard: Shard,
    /// The command line that began the run.
    pub command: String,
    /// The results of each pairing.
    pub tallies: Vec<Tally>,
    /// The games that each bot forfeited.
    pub failures: Vec<u64>,
    /// The first few forfeits.
    pub forfeits: Vec<Forfeit>,
    /// The state of the plan's test. A shard has none, since it cannot read the games in order.
    pub sprt: Option<SprtState>,
    /// The units counted.
    pub done: u64,
    /// The units to count.
    pub total: u64,
    game_hashes: HashSet<u64>,
    compared: u64,
}

impl Results {
    pub(crate) fn new(plan: Plan, shard: Shard, command: String) -> Results {
        let tally = |players| Tally {
            players,
            solo: plan.solo,
            is_three_way: plan.is_three_way(),
            counts: [0; 16],
        };
        Results {
            shard,
            command,
            tallies: plan.pairings().into_iter().map(tally).collect(),
            failures: vec![0; plan.players.len()],
            forfeits: Vec::new(),
            sprt: plan.sprt.filter(|_| shard.count == 1).map(SprtState::new),
            done: 0,
            total: shard.share(plan.units()),
            game_hashes: HashSet::new(),
            compared: 0,
            plan,
        }
    }

    /// Counts the next unit.
    pub(crate) fn add(&mut self, unit: &Unit) {
        let pairing = self.shard.unit(self.done) % self.tallies.len() as u64;
        let tally = &mut self.tallies[pairing as usize];
        tally.counts[usize::from(unit.code.0)] += 1;
        self.done += 1;
        if let Some(sprt) = &mut self.sprt {
            sprt.update(tally.pairs(), self.done == self.total);
        }
        let Some(details) = &unit.details else { return };
        self.game_hashes.extend(&details.game_hashes);
        self.compared += details.game_hashes.len() as u64;
        for forfeit in &details.forfeits {
            self.failures[forfeit.player] += 1;
            if self.forfeits.len() < FORFEITS_KEPT {
                self.forfeits.push(forfeit.clone());
            }
        }
    }

    /// Whether every unit is counted, or the test has decided.
    pub fn is_finished(&self) -> bool {
        self.done == self.total || self.sprt.as_ref().is_some_and(|sprt| sprt.decision.is_some())
    }

    /// The games played in all.
    pub fn games(&self) -> u64 {
        self.tallies.iter().map(Tally::games).sum()
    }

    /// Among the first games, how many repeated an earlier one move for move, and out of how many.
    pub fn repeats(&self) -> (u64, u64) {
        (self.compared - self.game_hashes.len() as u64, self.compared)
    }
}
