//! The layout of the report page's plots. `templates/plot.html` turns it into SVG.

use super::standings::Standing;
use super::wording::signed;
use crate::stats::{Pairs, SprtState};

pub const WIDTH: f64 = 720.0;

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

/// A picture, `WIDTH` pixels wide. Later shapes are drawn over earlier ones.
pub struct Plot {
    pub height: f64,
    /// For screen readers.
    pub description: &'static str,
    pub shapes: Vec<Shape>,
}

pub enum Shape {
    Line { class: &'static str, x1: f64, y1: f64, x2: f64, y2: f64 },
    Curve { points: String },
    Dot { x: f64, y: f64 },
    Text { anchor: &'static str, x: f64, y: f64, text: String },
}

impl Plot {
    fn new(height: f64, description: &'static str) -> Plot {
        Plot { height, description, shapes: Vec::new() }
    }

    fn line(&mut self, class: &'static str, [x1, y1, x2, y2]: [f64; 4]) {
        self.shapes.push(Shape::Line { class, x1, y1, x2, y2 });
    }

    fn dot(&mut self, x: f64, y: f64) {
        self.shapes.push(Shape::Dot { x, y });
    }

    fn text(&mut self, anchor: &'static str, x: f64, y: f64, text: &str) {
        self.shapes.push(Shape::Text { anchor, x, y, text: text.to_owned() });
    }
}

/// Each bot's rating with its interval.
pub fn ratings(standings: &[Standing], names: &[String]) -> Plot {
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
    plot
}

/// The ratio over the course of a test of so many `pairs`, between its two bounds.
pub fn sprt(state: &SprtState, pairs: u64) -> Plot {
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
    plot.shapes.push(Shape::Curve { points: points.join(" ") });
    plot.dot(across.at(pairs as f64), up.at(state.llr));
    plot
}

/// The pairs by the first bot's points in them.
pub fn pairs(pairs: Pairs) -> Plot {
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
    plot
}
