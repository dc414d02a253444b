//! The manager's side of Gomocup's protocol.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ludoteca_core::{Analysis, Settings, Size, Square};
use ludoteca_table::{Seating, Sight};

use super::process::clipped;
use super::{MoveQuery, Process, ProtocolClient, not_a_move};

/// The memory that an engine is told it may use: Gomocup's own 350 MB.
const MAX_MEMORY: u64 = 350 << 20;

/// An engine that thinks on a thread of its own, as Rapfi does, may not be listening again the moment that
/// it has answered. So one that has ever taken longer than this is left alone for so long after each move.
const REST: Duration = Duration::from_millis(4);

/// The `time_left` of a game that has no clock.
pub const NO_CLOCK: u64 = i32::MAX as u64;

/// The rules that we play, by their numbers.
pub const RULES: [(u8, &str); 5] =
    [(0, "freestyle"), (1, "exact"), (4, "renju"), (8, "freestyle-caro"), (9, "caro")];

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
    has_swap2: bool,
    /// The moves of this game that the engine knows, once it has made one.
    known: Option<Vec<String>>,
    /// When the pause after its last move ends, if it needs one.
    rested: Option<Instant>,
    /// The moves of its last answer to `SWAP2BOARD` that are yet to be made, each with the moves before it.
    planned: HashMap<Vec<String>, String>,
    /// Whether it refuses a `SWAP2BOARD` whose stones have no owners, as Rapfi does.
    needs_owners: bool,
}

impl Gomocup {
    pub fn new(settings: &Settings) -> Gomocup {
        Gomocup {
            size: settings.size("size"),
            rule: RULES.iter().find(|it| it.1 == settings.word("rule")).expect("a known rule").0,
            has_swap2: settings.word("opening") == "swap2",
            known: None,
            rested: None,
            planned: HashMap::new(),
            needs_owners: false,
        }
    }

    fn rest(&self) {
        if let Some(end) = self.rested {
            std::thread::sleep(end.saturating_duration_since(Instant::now()));
        }
    }

    /// The stones as lines of `BOARD`.
    ///
    /// `BOARD` names no colours. Engines such as Rapfi replay its stones as moves: they take the first
    /// for Black's, and play for the side that did not place the last. So the stones alternate from
    /// Black's, and a position that no game could reach still ends on one of the opponent's.
    fn stones(&self, sight: &Sight) -> Vec<String> {
        let position = sight.position().unwrap_or_default();
        let (rows, own) = position.split_once(' ').unwrap_or_default();
        let order: HashMap<&String, usize> = sight.moves.iter().zip(0..).collect();
        let [black, white] = ['x', 'o'].map(|colour| {
            let cells = self.size.squares().zip(rows.chars().filter(|&symbol| symbol != '/'));
            let mut stones: Vec<_> = cells.filter(|&(_, symbol)| symbol == colour).collect();
            // The stones of the starting position are in no move, and sort first.
            stones.sort_by_cached_key(|(square, _)| order.get(&square.to_string()).copied());
            stones
        });
        let turns = (0..black.len().max(white.len())).flat_map(|at| [black.get(at), white.get(at)]);
        let mut stones: Vec<&(Square, char)> = turns.flatten().collect();
        if let Some(last) = stones.iter().rposition(|&&(_, colour)| !own.starts_with(colour)) {
            stones[last..].rotate_left(1);
        }
        let line = |&(square, colour): &(Square, char)| {
            let owner = if own.starts_with(colour) { 1 } else { 2 };
            format!("{},{owner}\n", point(square, self.size))
        };
        stones.into_iter().map(line).collect()
    }

    /// The `BOARD` command, or `BEGIN` on an empty board.
    fn board(&self, sight: &Sight) -> String {
        match self.stones(sight).concat().as_str() {
            "" => "BEGIN".to_owned(),
            lines => format!("BOARD\n{lines}DONE"),
        }
    }

    /// Asks for the engine's whole turn of swap2, and returns its moves.
    fn swap2_board(
        &mut self,
        process: &mut Process,
        sight: &Sight,
        info: &str,
    ) -> Result<Vec<String>, String> {
        let stones = self.stones(sight);
        let line = |it: &String| match it.rsplit_once(',').filter(|_| !self.needs_owners) {
            Some((point, _)) => format!("{point}\n"),
            None => it.clone(),
        };
        process.send(format!(
            "{info}SWAP2BOARD\n{}DONE",
            stones.iter().map(line).collect::<String>()
        ))?;
        let line = match reply(process)? {
            line if keyword(&line).0 != "ERROR" => line,
            line if self.needs_owners || stones.is_empty() => return Err(said(&line)),
            _ => {
                // Whatever else it makes of the command comes before its answer to `ABOUT`.
                process.send("ABOUT".to_owned())?;
                while !reply(process)?.contains("name=") {}
                self.needs_owners = true;
                return self.swap2_board(process, sight, "");
            }
        };
        let words =
            line.split_whitespace().map(|it| square(it, self.size).map(|it| it.to_string()));
        let points: Option<Vec<String>> = words.collect();
        let choice = match (stones.len(), points.as_ref().map(Vec::len)) {
            (3 | 5, _) if line.eq_ignore_ascii_case("SWAP") => Some("black"),
            (3 | 5, Some(1)) => Some("white"),
            (3, Some(2)) => Some("add-two"),
            (0, Some(3)) => None,
            (count, _) => {
                return Err(format!(
                    "answered '{}' to SWAP2BOARD with {count} stones",
                    clipped(&line)
                ));
            }
        };
        Ok(choice.map(str::to_owned).into_iter().chain(points.unwrap_or_default()).collect())
    }

