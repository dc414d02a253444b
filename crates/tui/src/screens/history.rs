//! The stored games and studies, each person's results, best times and speed; and the games to continue.

use ludoteca_core::Message;
use ludoteca_store::{BestTime, Filter, Kind, Listing, Speed, StudyRow, Summary, Tally};
use ludoteca_table::say;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Context, OpenedStudy, Screen, Transition, replay};
use crate::SeatedGame;
use crate::canvas::{Canvas, width};
use crate::input::{Input, Target};
use crate::review_text::time_bars;
use crate::theme::{ALERT, COACH, DIM, PLAIN, SELECTED};
use crate::widgets::{self, Selection};

/// A list that has been read from the history. Games are read only as they come into sight.
enum Tab {
    Games {
        count: usize,
        first: usize,
        rows: Vec<Summary>,
    },
    Results(Vec<Tally>),
    Times(Vec<BestTime>),
    Speeds(Vec<Speed>),
    /// Why it could not be read.
    Failed(String),
}

/// The messages that name the tabs.
const TABS: [&str; 5] = ["tab-games", "tab-studies", "tab-results", "tab-times", "tab-speed"];

#[derive(Default)]
struct HistoryScreen {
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
    Box::new(HistoryScreen::default())
}

pub fn unfinished() -> Box<dyn Screen> {
    let filter = Filter { unfinished: true, own: true, ..Filter::default() };
    Box::new(HistoryScreen { filter, ..HistoryScreen::default() })
}

impl HistoryScreen {
    fn len(&self) -> usize {
        match &self.tab {
            Some(Tab::Games { count, .. }) => *count,
            Some(Tab::Results(rows)) => rows.len(),
            Some(Tab::Times(rows)) => rows.len(),
            Some(Tab::Speeds(rows)) => rows.len(),
            Some(Tab::Failed(_)) | None => 0,
        }
    }

    /// The number of the chosen row's game, and whether that can be continued.
    fn chosen(&self) -> Option<(u64, bool)> {
        match self.tab.as_ref()? {
            Tab::Games { first, rows, .. } => {
                let game = rows.get(self.selection.at.checked_sub(*first)?)?;
                Some((game.id, game.outcome.is_none() && game.study.is_none()))
            }
            Tab::Times(rows) => Some((rows.get(self.selection.at)?.id, false)),
            Tab::Results(_) | Tab::Speeds(_) | Tab::Failed(_) => None,
        }
    }

    fn open(&self, to_continue: bool, context: &mut Context) -> Option<Transition> {
        let (id, _) = self.chosen().filter(|&(_, is_unfinished)| is_unfinished || !to_continue)?;
        if to_continue {
            return Some(resume(id, context));
        }
        let loaded = context.history.load(id);
        let (table, _) = context.or_alert(loaded)?;
        if table.record().study.is_some() {
            let opened = OpenedStudy::stored(&mut context.history, id, &[]);
            return Some(context.analyse(opened, Vec::new()));
        }
        Some(Transition::Open(replay::replay(table, id, context)))
    }

