//! Spreading games over threads.

use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn progress(label: &str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {eta} {msg}");
    ProgressBar::new(steps)
        .with_style(style.expect("a valid template"))
        .with_prefix(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

/// The results of `work` for 0 to `count - 1`, in order, whatever the number of threads. Each
/// thread creates its own `state`, and each result advances `bar`.
pub fn parallel_map<T, R: Send>(
    (bar, count, threads): (&ProgressBar, u64, usize),
    state: impl Fn() -> T + Sync,
    work: impl Fn(&mut T, u64) -> R + Sync,
) -> Vec<R> {
    let next = AtomicU64::new(0);
    let run = || {
        let mut state = state();
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done =
            claims.take_while(|&index| index < count).map(|index| (index, work(&mut state, index)));
        done.inspect(|_| bar.inc(1)).collect::<Vec<_>>()
    };
    let mut results: Vec<(u64, R)> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..threads).map(|_| scope.spawn(run)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a thread ended")).collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Parses an argument that must be a number from `min` to `max`.
pub fn number_between(min: f64, max: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("it must be a number from {min} to {max}"))
    }
}
