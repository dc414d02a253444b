//! What keys and clicks do on the analysis board.

use ludoteca_coach::{MAX_LINES, own_faults, practice_game};
use ludoteca_core::msg;
use ludoteca_core::tree::{Annotation, Markup, NodeId, Symbol, Tree};
use ludoteca_protocol::Edit;
use ludoteca_table::Study;
use ratatui::crossterm::event::KeyCode;

use super::{AnalysisScreen, Focus, USUAL_LINES};
use crate::SeatedGame;
use crate::boards::Reaction;
use crate::input::{Input, Target};
use crate::screens::{Context, Transition, exercise, game, line};
use crate::widgets::{TextEvent, TextInput};

/// The moves that Page Up and Page Down skip.
const PAGE_STEP: usize = 10;

impl AnalysisScreen {
    pub(super) fn take_input(&mut self, input: Input, context: &mut Context) -> Transition {
        let moves = self.line();
        match std::mem::replace(&mut self.focus, Focus::Tree) {
            Focus::Tree => return self.tree_input(input, context),
            Focus::Board if input.is_back() => {}
            Focus::Board => {
                self.focus = Focus::Board;
                if !self.board_input(input, context) {
                    return self.shortcut(input, context);
                }
            }
            Focus::Move(mut typing) => match typing.input(input) {
                TextEvent::More => self.focus = Focus::Move(typing),
                TextEvent::Done(text) if !text.is_empty() => self.play(&[text], context),
                _ => {}
            },
            Focus::Comment(mut typing) => match typing
                .input_up_to(input, Annotation::MAX_COMMENT_CHARS)
            {
                TextEvent::More => self.focus = Focus::Comment(typing),
                TextEvent::Done(new) if new != self.comment() => {
                    let old = self.comment().to_owned();
                    self.edit(Edit::Comment { moves: moves.clone(), old, new }, &moves, context);
                }
                _ => {}
            },
            Focus::Title(mut typing) => match typing.input_up_to(input, Study::MAX_TITLE_CHARS) {
                TextEvent::More => self.focus = Focus::Title(typing),
                TextEvent::Done(name) => self.edit(Edit::Rename { name }, &moves, context),
                TextEvent::Cancelled => {}
            },
            Focus::Deleting if input.is_yes(context.language) => {
                self.edit(
                    Edit::Delete { moves: moves.clone() },
                    &moves[..moves.len() - 1],
                    context,
                );
            }
            Focus::Deleting | Focus::Keys => {}
        }
        Transition::Stay
    }

    pub(super) fn comment(&self) -> &str {
        self.tree().annotation(self.node).map_or("", |it| &it.comment)
    }

    /// Returns whether the board had a use for the input.
    fn board_input(&mut self, input: Input, context: &mut Context) -> bool {
        match self.pane.board.input(input) {
            Reaction::Play(text) => self.play(&[text], context),
            Reaction::Handled => {}
            Reaction::Ignored => return false,
        }
        true
    }

    /// The node that a key walks to.
    fn destination(&self, input: Input) -> Option<NodeId> {
        let (tree, node) = (self.tree(), self.node);
        let back =
            |plies| std::iter::successors(Some(node), |&it| tree.parent(it)).take(plies + 1).last();
        let on = |plies| tree.continuation(node).take(plies).last().or(Some(node));
        match (input, input.direction()) {
            (_, Some((-1, _))) | (Input::Key(KeyCode::Backspace), _) => back(1),
            (_, Some((1, _))) => on(1),
            (_, Some((_, up))) => {
                let siblings: Vec<_> = tree.children(tree.parent(node)?).collect();
                let place = siblings.iter().position(|&it| it == node)? as i32;
                Some(siblings[(place - up).rem_euclid(siblings.len() as i32) as usize])
            }
            (Input::Key(KeyCode::PageUp), _) => back(PAGE_STEP),
            (Input::Key(KeyCode::PageDown), _) => on(PAGE_STEP),
            (Input::Key(KeyCode::Home), _) => Some(Tree::ROOT),
            (Input::Key(KeyCode::End), _) => on(usize::MAX),
            _ => None,
        }
    }

