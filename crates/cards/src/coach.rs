//! The coach of the card games: the trumps and points that are still out, and each card's chance of
//! winning the deal.

use ludoteca_core::{
    Appraisal, Appraise, Appraiser, Arg, Bot, Budget, Candidate, Coach, CourseFile, Evaluation,
    Game, Grade, Habit, Limits, Listed, Mark, Message, Motif, MoveAnalysis, Notation, Question,
    RatedMove, Remark, SLIGHT_LOSS, Seat, Seed, Stop, Tone, Verdict, contrast, msg, percent,
};

use crate::aim::Aim;
use crate::engine::ExpectedOutcome;
use crate::explain::Reason;
use crate::motifs::{HABITS, INCIDENTAL, Play};
use crate::{Brisca, Card, CardSet, Move, View, bots};

/// The number of views that the network evaluates at `Effort::Quick`.
const BRIEF_NODES: u64 = 12_000;
/// In a settled deal, a card that costs this much of the chance at the double is a mistake.
const DOUBLE_MISTAKE: f32 = 0.25;
/// The tricks that are left in a puzzle of each grade.
const PUZZLE_TRICKS: [u8; 3] = [2, 3, 4];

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
        bots::master::outcomes(self, &self.view(&world, Some(view.seat)), budget)[0].1.chance()
    }
}

/// Each card's outcome, the best for the aim first.
struct Ranking<'a> {
    game: &'a Brisca,
    aim: Aim,
    cards: Vec<(Card, ExpectedOutcome)>,
}

impl Ranking<'_> {
    fn new<'a>(game: &'a Brisca, view: &View, budget: &Budget) -> Ranking<'a> {
        let mut cards = bots::master::outcomes(game, view, budget);
        let aim = Aim::of(game, &cards);
        let worth = |it: &ExpectedOutcome| aim.chance(it).unwrap_or(it.share());
        cards.sort_by(|a, b| worth(&b.1).total_cmp(&worth(&a.1)));
        Ranking { game, aim, cards }
    }

    fn outcome(&self, card: Card) -> &ExpectedOutcome {
        &self.cards.iter().find(|it| it.0 == card).expect("a legal card was tried").1
    }

    /// What a card costs of the chance of reaching the aim.
    fn loss(&self, card: Card) -> f32 {
        let chance = |card| self.aim.chance(self.outcome(card)).unwrap_or(0.0);
        chance(self.cards[0].0) - chance(card)
    }

    /// Once the deal is settled, what is left of a difference between its chances is noise, so every
    /// card is given the best one's.
    fn rated(&self, card: Card, motifs: Vec<Motif>) -> RatedMove<Move> {
        let chance =
            self.outcome(if self.aim == Aim::Win { card } else { self.cards[0].0 }).chance();
        let said = self.aim.result(self.outcome(card)).map(Remark::new).unwrap_or_default();
        RatedMove::new(Move::Play(card), chance, motifs).then(said)
    }

    /// The chances of the cards after the best, and a label on each card.
    fn others(&self) -> Remark {
        let percent =
            |it: &(Card, ExpectedOutcome)| Some((it.0, percent(self.aim.chance(&it.1)?.into())));
        let percents: Vec<_> = self.cards.iter().filter_map(percent).collect();
        let other = |&(card, percent): &(Card, u8)| {
            msg!("brisca-coach-other", card = self.game.names([card]), percent = percent)
        };
        let mark = |&(card, percent): &(Card, u8)| Mark {
            place: self.game.card_text(card),
            tone: Tone::Lit,
            label: format!("{percent}%"),
        };
        if percents.len() < 2 {
            return Remark::default();
        }
        Remark {
            says: vec![msg!(
                "brisca-coach-others",
                others = Arg::list(percents[1..].iter().map(other))
            )],
            marks: percents.iter().map(mark).collect(),
        }
    }
}

impl Appraise<Brisca> for Brisca {
    fn appraise(&self, view: &View, question: Question<Move>, stop: &Stop) -> Appraisal<Move> {
        let budget = Budget::analysing(Limits::nodes(BRIEF_NODES * question.effort as u64), stop);
        let ranking = Ranking::new(self, view, &budget);
        let (top, aim) = (ranking.cards[0].0, ranking.aim.advice(self));
        let (first, may_swap) = (Play::new(self, view, top), self.may_swap(view));
        let mut merits = first.merits();
        let idea = match may_swap {
            true => Some(msg!("brisca-coach-see-swap")),
            false => merits.first().and_then(|it| it.idea.clone()),
        };
        let aimed = |rated: RatedMove<Move>| RatedMove {
            remark: aim.clone().map(Remark::new).unwrap_or_default().then(rated.remark),
            ..rated
        };
        let said = aim.iter().cloned().chain(idea).fold(Remark::default(), Remark::and);
        let nudge = said.then(self.still_out(view));
        let mut is_mistake_anyway = false;
        let played = match question.played {
            Some(Move::Play(card)) if may_swap => Some(ranking.rated(card, Vec::new())),
            Some(Move::Play(card)) if card != top => {
                let (other, is_for_deal) = (Play::new(self, view, card), ranking.aim == Aim::Win);
                is_mistake_anyway = !is_for_deal && ranking.loss(card) >= DOUBLE_MISTAKE;
                let mut motifs = other.merits();
                if is_mistake_anyway || is_for_deal && ranking.loss(card) >= SLIGHT_LOSS {
                    merits = contrast::<Self>(merits, &motifs);
                    motifs = contrast::<Self>(other.faults(&first), &first.faults(&other));
                }
                Some(aimed(ranking.rated(card, motifs)))
            }
            _ => None,
        };
        let best = if may_swap {
            let motif = Motif::named("exchange", Remark::new(Reason::Swap));
            RatedMove::new(Move::Swap, self.chance_after_swap(view, &budget), vec![motif])
        } else {
            let best = ranking.rated(top, merits).then(ranking.others());
            if played.is_some() { best } else { aimed(best) }
        };
        Appraisal { nudge, best, played, is_mistake_anyway }
    }

