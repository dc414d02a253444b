//! The coach of a game for two with nothing hidden. `master` weighs the moves, and the game says what they do.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use ludoteca_core::{
    Analysis, Appraisal, Budget, Care, Game, Limits, Listed, Message, Outcome, Remark, SLIGHT_LOSS,
    STRONGEST, Score, Seat, Stop, Turn, Verdict, Watcher, Weighed, msg,
};

/// The chance of a win that the engine sees and has not proven.
const LIKELY: f32 = 0.99;
/// The longest line that a sentence gives.
pub const LONGEST_LINE: usize = 21;
/// A glance for a puzzle has this part of a brief look's nodes.
const GLANCE: u64 = 32;
/// In a puzzle, the best move that is no solution has at most this chance.
const NEXT_BEST: f32 = 0.85;

/// A move as `master` sees it, from the side of the mover.
pub struct Look<M> {
    /// The move, and the play that is expected after it.
    pub line: Vec<M>,
    /// The chance of winning.
    pub chance: f32,
    /// The result, if that is proven.
    pub proven: Option<Verdict>,
    /// The reasons of `master`, if it chose the move.
    pub reasons: Vec<Message>,
}

/// A game that can say what a move does. Each of these remarks holds facts alone, and may be empty.
pub trait Examined: Listed + Game<View = <Self as Game>::State> {
    /// The nodes of a brief look: some 35 ms.
    const NODES: u64;

    /// The chance that `master` wins against itself, where it gives the side to move this estimate.
    fn chance(&self, position: &Self::State, score: Score) -> f32;

    /// Where to look for the best move.
    fn nudge(&self, position: &Self::State, best: &Look<Self::Move>) -> Remark;

    /// What a move achieves.
    fn merits(&self, position: &Self::State, look: &Look<Self::Move>) -> Remark;

    /// What a worse move neglects or allows.
    fn faults(&self, position: &Self::State, look: &Look<Self::Move>) -> Remark;
}

/// A network's chance as `master` bears it out against itself. The networks learned from hastier games, so it may be
/// surer to win than they say, by `sharpness`; but a share of `upsets` still turn. Each game fits the two to `bench/coach.py`.
pub fn borne_out(score: Score, sharpness: f32, upsets: f32) -> f32 {
    let Score::Chance(chance) = score else { return 0.5 };
    upsets + (1.0 - 2.0 * upsets) / (1.0 + libm::powf(1.0 / chance - 1.0, sharpness))
}

fn mover<G: Examined>(game: &G, position: &G::State) -> Seat {
    game.turn(position).seat().expect("the coach is asked on a seat's turn")
}

fn chance<G: Examined>(game: &G, position: &G::State, score: Score) -> f32 {
    match score {
        Score::Plies(1..) => LIKELY,
        Score::Plies(_) => 1.0 - LIKELY,
        _ => game.chance(position, score).clamp(1.0 - LIKELY, LIKELY),
    }
}

fn analyse<G: Examined>(game: &G, position: &G::State, budget: &Budget) -> Analysis<G::Move> {
    let mut master = game.bot(STRONGEST).expect("every game has it");
    let mv = master.choose(game, position, budget);
    let mut analysis = master.analysis();
    if analysis.line.is_empty() {
        analysis.line.push(mv);
    }
    analysis
}

fn best<G: Examined>(game: &G, position: &G::State, budget: &Budget) -> Look<G::Move> {
    let Analysis { score, proven, line, reasons, .. } = analyse(game, position, budget);
    let chance = match (proven, score) {
        (Some(Verdict::Win), _) => 1.0,
        (Some(Verdict::Loss), _) => 0.0,
        (None, Some(score)) => chance(game, position, score),
        (None, None) => after(game, position, line[0], budget).chance,
        (Some(Verdict::Draw), _) => 0.5,
    };
    Look { line, chance, proven, reasons }
}

/// A move, by the best answer to it.
fn after<G: Examined>(
    game: &G,
    position: &G::State,
    mv: G::Move,
    budget: &Budget,
) -> Look<G::Move> {
    let mut next = position.clone();
    game.play(&mut next, mv);
    let ended = |chance, verdict| (Vec::new(), chance, Some(verdict));
    let (rest, chance, proven) = match game.turn(&next) {
        Turn::Over(Outcome::NO_WINNER) => ended(0.5, Verdict::Draw),
        Turn::Over(outcome) if outcome.is_won_by(mover(game, position)) => ended(1.0, Verdict::Win),
        Turn::Over(_) => ended(0.0, Verdict::Loss),
        Turn::Seat(_) => {
            let reply = best(game, &next, budget);
            let proven = reply.proven.map(|verdict| match verdict {
                Verdict::Win => Verdict::Loss,
                Verdict::Draw => Verdict::Draw,
                Verdict::Loss => Verdict::Win,
            });
            (reply.line, 1.0 - reply.chance, proven)
        }
    };
    Look { line: [vec![mv], rest].concat(), chance, proven, reasons: Vec::new() }
}

/// Moves as a sentence gives them.
pub fn line_text<G: Listed>(game: &G, line: &[G::Move]) -> String {
    let shown = line.iter().take(LONGEST_LINE).map(|&mv| game.move_text(mv));
    shown
        .chain((line.len() > LONGEST_LINE).then(|| "(...)".to_owned()))
        .collect::<Vec<_>>()
        .join(" ")
}

