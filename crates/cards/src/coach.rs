//! The coach of the card games: the trumps and points that are still out, and each card's chance of
//! winning the deal.

use ludoteca_core::{
    Appraisal, Appraise, Appraiser, Arg, Bot, Budget, Candidate, Coach, Effort, Evaluation, Game,
    Limits, Listed, Mark, Motif, Notation, RatedMove, Remark, SLIGHT_LOSS, Seed, Stop, Tone,
    Verdict, contrast, msg, percent,
};

use crate::explain::Reason;
use crate::motifs::Play;
use crate::{Brisca, Card, CardSet, Move, View, bots};

/// The number of views that the network evaluates at `Effort::Quick`.
const BRIEF_NODES: u64 = 12_000;

impl Brisca {
    fn names(&self, cards: impl IntoIterator<Item = Card>) -> Arg {
        Arg::list(cards.into_iter().map(|card| self.variant.pack.name(card)))
    }

    /// The trumps and points that are still out, as a player who counts cards would know them.
    fn still_out(&self, view: &View) -> Remark {
        let gone: CardSet = view.plays().iter().copied().chain(view.hand.iter()).collect();
        let mut trumps: Vec<Card> =
            ((self.all - gone) & CardSet::suit(view.trumps())).iter().collect();
        trumps.sort_by_key(|&card| std::cmp::Reverse(self.strength(card)));
        let (sides, pack) = (self.by_side(view.points), self.variant.pack);
        let ranks = Arg::list(trumps.iter().map(|&card| pack.rank_name(card)));
        let left = self.total - sides.iter().sum::<u8>();
        Remark::new(msg!(
            "brisca-coach-trumps",
            count = trumps.len(),
            ranks = ranks,
            suit = pack.suit_name(view.trumps())
        ))
        .and(msg!(
            "brisca-coach-points",
            own = sides[view.seat.index() % self.sides()],
            left = left
        ))
    }

    fn chance_after_swap(&self, view: &View, budget: &Budget) -> f32 {
        // The exchange reveals nothing, so every world gives the same view after it.
        let mut world = self.sample(view, &mut Seed(0).rng()).expect("a view fits some deal");
        self.play(&mut world, Move::Swap);
        bots::master::chances(self, &self.view(&world, Some(view.seat)), budget)[0].1
    }
}

impl Appraise<Brisca> for Brisca {
    fn appraise(
        &self,
        view: &View,
        played: Option<Move>,
        effort: Effort,
        stop: &Stop,
    ) -> Appraisal<Move> {
        let budget = Budget::analysing(Limits::nodes(BRIEF_NODES * effort as u64), stop);
        let chances = bots::master::chances(self, view, &budget);
        let rate = |card: Card, motifs| {
            let chance = chances.iter().find(|it| it.0 == card).expect("a legal card was tried").1;
            let said = msg!("brisca-coach-chance", percent = percent(chance.into()));
            RatedMove::new(Move::Play(card), chance, motifs).then(Remark::new(said))
        };
        let (first, may_swap) = (Play::new(self, view, chances[0].0), self.may_swap(view));
        let mut merits = first.merits();
        let idea = if may_swap {
            Some(msg!("brisca-coach-see-swap"))
        } else {
            merits.first().and_then(|it| it.idea.clone())
        };
        let nudge = idea.map(Remark::new).unwrap_or_default().then(self.still_out(view));
        let played = match played {
            Some(Move::Play(card)) if may_swap => Some(rate(card, Vec::new())),
            Some(Move::Play(card)) if card != chances[0].0 => {
                let other = Play::new(self, view, card);
                let mut rated = rate(card, other.merits());
                if chances[0].1 - rated.chance >= SLIGHT_LOSS {
                    rated = rate(card, contrast(other.faults(&first), &first.faults(&other)));
                    merits = contrast(merits, &other.merits());
                }
                Some(rated)
            }
            _ => None,
        };
        let mut best = rate(chances[0].0, merits);
        if may_swap {
            let motif = Motif::named("exchange", Remark::new(Reason::Swap));
            best = RatedMove::new(Move::Swap, self.chance_after_swap(view, &budget), vec![motif]);
        } else if chances.len() > 1 {
            let other = |&(card, chance): &(Card, f32)| {
                msg!(
                    "brisca-coach-other",
                    card = self.names([card]),
                    percent = percent(chance.into())
                )
            };
            let others = Arg::list(chances[1..].iter().map(other));
            best.remark = best.remark.and(msg!("brisca-coach-others", others = others));
            best.remark.marks.extend(chances.iter().map(|&(card, chance)| Mark {
                place: self.card_text(card),
                tone: Tone::Lit,
                label: format!("{}%", percent(chance.into())),
            }));
        }
        Appraisal { nudge, best, played, is_needless_risk: false }
    }

