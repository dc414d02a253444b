//! What a run shows on standard error as it goes: a bar, forfeits, and the bots' own messages.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use ludoteca_arena::engines::{Listener, Protocol, Stream};
use ludoteca_arena::{Error, Results, report};
use ludoteca_table::printable;

use crate::note;

/// The time between two workings of the running score.
const REFRESH: Duration = Duration::from_millis(100);
/// The lines of JSON bots' standard error that are passed on.
const DEBUG_LINES: usize = 200;
/// The lines that a log takes, so that a flood cannot fill the disk, and the characters of each.
const LOG_LINES: usize = 10_000_000;
const LOG_WIDTH: usize = 8_000;

pub struct Progress {
    bar: ProgressBar,
    log: Option<Arc<File>>,
    refreshed: Option<Instant>,
    forfeits_shown: usize,
    has_results: bool,
}

impl Progress {
    pub fn new(log: Option<&Path>) -> Result<Progress, Error> {
        let log = log
            .map(|path| File::create(path).map(Arc::new).map_err(Error::file(path)))
            .transpose()?;
        Ok(Progress {
            bar: ProgressBar::new(0),
            log,
            refreshed: None,
            forfeits_shown: 0,
            has_results: false,
        })
    }

    pub fn show(&mut self, results: &Results) {
        self.has_results |= results.done > 0;
        if self.refreshed.is_none() {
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
            let shown = || printable(&line.chars().take(LOG_WIDTH).collect::<String>());
            if let Some(log) = &log {
                if lines.fetch_add(1, Ordering::Relaxed) < LOG_LINES {
                    let arrow = ["<", ">", "!"][stream as usize];
                    let _ = (&**log).write_all(
                        format!("{} [{id}] {arrow} {}\n", printable(spec), shown()).as_bytes(),
                    );
                }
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
