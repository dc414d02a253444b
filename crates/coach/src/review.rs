//! Judging the moves of a game, each by what its player could know.

use ludoteca_core::{
    Message, PaceReview, Question, Remark, SLIGHT_LOSS, Seat, Stop, msg, percent, seconds,
};
use ludoteca_protocol::{self as protocol, JudgedMove, Mark};
use ludoteca_table::{Error, Language, Table};

use crate::fairness::may_look_back;
use crate::{Advisor, Goal, Lesson, Summary, rounded};

/// The losses of winning chances from which a move is a mistake, and a blunder.
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.30;
/// In a game for one, the chance of winning is estimated anew about so many times, and at each guess.
const SOLO_ESTIMATES: usize = 12;

/// How good a move was, from the best down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs)]
pub enum Verdict {
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub(crate) fn of(loss: f32) -> Verdict {
        match loss {
            ..SLIGHT_LOSS => Verdict::Good,
            ..MISTAKE => Verdict::Inaccuracy,
            ..BLUNDER => Verdict::Mistake,
            _ => Verdict::Blunder,
        }
    }

    pub(crate) fn named(name: &str) -> Option<Verdict> {
        use Verdict::*;
        [Forced, Best, Good, Inaccuracy, Mistake, Blunder].into_iter().find(|it| it.name() == name)
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// What people call it.
    pub fn label(self) -> Message {
        Message::new(format!("verdict-{}", self.name()))
    }

    /// The sentence that says it of a move.
    pub(crate) fn heading(self) -> Message {
        Message::new(format!("judged-{}", self.name()))
    }

    /// Whether the move should have been another.
    pub fn is_fault(self) -> bool {
        self > Verdict::Good
    }
}

/// A move, and the coach's judgement of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Its place in the game, from 0.
    pub ply: usize,
    /// Who made it.
    pub seat: Seat,
    /// The move.
    pub played: String,
    /// Its squares, or its card.
    pub places: Vec<String>,
    /// The best move.
    pub best: String,
    /// The mover's chance of winning with the best move.
    pub chance: f32,
    /// That with the one played.
    pub after: f32,
    /// The chance after it of the seat that the review is for, if this move tells it.
    pub standing: Option<f32>,
    /// How good it was.
    pub verdict: Verdict,
    /// Whether it was the best move, and a casual player would have made a mistake instead.
    pub is_find: bool,
    /// The verdict and why, with marks for the position before it.
    pub remark: Remark,
    /// The part of that which is about the move itself.
    pub reason: Remark,
    /// The names of its motifs. A fault's are followed by those of the better move.
    pub motifs: Vec<String>,
    /// The play that is expected after it.
    pub line: Vec<String>,
    /// The best move, and the play that is expected after that.
    pub best_line: Vec<String>,
    /// The lesson that teaches what a fault overlooked.
    pub lesson: Option<&'static Lesson>,
    /// In a game against the clock, the milliseconds that it took if that was a stall.
    pub stall_ms: Option<u32>,
}

impl Judgement {
    /// The chance of winning that it gave away.
    pub fn loss(&self) -> f32 {
        self.chance - self.after
    }

