//! The coach during a game: hints, the overlay, and the next level after a win.

use std::mem::take;

use ludoteca_coach::Hint;
use ludoteca_core::Remark;
use ludoteca_session::Command;
use ludoteca_store::NextLevel;
use ludoteca_table::{Occupant, Table};

use super::GameScreen;
use crate::SeatedGame;
use crate::screens::Context;
use crate::screens::hint_steps::HintSteps;

#[derive(Default)]
pub struct Coaching {
    /// The hint for the position on the screen, once it has been asked for.
    pub hint: Option<HintSteps>,
    /// Whether the overlay is switched on. It is then asked for again in each position.
    pub has_overlay: bool,
    pub next_level: Option<NextLevel>,
}

impl GameScreen {
    pub(super) fn ask_hint(&mut self, context: &Context) {
        if let Some(hint) = &mut self.coaching.hint {
            hint.ask_again(&mut self.pane);
        } else if self.command(Command::Hint, context) {
            self.coaching.hint = Some(HintSteps::new(&mut self.pane));
        }
    }

    pub(super) fn hint_with_line(&self) -> Option<&Hint> {
        self.coaching.hint.as_ref()?.with_line()
    }

    pub(super) fn toggle_overlay(&mut self, context: &Context) {
        self.pane.overlay = None;
        if !take(&mut self.coaching.has_overlay) && self.command(Command::Overlay, context) {
            self.coaching.has_overlay = true;
            self.pane.set_remark(Remark::default());
        }
    }

    /// Updates the coach after a new position has been put on the screen.
    pub(super) fn refresh_coaching(&mut self, context: &mut Context) {
        // A rematch starts without the overlay, so that it does not count as assisted.
        self.coaching.has_overlay &= self.host.table().record().hints > 0;
        if self.coaching.has_overlay {
            // A finished game has no overlay, and that refusal needs no message.
            let _ = self.host.command(Command::Overlay, context.now);
        }
        self.coaching.next_level = context.history.next_level(self.host.table(), None);
        let advice = self.coaching.next_level.as_ref().map(|next| next.why.clone());
        let mut sentences = self.host.table().end_reason().into_iter().chain(advice);
        if let Some(first) = sentences.next() {
            self.pane.set_remark(sentences.fold(Remark::new(first), Remark::and));
        }
    }

    /// A rematch against the level that was suggested.
    pub(super) fn next_level_game(&self, context: &mut Context) -> Option<SeatedGame> {
        let bot = &self.coaching.next_level.as_ref()?.bot;
        let (table, _) = self.host.table().rematch(context.seeds.seed());
        let raised = |player: Occupant| if player.is_person() { player } else { bot.clone() };
        let players = table.players().into_iter().map(raised).collect();
        SeatedGame::new(table, players, Table::bot).ok()
    }
}