    /// Every card is rated.
    fn evaluate(&self, view: &View, _: usize, budget: &Budget) -> Evaluation<Move> {
        let (is_exact, may_swap) = (bots::master::is_solvable(self, view), self.may_swap(view));
        let mut limits = Limits::nodes(if is_exact { 1 } else { Limits::MAX_NODES });
        limits.time = budget.limits.time.map(|time| time / (1 + u32::from(may_swap)));
        let budget = Budget::analysing(limits, &budget.stop);
        let candidate = |(mv, chance): (Move, f32)| {
            let verdicts = [Verdict::Loss, Verdict::Draw, Verdict::Win];
            let proven = verdicts.into_iter().find(|it| is_exact && it.score() == chance);
            let chance = if proven.is_some() { chance } else { chance.clamp(0.001, 0.999) };
            Candidate { line: vec![mv], chance, proven }
        };
        let swap = may_swap.then(|| (Move::Swap, self.chance_after_swap(view, &budget)));
        let cards = bots::master::chances(self, view, &budget);
        let moves = swap.into_iter().chain(cards.into_iter().map(|it| (Move::Play(it.0), it.1)));
        let caption = msg!("analysis-chance-deal", seat = self.seat_name(view.seat));
        Evaluation::new(caption, moves.map(candidate).collect())
    }
}

impl Coach for Brisca {
    const RATINGS: Option<[u16; 5]> = Some([400, 690, 860, 1110, 1200]);

    fn level(&self, level: usize) -> Box<dyn Bot<Brisca>> {
        bots::levels::level(self, level)
    }

    fn appraiser(&self) -> Appraiser<'_, Brisca> {
        Appraiser::Own(self)
    }

    fn move_name(&self, mv: Move) -> Arg {
        match mv {
            Move::Play(card) => self.names([card]),
            Move::Swap => msg!("brisca-coach-swap").into(),
        }
    }

    fn places(&self, mv: Move) -> Vec<String> {
        if mv == Move::Swap { Vec::new() } else { vec![self.move_text(mv)] }
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Settings, Spec};

    use super::*;

    #[test]
    fn what_is_said_of_the_trumps_is_what_the_deal_holds() {
        for players in 2..=4 {
            let spec = Spec::parse(&format!("brisca:match=off,players={players}")).unwrap();
            let game =
                Brisca::configure(&Settings::resolve(Brisca::DECLARATION, &spec).unwrap()).unwrap();
            for seed in (0..5).map(Seed) {
                let (mut state, mut rng, mut claims, mut plays) =
                    (game.start(seed), seed.rng(), vec![], vec![]);
                while let Some(seat) = game.turn(&state).seat() {
                    let view = game.view(&state, Some(seat)).into_owned();
                    let Move::Play(card) = game.random_move(&view, &mut rng, &mut Vec::new())
                    else {
                        panic!()
                    };
                    game.play(&mut state, Move::Play(card));
                    claims.push((game.still_out(&view).says[0].args()[0].1.clone(), view));
                    plays.push(card);
                }
                for (ply, (count, view)) in claims.into_iter().enumerate() {
                    let is_out = |card: &&Card| {
                        card.suit() == view.trumps() && view.hand.iter().all(|it| it != **card)
                    };
                    assert_eq!(count, plays[ply..].iter().filter(is_out).count().into());
                }
            }
        }
    }
}
