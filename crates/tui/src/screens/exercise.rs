//! One position after another in which to find the move: puzzles, or a game's mistakes.

use std::sync::Arc;
use std::time::Duration;

use ludoteca_core::{Grade, Remark, msg};
use ludoteca_table::{Error, Exercise, Table, say};
use ratatui::crossterm::event::KeyCode;

use super::hinting::Hinting;
use super::{Context, Screen, Step, game, sentence};
use crate::Session;
use crate::boards::Reaction;
use crate::canvas::{Canvas, centred};
use crate::input::Input;
use crate::stage::Stage;
use crate::theme::{ACCENT, PLAIN, STRONG};
use crate::thinking::{self, Thought};
use crate::widgets::{self, Typed, Typing};

/// An exercise that is being made, and its title.
type Coming = (String, Thought<Result<Exercise, Error>>);
/// Starts on the next exercise, if there is one.
type Source = Box<dyn FnMut(&mut Context) -> Option<Coming>>;

struct Exercises {
    source: Source,
    coming: Option<Coming>,
    /// The one in hand, or what is said in place of one.
    posed: Result<Posed, String>,
}

struct Posed {
    title: String,
    exercise: Arc<Exercise>,
    stage: Stage,
    typing: Option<Typing>,
    hinting: Option<Hinting>,
    answer: Option<Thought<Result<Answer, Error>>>,
    /// The game with the right move played, once that is found.
    solved: Option<Table>,
    /// The last key, if it was a letter: a digit after it makes it the column of a typed square.
    letter: Option<char>,
}

/// What is said of a move and, if it is right, the game after it.
type Answer = (Remark, Option<Table>);

fn exercises(mut source: Source, context: &mut Context) -> Box<dyn Screen> {
    Box::new(Exercises { coming: source(context), source, posed: Err(say!("puzzle-making")) })
}

pub fn puzzles(spec: String, grade: Grade, context: &mut Context) -> Box<dyn Screen> {
    let source = move |context: &mut Context| {
        let (spec, seed) = (spec.clone(), Exercise::number(context.seeds.seed()));
        let title =
            format!("{} · {}", say!("puzzle-number", seed = seed.to_string()), say(&grade.label()));
        Some((
            title,
            thinking::spawn(&context.events, move |stop| {
                Exercise::puzzle(&spec, grade, seed, stop)
            }),
        ))
    };
    exercises(Box::new(source), context)
}

/// The positions before these moves of a game.
pub fn retry(
    table: &Table,
    plies: Vec<usize>,
    context: &mut Context,
) -> Result<Box<dyn Screen>, Error> {
    plies.first().ok_or(msg!("review-no-faults"))?;
    let (table, count, mut plies) =
        (Arc::new(table.at(usize::MAX)), plies.len(), (1usize..).zip(plies));
    let source = move |context: &mut Context| {
        let (table, (place, ply)) = (table.clone(), plies.next()?);
        let title = say!("puzzle-mistake", place = place, count = count);
        Some((title, thinking::spawn(&context.events, move |_| Exercise::retry(&table, ply))))
    };
    Ok(exercises(Box::new(source), context))
}

impl Posed {
    fn new(title: String, exercise: Exercise) -> Posed {
        let mut stage = Stage::new(&exercise.table);
        stage.show(&exercise.table, Some(exercise.seat), true);
        stage.tell(Remark::new(exercise.task.clone()));
        Posed {
            title,
            exercise: Arc::new(exercise),
            stage,
            typing: None,
            hinting: None,
            answer: None,
            solved: None,
            letter: None,
        }
    }

    fn answer(&mut self, text: String, context: &Context) {
        let exercise = self.exercise.clone();
        self.answer = Some(thinking::spawn(&context.events, move |stop| {
            let (is_right, remark) = exercise.answer(&text, stop)?;
            Ok((remark, is_right.then(|| exercise.answered(&text)).transpose()?))
        }));
    }

