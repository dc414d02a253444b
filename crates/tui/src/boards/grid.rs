//! What the boards of squares share: scale, labels, the cursor and scrolling.

use std::ops::Range;

use ludoteca_core::{Size, Square};
use ratatui::crossterm::event::{KeyCode, MouseButton};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Reaction;
use crate::canvas::Canvas;
use crate::input::{Input, Target};
use crate::theme::{ACCENT, DIM};

/// The columns and rows from one square to the next, and how many of those lie between squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    pub pitch: (u16, u16),
    pub gap: (u16, u16),
}

/// A character is about twice as high as it is wide, so these keep a square square.
pub const SCALES: &[Scale] = &[
    Scale { pitch: (2, 1), gap: (1, 0) },
    Scale { pitch: (4, 2), gap: (1, 1) },
    Scale { pitch: (8, 4), gap: (1, 1) },
];

pub struct Grid {
    pub size: Size,
    pub cursor: Square,
    /// Whether the cursor goes round the edges.
    pub wraps: bool,
    /// From the smallest up.
    scales: &'static [Scale],
    pub scale: Scale,
    /// The square that scrolling keeps in sight.
    pub focus: Square,
    /// The columns, and the rows counted from the top, that are in sight.
    columns: Range<u16>,
    rows: Range<u16>,
    /// Where they were drawn.
    pub area: Rect,
}

/// The symbol of `square` in a scene's rows.
pub fn symbol(rows: &[String], square: Square) -> char {
    rows[rows.len() - 1 - usize::from(square.row)].as_bytes()[usize::from(square.column)].into()
}

impl Grid {
    pub fn new(size: Size, scales: &'static [Scale]) -> Grid {
        let (cursor, area) = (size.centre(), Rect::ZERO);
        Grid {
            size,
            cursor,
            wraps: false,
            scales,
            scale: scales[0],
            focus: cursor,
            columns: 0..0,
            rows: 0..0,
            area,
        }
    }

    fn margin(&self) -> u16 {
        self.size.height.to_string().len() as u16 + 1
    }

    /// The width and height of `columns` by `rows` squares, labels included.
    fn extent(&self, Scale { pitch, gap }: Scale, columns: u16, rows: u16) -> (u16, u16) {
        (self.margin() + columns * pitch.0 + gap.0, rows * pitch.1 + gap.1 + 1)
    }

    pub fn min_width(&self) -> u16 {
        self.extent(self.scales[0], self.size.width.into(), 0).0
    }

    /// Takes the largest scale at which all of it fits or else, at the smallest, scrolls to the focus.
    pub fn fit(&mut self, width: u16, height: u16) -> (u16, u16) {
        let (columns, rows) = (u16::from(self.size.width), u16::from(self.size.height));
        let fits = |scale: &&Scale| {
            let needed = self.extent(**scale, columns, rows);
            needed.0 <= width && needed.1 <= height
        };
        self.scale = *self.scales.iter().rfind(fits).unwrap_or(&self.scales[0]);
        let (fixed, pitch) = (self.extent(self.scale, 0, 0), self.scale.pitch);
        let scrolled = |shown: &Range<u16>, room: u16, all: u16, focus: u16| {
            let count = room.clamp(1, all);
            let start =
                if shown.is_empty() { focus.saturating_sub(count / 2) } else { shown.start };
            // One square beyond the focus stays in sight too.
            let lead = u16::from(count > 2);
            let start = start
                .clamp((focus + lead + 1).saturating_sub(count), focus.saturating_sub(lead))
                .min(all - count);
            start..start + count
        };
        self.columns = scrolled(
            &self.columns,
            width.saturating_sub(fixed.0) / pitch.0,
            columns,
            self.focus.column.into(),
        );
        self.rows = scrolled(
            &self.rows,
            height.saturating_sub(fixed.1) / pitch.1,
            rows,
            rows - 1 - u16::from(self.focus.row),
        );
        self.extent(self.scale, self.columns.len() as u16, self.rows.len() as u16)
    }

