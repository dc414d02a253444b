//! The Snort board: stones, and whose territory each empty square is.

use ludoteca_core::{Message, Seat, Square};
use ludoteca_snort::Scene;
use ludoteca_table::{Language, say};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::{Grid, SCALES, middle, symbol};
use super::{Board, BoardState, Reaction, read};
use crate::canvas::Canvas;
use crate::input::Input;
use crate::theme::{BOLD, foreground, paint};

const BACKGROUND: Style = paint(244, 255);
const STONES: [Style; 2] = [paint(231, 25), paint(231, 166)];
const TERRITORY: [Style; 2] = [paint(25, 153), paint(130, 223)];
const DEAD: Style = paint(244, 251);

pub struct Snort {
    scene: Scene,
    grid: Grid,
    legal: Vec<String>,
    last: Option<Square>,
    /// Whether the sides are cats and dogs.
    has_pets: bool,
}

impl Snort {
    pub fn new(scene: Scene) -> Snort {
        let has_pets = !scene.centre.is_empty();
        Snort {
            grid: Grid::new(scene.size, SCALES),
            scene,
            legal: Vec::new(),
            last: None,
            has_pets,
        }
    }

    /// Whether the next stone must go in the centre, or outside it.
    fn is_opening(&self) -> bool {
        self.has_pets && self.scene.rows.iter().flat_map(|row| row.matches(['x', 'o'])).count() < 2
    }

    fn look(&self, square: Square) -> (&'static str, Style) {
        let is_legal = self.legal.contains(&square.to_string());
        match (symbol(&self.scene.rows, square), symbol(&self.scene.territory, square)) {
            ('x', _) => ("X", STONES[0].patch(BOLD)),
            ('o', _) => ("O", STONES[1].patch(BOLD)),
            (_, 'x') => ("x", TERRITORY[0]),
            (_, 'o') => ("o", TERRITORY[1]),
            (_, '-') => ("-", DEAD),
            _ if self.scene.centre.contains(&square) && self.is_opening() => {
                ("◆", if is_legal { foreground(28) } else { BACKGROUND })
            }
            _ if is_legal => ("·", foreground(28).patch(BOLD)),
            _ => (" ", BACKGROUND),
        }
    }
}

impl Board for Snort {
    fn show(&mut self, state: BoardState) {
        (self.scene, self.legal) = (read(state.scene), (state.legal)());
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
        for (square, cell) in self.grid.draw(canvas, area, BACKGROUND) {
            let ((x, y), (glyph, style)) = (middle(cell), self.look(square));
            canvas.fill(cell, BACKGROUND.patch(style));
            canvas.text(x, y, glyph, style);
        }
        self.grid.rule(canvas, foreground(249));
        self.last.iter().for_each(|&last| self.grid.mark(canvas, last, ["(", ")"], BOLD));
        if !self.legal.is_empty() {
            self.grid.mark(canvas, self.grid.cursor, ["[", "]"], paint(16, 220).patch(BOLD));
        }
    }

    fn input(&mut self, input: Input) -> Reaction {
        self.grid.input(input)
    }

    fn keys(&self, language: Language) -> String {
        say!(language, "keys-stones")
    }

    fn badge(&self, seat: Seat) -> (&'static str, Style) {
        ([" X ", " O "][seat.index()], STONES[seat.index()])
    }

    fn notes(&self, language: Language) -> Vec<String> {
        let count =
            |mark| self.scene.territory.iter().map(|row| row.matches(mark).count()).sum::<usize>();
        let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| Message::seat("snort", seat));
        let opening = [say!(language, "snort-panel-centre"), say!(language, "snort-opening-pets")];
        let [x, o, both] = ['x', 'o', '.'].map(count);
        let room = match self.has_pets {
            true => say!(language, "snort-panel-pets", x = x, o = o, both = both),
            false => say!(
                language,
                "snort-panel-room",
                first = first,
                second = second,
                x = x,
                o = o,
                both = both
            ),
        };
        [room].into_iter().chain(opening.into_iter().filter(|_| self.is_opening())).collect()
    }

    fn corner(&self) -> String {
        self.grid.corner()
    }
}
