//! Puzzles: from the stock where it has them, and otherwise found by search.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use ludoteca_core::tree::Tree;
use ludoteca_core::{Arg, Budget, Grade, LEVELS, Limits, Message, Remark, Seat, Seed, Stop, msg};
use ludoteca_table::{Error, Record, Table, catalog};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::stock::{self, Stocked};
use crate::{Advisor, Exercise, ExerciseId, Goal};

/// The search for a puzzle gives up after so many games or so long, as it must on a board too small to hold one.
const GAMES: u64 = 50_000;
const PATIENCE: Duration = Duration::from_secs(30);
/// A seed that is drawn is below this, so that it can be told to a friend.
const SEEDS: u64 = 1_000_000;

/// What decides a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleId {
    /// The game's spec.
    pub game: String,
    /// How hard it is.
    pub grade: Grade,
    /// Which of that grade it is.
    pub seed: Seed,
}

impl PuzzleId {
    /// A random seed, cut short enough to tell a friend.
    pub fn number(random: Seed) -> Seed {
        Seed(random.0 % SEEDS)
    }

    /// The puzzle of the day, whose seed is the date in UTC.
    pub fn daily(game: &str, now: Timestamp) -> PuzzleId {
        let date = now.strftime("%Y%m%d").to_string().parse().unwrap_or_default();
        PuzzleId { game: game.to_owned(), grade: Grade::Medium, seed: Seed(date) }
    }

    /// The one that `seed` picks among those of the stock that have a motif, and a grade if one is given.
    pub fn with_motif(
        game: &str,
        grade: Option<Grade>,
        motif: &str,
        seed: Seed,
    ) -> Result<PuzzleId, Error> {
        let mut all = PuzzleId::all(game, grade, Some(motif))?;
        let (count, at) = (all.len() as u64, (seed.0 % all.len() as u64) as usize);
        Ok(all.swap_remove(at).0.turned(Seed(seed.0 / count)))
    }

    /// Those of the stock that have a grade and a motif, where they are given, each with its rating.
    /// It is not empty if a motif is given.
    pub(crate) fn all(
        game: &str,
        grade: Option<Grade>,
        motif: Option<&str>,
    ) -> Result<Vec<(PuzzleId, u16)>, Error> {
        let (mut all, mut known) = (Vec::new(), Vec::new());
        for grade in Grade::ALL.into_iter().filter(|&it| grade.is_none_or(|wanted| wanted == it)) {
            for (seed, row) in (0..).map(Seed).zip(stock::rows(game, grade)?) {
                known.extend(row.motifs());
                if motif
                    .is_none_or(|it| row.motifs().any(|own| own.eq_ignore_ascii_case(it.trim())))
                {
                    all.push((PuzzleId { game: game.to_owned(), grade, seed }, row.rating));
                }
            }
        }
        known.sort_unstable();
        known.dedup();
        match motif.filter(|_| all.is_empty()) {
            Some(_) if known.is_empty() => Err(msg!("puzzle-no-stock").into()),
            Some(motif) => {
                Err(msg!("puzzle-no-motif", text = Arg::typed(motif), known = known).into())
            }
            None => Ok(all),
        }
    }

    /// The same puzzle of the stock, on a board that `random` turns or mirrors.
    pub(crate) fn turned(self, random: Seed) -> PuzzleId {
        let count = stock::rows(&self.game, self.grade).map_or(0, |it| it.len()) as u64;
        PuzzleId { seed: Seed(self.seed.0 + random.0 % 8 * count), ..self }
    }

    /// The same puzzle as the stock has it, before it is turned.
    pub(crate) fn unturned(&self) -> PuzzleId {
        let count = stock::rows(&self.game, self.grade).map_or(0, |it| it.len()) as u64;
        PuzzleId {
            seed: Seed(self.seed.0.checked_rem(count).unwrap_or(self.seed.0)),
            ..self.clone()
        }
    }

