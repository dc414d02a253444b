//! The referee's side of our JSON protocol.

use ludoteca_core::{Analysis, Outcome, Settings};
use ludoteca_table::{Seating, Sight};
use serde_json::{Value, json};

use super::{Dialect, Process, Question, nonsense};

pub struct Json {
    game: String,
}

impl Json {
    pub fn new(settings: &Settings) -> Json {
        Json { game: settings.to_string() }
    }
}

impl Dialect for Json {
    fn has_greeting(&self) -> bool {
        false
    }

    fn begin(&mut self, process: &mut Process, seating: &Seating) -> Result<(), String> {
        let Seating { seat, seats, seed } = seating;
        let start = json!({
            "type": "start", "protocol": 1, "game": self.game, "seat": seat, "seats": seats, "seed": seed,
        });
        process.send(start.to_string())
    }

    fn ask(
        &mut self,
        process: &mut Process,
        Question { sight, budget, time }: Question,
        _: &mut Analysis<String>,
    ) -> Result<String, String> {
        let clock = budget.clock.map(|clock| {
            json!({ "ms": clock.remaining.as_millis(), "increment_ms": clock.increment.as_millis() })
        });
        let turn = json!({
            "type": "turn",
            "game": sight.game,
            "seat": sight.seat,
            "view": sight.scene(),
            "position": sight.position(),
            "start": sight.start,
            "moves": sight.moves,
            "legal": sight.legal(),
            "ms": time.as_millis(),
            "nodes": budget.limits.nodes,
            "depth": budget.limits.depth,
            "clock": clock,
        });
        process.send(turn.to_string())?;

        let line = process.line().map_err(|what| match process.has_spoken() {
            false if what.starts_with("did not answer") => what + " (does it flush its output?)",
            _ => what,
        })?;
        if !line.trim_start().starts_with(['{', '"']) {
            return Ok(line);
        }
        let answer: Value = serde_json::from_str(&line).map_err(|_| nonsense(&line))?;
        let best = answer.get("move").unwrap_or(&answer).as_str();
        best.map(str::to_owned).ok_or_else(|| nonsense(&line))
    }

    fn end(&mut self, process: &mut Process, sight: &Sight, outcome: Outcome) {
        let winners: Vec<_> = outcome.winners().collect();
        let end = json!({
            "type": "end", "seat": sight.seat, "view": sight.scene(), "moves": sight.moves, "winners": winners,
        });
        // The game is decided. An engine that no longer reads is found out in the next.
        let _ = process.send(end.to_string());
    }

    fn farewell(&self) -> &'static str {
        ""
    }
}
