//! Turning a replay's mouse events into moves, as the classic game does.
//!
//! The left button opens when it is released, and the right one flags when it is pressed. With both
//! down, the first release chords and the second does nothing. The middle button chords too.

use std::collections::HashSet;

use ludoteca_core::{Game, Message, Notation, Outcome, PathPoint, Seed, Square, WastedClick, msg};

use super::{Action, Button, Event, Replay};
use crate::{Cell, Mines, Move, State, explain};

/// The pointer's path keeps a point at each click, and otherwise at most one in this time.
const PATH_STEP_MS: u32 = 20;
/// A game may last ten days.
const MAX_MS: i64 = 864_000_000;

/// The game that a replay's events make.
#[derive(Default)]
pub struct Played {
    pub moves: Vec<String>,
    pub times: Vec<u32>,
    /// The first square that was opened.
    pub first: Option<Square>,
    pub wasted_clicks: u32,
    pub wasted_at: Vec<WastedClick>,
    pub pointer: Vec<PathPoint>,
    pub outcome: Option<Outcome>,
}

/// What the release of a button that is down will do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gesture {
    Nothing,
    Open,
    Chord,
    /// The right button was pressed to no effect. That counts as a click unless it begins a chord.
    Miss(Option<Square>),
}

struct Player<'a> {
    replay: &'a Replay,
    game: &'a Mines,
    state: State,
    played: Played,
    /// Whether each button is down.
    is_down: [bool; 3],
    gesture: Gesture,
    has_marks: bool,
    question_marks: HashSet<Square>,
    /// When the timer started, by the events' clock.
    start: Option<i64>,
    /// The time on the timer now, and at each move.
    now: u32,
    move_times: Vec<u32>,
}

