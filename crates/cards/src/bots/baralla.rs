//! The six strategies of the Baralla project, by the version that introduced each.

use ludoteca_core::{Analysis, Bot, BotListing, Budget, Declaration, Rng, Seed, msg};

use crate::explain::Tactic::{self, Any, Discard, Lowest, Oldest, Overtake, Ruff};
use crate::{Brisca, Card, Move, View};

/// Gives the tactics to try in order, from the points of the card led and whether it is a trump.
/// The last tactic always finds a card.
type Strategy = fn(Option<(u8, bool)>) -> &'static [Tactic];

macro_rules! version {
    ($name:literal, $help:literal, $strategy:expr) => {
        BotListing {
            declaration: &Declaration { name: $name, help: $help, options: &[], presets: &[] },
            build: |game, _| {
                if game.seats != 2 || game.follows {
                    return Err(msg!("brisca-bot-for-two", name = $name));
                }
                Ok(Box::new(Baralla { strategy: $strategy, rng: Seed(0).rng(), used: Any }))
            },
        }
    };
}

pub const V0_10_0: BotListing<Brisca> = version!("v0.10.0", "brisca-bot-v0-10-0", |_| &[Any]);
pub const V0_10_1: BotListing<Brisca> = version!("v0.10.1", "brisca-bot-v0-10-1", |_| &[Oldest]);
pub const V0_11_0: BotListing<Brisca> =
    version!("v0.11.0", "brisca-bot-v0-11-0", |_| &[Overtake, Any]);
pub const V0_11_1: BotListing<Brisca> =
    version!("v0.11.1", "brisca-bot-v0-11-1", |_| &[Overtake, Lowest]);
pub const V0_11_2: BotListing<Brisca> =
    version!("v0.11.2", "brisca-bot-v0-11-2", |led| match led {
        Some((_, true)) => &[Discard],
        Some((1.., false)) => &[Overtake, Ruff, Discard],
        _ => &[Overtake, Discard],
    });
pub const V0_11_3: BotListing<Brisca> =
    version!("v0.11.3", "brisca-bot-v0-11-3", |led| match led {
        Some((0, true)) => &[Discard],
        Some((1.., false)) => &[Overtake, Ruff, Discard],
        _ => &[Overtake, Discard],
    });

struct Baralla {
    strategy: Strategy,
    rng: Rng,
    used: Tactic,
}

impl Baralla {
    /// The card that `tactic` picks, if any. On a tie, `min_by_key` keeps the oldest.
    fn apply(&mut self, tactic: Tactic, game: &Brisca, view: &View) -> Option<Card> {
        let cards = view.hand().iter();
        let strength = |card: &Card| game.strength(*card);
        let is_trump = |card: &Card| card.suit() == view.trumps();
        match tactic {
            Any => Some(view.hand().card(self.rng.below(view.hand().len()))),
            Oldest => Some(view.hand().card(0)),
            Lowest => cards.min_by_key(strength),
            Discard => cards.min_by_key(|card| (is_trump(card), strength(card))),
            Ruff => cards.filter(is_trump).min_by_key(strength),
            Overtake => {
                let led = view.led()?;
                let higher =
                    |card: &Card| card.suit() == led.suit() && strength(card) > strength(&led);
                cards.filter(higher).max_by_key(strength)
            }
        }
    }
}

impl Bot<Brisca> for Baralla {
    fn reset(&mut self, seed: Seed) {
        self.rng = seed.rng();
    }

    fn choose(&mut self, game: &Brisca, view: &View, _: &Budget) -> Move {
        let tactics = (self.strategy)(
            view.led().map(|card| (game.worth(card), card.suit() == view.trumps())),
        );
        let found = tactics.iter().find_map(|&tactic| {
            self.used = tactic;
            self.apply(tactic, game, view)
        });
        Move::Play(found.expect("a strategy's last tactic always names a card"))
    }

    fn analysis(&self) -> Analysis<Move> {
        Analysis::because(self.used)
    }
}
