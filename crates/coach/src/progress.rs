//! What follows from one learner's attempts: the exercises done, a rating, and what is due again.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use jiff::Timestamp;
use ludoteca_core::{Grade, Seed};
use ludoteca_table::{Attempt, Error, Success, catalog};
use uuid::Uuid;

use crate::{Lesson, PuzzleId};

/// A learner's puzzle rating before their first puzzle.
const FIRST_RATING: f64 = 600.0;
/// Elo's K-factor falls from the first of these towards the second, so that a rating soon settles.
const K_FACTORS: [f64; 2] = [120.0, 24.0];
/// The next puzzle is drawn from so many of those whose ratings are nearest to the learner's.
const NEAREST_PUZZLES: usize = 8;
/// None of those is further from it than the nearest is, by more than so many points.
const MAX_EXTRA_GAP: u16 = 100;
const DAY_SECONDS: i64 = 24 * 60 * 60;
/// A mistake comes back so long after it was made, and then after it was put right.
const INTERVALS: [i64; 2] = [DAY_SECONDS, 7 * DAY_SECONDS];

/// An exercise as stored progress names it.
#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseId {
    /// A lesson's name, and the exercise's number from 1.
    Lesson(String, usize),
    /// A puzzle and its rating, which is stored so that a later stock does not change the learner's.
    Puzzle(PuzzleId, u16),
    /// A game's UUID, and the ply of a mistake in it.
    Mistake(Uuid, usize),
}

impl fmt::Display for ExerciseId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ExerciseId::Lesson(id, number) => write!(f, "lesson/{id}/{number}"),
            ExerciseId::Puzzle(puzzle, rating) => {
                let PuzzleId { game, grade, seed } = puzzle.unturned();
                let game = catalog::resolve(&game).map_or(game, |it| it.1.to_string());
                write!(f, "puzzle/{game}/{}/{seed}/{rating}", Grade::NAMES[grade as usize])
            }
            ExerciseId::Mistake(uuid, ply) => write!(f, "mistake/{uuid}/{ply}"),
        }
    }
}

impl ExerciseId {
    fn parse(text: &str) -> Option<ExerciseId> {
        Some(match text.split('/').collect::<Vec<_>>()[..] {
            ["lesson", id, number] => ExerciseId::Lesson(id.to_owned(), number.parse().ok()?),
            ["puzzle", game, grade, seed, rating] => {
                let (game, grade, seed) =
                    (game.to_owned(), Grade::named(grade)?, Seed(seed.parse().ok()?));
                ExerciseId::Puzzle(PuzzleId { game, grade, seed }, rating.parse().ok()?)
            }
            ["mistake", uuid, ply] => ExerciseId::Mistake(uuid.parse().ok()?, ply.parse().ok()?),
            _ => return None,
        })
    }

    /// An attempt at it.
    pub fn attempt(&self, learner: &str, success: Success, now: Timestamp) -> Attempt {
        Attempt {
            at: now.as_second(),
            success,
            exercise: self.to_string(),
            learner: learner.to_owned(),
        }
    }
}

/// One learner's attempts, the oldest first.
pub struct Progress(pub Vec<Attempt>);

impl Progress {
    /// The best that the learner has done in each exercise of a lesson, if they have finished it.
    pub fn results(&self, lesson: &Lesson) -> Vec<Option<Success>> {
        let best = |number| {
            let name = ExerciseId::Lesson(lesson.id.to_owned(), number).to_string();
            let own = self.0.iter().filter(|it| it.exercise == name);
            own.map(|it| it.success).max().filter(|&it| it != Success::Missed)
        };
        (1..=lesson.count()).map(best).collect()
    }

    /// Whether the learner has tried any exercise of a lesson, with or without success.
    pub fn has_begun(&self, lesson: &Lesson) -> bool {
        let name = |number| ExerciseId::Lesson(lesson.id.to_owned(), number).to_string();
        (1..=lesson.count()).map(name).any(|name| self.0.iter().any(|it| it.exercise == name))
    }

