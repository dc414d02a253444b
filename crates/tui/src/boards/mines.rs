//! The minefield.

use ludoteca_core::{Outcome, Square};
use ludoteca_mines::Scene;
use ludoteca_table::{Language, say};
use ratatui::crossterm::event::MouseButton;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::{Grid, SCALES, middle, symbol};
use super::{Board, BoardState, Reaction, read};
use crate::canvas::Canvas;
use crate::input::{Input, Target};
use crate::theme::{BOLD, foreground, paint};

const OPEN: u8 = 255;
const COVERED: u8 = 110;
/// The customary colours of 1 to 8.
const NUMBERS: [u8; 8] = [21, 28, 160, 18, 88, 30, 16, 240];

pub struct Mines {
    scene: Scene,
    grid: Grid,
    last: Option<Square>,
    outcome: Option<Outcome>,
}

impl Mines {
    pub fn new(scene: Scene) -> Mines {
        Mines { grid: Grid::new(scene.size, SCALES), scene, last: None, outcome: None }
    }

    fn is_won(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome != Outcome::NO_WINNER)
    }

    fn look(&self, square: Square) -> (char, Style) {
        match symbol(&self.scene.rows, square) {
            '*' | 'F' if self.is_won() => ('◆', paint(22, 151)),
            '?' => ('■', paint(67, COVERED)),
            'F' => ('⚑', paint(160, COVERED).patch(BOLD)),
            '*' => ('✱', paint(16, 251).patch(BOLD)),
            '!' => ('!', paint(231, 160).patch(BOLD)),
            'X' => ('X', paint(160, 223).patch(BOLD)),
            digit @ '1'..='8' => {
                (digit, paint(NUMBERS[digit as usize - '1' as usize], OPEN).patch(BOLD))
            }
            _ => (' ', paint(250, OPEN)),
        }
    }
}

impl Board for Mines {
    fn show(&mut self, state: BoardState) {
        (self.scene, self.outcome) = (read(state.scene), state.turn.outcome());
        self.last = self.grid.follow(state.last.map(|(text, _)| text));
    }

    fn grid(&mut self) -> Option<&mut Grid> {
        Some(&mut self.grid)
    }

    fn min_width(&self) -> u16 {
        self.grid.min_width()
    }

    fn fit(&mut self, width: u16, height: u16) -> (u16, u16) {
        self.grid.fit(width, height)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let cells = self.grid.draw(canvas, area, paint(250, OPEN));
        self.grid.rule(canvas, foreground(250));
        for (square, cell) in cells {
            let ((x, y), (glyph, style)) = (middle(cell), self.look(square));
            // At the smallest scale a square takes the gap on its right, and the first also that on its left.
            let left =
                if cell.width == 1 && cell.x == self.grid.area.x + 1 { cell.x - 1 } else { cell.x };
            canvas.fill(Rect { x: left, width: cell.x - left + cell.width.max(2), ..cell }, style);
            canvas.text(x, y, &glyph.to_string(), style);
        }
        self.last
            .iter()
            .for_each(|&last| self.grid.mark(canvas, last, ["(", ")"], foreground(242)));
        if self.outcome.is_none() {
            self.grid.mark(canvas, self.grid.cursor, ["[", "]"], paint(16, 220).patch(BOLD));
        }
    }

    fn input(&mut self, input: Input) -> Reaction {
        let reaction = self.grid.input(input);
        let square = self.grid.cursor;
        let is_number = symbol(&self.scene.rows, square).is_ascii_digit();
        match (input, input.letter(), reaction) {
            (Input::Click(Target::Square(_), MouseButton::Right), ..) | (_, Some('f'), _) => {
                Reaction::Play(format!("flag:{square}"))
            }
            (Input::Click(Target::Square(_), MouseButton::Middle), ..) => {
                Reaction::Play(format!("chord:{square}"))
            }
            (.., Reaction::Play(_)) if is_number => Reaction::Play(format!("chord:{square}")),
            (.., reaction) => reaction,
        }
    }

    fn keys(&self, language: Language) -> String {
        say!(language, "keys-mines")
    }

    fn notes(&self, language: Language) -> Vec<String> {
        match self.outcome {
            None => Vec::new(),
            Some(_) if self.is_won() => vec![say!(language, "mines-panel-won")],
            Some(_) => vec![say!(language, "mines-panel-lost")],
        }
    }

    fn warning(&self, language: Language) -> Option<String> {
        let left = self.scene.mines as i64 - self.scene.flags as i64;
        Some(say!(language, "mines-counter", left = left.to_string()))
    }

    fn corner(&self) -> String {
        self.grid.corner()
    }
}
