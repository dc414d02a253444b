//! Writing a record as text.

use std::fmt;

use ludoteca_core::PathPoint;

use super::{Occupant, Record, VERSION, movetext};
use crate::printable;

/// The width at which lists go on to another line.
const WIDTH: usize = 80;

/// `key: word word ...`, going on to indented lines.
struct List {
    text: String,
    /// Where the last line begins.
    line_start: usize,
}

impl List {
    fn new(key: &str) -> List {
        List { text: format!("{key}:"), line_start: 0 }
    }

    fn push(&mut self, word: &str) {
        if word != ")" && !self.text.ends_with('(') {
            if self.text.len() - self.line_start + 1 + word.len() > WIDTH {
                self.line_start = self.text.len() + 1;
                self.text += "\n ";
            }
            self.text += " ";
        }
        self.text += word;
    }
}

fn list<T: fmt::Display>(f: &mut fmt::Formatter<'_>, key: &str, items: &[T]) -> fmt::Result {
    let mut list = List::new(key);
    items.iter().for_each(|item| list.push(&item.to_string()));
    writeln!(f, "{}", list.text)
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "ludoteca: {VERSION}\ngame: {}", self.game)?;
        if let Some(title) = &self.study {
            writeln!(f, "{}", format!("study: {}", printable(title)).trim_end())?;
        }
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
        let mut moves = List::new("moves");
        match &self.tree {
            Some(tree) => movetext::words(&self.moves, tree, |word| moves.push(word)),
            None => self.moves.iter().for_each(|text| moves.push(text)),
        }
        writeln!(f, "{}", moves.text)?;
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
        if !self.wasted_at.is_empty() {
            list(f, "wasted-at", &self.wasted_at)?;
        }
        if !self.pointer.is_empty() {
            let steps = [PathPoint::default()].into_iter().chain(self.pointer.iter().copied());
            let step = |(from, to): (PathPoint, &PathPoint)| {
                let [x, y] =
                    [(from.x, to.x), (from.y, to.y)].map(|(a, b)| i32::from(b) - i32::from(a));
                format!("{},{x},{y}", to.ms - from.ms)
            };
            list(f, "pointer", &steps.zip(&*self.pointer).map(step).collect::<Vec<_>>())?;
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
