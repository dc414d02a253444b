//! `adaptive`: a bot between the levels, whose strength follows a player's results.
//!
//! Its spec holds all that it knows, so the next game's spec follows from the record of the last.

use crate::{
    Analysis, Bot, Budget, Declaration, Game, Kind, Listed, Message, Rng, STRONGEST, Seed, Setting,
    Settings, Spec, Value,
};

const STRENGTH: Setting = Setting {
    name: "strength",
    kind: Kind::Number(WEAKEST, STRONGEST_STRENGTH),
    default: Value::Number(200),
    help: "bot-option-strength",
};
const STEP: Setting = Setting {
    name: "step",
    kind: Kind::Number(0, 100),
    default: Value::Number(60),
    help: "bot-option-step",
};

/// The bot that every game with opponents has beside its levels.
pub static ADAPTIVE: Declaration = Declaration {
    name: "adaptive",
    help: "bot-adaptive",
    options: &[STRENGTH, STEP],
    presets: &[],
};

const WEAKEST: u64 = 100;
const STRONGEST_STRENGTH: u64 = 500;
/// The step shrinks by a quarter after each game, down to this.
const SMALLEST_STEP: u64 = 15;

/// The settings of `adaptive`, in hundredths of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// 100 is level 1, and 500 is level 5.
    pub hundredths: u64,
    step: u64,
}

impl Strength {
    /// That of a bot's spec, if the bot is `adaptive`.
    pub fn of(spec: &str) -> Option<Strength> {
        let spec = Spec::parse(spec).ok().filter(|it| it.name == ADAPTIVE.name)?;
        Settings::resolve(&ADAPTIVE, &spec).ok().as_ref().map(Strength::from)
    }

    /// The strength for the next game, after one of so many `sides` in which the player made this
    /// `score`. It is a staircase, which settles where the player wins their share.
    #[must_use]
    pub fn after(self, score: f32, sides: usize) -> Strength {
        let change = (2.0 * (score - 1.0 / sides as f32) * self.step as f32).round() as i64;
        Strength {
            hundredths: self
                .hundredths
                .saturating_add_signed(change)
                .clamp(WEAKEST, STRONGEST_STRENGTH),
            step: (self.step * 3 / 4).max(SMALLEST_STEP.min(self.step)),
        }
    }

    /// The bot's spec.
    pub fn spec(self) -> String {
        format!("{}:strength={},step={}", ADAPTIVE.name, self.hundredths, self.step)
    }

    pub(crate) fn bot<G: Listed>(self, game: &G) -> Result<Box<dyn Bot<G>>, Message> {
        let lower = (self.hundredths.min(STRONGEST_STRENGTH - 1) / 100 - 1) as usize;
        let higher = if lower < 3 { game.level(lower + 1) } else { game.bot(STRONGEST)? };
        Ok(Box::new(Mixture {
            levels: [game.level(lower), higher],
            higher_rate: self.hundredths as f64 / 100.0 - (lower + 1) as f64,
            rng: Seed(0).rng(),
            last: 0,
        }))
    }
}

impl From<&Settings> for Strength {
    fn from(settings: &Settings) -> Strength {
        Strength { hundredths: settings.number(STRENGTH.name), step: settings.number(STEP.name) }
    }
}

/// Two neighbouring levels, one of which is drawn for each move.
struct Mixture<G: Game> {
    levels: [Box<dyn Bot<G>>; 2],
    higher_rate: f64,
    rng: Rng,
    /// Which of them made the last move.
    last: usize,
}

impl<G: Game> Bot<G> for Mixture<G> {
    fn reset(&mut self, seed: Seed) {
        self.rng = seed.rng();
        self.levels.iter_mut().for_each(|level| level.reset(self.rng.seed()));
    }

    fn choose(&mut self, game: &G, view: &G::View, budget: &Budget) -> G::Move {
        self.last = usize::from(self.rng.fraction() < self.higher_rate);
        self.levels[self.last].choose(game, view, budget)
    }

    fn analysis(&self) -> Analysis<G::Move> {
        self.levels[self.last].analysis()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_of_any_strength_comes_to_win_their_share() {
        for (own, sides) in [(130.0, 2), (310.0, 2), (460.0, 2), (310.0, 3)] {
            let (mut strength, mut rng, mut wins) =
                (Strength::of("adaptive").unwrap(), Seed(1).rng(), 0);
            for game in 0..1_020 {
                // The odds grow fivefold with each level.
                let odds = 5f64.powf((own - strength.hundredths as f64) / 100.0);
                let is_won = rng.fraction() < odds / (odds + (sides - 1) as f64);
                strength = Strength::of(&strength.after(f32::from(is_won), sides).spec()).unwrap();
                wins += usize::from(is_won && game >= 20);
            }
            assert!(wins.abs_diff(1_000 / sides) < 50, "{own} of {sides}: {wins}");
        }
    }
}
