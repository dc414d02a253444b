//! The verdict on one move, and what is said of it.

use ludoteca_core::{
    Appraisal, Budget, Listed, Message, Question, RatedMove, Remark, Seat, Seed, Stop, Tone, msg,
};

use crate::advisor::Typed;
use crate::goal::LOST_CHANCE;
use crate::{Judgement, Verdict};

/// The level, from 0, that stands for a casual player.
const CASUAL_LEVEL: usize = 1;
/// How often it is asked for a move, to see whether it would make this one.
const CASUAL_TRIES: u64 = 4;
/// A move that leaves less of a chance than this is not praised.
const MIN_FIND_CHANCE: f32 = 0.4;

pub fn verdict_of<M>(
    best: &RatedMove<M>,
    played: Option<&RatedMove<M>>,
    is_mistake_anyway: bool,
) -> Verdict {
    let Some(played) = played else { return Verdict::Best };
    let by_loss = Verdict::of(best.chance - played.chance);
    if played.chance == 0.0 && by_loss.is_fault() {
        Verdict::Blunder
    } else if is_mistake_anyway {
        by_loss.max(Verdict::Mistake)
    } else {
        by_loss
    }
}

impl<G: Listed> Typed<G> {
    /// Whether a casual player would miss this move, and make a mistake in its place.
    pub fn is_find(&self, judged: &Judgement, stop: &Stop) -> bool {
        let (Typed { game, view, .. }, mut bot) = (self, self.game.level(CASUAL_LEVEL));
        let choose = |seed| {
            bot.reset(Seed(seed));
            bot.choose(game, view, &Budget::default())
        };
        let casual: Vec<_> = (0..CASUAL_TRIES).map(choose).collect();
        casual.iter().all(|&it| game.move_text(it) != judged.played)
            && !game.is_note(casual[0])
            && {
                let (played, recent_chance) = (Some(casual[0]), Some(judged.chance));
                let found =
                    self.appraise(Question { played, recent_chance, ..Question::QUICK }, stop);
                verdict_of(&found.best, found.played.as_ref(), found.is_mistake_anyway)
                    >= Verdict::Mistake
            }
    }

    /// A fault, and then the better move.
    fn compared(&self, heading: Message, [mut played, best]: [RatedMove<G::Move>; 2]) -> Remark {
        // Two lines of play on one board could not be told apart, so only the better one is marked.
        played.remark.marks.retain(|mark| mark.label.is_empty());
        let mut worse = self.game.places(played.mv);
        worse.retain(|it| !self.game.places(best.mv).contains(it));
        self.told(heading, played, Tone::Worse)
            .then(self.told(msg!("coach-better"), best, Tone::Best))
            .marking(Tone::Worse, worse)
    }

    pub fn judgement(
        &self,
        (ply, seat): (usize, Seat),
        mv: G::Move,
        Appraisal { best, played, is_mistake_anyway, .. }: Appraisal<G::Move>,
    ) -> Judgement {
        let (game, mut legal) = (&self.game, Vec::new());
        game.legal(&self.view, &mut legal);
        // A search of the reply may find the move that was played to be the better one.
        let (best, played) = match played {
            Some(played) if played.chance > best.chance && !is_mistake_anyway => (played, None),
            played => (best, played),
        };
        let by_search = verdict_of(&best, played.as_ref(), is_mistake_anyway);
        let book = game.book_move(&self.view, mv).filter(|_| by_search.is_fault());
        let verdict = match book {
            _ if legal.len() == 1 => Verdict::Forced,
            Some(_) => Verdict::Good,
            None => by_search,
        };
        let own = played.clone().unwrap_or_else(|| best.clone());
        let (heading, best_name) = (verdict.heading(), game.move_name(best.mv));
        let mut judged = Judgement {
            ply,
            seat,
            played: game.move_text(mv),
            places: game.places(mv),
            best: game.move_text(best.mv),
            chance: best.chance,
            after: own.chance,
            standing: None,
            verdict,
            is_find: false,
            remark: Remark::default(),
            reason: own.remark.clone(),
            motifs: own.motifs.clone(),
            line: self.line(&own).split_off(1),
            best_line: self.line(&best),
            lesson: None,
            stall_ms: None,
        };
        let bare = |remark| RatedMove { remark, ..own.clone() };
        judged.remark = match (verdict, book) {
            (Verdict::Forced, _) => {
                judged.motifs.clear();
                self.told(heading, bare(Remark::default()), Tone::Best)
            }
            (_, Some(book)) => {
                judged.motifs = vec![book.name];
                let said = book.remark.and(msg!("coach-prefers", best = best_name));
                self.told(heading, bare(said), Tone::Best)
            }
            _ if verdict.is_fault() => {
                judged.motifs.extend(best.motifs.iter().cloned());
                self.compared(heading, [own, best])
            }
            (Verdict::Good, _) if best.chance < LOST_CHANCE && own.chance == 0.0 => {
                self.told(msg!("judged-lost"), own, Tone::Worse)
            }
            _ => self.told(heading, own, Tone::Best),
        };
        judged
    }
}

impl Judgement {
    /// Whether it is good enough to be a find, if it was also hard to see.
    pub(crate) fn may_be_find(&self) -> bool {
        self.verdict == Verdict::Best && self.after >= MIN_FIND_CHANCE && !self.motifs.is_empty()
    }
}
