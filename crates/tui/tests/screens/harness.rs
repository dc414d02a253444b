//! The app without a terminal.

use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use ludoteca_core::Seed;
use ludoteca_store::{Filter, History};
use ludoteca_table::{Language, Table, read_records};
use ludoteca_tui::{App, Event, SeatedGame, Theme};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    self, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use tempfile::TempDir;

/// The app with a clock of its own, which moves a tenth of a second for each event.
pub struct Harness {
    pub app: App,
    pub wakes: Receiver<Event>,
    pub now: Instant,
    pub size: (u16, u16),
    pub folder: Rc<TempDir>,
}

impl Harness {
    pub fn with(theme: Theme, folder: impl Into<Rc<TempDir>>) -> Harness {
        let (folder, (sender, wakes)) = (folder.into(), channel());
        let browser = Box::new(|| Ok("http://127.0.0.1:5836/#owner=key".to_owned()));
        let mut app = App::new(
            History::at(folder.path().join("history.sqlite")),
            theme,
            sender,
            browser,
            Language::ENGLISH,
        );
        app.seed(Seed(1));
        let mut harness = Harness { app, wakes, now: Instant::now(), size: (80, 24), folder };
        harness.send(Event::Wake);
        harness
    }

    pub fn new() -> Harness {
        Harness::with(Theme::default(), tempfile::tempdir().unwrap())
    }

    /// Another run of the app, on the same history.
    pub fn another(&self) -> Harness {
        Harness::with(Theme::default(), self.folder.clone())
    }

    pub fn history(&self) -> History {
        History::at(self.folder.path().join("history.sqlite"))
    }

    /// At the game of this record, in which people fill the seats that it leaves open.
    pub fn playing(record: &str) -> Harness {
        let mut harness = Harness::new();
        harness.play(record);
        harness
    }

    pub fn play(&mut self, record: &str) -> &mut Harness {
        self.app.play(SeatedGame::built_in(read_records(record).next().unwrap().unwrap()).unwrap());
        self.send(Event::Wake)
    }

    pub fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer);
        buffer
    }

    pub fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.size.0.into());
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    pub fn send(&mut self, event: Event) -> &mut Harness {
        self.now += Duration::from_millis(100);
        self.app.handle(event, self.now);
        self.buffer();
        self
    }

    pub fn key(&mut self, key: KeyCode) -> &mut Harness {
        self.send(Event::Terminal(event::Event::Key(key.into())))
    }

    /// Types `keys`, in which a newline is Enter and a tab is Tab.
    pub fn keys(&mut self, keys: &str) -> &mut Harness {
        for letter in keys.chars() {
            self.key(match letter {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                letter => KeyCode::Char(letter),
            });
        }
        self
    }

    pub fn click(&mut self, (column, row): (u16, u16), button: MouseButton) -> &mut Harness {
        let (kind, modifiers) = (MouseEventKind::Down(button), KeyModifiers::NONE);
        self.send(Event::Terminal(event::Event::Mouse(MouseEvent { kind, column, row, modifiers })))
    }

    /// Where `text` begins on the screen.
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some((line[..line.find(text)?].chars().count() as u16, y)));
        found.unwrap_or_else(|| panic!("no {text} in\n{screen}"))
    }

    /// Clicks a square by the labels of its column and its row.
    pub fn click_square(&mut self, column: char, row: u8, button: MouseButton) -> &mut Harness {
        let screen = self.screen();
        let letters =
            screen.lines().find(|line| line.split_whitespace().take(2).eq(["a", "b"])).unwrap();
        let y = screen
            .lines()
            .position(|line| line.split_whitespace().next() == Some(&row.to_string()));
        self.click((letters.find(column).unwrap() as u16, y.unwrap() as u16), button)
    }

    pub fn pass(&mut self, ms: u64) -> &mut Harness {
        self.now += Duration::from_millis(ms);
        self.send(Event::Wake)
    }

    pub fn await_bot(&mut self) -> &mut Harness {
        self.wakes.recv_timeout(Duration::from_secs(60)).unwrap();
        self.pass(1000)
    }

    /// Takes the wakes of other threads until the screen shows `text`.
    pub fn await_text(&mut self, text: &str) -> &mut Harness {
        if self.app.wake_at().is_some() && !self.screen().contains(text) {
            self.pass(600);
        }
        while !self.screen().contains(text) {
            let wake = self.wakes.recv_timeout(Duration::from_secs(60));
            assert!(wake.is_ok(), "no {text} in\n{}", self.screen());
            self.pass(1000);
        }
        self
    }

    /// The newest game in the history.
    pub fn stored(&self) -> Table {
        let newest = self.history().list(&Filter::default(), 0, 1).unwrap()[0].id;
        self.history().load(newest).unwrap().0
    }

    pub fn stored_moves(&self) -> String {
        self.stored().record().moves.join(" ")
    }
}
