//! The review of a game: its graph and its moves as they are judged. Each leads to the analysis board.

use std::time::Duration;

use jiff::Timestamp;
use ludoteca_coach::{
    Exercise, Judgement, Progress, Review, Summary, graph, own_faults, reviewed_seat, tally,
};
use ludoteca_core::msg;
use ludoteca_store::Visitor;
use ludoteca_table::{Error, Language, Table, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Context, OpenedStudy, Screen, Transition, exercise, game, line};
use crate::SeatedGame;
use crate::canvas::{Canvas, fitted, width, wrap};
use crate::input::Input;
use crate::review_text::{bars, cells, headings};
use crate::tasks::{self, Task};
use crate::theme::{ACCENT, ALERT, COACH, DIM, PLAIN};
use crate::widgets::{self, KeyHint, Selection};

/// The columns of the graph's labels, and of each cell of the list.
const MARGIN: u16 = 6;
const COLUMNS: [u16; 6] = [5, 12, 14, 9, 15, 16];
/// The same where the verdict would not fit. A column of no width is left out.
const NARROW_COLUMNS: [u16; 6] = [4, 0, 11, 7, 13, 0];
/// The fewest rows of the list, with its headings.
const SHORTEST_LIST: u16 = 4;

struct ReviewScreen {
    table: Table,
    /// The game's number in the history, unless it has just ended.
    id: Option<u64>,
    /// The review while it runs. It gives each move as it is judged, and `None` at its end.
    judging: Option<Task<Option<Judgement>>>,
    moves: Vec<Judgement>,
    selection: Selection,
    summary: Summary,
    /// Whether the summary stands in the place of the chosen move's reasons.
    shows_summary: bool,
    /// Whether a key has been pressed. If not, the review ends on its summary and the decisive move.
    is_touched: bool,
}

pub fn review(table: &Table, id: Option<u64>, context: &mut Context) -> Transition {
    let review = table
        .movers()
        .first()
        .ok_or(Error(msg!("review-no-moves")))
        .and_then(|_| Review::new(table, 0, false));
    let screen = review.map(|mut review| {
        let mut has_ended = false;
        let judging = tasks::stream(&context.events, move |stop| {
            let next = (!has_ended).then(|| review.next(stop))?;
            has_ended = next.is_none();
            Some(next)
        });
        let (table, selection) = (table.at(usize::MAX), Selection::default());
        Box::new(ReviewScreen {
            table,
            id,
            judging: Some(judging),
            moves: vec![],
            selection,
            summary: Summary::default(),
            shows_summary: false,
            is_touched: false,
        }) as _
    });
    context.open(screen)
}

impl ReviewScreen {
    fn chosen(&self) -> Option<&Judgement> {
        self.moves.get(self.selection.at)
    }

    /// The analysis board, at the position before the chosen move.
    fn open_board(&self, context: &mut Context) -> Transition {
        let line = &self.table.record().moves[..self.chosen().map_or(0, |it| it.ply)];
        let opened = match self.id {
            Some(id) => OpenedStudy::stored(&mut context.history, id, line),
            None => OpenedStudy::new(&self.table, line),
        };
        context.analyse(opened, self.moves.clone())
    }

    /// Has the person's worst mistakes come back. A history that cannot be written to must not cost the review.
    fn note_mistakes(&self, context: &mut Context) {
        let (plies, uuid) =
            (&self.summary.own_mistakes, context.history.uuid_of(self.table.record()));
        let Some((uuid, &ply)) = uuid.zip(plies.first()) else { return };
        let player = &self.table.players()[self.table.movers()[ply].index()];
        let known =
            context.history.attempts_of([Visitor::LOCAL; 2], player.name()).unwrap_or_default();
        let _ = context.history.add_attempts(
            None,
            &Progress(known).new_mistakes(player.name(), uuid, plies, Timestamp::now()),
        );
    }

    fn keys(&self, language: Language) -> Vec<KeyHint> {
        let key = |letter, action| (KeyCode::Char(letter), action);
        let first = [(KeyCode::Enter, say!(language, "hint-board"))];
        let rest = [
            ('q', say!(language, "hint-back")),
            ('n', say!(language, "hint-next-fault")),
            ('r', say!(language, "hint-retry")),
        ];
        let (has_line, is_fault) =
            self.chosen().map_or((false, false), |it| (!it.line.is_empty(), it.verdict.is_fault()));
        let rest = rest.into_iter().chain(has_line.then(|| ('L', say!(language, "hint-line"))));
        let rest =
            rest.chain((has_line && is_fault).then(|| ('B', say!(language, "hint-better-line"))));
        let lesson =
            self.chosen().and_then(|it| it.lesson).map(|_| ('e', say!(language, "hint-lesson")));
        let rest = rest
            .chain(lesson)
            .chain([('t', say!(language, "hint-try")), ('s', say!(language, "hint-summary"))]);
        first.into_iter().chain(rest.map(|(letter, action)| key(letter, action))).collect()
    }

