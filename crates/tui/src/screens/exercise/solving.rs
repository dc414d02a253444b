//! One exercise on the board, from its first move until it is solved.

use std::time::Duration;

use jiff::Timestamp;
use ludoteca_coach::{Answer, Exercise, Hint, LineStep};
use ludoteca_core::Remark;
use ludoteca_table::{Error, Success, Table, say};
use ratatui::crossterm::event::KeyCode;

use crate::boards::Reaction;
use crate::canvas::Canvas;
use crate::input::Input;
use crate::pane::BoardPane;
use crate::screens::hint_steps::HintSteps;
use crate::screens::{Context, Transition, game, line};
use crate::tasks::{self, Task};
use crate::theme::{ACCENT, BOLD};
use crate::widgets::{self, TextEvent, TextInput};
use crate::{SeatedGame, time_text};

pub struct Solving {
    pub title: String,
    /// As it stands after the right moves so far.
    exercise: Exercise,
    pane: BoardPane,
    typing: Option<TextInput>,
    hint: Option<HintSteps>,
    hint_search: Option<Task<Hint>>,
    answer: Option<Task<Result<Answer, Error>>>,
    /// The position before the last answer and each step of its line, and what was said of it.
    line: Option<(Vec<LineStep>, Remark)>,
    /// Whether there has been a wrong answer or a hint.
    pub is_missed: bool,
    /// The game at the end of the solution, once that is found.
    solved: Option<Table>,
    /// The last key, if it was a letter: a digit after it makes it the column of a typed square.
    letter: Option<char>,
}

impl Solving {
    pub fn new(title: String, exercise: Exercise) -> Solving {
        let mut pane = BoardPane::new(&exercise.table);
        pane.show(&exercise.table, Some(exercise.seat), true);
        pane.set_remark(exercise.task.clone().then(exercise.facts()));
        Solving {
            title,
            exercise,
            pane,
            typing: None,
            hint: None,
            hint_search: None,
            answer: None,
            line: None,
            is_missed: false,
            solved: None,
            letter: None,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.solved.is_some()
    }

    fn answer(&mut self, text: String, context: &Context) {
        let exercise = self.exercise.clone();
        self.answer = Some(tasks::spawn(&context.events, move |stop| exercise.answer(&text, stop)));
    }

    fn note(&self, success: Success, context: &mut Context) {
        let attempt = self
            .exercise
            .id
            .as_ref()
            .map(|it| it.attempt(&context.own_name(), success, Timestamp::now()));
        let stored = context.history.add_attempts(None, attempt.as_slice());
        context.or_alert(stored);
    }

    fn miss(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.is_missed, true) {
            self.note(Success::Missed, context);
        }
    }

    /// The line that goes with what the coach said last.
    fn line(&self) -> Option<(Vec<LineStep>, &Remark)> {
        let hint = || {
            let Hint { line, answer, .. } = self.hint.as_ref()?.with_line()?;
            Some((
                line::from_start(&self.exercise.table, LineStep::all(&self.exercise.table, line)),
                answer,
            ))
        };
        self.line.as_ref().map(|it| (it.0.clone(), &it.1)).or_else(hint).filter(|it| it.0.len() > 2)
    }

    /// The key for the next exercise. Until this one is solved, `n` is kept free to type a square.
    fn next_key(&self) -> char {
        if self.solved.is_some() { 'n' } else { 'N' }
    }

    pub fn typed_columns(&self) -> u8 {
        let may_type = self.typing.is_none() && self.solved.is_none();
        if may_type { crate::held_key::columns(&self.exercise.table) } else { 0 }
    }

    pub fn is_next_key(&self, input: Input) -> bool {
        let is_letter = ['N', self.next_key()].map(Some).contains(&input.letter());
        self.typing.is_none()
            && (is_letter || self.solved.is_some() && matches!(input, Input::Key(KeyCode::Enter)))
    }

    pub fn input(&mut self, input: Input, context: &mut Context) -> Transition {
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
        if let Some((steps, remark)) = self.line().filter(|_| input.letter() == Some('L')) {
            return line::steps(steps, remark, context);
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
                self.miss(context);
                let exercise = self.exercise.clone();
                self.hint_search =
                    Some(tasks::spawn(&context.events, move |stop| exercise.hint(stop)));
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

    fn take(&mut self, answer: Answer, context: &mut Context) -> Result<Remark, Error> {
        let Answer { is_right, is_solved, remark, played, steps, .. } = answer;
        let end = steps
            .get(played.len().wrapping_sub(1))
            .map_or(&self.exercise.table, |it| &it.table)
            .clone();
        self.line = Some((line::from_start(&self.exercise.table, steps), remark.clone()));
        if is_solved {
            self.note(if self.is_missed { Success::Helped } else { Success::Solved }, context);
            self.solved = Some(end);
        } else if is_right {
            (self.exercise, self.hint, self.hint_search) =
                (self.exercise.after(&played)?, None, None);
            return Ok(remark.then(self.exercise.facts()));
        } else {
            self.miss(context);
            return Ok(remark.then(Remark { marks: Vec::new(), ..self.exercise.task.clone() }));
        }
        Ok(remark)
    }

    pub fn update(&mut self, context: &mut Context) {
        let found = self.hint_search.as_ref().and_then(|search| search.poll(Duration::ZERO));
        if let Some((steps, mut hint)) = self.hint.as_mut().zip(found) {
            hint.nudge.says.splice(..0, self.exercise.task.says.clone());
            steps.receive(hint, &mut self.pane);
        }
        if let Some(answer) = self.answer.as_ref().and_then(|it| it.poll(Duration::ZERO)) {
            let remark = answer
                .and_then(|it| self.take(it, context))
                .unwrap_or_else(|error| Remark::new(error.0));
            let table = self.solved.as_ref().unwrap_or(&self.exercise.table);
            self.pane.show(table, Some(self.exercise.seat), self.solved.is_none());
            self.pane.set_remark(remark);
        }
    }

    /// Draws it, in a drill with the time on its `timer`.
    pub fn draw(&mut self, canvas: &mut Canvas, timer: Option<Duration>) {
        let language = canvas.language;
        let mut keys = vec![
            ('q', say!(language, "hint-back")),
            (self.next_key(), say!(language, "hint-next")),
        ];
        keys.extend(self.line().map(|_| ('L', say!(language, "hint-line"))));
        let Solving { title, exercise, pane, typing, solved, .. } = self;
        match solved {
            Some(table) => pane.draw(canvas, table, (title, ACCENT), &[]),
            None => {
                let timer =
                    timer.map_or(String::new(), |it| format!(" · {}", time_text::elapsed(it)));
                pane.draw(canvas, &exercise.table, (&format!("{title}{timer}"), BOLD), &[]);
                keys.extend([
                    ('H', say!(language, "hint-hint")),
                    (':', say!(language, "hint-type-move")),
                ]);
            }
        }
        keys.push(('t', say!(language, "hint-try")));
        let keys: Vec<_> =
            keys.into_iter().map(|(letter, action)| (KeyCode::Char(letter), action)).collect();
        match typing {
            Some(typing) => typing.prompt(canvas),
            None => widgets::hints(canvas, canvas.buffer.area, &keys),
        }
    }
}