    /// Until it is solved, `n` may be the column of a typed square.
    fn next_key(&self) -> char {
        if self.solved.is_some() { 'n' } else { 'N' }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let column = self.letter.take();
        if let Some(mut typing) = self.typing.take() {
            match typing.input(input) {
                Typed::More => self.typing = Some(typing),
                Typed::Done(text) if !text.is_empty() => self.answer(text, context),
                _ => {}
            }
            return Step::Stay;
        }
        self.letter = input.letter().filter(char::is_ascii_alphabetic);
        let reaction = match self.solved {
            Some(_) => Reaction::Ignored,
            None => self.stage.board.input(input),
        };
        match (reaction, input.letter(), &mut self.hinting) {
            (Reaction::Play(text), ..) => self.answer(text, context),
            (Reaction::Handled, ..) => {}
            _ if input.is_back() => return Step::Back,
            (_, Some('t'), _) => {
                let screen =
                    Session::built_in(self.exercise.game()).map(|it| game::game(it, context));
                return context.open(screen);
            }
            _ if self.solved.is_some() => {}
            (_, Some(':' | '/'), _) => self.typing = Some(Typing::default()),
            (_, Some('H'), Some(hinting)) => hinting.ask_again(&mut self.stage),
            (_, Some('H'), None) => {
                self.hinting = Some(Hinting::new(self.exercise.tutor(), &mut self.stage, context))
            }
            (_, Some(digit @ '0'..='9'), _) => {
                self.typing = Some(Typing(column.into_iter().chain([digit]).collect()));
            }
            (_, Some(letter), _) if letter.is_ascii_alphabetic() => {
                self.typing = Some(Typing(letter.into()));
            }
            _ => {}
        }
        Step::Stay
    }

    fn update(&mut self) {
        self.hinting.iter_mut().for_each(|hinting| hinting.update(&mut self.stage));
        if let Some(answer) = self.answer.as_ref().and_then(|it| it.answer(Duration::ZERO)) {
            let remark;
            (remark, self.solved) = answer.unwrap_or_else(|error| (Remark::new(error.0), None));
            let table = self.solved.as_ref().unwrap_or(&self.exercise.table);
            self.stage.show(table, Some(self.exercise.seat), self.solved.is_none());
            self.stage.tell(remark);
        }
    }
}

impl Screen for Exercises {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let (screen, back) = (canvas.buffer.area, (KeyCode::Char('q'), say!("hint-back")));
        let posed = match &mut self.posed {
            Ok(posed) => posed,
            Err(said) => {
                let area = widgets::page(canvas, &say!("coach-title"), &[back], 76);
                return canvas.centre_wrapped(centred(area, area.width, 3), said, PLAIN);
            }
        };
        let mut keys = vec![(posed.next_key(), say!("hint-next"))];
        let Posed { title, exercise, stage, typing, solved, .. } = posed;
        match solved {
            Some(table) => stage.draw(canvas, table, (title, ACCENT), &[]),
            None => {
                stage.draw(canvas, &exercise.table, (title, STRONG), &[]);
                keys.extend([('H', say!("hint-hint")), (':', say!("hint-type-move"))]);
            }
        }
        keys.push(('t', say!("hint-try")));
        let keys: Vec<_> = [back]
            .into_iter()
            .chain(keys.into_iter().map(|(letter, action)| (KeyCode::Char(letter), action)))
            .collect();
        match typing {
            Some(typing) => typing.prompt(canvas),
            None => widgets::hints(canvas, screen, &keys),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let is_next = |posed: &Posed| ['N', posed.next_key()].map(Some).contains(&input.letter());
        match &mut self.posed {
            Ok(posed) if posed.typing.is_some() || !is_next(posed) => posed.input(input, context),
            Err(_) if input.is_back() => Step::Back,
            Err(_) => Step::Stay,
            Ok(_) => {
                (self.coming, self.posed) = ((self.source)(context), Err(say!("puzzle-making")));
                if self.coming.is_some() { Step::Stay } else { Step::Back }
            }
        }
    }

    fn update(&mut self, _: &mut Context) {
        if let Some(made) = self.coming.as_ref().and_then(|it| it.1.answer(thinking::BLINK)) {
            let (title, _) = self.coming.take().expect("it has answered");
            self.posed = made.map(|it| Posed::new(title, it)).map_err(|error| sentence(&error.0));
        }
        self.posed.iter_mut().for_each(Posed::update);
    }
}
