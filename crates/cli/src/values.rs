//! Readers for the values of flags. Each refusal gives the valid range.

use ludoteca_core::{Grade, Seed};
use ludoteca_table::{Language, TimeControl};

/// A whole number from `min` to `max`.
pub fn number(min: u64, max: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("it must be a whole number from {min} to {max}"))
    }
}

pub fn seed(text: &str) -> Result<Seed, String> {
    number(0, u64::MAX)(text).map(Seed)
}

/// The number of a game in the history.
pub fn id(text: &str) -> Result<u64, String> {
    number(1, i64::MAX as u64)(text.trim_start_matches('#'))
}

/// `SECONDS` or `SECONDS+INCREMENT`, as milliseconds.
pub fn clock(text: &str) -> Result<[u64; 2], String> {
    time_control(text).map(|control| [control.initial_ms, control.increment_ms])
}

pub fn time_control(text: &str) -> Result<TimeControl, String> {
    let unfit = "write SECONDS or SECONDS+INCREMENT, such as 10+0.1, from 0.001 to 86400";
    text.parse().map_err(|()| unfit.into())
}

/// `ELO0,ELO1`.
pub fn bounds(text: &str) -> Result<[f64; 2], String> {
    let elo = |text: &str| text.trim().parse().ok();
    let bounds = text.split_once(',').and_then(|(elo0, elo1)| Some([elo(elo0)?, elo(elo1)?]));
    bounds.ok_or_else(|| "write ELO0,ELO1, such as 0,10".into())
}

pub fn language(text: &str) -> Result<Language, String> {
    Language::among(text)
        .ok_or_else(|| format!("it must be one of {}", Language::ALL.map(Language::tag).join(", ")))
}

pub fn grade(text: &str) -> Result<Grade, String> {
    Grade::named(text).ok_or_else(|| format!("it must be one of {}", Grade::NAMES.join(", ")))
}
