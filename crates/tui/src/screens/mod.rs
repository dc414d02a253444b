//! The screens, and what they share.

mod analysis;
mod exercise;
mod game;
mod hint_steps;
mod history;
mod learn;
mod line;
mod menu;
mod replay;
mod review;
mod setup;
mod text_page;

use std::sync::mpsc::Sender;
use std::time::Instant;

use ludoteca_coach::{Judgement, Progress};
use ludoteca_core::{Message, Rng};
use ludoteca_store::{History, Visitor};
use ludoteca_table::Language;

pub use self::analysis::OpenedStudy;
pub use self::game::game;
pub use self::menu::menu;
use crate::canvas::Canvas;
use crate::input::Input;
use crate::{BrowserLauncher, Event, SeatedGame};

/// The key under which the history remembers the player's name.
const OWN_NAME_KEY: &str = "name";

/// What every screen can use.
pub struct Context {
    pub history: History,
    pub events: Sender<Event>,
    pub browser: BrowserLauncher,
    pub language: Language,
    /// Gives the seeds of new games.
    pub seeds: Rng,
    /// A sentence to show over the screen until the next key.
    pub alert: Option<String>,
    /// When the current event came.
    pub now: Instant,
}

impl Context {
    /// Shows `message` over the screen until the next key.
    fn alert(&mut self, message: &Message) {
        self.alert = Some(self.language.sentence(message));
    }

    /// The name that the player last gave in the form for a new game.
    fn own_name(&mut self) -> String {
        self.history.recall(OWN_NAME_KEY).unwrap_or_default()
    }

    /// The progress of the learner who has that name.
    fn progress(&mut self) -> Progress {
        let name = self.own_name();
        Progress(self.history.attempts_of([Visitor::LOCAL; 2], &name).unwrap_or_default())
    }

    /// Goes to a screen, or else stays and says why not.
    fn open(&mut self, screen: Result<Box<dyn Screen>, ludoteca_table::Error>) -> Transition {
        let refused = |error: ludoteca_table::Error| self.alert(&error.0);
        screen.map_err(refused).map_or(Transition::Stay, Transition::Open)
    }

    /// Goes to the analysis board, or else stays and says why not.
    pub fn analyse(
        &mut self,
        opened: Result<OpenedStudy, ludoteca_table::Error>,
        review: Vec<Judgement>,
    ) -> Transition {
        let screen = opened.and_then(|opened| analysis::analysis(opened, review, self));
        self.open(screen)
    }

    /// What the history gave, or else an alert that says why it gave nothing.
    fn or_alert<T>(&mut self, result: Result<T, ludoteca_store::Error>) -> Option<T> {
        result.map_err(|error| self.alert(&error.message())).ok()
    }
}

/// Where an input leads.
pub enum Transition {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// To a game, from which the way back is the menu.
    Play(Box<SeatedGame>),
    /// To the menu, in another language.
    SetLanguage(Language),
}

pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, context: &mut Context);
    fn input(&mut self, input: Input, context: &mut Context) -> Transition;

    /// The columns of its board, while `:` would begin a typed move.
    fn typed_columns(&self) -> u8 {
        0
    }

    /// Takes in the passing of time and the results of tasks. It is called after every event.
    fn update(&mut self, _context: &mut Context) {}

    /// When it next changes by itself.
    fn wake_at(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Is called when the screen over it has been left.
    fn resume(&mut self, _context: &mut Context) {}

    /// Is called once, when the screen is left or the app ends.
    fn close(&mut self, _context: &mut Context) {}
}
