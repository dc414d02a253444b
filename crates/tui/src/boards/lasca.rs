//! The Lasca board: every column piece by piece, and a move picked on the board or from the list.

use ludoteca_core::{Seat, Size, Square};
use ludoteca_lasca::Scene;
use ludoteca_table::{Language, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::{Grid, Scale, middle};
use super::{Board, BoardState, Reaction, read};
use crate::canvas::{Canvas, fitted};
use crate::input::{Input, Target};
use crate::theme::{BOLD, DIM, PLAIN, foreground, paint};
use crate::widgets::Selection;

const SIZE: Size = Size::new(7, 7);
const SCALES: &[Scale] =
    &[Scale { pitch: (7, 3), gap: (0, 0) }, Scale { pitch: (11, 5), gap: (0, 0) }];
const UNPLAYED: Style = paint(180, 187);
const PLAYED: Style = paint(58, 101);
const LAST: Style = paint(58, 143);
const PICKED: Style = paint(231, 32);
const PIECES: [Style; 2] = [paint(16, 231), paint(231, 234)];

pub struct Lasca {
    scene: Scene,
    grid: Grid,
    /// Each move on offer, with the squares that it stops on.
    legal: Vec<(String, Vec<Square>)>,
    last: Vec<Square>,
    /// The stops of the move being picked on the board.
    path: Vec<Square>,
    /// The move chosen in the list, while the list is in use.
    listed: Option<Selection>,
}

fn stops(text: &str) -> Vec<Square> {
    text.split(['-', 'x']).filter_map(|square| Square::parse(square, SIZE).ok()).collect()
}

fn is_played(square: Square) -> bool {
    square.column % 2 == square.row % 2
}

impl Lasca {
    pub fn new(scene: Scene) -> Lasca {
        let mut grid = Grid::new(SIZE, SCALES);
        grid.go_to(Square::new(2, 2));
        Lasca { scene, grid, legal: vec![], last: vec![], path: vec![], listed: None }
    }

    /// The moves whose stops begin with `path`.
    fn continuing<'a>(
        &'a self,
        path: &'a [Square],
    ) -> impl Iterator<Item = &'a (String, Vec<Square>)> {
        self.legal.iter().filter(move |(_, stops)| stops.starts_with(path))
    }

    /// Adds `square` to the move being picked, and plays it once only one can be meant.
    fn pick(&mut self, square: Square) -> Reaction {
        let path = [&self.path[..], &[square]].concat();
        let mut meant: Vec<&String> = self.continuing(&path).map(|(text, _)| text).collect();
        if meant.is_empty() && !self.path.is_empty() {
            let ends_here =
                self.continuing(&self.path).filter(|(_, stops)| stops.last() == Some(&square));
            meant = ends_here.map(|(text, _)| text).collect();
        }
        match meant[..] {
            [text] if path.len() > 1 => return Reaction::Play(text.clone()),
            _ if self.continuing(&path).next().is_some() => self.path = path,
            _ if self.path == [square] => self.path.clear(),
            _ if self.continuing(&[square]).next().is_some() || self.path.is_empty() => {
                self.path = vec![square]
            }
            // The table says why this cannot be played.
            _ => {
                self.path.clear();
                return Reaction::Play(
                    path.iter().map(Square::to_string).collect::<Vec<_>>().join("-"),
                );
            }
        }
        if !self.scene.columns.contains_key(&square) && self.path.len() == 1 {
            self.path.clear();
        }
        Reaction::Handled
    }

    /// Moves the cursor to the next played square, zigzagging up or down two files.
    fn step(&mut self, (right, up): (i32, i32)) {
        let at = self.grid.cursor;
        let aside = if at.column % 2 == 1 || at.column == 6 { -1 } else { 1 };
        let to = SIZE.step(at, if up == 0 { (2 * right, 0) } else { (aside, up) });
        self.grid.go_to(to.unwrap_or(at));
    }
}

/// Draws a column from the top down: a bar for each piece or, in a tall one, several to a row.
fn draw_column(canvas: &mut Canvas, cell: Rect, column: &str) {
    let pieces: Vec<char> = column.chars().collect();
    let per_row = (pieces.len() - 1).div_ceil(usize::from(cell.height) - 1).max(1);
    let rows: Vec<&[char]> =
        [&pieces[..1]].into_iter().chain(pieces[1..].chunks(per_row)).collect();
    let bar = cell.width - 2;
    let top = cell.y + (cell.height - rows.len() as u16).div_ceil(2);
    for (y, row) in (top..).zip(rows) {
        let style = |piece: char| PIECES[usize::from(piece.eq_ignore_ascii_case(&'b'))];
        // The pieces of a row share the bar, and spill over it only if there are more than its width.
        let (count, span) = (row.len() as u16, bar.max(row.len() as u16));
        let left = middle(cell).0.saturating_sub(span / 2);
        for (place, &piece) in (0..).zip(row) {
            let (start, end) = (place * span / count, (place + 1) * span / count);
            let is_starred = piece.is_uppercase() && end - start >= 3;
            let label = if is_starred { format!("★{piece}★") } else { piece.to_string() };
            let style = style(piece).patch(if y == top { BOLD } else { PLAIN });
            canvas.text(left + start, y, &format!("{label:^0$}", usize::from(end - start)), style);
        }
    }
}

