//! The referee's side of our JSON protocol.

use ludoteca_core::{Analysis, Outcome, Settings};
use ludoteca_table::{Seating, Sight};
use serde_json::{Value, json};

use super::{MoveQuery, Process, ProtocolClient, not_a_move};

pub struct Json {
    game: String,
}

impl Json {
    pub fn new(settings: &Settings) -> Json {
        Json { game: settings.to_string() }
    }
}

impl ProtocolClient for Json {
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
        MoveQuery { sight, budget, time }: MoveQuery,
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
        let answer: Value = serde_json::from_str(&line).map_err(|_| not_a_move(&line))?;
        let best = answer.get("move").unwrap_or(&answer).as_str();
        best.map(str::to_owned).ok_or_else(|| not_a_move(&line))
    }

    fn end(&mut self, process: &mut Process, sight: &Sight, outcome: Outcome) {
        let winners: Vec<_> = outcome.winners().collect();
        let end = json!({
            "type": "end", "seat": sight.seat, "view": sight.scene(), "moves": sight.moves, "winners": winners,
        });
        // The game is over. If the engine has stopped reading, the next game detects that.
        let _ = process.send(end.to_string());
    }

    fn quit_command(&self) -> &'static str {
        ""
    }
}
