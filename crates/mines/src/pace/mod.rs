//! The review of a game's pace, which joins the clock to the solver.

mod moments;
mod patterns;
#[cfg(test)]
mod tests;
mod waste;
mod zini;

use std::cmp::Reverse;

use ludoteca_core::{
    Game, Message, Notation, Outcome, PaceNote, PaceReview, PatternTime, Stop, TimedGame, msg,
    seconds,
};

use self::patterns::Seen;
use self::waste::{Waste, WasteFinder};
use crate::coach::timer;
use crate::three_bv::ThreeBv;
use crate::{Cell, Mines, State};

/// The most stalls that are explained.
const MAX_STALLS: usize = 5;

impl Mines {
    /// The review of a game that began in `state`, whose mines are laid.
    pub(crate) fn pace_review(&self, mut state: State, game: TimedGame, stop: &Stop) -> PaceReview {
        let three_bv = ThreeBv::new(self.field, &state.layout);
        let mut longest = game.stalls.to_vec();
        longest.sort_by_key(|&ply| Reverse(game.times[ply]));
        longest.truncate(MAX_STALLS);
        let (mut review, mut seen, mut waste) =
            (PaceReview::default(), Seen::default(), WasteFinder::default());
        review.patterns = patterns::NAMES
            .map(|name| PatternTime { name: name.to_owned(), moves: 0, ms: 0 })
            .into();
        let mut last = None;
        for (ply, (text, &ms)) in game.moves.iter().zip(game.times).enumerate() {
            if stop.is_raised() {
                return review;
            }
            let view = state.view.clone();
            let mv = self.parse_move(&view, text).expect("it was played");
            waste.take(&view, mv, &three_bv, &state.layout);
            self.play(&mut state, mv);
            review.done.push(three_bv.done(&state.view));
            if ms > 0 {
                let name = seen.pattern(&view, self.mines, mv, &timer(stop));
                let total = review.patterns.iter_mut().find(|it| it.name == name);
                let total = total.expect("every pattern is listed");
                (total.moves, total.ms) = (total.moves + 1, total.ms + u64::from(ms));
            }
            if let Some(last) = last.replace(mv).filter(|_| longest.contains(&ply)) {
                let (kind, remark) = self.stall(&view, [last, mv], ms, stop);
                review.stalls.push(PaceNote { ply, kind, remark });
            }
            if state.view.outcome == Some(Outcome::NO_WINNER) {
                let hit =
                    view.opened_by(mv).into_iter().find(|&it| state.view.cell(it) == Cell::Hit);
                let loss = hit.and_then(|mine| self.loss(&view, mine, stop));
                review.loss =
                    loss.map(|(kind, remark)| PaceNote { ply, kind: kind.into(), remark });
            }
        }
        review.patterns.retain(|it| it.moves > 0);
        review.waste = waste.notes(game.wasted_at);
        let solution = zini::solution(self, &state.layout, &three_bv);
        review.solution = solution.into_iter().map(|mv| self.move_text(mv)).collect();
        review.says = summary(&review, game, &waste, three_bv.count);
        review
    }
}

fn summary(review: &PaceReview, game: TimedGame, waste: &WasteFinder, par: u32) -> Vec<Message> {
    let mut says: Vec<_> = review.loss.iter().map(|it| it.remark.says[0].clone()).collect();
    let stalled: u64 = game.stalls.iter().map(|&ply| u64::from(game.times[ply])).sum();
    says.push(match game.stalls.iter().max_by_key(|&&ply| game.times[ply]) {
        None => msg!("pace-no-stall"),
        Some(&ply) => msg!(
            "pace-stalls",
            count = game.stalls.len(),
            seconds = seconds(stalled),
            longest = seconds(game.times[ply]),
            number = ply + 1
        ),
    });
    let plain = review.patterns.iter().find(|it| it.name == "one-number");
    let harder = review.patterns.iter().filter(|it| it.name != "one-number" && it.name != "guess");
    if let Some((slowest, plain)) = harder.max_by_key(|it| it.mean_ms()).zip(plain)
        && slowest.mean_ms() > plain.mean_ms()
    {
        let [own, usual] = [slowest, plain].map(|it| seconds(it.mean_ms()));
        says.push(msg!("pace-slowest", pattern = slowest.label(), seconds = own, usual = usual));
    }
    let (clicks, short) = (game.moves.len() + game.wasted_clicks as usize, review.solution.len());
    says.push(match review.done.last() == Some(&par) && review.loss.is_none() {
        // The player's own solution may be the shorter.
        true => {
            msg!("pace-clicks", clicks = clicks, short = short.min(game.moves.len()), par = par)
        }
        false => msg!("pace-clicks-lost", clicks = clicks, short = short, par = par),
    });
    let kinds = [
        (msg!("pace-count-no-effect"), game.wasted_clicks as usize),
        (msg!("pace-count-unused-flag"), waste.count(Waste::UnusedFlag)),
        (msg!("pace-count-cleared-flag"), waste.count(Waste::ClearedFlag)),
        (msg!("pace-count-no-gain"), waste.count(Waste::NoGain)),
    ];
    let count: usize = kinds.iter().map(|it| it.1).sum();
    let kinds = kinds.into_iter().filter(|it| it.1 > 0).map(|(said, it)| said.with("count", it));
    says.push(match (count, &review.loss) {
        (0, Some(_)) => msg!("pace-no-other-waste"),
        _ => msg!("pace-waste", count = count, kinds = kinds.collect::<Vec<_>>()),
    });
    says
}
