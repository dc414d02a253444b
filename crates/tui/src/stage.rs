//! A board with its heading and its side panel: what a game and a replay both show.

use ludoteca_core::Seat;
use ludoteca_table::catalog::title;
use ludoteca_table::{Table, say};
use ratatui::layout::Rect;
use ratatui::style::Style;
use serde_json::Value;

use crate::boards::{self, Board, Shown};
use crate::canvas::{Canvas, centred, fitted, width, wrap};
use crate::theme::{ACCENT, FAINT, PLAIN, STRONG};

/// The narrowest and the widest side panel. With less room there is none.
const PANEL: (u16, u16) = (16, 27);

pub struct Stage {
    pub board: Box<dyn Board>,
}

impl Stage {
    pub fn new(table: &Table) -> Stage {
        Stage { board: boards::new(table) }
    }

    /// Shows the position as `viewer` sees it. `can_move` offers its moves.
    pub fn show(&mut self, table: &Table, viewer: Option<Seat>, can_move: bool) {
        let sight = table.sight(viewer);
        let legal = || if can_move { sight.legal() } else { Vec::new() };
        let last = sight.moves.last().map(String::as_str).zip(table.movers().last().copied());
        self.board.show(Shown { scene: sight.scene(), legal: &legal, last, turn: table.turn() });
    }

    /// Shows one of the scenes on the way through the last move.
    pub fn show_frame(&mut self, table: &Table, scene: Value) {
        let last =
            table.record().moves.last().map(String::as_str).zip(table.movers().last().copied());
        self.board.show(Shown { scene, legal: &Vec::new, last, turn: table.turn() });
    }

    /// Draws all but the last row of the screen. `aside` goes in the panel, under the players.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        table: &Table,
        (status, style): (&str, Style),
        aside: &[String],
    ) {
        let screen = canvas.buffer.area;
        let body = Rect::new(0, 1, screen.width, screen.height - 2);
        let panel = body.width.saturating_sub(self.board.least_width()).min(PANEL.1);
        let panel = if panel < PANEL.0 { 0 } else { panel };
        let (board_width, board_height) = self.board.fit(body.width - panel, body.height);
        let both = centred(body, board_width + panel, board_height);
        self.board.draw(canvas, Rect { width: both.width - panel, ..both });

        let x = canvas.text(1, 0, &title(table.settings()), ACCENT);
        let corner = self.board.corner();
        canvas.text(
            x + 2,
            0,
            &fitted(status, screen.width.saturating_sub(x + 4 + width(&corner))),
            style,
        );
        canvas.text(screen.width.saturating_sub(1 + width(&corner)), 0, &corner, FAINT);

        if panel > 0 {
            let top = centred(body, body.width, board_height.max(14)).y;
            self.draw_panel(
                canvas,
                Rect::new(both.right() - panel + 2, top, panel - 3, body.bottom() - top),
                table,
                aside,
            );
        }
    }

    fn draw_panel(&mut self, canvas: &mut Canvas, mut area: Rect, table: &Table, aside: &[String]) {
        let skip = |area: &mut Rect, rows: u16| {
            let rows = rows.min(area.height);
            (area.y, area.height) = (area.y + rows, area.height - rows);
        };
        for seat in Seat::all(table.seats()) {
            let is_to_move = table.turn().seat() == Some(seat) && table.seats() > 1;
            let (badge, style) = self.board.badge(seat);
            let name = table.record().players.get(seat.index()).map(|player| player.label());
            let name = match name {
                Some(name) if table.seats() == 1 || badge.trim() == say(&table.seat_name(seat)) => {
                    name
                }
                Some(name) => say!("seated", seat = table.seat_name(seat), player = name),
                None => say(&table.seat_name(seat)),
            };
            let x = canvas.text(area.x, area.y, if is_to_move { "▸" } else { " " }, ACCENT);
            let x = canvas.text(x, area.y, badge, style) + u16::from(!badge.is_empty());
            canvas.text(
                x,
                area.y,
                &fitted(&name, area.right() - x),
                if is_to_move { STRONG } else { PLAIN },
            );
            skip(&mut area, 1);
        }
        (area.x, area.width) = (area.x + 1, area.width - 1);
        for notes in [aside, &self.board.notes()].into_iter().filter(|notes| !notes.is_empty()) {
            skip(&mut area, 1);
            let lines: Vec<String> = notes.iter().flat_map(|note| wrap(note, area.width)).collect();
            for line in lines.into_iter().take(area.height.into()) {
                canvas.text(area.x, area.y, &line, PLAIN);
                skip(&mut area, 1);
            }
        }
        skip(&mut area, 1);
        let used = self.board.draw_choices(canvas, area);
        skip(&mut area, used);
        draw_moves(canvas, area, table);
    }
}

/// The latest moves, a numbered row for each round of the seats.
fn draw_moves(canvas: &mut Canvas, area: Rect, table: &Table) {
    let (moves, seats) = (&table.record().moves, table.seats());
    if area.height < 2 || moves.is_empty() {
        return;
    }
    canvas.text(area.x, area.y, &say!("panel-moves"), FAINT);
    let first = moves.len().div_ceil(seats).saturating_sub(usize::from(area.height) - 1);
    let digits = moves.len().div_ceil(seats).to_string().len();
    let widest =
        moves[first * seats..].iter().step_by(seats).map(|text| width(text)).max().unwrap_or(0);
    for ((row, round), y) in moves.chunks(seats).enumerate().skip(first).zip(area.y + 1..) {
        let mut x = canvas.text(area.x, y, &format!("{:digits$}. ", row + 1), FAINT);
        let room = area.right().saturating_sub(x);
        let column = (widest + 1).min(room.div_ceil(seats as u16) + 1);
        for (place, text) in round.iter().enumerate() {
            let room = if place + 1 < seats {
                column.saturating_sub(1)
            } else {
                area.right().saturating_sub(x)
            };
            let is_last = row * seats + place + 1 == moves.len();
            canvas.text(x, y, &fitted(text, room), if is_last { STRONG } else { PLAIN });
            x += column;
        }
    }
}
