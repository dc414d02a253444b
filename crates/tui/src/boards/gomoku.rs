//! The Gomoku board: wood, or the ZX Spectrum's screen.

use ludoteca_core::{Seat, Square, msg};
use ludoteca_gomoku::{Move, Scene, Stage};
use ludoteca_table::{Language, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::grid::{Grid, SCALES, lattice, middle, symbol};
use super::{Board, BoardState, Reaction, read};
use crate::canvas::{Canvas, fitted};
use crate::input::{Input, Target};
use crate::theme::{BOLD, DIM, PLAIN, foreground, paint};

struct Palette {
    background: Style,
    stones: [Style; 2],
    last: Style,
    cursor: Style,
}

const WOOD: Palette = Palette {
    background: paint(94, 179),
    stones: [foreground(16), foreground(231)],
    last: foreground(124),
    cursor: foreground(19),
};
/// The computer's stones are red and the player's blue, on black.
const SPECTRUM: Palette = Palette {
    background: paint(238, 16),
    stones: [foreground(196), foreground(39)],
    last: foreground(226),
    cursor: foreground(231),
};
const FIVE: Style =
    Style::new().bg(ratatui::style::Color::Indexed(34)).add_modifier(Modifier::UNDERLINED);
/// The Sinclair joystick, on the keys 1 to 5.
const JOYSTICK: [KeyCode; 5] =
    [KeyCode::Left, KeyCode::Right, KeyCode::Down, KeyCode::Up, KeyCode::Enter];

pub struct Gomoku {
    scene: Scene,
    grid: Grid,
    last: Option<Square>,
    can_move: bool,
    /// The legal moves that are not points.
    choices: Vec<Move>,
    /// The legal points, while an opening allows only some.
    allowed: Vec<Square>,
    /// On the Spectrum's board, the player's seat.
    spectrum: Option<Seat>,
}

impl Gomoku {
    pub fn new(scene: Scene, spectrum: Option<Seat>) -> Gomoku {
        let mut grid = Grid::new(scene.size, &SCALES[..2]);
        grid.wraps = scene.wrap;
        Gomoku {
            scene,
            grid,
            last: None,
            can_move: false,
            choices: vec![],
            allowed: vec![],
            spectrum,
        }
    }

    fn palette(&self) -> &'static Palette {
        if self.spectrum.is_some() { &SPECTRUM } else { &WOOD }
    }
}

impl Board for Gomoku {
    fn show(&mut self, state: BoardState) {
        let legal = (state.legal)();
        (self.scene, self.can_move) = (read(state.scene), !legal.is_empty());
        let opening = self.scene.opening.as_ref();
        let words =
            opening.into_iter().flat_map(|it| &it.choices).map(String::as_str).chain(["pass"]);
        self.choices = words
            .filter(|&word| legal.iter().any(|it| it == word))
            .filter_map(Move::named)
            .collect();
        let is_bound = opening.is_some_and(|it| it.square.is_some() || it.stage == Stage::Pick);
        let points = legal.iter().filter(|_| is_bound);
        self.allowed = points.filter_map(|it| Square::parse(it, self.scene.size).ok()).collect();
        if let Some(&first) =
            self.allowed.first().filter(|_| !self.allowed.contains(&self.grid.cursor))
        {
            self.grid.go_to(first);
        }
        self.last = self.grid.follow(state.last.map(|(text, _)| text));
        if let (Some(player), Some(last), Some((_, mover))) = (self.spectrum, self.last, state.last)
            && mover != player
        {
            self.grid.go_to(last);
        }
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
        let palette = self.palette();
        let cells = self.grid.draw(canvas, area, palette.background);
        let has_lines = self.grid.scale.gap.1 > 0;
        if let (Some(&(_, first)), Some(&(_, last)), true) =
            (cells.first(), cells.last(), has_lines)
        {
            let ((left, top), (right, bottom)) = (middle(first), middle(last));
            lattice(
                canvas,
                Rect::new(left, top, right - left + 1, bottom - top + 1),
                self.grid.scale.pitch,
                palette.background,
            );
        }
        for (square, cell) in cells {
            let (x, y) = middle(cell);
            match "xo".find(symbol(&self.scene.rows, square)) {
                Some(seat) => {
                    let (stone, style) = self.badge(Seat(seat as u8));
                    canvas.centre(cell, y, if has_lines { stone } else { stone.trim() }, style);
                }
                None if has_lines => {}
                None => _ = canvas.text(x, y, "·", palette.background),
            }
        }
        for cell in self.scene.forbidden.iter().filter_map(|it| self.grid.cell(it.point)) {
            let (x, y) = middle(cell);
            canvas.text(x, y, "#", palette.background.patch(palette.last).patch(BOLD));
        }
        let offers = self.scene.opening.iter().flat_map(|it| &it.offers).map(|it| (it, "?"));
        for (&square, sign) in self.allowed.iter().map(|it| (it, "*")).chain(offers) {
            if let Some((x, y)) = self.grid.cell(square).map(middle) {
                canvas.text(x, y, sign, palette.background.patch(palette.cursor).patch(BOLD));
            }
        }
        self.last
            .iter()
            .for_each(|&last| self.grid.mark(canvas, last, ["(", ")"], palette.last.patch(BOLD)));
        for &square in self.scene.fives.iter().flatten() {
            self.grid.cell(square).inspect(|&cell| canvas.buffer.set_style(cell, FIVE));
            self.grid.mark(canvas, square, ["=", "="], FIVE.patch(foreground(231)));
        }
        if self.can_move {
            self.grid.mark(canvas, self.grid.cursor, ["[", "]"], palette.cursor.patch(BOLD));
        }
    }

