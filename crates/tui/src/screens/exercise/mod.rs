//! One exercise after another: puzzles, a lesson, a drill, or mistakes to try again.

mod drill;
mod solving;
mod sources;

use std::time::{Duration, Instant};

use ludoteca_coach::Exercise;
use ludoteca_core::msg;
use ludoteca_table::{Error, Table, say};
use ratatui::crossterm::event::KeyCode;

use self::drill::Stopwatch;
pub use self::drill::drill;
use self::solving::Solving;
pub use self::sources::{daily, due, lesson, puzzles, retry};
use super::{Context, Screen, Transition};
use crate::SeatedGame;
use crate::canvas::{Canvas, centred, wrap};
use crate::input::Input;
use crate::tasks::{self, Task};
use crate::theme::PLAIN;
use crate::widgets;

/// One part of the series.
enum Part {
    /// An exercise that is being made, and its title.
    Loading(String, Task<Result<Exercise, Error>>),
    Solving(Box<Solving>),
    /// Words to read. Enter leads on, to the game if there is one.
    Text(String, Option<Box<Table>>),
}

/// Starts on the next part, if there is one.
type Source = Box<dyn FnMut(&mut Context) -> Option<Part>>;

struct Exercises {
    title: String,
    source: Source,
    part: Part,
    /// In a drill, until its results are shown.
    stopwatch: Option<Stopwatch>,
}

fn exercises(title: String, mut source: Source, context: &mut Context) -> Transition {
    match source(context) {
        Some(part) => {
            Transition::Open(Box::new(Exercises { title, source, part, stopwatch: None }))
        }
        None => context.open(Err(Error(msg!("review-no-faults")))),
    }
}

impl Exercises {
    fn advance(&mut self, context: &mut Context) -> Transition {
        let next = (self.source)(context);
        next.or_else(|| Some(Part::Text(self.stopwatch.take()?.results(context.language), None)))
            .map(|part| self.part = part)
            .map_or(Transition::Back, |()| Transition::Stay)
    }
}

impl Screen for Exercises {
    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let began = self.stopwatch.as_ref()?.began?;
        Some(began + Duration::from_secs((now - began).as_secs() + 1))
    }

    fn typed_columns(&self) -> u8 {
        if let Part::Solving(solving) = &self.part { solving.typed_columns() } else { 0 }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &mut Context) {
        let language = canvas.language;
        let timer = self.stopwatch.as_ref().and_then(|it| it.began).map(|it| context.now - it);
        let (text, next) = match &mut self.part {
            Part::Solving(solving) => return solving.draw(canvas, timer),
            Part::Loading(..) => (say!(language, "puzzle-making"), None),
            Part::Text(text, None) => (text.clone(), Some(say!(language, "hint-continue"))),
            Part::Text(text, Some(_)) => (text.clone(), Some(say!(language, "hint-play-move"))),
        };
        let back = (KeyCode::Char('q'), say!(language, "hint-back"));
        let keys: Vec<_> = next.map(|it| (KeyCode::Enter, it)).into_iter().chain([back]).collect();
        let area = widgets::page(canvas, &self.title, &keys, 64);
        canvas.centre_wrapped(
            centred(area, area.width, wrap(&text, area.width).len() as u16),
            &text,
            PLAIN,
        );
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        match &mut self.part {
            Part::Solving(solving) if solving.is_next_key(input) => self.advance(context),
            Part::Solving(solving) => solving.input(input, context),
            _ if input.is_back() => Transition::Back,
            Part::Text(_, None) if input.is_confirm() => self.advance(context),
            Part::Text(_, Some(table)) if input.is_confirm() => {
                match SeatedGame::built_in((**table).clone()) {
                    Ok(game) => Transition::Play(Box::new(game)),
                    Err(error) => context.open(Err(error)),
                }
            }
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Part::Loading(title, task) = &self.part
            && let Some(made) = task.poll(tasks::BRIEF_WAIT)
        {
            if let Some(stopwatch) = &mut self.stopwatch {
                stopwatch.began = Some(context.now);
                stopwatch.times.push(None);
            }
            self.part = match made {
                Ok(exercise) => Part::Solving(Box::new(Solving::new(title.clone(), exercise))),
                Err(error) => Part::Text(context.language.sentence(&error.0), None),
            };
        }
        if let Part::Solving(solving) = &mut self.part {
            solving.update(context);
            if let Some(stopwatch) = self.stopwatch.as_mut().filter(|_| solving.is_solved())
                && let Some(took) = stopwatch.began.take().map(|began| context.now - began)
            {
                solving.title += &format!(" · {:.2} s", took.as_secs_f64());
                *stopwatch.times.last_mut().expect("it began") =
                    Some(took).filter(|_| !solving.is_missed);
            }
        }
    }
}
