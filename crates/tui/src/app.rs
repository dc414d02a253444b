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
use crate::input::{Input, Target};
use crate::screens::{self, Context, Screen, Step};
use crate::theme::{PLAIN, Theme};
use crate::{Session, widgets};

/// The smallest window in which anything is drawn.
const LEAST: (u16, u16) = (40, 14);

/// Something that wakes the app.
#[derive(Debug)]
pub enum Event {
    /// A key, a click or a new size.
    Terminal(event::Event),
    /// A bot has answered, or a screen's time has come.
    Wake,
    /// A signal, or the terminal has gone.
    Quit,
}

/// Starts the server unless it is running, tries to open a browser on it, and gives its link; or
/// else says why it cannot.
pub type Browser = Box<dyn FnMut() -> Result<String, String>>;

/// The full-screen app, apart from any real terminal.
pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    theme: Theme,
    language: Language,
    targets: Vec<(Rect, Target)>,
    /// Whether the window had room for the screen. Nothing is played blind.
    is_visible: bool,
}

impl App {
    /// The app at its menu. Bots wake it through `events`.
    pub fn new(history: History, theme: Theme, events: Sender<Event>, browser: Browser) -> App {
        let context = Context {
            history,
            events,
            browser,
            seeds: Seed::fresh().rng(),
            alert: None,
            now: Instant::now(),
        };
        App {
            screens: vec![screens::menu()],
            context,
            theme,
            language: Language::spoken(),
            targets: Vec::new(),
            is_visible: true,
        }
    }

    /// Makes the deals and layouts of new games follow from `seed`.
    pub fn seed(&mut self, seed: Seed) {
        self.context.seeds = seed.rng();
    }

    /// Goes straight to a game. Leaving it leads to the menu.
    pub fn play(&mut self, session: Session) {
        let screen = screens::game(session, &mut self.context);
        self.screens.push(screen);
    }

    /// Whether it has ended.
    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    /// When to send it [`Event::Wake`] if nothing else happens. With `None` it needs no time at all.
    pub fn alarm(&self) -> Option<Instant> {
        self.screens.last()?.alarm(self.context.now)
    }

    /// Takes in an event that came at `now`.
    pub fn handle(&mut self, event: Event, now: Instant) {
        self.context.now = now;
        self.language.speak(|| self.take(event));
    }

    fn take(&mut self, event: Event) {
        let input = match event {
            Event::Terminal(event::Event::Key(key))
                if key.code == KeyCode::Char('c')
                    && key.modifiers.contains(KeyModifiers::CONTROL) =>
            {
                return self.screens.truncate(0);
            }
            Event::Quit => return self.screens.truncate(0),
            Event::Terminal(event) => {
                self.translate(&event).filter(|input| self.is_visible || input.is_back())
            }
            Event::Wake => None,
        };
        if let Some(input) = input
            && self.context.alert.take().is_none()
            && let Some(screen) = self.screens.last_mut()
        {
            let depth = match screen.input(input, &mut self.context) {
                Step::Stay => self.screens.len(),
                Step::Back => self.screens.len() - 1,
                Step::Open(next) => {
                    self.screens.push(next);
                    self.screens.len()
                }
                Step::Speak(language) => {
                    self.language = language;
                    self.screens = vec![language.speak(screens::menu)];
                    1
                }
                Step::Play(session) => {
                    self.screens.truncate(1);
                    self.play(*session);
                    self.screens.len()
                }
            };
            self.screens.truncate(depth);
        }
        if let Some(screen) = self.screens.last_mut() {
            screen.update(&mut self.context);
        }
    }

    fn translate(&self, event: &event::Event) -> Option<Input> {
        let chorded = KeyModifiers::CONTROL | KeyModifiers::ALT;
        match event {
            // AltGr, which types letters, is reported as both at once on Windows.
            event::Event::Key(key) if key.kind != KeyEventKind::Release => {
                (!key.modifiers.intersects(chorded) || key.modifiers.contains(chorded))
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
        self.language.speak(|| self.paint(buffer));
    }

    fn paint(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        let mut canvas = Canvas { buffer, targets: Vec::new() };
        self.is_visible = area.width >= LEAST.0 && area.height >= LEAST.1;
        if !self.is_visible {
            let needs =
                say!("window-too-small", width = u32::from(LEAST.0), height = u32::from(LEAST.1));
            canvas.centre_wrapped(centred(area, area.width, 4), &needs, PLAIN);
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut canvas, &mut self.context);
            if let Some(alert) = &self.context.alert {
                let keys = [(KeyCode::Enter, say!("hint-close"))];
                widgets::dialog(
                    &mut canvas,
                    &say!("alert-title"),
                    std::slice::from_ref(alert),
                    &keys,
                );
            }
        }
        self.targets = canvas.targets;
        self.theme.apply(buffer);
    }
}
