//! The coach during a game: hints, the overlay, and the next level once it is won.

use std::time::Duration;

use ludoteca_core::{Message, Remark, msg};
use ludoteca_store::NextLevel;
use ludoteca_table::{Occupant, Table};

use super::flow::Flow;
use crate::Session;
use crate::screens::Context;
use crate::screens::hinting::Hinting;
use crate::thinking::{self, BLINK, Thought};

#[derive(Default)]
pub struct Coaching {
    /// The showing of the flow that the rest belongs to.
    showing: u64,
    hinting: Option<Hinting>,
    wants_overlay: bool,
    overlay: Option<Thought<Remark>>,
    pub next_level: Option<NextLevel>,
}

impl Coaching {
    pub fn hint(&mut self, flow: &mut Flow, context: &mut Context) -> Result<(), Message> {
        match &mut self.hinting {
            _ if !flow.can_move() => return Err(msg!("not-your-turn")),
            Some(hinting) => hinting.ask_again(&mut flow.stage),
            None => {
                let tutor = flow.table.ask_hint().map_err(|error| error.0)?;
                flow.save(context);
                self.hinting = Some(Hinting::new(tutor, &mut flow.stage, context));
            }
        }
        Ok(())
    }

    pub fn switch_overlay(
        &mut self,
        flow: &mut Flow,
        context: &mut Context,
    ) -> Result<(), Message> {
        (self.overlay, flow.stage.overlay) = (None, None);
        if !std::mem::take(&mut self.wants_overlay) {
            self.ask_overlay(flow, context)?;
            self.wants_overlay = true;
            flow.stage.tell(Remark::default());
        }
        Ok(())
    }

    fn ask_overlay(&mut self, flow: &mut Flow, context: &mut Context) -> Result<(), Message> {
        let was_assisted = flow.table.record().hints > 0;
        let tutor = flow.table.ask_overlay(flow.viewer()).map_err(|error| error.0)?;
        if !was_assisted {
            flow.save(context);
        }
        let thought = thinking::spawn(&context.events, move |stop| tutor.overlay(stop));
        (flow.stage.overlay, self.overlay) = (thought.answer(BLINK), Some(thought));
        Ok(())
    }

    /// The same game afresh against the level that was suggested.
    pub fn step_up(&self, table: &Table, context: &mut Context) -> Option<Session> {
        let (bot, (table, _)) =
            (&self.next_level.as_ref()?.bot, table.rematch(context.seeds.seed()));
        let raised = |player: Occupant| if player.is_person() { player } else { bot.clone() };
        let players = table.players().into_iter().map(raised).collect();
        Session::new(table, players, Table::bot).ok()
    }

    pub fn update(&mut self, flow: &mut Flow, context: &mut Context) {
        if std::mem::replace(&mut self.showing, flow.showings) != flow.showings {
            (self.hinting, self.overlay) = (None, None);
            // A new game starts without it, and so unassisted.
            self.wants_overlay &= flow.table.record().hints > 0;
            if self.wants_overlay {
                let _ = self.ask_overlay(flow, context);
            }
            self.next_level = context.history.next_level(&flow.table, None);
            self.next_level.iter().for_each(|next| flow.stage.tell(Remark::new(next.why.clone())));
        }
        self.hinting.iter_mut().for_each(|hinting| hinting.update(&mut flow.stage));
        if let Some(overlay) = self.overlay.as_ref().and_then(|it| it.answer(Duration::ZERO)) {
            flow.stage.overlay = Some(overlay);
        }
    }
}
