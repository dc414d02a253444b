//! Courses and their lessons, read from the records that each game keeps. `docs/learning.md` has the format.

use std::sync::{Arc, LazyLock};

use ludoteca_core::tree::Tree;
use ludoteca_core::{Arg, CourseFile, Mark, Message, Remark, Seat, Seed, Tone, msg};
use ludoteca_protocol as protocol;
use ludoteca_table::catalog::{self, Entry};
use ludoteca_table::{Error, Language, Occupant, Record, Study, Table, read_records};

use crate::{Exercise, ExerciseId, Goal};

/// The lessons of one game, in order.
#[derive(Debug)]
pub struct Course {
    /// The spec of the game that it teaches.
    pub game: &'static str,
    /// The name of that game's family.
    pub family: &'static str,
    /// Its lessons.
    pub lessons: Vec<Lesson>,
}

/// A few sentences, some exercises, and a game.
#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// Its name in addresses and in stored progress.
    pub id: &'static str,
    /// The names of the motifs that it teaches.
    pub motifs: Vec<&'static str>,
    /// The spec of the game with which it ends.
    pub game: &'static str,
    /// The opponent in that game, if it has one.
    pub bot: Option<&'static str>,
    /// The record of each exercise.
    exercises: Vec<&'static str>,
}

static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
    let of_game =
        |game: &'static Entry| game.courses.iter().map(|file| Course::read(file, game.family));
    catalog::games().iter().flat_map(of_game).collect()
});

/// Every course, in the order of the menus.
pub fn courses() -> &'static [Course] {
    &COURSES
}

fn field(record: &'static str, key: &str) -> Option<&'static str> {
    record.lines().find_map(|line| Some(line.strip_prefix(key)?.strip_prefix(':')?.trim()))
}

impl Course {
    fn read(&CourseFile { game, text }: &CourseFile, family: &'static str) -> Course {
        let mut lessons: Vec<Lesson> = Vec::new();
        for record in text.split("\n\n") {
            let Some(title) = field(record, "study") else { continue };
            match title.strip_prefix("lesson-") {
                Some(id) => lessons.push(Lesson {
                    id,
                    motifs: field(record, "note").unwrap_or_default().split_whitespace().collect(),
                    game: field(record, "game").unwrap_or(game),
                    bot: field(record, "bot"),
                    exercises: Vec::new(),
                }),
                None => lessons.last_mut().expect("a lesson comes first").exercises.push(record),
            }
        }
        Course { game, family, lessons }
    }

    /// The course that goes by the title of this game, or else its family's first.
    pub fn of(spec: &str) -> Option<&'static Course> {
        let (entry, settings) = catalog::resolve(spec).ok()?;
        let of_family = courses().iter().filter(|it| it.family == entry.family);
        of_family.min_by_key(|it| it.title() != catalog::title(&settings))
    }

    /// Its name in addresses: that of its game, or of the preset.
    pub fn id(&self) -> &'static str {
        self.game.rsplit(':').next().unwrap_or(self.game)
    }

    /// What it is called.
    pub fn title(&self) -> Message {
        catalog::title(&catalog::resolve(self.game).expect("it is a game's own spec").1)
    }

    /// Whom it is for, and what it covers.
    pub fn about(&self) -> Message {
        Message::new(format!("course-{}", self.id()))
    }

    /// Its lessons, as the command line and the pages get them.
    pub fn to_protocol(&self, language: Language) -> Vec<protocol::Lesson> {
        let convert = |lesson: &Lesson| protocol::Lesson {
            id: lesson.id,
            game: self.family,
            course: self.id(),
            title: language.say(&lesson.title()),
            motifs: lesson.motifs.clone(),
            exercises: lesson.count(),
            final_game: lesson.game,
            bot: lesson.bot,
        };
        self.lessons.iter().map(convert).collect()
    }
}

impl Lesson {
    /// The lesson with this name.
    pub fn named(id: &str) -> Result<&'static Lesson, Error> {
        let found = courses().iter().flat_map(|it| &it.lessons).find(|it| it.id == id);
        Ok(found.ok_or_else(|| msg!("lesson-unknown", text = Arg::typed(id)))?)
    }

    /// The lesson, in the course of this game, on the first of these motifs that has one.
    pub fn about(table: &Table, motifs: &[String]) -> Option<&'static Lesson> {
        let lessons = &Course::of(&table.record().game)?.lessons;
        motifs
            .iter()
            .find_map(|motif| lessons.iter().find(|it| it.motifs.contains(&motif.as_str())))
    }

    /// What it is called.
    pub fn title(&self) -> Message {
        Message::new(format!("lesson-{}-title", self.id))
    }

    /// The sentences with which it begins.
    pub fn text(&self) -> Message {
        Message::new(format!("lesson-{}", self.id))
    }

    /// The number of its exercises.
    pub fn count(&self) -> usize {
        self.exercises.len()
    }

    /// One of its exercises, counted from 1.
    pub fn exercise(&self, number: usize) -> Result<Exercise, Error> {
        let record = self.exercises.get(number.wrapping_sub(1));
        let record = record.ok_or_else(|| msg!("lesson-no-such-exercise", count = self.count()))?;
        Ok(Exercise {
            id: Some(ExerciseId::Lesson(self.id.to_owned(), number)),
            ..Exercise::from_record(record)?
        })
    }

    /// The game with which it ends, for the person with this `name`.
    pub fn final_game(&self, name: &str, seed: Seed) -> Result<Table, Error> {
        let mut table = Table::open(Record::seeded(self.game, seed))?;
        let player = |seat| match self.bot.filter(|_| seat != table.usual_seat()) {
            Some(bot) => Occupant::Bot(bot.to_owned()),
            None => Occupant::Person(name.to_owned()),
        };
        table.set_players(Seat::all(table.seats()).map(player).collect());
        Ok(table)
    }
}

impl Exercise {
    /// An exercise of a lesson: a study whose title names its task, and whose note is its goal.
    pub fn from_record(text: &str) -> Result<Exercise, Error> {
        let table = read_records(text).next().ok_or_else(|| msg!("record-no-game"))??;
        let (study, note) = (
            Study::new(table.record().clone())?,
            table.record().note.as_deref().unwrap_or_default(),
        );
        let goal = Goal::parse(note)
            .ok_or_else(|| msg!("lesson-unknown-goal", text = Arg::typed(note)))?;
        let (start, mut task) = (study.start().practice(), Remark::default());
        let seat = start.turn().seat().ok_or_else(|| msg!("game-over"))?;
        task.says.push(Message::new(study.title().to_owned()).with("seat", start.seat_name(seat)));
        for markup in study.tree().annotation(Tree::ROOT).into_iter().flat_map(|it| &it.markup) {
            task.mark(Mark {
                place: markup.place.clone(),
                tone: Tone::Lit,
                label: markup.value.clone(),
            });
        }
        Ok(Exercise {
            solution: Arc::new(study.tree().clone()),
            has_every_answer: goal != Goal::Any,
            missed: matches!(goal, Goal::Motif(_))
                .then(|| Message::new(format!("{}-missed", study.title()))),
            ..Exercise::new(start, task, goal)
        })
    }
}
