//! The runner's side of UGI.

use std::fmt::Write;

use ludoteca_core::Analysis;
use ludoteca_table::Seating;

use super::{MoveQuery, Process, ProtocolClient, not_a_move};

#[derive(Default)]
pub struct Ugi {
    is_greeted: bool,
}

/// Sends `text`, and skips lines up to `answer`: the protocol lets an engine write anything else.
fn exchange(process: &mut Process, text: &str, answer: &str) -> Result<(), String> {
    process.send(text.to_owned())?;
    while process.line().map_err(|what| format!("{what}, while '{answer}' was due"))?.trim()
        != answer
    {}
    Ok(())
}

impl ProtocolClient for Ugi {
    fn has_greeting(&self) -> bool {
        true
    }

    fn begin(&mut self, process: &mut Process, _: &Seating) -> Result<(), String> {
        if !std::mem::replace(&mut self.is_greeted, true) {
            exchange(process, "ugi", "ugiok")?;
            exchange(process, "isready", "readyok")?;
        }
        exchange(process, "uginewgame\nisready", "readyok")
    }

    fn ask(
        &mut self,
        process: &mut Process,
        MoveQuery { sight, budget, .. }: MoveQuery,
        analysis: &mut Analysis<String>,
    ) -> Result<String, String> {
        let mut text = match &sight.start {
            Some(start) => {
                format!("position fen {}", start.trim().lines().collect::<Vec<_>>().join(" "))
            }
            None => "position startpos".to_owned(),
        };
        if !sight.moves.is_empty() {
            text += &format!(" moves {}", sight.moves.join(" "));
        }
        text += "\ngo";
        let clock = |seat: usize| sight.clocks.get(seat);
        let limits = [
            ("p1time", clock(0).map(|clock| clock.remaining.as_millis())),
            ("p2time", clock(1).map(|clock| clock.remaining.as_millis())),
            ("p1inc", clock(0).map(|clock| clock.increment.as_millis())),
            ("p2inc", clock(1).map(|clock| clock.increment.as_millis())),
            ("movetime", budget.limits.time.map(|time| time.as_millis())),
            ("depth", budget.limits.depth.map(u128::from)),
            ("nodes", budget.limits.nodes.map(u128::from)),
        ];
        for (name, value) in limits.iter().filter_map(|&(name, value)| Some((name, value?))) {
            let _ = write!(text, " {name} {value}");
        }
        process.send(text)?;
        loop {
            let line = process.line()?;
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["bestmove", best, ..] => return Ok(best.to_owned()),
                ["bestmove"] => return Err(not_a_move(&line)),
                ["info", ref words @ ..] => {
                    let after = |key| words.iter().skip_while(move |&&word| word != key).nth(1);
                    analysis.nodes =
                        after("nodes").and_then(|n| n.parse().ok()).unwrap_or(analysis.nodes);
                    analysis.depth =
                        after("depth").and_then(|n| n.parse().ok()).unwrap_or(analysis.depth);
                }
                _ => {}
            }
        }
    }

    fn quit_command(&self) -> &'static str {
        "quit"
    }
}