    /// What follows the move in a list, as in chess.
    pub fn sign(&self) -> &'static str {
        if self.is_find { "!" } else { ["", "", "", "?!", "?", "??"][self.verdict as usize] }
    }

    /// What is said of it. What a fault cost follows the verdict.
    pub fn explained(&self) -> Remark {
        let [before, after] = [self.chance, self.after].map(|it| percent(it.into()));
        let cost = (self.verdict.is_fault() && before > after)
            .then(|| msg!("review-drop", before = before, after = after));
        let mut remark = self.remark.clone();
        remark.says.splice(1..1, cost);
        remark
    }

    /// The same, and then the name of its lesson, for a front end that cannot link to that.
    pub fn with_lesson(&self) -> Remark {
        let named = self.lesson.map(|it| msg!("lesson-teaches", title = it.title()));
        named.into_iter().fold(self.explained(), Remark::and)
    }

    /// As the API and the command line give it.
    pub fn to_protocol(&self, language: Language) -> JudgedMove {
        JudgedMove {
            ply: self.ply,
            seat: self.seat.0,
            played: self.played.clone(),
            best: self.best.clone(),
            chance: rounded(self.chance),
            loss: rounded(self.loss()),
            standing: self.standing.map(rounded),
            verdict: self.verdict.name(),
            sign: self.sign(),
            is_find: self.is_find,
            reason: language.paragraph(&self.remark),
            marks: self.remark.marks.iter().map(Mark::from).collect(),
            motifs: self.motifs.clone(),
            line: self.line.clone(),
            best_line: self.best_line.clone(),
            lesson: self.lesson.map(|it| it.id),
            stall_ms: self.stall_ms,
        }
    }
}

/// A review in progress, which any thread can take.
pub struct Review {
    /// The game as far as it has been judged.
    table: Table,
    moves: Vec<String>,
    seats: Vec<Seat>,
    /// The ply and the milliseconds of each move that came after a stall.
    stalls: Vec<(usize, u32)>,
    /// In a game for one, the last estimate of the chance and its ply, if every move since was safe.
    estimate: Option<(usize, f32)>,
}

/// Whose chances a review's graph shows: the first person's.
pub fn reviewed_seat(table: &Table) -> Seat {
    table.people().first().copied().unwrap_or(Seat::FIRST)
}

impl Review {
    /// A review of the moves from `ply` on. Where there are secrets it leaves out a bot's moves against
    /// people, unless `of_all`: they could only be judged by cards that the learner did not see.
    pub fn new(table: &Table, ply: usize, of_all: bool) -> Result<Review, Error> {
        may_look_back(table)?;
        let mut seats = table.people();
        if of_all || seats.is_empty() || table.entry().perfect_information {
            seats = Seat::all(table.seats()).collect();
        }
        // Moves that come before the first timed one were not chosen either.
        let untimed = table.record().times.iter().position(|&ms| ms > 0).unwrap_or(0);
        let opening = table.record().opening_moves.max(untimed);
        let stalls = table.stalls().into_iter().map(|it| (it, table.record().times[it])).collect();
        let moves = table.record().moves.clone();
        Ok(Review { table: table.at(ply.max(opening)), moves, seats, stalls, estimate: None })
    }

    /// The moves that it has gone past.
    pub fn ply(&self) -> usize {
        self.table.movers().len()
    }

    /// The next move that is judged; none at the end, or once `stop` is raised.
    pub fn next(&mut self, stop: &Stop) -> Option<Judgement> {
        loop {
            let table = &self.table;
            let (text, seat) = (self.moves.get(self.ply())?, table.turn().seat()?);
            let is_recent =
                |it: &(usize, f32)| self.ply() < it.0 + self.moves.len() / SOLO_ESTIMATES;
            let recent = self.estimate.filter(is_recent);
            let judged =
                self.seats.contains(&seat).then(|| judge(table, text, recent.map(|it| it.1), stop));
            let mut judged = judged.flatten();
            if let Some(judged) = judged.as_mut().filter(|_| table.seats() == 1) {
                let is_safe = Advisor::new(table, Some(seat)).meets(text, &Goal::Safe, stop);
                // The first square is safe, but tells much.
                let is_steady = is_safe && table.is_timer_running();
                self.estimate = recent.or(Some((judged.ply, judged.chance))).filter(|_| is_steady);
                judged.stall_ms = self.stalls.iter().find(|it| it.0 == judged.ply).map(|it| it.1);
                judged
                    .remark
                    .says
                    .extend(judged.stall_ms.map(|ms| msg!("pace-stalled", seconds = seconds(ms))));
            }
            if stop.is_raised() {
                return None;
            }
            let (sides, own) = (table.sides(), reviewed_seat(table));
            self.table.play(text).expect("it was played");
            if let Some(judged) = judged {
                let standing = match seat.index() % sides == own.index() % sides {
                    true => Some(judged.after),
                    false => self.table.entry().perfect_information.then_some(1.0 - judged.after),
                };
                return Some(Judgement { standing, ..judged });
            }
        }
    }
}

