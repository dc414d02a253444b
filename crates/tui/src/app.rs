//! The app: a stack of screens, and the events that reach the top one.

use std::sync::mpsc::Sender;
use std::time::Instant;

use ludoteca_core::Seed;
use ludoteca_store::History;
use ludoteca_table::{Language, say};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::canvas::{Canvas, centred};
use crate::held_key::HeldKey;
use crate::input::{Input, Target};
use crate::screens::{self, Context, Screen, Transition};
use crate::theme::{PLAIN, Theme};
use crate::{OpenedStudy, SeatedGame, widgets};

/// The smallest window in which anything is drawn.
const MIN_SIZE: (u16, u16) = (40, 14);

/// Something that wakes the app.
#[derive(Debug)]
pub enum Event {
    /// A key, a click or a new size.
    Terminal(event::Event),
    /// A task has a result, or the time of [`App::wake_at`] has come.
    Wake,
    /// A signal, or the terminal has gone.
    Quit,
}

/// Starts the server unless it is running, tries to open a browser on it, and gives its link; or
/// else says why it cannot.
pub type BrowserLauncher = Box<dyn FnMut() -> Result<String, String>>;

/// What the app opens with, over its menu.
#[expect(missing_docs)]
pub enum FirstScreen {
    Menu,
    Game(Box<SeatedGame>),
    Analysis(Box<OpenedStudy>),
}

/// The full-screen app, apart from any real terminal.
pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    theme: Theme,
    held_key: HeldKey,
    targets: Vec<(Rect, Target)>,
    /// Whether the window had room for the screen. If not, only the keys that leave it work.
    is_visible: bool,
}

impl App {
    /// The app at its menu. Its tasks wake it through `events`.
    pub fn new(
        history: History,
        theme: Theme,
        events: Sender<Event>,
        browser: BrowserLauncher,
        language: Language,
    ) -> App {
        let context = Context {
            history,
            events,
            browser,
            seeds: Seed::fresh().rng(),
            language,
            alert: None,
            now: Instant::now(),
        };
        App {
            screens: vec![screens::menu(language)],
            context,
            theme,
            held_key: HeldKey::default(),
            targets: Vec::new(),
            is_visible: true,
        }
    }

    /// Makes the deals and layouts of new games follow from `seed`.
    pub fn seed(&mut self, seed: Seed) {
        self.context.seeds = seed.rng();
    }

    /// Goes straight to a game. Leaving it leads to the menu.
    pub fn play(&mut self, game: SeatedGame) {
        let screen = screens::game(game, &mut self.context);
        self.screens.push(screen);
    }

    /// Goes straight to a screen. Leaving it leads to the menu.
    pub fn open(&mut self, first: FirstScreen) {
        match first {
            FirstScreen::Menu => {}
            FirstScreen::Game(game) => self.play(*game),
            FirstScreen::Analysis(opened) => {
                if let Transition::Open(screen) = self.context.analyse(Ok(*opened), Vec::new()) {
                    self.screens.push(screen);
                }
            }
        }
    }

    /// Whether it has ended.
    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    /// When to send it [`Event::Wake`] if nothing else happens. With `None` it can sleep until an event comes.
    pub fn wake_at(&self) -> Option<Instant> {
        let of_screen = self.screens.last()?.wake_at(self.context.now);
        of_screen.into_iter().chain(self.held_key.wake_at()).min()
    }

    /// Takes in an event that came at `now`.
    pub fn handle(&mut self, event: Event, now: Instant) {
        self.context.now = now;
        let is_typed = matches!(event, Event::Terminal(event::Event::Key(_)));
        let input = match event {
            Event::Terminal(event::Event::Key(key))
                if key.code == KeyCode::Char('c')
                    && key.modifiers.contains(KeyModifiers::CONTROL) =>
            {
                return self.close_screens(0);
            }
            Event::Quit => return self.close_screens(0),
            Event::Terminal(event) => {
                self.translate(&event).filter(|input| self.is_visible || input.is_back())
            }
            Event::Wake => None,
        };
        let screen = self.screens.last().filter(|_| is_typed && self.context.alert.is_none());
        let columns = screen.map_or(0, |it| it.typed_columns());
        self.held_key.pass(input, columns, now).into_iter().for_each(|it| self.deliver(it));
        if let Some(screen) = self.screens.last_mut() {
            screen.update(&mut self.context);
        }
    }

    fn deliver(&mut self, input: Input) {
        if self.context.alert.take().is_none()
            && let Some(screen) = self.screens.last_mut()
        {
            match screen.input(input, &mut self.context) {
                Transition::Stay => {}
                Transition::Back => {
                    self.close_screens(self.screens.len() - 1);
                    self.screens.last_mut().into_iter().for_each(|it| it.resume(&mut self.context));
                }
                Transition::Open(next) => self.screens.push(next),
                Transition::SetLanguage(language) => {
                    self.close_screens(0);
                    self.context.language = language;
                    self.screens.push(screens::menu(language));
                }
                Transition::Play(game) => {
                    self.close_screens(1);
                    self.play(*game);
                }
            }
        }
    }

    /// Closes every screen but the lowest `keep`.
    fn close_screens(&mut self, keep: usize) {
        self.screens.drain(keep..).rev().for_each(|mut screen| screen.close(&mut self.context));
    }

    fn translate(&self, event: &event::Event) -> Option<Input> {
        let ctrl_alt = KeyModifiers::CONTROL | KeyModifiers::ALT;
        match event {
            // AltGr, which types letters, is reported as both at once on Windows.
            event::Event::Key(key) if key.kind != KeyEventKind::Release => {
                (!key.modifiers.intersects(ctrl_alt) || key.modifiers.contains(ctrl_alt))
                    .then_some(Input::Key(key.code))
            }
            event::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => Some(Input::Key(KeyCode::Up)),
                MouseEventKind::ScrollDown => Some(Input::Key(KeyCode::Down)),
                MouseEventKind::ScrollLeft => Some(Input::Key(KeyCode::Left)),
                MouseEventKind::ScrollRight => Some(Input::Key(KeyCode::Right)),
                MouseEventKind::Down(button) => {
                    let at = Position::new(mouse.column, mouse.row);
                    match self.targets.iter().rev().find(|(area, _)| area.contains(at))?.1 {
                        Target::Key(key) => Some(Input::Key(key)),
                        target => Some(Input::Click(target, button)),
                    }
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// Draws the whole screen into a blank buffer.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (area, language) = (buffer.area, self.context.language);
        let mut canvas = Canvas { buffer, language, targets: Vec::new() };
        self.is_visible = area.width >= MIN_SIZE.0 && area.height >= MIN_SIZE.1;
        if !self.is_visible {
            let needs = say!(
                language,
                "window-too-small",
                width = u32::from(MIN_SIZE.0),
                height = u32::from(MIN_SIZE.1)
            );
            canvas.centre_wrapped(centred(area, area.width, 4), &needs, PLAIN);
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut canvas, &mut self.context);
            if let Some(alert) = &self.context.alert {
                let keys = [(KeyCode::Enter, say!(language, "hint-close"))];
                widgets::dialog(
                    &mut canvas,
                    &say!(language, "alert-title"),
                    std::slice::from_ref(alert),
                    &keys,
                );
            }
        }
        self.targets = canvas.targets;
        self.theme.apply(buffer);
    }
}
