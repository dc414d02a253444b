//! `master`: it plays each of its cards out to the end of the deal, in many worlds that fit its view.
//!
//! In those worlds every seat plays as `memory` would, from its own view, so no plan rests on a card
//! that the seat could not see. Two seats play exactly once the stock is gone.

use arrayvec::ArrayVec;
use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Game, Rng, Score, Seat, Seed, Turn,
};
use ludoteca_search::{SearchOptions, Timer, in_parallel, options};

use super::endgame::Endgame;
use super::memory::Count;
use super::stakes::Stakes;
use crate::explain::{Plan, percent};
use crate::sample::Hidden;
use crate::{Brisca, Card, Move, State, View};

pub const LISTING: BotListing<Brisca> = BotListing {
    declaration: &Declaration {
        name: "master",
        help: "brisca-bot-master",
        options: options::SEARCH,
        presets: &[],
    },
    build: |_, settings| {
        Ok(Box::new(Master {
            options: settings.into(),
            rng: Seed(0).rng(),
            analysis: Analysis::default(),
        }))
    },
};

/// Playouts for a move that neither time nor nodes limit.
const USUAL_PLAYOUTS: u64 = 3_000;
/// In a playout, an endgame is solved only from so few cards a hand.
const MOST_SOLVED: usize = 4;
/// What a point is worth beside a deal. It steadies the estimate, and keeps play sensible when the
/// deal is decided.
const POINT: f32 = 0.004;

struct Master {
    options: SearchOptions,
    rng: Rng,
    analysis: Analysis<Move>,
}

/// What the playouts of one card came to.
#[derive(Clone, Copy, Default)]
struct Sums {
    worth: f64,
    wins: u64,
}

struct Search<'a> {
    /// The rules, for this deal alone.
    game: Brisca,
    view: &'a View,
    hidden: Hidden,
    stakes: Stakes,
    cards: ArrayVec<Card, 10>,
}

impl Search<'_> {
    /// Each seat's points at the end of the deal.
    fn play_out(&self, state: &mut State) -> [u8; 4] {
        let game = &self.game;
        while let Turn::Seat(seat) = state.view.turn {
            let view = &state.view;
            if let Some(mut endgame) =
                Endgame::of(game, view).filter(|_| view.hand.len() <= MOST_SOLVED)
            {
                let all: u8 = game.pack().iter().map(|&card| game.worth(card)).sum();
                let own = view.points(seat) + endgame.best(view).1;
                return if seat == Seat::FIRST {
                    [own, all - own, 0, 0]
                } else {
                    [all - own, own, 0, 0]
                };
            }
            let mv = if game.may_swap(view) {
                Move::Swap
            } else {
                Move::Play(Count::new(game, view).best_card())
            };
            game.play(state, mv);
        }
        state.view.points
    }

    /// Tries every card in one world after another. Returns their sums, and the number of worlds.
    fn run(&self, (most, seed): (u64, Seed), timer: &Timer) -> ([Sums; 10], u64) {
        let (mut sums, mut rng, mut worlds) = ([Sums::default(); 10], seed.rng(), 0);
        let side = self.view.seat.index() % self.game.sides();
        while worlds == 0 || worlds < most && !timer.is_up() {
            let world = self.hidden.deal(self.view, &mut rng);
            for (&card, sums) in self.cards.iter().zip(&mut sums) {
                let mut state = world.clone();
                self.game.play(&mut state, Move::Play(card));
                let points = self.play_out(&mut state);
                let own = f32::from(self.game.by_side(points)[side]);
                sums.worth += f64::from(self.stakes.of(&self.game, points) + POINT * own);
                sums.wins +=
                    u64::from(self.game.verdict(points).is_some_and(|(winner, _)| winner == side));
            }
            worlds += 1;
        }
        (sums, worlds)
    }
}

impl Bot<Brisca> for Master {
    fn reset(&mut self, seed: Seed) {
        self.rng = seed.rng();
    }

    fn choose(&mut self, game: &Brisca, view: &View, budget: &Budget) -> Move {
        let timer = Timer::start(self.options.limits, budget);
        let cards: ArrayVec<Card, 10> = game.playable(view).collect();
        if game.may_swap(view) {
            self.analysis = Analysis::because(Plan::Swap);
            return Move::Swap;
        }
        if let Some(mut endgame) = Endgame::of(game, view) {
            let (card, points) = endgame.best(view);
            self.analysis =
                Analysis::because(Plan::Exact { points: view.points(view.seat) + points });
            self.analysis.nodes = endgame.nodes;
            return Move::Play(card);
        }
        if cards.len() == 1 && !budget.analysing {
            self.analysis = Analysis::default();
            return Move::Play(cards[0]);
        }

        let hidden = game.hidden(view).expect("a view fits some deal");
        let search =
            Search { game: game.one_round(), view, hidden, stakes: Stakes::new(game, view), cards };
        let (threads, count) = (self.options.threads as u64, search.cards.len() as u64);
        let playouts =
            timer.nodes.unwrap_or(if timer.is_bounded() { u64::MAX } else { USUAL_PLAYOUTS });
        let shares = (0..threads).map(|_| (playouts / count / threads, self.rng.seed())).collect();
        let runs = in_parallel(shares, |share| search.run(share, &timer));
        let worth = |at: &usize| runs.iter().map(|(sums, _)| sums[*at].worth).sum::<f64>();
        let best = (0..search.cards.len())
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .expect("it has a card");
        let worlds: u64 = runs.iter().map(|(_, worlds)| worlds).sum();
        let chance =
            runs.iter().map(|(sums, _)| sums[best].wins).sum::<u64>() as f32 / worlds as f32;
        self.analysis = Analysis::because(Plan::Searched { worlds, chance: percent(chance) });
        (self.analysis.nodes, self.analysis.score) = (worlds * count, Some(Score::Chance(chance)));
        Move::Play(search.cards[best])
    }

    fn analysis(&self) -> Analysis<Move> {
        self.analysis.clone()
    }
}
