//! The engine's side of Gomocup's protocol.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ludoteca_core::grid::Stones;
use ludoteca_core::{Budget, Clock, Limits, Seat, Settings, Size, Square};
use ludoteca_table::{Record, Table, printable};

use super::{SearchThread, tell, within};
use crate::engines::{NO_CLOCK, RULES, keyword, point, square};
use crate::{Error, VERSION};

/// The time for a move where the manager sets no limit of any kind, in milliseconds.
const USUAL_TURN: u64 = 1_000;
/// What a move costs beside its search, on a busy machine: the pipes, and setting up the board.
const OVERHEAD: Duration = Duration::from_millis(1);

/// Each stone with whether it is ours. The search thread adds the one that it plays.
type SharedStones = Arc<Mutex<Vec<(Square, bool)>>>;

struct Brain {
    search_thread: SearchThread,
    settings: Settings,
    /// Why the rule that was asked for cannot be played. `INFO` is never answered, so this is told
    /// to the next command that needs the rule.
    rule_error: Option<String>,
    stones: SharedStones,
    manager_limits: ManagerLimits,
}

/// The limits that the manager has set with `INFO`.
#[derive(Default)]
struct ManagerLimits {
    limits: Limits,
    memory: Option<u64>,
    /// Whether `timeout_match` was 0, which makes `time_left` meaningless.
    is_untimed: bool,
    time_left: Option<Duration>,
    /// The milliseconds searched in this game since `time_left` was last told.
    spent: Arc<AtomicU64>,
}

impl ManagerLimits {
    /// Takes note of a limit. Any other `key` is ignored.
    fn set(&mut self, key: &str, value: i64) {
        let count = value.max(0) as u64;
        let limit = (count > 0).then_some(count);
        match key {
            "TIMEOUT_TURN" => self.limits.time = Some(Duration::from_millis(within(count))),
            "TIMEOUT_MATCH" => {
                self.is_untimed = count == 0;
                self.set_time_left(limit);
            }
            "TIME_LEFT" => self.set_time_left(Some(count)),
            "MAX_MEMORY" => self.memory = limit,
            "MAX_NODE" => self.limits.nodes = limit.map(|nodes| nodes.min(Limits::MAX_NODES)),
            "MAX_DEPTH" => {
                self.limits.depth = limit.map(|depth| depth.min(Limits::MAX_DEPTH.into()) as u32)
            }
            _ => {}
        }
    }

    fn set_time_left(&mut self, ms: Option<u64>) {
        self.time_left = ms.filter(|&ms| ms < NO_CLOCK).map(Duration::from_millis);
        self.spent = Arc::default();
    }

