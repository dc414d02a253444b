//! One seat's view in the hands of its game's coach, with the type erased.

use ludoteca_core::{
    Appraisal, Appraiser, Budget, Candidate, Effort, Evaluation, Grade, Limits, Listed, Message,
    Question, RatedMove, Remark, Seat, Seed, Stop, Tone,
};
use ludoteca_protocol as protocol;
use ludoteca_table::catalog::{self, GameVisitor};
use ludoteca_table::{Language, Sight, Table};
use serde::{Deserialize, Serialize};

use crate::appraisal::SearchAppraiser;
use crate::{Goal, Judgement, LineStep, rounded};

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
    /// As the command line gives it.
    pub fn to_protocol(&self, language: Language) -> protocol::Hint {
        protocol::Hint {
            best: self.best.clone(),
            chance: rounded(self.chance),
            nudge: protocol::Remark::new(&self.nudge, language),
            answer: protocol::Remark::new(&self.answer, language),
            motifs: self.motifs.clone(),
            line: self.line.clone(),
            steps: None,
        }
    }

    /// As the API gives it: with its line played out from `table`.
    pub fn with_steps(&self, table: &Table, language: Language) -> protocol::Hint {
        let steps =
            Some(LineStep::all(table, &self.line).iter().map(LineStep::to_protocol).collect());
        protocol::Hint { steps, ..self.to_protocol(language) }
    }
}

/// Slow work on one view, which any thread can take. After its `stop`, an answer means nothing.
pub struct Advisor(pub(crate) Box<dyn AnyAdvisor>);

impl Advisor {
    /// The advisor of `seat`, or of a spectator. It is given their view, and nothing else of the game.
    pub fn new(table: &Table, seat: Option<Seat>) -> Advisor {
        struct Build(Sight, Option<String>);

        impl GameVisitor for Build {
            type Output = Advisor;

            fn visit<G: Listed>(self) -> Advisor {
                let (game, view) = self.0.typed::<G>().expect("the sight is of this game");
                Advisor(Box::new(Typed { game: game.clone(), view: view.clone(), last: self.1 }))
            }
        }

        let last = table.record().moves.last().cloned();
        catalog::visit(table.settings(), Build(table.position().sight(seat), last))
    }

    /// The hint for the seat, whose turn it must be.
    pub fn hint(&self, stop: &Stop) -> Hint {
        self.0.hint(stop)
    }

    /// The names of the merits and faults that a legal move has on the spot.
    pub fn motifs(&self, text: &str) -> Vec<String> {
        self.0.motifs(text)
    }

    /// Whether a legal move meets a goal.
    pub fn meets(&self, text: &str, goal: &Goal, stop: &Stop) -> bool {
        self.0.meets(text, goal, stop)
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
        question: Question<()>,
        stop: &Stop,
    ) -> Result<Option<Judgement>, Message>;
    fn is_find(&self, judged: &Judgement, stop: &Stop) -> bool;
    /// The hint for a line that is known to meet the goal. It needs no search.
    fn explain(&self, line: &[String], goal: &Goal, stop: &Stop) -> Hint;
    fn meets(&self, text: &str, goal: &Goal, stop: &Stop) -> bool;
    fn motifs(&self, text: &str) -> Vec<String>;
    fn quick_move(&self, stop: &Stop) -> String;
    /// The names of the motifs of that move.
    fn best_motifs(&self, stop: &Stop) -> Vec<String>;
    fn is_note(&self, text: &str) -> bool;
    fn is_decided(&self) -> bool;
    fn facts(&self) -> Vec<Message>;
    /// The position and a line of it under one of the board's symmetries, which `number` picks.
    fn image(&self, line: &[String], number: u64) -> Option<(String, Vec<String>)>;
    /// The advice that prevents a mistake with this motif.
    fn habit(&self, motif: &str) -> Option<&'static str>;
    /// Whether this motif is as common in mistakes as in good moves.
    fn is_incidental(&self, motif: &str) -> bool;
    fn compose(&self, seed: Seed) -> Option<String>;
    fn is_puzzle(&self, grade: Grade, stop: &Stop) -> bool;
}

pub(crate) struct Typed<G: Listed> {
    pub game: G,
    pub view: G::View,
    /// The move that led to the view.
    last: Option<String>,
}

impl<G: Listed> Typed<G> {
    pub fn appraise(&self, question: Question<G::Move>, stop: &Stop) -> Appraisal<G::Move> {
        let (Typed { game, view, .. }, question) =
            (self, Question { last: self.last.as_deref(), ..question });
        match game.appraiser() {
            Appraiser::Own(own) => own.appraise(view, question, stop),
            Appraiser::Search(explainer) => {
                SearchAppraiser { game, explainer }.appraise(view, question, stop)
            }
        }
    }

