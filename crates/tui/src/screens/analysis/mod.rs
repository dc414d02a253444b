//! The analysis board: a tree of moves to walk and edit, with the engine's lines beside it.

mod drawing;
mod keys;
mod saving;

use std::time::Duration;

use ludoteca_coach::{Advisor, EVALUATION_MS, Judgement, study_of};
use ludoteca_core::tree::{NodeId, Tree};
use ludoteca_core::{Evaluation, Message};
use ludoteca_protocol::{Edit, StoredStudy};
use ludoteca_session::replay_viewer;
use ludoteca_store::History;
use ludoteca_table::{Error, Study, Table};

use self::saving::Saver;
use super::{Context, Screen, Transition};
use crate::canvas::Canvas;
use crate::input::Input;
use crate::pane::BoardPane;
use crate::tasks::{self, Task};
use crate::widgets::TextInput;

const USUAL_LINES: usize = 3;

/// A study, and the position at which to open it.
pub struct OpenedStudy {
    study: Study,
    stored: Option<StoredStudy>,
    line: Vec<String>,
}

impl OpenedStudy {
    /// A game that is not in the history or is over, at the position after `line`.
    pub fn new(table: &Table, line: &[String]) -> Result<OpenedStudy, Error> {
        Ok(OpenedStudy {
            study: Study::new(table.record().clone())?,
            stored: None,
            line: line.to_vec(),
        })
    }

    /// The game or study `id`. A game that may go on counts this as a hint.
    pub fn stored(history: &mut History, id: u64, line: &[String]) -> Result<OpenedStudy, Error> {
        let failed = |error: ludoteca_store::Error| Error(error.message());
        let (table, slot) = history.load(id).map_err(failed)?;
        let study = study_of(&table, replay_viewer(&table, None))?;
        history.count_hint(id).map_err(failed)?;
        // The study of a running game with secrets begins at its present position.
        let line = if study.tree().moves() < table.movers().len() { &[] } else { line };
        Ok(OpenedStudy { study, stored: slot.study(&table), line: line.to_vec() })
    }
}

/// What has the keyboard.
enum Focus {
    Tree,
    Board,
    Move(TextInput),
    Comment(TextInput),
    Title(TextInput),
    Deleting,
    Keys,
}

struct AnalysisScreen {
    study: Study,
    saver: Saver,
    node: NodeId,
    /// The position at that node.
    table: Table,
    pane: BoardPane,
    focus: Focus,
    /// How many of the engine's lines are shown. With none, the engine is off.
    lines: usize,
    evaluating: Option<Task<Evaluation<String>>>,
    evaluation: Option<Evaluation<String>>,
    /// The moves of a reviewed game, and what the coach said of them.
    review: (Vec<String>, Vec<Judgement>),
    /// Why the last key did nothing.
    notice: Option<Message>,
}

/// The board. With a `review` of its main line, the coach speaks first and the engine starts off.
pub fn analysis(
    opened: OpenedStudy,
    review: Vec<Judgement>,
    context: &mut Context,
) -> Result<Box<dyn Screen>, Error> {
    let OpenedStudy { mut study, stored, line } = opened;
    let (node, start) = (study.add(&line)?, study.start().clone());
    let mut screen = AnalysisScreen {
        saver: Saver::new(stored),
        node,
        pane: BoardPane::new(&start),
        table: start,
        focus: Focus::Tree,
        lines: if review.is_empty() { USUAL_LINES } else { 0 },
        evaluating: None,
        evaluation: None,
        review: (study.tree().main_line(), review),
        notice: None,
        study,
    };
    screen.go_to(node, context);
    Ok(Box::new(screen))
}

impl AnalysisScreen {
    fn tree(&self) -> &Tree {
        self.study.tree()
    }

    fn line(&self) -> Vec<String> {
        self.tree().line(self.node)
    }

    fn go_to(&mut self, node: NodeId, context: &Context) {
        self.node = node;
        self.table = self.study.after(&self.line()).expect("a study's moves are legal");
        self.evaluate(context);
    }

    /// Starts the engine on the position, and shows that afresh.
    fn evaluate(&mut self, context: &Context) {
        let (lines, mut times) = (self.lines, EVALUATION_MS.into_iter());
        let seat = self.table.turn().seat().filter(|_| lines > 0);
        self.evaluation = None;
        self.evaluating = seat.map(|seat| {
            let (advisor, mut is_final) = (Advisor::new(&self.table, Some(seat)), false);
            tasks::stream(&context.events, move |stop| {
                let found = advisor.evaluate(lines, times.next().filter(|_| !is_final)?, stop);
                is_final = found.is_final;
                (!stop.is_raised()).then_some(found)
            })
        });
        self.show();
    }

    /// Shows the position as the seat to move sees it.
    fn show(&mut self) {
        self.pane.show(&self.table, self.table.turn().seat(), true);
        self.mark();
    }

    /// What the coach said of the move that was played from here, if this position is in the review.
    fn judgement(&self) -> Option<&Judgement> {
        let ((played, judged), line) = (&self.review, &self.table.record().moves);
        judged.iter().find(|it| it.ply == line.len() && played.starts_with(line))
    }

    /// Makes an edit and saves it. Then goes to the position after `line`, or as near to it as is left.
    fn edit(&mut self, edit: Edit, line: &[String], context: &mut Context) {
        if let Err(Error(why)) = edit.apply(&mut self.study) {
            return self.notice = Some(why);
        }
        self.saver.save(&mut self.study, edit, context);
        let tree = self.tree();
        let nodes = line
            .iter()
            .scan(Tree::ROOT, |node, mv| tree.child(*node, mv).inspect(|&it| *node = it));
        let node = nodes.last().unwrap_or(Tree::ROOT);
        if tree.line(node) == self.table.record().moves {
            self.node = node;
            self.mark();
        } else {
            self.go_to(node, context);
        }
    }

    /// Adds `moves` from here, and goes to the position after the first.
    fn play(&mut self, moves: &[String], context: &mut Context) {
        let first = match self.table.read_move(&moves[0]) {
            Ok(first) => [self.line(), vec![first]].concat(),
            Err(Error(why)) => return self.notice = Some(why),
        };
        let whole = [&first, &moves[1..]].concat();
        match self.tree().find(&whole).and_then(|_| self.tree().find(&first)) {
            Some(known) => self.go_to(known, context),
            None => self.edit(Edit::Add { moves: whole }, &first, context),
        }
    }
}

impl Screen for AnalysisScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        self.draw_all(canvas);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        self.notice = None;
        self.take_input(input, context)
    }

    fn update(&mut self, _: &mut Context) {
        while let Some(found) = self.evaluating.as_ref().and_then(|it| it.poll(Duration::ZERO)) {
            self.evaluation = Some(found);
            self.mark();
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.saver.finish(&mut self.study, context);
    }
}