    /// The budget for a move on a board with so many `empty` points.
    fn budget(&self, empty: usize) -> Budget {
        let mut budget = Budget::from(self.limits);
        budget.memory = self.memory;
        let spent = Duration::from_millis(self.spent.load(Ordering::Relaxed));
        match self.time_left.filter(|_| !self.is_untimed) {
            Some(left) => budget.clock = Some(spendable(left.saturating_sub(spent), empty)),
            None => budget.limits = self.limits.or(Limits::ms(within(USUAL_TURN))),
        }
        budget
    }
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
    search_thread: SearchThread,
    mut lines: impl Iterator<Item = Result<String, Error>>,
) -> Result<(), Error> {
    let mut brain = Brain {
        search_thread,
        settings: table.settings().clone(),
        rule_error: None,
        stones: SharedStones::default(),
        manager_limits: ManagerLimits::default(),
    };
    while let Some(line) = lines.next().transpose()? {
        let (command, rest) = keyword(&line);
        if command == "END" {
            brain.search_thread.stop();
            break;
        }
        if command == "INFO" {
            brain.note(rest);
            continue;
        }
        brain.search_thread.wait();
        let done = match command.as_str() {
            "START" | "RECTSTART" => brain.start(&rest.replace(',', "x")),
            "RESTART" => brain.start(&brain.size().to_string()),
            "BEGIN" => brain.think(),
            "TURN" => brain.place(rest, false).and_then(|()| brain.think()),
            "BOARD" => brain.read_board(&mut lines)?.and_then(|()| brain.think()),
            "TAKEBACK" => brain.take_back(rest),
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
        self.rule_error.as_ref().map_or(Ok(()), |why| Err(refusal(why)))
    }

    fn set_rule(&mut self, number: i64) -> Result<(), Error> {
        let Some((_, rule)) = RULES.iter().find(|it| i64::from(it.0) == number) else {
            return Err(refusal(format!(
                "rule {number} is not supported; 0 (freestyle), 1 (exactly five), 4 (renju) and \
                 9 (caro) are"
            )));
        };
        self.settings.set("rule", rule)?;
        self.renew()
    }

    fn renew(&mut self) -> Result<(), Error> {
        self.search_thread.renew(&Table::open(Record::new(&self.settings.to_string()))?)
    }

    fn start(&mut self, size: &str) -> Result<(), Error> {
        self.check_rule()?;
        self.settings.set("size", size.trim())?;
        self.stones().clear();
        self.manager_limits.spent = Arc::default();
        self.renew()?;
        tell("OK");
        Ok(())
    }

    fn note(&mut self, text: &str) {
        let (key, value) = keyword(text);
        let Ok(value) = value.trim().parse() else { return };
        match key.as_str() {
            "RULE" => self.rule_error = self.set_rule(value).err().map(|error| error.to_string()),
            key => self.manager_limits.set(key, value),
        }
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

        let budget = self.manager_limits.budget(size.area() - owners.len());
        let (shared, spent) = (self.stones.clone(), self.manager_limits.spent.clone());
        self.search_thread.think(table.sight(Some(seat)), budget, false, move |advice| {
            spent.fetch_add(advice.took.as_millis() as u64, Ordering::Relaxed);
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

    fn told(info: &[(&str, i64)]) -> ManagerLimits {
        let mut manager_limits = ManagerLimits::default();
        info.iter().for_each(|&(key, value)| manager_limits.set(key, value));
        manager_limits
    }

    /// The limits of a move on a full board, and the milliseconds on its clock.
    fn granted(manager_limits: &ManagerLimits) -> (Limits, Option<u128>) {
        let budget = manager_limits.budget(0);
        (budget.limits, budget.clock.map(|clock| clock.remaining.as_millis()))
    }

    #[test]
    fn a_limit_that_is_given_alone_is_the_only_limit() {
        let alone = |key, value| granted(&told(&[(key, value)]));
        assert_eq!(alone("TIME_LEFT", 90_000), (Limits::default(), Some(90_000)));
        assert_eq!(alone("TIMEOUT_MATCH", 90_000), (Limits::default(), Some(90_000)));
        assert_eq!(alone("MAX_NODE", 5_000_000), (Limits::nodes(5_000_000), None));
        assert_eq!(alone("MAX_DEPTH", 20), (Limits::new(None, None, Some(20)), None));
        assert_eq!(alone("TIMEOUT_TURN", 5_000), (Limits::ms(4_800), None));
    }

    #[test]
    fn a_move_that_nothing_limits_takes_a_second() {
        for info in [
            &[][..],
            &[("TIME_LEFT", i32::MAX.into())],
            &[("TIMEOUT_MATCH", 0), ("TIME_LEFT", 0)],
            &[("MAX_NODE", 0), ("MAX_DEPTH", -1), ("MAX_MEMORY", 1 << 30)],
        ] {
            assert_eq!(granted(&told(info)), (Limits::ms(895), None), "{info:?}");
        }
    }

    #[test]
    fn the_clock_runs_down_until_the_manager_tells_it_again() {
        let mut manager_limits = told(&[("TIMEOUT_MATCH", 9_000)]);
        manager_limits.spent.fetch_add(2_000, Ordering::Relaxed);
        assert_eq!(granted(&manager_limits).1, Some(7_000));
        manager_limits.set("TIME_LEFT", 6_500);
        assert_eq!(granted(&manager_limits).1, Some(6_500));
    }

    #[test]
    fn time_is_kept_back_for_every_move_that_may_still_come() {
        let spent = |ms, empty| spendable(Duration::from_millis(ms), empty).remaining.as_millis();
        assert_eq!([spent(400, 225), spent(400, 1), spent(40, 100)], [287, 399, 0]);
    }
}
