//! The history's lists as rows of text, for every front end to lay out.

use ludoteca_core::{msg, seconds};
use ludoteca_protocol::{self as protocol, Statistics};
use ludoteca_table::catalog::{describe, describe_options};
use ludoteca_table::{Language, Occupant, say};

use crate::{BestTime, Speed, Summary, Tally};

/// A kind of row in a table.
pub trait Listing {
    /// For each column, whether it holds a number.
    const NUMBERS: &'static [bool];
    /// The columns that a narrow window may leave out, the least wanted first.
    const OPTIONAL: &'static [usize];
    /// The headings of the columns.
    fn headings(language: Language) -> Vec<String>;
    /// This row's cells.
    fn cells(&self, language: Language) -> Vec<String>;
    /// Leaves out what matters least in a row's cells, for a narrow window.
    fn shorten(_cells: &mut [String]) {}
}

/// One message holds all of a table's headings, a line each.
fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

impl Listing for Summary {
    const NUMBERS: &'static [bool] = &[true, false, false, false, true, false];
    const OPTIONAL: &'static [usize] = &[4, 1, 3];

    fn headings(language: Language) -> Vec<String> {
        lines(&say!(language, "history-games-headings"))
    }

    /// The time of day, and the number after a level's name in the result.
    fn shorten(cells: &mut [String]) {
        cells[1].truncate("2026-01-31".len());
        if let Some((name, rest)) = cells[5].split_once(" (")
            && let Some((_, end)) = rest.split_once(')')
        {
            cells[5] = format!("{name}{end}");
        }
    }

    fn cells(&self, language: Language) -> Vec<String> {
        let (id, plies) = (self.id.to_string(), self.plies.to_string());
        vec![
            id,
            self.date(),
            describe(&self.game, language),
            self.names(language),
            plies,
            language.say(&self.result()),
        ]
    }
}

/// A study, in a list that has no games.
pub struct StudyRow<'a>(pub &'a Summary);

impl Listing for StudyRow<'_> {
    const NUMBERS: &'static [bool] = &[true, false, false, false, true];
    const OPTIONAL: &'static [usize] = &[4, 1];

    fn headings(language: Language) -> Vec<String> {
        lines(&say!(language, "history-studies-headings"))
    }

    fn cells(&self, language: Language) -> Vec<String> {
        let Summary { id, game, study, plies, .. } = self.0;
        let title = study.clone().filter(|it| !it.is_empty());
        let title = title.unwrap_or_else(|| say!(language, "page-study-untitled"));
        vec![id.to_string(), self.0.date(), describe(game, language), title, plies.to_string()]
    }
}

impl Listing for Tally {
    const NUMBERS: &'static [bool] = &[false, false, false, true, true, true, true];
    const OPTIONAL: &'static [usize] = &[6, 4, 0];

    fn headings(language: Language) -> Vec<String> {
        lines(&say!(language, "history-results-headings"))
    }

    fn cells(&self, language: Language) -> Vec<String> {
        // Between two people without names, the history cannot tell which was the reader.
        let is_unclear = self.opponent.as_ref().is_some_and(|it| it.name().is_empty());
        let label = |player: &Occupant| match is_unclear && player.name().is_empty() {
            true => say!(language, "player-no-name"),
            false => language.say(&player.short_label()),
        };
        let opponent = self.opponent.as_ref().map(label).unwrap_or_default();
        let counts = self.results.iter().chain([&self.assisted]).map(u32::to_string);
        [label(&self.player), describe(&self.game, language), opponent]
            .into_iter()
            .chain(counts)
            .collect()
    }
}

impl Listing for BestTime {
    const NUMBERS: &'static [bool] = &[false, false, true, true, true, true, true, false];
    const OPTIONAL: &'static [usize] = &[6, 3, 5, 4];

    fn headings(language: Language) -> Vec<String> {
        lines(&say!(language, "history-times-headings"))
    }

    fn cells(&self, language: Language) -> Vec<String> {
        let notes = [
            (!self.pace.has_flags).then(|| msg!("speed-no-flags")),
            self.pace.assisted.then(|| msg!("history-assisted")),
        ];
        vec![
            describe_options(&self.game, language),
            language.say(&self.player.short_label()),
            seconds(self.pace.ms),
            self.pace.par.to_string(),
            speed_text(self.pace.speed()),
            format!("{:.0}%", 100.0 * self.pace.efficiency()),
            self.id.to_string(),
            notes.iter().flatten().map(|it| language.say(it)).collect::<Vec<_>>().join(", "),
        ]
    }
}

fn speed_text(speed: Option<f64>) -> String {
    speed.map_or("-".to_owned(), |speed| format!("{speed:.2}"))
}

impl Listing for Speed {
    const NUMBERS: &'static [bool] = &[false, false, false, true, true, true, true, true, true];
    const OPTIONAL: &'static [usize] = &[7, 8, 5, 6, 3];

    fn headings(language: Language) -> Vec<String> {
        lines(&say!(language, "speed-short-headings"))
    }

    fn cells(&self, language: Language) -> Vec<String> {
        vec![
            describe_options(&self.game, language),
            language.say(&self.player.short_label()),
            language.say(&if self.has_flags { msg!("speed-with") } else { msg!("speed-without") }),
            self.wins.len().to_string(),
            seconds(self.mean_ms()),
            seconds(self.recent_mean_ms()),
            speed_text(self.mean_speed()),
            format!("{:.0}%", 100.0 * self.mean_efficiency()),
            format!("{}/{}", self.streak, self.best_streak),
        ]
    }
}

/// The statistics as the API and the command line give them.
pub fn statistics(
    tallies: &[Tally],
    times: &[BestTime],
    speeds: &[Speed],
    language: Language,
) -> Statistics {
    let tally = |tally: &Tally| {
        let [won, drawn, lost] = tally.results;
        protocol::Tally {
            player: tally.player.name().to_owned(),
            game: tally.game.clone(),
            title: describe(&tally.game, language),
            opponent: tally.opponent.as_ref().map(|it| protocol::Player::new(it, language)),
            won,
            drawn,
            lost,
            assisted: tally.assisted,
        }
    };
    let time = |time: &BestTime| protocol::BestTime {
        id: time.id,
        game: time.game.clone(),
        title: describe(&time.game, language),
        player: time.player.name().to_owned(),
        pace: time.pace.into(),
    };
    let speed = |speed: &Speed| protocol::Speed {
        game: speed.game.clone(),
        title: describe(&speed.game, language),
        player: speed.player.name().to_owned(),
        flags: speed.has_flags,
        wins: speed.wins.len(),
        mean_ms: speed.mean_ms(),
        recent_mean_ms: speed.recent_mean_ms(),
        mean_speed: speed.mean_speed(),
        mean_efficiency: speed.mean_efficiency(),
        streak: speed.streak,
        best_streak: speed.best_streak,
        times: speed.times(),
    };
    Statistics {
        speeds: speeds.iter().map(speed).collect(),
        results: tallies.iter().map(tally).collect(),
        best_times: times.iter().map(time).collect(),
    }
}
