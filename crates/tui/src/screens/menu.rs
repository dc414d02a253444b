//! The main menu, and the lists that it leads to.

use ludoteca_core::{Grade, Message};
use ludoteca_table::catalog::{self, Entry};
use ludoteca_table::{Language, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Context, Screen, Step, exercise, history, reading, setup};
use crate::canvas::{Canvas, centred, fitted, width};
use crate::input::Input;
use crate::theme::{ACCENT, FAINT, PLAIN};
use crate::widgets::{self, Selection};

/// The name in lines, since a terminal has one size of letter.
const BANNER: [&str; 3] = [
    "│   │ │ ┌─╮ ╭─╮ ─┬─ ┌── ╭── ╭─╮",
    "│   │ │ │ │ │ │  │  ├─  │   ├─┤",
    "╰── ╰─╯ └─╯ ╰─╯  │  └── ╰── │ │",
];

struct Item {
    name: String,
    about: String,
    choose: Box<dyn Fn(&mut Context) -> Step>,
}

struct Menu {
    /// The main menu has none.
    title: Option<String>,
    items: Vec<Item>,
    selection: Selection,
}

fn item(name: String, about: String, choose: impl Fn(&mut Context) -> Step + 'static) -> Item {
    Item { name, about, choose: Box::new(choose) }
}

fn list(title: Option<String>, items: Vec<Item>) -> Box<dyn Screen> {
    Box::new(Menu { title, items, selection: Selection::default() })
}

pub fn menu() -> Box<dyn Screen> {
    let items = vec![
        item(say!("menu-play"), say!("menu-play-about"), |_| Step::Open(games_to_play())),
        item(say!("menu-continue"), say!("menu-continue-about"), |_| {
            Step::Open(history::unfinished())
        }),
        item(say!("menu-history"), say!("menu-history-about"), |_| Step::Open(history::all())),
        item(say!("menu-rules"), say!("menu-rules-about"), |_| Step::Open(games_to_read())),
        item(say!("puzzle-title"), say!("puzzle-about"), |_| Step::Open(games_with_puzzles())),
        item(say!("menu-browser"), say!("menu-browser-about"), |context| {
            Step::Open(reading::browser((context.browser)()))
        }),
        item(say!("menu-language"), Language::ALL.map(Language::name).join(" · "), |_| {
            Step::Open(languages())
        }),
        item(say!("menu-about"), say!("menu-about-about"), |_| Step::Open(reading::about())),
        item(say!("menu-quit"), String::new(), |_| Step::Back),
    ];
    list(None, items)
}

fn games_to_play() -> Box<dyn Screen> {
    let mut items = Vec::new();
    for game in catalog::games() {
        let featured =
            game.declaration.presets.iter().filter(|preset| game.featured.contains(&preset.name));
        for preset in [None].into_iter().chain(featured.map(Some)) {
            let mut settings = game.first_offered();
            preset.inspect(|preset| settings.apply(preset));
            let about =
                say(&Message::new(preset.map_or(game.declaration.help, |preset| preset.help)));
            items.push(item(catalog::title(&settings), about, move |context| {
                Step::Open(setup::setup(game, &settings, context))
            }));
        }
    }
    list(Some(say!("menu-play")), items)
}

fn games_to_read() -> Box<dyn Screen> {
    let items = catalog::games().iter().map(|game| {
        let about = say(&Message::new(game.declaration.help));
        item(say(&game.message("title")), about, |_| Step::Open(reading::rules(game)))
    });
    list(Some(say!("menu-rules")), items.collect())
}

fn games_with_puzzles() -> Box<dyn Screen> {
    let items = catalog::games().iter().filter(|game| game.puzzles.is_some()).map(|game| {
        item(say(&game.message("title")), say!("puzzle-about"), |_| Step::Open(grades(game)))
    });
    list(Some(say!("puzzle-title")), items.collect())
}

fn grades(game: &'static Entry) -> Box<dyn Screen> {
    let items = Grade::ALL.map(|grade| {
        item(say(&grade.label()), String::new(), move |context| {
            Step::Open(exercise::puzzles(game.first_offered().to_string(), grade, context))
        })
    });
    list(Some(say(&game.message("title"))), items.into())
}

fn languages() -> Box<dyn Screen> {
    let items = Language::ALL.map(|language| {
        item(language.name().to_owned(), String::new(), move |context| {
            context.history.choose_language(language);
            Step::Speak(language)
        })
    });
    list(Some(say!("menu-language")), items.into())
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let screen = canvas.buffer.area;
        let leave = if self.title.is_some() { say!("hint-back") } else { say!("hint-quit") };
        let keys = [(KeyCode::Enter, say!("hint-choose")), (KeyCode::Char('q'), leave)];
        let count = self.items.len() as u16;
        let pitch = if screen.height >= 2 * count + 10 { 2 } else { 1 };
        let area = match &self.title {
            Some(title) => centred(widgets::page(canvas, title, &keys, 76), 76, pitch * count + 3),
            None => {
                widgets::hints(canvas, screen, &keys);
                let area =
                    centred(Rect { height: screen.height - 1, ..screen }, 76, pitch * count + 8);
                (area.y..).zip(BANNER).for_each(|(y, line)| canvas.centre(area, y, line, ACCENT));
                canvas.centre(area, area.y + 3, &say!("app-motto"), FAINT);
                Rect { y: area.y + 5, height: area.height - 5, ..area }
            }
        };
        let rows = centred(
            area,
            self.items.iter().map(|item| width(&item.name)).max().unwrap_or(0) + 8,
            area.height,
        );
        for (index, item) in self.items.iter().enumerate() {
            let row = Rect::new(rows.x, rows.y + pitch * index as u16, rows.width, 1);
            let style = self.selection.row(canvas, row, index);
            canvas.text(
                row.x + 2,
                row.y,
                &(index + 1).to_string(),
                if style == PLAIN { FAINT } else { style },
            );
            canvas.text(row.x + 5, row.y, &fitted(&item.name, row.width - 5), style);
        }
        let below = area.y + pitch * count + u16::from(pitch == 1);
        let about = Rect { y: below, height: area.bottom().saturating_sub(below), ..area };
        canvas.centre_wrapped(about, &self.items[self.selection.at].about, FAINT);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let numbered = input.place().filter(|&place| place < self.items.len());
        self.selection.at = numbered.unwrap_or(self.selection.at);
        match input {
            // One Esc too many should not end the program.
            Input::Key(KeyCode::Esc) if self.title.is_none() => Step::Stay,
            _ if input.is_back() => Step::Back,
            _ if self.selection.input(input, self.items.len()) || numbered.is_some() => {
                (self.items[self.selection.at].choose)(context)
            }
            _ => Step::Stay,
        }
    }
}
