//! A position in which to find a move: a puzzle, or a mistake to try again.

use std::time::Duration;

use ludoteca_core::{
    Budget, Effort, Grade, LEVELS, Limits, Message, Remark, Seat, Seed, Stop, msg,
};
use ludoteca_table::{Error, Occupant, Record, Table};
use web_time::Instant;

use crate::Advisor;
use crate::fairness::may_look_back;
use crate::refutation::refutation;

/// The search for a puzzle gives up after so many games or so long, as it must on a board too small to hold one.
const GAMES: u64 = 50_000;
const PATIENCE: Duration = Duration::from_secs(30);

/// A position, and what is asked of the seat to move.
pub struct Exercise {
    /// The game up to there.
    pub table: Table,
    /// The seat to move.
    pub seat: Seat,
    /// What to find.
    pub task: Message,
    effort: Effort,
}

/// The verdict on an answer.
pub struct Answer {
    /// Whether it solves the exercise.
    pub is_right: bool,
    /// Why, or why not. What is said of a wrong answer does not give the solution away.
    pub remark: Remark,
    /// The answer, and the play that shows it working or failing.
    pub line: Vec<String>,
}

impl Exercise {
    /// A random seed, cut short enough to tell a friend.
    pub fn number(random: Seed) -> Seed {
        Seed(random.0 % 1_000_000)
    }

    /// The first position of this grade among those that the seed decides: composed ones, or else those
    /// of games between bots.
    pub fn puzzle(spec: &str, grade: Grade, seed: Seed, stop: &Stop) -> Result<Exercise, Error> {
        let (began, budget) = (Instant::now(), Budget::analysing(Limits::default(), stop));
        let is_late = || stop.is_raised() || began.elapsed() > PATIENCE;
        let blank = Table::open(Record::seeded(spec, seed))?;
        let unoffered = || msg!("puzzle-not-offered", game = blank.entry().name());
        let (task, level) = blank.entry().puzzles.ok_or_else(unoffered)?;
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
                    let task = Message::new(task).with("seat", table.seat_name(seat));
                    return Ok(Exercise { table, seat, task, effort: Effort::Thorough });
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

    /// The position before the move `ply` of a game, in which a better move is asked for.
    pub fn retry(game: &Table, ply: usize) -> Result<Exercise, Error> {
        may_look_back(game)?;
        let count = game.movers().len();
        let seat =
            *game.movers().get(ply).ok_or_else(|| msg!("coach-no-such-move", count = count))?;
        let table = game.at(ply);
        let task =
            msg!("puzzle-retry", played = table.position().move_name(&game.record().moves[ply])?);
        // It must be judged as the review judged it.
        Ok(Exercise { table, seat, task, effort: Effort::Quick })
    }

    /// Judges a move here.
    pub fn answer(&self, text: &str, stop: &Stop) -> Result<Answer, Error> {
        let (advisor, ply) = (self.advisor(), self.table.movers().len());
        let judged = advisor
            .0
            .judge((ply, self.seat), text, self.effort, stop)?
            .ok_or_else(|| msg!("puzzle-no-notes"))?;
        if judged.verdict.is_fault() {
            let (remark, line) = refutation(&self.table, &judged, stop);
            return Ok(Answer { is_right: false, remark, line });
        }
        let remark = Remark::new(msg!("puzzle-right")).then(judged.remark);
        Ok(Answer { is_right: true, remark, line: [vec![judged.played], judged.line].concat() })
    }

    /// The game with an answer played, to show it. Where there are secrets that would tell one, so it is left out.
    pub fn answered(&self, text: &str) -> Result<Table, Error> {
        let mut table = self.table.clone();
        if table.entry().perfect_information {
            table.play(text)?;
        }
        Ok(table)
    }

    /// What says where to look, and gives the solution.
    pub fn advisor(&self) -> Advisor {
        Advisor::new(&self.table, Some(self.seat))
    }

    /// A practice game from here, for the person with this `name`.
    pub fn game(&self, name: &str) -> Table {
        practice_game(&self.table, name).expect("a seat is to move")
    }
}

/// A practice game from a position, with the person of this `name` to move. Another seat keeps its
/// built-in bot, or else has the highest level.
pub fn practice_game(table: &Table, name: &str) -> Result<Table, Error> {
    let own = table.turn().seat().ok_or_else(|| msg!("game-over"))?;
    let player = |(seat, player): (Seat, Occupant)| match player {
        _ if seat == own => Occupant::Person(name.to_owned()),
        Occupant::Bot(spec) if table.bot(&spec).is_ok() => Occupant::Bot(spec),
        _ => Occupant::of_level(LEVELS.len() - 1),
    };
    let mut game = table.practice();
    game.set_players(Seat::all(game.seats()).zip(table.players()).map(player).collect());
    Ok(game)
}