/// The judgement of the next move at `table`, unless it is a note. Only a person is praised.
fn judge(table: &Table, text: &str, recent_chance: Option<f32>, stop: &Stop) -> Option<Judgement> {
    let (seat, question) = (table.turn().seat()?, Question { recent_chance, ..Question::QUICK });
    let (advisor, ply) = (Advisor::new(table, Some(seat)).0, table.movers().len());
    let mut judged = advisor.judge((ply, seat), text, question, stop).expect("it was played")?;
    if table.is_person(seat) && judged.may_be_find() && advisor.is_find(&judged, stop) {
        let name = table.position().move_name(text).expect("it was played");
        (judged.is_find, judged.remark.says[0]) = (true, msg!("judged-find", move = name));
    }
    // In a game that was lost already, an oversight costs nothing, but there is still something to learn.
    let is_lost = judged.verdict == Verdict::Good && judged.after == 0.0;
    judged.lesson =
        Lesson::about(table, &judged.motifs).filter(|_| judged.verdict.is_fault() || is_lost);
    Some(judged)
}

/// The graph of a game of so many plies in so many columns: the latest standing in each, as far as it is known.
pub fn graph(moves: &[Judgement], plies: usize, columns: usize) -> Vec<f32> {
    let points: Vec<_> = moves.iter().filter_map(|it| Some((it.ply, it.standing?))).collect();
    let (known, first) = (moves.last().map_or(0, |it| it.ply + 1), points.first());
    let column = |column: usize| {
        let (start, end) = (column * plies / columns, ((column + 1) * plies).div_ceil(columns));
        let latest = points[..points.partition_point(|it| it.0 < end)].last();
        Some(latest.or(first).filter(|_| start < known)?.1)
    };
    (0..columns).map_while(column).collect()
}

/// How many faults of each kind a seat made, if it was judged.
pub fn tally(table: &Table, moves: &[Judgement], seat: Seat) -> Option<Message> {
    let own = || moves.iter().filter(|it| it.seat == seat);
    let count = |verdict| own().filter(|it| it.verdict == verdict).count();
    let [inaccuracies, mistakes, blunders] =
        [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder].map(count);
    let name = table.fixed_seat_name(seat);
    own().next().map(|_| {
        msg!(
            "review-tally",
            seat = name,
            inaccuracies = inaccuracies,
            mistakes = mistakes,
            blunders = blunders
        )
    })
}

/// The plies of the faults that people made.
pub fn own_faults(table: &Table, moves: &[Judgement]) -> Vec<usize> {
    moves
        .iter()
        .filter(|it| it.verdict.is_fault() && table.is_person(it.seat))
        .map(|it| it.ply)
        .collect()
}

/// Where the time and the clicks of a game against the clock went.
pub fn review_pace(table: &Table, stop: &Stop) -> Result<PaceReview, Error> {
    may_look_back(table)?;
    let review = table.review_pace(stop).ok_or_else(|| msg!("pace-untimed"))?;
    if stop.is_raised() { Err(msg!("web-coach-busy").into()) } else { Ok(review) }
}

/// A whole review, as the command line gives it.
pub fn report(table: &Table, moves: &[Judgement], language: Language) -> protocol::Review {
    let pace = review_pace(table, &Stop::default()).ok();
    protocol::Review {
        moves: moves.iter().map(|it| it.to_protocol(language)).collect(),
        seat: reviewed_seat(table).0,
        summary: Summary::of(table, moves).to_protocol(language),
        pace: pace.and_then(|it| protocol::PaceReview::new(table, it, language)),
    }
}
