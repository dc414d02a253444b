//! The history's three lists as rows of text, for every front end to lay out.

use ludoteca_table::catalog::describe;
use ludoteca_table::{Occupant, json, say};
use serde_json::{Value, json};

use crate::{BestTime, Summary, Tally};

/// A kind of row in a table.
pub trait Listing {
    /// For each column, whether it holds a number.
    const NUMBERS: &'static [bool];
    /// The headings of the columns.
    fn headings() -> Vec<String>;
    /// This row's cells.
    fn cells(&self) -> Vec<String>;
}

/// One message holds all of a table's headings, a line each.
fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

impl Listing for Summary {
    const NUMBERS: &'static [bool] = &[true, false, false, false, true, false];

    fn headings() -> Vec<String> {
        lines(&say!("history-games-headings"))
    }

    fn cells(&self) -> Vec<String> {
        let (id, plies) = (self.id.to_string(), self.plies.to_string());
        vec![id, self.date(), describe(&self.game), self.names(), plies, say(&self.result())]
    }
}

impl Listing for Tally {
    const NUMBERS: &'static [bool] = &[false, false, false, true, true, true, true];

    fn headings() -> Vec<String> {
        lines(&say!("history-results-headings"))
    }

    fn cells(&self) -> Vec<String> {
        let opponent = self.opponent.as_ref().map(Occupant::short_label).unwrap_or_default();
        let counts = self.results.iter().chain([&self.assisted]).map(u32::to_string);
        [self.player.short_label(), describe(&self.game), opponent]
            .into_iter()
            .chain(counts)
            .collect()
    }
}

impl Listing for BestTime {
    const NUMBERS: &'static [bool] = &[false, false, true, true, true, true, true, false];

    fn headings() -> Vec<String> {
        lines(&say!("history-times-headings"))
    }

    fn cells(&self) -> Vec<String> {
        vec![
            describe(&self.game),
            self.player.short_label(),
            format!("{:.2}", self.pace.ms as f64 / 1000.0),
            self.pace.par.to_string(),
            self.pace.speed().map_or("-".to_owned(), |speed| format!("{speed:.2}")),
            format!("{:.0}%", 100.0 * self.pace.efficiency()),
            self.id.to_string(),
            if self.pace.assisted { say!("history-assisted") } else { String::new() },
        ]
    }
}

/// The statistics as JSON, for the command line and the server.
pub fn statistics_json(tallies: &[Tally], times: &[BestTime]) -> Value {
    let tally =
        |Tally { player, game, opponent, results: [won, drawn, lost], assisted }: &Tally| {
            json!({
                "player": player.name(), "game": game, "title": describe(game), "opponent": opponent.as_ref().map(json::player),
                "won": won, "drawn": drawn, "lost": lost, "assisted": assisted,
            })
        };
    let time = |BestTime { id, game, player, pace }: &BestTime| {
        let mut time = json::pace(*pace);
        (time["id"], time["game"], time["player"]) = (json!(id), json!(game), json!(player.name()));
        time["title"] = describe(game).into();
        time
    };
    json!({ "results": tallies.iter().map(tally).collect::<Value>(), "best_times": times.iter().map(time).collect::<Value>() })
}