    /// A move that is known to be legal.
    fn parsed(&self, text: &str) -> G::Move {
        self.game.parse_move(&self.view, text).expect("it is legal")
    }

    /// A line that is known to be legal. Where there are secrets, only its first move.
    pub fn parsed_line(&self, line: &[String]) -> Vec<G::Move> {
        if !G::PERFECT_INFORMATION {
            return vec![self.parsed(&line[0])];
        }
        let mut state =
            self.game.sample(&self.view, &mut Seed(0).rng()).expect("the view is of a game");
        let play = |text: &String| {
            let mv =
                self.game.parse_move(&self.game.view(&state, None), text).expect("it is legal");
            self.game.play(&mut state, mv);
            mv
        };
        line.iter().map(play).collect()
    }

    fn hint_from(&self, found: Appraisal<G::Move>) -> Hint {
        Hint {
            best: self.game.move_text(found.best.mv),
            chance: found.best.chance,
            nudge: found.nudge,
            motifs: found.best.motifs.clone(),
            line: self.line(&found.best),
            answer: self.told(self.game.advice(&self.view, found.best.mv), found.best, Tone::Best),
        }
    }

    /// A move and those after it, as text.
    pub fn line(&self, rated: &RatedMove<G::Move>) -> Vec<String> {
        [rated.mv].iter().chain(&rated.line).map(|&mv| self.game.move_text(mv)).collect()
    }

    /// `heading`, which names the move, and then its reasons, with the move marked.
    pub fn told(&self, heading: Message, weighed: RatedMove<G::Move>, tone: Tone) -> Remark {
        let heading = Remark::new(heading.with("move", self.game.move_name(weighed.mv)));
        heading.then(weighed.remark).marking(tone, self.game.places(weighed.mv))
    }
}

impl<G: Listed> AnyAdvisor for Typed<G> {
    fn hint(&self, stop: &Stop) -> Hint {
        self.hint_from(
            self.appraise(Question { effort: Effort::Thorough, ..Question::QUICK }, stop),
        )
    }

    fn explain(&self, line: &[String], goal: &Goal, stop: &Stop) -> Hint {
        self.hint_from(Typed::explain(self, line, goal, stop))
    }

    fn meets(&self, text: &str, goal: &Goal, stop: &Stop) -> bool {
        Typed::meets(self, self.parsed(text), goal, stop)
    }

    fn motifs(&self, text: &str) -> Vec<String> {
        self.plain_motifs(self.parsed(text))
    }

    fn quick_move(&self, stop: &Stop) -> String {
        self.game.move_text(self.appraise(Question::QUICK, stop).best.mv)
    }

    fn best_motifs(&self, stop: &Stop) -> Vec<String> {
        // The chance is not wanted, so none is worked out where one can be given.
        self.appraise(Question { recent_chance: Some(1.0), ..Question::QUICK }, stop).best.motifs
    }

    fn is_note(&self, text: &str) -> bool {
        self.game.is_note(self.parsed(text))
    }

    fn facts(&self) -> Vec<Message> {
        self.game.facts(&self.view)
    }

    fn is_decided(&self) -> bool {
        self.game.is_decided(&self.view)
    }

    fn image(&self, line: &[String], number: u64) -> Option<(String, Vec<String>)> {
        let Appraiser::Search(explainer) = self.game.appraiser() else { return None };
        let images = explainer.images(&self.view);
        let (symmetry, image) = images.get(number.checked_rem(images.len() as u64)? as usize)?;
        let text = |mv| self.game.move_text(explainer.image(mv, *symmetry));
        Some((
            self.game.position_text(image)?,
            self.parsed_line(line).into_iter().map(text).collect(),
        ))
    }

    fn overlay(&self, stop: &Stop) -> Remark {
        self.game.overlay(&self.view, stop)
    }

    fn evaluate(&self, lines: usize, budget: &Budget) -> Evaluation<String> {
        let Typed { game, view, .. } = self;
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
        at: (usize, Seat),
        text: &str,
        question: Question<()>,
        stop: &Stop,
    ) -> Result<Option<Judgement>, Message> {
        let mv = self.game.parse_move(&self.view, text)?;
        let Question { effort, recent_chance, .. } = question;
        let question = Question { played: Some(mv), effort, recent_chance, last: None };
        Ok((!self.game.is_note(mv)).then(|| self.judgement(at, mv, self.appraise(question, stop))))
    }

    fn is_find(&self, judged: &Judgement, stop: &Stop) -> bool {
        Typed::is_find(self, judged, stop)
    }

    fn habit(&self, motif: &str) -> Option<&'static str> {
        G::HABITS
            .iter()
            .find(|it| it.motifs.split(' ').any(|name| name == motif))
            .map(|it| it.advice)
    }

    fn is_incidental(&self, motif: &str) -> bool {
        G::INCIDENTAL.split(' ').any(|it| it == motif)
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
