//! What is drawn around a game's board: the status, the clocks, the keys and the dialogs.

use std::time::{Duration, Instant};

use ludoteca_core::{Message, Seat, msg};
use ludoteca_session::Visitor;
use ludoteca_table::{Language, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{GameScreen, Modal};
use crate::canvas::{Canvas, wrap};
use crate::theme::{ALERT, BOLD, PLAIN};
use crate::time_text;
use crate::widgets::{self, KeyHint};

impl GameScreen {
    pub(super) fn has_timer(&self) -> bool {
        self.is_solo() && !self.is_watching()
    }

    /// When a clock or the timer next shows another second.
    pub(super) fn next_tick(&self, now: Instant) -> Option<Instant> {
        let ms = match self.host.session().running_clock() {
            Some(seat) => (self.host.time_left(seat, now)?.subsec_millis() + 999) % 1000 + 1,
            None if self.has_timer() && self.host.table().is_timer_running() => {
                1000 - self.host.timer(now).subsec_millis()
            }
            None => return None,
        };
        Some(now + Duration::from_millis(ms.into()))
    }

    /// The top row. It has the clock of the seat to move, since a narrow window has no side panel.
    fn status(&self, language: Language, now: Instant) -> String {
        let (session, table) = (self.host.session(), self.host.table());
        let turn = match table.turn().seat() {
            _ if self.is_animating() => {
                let mover = table.movers().last();
                mover.map(|&seat| msg!("status-moving", seat = table.seat_name(seat)))
            }
            None => Some(table.status()),
            Some(_) if session.is_laying() => Some(msg!("status-laying")),
            Some(_) if session.is_paused() => Some(msg!("status-paused")),
            Some(seat) if session.is_thinking() => {
                Some(msg!("status-thinking", seat = table.seat_name(seat)))
            }
            Some(_) => (!self.is_solo()).then(|| table.status()),
        };
        let clock = session.to_move().and_then(|seat| self.host.time_left(seat, now));
        let parts = [
            self.host.is_unsaved().then(|| say!(language, "status-unsaved")),
            turn.map(|turn| language.say(&turn)),
            clock.filter(|_| !self.is_animating()).map(time_text::remaining),
            self.pane.board.warning(language).filter(|_| !self.is_over()),
            self.has_timer().then(|| time_text::elapsed(self.host.timer(now))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// A line for each seat's clock, in a game that has clocks.
    fn clocks(&self, language: Language, now: Instant) -> Vec<String> {
        let table = self.host.table();
        let line = |seat: Seat| {
            let time = time_text::remaining(self.host.time_left(seat, now)?);
            Some(say!(language, "panel-clock", time = time, seat = table.seat_name(seat)))
        };
        Seat::all(table.seats()).filter_map(line).collect()
    }

    fn key_hints(&self, language: Language) -> Vec<KeyHint> {
        let (session, table) = (self.host.session(), self.host.table());
        if session.is_laying() {
            return vec![(KeyCode::Esc, say!(language, "hint-cancel"))];
        }
        let key = |letter, action: Message| (KeyCode::Char(letter), language.say(&action));
        if self.curtain().is_some() {
            return vec![key('q', msg!("hint-menu")), key('u', msg!("hint-undo"))];
        }
        let mut hints = vec![key('?', msg!("hint-keys")), key('q', msg!("hint-menu"))];
        if self.is_solo() {
            hints.push(key('n', msg!("hint-restart")));
        } else if self.is_over() {
            hints.push(key('n', msg!("hint-rematch")));
        }
        let can_be_coached = session.can_be_coached(Some(Visitor::LOCAL));
        if self.is_over() {
            hints.push(key('v', msg!("hint-review")));
            hints.extend(self.has_timer().then(|| key('P', msg!("hint-pace"))));
            hints
                .extend(self.coaching.next_level.iter().map(|_| key('L', msg!("hint-next-level"))));
        } else if can_be_coached || self.is_watching() {
            hints.extend(can_be_coached.then(|| key('H', msg!("hint-hint"))));
            hints.extend(self.hint_with_line().map(|_| key('L', msg!("hint-line"))));
            let overlay = table.entry().overlay.map(|id| language.say(&Message::new(id)));
            hints.extend(overlay.map(|name| (KeyCode::Char('O'), name.to_lowercase())));
        }
        hints.extend(self.has_timer().then(|| key('V', msg!("hint-rival"))));
        hints.extend(session.is_thinking().then(|| key(' ', msg!("hint-hurry"))));
        match (session.is_paused(), self.is_watching()) {
            _ if self.is_over() => {}
            (true, _) => hints.push(key('p', msg!("hint-autoplay"))),
            (false, true) => hints.push(key('p', msg!("hint-pause"))),
            (false, false) => {}
        }
        if !self.is_watching() && session.why_end_is_final().is_none() {
            hints.extend([key('u', msg!("hint-undo")), key('r', msg!("hint-redo"))]);
            if !self.is_over() {
                hints.extend([key(':', msg!("hint-type-move")), key('R', msg!("hint-resign"))]);
            }
        }
        hints
    }

    pub(super) fn draw_game(&mut self, canvas: &mut Canvas, now: Instant) {
        let (screen, language) = (canvas.buffer.area, canvas.language);
        let status = self.status(language, now);
        let style = if self.host.is_unsaved() || self.is_over() { ALERT } else { BOLD };
        let notes = [self.clocks(language, now), self.pace_notes(language, now)].concat();
        self.pane.draw(canvas, self.host.table(), (&status, style), &notes);

        match (&self.modal, &self.notice) {
            (Some(Modal::Move(typing)), _) => typing.prompt(canvas),
            (Some(Modal::Keys), _) => self.draw_keys(canvas),
            (Some(Modal::Resign), _) => {
                let table = self.host.table();
                let question = match table.turn().seat().filter(|_| table.people().len() > 1) {
                    Some(seat) if table.is_person(seat) => {
                        say!(language, "resign-question-seat", seat = table.seat_name(seat))
                    }
                    _ => say!(language, "resign-question"),
                };
                widgets::question(canvas, &say!(language, "resign-title"), question)
            }
            (Some(Modal::Rematch), _) => {
                let question = say!(language, "rematch-question");
                widgets::question(canvas, &say!(language, "rematch-title"), question)
            }
            (None, Some(notice)) => {
                let lines = wrap(&language.sentence(notice), screen.width - 2);
                for (line, y) in lines.iter().rev().zip((1..screen.height).rev()) {
                    canvas.fill(Rect::new(0, y, screen.width, 1), PLAIN);
                    canvas.text(1, y, line, ALERT);
                }
            }
            (None, None) => widgets::hints(canvas, screen, &self.key_hints(language)),
        }
        if let (Some(seat), None) = (self.curtain(), &self.modal) {
            self.draw_curtain(canvas, seat);
        }
    }

    fn draw_keys(&self, canvas: &mut Canvas) {
        let language = canvas.language;
        let shared = if self.is_solo() { msg!("keys-alone") } else { msg!("keys-game") };
        let lines = [self.pane.board.keys(language), String::new(), language.say(&shared)];
        let keys = [
            (KeyCode::Char('r'), say!(language, "hint-rules")),
            (KeyCode::Esc, say!(language, "hint-close")),
        ];
        widgets::dialog(canvas, &say!(language, "keys-title"), &lines, &keys);
    }

    fn draw_curtain(&self, canvas: &mut Canvas, seat: Seat) {
        let (table, language) = (self.host.table(), canvas.language);
        let text = match (table.players()[seat.index()].name(), table.seat_name(seat)) {
            ("", seat) => say!(language, "pass-text-unnamed", seat = seat),
            (player, seat) => say!(language, "pass-text", seat = seat, player = player),
        };
        let keys = [
            (KeyCode::Enter, say!(language, "hint-show-cards")),
            (KeyCode::Char('q'), say!(language, "hint-menu")),
        ];
        widgets::dialog(canvas, &say!(language, "pass-title"), &[text], &keys);
    }
}
