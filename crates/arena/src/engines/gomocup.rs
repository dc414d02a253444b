//! The manager's side of Gomocup's protocol.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ludoteca_core::{Analysis, Settings, Size, Square};
use ludoteca_table::{Seating, Sight};

use super::process::clipped;
use super::{Dialect, Process, Question, nonsense};

/// The memory that an engine is told it may use: Gomocup's own 350 MB.
const MAX_MEMORY: u64 = 350 << 20;

/// An engine that thinks on a thread of its own, as Rapfi does, may not be listening again the moment that
/// it has answered. So one that has ever taken longer than this is left alone for so long after each move.
const REST: Duration = Duration::from_millis(4);

/// The rules that we play, by their numbers.
pub const RULES: [(u8, &str); 3] = [(0, "freestyle"), (1, "exact"), (4, "renju")];

/// A square as `x,y`, from 0 and from the top left.
pub fn point(square: Square, size: Size) -> String {
    format!("{},{}", square.column, size.height - 1 - square.row)
}

/// The square at `x,y`, if that is on the board.
pub fn square(text: &str, size: Size) -> Option<Square> {
    let (x, y) = text.split_once(',')?;
    let (x, y): (u8, u8) = (x.trim().parse().ok()?, y.trim().parse().ok()?);
    size.step(Square::new(0, size.height - 1), (x.into(), -i32::from(y)))
}

pub struct Gomocup {
    size: Size,
    rule: u8,
    /// The moves of this game that the engine knows, once it has made one.
    known: Option<Vec<String>>,
    /// When its rest ends, if it needs one.
    rested: Option<Instant>,
}

impl Gomocup {
    pub fn new(settings: &Settings) -> Gomocup {
        Gomocup {
            size: settings.size("size"),
            rule: RULES.iter().find(|it| it.1 == settings.word("rule")).expect("a known rule").0,
            known: None,
            rested: None,
        }
    }

    fn rest(&self) {
        if let Some(end) = self.rested {
            std::thread::sleep(end.saturating_duration_since(Instant::now()));
        }
    }

    /// The `BOARD` command: the stones of the starting position, then the moves in order.
    fn board(&self, sight: &Sight) -> String {
        let position = sight.position().unwrap_or_default();
        let (rows, own) = position.split_once(' ').unwrap_or_default();
        let cells = self.size.squares().zip(rows.chars().filter(|&symbol| symbol != '/'));
        let mut stones: Vec<(Square, char)> = cells.filter(|&(_, symbol)| symbol != '.').collect();
        let order: HashMap<&String, usize> = sight.moves.iter().zip(0..).collect();
        stones.sort_by_cached_key(|(square, _)| order.get(&square.to_string()).copied());
        let line = |&(square, symbol): &(Square, char)| {
            format!(
                "{},{}\n",
                point(square, self.size),
                if own.starts_with(symbol) { 1 } else { 2 }
            )
        };
        match stones.iter().map(line).collect::<String>().as_str() {
            "" => "BEGIN".to_owned(),
            lines => format!("BOARD\n{lines}DONE"),
        }
    }
}

/// The next line that is not talk. `ERROR` is a fault.
fn answer(process: &mut Process) -> Result<String, String> {
    loop {
        let line = process.line()?;
        let word = line.split_whitespace().next().unwrap_or_default().to_ascii_uppercase();
        match word.as_str() {
            "MESSAGE" | "DEBUG" => {}
            "ERROR" => return Err(format!("said '{}'", clipped(&line))),
            _ => return Ok(line.trim().to_owned()),
        }
    }
}

impl Dialect for Gomocup {
    fn has_greeting(&self) -> bool {
        true
    }

    /// `RESTART` is optional for an engine, so every game begins with `START`.
    fn begin(&mut self, process: &mut Process, _: &Seating) -> Result<(), String> {
        self.known = None;
        self.rest();
        process.send(match self.size {
            Size { width, height } if width == height => format!("START {width}"),
            Size { width, height } => format!("RECTSTART {width},{height}"),
        })?;
        loop {
            match answer(process).map_err(|what| format!("{what}, while 'OK' was due"))? {
                line if line.eq_ignore_ascii_case("OK") => return Ok(()),
                line if line.to_ascii_uppercase().starts_with("UNKNOWN") => {
                    return Err(format!("said '{}' to the size of the board", clipped(&line)));
                }
                _ => {}
            }
        }
    }

    fn ask(
        &mut self,
        process: &mut Process,
        Question { sight, budget, time }: Question,
        _: &mut Analysis<String>,
    ) -> Result<String, String> {
        let clock = budget.clock.map(|clock| clock.remaining.as_millis());
        let is_first = self.known.is_none();
        let at_first = |value: Option<u128>| value.filter(|_| is_first);
        let info = [
            ("rule", at_first(Some(self.rule.into()))),
            ("max_memory", at_first(Some(MAX_MEMORY.into()))),
            ("timeout_match", at_first(Some(clock.unwrap_or(0)))),
            ("max_node", at_first(budget.limits.nodes.map(u128::from))),
            ("max_depth", at_first(budget.limits.depth.map(u128::from))),
            ("timeout_turn", Some(time.as_millis())),
            ("time_left", Some(clock.unwrap_or(i32::MAX as u128))),
        ];
        let info = info.iter().filter_map(|&(key, value)| Some(format!("INFO {key} {}\n", value?)));
        let reply =
            sight.moves.split_last().filter(|(_, before)| self.known.as_deref() == Some(before));
        let command = match reply.and_then(|(last, _)| Square::parse(last, self.size).ok()) {
            Some(last) => format!("TURN {}", point(last, self.size)),
            None => self.board(sight),
        };
        self.rest();
        let asked = Instant::now();
        process.send(info.collect::<String>() + &command)?;

        let mut line = answer(process)?;
        // Some engines answer an `INFO` key that they do not know, against the protocol.
        while line.to_ascii_uppercase().starts_with("UNKNOWN") {
            line = answer(process)?;
        }
        self.rested =
            (self.rested.is_some() || asked.elapsed() > REST).then(|| Instant::now() + REST);
        let best = square(&line, self.size).ok_or_else(|| nonsense(&line))?.to_string();
        self.known = Some([&sight.moves[..], std::slice::from_ref(&best)].concat());
        Ok(best)
    }

    fn farewell(&self) -> &'static str {
        "END"
    }
}
