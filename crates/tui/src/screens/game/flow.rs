//! The course of a game on screen: whose view is shown, the bots' turns, and saving.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ludoteca_core::{Budget, Limits, Message, Seat, Turn, msg};
use ludoteca_store::Slot;
use ludoteca_table::{Advice, Ending, Error, Fault, Table};
use serde_json::Value;

use crate::screens::{Context, sentence};
use crate::session::{self, Session};
use crate::stage::Stage;
use crate::thinking::{self, BLINK, Thinker, Thought};

/// How long each step within a move stays on the screen.
const FRAME: Duration = Duration::from_millis(650);
/// The least time between a position and a bot's move in it, so that the eye can follow.
const BREATH: Duration = Duration::from_millis(350);

/// A move that waits for its board to be laid.
struct Waiting {
    text: String,
    took: Duration,
    layout: Thought<Result<String, Message>>,
}

pub struct Flow {
    pub table: Table,
    pub stage: Stage,
    slot: Slot,
    thinkers: Vec<Option<Thinker>>,
    thought: Option<Thought>,
    waiting: Option<Waiting>,
    /// The steps of the last move that are yet to be taken off the screen.
    frames: VecDeque<Value>,
    /// Until when the screen stays as it is.
    held_until: Instant,
    /// When the seat to move got its turn.
    pub turn_began: Instant,
    /// The person whose secrets may be shown.
    at_keyboard: Option<Seat>,
    pub is_paused: bool,
    /// Counts the positions shown, so that what was said of one is not said of the next.
    pub showings: u64,
    /// Why the last save failed, if it did.
    pub unsaved: Option<Message>,
}

impl Flow {
    pub fn new(Session { table, programs, slot }: Session, context: &mut Context) -> Flow {
        let mut flow = Flow {
            stage: Stage::new(&table),
            table,
            slot,
            thinkers: programs.into_iter().map(|program| program.map(Thinker::new)).collect(),
            thought: None,
            waiting: None,
            frames: VecDeque::new(),
            held_until: context.now,
            turn_began: context.now,
            at_keyboard: None,
            is_paused: false,
            showings: 0,
            unsaved: None,
        };
        if !flow.table.people().is_empty() {
            context.history.warm_up();
        }
        flow.begin(context);
        flow
    }

    fn begin(&mut self, context: &mut Context) {
        for (seat, thinker) in Seat::all(self.thinkers.len()).zip(&mut self.thinkers) {
            thinker.iter_mut().for_each(|thinker| thinker.seat(self.table.seating(seat)));
        }
        self.at_keyboard = <[Seat; 1]>::try_from(self.table.people()).ok().map(|[only]| only);
        self.changed(context);
    }

    /// The same players in a new game, with the seats turned unless the game has a usual order.
    /// A game of one seat that is left half played is lost.
    pub fn rematch(&mut self, context: &mut Context) {
        if self.table.is_lost_by_leaving() {
            self.resign(context);
        }
        let turned;
        (self.table, turned) = self.table.rematch(context.seeds.seed());
        self.thinkers.rotate_left(turned);
        self.slot = Slot::default();
        self.begin(context);
    }

    /// The person to move, if one is.
    fn person_to_move(&self) -> Option<Seat> {
        self.table.turn().seat().filter(|&seat| self.table.is_person(seat))
    }

    /// The person who must be handed the keyboard before their secrets are shown.
    pub fn awaited(&self) -> Option<Seat> {
        let has_secrets = !self.table.entry().perfect_information && !self.is_animating();
        self.person_to_move().filter(|&seat| has_secrets && self.at_keyboard != Some(seat))
    }

    pub fn take_keyboard(&mut self, context: &Context) {
        self.at_keyboard = self.person_to_move();
        self.show(context);
    }

    pub fn can_move(&self) -> bool {
        let is_busy = self.is_animating() || self.is_laying();
        self.person_to_move().is_some() && self.awaited().is_none() && !is_busy
    }

