//! Matches from Rust.

use std::fmt;
use std::time::Duration;

use ludoteca_arena::{Contestant, Entrant, Openings, Plan, Results, Run, engines, report, stats};

use crate::{Bot, BuiltIn, Error, Limits, Notation, Seed};

/// A match between two bots, or the trial of one or two at a game of one seat.
///
/// Games are played in pairs: the same opening or deal, with the seats swapped. Unless a bot is
/// limited by time, the result depends on the seed alone, whatever the number of threads.
#[must_use]
pub struct Match<G: Notation> {
    game: G,
    plan: Plan,
    entrants: Vec<Entrant<G>>,
    threads: Option<usize>,
}

impl<G: BuiltIn> Match<G> {
    /// A match of the built-in game that `spec` names.
    pub fn named(spec: &str) -> Result<Self, Error> {
        Ok(Match::new(spec, G::from_spec(spec)?))
    }

    /// Adds the built-in bot or the outside engine that `spec` names. An engine's spec starts a
    /// program, so pass no text here that comes from a stranger.
    pub fn player(mut self, spec: &str) -> Result<Self, Error> {
        let entrant = if engines::Protocol::of(spec).is_some() {
            Entrant::outside(spec, &self.plan.game, &engines::Options::default()).map_err(Error)?
        } else {
            let (game, spec) = (self.game.clone(), spec.to_owned());
            Entrant::built_in(move || game.named_bot(&spec))?
        };
        self.plan.players.push(spec.to_owned());
        self.entrants.push(entrant);
        Ok(self)
    }
}

impl<G: Notation> Match<G> {
    /// A match of any game of one or two sides, such as your own. It is of 100 games from seed 0.
    pub fn new(name: &str, game: G) -> Self {
        Match {
            game,
            plan: Plan::new(name, Vec::new(), 100, Seed(0)),
            entrants: Vec::new(),
            threads: None,
        }
    }

    /// Adds a bot. Each thread makes its own with `make`. An illegal move forfeits the game.
    pub fn bot<B: Bot<G> + 'static>(
        mut self,
        name: &str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        self.plan.players.push(name.to_owned());
        self.entrants.push(Entrant::new(move || Contestant::Checked(Box::new(make()))));
        self
    }

    /// Sets the number of games; with [`Match::sprt`], the most that are played.
    pub fn games(mut self, games: u64) -> Self {
        self.plan.games = games;
        self
    }

    /// Sets the seed of the deals, the openings and the bots' random choices.
    pub fn seed(mut self, seed: Seed) -> Self {
        self.plan.seed = seed;
        self
    }

    /// Sets the number of games played at once, which is otherwise one a core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = Some(threads.clamp(1, Run::MAX_THREADS));
        self
    }

    /// Sets the limits in each bot's [`Budget`](crate::Budget).
    pub fn limits(mut self, limits: Limits) -> Self {
        let time = &mut self.plan.time;
        time.ms = limits.time.map(|time| time.as_millis() as u64);
        (time.nodes, time.depth) = (limits.nodes, limits.depth);
        self
    }

    /// Gives each seat a clock. A bot that overdraws it forfeits the game.
    pub fn clock(mut self, start: Duration, increment: Duration) -> Self {
        self.plan.time.clock = Some([start, increment].map(|time| time.as_millis() as u64));
        self
    }

    /// Keeps the first bot in seat 0.
    pub fn fixed_seats(mut self) -> Self {
        self.plan.fixed_seats = true;
        self
    }

    /// Starts every game at the start, and not from an opening made from the seed.
    pub fn no_openings(mut self) -> Self {
        self.plan.openings = Openings::None;
        self
    }

    /// Stops as soon as it is known, with 5% errors, whether the first bot leads by `elo0` or `elo1`.
    pub fn sprt(mut self, elo0: f64, elo1: f64) -> Self {
        self.plan.sprt = Some(stats::Sprt::new(elo0, elo1));
        self
    }

    /// Plays the match. A panic in a bot is passed on.
    pub fn run(self) -> Result<MatchResult, Error> {
        let mut run = Run::default();
        run.threads = self.threads.unwrap_or(run.threads);
        run.play_typed(self.plan, &self.game, &self.entrants).map(MatchResult).map_err(Error)
    }
}

/// A figure with its 95% interval. Where one bot won everything, Elo and its far end are infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The point estimate.
    pub value: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// The result of a match, from the side of its first bot. It prints as `ludoteca match` does.
#[derive(Clone, Debug)]
pub struct MatchResult(Results);

impl MatchResult {
    /// The games played; in a game of one seat, the boards.
    pub fn games(&self) -> u64 {
        self.0.games()
    }

    /// The games that each bot won.
    pub fn wins(&self) -> Vec<u64> {
        self.0.tallies[0].wins()[..self.0.plan.players.len()].to_vec()
    }

    /// The games drawn.
    pub fn draws(&self) -> u64 {
        self.0.tallies[0].draws()
    }

    /// The games that were lost by forfeit.
    pub fn failures(&self) -> u64 {
        self.0.failures.iter().sum()
    }

    /// The pairs in which the first bot scored 0, 0.5, 1, 1.5 and 2.
    pub fn pairs(&self) -> [u64; 5] {
        self.0.tallies[0].pairs().0
    }

    /// The first bot's lead in Elo, once a pair has been played.
    pub fn elo(&self) -> Option<Estimate> {
        let stats::Estimate { value, low, high } = self.0.tallies[0].pairs().elo()?;
        Some(Estimate { value, low, high })
    }

    /// The chance that the first bot is the stronger, once a pair has been played.
    pub fn los(&self) -> Option<f64> {
        self.0.tallies[0].pairs().los()
    }

    /// Whether [`Match::sprt`] accepted the higher of its two leads, if it decided.
    pub fn passed(&self) -> Option<bool> {
        Some(self.0.sprt.as_ref()?.decision? == stats::Decision::H1)
    }
}

impl fmt::Display for MatchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .forfeits
            .iter()
            .try_for_each(|forfeit| writeln!(f, "{}", report::forfeit(&self.0, forfeit)))?;
        f.write_str(report::text(&self.0).trim_end())?;
        report::warnings(&self.0).iter().try_for_each(|warning| write!(f, "\nWarning: {warning}."))
    }
}
