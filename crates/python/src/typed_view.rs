//! What needs a game's own type, behind interfaces that do not name it.

use std::marker::PhantomData;
use std::sync::Arc;

use ludoteca_core::{Listed, Message, Seat, Seed, Settings, Turn, msg};
use ludoteca_table::Sight;
use ludoteca_table::catalog::{self, GameVisitor};

/// The sizes of a game's arrays.
#[derive(Clone)]
pub struct Layout {
    pub shape: Vec<usize>,
    pub highest: u8,
    pub actions: usize,
}

impl Layout {
    pub fn of<G: Listed>(game: &G) -> Layout {
        Layout { shape: game.shape(), highest: G::HIGHEST, actions: game.actions() }
    }

    pub fn bytes(&self) -> usize {
        self.shape.iter().product()
    }
}

/// Reads the sights of one game.
pub trait SightReader: Send + Sync {
    fn layout(&self, sight: &Sight) -> Layout;
    fn observe(&self, sight: &Sight, seat: Seat, out: &mut [u8]);
    fn mask(&self, sight: &Sight, out: &mut [u8]);
    /// The text of an action that is in range.
    fn move_of(&self, sight: &Sight, action: usize) -> String;
    /// The action of a legal move, if it has one.
    fn action(&self, sight: &Sight, text: &str) -> Result<Option<usize>, Message>;
    fn sample(&self, sight: &Sight, seed: Seed) -> Option<Box<dyn World>>;
}

pub fn kind(settings: &Settings) -> Arc<dyn SightReader> {
    struct Make;

    impl GameVisitor for Make {
        type Output = Arc<dyn SightReader>;

        fn visit<G: Listed>(self) -> Arc<dyn SightReader> {
            Arc::new(PhantomData::<G>)
        }
    }

    catalog::visit(settings, Make)
}

fn parts<G: Listed>(sight: &Sight) -> (&G, &G::View) {
    sight.typed().expect("a sight goes with its own kind")
}

impl<G: Listed> SightReader for PhantomData<G> {
    fn layout(&self, sight: &Sight) -> Layout {
        Layout::of(parts::<G>(sight).0)
    }

    fn observe(&self, sight: &Sight, seat: Seat, out: &mut [u8]) {
        let (game, view) = parts::<G>(sight);
        game.observe(view, seat, out);
    }

    fn mask(&self, sight: &Sight, out: &mut [u8]) {
        let (game, view) = parts::<G>(sight);
        game.mask(view, &mut Vec::new(), out);
    }

    fn move_of(&self, sight: &Sight, action: usize) -> String {
        let game = parts::<G>(sight).0;
        game.move_text(game.move_of(action))
    }

    fn action(&self, sight: &Sight, text: &str) -> Result<Option<usize>, Message> {
        let (game, view) = parts::<G>(sight);
        Ok(game.action(game.parse_move(view, text)?))
    }

    fn sample(&self, sight: &Sight, seed: Seed) -> Option<Box<dyn World>> {
        let (game, view) = parts::<G>(sight);
        let state = game.sample(view, &mut seed.rng())?;
        Some(Box::new(Typed { rules: Arc::new((sight.game.clone(), game.clone())), state }))
    }
}

/// A state with no record, which is cheap to copy.
pub trait World: Send + Sync {
    fn copy(&self) -> Box<dyn World>;
    fn seats(&self) -> usize;
    fn turn(&self) -> Turn;
    fn sight(&self, seat: Option<Seat>) -> Sight;
    fn play(&mut self, text: &str) -> Result<(), Message>;
    fn playout(&mut self, seed: Seed);
}

#[derive(Clone)]
struct Typed<G: Listed> {
    /// The spec, and the game.
    rules: Arc<(String, G)>,
    state: G::State,
}

impl<G: Listed> World for Typed<G> {
    fn copy(&self) -> Box<dyn World> {
        Box::new(self.clone())
    }

    fn seats(&self) -> usize {
        self.rules.1.seats()
    }

    fn turn(&self) -> Turn {
        self.rules.1.turn(&self.state)
    }

    fn sight(&self, seat: Option<Seat>) -> Sight {
        let (spec, game) = &*self.rules;
        Sight::new(spec, game, seat, game.view(&self.state, seat).into_owned())
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        let (game, seat) = (&self.rules.1, self.turn().seat().ok_or_else(|| msg!("game-over"))?);
        let mv = game.parse_move(&game.view(&self.state, Some(seat)), text)?;
        game.play(&mut self.state, mv);
        Ok(())
    }

    fn playout(&mut self, seed: Seed) {
        self.rules.1.playout(&mut self.state, &mut seed.rng(), &mut Vec::new());
    }
}
