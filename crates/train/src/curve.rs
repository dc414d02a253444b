//! A learning curve, as a line of text for each point and as a picture.

use std::fmt::Write;

/// The percent scored after so much practice.
pub struct Curve {
    /// What is scored, and what the practice is counted in.
    pub title: String,
    pub unit: &'static str,
    pub points: Vec<(u64, f32)>,
}

impl Curve {
    /// The last point, with a bar.
    pub fn last_line(&self) -> String {
        let (practice, percent) = self.points.last().copied().unwrap_or_default();
        let bar = "█".repeat((percent / 2.0).round() as usize);
        format!("{practice:>10} {}  {percent:5.1}%  {bar}", self.unit)
    }

    /// An SVG picture, for a run that ends after so much practice.
    pub fn picture(&self, end: u64) -> String {
        let percents = || self.points.iter().map(|point| point.1);
        let low = 5 * (percents().fold(95.0, f32::min) / 5.0) as u32;
        let high = (5 * (percents().fold(0.0, f32::max) / 5.0).ceil() as u32).max(low + 5);
        let x = |practice: u64| 60.0 + 540.0 * practice as f32 / end as f32;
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
        for practice in (0..=4).map(|quarter| end * quarter / 4) {
            let x = x(practice);
            let _ =
                writeln!(marks, r#"<text x="{x}" y="340" text-anchor="middle">{practice}</text>"#);
        }
        let corner = |&(practice, percent): &(u64, f32)| format!("{},{} ", x(practice), y(percent));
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
