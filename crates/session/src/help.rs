//! The coach during a game. Its answer is made from the asker's view, and is no change to the game.

use ludoteca_core::Message;

use crate::{Answer, Effect, Event, GameSession, Job, JobId, Visitor, Work};

/// The coach's work for one visitor in this position.
pub(crate) struct HelpJob {
    id: JobId,
    visitor: Visitor,
    is_hint: bool,
}

impl GameSession {
    /// Whether `visitor` may ask for help in this game.
    pub fn can_be_coached(&self, visitor: Option<Visitor>) -> bool {
        let is_playing = self.to_move().is_some() && !self.seats_of(visitor).is_empty();
        is_playing && ludoteca_coach::may_be_coached(&self.table).is_ok()
    }

    pub(crate) fn ask_hint(&mut self, visitor: Visitor) -> Result<(), Message> {
        let seat = self.own_turn(visitor)?;
        ludoteca_coach::ask_hint(&mut self.table).map_err(|error| error.0)?;
        self.effects.push(Effect::Save);
        self.start_help(visitor, Work::Hint(seat));
        Ok(())
    }

    pub(crate) fn ask_overlay(&mut self, visitor: Visitor) -> Result<(), Message> {
        self.running()?;
        let (viewer, hints) = (self.viewer(Some(visitor)), self.table.record().hints);
        ludoteca_coach::ask_overlay(&mut self.table, viewer).map_err(|it| it.0)?;
        self.effects.extend((hints == 0).then_some(Effect::Save));
        self.start_help(visitor, Work::Overlay(viewer));
        Ok(())
    }

    /// A visitor has one job of each kind at a time: the last that they asked for.
    fn start_help(&mut self, visitor: Visitor, work: Work) {
        let is_hint = matches!(work, Work::Hint(_));
        let earlier = self.help.extract_if(.., |it| (it.visitor, it.is_hint) == (visitor, is_hint));
        self.effects.extend(earlier.map(|it| Effect::Cancel(it.id)));
        let id = self.run(Job::Work(work));
        self.help.push(HelpJob { id, visitor, is_hint });
    }

    pub(crate) fn is_help(&self, job: JobId) -> bool {
        self.help.iter().any(|it| it.id == job)
    }

    pub(crate) fn take_help(&mut self, job: JobId, answer: Answer) {
        self.help.retain(|it| it.id != job);
        self.effects.push(Effect::Notify(match answer {
            Answer::Hint(hint) => Event::Hint(job, hint),
            Answer::Overlay(remark) => Event::Overlay(job, remark),
            Answer::Failed(why) => Event::NoHelp(job, why),
            Answer::Move(_) | Answer::Layout(_) => unreachable!("a job's answer is of its kind"),
        }));
    }

    pub(crate) fn cancel_help(&mut self) {
        self.effects.extend(self.help.drain(..).map(|it| Effect::Cancel(it.id)));
    }
}