    /// Reads the engine's move. One that it only suggests is accepted, and the engine then repeats it.
    fn read_move(&self, process: &mut Process) -> Result<Square, String> {
        loop {
            let line = answer(process)?;
            let read = |text| square(text, self.size).ok_or_else(|| not_a_move(&line));
            match keyword(&line) {
                // Some engines answer an `INFO` key that they do not know, against the protocol.
                (word, _) if word.starts_with("UNKNOWN") => {}
                (word, suggested) if word == "SUGGEST" => {
                    process.send(format!("PLAY {}", point(read(suggested)?, self.size)))?
                }
                _ => return read(&line),
            }
        }
    }
}

/// The first word of a line, in capitals, and the rest.
pub fn keyword(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_ascii_uppercase(), rest)
}

/// The next line that is not a message or debug output.
fn reply(process: &mut Process) -> Result<String, String> {
    loop {
        let line = process.line()?;
        if !["MESSAGE", "DEBUG"].contains(&keyword(&line).0.as_str()) {
            return Ok(line.trim().to_owned());
        }
    }
}

/// The same, where `ERROR` is a fault.
fn answer(process: &mut Process) -> Result<String, String> {
    reply(process)
        .and_then(|line| if keyword(&line).0 == "ERROR" { Err(said(&line)) } else { Ok(line) })
}

fn said(line: &str) -> String {
    format!("said '{}'", clipped(line))
}

impl ProtocolClient for Gomocup {
    fn has_greeting(&self) -> bool {
        true
    }

    /// `RESTART` is optional for an engine, so every game begins with `START`. The rule and the memory
    /// go before it: an engine may allocate its tables on hearing them, and its `OK` then shows that
    /// it is done before its clock starts.
    fn begin(&mut self, process: &mut Process, _: &Seating) -> Result<(), String> {
        self.known = None;
        self.planned.clear();
        self.rest();
        let start = match self.size {
            Size { width, height } if width == height => format!("START {width}"),
            Size { width, height } => format!("RECTSTART {width},{height}"),
        };
        process.send(format!("INFO rule {}\nINFO max_memory {MAX_MEMORY}\n{start}", self.rule))?;
        // `UNKNOWN` may be a stray answer to `INFO`, so it is a refusal only if no `OK` follows.
        let mut refusal = None;
        loop {
            let line = answer(process).map_err(|what| {
                refusal.take().unwrap_or_else(|| format!("{what}, while 'OK' was due"))
            })?;
            match keyword(&line).0.as_str() {
                "OK" => return Ok(()),
                word if word.starts_with("UNKNOWN") => {
                    refusal = Some(format!("said '{}', and no 'OK' to {start}", clipped(&line)))
                }
                _ => {}
            }
        }
    }

    fn ask(
        &mut self,
        process: &mut Process,
        MoveQuery { sight, budget, time }: MoveQuery,
        _: &mut Analysis<String>,
    ) -> Result<String, String> {
        if let Some(planned) = self.planned.remove(&sight.moves) {
            return Ok(planned);
        }
        let clock = budget.clock.map(|clock| clock.remaining.as_millis());
        let is_first = self.known.is_none();
        let at_first = |value: Option<u128>| value.filter(|_| is_first);
        let info = [
            ("timeout_match", at_first(Some(clock.unwrap_or(0)))),
            ("max_node", at_first(budget.limits.nodes.map(u128::from))),
            ("max_depth", at_first(budget.limits.depth.map(u128::from))),
            ("timeout_turn", Some(time.as_millis())),
            ("time_left", Some(clock.unwrap_or(NO_CLOCK.into()))),
        ];
        let info = info.iter().filter_map(|&(key, value)| Some(format!("INFO {key} {}\n", value?)));
        let info: String = info.collect();
        if self.has_swap2
            && sight.scene()["opening"]["stage"].as_str().is_some_and(|stage| stage != "play")
        {
            self.rest();
            let moves = self.swap2_board(process, sight, &info)?;
            let before = |at| [&sight.moves[..], &moves[..at]].concat();
            self.planned = (1..moves.len()).map(|at| (before(at), moves[at].clone())).collect();
            (self.known, self.rested) = (None, Some(Instant::now() + REST));
            return Ok(moves[0].clone());
        }
        let reply =
            sight.moves.split_last().filter(|(_, before)| self.known.as_deref() == Some(before));
        let command = match reply.and_then(|(last, _)| Square::parse(last, self.size).ok()) {
            Some(last) => format!("TURN {}", point(last, self.size)),
            None => self.board(sight),
        };
        self.rest();
        let asked = Instant::now();
        process.send(info + &command)?;

        let best = self.read_move(process)?.to_string();
        self.rested =
            (self.rested.is_some() || asked.elapsed() > REST).then(|| Instant::now() + REST);
        self.known = Some([&sight.moves[..], std::slice::from_ref(&best)].concat());
        Ok(best)
    }

    fn quit_command(&self) -> &'static str {
        "END"
    }
}
