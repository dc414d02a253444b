//! One position after another in which to find the move: puzzles, or a game's mistakes.

use std::sync::Arc;
use std::time::Duration;

use ludoteca_coach::{Answer, Exercise, Hint};
use ludoteca_core::{Grade, Remark, msg};
use ludoteca_table::{Error, Table, say};
use ratatui::crossterm::event::KeyCode;

use super::hint_steps::HintSteps;
use super::{Context, Screen, Transition, game, line};
use crate::SeatedGame;
use crate::boards::Reaction;
use crate::canvas::{Canvas, centred};
use crate::input::Input;
use crate::pane::BoardPane;
use crate::tasks::{self, Task};
use crate::theme::{ACCENT, BOLD, PLAIN};
use crate::widgets::{self, TextEvent, TextInput};

/// An exercise that is being made, and its title.
type Loading = (String, Task<Result<Exercise, Error>>);
/// Starts on the next exercise, if there is one.
type Source = Box<dyn FnMut(&mut Context) -> Option<Loading>>;

struct Exercises {
    source: Source,
    loading: Option<Loading>,
    /// The current exercise, or the text that is shown while there is none.
    attempt: Result<Attempt, String>,
}

struct Attempt {
    title: String,
    exercise: Arc<Exercise>,
    pane: BoardPane,
    typing: Option<TextInput>,
    hint: Option<HintSteps>,
    hint_search: Option<Task<Hint>>,
    answer: Option<Task<Result<Verdict, Error>>>,
    /// The line of the last answer, and what was said of it.
    line: Option<(Vec<String>, Remark)>,
    /// The game with the right move played, once that is found.
    solved: Option<Table>,
    /// The last key, if it was a letter: a digit after it makes it the column of a typed square.
    letter: Option<char>,
}

/// What is said of a move and, if it is right, the game after it.
type Verdict = (Answer, Option<Table>);

fn exercises(mut source: Source, context: &mut Context) -> Box<dyn Screen> {
    let language = context.language;
    Box::new(Exercises {
        loading: source(context),
        source,
        attempt: Err(say!(language, "puzzle-making")),
    })
}

