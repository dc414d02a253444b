//! Making moves: a person's, and a bot's from the search to the moment when it is shown.

use std::time::Duration;

use jiff::Timestamp;
use ludoteca_core::{Message, Seat, msg};
use ludoteca_table::{ChosenMove, Ending, Fault, Language};

use crate::{
    Answer, Effect, Event, FrontEnd, GameSession, Job, JobId, MoveRequest, Played, Think, Visitor,
    Work, require,
};

/// The least time before a bot's move, so that the eye can follow.
pub const BOT_DELAY: Duration = Duration::from_millis(400);
/// How long a host may show each step within a move. A bot's answer waits that much longer.
pub const FRAME_TIME: Duration = Duration::from_millis(600);

/// A move that is being worked on.
pub(crate) enum Pending {
    /// A bot searches.
    Thinking { job: JobId, is_hurried: bool },
    /// A bot's move waits for its time.
    Ready(ChosenMove),
    /// A move waits for the mines to be laid.
    Laying { job: JobId, text: String, took: Duration },
}

impl GameSession {
    /// Whether a bot is on its way to a move.
    pub fn is_thinking(&self) -> bool {
        matches!(self.pending, Some(Pending::Thinking { .. } | Pending::Ready(_)))
    }

    /// Whether a move waits for the mines to be laid. No other is taken meanwhile.
    pub fn is_laying(&self) -> bool {
        matches!(self.pending, Some(Pending::Laying { .. }))
    }

