//! The figures of a game against the clock as it goes on, and a rival to race.

use std::time::Instant;

use ludoteca_core::{msg, seconds};
use ludoteca_store::Filter;
use ludoteca_table::{Language, Pace, say};

use super::GameScreen;
use crate::pace_text;
use crate::screens::Context;

/// The key under which the history remembers the rival's name.
const RIVAL_KEY: &str = "rival";
const BAR_WIDTH: usize = 12;

fn bar(share: f32) -> String {
    let filled = (share * BAR_WIDTH as f32) as usize;
    format!(
        "{}{} {:.0}%",
        "█".repeat(filled),
        "·".repeat(BAR_WIDTH - filled),
        (100.0 * share).floor()
    )
}

impl GameScreen {
    /// Takes up the rival that is remembered, or with `next` the one after it. After the last there is none.
    pub(super) fn choose_rival(&mut self, next: bool, context: &mut Context) {
        let (table, name) =
            (self.host.table(), context.history.recall(RIVAL_KEY).unwrap_or_default());
        if !self.has_timer() || name.is_empty() && !next {
            return;
        }
        let filter =
            Filter { player: Some(table.players()[0].name().to_owned()), ..Filter::default() };
        let pacers = context.history.pacers(&filter, &table.record().game).unwrap_or_default();
        let at = pacers.iter().position(|it| it.name == name);
        let at = if next { Some(at.map_or(0, |it| it + 1)) } else { at };
        self.rival = at.and_then(|at| pacers.into_iter().nth(at));
        if next {
            context.history.remember(RIVAL_KEY, self.rival.as_ref().map_or("", |it| it.name));
        }
    }

    /// Lines for the side panel.
    pub(super) fn pace_notes(&self, language: Language, now: Instant) -> Vec<String> {
        let (table, timer) = (self.host.table(), self.host.timer(now));
        let pace = table.pace().map(|it| Pace { ms: timer.as_millis() as u64, ..it });
        let mut lines = pace.map(|it| pace_text::figures(it, language)).unwrap_or_default();
        // The top row has the running time.
        lines.drain(..usize::from(table.is_timer_running() && pace.is_some()));
        let Some(rival) = &self.rival else { return lines };
        let [own, other] = pace
            .map_or([0.0; 2], |it| [it.done as f32 / it.par as f32, rival.share(it.par, timer)]);
        lines.extend([
            say!(language, "page-you"),
            bar(own),
            language.say(&rival.label),
            bar(other),
        ]);
        lines.extend(pace.filter(|it| it.is_won).map(|Pace { ms, par, .. }| {
            let said = if ms < rival.ms(par) { msg!("race-ahead") } else { msg!("race-behind") };
            language.sentence(&said.with("seconds", seconds(ms.abs_diff(rival.ms(par)))))
        }));
        lines
    }
}
