//! Stepping through a stored game.

use std::time::{Duration, Instant};

use ludoteca_session::replay_viewer;
use ludoteca_table::{Table, say};
use ratatui::crossterm::event::KeyCode;

use super::{Context, OpenedStudy, Screen, Transition, history, review};
use crate::canvas::Canvas;
use crate::input::Input;
use crate::pane::BoardPane;
use crate::theme::BOLD;
use crate::widgets;

/// The time for each move while it plays by itself.
const AUTOPLAY_DELAY: Duration = Duration::from_millis(800);
/// The moves that Page Up and Page Down skip.
const PAGE_STEP: usize = 10;

struct Replay {
    whole: Table,
    /// The game's number in the history.
    id: u64,
    /// The game as far as it is shown.
    part: Table,
    pane: BoardPane,
    /// When the next move is due, while it plays by itself.
    next: Option<Instant>,
}

pub fn replay(whole: Table, id: u64) -> Box<dyn Screen> {
    let (part, pane) = (whole.at(0), BoardPane::new(&whole));
    let mut replay = Replay { whole, id, part, pane, next: None };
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
        let viewer = replay_viewer(&self.whole, self.part.turn().seat());
        self.pane.show(&self.part, viewer, false);
    }
}

impl Screen for Replay {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let language = canvas.language;
        let (place, length) = (self.place(), self.length());
        let status = say!(
            language,
            "replay-status",
            place = place,
            count = length,
            status = self.part.status()
        );
        self.pane.draw(
            canvas,
            &self.part,
            (&status, BOLD),
            &super::game::pace(&self.part, language),
        );
        let mut keys = vec![
            (KeyCode::Left, say!(language, "hint-previous")),
            (KeyCode::Right, say!(language, "hint-next")),
            (
                KeyCode::Char(' '),
                if self.next.is_some() {
                    say!(language, "hint-pause")
                } else {
                    say!(language, "hint-autoplay")
                },
            ),
        ];
        keys.extend(
            self.is_unfinished().then(|| (KeyCode::Char('c'), say!(language, "hint-continue"))),
        );
        keys.push((KeyCode::Char('v'), say!(language, "hint-review")));
        keys.push((KeyCode::Char('q'), say!(language, "hint-back")));
        keys.extend([
            (KeyCode::Char('A'), say!(language, "hint-analyse")),
            (KeyCode::Home, say!(language, "hint-first")),
            (KeyCode::End, say!(language, "hint-last")),
        ]);
        widgets::hints(canvas, canvas.buffer.area, &keys);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        let (place, was_playing) = (self.place(), self.next.take().is_some());
        let to = match (input, input.direction()) {
            _ if input.is_back() => return Transition::Back,
            (Input::Key(KeyCode::Char('c')), _) if self.is_unfinished() => {
                return history::resume(self.id, context);
            }
            (Input::Key(KeyCode::Char('v')), _) => {
                return review::review(&self.whole, Some(self.id), context);
            }
            (Input::Key(KeyCode::Char('A')), _) => {
                let opened =
                    OpenedStudy::stored(&mut context.history, self.id, &self.part.record().moves);
                return context.analyse(opened, Vec::new());
            }
            (_, Some((right, up))) => place.saturating_add_signed((right - up) as isize),
            (Input::Key(KeyCode::PageUp), _) => place.saturating_sub(PAGE_STEP),
            (Input::Key(KeyCode::PageDown), _) => place + PAGE_STEP,
            (Input::Key(KeyCode::Home), _) => 0,
            (Input::Key(KeyCode::End), _) => self.length(),
            _ if input.is_confirm() && !was_playing => {
                self.next = Some(context.now + AUTOPLAY_DELAY);
                if place == self.length() { 0 } else { place }
            }
            _ => place,
        };
        self.go_to(to);
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) {
        if self.next.is_some_and(|next| next <= context.now) {
            self.go_to(self.place() + 1);
            self.next = (self.place() < self.length()).then(|| context.now + AUTOPLAY_DELAY);
        }
    }

    fn wake_at(&self, _: Instant) -> Option<Instant> {
        self.next
    }
}
