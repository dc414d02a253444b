//! The stored games, each person's results and the best times; and the games to continue.

use ludoteca_store::{BestTime, Filter, Listing, Summary, Tally};
use ludoteca_table::say;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Context, Screen, Step, replay, sentence};
use crate::Session;
use crate::canvas::{Canvas, width};
use crate::input::{Input, Target};
use crate::theme::{ALERT, CHOSEN, FAINT, PLAIN};
use crate::widgets::{self, Selection};

/// A list, once it has been read. Of the games, only those in sight are.
enum Tab {
    Games {
        count: usize,
        first: usize,
        rows: Vec<Summary>,
    },
    Results(Vec<Tally>),
    Times(Vec<BestTime>),
    /// Why it could not be read.
    Failed(String),
}

#[derive(Default)]
struct Browser {
    filter: Filter,
    /// The number of the tab, and its list.
    at: usize,
    tab: Option<Tab>,
    selection: Selection,
    /// The game that the player is being asked whether to delete.
    deleting: Option<u64>,
    /// Whether the player has been told that the file is damaged.
    knows_damage: bool,
}

pub fn all() -> Box<dyn Screen> {
    Box::new(Browser::default())
}

pub fn unfinished() -> Box<dyn Screen> {
    let filter = Filter { unfinished: true, ..Filter::default() };
    Box::new(Browser { filter, ..Browser::default() })
}

impl Browser {
    fn len(&self) -> usize {
        match &self.tab {
            Some(Tab::Games { count, .. }) => *count,
            Some(Tab::Results(rows)) => rows.len(),
            Some(Tab::Times(rows)) => rows.len(),
            Some(Tab::Failed(_)) | None => 0,
        }
    }

    /// The number of the chosen row's game, and whether that can be continued.
    fn chosen(&self) -> Option<(u64, bool)> {
        match self.tab.as_ref()? {
            Tab::Games { first, rows, .. } => {
                let game = rows.get(self.selection.at.checked_sub(*first)?)?;
                Some((game.id, game.outcome.is_none()))
            }
            Tab::Times(rows) => Some((rows.get(self.selection.at)?.id, false)),
            Tab::Results(_) | Tab::Failed(_) => None,
        }
    }

    fn open(&self, to_continue: bool, context: &mut Context) -> Option<Step> {
        let (id, _) = self.chosen().filter(|&(_, is_unfinished)| is_unfinished || !to_continue)?;
        let loaded = context.history.load(id);
        let (table, slot) = context.or_alert(loaded)?;
        if !to_continue {
            return Some(Step::Open(replay::replay(table, slot)));
        }
        Some(resume(table, slot, context))
    }

