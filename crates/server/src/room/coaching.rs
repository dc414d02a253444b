//! The coach at an open table. Its answer is made from the asker's view, and goes to the asker alone.

use ludoteca_core::{Stop, msg};
use ludoteca_table::json;

use super::{Guest, Sitting};
use crate::Hall;
use crate::errand::Errand;
use crate::refusal::Refusal;

#[derive(Clone, Copy)]
pub enum Help {
    Hint,
    Overlay,
}

/// Sets the coach to work for a guest.
pub fn ask(
    hall: &Hall,
    sitting: &mut Sitting,
    guest: &mut Guest,
    help: Help,
) -> Result<(), Refusal> {
    let own = sitting.seats_of(guest.sender.map(|sender| sender.visitor));
    own.first().ok_or_else(|| msg!("web-not-seated"))?;
    let (seat, viewer) = (sitting.running()?, sitting.viewer(&own));
    let tutor = match help {
        Help::Hint if !own.contains(&seat) => return Err(msg!("not-your-turn").into()),
        Help::Hint => sitting.table.ask_hint()?,
        Help::Overlay => sitting.table.ask_overlay(viewer)?,
    };
    let (outbox, seq) = (guest.outbox.clone(), sitting.kept.seq);
    let work = move |stop: &Stop| {
        let (kind, mut message) = match help {
            Help::Hint => ("hint", json::hint(&tutor.hint(stop))),
            Help::Overlay => ("overlay", json::remark(&tutor.overlay(stop))),
        };
        (message["type"], message["seq"]) = (kind.into(), seq.into());
        if !stop.is_raised() {
            let _ = outbox.try_send(message.to_string());
        }
    };
    guest.errands[help as usize] = Some(guest.language.speak(|| Errand::begin(hall, work))?);
    Ok(())
}
