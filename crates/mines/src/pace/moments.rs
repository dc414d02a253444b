//! What could be proved at the moments that mattered: in a stall, and before a losing click.

use ludoteca_core::{Remark, Square, Stop, Tone, msg, seconds};

use crate::coach::{proof_remark, timer};
use crate::solver::{self, Deduction, Rule, Solver, WorkLimit};
use crate::{Cell, Mines, Move, View, explain, motifs};

/// A proof in words, and the name of its pattern. Its first step is what was known already.
fn explained(view: &View, proof: &[Deduction]) -> (String, Remark) {
    let (motifs, words) = (motifs::of_proof(view, proof), proof_remark(&proof[1..]));
    // The proof itself says what one number shows.
    let named = motifs.iter().filter(|_| !is_plain(proof)).map(|it| it.remark.clone());
    (motifs[0].name.clone(), named.chain([words]).fold(Remark::default(), Remark::then))
}

fn is_plain(proof: &[Deduction]) -> bool {
    proof.iter().all(|it| it.rule == Rule::OneNumber)
}

impl Mines {
    /// The chance of a mine on each square, if the layouts can be counted.
    fn risks(&self, view: &View, stop: &Stop) -> Option<Vec<f64>> {
        let counted = Solver::counted(view, self.mines, WorkLimit::FULL.until(&timer(stop)));
        counted.ok().map(|solver| solver.chances())
    }

    /// The proof that ends in the first wanted step. It begins with a step for the flags that are certainly
    /// right, which need no explaining to the one who set them.
    fn proof_from_flags(
        &self,
        view: &View,
        is_wanted: impl Fn(&Deduction) -> bool,
        stop: &Stop,
    ) -> Option<Vec<Deduction>> {
        let (risks, timer) = (self.risks(view, stop)?, timer(stop));
        let is_right =
            |&it: &Square| view.cell(it) == Cell::Flag && risks[view.field.index(it)] == 1.0;
        let flags: Vec<_> = view.size().squares().filter(is_right).map(|it| (it, true)).collect();
        let proof = solver::proof_ending(
            solver::deductions_after(view, self.mines, &flags, &timer),
            is_wanted,
        );
        (!proof.is_empty()).then(|| [Deduction::given(&flags)].into_iter().chain(proof).collect())
    }

    /// A square that can be proved safe, near `at` if one there has a short proof, and its proof.
    fn provable(&self, view: &View, at: Square, stop: &Stop) -> Option<(Square, Vec<Deduction>)> {
        let near = self.safe_square_near(view, at, &timer(stop));
        let wanted = |step: &Deduction| {
            step.safe.iter().copied().find(|&it| near.is_none_or(|near| it == near))
        };
        let proof = self.proof_from_flags(view, |step| wanted(step).is_some(), stop)?;
        Some((wanted(proof.last()?)?, proof))
    }

    /// What was there to be seen while the player stalled for `ms` before `mv`. `last` is the click before.
    pub(super) fn stall(
        &self,
        view: &View,
        [last, mv]: [Move; 2],
        ms: u32,
        stop: &Stop,
    ) -> (String, Remark) {
        let (opened, risks) = (view.opened_by(mv), self.risks(view, stop));
        let is_safe = risks
            .as_ref()
            .is_some_and(|risks| opened.iter().all(|&it| risks[view.field.index(it)] == 0.0));
        let proves_move = |step: &Deduction| match mv {
            Move::Flag(square) if view.cell(square) == Cell::Flag => step.safe.contains(&square),
            Move::Flag(square) => step.mines.contains(&square),
            _ => is_safe && step.safe.iter().any(|it| opened.contains(it)),
        };
        let (click, tone) = match mv {
            Move::Open(_) => ("open", Tone::Best),
            Move::Chord(_) => ("chord", Tone::Best),
            Move::Flag(square) if view.cell(square) == Cell::Flag => ("unflag", Tone::Lit),
            Move::Flag(_) => ("flag", Tone::Lit),
        };
        let said = msg!("pace-stall", click = click, seconds = seconds(ms), square = mv.square());
        let said = Remark::new(said).marking(tone, [mv.square()]);
        match (
            self.proof_from_flags(view, proves_move, stop),
            self.provable(view, last.square(), stop),
        ) {
            (None, None) if risks.is_none() => {
                ("guess".to_owned(), said.and(msg!("mines-coach-uncounted")))
            }
            (None, None) => ("guess".to_owned(), said.and(msg!("pace-stall-forced"))),
            (None, Some((square, proof))) => {
                let (kind, proof) = explained(view, &proof);
                let said = said.and(msg!("pace-stall-missed", square = square)).then(proof);
                (kind, said.marking(Tone::Worse, [mv.square()]).marking(Tone::Best, [square]))
            }
            (Some(own), other) => {
                let easier = other.filter(|it| is_plain(&it.1) && !is_plain(&own));
                let easier = easier.map(|it| msg!("pace-stall-easier", square = it.0));
                let (kind, proof) = explained(view, &own);
                let said = said.and(msg!("pace-stall-provable")).then(proof);
                (kind, easier.into_iter().fold(said, Remark::and))
            }
        }
    }

    /// Whether the move that opened `mine` was a slip, a needless guess or a forced one.
    pub(super) fn loss(
        &self,
        view: &View,
        mine: Square,
        stop: &Stop,
    ) -> Option<(&'static str, Remark)> {
        let risks = self.risks(view, stop)?;
        let risk = |square| risks[view.field.index(square)];
        let closed = || view.size().squares().filter(|&it| view.cell(it).is_closed());
        let least = closed().map(risk).fold(1.0, f64::min);
        let safe = self.provable(view, mine, stop).map(|it| it.0);
        let (kind, said) = match safe.or_else(|| closed().find(|&it| risk(it) == 0.0)) {
            _ if risk(mine) == 1.0 => ("slip", msg!("pace-loss-slip")),
            Some(safe) => ("needless-guess", msg!("pace-loss-needless", safe = safe)),
            None => ("forced-guess", msg!("pace-loss-forced", least = explain::percent(least))),
        };
        let said = said.with("square", mine).with("risk", explain::percent(risk(mine)));
        let proof = self.proof_from_flags(view, |step| step.mines.contains(&mine), stop);
        let proof = proof.map(|it| explained(view, &it).1).unwrap_or_default();
        Some((kind, Remark::new(said).then(proof).marking(Tone::Worse, [mine])))
    }
}
