//! The engine's side of Gomocup's protocol.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ludoteca_core::grid::Stones;
use ludoteca_core::{Budget, Clock, Limits, Seat, Settings, Size, Square};
use ludoteca_table::{Record, Table, printable};

use super::{Thinker, tell, within};
use crate::engines::{RULES, point, square};
use crate::{Error, VERSION};

/// The time for a move until the manager names one, in milliseconds.
const USUAL_TURN: u64 = 1_000;
/// What a move costs beside its search, on a busy machine: the pipes, and setting up the board.
const OVERHEAD: Duration = Duration::from_millis(1);

/// Each stone with whether it is ours. The search thread adds the one that it plays.
type SharedStones = Arc<Mutex<Vec<(Square, bool)>>>;

struct Brain {
    thinker: Thinker,
    settings: Settings,
    /// A rule that was asked for and that we cannot play.
    unsupported: Option<i64>,
    stones: SharedStones,
    limits: Limits,
    memory: Option<u64>,
    has_clock: bool,
    time_left: Option<Duration>,
}

fn refusal(why: impl Into<String>) -> Error {
    Error::Input(why.into())
}

/// The clock that the search may spend. The rest pays for moves until the `empty` points are all filled.
fn spendable(left: Duration, empty: usize) -> Clock {
    let remaining = left.saturating_sub(OVERHEAD * empty.div_ceil(2) as u32);
    Clock { remaining, increment: Duration::ZERO }
}

pub fn serve(
    table: &Table,
    thinker: Thinker,
    mut lines: impl Iterator<Item = Result<String, Error>>,
) -> Result<(), Error> {
    let mut brain = Brain {
        thinker,
        settings: table.settings().clone(),
        unsupported: None,
        stones: SharedStones::default(),
        limits: Limits::ms(within(USUAL_TURN)),
        memory: None,
        has_clock: true,
        time_left: None,
    };
    while let Some(line) = lines.next().transpose()? {
        let (command, rest) =
            line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let command = command.to_ascii_uppercase();
        if command == "END" {
            brain.thinker.stop();
            break;
        }
        brain.thinker.wait();
        let done = match command.as_str() {
            "START" | "RECTSTART" => brain.start(&rest.replace(',', "x")),
            "RESTART" => brain.start(&brain.size().to_string()),
            "BEGIN" => brain.think(),
            "TURN" => brain.place(rest, false).and_then(|()| brain.think()),
            "BOARD" => brain.read_board(&mut lines)?.and_then(|()| brain.think()),
            "TAKEBACK" => brain.take_back(rest),
            "INFO" => brain.note(rest),
            "ABOUT" => {
                tell(&format!(
                    "name=\"Ludoteca\", version=\"{VERSION}\", author=\"The Ludoteca developers\""
                ));
                Ok(())
            }
            _ => {
                tell(&format!("UNKNOWN {}", printable(&command)));
                Ok(())
            }
        };
        if let Err(error) = done {
            tell(&format!("ERROR {error}"));
        }
    }
    Ok(())
}

impl Brain {
    fn size(&self) -> Size {
        self.settings.size("size")
    }

    fn stones(&self) -> MutexGuard<'_, Vec<(Square, bool)>> {
        self.stones.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn check_rule(&self) -> Result<(), Error> {
        self.unsupported.map_or(Ok(()), |rule| {
            Err(refusal(format!(
                "rule {rule} is not supported; 0 (freestyle), 1 (exactly five) and 4 (renju) are"
            )))
        })
    }

    fn renew(&mut self) -> Result<(), Error> {
        self.thinker.renew(&Table::open(Record::new(&self.settings.to_string()))?)
    }

    fn start(&mut self, size: &str) -> Result<(), Error> {
        self.check_rule()?;
        self.settings.set("size", size.trim())?;
        self.stones().clear();
        self.renew()?;
        tell("OK");
        Ok(())
    }

