//! A learning curve, as a line of text for each point and as a chart.

use std::fmt::Write;

/// The score, in percent, after each amount of training.
pub struct Curve {
    /// What the score measures.
    pub title: String,
    /// What the amount of training is counted in.
    pub unit: &'static str,
    pub points: Vec<(u64, f32)>,
}

impl Curve {
    /// The last point, with a bar.
    pub fn last_line(&self) -> String {
        let (played, percent) = self.points.last().copied().unwrap_or_default();
        let bar = "█".repeat((percent / 2.0).round() as usize);
        format!("{played:>10} {}  {percent:5.1}%  {bar}", self.unit)
    }

    /// An SVG chart, whose horizontal axis runs from 0 to `end`.
    pub fn picture(&self, end: u64) -> String {
        let percents = || self.points.iter().map(|point| point.1);
        let low = 5 * (percents().fold(95.0, f32::min) / 5.0) as u32;
        let high = (5 * (percents().fold(0.0, f32::max) / 5.0).ceil() as u32).max(low + 5);
        let x = |played: u64| 60.0 + 540.0 * played as f32 / end as f32;
        let y = |percent: f32| 320.0 - 270.0 * (percent - low as f32) / (high - low) as f32;
        let mut marks = String::new();
        for percent in (low..=high).step_by(5) {
            let y = y(percent as f32);
            let _ = writeln!(marks, r##"<path d="M60 {y}H600" stroke="#ddd"/>"##);
            let _ = writeln!(
                marks,
                r#"<text x="52" y="{y}" dy="4" text-anchor="end">{percent}%</text>"#
            );
        }
        for played in (0..=4).map(|quarter| end * quarter / 4) {
            let x = x(played);
            let _ =
                writeln!(marks, r#"<text x="{x}" y="340" text-anchor="middle">{played}</text>"#);
        }
        let corner = |&(played, percent): &(u64, f32)| format!("{},{} ", x(played), y(percent));
        let corners: String = self.points.iter().map(corner).collect();
        let (title, unit) = (html_escape::encode_text(&self.title), self.unit);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 380" font-family="sans-serif" font-size="12">
<rect width="640" height="380" fill="#fff"/>
<text x="60" y="28" font-size="16">{title}</text>
<text x="330" y="364" text-anchor="middle">{unit} of practice</text>
{marks}<polyline points="{corners}" fill="none" stroke="#1f6f50" stroke-width="2"/>
</svg>
"##
        )
    }
}
