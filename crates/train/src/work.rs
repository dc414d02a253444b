//! Spreading games over threads, and keeping files safe from a kill.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn progress(label: &str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {eta} {msg}");
    ProgressBar::new(steps)
        .with_style(style.expect("a valid template"))
        .with_prefix(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

/// The results of `work` for 0 to `count - 1`, in order, whatever the number of threads. Each thread
/// has a tool of its own, and each result moves the bar on.
pub fn in_parallel<T, R: Send>(
    (bar, count, threads): (&ProgressBar, u64, usize),
    tool: impl Fn() -> T + Sync,
    work: impl Fn(&mut T, u64) -> R + Sync,
) -> Vec<R> {
    let next = AtomicU64::new(0);
    let run = || {
        let mut tool = tool();
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done =
            claims.take_while(|&index| index < count).map(|index| (index, work(&mut tool, index)));
        done.inspect(|_| bar.inc(1)).collect::<Vec<_>>()
    };
    let mut results: Vec<(u64, R)> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..threads).map(|_| scope.spawn(run)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a thread ended")).collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Replaces a file in one step, so that a kill leaves the old one or the new one.
pub fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_added_extension("part");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
