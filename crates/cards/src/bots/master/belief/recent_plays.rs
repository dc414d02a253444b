//! Worlds weighted by the last few plays, for hands that still change as cards are drawn.

use ludoteca_core::Rng;

use crate::determinize::HiddenCards;
use crate::engine::Playout;
use crate::{State, View};

/// How many of the other seats' latest plays are used. Older plays tell little, because hands keep
/// changing.
pub const RECENT_PLAYS: usize = 3;
/// The number of worlds proposed for each one that is returned.
const PROPOSALS: usize = 3;
/// The softmax temperature: a card whose output trails the best by this much is e times less likely
/// to be played.
const TEMPERATURE: f32 = 0.15;
/// The lowest likelihood of any card, because players make mistakes and have their own styles.
const MIN_LIKELIHOOD: f32 = 0.05;

/// A Metropolis-Hastings chain over worlds. A proposal replaces the current world with a chance
/// equal to the ratio of their likelihoods.
pub struct RecentPlays<'a> {
    view: &'a View,
    hidden: &'a HiddenCards,
    current: Option<(State, f32)>,
}

impl<'a> RecentPlays<'a> {
    pub fn new(view: &'a View, hidden: &'a HiddenCards) -> RecentPlays<'a> {
        RecentPlays { view, hidden, current: None }
    }

    pub fn draw(&mut self, playout: &mut Playout, rng: &mut Rng) -> State {
        for _ in 0..PROPOSALS {
            let proposal = self.hidden.deal(self.view, rng);
            let threshold = self.current.as_ref().map_or(0.0, |it| it.1 * rng.fraction() as f32);
            if let Some(likelihood) = likelihood(&proposal, threshold, playout, rng) {
                self.current = Some((proposal, likelihood));
            }
        }
        let mut world = self.current.as_ref().expect("the first proposal is accepted").0.clone();
        let last = usize::from(self.view.cards) - 1;
        rng.shuffle(&mut world.pack[last - usize::from(self.view.stock().saturating_sub(1))..last]);
        world
    }
}

/// The likelihood of the other seats' latest plays in `world`, or `None` if it is below
/// `threshold`.
fn likelihood(world: &State, threshold: f32, playout: &mut Playout, rng: &mut Rng) -> Option<f32> {
    let (game, own) = (playout.game, world.view.seat);
    let (mut view, mut hands) = (world.view.clone(), world.hands());
    let (mut likelihood, mut counted) = (1.0, 0);
    while view.played > 0 && counted < RECENT_PLAYS {
        let card = game.undo_card(&mut view, &mut hands, rng);
        if view.seat == own {
            continue;
        }
        counted += 1;
        if game.playable(&view).nth(1).is_some() {
            let prediction = playout.predict(&view);
            let Some(&(_, output)) = prediction.cards.iter().find(|it| it.0 == card) else { break };
            let ratio = libm::expf((output - prediction.best().1) / TEMPERATURE);
            likelihood *= MIN_LIKELIHOOD + (1.0 - MIN_LIKELIHOOD) * ratio;
            if likelihood < threshold {
                return None;
            }
        }
    }
    Some(likelihood)
}
