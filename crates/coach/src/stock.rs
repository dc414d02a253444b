//! The puzzles that were made beforehand. A game keeps them as lines of [`Stocked`] fields, set apart by tabs.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ludoteca_core::tree::Tree;
use ludoteca_core::{Budget, Grade, LEVELS, Message, Seed, Spec, Stop};
use ludoteca_table::{Error, Record, Seating, catalog};

use crate::puzzle::posed;
use crate::{Course, Exercise, Goal, Lesson, PuzzleId};

/// A puzzle's rating has a base for each grade. It grows with each move that must be found, and each time
/// that one of the first four levels misses the first move, in two tries each.
const BASE_RATINGS: [u16; 3] = [450, 750, 1050];
const RATING_PER_MOVE: u16 = 30;
const RATING_PER_MISS: u16 = 50;
/// A line in which the solver has more moves than this is not kept.
const MAX_OWN_MOVES: usize = 11;
/// A motif is offered in the menus if so many puzzles have it.
const MIN_THEME_PUZZLES: usize = 6;

pub struct Stocked {
    /// The spec of the usual game for which it is offered.
    offered_for: &'static str,
    /// Its own spec, which may have a smaller board or a single deal.
    pub game: &'static str,
    grade: Grade,
    pub rating: u16,
    motifs: &'static str,
    pub position: &'static str,
    /// The winning moves, and the best answers to them.
    line: &'static str,
}

impl Stocked {
    fn parse(text: &'static str) -> Option<Stocked> {
        let [offered_for, game, grade, rating, motifs, position, line] =
            text.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (grade, rating) = (Grade::named(grade)?, rating.parse().ok()?);
        Some(Stocked { offered_for, game, grade, rating, motifs, position, line })
    }

    pub fn motifs(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.motifs.split_whitespace()
    }

    pub fn line(&self) -> Vec<String> {
        self.line.split(' ').map(str::to_owned).collect()
    }
}

static STOCK: LazyLock<Vec<Stocked>> = LazyLock::new(|| {
    let families = catalog::games().iter().filter(|game| game.name() == game.family);
    families
        .flat_map(|game| game.puzzle_stock.lines())
        .map(|it| Stocked::parse(it).expect(it))
        .collect()
});

/// The puzzles of a grade that fit a spec. Where that names a size, they are of that size.
pub fn rows(spec: &str, grade: Grade) -> Result<Vec<&'static Stocked>, Error> {
    let has_size = Spec::parse(spec)?.items.iter().any(|(key, _)| key == "size");
    let spec = catalog::resolve(spec)?.1.to_string();
    let fits = |it: &&Stocked| it.game == spec || it.offered_for == spec && !has_size;
    Ok(STOCK.iter().filter(|it| it.grade == grade).filter(fits).collect())
}

/// The rating of a puzzle that is not in the stock.
pub fn usual_rating(grade: Grade) -> u16 {
    BASE_RATINGS[grade as usize] + 3 * RATING_PER_MOVE + 4 * RATING_PER_MISS
}

/// The specs of the games that the stock has puzzles for.
pub fn puzzle_games() -> Vec<&'static str> {
    let mut games: Vec<_> = STOCK.iter().map(|it| it.offered_for).collect();
    games.dedup();
    games
}

/// The motifs by which a game's puzzles can be picked in a menu, each under the title of its lesson.
pub fn themes(spec: &str) -> Vec<(&'static str, Message)> {
    let is_common = |motif: &&str| {
        PuzzleId::all(spec, None, Some(motif)).is_ok_and(|it| it.len() >= MIN_THEME_PUZZLES)
    };
    let theme =
        |lesson: &Lesson| Some((lesson.motifs.iter().copied().find(is_common)?, lesson.title()));
    let course = Course::of(spec);
    course.into_iter().flat_map(|it| &it.lessons).filter_map(theme).collect()
}

/// The line of the stock for the puzzle that a seed finds in `game`, if every move of its solution is proven.
pub fn stock_line(
    offered_for: &str,
    game: &str,
    grade: Grade,
    seed: Seed,
) -> Result<Option<String>, Error> {
    let stop = Stop::default();
    let found = Exercise::find_puzzle(game, grade, seed, &stop)?.table;
    let puzzle = posed(found.redealt(Seed(0))?, Tree::default());
    let Some(Solution { line, motifs, own_moves }) = solve(&puzzle, &stop)? else {
        return Ok(None);
    };
    let rating = BASE_RATINGS[grade as usize]
        + RATING_PER_MOVE * own_moves as u16
        + RATING_PER_MISS * misses(&puzzle, &stop)?;
    let Record { game, position, .. } = puzzle.table.record();
    let (grade, position) = (Grade::NAMES[grade as usize], position.as_deref().unwrap_or_default());
    let (offered_for, motifs, line) =
        (catalog::resolve(offered_for)?.1, motifs.join(" "), line.join(" "));
    Ok(Some(format!("{offered_for}\t{game}\t{grade}\t{rating}\t{motifs}\t{position}\t{line}")))
}

#[derive(Default)]
struct Solution {
    line: Vec<String>,
    /// The weightiest motif of each of the solver's moves, unless it is incidental.
    motifs: Vec<String>,
    own_moves: usize,
}

fn solve(puzzle: &Exercise, stop: &Stop) -> Result<Option<Solution>, Error> {
    let mut solution = Solution::default();
    while solution.own_moves < MAX_OWN_MOVES {
        let now = puzzle.after(&solution.line)?;
        let (advisor, hint) = (now.advisor(), now.hint(stop));
        let is_proven = |text: &String| match now.table.entry().perfect_information {
            true => *text == hint.best && hint.chance == 1.0,
            false => advisor.meets(text, &now.goal, stop),
        };
        let mut moves =
            [hint.best.clone()].into_iter().chain(now.table.sight(Some(now.seat)).legal());
        let Some(text) = moves.find(is_proven) else { return Ok(None) };
        let line = if text == hint.best { hint.line } else { vec![text.clone()] };
        let motif = advisor.0.explain(&line, &Goal::Win, stop).motifs.into_iter().next();
        solution.motifs.extend(
            motif.filter(|it| !solution.motifs.contains(it) && !advisor.0.is_incidental(it)),
        );
        let answer = now.answer(&text, stop)?;
        solution.line.extend(answer.played);
        solution.own_moves += 1;
        if answer.is_solved || !answer.is_right {
            return Ok(answer.is_solved.then_some(solution));
        }
    }
    Ok(None)
}

/// How often the first four levels, in two tries each, miss the first move.
fn misses(puzzle: &Exercise, stop: &Stop) -> Result<u16, Error> {
    let (table, mut count) = (&puzzle.table, 0);
    let mut verdicts = BTreeMap::new();
    for (level, seed) in LEVELS[..4].iter().flat_map(|level| [0, 1].map(|seed| (level, Seed(seed))))
    {
        let mut bot = table.bot(level.name)?;
        let seating = Seating { seed, ..table.seating(puzzle.seat) };
        let chosen = bot
            .begin(&seating)
            .and_then(|()| bot.choose(&table.sight(Some(puzzle.seat)), &Budget::default()));
        let text = chosen.expect("a built-in bot does not fail").best;
        let is_right = *verdicts
            .entry(text)
            .or_insert_with_key(|it| puzzle.advisor().meets(it, &puzzle.goal, stop));
        count += u16::from(!is_right);
    }
    Ok(count)
}
