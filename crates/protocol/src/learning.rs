//! Courses, and learners' progress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{ExerciseQuery, Figure};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Course {
    pub id: &'static str,
    pub game: &'static str,
    pub title: String,
    pub about: String,
    pub cover: Figure,
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    pub id: &'static str,
    pub game: &'static str,
    pub course: &'static str,
    pub title: String,
    pub motifs: Vec<&'static str>,
    pub exercises: usize,
    pub final_game: &'static str,
    pub bot: Option<&'static str>,
}

/// A game that the stock has puzzles for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleGame {
    pub game: &'static str,
    pub title: String,
    /// Motifs, each with its label.
    pub themes: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Puzzle {
    pub grade: &'static str,
    pub seed: u64,
    pub rating: u16,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    pub name: String,
    #[cfg_attr(test, ts(type = r#"Record<string, ("solved" | "helped" | null)[]>"#))]
    pub lessons: BTreeMap<&'static str, Vec<Option<&'static str>>>,
    /// The lessons in which any exercise has been tried.
    #[cfg_attr(test, ts(type = "string[]"))]
    pub begun: Vec<&'static str>,
    #[cfg_attr(test, ts(type = "Record<string, PuzzleRating>"))]
    pub puzzles: BTreeMap<&'static str, PuzzleRating>,
    pub due: Vec<ExerciseQuery>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleRating {
    pub rating: u16,
    pub tried: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Learners {
    pub learners: Vec<Progress>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct NewAttempt {
    pub exercise: ExerciseQuery,
    #[cfg_attr(test, ts(type = r#""solved" | "helped" | "missed""#))]
    pub result: String,
}
