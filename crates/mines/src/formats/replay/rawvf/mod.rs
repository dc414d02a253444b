//! RAWVF, the text form of a replay: `Key: value` lines, the rows under `Board:`, and then a line for
//! each event under `Events:`, such as `1.25 lc 3 2 (40 24)`.

mod write;

use ludoteca_core::formats::{FileFormat, FilePart, Reader, Sheet, find_line};
use ludoteca_core::{Arg, Message, Spec, msg};

use super::{Action, Button, Mode, Replay, USUAL_SQUARE};

pub const FORMAT: FileFormat = FileFormat {
    name: "rawvf",
    holds_tree: false,
    reader: Reader::Text { first_line, charsets: |_| Vec::new(), read },
    write: Some(write::write),
};

/// The settings under which clicks do what ours do not.
const OTHER_RULES: [&str; 3] = ["superflag", "nono", "elmartechnique"];

/// The key of a line, in lower case, and its value.
fn field(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':')?;
    let is_word = key.trim().chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_word.then(|| (key.trim().to_ascii_lowercase(), value.trim()))
}

fn first_line(text: &str) -> Option<usize> {
    let find = |key: &str| {
        find_line(text, |line| {
            line.trim_start().split_once(':').is_some_and(|it| it.0.eq_ignore_ascii_case(key))
        })
    };
    find("RawVF_Version").or_else(|| find("Board").and(find("Mines")).and(find("Width")))
}

/// The lines of one replay, each with its number.
#[derive(Default)]
struct Lines<'a> {
    fields: Vec<(usize, String, &'a str)>,
    rows: Vec<(usize, &'a str)>,
    events: Vec<(usize, &'a str)>,
}

fn read(text: &str, named: Option<&Spec>) -> Vec<FilePart> {
    let (mut parts, mut games) = (Vec::new(), vec![Lines::default()]);
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|it| !it.1.is_empty()) {
        let game = games.last_mut().expect("there is one");
        match (field(line), game.fields.last().map(|it| it.1.as_str())) {
            (Some((key, value)), _) if !game.events.is_empty() => {
                games.push(Lines { fields: vec![(number, key, value)], ..Lines::default() })
            }
            (Some((key, value)), _) => game.fields.push((number, key, value)),
            (None, Some("events")) => game.events.push((number, line)),
            // FreeSweeper writes no `Events:`.
            (None, Some("board")) if line.contains(char::is_alphabetic) && line.contains(' ') => {
                game.events.push((number, line))
            }
            (None, Some("board")) => game.rows.push((number, line)),
            (None, _) => parts.push(FilePart::Skipped(number)),
        }
    }
    parts.extend(games.iter().map(|lines| FilePart::from(lines.sheet(named))));
    parts
}

impl Lines<'_> {
    fn start(&self) -> usize {
        self.fields.first().map_or(1, |it| it.0)
    }

    fn value(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|it| it.1.eq_ignore_ascii_case(key)).map(|it| it.2)
    }

    fn is(&self, key: &str, value: &str) -> bool {
        self.value(key).is_some_and(|it| it.eq_ignore_ascii_case(value))
    }

    fn number(&self, key: &str) -> Result<usize, Message> {
        let number = self.value(key).and_then(|it| it.parse().ok());
        number.ok_or_else(|| msg!("mines-rawvf-number", key = key))
    }

    /// All but the mines and the events.
    fn header(&self) -> Result<Replay, Message> {
        if OTHER_RULES.iter().any(|key| self.is(key, "on")) || self.is("level", "marathon") {
            return Err(msg!("mines-replay-other-rules"));
        }
        let side = self.value("SquareSize").map_or(Some(USUAL_SQUARE), |it| it.parse().ok());
        let status = ["won", "lost"].into_iter().find(|it| self.is("status", it));
        let mode = match self.value("mode").unwrap_or("classic").to_ascii_lowercase().as_str() {
            "classic" | "density" | "normal" if self.is("guess", "never") => Mode::NoGuess,
            "classic" | "density" | "normal" if self.is("start", "zero") => Mode::Opening,
            "classic" | "density" | "normal" => Mode::Classic,
            _ => Mode::Practice,
        };
        Ok(Replay {
            square_pixels: side
                .filter(|&it| it > 0)
                .ok_or_else(|| msg!("mines-rawvf-number", key = "SquareSize"))?,
            mode,
            has_marks: self.is("marks", "on"),
            has_left_chords: self.is("superclick", "on"),
            player: self.value("player").unwrap_or_default().to_owned(),
            started: self.value("timestamp").and_then(super::written_date),
            is_won: status.map(|it| it == "won"),
            has_ended: status.is_some(),
            ..Replay::new(self.number("Width")?, self.number("Height")?)?
        })
    }

    fn sheet(&self, named: Option<&Spec>) -> Result<Sheet, Message> {
        let at_start = |why: Message| why.at_line(self.start());
        let mut replay = self.header().map_err(at_start)?;
        let size = replay.board.size;
        let is_row = |row: &str| {
            row.len() == usize::from(size.width) && row.chars().all(|c| "*.012345678".contains(c))
        };
        let unfit = self.rows.iter().find(|it| !is_row(it.1)).map(|it| it.0);
        if let Some(line) =
            unfit.or((self.rows.len() != usize::from(size.height)).then(|| self.start()))
        {
            return Err(msg!("mines-rawvf-board", size = size).at_line(line));
        }
        replay.board.mines =
            self.rows.iter().flat_map(|it| it.1.chars()).map(|c| c == '*').collect();
        let (found, mines) = (replay.board.count(), self.number("Mines").map_err(at_start)?);
        if found != mines {
            return Err(at_start(msg!("mines-position-other-count", found = found, mines = mines)));
        }
        for &(number, line) in &self.events {
            read_event(line, &mut replay).map_err(|why| why.at_line(number))?;
        }
        replay
            .sheet(self.start(), named)
            .map_err(|why| if why.id() == "at-line" { why } else { at_start(why) })
    }
}

