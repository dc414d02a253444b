//! One seat's view in the hands of its game's coach, with the type erased.

use ludoteca_core::{
    Appraisal, Appraiser, Budget, Candidate, Effort, Evaluation, Grade, Limits, Listed, Message,
    RatedMove, Remark, Seat, Seed, Stop, Tone, msg,
};
use ludoteca_protocol as protocol;
use ludoteca_table::catalog::{self, GameVisitor};
use ludoteca_table::{Language, Sight, Table};
use serde::{Deserialize, Serialize};

use crate::appraisal::SearchAppraiser;
use crate::{Judgement, Verdict, rounded};

/// The memory for an evaluation, however long it thinks.
const EVALUATION_BYTES: u64 = 96 << 20;

/// A hint, in the two steps in which it is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// The move.
    pub best: String,
    /// The chance of winning with it.
    pub chance: f32,
    /// Where to look.
    pub nudge: Remark,
    /// The move, and why.
    pub answer: Remark,
    /// The names of its motifs, the weightiest first.
    pub motifs: Vec<String>,
    /// The move, and the play that is expected after it.
    pub line: Vec<String>,
}

impl Hint {
    /// As the API and the command line give it.
    pub fn to_protocol(&self, language: Language) -> protocol::Hint {
        protocol::Hint {
            best: self.best.clone(),
            chance: rounded(self.chance),
            nudge: protocol::Remark::new(&self.nudge, language),
            answer: protocol::Remark::new(&self.answer, language),
            motifs: self.motifs.clone(),
            line: self.line.clone(),
        }
    }
}

/// Slow work on one view, which any thread can take. After its `stop`, an answer means nothing.
pub struct Advisor(pub(crate) Box<dyn AnyAdvisor>);

impl Advisor {
    /// The advisor of `seat`, or of a spectator. It is given their view, and nothing else of the game.
    pub fn new(table: &Table, seat: Option<Seat>) -> Advisor {
        struct Build(Sight);

        impl GameVisitor for Build {
            type Output = Advisor;

            fn visit<G: Listed>(self) -> Advisor {
                let (game, view) = self.0.typed::<G>().expect("the sight is of this game");
                Advisor(Box::new(Typed { game: game.clone(), view: view.clone() }))
            }
        }

        catalog::visit(table.settings(), Build(table.position().sight(seat)))
    }

    /// The hint for the seat, whose turn it must be.
    pub fn hint(&self, stop: &Stop) -> Hint {
        self.0.hint(stop)
    }

    /// What can be shown over the whole board.
    pub fn overlay(&self, stop: &Stop) -> Remark {
        self.0.overlay(stop)
    }

    /// The best moves for the seat, whose turn it must be, after so many milliseconds.
    pub fn evaluate(&self, lines: usize, ms: u64, stop: &Stop) -> Evaluation<String> {
        let mut budget = Budget::analysing(Limits::ms(ms), stop);
        budget.memory = Some(EVALUATION_BYTES);
        self.0.evaluate(lines, &budget)
    }
}

pub(crate) trait AnyAdvisor: Send + Sync {
    fn hint(&self, stop: &Stop) -> Hint;
    fn overlay(&self, stop: &Stop) -> Remark;
    fn evaluate(&self, lines: usize, budget: &Budget) -> Evaluation<String>;
    /// Nothing, if the move is only a note.
    fn judge(
        &self,
        at: (usize, Seat),
        text: &str,
        effort: Effort,
        stop: &Stop,
    ) -> Result<Option<Judgement>, Message>;
    fn compose(&self, seed: Seed) -> Option<String>;
    fn is_puzzle(&self, grade: Grade, stop: &Stop) -> bool;
}

struct Typed<G: Listed> {
    game: G,
    view: G::View,
}

impl<G: Listed> Typed<G> {
    fn appraise(&self, played: Option<G::Move>, effort: Effort, stop: &Stop) -> Appraisal<G::Move> {
        match self.game.appraiser() {
            Appraiser::Own(own) => own.appraise(&self.view, played, effort, stop),
            Appraiser::Search(explainer) => SearchAppraiser { game: &self.game, explainer }
                .appraise(&self.view, played, effort, stop),
        }
    }

    /// A move and those after it, as text.
    fn line(&self, rated: &RatedMove<G::Move>) -> Vec<String> {
        [rated.mv].iter().chain(&rated.line).map(|&mv| self.game.move_text(mv)).collect()
    }

    /// `heading`, which names the move, and then its reasons, with the move marked.
    fn told(&self, heading: Message, weighed: RatedMove<G::Move>, tone: Tone) -> Remark {
        let heading = Remark::new(heading.with("move", self.game.move_name(weighed.mv)));
        heading.then(weighed.remark).marking(tone, self.game.places(weighed.mv))
    }
}

