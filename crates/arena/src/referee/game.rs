//! Playing one game: asking for moves, keeping the clocks, and judging what is answered.

use std::time::{Duration, Instant};

use arrayvec::ArrayVec;
use ludoteca_core::{Bot, Budget, Clock, Limits, Message, Notation, Outcome, Seat, Turn};
use ludoteca_table::{Ending, Fault, Language, Seating, Sight};

use super::{Referee, RunContext};
use crate::Contestant;

/// An outside engine's time for a move where the plan sets no limit of any kind.
const USUAL_ENGINE_MS: u64 = 1_000;

/// Plays a game between trusted bots, of which nothing is kept but the outcome.
///
/// It goes round the table instead of looking up whose turn it is. The processor can then guess the
/// next bot and run ahead, where it would otherwise wait for the last move's result.
#[inline(never)]
fn play_trusted<G: Notation>(
    game: &G,
    state: &mut G::State,
    seated: &mut [(usize, Contestant<G>)],
    (budget, laying): (&Budget, &Budget),
) -> Result<Outcome, Box<Interruption>> {
    let mut bots = ArrayVec::<&mut dyn Bot<G>, 4>::new();
    for (_, player) in seated {
        let Contestant::Trusted(bot) = player else { unreachable!("every bot is trusted") };
        bots.push(&mut **bot);
    }
    loop {
        for (seat, bot) in bots.iter_mut().enumerate() {
            let seat = Seat(seat as u8);
            while game.turn(state) == Turn::Seat(seat) {
                let mv = bot.choose(game, &game.view(state, Some(seat)), budget);
                game.prepare(state, mv, laying).map_err(Interruption::Unplayable)?;
                game.play(state, mv);
            }
        }
        if let Turn::Over(outcome) = game.turn(state) {
            return Ok(outcome);
        }
    }
}

/// A game lost other than by its moves.
pub struct Loss {
    pub loser: Seat,
    pub ending: Ending,
    pub fault: Fault,
}

/// Why a game was not played to its end.
pub enum Interruption {
    Lost(Loss),
    /// Its board could not be laid.
    Unplayable(Message),
}

impl Interruption {
    fn lost(by: fn(Seat) -> Ending, loser: Seat, fault: Fault) -> Box<Interruption> {
        Box::new(Interruption::Lost(Loss { loser, ending: by(loser), fault }))
    }
}

