//! One of the coach's lines, played on the board move by move.

use std::time::{Duration, Instant};

use ludoteca_coach::LineStep;
use ludoteca_core::{Remark, msg};
use ludoteca_table::{Error, Table, say};
use ratatui::crossterm::event::KeyCode;

use super::{Context, Screen, Transition};
use crate::canvas::Canvas;
use crate::input::Input;
use crate::pane::BoardPane;
use crate::theme::BOLD;
use crate::widgets;

/// The time for each move while it plays by itself.
const PLY_DELAY: Duration = Duration::from_millis(900);

struct LineScreen {
    /// The position before the line, and then that after each move.
    steps: Vec<LineStep>,
    at: usize,
    /// What the coach said. It stays while the line is played.
    remark: Remark,
    pane: BoardPane,
    /// When the next move is due, until a key takes over.
    next: Option<Instant>,
}

/// Plays `moves` from `table`, beside the words of `remark`.
pub fn line(table: &Table, moves: &[String], remark: &Remark, context: &mut Context) -> Transition {
    steps(from_start(table, LineStep::all(table, moves)), remark, context)
}

/// The position at `table`, and then these steps from it.
pub fn from_start(table: &Table, steps: Vec<LineStep>) -> Vec<LineStep> {
    [vec![LineStep::start(table)], steps].concat()
}

/// Plays a line whose first step is the position before it.
pub fn steps(steps: Vec<LineStep>, remark: &Remark, context: &mut Context) -> Transition {
    if steps.len() < 3 {
        return context.open(Err(Error(msg!("coach-no-line"))));
    }
    let (pane, next) = (BoardPane::new(&steps[0].table), Some(context.now + PLY_DELAY));
    let mut screen = LineScreen { steps, at: 0, remark: remark.clone(), pane, next };
    screen.go_to(1);
    Transition::Open(Box::new(screen))
}

impl LineScreen {
    fn length(&self) -> usize {
        self.steps.len() - 1
    }

    fn go_to(&mut self, at: usize) {
        self.at = at.min(self.length());
        let LineStep { table, viewer, marks } = &self.steps[self.at];
        self.pane.show(table, *viewer, false);
        self.pane.set_remark(Remark { says: self.remark.says.clone(), marks: marks.clone() });
    }
}

impl Screen for LineScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let language = canvas.language;
        let status = say!(language, "coach-line-status", place = self.at, count = self.length());
        self.pane.draw(canvas, &self.steps[self.at].table, (&status, BOLD), &[]);
        let keys = [
            (KeyCode::Left, say!(language, "hint-previous")),
            (KeyCode::Right, say!(language, "hint-next")),
            (KeyCode::Char('q'), say!(language, "hint-back")),
        ];
        widgets::hints(canvas, canvas.buffer.area, &keys);
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        if input.is_back() || input.is_confirm() {
            return Transition::Back;
        }
        if let Some((right, up)) = input.direction() {
            self.next = None;
            self.go_to(self.at.saturating_add_signed((right - up) as isize));
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) {
        if self.next.is_some_and(|next| next <= context.now) {
            self.go_to(self.at + 1);
            self.next = (self.at < self.length()).then(|| context.now + PLY_DELAY);
        }
    }

    fn wake_at(&self, _: Instant) -> Option<Instant> {
        self.next
    }
}

/// The line that a key asks for, of a move that was judged at `table`: `L` for what follows the move,
/// and `B` for the better one.
pub fn of_review(
    table: &Table,
    judged: &ludoteca_coach::Judgement,
    key: char,
    context: &mut Context,
) -> Transition {
    let played = [vec![judged.played.clone()], judged.line.clone()].concat();
    let moves = if key == 'B' { &judged.best_line } else { &played };
    line(table, moves, &judged.explained(), context)
}
