//! What an exercise asks for, and whether a move does it.

use ludoteca_core::{
    Appraisal, Appraiser, Effort, Listed, Motif, MoveAnalysis, Question, Stop, Verdict,
};

use crate::advisor::Typed;
use crate::appraisal::{MAX_UNPROVEN_CHANCE, SearchAppraiser};
use crate::judging::verdict_of;

/// A position with less of a chance than this is lost by force.
pub const LOST_CHANCE: f32 = 0.015;

/// What makes a move right.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// It is legal.
    Any,
    /// It has one of these motifs on the spot.
    Motif(Vec<String>),
    /// The coach, with this effort, finds no fault in it.
    Sound(Effort),
    /// It does not lose by force.
    Defend,
    /// It keeps a forced win, or in Minesweeper it is safe. Play goes on until the game is won.
    Win,
    /// It opens a square that is certainly safe.
    Safe,
    /// It flags a square that is certainly a mine.
    Flag,
}

impl Goal {
    /// The goal as a course writes it: its name, and after `motif` the names of those.
    pub fn parse(text: &str) -> Option<Goal> {
        Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["any"] => Goal::Any,
            ["motif", ref names @ ..] => {
                Goal::Motif(names.iter().map(|&it| it.to_owned()).collect())
            }
            ["sound"] => Goal::Sound(Effort::Thorough),
            ["defend"] => Goal::Defend,
            ["win"] => Goal::Win,
            ["safe"] => Goal::Safe,
            ["flag"] => Goal::Flag,
            _ => return None,
        })
    }
}

fn unproven<M>(line: Vec<M>) -> MoveAnalysis<M> {
    MoveAnalysis { line, chance: 0.5, proven: None, reasons: Vec::new() }
}

impl<G: Listed> Typed<G> {
    pub fn plain_motifs(&self, mv: G::Move) -> Vec<String> {
        let (Typed { game, view, .. }, alone) = (self, unproven(vec![mv]));
        game.merits(view, &alone)
            .into_iter()
            .chain(game.faults(view, [&alone; 2]))
            .map(|it| it.name)
            .collect()
    }

    pub fn meets(&self, mv: G::Move, goal: &Goal, stop: &Stop) -> bool {
        let Typed { game, view, .. } = self;
        match (goal, game.appraiser()) {
            (Goal::Any, _) => true,
            (Goal::Motif(names), _) => self.plain_motifs(mv).iter().any(|it| names.contains(it)),
            (&Goal::Sound(effort), _) => {
                let found =
                    self.appraise(Question { played: Some(mv), effort, ..Question::QUICK }, stop);
                !verdict_of(&found.best, found.played.as_ref(), found.is_mistake_anyway).is_fault()
            }
            (_, Appraiser::Own(own)) => own.is_certain(view, mv, stop),
            (_, Appraiser::Search(explainer)) => {
                let chance = SearchAppraiser { game, explainer }.chance_after(view, mv, stop);
                if *goal == Goal::Defend {
                    chance > LOST_CHANCE
                } else {
                    chance >= MAX_UNPROVEN_CHANCE
                }
            }
        }
    }

    /// What to say of a line that is known to meet the goal. The motif that is asked for comes first.
    pub fn explain(&self, line: &[String], goal: &Goal, stop: &Stop) -> Appraisal<G::Move> {
        let (Typed { game, view, .. }, mut known) = (self, unproven(self.parsed_line(line)));
        if *goal == Goal::Win {
            (known.chance, known.proven) = (1.0, Some(Verdict::Win));
        }
        let mut merits = if *goal == Goal::Any { Vec::new() } else { game.merits(view, &known) };
        merits.sort_by_key(
            |it: &Motif| !matches!(goal, Goal::Motif(names) if names.contains(&it.name)),
        );
        match game.appraiser() {
            Appraiser::Own(own) => own.explain(view, known.line[0], merits, stop),
            Appraiser::Search(explainer) => {
                SearchAppraiser { game, explainer }.explain(view, &known, merits)
            }
        }
    }
}
