//! Weighing the moves of a game for two players with nothing hidden. `master` scores the moves, and the
//! game explains them.

use std::sync::{Arc, Mutex};

use ludoteca_core::{
    Analysis, Appraisal, Budget, Effort, ExplainMoves, ForcedWin, Limits, Listed, Message, Motif,
    MoveAnalysis, Outcome, Question, RatedMove, Remark, SLIGHT_LOSS, STRONGEST, Score, Seat, Seed,
    Stop, Symmetry, Turn, Verdict, Watcher, contrast, line_text, msg,
};

/// The most plies of a line that are kept after its first move.
const MAX_LINE_PLIES: usize = 30;
/// The chance given to a forced win that the engine has found but not proven.
pub const MAX_UNPROVEN_CHANCE: f32 = 0.99;
/// A candidate puzzle is screened with the nodes of a brief search divided by this.
const SCREENING_DIVISOR: u64 = 32;
/// In a puzzle, the best move that is not a solution has at most this chance of winning.
const MAX_ALTERNATIVE_CHANCE: f32 = 0.85;

pub struct SearchAppraiser<'a, G: Listed> {
    pub game: &'a G,
    pub explainer: &'a dyn ExplainMoves<G>,
}

impl<G: Listed> SearchAppraiser<'_, G> {
    /// With nothing hidden, one state fits a view.
    pub fn state(&self, position: &G::View) -> G::State {
        self.game.sample(position, &mut Seed(0).rng()).expect("the view is of a game")
    }

    pub fn after(&self, position: &G::View, mv: G::Move) -> G::State {
        let mut state = self.state(position);
        self.game.play(&mut state, mv);
        state
    }

    pub fn mover(&self, position: &G::View) -> Seat {
        self.game.turn(&self.state(position)).seat().expect("the coach is asked on a seat's turn")
    }

    pub fn clamped_chance(&self, position: &G::View, score: Score) -> f32 {
        match score {
            Score::Plies(1..) => MAX_UNPROVEN_CHANCE,
            Score::Plies(_) => 1.0 - MAX_UNPROVEN_CHANCE,
            _ => self
                .explainer
                .win_chance(position, score)
                .clamp(1.0 - MAX_UNPROVEN_CHANCE, MAX_UNPROVEN_CHANCE),
        }
    }

    /// A symmetry of the position that takes the first of these moves to the second.
    fn symmetry_between(&self, position: &G::View, [from, to]: [G::Move; 2]) -> Option<Symmetry> {
        let text = self.game.position_text(position);
        let fits = |(symmetry, image): &(Symmetry, G::View)| {
            self.explainer.image(from, *symmetry) == to && self.game.position_text(image) == text
        };
        self.explainer.images(position).into_iter().find(fits).map(|it| it.0)
    }

    /// Searches the image of the position whose text comes first. A search that is watched reports
    /// its moves as it goes, so that one is of the position as it stands.
    fn analyse(&self, position: &G::View, budget: &Budget) -> Analysis<G::Move> {
        let images =
            self.explainer.images(position).into_iter().filter(|_| budget.watcher.is_none());
        let Some((symmetry, image)) = images.min_by_key(|it| self.game.position_text(&it.1)) else {
            return self.search(position, budget);
        };
        self.search(&image, budget).map(|mv| self.explainer.image(mv, symmetry.inverse()))
    }

    fn search(&self, position: &G::View, budget: &Budget) -> Analysis<G::Move> {
        let mut master = self.game.bot(STRONGEST).expect("every game has it");
        let mv = master.choose(self.game, position, budget);
        let mut analysis = master.analysis();
        if analysis.line.is_empty() {
            analysis.line.push(mv);
        }
        analysis
    }

    pub fn analyse_best(&self, position: &G::View, budget: &Budget) -> MoveAnalysis<G::Move> {
        let Analysis { score, proven, mut line, reasons, .. } = self.analyse(position, budget);
        let chance = match (proven, score) {
            (Some(Verdict::Win), _) => 1.0,
            (Some(Verdict::Loss), _) => 0.0,
            (None, Some(score)) => self.clamped_chance(position, score),
            (None, None) => {
                // The lines of this search are the other side's, so nobody may watch it.
                let mut unwatched = budget.clone();
                unwatched.watcher = None;
                let searched = self.analyse_move(position, line[0], &unwatched);
                line = searched.line;
                searched.chance
            }
            (Some(Verdict::Draw), _) => 0.5,
        };
        MoveAnalysis { line, chance, proven, reasons }
    }

    /// Analyses `mv` by searching for the best move after it, which in an opening may be the same seat's.
    pub fn analyse_move(
        &self,
        position: &G::View,
        mv: G::Move,
        budget: &Budget,
    ) -> MoveAnalysis<G::Move> {
        let next = self.after(position, mv);
        let ended = |chance, verdict| (Vec::new(), chance, Some(verdict));
        let (rest, chance, proven) = match self.game.turn(&next) {
            Turn::Over(Outcome::NO_WINNER) => ended(0.5, Verdict::Draw),
            Turn::Over(outcome) if outcome.is_won_by(self.mover(position)) => {
                ended(1.0, Verdict::Win)
            }
            Turn::Over(_) => ended(0.0, Verdict::Loss),
            Turn::Seat(seat) if seat == self.mover(position) => {
                let own = self.analyse_best(&self.game.view(&next, None), budget);
                (own.line, own.chance, own.proven)
            }
            Turn::Seat(_) => {
                let reply = self.analyse_best(&self.game.view(&next, None), budget);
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

    fn wins_now(&self, position: &G::View, analysis: &MoveAnalysis<G::Move>) -> bool {
        let next = self.after(position, analysis.line[0]);
        analysis.proven == Some(Verdict::Win) && self.game.turn(&next).seat().is_none()
    }

    fn rated(&self, analysis: &MoveAnalysis<G::Move>, motifs: Vec<Motif>) -> RatedMove<G::Move> {
        let line = analysis.line[1..].iter().take(MAX_LINE_PLIES).copied().collect();
        RatedMove { line, ..RatedMove::new(analysis.line[0], analysis.chance, motifs) }
    }

    /// A good move, with its `merits` and its proven result. `otherwise` is said if it has neither.
    fn praise(
        &self,
        position: &G::View,
        analysis: &MoveAnalysis<G::Move>,
        merits: Vec<Motif>,
        otherwise: Option<Message>,
    ) -> RatedMove<G::Move> {
        let line = &analysis.line;
        let result = match analysis.proven {
            _ if self.wins_now(position, analysis) => Remark::new(msg!("coach-wins-now")),
            Some(Verdict::Win) if line.len() < 3 => Remark::new(msg!("coach-wins")),
            Some(Verdict::Win) => self
                .explainer
                .numbered(line)
                .and(msg!("coach-wins-by", line = line_text(self.game, line))),
            Some(Verdict::Loss) => Remark::new(msg!("coach-lost-anyway")),
            _ => otherwise.filter(|_| merits.is_empty()).map(Remark::new).unwrap_or_default(),
        };
        self.rated(analysis, merits).then(result)
    }

    /// The move of `analysis`, with its `faults` and what it loses that the `best` move does not.
    /// Unless the difference `is_explained` by a motif of either move, it says that it has only the score.
    fn blame(
        &self,
        position: &G::View,
        [analysis, best]: [&MoveAnalysis<G::Move>; 2],
        faults: Vec<Motif>,
        is_explained: bool,
    ) -> RatedMove<G::Move> {
        let said = match (analysis.proven, &analysis.line[1..]) {
            (Some(Verdict::Loss), []) => Some(msg!("coach-loses-now")),
            (Some(Verdict::Loss), [reply]) => {
                Some(msg!("coach-loses-to", reply = self.game.move_name(*reply)))
            }
            (Some(Verdict::Loss), line) => {
                Some(msg!("coach-loses-by", line = line_text(self.game, line)))
            }
            (Some(Verdict::Draw), []) => Some(msg!("coach-draws-now")),
            _ if self.explainer.is_won_by_theory(position) => Some(msg!("coach-leaves-theory")),
            _ if best.proven == Some(Verdict::Win) => Some(msg!("coach-misses-win")),
            (_, [reply, ..]) if !is_explained => {
                Some(msg!("coach-scores-worse", reply = self.game.move_name(*reply)))
            }
            _ => None,
        };
        self.rated(analysis, faults).then(said.map(Remark::new).unwrap_or_default())
    }

    /// The idea of the first of the best move's `merits`, and where to look for it.
    fn nudge(&self, position: &G::View, best: &MoveAnalysis<G::Move>, merits: &[Motif]) -> Remark {
        let idea = merits.first().and_then(|it| it.idea.clone());
        let is_won = best.proven == Some(Verdict::Win) && !self.wins_now(position, best);
        let said = is_won.then(|| msg!("coach-see-win")).into_iter().chain(idea);
        said.fold(Remark::default(), Remark::and).then(self.explainer.nudge(position, best))
    }

    /// What to say of a line that is known to be good, and has these `merits`.
    pub fn explain(
        &self,
        position: &G::View,
        known: &MoveAnalysis<G::Move>,
        merits: Vec<Motif>,
    ) -> Appraisal<G::Move> {
        let nudge = self.nudge(position, known, &merits);
        Appraisal {
            nudge,
            best: self.praise(position, known, merits, None),
            played: None,
            is_mistake_anyway: false,
        }
    }

    /// The mover's chance after `mv`, by a thorough search.
    pub fn chance_after(&self, position: &G::View, mv: G::Move, stop: &Stop) -> f32 {
        let nodes = self.explainer.quick_nodes() * Effort::Thorough as u64;
        self.analyse_move(position, mv, &Budget::analysing(Limits::nodes(nodes), stop)).chance
    }

    /// Finds the best move, and weighs one that was `played` against it.
    pub fn appraise(
        &self,
        position: &G::View,
        Question { played, effort, .. }: Question<G::Move>,
        stop: &Stop,
    ) -> Appraisal<G::Move> {
        let budget =
            Budget::analysing(Limits::nodes(self.explainer.quick_nodes() * effort as u64), stop);
        let mut best = self.analyse_best(position, &budget);
        if let Some(symmetry) =
            played.and_then(|mv| self.symmetry_between(position, [best.line[0], mv]))
        {
            best.line.iter_mut().for_each(|mv| *mv = self.explainer.image(*mv, symmetry));
        }
        let played = played
            .filter(|&mv| mv != best.line[0])
            .map(|mv| self.analyse_move(position, mv, &budget));
        let is_worse =
            |analysis: &MoveAnalysis<_>, best: f32| best - analysis.chance >= SLIGHT_LOSS;
        // Before blaming a move, search the best move in the same way, so that the two scores are
        // comparable.
        if best.proven.is_none() && played.as_ref().is_some_and(|it| is_worse(it, best.chance)) {
            best = MoveAnalysis {
                reasons: best.reasons,
                ..self.analyse_move(position, best.line[0], &budget)
            };
        }
        let is_needless_risk = self.wins_now(position, &best)
            && played.as_ref().is_some_and(|it| it.chance < MAX_UNPROVEN_CHANCE);
        let merits_of = |analysis| self.game.merits(position, analysis);
        let faults_of = |both| self.game.faults(position, both);
        let mut merits = merits_of(&best);
        let (nudge, mut otherwise) =
            (self.nudge(position, &best, &merits), Some(msg!("coach-scores-best")));
        let played = played.as_ref().map(|played| {
            if is_needless_risk || is_worse(played, best.chance) {
                let faults = contrast::<G>(faults_of([played, &best]), &faults_of([&best, played]));
                let own = contrast::<G>(merits.clone(), &merits_of(played));
                let is_explained = !faults.is_empty() || !own.is_empty();
                merits = own;
                if !faults.is_empty() {
                    otherwise = None;
                }
                self.blame(position, [played, &best], faults, is_explained)
            } else if played.proven == Some(Verdict::Loss) {
                let lost = Remark::new(msg!("coach-lost-anyway"));
                self.rated(played, faults_of([played, &best])).then(lost)
            } else {
                self.praise(position, played, merits_of(played), Some(msg!("coach-scores-alike")))
            }
        });
        Appraisal {
            nudge,
            best: self.praise(position, &best, merits, otherwise),
            played,
            is_mistake_anyway: is_needless_risk,
        }
    }

    /// Whether the position has a proven win whose length is in `plies`, and at most `alternatives`
    /// other moves are nearly as good.
    pub fn is_puzzle(
        &self,
        position: &G::View,
        ForcedWin { plies, alternatives }: ForcedWin,
        stop: &Stop,
    ) -> bool {
        let fits = |score| matches!(score, Some(Score::Plies(found)) if plies.contains(&found));
        let passes_screening = || {
            fits(
                self.analyse(
                    position,
                    &Limits::nodes(self.explainer.quick_nodes() / SCREENING_DIVISOR).into(),
                )
                .score,
            )
        };
        let stands_out = || {
            let (next, mut budget) = (
                Arc::new(Mutex::new(None)),
                Budget::from(Limits::nodes(self.explainer.quick_nodes() / 4)),
            );
            let shared = next.clone();
            budget.watcher = Some(Watcher::new(alternatives + 2, move |progress| {
                *shared.lock().expect("no holder panics") =
                    progress.lines.get(alternatives + 1).map(|line| line.0);
            }));
            self.analyse(position, &budget);
            let next = *next.lock().expect("no holder panics");
            next.is_some_and(|score| self.clamped_chance(position, score) <= MAX_ALTERNATIVE_CHANCE)
        };
        let is_proven = || {
            let budget = Budget::analysing(
                Limits::nodes(self.explainer.quick_nodes() * Effort::Thorough as u64),
                stop,
            );
            let analysis = self.analyse(position, &budget);
            analysis.proven == Some(Verdict::Win) && fits(analysis.score)
        };
        passes_screening() && stands_out() && is_proven()
    }
}