    fn note(&mut self, text: &str) -> Result<(), Error> {
        let (key, value) = text.trim().split_once(char::is_whitespace).unwrap_or_default();
        let Ok(value) = value.trim().parse::<i64>() else { return Ok(()) };
        let count = value.max(0) as u64;
        let limit = (count > 0).then_some(count);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.limits.time = Some(Duration::from_millis(within(count))),
            "timeout_match" => {
                (self.has_clock, self.time_left) = (count > 0, limit.map(Duration::from_millis))
            }
            "time_left" => self.time_left = Some(Duration::from_millis(count)),
            "max_memory" => self.memory = limit,
            "max_node" => self.limits.nodes = limit.map(|nodes| nodes.min(Limits::MAX_NODES)),
            "max_depth" => {
                self.limits.depth = limit.map(|depth| depth.min(Limits::MAX_DEPTH.into()) as u32)
            }
            "rule" => {
                let rule = RULES.iter().find(|it| i64::from(it.0) == value);
                self.unsupported = rule.is_none().then_some(value);
                self.check_rule()?;
                self.settings.set("rule", rule.map_or("", |it| it.1))?;
                self.renew()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn square(&self, text: &str) -> Result<Square, Error> {
        let refused = || refusal(format!("'{}' is no point of the board", printable(text)));
        square(text, self.size()).ok_or_else(refused)
    }

    fn place(&mut self, text: &str, is_own: bool) -> Result<(), Error> {
        let square = self.square(text)?;
        let mut stones = self.stones();
        if stones.iter().any(|&(taken, _)| taken == square) {
            return Err(refusal(format!("{} is occupied", point(square, self.size()))));
        }
        stones.push((square, is_own));
        Ok(())
    }

    fn take_back(&mut self, text: &str) -> Result<(), Error> {
        let square = self.square(text)?;
        let place = self.stones().iter().position(|&(taken, _)| taken == square);
        self.stones().remove(place.ok_or_else(|| refusal("that point is empty"))?);
        tell("OK");
        Ok(())
    }

    /// Reads up to `DONE` whatever goes wrong. The inner error is the first bad line's.
    fn read_board(
        &mut self,
        lines: &mut impl Iterator<Item = Result<String, Error>>,
    ) -> Result<Result<(), Error>, Error> {
        self.stones().clear();
        let mut read = Ok(());
        while let Some(line) = lines.next().transpose()? {
            if line.trim().eq_ignore_ascii_case("DONE") {
                return Ok(read);
            }
            read = read.and_then(|()| {
                match line.rsplit_once(',').map(|(at, owner)| (at, owner.trim())) {
                    Some((at, owner @ ("1" | "2"))) => self.place(at, owner == "1"),
                    _ => Err(refusal(format!("'{}' is not x,y,1 or x,y,2", printable(&line)))),
                }
            });
        }
        Ok(Err(refusal("BOARD has no DONE")))
    }

    fn think(&mut self) -> Result<(), Error> {
        self.check_rule()?;
        let (size, stones) = (self.size(), self.stones().clone());
        // The protocol tells whose stones are whose, not their colours: Black moves when they are even.
        let seat = Seat((stones.len() % 2) as u8);
        let owners: HashMap<Square, bool> = stones.into_iter().collect();
        let owner =
            |square| owners.get(&square).map(|&is_own| if is_own { seat } else { seat.other() });
        let mut record = Record::new(&self.settings.to_string());
        record.position = Some(Stones::write(size, seat, owner));
        let table = Table::open(record)?;
        table.turn().seat().ok_or_else(|| refusal("the game is over"))?;

        let mut budget = Budget::from(self.limits);
        budget.memory = self.memory;
        let left = self.time_left.filter(|_| self.has_clock);
        budget.clock = left.map(|left| spendable(left, size.area() - owners.len()));
        let shared = self.stones.clone();
        self.thinker.think(table.sight(Some(seat)), budget, false, move |advice| {
            let square = Square::parse(&advice.best, size).expect("a Gomoku move is a square");
            shared.lock().unwrap_or_else(PoisonError::into_inner).push((square, true));
            point(square, size)
        });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_is_kept_back_for_every_move_that_may_still_come() {
        let spent = |ms, empty| spendable(Duration::from_millis(ms), empty).remaining.as_millis();
        assert_eq!([spent(400, 225), spent(400, 1), spent(40, 100)], [287, 399, 0]);
    }
}