    fn delete(&mut self, id: u64, context: &mut Context) {
        let deleted = context.history.delete(None, &[id]);
        if context.or_alert(deleted).is_some() {
            self.selection.at = self.selection.at.min(self.len().saturating_sub(2));
            self.tab = None;
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect) {
        let language = canvas.language;
        let names = TABS.map(|name| language.say(&Message::new(name)));
        // A narrow window leaves out the first tabs, to keep the chosen one in sight.
        let fits = |&first: &usize| width(&names[first..=self.at].join("   ")) + 3 <= area.width;
        let mut x = area.x + 1;
        for (index, name) in
            names.iter().enumerate().skip((0..self.at).find(fits).unwrap_or(self.at))
        {
            let name = if index == self.at { format!("[{name}]") } else { format!(" {name} ") };
            canvas.target(
                Rect::new(x, area.y, width(&name), 1),
                Target::Step(0, index as i32 - self.at as i32),
            );
            x = canvas.text(x, area.y, &name, if index == self.at { SELECTED } else { PLAIN }) + 1;
        }
    }
}

/// Goes on with a stored game, or says why that cannot be done.
pub fn resume(id: u64, context: &mut Context) -> Transition {
    let claimed = context.history.claim(id).map_err(|error| error.message());
    match claimed.and_then(|(table, slot)| SeatedGame::resume(table, slot).map_err(|error| error.0))
    {
        Ok(game) => Transition::Play(Box::new(game)),
        Err(why) => {
            context.alert(&why);
            Transition::Stay
        }
    }
}

fn draw_rows<T: Listing>(canvas: &mut Canvas, area: Rect, rows: &[T], selection: &mut Selection) {
    let shown = selection.window(rows.len(), area.height - 1);
    widgets::table(canvas, area, &rows[shown.clone()], shown.start, selection);
}

impl Screen for HistoryScreen {
    fn update(&mut self, context: &mut Context) {
        let language = context.language;
        if self.tab.is_none() {
            self.filter.kind = [Kind::Game, Kind::Study].get(self.at).copied();
            let (history, filter) = (&mut context.history, &self.filter);
            let read = match self.at {
                0 | 1 => history.count(filter).map(|count| Tab::Games {
                    count,
                    first: 0,
                    rows: Vec::new(),
                }),
                2 => history.tallies(filter).map(Tab::Results),
                3 => history.best_times(filter).map(Tab::Times),
                _ => history.speeds(filter).map(Tab::Speeds),
            };
            self.tab =
                Some(read.unwrap_or_else(|error| Tab::Failed(language.sentence(&error.message()))));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &mut Context) {
        let language = canvas.language;
        let is_continue = self.filter.unfinished;
        let has_studies = self.filter.kind == Some(Kind::Study);
        let mut area = widgets::page(
            canvas,
            &if is_continue {
                say!(language, "menu-continue")
            } else {
                say!(language, "menu-history")
            },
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
                if has_studies {
                    let rows: Vec<_> = rows.iter().map(StudyRow).collect();
                    widgets::table(canvas, area, &rows, *first, selection);
                } else {
                    widgets::table(canvas, area, rows, *first, selection);
                }
            }
            Some(Tab::Results(rows)) if len > 0 => draw_rows(canvas, area, rows, selection),
            Some(Tab::Times(rows)) if len > 0 => draw_rows(canvas, area, rows, selection),
            Some(Tab::Speeds(rows)) if len > 0 => {
                let plot = time_bars(&rows[selection.at], area.width, area.height / 3);
                let list = Rect { height: area.height - plot.len() as u16 - 1, ..area };
                draw_rows(canvas, list, rows, selection);
                for (y, line) in (list.bottom() + 1..).zip(plot) {
                    canvas.text(area.x, y, &line, COACH);
                }
            }
            Some(Tab::Failed(why)) => canvas.centre_wrapped(area, why, ALERT),
            _ if has_studies => {
                canvas.centre_wrapped(area, &say!(language, "history-no-studies"), DIM)
            }
            _ => canvas.centre(area, area.y + 2, &say!(language, "history-empty"), DIM),
        }

        if let Some(damage) = context.history.damage().filter(|_| !self.knows_damage) {
            context.alert(&damage.message());
            self.knows_damage = true;
        }

        let (screen, mut keys) = (canvas.buffer.area, Vec::new());
        if let Some((_, is_unfinished)) = self.chosen() {
            let place = say!(language, "list-place", place = self.selection.at + 1, count = len);
            canvas.text(screen.width.saturating_sub(1 + width(&place)), 0, &place, DIM);
            keys.push((
                KeyCode::Enter,
                if is_continue {
                    say!(language, "hint-continue")
                } else if has_studies {
                    say!(language, "hint-analyse")
                } else {
                    say!(language, "hint-replay")
                },
            ));
            keys.extend(
                (is_unfinished && !is_continue)
                    .then(|| (KeyCode::Char('c'), say!(language, "hint-continue"))),
            );
            keys.push((KeyCode::Char('d'), say!(language, "hint-delete")));
        }
        keys.extend((!is_continue).then(|| (KeyCode::Tab, say!(language, "hint-next-list"))));
        keys.push((KeyCode::Char('q'), say!(language, "hint-back")));
        widgets::hints(canvas, screen, &keys);
        if let Some(id) = self.deleting {
            let question = say!(language, "delete-question", count = 1_usize, id = id);
            widgets::question(canvas, &say!(language, "delete-title"), question);
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        if let Some(id) = self.deleting.take() {
            if input.is_yes(context.language) {
                self.delete(id, context);
            }
            return Transition::Stay;
        }
        if input.letter() == Some('d') || matches!(input, Input::Key(KeyCode::Delete)) {
            self.deleting = self.chosen().map(|(id, _)| id);
            return Transition::Stay;
        }
        let turn = match (input, input.direction()) {
            (Input::Key(KeyCode::Tab), _) => 1,
            (Input::Key(KeyCode::BackTab), _) => -1,
            (Input::Click(Target::Step(_, by), _), _) | (_, Some((by, 0))) => by,
            _ => 0,
        };
        if turn != 0 && !self.filter.unfinished {
            (self.at, self.tab, self.selection) = (
                (self.at as i32 + turn).rem_euclid(TABS.len() as i32) as usize,
                None,
                Selection::default(),
            );
            return Transition::Stay;
        }
        let step = match self.selection.input(input, self.len()) {
            _ if input.is_back() => Some(Transition::Back),
            _ if input.letter() == Some('c') => self.open(true, context),
            true => self.open(self.filter.unfinished, context),
            false => None,
        };
        step.unwrap_or(Transition::Stay)
    }
}
