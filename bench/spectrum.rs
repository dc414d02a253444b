//! The Spectrum's tape against the `spectrum` bot: `cargo bench --bench spectrum [-- GAMES SEED]`.

#[path = "../tests/spectrum/duel.rs"]
mod duel;
#[path = "../tests/spectrum/machine.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod machine;

use ludoteca::{Seat, Seed};

fn main() {
    let mut numbers = std::env::args().filter_map(|it| it.parse::<u64>().ok());
    let (pairs, seed) = (numbers.next().unwrap_or(200) / 2, Seed(numbers.next().unwrap_or(2026)));
    let (mut shares, mut slowest) = (Vec::new(), 0);
    for opening in (0..pairs).map(|number| seed.derive("opening", number)) {
        let games = [Seat::FIRST, Seat::SECOND].map(|seat| duel::duel("spectrum", seat, opening));
        shares.push((games[0].0 + games[1].0) / 2.0);
        slowest = slowest.max(games[0].1).max(games[1].1);
    }
    let score = shares.iter().sum::<f64>() / pairs as f64;
    let error = shares.iter().map(|it| (it - score).powi(2)).sum::<f64>().sqrt() / pairs as f64;
    println!("{:.1}% ±{:.1} of {} games", 100.0 * score, 196.0 * error, 2 * pairs);
    println!("the slowest move took {slowest} T-states");
}
