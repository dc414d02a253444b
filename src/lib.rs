//! Five classic games, their bots and an arena: enough to write a bot or a game, and run a match.
//!
//! A [`Game`] is a set of rules. A [`Bot`] is shown its seat's view of a position, never the
//! secrets, and picks a move. A [`Match`] plays two bots in pairs of games and rates them.
//!
//! ```
//! use ludoteca::lasca::{Lasca, Move, Position};
//! use ludoteca::{Bot, Budget, Game, Match};
//!
//! /// Takes as many pieces as it can.
//! struct Greedy;
//!
//! impl Bot<Lasca> for Greedy {
//!     fn choose(&mut self, game: &Lasca, view: &Position, _: &Budget) -> Move {
//!         let mut moves = Vec::new();
//!         game.legal(view, &mut moves);
//!         moves.into_iter().max_by_key(|mv| mv.jumps()).unwrap()
//!     }
//! }
//!
//! let result = Match::<Lasca>::named("lasca")?
//!     .player("minimax:depth=3")?
//!     .bot("greedy", || Greedy)
//!     .games(100)
//!     .run()?;
//! assert!(result.wins()[0] > result.wins()[1]);
//! println!("{result}");
//! # Ok::<(), ludoteca::Error>(())
//! ```
//!
//! What this documentation shows is stable. Members that it hides are internal, as are the `ludoteca-*`
//! crates behind it, and may change in any release.

mod arena;
mod catalog;
mod error;

pub use arena::{Estimate, Match, MatchResult};
pub use catalog::BuiltIn;
pub use error::Error;
pub use ludoteca_core::{
    Analysis, Bot, Budget, Clock, Diagram, Game, Limits, Message, Notation, Outcome, Rng, Score,
    Seat, Seed, Size, Square, Stop, Turn, Verdict,
};

/// Snort: place stones, never beside the enemy's.
pub mod snort {
    pub use ludoteca_snort::{Move, Position, Scene, Snort};
}

/// Lasca: draughts with columns of prisoners.
pub mod lasca {
    pub use ludoteca_lasca::{Column, Lasca, Move, Position, Scene};
}

/// Minesweeper.
pub mod mines {
    pub use ludoteca_mines::{Cell, Mines, Move, Scene, State, View};
}

/// Brisca, and its relatives Briscola, Bisca and Sueca: games of tricks and trumps.
pub mod brisca {
    pub use ludoteca_cards::{Brisca, Card, CardSet, Hand, Move, Scene, State, Suit, Trick, View};
}

/// Gomoku: five in a row. [`Gomoku`](gomoku::Gomoku) has only stones, and
/// [`CompetitionGomoku`](gomoku::CompetitionGomoku) adds opening rules and passing.
pub mod gomoku {
    pub use ludoteca_gomoku::{
        CompetitionGomoku, Forbidden, Foul, Gomoku, Move, Opening, Position, Scene, Stage, State,
    };
}