    fn explain(&self, view: &View, mv: Move, merits: Vec<Motif>, _: &Stop) -> Appraisal<Move> {
        let idea = merits.first().and_then(|it| it.idea.clone());
        Appraisal {
            nudge: idea.map(Remark::new).unwrap_or_default().then(self.still_out(view)),
            best: RatedMove::new(mv, 1.0, merits),
            played: None,
            is_mistake_anyway: false,
        }
    }

    fn is_certain(&self, view: &View, mv: Move, _: &Stop) -> bool {
        self.winning_moves(view).contains(&mv)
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
        let cards = bots::master::outcomes(self, view, &budget);
        let moves =
            swap.into_iter().chain(cards.into_iter().map(|it| (Move::Play(it.0), it.1.chance())));
        let caption = msg!("analysis-chance-deal", seat = self.seat_name(view.seat));
        Evaluation::new(caption, moves.map(candidate).collect())
    }
}

impl Coach for Brisca {
    const RATINGS: Option<[u16; 5]> = Some([400, 690, 860, 1110, 1200]);
    const PUZZLES: Option<(&'static str, usize)> = Some(("brisca-puzzle", 1));
    const PUZZLE_STOCK: &'static str = include_str!("../puzzles.tsv");
    const COURSES: &'static [CourseFile] =
        &[CourseFile { game: "brisca", text: include_str!("../courses/cards.txt") }];
    const HABITS: &'static [Habit] = HABITS;
    const INCIDENTAL: &'static str = INCIDENTAL;

    fn level(&self, level: usize) -> Box<dyn Bot<Brisca>> {
        bots::levels::level(self, level)
    }

    fn appraiser(&self) -> Appraiser<'_, Brisca> {
        Appraiser::Own(self)
    }

    fn merits(&self, view: &View, analysis: &MoveAnalysis<Move>) -> Vec<Motif> {
        let Move::Play(card) = analysis.line[0] else { return Vec::new() };
        Play::new(self, view, card).merits()
    }

    fn faults(&self, view: &View, both: [&MoveAnalysis<Move>; 2]) -> Vec<Motif> {
        let [Move::Play(own), Move::Play(other)] = both.map(|it| it.line[0]) else {
            return Vec::new();
        };
        Play::new(self, view, own).faults(&Play::new(self, view, other))
    }

    /// One card alone is sure to win the deal. The grade is the number of tricks that are left.
    fn is_puzzle(&self, view: &View, grade: Grade, _: &Stop) -> bool {
        self.tricks_left(view) == PUZZLE_TRICKS[grade as usize]
            && self.settled(view, view.seat).is_none()
            && self.playable(view).count() > 1
            && matches!(self.winning_moves(view)[..], [Move::Play(_)])
    }

    /// In an ending: the cards that are still out, and what is known of who holds them.
    fn facts(&self, view: &View) -> Vec<Message> {
        if self.tricks_left(view) > PUZZLE_TRICKS[2] {
            return Vec::new();
        }
        let (unseen, voids) = (self.all - view.seen(), self.voids(view));
        let mut facts = Vec::from_iter(
            (!unseen.is_empty())
                .then(|| msg!("brisca-fact-unseen", cards = self.names(unseen.iter()))),
        );
        for seat in Seat::all(self.seats()).filter(|&it| it != view.seat) {
            let (name, held) = (self.seat_name(seat), view.shown(seat));
            let mut suits: Vec<_> = unseen
                .iter()
                .filter(|&it| voids[seat.index()].contains(it))
                .map(Card::suit)
                .collect();
            suits.dedup();
            let lacked = Arg::list(suits.iter().map(|&it| self.variant.pack.suit_name(it)));
            facts.extend((!held.is_empty()).then(|| {
                msg!("brisca-fact-holds", seat = name.clone(), cards = self.names(held.iter()))
            }));
            facts.extend(
                (!suits.is_empty()).then(|| msg!("brisca-fact-void", seat = name, suits = lacked)),
            );
        }
        facts
    }

    fn is_decided(&self, view: &View) -> bool {
        self.settled(view, view.seat).is_some()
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