    fn delete(&mut self, id: u64, context: &mut Context) {
        let deleted = context.history.delete(None, &[id]);
        if context.or_alert(deleted).is_some() {
            self.selection.at = self.selection.at.min(self.len().saturating_sub(2));
            self.tab = None;
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect) {
        let mut x = area.x + 1;
        for (index, name) in
            [say!("tab-games"), say!("tab-results"), say!("tab-times")].iter().enumerate()
        {
            let name = if index == self.at { format!("[{name}]") } else { format!(" {name} ") };
            canvas.target(
                Rect::new(x, area.y, width(&name), 1),
                Target::Step(0, index as i32 - self.at as i32),
            );
            x = canvas.text(x, area.y, &name, if index == self.at { CHOSEN } else { PLAIN }) + 1;
        }
    }
}

/// Goes on with a stored game, or says why that cannot be done.
pub fn resume(
    table: ludoteca_table::Table,
    slot: ludoteca_store::Slot,
    context: &mut Context,
) -> Step {
    Session::resume(table, slot).map_or_else(
        |error| {
            context.alert = Some(sentence(&error.0));
            Step::Stay
        },
        |session| Step::Play(Box::new(session)),
    )
}

fn draw_rows<T: Listing>(canvas: &mut Canvas, area: Rect, rows: &[T], selection: &mut Selection) {
    let shown = selection.window(rows.len(), area.height - 1);
    widgets::table(canvas, area, &rows[shown.clone()], shown.start, selection);
}

impl Screen for Browser {
    fn update(&mut self, context: &mut Context) {
        if self.tab.is_none() {
            let (history, filter) = (&mut context.history, &self.filter);
            let read = match self.at {
                0 => history.count(filter).map(|count| Tab::Games {
                    count,
                    first: 0,
                    rows: Vec::new(),
                }),
                1 => history.tallies(filter).map(Tab::Results),
                _ => history.best_times(filter).map(Tab::Times),
            };
            self.tab = Some(read.unwrap_or_else(|error| Tab::Failed(sentence(&error.message()))));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &mut Context) {
        let is_continue = self.filter.unfinished;
        let mut area = widgets::page(
            canvas,
            &if is_continue { say!("menu-continue") } else { say!("menu-history") },
            &[],
            110,
        );
        if !is_continue {
            self.draw_tabs(canvas, area);
            (area.y, area.height) = (area.y + 2, area.height - 2);
        }
        let (len, selection) = (self.len(), &mut self.selection);
        match &mut self.tab {
            Some(Tab::Games { count, first, rows }) if len > 0 => {
                let shown = selection.window(*count, area.height - 1);
                if (*first, rows.len()) != (shown.start, shown.len()) {
                    let read = context.history.list(&self.filter, shown.start, shown.len());
                    (*first, *rows) = (shown.start, context.or_alert(read).unwrap_or_default());
                    *count = if rows.is_empty() { 0 } else { *count };
                }
                widgets::table(canvas, area, rows, *first, selection);
            }
            Some(Tab::Results(rows)) if len > 0 => draw_rows(canvas, area, rows, selection),
            Some(Tab::Times(rows)) if len > 0 => draw_rows(canvas, area, rows, selection),
            Some(Tab::Failed(why)) => canvas.centre_wrapped(area, why, ALERT),
            _ => canvas.centre(area, area.y + 2, &say!("history-empty"), FAINT),
        }

        if let Some(damage) = context.history.damage().filter(|_| !self.knows_damage) {
            (context.alert, self.knows_damage) = (Some(sentence(&damage.message())), true);
        }

        let (screen, mut keys) = (canvas.buffer.area, Vec::new());
        if let Some((_, is_unfinished)) = self.chosen() {
            let place = say!("list-place", place = self.selection.at + 1, count = len);
            canvas.text(screen.width.saturating_sub(1 + width(&place)), 0, &place, FAINT);
            keys.push((
                KeyCode::Enter,
                if is_continue { say!("hint-continue") } else { say!("hint-replay") },
            ));
            keys.extend(
                (is_unfinished && !is_continue)
                    .then(|| (KeyCode::Char('c'), say!("hint-continue"))),
            );
            keys.push((KeyCode::Char('d'), say!("hint-delete")));
        }
        keys.extend((!is_continue).then(|| (KeyCode::Tab, say!("hint-next-list"))));
        keys.push((KeyCode::Char('q'), say!("hint-back")));
        widgets::hints(canvas, screen, &keys);
        if let Some(id) = self.deleting {
            let question = say!("delete-question", count = 1_usize, id = id);
            widgets::question(canvas, &say!("delete-title"), question);
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        if let Some(id) = self.deleting.take() {
            if input.is_yes() {
                self.delete(id, context);
            }
            return Step::Stay;
        }
        if input.letter() == Some('d') || matches!(input, Input::Key(KeyCode::Delete)) {
            self.deleting = self.chosen().map(|(id, _)| id);
            return Step::Stay;
        }
        let turn = match (input, input.direction()) {
            (Input::Key(KeyCode::Tab), _) => 1,
            (Input::Key(KeyCode::BackTab), _) => -1,
            (Input::Click(Target::Step(_, by), _), _) | (_, Some((by, 0))) => by,
            _ => 0,
        };
        if turn != 0 && !self.filter.unfinished {
            (self.at, self.tab, self.selection) =
                ((self.at as i32 + turn).rem_euclid(3) as usize, None, Selection::default());
            return Step::Stay;
        }
        let step = match self.selection.input(input, self.len()) {
            _ if input.is_back() => Some(Step::Back),
            _ if input.letter() == Some('c') => self.open(true, context),
            true => self.open(self.filter.unfinished, context),
            false => None,
        };
        step.unwrap_or(Step::Stay)
    }
}