    pub fn is_laying(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn is_animating(&self) -> bool {
        !self.frames.is_empty()
    }

    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    pub fn viewer(&self) -> Option<Seat> {
        match self.awaited() {
            _ if self.table.people().is_empty() => Some(Seat::FIRST),
            Some(_) => None,
            None => self.at_keyboard,
        }
    }

    /// Shows the next step of the last move, or else the position.
    fn show(&mut self, context: &Context) {
        match self.frames.front() {
            Some(frame) => self.stage.show_frame(&self.table, frame.clone()),
            None => self.stage.show(&self.table, self.viewer(), self.can_move()),
        }
        self.held_until = context.now + if self.is_animating() { FRAME } else { BREATH };
        self.turn_began = context.now;
        self.showings += 1;
    }

    /// Follows any change but a move: calls off the search and the animation.
    pub fn changed(&mut self, context: &mut Context) {
        self.frames.clear();
        self.settle(context);
    }

    /// Saves the game before the change is shown, so that nothing seen can be lost.
    fn settle(&mut self, context: &mut Context) {
        (self.thought, self.waiting) = (None, None);
        self.save(context);
        if let Turn::Over(outcome) = self.table.turn() {
            for (seat, thinker) in Seat::all(self.thinkers.len()).zip(&self.thinkers) {
                let Some(thinker) = thinker else { continue };
                let sight = self.table.sight(Some(seat));
                thinker.tell(move |player| player.end(&sight, outcome));
            }
        }
        self.show(context);
    }

    /// The first failure is an alert; later ones only keep the mark on the screen.
    pub fn save(&mut self, context: &mut Context) {
        let failure = session::save(&mut context.history, &self.slot, &self.table);
        if let (Some(why), None) = (&failure, &self.unsaved) {
            context.alert = Some(sentence(why));
        }
        self.unsaved = failure;
    }

    pub fn play(&mut self, text: &str, took: Duration, context: &mut Context) -> Result<(), Error> {
        if let Some(laying) = self.table.laying(text) {
            let layout = thinking::spawn(&context.events, |stop| {
                laying(&Budget::analysing(Limits::default(), stop))
            });
            self.waiting = Some(Waiting { text: text.to_owned(), took, layout });
            self.finish_laying(BLINK, context);
            return Ok(());
        }
        let frames = self.table.frames(self.viewer(), text);
        self.table.play_timed(text, took)?;
        self.frames = frames.into();
        self.settle(context);
        Ok(())
    }

    /// Plays the move that waits, if its board is laid within `patience`.
    fn finish_laying(&mut self, patience: Duration, context: &mut Context) {
        let answer = self.waiting.as_ref().and_then(|waiting| waiting.layout.answer(patience));
        let Some(layout) = answer else { return };
        let Waiting { text, took, .. } = self.waiting.take().expect("it has answered");
        let laid = layout.map_err(Error).and_then(|layout| self.table.lay(&layout));
        if let Err(Error(why)) = laid.and_then(|()| self.play(&text, took, context)) {
            context.alert = Some(sentence(&why));
            self.cancel_laying(context);
        }
    }

    /// Drops the move that waits. A bot would only make it again, so that is paused.
    pub fn cancel_laying(&mut self, context: &mut Context) {
        self.is_paused = self.table.people().is_empty();
        self.changed(context);
    }

    /// Resigns for the only person, or else for the person to move.
    pub fn resign(&mut self, context: &mut Context) {
        let seat = self.person_to_move().or(self.table.people().first().copied());
        if seat.is_some_and(|seat| self.table.end(Ending::Resignation(seat)).is_ok()) {
            self.changed(context);
        }
    }

    /// Skips the animation, or else has the bot move now.
    pub fn hurry(&mut self, context: &Context) {
        if self.is_animating() {
            self.frames.clear();
            self.show(context);
        } else if let Some(thought) = &self.thought {
            thought.hurry();
            self.held_until = context.now;
        }
    }

    pub fn update(&mut self, context: &mut Context) {
        if context.now >= self.held_until && self.frames.pop_front().is_some() {
            self.show(context);
        }
        self.finish_laying(Duration::ZERO, context);
        let is_held = self.is_paused || self.is_laying();
        let Some(seat) = self.table.turn().seat().filter(|_| !is_held) else { return };
        let Some(thinker) = &mut self.thinkers[seat.index()] else { return };
        let thought = self.thought.get_or_insert_with(|| {
            thinker.think(self.table.sight(Some(seat)), context.events.clone())
        });
        if context.now < self.held_until {
            return;
        }
        match thought.answer(Duration::ZERO) {
            None => return,
            // An outside engine cannot be hurried, only started again.
            Some(Err(_)) if thought.is_hurried() => self.thought = None,
            Some(answer) => self.take_answer(seat, answer, context),
        }
        self.update(context);
    }

    fn take_answer(&mut self, seat: Seat, answer: Result<Advice, Fault>, context: &mut Context) {
        let why = match answer.map(|advice| self.play(&advice.best, advice.took, context)) {
            Ok(Ok(())) => return,
            Ok(Err(refusal)) => msg!("bot-illegal", why = refusal.0),
            Err(fault) => msg!("bot-fault", why = fault.reason, lines = fault.last_lines),
        };
        context.alert =
            Some(sentence(&msg!("bot-forfeits", seat = self.table.seat_name(seat), why = why)));
        let _ = self.table.end(Ending::Forfeit(seat));
        self.changed(context);
    }

    pub fn alarm(&self, now: Instant) -> Option<Instant> {
        (self.is_animating() || self.is_thinking() && self.held_until > now)
            .then_some(self.held_until)
    }
}