    /// The first attempt at each puzzle of a game: the puzzle, its rating and whether it was solved.
    fn puzzles(&self, spec: &str) -> Vec<(PuzzleId, u16, bool)> {
        let (prefix, mut seen) = (format!("puzzle/{spec}/"), HashSet::new());
        let firsts = self
            .0
            .iter()
            .filter(|it| it.exercise.starts_with(&prefix) && seen.insert(&it.exercise));
        let read = |it: &Attempt| match ExerciseId::parse(&it.exercise)? {
            ExerciseId::Puzzle(id, rating) => Some((id, rating, it.success == Success::Solved)),
            _ => None,
        };
        firsts.filter_map(read).collect()
    }

    /// How many puzzles of a game the learner has tried.
    pub fn puzzles_tried(&self, spec: &str) -> usize {
        self.puzzles(spec).len()
    }

    /// The learner's puzzle rating in a game, by Elo's method. Only the first try at a puzzle counts.
    pub fn rating(&self, spec: &str) -> u16 {
        let ([first, last], mut rating) = (K_FACTORS, FIRST_RATING);
        for (count, (_, other, is_solved)) in self.puzzles(spec).into_iter().enumerate() {
            let expected = 1.0 / (1.0 + 10f64.powf((f64::from(other) - rating) / 400.0));
            rating +=
                (first / (1.0 + count as f64 / 10.0)).max(last) * (f64::from(is_solved) - expected);
        }
        rating.round() as u16
    }

    /// A puzzle near the learner's rating, and one that is new to them while there is one.
    pub fn next_puzzle(
        &self,
        spec: &str,
        grade: Option<Grade>,
        motif: Option<&str>,
        random: Seed,
    ) -> Result<PuzzleId, Error> {
        let (mut all, own) =
            (PuzzleId::all(spec, grade, motif)?, catalog::resolve(spec)?.1.to_string());
        let (rating, rng) = (self.rating(&own), &mut random.rng());
        let tried: HashSet<_> =
            self.puzzles(&own).iter().map(|it| (it.0.grade as u8, it.0.seed.0)).collect();
        let is_new = |it: &(PuzzleId, u16)| !tried.contains(&(it.0.grade as u8, it.0.seed.0));
        rng.shuffle(&mut all);
        if all.iter().any(is_new) {
            all.retain(is_new);
            all.sort_by_key(|it| it.1.abs_diff(rating));
            all.truncate(NEAREST_PUZZLES);
            let nearest = all[0].1.abs_diff(rating);
            all.retain(|it| it.1.abs_diff(rating) <= nearest + MAX_EXTRA_GAP);
        }
        Ok(match all.len() {
            0 => PuzzleId {
                game: spec.to_owned(),
                grade: grade.unwrap_or(Grade::Easy),
                seed: PuzzleId::number(random),
            },
            count => all.swap_remove(rng.below(count)).0.turned(rng.seed()),
        })
    }

    /// The missed puzzles and the mistakes that are due again, the longest overdue first.
    pub fn due(&self, now: Timestamp) -> Vec<ExerciseId> {
        // For each, how often it has been put right since it was missed, and when it is due.
        let mut open: BTreeMap<&str, (usize, i64)> = BTreeMap::new();
        for attempt in self.0.iter().filter(|it| !it.exercise.starts_with("lesson/")) {
            let stage = match (attempt.success, open.get(&*attempt.exercise)) {
                (Success::Missed | Success::Helped, _) => 0,
                (Success::Solved, Some(&(stage, due))) if attempt.at >= due => stage + 1,
                (Success::Solved, _) => continue,
            };
            open.insert(
                &attempt.exercise,
                (stage, INTERVALS.get(stage).map_or(i64::MAX, |it| attempt.at + it)),
            );
        }
        let mut due: Vec<_> = open.into_iter().filter(|it| it.1.1 <= now.as_second()).collect();
        due.sort_by_key(|it| it.1.1);
        due.into_iter().filter_map(|it| ExerciseId::parse(it.0)).collect()
    }

    /// The attempts that note those of a game's mistakes which the learner has not met before.
    pub fn new_mistakes(
        &self,
        learner: &str,
        game: Uuid,
        plies: &[usize],
        now: Timestamp,
    ) -> Vec<Attempt> {
        let missed = plies
            .iter()
            .map(|&ply| ExerciseId::Mistake(game, ply).attempt(learner, Success::Missed, now));
        missed.filter(|new| self.0.iter().all(|old| old.exercise != new.exercise)).collect()
    }
}
