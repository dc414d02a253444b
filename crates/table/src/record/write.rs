//! Writing a record as text.

use std::fmt;

use super::{Occupant, Record, VERSION};
use crate::printable;

/// The width at which lists go on to another line.
const WIDTH: usize = 80;

/// Writes `key: item item ...`, going on to indented lines.
fn list<T: fmt::Display>(f: &mut fmt::Formatter<'_>, key: &str, items: &[T]) -> fmt::Result {
    write!(f, "{key}:")?;
    let mut column = key.len() + 1;
    for item in items.iter().map(T::to_string) {
        if column + 1 + item.len() > WIDTH {
            f.write_str("\n ")?;
            column = 1;
        }
        write!(f, " {item}")?;
        column += 1 + item.len();
    }
    writeln!(f)
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "ludoteca: {VERSION}\ngame: {}", self.game)?;
        for player in &self.players {
            let key = if matches!(player, Occupant::Person(_)) { "person" } else { "bot" };
            writeln!(f, "{}", format!("{key}: {}", printable(player.name())).trim_end())?;
        }
        if let Some(started) = self.started {
            writeln!(f, "started: {started}")?;
        }
        if let Some(note) = &self.note {
            writeln!(f, "note: {}", printable(note))?;
        }
        writeln!(f, "seed: {}", self.seed)?;
        for (key, text) in [("position", &self.position), ("layout", &self.layout)] {
            if let Some(text) = text {
                writeln!(f, "{key}: {}", text.trim().lines().collect::<Vec<_>>().join("\n  "))?;
            }
        }
        list(f, "moves", &self.moves)?;
        if !self.times.is_empty() {
            list(f, "times", &self.times)?;
        }
        if let Some(clocks) = &self.clocks {
            writeln!(f, "clock: {}", clocks.control())?;
            list(f, "time-left", clocks.ms())?;
        }
        let counts = [
            ("turn-time", self.turn_ms),
            ("opening-moves", self.opening_moves as u32),
            ("undos", self.undos),
            ("hints", self.hints),
            ("pauses", self.pauses),
            ("wasted-clicks", self.wasted_clicks),
        ];
        for (key, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
            writeln!(f, "{key}: {count}")?;
        }
        let switches = [("allow-hints", self.allows_hints), ("practice", self.is_practice)];
        for (key, _) in switches.into_iter().filter(|&(_, is_on)| is_on) {
            writeln!(f, "{key}: true")?;
        }
        if let Some(ending) = self.ending {
            let loser = ending.loser().map_or(String::new(), |seat| format!(" {}", seat.0));
            writeln!(f, "ending: {}{loser}", ending.name())?;
        }
        match self.outcome.map(|outcome| outcome.winners().map(|seat| seat.0).collect::<Vec<_>>()) {
            None => {}
            Some(winners) if winners.is_empty() => writeln!(f, "winners: none")?,
            Some(winners) => list(f, "winners", &winners)?,
        }
        self.uuid.map_or(Ok(()), |uuid| writeln!(f, "uuid: {uuid}"))
    }
}
