//! The engine's side of Gomocup's protocol.

mod limits;
mod openings;
mod yixin;

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ludoteca_core::grid::Stones;
use ludoteca_core::{Budget, Seat, Settings, Size, Square, Watcher};
use ludoteca_table::{Record, Table, printable};

use self::limits::ManagerLimits;
use super::{SearchThread, tell};
use crate::engines::{RULES, keyword, point, square};
use crate::{Error, VERSION};

/// The number of renju in Yixin-Board. In Gomocup's own protocol it asks for a continuous game.
const YIXIN_RENJU: i64 = 2;

/// Each stone with whether it is ours, in the order of play. The search thread adds those that it plays.
type SharedStones = Arc<Mutex<Vec<(Square, bool)>>>;
type Lines<'a> = &'a mut dyn Iterator<Item = Result<String, Error>>;

/// How a manager writes the points of its board.
#[derive(Clone, Copy)]
struct Coordinates {
    size: Size,
    /// Yixin-Board gives the row first.
    is_row_first: bool,
}

impl Coordinates {
    /// Exchanges the two numbers of a point, if the row comes first.
    fn ordered(self, text: &str) -> String {
        match text.split_once(',').filter(|_| self.is_row_first) {
            Some((first, second)) => format!("{second},{first}"),
            None => text.to_owned(),
        }
    }

    fn read(self, text: &str) -> Result<Square, Error> {
        let refused = || refusal(format!("'{}' is no point of the board", printable(text)));
        square(&self.ordered(text), self.size).ok_or_else(refused)
    }

    /// The point of a move, unless that is a word.
    fn write(self, mv: &str) -> Option<String> {
        Some(self.ordered(&point(Square::parse(mv, self.size).ok()?, self.size)))
    }
}

struct Brain {
    search_thread: SearchThread,
    settings: Settings,
    /// Whether the manager has spoken as Yixin-Board does.
    is_yixin: bool,
    /// Whether it had by the start of this game, whose points must be read in one way throughout.
    is_row_first: bool,
    /// A rule that was asked for and is not yet in force. `INFO` is never answered, so it waits for the
    /// next command that needs a rule.
    asked_rule: Option<i64>,
    stones: SharedStones,
    manager_limits: ManagerLimits,
}

fn refusal(why: impl Into<String>) -> Error {
    Error::Input(why.into())
}

pub fn serve(
    table: &Table,
    search_thread: SearchThread,
    mut lines: impl Iterator<Item = Result<String, Error>>,
) -> Result<(), Error> {
    let mut brain = Brain {
        search_thread,
        settings: table.settings().clone(),
        is_yixin: false,
        is_row_first: false,
        asked_rule: None,
        stones: SharedStones::default(),
        manager_limits: ManagerLimits::default(),
    };
    // The manager asks for an opening by its commands.
    brain.settings.set("opening", "free")?;
    let mut was_unknown = false;
    while let Some(line) = lines.next().transpose()? {
        let (command, rest) = keyword(&line);
        // An unknown command may have begun a block of points, which needs no answer of its own.
        let is_point = command.starts_with(|first: char| first.is_ascii_digit() || first == '-');
        if std::mem::take(&mut was_unknown) && (is_point || command == "DONE") {
            was_unknown = is_point;
            continue;
        }
        brain.is_yixin |= command.starts_with("YX");
        match command.as_str() {
            "END" => {
                brain.search_thread.stop();
                break;
            }
            "YXSTOP" => brain.search_thread.stop(),
            "INFO" => brain.note(rest),
            _ => match brain.answer(&command, rest, &mut lines)? {
                Some(done) => done.unwrap_or_else(|error| tell(&format!("ERROR {error}"))),
                None => {
                    tell(&format!("UNKNOWN {}", printable(&command)));
                    was_unknown = true;
                }
            },
        }
    }
    Ok(())
}

/// The lines up to `DONE`. The outer error is one of the input itself.
fn block(lines: Lines) -> Result<Result<Vec<String>, Error>, Error> {
    /// More than the largest board has points.
    const MAX_LINES: usize = 2_000;
    let mut block = Vec::new();
    while let Some(line) = lines.next().transpose()? {
        if line.trim().eq_ignore_ascii_case("DONE") {
            return Ok(Ok(block));
        }
        block.extend((block.len() < MAX_LINES).then_some(line));
    }
    Ok(Err(refusal("the list of stones has no DONE")))
}

impl Brain {
    /// Carries out a command, if it is known. The outer error is one of the input itself.
    fn answer(
        &mut self,
        command: &str,
        rest: &str,
        lines: Lines,
    ) -> Result<Option<Result<(), Error>>, Error> {
        self.search_thread.wait();
        Ok(Some(match command {
            "START" | "RECTSTART" => self.start(rest),
            "RESTART" => self.start(&self.size().to_string()),
            "BEGIN" => self.think(None),
            "TURN" => self.place(rest, false).and_then(|()| self.think(None)),
            "BOARD" => {
                block(lines)?.and_then(|it| self.set_up(&it)).and_then(|()| self.think(None))
            }
            "SWAP2BOARD" => block(lines)?.and_then(|it| self.swap2_board(&it)),
            "TAKEBACK" => self.take_back(rest),
            "ABOUT" => {
                tell(&format!(
                    "name=\"Ludoteca\", version=\"{VERSION}\", author=\"The Ludoteca developers\""
                ));
                Ok(())
            }
            _ => return self.answer_yixin(command, rest, lines),
        }))
    }