impl<G: Notation> Referee<'_, G> {
    /// Plays game `index` of the run to its end. `keeps_moves` asks for them in `self.moves`.
    pub(super) fn play_game(
        &mut self,
        state: &mut G::State,
        index: u64,
        keeps_moves: bool,
    ) -> Result<Outcome, Box<Interruption>> {
        let RunContext { game, plan, margin, keeps_records, .. } = self.context;
        let mut is_watched = keeps_moves || *keeps_records || plan.time.clock.is_some();
        for (seat, (_, player)) in Seat::all(game.seats()).zip(&mut self.seated) {
            let seed = plan.seed.derive("bot", 4 * index + u64::from(seat.0));
            is_watched |= !matches!(player, Contestant::Trusted(_));
            match player {
                Contestant::Trusted(bot) | Contestant::Checked(bot) => bot.reset(seed),
                Contestant::Outside(engine) => engine
                    .begin(&Seating { seat, seats: game.seats(), seed })
                    .map_err(|fault| Interruption::lost(Ending::Forfeit, seat, fault))?,
            }
        }
        if is_watched {
            self.times.resize(self.moves.len(), 0);
            let clock = plan.time.clock.map(|[start, _]| Duration::from_millis(start) + *margin);
            self.clocks = clock.map_or(Vec::new(), |clock| vec![clock; game.seats()]);
            return self.play_watched(state);
        }
        play_trusted(*game, state, &mut self.seated, (&self.budget, &self.laying))
    }

    fn play_watched(&mut self, state: &mut G::State) -> Result<Outcome, Box<Interruption>> {
        loop {
            let mv = match self.context.game.turn(state) {
                Turn::Seat(seat) => self.watched_move(state, seat)?,
                Turn::Over(outcome) => return Ok(outcome),
            };
            self.context.game.prepare(state, mv, &self.laying).map_err(Interruption::Unplayable)?;
            self.context.game.play(state, mv);
        }
    }

    /// Asks for a move, times it, checks it unless its bot is trusted, and notes it.
    fn watched_move(&mut self, state: &G::State, seat: Seat) -> Result<G::Move, Box<Interruption>> {
        let game = self.context.game;
        let view = game.view(state, Some(seat));
        self.budget.clock = self.clocks.get(seat.index()).map(|left| self.shown(left));
        let is_outside = matches!(self.seated[seat.index()].1, Contestant::Outside(_));
        let sight = is_outside.then(|| self.sight(state, seat));
        let forfeit = |fault| Interruption::lost(Ending::Forfeit, seat, fault);
        let player = &mut self.seated[seat.index()].1;
        let is_trusted = matches!(player, Contestant::Trusted(_));
        let (mv, took) = match (&mut *player, sight) {
            (Contestant::Outside(engine), Some(sight)) => {
                let mut budget = self.budget.clone();
                if budget.clock.is_none() {
                    budget.limits = budget.limits.or(Limits::ms(USUAL_ENGINE_MS));
                }
                let advice = engine.choose(&sight, &budget).map_err(forfeit)?;
                let refused =
                    |why| format!("played an illegal move: {}", Language::ENGLISH.say(&why));
                let mv = game.parse_move(&view, &advice.best);
                (mv.map_err(|why| forfeit(engine.reject_move(refused(why))))?, advice.took)
            }
            (Contestant::Trusted(bot) | Contestant::Checked(bot), _) => {
                let began = Instant::now();
                (bot.choose(game, &view, &self.budget), began.elapsed())
            }
            (Contestant::Outside(_), None) => unreachable!("an outside engine has its sight"),
        };
        let mut reject_move = |reason: String| match player {
            Contestant::Outside(engine) => engine.reject_move(reason),
            _ => Fault { reason, last_lines: Vec::new(), never_started: false },
        };
        if !is_trusted {
            game.legal(&view, &mut self.legal);
            if !self.legal.contains(&mv) {
                let text = game.move_text(mv);
                return Err(forfeit(reject_move(format!(
                    "played {text}, which is not among the legal moves"
                ))));
            }
        }
        if let (Some(left), Some(clock)) = (self.clocks.get_mut(seat.index()), self.budget.clock) {
            let overdrawn = || {
                Interruption::lost(
                    Ending::Time,
                    seat,
                    reject_move("ran out of time on its clock".into()),
                )
            };
            *left = left.checked_sub(took).ok_or_else(overdrawn)? + clock.increment;
        }
        self.moves.push(mv);
        // 0 stands for a move that nobody chose.
        self.times.push(took.as_millis().max(1) as u32);
        Ok(mv)
    }

    /// A clock as the players are told it.
    fn shown(&self, left: &Duration) -> Clock {
        let increment = Duration::from_millis(self.context.plan.time.clock.map_or(0, |[_, ms]| ms));
        Clock { remaining: left.saturating_sub(self.context.margin), increment }
    }

    pub(super) fn move_texts(&self) -> Vec<String> {
        self.moves.iter().map(|&mv| self.context.game.move_text(mv)).collect()
    }

    fn sight(&self, state: &G::State, seat: Seat) -> Sight {
        let RunContext { game, plan, .. } = self.context;
        let mut sight =
            Sight::new(&plan.game, *game, Some(seat), game.view(state, Some(seat)).into_owned());
        sight.start = self.position.clone().filter(|_| G::PERFECT_INFORMATION);
        sight.moves = self.move_texts();
        sight.clocks = self.clocks.iter().map(|left| self.shown(left)).collect();
        sight
    }

    /// Tells the outside engines how the game ended.
    pub(super) fn announce(&mut self, state: &G::State, outcome: Outcome) {
        for seat in Seat::all(self.seated.len()) {
            if matches!(self.seated[seat.index()].1, Contestant::Outside(_)) {
                let sight = self.sight(state, seat);
                if let Contestant::Outside(engine) = &mut self.seated[seat.index()].1 {
                    engine.end(&sight, outcome);
                }
            }
        }
    }
}
