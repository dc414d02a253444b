//! Monte Carlo search: plays each card out in one world after another.

use ludoteca_core::{Game, Seat, Seed, Turn};
use ludoteca_search::Timer;

use super::belief::Belief;
use super::match_equity::MatchEquity;
use super::stats::CardStats;
use crate::bots::memory::CardCount;
use crate::bots::open_hands::OpenHands;
use crate::determinize::HiddenCards;
use crate::engine::{Evaluator, ExpectedOutcome, Playout};
use crate::{Brisca, Move, State, View};

/// In a playout, an endgame is solved only if a hand has at most this many cards.
const MAX_SOLVED_HAND: usize = 4;
/// With four seats, so many last tricks are solved. Solving more plays worse, since it credits every seat
/// with knowing the others' cards.
const OPEN_TRICKS: usize = 3;
/// The solver visits about so many nodes in the time that the network takes for one.
const SOLVER_NODES: u64 = 30;
/// With at most this many tricks left, playouts run to the end of the deal.
const FULL_PLAYOUT_TRICKS: u8 = 6;
/// The same, and the horizon before that, once four seats draw no more cards. No luck of the draw then
/// adds to a playout's noise, so a longer one pays.
const WITHOUT_STOCK: (u8, u32) = (7, 2);
/// The number of worlds between two checks for hopeless cards.
const BATCH: u64 = 16;

/// Whether a search solves this position, so that its chances are exact.
pub fn is_solvable(game: &Brisca, view: &View) -> bool {
    game.seats == 2 && is_played_open(game, view)
}

/// Whether the rest of a playout is solved as if every hand were open.
fn is_played_open(game: &Brisca, view: &View) -> bool {
    view.stock() == 0
        && match game.seats {
            2 => view.hand.len() <= MAX_SOLVED_HAND,
            4 => view.full_hand() <= OPEN_TRICKS,
            _ => false,
        }
}

pub struct Search<'a> {
    /// The rules, for this deal alone.
    game: &'a Brisca,
    view: &'a View,
    evaluator: Option<&'a Evaluator>,
    timer: &'a Timer,
    hidden: HiddenCards,
    match_equity: MatchEquity,
    /// A playout lasts for this many of the seat's own choices, and the network evaluates the next
    /// one. While cards are drawn it is 0: a longer playout is slower and noisier, which costs more than the
    /// network's errors do.
    horizon: u32,
    /// Whether to stop trying a card once it is hopeless.
    pub drops_cards: bool,
}

impl<'a> Search<'a> {
    /// `match_rules` are the rules of the whole match, and `game` those of one deal.
    pub fn new(
        [match_rules, game]: [&'a Brisca; 2],
        view: &'a View,
        evaluator: Option<&'a Evaluator>,
        timer: &'a Timer,
    ) -> Search<'a> {
        let (full_playout_tricks, usual_horizon) = if game.seats == 4 && view.stock() == 0 {
            WITHOUT_STOCK
        } else {
            (FULL_PLAYOUT_TRICKS, 0)
        };
        let is_near_end = game.cards / game.seats - view.tricks() <= full_playout_tricks;
        let horizon = timer.depth.map_or(usual_horizon, |depth| depth - 1);
        Search {
            game,
            view,
            evaluator,
            timer,
            hidden: game.hidden_cards(view).expect("a view fits some deal"),
            match_equity: MatchEquity::new(match_rules, view),
            horizon: if is_near_end { u32::MAX } else { horizon },
            drops_cards: true,
        }
    }

    /// Searches for about `nodes` nodes. A node is one seat's choice of a card.
    pub fn run(&self, nodes: u64, seed: Seed) -> CardStats {
        let (game, view, mut rng) = (self.game, self.view, seed.rng());
        let mut playout = self.evaluator.map(|evaluator| Playout::new(game, evaluator));
        let mut stats = match &mut playout {
            Some(playout) => CardStats::with_prior(&playout.predict(view), game, view),
            None => CardStats::without_prior(game.playable(view)),
        };
        let mut belief = Belief::new(game, view, &self.hidden);
        let mut solver = OpenHands::new(game, view.trumps());
        for worlds in 1.. {
            let world = match &mut playout {
                Some(playout) => belief.draw(playout, &mut rng),
                None => self.hidden.deal(view, &mut rng),
            };
            let mut choices = 0;
            stats.add(|card| {
                let mut state = world.clone();
                game.play(&mut state, Move::Play(card));
                let expected = match &mut playout {
                    Some(playout) => self.network_playout(&mut state, playout, &mut solver),
                    None => self.counting_playout(&mut state, &mut solver),
                };
                choices += u64::from(state.view.played - view.played);
                (self.equity(&state, expected), expected)
            });
            stats.nodes = playout.as_ref().map_or(stats.nodes + choices, |it| {
                it.nodes + worlds + solver.nodes / SOLVER_NODES
            });
            if stats.nodes >= nodes
                || self.timer.is_up()
                || self.drops_cards && worlds % BATCH == 0 && stats.drop_hopeless()
            {
                break;
            }
        }
        stats
    }

    fn equity(&self, state: &State, expected: ExpectedOutcome) -> f32 {
        let result = match state.view.turn {
            Turn::Over(_) => self.match_equity.of_points(self.game, state.view.points),
            Turn::Seat(_) => self.match_equity.of_expected(expected),
        };
        result + expected.points_bonus()
    }

    /// Scores a deal that is over or can be solved, and returns the outcome for our side.
    fn finish(&self, state: &mut State, solver: &mut OpenHands) -> ExpectedOutcome {
        let hands = state.hands().map(|it| it.iter().collect());
        let view = &mut state.view;
        if view.turn.seat().is_some() {
            let first = self.game.by_side(view.points)[0] + solver.first_side_takes(view, hands);
            view.points = [first, self.game.total - first, 0, 0];
            view.turn = Turn::Over(ludoteca_core::Outcome::NO_WINNER);
        }
        ExpectedOutcome::at_end(self.game, view.points, self.view.seat)
    }

    /// Every seat plays as `network` would, up to the horizon.
    fn network_playout(
        &self,
        state: &mut State,
        playout: &mut Playout,
        solver: &mut OpenHands,
    ) -> ExpectedOutcome {
        let seat: Seat = self.view.seat;
        let stop_if_open =
            |view: &View| if is_played_open(self.game, view) { Err(()) } else { Ok(None) };
        let mut choices = 0;
        while let Ok(Some(prediction)) = playout.play_until_choice(state, seat, stop_if_open) {
            if choices == self.horizon {
                return prediction.expected_outcome(self.game, &state.view);
            }
            self.game.play(state, Move::Play(prediction.best().0));
            choices += 1;
        }
        self.finish(state, solver)
    }

    /// Every seat plays as `memory` would, to the end of the deal.
    fn counting_playout(&self, state: &mut State, solver: &mut OpenHands) -> ExpectedOutcome {
        while state.view.turn.seat().is_some() && !is_played_open(self.game, &state.view) {
            let counted = || Move::Play(CardCount::new(self.game, &state.view).best_card());
            self.game.play(state, self.game.automatic_move(&state.view).unwrap_or_else(counted));
        }
        self.finish(state, solver)
    }
}
