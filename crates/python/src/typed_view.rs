//! What needs the type of a view's game, behind an interface that does not name it.

use std::marker::PhantomData;
use std::sync::Arc;

use ludoteca_core::{
    Appraiser, Listed, Message, Permutation, Question, Score, Seat, Seed, Settings, Stop,
};
use ludoteca_search::PuctOptions;
use ludoteca_table::catalog::{self, GameVisitor};
use ludoteca_table::{Error, Sight, Table};

use crate::layout::{Layout, move_of};
use crate::replay::{Replay, SavedReplay};
use crate::search::{AnySearch, start_search};
use crate::world::{AnyWorld, TypedWorld};

/// Reads the sights of one game.
pub trait SightReader: Send + Sync {
    fn layout(&self, sight: &Sight) -> Layout;
    fn symmetries(&self, sight: &Sight) -> Vec<Permutation>;
    fn observe(&self, sight: &Sight, seat: Seat, out: &mut [u8]);
    fn mask(&self, sight: &Sight, out: &mut [u8]);
    fn move_of(&self, sight: &Sight, action: i64) -> Result<String, String>;
    /// The action of a legal move, if it has one.
    fn action(&self, sight: &Sight, text: &str) -> Result<Option<usize>, Message>;
    /// The mover's chance of winning if a bot gives this score, where the game can tell.
    fn chance(&self, sight: &Sight, score: Score) -> Option<f32>;
    /// The coach's estimate of that chance, in a game where `master` does not always make one.
    fn coach_chance(&self, sight: &Sight, stop: &Stop) -> Option<f32>;
    fn sample(&self, sight: &Arc<Sight>, seed: Seed) -> Option<Box<dyn AnyWorld>>;
    /// `rules` is any table of this game.
    fn restore(&self, rules: &Table, saved: SavedReplay) -> Result<Box<dyn AnyWorld>, Error>;
    /// The sights must be of one spec, and there must be at least one.
    fn search(
        &self,
        sights: &[&Sight],
        options: PuctOptions,
        seed: Seed,
    ) -> Result<Box<dyn AnySearch>, String>;
}

pub fn reader(settings: &Settings) -> Arc<dyn SightReader> {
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
    sight.typed().expect("a sight goes with its own reader")
}

impl<G: Listed> SightReader for PhantomData<G> {
    fn layout(&self, sight: &Sight) -> Layout {
        Layout::of(parts::<G>(sight).0)
    }

    fn symmetries(&self, sight: &Sight) -> Vec<Permutation> {
        parts::<G>(sight).0.symmetries()
    }

    fn observe(&self, sight: &Sight, seat: Seat, out: &mut [u8]) {
        let (game, view) = parts::<G>(sight);
        game.observe(view, seat, out);
    }

    fn mask(&self, sight: &Sight, out: &mut [u8]) {
        let (game, view) = parts::<G>(sight);
        game.mask(view, &mut Vec::new(), out);
    }

    fn move_of(&self, sight: &Sight, action: i64) -> Result<String, String> {
        let game = parts::<G>(sight).0;
        Ok(game.move_text(move_of(game, action)?))
    }

    fn action(&self, sight: &Sight, text: &str) -> Result<Option<usize>, Message> {
        let (game, view) = parts::<G>(sight);
        Ok(game.action(game.parse_move(view, text)?))
    }

    fn chance(&self, sight: &Sight, score: Score) -> Option<f32> {
        let (game, view) = parts::<G>(sight);
        match (score, game.appraiser()) {
            (Score::Chance(chance), _) => Some(chance),
            (Score::Proven(verdict), _) => Some(verdict.score()),
            (Score::Plies(plies), _) => Some(f32::from(plies > 0)),
            (_, Appraiser::Search(explainer)) => Some(explainer.win_chance(view, score)),
            (_, Appraiser::Own(_)) => None,
        }
    }

    fn coach_chance(&self, sight: &Sight, stop: &Stop) -> Option<f32> {
        let (game, view) = parts::<G>(sight);
        let Appraiser::Own(coach) = game.appraiser() else { return None };
        Some(coach.appraise(view, Question::QUICK, stop).best.chance)
    }

    fn sample(&self, sight: &Arc<Sight>, seed: Seed) -> Option<Box<dyn AnyWorld>> {
        let rules = Arc::new((sight.game.clone(), parts::<G>(sight).0.clone()));
        Some(Box::new(TypedWorld { rules, replay: Replay::<G>::sample(sight, seed)? }))
    }

    fn restore(&self, rules: &Table, saved: SavedReplay) -> Result<Box<dyn AnyWorld>, Error> {
        let game = G::configure(rules.settings())?;
        let replay = Replay::restore(&game, rules, saved)?;
        Ok(Box::new(TypedWorld { rules: Arc::new((rules.record().game.clone(), game)), replay }))
    }

    fn search(
        &self,
        sights: &[&Sight],
        options: PuctOptions,
        seed: Seed,
    ) -> Result<Box<dyn AnySearch>, String> {
        let views: Vec<_> = sights.iter().map(|it| parts::<G>(it).1).collect();
        start_search(parts::<G>(sights[0]).0, &views, options, seed)
    }
}