    /// Draws the graph with a mark under the chosen move, and returns the rows used.
    fn draw_graph(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let language = canvas.language;
        let (plies, columns, rows) =
            (self.table.movers().len(), usize::from(area.width - MARGIN), (area.height / 5).min(8));
        let seat = self.table.fixed_seat_name(reviewed_seat(&self.table));
        canvas.text(area.x + MARGIN, area.y - 1, &say!(language, "review-graph", seat = seat), DIM);
        for ((label, bars), y) in
            bars(&graph(&self.moves, plies, columns), rows).into_iter().zip(area.y..)
        {
            canvas.text(area.x, y, &format!("{label:>4} │"), DIM);
            canvas.text(area.x + MARGIN, y, &bars, COACH);
        }
        let x = |ply: usize| area.x + MARGIN + (ply * columns / plies) as u16;
        for &ply in &self.summary.turning_points {
            canvas.text(x(ply), area.y + rows, "◆", ALERT);
        }
        self.chosen().map(|judged| canvas.text(x(judged.ply), area.y + rows, "▲", ACCENT));
        rows + 1
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        let language = canvas.language;
        let points = &self.summary.turning_points;
        let row = |canvas: &mut Canvas, y, cells: Vec<String>, style| {
            let columns = if area.width < 56 { NARROW_COLUMNS } else { COLUMNS };
            cells.iter().zip(columns).filter(|it| it.1 > 0).fold(area.x + 4, |x, (cell, room)| {
                canvas.text(
                    x,
                    y,
                    &fitted(cell, (room - 1).min(area.right().saturating_sub(x))),
                    style,
                );
                x + room
            });
        };
        row(canvas, area.y, headings(language), DIM);
        for (index, y) in self.selection.window(self.moves.len(), area.height - 1).zip(area.y + 1..)
        {
            let (judged, style) = (
                &self.moves[index],
                self.selection.row(canvas, Rect { y, height: 1, ..area }, index),
            );
            let style = if style == PLAIN && judged.verdict.is_fault() { ALERT } else { style };
            canvas.text(area.x + 2, y, if points.contains(&judged.ply) { "◆" } else { " " }, style);
            row(canvas, y, cells(&self.table, judged, language), style);
        }
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let language = canvas.language;
        let (screen, keys) = (canvas.buffer.area, self.keys(language));
        let page = widgets::page(canvas, &say!(language, "review-title"), &keys, 100);
        let (done, count) =
            (self.moves.last().map_or(0, |it| it.ply + 1), self.table.movers().len());
        let corner = match self.judging {
            Some(_) => Some(msg!("review-progress", done = done, count = count)),
            None => tally(
                &self.table,
                &self.moves,
                self.chosen().map_or(reviewed_seat(&self.table), |it| it.seat),
            ),
        };
        let corner = fitted(
            &corner.as_ref().map(|it| language.say(it)).unwrap_or_default(),
            screen.width - 26,
        );
        canvas.text(screen.width - 1 - width(&corner), 0, &corner, DIM);
        let graph = self.draw_graph(canvas, page);
        let said = match self.shows_summary {
            true => self.summary.paragraphs(language).join("\n"),
            false => {
                self.chosen().map(|it| language.paragraph(&it.with_lesson())).unwrap_or_default()
            }
        };
        // A long explanation takes rows from the list.
        let needed =
            (wrap(&said, page.width).len() as u16).min(page.height - graph - SHORTEST_LIST);
        let words = needed.max(page.height / 4 + 1);
        let list = Rect { y: page.y + graph, height: page.height - graph - words, ..page };
        self.draw_list(canvas, list);
        canvas.paragraphs(Rect { y: list.bottom() + 1, height: words, ..page }, &[said], COACH);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        let language = context.language;
        self.is_touched = true;
        let (at, count) = (self.selection.at, self.moves.len());
        self.shows_summary =
            input.letter() == Some('s') && !self.shows_summary && self.judging.is_none();
        match (input.letter(), input.direction(), self.chosen()) {
            _ if input.is_back() => return Transition::Back,
            (Some(key @ ('L' | 'B')), _, Some(judged)) => {
                return line::of_review(&self.table.at(judged.ply), judged, key, context);
            }
            (Some('t'), _, Some(judged)) => {
                let seated = Exercise::retry(&self.table, judged.ply)
                    .and_then(|it| SeatedGame::built_in(it.game(&context.own_name())));
                let screen = seated.map(|it| game::with_remark(it, judged.remark.clone(), context));
                return context.open(screen);
            }
            (Some('r'), ..) => {
                return exercise::retry(&self.table, own_faults(&self.table, &self.moves), context);
            }
            (Some('e'), _, Some(Judgement { lesson: Some(lesson), .. })) => {
                return exercise::lesson(lesson, context);
            }
            (Some('n'), ..) => {
                let mut later = (1..=count).map(|step| (at + step) % count);
                match later.find(|&it| self.moves[it].verdict.is_fault()) {
                    Some(fault) => self.selection.at = fault,
                    None if self.judging.is_some() => {}
                    None => context.alert = Some(say!(language, "review-no-turning-point")),
                }
            }
            (_, Some((right @ (-1 | 1), _)), _) => {
                self.selection.at =
                    at.saturating_add_signed(right as isize).min(count.saturating_sub(1));
            }
            _ => {
                if self.selection.input(input, count) {
                    return self.open_board(context);
                }
            }
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) {
        while let Some(next) = self.judging.as_ref().and_then(|it| it.poll(Duration::ZERO)) {
            let Some(judged) = next else {
                (self.summary, self.shows_summary) =
                    (Summary::of(&self.table, &self.moves), !self.is_touched);
                let first = self.summary.decisive.filter(|_| !self.is_touched);
                self.selection.at = self
                    .moves
                    .iter()
                    .position(|it| Some(it.ply) == first)
                    .unwrap_or(self.selection.at);
                self.judging = None;
                self.note_mistakes(context);
                break;
            };
            self.moves.push(judged);
        }
    }
}