    fn input(&mut self, input: Input) -> Reaction {
        let joystick =
            input.place().filter(|_| self.spectrum.is_some()).and_then(|place| JOYSTICK.get(place));
        let place = if let Input::Click(Target::Item(place), _) = input {
            Some(place)
        } else {
            input.place()
        };
        // One stray key must not give a move away.
        let is_meant = |it: &&Move| **it != Move::Pass || matches!(input, Input::Click(..));
        match place.and_then(|it| self.choices.get(it)).filter(is_meant) {
            Some(choice) => Reaction::Play(choice.to_string()),
            None => self.grid.input(joystick.map_or(input, |&key| Input::Key(key))),
        }
    }

    fn draw_choices(&mut self, canvas: &mut Canvas, area: Rect) -> u16 {
        let language = canvas.language;
        if self.choices.is_empty() || area.height < 2 {
            return 0;
        }
        if self.choices == [Move::Pass] {
            canvas.target(Rect { height: 1, ..area }, Target::Item(0));
            canvas.text(
                area.x,
                area.y,
                &fitted(&say!(language, "gomoku-panel-pass"), area.width),
                DIM,
            );
            return 2;
        }
        canvas.text(area.x, area.y, &say!(language, "gomoku-panel-choose"), DIM);
        let rows = self.choices.iter().enumerate().zip(area.y + 1..area.bottom());
        for ((place, choice), y) in rows {
            canvas.target(Rect::new(area.x, y, area.width, 1), Target::Item(place));
            let label = language.say(&msg!(
                "gomoku-numbered-choice",
                number = place + 1,
                choice = choice.label()
            ));
            canvas.text(area.x, y, &fitted(&label, area.width), PLAIN);
        }
        self.choices.len() as u16 + 2
    }

    fn keys(&self, language: Language) -> String {
        if self.spectrum.is_some() {
            say!(language, "keys-spectrum")
        } else {
            let choices = self.scene.opening.as_ref().map(|_| say!(language, "keys-gomoku-choice"));
            let pass = self.scene.passes.map(|_| say!(language, "keys-gomoku-pass"));
            let lines = [say!(language, "keys-stones")].into_iter().chain(choices).chain(pass);
            lines.collect::<Vec<_>>().join("\n")
        }
    }

    fn badge(&self, seat: Seat) -> (&'static str, Style) {
        let palette = self.palette();
        (
            [" ● ", " ○ "][seat.index()],
            palette.background.patch(palette.stones[seat.index()]).patch(BOLD),
        )
    }

    fn notes(&self, language: Language) -> Vec<String> {
        let wrap = self.scene.wrap.then(|| say!(language, "gomoku-panel-wrap"));
        let fouls =
            (!self.scene.forbidden.is_empty()).then(|| say!(language, "gomoku-legend-forbidden"));
        let overline =
            self.scene.overline.map(|length| say!(language, "gomoku-overline", length = length));
        let closed = self.scene.closed_five.then(|| say!(language, "gomoku-closed-five"));
        let opening = self.scene.opening_notes().into_iter().map(|it| language.say(&it));
        opening.chain([wrap, fouls, overline, closed].into_iter().flatten()).collect()
    }

    fn warning(&self, language: Language) -> Option<String> {
        let foul = self.scene.forbidden.iter().find(|it| it.point == self.grid.cursor);
        let foul = foul.map(|it| language.say(&it.foul.at(it.point)));
        (!self.scene.fives.is_empty()).then(|| say!(language, "gomoku-last-turn")).or(foul)
    }

    fn corner(&self) -> String {
        self.grid.corner()
    }
}
