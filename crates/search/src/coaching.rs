//! The coach of a game for two players with perfect information. `master` scores the moves, and the
//! game explains them.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use ludoteca_core::{
    Analysis, Appraisal, Budget, Care, Game, Limits, Listed, Message, Outcome, Remark, SLIGHT_LOSS,
    STRONGEST, Score, Seat, Stop, Turn, Verdict, Watcher, Weighed, msg,
};

/// The chance given to a forced win that the engine has found but not proven.
const MAX_UNPROVEN_CHANCE: f32 = 0.99;
/// The most moves of a line that a sentence shows.
pub const MAX_LINE_PLIES: usize = 21;
/// A candidate puzzle is screened with `BRIEF_NODES` divided by this.
const SCREENING_DIVISOR: u64 = 32;
/// In a puzzle, the best move that is not a solution has at most this chance of winning.
const MAX_ALTERNATIVE_CHANCE: f32 = 0.85;

/// The analysis of one move by `master`, from the point of view of the side that plays it.
pub struct MoveAnalysis<M> {
    /// The move, and the play that is expected after it.
    pub line: Vec<M>,
    /// The chance of winning.
    pub chance: f32,
    /// The result, if that is proven.
    pub proven: Option<Verdict>,
    /// The reasons that `master` gave, if it chose this move.
    pub reasons: Vec<Message>,
}

/// A game that can explain a move. Each remark states only facts, and may be empty.
pub trait ExplainMoves: Listed + Game<View = <Self as Game>::State> {
    /// The nodes of a search at `Care::Brief`, which takes about 35 ms.
    const BRIEF_NODES: u64;

    /// The chance that the side to move wins, with `master` on both sides, if its search gives this
    /// score.
    fn win_chance(&self, position: &Self::State, score: Score) -> f32;

    /// A hint that points towards the best move without naming it.
    fn nudge(&self, position: &Self::State, best: &MoveAnalysis<Self::Move>) -> Remark;

    /// What a move achieves.
    fn merits(&self, position: &Self::State, analysis: &MoveAnalysis<Self::Move>) -> Remark;

    /// What a worse move neglects or allows.
    fn faults(&self, position: &Self::State, analysis: &MoveAnalysis<Self::Move>) -> Remark;
}

/// Corrects a network's chance of winning to fit the results of `master` against itself.
///
/// The networks learned from faster games, in which a lead was less safe, so the logit is
/// multiplied by `logit_scale`. A fraction `upset_rate` of won games is still lost. Each game fits
/// both numbers to the output of `bench/coach.py`.
pub fn calibrate(score: Score, logit_scale: f32, upset_rate: f32) -> f32 {
    let Score::Chance(chance) = score else { return 0.5 };
    upset_rate + (1.0 - 2.0 * upset_rate) / (1.0 + libm::powf(1.0 / chance - 1.0, logit_scale))
}

fn mover<G: ExplainMoves>(game: &G, position: &G::State) -> Seat {
    game.turn(position).seat().expect("the coach is asked on a seat's turn")
}

fn clamped_chance<G: ExplainMoves>(game: &G, position: &G::State, score: Score) -> f32 {
    match score {
        Score::Plies(1..) => MAX_UNPROVEN_CHANCE,
        Score::Plies(_) => 1.0 - MAX_UNPROVEN_CHANCE,
        _ => game.win_chance(position, score).clamp(1.0 - MAX_UNPROVEN_CHANCE, MAX_UNPROVEN_CHANCE),
    }
}

fn analyse<G: ExplainMoves>(game: &G, position: &G::State, budget: &Budget) -> Analysis<G::Move> {
    let mut master = game.bot(STRONGEST).expect("every game has it");
    let mv = master.choose(game, position, budget);
    let mut analysis = master.analysis();
    if analysis.line.is_empty() {
        analysis.line.push(mv);
    }
    analysis
}

fn analyse_best<G: ExplainMoves>(
    game: &G,
    position: &G::State,
    budget: &Budget,
) -> MoveAnalysis<G::Move> {
    let Analysis { score, proven, line, reasons, .. } = analyse(game, position, budget);
    let chance = match (proven, score) {
        (Some(Verdict::Win), _) => 1.0,
        (Some(Verdict::Loss), _) => 0.0,
        (None, Some(score)) => clamped_chance(game, position, score),
        (None, None) => analyse_move(game, position, line[0], budget).chance,
        (Some(Verdict::Draw), _) => 0.5,
    };
    MoveAnalysis { line, chance, proven, reasons }
}

/// Analyses `mv` by searching for the best reply to it.
fn analyse_move<G: ExplainMoves>(
    game: &G,
    position: &G::State,
    mv: G::Move,
    budget: &Budget,
) -> MoveAnalysis<G::Move> {
    let mut next = position.clone();
    game.play(&mut next, mv);
    let ended = |chance, verdict| (Vec::new(), chance, Some(verdict));
    let (rest, chance, proven) = match game.turn(&next) {
        Turn::Over(Outcome::NO_WINNER) => ended(0.5, Verdict::Draw),
        Turn::Over(outcome) if outcome.is_won_by(mover(game, position)) => ended(1.0, Verdict::Win),
        Turn::Over(_) => ended(0.0, Verdict::Loss),
        Turn::Seat(_) => {
            let reply = analyse_best(game, &next, budget);
            let proven = reply.proven.map(|verdict| match verdict {
                Verdict::Win => Verdict::Loss,
                Verdict::Draw => Verdict::Draw,
                Verdict::Loss => Verdict::Win,
            });
            (reply.line, 1.0 - reply.chance, proven)
        }
    };
    MoveAnalysis { line: [vec![mv], rest].concat(), chance, proven, reasons: Vec::new() }
}