    /// Whether a game between bots has been stopped.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(crate) fn play_for(
        &mut self,
        visitor: Visitor,
        request: MoveRequest,
        now: Timestamp,
    ) -> Result<(), Message> {
        let played = self.table.movers().len();
        self.running()?;
        let is_current = request.round.is_none_or(|round| round == self.state.round)
            && request.ply.is_none_or(|ply| ply == played);
        require(is_current, msg!("web-stale-move"))?;
        let seat = self.own_turn(visitor)?;
        if let FrontEnd::Server { max_moves } = self.front_end {
            require(played < max_moves, msg!("web-too-many-moves", max = max_moves))?;
        }
        let took = self.turn_time(now);
        self.lay_or_play(seat, request.text.clone(), took, now).inspect_err(|_| {
            if !request.is_typed && self.table.seats() == 1 {
                self.table.waste_click(&request.text, took);
            }
        })
    }

    fn lay_or_play(
        &mut self,
        seat: Seat,
        text: String,
        took: Duration,
        now: Timestamp,
    ) -> Result<(), Message> {
        if self.table.laying(&text).is_none() {
            return self.play(seat, &text, took, now);
        }
        let job = self.run(Job::Work(Work::Lay(text.clone())));
        self.pending = Some(Pending::Laying { job, text, took });
        Ok(())
    }

    fn play(
        &mut self,
        seat: Seat,
        text: &str,
        took: Duration,
        now: Timestamp,
    ) -> Result<(), Message> {
        let viewers = [None].into_iter().chain(self.seats().map(Some));
        let frames: Vec<_> = viewers.map(|viewer| self.table.frames(viewer, text)).collect();
        let clocks_have_started = !self.table.movers().is_empty();
        // A time of zero would stand for one that is not known.
        let took = took.max(Duration::from_millis(1));
        self.table.play_timed(text, took).map_err(|error| error.0)?;
        if let Some(clocks) = self.table.clocks_mut().as_mut().filter(|_| clocks_have_started) {
            clocks.press(seat, took);
        }
        self.state.covered_moves[seat.index()] += usize::from(self.is_covered(seat));
        // A person answers an offer by moving. A bot does not, and would leave others no time to answer.
        if self.bot_in(seat).is_none() || self.to_move().is_none() {
            self.state.offer = None;
        }
        self.revealed = self.revealed.filter(|&seat| self.to_move() == Some(seat));
        self.begin_turn(frames[0].len(), now);
        self.announce_progress(Some(Played { seat, frames }));
        Ok(())
    }

    /// Announces a change of the game, which may have ended it.
    pub(crate) fn announce_progress(&mut self, played: Option<Played>) {
        let outcome = self.table.turn().outcome();
        if outcome.is_some() {
            self.credit_covers();
        }
        self.announce(played);
        self.effects.extend(outcome.map(Effect::Finished));
    }

    pub(crate) fn resign(&mut self, own: &[Seat], now: Timestamp) -> Result<(), Message> {
        let seat = Some(self.running()?).filter(|seat| own.contains(seat)).unwrap_or(own[0]);
        self.end(Ending::Resignation(seat), now);
        Ok(())
    }

    pub(crate) fn end(&mut self, ending: Ending, now: Timestamp) {
        self.interrupt(now);
        self.state.offer = None;
        self.table.end(ending).expect("the game is running");
        self.announce_progress(None);
    }

    pub(crate) fn delay_bot(&mut self, frames: usize, now: Timestamp) {
        let delay = BOT_DELAY + FRAME_TIME * frames as u32;
        self.bot_not_before = if self.front_end == FrontEnd::Plain { now } else { now + delay };
    }

    pub(crate) fn cancel_pending(&mut self) {
        if let Some(Pending::Thinking { job, .. } | Pending::Laying { job, .. }) =
            self.pending.take()
        {
            self.effects.push(Effect::Cancel(job));
        }
    }

    /// Plays a bot's move if its time has come, and sets a bot thinking if it is to move. Bots among
    /// themselves play only while they are watched.
    pub(crate) fn drive_bot(&mut self, now: Timestamp) {
        if self.is_paused {
            return;
        }
        let is_due = |pending: &mut Pending| {
            matches!(pending, Pending::Ready(_)) && self.bot_not_before <= now
        };
        if let Some(Pending::Ready(ChosenMove { best, took, .. })) = self.pending.take_if(is_due) {
            let seat = self.to_move().expect("a bot's move is dropped when the game changes");
            if let Err(why) = self.lay_or_play(seat, best, took, now) {
                let reason = format!("played an illegal move: {}", Language::ENGLISH.say(&why));
                self.forfeit(seat, Fault::new(reason), now);
            }
        }
        let is_wanted = !self.present.is_empty() || self.state.holders.iter().any(Option::is_some);
        if let Some(seat) = self.to_move().filter(|_| is_wanted && self.pending.is_none())
            && let Some(bot) = self.bot_in(seat).map(str::to_owned)
        {
            let (seating, sight) = (self.table.seating(seat), self.table.sight(Some(seat)));
            let job = self.run(Job::Think(Think { bot, seating, sight }));
            self.pending = Some(Pending::Thinking { job, is_hurried: false });
        }
    }

    fn forfeit(&mut self, seat: Seat, fault: Fault, now: Timestamp) {
        self.effects.push(Effect::Notify(Event::Forfeited(seat, fault)));
        self.end(Ending::Forfeit(seat), now);
    }

    pub(crate) fn take_answer(&mut self, done: JobId, answer: Answer, now: Timestamp) {
        let is_awaited = |pending: &mut Pending| matches!(pending, Pending::Thinking { job, .. } | Pending::Laying { job, .. } if *job == done);
        let (Some(pending), Some(seat)) = (self.pending.take_if(is_awaited), self.to_move()) else {
            return;
        };
        let why = match (pending, answer) {
            (Pending::Thinking { .. }, Answer::Move(Ok(advice))) => {
                return self.pending = Some(Pending::Ready(advice));
            }
            // An outside engine cannot be hurried, only started again.
            (Pending::Thinking { is_hurried: true, .. }, Answer::Move(Err(_))) => return,
            // The game is not lost by a program that was never there. It waits, to be resumed.
            (_, Answer::Move(Err(fault))) if fault.never_started => {
                self.is_paused = true;
                return self.effects.push(Effect::Notify(Event::NeverStarted(seat, fault)));
            }
            (_, Answer::Move(Err(fault))) => return self.forfeit(seat, fault, now),
            (Pending::Laying { text, took, .. }, Answer::Layout(layout)) => {
                let laid = self.table.lay(&layout).map_err(|error| error.0);
                let Err(why) = laid.and_then(|()| self.play(seat, &text, took, now)) else {
                    return;
                };
                why
            }
            (_, Answer::Failed(why)) => why,
            _ => unreachable!("a job's answer is of its kind"),
        };
        match self.bot_in(seat) {
            Some(_) => self.forfeit(seat, Fault::new(Language::ENGLISH.say(&why)), now),
            None => self.effects.push(Effect::Notify(Event::Refused(why))),
        }
    }

    pub(crate) fn hurry(&mut self, now: Timestamp) {
        self.bot_not_before = now;
        if let Some(Pending::Thinking { job, is_hurried }) = &mut self.pending {
            *is_hurried = true;
            self.effects.push(Effect::Hurry(*job));
        }
    }

    pub(crate) fn pause(&mut self, is_paused: bool) -> Result<(), Message> {
        require(self.table.people().is_empty() || !is_paused, msg!("web-not-now"))?;
        self.is_paused = is_paused;
        Ok(())
    }

    /// A bot would only make the move again, so its game is paused.
    pub(crate) fn cancel_laying(&mut self) {
        if self.is_laying() {
            self.cancel_pending();
            self.is_paused = self.table.people().is_empty();
        }
    }
}
