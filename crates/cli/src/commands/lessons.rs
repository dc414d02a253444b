//! `ludoteca lessons`.

use clap::Args;
use ludoteca_coach::{Course, Lesson, courses};
use ludoteca_table::{Language, aligned, catalog, say};

/// List the lessons. To take one, choose Learn in the app or in a browser
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca lessons lasca")]
pub struct Lessons {
    /// Only those of this game
    game: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Lessons {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let family = self.game.as_deref().map(catalog::resolve).transpose()?.map(|it| it.0.family);
        let chosen = courses().iter().filter(|it| family.is_none_or(|family| family == it.family));
        if self.json {
            return crate::print_json(
                &chosen.flat_map(|it| it.to_protocol(language)).collect::<Vec<_>>(),
            );
        }
        let text = |course: &Course| {
            let row = |(number, lesson): (usize, &Lesson)| {
                vec![
                    format!("  {number:2}"),
                    language.say(&lesson.title()),
                    say!(language, "lesson-exercises", count = lesson.count()),
                ]
            };
            let rows: Vec<_> = (1..).zip(&course.lessons).map(row).collect();
            format!("{}\n{}", language.say(&course.title()), aligned(&rows, |_| false))
        };
        crate::print(chosen.map(text).collect::<Vec<_>>().join("\n"))
    }
}
