//! The screens, and what they share.

mod exercise;
mod game;
mod hinting;
mod history;
mod menu;
mod reading;
mod replay;
mod review;
mod setup;

use std::sync::mpsc::Sender;
use std::time::Instant;

use ludoteca_core::Rng;
use ludoteca_store::History;
use ludoteca_table::{Language, sentence};

pub use self::game::game;
pub use self::menu::menu;
use crate::canvas::Canvas;
use crate::input::Input;
use crate::{Browser, Event, Session};

/// What every screen can use.
pub struct Context {
    pub history: History,
    pub events: Sender<Event>,
    pub browser: Browser,
    /// Gives the seeds of new games.
    pub seeds: Rng,
    /// A sentence to show over the screen until the next key.
    pub alert: Option<String>,
    /// When the event in hand came.
    pub now: Instant,
}

impl Context {
    /// Goes to a screen, or else stays and says why not.
    fn open(&mut self, screen: Result<Box<dyn Screen>, ludoteca_table::Error>) -> Step {
        let refused = |error: ludoteca_table::Error| self.alert = Some(sentence(&error.0));
        screen.map_err(refused).map_or(Step::Stay, Step::Open)
    }

    /// What the history gave, or else an alert that says why it gave nothing.
    fn or_alert<T>(&mut self, result: Result<T, ludoteca_store::Error>) -> Option<T> {
        result.map_err(|error| self.alert = Some(sentence(&error.message()))).ok()
    }
}

/// Where an input leads.
pub enum Step {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// To a game, from which the way back is the menu.
    Play(Box<Session>),
    /// To the menu, in another language.
    Speak(Language),
}

pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, context: &mut Context);
    fn input(&mut self, input: Input, context: &mut Context) -> Step;

    /// Catches up with the time and with the bots. It is called after every event.
    fn update(&mut self, _context: &mut Context) {}

    /// When it next changes by itself.
    fn alarm(&self, _now: Instant) -> Option<Instant> {
        None
    }
}