/// Reads a mouse event. The events of the board and the game have longer names, and follow from the clicks.
fn read_event(line: &str, replay: &mut Replay) -> Result<(), Message> {
    let unfit = || msg!("mines-rawvf-event", text = Arg::typed(line));
    let is_word = |it: &&str| it.len() > 2 && it.starts_with(|c: char| c.is_ascii_alphabetic());
    let (words, pixels) = line.split_once('(').unwrap_or((line, ""));
    let words: Vec<&str> = words.split_whitespace().collect();
    if words.iter().take(2).any(is_word) {
        return Ok(());
    }
    let [time, name, square @ ..] = &words[..] else { return Err(unfit()) };
    let seconds = time.replace(',', ".").parse::<f64>().ok().filter(|it| it.abs() < 1e9);
    let ms = (1000.0 * seconds.ok_or_else(unfit)?).round() as i64;
    if replay.events.last().is_some_and(|last| ms < last.ms) {
        return Err(msg!("mines-replay-time"));
    }
    let action = match name.to_ascii_lowercase().as_str() {
        "mv" => Action::Move,
        "lc" => Action::Press(Button::Left),
        "lr" => Action::Release(Button::Left),
        "rc" => Action::Press(Button::Right),
        "rr" => Action::Release(Button::Right),
        "mc" => Action::Press(Button::Middle),
        "mr" => Action::Release(Button::Middle),
        "sc" => Action::ShiftPress,
        "mt" => return replay.push(ms, Action::SwitchMarks, -1, -1),
        _ => return Err(unfit()),
    };
    let pair = |words: &[&str]| {
        Some([words.first()?.parse::<i16>().ok()?, words.get(1)?.parse().ok()?].map(i32::from))
    };
    let side = i32::from(replay.square_pixels);
    let place = match pixels.split([' ', '\t', ')']).filter(|it| !it.is_empty()).collect::<Vec<_>>()
    {
        pixels if pixels.is_empty() => {
            pair(square).map(|it| it.map(|from_one| from_one * side - side / 2 - 1))
        }
        pixels => pair(&pixels),
    };
    let [x, y] = place.ok_or_else(unfit)?;
    replay.push(ms, action, x, y)
}
