//! The commands by which a manager asks for a player's part of an opening.

use std::sync::PoisonError;
use std::sync::atomic::Ordering;
use std::time::Instant;

use ludoteca_core::Square;
use ludoteca_table::{Record, Table};

use super::{Brain, Coordinates, refusal};
use crate::Error;

/// The most moves that a player makes in one turn of swap2.
pub const SWAP2_TURN: usize = 3;

/// A part of an opening that is asked for.
pub struct OpeningTurn {
    /// The value of the option `opening`.
    pub rule: &'static str,
    /// The moves before it.
    pub moves: Vec<String>,
    /// The most moves to make, and a move after which to make no more. The turn also ends when it passes.
    pub max_moves: usize,
    pub last: Option<&'static str>,
}

/// The moves that lead to a choice of swap2 with these `stones` on the board.
pub fn swap2_moves(stones: &[Square]) -> Result<Vec<String>, Error> {
    let mut moves: Vec<String> = stones.iter().map(Square::to_string).collect();
    match stones.len() {
        0 | 3 => {}
        5 => moves.insert(3, "add-two".to_owned()),
        count => return Err(refusal(format!("swap2 asks after 0, 3 or 5 stones, not {count}"))),
    }
    Ok(moves)
}

impl Brain {
    /// The points of a block. Some managers add each stone's owner, which says nothing new.
    pub(super) fn points(&self, lines: &[String]) -> Result<Vec<Square>, Error> {
        let read = |line: &String| {
            let end = line.match_indices(',').nth(1).map_or(line.len(), |(at, _)| at);
            self.coordinates().read(&line[..end])
        };
        lines.iter().map(read).collect()
    }

    pub(super) fn swap2_board(&mut self, lines: &[String]) -> Result<(), Error> {
        let moves = swap2_moves(&self.points(lines)?)?;
        let turn = OpeningTurn { rule: "swap2", moves, max_moves: SWAP2_TURN, last: None };
        self.open(turn, |moves, coordinates| {
            let points: Vec<_> = moves.iter().filter_map(|it| coordinates.write(it)).collect();
            if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") }
        })
    }

    /// Searches for the moves of a turn, which share the time of one. `answer` puts them into words.
    pub(super) fn open(
        &mut self,
        OpeningTurn { rule, moves, max_moves, last }: OpeningTurn,
        answer: impl FnOnce(&[String], Coordinates) -> String + Send + 'static,
    ) -> Result<(), Error> {
        self.settle_rule()?;
        let (mut settings, before) = (self.settings.clone(), moves.len());
        settings.set("opening", rule)?;
        let mut table = Table::open(Record { moves, ..Record::new(&settings.to_string()) })?;
        let seat = table.turn().seat().expect("no opening ends the game");
        let (mut budget, coordinates, began) = (self.budget(), self.coordinates(), Instant::now());
        let (shared, spent) = (self.stones.clone(), self.manager_limits.spent.clone());
        self.search_thread.start(budget.stop.clone(), false, move |bot| {
            let time = budget.limits.time;
            for left in (1..=max_moves as u32).rev() {
                budget.limits.time = time.map(|it| it.saturating_sub(began.elapsed()) / left);
                let chosen = bot
                    .choose(&table.sight(Some(seat)), &budget)
                    .expect("a built-in bot does not fail");
                table.play(&chosen.best).expect("a built-in bot's move is legal");
                if table.turn().seat() != Some(seat) || last == Some(&chosen.best) {
                    break;
                }
            }
            spent.fetch_add(began.elapsed().as_millis() as u64, Ordering::Relaxed);
            let moves = &table.record().moves;
            // If the manager goes on with `TURN`, the last stone so far is ours, and so is every other one before it.
            let stones: Vec<_> =
                moves.iter().filter_map(|it| Square::parse(it, coordinates.size).ok()).collect();
            let is_own = (0..stones.len()).rev().map(|from_last| from_last % 2 == 0);
            *shared.lock().unwrap_or_else(PoisonError::into_inner) =
                stones.into_iter().zip(is_own).collect();
            answer(&moves[before..], coordinates)
        });
        Ok(())
    }
}