    fn size(&self) -> Size {
        self.settings.size("size")
    }

    fn coordinates(&self) -> Coordinates {
        Coordinates { size: self.size(), is_row_first: self.is_row_first }
    }

    fn stones(&self) -> MutexGuard<'_, Vec<(Square, bool)>> {
        self.stones.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Puts the rule that was asked for in force, or says why it cannot be played.
    fn settle_rule(&mut self) -> Result<(), Error> {
        let Some(number) = self.asked_rule else { return Ok(()) };
        let known = RULES.iter().find(|it| i64::from(it.0) == number).map(|it| it.1);
        let Some(rule) = known.or((self.is_yixin && number == YIXIN_RENJU).then_some("renju"))
        else {
            return Err(refusal(format!(
                "rule {number} is not supported; 0 (freestyle), 1 (exactly five), 4 (renju), \
                 and 8 and 9 (caro) are"
            )));
        };
        self.settings.set("rule", rule)?;
        self.asked_rule = None;
        self.renew()
    }

    fn renew(&mut self) -> Result<(), Error> {
        self.search_thread.renew(&Table::open(Record::new(&self.settings.to_string()))?)
    }

    /// `size` is one side, or two with a comma between them, or as Yixin-Board gives them with a space.
    fn start(&mut self, size: &str) -> Result<(), Error> {
        let sides: Vec<&str> = size.split([',', ' ']).filter(|side| !side.is_empty()).collect();
        self.is_yixin |= sides.len() == 2 && !size.contains(',');
        self.is_row_first = self.is_yixin;
        self.settle_rule()?;
        self.settings.set("size", &sides.join("x"))?;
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
            "RULE" => {
                self.asked_rule = Some(value);
                // A rule that cannot be played stays asked for, and is refused later.
                let _ = self.settle_rule();
            }
            "THREAD_NUM" => self.set_threads(value),
            key => self.manager_limits.set(key, value),
        }
    }

    fn place(&mut self, text: &str, is_own: bool) -> Result<(), Error> {
        let square = self.coordinates().read(text)?;
        let mut stones = self.stones();
        if stones.iter().any(|&(taken, _)| taken == square) {
            return Err(refusal(format!("{} is occupied", printable(text.trim()))));
        }
        stones.push((square, is_own));
        Ok(())
    }

    fn take_back(&mut self, text: &str) -> Result<(), Error> {
        let square = self.coordinates().read(text)?;
        let place = self.stones().iter().position(|&(taken, _)| taken == square);
        self.stones().remove(place.ok_or_else(|| refusal("that point is empty"))?);
        tell("OK");
        Ok(())
    }

    /// Replaces the stones with those of a `BOARD`.
    fn set_up(&mut self, lines: &[String]) -> Result<(), Error> {
        self.stones().clear();
        lines.iter().try_for_each(|line| {
            match line.rsplit_once(',').map(|(at, owner)| (at, owner.trim())) {
                Some((at, owner @ ("1" | "2"))) => self.place(at, owner == "1"),
                _ => Err(refusal(format!("'{}' is not x,y,1 or x,y,2", printable(line)))),
            }
        })
    }

    /// The game with these stones, in which ours have the colour `own`.
    fn table(&mut self, own: Seat) -> Result<Table, Error> {
        self.settle_rule()?;
        let owners: HashMap<Square, bool> = self.stones().iter().copied().collect();
        let owner =
            |square| owners.get(&square).map(|&is_own| if is_own { own } else { own.other() });
        let mut record = Record::new(&self.settings.to_string());
        record.position = Some(Stones::write(self.size(), self.colour_to_move(), owner));
        Ok(Table::open(record)?)
    }

    /// The protocol tells whose stones are whose, not their colours: Black moves when they are even.
    fn colour_to_move(&self) -> Seat {
        Seat((self.stones().len() % 2) as u8)
    }

    fn budget(&self) -> Budget {
        self.manager_limits.budget(self.size().area() - self.stones().len())
    }

    /// Searches for our move. Yixin-Board is told of the best line, or of so many `lines`, as it goes.
    fn think(&mut self, lines: Option<usize>) -> Result<(), Error> {
        let (seat, coordinates) = (self.colour_to_move(), self.coordinates());
        let table = self.table(seat)?;
        table.turn().seat().ok_or_else(|| refusal("the game is over"))?;

        let mut budget = self.budget();
        budget.analysing = lines.is_some();
        budget.watcher = self.is_yixin.then(|| {
            Watcher::new(lines.unwrap_or(1), move |progress| yixin::report(progress, coordinates))
        });
        let (shared, spent) = (self.stones.clone(), self.manager_limits.spent.clone());
        self.search_thread.think(table.sight(Some(seat)), budget, false, move |advice| {
            spent.fetch_add(advice.took.as_millis() as u64, Ordering::Relaxed);
            let square = Square::parse(&advice.best, coordinates.size).expect("nobody has passed");
            shared.lock().unwrap_or_else(PoisonError::into_inner).push((square, true));
            coordinates.write(&advice.best).expect("it is a point")
        });
        Ok(())
    }
}
