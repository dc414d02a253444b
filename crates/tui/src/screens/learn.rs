//! The lists of courses, lessons and puzzles, and the choice of who is learning.

use jiff::Timestamp;
use ludoteca_coach::{Course, Lesson, Progress, themes};
use ludoteca_core::Grade;
use ludoteca_table::{Language, Occupant, Success, catalog, say};
use ratatui::crossterm::event::KeyCode;

use super::menu::{Item, changing_list, games_to_read, item, list};
use super::{Context, OWN_NAME_KEY, Screen, Transition, exercise};
use crate::canvas::Canvas;
use crate::input::Input;
use crate::theme::{DIM, PLAIN};
use crate::widgets::{self, TextEvent, TextInput};

/// The longest name, as in a browser.
const NAME_CHARS: usize = 30;

pub fn courses(context: &mut Context) -> Box<dyn Screen> {
    changing_list(say!(context.language, "learn-title"), course_items, context)
}

fn course_items(context: &mut Context) -> Vec<Item> {
    let (language, progress) = (context.language, context.progress());
    let course = |course: &'static Course| {
        let results: Vec<_> = course.lessons.iter().flat_map(|it| progress.results(it)).collect();
        let (title, done) = (language.say(&course.title()), results.iter().flatten().count());
        item(
            format!("{title:16} {done:2}/{}", results.len()),
            language.say(&course.about()),
            move |context| {
                let make = move |context: &mut Context| {
                    lesson_items(course, &context.progress(), language)
                };
                Transition::Open(changing_list(language.say(&course.title()), make, context))
            },
        )
    };
    let (count, learner) =
        (progress.due(Timestamp::now()).len(), Occupant::Person(context.own_name()));
    let mut items: Vec<_> = ludoteca_coach::courses().iter().map(course).collect();
    items.extend([
        item(say!(language, "menu-rules"), say!(language, "menu-rules-about"), move |_| {
            Transition::Open(games_to_read(language))
        }),
        item(
            say!(language, "learn-learner", name = learner.label()),
            say!(language, "learn-learner-about"),
            |context| Transition::Open(Box::new(Naming::new(context))),
        ),
    ]);
    items.extend((count > 0).then(|| {
        item(
            say!(language, "learn-due-count", count = count),
            say!(language, "learn-due-about"),
            exercise::due,
        )
    }));
    items
}

fn lesson_items(course: &'static Course, progress: &Progress, language: Language) -> Vec<Item> {
    let one = |lesson: &'static Lesson| {
        let sign = |result| match result {
            Some(Success::Solved) => '*',
            Some(_) => '+',
            None => '·',
        };
        let signs: String = progress.results(lesson).into_iter().map(sign).collect();
        item(
            format!("{signs:7} {}", language.say(&lesson.title())),
            say!(language, "learn-signs"),
            move |context| exercise::lesson(lesson, context),
        )
    };
    course.lessons.iter().map(one).collect()
}

pub fn puzzle_games(language: Language) -> Box<dyn Screen> {
    let game = |spec| {
        item(catalog::describe(spec, language), say!(language, "puzzle-about"), move |_| {
            Transition::Open(puzzle_kinds(spec, language))
        })
    };
    list(
        Some(say!(language, "puzzle-title")),
        ludoteca_coach::puzzle_games().into_iter().map(game).collect(),
    )
}

fn puzzle_kinds(spec: &'static str, language: Language) -> Box<dyn Screen> {
    let series = move |name, about, grade, motif| {
        item(name, about, move |context| exercise::puzzles(spec, grade, motif, context))
    };
    let mut items = vec![series(
        say!(language, "puzzle-fitting"),
        say!(language, "puzzle-fitting-about"),
        None,
        None,
    )];
    items.extend(
        Grade::ALL.map(|it| series(language.say(&it.label()), String::new(), Some(it), None)),
    );
    items.push(item(say!(language, "puzzle-daily"), String::new(), move |context| {
        exercise::daily(spec, context)
    }));
    items.extend(
        themes(spec)
            .into_iter()
            .map(|(motif, label)| series(language.say(&label), String::new(), None, Some(motif))),
    );
    items.extend((spec == "mines").then(|| {
        item(say!(language, "drill-title"), say!(language, "drill-about"), |context| {
            exercise::drill(None, context)
        })
    }));
    list(Some(catalog::describe(spec, language)), items)
}

/// Asks for the learner's name.
struct Naming {
    typed: TextInput,
    /// The names of those who have some progress.
    known: Vec<String>,
}

impl Naming {
    fn new(context: &mut Context) -> Naming {
        let learners = context.history.attempts_by_learner(None).unwrap_or_default();
        let names = learners.into_iter().map(|it| it[0].learner.clone());
        Naming {
            typed: TextInput(context.own_name()),
            known: names.filter(|it| !it.is_empty()).collect(),
        }
    }
}

impl Screen for Naming {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let language = canvas.language;
        let keys = [
            (KeyCode::Enter, say!(language, "hint-done")),
            (KeyCode::Esc, say!(language, "hint-cancel")),
        ];
        let area = widgets::page(canvas, &say!(language, "learn-title"), &keys, 60);
        let y = area.y + area.height / 2;
        let x = canvas.text(area.x, y, &say!(language, "learn-who"), PLAIN);
        self.typed.draw(canvas, x + 1, y);
        canvas.text(area.x, y + 2, &self.known.join(" · "), DIM);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        match self.typed.input_up_to(input, NAME_CHARS) {
            TextEvent::More => return Transition::Stay,
            TextEvent::Done(name) => context.history.remember(OWN_NAME_KEY, &name),
            TextEvent::Cancelled => {}
        }
        Transition::Back
    }
}
