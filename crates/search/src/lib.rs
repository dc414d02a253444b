//! Search that knows no particular game: time policy, minimax, what alpha-beta engines share, Monte Carlo tree search, and
//! learned weights.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

pub mod alpha_beta;
pub mod coaching;
mod mcts;
mod minimax;
mod network;
pub mod options;
mod timer;
mod vectors;
mod weights;

pub use mcts::Mcts;
pub use minimax::Minimax;
pub use network::{Activations, Network};
pub use options::SearchOptions;
pub use timer::Timer;
pub use vectors::{dots, vectorized};
pub use weights::{Matrix, Weights};

/// The messages of this crate.
pub const MESSAGES: ludoteca_core::Translations = ludoteca_core::translations!("");

/// Runs `work` once for each item, each on a thread of its own but the first, which runs on this one.
pub fn in_parallel<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    let mut items = items.into_iter();
    let first = items.next();
    std::thread::scope(|scope| {
        let others: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        let joined = others.into_iter().map(|thread| thread.join().expect("a search thread ended"));
        first.map(&work).into_iter().chain(joined).collect()
    })
}
