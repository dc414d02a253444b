//! A hint in two steps: the first request says where to look, and the second gives the move.

use ludoteca_coach::Hint;
use ludoteca_core::{Remark, msg};

use crate::pane::BoardPane;

pub struct HintSteps {
    /// `None` while the coach searches.
    hint: Option<Hint>,
    is_asked_again: bool,
}

impl HintSteps {
    /// Says that the coach is thinking, until [`HintSteps::receive`] is called.
    pub fn new(pane: &mut BoardPane) -> HintSteps {
        pane.set_remark(Remark::new(msg!("coach-thinking")));
        HintSteps { hint: None, is_asked_again: false }
    }

    pub fn ask_again(&mut self, pane: &mut BoardPane) {
        self.is_asked_again = true;
        self.show(pane);
    }

    pub fn receive(&mut self, hint: Hint, pane: &mut BoardPane) {
        self.hint = Some(hint);
        self.show(pane);
    }

    /// The hint, once its move is shown, if it has a line to play.
    pub fn with_line(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|it| self.is_asked_again && it.line.len() > 1)
    }

    fn show(&self, pane: &mut BoardPane) {
        if let Some(Hint { nudge, answer, .. }) = &self.hint {
            pane.set_remark(if self.is_asked_again { answer } else { nudge }.clone());
        }
    }
}