    /// Paints the background and the labels, and returns each square in sight with its place.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        background: Style,
    ) -> Vec<(Square, Rect)> {
        let margin = self.margin();
        self.area =
            Rect::new(area.x + margin, area.y, area.width.saturating_sub(margin), area.height - 1);
        canvas.fill(self.area, background);
        let mut cells = Vec::new();
        for (from_top, column) in
            self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (row, column)))
        {
            let square = Square::new(column as u8, self.size.height - 1 - from_top as u8);
            cells.extend(self.cell(square).map(|cell| (square, cell)));
        }
        for &(square, cell) in &cells {
            let (x, y) = middle(cell);
            canvas.target(
                Rect { width: self.scale.pitch.0, height: self.scale.pitch.1, ..cell },
                Target::Square(square),
            );
            let style = |is_cursor| if is_cursor { ACCENT } else { DIM };
            if u16::from(square.column) == self.columns.start {
                let number = format!("{:>1$}", u16::from(square.row) + 1, usize::from(margin) - 1);
                canvas.text(area.x, y, &number, style(square.row == self.cursor.row));
            }
            // Names of two letters have room only under every other square of the smallest scale.
            let has_room = square.column < 26 || self.scale.pitch.0 > 2 || square.column % 2 == 0;
            if cell.y == cells[0].1.y && has_room {
                canvas.text(
                    x,
                    area.bottom() - 1,
                    &Square::column_name(square.column),
                    style(square.column == self.cursor.column),
                );
            }
        }
        cells
    }

    /// Where `square` is, if it is in sight.
    pub fn cell(&self, square: Square) -> Option<Rect> {
        let (column, row) =
            (u16::from(square.column), u16::from(self.size.height - 1 - square.row));
        let Scale { pitch, gap } = self.scale;
        (self.columns.contains(&column) && self.rows.contains(&row)).then(|| Rect {
            x: self.area.x + gap.0 + (column - self.columns.start) * pitch.0,
            y: self.area.y + gap.1 + (row - self.rows.start) * pitch.1,
            width: pitch.0 - gap.0,
            height: pitch.1 - gap.1,
        })
    }

    /// Draws lines between the squares, where the scale has room for them.
    pub fn rule(&self, canvas: &mut Canvas, style: Style) {
        if self.scale.gap.1 > 0 {
            lattice(canvas, self.area, self.scale.pitch, style);
        }
    }

    /// Puts a pair of brackets round `square`.
    pub fn mark(
        &self,
        canvas: &mut Canvas,
        square: Square,
        [left, right]: [&str; 2],
        style: Style,
    ) {
        if let Some(cell) = self.cell(square) {
            let ((x, y), reach) = (middle(cell), (cell.width / 2).max(1));
            canvas.text(x - reach, y, left, style);
            canvas.text(x + reach, y, right, style);
        }
    }

    /// The cursor's square, and an arrow for each way in which there is more to scroll to.
    pub fn corner(&self) -> String {
        let more = [
            (self.columns.start > 0, "◄"),
            (self.rows.start > 0, "▲"),
            (self.rows.end < self.size.height.into(), "▼"),
            (self.columns.end < self.size.width.into(), "►"),
        ];
        let arrows: String =
            more.iter().filter(|(is_more, _)| *is_more).map(|(_, arrow)| *arrow).collect();
        format!("{arrows} {}", self.cursor).trim_start().to_owned()
    }

    pub fn go_to(&mut self, square: Square) {
        (self.cursor, self.focus) = (square, square);
    }

    pub fn step(&mut self, by: (i32, i32)) {
        let within =
            |at: u8, by: i32, side: u8| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u8;
        let (Square { column, row }, Size { width, height }) = (self.cursor, self.size);
        let stopped = Square::new(within(column, by.0, width), within(row, by.1, height));
        self.go_to(if self.wraps { self.size.step_around(self.cursor, by) } else { stopped });
    }

    /// Moves the cursor, and takes Enter or a left click as a move on its square.
    pub fn input(&mut self, input: Input) -> Reaction {
        let (across, down) = (self.columns.len() as i32, self.rows.len() as i32);
        match input {
            Input::Click(Target::Square(square), button) => {
                // The focus stays, so that the board does not scroll from under the pointer.
                self.cursor = square;
                if button == MouseButton::Left {
                    return Reaction::Play(square.to_string());
                }
            }
            _ if input.is_confirm() => return Reaction::Play(self.cursor.to_string()),
            Input::Key(KeyCode::PageUp) => self.step((0, down - 1)),
            Input::Key(KeyCode::PageDown) => self.step((0, 1 - down)),
            Input::Key(KeyCode::Home) => self.step((1 - across, 0)),
            Input::Key(KeyCode::End) => self.step((across - 1, 0)),
            _ => match input.direction() {
                Some(by) => self.step(by),
                None => return Reaction::Ignored,
            },
        }
        Reaction::Handled
    }

    /// Reads the square of the last move, and scrolls to it unless it is in sight.
    pub fn follow(&mut self, last: Option<&str>) -> Option<Square> {
        let square = Square::parse(last?.rsplit(':').next()?, self.size).ok()?;
        if self.cell(square).is_none() {
            self.focus = square;
        }
        Some(square)
    }
}

/// The middle character of a cell.
pub fn middle(cell: Rect) -> (u16, u16) {
    (cell.x + cell.width / 2, cell.y + cell.height / 2)
}

/// Draws lines round `area` and across it, `pitch` apart.
pub fn lattice(canvas: &mut Canvas, area: Rect, pitch: (u16, u16), style: Style) {
    let part = |at: u16, length: u16| usize::from(at > 0) + usize::from(at + 1 == length);
    for (x, y) in (0..area.height).flat_map(|y| (0..area.width).map(move |x| (x, y))) {
        let piece = match (x % pitch.0 == 0, y % pitch.1 == 0) {
            (true, true) => [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]]
                [part(y, area.height)][part(x, area.width)],
            (true, false) => "│",
            (false, true) => "─",
            (false, false) => continue,
        };
        canvas.text(area.x + x, area.y + y, piece, style);
    }
}
