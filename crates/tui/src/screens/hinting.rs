//! A hint that is asked for twice: first where to look, and then the move.

use std::time::Duration;

use ludoteca_core::{Remark, Stop, msg};
use ludoteca_table::{Hint, Tutor};

use super::Context;
use crate::stage::Stage;
use crate::thinking::{self, Thought};

pub struct Hinting {
    thought: Thought<Hint>,
    hint: Option<Hint>,
    is_asked_again: bool,
}

impl Hinting {
    pub fn new(tutor: Tutor, stage: &mut Stage, context: &Context) -> Hinting {
        stage.tell(Remark::new(msg!("coach-thinking")));
        let thought = thinking::spawn(&context.events, move |stop: &Stop| tutor.hint(stop));
        Hinting { thought, hint: None, is_asked_again: false }
    }

    pub fn ask_again(&mut self, stage: &mut Stage) {
        self.is_asked_again = true;
        self.show(stage);
    }

    pub fn update(&mut self, stage: &mut Stage) {
        if let Some(hint) = self.thought.answer(Duration::ZERO) {
            self.hint = Some(hint);
            self.show(stage);
        }
    }

    fn show(&self, stage: &mut Stage) {
        if let Some(Hint { nudge, answer, .. }) = &self.hint {
            stage.tell(if self.is_asked_again { answer } else { nudge }.clone());
        }
    }
}
