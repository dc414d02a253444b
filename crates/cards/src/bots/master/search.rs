//! Trying each card in one world after another.

use ludoteca_core::{Game, Seat, Seed, Turn};
use ludoteca_search::Timer;

use super::belief::Belief;
use super::stakes::Stakes;
use super::tally::Tally;
use crate::bots::endgame::Endgame;
use crate::bots::memory::Count;
use crate::engine::{Judge, Outlook, Thinker};
use crate::sample::Hidden;
use crate::{Brisca, Move, State, View};

/// In a playout, an endgame is solved only from so few cards a hand.
const MOST_SOLVED: usize = 4;
/// With so few tricks left, playouts go on to the end of the deal.
const TO_THE_END: u8 = 6;
/// The cards are compared, and the hopeless ones dropped, after every so many worlds.
const BATCH: u64 = 16;

pub struct Search<'a> {
    /// The rules, for this deal alone.
    game: &'a Brisca,
    view: &'a View,
    judge: Option<&'a Judge>,
    timer: &'a Timer,
    hidden: Hidden,
    stakes: Stakes,
    /// A playout goes on for so many of the seat's own choices, and the network judges the next. Usually
    /// none: longer ones are slower and luckier, which costs more than the network's errors do.
    horizon: u32,
    /// Whether hopeless cards are dropped on the way.
    pub narrows: bool,
}

impl<'a> Search<'a> {
    /// A search under the rules of the match, and those of one deal of it.
    pub fn new(
        [whole, game]: [&'a Brisca; 2],
        view: &'a View,
        judge: Option<&'a Judge>,
        timer: &'a Timer,
    ) -> Search<'a> {
        let is_late = game.cards / game.seats - view.tricks() <= TO_THE_END;
        let horizon = timer.depth.map_or(0, |depth| depth - 1);
        Search {
            game,
            view,
            judge,
            timer,
            hidden: game.hidden(view).expect("a view fits some deal"),
            stakes: Stakes::new(whole, view),
            horizon: if is_late { u32::MAX } else { horizon },
            narrows: true,
        }
    }

    /// Searches for about so many nodes, each of which is a seat's choice of a card.
    pub fn run(&self, nodes: u64, seed: Seed) -> Tally {
        let (game, view, mut rng) = (self.game, self.view, seed.rng());
        let mut thinker = self.judge.map(|judge| Thinker::new(game, judge));
        let mut tally = match &mut thinker {
            Some(thinker) => Tally::advised(&thinker.advise(view), game, view),
            None => Tally::blank(game.playable(view)),
        };
        let mut belief = Belief::new(view, &self.hidden);
        for worlds in 1.. {
            let world = belief.draw(thinker.as_mut(), &mut rng);
            let mut choices = 0;
            tally.add(|card| {
                let mut state = world.clone();
                game.play(&mut state, Move::Play(card));
                let outlook = match &mut thinker {
                    Some(thinker) => self.play_learned(&mut state, thinker),
                    None => self.play_counting(&mut state),
                };
                choices += u64::from(state.view.played - view.played);
                (self.worth(&state, outlook), outlook.chance())
            });
            tally.nodes = thinker.as_ref().map_or(tally.nodes + choices, |it| it.nodes + worlds);
            if tally.nodes >= nodes
                || self.timer.is_up()
                || self.narrows && worlds % BATCH == 0 && tally.narrow()
            {
                break;
            }
        }
        tally
    }

    fn worth(&self, state: &State, outlook: Outlook) -> f32 {
        let result = match state.view.turn {
            Turn::Over(_) => self.stakes.of_points(self.game, state.view.points),
            Turn::Seat(_) => self.stakes.of_outlook(outlook),
        };
        result + outlook.bonus()
    }

    fn is_solvable(&self, view: &View) -> bool {
        view.hand.len() <= MOST_SOLVED && Endgame::of(self.game, view).is_some()
    }

    /// Ends a deal that is over or solvable, and gives our outlook.
    fn finish(&self, state: &mut State) -> Outlook {
        let view = &mut state.view;
        if let Turn::Seat(seat) = view.turn {
            let mut endgame = Endgame::of(self.game, view).expect("the deal is solvable");
            let own = view.points(seat) + endgame.best(view).1;
            view.points[seat.index()] = own;
            view.points[seat.other().index()] = self.game.total - own;
            view.turn = Turn::Over(ludoteca_core::Outcome::NO_WINNER);
        }
        Outlook::at_end(self.game, view.points, self.view.seat)
    }

    /// Every seat plays as `network` would, as far as the horizon.
    fn play_learned(&self, state: &mut State, thinker: &mut Thinker) -> Outlook {
        let seat: Seat = self.view.seat;
        let halt = |view: &View| if self.is_solvable(view) { Err(()) } else { Ok(None) };
        let mut choices = 0;
        while let Ok(Some(advice)) = thinker.reach_choice(state, seat, halt) {
            if choices == self.horizon {
                return advice.outlook(self.game, &state.view);
            }
            self.game.play(state, Move::Play(advice.best().0));
            choices += 1;
        }
        self.finish(state)
    }

    /// Every seat plays as `memory` would, to the end.
    fn play_counting(&self, state: &mut State) -> Outlook {
        while state.view.turn.seat().is_some() && !self.is_solvable(&state.view) {
            let counted = || Move::Play(Count::new(self.game, &state.view).best_card());
            self.game.play(state, self.game.obvious_move(&state.view).unwrap_or_else(counted));
        }
        self.finish(state)
    }
}