pub fn puzzles(spec: String, grade: Grade, context: &mut Context) -> Box<dyn Screen> {
    let language = context.language;
    let source = move |context: &mut Context| {
        let (spec, seed) = (spec.clone(), Exercise::number(context.seeds.seed()));
        let title = format!(
            "{} · {}",
            say!(language, "puzzle-number", seed = seed.to_string()),
            language.say(&grade.label())
        );
        Some((
            title,
            tasks::spawn(&context.events, move |stop| Exercise::puzzle(&spec, grade, seed, stop)),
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
    let language = context.language;
    plies.first().ok_or(msg!("review-no-faults"))?;
    let (table, count, mut plies) =
        (Arc::new(table.at(usize::MAX)), plies.len(), (1usize..).zip(plies));
    let source = move |context: &mut Context| {
        let (table, (place, ply)) = (table.clone(), plies.next()?);
        let title = say!(language, "puzzle-mistake", place = place, count = count);
        Some((title, tasks::spawn(&context.events, move |_| Exercise::retry(&table, ply))))
    };
    Ok(exercises(Box::new(source), context))
}

impl Attempt {
    fn new(title: String, exercise: Exercise) -> Attempt {
        let mut pane = BoardPane::new(&exercise.table);
        pane.show(&exercise.table, Some(exercise.seat), true);
        pane.set_remark(Remark::new(exercise.task.clone()));
        Attempt {
            title,
            exercise: Arc::new(exercise),
            pane,
            typing: None,
            hint: None,
            hint_search: None,
            answer: None,
            line: None,
            solved: None,
            letter: None,
        }
    }

    fn answer(&mut self, text: String, context: &Context) {
        let exercise = self.exercise.clone();
        self.answer = Some(tasks::spawn(&context.events, move |stop| {
            let answer = exercise.answer(&text, stop)?;
            let solved = answer.is_right.then(|| exercise.answered(&text)).transpose()?;
            Ok((answer, solved))
        }));
    }

    /// The line that goes with what the coach said last.
    fn line(&self) -> Option<(&[String], &Remark)> {
        let hint = || self.hint.as_ref()?.with_line().map(|it| (&it.line[..], &it.answer));
        let line = self.line.as_ref().map(|it| (&it.0[..], &it.1)).or_else(hint);
        line.filter(|it| it.0.len() > 1)
    }

    /// The key for the next exercise. Until this one is solved, `n` is kept free to type a square.
    fn next_key(&self) -> char {
        if self.solved.is_some() { 'n' } else { 'N' }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        let column = self.letter.take();
        if let Some(mut typing) = self.typing.take() {
            match typing.input(input) {
                TextEvent::More => self.typing = Some(typing),
                TextEvent::Done(text) if !text.is_empty() => self.answer(text, context),
                _ => {}
            }
            return Transition::Stay;
        }
        self.letter = input.letter().filter(char::is_ascii_alphabetic);
        if let Some((moves, remark)) = self.line().filter(|_| input.letter() == Some('L')) {
            return line::line(&self.exercise.table, moves, remark, context);
        }
        let reaction = match self.solved {
            Some(_) => Reaction::Ignored,
            None => self.pane.board.input(input),
        };
        match (reaction, input.letter(), &mut self.hint) {
            (Reaction::Play(text), ..) => self.answer(text, context),
            (Reaction::Handled, ..) => {}
            _ if input.is_back() => return Transition::Back,
            (_, Some('t'), _) => {
                let table = self.exercise.game(&context.own_name());
                let screen = SeatedGame::built_in(table).map(|it| game::game(it, context));
                return context.open(screen);
            }
            _ if self.solved.is_some() => {}
            (_, Some(':' | '/'), _) => self.typing = Some(TextInput::default()),
            (_, Some('H'), Some(steps)) => {
                self.line = None;
                steps.ask_again(&mut self.pane);
            }
            (_, Some('H'), None) => {
                let advisor = self.exercise.advisor();
                self.hint_search =
                    Some(tasks::spawn(&context.events, move |stop| advisor.hint(stop)));
                self.hint = Some(HintSteps::new(&mut self.pane));
            }
            (_, Some(digit @ '0'..='9'), _) => {
                self.typing = Some(TextInput(column.into_iter().chain([digit]).collect()));
            }
            (_, Some(letter), _) if letter.is_ascii_alphabetic() => {
                self.typing = Some(TextInput(letter.into()));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self) {
        let found = self.hint_search.as_ref().and_then(|search| search.poll(Duration::ZERO));
        if let Some((steps, hint)) = self.hint.as_mut().zip(found) {
            steps.receive(hint, &mut self.pane);
        }
        if let Some(answer) = self.answer.as_ref().and_then(|it| it.poll(Duration::ZERO)) {
            let (remark, moves) = match answer {
                Ok((Answer { remark, line, .. }, solved)) => {
                    self.solved = solved;
                    (remark, line)
                }
                Err(error) => (Remark::new(error.0), Vec::new()),
            };
            self.line = Some((moves, remark.clone()));
            let table = self.solved.as_ref().unwrap_or(&self.exercise.table);
            self.pane.show(table, Some(self.exercise.seat), self.solved.is_none());
            self.pane.set_remark(remark);
        }
    }
}

impl Screen for Exercises {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let language = canvas.language;
        let (screen, back) =
            (canvas.buffer.area, (KeyCode::Char('q'), say!(language, "hint-back")));
        let attempt = match &mut self.attempt {
            Ok(attempt) => attempt,
            Err(said) => {
                let area = widgets::page(canvas, &say!(language, "coach-title"), &[back], 76);
                return canvas.centre_wrapped(centred(area, area.width, 3), said, PLAIN);
            }
        };
        let mut keys = vec![(attempt.next_key(), say!(language, "hint-next"))];
        keys.extend(attempt.line().map(|_| ('L', say!(language, "hint-line"))));
        let Attempt { title, exercise, pane, typing, solved, .. } = attempt;
        match solved {
            Some(table) => pane.draw(canvas, table, (title, ACCENT), &[]),
            None => {
                pane.draw(canvas, &exercise.table, (title, BOLD), &[]);
                keys.extend([
                    ('H', say!(language, "hint-hint")),
                    (':', say!(language, "hint-type-move")),
                ]);
            }
        }
        keys.push(('t', say!(language, "hint-try")));
        let keys: Vec<_> = [back]
            .into_iter()
            .chain(keys.into_iter().map(|(letter, action)| (KeyCode::Char(letter), action)))
            .collect();
        match typing {
            Some(typing) => typing.prompt(canvas),
            None => widgets::hints(canvas, screen, &keys),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        let language = context.language;
        let is_next =
            |attempt: &Attempt| ['N', attempt.next_key()].map(Some).contains(&input.letter());
        match &mut self.attempt {
            Ok(attempt) if attempt.typing.is_some() || !is_next(attempt) => {
                attempt.input(input, context)
            }
            Err(_) if input.is_back() => Transition::Back,
            Err(_) => Transition::Stay,
            Ok(_) => {
                (self.loading, self.attempt) =
                    ((self.source)(context), Err(say!(language, "puzzle-making")));
                if self.loading.is_some() { Transition::Stay } else { Transition::Back }
            }
        }
    }

    fn update(&mut self, context: &mut Context) {
        let language = context.language;
        if let Some(made) = self.loading.as_ref().and_then(|it| it.1.poll(tasks::BRIEF_WAIT)) {
            let (title, _) = self.loading.take().expect("it has answered");
            self.attempt =
                made.map(|it| Attempt::new(title, it)).map_err(|error| language.sentence(&error.0));
        }
        self.attempt.iter_mut().for_each(Attempt::update);
    }
}
