//! The screen of a game in play: its keys, its status and its dialogs.

mod coaching;
mod flow;

use std::time::{Duration, Instant};

use ludoteca_core::{Message, Remark, msg};
use ludoteca_table::{Table, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use self::coaching::Coaching;
use self::flow::Flow;
use super::{Context, Screen, Step, reading, review, sentence};
use crate::boards::Reaction;
use crate::canvas::{Canvas, wrap};
use crate::input::Input;
use crate::session::Session;
use crate::theme::{ALERT, PLAIN, STRONG};
use crate::widgets::{self, Hint, Typed, Typing};

/// Two presses of a key within this time are taken for one.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);

/// What lies over the board, and takes the next key.
enum Overlay {
    Keys,
    Resign,
    Rematch,
    Move(Typing),
}

struct Game {
    flow: Flow,
    coaching: Coaching,
    overlay: Option<Overlay>,
    /// Why the last key did nothing.
    notice: Option<Message>,
    /// The last key, if it was a letter: a digit after it makes it the column of a typed square.
    letter: Option<char>,
    /// Until when Enter does nothing, so that the one that shows a hand cannot also play from it.
    deaf_until: Instant,
}

pub fn game(session: Session, context: &mut Context) -> Box<dyn Screen> {
    advised(session, Remark::default(), context)
}

/// A game whose first position the coach remarks on.
pub fn advised(session: Session, remark: Remark, context: &mut Context) -> Box<dyn Screen> {
    let mut flow = Flow::new(session, context);
    flow.stage.tell(remark);
    Box::new(Game {
        flow,
        coaching: Coaching::default(),
        overlay: None,
        notice: None,
        letter: None,
        deaf_until: context.now,
    })
}

/// How quickly a game against the clock was won, if it was.
pub fn pace(table: &Table) -> Vec<String> {
    let describe = |pace: ludoteca_table::Pace| {
        let figures = say!(
            "panel-pace",
            seconds = format!("{:.2}", pace.ms as f64 / 1000.0),
            par = pace.par,
            speed = pace.speed().map_or("-".to_owned(), |speed| format!("{speed:.2}")),
            efficiency = format!("{:.0}", 100.0 * pace.efficiency()),
        );
        [figures].into_iter().chain(pace.assisted.then(|| say!("panel-assisted")))
    };
    table.pace().into_iter().flat_map(describe).collect()
}

impl Game {
    fn is_over(&self) -> bool {
        self.flow.table.turn().outcome().is_some()
    }

    fn is_watching(&self) -> bool {
        self.flow.table.people().is_empty()
    }

    /// The time on the clock of a game for one person, which runs from the first move to the last.
    fn clock(&self, now: Instant) -> Option<(Duration, bool)> {
        let table = &self.flow.table;
        let is_running = !self.is_over() && !table.record().moves.is_empty();
        let this_move = if is_running { now - self.flow.turn_began } else { Duration::ZERO };
        (table.seats() == 1 && !self.is_watching())
            .then(|| (table.elapsed() + this_move, is_running))
    }

    fn status(&self, now: Instant) -> String {
        let table = &self.flow.table;
        let turn = match table.turn().seat() {
            _ if self.flow.is_animating() => table
                .movers()
                .last()
                .map(|&seat| msg!("status-moving", seat = table.seat_name(seat))),
            None => Some(table.status()),
            Some(_) if self.flow.is_laying() => Some(msg!("status-laying")),
            Some(_) if self.flow.is_paused => Some(msg!("status-paused")),
            Some(seat) if self.flow.is_thinking() => {
                Some(msg!("status-thinking", seat = table.seat_name(seat)))
            }
            Some(_) => (table.seats() > 1).then(|| table.status()),
        };
        let clock = self
            .clock(now)
            .map(|(time, _)| format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60));
        let warning = self.flow.stage.board.warning().filter(|_| !self.is_over());
        let unsaved = self.flow.unsaved.as_ref().map(|_| say!("status-unsaved"));
        [unsaved, turn.as_ref().map(say), warning, clock]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn hints(&self) -> Vec<Hint> {
        if self.flow.is_laying() {
            return vec![(KeyCode::Esc, say!("hint-cancel"))];
        }
        let key = |letter, action| (KeyCode::Char(letter), action);
        let mut hints = vec![key('?', say!("hint-keys")), key('q', say!("hint-menu"))];
        if self.flow.table.seats() == 1 {
            hints.push(key('n', say!("hint-restart")));
        } else if self.is_over() {
            hints.push(key('n', say!("hint-rematch")));
        }
        let table = &self.flow.table;
        if self.is_over() {
            hints.push(key('v', say!("hint-review")));
            hints.extend(
                self.coaching.next_level.as_ref().map(|_| key('L', say!("hint-next-level"))),
            );
        } else if table.may_be_coached().is_ok() {
            hints.extend((!self.is_watching()).then(|| key('H', say!("hint-hint"))));
            hints.extend(
                table.entry().overlay.map(|it| key('O', say(&Message::new(it)).to_lowercase())),
            );
        }
        hints.extend(self.flow.is_thinking().then(|| key(' ', say!("hint-hurry"))));
        if self.is_watching() {
            let action =
                if self.flow.is_paused { say!("hint-autoplay") } else { say!("hint-pause") };
            hints.extend((!self.is_over()).then(|| key('p', action)));
        } else {
            hints.extend([key('u', say!("hint-undo")), key('r', say!("hint-redo"))]);
            if !self.is_over() {
                hints.extend([key(':', say!("hint-type-move")), key('R', say!("hint-resign"))]);
            }
        }
        hints
    }

    fn play(&mut self, text: &str, is_click: bool, context: &mut Context) {
        if self.is_over() {
            self.notice = Some(msg!("game-over"));
        } else if !self.flow.can_move() {
            self.notice = Some(msg!("not-your-turn"));
        } else if let Err(refusal) =
            self.flow.play(text, context.now - self.flow.turn_began, context)
        {
            self.notice = Some(refusal.0);
            if is_click && self.flow.table.seats() == 1 {
                self.flow.table.waste_click();
            }
        }
    }

    fn overlay_input(&mut self, overlay: Overlay, input: Input, context: &mut Context) -> Step {
        let is_yes = input == Input::Key(KeyCode::Enter) || input.is_yes();
        match overlay {
            Overlay::Keys if input.letter() == Some('r') => {
                return Step::Open(reading::rules(self.flow.table.entry()));
            }
            Overlay::Resign if is_yes => self.flow.resign(context),
            Overlay::Rematch if is_yes => self.flow.rematch(context),
            Overlay::Move(mut typing) => match typing.input(input) {
                Typed::More => self.overlay = Some(Overlay::Move(typing)),
                Typed::Done(text) if !text.is_empty() => self.play(&text, false, context),
                _ => {}
            },
            _ => {}
        }
        Step::Stay
    }

    /// Reverses what `key` did, now that it turns out to have been the column of a typed square.
    fn take_back_key(&mut self, key: Option<char>, context: &mut Context) {
        match key {
            Some('u') if self.flow.table.redo() => self.flow.changed(context),
            Some('O') => _ = self.coaching.switch_overlay(&mut self.flow, context),
            Some('f') => {
                if let Reaction::Play(flag) =
                    self.flow.stage.board.input(Input::Key(KeyCode::Char('f')))
                {
                    self.play(&flag, false, context);
                }
            }
            _ => {}
        }
    }

    /// The keys that are the same in every game.
    fn command(&mut self, letter: char, context: &mut Context) -> Step {
        let (is_free, is_playing) = (
            self.is_over() || self.flow.table.seats() == 1,
            !self.is_over() && !self.is_watching(),
        );
        match letter {
            '?' => self.overlay = Some(Overlay::Keys),
            'H' if is_playing => self.notice = self.coaching.hint(&mut self.flow, context).err(),
            'O' => self.notice = self.coaching.switch_overlay(&mut self.flow, context).err(),
            'v' if self.is_over() => return review::review(&self.flow.table, context),
            'L' if self.is_over() => {
                return self
                    .coaching
                    .step_up(&self.flow.table, context)
                    .map_or(Step::Stay, |it| Step::Play(Box::new(it)));
            }
            'u' if self.flow.table.undo() => self.flow.changed(context),
            'u' => self.notice = Some(msg!("nothing-to-undo")),
            'r' if self.flow.table.redo() => self.flow.changed(context),
            'r' => self.notice = Some(msg!("nothing-to-redo")),
            'n' | 'N' if is_free => self.flow.rematch(context),
            'N' => self.overlay = Some(Overlay::Rematch),
            'R' if is_playing => self.overlay = Some(Overlay::Resign),
            'p' if self.is_watching() => self.flow.is_paused ^= true,
            ':' | '/' if is_playing => self.overlay = Some(Overlay::Move(Typing::default())),
            _ if is_playing && letter.is_ascii_alphabetic() => {
                self.overlay = Some(Overlay::Move(Typing(letter.into())));
            }
            _ => {}
        }
        Step::Stay
    }
}

impl Screen for Game {
    fn draw(&mut self, canvas: &mut Canvas, context: &mut Context) {
        let (screen, status) = (canvas.buffer.area, self.status(context.now));
        let style = if self.flow.unsaved.is_some() || self.is_over() { ALERT } else { STRONG };
        let Flow { stage, table, .. } = &mut self.flow;
        stage.draw(canvas, table, (&status, style), &pace(table));

        match (&self.overlay, &self.notice) {
            (Some(Overlay::Move(typing)), _) => typing.prompt(canvas),
            (Some(Overlay::Keys), _) => {
                let shared = if self.flow.table.seats() == 1 {
                    say!("keys-alone")
                } else {
                    say!("keys-game")
                };
                let lines = [self.flow.stage.board.keys(), String::new(), shared];
                let keys =
                    [(KeyCode::Char('r'), say!("hint-rules")), (KeyCode::Esc, say!("hint-close"))];
                widgets::dialog(canvas, &say!("keys-title"), &lines, &keys);
            }
            (Some(Overlay::Resign), _) => {
                widgets::question(canvas, &say!("resign-title"), say!("resign-question"))
            }
            (Some(Overlay::Rematch), _) => {
                widgets::question(canvas, &say!("rematch-title"), say!("rematch-question"))
            }
            (None, Some(notice)) => {
                let lines = wrap(&sentence(notice), screen.width - 2);
                for (line, y) in lines.iter().rev().zip((1..screen.height).rev()) {
                    canvas.fill(Rect::new(0, y, screen.width, 1), PLAIN);
                    canvas.text(1, y, line, ALERT);
                }
            }
            (None, None) => widgets::hints(canvas, screen, &self.hints()),
        }
        if let (Some(seat), None) = (self.flow.awaited(), &self.overlay) {
            let table = &self.flow.table;
            let text = say!(
                "pass-text",
                seat = table.seat_name(seat),
                player = table.players()[seat.index()].label()
            );
            let keys = [
                (KeyCode::Enter, say!("hint-show-cards")),
                (KeyCode::Char('q'), say!("hint-menu")),
            ];
            widgets::dialog(canvas, &say!("pass-title"), &[text], &keys);
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let column =
            std::mem::replace(&mut self.letter, input.letter().filter(char::is_ascii_alphabetic));
        self.notice = None;
        if let Some(overlay) = self.overlay.take() {
            self.letter = None;
            return self.overlay_input(overlay, input, context);
        }
        if self.flow.is_laying() {
            if input.is_back() {
                self.flow.cancel_laying(context);
            }
            return Step::Stay;
        }
        // Among several seats Space never plays: it may come just after the bot has moved.
        let is_hurry =
            input.letter() == Some(' ') && (self.flow.table.seats() > 1 || self.is_watching());
        let was_animating = self.flow.is_animating();
        if was_animating || is_hurry {
            self.flow.hurry(context);
        }
        let reaction = match self.flow.awaited() {
            _ if is_hurry => Reaction::Handled,
            Some(_) if input.is_confirm() && !was_animating => {
                self.flow.take_keyboard(context);
                self.deaf_until = context.now + DOUBLE_PRESS;
                Reaction::Handled
            }
            Some(_) if input.is_back() || input.letter() == Some('u') => Reaction::Ignored,
            Some(_) => Reaction::Handled,
            None if input.is_confirm() && context.now < self.deaf_until => Reaction::Handled,
            None => self.flow.stage.board.input(input),
        };
        match (reaction, input.letter(), column) {
            (Reaction::Play(text), ..) => self.play(&text, true, context),
            (Reaction::Handled, ..) => {}
            _ if input.is_back() => return Step::Back,
            (_, Some(digit @ '0'..='9'), _) if !self.is_over() && !self.is_watching() => {
                self.take_back_key(column, context);
                self.overlay =
                    Some(Overlay::Move(Typing(column.into_iter().chain([digit]).collect())));
            }
            (_, Some(letter), _) => return self.command(letter, context),
            _ => {}
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        self.flow.update(context);
        self.coaching.update(&mut self.flow, context);
    }

    fn alarm(&self, now: Instant) -> Option<Instant> {
        let running = self.clock(now).filter(|&(_, is_running)| is_running);
        let tick = running.map(|(time, _)| now + Duration::from_secs(time.as_secs() + 1) - time);
        tick.into_iter().chain(self.flow.alarm(now)).min()
    }
}
