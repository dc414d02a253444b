//! Search that does not depend on the game: time management, minimax, the shared parts of the
//! alpha-beta engines, Monte Carlo tree search, and neural networks.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

pub mod alpha_beta;
pub mod calibration;
mod mcts;
mod minimax;
mod network;
pub mod options;
mod simd;
mod timer;
mod weights;

pub use mcts::{Leaves, Mcts, Puct, PuctOptions};
pub use minimax::Minimax;
pub use network::{Activations, Network};
pub use options::SearchOptions;
pub use simd::{Simd, dot_products, vectorized, with_simd};
pub use timer::Timer;
pub use weights::{Matrix, Weights};

/// The messages of this crate.
pub const MESSAGES: ludoteca_core::Translations = ludoteca_core::translations!("");

/// Runs `work` on every item at once, and returns the results in order. The first item runs on this
/// thread, and each other on a new one.
pub fn in_parallel<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    let mut items = items.into_iter();
    let first = items.next();
    std::thread::scope(|scope| {
        let others: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        let joined = others.into_iter().map(|thread| thread.join().expect("a search thread ended"));
        first.map(&work).into_iter().chain(joined).collect()
    })
}
