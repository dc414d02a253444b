//! The best few moves of a position, for an analysis board.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use ludoteca_core::{
    Budget, Candidate, Evaluation, Limits, Listed, Progress, Score, Verdict, Watcher, msg,
};
use web_time::Instant;

use crate::appraisal::SearchAppraiser;

/// The time for each evaluation of one position, in turn. Each starts afresh, so that no thread holds a
/// search between two of them. The first is too short to notice.
pub const EVALUATION_MS: [u64; 7] = [50, 250, 1_000, 2_000, 4_000, 12_000, 40_000];
/// The most lines that can be asked for.
pub const MAX_LINES: usize = 8;

impl<G: Listed> SearchAppraiser<'_, G> {
    /// The best `lines` moves, as far as `master` tells them apart within the budget's time.
    pub fn evaluate(
        &self,
        position: &G::View,
        lines: usize,
        budget: &Budget,
    ) -> Evaluation<G::Move> {
        let (began, latest) = (Instant::now(), Arc::new(Mutex::new(None::<Progress>)));
        let (mut watched, shared) = (budget.clone(), latest.clone());
        watched.watcher = Some(Watcher::new(lines, move |progress| {
            *shared.lock().expect("no holder panics") = Some(progress.clone());
        }));
        let best = self.analyse_best(position, &watched);
        let progress = latest.lock().expect("no holder panics").take();
        let (depth, reported) = progress.map_or((0, Vec::new()), |it| (it.depth, it.lines));

        let mut candidates: Vec<_> =
            reported.iter().map(|(score, line)| self.candidate(position, *score, line)).collect();
        // A proof has a line of its own, which may begin with another move than the search's.
        if best.proven.is_some() && candidates.first().is_none_or(|it| it.proven.is_none())
            || candidates.is_empty()
        {
            candidates.retain(|it| it.line[0] != best.line[0]);
            candidates
                .insert(0, Candidate { line: best.line, chance: best.chance, proven: best.proven });
            candidates.truncate(lines);
        }
        for candidate in candidates.iter_mut().filter(|it| it.proven.is_none()) {
            let is_decisive = |(score, line): &(Score, Vec<String>)| {
                matches!(score, Score::Plies(_))
                    && line[0] == self.game.move_text(candidate.line[0])
            };
            let left = budget.limits.time.unwrap_or_default().saturating_sub(began.elapsed());
            if best.proven == Some(Verdict::Loss) {
                (candidate.chance, candidate.proven) = (0.0, best.proven);
            } else if reported.iter().any(is_decisive) && left > Duration::ZERO {
                let mut budget = budget.clone();
                budget.limits = Limits::ms(left.as_millis() as u64 / 2 + 1);
                let proof = self.analyse_move(position, candidate.line[0], &budget);
                if proof.proven.is_some() {
                    *candidate =
                        Candidate { line: proof.line, chance: proof.chance, proven: proof.proven };
                }
            }
        }
        candidates.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let seat = self.game.seat_name(self.game.colour(position, self.mover(position)));
        Evaluation {
            depth,
            ..Evaluation::new(msg!("analysis-chance-game", seat = seat), candidates)
        }
    }

    /// A line that the search has reported as text.
    fn candidate(&self, position: &G::View, score: Score, texts: &[String]) -> Candidate<G::Move> {
        let mut state = self.state(position);
        let parse = |text: &String| {
            self.game.turn(&state).seat()?;
            let mv = self.game.parse_move(&self.game.view(&state, None), text).ok()?;
            self.game.play(&mut state, mv);
            Some(mv)
        };
        let line: Vec<_> = texts.iter().map_while(parse).collect();
        let ended = self.game.turn(&self.after(position, line[0])).outcome();
        let proven = match score {
            Score::Proven(verdict) => Some(verdict),
            _ => ended.map(|outcome| outcome.verdict(self.mover(position), self.game.seats())),
        };
        Candidate {
            line,
            chance: proven.map_or_else(|| self.clamped_chance(position, score), Verdict::score),
            proven,
        }
    }
}
