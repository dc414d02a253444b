//! The replays of speed players' programs. Each holds a layout, and every mouse event with its time.

pub mod avf;
mod bytes;
mod clicks;
pub mod evf;
pub mod mvf;
pub mod rawvf;
pub mod rmv;

use jiff::Timestamp;
use ludoteca_core::formats::{FileRules, Sheet, StatedResult};
use ludoteca_core::{Ending, Listed, Message, Outcome, Seat, Settings, Size, Spec, grid, msg};

use super::tatham::Board;
use crate::Mines;

/// The most mouse events in a replay. Twenty minutes of play have about 60,000.
const MAX_EVENTS: usize = 2_000_000;
/// The side of a square in pixels, unless a file gives another.
const USUAL_SQUARE: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Move,
    Press(Button),
    Release(Button),
    /// A press if the button is up, and otherwise a release.
    Switch(Button),
    /// The left and the right button are both down now.
    PressBoth,
    /// The left button is pressed with Shift held, which chords.
    ShiftPress,
    /// A flag that was set before the recording began.
    Flag,
    /// Question marks are turned on or off.
    SwitchMarks,
}

impl Action {
    /// RMV and EVF number these alike.
    fn numbered(number: u8) -> Option<Action> {
        let button =
            |number: u8| [Button::Left, Button::Right, Button::Middle][usize::from(number / 2 - 1)];
        match number {
            1 => Some(Action::Move),
            2 | 4 | 6 => Some(Action::Press(button(number))),
            3 | 5 | 7 => Some(Action::Release(button(number))),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Event {
    ms: i64,
    action: Action,
    /// In pixels from the top left of the board.
    x: i32,
    y: i32,
}

/// How the board was laid, and whether the result counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Classic,
    /// The first square is a zero.
    Opening,
    NoGuess,
    /// The player knew the board, had help, or was forgiven a guess.
    Practice,
}

/// A replay, whatever its format.
struct Replay {
    board: Board,
    square_pixels: u8,
    mode: Mode,
    /// Whether a second right click turns a flag into a question mark.
    has_marks: bool,
    /// Whether a left click on a number chords.
    has_left_chords: bool,
    player: String,
    started: Option<Timestamp>,
    /// Whether the board was cleared, if the file says.
    is_won: Option<bool>,
    /// Whether the game went no further than the recording.
    has_ended: bool,
    events: Vec<Event>,
}

impl Replay {
    /// A finished classic game on an empty board.
    fn new(width: usize, height: usize) -> Result<Replay, Message> {
        let size = super::size(&width.to_string(), &height.to_string())?;
        Ok(Replay {
            board: Board { size, first: None, mines: vec![false; size.area()] },
            square_pixels: USUAL_SQUARE,
            mode: Mode::Classic,
            has_marks: false,
            has_left_chords: false,
            player: String::new(),
            started: None,
            is_won: None,
            has_ended: true,
            events: Vec::new(),
        })
    }

    /// Lays a mine in column `x` of the row `y` from the top.
    fn lay(&mut self, x: usize, y: usize) -> Result<(), Message> {
        let size = self.board.size;
        super::square(size, x, y)?;
        let was_mine =
            std::mem::replace(&mut self.board.mines[y * usize::from(size.width) + x], true);
        if was_mine { Err(msg!("mines-mbf-twice", x = x, y = y)) } else { Ok(()) }
    }

    fn push(&mut self, ms: impl Into<i64>, action: Action, x: i32, y: i32) -> Result<(), Message> {
        self.events.push(Event { ms: ms.into(), action, x, y });
        if self.events.len() > MAX_EVENTS {
            Err(msg!("mines-replay-too-long", max = MAX_EVENTS))
        } else {
            Ok(())
        }
    }

    /// The rules that it was played under, where `is_first_safe` tells of its first square.
    fn settings(&self, is_first_safe: bool) -> Result<Settings, Message> {
        let (Size { width, height }, mut settings) =
            (self.board.size, Settings::new(Mines::DECLARATION));
        settings.set("size", &format!("{width}x{height}"))?;
        settings.set("mines", &self.board.count().to_string())?;
        settings.set("guess", if self.mode == Mode::NoGuess { "never" } else { "allowed" })?;
        let starts_on_zero = matches!(self.mode, Mode::Opening | Mode::NoGuess);
        if !starts_on_zero || Mines::configure(&settings).is_err() {
            settings.set("start", if is_first_safe { "safe" } else { "any" })?;
        }
        Ok(settings)
    }

    /// Plays its events. The game begins on `line` of its file.
    fn sheet(self, line: usize, named: Option<&Spec>) -> Result<Sheet, Message> {
        let played = clicks::play(&self, &Mines::configure(&self.settings(true)?)?)?;
        let is_won = played.outcome.is_some_and(|it| it != Outcome::NO_WINNER);
        if self.is_won.is_some_and(|stated| stated != is_won) {
            return Err(if is_won {
                msg!("mines-replay-not-lost")
            } else {
                msg!("mines-replay-not-won")
            });
        }
        let first = played.first.ok_or_else(|| msg!("mines-replay-no-click"))?;
        let rules = FileRules::Stated(self.settings(!self.board.is_mine(first))?);
        let symbol = |square| if self.board.is_mine(square) { '*' } else { '.' };
        let resignation = StatedResult::Ending(Ending::Resignation(Seat::FIRST));
        let mut sheet = Sheet::new(line, rules, named)?;
        let is_cut_short = played.outcome.is_none() && !self.has_ended;
        sheet.warnings.extend(is_cut_short.then(|| (msg!("mines-replay-unfinished"), line)));
        Ok(Sheet {
            layout: Some(grid::rows(self.board.size, symbol).join("/")),
            names: vec![self.player],
            // With a date, an unfinished game would be taken for one that is being played here.
            started: self.started.filter(|_| !is_cut_short),
            is_practice: self.mode == Mode::Practice,
            result: (played.outcome.is_none() && self.has_ended).then_some((resignation, line)),
            moves: played.moves.into_iter().map(|text| (text, line)).collect(),
            times: played.times,
            wasted_clicks: played.wasted_clicks,
            wasted_at: played.wasted_at,
            pointer: played.pointer.into(),
            ..sheet
        })
    }
}

/// A year, month, day, hour, minute and second. No format says in which time zone, so it is taken as UTC.
fn date(parts: [i64; 6]) -> Option<Timestamp> {
    let [year, month, day, hour, minute, second] = parts;
    let text = format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z");
    text.parse().ok()
}

/// A date that begins with its year or its day, and whose parts anything but digits sets apart.
fn written_date(text: &str) -> Option<Timestamp> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let mut parts: [i64; 6] = numbers.take(6).collect::<Vec<_>>().try_into().ok()?;
    if parts[2] > 31 {
        parts.swap(0, 2);
    }
    date(parts).filter(|_| parts[0] > 31)
}
