//! A board with its heading and its side panel: what a game, a replay and the coach all show.

use ludoteca_core::{Mark, Remark, Seat, Tone};
use ludoteca_table::catalog::title;
use ludoteca_table::{Language, Table, say};
use ratatui::layout::Rect;
use ratatui::style::Style;
use serde_json::Value;

use crate::boards::{self, Board, BoardState};
use crate::canvas::{Canvas, centred, fitted, width, wrap};
use crate::marks;
use crate::theme::{ACCENT, BOLD, COACH, DIM, PLAIN};

/// The narrowest and the widest side panel. With less room there is none.
const PANEL: (u16, u16) = (16, 27);

/// If the panel is narrower than this, the coach's remarks go under the board.
const MIN_PANEL_FOR_REMARKS: u16 = 24;
/// The longest line of a remark beside the board.
const MAX_REMARK_WIDTH: u16 = 50;
/// The fewest rows of a panel that a screen fills itself, if the window has them.
const MIN_FREE_PANEL_ROWS: u16 = 22;

pub struct BoardPane {
    pub board: Box<dyn Board>,
    /// What the coach says of the position that is shown.
    remark: Remark,
    /// The coach's marks for the whole board: Snort's regions or Minesweeper's odds.
    pub overlay: Option<Remark>,
}

impl BoardPane {
    pub fn new(table: &Table) -> BoardPane {
        BoardPane { board: boards::new(table), remark: Remark::default(), overlay: None }
    }

    /// Shows `remark` until another position is shown, and scrolls to the square that it marks.
    pub fn set_remark(&mut self, remark: Remark) {
        let main_mark = remark.marks.iter().max_by_key(|mark| mark.tone == Tone::Best);
        self.board.grid().map(|grid| grid.follow(main_mark.map(|mark| mark.place.as_str())));
        self.remark = remark;
    }

    /// Shows marks until another position is shown, without scrolling to them.
    pub fn set_marks(&mut self, marks: Vec<Mark>) {
        self.remark = Remark { says: Vec::new(), marks };
    }

    fn present(&mut self, state: BoardState) {
        (self.remark, self.overlay) = (Remark::default(), None);
        self.board.show(state);
    }

    /// The cursor's square, with its risk if that is shown.
    fn corner(&mut self) -> String {
        let cursor = self.board.grid().map(|grid| grid.cursor.to_string());
        let mut marks = self.overlay.iter().flat_map(|it| &it.marks);
        match marks.find(|mark| Some(&mark.place) == cursor.as_ref()).map(|mark| mark.tone) {
            Some(Tone::Risk(percent)) => format!("{} {percent}%", self.board.corner()),
            _ => self.board.corner(),
        }
    }

    /// Shows the position as `viewer` sees it. `can_move` offers its moves.
    pub fn show(&mut self, table: &Table, viewer: Option<Seat>, can_move: bool) {
        let sight = table.sight(viewer);
        let legal = || if can_move { sight.legal() } else { Vec::new() };
        let last = sight.moves.last().map(String::as_str).zip(table.movers().last().copied());
        self.present(BoardState { scene: sight.scene(), legal: &legal, last, turn: table.turn() });
    }

    /// Shows one of the scenes on the way through the last move.
    pub fn show_frame(&mut self, table: &Table, scene: Value) {
        let last =
            table.record().moves.last().map(String::as_str).zip(table.movers().last().copied());
        self.present(BoardState { scene, legal: &Vec::new, last, turn: table.turn() });
    }

