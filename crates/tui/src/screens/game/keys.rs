//! What keys and clicks do during a game.

use std::mem::replace;
use std::time::Duration;

use ludoteca_session::{Command, MoveRequest};
use ratatui::crossterm::event::KeyCode;

use super::{GameScreen, Modal};
use crate::boards::Reaction;
use crate::input::Input;
use crate::screens::{Context, OpenedStudy, Transition, line, replay, review, text_page};
use crate::widgets::{TextEvent, TextInput};

/// Two presses of a key within this time count as one.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);

impl GameScreen {
    pub(super) fn take_input(&mut self, input: Input, context: &mut Context) -> Transition {
        let was_at_curtain = self.curtain().is_some() && self.modal.is_none();
        let transition = self.dispatch(input, context);
        // If Enter has lifted the curtain or brought it down, a double press must not go on to play a
        // card or to show the next hand.
        if !input.is_confirm() {
            self.ignore_enter_until = context.now;
        } else if was_at_curtain != self.host.curtain().is_some() {
            self.ignore_enter_until = context.now + DOUBLE_PRESS;
        }
        transition
    }

    fn dispatch(&mut self, input: Input, context: &mut Context) -> Transition {
        let column =
            replace(&mut self.last_letter, input.letter().filter(char::is_ascii_alphabetic));
        self.notice = None;
        if let Some(modal) = self.modal.take() {
            self.last_letter = None;
            return self.modal_input(modal, input, context);
        }
        if self.host.session().is_laying() {
            if input.is_back() {
                self.command(Command::CancelLaying, context);
            }
            return Transition::Stay;
        }
        // Space never plays against an opponent: it may be meant to hurry a bot that has just moved.
        let is_hurry = input.letter() == Some(' ') && (!self.is_solo() || self.is_watching());
        let was_animating = self.is_animating();
        if was_animating {
            self.frames.clear();
            self.show(context);
        } else if is_hurry && self.host.session().is_thinking() {
            self.command(Command::Hurry, context);
        }
        let reaction = match self.curtain() {
            _ if is_hurry => Reaction::Handled,
            _ if input.is_confirm() && context.now < self.ignore_enter_until => Reaction::Handled,
            Some(seat) if input.is_confirm() && !was_animating => {
                self.command(Command::Reveal(seat), context);
                Reaction::Handled
            }
            Some(_) if input.is_back() || input.letter() == Some('u') => Reaction::Ignored,
            Some(_) => Reaction::Handled,

            None => self.pane.board.input(input),
        };
        match (reaction, input.letter()) {
            (Reaction::Play(text), _) => {
                self.command(Command::Move(MoveRequest { text, ..Default::default() }), context);
            }
            (Reaction::Handled, _) => {}
            _ if input.is_back() => return Transition::Back,
            (_, Some(digit @ '0'..='9')) if !self.is_over() && !self.is_watching() => {
                self.revert_key(column, context);
                let square = column.into_iter().chain([digit]).collect();
                self.modal = Some(Modal::Move(TextInput(square)));
            }
            (_, Some(letter)) => return self.shortcut(letter, context),
            _ => {}
        }
        Transition::Stay
    }

    fn play_typed(&mut self, text: String, context: &Context) {
        let request = MoveRequest { text, is_typed: true, ..Default::default() };
        self.command(Command::Move(request), context);
    }

    fn modal_input(&mut self, modal: Modal, input: Input, context: &mut Context) -> Transition {
        let is_yes = input == Input::Key(KeyCode::Enter) || input.is_yes(context.language);
        match modal {
            Modal::Keys if input.letter() == Some('r') => {
                let rules = text_page::rules(self.host.table().entry(), context.language);
                return Transition::Open(rules);
            }
            Modal::Resign if is_yes => _ = self.command(Command::Resign, context),
            Modal::Rematch if is_yes => _ = self.command(Command::Restart, context),
            Modal::Move(mut typing) => match typing.input(input) {
                TextEvent::More => self.modal = Some(Modal::Move(typing)),
                TextEvent::Done(text) if !text.is_empty() => self.play_typed(text, context),
                _ => {}
            },
            _ => {}
        }
        Transition::Stay
    }

    /// Reverses what `key` did, now that it has turned out to be the column of a typed square.
    fn revert_key(&mut self, key: Option<char>, context: &mut Context) {
        match key {
            Some('u') => _ = self.host.command(Command::Redo, context.now),
            Some('O') => self.toggle_overlay(context),
            Some('f') => {
                if let Reaction::Play(flag) = self.pane.board.input(Input::Key(KeyCode::Char('f')))
                {
                    self.play_typed(flag, context);
                }
            }
            _ => {}
        }
        self.notice = None;
    }

    /// The keys that are the same in every game.
    fn shortcut(&mut self, letter: char, context: &mut Context) -> Transition {
        let is_playing = !self.is_over() && !self.is_watching();
        let is_paused = self.host.session().is_paused();
        if let Some(hint) = self.hint_with_line().filter(|_| letter == 'L') {
            return line::line(self.host.table(), &hint.line, &hint.answer, context);
        }
        match letter {
            '?' => self.modal = Some(Modal::Keys),
            'H' if is_playing => self.ask_hint(context),
            'O' => self.toggle_overlay(context),
            'v' if self.is_over() => return review::review(self.host.table(), None, context),
            'P' if self.is_over() && self.has_timer() => {
                return Transition::Open(replay::with_pace(self.host.table().clone(), context));
            }
            'V' if self.has_timer() => self.choose_rival(true, context),
            'A' if self.is_over() => {
                let table = self.host.table();
                return context.analyse(OpenedStudy::new(table, &table.record().moves), Vec::new());
            }
            'L' if self.is_over() => {
                let game = self.next_level_game(context);
                return game.map_or(Transition::Stay, |game| Transition::Play(Box::new(game)));
            }
            'u' => _ = self.command(Command::Undo, context),
            'r' => _ = self.command(Command::Redo, context),
            'n' | 'N' if self.is_over() || self.is_solo() => {
                self.command(Command::Restart, context);
                // The last game may have been a new best.
                self.choose_rival(false, context);
            }
            'N' => self.modal = Some(Modal::Rematch),
            'R' if is_playing => self.modal = Some(Modal::Resign),
            'p' if self.is_watching() || is_paused => {
                self.command(Command::Pause(!is_paused), context);
            }
            ':' | '/' if is_playing => self.modal = Some(Modal::Move(TextInput::default())),
            _ if is_playing && letter.is_ascii_alphabetic() => {
                self.modal = Some(Modal::Move(TextInput(letter.into())));
            }
            _ => {}
        }
        Transition::Stay
    }
}