impl<G: Listed> AnyAdvisor for Typed<G> {
    fn hint(&self, stop: &Stop) -> Hint {
        let found = self.appraise(None, Effort::Thorough, stop);
        let (best, chance) = (self.game.move_text(found.best.mv), found.best.chance);
        Hint {
            best,
            chance,
            nudge: found.nudge,
            motifs: found.best.motifs.clone(),
            line: self.line(&found.best),
            answer: self.told(msg!("coach-play"), found.best, Tone::Best),
        }
    }

    fn overlay(&self, stop: &Stop) -> Remark {
        self.game.overlay(&self.view, stop)
    }

    fn evaluate(&self, lines: usize, budget: &Budget) -> Evaluation<String> {
        let Typed { game, view } = self;
        let Evaluation { caption, candidates, depth, is_final, overlay, proof } =
            match game.appraiser() {
                Appraiser::Own(own) => own.evaluate(view, lines, budget),
                Appraiser::Search(explainer) => {
                    SearchAppraiser { game, explainer }.evaluate(view, lines, budget)
                }
            };
        let as_text = |Candidate { line, chance, proven }: Candidate<G::Move>| Candidate {
            line: line.into_iter().map(|mv| game.move_text(mv)).collect(),
            chance,
            proven,
        };
        let candidates = candidates.into_iter().map(as_text).collect();
        Evaluation { caption, candidates, depth, is_final, overlay, proof }
    }

    fn judge(
        &self,
        (ply, seat): (usize, Seat),
        text: &str,
        effort: Effort,
        stop: &Stop,
    ) -> Result<Option<Judgement>, Message> {
        let (game, mut legal) = (&self.game, Vec::new());
        let mv = game.parse_move(&self.view, text)?;
        if game.is_note(mv) {
            return Ok(None);
        }
        game.legal(&self.view, &mut legal);
        let found = self.appraise(Some(mv), effort, stop);
        // A search of the reply may find the move that was played to be the better one.
        let (best, played) = match found.played {
            Some(played) if played.chance > found.best.chance => (played, None),
            played => (found.best, played),
        };
        let (chance, after) = (best.chance, played.as_ref().unwrap_or(&best).chance);
        let verdict = match &played {
            _ if legal.len() == 1 => Verdict::Forced,
            None => Verdict::Best,
            Some(_) if after == 0.0 && Verdict::of(chance).is_fault() => Verdict::Blunder,
            Some(_) if found.is_needless_risk => Verdict::of(chance - after).max(Verdict::Mistake),
            Some(_) => Verdict::of(chance - after),
        };
        let (heading, best_text) = (verdict.heading(), game.move_text(best.mv));
        let (best_line, line) =
            (self.line(&best), self.line(played.as_ref().unwrap_or(&best)).split_off(1));
        let motifs = match &played {
            _ if verdict == Verdict::Forced => Vec::new(),
            Some(played) if verdict.is_fault() => [&played.motifs[..], &best.motifs].concat(),
            played => played.as_ref().unwrap_or(&best).motifs.clone(),
        };
        let remark = match played {
            None if verdict == Verdict::Forced => {
                self.told(heading, RatedMove { remark: Remark::default(), ..best }, Tone::Best)
            }
            None => self.told(heading, best, Tone::Best),
            Some(played) if chance == 0.0 => self.told(msg!("judged-lost"), played, Tone::Worse),
            Some(played) if verdict == Verdict::Good => self.told(heading, played, Tone::Best),
            Some(mut played) => {
                // Two lines of play on one board could not be told apart, so only the better one is marked.
                played.remark.marks.retain(|mark| mark.label.is_empty());
                let remark = self.told(heading, played, Tone::Worse).then(self.told(
                    msg!("coach-better"),
                    best,
                    Tone::Best,
                ));
                let is_best = |place: &String| {
                    remark.marks.iter().any(|it| it.tone == Tone::Best && it.place == *place)
                };
                let worse: Vec<_> =
                    game.places(mv).into_iter().filter(|place| !is_best(place)).collect();
                remark.marking(Tone::Worse, worse)
            }
        };
        Ok(Some(Judgement {
            ply,
            seat,
            played: game.move_text(mv),
            places: game.places(mv),
            best: best_text,
            chance,
            after,
            standing: None,
            verdict,
            remark,
            motifs,
            line,
            best_line,
        }))
    }

    fn compose(&self, seed: Seed) -> Option<String> {
        self.game.compose(&mut seed.rng())
    }

    fn is_puzzle(&self, grade: Grade, stop: &Stop) -> bool {
        let holds_win = || match self.game.appraiser() {
            Appraiser::Search(explainer) => explainer.puzzle_win(grade).is_none_or(|win| {
                SearchAppraiser { game: &self.game, explainer }.is_puzzle(&self.view, win, stop)
            }),
            Appraiser::Own(_) => true,
        };
        self.game.is_puzzle(&self.view, grade, stop) && holds_win()
    }
}