    /// Draws all but the last row of the screen. `extra_notes` goes in the panel, under the players.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        table: &Table,
        (status, style): (&str, Style),
        extra_notes: &[String],
    ) {
        let language = canvas.language;
        let screen = canvas.buffer.area;
        let mut body = Rect::new(0, 1, screen.width, screen.height - 2);
        let panel = body.width.saturating_sub(self.board.min_width()).min(PANEL.1);
        let panel = if panel < PANEL.0 { 0 } else { panel };
        let said =
            self.overlay.iter().filter(|_| self.remark.says.is_empty()).chain([&self.remark]);
        let mut says: Vec<String> =
            said.flat_map(|it| &it.says).map(|it| language.sentence(it)).collect();
        let mut risks = self.overlay.iter().flat_map(|it| &it.marks);
        if self.remark.says.is_empty()
            && risks.any(|it| {
                self.board.placement(&it.place).is_some_and(|placement| !marks::fits(placement, it))
            })
        {
            says.push(say!(language, "panel-risks-small"));
        }
        if panel < MIN_PANEL_FOR_REMARKS && !says.is_empty() {
            let text = std::mem::take(&mut says).join(" ");
            let rows = (wrap(&text, body.width - 2).len() as u16).min(body.height / 2);
            body.height -= rows;
            canvas.paragraphs(Rect::new(1, body.bottom(), body.width - 2, rows), &[text], COACH);
        }
        let (board_width, board_height) = self.board.fit(body.width - panel, body.height);
        let both = centred(body, board_width + panel, board_height);
        self.draw_board(canvas, Rect { width: both.width - panel, ..both });
        self.draw_heading(canvas, table, (status, style));

        if panel > 0 {
            let top = centred(body, body.width, board_height.max(14)).y;
            let mut area = Rect::new(both.right() - panel + 2, top, panel - 3, body.bottom() - top);
            if !says.is_empty() {
                // A remark may reach the screen's edge. It goes above the players, and hides them if it is long.
                let room = Rect::new(
                    area.x + 1,
                    body.y,
                    (screen.width - area.x - 2).min(MAX_REMARK_WIDTH),
                    body.height,
                );
                let rows = says
                    .iter()
                    .map(|it| wrap(it, room.width).len() as u16)
                    .sum::<u16>()
                    .min(room.height);
                let y = top.min(body.bottom() - rows);
                canvas.paragraphs(Rect { y, height: rows, ..room }, &says, COACH);
                (area.y, area.height) = (y + rows + 1, body.bottom().saturating_sub(y + rows + 1));
            }
            if usize::from(area.height) >= table.seats() {
                self.draw_panel(canvas, area, table, extra_notes);
            }
        }
    }

    /// Draws the board and its heading, and returns the room that they leave: beside the board, or else
    /// under it.
    pub fn draw_with_free_panel(
        &mut self,
        canvas: &mut Canvas,
        table: &Table,
        status: (&str, Style),
    ) -> Rect {
        let screen = canvas.buffer.area;
        let body = Rect::new(0, 1, screen.width, screen.height - 2);
        let panel = body
            .width
            .saturating_sub(self.board.min_width())
            .min((body.width / 2).min(MAX_REMARK_WIDTH + 4));
        let (board, free) = if panel >= MIN_PANEL_FOR_REMARKS {
            let (width, height) = self.board.fit(body.width - panel, body.height);
            let both = centred(body, width + panel, height);
            let top = centred(body, body.width, height.max(MIN_FREE_PANEL_ROWS)).y;
            (
                Rect { width: both.width - panel, ..both },
                Rect::new(both.right() - panel + 2, top, panel - 3, body.bottom() - top),
            )
        } else {
            let (width, height) = self.board.fit(body.width, body.height - body.height / 4);
            let board = centred(Rect { height: height.min(body.height), ..body }, width, height);
            (board, Rect::new(1, board.bottom(), body.width - 2, body.bottom() - board.bottom()))
        };
        self.draw_board(canvas, board);
        self.draw_heading(canvas, table, status);
        free
    }

    /// Draws the board with its marks.
    fn draw_board(&mut self, canvas: &mut Canvas, area: Rect) {
        self.board.draw(canvas, area);
        let is_remarked = |mark: &&Mark| self.remark.marks.iter().any(|it| it.place == mark.place);
        let overlaid = self.overlay.iter().flat_map(|it| &it.marks).filter(|it| !is_remarked(it));
        for mark in overlaid.chain(&self.remark.marks) {
            self.board
                .placement(&mark.place)
                .inspect(|&placement| marks::paint(canvas, placement, mark));
        }
    }

    fn draw_heading(&mut self, canvas: &mut Canvas, table: &Table, (status, style): (&str, Style)) {
        let (language, screen) = (canvas.language, canvas.buffer.area);
        let x = canvas.text(1, 0, &language.say(&title(table.settings())), ACCENT);
        let corner = self.corner();
        canvas.text(
            x + 2,
            0,
            &fitted(status, screen.width.saturating_sub(x + 4 + width(&corner))),
            style,
        );
        canvas.text(screen.width.saturating_sub(1 + width(&corner)), 0, &corner, DIM);
    }

    fn draw_panel(
        &mut self,
        canvas: &mut Canvas,
        mut area: Rect,
        table: &Table,
        extra_notes: &[String],
    ) {
        let language = canvas.language;
        let skip = |area: &mut Rect, rows: u16| {
            let rows = rows.min(area.height);
            (area.y, area.height) = (area.y + rows, area.height - rows);
        };
        for seat in Seat::all(table.seats()) {
            let is_to_move = table.turn().seat() == Some(seat) && table.seats() > 1;
            let (badge, style) = self.board.badge(table.position().colour(seat));
            let x = canvas.text(area.x, area.y, if is_to_move { "▸" } else { " " }, ACCENT);
            let x = canvas.text(x, area.y, badge, style) + u16::from(!badge.is_empty());
            let name = caption(table, seat, badge, area.right() - x, language);
            canvas.text(x, area.y, &name, if is_to_move { BOLD } else { PLAIN });
            skip(&mut area, 1);
        }
        (area.x, area.width) = (area.x + 1, area.width - 1);
        for notes in
            [extra_notes, &self.board.notes(language)].into_iter().filter(|notes| !notes.is_empty())
        {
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

/// The words after a seat's badge. To fit `room`, they drop a level's number first, and then the seat's name.
fn caption(table: &Table, seat: Seat, badge: &str, room: u16, language: Language) -> String {
    let seat_name = table.seat_name(seat);
    let is_known = badge.trim() == language.say(&seat_name);
    let label = language.say(&table.player_label(seat));
    if table.record().players.is_empty() || label == language.say(&seat_name) {
        return if is_known { String::new() } else { fitted(&language.say(&seat_name), room) };
    }
    let names = [&label, label.split(" (").next().unwrap_or(&label)];
    let seated =
        names.map(|name| say!(language, "seated", seat = seat_name.clone(), player = name));
    let seated = seated.iter().map(String::as_str).filter(|_| !is_known && table.seats() > 1);
    fitted(seated.chain(names).find(|it| width(it) <= room).unwrap_or(names[1]), room)
}

/// The latest moves, a numbered row for each round of the seats.
fn draw_moves(canvas: &mut Canvas, area: Rect, table: &Table) {
    let language = canvas.language;
    let (moves, seats) = (&table.record().moves, table.seats());
    if area.height < 2 || moves.is_empty() {
        return;
    }
    canvas.text(area.x, area.y, &say!(language, "panel-moves"), DIM);
    if table.has_swaps() {
        return draw_moves_by_ply(canvas, area, table);
    }
    let first = moves.len().div_ceil(seats).saturating_sub(usize::from(area.height) - 1);
    let digits = moves.len().div_ceil(seats).to_string().len();
    let widest =
        moves[first * seats..].iter().step_by(seats).map(|text| width(text)).max().unwrap_or(0);
    for ((row, round), y) in moves.chunks(seats).enumerate().skip(first).zip(area.y + 1..) {
        let mut x = canvas.text(area.x, y, &format!("{:digits$}. ", row + 1), DIM);
        let room = area.right().saturating_sub(x);
        let column = (widest + 1).min(room.div_ceil(seats as u16) + 1);
        for (place, text) in round.iter().enumerate() {
            let room = if place + 1 < seats {
                column.saturating_sub(1)
            } else {
                area.right().saturating_sub(x)
            };
            let is_last = row * seats + place + 1 == moves.len();
            canvas.text(x, y, &fitted(text, room), if is_last { BOLD } else { PLAIN });
            x += column;
        }
    }
}

/// The latest moves, each in a numbered row and in its mover's column, since the seats need not take turns.
fn draw_moves_by_ply(canvas: &mut Canvas, area: Rect, table: &Table) {
    const INDENT: u16 = 5;
    let moves = &table.record().moves;
    let first = moves.len().saturating_sub(usize::from(area.height) - 1);
    let digits = moves.len().to_string().len();
    for (ply, y) in (first..moves.len()).zip(area.y + 1..) {
        let x = canvas.text(area.x, y, &format!("{:digits$}. ", ply + 1), DIM);
        let x = x + INDENT * u16::from(table.movers()[ply].0);
        let style = if ply + 1 == moves.len() { BOLD } else { PLAIN };
        canvas.text(x, y, &fitted(&moves[ply], area.right().saturating_sub(x)), style);
    }
}
