//! The main menu, and the lists that it leads to.

use ludoteca_core::{Message, Settings};
use ludoteca_table::catalog::{self, Entry};
use ludoteca_table::{Language, Record, Table, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Context, OpenedStudy, Screen, Transition, history, learn, setup, text_page};
use crate::canvas::{Canvas, centred, fitted, width};
use crate::input::Input;
use crate::theme::{ACCENT, DIM, PLAIN};
use crate::widgets::{self, Selection};

/// The program's name in large letters.
const BANNER: [&str; 3] = [
    "│   │ │ ┌─╮ ╭─╮ ─┬─ ┌── ╭── ╭─╮",
    "│   │ │ │ │ │ │  │  ├─  │   ├─┤",
    "╰── ╰─╯ └─╯ ╰─╯  │  └── ╰── │ │",
];

pub struct Item {
    name: String,
    about: String,
    choose: Box<dyn Fn(&mut Context) -> Transition>,
}

type MakeItems = Box<dyn Fn(&mut Context) -> Vec<Item>>;

struct Menu {
    /// The main menu has none.
    title: Option<String>,
    items: Vec<Item>,
    remake: Option<MakeItems>,
    selection: Selection,
}

pub fn item(
    name: String,
    about: String,
    choose: impl Fn(&mut Context) -> Transition + 'static,
) -> Item {
    Item { name, about, choose: Box::new(choose) }
}

pub fn list(title: Option<String>, items: Vec<Item>) -> Box<dyn Screen> {
    Box::new(Menu { title, items, remake: None, selection: Selection::default() })
}

/// A list whose items are made again whenever it comes back into sight.
pub fn changing_list(
    title: String,
    make: impl Fn(&mut Context) -> Vec<Item> + 'static,
    context: &mut Context,
) -> Box<dyn Screen> {
    Box::new(Menu {
        title: Some(title),
        items: make(context),
        remake: Some(Box::new(make)),
        selection: Selection::default(),
    })
}

pub fn menu(language: Language) -> Box<dyn Screen> {
    let items = vec![
        item(say!(language, "menu-play"), say!(language, "menu-play-about"), move |_| {
            Transition::Open(games_to_play(language))
        }),
        item(say!(language, "menu-continue"), say!(language, "menu-continue-about"), move |_| {
            Transition::Open(history::unfinished())
        }),
        item(say!(language, "menu-history"), say!(language, "menu-history-about"), move |_| {
            Transition::Open(history::all())
        }),
        item(say!(language, "learn-title"), say!(language, "learn-about"), move |context| {
            Transition::Open(learn::courses(context))
        }),
        item(say!(language, "puzzle-title"), say!(language, "puzzle-about"), move |_| {
            Transition::Open(learn::puzzle_games(language))
        }),
        item(say!(language, "page-analyse"), say!(language, "analysis-about"), move |_| {
            Transition::Open(games_to_analyse(language))
        }),
        item(
            say!(language, "menu-browser"),
            say!(language, "menu-browser-about"),
            move |context| Transition::Open(text_page::browser((context.browser)(), language)),
        ),
        item(
            say!(language, "menu-language"),
            Language::ALL.map(Language::name).join(" · "),
            move |_| Transition::Open(languages(language)),
        ),
        item(say!(language, "menu-about"), say!(language, "menu-about-about"), move |_| {
            Transition::Open(text_page::about(language))
        }),
        item(say!(language, "menu-quit"), String::new(), move |_| Transition::Back),
    ];
    list(None, items)
}