impl Board for Lasca {
    fn show(&mut self, state: BoardState) {
        self.scene = read(state.scene);
        self.legal = (state.legal)().into_iter().map(|text| (text.clone(), stops(&text))).collect();
        self.last = state.last.map(|(text, _)| stops(text)).unwrap_or_default();
        (self.path, self.listed) = (Vec::new(), None);
        if let Some((text, stops)) = self.legal.first()
            && text.contains('x')
        {
            self.grid.go_to(stops[0]);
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
        let mut cells = self.grid.draw(canvas, area, UNPLAYED);
        cells.retain(|&(square, _)| is_played(square));
        let picked = self.listed.as_ref().map_or(&self.path, |listed| &self.legal[listed.at].1);
        for (square, cell) in cells {
            let is_next = self
                .continuing(&self.path)
                .any(|(_, stops)| stops.get(self.path.len()) == Some(&square));
            let (background, mark) = match square {
                _ if picked.contains(&square) => (PICKED, "+"),
                _ if self.last.contains(&square) => (LAST, "▸"),
                _ => (PLAYED, ""),
            };
            canvas.fill(cell, background);
            let (x, y) = middle(cell);
            match self.scene.columns.get(&square) {
                Some(column) => draw_column(canvas, cell, column),
                None => _ = canvas.text(x, y, "·", background),
            }
            canvas.text(cell.x, cell.y, mark, BOLD);
            if is_next && self.listed.is_none() {
                let (x, y) = if self.path.is_empty() { (cell.right() - 1, cell.y) } else { (x, y) };
                canvas.text(x, y, "•", foreground(226).patch(BOLD));
            }
        }
        if !self.legal.is_empty() {
            self.grid.mark(canvas, self.grid.cursor, ["[", "]"], paint(16, 220).patch(BOLD));
        }
    }

    fn input(&mut self, input: Input) -> Reaction {
        let (count, listed) = (self.legal.len(), self.listed.take());
        let play = |place: usize| {
            self.legal
                .get(place)
                .map_or(Reaction::Handled, |(text, _)| Reaction::Play(text.clone()))
        };
        match (input, listed) {
            (Input::Key(key @ (KeyCode::Tab | KeyCode::BackTab)), listed) if count > 0 => {
                let on = if key == KeyCode::Tab { 1 } else { count - 1 };
                let at = listed.as_ref().map_or(0, |listed| (listed.at + on) % count);
                self.listed.insert(listed.unwrap_or_default()).at = at;
                self.path.clear();
                self.grid.go_to(self.legal[at].1[0]);
            }
            (_, Some(listed)) if input.is_confirm() => return play(listed.at),
            (Input::Click(Target::Item(place), _), _) => return play(place),
            (Input::Key(KeyCode::Esc), listed) if listed.is_some() || !self.path.is_empty() => {
                self.path.clear()
            }
            (Input::Click(Target::Square(square), _), _) if is_played(square) => {
                self.grid.cursor = square;
                return self.pick(square);
            }
            _ if input.is_confirm() => return self.pick(self.grid.cursor),
            _ => match (input.direction(), input.place()) {
                (Some(by), _) => self.step(by),
                (_, Some(place)) => return play(place),
                _ => return Reaction::Ignored,
            },
        }
        Reaction::Handled
    }

    fn keys(&self, language: Language) -> String {
        say!(language, "keys-lasca")
    }

    fn badge(&self, seat: Seat) -> (&'static str, Style) {
        ([" w ", " b "][seat.index()], PIECES[seat.index()])
    }

    fn notes(&self, language: Language) -> Vec<String> {
        let square = self.grid.cursor;
        let column = self.scene.columns.get(&square).map_or("-", String::as_str);
        let mut notes =
            vec![say!(language, "lasca-panel-column", square = square, column = column)];
        if self.scene.occurrences > 1 {
            notes.push(say!(language, "lasca-repeated", times = self.scene.occurrences));
        }
        notes
    }

    fn warning(&self, language: Language) -> Option<String> {
        self.legal
            .iter()
            .any(|(text, _)| text.contains('x'))
            .then(|| say!(language, "lasca-capture-forced"))
    }

    fn corner(&self) -> String {
        self.grid.corner()
    }

    fn draw_choices(&mut self, canvas: &mut Canvas, area: Rect) -> u16 {
        let language = canvas.language;
        if self.legal.is_empty() || area.height < 3 {
            return 0;
        }
        canvas.text(area.x, area.y, &say!(language, "panel-choices"), DIM);
        let room = (area.height - 2).min(9);
        let shown = self
            .listed
            .as_mut()
            .unwrap_or(&mut Selection::default())
            .window(self.legal.len(), room);
        for (place, y) in shown.clone().zip(area.y + 1..) {
            let row = Rect::new(area.x - 1, y, area.width + 1, 1);
            canvas.target(row, Target::Item(place));
            let style = self.listed.as_ref().map_or(PLAIN, |listed| listed.row(canvas, row, place));
            let key = if place < 9 { (place + 1).to_string() } else { " ".into() };
            canvas.text(
                area.x,
                y,
                &fitted(&format!("{key} {}", self.legal[place].0), area.width),
                style,
            );
        }
        if shown.end < self.legal.len() {
            canvas.text(
                area.x,
                area.y + 1 + room,
                &say!(language, "panel-more", count = self.legal.len() - shown.end),
                DIM,
            );
        }
        shown.len() as u16 + 2
    }
}
