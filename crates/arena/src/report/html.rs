//! Results as one page that needs nothing else.

use askama::Template;
use ludoteca_table::printable;

use super::plots::{self, Plot, Shape};
use super::standings::{CrossTable, cross_tables, standings};
use super::{forfeit, wording};
use crate::{Format, Results};

/// What the page shows, as plain text, which the template escapes. A section that is `None` is left out.
#[derive(Template)]
#[template(path = "report.html")]
struct Page {
    title: String,
    heading: String,
    conclusion: Option<String>,
    warnings: Vec<String>,
    names: Vec<String>,
    figures: Option<Vec<(String, String)>>,
    sprt: Option<Plot>,
    ratings: Option<Plot>,
    /// Shown only with the ratings.
    cross_tables: Vec<CrossTable>,
    pairs: Option<Plot>,
    forfeit_summary: Option<String>,
    forfeits: Vec<String>,
    command: String,
    seed: String,
}

/// A cell of a cross table, coloured by how far its score is from even.
struct HeatCell {
    percent: f64,
    class: &'static str,
    /// The strength of the colour, in percent.
    heat: f64,
}

impl HeatCell {
    fn new(score: f64) -> HeatCell {
        let class = if score < 0.5 { "behind" } else { "ahead" };
        HeatCell { percent: 100.0 * score, class, heat: (score - 0.5).abs() * 120.0 }
    }
}

/// The results as a self-contained HTML page.
pub fn html(results: &Results) -> String {
    let (plan, names) = (&results.plan, wording::names(results));
    let title = match plan.format {
        Format::Match => names.join(" against "),
        Format::RoundRobin => format!("A round robin of {} bots", names.len()),
        Format::Gauntlet => format!("A gauntlet for {}", names[0]),
    };
    let (pairs, is_match) = (results.tallies[0].pairs(), plan.format == Format::Match);
    let has_ratings = names.len() > 1 && !plan.is_three_way();
    let has_pairs = is_match && !plan.solo && !plan.is_three_way();
    let page = Page {
        title,
        heading: wording::heading(results),
        conclusion: wording::conclusion(results),
        warnings: wording::warnings(results),
        figures: is_match.then(|| wording::figures(results)),
        sprt: results.sprt.as_ref().map(|sprt| plots::sprt(sprt, pairs.count())),
        ratings: has_ratings.then(|| plots::ratings(&standings(results), &names)),
        cross_tables: if has_ratings { cross_tables(results) } else { Vec::new() },
        pairs: has_pairs.then(|| plots::pairs(pairs)),
        forfeit_summary: wording::forfeits(results),
        forfeits: results.forfeits.iter().map(|each| forfeit(results, each)).collect(),
        command: printable(&results.command),
        seed: plan.seed.to_string(),
        names,
    };
    page.render().expect("text and numbers can always be formatted")
}

/// Whether a file that begins with `head` and ends with `tail` is such a page, of any release.
pub fn is_html(head: &str, tail: &str) -> bool {
    let after_version = tail.rsplit_once("<dt>Version</dt><dd>ludoteca ").map(|(_, rest)| rest);
    let ending = after_version.and_then(|rest| rest.split_once("</dd>"));
    head.starts_with("<!doctype html>\n")
        && ending.is_some_and(|(_, rest)| rest == "</dl></section>\n</main></body>\n</html>\n")
}
