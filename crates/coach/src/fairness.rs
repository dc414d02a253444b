//! When the coach may help, and counting that help.

use ludoteca_core::{Seat, Seed, msg};
use ludoteca_table::{Error, Record, Study, Table};

use crate::Advisor;

/// Whether it is being played here. A game that was imported half played is not, until it goes on.
fn is_live(table: &Table) -> bool {
    let Record { started, study, .. } = table.record();
    table.turn().seat().is_some() && started.is_some() && study.is_none()
}

/// Refuses the coach's help during a game between people, unless the table was made to allow it.
pub fn may_be_coached(table: &Table) -> Result<(), Error> {
    let is_unfair = is_live(table) && table.people().len() > 1 && !table.record().allows_hints;
    if is_unfair { Err(msg!("coach-unfair").into()) } else { Ok(()) }
}

/// Refuses to look back on a game that is being played, if that would be unfair or tell a secret.
pub fn may_look_back(table: &Table) -> Result<(), Error> {
    may_be_coached(table)?;
    let is_secret = is_live(table) && !table.entry().perfect_information;
    if is_secret { Err(msg!("coach-secret").into()) } else { Ok(()) }
}

/// A game or a study, to be analysed by `viewer`. If the game may go on, the study holds neither its
/// seed nor anything else that the viewer does not see, and the caller must count a hint.
pub fn study_of(table: &Table, viewer: Option<Seat>) -> Result<Study, Error> {
    may_be_coached(table)?;
    let record = table.record();
    let Some(mover) = table.turn().seat().filter(|_| record.study.is_none()) else {
        return Study::new(record.clone());
    };
    Study::new(match viewer {
        _ if table.entry().perfect_information => Record { seed: Seed(0), ..record.clone() },
        Some(viewer) if viewer == mover => table.redealt(Seed::fresh())?.record().clone(),
        Some(_) => return Err(msg!("not-your-turn").into()),
        None => return Err(msg!("coach-secret").into()),
    })
}

/// What gives a hint to the seat to move. The game counts it.
pub fn ask_hint(table: &mut Table) -> Result<Advisor, Error> {
    let seat = table.turn().seat().ok_or_else(|| msg!("game-over"))?;
    may_be_coached(table)?;
    table.count_hint();
    Ok(Advisor::new(table, Some(seat)))
}

/// What gives the overlay to `viewer`. That makes the game an assisted one.
pub fn ask_overlay(table: &mut Table, viewer: Option<Seat>) -> Result<Advisor, Error> {
    table.entry().overlay.ok_or_else(|| msg!("coach-no-overlay"))?;
    table.turn().seat().ok_or_else(|| msg!("game-over"))?;
    may_be_coached(table)?;
    if table.record().hints == 0 {
        table.count_hint();
    }
    Ok(Advisor::new(table, viewer))
}