/// An item for each game, and for each preset that has a name of its own.
fn named_games(
    language: Language,
    choose: fn(&'static Entry, &Settings, &mut Context) -> Transition,
) -> Vec<Item> {
    let mut items = Vec::new();
    for game in catalog::games() {
        let featured =
            game.declaration.presets.iter().filter(|preset| game.featured.contains(&preset.name));
        for preset in [None].into_iter().chain(featured.map(Some)) {
            let mut settings = game.first_offered();
            preset.inspect(|preset| settings.apply(preset));
            let about = language
                .say(&Message::new(preset.map_or(game.declaration.help, |preset| preset.help)));
            let title = language.say(&catalog::title(&settings));
            items.push(item(title, about, move |context| choose(game, &settings, context)));
        }
    }
    items
}

fn games_to_play(language: Language) -> Box<dyn Screen> {
    let items = named_games(language, |game, settings, context| {
        Transition::Open(setup::setup(game, settings, context))
    });
    list(Some(say!(language, "menu-play")), items)
}

pub fn games_to_read(language: Language) -> Box<dyn Screen> {
    let items = catalog::games().iter().map(|game| {
        let about = language.say(&Message::new(game.declaration.help));
        item(language.say(&game.message("title")), about, move |_| {
            Transition::Open(text_page::rules(game, language))
        })
    });
    list(Some(say!(language, "menu-rules")), items.collect())
}

fn games_to_analyse(language: Language) -> Box<dyn Screen> {
    let items = named_games(language, |_, settings, context| {
        let record = Record::seeded(&settings.to_string(), context.seeds.seed());
        context.analyse(Table::open(record).and_then(|it| OpenedStudy::new(&it, &[])), Vec::new())
    });
    list(Some(say!(language, "page-analyse")), items)
}

fn languages(language: Language) -> Box<dyn Screen> {
    let items = Language::ALL.map(|choice| {
        item(choice.name().to_owned(), String::new(), move |context| {
            context.history.choose_language(choice);
            Transition::SetLanguage(choice)
        })
    });
    list(Some(say!(language, "menu-language")), items.into())
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let language = canvas.language;
        let screen = canvas.buffer.area;
        let leave = if self.title.is_some() {
            say!(language, "hint-back")
        } else {
            say!(language, "hint-quit")
        };
        let keys = [(KeyCode::Enter, say!(language, "hint-choose")), (KeyCode::Char('q'), leave)];
        let count = self.items.len() as u16;
        let pitch = if screen.height >= 2 * count + 10 { 2 } else { 1 };
        let area = match &self.title {
            Some(title) => centred(widgets::page(canvas, title, &keys, 76), 76, pitch * count + 3),
            None if screen.height < count + 8 => {
                widgets::hints(canvas, screen, &keys);
                canvas.centre(screen, 0, &say!(language, "app-title"), ACCENT);
                Rect { y: 2, height: screen.height - 3, ..screen }
            }
            None => {
                widgets::hints(canvas, screen, &keys);
                let area =
                    centred(Rect { height: screen.height - 1, ..screen }, 76, pitch * count + 8);
                (area.y..).zip(BANNER).for_each(|(y, line)| canvas.centre(area, y, line, ACCENT));
                canvas.centre(area, area.y + 3, &say!(language, "app-motto"), DIM);
                Rect { y: area.y + 5, height: area.height - 5, ..area }
            }
        };
        let rows = centred(
            area,
            self.items.iter().map(|item| width(&item.name)).max().unwrap_or(0) + 8,
            area.height,
        );
        for (index, place) in self.selection.window(self.items.len(), rows.height).zip(0..) {
            let (item, row) =
                (&self.items[index], Rect::new(rows.x, rows.y + pitch * place, rows.width, 1));
            let style = self.selection.row(canvas, row, index);
            canvas.text(
                row.x + 2,
                row.y,
                &if index < 10 { ((index + 1) % 10).to_string() } else { String::new() },
                if style == PLAIN { DIM } else { style },
            );
            canvas.text(row.x + 5, row.y, &fitted(&item.name, row.width - 5), style);
        }
        let below = area.y + pitch * count + u16::from(pitch == 1);
        let about = Rect { y: below, height: area.bottom().saturating_sub(below), ..area };
        canvas.centre_wrapped(about, &self.items[self.selection.at].about, DIM);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        let tenth = (input.letter() == Some('0')).then_some(9);
        let numbered = input.place().or(tenth).filter(|&place| place < self.items.len());
        self.selection.at = numbered.unwrap_or(self.selection.at);
        match input {
            // One Esc too many should not end the program.
            Input::Key(KeyCode::Esc) if self.title.is_none() => Transition::Stay,
            _ if input.is_back() => Transition::Back,
            _ if self.selection.input(input, self.items.len()) || numbered.is_some() => {
                (self.items[self.selection.at].choose)(context)
            }
            _ => Transition::Stay,
        }
    }

    fn resume(&mut self, context: &mut Context) {
        if let Some(make) = &self.remake {
            self.items = make(context);
            self.selection.at = self.selection.at.min(self.items.len() - 1);
        }
    }
}
