//! A drill: puzzles of the patterns on which the player is slowest, each against the clock.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use ludoteca_coach::Drill;
use ludoteca_core::{msg, seconds};
use ludoteca_store::Filter;
use ludoteca_table::{Language, say};

use super::{Exercises, Part, Source};
use crate::screens::{Context, Transition};
use crate::tasks;

/// The times of a drill's puzzles.
pub struct Stopwatch {
    /// The drill, which its first puzzle's task makes.
    drill: Arc<OnceLock<Drill>>,
    /// When the puzzle on the screen was shown, until it is solved.
    pub began: Option<Instant>,
    /// For each puzzle so far, its time if it was solved with no miss or hint.
    pub times: Vec<Option<Duration>>,
}

impl Stopwatch {
    /// A sentence for each pattern.
    pub fn results(&self, language: Language) -> String {
        let Some(Drill { patterns, puzzles }) = self.drill.get() else { return String::new() };
        let results = patterns.iter().map(|pattern| {
            let own = || puzzles.iter().zip(&self.times).filter(|it| it.0.0 == pattern.name);
            let (right, count) = (own().filter_map(|it| *it.1).collect::<Vec<_>>(), own().count());
            let mean =
                right.iter().sum::<Duration>().checked_div(right.len() as u32).unwrap_or_default();
            let said =
                msg!("drill-result", pattern = pattern.label(), right = right.len(), count = count);
            language.sentence(&said.with("seconds", seconds(mean.as_millis() as u64)))
        });
        results.collect::<Vec<_>>().join("\n")
    }
}

/// A drill for the person with this name, or else for whoever has played here.
pub fn drill(player: Option<String>, context: &mut Context) -> Transition {
    let games =
        context.history.latest_solo_games(&Filter { player, ..Filter::default() }, Drill::GAMES);
    let (games, random) = (Arc::new(games.unwrap_or_default()), context.seeds.seed());
    let (drill, title) = (Arc::new(OnceLock::new()), say!(context.language, "drill-title"));
    let (shared, mut places) = (drill.clone(), 0..Drill::LENGTH);
    let mut source: Source = Box::new(move |context: &mut Context| {
        let (place, drill, games) = (places.next()?, shared.clone(), games.clone());
        let title = say!(context.language, "drill-place", place = place + 1, count = Drill::LENGTH);
        let task = tasks::spawn(&context.events, move |stop| {
            let made =
                drill.get().cloned().map_or_else(|| Drill::new(&games, None, random, stop), Ok)?;
            drill.get_or_init(|| made).puzzles[place].1.exercise(stop)
        });
        Some(Part::Loading(title, task))
    });
    let (part, stopwatch) = (
        source(context).expect("a drill has puzzles"),
        Stopwatch { drill, began: None, times: Vec::new() },
    );
    Transition::Open(Box::new(Exercises { title, source, part, stopwatch: Some(stopwatch) }))
}