impl Player<'_> {
    fn waste(&mut self, mv: Option<Move>) {
        let (played, since) = (&mut self.played, self.now - self.move_times.last().unwrap_or(&0));
        if played.first.is_some() {
            played.wasted_clicks += 1;
            let text = mv
                .filter(|_| played.wasted_at.len() < WastedClick::MAX)
                .map(|mv| self.game.move_text(mv));
            played
                .wasted_at
                .extend(text.and_then(|it| WastedClick::new(played.moves.len(), since, &it)));
        }
    }

    /// Makes a move, or counts a wasted click. There is no move off the board.
    fn click(&mut self, mv: Option<Move>) {
        let Some(mv) = mv.filter(|&mv| explain::refusal(&self.state.view, mv).is_none()) else {
            return self.waste(mv);
        };
        if let Move::Open(square) = mv {
            self.played.first.get_or_insert(square);
        }
        self.game.play(&mut self.state, mv);
        self.played.moves.push(self.game.move_text(mv));
        self.move_times.push(self.now);
    }

    fn right_click(&mut self, square: Option<Square>) {
        let Some(square) = square.filter(|&it| self.state.view.cell(it).is_closed()) else {
            return self.gesture = Gesture::Miss(square);
        };
        if self.question_marks.remove(&square) {
            return self.waste(Some(Move::Chord(square)));
        }
        if self.has_marks && self.state.view.cell(square) == Cell::Flag {
            self.question_marks.insert(square);
        }
        self.click(Some(Move::Flag(square)));
    }

    fn press(&mut self, button: Button, square: Option<Square>) {
        let was_down = std::mem::replace(&mut self.is_down[button as usize], true);
        match button {
            Button::Middle => {}
            _ if self.is_down[..2] == [true; 2] => self.gesture = Gesture::Chord,
            _ if was_down => {}
            Button::Left => self.gesture = Gesture::Open,
            Button::Right => self.right_click(square),
        }
    }

    fn release(&mut self, button: Button, square: Option<Square>) {
        let was_down = std::mem::take(&mut self.is_down[button as usize]);
        let is_number =
            square.is_some_and(|it| matches!(self.state.view.cell(it), Cell::Number(_)));
        match (button, self.gesture) {
            (Button::Middle, _) => return self.click(square.map(Move::Chord)),
            // Some recordings begin only as the first square is opened.
            (Button::Left, _) if !was_down && self.played.first.is_none() => {
                self.click(square.map(Move::Open))
            }
            _ if !was_down => return,
            (_, Gesture::Chord) => {
                square.into_iter().for_each(|it| self.click(Some(Move::Chord(it))))
            }
            (_, Gesture::Open) if is_number && self.replay.has_left_chords => {
                self.click(square.map(Move::Chord))
            }
            (_, Gesture::Open) => self.click(square.map(Move::Open)),
            (_, Gesture::Miss(square)) => self.waste(square.map(Move::Flag)),
            (_, Gesture::Nothing) => {}
        }
        self.gesture = Gesture::Nothing;
    }

    fn take(&mut self, Event { ms, action, x, y }: Event) -> Result<(), Message> {
        let side = i32::from(self.replay.square_pixels);
        let index = |pixel: i32| usize::try_from(pixel.div_euclid(side)).unwrap_or(usize::MAX);
        let square = crate::formats::square(self.replay.board.size, index(x), index(y)).ok();
        let elapsed = self.start.map_or(0, |start| ms - start);
        if !(i64::from(self.now)..=MAX_MS).contains(&elapsed) {
            return Err(msg!("mines-replay-time"));
        }
        self.now = elapsed as u32;
        match action {
            Action::Move => {}
            Action::Release(button) => self.release(button, square),
            Action::Switch(button) if self.is_down[button as usize] => self.release(button, square),
            Action::Press(button) | Action::Switch(button) => self.press(button, square),
            Action::PressBoth => {
                (self.is_down[0], self.is_down[1], self.gesture) = (true, true, Gesture::Chord)
            }
            Action::ShiftPress => (self.is_down[0], self.gesture) = (true, Gesture::Chord),
            Action::Flag => self.click(square.map(Move::Flag)),
            Action::SwitchMarks => self.has_marks ^= true,
        }
        self.start = self.start.or(self.played.first.map(|_| ms));
        if self.start.is_some() && square.is_some() {
            let scaled = |pixel: i32| (pixel * i32::from(PathPoint::PER_SQUARE) / side) as u16;
            self.trace(
                PathPoint { ms: self.now, x: scaled(x), y: scaled(y) },
                action != Action::Move,
            );
        }
        Ok(())
    }

    fn trace(&mut self, point: PathPoint, is_click: bool) {
        let is_due = |last: &PathPoint| {
            (last.x, last.y) != (point.x, point.y)
                && (is_click || point.ms >= last.ms + PATH_STEP_MS)
        };
        if self.played.pointer.last().is_none_or(is_due) {
            self.played.pointer.push(point);
        }
    }
}

/// The time that each move took, from the times on the timer. In a record 0 stands for a time that is
/// not known, so moves in one tick of the file's clock are put a millisecond apart. The total stays.
fn durations(mut times: Vec<u32>, untimed: usize) -> Vec<u32> {
    let (count, end) = (times.len(), times.last().copied().unwrap_or(0));
    let mut last = 0;
    for (ply, time) in times.iter_mut().enumerate() {
        if ply > untimed {
            let latest = end.saturating_sub((count - 1 - ply) as u32);
            *time = (*time).min(latest).max(last + 1) - last;
            last += *time;
        } else {
            *time = 1;
        }
    }
    times
}

/// Plays the events of `replay` until its game is over.
pub fn play(replay: &Replay, game: &Mines) -> Result<Played, Message> {
    let mut layout = vec![false; game.field.len()];
    game.field.indices().zip(&replay.board.mines).for_each(|(index, &it)| layout[index] = it);
    let mut player = Player {
        replay,
        game,
        state: State::with_layout(game.start(Seed(0)).view, layout),
        played: Played::default(),
        is_down: [false; 3],
        gesture: Gesture::Nothing,
        has_marks: replay.has_marks,
        question_marks: HashSet::new(),
        start: None,
        now: 0,
        move_times: Vec::new(),
    };
    for &event in &replay.events {
        if player.state.view.outcome.is_none() {
            player.take(event)?;
        }
    }
    let untimed = player.played.moves.iter().take_while(|it| it.starts_with("flag:")).count();
    let times = durations(player.move_times, untimed);
    Ok(Played { times, outcome: player.state.view.outcome, ..player.played })
}
