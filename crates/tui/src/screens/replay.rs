//! Stepping through a stored game.

use std::time::{Duration, Instant};

use ludoteca_store::Slot;
use ludoteca_table::{Table, say};
use ratatui::crossterm::event::KeyCode;

use super::{Context, Screen, Step, history, review};
use crate::canvas::Canvas;
use crate::input::Input;
use crate::stage::Stage;
use crate::theme::STRONG;
use crate::widgets;

/// The time for each move while it plays by itself.
const PACE: Duration = Duration::from_millis(800);
/// The moves that Page Up and Page Down skip.
const LEAP: usize = 10;

struct Replay {
    whole: Table,
    slot: Slot,
    /// The game as far as it is shown.
    part: Table,
    stage: Stage,
    /// When the next move is due, while it plays by itself.
    next: Option<Instant>,
}

pub fn replay(whole: Table, slot: Slot) -> Box<dyn Screen> {
    let (part, stage) = (whole.at(0), Stage::new(&whole));
    let mut replay = Replay { whole, slot, part, stage, next: None };
    replay.go_to(replay.length());
    Box::new(replay)
}

impl Replay {
    fn length(&self) -> usize {
        self.whole.record().moves.len()
    }

    fn place(&self) -> usize {
        self.part.record().moves.len()
    }

    fn is_unfinished(&self) -> bool {
        self.whole.turn().seat().is_some()
    }

    fn go_to(&mut self, moves: usize) {
        self.part = self.whole.at(moves.min(self.length()));
        // Each mover's cards are shown, unless that would tell a secret of a game that may go on.
        let viewer = match self.whole.people()[..] {
            [only] => Some(only),
            _ => self.part.turn().seat().filter(|_| !self.is_unfinished()),
        };
        self.stage.show(&self.part, viewer, false);
    }
}

impl Screen for Replay {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let (place, length) = (self.place(), self.length());
        let status =
            say!("replay-status", place = place, count = length, status = self.part.status());
        self.stage.draw(canvas, &self.part, (&status, STRONG), &super::game::pace(&self.part));
        let mut keys = vec![
            (KeyCode::Left, say!("hint-previous")),
            (KeyCode::Right, say!("hint-next")),
            (
                KeyCode::Char(' '),
                if self.next.is_some() { say!("hint-pause") } else { say!("hint-autoplay") },
            ),
        ];
        keys.extend(self.is_unfinished().then(|| (KeyCode::Char('c'), say!("hint-continue"))));
        keys.push((KeyCode::Char('v'), say!("hint-review")));
        keys.push((KeyCode::Char('q'), say!("hint-back")));
        keys.extend([(KeyCode::Home, say!("hint-first")), (KeyCode::End, say!("hint-last"))]);
        widgets::hints(canvas, canvas.buffer.area, &keys);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let (place, was_playing) = (self.place(), self.next.take().is_some());
        let to = match (input, input.direction()) {
            _ if input.is_back() => return Step::Back,
            (Input::Key(KeyCode::Char('c')), _) if self.is_unfinished() => {
                return history::resume(self.whole.at(self.length()), self.slot.clone(), context);
            }
            (Input::Key(KeyCode::Char('v')), _) => return review::review(&self.whole, context),
            (_, Some((right, up))) => place.saturating_add_signed((right - up) as isize),
            (Input::Key(KeyCode::PageUp), _) => place.saturating_sub(LEAP),
            (Input::Key(KeyCode::PageDown), _) => place + LEAP,
            (Input::Key(KeyCode::Home), _) => 0,
            (Input::Key(KeyCode::End), _) => self.length(),
            _ if input.is_confirm() && !was_playing => {
                self.next = Some(context.now + PACE);
                if place == self.length() { 0 } else { place }
            }
            _ => place,
        };
        self.go_to(to);
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        if self.next.is_some_and(|next| next <= context.now) {
            self.go_to(self.place() + 1);
            self.next = (self.place() < self.length()).then(|| context.now + PACE);
        }
    }

    fn alarm(&self, _: Instant) -> Option<Instant> {
        self.next
    }
}