    fn tree_input(&mut self, input: Input, context: &mut Context) -> Transition {
        let candidates = self.evaluation.iter().flat_map(|it| &it.candidates);
        let line = |index: usize| candidates.clone().nth(index).map(|it| it.line.clone());
        match input {
            _ if input.is_back() => return Transition::Back,
            Input::Key(KeyCode::Enter) if self.table.turn().seat().is_some() => {
                self.focus = Focus::Board
            }
            Input::Key(KeyCode::Char(' ')) => {
                line(0).iter().for_each(|best| self.play(&best[..1], context))
            }
            Input::Click(Target::Step(index, _), _) => {
                line(index).iter().for_each(|it| self.play(it, context))
            }
            Input::Click(..) => _ = self.board_input(input, context),
            _ => match input.place().and_then(line) {
                Some(line) => self.play(&line, context),
                None => return self.shortcut(input, context),
            },
        }
        Transition::Stay
    }

    /// The keys that the tree and the board share.
    fn shortcut(&mut self, input: Input, context: &mut Context) -> Transition {
        if let Some(node) = self.destination(input).filter(|&node| node != self.node) {
            self.go_to(node, context);
        }
        let moves = self.line();
        match input.letter().unwrap_or_default() {
            '?' => self.focus = Focus::Keys,
            ':' | '/' => self.focus = Focus::Move(TextInput::default()),
            'c' => self.focus = Focus::Comment(TextInput(self.comment().to_owned())),
            'T' => self.focus = Focus::Title(TextInput(self.study.title().to_owned())),
            'd' if self.node != Tree::ROOT => self.focus = Focus::Deleting,
            'p' => match self.tree().variation_of(self.node) {
                Some(first) => {
                    self.edit(Edit::Promote { moves: self.tree().line(first) }, &moves, context)
                }
                None => self.notice = Some(msg!("analysis-on-main-line")),
            },
            'm' => self.toggle_circle(context),
            key @ ('L' | 'B') if self.judgement().is_some() => {
                return line::of_review(
                    &self.table,
                    self.judgement().expect("there is one"),
                    key,
                    context,
                );
            }
            'n' => self.go_to_next_fault(context),
            'r' if !self.review.1.is_empty() => {
                let (played, judged) = &self.review;
                let game = self.study.after(played).expect("the game was played");
                return exercise::retry(&game, own_faults(&game, judged), context);
            }
            't' => return self.play_on(context),
            key @ ('e' | '+' | '-') => {
                self.lines = match key {
                    '+' => (self.lines + 1).min(MAX_LINES),
                    '-' => self.lines.saturating_sub(1),
                    _ => USUAL_LINES * usize::from(self.lines == 0),
                };
                self.evaluate(context);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn toggle_circle(&mut self, context: &mut Context) {
        let Some(square) = self.pane.board.grid().map(|grid| grid.cursor) else { return };
        let (circle, moves) = (Markup::new(Symbol::Circle, square), self.line());
        let is_drawn =
            self.tree().annotation(self.node).is_some_and(|it| it.markup.contains(&circle));
        let edit = match (is_drawn, moves.clone(), (&circle).into()) {
            (true, moves, markup) => Edit::Erase { moves, markup },
            (false, moves, markup) => Edit::Draw { moves, markup },
        };
        self.edit(edit, &moves, context);
    }

    fn go_to_next_fault(&mut self, context: &Context) {
        let ((played, judged), depth) = (&self.review, self.tree().depth(self.node));
        let faults = || judged.iter().filter(|it| it.verdict.is_fault());
        let next = faults().find(|it| it.ply > depth).or_else(|| faults().next());
        if let Some(node) = next.and_then(|fault| self.tree().find(&played[..fault.ply])) {
            self.go_to(node, context);
        }
    }

    fn play_on(&mut self, context: &mut Context) -> Transition {
        let game = practice_game(&self.table, &context.own_name());
        let remark = self.judgement().map(|it| it.remark.clone()).unwrap_or_default();
        let screen =
            game.and_then(SeatedGame::built_in).map(|it| game::with_remark(it, remark, context));
        context.open(screen)
    }
}
