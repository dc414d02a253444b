//! The players of a run, of which each thread makes its own.

use std::fmt::Debug;

use ludoteca_core::{Bot, Game};
use ludoteca_table::{Player, catalog};

use crate::Error;
use crate::engines::{self, Launcher};

/// A player, as the referee treats it.
pub enum Contestant<G: Game> {
    /// One of our own bots. Its moves are trusted to be legal.
    Trusted(Box<dyn Bot<G>>),
    /// Someone's bot in this process, whose every move is checked.
    Checked(Box<dyn Bot<G>>),
    /// A program that is told the game as text, and whose every move is checked.
    Outside(Box<dyn Player>),
}

/// Makes a player, once for each seat that it fills on each thread.
pub struct Entrant<G: Game>(Box<dyn Fn() -> Contestant<G> + Send + Sync>);

impl<G: Game> Entrant<G> {
    /// An entrant whose players come from `make`.
    pub fn new(make: impl Fn() -> Contestant<G> + Send + Sync + 'static) -> Self {
        Entrant(Box::new(make))
    }

    /// A built-in bot. `build` is tried at once, and must give the same answer every time.
    pub fn built_in<E: Debug>(
        build: impl Fn() -> Result<Box<dyn Bot<G>>, E> + Send + Sync + 'static,
    ) -> Result<Self, E> {
        build()?;
        Ok(Entrant::new(move || Contestant::Trusted(build().expect("it was built before"))))
    }

    /// The outside engine that `spec` names, to play the built-in `game`.
    pub fn outside(spec: &str, game: &str, options: &engines::Options) -> Result<Self, Error> {
        let launcher = Launcher::new(spec, &catalog::resolve(game)?.1, options)?;
        Ok(Entrant::new(move || Contestant::Outside(launcher.player())))
    }

    pub(crate) fn make(&self) -> Contestant<G> {
        (self.0)()
    }
}
