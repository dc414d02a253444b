//! The screen of a game in play. It shows what the game session reports, and animates the moves.

mod coaching;
mod drawing;
mod keys;
mod racing;

use std::collections::VecDeque;
use std::time::Instant;

use ludoteca_core::{Message, Remark, Seat, msg};
use ludoteca_session::{Command, Event, FRAME_TIME, FrontEnd};
use ludoteca_table::{Fault, Pacer};
use serde_json::Value;

use self::coaching::Coaching;
use super::{Context, Screen, Transition};
use crate::SeatedGame;
use crate::canvas::Canvas;
use crate::held_key;
use crate::host::{Host, Notification};
use crate::input::Input;
use crate::pane::BoardPane;
use crate::widgets::TextInput;

/// What lies over the board, and takes the next key.
enum Modal {
    Keys,
    Resign,
    Rematch,
    Move(TextInput),
}

struct GameScreen {
    host: Host,
    pane: BoardPane,
    /// The steps of the last move that are left to show. The first is on the screen.
    frames: VecDeque<Value>,
    /// When the step on the screen gives way to the next.
    next_frame_at: Instant,
    coaching: Coaching,
    /// Who is raced, in a game against the clock.
    rival: Option<Pacer>,
    modal: Option<Modal>,
    /// Why the last key did nothing.
    notice: Option<Message>,
    /// The last key, if it was a letter. A digit after it makes it the column of a typed square.
    last_letter: Option<char>,
    /// Enter does nothing until then, after it has moved the curtain.
    ignore_enter_until: Instant,
}

pub fn game(game: SeatedGame, context: &mut Context) -> Box<dyn Screen> {
    Box::new(GameScreen::new(game, context))
}

/// A game that opens with a remark of the coach on its position.
pub fn with_remark(game: SeatedGame, remark: Remark, context: &mut Context) -> Box<dyn Screen> {
    let mut screen = GameScreen::new(game, context);
    screen.pane.set_remark(remark);
    Box::new(screen)
}

fn describe(fault: Fault) -> Message {
    let what = msg!("bot-fault", why = fault.reason);
    match fault.last_lines[..] {
        [] => what,
        _ => msg!("bot-last-lines", what = what, lines = fault.last_lines),
    }
}

impl GameScreen {
    fn new(game: SeatedGame, context: &mut Context) -> GameScreen {
        let (history, events) = (context.history.another(), context.events.clone());
        let host =
            Host::new(game, FrontEnd::App, context.seeds.seed(), history, events, context.now);
        let mut screen = GameScreen {
            pane: BoardPane::new(host.table()),
            host,
            frames: VecDeque::new(),
            next_frame_at: context.now,
            coaching: Coaching::default(),
            rival: None,
            modal: None,
            notice: None,
            last_letter: None,
            ignore_enter_until: context.now,
        };
        screen.choose_rival(false, context);
        screen.show(context);
        screen
    }

    fn is_over(&self) -> bool {
        self.host.table().turn().outcome().is_some()
    }

    fn is_watching(&self) -> bool {
        self.host.table().people().is_empty()
    }

    fn is_solo(&self) -> bool {
        self.host.table().seats() == 1
    }

    fn is_animating(&self) -> bool {
        !self.frames.is_empty()
    }

    /// The seat whose player is asked to take the keyboard. The question waits for the animation's end.
    fn curtain(&self) -> Option<Seat> {
        self.host.curtain().filter(|_| !self.is_animating())
    }

    /// Gives the session a command, and returns whether it was accepted. A refusal is shown.
    fn command(&mut self, command: Command, context: &Context) -> bool {
        self.notice = self.host.command(command, context.now).err();
        self.notice.is_none()
    }

    /// Shows the next step of the last move, or else the position.
    fn show(&mut self, context: &mut Context) {
        self.coaching.hint = None;
        if let Some(frame) = self.frames.front() {
            self.pane.show_frame(self.host.table(), frame.clone());
            self.next_frame_at = context.now + FRAME_TIME;
        } else {
            self.pane.show(self.host.table(), self.host.viewer(), self.host.can_move());
            self.refresh_coaching(context);
        }
    }

    /// Who has which colour now, if the last move exchanged them.
    fn swap(&self) -> Option<Message> {
        let table = Some(self.host.table()).filter(|it| it.has_swaps())?;
        let seat = if let [own] = table.people()[..] { own } else { *table.movers().last()? };
        let before = table.at(table.movers().len().checked_sub(1)?);
        let (order, colour) = (table.fixed_seat_name(seat), table.seat_name(seat));
        (before.position().colour(seat) != table.position().colour(seat))
            .then(|| msg!("seat-swapped", seat = order, colour = colour))
    }

    fn take_event(&mut self, event: Event, context: &mut Context) {
        let name = |seat| self.host.table().seat_name(seat);
        match event {
            Event::Changed(played) => {
                let frames = played.iter().flat_map(|played| played.frames(self.host.viewer()));
                self.frames = frames.cloned().collect();
                self.notice = self.swap().filter(|_| played.is_some()).or(self.notice.take());
                self.show(context);
            }
            Event::Refused(why) => self.notice = Some(why),
            Event::Forfeited(seat, fault) => {
                context.alert(&msg!("bot-forfeits", seat = name(seat), why = describe(fault)))
            }
            Event::NeverStarted(seat, fault) => {
                context.alert(&msg!("bot-never-started", seat = name(seat), why = describe(fault)))
            }
            Event::Hint(_, hint) => {
                if let Some(steps) = &mut self.coaching.hint {
                    steps.receive(hint, &mut self.pane);
                }
            }
            Event::Overlay(_, overlay) => {
                self.pane.overlay = self.coaching.has_overlay.then_some(overlay)
            }
            Event::NoHelp(_, why) => {
                self.coaching.hint = None;
                self.pane.set_remark(Remark::new(why));
            }
        }
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &mut Context) {
        self.draw_game(canvas, context.now);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        self.take_input(input, context)
    }

    fn update(&mut self, context: &mut Context) {
        if context.now >= self.next_frame_at && self.frames.pop_front().is_some() {
            self.show(context);
        }
        while let Some(notification) = self.host.poll(context.now) {
            match notification {
                Notification::Session(event) => self.take_event(event, context),
                Notification::NotSaved(why) => context.alert(&why),
            }
        }
    }

    fn typed_columns(&self) -> u8 {
        let may_type = self.modal.is_none() && !self.is_over() && !self.is_watching();
        if may_type { held_key::columns(self.host.table()) } else { 0 }
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let frame = self.is_animating().then_some(self.next_frame_at);
        [frame, self.next_tick(now), self.host.wake_at()].into_iter().flatten().min()
    }

    fn close(&mut self, context: &mut Context) {
        self.host.close(context.now);
    }
}