fn wins_now<G: Examined>(game: &G, position: &G::State, look: &Look<G::Move>) -> bool {
    let mut next = position.clone();
    game.play(&mut next, look.line[0]);
    look.proven == Some(Verdict::Win) && game.turn(&next).seat().is_none()
}

fn praise<G: Examined>(
    game: &G,
    position: &G::State,
    look: &Look<G::Move>,
    otherwise: Message,
) -> Remark {
    let merits = game.merits(position, look);
    match look.proven {
        _ if wins_now(game, position, look) => merits.and(msg!("coach-wins-now")),
        Some(Verdict::Win) if look.line.len() < 3 => merits.and(msg!("coach-wins")),
        Some(Verdict::Win) => merits.and(msg!("coach-wins-by", line = line_text(game, &look.line))),
        Some(Verdict::Loss) => merits.and(msg!("coach-lost-anyway")),
        _ if merits.says.is_empty() => merits.and(otherwise),
        _ => merits,
    }
}

fn blame<G: Examined>(game: &G, position: &G::State, [look, best]: [&Look<G::Move>; 2]) -> Remark {
    let (faults, other) = (game.faults(position, look), mover(game, position).other());
    let other = Message::seat(game.name(), other);
    match (look.proven, &look.line[1..]) {
        (Some(Verdict::Loss), []) => faults.and(msg!("coach-loses-now")),
        (Some(Verdict::Loss), [reply]) => {
            faults.and(msg!("coach-loses-to", seat = other, reply = game.move_name(*reply)))
        }
        (Some(Verdict::Loss), line @ [_, ..]) => {
            faults.and(msg!("coach-loses-by", seat = other, line = line_text(game, line)))
        }
        (Some(Verdict::Draw), []) => faults.and(msg!("coach-draws-now")),
        _ if best.proven == Some(Verdict::Win) => faults.and(msg!("coach-misses-win")),
        (_, [reply, ..]) if faults.says.is_empty() => {
            faults.and(msg!("coach-scores-worse", reply = game.move_name(*reply)))
        }
        _ => faults,
    }
}

/// [`ludoteca_core::Coach::appraise`] for such a game.
pub fn appraise<G: Examined>(
    game: &G,
    position: &G::State,
    played: Option<G::Move>,
    (care, stop): (Care, &Stop),
) -> Appraisal<G::Move> {
    let budget = Budget::analysing(Limits::nodes(G::NODES * care as u64), stop);
    let mut best = best(game, position, &budget);
    let played =
        played.filter(|&mv| mv != best.line[0]).map(|mv| after(game, position, mv, &budget));
    let is_worse = |look: &Look<_>, best: f32| best - look.chance >= SLIGHT_LOSS;
    // A move is blamed only by a comparison of like with like.
    if best.proven.is_none() && played.as_ref().is_some_and(|it| is_worse(it, best.chance)) {
        best = Look { reasons: best.reasons, ..after(game, position, best.line[0], &budget) };
    }
    let weighed =
        |look: &Look<_>, remark| Weighed { mv: look.line[0], chance: look.chance, remark };
    let is_needless_risk =
        wins_now(game, position, &best) && played.as_ref().is_some_and(|it| it.chance < LIKELY);
    let judge = |look: Look<_>| match is_needless_risk || is_worse(&look, best.chance) {
        true => weighed(&look, blame(game, position, [&look, &best])),
        false if look.proven == Some(Verdict::Loss) => {
            weighed(&look, game.faults(position, &look).and(msg!("coach-lost-anyway")))
        }
        false => weighed(&look, praise(game, position, &look, msg!("coach-scores-alike"))),
    };
    Appraisal {
        nudge: game.nudge(position, &best),
        best: weighed(&best, praise(game, position, &best, msg!("coach-scores-best"))),
        played: played.map(judge),
        is_needless_risk,
    }
}

/// Whether a move is proven to win in so many plies, and at most `rivals` others come near it.
pub fn is_sharp<G: Examined>(
    game: &G,
    position: &G::State,
    (plies, rivals): (RangeInclusive<i32>, usize),
    stop: &Stop,
) -> bool {
    let fits = |score| matches!(score, Some(Score::Plies(found)) if plies.contains(&found));
    let glance = || fits(analyse(game, position, &Limits::nodes(G::NODES / GLANCE).into()).score);
    let stands_out = || {
        let (next, mut budget) =
            (Arc::new(Mutex::new(None)), Budget::from(Limits::nodes(G::NODES / 4)));
        let heard = next.clone();
        budget.watcher = Some(Watcher::new(rivals + 2, move |progress| {
            *heard.lock().expect("no holder panics") =
                progress.lines.get(rivals + 1).map(|line| line.0);
        }));
        analyse(game, position, &budget);
        let next = *next.lock().expect("no holder panics");
        next.is_some_and(|score| chance(game, position, score) <= NEXT_BEST)
    };
    let is_proven = || {
        let budget = Budget::analysing(Limits::nodes(G::NODES * Care::Close as u64), stop);
        let analysis = analyse(game, position, &budget);
        analysis.proven == Some(Verdict::Win) && fits(analysis.score)
    };
    glance() && stands_out() && is_proven()
}
