//! The plots of the report page, in SVG.

use std::fmt::Write;

use html_escape::encode_text;

use super::standings::Standing;
use super::wording::signed;
use crate::stats::{Pairs, SprtState};

const WIDTH: f64 = 720.0;

/// Maps values from `low` to `high` onto pixels from `start` to `end`.
struct Axis {
    low: f64,
    high: f64,
    start: f64,
    end: f64,
}

impl Axis {
    fn at(&self, value: f64) -> f64 {
        let pixel =
            self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start);
        (pixel * 10.0).round() / 10.0
    }

    /// A few round whole values within its range.
    fn ticks(&self) -> impl Iterator<Item = f64> + use<> {
        let rough = ((self.high - self.low) / 7.0).max(1.0);
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|n| n * power)
            .into_iter()
            .find(|&s| s >= rough)
            .unwrap_or(10.0 * power);
        ((self.low / step).ceil() as i64..=(self.high / step).floor() as i64)
            .map(move |n| n as f64 * step)
    }
}

/// An SVG picture in the making.
struct Plot(String);

impl Plot {
    fn new(height: f64, description: &str) -> Plot {
        Plot(format!(
            r#"<div class="scroll"><svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{description}">"#
        ))
    }

    fn line(&mut self, class: &str, [x1, y1, x2, y2]: [f64; 4]) {
        let _ =
            write!(self.0, r#"<line class="{class}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>"#);
    }

    fn dot(&mut self, x: f64, y: f64) {
        let _ = write!(self.0, r#"<circle cx="{x}" cy="{y}" r="5"/>"#);
    }

    fn text(&mut self, anchor: &str, x: f64, y: f64, text: &str) {
        let _ = write!(
            self.0,
            r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{}</text>"#,
            encode_text(text)
        );
    }

    fn finish(self) -> String {
        self.0 + "</svg></div>"
    }
}

/// Each bot's rating with its interval.
pub fn ratings(standings: &[Standing], names: &[String]) -> String {
    let ends = standings
        .iter()
        .flat_map(|s| [s.rating.elo - s.rating.margin, s.rating.elo + s.rating.margin]);
    let (low, high) =
        ends.fold((-1.0f64, 1.0f64), |(low, high), end| (low.min(end), high.max(end)));
    let air = (high - low) * 0.04;
    let axis = Axis { low: low - air, high: high + air, start: 200.0, end: WIDTH - 100.0 };
    let bottom = 32.0 * standings.len() as f64 + 8.0;
    let mut plot = Plot::new(bottom + 26.0, "Ratings with their 95% intervals");
    for tick in axis.ticks() {
        plot.line("grid", [axis.at(tick), 0.0, axis.at(tick), bottom]);
        plot.text("middle", axis.at(tick), bottom + 18.0, &signed(tick, 0));
    }
    for (row, Standing { player, rating, .. }) in standings.iter().enumerate() {
        let y = 32.0 * row as f64 + 20.0;
        let name: Vec<char> = names[*player].chars().collect();
        let name = match name.len() {
            ..=24 => String::from_iter(name),
            length => format!("…{}", String::from_iter(&name[length - 23..])),
        };
        plot.text("end", 188.0, y + 4.0, &name);
        plot.line(
            "data",
            [axis.at(rating.elo - rating.margin), y, axis.at(rating.elo + rating.margin), y],
        );
        plot.dot(axis.at(rating.elo), y);
        plot.text(
            "end",
            WIDTH - 4.0,
            y + 4.0,
            &format!("{} ±{:.0}", signed(rating.elo, 0), rating.margin.ceil()),
        );
    }
    plot.finish()
}

/// The ratio over the course of a test of so many `pairs`, between its two bounds.
pub fn sprt(state: &SprtState, pairs: u64) -> String {
    let [lower, upper] = state.test.bounds();
    let across = Axis { low: 0.0, high: pairs.max(1) as f64, start: 44.0, end: WIDTH - 24.0 };
    let up = Axis {
        low: lower.min(state.llr) * 1.3,
        high: upper.max(state.llr) * 1.3,
        start: 250.0,
        end: 6.0,
    };
    let mut plot = Plot::new(296.0, "The log-likelihood ratio as the pairs were played");
    for tick in up.ticks() {
        plot.line("grid", [across.start, up.at(tick), across.end, up.at(tick)]);
        plot.text("end", across.start - 8.0, up.at(tick) + 4.0, &signed(tick, 0));
    }
    for tick in across.ticks() {
        plot.text("middle", across.at(tick), 270.0, &tick.to_string());
    }
    plot.text("middle", across.start.midpoint(across.end), 290.0, "pairs played");
    for (bound, name, elo, shift) in
        [(upper, "H1", state.test.elo1, -7.0), (lower, "H0", state.test.elo0, 17.0)]
    {
        plot.line("bound", [across.start, up.at(bound), across.end, up.at(bound)]);
        plot.text(
            "start",
            across.start + 4.0,
            up.at(bound) + shift,
            &format!("accept {name}: {elo} Elo"),
        );
    }
    let course = state.trace.iter().copied().chain([(pairs, state.llr)]);
    let points: Vec<String> =
        course.map(|(at, llr)| format!("{},{}", across.at(at as f64), up.at(llr))).collect();
    let _ = write!(plot.0, r#"<polyline class="data" points="{}"/>"#, points.join(" "));
    plot.dot(across.at(pairs as f64), up.at(state.llr));
    plot.finish()
}

/// The pairs by the first bot's points in them.
pub fn pairs(pairs: Pairs) -> String {
    let most = pairs.0.into_iter().max().unwrap_or(0).max(1);
    let up = Axis { low: 0.0, high: most as f64, start: 140.0, end: 22.0 };
    let mut plot = Plot::new(166.0, "The pairs by the points of the first bot");
    for (cell, count) in pairs.0.into_iter().enumerate() {
        let (x, top) = (WIDTH * (cell as f64 + 0.5) / 5.0, up.at(count as f64));
        plot.line("bar", [x, up.start, x, top]);
        plot.text("middle", x, top - 7.0, &count.to_string());
        plot.text(
            "middle",
            x,
            160.0,
            &format!("{} to {}", cell as f64 / 2.0, 2.0 - cell as f64 / 2.0),
        );
    }
    plot.line("grid", [0.0, up.start, WIDTH, up.start]);
    plot.finish()
}
