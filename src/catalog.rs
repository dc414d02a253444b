//! The built-in games and bots, by their specs.

use ludoteca_core::{Listed, Settings, msg};
use ludoteca_table::{BotFiles, catalog};

use crate::{Bot, Error, Notation};

mod sealed {
    /// Keeps the catalog's own trait out of the stable interface.
    pub trait Sealed {}

    impl<G: ludoteca_core::Listed> Sealed for G {}
}

/// One of the games that the program itself offers.
///
/// ```
/// use ludoteca::gomoku::Gomoku;
/// use ludoteca::{Budget, BuiltIn, Game, Seed};
///
/// let game = Gomoku::from_spec("gomoku:spectrum")?;
/// let position = game.start(Seed(0));
/// let first = game.named_bot("spectrum")?.choose(&game, &position, &Budget::default());
/// assert_eq!(first.to_string(), "p12");
/// # Ok::<(), ludoteca::Error>(())
/// ```
pub trait BuiltIn: Notation + sealed::Sealed {
    /// The rules that a spec names, such as `snort:size=9`.
    fn from_spec(spec: &str) -> Result<Self, Error>;

    /// The built-in bot that a spec names, such as `mcts:nodes=1000`. One such as
    /// `network:weights=FILE` reads that file.
    fn named_bot(&self, spec: &str) -> Result<Box<dyn Bot<Self>>, Error>;
}

impl<G: Listed> BuiltIn for G {
    fn from_spec(spec: &str) -> Result<G, Error> {
        Ok(G::configure(&settings::<G>(spec)?)?)
    }

    fn named_bot(&self, spec: &str) -> Result<Box<dyn Bot<G>>, Error> {
        Ok(BotFiles::default().bot(self, spec)?)
    }
}

fn settings<G: Listed>(spec: &str) -> Result<Settings, Error> {
    let name = G::DECLARATION.name;
    let (game, settings) = catalog::resolve(spec).map_err(|error| error.0)?;
    if game.family != name {
        return Err(msg!("spec-other-game", text = game.name(), name = name).into());
    }
    Ok(settings)
}