/// A line of moves as text, cut off after [`MAX_LINE_PLIES`].
pub fn line_text<G: Listed>(game: &G, line: &[G::Move]) -> String {
    let texts = line.iter().take(MAX_LINE_PLIES).map(|&mv| game.move_text(mv));
    texts
        .chain((line.len() > MAX_LINE_PLIES).then(|| "(...)".to_owned()))
        .collect::<Vec<_>>()
        .join(" ")
}

fn wins_now<G: ExplainMoves>(
    game: &G,
    position: &G::State,
    analysis: &MoveAnalysis<G::Move>,
) -> bool {
    let mut next = position.clone();
    game.play(&mut next, analysis.line[0]);
    analysis.proven == Some(Verdict::Win) && game.turn(&next).seat().is_none()
}

/// What a good move achieves, and its proven result if it has one. `otherwise` is said if there is
/// nothing else to say.
fn praise<G: ExplainMoves>(
    game: &G,
    position: &G::State,
    analysis: &MoveAnalysis<G::Move>,
    otherwise: Message,
) -> Remark {
    let merits = game.merits(position, analysis);
    match analysis.proven {
        _ if wins_now(game, position, analysis) => merits.and(msg!("coach-wins-now")),
        Some(Verdict::Win) if analysis.line.len() < 3 => merits.and(msg!("coach-wins")),
        Some(Verdict::Win) => {
            merits.and(msg!("coach-wins-by", line = line_text(game, &analysis.line)))
        }
        Some(Verdict::Loss) => merits.and(msg!("coach-lost-anyway")),
        _ if merits.says.is_empty() => merits.and(otherwise),
        _ => merits,
    }
}

/// What is wrong with the move of `analysis`, compared with the `best` move.
fn blame<G: ExplainMoves>(
    game: &G,
    position: &G::State,
    [analysis, best]: [&MoveAnalysis<G::Move>; 2],
) -> Remark {
    let (faults, other) = (game.faults(position, analysis), mover(game, position).other());
    let other = Message::seat(game.name(), other);
    match (analysis.proven, &analysis.line[1..]) {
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

/// Implements [`ludoteca_core::Coach::appraise`].
pub fn appraise<G: ExplainMoves>(
    game: &G,
    position: &G::State,
    played: Option<G::Move>,
    (care, stop): (Care, &Stop),
) -> Appraisal<G::Move> {
    let budget = Budget::analysing(Limits::nodes(G::BRIEF_NODES * care as u64), stop);
    let mut best = analyse_best(game, position, &budget);
    let played =
        played.filter(|&mv| mv != best.line[0]).map(|mv| analyse_move(game, position, mv, &budget));
    let is_worse = |analysis: &MoveAnalysis<_>, best: f32| best - analysis.chance >= SLIGHT_LOSS;
    // Before blaming a move, search the best move in the same way, so that the two scores are
    // comparable.
    if best.proven.is_none() && played.as_ref().is_some_and(|it| is_worse(it, best.chance)) {
        best = MoveAnalysis {
            reasons: best.reasons,
            ..analyse_move(game, position, best.line[0], &budget)
        };
    }
    let weigh = |analysis: &MoveAnalysis<_>, remark| Weighed {
        mv: analysis.line[0],
        chance: analysis.chance,
        remark,
    };
    let is_needless_risk = wins_now(game, position, &best)
        && played.as_ref().is_some_and(|it| it.chance < MAX_UNPROVEN_CHANCE);
    let weigh_played = |analysis: MoveAnalysis<_>| match is_needless_risk
        || is_worse(&analysis, best.chance)
    {
        true => weigh(&analysis, blame(game, position, [&analysis, &best])),
        false if analysis.proven == Some(Verdict::Loss) => {
            weigh(&analysis, game.faults(position, &analysis).and(msg!("coach-lost-anyway")))
        }
        false => weigh(&analysis, praise(game, position, &analysis, msg!("coach-scores-alike"))),
    };
    Appraisal {
        nudge: game.nudge(position, &best),
        best: weigh(&best, praise(game, position, &best, msg!("coach-scores-best"))),
        played: played.map(weigh_played),
        is_needless_risk,
    }
}

/// Whether the position has a proven win whose length is in `plies`, and at most `alternatives`
/// other moves are nearly as good.
pub fn is_puzzle<G: ExplainMoves>(
    game: &G,
    position: &G::State,
    (plies, alternatives): (RangeInclusive<i32>, usize),
    stop: &Stop,
) -> bool {
    let fits = |score| matches!(score, Some(Score::Plies(found)) if plies.contains(&found));
    let passes_screening = || {
        fits(
            analyse(game, position, &Limits::nodes(G::BRIEF_NODES / SCREENING_DIVISOR).into())
                .score,
        )
    };
    let stands_out = || {
        let (next, mut budget) =
            (Arc::new(Mutex::new(None)), Budget::from(Limits::nodes(G::BRIEF_NODES / 4)));
        let shared = next.clone();
        budget.watcher = Some(Watcher::new(alternatives + 2, move |progress| {
            *shared.lock().expect("no holder panics") =
                progress.lines.get(alternatives + 1).map(|line| line.0);
        }));
        analyse(game, position, &budget);
        let next = *next.lock().expect("no holder panics");
        next.is_some_and(|score| clamped_chance(game, position, score) <= MAX_ALTERNATIVE_CHANCE)
    };
    let is_proven = || {
        let budget = Budget::analysing(Limits::nodes(G::BRIEF_NODES * Care::Close as u64), stop);
        let analysis = analyse(game, position, &budget);
        analysis.proven == Some(Verdict::Win) && fits(analysis.score)
    };
    passes_screening() && stands_out() && is_proven()
}
