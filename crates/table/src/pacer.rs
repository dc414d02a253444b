//! A rival to race on one device: a level, or the player's own best game.

use std::time::Duration;

use ludoteca_core::{LEVELS, Message, msg, seconds};

use crate::{Occupant, Table};

/// The time that each level takes for one click of a board's 3BV.
const LEVEL_MS: [u32; LEVELS.len()] = [2_500, 1_250, 667, 400, 250];
/// The equal parts into which a board is divided.
const SPLITS: u32 = 100;

/// A rival who never hits a mine.
#[derive(Clone, Debug, PartialEq)]
pub struct Pacer {
    /// `best`, or a level's name.
    pub name: &'static str,
    /// What people call it.
    pub label: Message,
    /// Its time for any board.
    pub fixed_ms: u64,
    /// What each click of the board's 3BV adds to that.
    pub ms_per_3bv: u32,
    /// The share of its time after which each part of the board is done.
    pub splits: Vec<f32>,
}

impl Pacer {
    /// The levels, each of which keeps a steady speed.
    pub fn levels() -> impl Iterator<Item = Pacer> {
        LEVEL_MS.into_iter().enumerate().map(|(level, ms)| {
            let (name, speed) = (Occupant::of_level(level).label(), 1000.0 / f64::from(ms));
            Pacer {
                name: LEVELS[level].name,
                label: msg!("race-level", name = name, speed = format!("{speed:.1}")),
                fixed_ms: 0,
                ms_per_3bv: ms,
                splits: (1..=SPLITS).map(|part| part as f32 / SPLITS as f32).collect(),
            }
        })
    }

    /// One that goes as fast as a game that was won, at each moment of it.
    pub fn of_best(game: &Table) -> Pacer {
        let (total, mut splits) = (game.elapsed().as_millis() as u64, Vec::new());
        let mut position = game.at(0).position;
        for (text, ms) in game.record.moves.iter().zip(game.timer_at_each_move()) {
            position.play(text).expect("it was played");
            let done = position.board.cleared().map_or(0, |it| SPLITS * it.done / it.par.max(1));
            splits.resize(splits.len().max(done as usize), ms as f32 / total.max(1) as f32);
        }
        let label = msg!("race-best", seconds = seconds(total));
        Pacer { name: "best", label, fixed_ms: total, ms_per_3bv: 0, splits }
    }

    /// Its time for a board with this 3BV.
    pub fn ms(&self, par: u32) -> u64 {
        self.fixed_ms + u64::from(self.ms_per_3bv) * u64::from(par)
    }

    /// The share of such a board that it has done by then.
    pub fn share(&self, par: u32, elapsed: Duration) -> f32 {
        let passed = elapsed.as_millis() as f32 / self.ms(par).max(1) as f32;
        self.splits.partition_point(|&it| it <= passed) as f32 / SPLITS as f32
    }
}