    /// Its row of the stock, and the number of the symmetry to show it under.
    fn stocked(&self) -> Result<Option<(&'static Stocked, u64)>, Error> {
        let rows = stock::rows(&self.game, self.grade)?;
        let count = rows.len() as u64;
        Ok((count > 0).then(|| (rows[(self.seed.0 % count) as usize], self.seed.0 / count)))
    }

    /// An estimate of how hard it is, on the scale of learners' ratings.
    pub fn rating(&self) -> u16 {
        self.stocked().ok().flatten().map_or(stock::usual_rating(self.grade), |it| it.0.rating)
    }

    /// What its game is called.
    pub fn title(&self) -> Result<Message, Error> {
        Ok(catalog::title(&catalog::resolve(&self.game)?.1))
    }

    /// The puzzle.
    pub fn exercise(&self, stop: &Stop) -> Result<Exercise, Error> {
        let exercise = match self.stocked()? {
            Some((row, symmetry)) => from_stock(row, symmetry)?,
            None => Exercise::find_puzzle(&self.game, self.grade, self.seed, stop)?,
        };
        Ok(Exercise { id: Some(ExerciseId::Puzzle(self.clone(), self.rating())), ..exercise })
    }
}

fn from_stock(row: &Stocked, symmetry: u64) -> Result<Exercise, Error> {
    let open = |position| {
        Table::open(Record { position: Some(position), ..Record::seeded(row.game, Seed(0)) })
    };
    let (table, line) = (open(row.position.to_owned())?, row.line());
    let (table, line) = match Advisor::new(&table, table.turn().seat()).0.image(&line, symmetry) {
        Some((position, line)) => (open(position)?, line),
        None => (table, line),
    };
    let mut solution = Tree::default();
    solution.add_line(&line)?;
    Ok(posed(table, solution))
}

/// The puzzle in a position, with as much of its `solution` as is known.
pub(crate) fn posed(table: Table, solution: Tree) -> Exercise {
    let seat = table.turn().seat().expect("a seat is to move");
    let (task, _) = table.entry().puzzles.expect("the game has puzzles");
    let task = Remark::new(Message::new(task).with("seat", table.seat_name(seat)));
    let goal = if table.seats() == 1 { Goal::Safe } else { Goal::Win };
    Exercise { solution: Arc::new(solution), ..Exercise::new(table, task, goal) }
}

impl Exercise {
    /// The first position of this grade among those that the seed decides: composed ones, or else those
    /// of games between bots.
    pub fn find_puzzle(
        spec: &str,
        grade: Grade,
        seed: Seed,
        stop: &Stop,
    ) -> Result<Exercise, Error> {
        let (began, budget) = (Instant::now(), Budget::analysing(Limits::default(), stop));
        let is_late = || stop.is_raised() || began.elapsed() > PATIENCE;
        let blank = Table::open(Record::seeded(spec, seed))?;
        let unoffered = || msg!("puzzle-not-offered", game = blank.entry().name());
        let (_, level) = blank.entry().puzzles.ok_or_else(unoffered)?;
        let (mut bot, composer) = (blank.bot(LEVELS[level].name)?, Advisor::new(&blank, None));
        for seed in
            (0..GAMES).map(|number| seed.derive("puzzle", number)).take_while(|_| !is_late())
        {
            let position = composer.0.compose(seed);
            let is_composed = position.is_some();
            let Ok(mut table) = Table::open(Record { position, ..Record::seeded(spec, seed) })
            else {
                continue;
            };
            bot.begin(&table.seating(Seat::FIRST)).expect("a built-in bot does not fail");
            while let Some(seat) = table.turn().seat().filter(|_| !is_late()) {
                if Advisor::new(&table, Some(seat)).0.is_puzzle(grade, stop) && !stop.is_raised() {
                    return Ok(posed(table, Tree::default()));
                } else if is_composed {
                    break;
                }
                let advice = bot
                    .choose(&table.sight(Some(seat)), &budget)
                    .expect("a built-in bot does not fail");
                if let Some(laying) = table.laying(&advice.best) {
                    table.lay(&laying(&budget)?)?;
                }
                table.play(&advice.best)?;
            }
        }
        Err(msg!("puzzle-none").into())
    }
}
