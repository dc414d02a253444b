//! What a run shows on standard error as it goes: a bar, forfeits, and the bots' own messages.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use ludoteca_arena::engines::{Listener, Protocol, Stream};
use ludoteca_arena::{Results, report};
use ludoteca_table::printable;

use super::log::Log;
use crate::note;

/// The time between two workings of the running score.
const REFRESH: Duration = Duration::from_millis(100);
/// The lines of JSON bots' standard error that are passed on.
const DEBUG_LINES: usize = 200;
/// The characters of an engine's line that are shown or logged.
const LINE_WIDTH: usize = 8_000;

pub struct Progress {
    bar: ProgressBar,
    log: Option<Arc<Mutex<Log>>>,
    refreshed: Option<Instant>,
    forfeits_shown: usize,
    has_results: bool,
}

fn locked(log: &Mutex<Log>) -> MutexGuard<'_, Log> {
    log.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Progress {
    pub fn new(log: Option<Log>) -> Progress {
        Progress {
            bar: ProgressBar::new(0),
            log: log.map(|log| Arc::new(Mutex::new(log))),
            refreshed: None,
            forfeits_shown: 0,
            has_results: false,
        }
    }

    /// Shows the results so far. The first call comes once the run is sure to start, and begins the log.
    pub fn show(&mut self, results: &Results) {
        self.has_results |= results.done > 0;
        if self.refreshed.is_none() {
            if let Some(Err(error)) = self.log.as_ref().map(|log| locked(log).begin()) {
                note(format_args!("warning: {error}"));
            }
            // A test ends when it decides, so it has no length to draw.
            let template = match results.sprt {
                Some(_) => "{spinner} {elapsed}  {wide_msg}",
                None => "{bar:24} {percent:>3}%  {eta} left  {wide_msg}",
            };
            self.bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
            self.bar.set_length(results.total);
            self.bar.set_position(results.done);
            self.bar.reset_eta();
        }
        for forfeit in &results.forfeits[self.forfeits_shown..] {
            self.bar.suspend(|| note(report::forfeit(results, forfeit)));
        }
        self.forfeits_shown = results.forfeits.len();
        if self
            .refreshed
            .is_none_or(|refreshed| refreshed.elapsed() >= REFRESH && !self.bar.is_hidden())
        {
            self.refreshed = Some(Instant::now());
            self.bar.set_position(results.done);
            self.bar.set_message(report::running_score(results));
        }
    }

    /// Takes the bar away, and says whether any game was counted.
    pub fn finish(self) -> bool {
        self.bar.finish_and_clear();
        self.has_results
    }

    /// Writes the engines' conversation to the log or, with none, passes on what JSON bots write
    /// to their standard error.
    pub fn listener(&self) -> Listener {
        let (bar, log, lines) = (self.bar.clone(), self.log.clone(), AtomicUsize::new(0));
        Arc::new(move |spec, id, stream, line| {
            let shown = || printable(&line.chars().take(LINE_WIDTH).collect::<String>());
            if let Some(log) = &log {
                locked(log).write(spec, id, stream, &shown());
            } else if stream == Stream::Error && Protocol::of(spec) == Some(Protocol::Json) {
                match lines.fetch_add(1, Ordering::Relaxed) {
                    ..DEBUG_LINES => {
                        bar.suspend(|| note(format_args!("{}: {}", printable(spec), shown())))
                    }
                    DEBUG_LINES => bar.suspend(|| {
                        note(
                            "no more of the bots' standard error is shown; --log FILE keeps it all",
                        )
                    }),
                    _ => {}
                }
            }
        })
    }
}
